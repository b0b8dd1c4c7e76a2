"""A season for a man who has none on record, so that a manager knows what to do with him."""

import dataclasses
import re
from collections import defaultdict

from hotstove.baseball.field import FIELD, P, Position
from hotstove.history.stats import Batting, Fielding, PlayerSeason
from hotstove.tabletop.cards.own_team import OwnPlayer
from hotstove.tabletop.cards.player_cards import (
    GLOVES,
    NO_RECORD,
    CardKind,
    PlayerCards,
    Role,
    glove_name,
)
from hotstove.tabletop.cards.stand_ins import average_season, stand_in
from hotstove.tabletop.ruleset import Ruleset

_REGULAR, _NOW_AND_THEN, _FULL_SEASON = 110, 12, 155
_ON_BASE = re.compile(r"\b(single|double(?!-)|triple|home run|walk)\b(?!.* or )")


def card_games(cards: PlayerCards) -> dict[Position, int]:
    """Where a card says that he plays, and how often if it says. An outfielder plays all three."""
    games = {}
    anywhere = cards.average or len(cards.fielding) == len(GLOVES)
    for place, (glove, ratings) in enumerate(cards.fielding.items()):
        if anywhere and "G" not in ratings:  # It came from a stand-in, who has every position.
            continue
        stated = ratings.get("G", "")
        count = int(stated) if stated.isdecimal() and len(stated) < 4 else 0
        spots = [at for at in FIELD if glove_name(at) == glove]
        for at in spots:
            games[at] = max((count or (_NOW_AND_THEN if place else _REGULAR)) // len(spots), 1)
    return games


def games_by_position(man: OwnPlayer, cards: PlayerCards) -> dict[Position, int]:
    """His games at each position: by the owner's word, or else the record, or else his card."""
    real = {at: line.games for at, line in man.season.fielding.items()} if man.season else {}
    known = real or card_games(cards)
    if not man.positions:
        return known
    games = {
        at: known.get(at) or (_NOW_AND_THEN if place else _REGULAR)
        for place, at in enumerate(man.positions)
    }
    return games | {man.positions[0]: max(games.values())}


def season_for(rules: Ruleset, man: OwnPlayer, cards: PlayerCards) -> PlayerSeason:
    """His real season, at the positions that he now has, or else one marked NO_RECORD."""
    games = games_by_position(man, cards)
    pitches = man.role is not Role.FIELDER
    if real := man.season:
        fielding = {
            at: real.fielding.get(at, Fielding())._replace(games=n) for at, n in games.items()
        }
        return dataclasses.replace(real, player=man.player, fielding=fielding)
    usual = average_season(man.player, man.role)
    if pitches:
        games = {P: 1} | {at: 1 for at in games if man.positions}
    batting = usual.batting if pitches else _batting(rules, man, cards, sum(games.values()))
    fielding = {at: Fielding(count) for at, count in (games or dict.fromkeys(FIELD[1:], 1)).items()}
    pitching = usual.pitching
    if P in games and not pitches and len(games) < len(FIELD):
        pitching = average_season(man.player, Role.RELIEVER).pitching
        pitching = pitching and type(pitching)(*(count // 10 for count in pitching))
    if pitching and man.role is Role.CLOSER:
        pitching = pitching._replace(saves=20)
    return PlayerSeason(man.player, batting, pitching, fielding, (NO_RECORD,))


def _batting(rules: Ruleset, man: OwnPlayer, cards: PlayerCards, games: int) -> Batting:
    """An average man's line, moved as far as his card is from the average one."""
    line = average_season(man.player, Role.FIELDER).batting
    his, usual = (_chances(rules, x) for x in (cards, stand_in(rules, man.player)))

    def count(result: str, average: int) -> int:
        return round(average * (his[result] + 0.02) / (usual[result] + 0.02))

    doubles, triples = count("double", line.doubles), count("triple", line.triples)
    homers = count("home run", line.home_runs)
    line = line._replace(
        hits=min(count("single", line.singles) + doubles + triples + homers, line.at_bats),
        doubles=doubles,
        triples=triples,
        home_runs=homers,
        walks=count("walk", line.walks),
        runs_batted_in=line.runs_batted_in + 2 * (homers - line.home_runs),
    )
    share = min(max(games, _NOW_AND_THEN), _FULL_SEASON) / _FULL_SEASON if games else 1
    scaled = Batting(*(int(count * share) for count in line))
    return scaled._replace(hits=scaled.hits - min(scaled.singles, 0))


def _chances(rules: Ruleset, cards: PlayerCards) -> dict[str, float]:
    """His chance of each way to reach base, going by what the game says each result means."""
    chances: dict[str, float] = defaultdict(float)
    for result, meaning in rules.layouts[CardKind.BATTING].results.items():
        if found := _ON_BASE.search(meaning):
            chances[found[1]] += cards.batting.ranges.chance(result)
    return chances
