"""The field, with the men on it and the play that they have just made."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Base, Position, Side
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.ui.common.glossary import Glossary, explain_ratings
from hotstove.ui.common.painting import HelpfulWidget, PictureCache
from hotstove.ui.common.widgets import smooth_painter
from hotstove.ui.game.field import ballpark
from hotstove.ui.game.view import DiamondView, FieldView, NameTag, RunnerPath
from hotstove.ui.theme.style import (
    BLACK,
    CENTER,
    DESK,
    GOLD,
    JERSEYS,
    WHITE,
    draw_rounded,
    draw_text,
    draw_wrapped,
    font,
    width_of,
)
from hotstove.ui.workspace.commands import Commands

_CAPTION = 46
_CORNERS = {  # Each one's neighbour, and which way is away from him.
    Position.FIRST_BASE: (Position.SECOND_BASE, 1),
    Position.THIRD_BASE: (Position.SHORTSTOP, -1),
}
_A_CLICK = 8  # Pixels that the mouse may slip.
_MILLISECONDS = 900
_SET, _MOVING = 0.03, 0.67  # Shares of it: the men wait for the key's own repaint, move, and stand.
_SHADE, _STRIP, _OUT = QColor(20, 45, 28, 165), QColor("#1e4229"), QColor("#5b6470")
_MIDDLE = QPointF(0, ballpark.BASES[1].y())
_REACH, _RADIUS = 42, 16


class NamePlate(NamedTuple):
    """Where a man's name is written."""

    box: QRectF
    side: Side
    man: NameTag
    card: CardKind = CardKind.BATTING  # That a click shows.


def _progress(share: float) -> float:
    """How far the men have gone, that share of the way through the animation."""
    return min(max(share - _SET, 0) / _MOVING, 1)


