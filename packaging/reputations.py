"""Gives every player his reputation: gathers his years, Gold Gloves and ERA titles for scouting."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lahman import Club

from hotstove.baseball.field import POSITION_BY_CODE, Position
from hotstove.history.peers import season_scale
from hotstove.history.scouting import Year, great_steals, reputation
from hotstove.history.showings import Scout, ScoutingReport
from hotstove.history.stats import Pitching, PlayerSeason, TeamSeason, post, sum_lines

_INNINGS_RULE_FROM = 1951  # Until then ten complete games qualified a pitcher.
_FEWEST_OUTS = 120  # The best of a few games is no champion.
_SHORTEST_STINT = 15  # In outs. A champion who was only lent to a club is none there.
_UTILITY_GAMES = 10


def with_reputations(
    teams: Sequence[TeamSeason], gold_gloves: Mapping[tuple[str, int], str]
) -> list[TeamSeason]:
    careers = _careers(teams, gold_gloves)
    leagues = defaultdict(list)
    for team in teams:
        leagues[team.listing.year, team.listing.league].append(team)
    champions = {key: set(_era_champions(clubs)) for key, clubs in leagues.items()}

    def judged(man: PlayerSeason, team: TeamSeason) -> PlayerSeason:
        player, year = man.player.id, team.listing.year
        pitched = man.pitching is not None and man.pitching.outs >= _SHORTEST_STINT
        title = pitched and player in champions[year, team.listing.league]
        career = careers[player] | {year: careers[player][year]._replace(era_title=title)}
        return replace(man, reputation=reputation(man, year, career))

    return [
        replace(team, players={key: judged(man, team) for key, man in team.players.items()})
        for team in teams
    ]


def _careers(
    teams: Sequence[TeamSeason], gold_gloves: Mapping[tuple[str, int], str]
) -> dict[str, dict[int, Year]]:
    circuits = defaultdict(list)
    steals: Counter[tuple[str, int]] = Counter()
    for team in teams:
        year, league = team.listing.year, team.listing.league
        # A year's Negro League clubs are measured together, since many of their leagues are small.
        circuits[year, "" if Club(year, league, "").negro_leagues else league].append(team)
        steals.update({(x, year): man.batting.stolen_bases for x, man in team.players.items()})

    reports: dict[tuple[str, int], list[ScoutingReport]] = defaultdict(list)
    gold: dict[tuple[str, int], set[Position]] = defaultdict(set)
    stealing: dict[tuple[str, int], float] = defaultdict(float)
    for (year, _), clubs in circuits.items():
        scout, great = Scout(clubs), great_steals(clubs)
        for team in clubs:
            enough = great / season_scale(team.games_on_record)
            for player, report in scout.reports(team).items():
                key = player, year
                reports[key].append(report)
                gold[key] |= _posts_won(team.players[player], gold_gloves.get(key))
                stealing[key] = max(stealing[key], steals[key] / enough)
    careers: dict[str, dict[int, Year]] = defaultdict(dict)
    for key, his in reports.items():
        careers[key[0]][key[1]] = Year(his, gold[key], stealing[key])
    return careers


def _posts_won(man: PlayerSeason, award: str | None) -> set[Position]:
    if award == "UT":
        fielded = man.fielding.keys() - {Position.DESIGNATED_HITTER}
        return {post(at) for at in fielded if man.games_at(at) >= _UTILITY_GAMES}
    return {post(POSITION_BY_CODE["CF" if award == "OF" else award])} if award else set()


def _era_champions(clubs: Sequence[TeamSeason]) -> Iterator[str]:
    """Whoever led a league by any reading of the rule, ties to the hundredth among them."""
    stints, games = defaultdict(list), {}
    longest = max(team.games_on_record for team in clubs)
    for team in clubs:
        for player, man in team.players.items():
            if man.pitching:
                stints[player].append(man.pitching)
                games[player] = max(team.games_on_record, longest // 2)
    lines = {player: sum_lines(his, Pitching()) for player, his in stints.items()}
    lines = {player: line for player, line in lines.items() if line.outs >= _FEWEST_OUTS}
    schedule = Counter(team.listing.wins + team.listing.losses for team in clubs).most_common()[0][
        0
    ]
    by_innings = [x for x, line in lines.items() if line.outs >= 3 * games[x]]
    readings = [
        by_innings,
        [x for x in by_innings if 2 * lines[x].starts > lines[x].games],
        [x for x, line in lines.items() if line.outs >= 3 * max(schedule, longest // 2)],
    ]
    if clubs[0].listing.year < _INNINGS_RULE_FROM:
        readings.append([x for x, line in lines.items() if line.complete_games >= 10])
    for qualified in readings:
        eras = {x: round(27 * lines[x].earned_runs / lines[x].outs, 2) for x in qualified}
        yield from (player for player, era in eras.items() if era == min(eras.values()))
