"""An import in two steps: a plan, which changes nothing, and then carrying it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.charts.chart_file import ChartSet
from hotstove.files.charts.chart_sets import changes_from, save_chart_sets
from hotstove.files.charts.decks import save_deck
from hotstove.files.importing import team_updates
from hotstove.files.importing.cards import card_teams, pitchers_batting
from hotstove.files.importing.cards.card_teams import ReadCard
from hotstove.files.importing.cells import (
    MOST_PROBLEMS,
    Report,
    TooManyProblems,
    counted,
    listed,
    some_of,
)
from hotstove.files.importing.recognition import Contents, read_source
from hotstove.files.importing.sources import ImportFile, garbled
from hotstove.files.importing.stats import real_seasons, stat_clubs, stat_teams
from hotstove.files.importing.stats.real_seasons import RealPlayers, built_in_years
from hotstove.files.importing.stats.rosters import with_names_and_hands
from hotstove.files.importing.stats.stat_clubs import Lines
from hotstove.files.importing.stats.tables import BATTING, FIELDING, PITCHING
from hotstove.files.teams import team_store
from hotstove.files.teams.team_format import write_team
from hotstove.history.league_rules import league_rules
from hotstove.history.peers import peers
from hotstove.history.seasons import all_teams, load_season
from hotstove.history.stats import PlayerSeason
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import MOST_PLAYERS, OwnPlayer, OwnTeam
from hotstove.tabletop.cards.player_cards import Card, CardKind, Role
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.ruleset import Ruleset

MOST_FILES, MOST_TEAMS, MOST_MEN = 200, 100, 5000  # In one import.


class ImportChoices(NamedTuple):
    name: str
    rules: Ruleset | None = None  # If he named a game, its files must be for it.
    year: int | None = None  # With the league, what statistics are measured against.
    league: str = ""
    season: int | None = None  # The one to take from tables of several. Otherwise `year` is.
    encoding: str | None = None  # Of the files that are not Unicode.
    replace: bool = False  # Nothing is kept of a team that has the same name.


@dataclass
class ImportPlan:
    name: str
    report: Report = field(default_factory=Report)
    rules: Ruleset | None = None  # The game that the files are for, if they are for just one.
    teams: list[OwnTeam] = field(default_factory=list)
    from_statistics: bool = False
    shared: dict[str, Card] = field(default_factory=dict)  # Batting cards for pitchers.
    decks: list[tuple[Ruleset, Deck]] = field(default_factory=list)
    charts: list[ChartSet] = field(default_factory=list)
    chart_changes: list[str] = field(default_factory=list)
    seasons: list[int] = field(default_factory=list)  # If the tables have several to choose from.
    season: int | None = None  # The one that was chosen.
    # His teams that these would update or replace, as they are now, by the key of the name.
    earlier: dict[str, OwnTeam] = field(default_factory=dict)
    replaced: list[str] = field(default_factory=list)  # The names of those that go altogether.
    changes: list[str] = field(default_factory=list)  # To what he has already.


def plan_import(files: Sequence[Path | ImportFile], choices: ImportChoices) -> ImportPlan:
    """Reads everything, and gathers every problem in the plan's report."""
    plan, contents = ImportPlan(choices.name), Contents(titles=[choices.name])
    report = plan.report
    if len(files) > MOST_FILES:
        report.problems.append(f"No more than {MOST_FILES} files can be imported at once.")
        return plan
    try:
        for file in dict.fromkeys(files):
            _read(file, choices, contents, report)
        _fill(plan, contents, choices)
    except BadInput as error:
        report.problems += str(error).split("\n")
    except TooManyProblems:
        report.problems[MOST_PROBLEMS - 1 :] = ["There are more problems after these."]
    report.problems = list(dict.fromkeys(report.problems))
    return plan


def _read(
    file: Path | ImportFile, choices: ImportChoices, contents: Contents, report: Report
) -> None:
    try:
        source = file if isinstance(file, ImportFile) else ImportFile.of(file)
        read_source(source, choices.encoding, contents, report)
    except BadInput as error:
        report.problems += str(error).split("\n")
        contents.unread = True


