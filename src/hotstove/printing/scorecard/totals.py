"""The card of a game that was entered from paper: its totals, since it has no plays."""

from hotstove.baseball.paper import BATTING, PaperGame
from hotstove.baseball.paper_checks import mismatches
from hotstove.baseball.scoring.box import TeamBox
from hotstove.baseball.terms import Side
from hotstove.printing.scorecard.card import Card, Listing, Notes, Panel
from hotstove.printing.scorecard.filled import line_score, pitchers, summary

_COUNTS = BATTING[:10]  # The notes have the rest.


def totals_cards(game: PaperGame) -> list[Card]:
    """One card, for both teams."""
    box, setup = game.box_score(), game.setup
    notes = list(summary(box))
    if faults := mismatches(game):
        notes.insert(0, " ".join(["These figures do not add up.", *(x.text for x in faults)]))
    panels: tuple[Panel, ...] = (
        *(_batters(box.sides[side], setup.nickname(side)) for side in Side),
        *(pitchers(box, side) for side in Side),
        Notes(1, "Notes", notes),
    )
    title = " at ".join(map(setup.nickname, Side))
    teams = " at ".join(team.name for team in setup.teams)
    return [Card(title, teams, "Played on paper", (), line_score(box), panels, ())]


def _batters(box: TeamBox, nickname: str) -> Listing:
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
    return Listing(5, header, (6.5, 1.8, *[1] * len(_COUNTS)), rows, words=2, row_height=15)
