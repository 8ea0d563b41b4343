"""Watches one step of a match, and notes what its events do not say themselves.

An event says that an effect began, but not what the effect is, and nothing at all announces a
continuous effect. Working that out in the engine would slow every simulation, so it is done here.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from game.engine.effects.context import Context
from game.engine.effects.hooks import Lasting
from game.engine.effects.replacements import pending
from game.engine.effects.resolving import Resolving
from game.engine.flow.decisions import Decision
from game.engine.flow.events import (
    AbilityUsed,
    Destroyed,
    Edited,
    EffectBegan,
    Event,
    GameEnded,
    Moved,
    PhaseBegan,
)
from game.engine.flow.match import Match
from game.engine.state.pieces import BOTH_PLAYERS, NOBODY, Ref
from game.engine.state.state import State
from game.referee.log.sums import (
    CostRule,
    Influence,
    Origin,
    Sum,
    cost_rules,
    influences_on,
    origin_of,
    sum_of,
)


class Standing(NamedTuple):
    """A piece in play, and the effects on it."""

    name: str
    controller: int
    influences: list[Influence]


class Survey(NamedTuple):
    pieces: Mapping[Ref, Standing]
    lasting: frozenset[int]  # The stamps of the lasting effects.
    costs: Sequence[CostRule]


class Begun(NamedTuple):
    lasting: Lasting
    source: Origin
    named: Mapping[str, list[Origin]]  # The pieces that its text refers to.


class Amendment(NamedTuple):
    """What a replacement has made of an event about a piece in play."""

    proposed: Event
    amount: int | None  # None if the event will not happen.


class Note(NamedTuple):
    """What was seen just after one event. All of it is public, except `trigger`."""

    cause: Origin = Origin()  # The card whose ability was resolving.
    trigger: Event | None = None  # What set that ability off.
    survey: Survey | None = None
    begun: Begun | None = None
    amendment: Amendment | None = None
    defense: Sum | None = None  # Of a piece that is being destroyed,
    damage: int = 0  # and the damage on it.


class Account(NamedTuple):
    """One step. An account with no notes is all that stored events can give."""

    events: list[Event]
    notes: Mapping[int, Note] = {}  # By the event's place.
    before: Survey | None = None
    after: Survey | None = None
    unblocking: int = NOBODY  # The player who could have blocked, and chose not to.


def witness(match: Match, step: Callable[[], list[Event]]) -> Account:
    """Takes the step, which must be one of this match."""
    state, asked = match.state, match.decision
    before, stream = state.clone(), _Stream(state)
    state.events = stream
    try:
        events = list(step())
    finally:
        if state.events is stream:
            state.events = list(stream)
    unblocking = 1 - before.active if _declined_to_block(asked, match.decision, events) else NOBODY
    if not events:
        return Account([], unblocking=unblocking)
    return Account(events, stream.notes, _survey(before), _survey(state), unblocking)


def _declined_to_block(asked: Decision | None, now: Decision | None, events: list[Event]) -> bool:
    """Where blockers are picked one by one, picking none leaves no event."""
    if asked is None or not {"block", "done"} <= {option.verb for option in asked.options}:
        return False
    is_still_asked = now is not None and type(now.question) is type(asked.question)
    was_cut_short = bool(events) and isinstance(events[0], Edited | GameEnded)
    return not (is_still_asked or was_cut_short or any(each.kind == "blocked" for each in events))


class _Stream(list[Event]):
    """Stands in for the state's list of events, and so hears of each as it is committed."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.notes: dict[int, Note] = {}

    def append(self, event: Event) -> None:
        if _is_notable(self._state, event):
            self.notes[len(self)] = _note(self._state, event)
        super().append(event)


def _is_notable(state: State, event: Event) -> bool:
    if isinstance(event, EffectBegan | AbilityUsed | PhaseBegan):
        return True
    leaves_play = isinstance(event, Moved) and event.origin in state.rules.play_zones
    return leaves_play or event.describe(state.rules) is not None


def _note(state: State, event: Event) -> Note:
    context = next((s.context for s in reversed(state.stack) if isinstance(s, Resolving)), None)
    note = Note()
    if context is not None and context.source != NOBODY:
        note = Note(origin_of(state, context), copy(context.event))
        if isinstance(event, AbilityUsed) and event.piece == context.source:
            return note._replace(amendment=_amendment(state, context))
    if isinstance(event, EffectBegan) and state.lasting:
        note = note._replace(begun=_begun(state, state.lasting[-1]))
    table = state.afresh()  # The match's own caches are not to be touched in mid-step.
    if isinstance(event, Destroyed):
        piece = table.pieces[event.piece]
        note = note._replace(defense=sum_of(table, piece, "defense"), damage=piece.damage)
    return note._replace(survey=_survey(table))


def _survey(state: State) -> Survey:
    hooks = state.hooks
    is_plain = not (hooks.modifiers or hooks.layered)
    pieces = {
        piece.ref: Standing(
            piece.card.name, piece.controller, [] if is_plain else influences_on(state, piece)
        )
        for zone in sorted(state.rules.play_zones)
        for piece in state.both(zone)
        if not piece.face_down
    }
    return Survey(pieces, frozenset(each.stamp for each in state.lasting), cost_rules(state))


def _begun(state: State, lasting: Lasting) -> Begun:
    context = lasting.context
    named = {
        label: [
            Origin(piece.id, piece.card.name) if state.who_sees(piece) == BOTH_PLAYERS else Origin()
            for piece in state.current(context.refs(label))
        ]
        for label in context.bound
    }
    return Begun(lasting, origin_of(state, context), named)


def _amendment(state: State, context: Context) -> Amendment | None:
    proposed, now = copy(context.event), pending(state)
    if proposed is None or now is None or proposed.piece == NOBODY:
        return None
    piece = state.pieces[proposed.piece]
    if not state.in_play(piece) or piece.face_down:
        return None
    proposed.name = piece.card.name
    return Amendment(proposed, now.amount if type(now) is type(proposed) else None)
