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
HEAD = 'format = "hotstove-charts"\nversion = 1\nrules = "fast-action"\n'
# Release 1.0's column, but that its strikeout of 76-77 runs on to 83.
LONGER_RANGE = """[charts.sacrifice."AA"]
"11-18" = "if batter OBR A-B: bunt to 3B, single; else bunt to C, batter out, runners up 1"
"21-27" = "bunt to 1B, batter out, runners up 1"
"28-37" = "bunt to 3B, batter out, runners up 1"
"38-65" = "bunt to P, batter out, runners up 1"
"66-67" = "bunt to 3B, single"
"68" = "if batter OBR A-B: bunt to P, batter out, runners up 1; else bunt to P, lead out, batter safe"
"71" = "bunt to P, wild throw, runners up 1, batter safe"
"72" = "bunt to 1B, runners up 1, batter safe"
"73" = "bunt pop to 1B, batter out, lead doubled off"
"74" = "if R1 on: bunt to C, R1 out, batter out, runners up 1; else bunt to C, batter out"
"75" = "bunt pop to C, batter out"
"76-83" = "strikeout"
"84-88" = "if batter CHT P: strikeout; else foul"
"""  # noqa: E501


def unpacked():
    """The data folder, with all of that in it."""
    with zipfile.ZipFile(SAMPLE) as archive:
        archive.extractall(data_folder())
    return data_folder()


def store(charts):
    """Makes these tables Fast Action's house rules, as release 1.0 would have left them."""
    path = data_folder() / "house rules" / "fast-action.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(HEAD + charts, encoding="utf-8")
    return path
