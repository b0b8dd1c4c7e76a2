"""A man's reputation in a year, from his showings in it and around it, and his Gold Gloves.

The built-in seasons store it, so run `packaging/build_seasons.py` after a change here or in
`showings.py`. docs/cards.md gives the method.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hotstove.baseball.field import Position
from hotstove.history.peers import peers, season_scale
from hotstove.history.showings import (
    CENTER,
    DH,
    FIRST,
    SECOND,
    SHORT,
    C,
    P,
    Scout,
    ScoutingReport,
    Showing,
    pooled,
    speed_of_position,
)
from hotstove.history.stats import (
    AVERAGE_GRADE,
    UNSCOUTED,
    HistoricalSeason,
    Pitching,
    PlayerSeason,
    Reputation,
    TeamSeason,
    post,
)

# Grades that both games go by.
GREAT_GLOVE = 62  # The least for a Gold Glove winner.
GOOD_GLOVE = 55
GREAT_STEALER = 80
CAN_RUN = 53  # Below it a man is no threat on the bases.

_WEIGHTS = (1, 0.7, 0.45, 0.25, 0.1, 0)  # Of a season, by how many years off it is.
_SPEED_WEIGHTS = (1, 0.5, 0.2, 0, 0, 0)  # Legs change sooner than hands,
_ARM_WEIGHTS = (1, 0.8, 0.7, 0.6, 0.5, 0.4)  # and an arm is long remembered.
_GOLD = (1, 0.75, 0.5, 0.3, 0.15, 0)  # What a Gold Glove adds, likewise, in standard deviations.
# An infielder's work elsewhere counts for so much, and for more or less by how hard that place is.
_ELSEWHERE = 0.4
_DEMANDS = {SHORT: 0.6, SECOND: 0.0, Position.THIRD_BASE: 0.0}
_FIRST_GOLD_GLOVES = 1957
_FULL_TURNS = 600
_MANY_STEALS, _FAST = 0.66, 58  # Two thirds of a great stealer's steals prove so much speed.
_FAMOUS_ARM, _FADING = 60, 0.6  # Such an arm loses no more than so much a year.
_A_PITCHERS_SEASONS, _A_PITCHERS_ARM = 1, 9
_OUTS_OF_PROOF, _POOR_OUTS = 240, 60


class Year(NamedTuple):
    """What is known of a man in one year, with all his clubs."""

    reports: Sequence[ScoutingReport]
    gold: Collection[Position] = ()  # The posts at which he won a Gold Glove.
    steals: float = 0  # As a share of `great_steals`.
    era_title: bool = False


def reputation(man: PlayerSeason, year: int, career: Mapping[int, Year]) -> Reputation:
    """His reputation in `year`, which `career` must have. Any other years in it count too."""
    speed = _speed(man, _near(career, year, 0))
    near = _near(career, year, 1)  # A fielder's name comes chiefly of what he has already done.
    gloves = {}
    for at in sorted({post(at) for at in man.fielding if at is not DH}):
        glove = [_fielding(at, near, speed, voted=year >= _FIRST_GOLD_GLOVES)]
        if at in career[year].gold:
            glove = [max(glove[0], GREAT_GLOVE), max(_arm(at, career, year), AVERAGE_GRADE), 1]
        elif at in (C, CENTER):
            glove.append(_arm(at, career, year))
        if at is not P or glove[0] >= GOOD_GLOVE:  # Few know a pitcher's glove unless it is good.
            gloves[at.code] = glove
    if (steals := career[year].steals) >= _MANY_STEALS:
        speed = max(speed, GREAT_STEALER if steals >= 1 else _FAST)
    return Reputation(speed, gloves, int(career[year].era_title))


def _near(career: Mapping[int, Year], year: int, lag: int) -> list[tuple[int, Year]]:
    """The years that count, each with how far off it is. Later ones are `lag` further."""
    years = ((year - x if x <= year else x - year + lag, his) for x, his in career.items())
    return [(off, his) for off, his in years if off < len(_WEIGHTS)]


def great_steals(league: Sequence[TeamSeason]) -> float:
    """What makes a great stealer in a full season: forty, and more where everybody stole."""
    lines = [man.batting for team in league for man in team.players.values()]
    usual = sum(x.stolen_bases for x in lines) / max(sum(x.plate_appearances for x in lines), 1)
    return max(40 + 0.4 * _FULL_TURNS * usual, 2.2 * _FULL_TURNS * usual)


def proven_era(line: Pitching, league: Pitching) -> float:
    """His ERA as a multiple of the league's, as far as his innings prove it.

    The fewer they are, the more his hits, walks and strikeouts count in its place, and the more
    it is drawn toward a poor pitcher's.
    """

    def cost(of: Pitching) -> float:
        bases = 0.25 * of.hits + 1.15 * of.home_runs + 0.33 * (of.walks + of.hit_batters)
        return (bases - 0.11 * of.strikeouts) / max(of.outs, 1)

    usual = max(league.earned_runs, 1) / max(league.outs, 1)
    deserved = max(usual + cost(line) - cost(league), 0) * line.outs
    proof = max(line.outs**2 / (line.outs**2 + _OUTS_OF_PROOF**2), 1 / 3)
    earned = proof * line.earned_runs + (1 - proof) * deserved
    return (earned / usual + 1.2 * _POOR_OUTS) / (line.outs + _POOR_OUTS)


_scouts: WeakKeyDictionary[HistoricalSeason, dict[str, Scout]] = WeakKeyDictionary()


def scouted(season: HistoricalSeason, team: TeamSeason) -> TeamSeason:
    """The team, with a reputation for each man who has none, as on a team of the user's.

    One whose name and line are those of a man in `season` has that man's. Any other is judged on
    his one line.
    """
    if all(man.reputation is not UNSCOUTED for man in team.players.values()):
        return team
    real = {_mark(man): man for club in season.teams.values() for man in club.players.values()}
    known = {x: real.get(_mark(man), man).reputation for x, man in team.players.items()}
    if strangers := [player for player, his in known.items() if his is UNSCOUTED]:
        league = peers(season, team.listing.league)
        enough = great_steals(league) / season_scale(team.games_on_record)
        scouts, name = _scouts.setdefault(season, {}), team.listing.league
        if name not in scouts:
            scouts[name] = Scout(league)
        reports = scouts[name].reports(team)
        for player in strangers:
            man = team.players[player]
            steals = man.batting.stolen_bases / enough
            known[player] = reputation(man, 0, {0: Year([reports[player]], (), steals)})
    men = {x: replace(man, reputation=known[x]) for x, man in team.players.items()}
    return replace(team, players=men)


def _mark(man: PlayerSeason) -> tuple[str | int, ...]:
    """What tells a man's season from any other's, whatever source it came from."""
    name, arm = man.player.last.casefold(), man.pitching
    if arm and man.chiefly_pitcher:
        return name, arm.outs, arm.hits, arm.earned_runs
    return name, man.batting.at_bats, man.batting.hits


def _grade(score: float) -> int:
    return min(max(round(AVERAGE_GRADE + 10 * score), 20), 80)


def _weighed(showings: Sequence[tuple[float, Showing]], doubt: Showing) -> float:
    """Their mean, drawn toward `doubt` if they are few."""
    return pooled([doubt, *(Showing(x.score, x.seasons * weight) for weight, x in showings)]).score


def _speed(man: PlayerSeason, near: Sequence[tuple[int, Year]]) -> int:
    showings = [(_SPEED_WEIGHTS[off], x.speed) for off, his in near for x in his.reports]
    placed = speed_of_position(man)
    grade = _grade(0.68 * _weighed(showings, Showing(placed - 0.3, 0.12)) + 0.5 * placed)
    return min(grade, CAN_RUN - 1 if _seldom_ran(man) else GREAT_STEALER - 1)


def _seldom_ran(man: PlayerSeason) -> bool:
    """Whether he had few steals and triples. A man at a slow man's position must show more."""
    line, main = man.batting, max(man.fielding, key=man.games_at, default=None)
    enough = 16 if main in (C, FIRST, DH) else 10
    turns = line.plate_appearances
    return turns >= 100 and (line.stolen_bases + line.triples) * _FULL_TURNS < enough * turns


