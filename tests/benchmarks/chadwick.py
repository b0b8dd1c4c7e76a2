"""Our box scores against Chadwick's cwdaily, on real seasons and on our own exported games.

    python -m tests.benchmarks.chadwick seasons [ZIP...]
    python -m tests.benchmarks.chadwick again [ZIP...]
    python -m tests.benchmarks.chadwick own [GAMES [RULES]]

`seasons` compares `box --format csv` with cwdaily. `again` first exports the real games, and `own`
exports games of ours, 500 unless told. The zips are those of ../shared unless named.
"""

import csv
import io
import subprocess
import sys
import sysconfig
import zipfile
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hotstove.baseball.scoring.box import STATS
from hotstove.baseball.scoring.scorer import score
from hotstove.files.records import games_at
from hotstove.files.retrosheet.export import export_games
from hotstove.history.seasons import all_teams
from hotstove.league.games.start import computer_game
from hotstove.rules import RULESETS
from tests.league.games.random_manager import RULES, random_game

SEASONS = Path(__file__).parents[3] / "shared" / "data" / "retrosheet"
HOTSTOVE = (sys.executable, "-m", "hotstove")

_RENAMED = {"HBP": "B_HP", "GIDP": "B_GDP", "P_OUTS": "P_OUT", "P_BF": "P_TBF", "P_HBP": "P_HP"}
_POSITIONS = ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF")
_DECISIONS = ("W", "L", "SV")


def _columns(stat):
    if stat in ("PO", "A", "E"):
        return [f"F_{position}_{stat}" for position in _POSITIONS]
    prefix = "" if stat.startswith("P_") else "P_" if stat in _DECISIONS else "B_"
    return [_RENAMED.get(stat, prefix + stat)]


def run_cwdaily(folder):
    """Its output for each year of the event files in a folder, and all its warnings."""
    years = defaultdict(list)
    for file in sorted(folder.glob("*.E[VD]?")):
        years[file.name[:4]].append(file.name)
    program = Path(sysconfig.get_path("scripts")) / "cwdaily"
    runs = [
        subprocess.run(
            [program, "-Q", "-n", "-y", year, *files], cwd=folder, capture_output=True, check=False
        )
        for year, files in years.items()
    ]
    warnings = "".join(x.stderr.decode("latin-1") + "It failed." * bool(x.returncode) for x in runs)
    return [run.stdout.decode("latin-1") for run in runs], warnings


def chadwick_lines(folder):
    """Counts by game, club and player, and the warnings. A man with two rows has them added."""
    outputs, warnings = run_cwdaily(folder)
    columns = {stat: _columns(stat) for stat in STATS}
    lines = defaultdict(Counter)
    for row in (row for text in outputs for row in csv.DictReader(io.StringIO(text))):
        line = lines[row["GAME_ID"], row["TEAM_ID"], row["PLAYER_ID"]]
        for stat, names in columns.items():
            count = sum(max(int(row[name] or 0), 0) for name in names)
            line[stat] = max(line[stat], count) if stat in _DECISIONS else line[stat] + count
    return lines, warnings


def our_lines(path):
    command = [*HOTSTOVE, "box", path, "--format", "csv"]
    text = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    return {
        (row["game"], row["team"], row["player"]): Counter({x: int(row[x]) for x in STATS})
        for row in csv.DictReader(io.StringIO(text))
    }


def differences(ours, theirs):
    found = [f"{key} is on one side only" for key in sorted(ours.keys() ^ theirs.keys())]
    for key in sorted(ours.keys() & theirs.keys()):
        a, b = ours[key], theirs[key]
        if stats := [f"{x} {a[x]}, not {b[x]}" for x in sorted({*a, *b}) if a[x] != b[x]]:
            found.append(f"{' '.join(key)}: {'; '.join(stats)}")
    return found


def compare_real(folder):
    """How many lines there are, and how they differ."""
    ours, (theirs, warnings) = our_lines(folder), chadwick_lines(folder)
    return len(ours), differences(ours, theirs) + warnings.splitlines()


def own_games(count, years=range(1871, 2026), rules=RULES):
    """Every second game has managers who do anything legal. Some teams meet themselves."""
    teams = [team for team in all_teams() if team.year in years]
    for seed in range(count):
        away, home = (team.id for team in Random(seed).sample(teams, 2))
        away = home if seed % 25 == 4 else away
        if seed % 2:
            game = random_game(away, home, seed, rules)
        else:
            game = computer_game(rules, away, home, rules.preset(None).switches, seed)
            game.play_out()
        yield game.id, game.session.record


def summary(record):
    """A box score without the ids that an export may change."""
    box = score(record)
    sides = [
        (
            *(side.team.name, side.team.nickname, side.innings, side.left_on_base),
            *(side.double_plays, side.triple_plays, side.earned_runs),
            [side.team.players[player].name for player in side.pitchers],
            [
                (side.team.players[x.player][1:], x.slot, x.positions, sorted((+x.stats).items()))
                for x in side.lines.values()
            ],
        )
        for side in box.sides
    ]
    return repr((box.state.status, sides))


def compare_exported(games, folder):
    """Our box scores come back on import, and Chadwick reads what that import reads."""
    export_games(games, folder)
    again = list(games_at(folder))
    faults = [str(game) for game in again if isinstance(game, Exception)]
    if faults:
        return 0, faults
    back = Counter(summary(game.record) for game in again)
    for name, record in games:
        back[before := summary(record)] -= 1
        if back[before] < 0:
            faults.append(f"{name} comes back changed")
    lines, differing = compare_real(folder)
    return lines, faults + differing


def _report(title, lines, faults):
    print(f"{title}: {lines:,} lines, {len(faults)} differences or warnings", *faults, sep="\n  ")


def main(what="seasons", *words):
    if what == "own":
        rules = RULESETS[words[1]] if words[1:] else RULES
        games = list(own_games(int(words[0]) if words else 500, rules=rules))
        with TemporaryDirectory() as folder:
            _report(f"{len(games)} games of ours", *compare_exported(games, Path(folder)))
        return
    for season in map(Path, words) if words else sorted(SEASONS.glob("*[et].zip")):
        with TemporaryDirectory() as folder, zipfile.ZipFile(season) as archive:
            if what == "again":
                games = [game[:2] for game in games_at(season)]
                _report(season.name, *compare_exported(games, Path(folder)))
            else:
                archive.extractall(folder)
                _report(season.name, *compare_real(Path(folder)))


if __name__ == "__main__":
    main(*sys.argv[1:])
