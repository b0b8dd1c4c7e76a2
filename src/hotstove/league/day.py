"""One game of a season, played by the computer between two clubhouses."""

from typing import NamedTuple

from hotstove.baseball.record import Exit, Record, Setup
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import GameState
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.baseball.terms import Side
from hotstove.files.season_cards import Terms as Terms
from hotstove.league.clubhouse import Absences, Clubhouse
from hotstove.manager.autoplay import play_unseen
from hotstove.tabletop.cards import NO_RECORD
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.ruleset import Ruleset

A_START = 21  # The outs that a starter is expected to get, until his game is over.


class Played(NamedTuple):
    record: Record
    box: BoxScore
    to_miss: tuple[Absences, Absences]  # By Side.


def play_day(
    terms: Terms,
    clubs: tuple[Clubhouse, Clubhouse],
    league: LeagueRules,
    seed: str,
    lineups: tuple[Lineup | None, Lineup | None] = (None, None),
) -> Played:
    """The clubhouses are not changed: `Clubhouse.enter` counts the game."""
    away, home = (club.entrant(league, x) for club, x in zip(clubs, lineups, strict=True))
    teams = [
        x.card_set.team([*(spot.player for spot in x.lineup.order), x.lineup.pitcher, *x.reserves])
        for x in (away, home)
    ]
    setup = Setup((teams[0], teams[1]), (away.lineup, home.lineup), league)
    kit = Kit(
        (away.card_set.cards, home.card_set.cards),
        (away.card_set.profiles, home.card_set.profiles),
        terms.charts,
        terms.switches,
        (away.card_set.team_ratings, home.card_set.team_ratings),
        watched=False,
    )
    opening = terms.rules.opening(kit, GameState.opening(setup))
    managers = clubs[0].manager(away), clubs[1].manager(home)
    states: list[GameState] = []
    record = play_unseen(opening, terms.deck, managers, seed, states)
    box = score(record, states, reasons=False)
    return Played(record, box, to_miss(terms.rules, kit, box, record))


def to_miss(
    rules: Ruleset, kit: Kit, box: BoxScore, record: Record | None
) -> tuple[Absences, Absences]:
    """For each side, the games that this one has cost its pitchers and its injured."""
    missing = Absences({}, {}), Absences({}, {})
    for side, team in zip(Side, box.sides, strict=True):
        for man in team.pitchers:
            outs = team.lines[man].stats["P_OUTS"]
            if not box.state.over and team.pitchers == [man]:
                outs = max(outs, A_START)
            if man in kit.cards[side] and (games := games_of_rest(rules, kit, side, man, outs)):
                missing[side].resting[man] = games
    for entry in record.entries if record else ():
        if type(entry) is Exit and entry.games:
            missing[entry.side].hurt[entry.player] = entry.games
    return missing


def games_of_rest(rules: Ruleset, kit: Kit, side: Side, man: str, outs: int) -> int:
    """The game's own rule, unless he really pitched all of over a third of his club's games.

    Such a club played only a few days a week, so he rests no more games than he really did.
    """
    games, real = rules.games_of_rest(kit, side, man, outs), kit.profiles[side][man]
    line = real.pitching
    if (
        not (games and line and line.complete_games > line.starts / 2)
        or NO_RECORD in real.estimated
    ):
        return games
    season = sum(x.pitching.starts for x in kit.profiles[side].values() if x.pitching)
    if 3 * line.complete_games <= season:
        return games
    return min(games, season // max(line.starts, 1) - 1)
