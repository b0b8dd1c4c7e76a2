"""An import in two steps: a plan, which changes nothing, and then carrying it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files import team_store
from hotstove.files.chart_file import ChartSet
from hotstove.files.chart_sets import changes_from, keep_chart_sets
from hotstove.files.deck_store import keep_deck
from hotstove.files.importing import card_teams, pitchers_batting, stat_teams
from hotstove.files.importing.card_teams import Entry
from hotstove.files.importing.cells import Report, counted, listed
from hotstove.files.importing.recognition import Contents, read_source
from hotstove.files.importing.sources import Source
from hotstove.files.importing.stat_tables import BATTING, FIELDING, PITCHING
from hotstove.files.importing.yardstick import yardstick
from hotstove.files.team_format import write_team
from hotstove.history.league_rules import league_rules
from hotstove.history.search import all_teams
from hotstove.rules import RULESETS
from hotstove.tabletop.cards import Card, CardKind
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.own_team import MOST_PLAYERS, OwnPlayer, OwnTeam
from hotstove.tabletop.ruleset import Ruleset

MOST_FILES, MOST_CARDS = 200, 5000


class Choices(NamedTuple):
    name: str
    rules: Ruleset | None = None  # If he named a game, its files must be for it.
    year: int | None = None  # With the league, what statistics are measured against.
    league: str = ""


@dataclass
class Plan:
    name: str
    report: Report = field(default_factory=Report)
    rules: Ruleset | None = None  # The game that the files are for, if they are for just one.
    teams: list[OwnTeam] = field(default_factory=list)
    from_statistics: bool = False
    shared: dict[str, Card] = field(default_factory=dict)  # Batting cards for pitchers.
    decks: list[tuple[Ruleset, Deck]] = field(default_factory=list)
    charts: list[ChartSet] = field(default_factory=list)
    chart_changes: list[str] = field(default_factory=list)

    @property
    def replaced(self) -> list[str]:
        """The names of his teams that new ones would take the place of."""
        return [x.name for x in self.teams if not x.id and team_store.team_named(x.name)]


def examine(files: Sequence[Path | Source], choices: Choices) -> Plan:
    """Reads everything, and gathers every problem in the plan's report."""
    plan, contents = Plan(choices.name), Contents(titles=[choices.name])
    report = plan.report
    if len(files) > MOST_FILES:
        report.problems.append(f"No more than {MOST_FILES} files can be imported at once.")
        return plan
    for file in dict.fromkeys(files):
        try:
            read_source(file if isinstance(file, Source) else Source.of(file), contents, report)
        except BadInput as error:
            report.problems.append(str(error))
            contents.unread = True
    try:
        _fill(plan, contents, choices)
    except BadInput as error:
        report.problems += str(error).split("\n")
    report.problems = list(dict.fromkeys(report.problems))
    return plan


def _fill(plan: Plan, contents: Contents, choices: Choices) -> None:
    report = plan.report
    plan.decks, plan.charts = contents.decks, contents.charts
    plan.rules = _game(contents, choices.rules)
    if len(contents.cards) > MOST_CARDS:
        raise BadInput(f"No more than {MOST_CARDS:,} cards can be imported at once.")
    entries = card_teams.entries(contents.cards, report)
    own = [entry for entry in entries if not entry.shared]
    for entry in entries:
        if entry.shared and entry.card:
            plan.shared[pitchers_batting.key(entry.name.whole)] = entry.card
    if own and contents.tables:
        raise BadInput("A team is made from cards or from statistics. These files hold both.")
    if contents.teams and (own or contents.tables):
        raise BadInput("A team's own file is whole. Import it without cards or statistics.")
    if contents.teams:
        several = len(contents.teams) > 1
        plan.teams = [x._replace(name=_team_name(plan, x.name * several)) for x in contents.teams]
    elif contents.tables:
        _from_statistics(plan, contents, choices)
    elif own:
        _from_cards(plan, own, contents.unread)
    elif plan.shared and (team := team_store.team_named(plan.name)):
        old = team_store.open_team(team.id)
        if (new := _with_batting(plan, old, [])) is not old:
            plan.teams = [new]
            report.note(f"The pitchers of your team {old.name} will bat from these cards.")
    if plan.shared and plan.rules:
        # If they are damaged, stop before anything is kept.
        pitchers_batting.kept_cards(plan.rules)
    plan.chart_changes = changes_from(plan.charts)
    if len({team_store.name_key(team.name) for team in plan.teams}) < len(plan.teams):
        raise BadInput("Two of these teams have the same name. Import them one at a time.")
    for made in plan.teams if not report.problems else ():
        if len(made.players) > MOST_PLAYERS:
            raise BadInput(
                f"There are {len(made.players)} players, and a team can have {MOST_PLAYERS}."
            )
        team_store.checked_name(made.name)
        write_team(made)
    if not (plan.teams or plan.shared or plan.decks or plan.charts or report.problems):
        raise BadInput("There is no player in these files.")