def _fill(plan: ImportPlan, contents: Contents, choices: ImportChoices) -> None:
    report = plan.report
    plan.decks, plan.charts = contents.decks, contents.charts
    plan.rules = _game(contents, choices.rules)
    entries = card_teams.entries(contents.cards, report)
    own = [entry for entry in entries if not entry.shared]
    for entry in entries:
        if entry.shared and entry.card:
            plan.shared[pitchers_batting.card_key(entry.name.whole)] = entry.card
    if own and contents.tables:
        raise BadInput("A team is made from cards or from statistics. These files hold both.")
    if contents.teams and (own or contents.tables):
        raise BadInput("A team's own file is whole. Import it without cards or statistics.")
    if contents.roster and not contents.tables and not contents.unread:
        raise BadInput("A roster has no statistics. Add the team's batting and pitching tables.")
    if contents.roster and own:
        raise BadInput("A roster goes with statistics. Import cards without it.")
    if plan.shared and plan.rules and (lost := pitchers_batting.replaced(plan.rules, plan.shared)):
        plan.changes.append(f"These pitchers' batting cards are replaced: {some_of(lost)}.")
    if contents.teams:
        for team in contents.teams:
            name = _team_name(plan, team.name if len(contents.teams) > 1 else "")
            _add_team(plan, team._replace(name=name), choices, [])
    elif contents.tables:
        _from_statistics(plan, contents, choices)
    elif own:
        _from_cards(plan, own, contents.unread, choices)
    elif plan.shared and (old := _existing(plan.name)):
        _add_batting_cards(plan, old)
    if spoilt := garbled(man.player.name for team in plan.teams for man in team.players):
        report.note(
            f"These names look garbled in the file itself: {some_of(spoilt)}. That happens when a "
            "spreadsheet opens UTF-8 as Windows text. Import the file as it was before that."
        )
    plan.chart_changes = changes_from(plan.charts)
    if len({team_store.name_key(team.name) for team in plan.teams}) < len(plan.teams):
        raise BadInput("Two of these teams have the same name. Import them one at a time.")
    for made in plan.teams if not report.problems else ():
        if len(made.players) > MOST_PLAYERS:
            advice = " Type another name, or replace the old team." if made.id else ""
            raise BadInput(f"{_too_many(len(made.players))}{advice}")
        _check_team(made)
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


def _check_team(team: OwnTeam) -> None:
    """That it can be saved, without the time that it takes to write its cards. Raises BadInput."""
    team_store.checked_name(team.name)
    write_team(team._replace(players=tuple(man._replace(cards={}) for man in team.players)))
    for man in team.players:
        for game, cards in man.cards.items():
            RULESETS[game].check_cards(man.player.name, cards)


def _too_many(players: int) -> str:
    return f"There are {players} players, and a team can have {MOST_PLAYERS}."


def _check_teams(count: int) -> None:
    if count > MOST_TEAMS:
        raise BadInput(f"There are {count} teams, and one import can have {MOST_TEAMS}.")


def _team_name(plan: ImportPlan, club: str) -> str:
    return f"{plan.name} {club}".strip()


def _existing(name: str) -> OwnTeam | None:
    """His team of this name, unless its file is damaged. Raises BadInput."""
    entry = team_store.team_named(name)
    return team_store.open_team(entry.id) if entry and not entry.problem else None


def _add_team(plan: ImportPlan, new: OwnTeam, choices: ImportChoices, known_as: list[str]) -> None:
    """As a team of its own, or as changes to the one of its name."""
    old = None if choices.replace else _existing(new.name)
    if old and not team_updates.is_another_team(old, new):
        team = _with_batting(plan, team_updates.updated(old, new, plan.report.no_hand), known_as)
        plan.earlier[team_store.name_key(old.name)] = old
        plan.changes += team_updates.changes(old, new, team)
        known = team_updates.matches(old, new)
        _note_hands(plan, [man for man in new.players if man.player.id not in known])
    else:
        team = _with_batting(plan, new, known_as)
        _note_hands(plan, new.players)
        if entry := team_store.team_named(new.name):
            plan.replaced.append(entry.name)
            why = ", as the files have none of its men" if old else ""
            plan.changes.append(f"{entry.name}: the whole team is replaced{why}.")
    plan.teams.append(team)


def _add_batting_cards(plan: ImportPlan, old: OwnTeam) -> None:
    if (new := _with_batting(plan, old, [])) is not old:
        plan.teams, plan.earlier = [new], {team_store.name_key(old.name): old}
        plan.report.note(f"The pitchers of your team {old.name} will bat from these cards.")
        plan.changes += team_updates.changes(old, new, new)


def _note_hands(plan: ImportPlan, men: Sequence[OwnPlayer]) -> None:
    """Of the hands that matter to a game, and that nothing gave."""

    def hand(man: OwnPlayer) -> str:
        pitches = man.season.pitching if man.season else man.role is not Role.FIELDER
        return "throws" if pitches else "bats"

    if assumed := [x.player.name for x in men if (x.player.name, hand(x)) in plan.report.no_hand]:
        plan.report.note(
            f"Taken to be right-handed, as the files do not say: {some_of(assumed)}. "
            "Columns headed Bats and Throws would."
        )


