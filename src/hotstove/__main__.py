"""Runs the `hotstove` command, for `python -m hotstove`."""

import sys

from hotstove.cli.main import main

sys.exit(main())