class Diamond(HelpfulWidget):
    """The field under a caption. A click on a name shows his card.

    Signal: dragged(runner, base, out), when a runner is dropped on a base or on its "out".
    """

    dragged = Signal(Base, Base, bool)

    def __init__(self, ratings: Glossary, commands: Commands) -> None:
        """`ratings` explains those under the names."""
        super().__init__()
        self.setMinimumSize(420, 280)
        self.setAccessibleName("The diamond")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._ratings, self._commands = ratings, commands
        self.view = DiamondView(FieldView(Side.AWAY, {}))
        self._ground = PictureCache(self, self._paint_ground)
        self._defense = PictureCache(self, self._paint_defense)
        self._progress = 1.0  # Of the men who are moving, as last painted.
        self.to_widget = QTransform()  # From the field's units.
        self._size = 12  # Of the names' type, which grows with the field.
        self.runner_plates: list[NamePlate] = []  # As last painted.
        self.still = False  # For one who has asked for less motion.
        self.handles: dict[Base, QRectF] = {}  # Where each runner may be taken hold of.
        self._drag: RunnerDrag | None = None
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.setDuration(_MILLISECONDS)
        self.animation.valueChanged.connect(self._move_on)

    def show_view(self, view: DiamondView) -> None:
        """Plays the view's action, and then rests. Another that is under way is dropped."""
        was, self.view = self.view, view
        still_the_same = (view.field, view.caption) == (was.field, was.caption)
        interrupts = view.action != was.action and (view.action or self._is_moving())
        if still_the_same and not interrupts:
            return
        self.setAccessibleDescription(view.caption)
        if interrupts:
            self.animation.stop()
            if view.action and not self.still:
                self.animation.start()
        self.update()

    def _in_sight(self) -> FieldView:
        return self.view.action if self.view.action and self._is_moving() else self.view.field

    def _move_on(self, share: float) -> None:
        """Paints the next frame, unless the men are standing."""
        if share == 1 or _progress(share) != self._progress:
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        held = [man for man, box in self.handles.items() if box.contains(at)]
        if self.view.draggable and held and not self._is_moving():
            self._drag = RunnerDrag(held[-1], at, at, self.to_widget)
            self.update()
        elif plate := self._plate_at(at):
            man = plate.man.player
            self._commands.run("game.controller.look_at_card", plate.side, man, plate.card)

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

    def _plate_at(self, at: QPointF) -> NamePlate | None:
        view = self._in_sight()
        plates = [self._fielder_plate(view, x) for x in view.fielders] + self.runner_plates
        return next((x for x in reversed(plates) if x.box.contains(at)), None)

    def help_at(self, at: QPointF) -> str:
        plate = self._plate_at(at)
        if plate is None:
            return ""
        _, name, tag = plate.man
        return "\n".join(filter(None, (f"{name}  {tag}", explain_ratings(tag, self._ratings))))

    def _is_moving(self) -> bool:
        return self.animation.state() is QVariantAnimation.State.Running

    def resizeEvent(self, event: QEvent) -> None:
        below = max(40, self.height() // 13)  # Room for the catcher's name.
        self.to_widget = ballpark.fitted(QRectF(self.rect()).adjusted(0, _CAPTION, 0, -below))
        self._size = round(min(max(self.to_widget.m11() / 10.5, 12), 19))

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._in_sight()
        self._progress = _progress(self.animation.currentValue()) if self._is_moving() else 1.0
        self.runner_plates, self.handles = [], {}
        with smooth_painter(self) as painter:
            self._ground.draw(painter, None)
            box = QRectF(14, 3, self.width() - 28, _CAPTION - 6)
            ink = GOLD if view.preview else WHITE
            draw_wrapped(painter, box, self.view.caption, self._size + 3, ink, bold=True)
            self._paint_goals(painter, view)
            self._paint_ball(painter, view)
            # The fielders seldom change, so they are painted once and copied.
            defense = FieldView(view.batting, view.fielders, view.infield_in, view.outfield_in)
            self._defense.draw(painter, defense)
            for runner in sorted(view.runners, key=lambda runner: runner.out != view.preview):
                self._paint_runner(painter, view, runner)
            if self._drag:
                self._drag.paint(painter, JERSEYS[view.batting])

    def _paint_ground(self, painter: QPainter, _: None) -> None:
        """Paints the park, with the desk in its corners: nothing behind it is ever painted."""
        painter.fillRect(self.rect().adjusted(0, 0, 1, 1), ballpark.FOUL_GROUND)
        ballpark.paint_ground(painter, self.to_widget)
        painter.fillRect(0, 0, self.width(), _CAPTION, _STRIP)
        corners = QPainterPath()
        corners.addRect(self.rect())
        corners.addRoundedRect(self.rect(), 8, 8)
        painter.fillPath(corners, DESK)

    def _paint_goals(self, painter: QPainter, view: FieldView) -> None:
        legs = [n for x in view.runners for n in range(x.start + 1, x.end + 1) if view.preview]
        for goal in {*view.goals, *legs}:
            painter.setPen(QPen(GOLD, 4, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            painter.drawLine(
                self.to_widget.map(QLineF(ballpark.BASES[goal - 1], ballpark.BASES[goal]))
            )

    def _paint_ball(self, painter: QPainter, view: FieldView) -> None:
        if view.play is None:
            return
        flight = ballpark.flight(view.play, view.infield_in, view.bats_left)
        share = 1 if view.ball_landed else self._progress
        points = [self.to_widget.map(point) for point in ballpark.as_far_as(flight, share)]
        path = QPainterPath()
        path.addPolygon(points)
        painter.strokePath(path, QPen(WHITE, 1.8, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
        ballpark.paint_disc(painter, points[-1], 4.5, WHITE, QPen(BLACK))

    def _paint_defense(self, painter: QPainter, view: FieldView) -> None:
        for position in view.fielders:
            at, jersey = self._station(view, position), JERSEYS[view.batting.other]
            ballpark.paint_disc(painter, at, self._size / 2.4, jersey, QPen(WHITE, 1.5))
            plate = self._fielder_plate(view, position)
            draw_rounded(painter, plate.box, 5, _SHADE)
            self._write_name(painter, plate.box, plate.man)

    def _station(self, view: FieldView, position: Position) -> QPointF:
        return self.to_widget.map(ballpark.station(position, view.infield_in, view.outfield_in))

    def _fielder_plate(self, view: FieldView, position: Position) -> NamePlate:
        man, at = view.fielders[position], self._station(view, position)
        box = self._box_for(man)
        below = position in (Position.PITCHER, Position.CATCHER)
        gap = box.height() / 2 + self._size * 0.6
        box.moveCenter(at + QPointF(0, gap if below else -gap))
        if position in _CORNERS:  # On a small field, his name would cover his neighbour.
            neighbour, outward = _CORNERS[position]
            other = self._station(view, neighbour)
            room = abs(other.x() - at.x()) - self._size / 2 - 1
            if other.y() + self._size / 2 > box.top():
                box.translate(outward * max(box.width() / 2 - room, 0), 0)
        card = CardKind.PITCHING if position is Position.PITCHER else CardKind.BATTING
        return NamePlate(box, view.batting.other, man, card)

    def _paint_runner(self, painter: QPainter, view: FieldView, runner: RunnerPath) -> None:
        man, start, end, out = runner
        share, arrived = self._progress, self._progress == 1
        scores = arrived and end is Base.HOME and not out
        if scores and not view.preview:
            return
        if out and start is Base.PLATE and view.play and view.play.fielder is None:
            end = Base.PLATE if end is Base.FIRST else end  # He struck out.
        bases = [Base(n) for n in range(start, end + 1)]
        batters_box = QPointF(0.13 if view.bats_left else -0.13, 0.02)
        path = [ballpark.BASES[base] if base else batters_box for base in bases]
        at = self.to_widget.map(ballpark.as_far_as(path, share * (0.85 if out else 1))[-1])

        color = _OUT if out and arrived else JERSEYS[view.batting]
        man = man._replace(tag="out" if out else "scores") if (out and arrived) or scores else man
        if end is Base.PLATE and not out and self._crowded():
            man = man._replace(tag="")  # His ratings are in the question, too.
        box = self._box_for(man).adjusted(-3, -1, 3, 1)
        reach = QPointF(box.width() / 2 + self._size, box.height() / 2 + self._size * 0.8)
        sides = ((1 if view.bats_left or end else -1, 0), (1, 0.3), (0, 1), (-1, 0.3), (-1, 0))
        offsets = [QPointF(sides[b][0] * reach.x(), sides[b][1] * reach.y()) for b in bases]
        box.moveCenter(at + ballpark.as_far_as(offsets, share)[-1])
        if view.preview or (out and arrived):  # Men who end at one base must not hide each other.
            while any(box.intersects(other.box) for other in self.runner_plates):
                box.translate(QPointF(-box.width() / 2, 0) if end is Base.HOME else QPointF(0, 8))
        dot = QRectF(at - QPointF(self._size, self._size), at + QPointF(self._size, self._size))
        self.handles[start] = box if view.preview and end is Base.HOME else box.united(dot)
        ballpark.paint_disc(painter, at, self._size * 0.62, color, QPen(WHITE, 2))
        draw_rounded(painter, box, 7, color, WHITE)
        self._write_name(painter, box, man)
        self.runner_plates.append(NamePlate(box, view.batting, runner.man))

    def _crowded(self) -> bool:
        """Whether the odds, in the corners, leave too little room beside the plate."""
        corners = (x for x in self.findChildren(QWidget) if x.isVisible())
        return any(self.width() / 2 - x.width() < 12 * self._size for x in corners)

    def _box_for(self, man: NameTag) -> QRectF:
        size = self._size
        widest = max(width_of(man.name, font(size, True)), width_of(man.tag, font(size - 2)))
        return QRectF(0, 0, min(widest, 8 * size) + 10, size * (2.4 if man.tag else 1.6))

    def _write_name(self, painter: QPainter, box: QRectF, man: NameTag) -> None:
        size = self._size
        top = box.center().y() - size * (1.1 if man.tag else 0.6)
        upper = QRectF(box.left() + 3, top, box.width() - 6, size * 1.2)
        draw_text(painter, upper, man.name, font(size, True), WHITE, CENTER)
        draw_text(painter, upper.translated(0, size * 1.05), man.tag, font(size - 2), WHITE, CENTER)


class RunnerDrag(NamedTuple):
    """A runner, where the mouse took hold of him, and where it is now."""

    runner: Base
    start: QPointF
    at: QPointF
    to_widget: QTransform

    def places(self) -> dict[tuple[Base, bool], QPointF]:
        """Each base from his own on and, a step inside it, the place for an out there."""
        places: dict[tuple[Base, bool], QPointF] = {}
        for base in map(Base, range(max(self.runner, 1), Base.HOME + 1)):
            bag = self.to_widget.map(ballpark.BASES[base])
            inward = QLineF(bag, self.to_widget.map(_MIDDLE))
            inward.setLength(2 * _RADIUS + 2)
            places |= {(base, False): bag, (base, True): inward.p2()}
        return places

    @property
    def target(self) -> tuple[Base, bool] | None:
        """The base, and whether he is out there."""
        distances = {key: QLineF(self.at, at).length() for key, at in self.places().items()}
        nearest = min(distances, key=distances.__getitem__)
        return nearest if distances[nearest] <= _REACH else None

    def paint(self, painter: QPainter, color: QColor) -> None:
        target = self.target
        for (base, out), at in self.places().items():
            fill = GOLD if (base, out) == target else WHITE
            ballpark.paint_disc(painter, at, _RADIUS, fill, QPen(BLACK))
            box = QRectF(at.x() - _RADIUS, at.y() - _RADIUS, 2 * _RADIUS, 2 * _RADIUS)
            word, ink = ("out", JERSEYS[0]) if out else ("safe", BLACK)
            draw_text(painter, box, word, font(11, True), ink, CENTER)
        ballpark.paint_disc(painter, self.at, 7, color, QPen(WHITE, 2))
