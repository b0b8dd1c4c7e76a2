"""A message for a file that may have more problems than a screen has lines."""

from PySide6.QtWidgets import QWidget

from hotstove.ui.dialogs.messages import message_box, present

_SHOWN = 8


def tell_problems(parent: QWidget, title: str, text: str) -> None:
    lines = text.splitlines()
    more = [f"Show Details lists all {len(lines)}."] * (len(lines) > _SHOWN)
    box = message_box(parent, title, "\n".join(lines[:_SHOWN] + more))
    if more:
        box.setDetailedText(text)
    present(box)
