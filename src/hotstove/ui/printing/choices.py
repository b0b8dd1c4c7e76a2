"""The preview of one game's scorecard."""

from functools import partial

from hotstove.baseball.paper import PaperGame
from hotstove.baseball.record import Record
from hotstove.printing.scorecard import jobs
from hotstove.ui.common.widgets import label
from hotstove.ui.printing.preview import PrintPreview
from hotstove.ui.theme import style


def offer_game(preview: PrintPreview, record: Record | PaperGame, held: int = 0) -> None:
    if held:
        words = "The card stops where plays are held. To finish it: Edit, Repair held plays."
        preview.add_choice("Not the whole game", label(words, color=style.RED, wrap=True))
    preview.show_job(partial(jobs.filled_job, [record], title=jobs.title_of(record.setup)))
