"""The line that says whose choice it is and what is asked, and the buttons that answer it."""

from __future__ import annotations

from collections.abc import Sequence

from game.scene.drawing.canvas import Canvas
from game.scene.drawing.text import TextStyle
from game.scene.geometry import Box, Color, faded
from game.scene.node import Node, Shown
from game.scene.widgets import Button
from game.table import theme
from game.table.match.add_on import ButtonSpec
from game.table.match.surface.mat import Controls

_SMALL_BUTTON = theme.LABEL.but(size=15)
_WHO = theme.LABEL.but(size=15, color=theme.INK, align="center", wrap=False, ellipsis=True)
_WORDS = theme.BODY.but(size=17, align="center", line_height=1.12)
_MANY_WORDS = _WORDS.but(size=15, line_height=1.05)
_WIDEST_NAME = 170
_USUAL_HEIGHT = 44


class PromptBar(Node):
    """Its own box is the line's. The buttons lie wherever the mat has put them."""

    name = "prompt"
    who = Shown[object]()
    text = Shown[object]()
    color = Shown[Color]()
    banners = Shown[int]()  # While one lies in its place, the line is not drawn.

    def __init__(self) -> None:
        super().__init__()
        self.who, self.text, self.color = "", "", theme.LINE
        self.banners = 0
        self._controls: Controls | None = None
        self._others = self.add(Node())
        self._slots: list[int] = []
        self._is_primary = self._gives_way = False
        style = theme.LABEL.but(size=22)
        self.big = self.add(Button("", lambda: None, "primary", name="next", style=style))

    @property
    def buttons(self) -> list[Node]:
        return [self.big, *self._others.children]

    def lay_out(self, controls: Controls) -> None:
        self._controls = controls
        self.big.place(controls.big)
        self._place_slots()

    def show_big(self, big: ButtonSpec) -> None:
        if self.big.pressed:
            self.stage.pointer.cancel()  # The press was meant for what the button said before.
        self.big.text, self.big.action, self.big.enabled = big.text, big.action, big.enabled
        self._is_primary = big.primary
        self.give_way(to_a_menu=self._gives_way)

    def show(self, big: ButtonSpec, others: Sequence[ButtonSpec] = ()) -> None:
        self.show_big(big)
        self._others.clear()
        self._slots = [each.slot for each in others]
        for each in others:
            button = Button(each.text, each.action, name=each.name, style=_SMALL_BUTTON)
            self._others.add(button).enabled = each.enabled
        self._place_slots()

    @property
    def line(self) -> Box:
        """The part of its box that the words take."""
        return self._setting(self.stage.canvas)[0] if self.text else self.box.scaled(0)

    def give_way(self, *, to_a_menu: bool) -> None:
        """Only one button at a time is gold."""
        self._gives_way = to_a_menu
        self.big.kind = "primary" if self._is_primary and not to_a_menu else "plain"

    def draw(self, canvas: Canvas) -> None:
        if not self.text or self.banners:
            return
        line, name, style = self._setting(canvas)
        radius = min(line.h / 2, 18)
        canvas.glow(line, faded(self.color, 70), radius, 10)
        canvas.panel(line, faded(theme.NIGHT, 235), radius, self.color, 1.2)
        chip, rest = line.inset(3, 0).cut_left(name)
        if self.who:
            canvas.panel(chip.inset(0, 3), self.color, radius - 3, shade=30)
            canvas.text(self.who, theme.readable(_WHO, canvas.scale), chip.inset(theme.S, 3))
        canvas.text(self.text, style, rest.inset(theme.S + 2, 0))

    def _setting(self, canvas: Canvas) -> tuple[Box, float, TextStyle]:
        """The line, the width of the name on it, and the style of its words."""
        name = min(_WIDEST_NAME, canvas.measure(self.who, _WHO)[0] + theme.L) if self.who else 0
        room = self.box.w - name - 2 * theme.M - 5
        style = _WORDS if canvas.measure(self.text, _WORDS)[0] <= room else _MANY_WORDS
        words = canvas.measure(self.text, style)[0] + 2 * theme.M + 2
        width = min(self.box.w, name + words + 3)
        tall = canvas.measure(self.text, style, width - name - 2 * theme.M - 2)[1] + 4
        return self.box.centered(width, min(self.box.h, max(_USUAL_HEIGHT, tall))), name, style

    def _place_slots(self) -> None:
        """The line gives way to any button that lies on it."""
        if self._controls is None:
            return
        line: Box = self._controls.prompt
        for button, slot in zip(self._others.children, self._slots, strict=True):
            apart = self._controls.cancel if button.name == "cancel" else None
            box = apart or self._controls.slots[slot]
            button.place(box)
            if apart:
                line = line.cut_left(box.right + theme.S - line.x)[1]
            elif box.overlaps(line):
                line = line._replace(w=box.x - theme.S - line.x)
        if line != self.box:
            self.place(line)
