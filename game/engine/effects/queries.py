"""Numbers, and whatever else card text can change: each starts from its printed value.

The modifiers of one query apply oldest first, except that one waits for any that changes
whether or how it applies.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from game.engine.effects.hooks import Modification
from game.engine.state.pieces import Piece

if TYPE_CHECKING:
    from game.engine.state.state import State

T = TypeVar("T")


def query(state: State, name: str, piece: Piece, value: T, other: object = None) -> T:
    hooks = state._hooks or state.hooks
    modifications = hooks.modifiers.get(name)
    if modifications is None:
        return value
    if state._unseen or name in hooks.entangled:
        return _entangled(state, modifications, name, piece, value, other)  # type: ignore[no-any-return]
    for each in modifications:
        if (each.only is None or piece.id in each.only) and each.covers(state, piece):
            value = each.modifier.change(state, each.context, name, piece, value, other)
    return value


def given_number(state: State, name: str, piece: Piece) -> int | None:
    """A number that the piece has none of in print. Nothing can change it until one is set."""
    modifications = state.hooks.modifiers.get(name, ())
    setters = [each for each in modifications if each.modifier.sets_number]
    value = _entangled(state, setters, name, piece, None, None)
    if value is None:
        return None
    others = [each for each in modifications if not each.modifier.sets_number]
    return int(_entangled(state, others, name, piece, value, None))


def within_reach(state: State, name: str) -> Collection[int]:
    """The ids of the pieces for which a query might give another answer than the printed one."""
    found: set[int] = set()
    for each in (state._hooks or state.hooks).modifiers.get(name, ()):
        if each.only is None:
            return range(len(state.pieces))
        found |= each.only
    return found


def modifications_on(state: State, piece: Piece) -> list[Modification]:
    """Each modifier that reaches the piece, for telling a player why it is as it is."""
    hooks = state.hooks
    listed = (each for modifications in hooks.modifiers.values() for each in modifications)
    return [each for each in dict.fromkeys((*hooks.layered, *listed)) if each.covers(state, piece)]


def steps_of(
    state: State, name: str, piece: Piece, value: T, other: object = None
) -> list[tuple[Modification, T]]:
    """Each modifier that applies to a value, in order, with the value as it leaves it."""
    steps: list[tuple[Modification, T]] = []
    _entangled(state, state.hooks.modifiers.get(name, ()), name, piece, value, other, steps)
    return steps


def _entangled(
    state: State,
    listed: Sequence[Modification],
    name: str,
    piece: Piece,
    value: Any,
    other: object,
    steps: list[tuple[Modification, Any]] | None = None,
) -> Any:
    """Applies modifiers of which some look at numbers themselves."""

    def outcome(each: Modification, *unseen: Modification) -> tuple[Any, ...]:
        """The value after the modifier, in a tuple that is empty if it does not apply."""
        outer = state._unseen
        if each.reads:
            state._unseen = outer.union(_unseen_by(state, each), unseen)
        try:
            if not each.covers(state, piece):
                return ()
            return (each.modifier.change(state, each.context, name, piece, value, other),)
        finally:
            state._unseen = outer

    left = [
        each
        for each in listed
        if (each.only is None or piece.id in each.only) and each not in state._unseen
    ]
    while left:
        each = left.pop(0)
        result = outcome(each)
        if result and name in each.reads:
            awaited = [at for at, later in enumerate(left) if outcome(each, later) != result]
            if awaited:
                left.insert(awaited[-1] + 1, each)
                continue
        if result:
            value = result[0]
            if steps is not None:
                steps.append((each, value))
    return value


def _unseen_by(state: State, reader: Modification) -> list[Modification]:
    """A modifier that looks at a number sees it without itself.

    Nor does it see newer ones that look back at it, so that age settles a circle.
    """
    own, unseen = reader.modifier.queries, [reader]
    for name in reader.reads:
        listed = state.hooks.modifiers.get(name, [])
        newer = (
            listed[listed.index(reader) + 1 :]
            if reader in listed
            else [each for each in listed if each.stamp > reader.stamp]
        )
        unseen += [
            each
            for each in newer
            if reader.modifier.reads_in_its_turn or not each.reads.isdisjoint(own)
        ]
    return unseen
