"""What may be chosen for each thing that can be printed. Each function fills a preview."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from hotstove.baseball.record import Record
from hotstove.errors import BadInput
from hotstove.files.records import is_wanted, records_in
from hotstove.printing import style
from hotstove.printing.scorecard import jobs
from hotstove.tabletop.session import Session
from hotstove.ui.dialogs.print_preview import PrintPreview
from hotstove.ui.widgets.parts import label, recolor

_TYPING_PAUSE = 500  # Milliseconds.


def offer_game(preview: PrintPreview, record: Record) -> None:
    preview.show_job(partial(jobs.filled_job, [record], title=jobs.title_of(record.setup)))


def offer_files(preview: PrintPreview, paths: Sequence[Path]) -> None:
    """Saved games, event files or zips. A game that cannot be read is left out, and told of."""
    words, pause, trouble = QLineEdit(), QTimer(preview), label(size=12, wrap=True)
    words.setPlaceholderText("All, or type a team or a date")
    recolor(trouble, style.RED)
    problems: dict[str, None] = {}

    def records(wanted: str) -> Iterator[Record]:
        for game in (game for path in paths for game in records_in(path)):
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

    pause.setSingleShot(True)
    pause.timeout.connect(show)
    words.textChanged.connect(lambda: pause.start(_TYPING_PAUSE))
    preview.laid_out.connect(tell_of_problems)
    preview.add_choice("Which games", words, trouble)
    show()


def offer_ready(preview: PrintPreview, session: Session) -> None:
    make = partial(jobs.ready_job, session.rules, session.setup, session.situation.kit)
    games = QSpinBox()
    games.setRange(1, jobs.MOST_GAMES)
    games.setKeyboardTracking(False)
    about = "In a series, each man of the rotation starts in turn."
    preview.add_choice("Games", games, label(about, 12, color=style.MUTED, wrap=True))
    innings = _innings(preview)

    def show() -> None:
        preview.show_job(partial(make, innings=innings.currentData(), games=games.value()))

    games.valueChanged.connect(show)
    innings.currentIndexChanged.connect(show)
    show()


def offer_blank(preview: PrintPreview) -> None:
    pages = QComboBox()
    pages.addItems(["A page for each team", "Both teams on one page"])
    preview.add_choice("Pages", pages)
    innings = _innings(preview)

    def show() -> None:
        one_page = bool(pages.currentIndex())
        preview.show_job(partial(jobs.blank_job, innings=innings.currentData(), one_page=one_page))

    pages.currentIndexChanged.connect(show)
    innings.currentIndexChanged.connect(show)
    show()


def _innings(preview: PrintPreview) -> QComboBox:
    innings = QComboBox()
    for count in range(9, 13):
        innings.addItem(f"{count} innings", count)
    innings.setCurrentIndex(1)
    preview.add_choice("Length", innings)
    return innings
