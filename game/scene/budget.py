"""Shares out the time of a frame, so that work which can wait goes to the frames that follow."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.scene.chores import Chores
from game.scene.drawing.cache import attempt

T = TypeVar("T")
# Seconds into a frame. Each leaves room for the slowest work that may begin just before it.
_BUSY, _FULL = 0.0015, 0.006
_MOST_FRAMES_PASSED_OVER = 6
_MOST_ATTEMPTS = 12  # Then the caches must be too small to keep what has been painted.


class Budget:
    """With no clock there is no hurry, and everything is done at once."""

    def __init__(self) -> None:
        self.clock: Callable[[], float] | None = None
        self._began: float | None = None
        self._jobs = Chores()
        self._passed_over = 0

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._began = self.clock() if self.clock else None
        try:
            yield
        finally:
            self._began = None

    @property
    def is_kept(self) -> bool:
        return self.clock is not None

    @property
    def is_busy(self) -> bool:
        """Something has been done in this frame, so another large step should take the next."""
        return self._spent() > _BUSY

    @property
    def is_full(self) -> bool:
        return self._spent() > _FULL

    @property
    def has_jobs(self) -> bool:
        return bool(self._jobs)

    def soon(self, owner: object, steps: Iterator[object], *, first: bool = False) -> None:
        """A job for the time that frames leave over. It replaces the owner's earlier one."""
        if self.is_kept:
            self._jobs.set(owner, steps, first=first)
        else:
            for _ in steps:
                pass

    def call_soon(self, owner: object, call: Callable[[], object]) -> None:
        self.soon(owner, (each() for each in [call]))

    def drop(self, owner: object) -> None:
        self._jobs.drop(owner)

    def use_up(self) -> None:
        """Does jobs until the frame is full. They creep on even where every frame is."""
        self._passed_over += 1
        while not self.is_full or self._passed_over > _MOST_FRAMES_PASSED_OVER:
            self._passed_over = 0
            if not self._jobs.step():
                return

    def painting(self, paint: Callable[[], T]) -> Iterator[T | None]:
        """Steps that give None until the last, which gives what was painted.

        Each stops as its frame fills. The next starts again, and finds the finished parts cached.
        """
        for _ in range(_MOST_ATTEMPTS):
            if done := attempt(paint, lambda parts: parts > 0 and self.is_full):
                yield done[0]
                return
            yield None
        yield paint()

    def _spent(self) -> float:
        return (
            -math.inf if self.clock is None or self._began is None else self.clock() - self._began
        )