def _from_statistics(plan: ImportPlan, contents: Contents, choices: ImportChoices) -> None:
    report, plan.from_statistics = plan.report, True
    missing = [table for table in (BATTING, PITCHING) if table not in contents.tables]
    if missing and not contents.unread:
        files = "file is" if len(missing) == 1 else "files are"
        report.problems.append(f"The team's {listed(missing)} {files} missing.")
    if missing:
        return
    spare = [] if FIELDING in contents.tables else contents.spare_fielding
    lines = _one_season(plan, [*contents.statistics, *spare], choices)
    if plan.season and not choices.season:  # The year has picked it, and may not be built in.
        choices = choices._replace(year=real_seasons.nearest_year(plan.season))
    lines = with_names_and_hands(lines, contents.roster, report)
    if (size := len({(line.name.key, line.club) for line in lines})) > MOST_MEN:
        raise BadInput(f"There are {size:,} players, and one import can have {MOST_MEN:,}.")
    _check_teams(len(stat_clubs.whole_clubs(lines)))
    marked = {line.table for line in lines if line.name.mark}
    background = stat_teams.TableFacts(RealPlayers(None), stat_clubs.traded(lines), marked)
    year = _year_of(lines) or (choices.year if marked else None)
    year = year or _likely_year(lines, background, [str(choices.year or ""), *contents.titles])
    known = RealPlayers(year if year in built_in_years() else None)
    for club, own in stat_clubs.clubs(lines, known, report).items():
        men = _seasons(own, background._replace(known=known), report)
        if not report.problems:
            team = _measured(plan, _team_name(plan, club), men, own, contents.titles, choices, year)
            _add_team(plan, team, choices, [club])


def _one_season(plan: ImportPlan, lines: Lines, choices: ImportChoices) -> Lines:
    chosen = choices.season or choices.year
    lines = stat_clubs.with_full_years(lines, chosen)
    plan.seasons = stat_clubs.seasons_to_choose(lines)
    if not plan.seasons:
        return lines
    if chosen is None or chosen not in plan.seasons:
        years = some_of(map(str, plan.seasons))
        raise BadInput(f"These statistics are of the seasons {years}. Choose one of them.")
    plan.season = chosen
    plan.report.note(f"Only the rows of {chosen} are taken.")
    return stat_clubs.of_season(lines, chosen)


def _year_of(lines: Lines) -> int | None:
    """The season that the tables name, if it is just one."""
    years = {line.year for line in lines if line.year}
    return years.pop() if len(years) == 1 else None


def _likely_year(lines: Lines, background: stat_teams.TableFacts, titles: list[str]) -> int | None:
    """Going by the first club, which is read once without the built-in season's help."""
    own = next(iter(stat_clubs.clubs(lines, background.known, Report()).values()))
    try:
        return real_seasons.told_year(_seasons(own, background, Report()), titles)
    except TooManyProblems:  # They are named when it is read again.
        return None


def _seasons(lines: Lines, background: stat_teams.TableFacts, report: Report) -> list[PlayerSeason]:
    if (size := len(stat_clubs.by_player(lines))) > 2 * MOST_PLAYERS:
        raise BadInput(_too_many(size))
    return stat_teams.seasons(lines, background, report)


def _measured(
    plan: ImportPlan,
    name: str,
    men: Sequence[PlayerSeason],
    lines: Lines,
    titles: list[str],
    choices: ImportChoices,
    likely: int | None,
) -> OwnTeam:
    """The team, with the season and league that it is measured against."""
    if not any(man.pitching for man in men) or not any(man.batting.at_bats for man in men):
        raise BadInput(f"{name} has no pitcher, or no batter.")
    old = None if choices.replace else _existing(name)
    year = choices.year or real_seasons.nearest_year(
        _year_of(lines) or likely or (old and old.year) or built_in_years()[-1]
    )
    hints = [lines[0].text("Lg"), *titles, old.league if old else ""]
    league = real_seasons.league_for(men, hints, year, choices.league)
    if all(line.table != FIELDING for line in lines):
        men = stat_teams.with_average_fielding(men, peers(load_season(year), league))
        plan.report.note(
            "There is no fielding table. Fielding ratings that the team lacks are estimates: "
            "the league's average, marked with a ?."
        )
    if not any(man.fielding for man in men if not man.pitching):
        plan.report.note("No position is given for any batter. A column headed Pos would do that.")
    players = tuple(OwnPlayer(man.player, season=man) for man in men)
    return OwnTeam(name, players, league_rules(year, league), year, league)


