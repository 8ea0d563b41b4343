"""The mark on a card whose text has no room. A tap on it opens the card."""

from pygame import SRCALPHA, Rect, Surface

from game.scene.drawing import shapes
from game.scene.geometry import Box, Point
from game.table import theme
from game.table.art.emblems import draw_svg
from game.table.art.scenery import svg

_SHARE = 0.2  # of the card's width
_SLACK = 0.5  # A finger is larger than the mark.


class Abridged(Surface):
    """A face with a lens in place of its text."""

    def __init__(self, face: Surface, picture: Rect, corner: str) -> None:
        """The lens lies in that corner of the picture, such as "topright"."""
        super().__init__(face.get_size(), SRCALPHA)
        side = round(face.get_width() * _SHARE)
        self.lens = Rect(0, 0, side, side)
        setattr(self.lens, corner, getattr(picture.inflate(-side // 3, -side // 3), corner))
        self.blit(face, (0, 0))
        self.blit(shapes.panel((side, side), side // 2, theme.PAPER, theme.INK, 2), self.lens)
        glass = svg.stroke(svg.circle(45, 45, 17) + "M58 58L72 72", theme.INK, 10)
        self.blit(draw_svg(glass, (side, side), (100, 100)), self.lens)


def is_on_lens(face: Surface | None, box: Box, point: Point) -> bool:
    """For a face that is drawn upright in this box."""
    if not isinstance(face, Abridged):
        return False
    scale, lens = face.get_width() / box.w, face.lens
    within = lens.inflate(lens.w * _SLACK, lens.h * _SLACK)
    return within.collidepoint((point[0] - box.x) * scale, (point[1] - box.y) * scale)
