"""Why a piece is as it is: each number as a sum, and each effect that reaches it."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.engine.effects.context import Context
from game.engine.effects.hooks import Lasting, Modification
from game.engine.state.pieces import BOTH_PLAYERS, NOBODY, Piece
from game.engine.state.state import State
from game.engine.words.kinds import Modifier, Selector

FIGHTING_STATS = ("attack", "defense")


class Origin(NamedTuple):
    """The card that something comes from. One that is out of sight has no piece and no name."""

    piece: int = NOBODY
    name: str = ""


class Term(NamedTuple):
    """One part of a sum. With neither a source nor a counter, it is the rules' own limit."""

    amount: int
    source: Origin | None = None
    until: str = ""  # Empty for as long as the source's ability is in force.
    player: int = NOBODY  # Whose effect it is.
    counter: str = ""
    how_many: int = 0


class Sum(NamedTuple):
    """The printed number and the terms add up to the total."""

    stat: str
    printed: int
    terms: tuple[Term, ...]
    total: int


class Influence(NamedTuple):
    """A modifier that reaches a piece, and what it adds to attack and defense."""

    modifier: Modifier
    source: Origin
    until: str
    player: int
    adds: tuple[int, ...]
    identity: tuple[object, ...]  # The same for as long as it goes on.
    lasting: int  # The stamp of its lasting effect, or 0.


class CostRule(NamedTuple):
    """A card's continuous effect on costs, which also reaches pieces that are out of sight."""

    modifier: Modifier
    group: Selector
    player: int
    source: Origin

    @property
    def identity(self) -> tuple[object, ...]:
        """By name, so that nothing changes when one copy of a card takes over from another."""
        return (self.modifier, self.group, self.player, self.source.name)


def origin_of(state: State, context: Context) -> Origin:
    is_public = state.who_sees(state.pieces[context.source]) == BOTH_PLAYERS
    return Origin(context.source, context.name) if is_public and context.name else Origin()


def sum_of(state: State, piece: Piece, stat: str) -> Sum | None:
    """None for a piece that has no such number."""
    basis, total = state.rules.stat_basis(state, piece, stat), state.stat(piece, stat)
    if basis is None:
        return None
    counters = [Term(worth, counter=name, how_many=count) for name, count, worth in basis.counters]
    effects = [
        Term(amount, origin_of(state, each.context), _until(state, each), each.context.player)
        for each, amount in _contributions(state, piece, stat)
    ]
    terms = [*counters, *effects] if basis.counters_come_first else [*effects, *counters]
    terms.append(Term(total - basis.printed - sum(term.amount for term in terms)))
    return Sum(stat, basis.printed, tuple(term for term in terms if term.amount), total)


def cost_of(state: State, piece: Piece) -> Sum | None:
    """None for a piece that is not waiting to be paid for."""
    if (found := state.rules.cost_steps(state, piece)) is None:
        return None
    before = (found.printed, *(cost for _, cost in found.steps))
    terms = (
        Term(now - was, _payer_knows(state, each, piece), _until(state, each), each.context.player)
        for (each, now), was in zip(found.steps, before, strict=False)
        if now != was
    )
    return Sum(found.stat, found.printed, tuple(terms), found.total)


def cost_rules(state: State) -> list[CostRule]:
    """Those of cards in sight. A lasting effect is told as it begins, and so is left out."""
    listed = (state.hooks.modifiers.get(query, ()) for query in sorted(state.rules.cost_queries))
    found = []
    for each in dict.fromkeys(chain.from_iterable(listed)):
        source, context = origin_of(state, each.context), each.context
        if each.ability is None or not source.name or each.only == frozenset([context.source]):
            continue
        if each.condition is None or each.condition.holds(state, context):
            found.append(CostRule(each.modifier, each.group, context.player, source))
    return found


def influences_on(state: State, piece: Piece) -> list[Influence]:
    """Leaves out the abilities of cards that a player cannot see, and what is told otherwise."""
    reaching = [each for each in state.modifications_on(piece) if _matters(each, piece)]
    if not reaching:
        return []
    added = [dict(_contributions(state, piece, stat)) for stat in FIGHTING_STATS]
    found = []
    for each in reaching:
        source, lasting = origin_of(state, each.context), _lasting(state, each)
        if source.name or lasting:
            stamp, until = (lasting.stamp, lasting.until) if lasting else (0, "")
            # By name, so that nothing changes when one copy of a card takes over from another.
            identity = (each.context.name, each.context.player, stamp, each.modifier)
            adds = tuple(amounts.get(each, 0) for amounts in added)
            found.append(
                Influence(each.modifier, source, until, each.context.player, adds, identity, stamp)
            )
    return found


def _payer_knows(state: State, modification: Modification, piece: Piece) -> Origin:
    """Whoever can see a card in a hand can also see what it does to its own cost."""
    context = modification.context
    return (
        Origin(piece.id, context.name) if context.source == piece.id else origin_of(state, context)
    )


def _matters(modification: Modification, piece: Piece) -> bool:
    """A cost is nothing to a piece in play, and an ability that was gained has been named once."""
    modifier, ability = modification.modifier, modification.ability
    if not set(modifier.queries).isdisjoint(FIGHTING_STATS):
        return True
    if not modifier.word:  # The inner workings of an ability, such as the offer to use it.
        return False
    is_own = ability is not None and modification.context.source == piece.id
    was_gained = is_own and ability not in piece.card.hooks
    return not (was_gained or modifier.works_anywhere or is_change_of_control(modifier))


def is_change_of_control(modifier: Modifier) -> bool:
    """It has an event of its own."""
    return "controller" in modifier.queries


def _contributions(state: State, piece: Piece, stat: str) -> Iterator[tuple[Modification, int]]:
    modifications = state.hooks.modifiers.get(stat, ())
    if not modifications or (basis := state.rules.stat_basis(state, piece, stat)) is None:
        return
    value = basis.printed
    if basis.counters_come_first:
        value += sum(worth for _, _, worth in basis.counters)
    for each, after in state.steps_of(stat, piece, value):
        yield each, after - value
        value = after


def _lasting(state: State, modification: Modification) -> Lasting | None:
    candidates = state.lasting if modification.ability is None else ()
    return next((each for each in candidates if each.context is modification.context), None)


def _until(state: State, modification: Modification) -> str:
    lasting = _lasting(state, modification)
    return lasting.until if lasting else ""
