"""Makes a team's cards from its real season."""

from hotstove.history.stats import PlayerSeason, Season, TeamSeason
from hotstove.rules.red_blue.cards import scales
from hotstove.rules.red_blue.readings import SUM, SUM_AND_RED
from hotstove.tabletop.cards import Card, CardKind, PlayerCards, glove_name
from hotstove.tabletop.chart import Band, Column

_BATTER = (
    "G HR 2 (1) F G+ D G K K BB",
    "L (2) 1* 1 G F (F) G+ G K BB",
    "E F 1+ 1* D G F SF G K BB",
    "3/F 2+ (1*) (1) G+ F G L F K K",
    "INF G HR/F 2 1 (F) G D (SF) K BB",
    "1/G+ 2/G+ (1) 1* F G G+ F K K BB",
)
_PITCHER = (
    "Z - W - - - - - +1 - -",
    "D -1 - - W - - - - - +2",
    "Z - -2 - - - - +1 - - -3",
    "D K - - - - -1 - - W +3",
    "- Z - -1 - - - - +2 - -",
    "D - K - - - - - +1 W -",
)


def _grid(kind: CardKind, player: str, columns: tuple[str, ...]) -> Column:
    cells = [code for row in zip(*map(str.split, columns), strict=True) for code in row]
    bands = (Band((face,), code) for face, code in zip(SUM_AND_RED.faces, cells, strict=True))
    return Column(kind, player, SUM_AND_RED, bands)


def _cards(man: PlayerSeason) -> PlayerCards:
    player, line = man.player.id, man.batting
    power = round(600 * line.home_runs / max(line.plate_appearances, 100))
    batting = {"RUN": str(min(2 + line.stolen_bases // 9, 7)), "BUNT": "good", "HR": str(power)}
    grid = _grid(CardKind.BATTING, player, _BATTER)
    if man.chiefly_pitcher:
        grid = Column(CardKind.BATTING, player, SUM, [Band(SUM.faces, "P")])
    starter = bool(man.pitching and 2 * man.pitching.starts > man.pitching.games)
    pitching = (
        {"TYPE": "normal", "REST": "3-4"} if starter else {"TYPE": "reliever", "REST": "reliever"}
    )
    fielding = {
        glove_name(at): {"G": str(x.games), **dict.fromkeys(scales(glove_name(at)), "0")}
        for at, x in man.fielding.items()
        if at <= 9
    }
    return PlayerCards(
        Card({**batting, "WALK": "4 9"}, grid),
        Card({**pitching, "NK": "5", "HIT": "4"}, _grid(CardKind.PITCHING, player, _PITCHER)),
        fielding,
    )


def make_cards(season: Season, team: TeamSeason) -> dict[str, PlayerCards]:
    return {player: _cards(man) for player, man in team.players.items()}
