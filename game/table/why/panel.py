"""The sheet that answers "why did that happen?", over a table that is dark but for its pieces."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pygame

from game.engine.message import say
from game.referee.log.sums import Origin
from game.scene.clearing import clearest, weighing
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Point, faded
from game.scene.node import Key, Node
from game.scene.widgets import Button, Label, Panel, ScrollList
from game.table import theme
from game.table.match.panels.chips import Chips
from game.table.why.explanation import Explanation, Row

_CARD = (220, 308)
_ROWS_WIDTHS = (380, 320, 262)  # It narrows to stay clear of the pieces that it is about.
_TITLE_HEIGHT = 40
_FIGURE_WIDTH = 62
_CHIP = 30
_PULL = 0.01  # To the middle, but only among places that hide as little.
_TEXT = theme.BODY.but(size=15, line_height=1.15, ellipsis=True)
_TAG = theme.CAPTION.but(size=13, color=theme.INK, align="center", wrap=False)
_SHADE = faded(theme.NIGHT, 150)


class WhyPanel(Node):
    """It fills the screen, so that a tap anywhere outside its sheet closes it."""

    interactive = modal = True
    name = "why"

    def __init__(
        self,
        explanation: Explanation,
        chips: Chips,
        locate: Callable[[Origin], Box | None],
        on_closed: Callable[[], None],
    ) -> None:
        super().__init__()
        self.explanation, self.chips = explanation, chips
        self._locate, self._on_closed = locate, on_closed
        cards = (each for each in explanation.subjects if each.piece > 1 and each.name)
        others = (each for each in explanation.sources if each not in explanation.subjects)
        self.shown: Origin | None = next(iter([*others, *cards]), None)
        self.sheet = self.add(Panel())
        title = theme.HEADING.but(size=22, color=theme.GOLD, wrap=False, ellipsis=True)
        self._title = self.add(Label(explanation.title, title))
        self._rows = self.add(
            ScrollList(explanation.rows, lambda row: RowNode(self, row), self._height, gap=0)
        )
        self._close = self.add(Button("", self.remove, "quiet", icon="close", name="close"))
        self._card = Box()

    def show_card(self, origin: Origin) -> None:
        self.shown = origin
        self.invalidate()

    def lit(self) -> dict[Origin, Box]:
        """The pieces concerned that are still on the table."""
        concerned = [*self.explanation.subjects, *self.explanation.sources]
        return {each: box for each in concerned if (box := self._locate(each)) is not None}

    def layout(self) -> None:
        lit = [box.inset(-12) for box in self.lit().values()]
        sheets = [self._clearest(*self._size(width), lit) for width in _ROWS_WIDTHS]
        self.sheet.place(min(sheets, key=lambda sheet: sum(map(sheet.inset(1).overlaps, lit))))
        head, body = self.sheet.box.inset(theme.M).cut_top(_TITLE_HEIGHT, theme.S)
        close, head = head.cut_right(_TITLE_HEIGHT, theme.S)
        self._close.place(close)
        self._title.place(head)
        self._card = Box(body.x, body.y, *_CARD)
        self._rows.place(body.cut_left(_CARD[0], theme.M)[1] if self.shown else body)

    def draw(self, canvas: Canvas) -> None:
        lit = self.lit()
        for part in _without(self.box, [box.inset(-3) for box in lit.values()]):
            canvas.veil(_on_pixels(canvas, part), _SHADE)
        for origin, box in lit.items():
            is_subject = origin in self.explanation.subjects
            color = theme.TARGET if is_subject else theme.GOLD
            canvas.glow(box.inset(-3), color, 6, 10)
            canvas.panel(box.inset(-4), None, 6, color, 2.5)
            if origin == self.shown and not is_subject:
                width = canvas.measure(say("why.cause"), _TAG)[0] + theme.M
                tag = Box.around((box.center[0], box.y - 4), width, 20).kept_in(self.box)
                canvas.panel(tag, color, 10)
                canvas.text(say("why.cause"), _TAG, tag)

    def draw_over(self, canvas: Canvas) -> None:
        card = self.chips.card(self.shown, canvas.size(self._card)) if self.shown else None
        if card is not None:
            canvas.shadow(self._card, 12)
            canvas.image(card, self._card.center)

    def on_click(self, point: Point) -> None:
        if not self.stage.pointer.repeated:
            self.remove()

    def on_key(self, key: Key) -> bool:
        closes = key.code in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_w)
        if closes:
            self.remove()
        return closes

    def on_leave(self) -> None:
        self._on_closed()

    def _height(self, row: Row, width: float) -> float:
        if row.kind == "heading":
            return 34
        if row.kind == "total":
            return 42
        words = self.stage.canvas.measure(row.text, _TEXT, _words_box(row, Box(w=width)).w)[1]
        return max(_CHIP, words) + 14 if row.kind == "step" else max(20, words) + 8

    def _size(self, rows_width: float) -> Point:
        card = (_CARD[0] + theme.M, _CARD[1]) if self.shown else (0, 0)
        needed = sum(self._height(row, rows_width - 12) for row in self.explanation.rows) + 1
        height = max(needed, card[1]) + _TITLE_HEIGHT + theme.S + 2 * theme.M
        return card[0] + rows_width + 2 * theme.M, min(height, self.box.h * 0.8)

    def _clearest(self, width: float, height: float, lit: Sequence[Box]) -> Box:
        room = self.box.inset(theme.M)
        return clearest(room.centered(width, height), room, weighing(1, lit), _PULL).box


class RowNode(Label):
    bleed = 2

    def __init__(self, panel: WhyPanel, row: Row) -> None:
        super().__init__(row.text)
        self._panel, self.row = panel, row
        self.interactive = self.focusable = bool(row.source.name)

    def draw(self, canvas: Canvas) -> None:
        row, box = self.row, self.box
        if row.kind == "heading":
            style = theme.CAPTION.but(size=14, wrap=False)
            canvas.text(row.text, style, box.cut_top(theme.M - 4)[1].inset(theme.S, 0))
            return
        if row.kind == "total":
            box = box.cut_top(32)[0]
            canvas.panel(box, theme.SUNKEN, 6)
            canvas.panel(box.cut_top(2)[0], theme.BRASS)
            canvas.text(row.text, theme.LABEL.but(wrap=False), _words_box(row, box))
        else:
            if self.focused or (self.interactive and row.source == self._panel.shown):
                rim = theme.WHITE if self.focused else None
                canvas.panel(box.inset(0, 1), theme.RAISED, 6, rim)
            canvas.text(row.text, _TEXT, _words_box(row, box))
        if row.line is not None:
            self._draw_link(canvas)
        elif row.figure:
            colors = dict(zip("−+" if row.is_cost else "+−", (theme.GO, theme.HARM), strict=True))
            color = theme.GOLD if row.kind == "total" else colors.get(row.figure[0], theme.WHITE)
            style = theme.NUMBER.but(size=19, color=color, align="right")
            canvas.text(row.figure, style, box.cut_left(_FIGURE_WIDTH)[0])

    def on_click(self, point: Point) -> None:
        self._panel.show_card(self.row.source)

    def on_focus(self, gained: bool) -> None:
        if gained:
            self._panel.show_card(self.row.source)

    def _draw_link(self, canvas: Canvas) -> None:
        """The step's picture, on a rail that leads from the first cause down to what came of it."""
        assert self.row.line is not None
        steps = [row for row in self._panel.explanation.rows if row.kind == "step"]
        chip = Box.around((self.box.x + theme.S + _CHIP / 2, self.box.center[1]), _CHIP, _CHIP)
        x = chip.center[0]
        if self.row is not steps[0]:
            canvas.panel(Box(x - 1, self.box.y, 2, chip.y - self.box.y), theme.GOLD)
            tip = [(x - 5, chip.y - 7), (x + 5, chip.y - 7), (x, chip.y - 1)]
            canvas.polygon(tip, theme.GOLD)
        if self.row is not steps[-1]:
            canvas.panel(Box(x - 1, chip.bottom, 2, self.box.bottom - chip.bottom), theme.GOLD)
        self._panel.chips.draw(canvas, chip, self.row.line, self)


