"""Box scores as text, CSV, HTML and JSON."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import repeat, starmap

from hotstove.baseball.field import Side
from hotstove.baseball.record import YES, Topic
from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.box import STATS, BoxScore, Judgment, TeamBox
from hotstove.files.io.plain_text import as_text, csv_text
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.reports.box_text import NamedBoxes, box_tables, box_text, is_real

# The counts that JSON has and CSV has not. `Line` says what they are.
_MORE_STATS = ("CI", "PB", "DP", "TP", "P_IR", "P_IS", "HLD", "BS")
_STYLE = """body { font: 15px/1.4 system-ui, sans-serif; color: #1f2733; background: #fffdf8;
  max-width: 44em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse; width: 100%; margin: 1em 0 }
th, td { text-align: right; padding: 2px 6px; font-variant-numeric: tabular-nums }
th:first-child, td:first-child { text-align: left; white-space: pre; width: 45% }
thead { border-bottom: 2px solid } tfoot { border-top: 1px solid; font-weight: 600 }"""


def _csv(games: NamedBoxes) -> str:
    """It keeps no game once that is written, so many seasons fit in memory."""
    parts = [csv_text([("game", "team", "player", "name", *STATS)])]
    counts, zeros = ",%d" * len(STATS) + "\n", repeat(0)
    for game, box in games:
        for side in box.sides:
            start = f"{_cell(game)},{_cell(side.team.id)}"
            for player, line in side.lines.items():
                parts.append(f"{start},{_cell(player)},{_cell(side.team.players[player].name)}")
                parts.append(counts % tuple(map(line.stats.get, STATS, zeros)))
    return "".join(parts)


@lru_cache(maxsize=8192)
def _cell(text: str) -> str:
    return text and csv_text([[as_text(text)]])[:-1]


def _html(games: NamedBoxes) -> str:
    def row(cells: Sequence[str], tag: str = "td") -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    def table(header: Sequence[str], rows: Iterable[Sequence[str]], totals: Sequence[str]) -> str:
        foot = f"<tfoot>{row(totals)}</tfoot>" if totals else ""
        head = f"<table><thead>{row(header, 'th')}</thead><tbody>"
        return "\n".join([head, *map(row, rows), f"</tbody>{foot}</table>"])

    def folded(title: str, *content: str) -> str:
        return "\n".join([f"<details><summary>{title}</summary>", *content, "</details>"])

    body, headlines, real = [], [], False
    for _, box in games:
        real |= is_real(box)
        headlines.append(escape(tables.headline(box)))
        body += [f"<h2>{headlines[-1]}</h2>", *starmap(table, box_tables(box))]
        body.append(f"<p>{escape(' '.join(tables.notes(box)))}</p>")
        if not box.from_paper:
            body.append(folded("Fielding", *starmap(table, map(tables.fielding, box.sides))))
        if calls := [f"<li>{escape(_explained(box, x))}</li>" for x in box.judgments]:
            body.append(folded("The scorer's calls", "<ul>", *calls, "</ul>"))
    if real:
        body.append(f"<footer><small>{NOTICE}</small></footer>")
    title = headlines[0] if len(headlines) == 1 else "Box scores"
    top = [
        '<!DOCTYPE html>\n<html lang="en">\n<head><meta charset="utf-8">',
        f"<title>{title}</title>\n<style>{_STYLE}</style></head>\n<body>",
    ]
    return "\n".join([*top, *body, "</body>\n</html>\n"])


def _explained(box: BoxScore, judgment: Judgment) -> str:
    text = f"{judgment.subject}. {judgment.reason}"
    if not judgment.overruling:
        return text
    verdict = judgment.verdict
    if judgment.topic is Topic.RBI:
        verdict = "an RBI" if verdict == YES else "no RBI"
    elif judgment.topic is not Topic.RUN:
        verdict = box.sides[judgment.side].team.short_names.get(verdict, "nobody")
    who = "The official ruling stands" if judgment.overruling.official else "Overruled"
    return f"{text} {who}: {verdict}."


def _json(games: NamedBoxes) -> str:
    """Each game is encoded as it comes, so that a season need not be held as objects."""
    listed = (json.dumps([_game_json(*game)], indent=1, ensure_ascii=False) for game in games)
    return "[\n" + ",\n".join(text[2:-2] for text in listed) + "\n]\n"


def _game_json(game: str, box: BoxScore) -> dict[str, object]:
    real = box.state.setup.real_game
    return {
        "game": game,
        "final": box.state.over,
        **{side.name.lower(): _team_json(box.sides[side]) for side in Side},
        "judgments": [_judgment_json(judgment) for judgment in box.judgments],
        **({"paper": True} if box.from_paper else {}),
        **({"date": real.date, "notice": NOTICE} if real else {}),
    }


def _team_json(side: TeamBox) -> dict[str, object]:
    players = [
        {
            "player": player,
            "name": side.team.players[player].name,
            "slot": line.slot,
            "positions": [position.code for position in line.positions],
            **{stat: line.stats.get(stat, 0) for stat in (*STATS, *_MORE_STATS)},
        }
        for player, line in side.lines.items()
    ]
    return {
        "team": side.team.id,
        "name": side.team.name,
        "innings": side.innings,
        **{stat: side.total(stat) for stat in "RHE"},
        "LOB": side.left_on_base,
        "DP": side.double_plays,
        "TP": side.triple_plays,
        "P_ER": side.earned_runs,
        "players": players,
    }


def _judgment_json(judgment: Judgment) -> dict[str, object]:
    overruling = judgment.overruling
    return {
        "topic": judgment.topic,
        "side": judgment.side.name.lower(),
        "subject": judgment.subject,
        "player": judgment.player,
        "call": judgment.call,
        "reason": judgment.reason,
        "verdict": judgment.verdict,
        "overruled_by": overruling and ("official" if overruling.official else "user"),
    }


BOX_FORMATS: Mapping[str, Callable[[NamedBoxes], str]] = {
    "text": box_text,
    "csv": _csv,
    "html": _html,
    "json": _json,
}
