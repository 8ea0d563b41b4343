"""Dialogs, which ask, and toasts, which only tell."""

from collections.abc import Callable, Sequence

import pygame

from game.scene.clearing import Needed, clearest
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Point
from game.scene.node import Key, Node
from game.scene.widgets.basic import Button, ButtonKind, Label, Panel
from game.scene.widgets.relief import draw_rule, draw_sheet
from game.scene.widgets.scroll import ScrollText

_PADDING = 24
_TITLE_HEIGHT = 40
_TOAST_PULL, _OVER_A_TOAST = 0.1, 1000
_MOST_TOASTS = 3


class _Sheet(Panel):
    """Trimmed, and ruled under the title."""

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self.box, trim=canvas.look.trim)
        under_title = self.box.inset(_PADDING).cut_top(_TITLE_HEIGHT - 6)[1]
        draw_rule(canvas, under_title.cut_top(8)[0])


class Dialog(Node):
    """A sheet over a dimmed screen: a title, then text or any node, then a row of buttons.

    Escape or a click outside closes it, unless it is not `dismissable`.
    """

    interactive = modal = True
    name = "dialog"

    def __init__(
        self,
        title: object,
        text: object = None,
        *,
        content: Node | None = None,
        content_height: float = 0,
        width: float = 560,
        dismissable: bool = True,
        closed: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self.width, self.content_height = width, content_height
        self.dismissable, self.closed = dismissable, closed
        self.sheet = self.add(_Sheet())
        self.title = self.add(Label(title))
        self.text = text
        self._words = self.add(ScrollText())
        self._words.focusable = False
        self.content = self.add(content) if content else None
        self.buttons: list[Button] = []

    def button(
        self,
        text: object,
        action: Callable[[], object] = lambda: None,
        kind: ButtonKind = "plain",
        *,
        name: str = "",
    ) -> "Dialog":
        """Adds a button that closes the dialog and then acts."""

        def answer() -> None:
            self.close()
            action()

        self.buttons.append(self.add(Button(text, answer, kind, name=name)))
        self.refresh()
        return self

    def close(self) -> None:
        if self.parent is not None:
            self.remove()
            self.closed()

    def layout(self) -> None:
        look, inner = self.stage.look, self.width - 2 * _PADDING
        self.title.style = look.heading.but(ellipsis=True)
        self._words.show([(self.text, look.body)] if self.text else [])
        foot = look.control_height + _PADDING if self.buttons else 0
        frame = 2 * _PADDING + _TITLE_HEIGHT + look.gap + foot
        between = 2 * look.gap if self.text and self.content else 0
        most = self.box.h - 2 * _PADDING - frame - between
        words = min(self._words.height_for(inner), max(most / 3, most - self.content_height))
        content = min(self.content_height, most - words)
        self.sheet.place(self.box.centered(self.width, frame + words + between + content))
        head, rest = self.sheet.box.inset(_PADDING).cut_top(_TITLE_HEIGHT, look.gap)
        self.title.place(head.moved(0, -8))
        top, rest = rest.cut_top(words, between)
        self._words.place(top)
        if self.content is not None:
            self.content.place(rest.cut_top(content)[0])
        self._place_buttons(self.buttons, rest.cut_bottom(look.control_height)[0])

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(self.box, canvas.look.backdrop)

    def on_click(self, point: Point) -> None:
        if self.dismissable and not self.stage.pointer.repeated:
            self.close()

    def on_key(self, key: Key) -> bool:
        if key.code == pygame.K_ESCAPE and self.dismissable:
            self.close()
        elif key.code in (pygame.K_RETURN, pygame.K_KP_ENTER):
            for button in [each for each in self.buttons if each.kind == "primary"][:1]:
                button.on_click(button.box.center)
        return key.code in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER)

    def _place_buttons(self, buttons: Sequence[Button], row: Box) -> None:
        gap = self.stage.look.gap
        widths = [max(120, button.natural_width()) for button in buttons]
        squeeze = min(1, (row.w - gap * (len(buttons) - 1)) / (sum(widths) or 1))
        for button, width in zip(reversed(buttons), reversed(widths), strict=True):
            box, row = row.cut_right(width * squeeze, gap)
            button.place(box)


class Toast(Label):
    interactive = True
    name = "toast"

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        canvas.shadow(self.box, look.radius, 10)
        canvas.panel(self.box, look.raised, look.radius, look.trim, 1.5, shade=70)
        canvas.text(self.text, look.body.but(ellipsis=True), self.box.inset(2 * look.gap, 4))

    def on_click(self, point: Point) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        if (parent := self.parent) is not None:
            self.remove()
            parent.layout()


class Toasts(Node):
    """A layer of short notes that leave by themselves, each as near the top as is clear."""

    def __init__(self, in_use: Callable[[], Sequence[Needed]] = tuple) -> None:
        super().__init__()
        self._in_use = in_use

    def say(self, text: object) -> None:
        for old in self.children[: 1 - _MOST_TOASTS]:
            old.remove()
        toast = self.add(Toast(text))
        toast.after(3 + len(self.stage.canvas.words(text)) / 20, toast.dismiss)
        self.layout()

    def layout(self) -> None:
        look, taken = self.stage.look, list(self._in_use()) if self.children else []
        for toast in self.children:
            assert isinstance(toast, Toast)
            w, h = self.stage.canvas.measure(toast.text, look.body, 640)
            w, h = w + 4 * look.gap + 2, min(h, 200) + 2.5 * look.gap
            home = Box(self.box.center[0] - w / 2, self.box.y + _PADDING, w, h)
            toast.place(clearest(home, self.box.inset(look.gap), taken, _TOAST_PULL).box)
            taken.append(Needed(toast.box.inset(-look.gap), _OVER_A_TOAST))
