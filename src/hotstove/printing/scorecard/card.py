"""What a scorecard says before it is laid out: filled from a game, ready to play, or blank."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import ceil
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position, Side
from hotstove.baseball.lineups import with_pitcher
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.paper import BATTING, PaperGame, mismatches
from hotstove.baseball.record import PlayerExit, Record, Setup
from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.box import BoxScore, TeamBox
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import GameState, walk_record
from hotstove.baseball.team import Lineup
from hotstove.baseball.wording import innings_pitched
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.printing.scorecard.book import TeamBook, keep_score
from hotstove.tabletop.cards.player_cards import Role
from hotstove.tabletop.ruleset import PencilBoxes, Ruleset
from hotstove.tabletop.situation import Kit, Situation

MOST_COLUMNS = 12  # Of turns at bat, on one page.
SIDES = ("Visitors", "Home")
BATTING_STATS = ("AB", "R", "H", "RBI", "BB", "SO")
PITCHING_STATS = ("IP", "BF", "H", "R", "ER", "BB", "SO", "HR")
_DECISIONS = {"W": "W", "L": "L", "SV": "SV", "HLD": "H", "BS": "BS"}
_LEGEND = (
    "Dark diamond: scored  ·  U: unearned  ·  dot: run batted in  ·  ringed number: the out  ·  "
    "1B 7: single to left  ·  #4: moved up by the 4th batter  ·  TH: on the throw  ·  "
    "AR: automatic runner  ·  black letter: substitute  ·  black number: new pitcher  ·  "
    "black corner: end of inning"
)
_COUNTS = BATTING[:10]  # The notes have the rest.
_KEY = (
    "1 pitcher  ·  2 catcher  ·  3 first base  ·  4 second base  ·  5 third base  ·  6 shortstop  "
    "·  7 left field  ·  8 center field  ·  9 right field"
)
_GAP = "_" * 16


class OrderLine(NamedTuple):
    """A line of the batting order."""

    name: str
    short_name: str = ""  # For when the name is long.
    positions: str = ""
    letter: str = ""
    inning: str = ""
    counts: tuple[int, ...] = ()  # As BATTING_STATS.
    ratings: str = ""


class PanelTable(NamedTuple):
    """A table under the grid. Its first column is of names."""

    share: float  # Of the width.
    header: tuple[str, ...]  # A heading spreads over the empty ones after it.
    widths: tuple[float, ...]  # In proportion.
    rows: Sequence[tuple[str, ...]] = ()
    words: int = 1  # How many columns are of words. The rest are centred, between rules.
    keyed: Sequence[str] = ()  # Each row's key on the grid.
    row_height: float = 12  # If there is room.


class PanelNotes(NamedTuple):
    """A box of paragraphs under the grid."""

    share: float
    title: str
    paragraphs: Sequence[str] = ()


Panel = PanelTable | PanelNotes


@dataclass(frozen=True, kw_only=True)
class Scorecard:
    """What one team's scorecard says."""

    title: str  # If empty, there is a line to write it on.
    subtitle: str
    label: str  # Visitors or Home.
    innings: Sequence[int] = ()  # Of each column. With none there is no grid, only the panels.
    line_score: tables.BoxTable
    panels: Sequence[Panel]
    footer: Sequence[str] = ()
    order: Sequence[Sequence[OrderLine]] = ((),) * 9
    book: TeamBook | None = None  # None on a card that is to be filled in by hand.
    names: Mapping[str, str] = field(default_factory=dict)  # For footnotes.
    panel_height: float = 96


def filled_cards(record: Record) -> tuple[Scorecard, Scorecard]:
    """Each side's scorecard."""
    box, setup = score(record), record.setup
    books, notes = keep_score(record, box), list(_summary(box))
    if any(isinstance(entry, PlayerExit) for entry in record.entries):
        exits = (step for step in walk_record(record) if isinstance(step[1], PlayerExit))
        notes.append(" ".join(describe(*step) for step in exits))
    status = box.state.status if box.state.over else f"{box.state.half}, {box.state.outs} out"

    def card(side: Side) -> Scorecard:
        team, other = setup.teams[side], setup.teams[side.other]
        facts = (f"{('at', 'against')[side]} {other.name}", _day(record), status)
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


def totals_cards(game: PaperGame) -> Iterator[Scorecard]:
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
    yield Scorecard(
        title=" at ".join(map(setup.nickname, Side)),
        subtitle=" at ".join(team.name for team in setup.teams),
        label="Played on paper",
        line_score=_line_score(box),
        panels=panels,
    )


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


def blank_card(side: Side, innings: int, half_page: bool = False) -> Scorecard:
    pitchers = PanelTable(5, ("Pitchers", *PITCHING_STATS), (7.5, *[1] * len(PITCHING_STATS)))
    return Scorecard(
        title="",
        subtitle=f"Date {_GAP}   Park {_GAP}" + ("" if half_page else f"{_GAP}   Scorer {_GAP}"),
        label=SIDES[side],
        innings=range(1, innings + 1),
        line_score=_empty_line_score(("", ""), innings),
        panels=(pitchers, pitchers if half_page else PanelNotes(3.5, "Notes")),
        footer=() if half_page else (_KEY,),
        panel_height=56 if half_page else 96,
    )


