"""What the computer players need to know about a game.

Worth is counted in points. A point is about one point of life while life is plentiful.
"""

from abc import abstractmethod
from functools import cached_property
from typing import ClassVar

from game.ai.judgement.features import Features
from game.ai.lookahead.answers import likely_answers
from game.ai.lookahead.lines import Line
from game.ai.script import Script
from game.ai.valuation import Valuation
from game.engine.flow.decisions import Decision, Option
from game.engine.state.cards import Card, Deck
from game.engine.state.state import State


class Tactics(Valuation):
    all_in: ClassVar[Script]  # what changes in a script when only this turn matters

    @cached_property
    def finisher(self) -> "Tactics":
        """The same player, spending everything on winning this turn."""
        return type(self)(self.all_in.over(self.script))

    def habit(self, state: State, decision: Decision, eager: bool) -> Line:
        """The move that rules of thumb give. Unless `eager`, it starts no spell or ability."""
        if decision.question.is_payment():
            return (self.payment(state, decision) or decision.options[0],)
        return self.own_habit(state, decision, eager) or (likely_answers(self, state, decision)[0],)

    def payment(self, state: State, decision: Decision) -> Option | None:
        return decision.question.usual(state, decision.options)

    def turns_ahead(self, state: State) -> int:
        """Whether the expert plays a move out to the end of this turn (1) or of the next (2)."""
        return 2

    def taught_line(self, state: State, decision: Decision) -> Line | None:
        """What the lessons would do, at a choice where luck swamps a few samples."""
        return None

    @staticmethod
    @abstractmethod
    def unlikeness(card: Card, other: Card, deck: Deck) -> float | None:
        """How badly `other` would stand in for a card of this deck. None if it could not."""

    @abstractmethod
    def features(self, state: State, seat: int) -> Features:
        """A change to these, or to the weights that they use, calls for training again."""

    @abstractmethod
    def own_habit(self, state: State, decision: Decision, eager: bool) -> Line | None:
        """`habit` for the questions that the game itself asks."""

    @abstractmethod
    def tricks(self, state: State, decision: Decision, habit: Option) -> list[Option]:
        """The spells and abilities to try out in place of the habit, the best first."""

    @abstractmethod
    def plans(self, state: State, decision: Decision) -> list[Line]:
        """Other moves, or whole plans for a main step, that a thorough player would compare."""

    @abstractmethod
    def lapse(self, state: State, decision: Decision) -> Line | None:
        """The mistake that a learner makes here, if there is a usual one."""
