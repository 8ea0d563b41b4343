"""A face that knows where its name is, so that marks can keep off it."""

from pygame import SRCALPHA, Surface

from game.scene.geometry import Box


class Named(Surface):
    def __init__(self, face: Surface, name: Box) -> None:
        super().__init__(face.get_size(), SRCALPHA)
        self.name = name
        self.blit(face, (0, 0))


def name_on(face: Surface | None, box: Box) -> Box | None:
    """For a face that fills this box: upright, or turned clockwise if the box is wide."""
    if not isinstance(face, Named):
        return None
    x, y, w, h = (side * max(box.w, box.h) / face.get_height() for side in face.name)
    if box.w > box.h:
        return Box(box.right - y - h, box.y + x, h, w)
    return Box(box.x + x, box.y + y, w, h)