def _fielding(at: Position, near: Sequence[tuple[int, Year]], speed: int, *, voted: bool) -> int:
    showings, gold = [], 0.0
    for off, his in near:
        for other, (score, seasons) in (
            x for report in his.reports for x in report.fielding.items()
        ):
            if other is at:
                showings.append((_WEIGHTS[off], Showing(score, seasons)))
            elif at in _DEMANDS and other in _DEMANDS:
                moved = Showing(score + _DEMANDS[other] - _DEMANDS[at], seasons)
                showings.append((_ELSEWHERE * _WEIGHTS[off], moved))
        if at in his.gold:
            gold += _GOLD[off]
        elif at in _DEMANDS and any(_DEMANDS.get(x, -9) >= _DEMANDS[at] for x in his.gold):
            gold += _ELSEWHERE * _GOLD[off]
    score = _weighed(showings, Showing(-0.3, 0.6))
    if at in (SECOND, SHORT, CENTER):
        score += 0.015 * (speed - 56)  # Beside others who play there.
    if at is P:
        score *= 0.7  # Many of his plays say only that he threw sinkers.
    elif at is not C:  # The regulars of a club that fielded superbly share the credit.
        now = [x for off, his in near for x in his.reports if not off and at in x.fielding]
        score += sum(0.2 * max(x.club - 0.5, 0) * min(2 * x.fielding[at].seasons, 1) for x in now)
    # Where there were voters, the figures alone count for less.
    return _grade(1.3 * score + 0.8 * gold**0.6 - 0.05 if voted else 1.4 * score + 0.05)


def _arm(at: Position, career: Mapping[int, Year], year: int) -> int:
    """An outfielder's is known, too, for what it once was, and for having been a pitcher's."""
    if at is not CENTER:
        return _arm_shown(at, _near(career, year, 1)) if at is C else AVERAGE_GRADE
    past = {x: _arm_shown(at, _near(career, x, 1)) for x in career if x <= year}
    famous = (arm - _FADING * (year - x) for x, arm in past.items() if arm >= _FAMOUS_ARM)
    arm = round(max([past[year], *famous]))
    on_the_mound = (x.fielding.get(P) for then in past for x in career[then].reports)
    pitched = sum(x.seasons for x in on_the_mound if x) >= _A_PITCHERS_SEASONS
    return max(arm, min(arm + _A_PITCHERS_ARM, _FAMOUS_ARM)) if pitched else arm


def _arm_shown(at: Position, near: Sequence[tuple[int, Year]]) -> int:
    weights = _WEIGHTS if at is C else _ARM_WEIGHTS
    showings = [(weights[off], x.arm[at]) for off, his in near for x in his.reports if at in x.arm]
    gold = sum(_GOLD[off] for off, his in near if at in his.gold)
    # Runners stop testing a famous arm, so its count of assists does it too little honor.
    return _grade(1.4 * _weighed(showings, Showing(0, 0.6)) + 0.25 * gold**0.6)
