"""Where the stand-alone app starts."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # Or each worker of a pool would start the app again.
    if sys.argv[1:] == ["--odds-worker"]:  # As in hotstove.game.analysis, which is slow to import.
        from hotstove.game import worker

        worker.main()
    if sys.platform == "linux":
        # A browser or a file manager that we start must load the system's libraries, not ours.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So that our workers set it afresh.

    from hotstove.cli.main import main

    sys.exit(main())
