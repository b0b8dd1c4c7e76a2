"""A real game made ready to be watched, with cards for its players in case it is taken over."""

import dataclasses

from hotstove.baseball.field import P, Side
from hotstove.baseball.record import Entry, Overruling, Record, Substitution, Topic
from hotstove.baseball.state import walk_record
from hotstove.baseball.team import Team
from hotstove.game.game import Game
from hotstove.history.seasons import all_teams, load_season
from hotstove.history.stats import Batting, HistoricalSeason, Pitching, PlayerSeason
from hotstove.league.games.start import dressed_cards, equipment_for
from hotstove.tabletop.deck import DrawPile
from hotstove.tabletop.play.journal import bookmarks_for
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.catalog import CardSet, make_card_set


def watch(rules: Ruleset, record: Record, switches: frozenset[str]) -> Game:
    """The game before its first pitch, with each play and change waiting to be redone."""
    season = _season_of(record)
    away_cards, away = _with_cards(rules, season, record, Side.AWAY)
    home_cards, home = _with_cards(rules, season, record, Side.HOME)
    setup = record.setup._replace(teams=(away, home))
    kit = equipment_for(rules, switches).kit(dressed_cards(setup, (away_cards, home_cards)))

    entries = _with_rulings_deferred(record)
    journal = bookmarks_for(entries)
    session = Session(rules, setup, kit, DrawPile(rules.deck(), 0), entries, journal)
    return Game(session, watching=True)


def _with_rulings_deferred(record: Record) -> list[Entry]:
    """The entries, with rulings on runs held to the half-inning's end, which may yet change."""
    entries: list[Entry] = []
    waiting: list[Entry] = []
    for before, entry, after in walk_record(record):
        on_a_run = isinstance(entry, Overruling) and entry.topic is Topic.RUN
        (waiting if on_a_run and before.half_begun and not before.over else entries).append(entry)
        if after.over or after.batting is not before.batting:
            entries += waiting
            waiting = []
    return entries + waiting


def _season_of(record: Record) -> HistoricalSeason:
    """The nearest built-in season. A tabletop game's year begins its home team's name."""
    real = record.setup.real_game
    date = real.date if real else record.setup.teams[Side.HOME].name
    years = [team.year for team in all_teams()]
    year = int(date[:4]) if date[:4].isascii() and date[:4].isdigit() else max(years)
    return load_season(min(max(year, min(years)), max(years)))


def _with_cards(
    rules: Ruleset, season: HistoricalSeason, record: Record, side: Side
) -> tuple[CardSet, Team]:
    """Cards under the record's own ids, and its team with the rest of the usual roster."""
    team = record.setup.teams[side]
    clubs = list(season.teams.values())
    club = next((club for club in clubs if club.retrosheet_id == team.id), None)
    # His line with this club comes last, so it wins. Our own exports keep the Lahman ids.
    men = [man for each in (*clubs, *filter(None, [club])) for man in each.players.values()]
    known = {key: man for man in men for key in (man.retrosheet_id, man.player.id)}

    players = {}
    for man in (club or clubs[0]).players.values():
        key = man.player.id if man.player.id in team.players else man.retrosheet_id or man.player.id
        players[key] = dataclasses.replace(man, player=man.player._replace(id=key))
    lineup = record.setup.lineups[side]
    moves = (x for x in record.entries if isinstance(x, Substitution) and x.side is side)
    pitchers = {lineup.pitcher, *(c.player for x in moves for c in x.changes if c.position is P)}
    for key, player in team.players.items():
        stranger = PlayerSeason(player, Batting(), Pitching() if key in pitchers else None, {})
        man = known.get(key, stranger)
        players[key] = dataclasses.replace(man, player=man.player._replace(id=key))

    source = make_card_set(rules, dataclasses.replace(club or clubs[0], players=players))
    dressed = source.team([*team.players, *(source.usual_reserves(lineup) if club else ())])
    return source, dataclasses.replace(team, players=dressed.players, year=dressed.year)
