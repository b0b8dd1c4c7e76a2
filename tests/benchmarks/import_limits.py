"""What `import --check` costs on awkward files that are inside the stated limits.

python -m tests.benchmarks.import_limits [--command PATH] [WORD ...]

Each is read or refused in a process of its own, whose CPU time and peak memory are given.
"""

import argparse
import io
import os
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.files.importing.owners import BAT, PITCH, PITCHBAT
from tests.files.importing.workbooks import packed_workbook

MOST_SECONDS, MOST_MB, PATIENCE = 5, 1000, 20
BATTERS, PITCHERS = "Name,Tm,Age,G,AB,H,2B,3B,HR,BB", "Name,Tm,G,IP,H,BB"
STAFF = [PITCHERS, "Sam Stone,,30,200,190,60", "Name,Tm,Pos,G,PO,A,E", "Sam Stone,,P,30,9,20,1"]
GRID = [f"{row},G,L,E,F,F,G" for row in range(2, 13)]
FACES = ",".join(map(str, range(2, 13)))
BAT_HEADER, BAT_CARD = BAT.splitlines()[:2]
PITCH_HEADER, PITCH_CARD = PITCH.splitlines()[:2]


def word(number):
    return "".join(chr(97 + int(digit)) for digit in str(number)).title()


def batters(count, name=word, club=lambda n: "", age=lambda n: 30):
    rows = (f"Al {name(n)},{club(n)},{age(n)},99,{300 + n % 99},80,9,2,5,30" for n in range(count))
    return [BATTERS, *rows]


def league(teams, size):
    staff = [f"Sam {word(n)},T{n},30,200,190,60" for n in range(teams)]
    return [*batters(teams * size, club=lambda n: f"T{n % teams}"), PITCHERS, *staff, *STAFF[2:]]


def full_league():
    """Nearly 20,000 rows of a season that is built in, with every man at three positions."""
    men = [f"2024,Al {word(n)},T{n % 100}" for n in range(4900)]
    return [
        "Year,Name,Tm,G,AB,H,2B,3B,HR,BB,R,RBI,SB,CS,SO,HBP,SH,SF,GDP,IBB",
        *(f"{man},99,{300 + n % 99},80,9,2,5,30{',3' * 10}" for n, man in enumerate(men)),
        "Year,Name,Tm,Pos,G,PO,A,E,DP",
        *(f"{man},{at},30,50,80,3,14" for man in men for at in ("SS", "2B", "3B")),
        PITCHERS,
        *(f"Sam {word(n)},T{n},30,200,190,60" for n in range(100)),
    ]


def card_league(teams, size):
    def cards(card, count):
        rest = card.partition(",")[2].split(",")[: 22 if card is BAT_CARD else 17]
        return [f"T{n % teams},Al {word(n)}{count},{','.join(rest)}" for n in range(teams * count)]

    headers = (f"Team,{x.replace(',Team,', ',,')}" for x in (BAT_HEADER, PITCH_HEADER))
    return [next(headers), *cards(BAT_CARD, size - 1), next(headers), *cards(PITCH_CARD, 1)]


def grid_league(teams, size):
    codes = ",".join(["G L E F F G"] * 11)
    kinds = [("batting", codes)] * (size - 1) + [("pitching", "K,,,,,,,,,,K")]
    rows = (
        f"T{team},Al {word(n)},{kind},{cells}"
        for team in range(teams)
        for n, (kind, cells) in enumerate(kinds)
    )
    return [f"Team,Name,Card,{FACES}", *rows]


def row_of(cells):
    return f"<row>{''.join(cells)}</row>"


def as_sheet(lines):
    def cell(text):
        if text.isdecimal():
            return f"<c><v>{text}</v></c>"
        return f'<c t="inlineStr"><is><t>{text}</t></is></c>'

    return "".join(row_of(map(cell, line.split(","))) for line in lines)


def numbers(rows, width):
    return "".join(
        row_of(f"<c><v>{row * width + n}</v></c>" for n in range(width)) for row in range(rows)
    )


