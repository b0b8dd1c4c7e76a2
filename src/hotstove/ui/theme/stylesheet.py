"""The look of Qt's own widgets, by day and by night. The sheet is resources/controls/style.qss."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from hotstove.bundled import resource
from hotstove.files.settings.appearance import load_appearance
from hotstove.ui.theme import style

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_OWN_SHEET = "own sheet"  # The property in which a widget keeps what `set_style` was given.


def apply_theme(app: QApplication) -> None:
    """Gives a new application its font and its theme, and has it follow the system's."""
    app.setFont(style.font(13))
    app.styleHints().colorSchemeChanged.connect(_follow)
    choose_theme(load_appearance().theme)


def choose_theme(theme: str) -> None:
    """Changes to one of appearance.THEMES."""
    hints = QApplication.styleHints()
    hints.setProperty("theme", theme)
    hints.setColorScheme(_SCHEMES.get(theme, Qt.ColorScheme.Unknown))  # For the title bar.
    _follow(hints.colorScheme())


def recolor(label: QLabel, color: QColor) -> None:
    """Gives a label a colour of `style`, which then follows the theme."""
    rgb = color.rgb()
    if getattr(label, "ink", None) != (color, rgb):  # Each new palette costs a repaint.
        label.ink = (color, rgb)  # type: ignore[attr-defined]
        palette = label.palette()
        palette.setColor(QPalette.ColorRole.WindowText, color)
        label.setPalette(palette)


def set_style(widget: QWidget, sheet: str) -> None:
    """Gives a widget a style sheet that names its colours, as in `color: $red`."""
    filled = Template(sheet).substitute(style.colors())
    widget.setProperty(_OWN_SHEET, sheet)
    if filled != widget.styleSheet():
        widget.setStyleSheet(filled)


def _follow(system: Qt.ColorScheme) -> None:
    """Takes up the chosen theme or, if there is none, the system's."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    dark = _SCHEMES.get(app.styleHints().property("theme"), system) is Qt.ColorScheme.Dark
    theme, colors = ("dark", style.DARK) if dark else ("light", style.LIGHT)
    controls = resource("controls")
    template = Template((controls / "style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(colors, theme=theme, controls=controls.as_posix())
    if sheet == app.styleSheet():
        return
    style.use_colors(colors)
    # Under a style sheet a widget clings to its old palette, so every sheet comes off first.
    styled = [widget for widget in app.allWidgets() if widget.property(_OWN_SHEET)]
    for widget in styled:
        widget.setStyleSheet("")
    app.setStyleSheet("")
    app.setPalette(_palette())
    for widget in app.allWidgets():
        if isinstance(widget, QLabel) and hasattr(widget, "ink"):
            recolor(widget, widget.ink[0])
        widget.update()
    app.setStyleSheet(sheet)
    for widget in styled:
        set_style(widget, widget.property(_OWN_SHEET))


def _palette() -> QPalette:
    palette, role = QPalette(style.WELL, style.DESK), QPalette.ColorRole
    for part in (role.WindowText, role.Text, role.ButtonText, role.HighlightedText):
        palette.setColor(part, style.INK)
        palette.setColor(QPalette.ColorGroup.Disabled, part, style.FAINT)
    for part, color in (
        (role.Base, style.WELL),
        (role.AlternateBase, style.PAPER),
        (role.Highlight, style.LIT),
        (role.Accent, style.BLUE),
        (role.PlaceholderText, style.MUTED),
        (role.Link, style.BLUE),
        (role.LinkVisited, style.BLUE),
    ):
        palette.setColor(part, color)
    return palette
