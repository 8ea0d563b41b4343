"""A card's name and text alone, for a table too full to show the card itself large."""

from game.engine.state.cards import Card
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Color, faded, mix
from game.scene.node import Node
from game.table import theme

_CAPTION = theme.CAPTION.but(size=13, align="center", wrap=False, ellipsis=True)
_NAME = theme.LABEL.but(size=17, align="center", line_height=1.1)
_TEXT = theme.BODY.but(size=14, color=theme.INK, line_height=1.12)
_CAPTION_HEIGHT = 20
_RIM, _PAD = 4, 6


class Plaque(Node):
    name = "spotlight"
    bleed = 12

    def __init__(self, card: Card, caption: object, rules: object, color: Color) -> None:
        super().__init__()
        self.card, self.text, self._rules, self._color = card, caption, rules, color

    def height_for(self, canvas: Canvas, width: float) -> float:
        return 2 * _RIM + _CAPTION_HEIGHT + sum(self._heights(canvas, width))

    def draw(self, canvas: Canvas) -> None:
        box, color = self.box, self._color
        canvas.glow(box, faded(color, 190), theme.RADIUS, 10)
        canvas.panel(box, mix(theme.NIGHT, color, 0.18), theme.RADIUS, color, 1.5)
        caption, rest = box.inset(_RIM).cut_top(_CAPTION_HEIGHT)
        tall, has_text = self._heights(canvas, box.w)
        name, paper = rest.cut_top(tall)
        canvas.text(self.text, _CAPTION.but(color=color), caption)
        canvas.text(literal(self.card.title), _NAME, name.inset(_PAD - 1, 0))
        if has_text:
            canvas.panel(paper, theme.PAPER, theme.RADIUS - _RIM)
            canvas.text(self._rules, _TEXT, paper.inset(_PAD - 1, 0))

    def _heights(self, canvas: Canvas, width: float) -> tuple[float, float]:
        """Of the name, and of the text if it has any."""
        room = width - 2 * (_RIM + _PAD)
        name = canvas.measure(literal(self.card.title), _NAME, room)[1] + _PAD
        if not canvas.words(self._rules):
            return name, 0
        return name, canvas.measure(self._rules, _TEXT, room)[1] + 2 * _PAD
