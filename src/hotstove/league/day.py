"""One game of a season, played by the computer between two clubhouses."""

from collections.abc import Mapping
from typing import NamedTuple

from hotstove.baseball.record import Exit, Record, Setup
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import GameState
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.baseball.terms import Side
from hotstove.league.clubhouse import Clubhouse
from hotstove.manager.autoplay import play_unseen
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.ruleset import Charts, Ruleset


class Terms(NamedTuple):
    """What every game of a season is played with."""

    rules: Ruleset
    charts: Charts
    switches: frozenset[str]
    deck: Deck


class Played(NamedTuple):
    record: Record
    box: BoxScore
    to_miss: tuple[Mapping[str, int], Mapping[str, int]]  # Games of rest or injury, by Side.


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
    box = score(record, states)
    return Played(record, box, to_miss(terms.rules, kit, box, record))


def to_miss(
    rules: Ruleset, kit: Kit, box: BoxScore, record: Record | None
) -> tuple[dict[str, int], dict[str, int]]:
    """For each side, the games that this one has cost its pitchers and its injured."""
    missing: tuple[dict[str, int], dict[str, int]] = ({}, {})
    for side, team in zip(Side, box.sides, strict=True):
        for man in team.pitchers:
            if games := rules.games_of_rest(kit, side, man, team.lines[man].stats["P_OUTS"]):
                missing[side][man] = games
    for entry in record.entries if record else ():
        if type(entry) is Exit and entry.games > missing[entry.side].get(entry.player, 0):
            missing[entry.side][entry.player] = entry.games
    return missing