def with_part(path, content):
    book = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(packed_workbook([numbers(1, 1)]))) as old,
        zipfile.ZipFile(book, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            part = old.read(name).decode()
            head, mark, tail = part.rpartition("</")
            new.writestr(name, head + content + mark + tail if name == path else part)
    return book.getvalue()


FILES = {
    "19,000 batters of one name": lambda: [*batters(19_000, lambda n: "Abel"), *STAFF],
    "the same, each of his own age": lambda: [*batters(19_000, lambda n: "Abel", age=int), *STAFF],
    "the same, each with his own club": lambda: [*batters(19_000, lambda n: "A", word), *STAFF],
    "19,000 batters": lambda: [*batters(19_000), *STAFF],
    "19,000 wrong rows": lambda: [BATTERS, *(f"A{n},,3,x,x,x,x,x,1,1" for n in range(19_000))],
    "490 teams of statistics": lambda: league(490, 9),
    "100 teams of statistics": lambda: league(100, 48),
    "the same, with pitchers' batting cards": lambda: [*league(100, 48), PITCHBAT],
    "100 teams in full, as a workbook": lambda: packed_workbook([as_sheet(full_league())]),
    "9,000 tables": lambda: [x for _ in range(3000) for x in (*batters(1), *STAFF)],
    "19,000 rows of one card's grid": lambda: [
        "Name,Row,Red,Code",
        *(f"Al Abel,{n % 100},{n // 100 % 100},G" for n in range(19_000)),
    ],
    "19,000 rows of grids": lambda: [x for n in range(1580) for x in (f"Al {word(n)}", *GRID)],
    "19,000 rows of grids, beside names": lambda: [
        "Name,RUN,Row,Red 1,Red 2,Red 3,Red 4,Red 5,Red 6",
        *(f"Al {word(n)},3,{row}" for n in range(1727) for row in GRID),
    ],
    "grids side by side": lambda: [",".join([row] * 70) for _ in range(170) for row in GRID],
    "cards of one code": lambda: [",".join(["all,G"] * 250)] * 1300,
    "5,000 Fast Action cards": lambda: card_league(100, 50),
    "5,000 Red-Blue cards": lambda: grid_league(100, 50),
    "5,000 cards of dates": lambda: (
        [BAT_HEADER]
        + [f"Al {word(n)},C-9,A,A,1,0,AA,1{',11/12/2025' * 13},RN,0" for n in range(5000)]
    ),
    "long fielding cells": lambda: (
        [BAT_HEADER] + [BAT_CARD.replace("SS-140 E4", "SS E4 OF T3 " * 15) for _ in range(4900)]
    ),
    "500 columns of digits": lambda: [",".join("2345678901"[n % 10] for n in range(500))] * 1990,
    "500 columns, all different": lambda: [
        ",".join(f"{row * 500 + n:x}" for n in range(500)) for row in range(680)
    ],
    "500 columns of headings": lambda: [
        f"{n},Name," + ",".join(["H", "K", "W", "G"] * 124) for n in range(1980)
    ],
    "one wide row over many short": lambda: ["x," * 499, *map(str, range(19_000))],
    "long cells": lambda: [BATTERS, *["Al " * 40_000 + ",,3,9,9,1,0,0,0,0"] * 16],
    "long captions": lambda: [x for _ in range(16) for x in ("Al " * 40_000, *GRID)],
    "open quotes": lambda: ['"' * 999 + "x"] * 1990,
    "a web page of open tags": lambda: ["<table>" + "<a " * 600_000],
    "a web page of cells": lambda: ["<table>" + ("<tr>" + "<td>1" * 20) * 19_000],
    "a deck of 19,000 rows": lambda: ["Blue 1,Blue 2,Red" + ",x" * 490, *["1,2,3"] * 19_000],
    "a workbook of 1,000,000 cells": lambda: packed_workbook([numbers(1900, 500)]),
    "a workbook of 490,000 cells": lambda: packed_workbook([numbers(4900, 100)]),
    "a workbook of 200 sheets": lambda: packed_workbook([numbers(124, 20)] * 200),
    "a workbook of 200 teams": lambda: packed_workbook([as_sheet(league(2, 58))] * 200),
    "a workbook of grids": lambda: packed_workbook(
        [as_sheet(x for n in range(1040) for x in (f"Al {word(n)}", *GRID))] * 2
    ),
    "a workbook of decks": lambda: packed_workbook(
        [as_sheet(["Blue 1,Blue 2,Red", *["1,2,3"] * 120])] * 200
    ),
    "a workbook of empty cells": lambda: packed_workbook([row_of(["<c/>"] * 400) * 12_000]),
    "a workbook of far cells": lambda: packed_workbook(
        ["".join(f'<row><c r="SF{n}"><v>1</v></c></row>' for n in range(1, 19_000))] * 20
    ),
    "a workbook of one long string": lambda: packed_workbook(
        [row_of(['<c t="s"><v>0</v></c>'] * 100) * 4000], strings=["Al " * 10_000]
    ),
    "a workbook of strings": lambda: packed_workbook(
        [numbers(1, 1)], strings=map(str, range(850_000))
    ),
    "a workbook of styles": lambda: with_part(
        "xl/styles.xml", f"<cellXfs>{'<xf/>' * 490_000}</cellXfs>"
    ),
}


def measure(command, path):
    """CPU seconds, peak megabytes, and the last thing that it said."""

    def impatient():
        resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE, PATIENCE))

    with path.with_name("said").open("w+", encoding="utf-8") as said:
        words = [command, "import", path.name, "--name", "Big", "--check"]
        env = os.environ | {"HOTSTOVE_DATA": str(path.with_name("data"))}
        child = subprocess.Popen(
            words, stdout=said, stderr=said, cwd=path.parent, env=env, preexec_fn=impatient
        )
        _, child.returncode, used = os.wait4(child.pid, 0)
        said.seek(0)
        lines = said.read().splitlines() or ["(stopped)"]
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1000, lines[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", default=Path(sys.executable).with_name("hotstove"))
    parser.add_argument("words", nargs="*", help="run only the files whose names have one of these")
    arguments = parser.parse_args()
    over = 0
    for name, make in FILES.items():
        if arguments.words and not any(x in name for x in arguments.words):
            continue
        with tempfile.TemporaryDirectory() as folder:
            made, path = make(), Path(folder, "file")
            path.write_bytes(made if isinstance(made, bytes) else "\n".join(made).encode())
            seconds, megabytes, last = measure(arguments.command, path)
        over += seconds > MOST_SECONDS or megabytes > MOST_MB
        print(f"{name:38}{seconds:6.1f} s{megabytes:6.0f} MB  {last[:70]}", flush=True)
    print(f"{over} over {MOST_SECONDS} s or {MOST_MB} MB")
    return bool(over)


if __name__ == "__main__":
    sys.exit(main())
