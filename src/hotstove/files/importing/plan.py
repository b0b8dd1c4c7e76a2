"""An import in two steps: a plan, which changes nothing, and then carrying it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hotstove.baseball.wording import counted, listed
from hotstove.errors import BadInput
from hotstove.files.charts.chart_file import ChartSet
from hotstove.files.charts.decks import save_deck
from hotstove.files.charts.house_rules import changes_from, save_chart_sets
from hotstove.files.importing import pitchers_batting, real_seasons, stat_teams, team_updates
from hotstove.files.importing.card_teams import ReadCard, card_clubs, card_players, checked_cards
from hotstove.files.importing.cells import MOST_PROBLEMS, Report, TooManyProblems, some_of
from hotstove.files.importing.sources import Contents, ImportFile, garbled
from hotstove.files.importing.stat_tables import BATTING, FIELDING, PITCHING
from hotstove.files.teams import team_store
from hotstove.files.teams.team_format import write_team
from hotstove.files.teams.team_list import name_key
from hotstove.history.league_rules import league_rules
from hotstove.history.peers import peers
from hotstove.history.seasons import all_teams, load_season
from hotstove.history.stats import PlayerSeason
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import MOST_PLAYERS, OwnPlayer, OwnTeam
from hotstove.tabletop.cards.player_cards import Card, CardKind, Role
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset

MOST_FILES, MOST_TEAMS, MOST_MEN = 200, 100, 5000  # In one import.
_TOO_MANY = f"There are {{}} players, and a team can have {MOST_PLAYERS}."


class ImportChoices(NamedTuple):
    """What the user has said about an import, besides its files."""

    name: str
    rules: Ruleset | None = None  # If he named a game, its files must be for it.
    year: int | None = None  # With the league, what statistics are measured against.
    league: str = ""
    season: int | None = None  # The one to take from tables of several. Otherwise `year` is.
    encoding: str | None = None  # Of the files that are not Unicode.
    replace: bool = False  # Nothing is kept of a team that has the same name.


@dataclass
class ImportPlan:
    """What an import would save, and what that would change."""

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
    plan = ImportPlan(choices.name)
    report = plan.report
    contents = Contents(report, titles=[choices.name])
    try:
        if len(files) > MOST_FILES:
            raise BadInput(f"No more than {MOST_FILES} files can be imported at once.")
        for file in dict.fromkeys(files):
            contents.add(file, choices.encoding)
        _Planner(plan, contents, choices).fill()
    except BadInput as error:
        report.problems += str(error).split("\n")
    except TooManyProblems:
        report.problems[MOST_PROBLEMS - 1 :] = ["There are more problems after these."]
    report.problems = list(dict.fromkeys(report.problems))
    return plan


class _Planner:
    """Fills in a plan from what the files hold. Its methods raise BadInput."""

    def __init__(self, plan: ImportPlan, contents: Contents, choices: ImportChoices) -> None:
        self.plan, self.report, self.contents, self.choices = plan, plan.report, contents, choices

    def fill(self) -> None:
        plan, contents = self.plan, self.contents
        plan.decks, plan.charts = contents.decks, contents.charts
        plan.rules = contents.game(self.choices.rules)
        cards = checked_cards(contents.cards, self.report)
        own = [card for card in cards if not card.shared]
        plan.shared = {
            pitchers_batting.card_key(x.name.whole): x.card for x in cards if x.shared and x.card
        }
        contents.check_mixture(has_cards=bool(own))
        if plan.rules and (lost := pitchers_batting.replaced_cards(plan.rules, plan.shared)):
            plan.changes.append(f"These pitchers' batting cards are replaced: {some_of(lost)}.")
        if contents.teams:
            for team in contents.teams:
                name = self._team_name(team.name if len(contents.teams) > 1 else "")
                self._add_team(team._replace(name=name), [])
        elif contents.tables:
            self._from_statistics()
        elif own:
            self._from_cards(own)
        elif plan.shared and (old := _existing(plan.name)):
            self._add_batting_cards(old)
        if spoilt := garbled(man.player.name for team in plan.teams for man in team.players):
            self.report.note(
                f"These names look garbled in the file itself: {some_of(spoilt)}. That happens "
                "when a spreadsheet opens UTF-8 as Windows text. Import the file as it was before "
                "that."
            )
        plan.chart_changes = changes_from(plan.charts)
        if len({name_key(team.name) for team in plan.teams}) < len(plan.teams):
            raise BadInput("Two of these teams have the same name. Import them one at a time.")
        if self.report.problems:
            return
        for team in plan.teams:
            _check_team(team)
        if not (plan.teams or plan.shared or plan.decks or plan.charts):
            raise BadInput("There is no player in these files.")

    def _team_name(self, club: str) -> str:
        return f"{self.plan.name} {club}".strip()

    def _to_update(self, name: str) -> OwnTeam | None:
        return None if self.choices.replace else _existing(name)

    def _add_team(self, new: OwnTeam, known_as: list[str]) -> None:
        """Adds it as a team of its own, or as changes to the one of its name."""
        plan, old = self.plan, self._to_update(new.name)
        if old and not team_updates.is_another_team(old, new):
            team = self._with_batting(team_updates.updated(old, new, self.report.no_hand), known_as)
            plan.earlier[name_key(old.name)] = old
            plan.changes += team_updates.changes(old, new, team)
            known = team_updates.matches(old, new)
            self._note_hands([man for man in new.players if man.player.id not in known])
        else:
            team = self._with_batting(new, known_as)
            self._note_hands(new.players)
            if entry := team_store.team_named(new.name):
                plan.replaced.append(entry.name)
                why = ", as the files have none of its men" if old else ""
                plan.changes.append(f"{entry.name}: the whole team is replaced{why}.")
        plan.teams.append(team)

    def _add_batting_cards(self, old: OwnTeam) -> None:
        if (new := self._with_batting(old, [])) is not old:
            self.plan.teams, self.plan.earlier = [new], {name_key(old.name): old}
            self.report.note(f"The pitchers of your team {old.name} will bat from these cards.")
            self.plan.changes += team_updates.changes(old, new, new)

    def _with_batting(self, team: OwnTeam, known_as: list[str]) -> OwnTeam:
        if self.plan.rules is None:
            return team
        names = [*known_as, team.name, *re.findall(r"\w+", " ".join([*known_as, team.name]))]
        names += [f"{name} pitchers" for name in names]
        return pitchers_batting.with_shared_cards(
            self.plan.rules, team, self.plan.shared, names, self.report
        )

    def _note_hands(self, men: Sequence[OwnPlayer]) -> None:
        """Notes the hands that matter to a game, and that nothing gave."""

        def is_assumed(man: OwnPlayer) -> bool:
            pitches = man.season.pitching if man.season else man.role is not Role.FIELDER
            return (man.player.name, "throws" if pitches else "bats") in self.report.no_hand

        if assumed := [man.player.name for man in men if is_assumed(man)]:
            self.report.note(
                f"Taken to be right-handed, as the files do not say: {some_of(assumed)}. "
                "Columns headed Bats and Throws would."
            )

    def _from_statistics(self) -> None:
        report, contents = self.report, self.contents
        self.plan.from_statistics = True
        missing = [table for table in (BATTING, PITCHING) if table not in contents.tables]
        if missing and not contents.unread:
            files = "file is" if len(missing) == 1 else "files are"
            report.problems.append(f"The team's {listed(missing)} {files} missing.")
        if missing:
            return
        spare = [] if FIELDING in contents.tables else contents.spare_fielding
        lines = self._one_season([*contents.statistics, *spare])
        lines = real_seasons.with_names_and_hands(lines, contents.roster, report)
        if (size := len({(line.name.key, line.club) for line in lines})) > MOST_MEN:
            raise BadInput(f"There are {size:,} players, and one import can have {MOST_MEN:,}.")
        _check_teams(len(stat_teams.whole_clubs(lines)))
        marked = {line.table for line in lines if line.name.mark}
        facts = stat_teams.TableFacts(
            real_seasons.RealPlayers(None), stat_teams.traded(lines), marked
        )
        year = _year_of(lines) or (self.choices.year if marked else None)
        year = year or _likely_year(lines, facts, [str(self.choices.year or ""), *contents.titles])
        known = real_seasons.RealPlayers(year if year in real_seasons.built_in_years() else None)
        for club, own in stat_teams.clubs(lines, known, report).items():
            men = _seasons(own, facts._replace(known=known), report)
            if not report.problems:
                self._add_team(self._measured(self._team_name(club), men, own, year), [club])

    def _one_season(self, lines: stat_teams.Lines) -> stat_teams.Lines:
        plan, chosen = self.plan, self.choices.season or self.choices.year
        lines = stat_teams.with_full_years(lines, chosen)
        plan.seasons = stat_teams.seasons_to_choose(lines)
        if not plan.seasons:
            return lines
        if chosen is None or chosen not in plan.seasons:
            years = some_of(map(str, plan.seasons))
            raise BadInput(f"These statistics are of the seasons {years}. Choose one of them.")
        plan.season = chosen
        self.report.note(f"Only the rows of {chosen} are taken.")
        if not self.choices.season:  # The year has picked it, and may not be built in.
            self.choices = self.choices._replace(year=real_seasons.nearest_year(chosen))
        return [line for line in lines if line.year == chosen or not line.text("Year")]

    def _measured(
        self, name: str, men: Sequence[PlayerSeason], lines: stat_teams.Lines, likely: int | None
    ) -> OwnTeam:
        """The team, with the season and league that it is measured against."""
        if not any(man.pitching for man in men) or not any(man.batting.at_bats for man in men):
            raise BadInput(f"{name} has no pitcher, or no batter.")
        old = self._to_update(name)
        told = _year_of(lines) or likely or (old and old.year)
        year = self.choices.year or real_seasons.nearest_year(
            told or real_seasons.built_in_years()[-1]
        )
        hints = [lines[0].text("Lg"), *self.contents.titles, old.league if old else ""]
        league = real_seasons.league_for(men, hints, year, self.choices.league)
        if all(line.table != FIELDING for line in lines):
            men = stat_teams.with_average_fielding(men, peers(load_season(year), league))
            self.report.note(
                "There is no fielding table. Fielding ratings that the team lacks are estimates: "
                "the league's average, marked with a ?."
            )
        if not any(man.fielding for man in men if not man.pitching):
            advice = "A column headed Pos would do that."
            self.report.note(f"No position is given for any batter. {advice}")
        players = tuple(OwnPlayer(man.player, season=man) for man in men)
        return OwnTeam(name, players, league_rules(year, league), year=year, league=league)

    def _from_cards(self, every_card: Sequence[ReadCard]) -> None:
        report, rules = self.report, every_card[0].raw.rules
        clubs = card_clubs(every_card)
        _check_teams(len(clubs))
        for club, cards in clubs.items():
            if len(cards) > 2 * MOST_PLAYERS:
                limit = f"a team can have {MOST_PLAYERS} players"
                raise BadInput(f"There are {len(cards)} cards, and {limit}.")
            team = OwnTeam(self._team_name(club), tuple(card_players(rules, cards, report)))
            kinds = {card.raw.kind for card in cards}
            missing = [kind for kind in CardKind if kind not in kinds]
            if missing and not self.contents.unread:
                old, whose = self._to_update(team.name), f"{club}'s" if club else "The team's"
                if not (old and team_updates.matches(old, team)):
                    report.problems.append(f"{whose} {missing[0].name.lower()} cards are missing.")
            known_as = list(dict.fromkeys(card.raw.cell("team").value for card in cards))
            ids = [text.upper() for text in known_as]
            if real := next((x for x in all_teams() if [x.id] == ids), None):
                league = league_rules(real.year, real.league)
                team = team._replace(rules=league, year=real.year, league=real.league)
            if not report.problems:
                self._add_team(team, known_as)


def _check_team(team: OwnTeam) -> None:
    """Raises BadInput if it cannot be saved, without taking the time to write its cards."""
    if len(team.players) > MOST_PLAYERS:
        advice = " Type another name, or replace the old team." if team.id else ""
        raise BadInput(_TOO_MANY.format(len(team.players)) + advice)
    team_store.checked_name(team.name)
    write_team(team._replace(players=tuple(man._replace(cards={}) for man in team.players)))
    for man in team.players:
        for game, cards in man.cards.items():
            RULESETS[game].check_cards(man.player.name, cards)


def _check_teams(count: int) -> None:
    if count > MOST_TEAMS:
        raise BadInput(f"There are {count} teams, and one import can have {MOST_TEAMS}.")


def _existing(name: str) -> OwnTeam | None:
    """His team of this name, unless its file is damaged. Raises BadInput."""
    entry = team_store.team_named(name)
    return team_store.open_team(entry.id) if entry and not entry.problem else None


def _year_of(lines: stat_teams.Lines) -> int | None:
    """The season that the tables name, if it is just one."""
    years = {line.year for line in lines if line.year}
    return years.pop() if len(years) == 1 else None


def _likely_year(
    lines: stat_teams.Lines, facts: stat_teams.TableFacts, titles: list[str]
) -> int | None:
    """The first club's year. That club is read once without the built-in season's help."""
    own = next(iter(stat_teams.clubs(lines, facts.known, Report()).values()))
    try:
        return real_seasons.told_year(_seasons(own, facts, Report()), titles)
    except TooManyProblems:  # They are named when it is read again.
        return None


def _seasons(
    lines: stat_teams.Lines, facts: stat_teams.TableFacts, report: Report
) -> list[PlayerSeason]:
    if (size := len(stat_teams.by_player(lines))) > 2 * MOST_PLAYERS:
        raise BadInput(_TOO_MANY.format(size))
    return stat_teams.player_seasons(lines, facts, report)


def run_import(plan: ImportPlan) -> tuple[list[OwnTeam], list[str]]:
    """Saves what a plan holds. Returns the teams, and a sentence on each thing. Raises BadInput."""
    if plan.report.problems:
        raise BadInput("\n".join(plan.report.problems))
    teams: list[OwnTeam] = []
    said: list[str] = []
    for team in plan.teams:  # Whatever can be known to stop it does so before anything is kept.
        _check_unchanged(plan, team)
    try:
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
            what = counted(len(saved.players), "player")
            if plan.from_statistics:
                what += f", measured against the {saved.year} {saved.league}"
            backup = " My cards, Earlier versions brings the old one back." if had_one else ""
            said.append(f"{done} {saved.name}: {what}.{backup}")
        for rules, deck in plan.decks:
            kept = save_deck(rules, deck._replace(name=plan.name))
            said.append(f"Imported the {rules.title} deck {kept.name}: {len(kept.cards)} cards.")
        if plan.charts:
            said.append(save_chart_sets(plan.charts))
    except BadInput as error:
        if not said:
            raise
        rest = "The rest was not kept. Import the same files again to finish."
        raise BadInput("\n".join([str(error), *said, rest])) from None
    return teams, said


def _check_unchanged(plan: ImportPlan, team: OwnTeam) -> None:
    """Raises BadInput if the team has changed while the plan waited in a dialog."""
    entry = team_store.team_named(team.name)
    if entry:
        team_store.check_team_not_locked(entry.id)
    if old := plan.earlier.get(name_key(team.name)):
        now = _existing(team.name)
        changed = now is None or write_team(now) != write_team(old)
    else:
        changed = entry is not None and entry.name not in plan.replaced
    if changed:
        raise BadInput(f"Your team {team.name} has changed since the files were read. Try again.")
