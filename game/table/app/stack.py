"""What the application asks of anything on its stack of screens."""

from pathlib import Path

from game.scene.clearing import Needed
from game.scene.node import Node


class StackEntry(Node):
    """Subclass `Screen`, which also knows the application."""

    modal = True

    @property
    def busy(self) -> bool:
        """Whether the screen is about to change with no more input."""
        return False

    def in_use(self) -> list[Needed]:
        """What a toast should not cover."""
        return []

    def on_show(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def on_cards_changed(self) -> None:
        """Cards were imported while this screen was in front."""

    def on_file_drop(self, path: Path) -> bool:
        """Whether the screen took a file that was dropped on the window."""
        return False

    def named(self, text: object) -> object:
        """Every message passes through here on its way to the window, to get players' names."""
        return text
