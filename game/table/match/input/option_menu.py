"""A selected piece's options, as buttons beside it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.engine.flow.decisions import Option
from game.scene.clearing import Needed, clearest
from game.scene.geometry import Box
from game.scene.widgets import Button, Panel, ScrollList
from game.table import theme
from game.table.match.host import ScreenHost
from game.table.match.input.answers import Answers
from game.table.match.sight import VITAL

_TEXT = theme.BODY.but(font="bold", size=15)
_WIDEST = 400
_TALLEST = 380
_PULL = 1500
_ICON = 24  # Room for the mark of a suggestion.


class OptionList(ScrollList[Option]):
    """A button for each option, as tall as its words need."""

    focusable = False

    def __init__(
        self, host: ScreenHost, answers: Answers, options: list[Option], aim: int | None = None
    ) -> None:
        super().__init__(options, self._button, self._row_height, gap=6, name="options")
        self._host, self._answers, self._aim = host, answers, aim

    def label(self, option: Option) -> object:
        return self._answers.describe_with_price(option)

    @property
    def has_gold(self) -> bool:
        return any(map(self._is_gold, self.items))

    def height_for(self, width: float) -> float:
        return sum(self._row_height(each, width - 12) + self.gap for each in self.items) - self.gap

    def _row_height(self, option: Option, width: float) -> float:
        words = self._host.stage.canvas.measure(
            self.label(option), _TEXT, width - 2 * theme.S - _ICON
        )
        return max(theme.CONTROL_HEIGHT, words[1] + 14)

    def _button(self, option: Option) -> Button:
        take = partial(self._answers.choose, option, None, self._aim)
        button = Button(self.label(option), take, name=f"option.{option.verb}", style=_TEXT)
        button.kind = "primary" if self._is_gold(option) else "plain"
        if self._answers.is_suggested(option):
            button.icon = "hint"
        return button

    def _is_gold(self, option: Option) -> bool:
        """The one that is suggested, or else the only likely one."""
        answers = self._answers
        suggested = next(filter(answers.is_suggested, self.items), None)
        return [option] == ([suggested] if suggested else [*filter(answers.glows, self.items)])


class OptionMenu(Panel):
    def __init__(self, rows: OptionList, beside: Box, room: Box, needed: Sequence[Needed]) -> None:
        super().__init__(theme.SUNKEN)
        self._beside, self._room, self._needed = beside, room, needed
        self._list = self.add(rows)

    def on_enter(self) -> None:
        measure, rows, piece = self.stage.canvas.measure, self._list, self._beside
        widest = max(measure(rows.label(option), _TEXT, _WIDEST)[0] for option in rows.items)
        w = max(150, widest + 44 + _ICON)
        h = min(_TALLEST, rows.height_for(w)) + 2 * theme.S
        home = piece.centered(w + 4, h)
        across, down = (piece.w + home.w) / 2 + theme.S, (piece.h + h) / 2 + theme.S
        ways = ((0, down), (0, -down), (across, 0), (-across, 0))
        needed = [*self._needed, Needed(piece.inset(-theme.XS), 10 * VITAL)]
        self.place(min(clearest(home.moved(*way), self._room, needed, _PULL) for way in ways).box)

    def layout(self) -> None:
        rows = self.box.inset(theme.S)
        self._list.place(rows._replace(w=rows.w + 12))
