"""A store of drawn surfaces that forgets the least recently used past a size in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from pygame import Surface

T = TypeVar("T")
_ENTRY_OVERHEAD = 512


@dataclass
class _Attempt:
    gives_up: Callable[[int], bool]
    parts: int = 0


class _GivenUpError(Exception):
    pass


_attempt = ContextVar[_Attempt | None]("attempt", default=None)


def attempt(paint: Callable[[], T], gives_up: Callable[[int], bool]) -> tuple[T] | None:
    """None if it gave up, which it is asked before any cache paints anything.

    `gives_up` is told how many surfaces have been painted so far. Those stay cached.
    """
    token = _attempt.set(_Attempt(gives_up))
    try:
        return (paint(),)
    except _GivenUpError:
        return None
    finally:
        _attempt.reset(token)


def if_cached(paint: Callable[[], Surface]) -> Surface | None:
    done = attempt(paint, lambda parts: True)
    return done[0] if done else None


class SurfaceCache:
    def __init__(self, megabytes: float) -> None:
        self.limit = int(megabytes * 2**20)
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, paint: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        under_way = _attempt.get()
        if under_way and under_way.gives_up(under_way.parts):
            raise _GivenUpError
        surface = self._surfaces[key] = paint()
        if under_way:
            under_way.parts += 1
        self.used += _weight(surface)
        while self.used > self.limit and len(self._surfaces) > 1:
            self.used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self.used = 0


def _weight(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() * 4 + _ENTRY_OVERHEAD
