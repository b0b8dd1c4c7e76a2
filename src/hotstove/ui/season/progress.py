"""The progress of a long job, with a button that stops it."""

from PySide6.QtWidgets import QProgressBar, QWidget

from hotstove.ui.common.layouts import fill, row
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import button, label


class ProgressLine(QWidget):
    """Words, a bar and Stop, which are seen only while the queue has a long job."""

    def __init__(self, tasks: TaskQueue) -> None:
        super().__init__()
        self.words, self.bar, self._title = label(), QProgressBar(textVisible=False), ""
        self.bar.setFixedSize(200, 12)
        self.stop = button("Stop", tasks.stop)
        fill(self, row(None, self.words, self.bar, self.stop, spacing=10))
        tasks.began.connect(self._begin)
        tasks.advanced.connect(self._advance)
        tasks.ended.connect(self.hide)
        self.hide()

    def _begin(self, words: str) -> None:
        self._title = words
        self.words.setText(f"{words}…")
        self.bar.reset()
        self.show()

    def _advance(self, done: int, total: int) -> None:
        # Painting the window after every game would take as long as playing it.
        if total and (done * 200 // total != (done - 1) * 200 // total or done == 1):
            self.words.setText(f"{self._title}: {done:,} of {total:,}")
            self.bar.setRange(0, total)
            self.bar.setValue(done)