def _from_cards(
    plan: ImportPlan, entries: Sequence[ReadCard], unread: bool, choices: ImportChoices
) -> None:
    report, rules = plan.report, entries[0].written.rules
    clubs = card_teams.clubs(entries)
    _check_teams(len(clubs))
    for club, cards in clubs.items():
        if len(cards) > 2 * MOST_PLAYERS:
            raise BadInput(
                f"There are {len(cards)} cards, and a team can have {MOST_PLAYERS} players."
            )
        team = OwnTeam(_team_name(plan, club), tuple(card_teams.players(rules, cards, report)))
        missing = [kind for kind in CardKind if all(entry.kind is not kind for entry in cards)]
        if missing and not unread and (choices.replace or not _updates(team)):
            whose = f"{club}'s" if club else "The team's"
            report.problems.append(f"{whose} {missing[0].name.lower()} cards are missing.")
        known_as = list(dict.fromkeys(entry.cell("team").value for entry in cards))
        ids = [text.upper() for text in known_as]
        if real := next((x for x in all_teams() if [x.id] == ids), None):
            league = league_rules(real.year, real.league)
            team = team._replace(rules=league, year=real.year, league=real.league)
        if not report.problems:
            _add_team(plan, team, choices, known_as)


def _updates(team: OwnTeam) -> bool:
    old = _existing(team.name)
    return bool(old and team_updates.matches(old, team))


def _with_batting(plan: ImportPlan, team: OwnTeam, known_as: list[str]) -> OwnTeam:
    if plan.rules is None:
        return team
    names = [*known_as, team.name, *re.findall(r"\w+", " ".join([*known_as, team.name]))]
    names += [f"{name} pitchers" for name in names]
    return pitchers_batting.with_shared_cards(plan.rules, team, plan.shared, names, plan.report)


def run_import(plan: ImportPlan) -> tuple[list[OwnTeam], list[str]]:
    """The teams as saved, and a sentence on each thing that was kept. Raises BadInput."""
    if plan.report.problems:
        raise BadInput("\n".join(plan.report.problems))
    teams: list[OwnTeam] = []
    said: list[str] = []
    for team in plan.teams:  # Whatever can be known to stop it does so before anything is kept.
        _check_unchanged(plan, team)
    try:
        _keep(plan, teams, said)
    except BadInput as error:
        if not said:
            raise
        rest = "The rest was not kept. Import the same files again to finish."
        raise BadInput("\n".join([str(error), *said, rest])) from None
    return teams, said


def _check_unchanged(plan: ImportPlan, team: OwnTeam) -> None:
    """The plan may have waited in a dialog. Raises BadInput."""
    entry = team_store.team_named(team.name)
    if entry:
        team_store.check_team_not_locked(entry.id)
    if old := plan.earlier.get(team_store.name_key(team.name)):
        now = _existing(team.name)
        changed = now is None or write_team(now) != write_team(old)
    else:
        changed = entry is not None and entry.name not in plan.replaced
    if changed:
        raise BadInput(f"Your team {team.name} has changed since the files were read. Try again.")


def _keep(plan: ImportPlan, teams: list[OwnTeam], said: list[str]) -> None:
    if plan.shared and plan.rules:
        copy = pitchers_batting.save_cards(plan.rules, plan.shared)
        backup = f" The earlier ones are in {copy}." if copy else ""
        said.append(
            f"Kept {counted(len(plan.shared), 'batting card')} for pitchers. "
            f"A pitcher whose card names one of them will bat from it.{backup}"
        )
    for team in plan.teams:
        had_one = team_store.team_named(team.name)
        teams.append(saved := team_store.save_team(team, replace=True))
        done = "Updated" if team.id else "Imported"
        measure = (
            f", measured against the {saved.year} {saved.league}" if plan.from_statistics else ""
        )
        backup = " My cards, Earlier versions brings the old one back." if had_one else ""
        said.append(
            f"{done} {saved.name}: {counted(len(saved.players), 'player')}{measure}.{backup}"
        )
    for rules, deck in plan.decks:
        kept = save_deck(rules, deck._replace(name=plan.name))
        said.append(f"Imported the {rules.title} deck {kept.name}: {len(kept.cards)} cards.")
    if plan.charts:
        said.append(save_chart_sets(plan.charts))