def _game(contents: Contents, named: Ruleset | None) -> Ruleset | None:
    games = {card.rules: "cards" for card in contents.cards}
    if len(games) > 1:
        both = listed(rules.title for rules in RULESETS.values() if rules in games)
        raise BadInput(f"These are cards for {both}. Import one game's cards at a time.")
    for rules, what in ({rules: "deck" for rules, _ in contents.decks} | games).items():
        if named and rules is not named:
            these = "These are cards" if what == "cards" else "This is a deck"
            raise BadInput(f"{these} for {rules.title}, and not for {named.title}.")
    return next(iter(games), None)


def _team_name(plan: Plan, club: str) -> str:
    return f"{plan.name} {club}".strip()


def _from_statistics(plan: Plan, contents: Contents, choices: Choices) -> None:
    report, plan.from_statistics = plan.report, True
    missing = [table for table in (BATTING, PITCHING, FIELDING) if table not in contents.tables]
    if missing and not contents.unread:
        files = "file is" if len(missing) == 1 else "files are"
        report.problems.append(f"The team's {listed(missing)} {files} missing.")
    if missing:
        return
    year, league = choices.year, choices.league
    for club, lines in stat_teams.clubs(contents.statistics).items():
        if (size := len({line.name.key for line in lines})) > 2 * MOST_PLAYERS:
            raise BadInput(f"There are {size} players, and a team can have {MOST_PLAYERS}.")
        men = stat_teams.seasons(lines, report)
        if report.problems:
            continue
        if not any(man.pitching for man in men) or not any(man.batting.at_bats for man in men):
            raise BadInput(f"{_team_name(plan, club)} has no pitcher, or no batter.")
        written = [line.text("Lg") for line in lines[:1]]
        year, its_league = yardstick(men, [*written, *contents.titles], year, league)
        players = tuple(OwnPlayer(man.player, season=man) for man in men)
        rules = league_rules(year, its_league)
        team = OwnTeam(_team_name(plan, club), players, rules, year, its_league)
        plan.teams.append(_with_batting(plan, team, [club]))


def _from_cards(plan: Plan, entries: Sequence[Entry], unread: bool) -> None:
    report, rules = plan.report, entries[0].written.rules
    for club, cards in card_teams.clubs(entries).items():
        if len(cards) > 2 * MOST_PLAYERS:
            raise BadInput(
                f"There are {len(cards)} cards, and a team can have {MOST_PLAYERS} players."
            )
        players = card_teams.players(rules, cards, report)
        for kind in CardKind:
            if not unread and all(entry.kind is not kind for entry in cards):
                whose = f"{club}'s" if club else "The team's"
                report.problems.append(f"{whose} {kind.name.lower()} cards are missing.")
        known_as = list(dict.fromkeys(entry.cell("team").value for entry in cards))
        team = OwnTeam(_team_name(plan, club), tuple(players))
        if real := next((x for x in all_teams() if [x.id] == [*map(str.upper, known_as)]), None):
            league = league_rules(real.year, real.league)
            team = team._replace(rules=league, year=real.year, league=real.league)
        if not report.problems:
            plan.teams.append(_with_batting(plan, team, known_as))


def _with_batting(plan: Plan, team: OwnTeam, known_as: list[str]) -> OwnTeam:
    if plan.rules is None:
        return team
    names = [*known_as, team.name, *re.findall(r"\w+", " ".join([*known_as, team.name]))]
    names += [f"{name} pitchers" for name in names]
    return pitchers_batting.handed_out(plan.rules, team, plan.shared, names, plan.report)


def carry_out(plan: Plan) -> tuple[list[OwnTeam], list[str]]:
    """The teams as saved, and a sentence on each thing that was kept. Raises BadInput."""
    if plan.report.problems:
        raise BadInput("\n".join(plan.report.problems))
    teams, said = [], []
    if plan.shared and plan.rules:
        pitchers_batting.keep_cards(plan.rules, plan.shared)
        said.append(
            f"Kept {counted(len(plan.shared), 'batting card')} for pitchers. "
            "A pitcher whose card names one of them will bat from it."
        )
    for team in plan.teams:
        earlier = team_store.team_named(team.name)
        if team.id:
            team_store.back_up(team.id)
        teams.append(saved := team_store.save_team(team, replace=True))
        done = "Updated" if team.id else "Imported"
        measure = f", measured against the {saved.year} {saved.league}" * plan.from_statistics
        backup = f" The earlier one is in {team_store.backups_folder()}." * bool(earlier)
        said.append(
            f"{done} {saved.name}: {counted(len(saved.players), 'player')}{measure}.{backup}"
        )
    for rules, deck in plan.decks:
        kept = keep_deck(rules, deck._replace(name=plan.name))
        said.append(f"Imported the {rules.title} deck {kept.name}: {len(kept.cards)} cards.")
    if plan.charts:
        said.append(keep_chart_sets(plan.charts))
    return teams, said
