"""The field, with the men on it and the play that they have just made."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QToolTip, QWidget

from hotstove.baseball.field import Base, Position, Side
from hotstove.ui.common.glossary import Glossary, explain_ratings
from hotstove.ui.common.picture_cache import PictureCache
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import smooth_painter
from hotstove.ui.game.field import ballpark
from hotstove.ui.game.field.ballpark import BASES
from hotstove.ui.game.field.runner_drag import RunnerDrag
from hotstove.ui.game.view import FieldView, NameTag, RunnerPath
from hotstove.ui.theme import style
from hotstove.ui.theme.style import CENTER, WHITE, draw_rounded, draw_text, font, width_of

_Name = tuple[QRectF, Side, str, bool]
_CAPTION = 46
_CORNERS = {Position(3): (Position(4), 1), Position(5): (Position(6), -1)}
_A_CLICK = 8  # Pixels that the mouse may slip.
_MILLISECONDS = 900
_SET, _MOVING = 0.03, 0.67  # Shares of it: the men wait for the key's own repaint, move, and stand.
_SHADE, _STRIP, _OUT = QColor(20, 45, 28, 165), QColor("#1e4229"), QColor("#5b6470")


def _progress(share: float) -> float:
    return min(max(share - _SET, 0) / _MOVING, 1)


class Diamond(QWidget):
    """Signals:

    picked(side, player, is_pitcher): a name was clicked.
    dragged(runner, base, out): while `draggable`, a runner was dropped on a base or on its "out".
    """

    picked = Signal(Side, str, bool)
    dragged = Signal(Base, Base, bool)

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(420, 280)
        self.setAccessibleName("The diamond")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.view: FieldView | None = None
        self.caption = ""
        self._moving: FieldView | None = None
        self._ground: tuple[object, QPixmap] | None = None
        self._captions = PictureCache(self, self._paint_caption)
        self._progress = 1.0  # Of the men who are moving, as last painted.
        self._size = 12  # Of the names' type, which grows with the field.
        self._names: list[_Name] = []
        self._defenses: dict[object, tuple[QPixmap, list[_Name]]] = {}
        self.ratings: Glossary = {}  # What those under the names mean.
        self.draggable = False
        self.still = False  # For one who has asked for less motion.
        self.handles: dict[Base, QRectF] = {}  # Where each runner may be taken hold of.
        self._drag: RunnerDrag | None = None
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.setDuration(_MILLISECONDS)
        self.animation.valueChanged.connect(self._move_on)

    def show_field(self, view: FieldView, caption: str, first: FieldView | None = None) -> None:
        """Plays `first` briefly, then rests on `view`. Anything still moving is dropped."""
        if (view, caption) == (self.view, self.caption) and not (first or self._is_moving()):
            return
        self.view, self.caption, self._moving = view, caption, first
        self.setAccessibleDescription(caption)
        self.animation.stop()
        if first and not self.still:
            self.animation.start()
        self.update()

    def _move_on(self, share: float) -> None:
        """Nothing is painted while the men stand."""
        if share == 1 or _progress(share) != self._progress:
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        held = [man for man, box in self.handles.items() if box.contains(at)]
        if self.draggable and held and not self._is_moving():
            self._drag = RunnerDrag(held[-1], at, at, self.to_widget())
            self.update()
            return
        for box, *who in reversed(self._names):
            if box.contains(at):
                self.picked.emit(*who)
                return

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = self._drag._replace(at=event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag and (event.position() - drag.start).manhattanLength() > _A_CLICK:
            target = drag._replace(at=event.position()).target
            if target:
                self.dragged.emit(drag.runner, *target)
        self.update()

    def help_at(self, at: QPointF) -> str:
        view = self.view
        side, player = next(
            (x[1:3] for x in reversed(self._names) if x[0].contains(at)), (None, "")
        )
        if view is None:
            return ""
        men = (x.man for x in view.runners) if side is view.batting else view.fielders.values()
        man = next((man for man in men if man.player == player), None)
        if man is None:
            return ""
        lines = (f"{man.name}  {man.tag}", explain_ratings(man.tag, self.ratings))
        return "\n".join(filter(None, lines))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self.help_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def _is_moving(self) -> bool:
        return self.animation.state() is QVariantAnimation.State.Running

    def to_widget(self) -> QTransform:
        below = max(40, self.height() // 13)  # Room for the catcher's name.
        return ballpark.fitted(QRectF(self.rect()).adjusted(0, _CAPTION, 0, -below))

    def paintEvent(self, event: QPaintEvent) -> None:
        to_widget = self.to_widget()
        view, progress = self.view, 1.0
        if self._moving and self._is_moving():
            view, progress = self._moving, _progress(self.animation.currentValue())
        self._names, self.handles, self._progress = [], {}, progress
        self._size = round(min(max(to_widget.m11() / 10.5, 12), 19))
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._painted_ground(to_widget))
            caption = self.caption, bool(view and view.foreseen)
            self._captions.draw(painter, caption, QSize(self.width(), _CAPTION))
            if view is None:
                return
            self._goals(painter, to_widget, view)
            self._ball(painter, to_widget, view, max(progress, view.ball_landed))
            layer, names = self._defense(view)
            self._names += names
            painter.drawPixmap(0, 0, layer)
            for runner in sorted(view.runners, key=lambda runner: runner.out != view.foreseen):
                self._runner(painter, to_widget, view, runner, progress)
            if self._drag:
                self._drag.paint(painter, style.JERSEYS[view.batting])

    def _paint_caption(self, painter: QPainter, caption: tuple[str, bool]) -> None:
        (words, foreseen), box = caption, QRectF(14, 3, self.width() - 28, _CAPTION - 6)
        ink = style.GOLD if foreseen else WHITE
        style.draw_wrapped(painter, box, words, self._size + 3, ink, bold=True)

    def _layer(self, fill: QColor | Qt.GlobalColor) -> QPixmap:
        layer = QPixmap(self.size() * self.devicePixelRatioF())
        layer.setDevicePixelRatio(self.devicePixelRatioF())
        layer.fill(fill)
        return layer

    def _painted_ground(self, to_widget: QTransform) -> QPixmap:
        """Opaque, with the desk in its corners, so that nothing behind it is ever painted."""
        key = self.size(), self.devicePixelRatioF(), style.is_dark()
        if self._ground is None or self._ground[0] != key:
            self._ground = key, self._layer(ballpark.FOUL_GROUND)
            with QPainter(self._ground[1]) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                ballpark.paint_ground(painter, to_widget)
                painter.fillRect(0, 0, self.width(), _CAPTION, _STRIP)
                corners = QPainterPath()
                corners.addRect(self.rect())
                corners.addRoundedRect(self.rect(), 8, 8)
                painter.fillPath(corners, style.DESK)
        return self._ground[1]

    def _goals(self, painter: QPainter, to_widget: QTransform, view: FieldView) -> None:
        legs = [n for x in view.runners for n in range(x.start + 1, x.end + 1) if view.foreseen]
        for goal in {*view.goals, *legs}:
            painter.setPen(QPen(style.GOLD, 4, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            painter.drawLine(to_widget.map(BASES[goal - 1]), to_widget.map(BASES[goal]))

    def _ball(
        self, painter: QPainter, to_widget: QTransform, view: FieldView, share: float
    ) -> None:
        if view.play is None:
            return
        flight = ballpark.flight(view.play, view.infield_in, view.bats_left)
        points = [to_widget.map(point) for point in ballpark.as_far_as(flight, share)]
        path = QPainterPath()
        path.addPolygon(points)
        painter.strokePath(path, QPen(WHITE, 1.8, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
        painter.setPen(style.BLACK)
        painter.setBrush(WHITE)
        painter.drawEllipse(points[-1], 4.5, 4.5)

    def _defense(self, view: FieldView) -> tuple[QPixmap, list[_Name]]:
        """The fielders seldom move, so they are painted once and copied."""
        depth, scale = (view.infield_in, view.outfield_in), (self._size, self.devicePixelRatioF())
        key = (*view.fielders.items(), view.batting, depth, self.width(), self.height(), scale)
        if key not in self._defenses:
            self._defenses = dict(list(self._defenses.items())[-2:])
            layer, to_widget = self._layer(Qt.GlobalColor.transparent), self.to_widget()
            with QPainter(layer) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                men = view.fielders.items()
                names = [self._fielder(painter, to_widget, view, *each) for each in men]
            self._defenses[key] = layer, names
        return self._defenses[key]

    def _fielder(
        self,
        painter: QPainter,
        to_widget: QTransform,
        view: FieldView,
        position: Position,
        man: NameTag,
    ) -> _Name:
        side = view.batting.other
        at = to_widget.map(ballpark.station(position, view.infield_in, view.outfield_in))
        painter.setPen(QPen(WHITE, 1.5))
        painter.setBrush(style.JERSEYS[side])
        painter.drawEllipse(at, self._size / 2.4, self._size / 2.4)
        box = self._plate_for(man, font(self._size, True))
        below = position in (Position.PITCHER, Position.CATCHER)
        gap = box.height() / 2 + self._size * 0.6
        box.moveCenter(at + QPointF(0, gap if below else -gap))
        if position in _CORNERS:  # On a small field, his name would cover his neighbour.
            neighbour, outward = _CORNERS[position]
            other = to_widget.map(ballpark.station(neighbour, view.infield_in, view.outfield_in))
            room = abs(other.x() - at.x()) - self._size / 2 - 1
            if other.y() + self._size / 2 > box.top():
                box.translate(outward * max(box.width() / 2 - room, 0), 0)
        draw_rounded(painter, box, 5, _SHADE)
        self._name(painter, box, man)
        return box, side, man.player, position is Position.PITCHER

    def _runner(
        self,
        painter: QPainter,
        to_widget: QTransform,
        view: FieldView,
        runner: RunnerPath,
        share: float,
    ) -> None:
        man, start, end, out = runner
        arrived = share == 1
        scores = arrived and end is Base.HOME and not out
        if scores and not view.foreseen:
            return
        if out and start is Base.PLATE and view.play and view.play.fielder is None:
            end = Base.PLATE if end is Base.FIRST else end  # He struck out.
        bases = [Base(n) for n in range(start, end + 1)]
        batters_box = QPointF(0.13 if view.bats_left else -0.13, 0.02)
        path = [BASES[base] if base else batters_box for base in bases]
        at = to_widget.map(ballpark.as_far_as(path, share * (0.85 if out else 1))[-1])

        color = _OUT if out and arrived else style.JERSEYS[view.batting]
        man = man._replace(tag="out" if out else "scores") if (out and arrived) or scores else man
        if end is Base.PLATE and not out and self._crowded():
            man = man._replace(tag="")  # His ratings are in the question, too.
        box = self._plate_for(man, font(self._size, True)).adjusted(-3, -1, 3, 1)
        reach = QPointF(box.width() / 2 + self._size, box.height() / 2 + self._size * 0.8)
        sides = ((1 if view.bats_left or end else -1, 0), (1, 0.3), (0, 1), (-1, 0.3), (-1, 0))
        offsets = [QPointF(sides[b][0] * reach.x(), sides[b][1] * reach.y()) for b in bases]
        box.moveCenter(at + ballpark.as_far_as(offsets, share)[-1])
        if view.foreseen or (out and arrived):  # Men who end at one base must not hide each other.
            taken = [name for name, side, *_ in self._names if side is view.batting]
            while any(box.intersects(other) for other in taken):
                box.translate(-box.width() / 2 if end is Base.HOME else 0, (end < Base.HOME) * 8)
        dot = QRectF(at - QPointF(self._size, self._size), at + QPointF(self._size, self._size))
        self.handles[start] = box if view.foreseen and end is Base.HOME else box.united(dot)
        painter.setPen(QPen(WHITE, 2))
        painter.setBrush(color)
        painter.drawEllipse(at, self._size * 0.62, self._size * 0.62)
        draw_rounded(painter, box, 7, color, WHITE)
        self._name(painter, box, man)
        self._names.append((box, view.batting, man.player, False))

    def _crowded(self) -> bool:
        """Whether the odds, in the corners, leave too little room beside the plate."""
        corners = (x for x in self.findChildren(QWidget) if x.isVisible())
        return any(self.width() / 2 - x.width() < 12 * self._size for x in corners)

    def _plate_for(self, man: NameTag, face: QFont) -> QRectF:
        widest = max(width_of(man.name, face), width_of(man.tag, font(self._size - 2)))
        return QRectF(
            0, 0, min(widest, 8 * self._size) + 10, self._size * (2.4 if man.tag else 1.6)
        )

    def _name(self, painter: QPainter, box: QRectF, man: NameTag) -> None:
        middle, size = box.center().y(), self._size
        upper = QRectF(
            box.left() + 3, middle - size * (1.1 if man.tag else 0.6), box.width() - 6, size * 1.2
        )
        draw_text(painter, upper, man.name, font(size, True), WHITE, CENTER)
        draw_text(painter, upper.translated(0, size * 1.05), man.tag, font(size - 2), WHITE, CENTER)
