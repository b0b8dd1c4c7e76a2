"""Where the stand-alone app starts: as Hot Stove, or as one of its own workers."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # Or each worker of a pool would start the app again.
    if sys.platform == "linux":
        # A browser or a file manager that we start must load the system's libraries, not ours.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So that our workers set it afresh.

    match sys.argv[1:]:
        case ["--odds-worker"]:  # As ui/workspace/analyst.py starts it.
            from hotstove.game import worker

            worker.main()
        case ["--check-odds", saved_game]:  # As build_app.py does.
            from odds_check import check_odds

            check_odds(Path(saved_game))
        case _:
            from hotstove.cli.main import main

            sys.exit(main())