def _words_box(row: Row, box: Box) -> Box:
    margin = _CHIP + theme.S if row.kind == "step" else _FIGURE_WIDTH if row.figure else 0
    return box.cut_left(margin, theme.S + 4)[1].cut_right(theme.XS)[1]


def _without(box: Box, holes: Sequence[Box]) -> list[Box]:
    """The box in parts that do not overlap, and leave the holes out."""
    parts = [box]
    for hole in holes:
        left = []
        for part in parts:
            if not part.overlaps(hole):
                left.append(part)
                continue
            top, bottom = max(part.y, hole.y), min(part.bottom, hole.bottom)
            left += [
                Box(part.x, part.y, part.w, top - part.y),
                Box(part.x, bottom, part.w, part.bottom - bottom),
                Box(part.x, top, hole.x - part.x, bottom - top),
                Box(hole.right, top, part.right - hole.right, bottom - top),
            ]
        parts = [part for part in left if part.w > 0 and part.h > 0]
    return [part for part in parts if part.w > 0.5 and part.h > 0.5]


def _on_pixels(canvas: Canvas, box: Box) -> Box:
    """So that neighbouring parts neither overlap nor leave a seam."""
    x, y, right, bottom = (canvas.px(v) / canvas.scale for v in (*box[:2], box.right, box.bottom))
    return Box(x, y, right - x, bottom - y)
