"""The parts of the stage that need to be redrawn, and in which frame."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.scene.budget import Budget
from game.scene.geometry import Box

_MOST_PATCHES = 4
_PATCH_OVERHEAD = 20_000  # One more walk of the tree costs about as much as this area, in units.
_SMALL = 100_000  # An area, such as a caption's, that costs little to redraw.
_MOST_FRAMES_LATE = 3


class Damage:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._urgent: list[Box] = []
        self._unhurried: list[Box] = []  # A full frame leaves these to the next.
        self._postponed: list[Box] = []
        self._is_postponing = False
        self._frames_late = 0

    def __bool__(self) -> bool:
        return bool(self._urgent or self._unhurried or self._postponed)

    def add(self, box: Box, *, unhurried: bool) -> None:
        if not self._budget.is_kept or not (unhurried or self._is_postponing):
            add_patch(self._urgent, box)
        else:
            add_patch(self._unhurried if unhurried else self._postponed, box)

    @contextmanager
    def postponing(self) -> Iterator[None]:
        before, self._is_postponing = self._is_postponing, True
        try:
            yield
        finally:
            self._is_postponing = before

    def due(self) -> Iterator[Box]:
        """This frame's patches. Draw each before asking for the next."""
        urgent, self._urgent, self._postponed = self._urgent, self._postponed, []
        yield from urgent
        self._unhurried = [box for box in self._unhurried if not any(p.covers(box) for p in urgent)]
        for box in [box for box in self._unhurried if box.w * box.h <= _SMALL]:
            if any(patch.overlaps(box) for patch in urgent):  # Or it would be half old, half new.
                self._unhurried.remove(box)
                yield box
        is_overdue = self._frames_late >= _MOST_FRAMES_LATE
        while self._unhurried and (is_overdue or not self._budget.is_full):
            yield self._unhurried.pop(0)
            is_overdue = False
        self._frames_late = self._frames_late + 1 if self._unhurried else 0


def add_patch(patches: list[Box], box: Box) -> None:
    """Patches are joined where that is cheaper than two."""
    if any(patch.covers(box) for patch in patches):
        return
    while patches:
        waste, nearest = min((_waste(box, patch), patch) for patch in patches)
        if waste > _PATCH_OVERHEAD and len(patches) < _MOST_PATCHES:
            break
        patches.remove(nearest)
        box = box.union(nearest)
    patches.append(box)


def _waste(first: Box, second: Box) -> float:
    """How much more area there is to redraw when two patches become one."""
    both = first.union(second)
    return both.w * both.h - first.w * first.h - second.w * second.h