def series_of(setup: Setup, kit: Kit, games: int) -> Iterator[Setup]:
    """The games of a series: the same lineups behind each starter in turn, from today's."""
    for game in range(games):
        away, home = (_lineup(setup.lineups[side], kit, side, game) for side in Side)
        yield setup._replace(lineups=(away, home), series=None if game else setup.series)


def _lineup(first: Lineup, kit: Kit, side: Side, game: int) -> Lineup:
    real = kit.profiles[side]
    rotation = [x for x in real if real[x].role is Role.STARTER and x not in first.players]
    starter = (first.pitcher, *rotation)[game % (len(rotation) + 1)]
    return first if starter == first.pitcher else with_pitcher(first, starter)


def ready_cards(
    rules: Ruleset, setup: Setup, kit: Kit, innings: int, game: str = ""
) -> Iterator[Scorecard]:
    """Each team's card, with the pitchers that it faces. `game` is the like of `Game 2 of 3`."""
    opening = rules.opening(kit, GameState.opening(setup))
    order = (setup.bats_last.other, setup.bats_last)
    for side in Side:
        against = f"{('at', 'against')[side]} {setup.teams[side.other].name}"
        panels: list[Panel] = [
            _pitching(rules, setup, side.other),
            *_team(rules, opening, side.other),
            _staff(opening, side.other),
            _bench(opening, side),
        ]
        yield Scorecard(
            title=setup.teams[side].name,
            subtitle="  ·  ".join(filter(None, (against, game, rules.title, f"Date {_GAP}"))),
            label=SIDES[side],
            innings=range(1, innings + 1),
            line_score=_empty_line_score([setup.nickname(x) for x in order], innings),
            panels=panels,
            footer=(_KEY,),
            order=[[_batter(opening, side, *spot)] for spot in setup.lineups[side].order],
            panel_height=137,
        )


def _empty_line_score(names: Sequence[str], innings: int) -> tables.BoxTable:
    header = ("", *map(str, range(1, innings + 1)), *"RHE")
    return tables.BoxTable(header, tuple((name, *[""] * (innings + 3)) for name in names))


def _batter(opening: Situation, side: Side, player: str, position: Position) -> OrderLine:
    team = opening.state.setup.teams[side]
    man = team.players[player]
    glove = opening.fielder_tag(side, player, position) if position in FIELD else ""
    return OrderLine(
        f"{man.name} ({man.bats})",
        f"{team.short_names[player]} ({man.bats})",
        position.code,
        ratings=" · ".join(filter(None, (opening.batter_tag(side, player), glove))),
    )


def _pitching(rules: Ruleset, setup: Setup, side: Side) -> PanelTable:
    """A line for each man who pitches, with what the game tracks in pencil."""
    counts = [PencilBoxes(stat) for stat in PITCHING_STATS if stat not in ("BF", "HR")]
    header, widths = [f"{setup.nickname(side)} pitchers"], [5.4]
    for label, size in (*rules.pitcher_boxes, *counts):
        header += [label, *[""] * (size - 1)]
        widths += [1.0] * size if size > 1 else [max(1.25, 0.45 * len(label))]
    starter = setup.teams[side].short_names[setup.lineups[side].pitcher]
    return PanelTable(sum(widths) * 12.5, tuple(header), tuple(widths), [(starter,)], row_height=15)


def _team(rules: Ruleset, opening: Situation, side: Side) -> list[PanelTable]:
    """The ratings that it takes the field with, and room to change them."""
    if not rules.team_boxes:
        return []
    ratings = list(opening.team_ratings(side).values())  # In the order of the boxes.
    rows = [(x.label, *ratings[n : n + 1]) for n, x in enumerate(rules.team_boxes)]
    size = max(x.size for x in rules.team_boxes)
    header = (opening.state.setup.nickname(side), "In the field", *[""] * (size - 1))
    return [PanelTable(40 + 20 * size, header, (2.2, *[1] * size), rows, row_height=15)]


def _staff(opening: Situation, side: Side) -> PanelTable:
    setup, real = opening.state.setup, opening.kit.profiles[side]
    team, starter = setup.teams[side], setup.lineups[side].pitcher
    others = [x for x in opening.state.bench(side) if real[x].role is not Role.FIELDER]
    others.sort(key=lambda player: real[player].role is Role.STARTER)
    rows = [
        (f"{team.short_names[x]} ({team.players[x].throws})", opening.pitcher_tag(side, x))
        for x in (starter, *others)
    ]
    return _roster(("Starter, then bullpen", ""), rows)


def _bench(opening: Situation, side: Side) -> PanelTable:
    setup, real = opening.state.setup, opening.kit.profiles[side]
    team, rows = setup.teams[side], []
    for player in opening.state.bench(side):
        if real[player].role is Role.FIELDER:
            games = {at: count for at, count in real[player].games.items() if at in FIELD}
            at = max(games, key=games.__getitem__, default=None)
            glove = f"{at.code} {opening.fielder_tag(side, player, at)}" if at else ""
            name = f"{team.short_names[player]} ({team.players[player].bats})"
            rows.append((name, opening.batter_tag(side, player), glove))
    return _roster((f"{setup.nickname(side)} bench", "", ""), rows)


def _roster(header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> PanelTable:
    """Each column is as wide as its longest entry needs."""
    widths = [max((len(x[n]) for x in rows), default=8) + 2.0 for n in range(len(header))]
    widths[0] *= 1.3
    return PanelTable(sum(widths) * 3, header, tuple(widths), rows, words=len(header))
