"""What every card game shares: decks, charts, questions, and the loop that asks them."""

import os

# Read as numpy loads. Our arrays are small, and threads only slow them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
