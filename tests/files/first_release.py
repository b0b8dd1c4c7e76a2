"""A data folder that release 1.0 wrote, with its exports of each game's charts.

For each game it has house rules, a game stopped inside a play and a season of three games with one
played. The house rules are HIS_CELLS, and a cut-off figure of 76 for OBR A.
"""

import zipfile

from hotstove.files.io.storage import data_folder
from tests.files.frozen import SAMPLES

SAMPLE = SAMPLES / "release-1.0.zip"
HIS_CELLS = {
    "fast-action": {
        ("sacrifice", "AA", "44"): "strikeout",
        ("lefty-righty", "L v L", "16"): "K",
        ("out", "1--", "G4"): "R1 out, batter safe",
    },
    "red-blue": {("z", "", "2"): "BK"},
}


def unpacked():
    """The data folder, with all of that in it."""
    with zipfile.ZipFile(SAMPLE) as archive:
        archive.extractall(data_folder())
    return data_folder()
