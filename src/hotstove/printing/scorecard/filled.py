"""The scorecard of a game, finished or not, or of one that was entered from paper."""

from collections.abc import Iterator
from datetime import date
from math import ceil

from hotstove.baseball.field import Side
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.paper import BATTING, PaperGame
from hotstove.baseball.paper_checks import mismatches
from hotstove.baseball.record import PlayerExit, Record
from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.box import BoxScore, TeamBox
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import walk_record
from hotstove.baseball.wording import innings_pitched
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.printing.scorecard.book import TeamBook, keep_score
from hotstove.printing.scorecard.card import (
    BATTING_STATS,
    MOST_COLUMNS,
    PITCHING_STATS,
    SIDES,
    OrderLine,
    Panel,
    PanelNotes,
    PanelTable,
    Scorecard,
)

_DECISIONS = {"W": "W", "L": "L", "SV": "SV", "HLD": "H", "BS": "BS"}
_LEGEND = (
    "Dark diamond: scored  ·  U: unearned  ·  dot: run batted in  ·  ringed number: the out  ·  "
    "1B 7: single to left  ·  #4: moved up by the 4th batter  ·  TH: on the throw  ·  "
    "AR: automatic runner  ·  black letter: substitute  ·  black number: new pitcher  ·  "
    "black corner: end of inning"
)
_COUNTS = BATTING[:10]  # The notes have the rest.


def filled_cards(record: Record) -> tuple[Scorecard, Scorecard]:
    """Each side's scorecard."""
    box, setup = score(record), record.setup
    books, notes = keep_score(record, box), list(_notes(record, box))

    def card(side: Side) -> Scorecard:
        team, other = setup.teams[side], setup.teams[side.other]
        facts = (f"{('at', 'against')[side]} {other.name}", _day(record), _status(box))
        return Scorecard(
            title=team.name,
            subtitle="  ·  ".join(filter(None, facts)),
            label=SIDES[side],
            innings=_innings(books[side], box),
            line_score=_line_score(box),
            panels=(_pitchers(box, side.other), PanelNotes(4.4, "Notes", notes)),
            footer=(_LEGEND, NOTICE) if setup.real_game else (_LEGEND,),
            order=_order(books[side], box.sides[side]),
            book=books[side],
            names=team.short_names,
            panel_height=118 if len(box.sides[side.other].pitchers) > 9 else 96,
        )

    return card(Side.AWAY), card(Side.HOME)


def _line_score(box: BoxScore) -> tables.BoxTable:
    table, setup = tables.line_score(box), box.state.setup
    order = (setup.bats_last.other, setup.bats_last)
    rows = ((setup.nickname(x), *row[1:]) for x, row in zip(order, table.rows, strict=True))
    return table._replace(rows=tuple(rows))


def _day(record: Record) -> str:
    real = record.setup.real_game
    try:
        day = date.fromisoformat(real.date if real else "")
    except ValueError:
        return ""
    return f"{day:%B} {day.day}, {day.year}"


def _status(box: BoxScore) -> str:
    state = box.state
    return state.status if state.over else f"{state.half}, {state.outs} out"


def _innings(book: TeamBook, box: BoxScore) -> list[int]:
    """The inning of each column: those played, and more to fill the page or to play on in."""
    state, innings = box.state, list(book.columns)
    last = max(state.inning, state.setup.rules.innings, 9)
    innings += range(max(innings, default=0) + 1, (state.inning if state.over else last) + 1)
    pages = ceil(len(innings) / MOST_COLUMNS)
    least = 10 if pages == 1 and not state.over else 9 * pages
    while len(innings) < least or len(innings) % pages:
        innings.append(innings[-1] + 1)
    return innings


def _order(book: TeamBook, box: TeamBox) -> list[list[OrderLine]]:
    order: list[list[OrderLine]] = [[] for _ in book.slots]
    counted = set()  # A man who has held two places in the order is counted in the first.
    for men, stints in zip(order, book.slots, strict=True):
        for player, letter, inning in stints:
            line = box.lines[player]
            positions = "-".join(dict.fromkeys(position.code for position in line.positions))
            counts = () if player in counted else tuple(line.stats[x] for x in BATTING_STATS)
            counted.add(player)
            names = box.team.players[player].name, box.team.short_names[player]
            men.append(OrderLine(*names, positions, letter, str(inning or ""), counts))
    return order


def _pitchers(box: BoxScore, side: Side) -> PanelTable:
    staff, rows = box.sides[side], []
    for pitcher in staff.pitchers:
        stats, man = staff.lines[pitcher].stats, staff.team.players[pitcher]
        decision = ", ".join(word for stat, word in _DECISIONS.items() if stats[stat])
        counts = [str(stats[f"P_{stat}"]) for stat in PITCHING_STATS[1:]]
        if box.from_paper and not staff.total("P_BF"):
            counts[0] = ""  # Batters faced were not typed.
        name = man.name + (f" ({decision})" if decision else "")
        rows.append((name, innings_pitched(stats["P_OUTS"]), *counts))
    header = (f"Pitching for the {box.state.setup.nickname(side)}", *PITCHING_STATS)
    keys = [str(number) for number in range(1, len(rows) + 1)]
    return PanelTable(5, header, (7.5, 1.25, *[1] * 7), rows, keyed=keys)


def _summary(box: BoxScore) -> Iterator[str]:
    """The decisions, and the notes of the box score."""
    men = [(side.team, line) for side in box.sides for line in side.lines.values()]
    decisions = [
        f"{word}: {team.players[line.player].name.removesuffix('.')}."
        for stat, word in (("W", "Win"), ("L", "Loss"), ("SV", "Save"))
        for team, line in men
        if line.stats[stat]
    ]
    for sentences in (decisions, tables.notes(box)):
        if sentences:
            yield " ".join(sentences).replace(": ", ":\N{NO-BREAK SPACE}")


def _notes(record: Record, box: BoxScore) -> Iterator[str]:
    yield from _summary(box)
    if any(isinstance(entry, PlayerExit) for entry in record.entries):
        exits = (step for step in walk_record(record) if isinstance(step[1], PlayerExit))
        yield " ".join(describe(*step) for step in exits)


def totals_cards(game: PaperGame) -> list[Scorecard]:
    """The one card of a game from paper. It has no plays, so it shows both teams' totals."""
    box, setup = game.box_score(), game.setup
    notes = list(_summary(box))
    if faults := mismatches(game):
        notes.insert(0, " ".join(["These figures do not add up.", *(x.text for x in faults)]))
    panels: tuple[Panel, ...] = (
        *(_batters(box.sides[side], setup.nickname(side)) for side in Side),
        *(_pitchers(box, side) for side in Side),
        PanelNotes(1, "Notes", notes),
    )
    card = Scorecard(
        title=" at ".join(map(setup.nickname, Side)),
        subtitle=" at ".join(team.name for team in setup.teams),
        label="Played on paper",
        line_score=_line_score(box),
        panels=panels,
    )
    return [card]


def _batters(box: TeamBox, nickname: str) -> PanelTable:
    rows = [
        (
            f"{line.slot if line.started else '  '}  {box.team.players[line.player].name}",
            "-".join(position.code for position in line.positions),
            *(str(line.stats[stat]) for stat in _COUNTS),
        )
        for line in box.batters
    ]
    rows.append(("Totals", "", *(str(box.total(stat)) for stat in _COUNTS)))
    header = (f"Batting for the {nickname}", "Pos", *_COUNTS)
    return PanelTable(5, header, (6.5, 1.8, *[1] * len(_COUNTS)), rows, words=2, row_height=15)
