"""Points, boxes and colours."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]
Color = tuple[int, int, int] | tuple[int, int, int, int]


class Box(NamedTuple):
    """An immutable rectangle in stage units."""

    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0

    @classmethod
    def around(cls, center: Point, w: float, h: float) -> Box:
        return cls(center[0] - w / 2, center[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def center(self) -> Point:
        return (self.x + self.w / 2, self.y + self.h / 2)

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: Box) -> bool:
        (x, y, w, h), (left, top, across, down) = self, other
        return x < left + across and left < x + w and y < top + down and top < y + h

    def shared_area(self, other: Box) -> float:
        (x, y, w, h), (left, top, across, down) = self, other
        wide = min(x + w, left + across) - max(x, left)
        return wide * max(0, min(y + h, top + down) - max(y, top)) if wide > 0 else 0

    def covers(self, other: Box) -> bool:
        (x, y, w, h), (left, top, across, down) = self, other
        return x <= left and y <= top and left + across <= x + w and top + down <= y + h

    def within(self, outer: Box) -> Box:
        """The part of it that lies in the other."""
        x, y = max(self.x, outer.x), max(self.y, outer.y)
        right, bottom = min(self.right, outer.right), min(self.bottom, outer.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def union(self, other: Box) -> Box:
        (x, y, w, h), (left, top, across, down) = self, other
        right, bottom = max(x + w, left + across), max(y + h, top + down)
        x, y = min(x, left), min(y, top)
        return Box(x, y, right - x, bottom - y)

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, factor: float) -> Box:
        return Box.around(self.center, self.w * factor, self.h * factor)

    def centered(self, w: float, h: float) -> Box:
        return Box.around(self.center, w, h)

    def kept_in(self, outer: Box) -> Box:
        x = max(outer.x, min(self.x, outer.right - self.w))
        return Box(x, max(outer.y, min(self.y, outer.bottom - self.h)), self.w, self.h)

    def toward(self, other: Box, share: float) -> Box:
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip of this height, and what is left. The other three cuts work alike."""
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]


def mix(first: Color, second: Color, share: float) -> Color:
    """The colour that lies this share of the way from the first to the second."""
    red, green, blue = (round(first[i] + (second[i] - first[i]) * share) for i in range(3))
    return (red, green, blue)


def faded(color: Color, alpha: int) -> Color:
    return (color[0], color[1], color[2], alpha)


def opacity(color: Color) -> int:
    return color[3] if len(color) == 4 else 255
