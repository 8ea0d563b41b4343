"""The log's lines on screen: a picture and a sentence for each, under a header for each turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.engine.flow.events import Event
from game.engine.message import Message, say, series
from game.referee.base import Referee
from game.referee.log.causes import text_among
from game.referee.log.line import Line, agreeing
from game.scene.drawing import shapes
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Point, faded, mix
from game.scene.node import Node
from game.scene.widgets import Label, ScrollList
from game.table import theme
from game.table.match.host import ScreenHost
from game.table.match.panels.chips import Chips
from game.table.match.perspective import Perspective
from game.table.match.surface.mat import Mat

_CHIP = 26
_INDENT = _CHIP + theme.S + 2
_HEADER_HEIGHT = 34
_SENTENCE = theme.SMALL.but(size=14, line_height=1.15)
_CUT_SHORT = _SENTENCE.but(ellipsis=True)
_SOURCE = theme.SMALL.but(color=theme.MUTED, wrap=False, ellipsis=True)
_SOURCE_HEIGHT = 17


class TurnHeader(Label):
    def __init__(self, text: object, player: int) -> None:
        super().__init__(text)
        self._color = theme.SEATS[player]

    def draw(self, canvas: Canvas) -> None:
        band = self.box.cut_top(theme.S)[1]
        canvas.panel(band, mix(theme.SUNKEN, self._color, 0.2), 6)
        canvas.panel(band.cut_left(4)[0], self._color, 2)
        style = theme.LABEL.but(size=15, color=self._color, wrap=False, ellipsis=True)
        canvas.text(self.text, style, band.inset(12, 0))


class LogLine(Label):
    interactive = focusable = True
    name = "log.line"
    bleed = 2

    def __init__(self, log: Log, line: Line) -> None:
        super().__init__(log.sentence(line), _SENTENCE)
        self._log, self.line = log, line
        self._words: str | None = None  # The log makes new lines for another language.

    def draw(self, canvas: Canvas) -> None:
        is_lit = self.hovered or self.focused
        if is_lit:
            canvas.panel(self.box, theme.RAISED, 6, theme.WHITE if self.focused else None)
        chip, words = self.box.inset(2, 0).cut_left(_CHIP, theme.S)
        self._log.chips.draw(canvas, chip.centered(_CHIP, _CHIP), self.line, self)
        if (source := self.line.unsaid_source) is not None:
            foot, words = words.inset(0, 1).cut_bottom(_SOURCE_HEIGHT)
            canvas.text(source, _SOURCE, foot.moved(0, -2))
        self._words = self._words or canvas.words(self.text)
        canvas.text(self._words, _CUT_SHORT, words)

    def on_hover(self, inside: bool) -> None:
        self.invalidate()

    def on_click(self, point: Point) -> None:
        self._log.on_tap(self.line)


class Log(ScrollList[Line]):
    """Shows the referee's lines as far as the table has shown their events."""

    def __init__(self, host: ScreenHost, perspective: Perspective, mat: Mat) -> None:
        super().__init__((), self._node, self._line_height, gap=1, name="log")
        self._host, self._perspective = host, perspective
        self.chips = Chips(host, perspective, mat)
        self.on_change: Callable[[], None] = lambda: None
        self.on_tap: Callable[[Line], object] = lambda line: None
        self._referee: Referee | None = None
        self._events_shown = 0
        self._heights: dict[int, float] = {}  # By the identity of a line that is in `items`.
        self._measured_for: object = None
        self._height_before = 0.0

    def recent(self, n: int) -> Sequence[Message]:
        """The last few lines, oldest first."""
        lines = self.items[-n:] if n > 0 else []
        return [say("log.line", text=self.sentence(line)) for line in lines]

    def sentence(self, line: Line) -> object:
        if line.begins_turn:
            name = self._perspective.name_of(line.player)
            return say("match.turn", turn=line.events[0].amount, name=name)
        text = text_among(self.items, line)
        return series([agreeing(self._perspective.named(text))], "sentences")

    def start_over(self, referee: Referee) -> None:
        self._referee = referee
        self.catch_up()
        self.scroll_to(self.farthest)

    def append(self, events: Sequence[Event]) -> None:
        """The table has shown these, which are the next of the events that it was given."""
        self._events_shown += len(events)
        self._read()

    def catch_up(self) -> None:
        """The table shows the match as it stands."""
        if self._referee is not None:
            self._events_shown = self._referee.events_reported
            self._read()

    def layout(self) -> None:
        circumstances = (self._host.lang, self.stage.scale, theme.TYPESETTER.text_size, self.box.w)
        height, self._height_before = self._height_before, self.box.h
        if circumstances == self._measured_for:
            super().layout()
            if height != self.box.h:
                self.scroll_to(self.farthest)
            return
        self._measured_for = circumstances
        self._heights.clear()
        self.show(self.items)
        self.scroll_to(self.farthest)

    def draw_over(self, canvas: Canvas) -> None:
        if self.offset > 0:
            edge = canvas.rect(self.box.cut_top(22)[0])
            fade = shapes.gradient(edge.size, theme.SUNKEN, faded(theme.SUNKEN, 0))
            canvas.surface.blit(fade, edge)
        super().draw_over(canvas)

    def _read(self) -> None:
        if self._referee is None:
            return
        unshown = max(0, self._referee.events_reported - self._events_shown)
        lines, before = self._referee.log(self._perspective.seat, unshown), self.items
        if len(lines) == len(before) and (not lines or lines[-1] is before[-1]):
            return
        at_end, heights = self.offset >= self.farthest - 4, self._heights
        self._heights = {id(each): heights[id(each)] for each in lines if id(each) in heights}
        if before and len(lines) > len(before) and lines[len(before) - 1] is before[-1]:
            self.items = lines  # The rows in sight stay, so that a press on one is not lost.
            self.refresh()
        else:
            self.show(lines, keep_place=True)
        if at_end:
            self.scroll_to(self.farthest)
        self.on_change()

    def _node(self, line: Line) -> Node:
        if line.begins_turn:
            return TurnHeader(self.sentence(line), line.player)
        return LogLine(self, line)

    def _line_height(self, line: Line, width: float) -> float:
        if line.begins_turn:
            return _HEADER_HEIGHT
        if id(line) not in self._heights:
            room = width - _INDENT - 2
            words = self.stage.canvas.measure(self.sentence(line), _SENTENCE, room)[1]
            words += 0 if line.unsaid_source is None else _SOURCE_HEIGHT + 2
            self._heights[id(line)] = max(_CHIP, words) + 6
        return self._heights[id(line)]
