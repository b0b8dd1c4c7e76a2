"""What may be chosen for each thing that can be printed. Each function fills a preview."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QComboBox, QLineEdit

from hotstove.baseball.paper import PaperGame
from hotstove.baseball.record import Record
from hotstove.errors import BadInput
from hotstove.files.charts.house_rules import charts_for
from hotstove.files.records import games_in_files, is_wanted
from hotstove.printing.envelope.booklet import booklet_job
from hotstove.printing.envelope.cutouts import cards_job, deck_job, game_rosters
from hotstove.printing.envelope.whole_game import envelope_job
from hotstove.printing.job import Paper, PrintJob
from hotstove.printing.scorecard import jobs
from hotstove.rules import RULESETS
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.catalog import card_set, resolve_team
from hotstove.ui.common.tasks import Debounce
from hotstove.ui.common.team_picker import TeamPicker
from hotstove.ui.common.widgets import combo_box, label, spin_box
from hotstove.ui.printing.preview import PrintPreview
from hotstove.ui.theme import style

_TYPING_PAUSE = 500  # Milliseconds.


def offer_game(preview: PrintPreview, record: Record | PaperGame, held: int = 0) -> None:
    if held:
        words = "The card stops where plays are held. To finish it: Edit, Repair held plays."
        preview.add_choice("Not the whole game", label(words, color=style.RED, wrap=True))
    preview.show_job(partial(jobs.filled_job, [record], title=jobs.title_of(record.setup)))


def offer_files(preview: PrintPreview, paths: Sequence[Path]) -> None:
    """Offers saved games, event files or zips. One that cannot be read is left out, and named."""
    words = QLineEdit(placeholderText="All, or type a team or a date")
    trouble = label(size=12, color=style.RED, wrap=True)
    problems: dict[str, None] = {}

    def records(wanted: str) -> Iterator[Record | PaperGame]:
        for game in games_in_files(paths):
            preview.raise_if_stopped()
            if isinstance(game, BadInput):
                problems[str(game)] = None
            elif is_wanted(game, wanted):
                yield game.record

    def show() -> None:
        wanted = words.text()
        preview.show_job(lambda paper: jobs.filled_job(records(wanted), paper))

    def tell_of_problems() -> None:
        if problems:
            trouble.setText(f"{len(problems)} left out. {next(iter(problems))}"[:400])

    pause = Debounce(preview, show, _TYPING_PAUSE)
    words.textChanged.connect(pause.start)
    preview.laid_out.connect(tell_of_problems)
    preview.add_choice("Which games", words, trouble)
    show()


def offer_ready(preview: PrintPreview, session: Session) -> None:
    make = partial(jobs.ready_job, session.rules, session.setup, session.situation.kit)
    games = spin_box("Games", 1, jobs.MOST_GAMES)
    games.setKeyboardTracking(False)
    about = "In a series, each man of the rotation starts in turn."
    preview.add_choice("Games", games, label(about, 12, color=style.MUTED, wrap=True))
    innings = _innings(preview)

    def show() -> None:
        preview.show_job(partial(make, innings=innings.currentData(), games=games.value()))

    _keep_showing(show, games.valueChanged, innings.currentIndexChanged)


def offer_blank(preview: PrintPreview) -> None:
    pages = _choice(preview, "Pages", ["A page for each team", "Both teams on one page"])
    innings = _innings(preview)

    def show() -> None:
        one_page = bool(pages.currentIndex())
        preview.show_job(partial(jobs.blank_job, innings=innings.currentData(), one_page=one_page))

    _keep_showing(show, pages.currentIndexChanged, innings.currentIndexChanged)


def offer_cards(preview: PrintPreview, session: Session) -> None:
    game, picker = _game_choice(preview, session), TeamPicker()
    which = combo_box("Players", {"": "The two teams in this game"}, narrow=True)
    picker.setPlaceholderText("Or find any team")
    picker.results.hide()
    for column in range(1, picker.model.columnCount()):
        picker.results.hideColumn(column)  # There is room only for the names.
    picker.textChanged.connect(lambda text: picker.results.setVisible(bool(text)))
    preview.add_choice("Players", which, picker, picker.results)
    setup, kit = session.setup, session.situation.kit

    def make(rules: Ruleset, team: str, paper: Paper) -> PrintJob:
        if not team and rules is session.rules:
            return cards_job(rules, game_rosters(rules, setup, kit), paper)
        sources = [card_set(rules, x) for x in ([team] if team else [x.id for x in setup.teams])]
        return cards_job(rules, [(x.team().name, x.faces()) for x in sources], paper)

    def show() -> None:
        preview.show_job(partial(make, RULESETS[game.currentData()], which.currentData()))

    def add(team: str) -> None:
        if which.findData(team) < 0:
            which.addItem(resolve_team(team).title, team)
        which.setCurrentIndex(which.findData(team))

    picker.picked.connect(add)
    _keep_showing(show, game.currentIndexChanged, which.currentIndexChanged)


def offer_deck(preview: PrintPreview, session: Session) -> None:
    game = _game_choice(preview, session)
    size = _choice(preview, "Cards", ["Full size, nine to a page", "Small, sixteen to a page"])

    def show() -> None:
        rules = RULESETS[game.currentData()]
        deck = session.pile.deck if rules is session.rules else rules.deck()
        preview.show_job(partial(deck_job, rules, deck, small=bool(size.currentIndex())))

    _keep_showing(show, game.currentIndexChanged, size.currentIndexChanged)


def offer_charts(preview: PrintPreview, session: Session) -> None:
    game = _game_choice(preview, session)

    def make(rules: Ruleset, paper: Paper) -> PrintJob:
        switches = session.kit.switches if rules is session.rules else rules.preset(None).switches
        return booklet_job(rules, charts_for(rules), switches, paper)

    def show() -> None:
        preview.show_job(partial(make, RULESETS[game.currentData()]))

    _keep_showing(show, game.currentIndexChanged)


def offer_envelope(preview: PrintPreview, session: Session) -> None:
    about = "The rules and charts, two scorecards, both teams' cards and the deck."
    preview.add_choice(session.rules.title, label(about, wrap=True))
    preview.show_job(partial(envelope_job, session))


def _keep_showing(show: Callable[[], None], *changes: SignalInstance) -> None:
    """Shows the job now, and again whenever a choice changes."""
    for change in changes:
        change.connect(show)
    show()


def _choice(
    preview: PrintPreview, title: str, items: Iterable[Any], current: object = None
) -> QComboBox:
    box = combo_box(title, items, current)
    preview.add_choice(title, box)
    return box


def _game_choice(preview: PrintPreview, session: Session) -> QComboBox:
    titles = {x.name: x.title for x in RULESETS.values()}
    return _choice(preview, "Game", titles, session.rules.name)


def _innings(preview: PrintPreview) -> QComboBox:
    return _choice(preview, "Length", {count: f"{count} innings" for count in range(9, 13)}, 10)
