"""Scorecards to fill in by hand: blank, or ready for two teams."""

from collections.abc import Iterator, Sequence

from hotstove.baseball.field import FIELD, Position, Side
from hotstove.baseball.lineups import with_pitcher
from hotstove.baseball.record import Setup
from hotstove.baseball.scoring.tables import BoxTable
from hotstove.baseball.state import GameState
from hotstove.baseball.team import Lineup
from hotstove.printing.scorecard.card import (
    PITCHING_STATS,
    SIDES,
    OrderLine,
    Panel,
    PanelNotes,
    PanelTable,
    Scorecard,
)
from hotstove.tabletop.cards.player_cards import Role
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.ruleset import PencilBoxes, Ruleset

_KEY = (
    "1 pitcher  ·  2 catcher  ·  3 first base  ·  4 second base  ·  5 third base  ·  6 shortstop  "
    "·  7 left field  ·  8 center field  ·  9 right field"
)
_GAP = "_" * 16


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
) -> list[Scorecard]:
    """Each team's card, with the pitchers that it faces. `game` is the like of `Game 2 of 3`."""
    opening = rules.opening(kit, GameState.opening(setup))
    order = (setup.bats_last.other, setup.bats_last)
    cards = []
    for side in Side:
        against = f"{('at', 'against')[side]} {setup.teams[side.other].name}"
        panels: list[Panel] = [
            _pitching(rules, setup, side.other),
            *_team(rules, opening, side.other),
            _staff(opening, side.other),
            _bench(opening, side),
        ]
        card = Scorecard(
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
        cards.append(card)
    return cards


def _empty_line_score(names: Sequence[str], innings: int) -> BoxTable:
    header = ("", *map(str, range(1, innings + 1)), *"RHE")
    return BoxTable(header, tuple((name, *[""] * (innings + 3)) for name in names))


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
