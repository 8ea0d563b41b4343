"""The search for a clear place, for anything that is laid over the screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple

from game.scene.geometry import Box

_STRIDE = 32  # Between the places that are tried first.


class Needed(NamedTuple):
    """Something that should stay in sight, and the harm of hiding a square unit of it."""

    box: Box
    weight: float = 1


class Place(NamedTuple):
    """Places compare by their harm."""

    harm: float
    box: Box


def weighing(weight: float, boxes: Iterable[Box]) -> list[Needed]:
    return [Needed(box, weight) for box in boxes]


def clearest(
    home: Box, room: Box, needed: Iterable[Needed], pull: float, parts: Sequence[Box] = ()
) -> Place:
    """The least harmful place in the room for a box that would rather be at `home`.

    `pull` is the harm of each unit that it strays. If it does not fill its box, `parts` are
    what it would cover at home.
    """
    # Each thing is moved, for each part, as if that part lay at the box's own corner.
    shadows = [
        (box.moved(home.x - part.x, home.y - part.y), part, weight)
        for box, weight in needed
        if box.overlaps(room)
        for part in parts or (home,)
    ]

    def best_of(xs: list[float], ys: list[float]) -> Place:
        harms = [[pull * hypot(x - home.x, y - home.y) for y in ys] for x in xs]
        for box, part, weight in shadows:
            rows = _overlaps(ys, part.h, box.y, box.bottom)
            for column, across in _overlaps(xs, part.w, box.x, box.right) if rows else ():
                each, rate = harms[column], weight * across
                for row, down in rows:
                    each[row] += rate * down
        harm, column = min((min(each), column) for column, each in enumerate(harms))
        return Place(harm, home._replace(x=xs[column], y=ys[harms[column].index(harm)]))

    start = home.kept_in(room)
    if not any(box.overlaps(part._replace(x=start.x, y=start.y)) for box, part, _ in shadows):
        return best_of([start.x], [start.y])
    across, down = (room.x, room.right - home.w), (room.y, room.bottom - home.h)
    rough = best_of(_strides(start.x, *across), _strides(start.y, *down)).box
    # A gap that is only just wide enough lies between two strides, against an edge.
    near = [each for each in shadows if each[0].overlaps(rough.inset(-_STRIDE))]
    lefts = (x for box, part, _ in near for x in (box.x - part.w, box.right))
    tops = (y for box, part, _ in near for y in (box.y - part.h, box.bottom))
    return best_of(_close_to(rough.x, lefts, *across), _close_to(rough.y, tops, *down))


def _strides(start: float, first: float, last: float) -> list[float]:
    steps = range(-int((start - first) / _STRIDE), int((last - start) / _STRIDE) + 1)
    return sorted({first, max(first, last), *(start + _STRIDE * step for step in steps)})


def _close_to(rough: float, edges: Iterable[float], first: float, last: float) -> list[float]:
    low, high = max(first, rough - _STRIDE), min(last, rough + _STRIDE)
    return sorted({rough, *(edge for edge in edges if low <= edge <= high)})


def _overlaps(
    starts: list[float], length: float, low: float, high: float
) -> list[tuple[int, float]]:
    """The index of each start from which a span of this length meets another, and by how much."""
    places = range(bisect_right(starts, low - length), bisect_left(starts, high))
    return [(at, min(starts[at] + length, high) - max(starts[at], low)) for at in places]
