"""What each command does. Each prints its result and returns the exit status."""

import re
import secrets
import sys
from argparse import Namespace
from difflib import get_close_matches
from pathlib import Path

from hotstove.baseball.scoring.scorer import score
from hotstove.cli.decks import chosen_deck
from hotstove.errors import BadInput, HotStoveError
from hotstove.files.charts.chart_csv import charts_csv, lines_of
from hotstove.files.charts.house_rules import charts_for
from hotstove.files.command_output import OutputFile
from hotstove.files.io.plain_text import aligned, one_line
from hotstove.files.io.storage import data_folder, read_bytes
from hotstove.history.team_search import find_teams
from hotstove.league.games.exhibition import computer_game
from hotstove.reports.box_scores import BOX_FORMATS
from hotstove.reports.cards import CARD_FORMATS
from hotstove.reports.charts import chart_text
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import NO_CHANGE, Band, Chart, Column
from hotstove.tabletop.charts.dice import GridReading
from hotstove.tabletop.charts.reading import STAR
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.card_set import CardSet
from hotstove.teams.catalog import card_set, find_own_teams, resolve_team, what_it_has

_VERSION = re.compile(rb'"version":\d+')  # Of a saved game's format.


def teams(arguments: Namespace) -> int:
    words = " ".join(arguments.words)
    found, own = find_teams(words), find_own_teams(words)
    if not found and all(team.problem for team in own):
        found = [resolve_team(words)]  # Its refusal suggests teams.
    for team in own:
        if team.problem:
            print(team.problem, file=sys.stderr)
    rows = [(x.id, x.title, x.league, f"{x.wins}-{x.losses}") for x in found]
    mine = [(x.id, one_line(x.name), what_it_has(x)) for x in own if not x.problem]
    print("\n".join(line for part in (rows, mine) if part for line in aligned(part, left=3)))
    return 0


def team_named(rules: Ruleset, text: str) -> CardSet:
    source = card_set(rules, resolve_team(text).id)
    if source.names_only:
        name = one_line(source.team().name)
        note = f"{name} has no {rules.title} cards, so league-average players stand in."
        print(note, file=sys.stderr)
    return source


def play(arguments: Namespace) -> int:
    rules = RULESETS[arguments.rules]
    away, home = (team_named(rules, team).team().id for team in (arguments.away, arguments.home))
    switches = rules.preset(arguments.preset).switches
    deck = chosen_deck(arguments.deck, rules)
    out = None
    if arguments.out:
        inputs = [arguments.deck] if arguments.deck else []
        out = OutputFile(arguments.out, "play", arguments.replace, inputs, _can_be_played_again)
        out.check()
    seed = arguments.seed
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        print(f"Seed {seed}", file=sys.stderr)

    game = computer_game(rules, away, home, switches, seed, deck._replace(dice=arguments.dice))
    game.styles = arguments.style
    try:
        game.play_out()
    except HotStoveError as error:
        raise BadInput(f"{arguments.deck or deck.name} cannot finish a game. {error}") from None
    if out:
        from hotstove.files.games.writer import (
            Snapshot,
            save_game,  # pydantic is slow to import.
        )

        save_game(Snapshot.of(game), out.path)
        if data_folder().exists():  # Else it has our teams and charts, and can be played again.
            out.remember()
    print(BOX_FORMATS["text"]([(game.id, score(game.session.record))]), end="")
    return 0


def _can_be_played_again(path: Path) -> bool:
    """Whether `play` makes this very file from the teams and the seed in it.

    Then nobody has had a hand in it, whichever computer it comes from.
    """
    from hotstove.files.games.game_format import LARGEST_GAME
    from hotstove.files.games.reader import open_game
    from hotstove.files.games.writer import Snapshot, encode

    try:
        found = open_game(path)
        if not all(found.computer):
            return False
        session, pile = found.session, found.session.pile
        away, home = (team.id for team in session.setup.teams)
        game = computer_game(session.rules, away, home, session.kit.switches, pile.seed, pile.deck)
        game.styles = found.styles
        game.play_out()
        again, there = encode(Snapshot.of(game)), read_bytes(path, LARGEST_GAME)
    except HotStoveError:
        return False
    return _VERSION.sub(b"", again, 1) == _VERSION.sub(b"", there, 1)


def chart(arguments: Namespace) -> int:
    column_named, drawn = arguments.column is not None, arguments.draw is not None
    if arguments.red is not None and not drawn:
        arguments.usage_error("--red goes with --draw")
    if arguments.chart is None:
        if column_named or drawn:
            arguments.usage_error("name the rules and a chart to look something up")
        print(_all_charts(arguments), end="")
        return 0

    rules = RULESETS[arguments.rules]
    named = _find_chart(rules, arguments.chart)
    column = named.find_column(arguments.column) if column_named or drawn else None
    if column and drawn:
        band = _look_up(column, arguments)
        if arguments.format == "csv":
            print(charts_csv([(rules.name, column, band)]), end="")
        else:
            print(named.meaning(NO_CHANGE) if band.result == NO_CHANGE else band.result)
    elif arguments.format == "csv":
        columns = [column] if column else named.columns.values()
        print(charts_csv(lines_of(rules.name, columns)), end="")
    else:
        print(chart_text(named, column), end="")
    return 0


def _all_charts(arguments: Namespace) -> str:
    games = [RULESETS[arguments.rules]] if arguments.rules else RULESETS.values()
    charts = [(rules.name, chart) for rules in games for chart in charts_for(rules).values()]
    if arguments.format == "csv":
        return charts_csv(line for name, x in charts for line in lines_of(name, x.columns.values()))
    rows = [(name, x.name, x.origin, x.title)[bool(arguments.rules) :] for name, x in charts]
    return "\n".join(aligned(rows, left=4)) + "\n"


def _find_chart(rules: Ruleset, name: str) -> Chart:
    charts, wanted = charts_for(rules), "-".join(name.casefold().replace("_", " ").split())
    if wanted in charts:
        return charts[wanted]
    near = get_close_matches(wanted, charts)
    hint = f"Did you mean {' or '.join(near)}? " * bool(near)
    raise BadInput(
        f"{rules.title} has no chart '{name}'. {hint}'hotstove chart {rules.name}' lists them."
    )


def _look_up(column: Column, arguments: Namespace) -> Band:
    reading, drawn, red = column.reading, arguments.draw.rstrip(STAR), arguments.red
    try:
        if not isinstance(reading, GridReading):
            if red is not None:
                raise BadInput("the look-up reads no red number besides --draw")
            faces: tuple[str, ...] = (reading.typed(drawn),)
        else:
            faces = reading.row(reading.rows.typed(drawn))
            if red is not None:
                faces = (faces[reading.columns.places[reading.columns.typed(red)]],)
            elif len({column[face] for face in faces}) > 1:
                raise BadInput(f"{drawn} also needs --red, the red number on the same card")
    except BadInput as error:
        raise BadInput(f"On the chart {column.chart}, {error}.") from None
    return Band(faces, column[faces[0]])


def cards(arguments: Namespace) -> int:
    rules = RULESETS[arguments.rules]
    source = team_named(rules, " ".join(arguments.team))
    listing, faces = source.season.listing, source.faces()
    team = listing.title if arguments.format == "text" else listing.id
    print(CARD_FORMATS[arguments.format](team, faces), end="")
    return 0
