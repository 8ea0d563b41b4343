"""Work for the drawing thread that can wait until nothing moves, such as painting ahead."""

from collections.abc import Iterator

_FINISHED = object()


class Chores:
    """Each chore yields after every step, and a step should take no longer than a frame or two."""

    def __init__(self) -> None:
        self._waiting: dict[object, Iterator[object]] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def set(self, owner: object, steps: Iterator[object], *, first: bool = False) -> None:
        """It replaces the owner's earlier chore."""
        self._waiting[owner] = steps
        if first:
            self._waiting = {owner: steps} | self._waiting

    def drop(self, owner: object) -> None:
        self._waiting.pop(owner, None)

    def step(self) -> bool:
        """Whether there was anything to do."""
        for owner, steps in tuple(self._waiting.items()):
            if self._waiting.get(owner) is not steps:  # An earlier one has dropped or replaced it.
                continue
            if next(steps, _FINISHED) is not _FINISHED:
                return True
            if self._waiting.get(owner) is steps:
                self.drop(owner)
        return False
