"""The rules of thumb for each question that Dice Masters asks."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import cast

from game.ai.dicemasters import combat, likeness, rolling, spending
from game.ai.dicemasters.effects import DiceEffects
from game.ai.dicemasters.features import features
from game.ai.dicemasters.shopping import Shop, Shops
from game.ai.judgement.features import Features
from game.ai.lookahead.forecast import forecast
from game.ai.lookahead.lines import Line, with_verb
from game.dicemasters.rules.board import card_of, characters, face_of
from game.dicemasters.rules.cards import DiceCard
from game.dicemasters.rules.events import Bought, Fielded
from game.dicemasters.rules.paying import Pay
from game.dicemasters.rules.turn.combat import SplitDamage
from game.dicemasters.rules.turn.declaring import DeclareAttackers, DeclareBlockers
from game.dicemasters.rules.turn.moves import instructions, stays_in_field
from game.dicemasters.rules.turn.priority import Priority
from game.dicemasters.rules.turn.steps import Reroll
from game.dicemasters.words.paid import usable_abilities
from game.engine.effects.context import Context
from game.engine.flow.decisions import DONE, PASS, Decision, Option
from game.engine.state.cards import Card, Deck
from game.engine.state.state import State

# Tricks are tried before the first move of each kind, and not again between two of them.
_DONE = {"field": Fielded.kind, "buy": Bought.kind}
_WORTH_TRYING = 0.1
_WORTH_USING = 0.25


class DiceTactics(DiceEffects):
    @staticmethod
    def unlikeness(card: Card, other: Card, deck: Deck) -> float | None:
        return likeness.unlikeness(cast(DiceCard, card), cast(DiceCard, other))

    def features(self, state: State, seat: int) -> Features:
        return features(self, self._shops.of(state, seat), state, seat)

    def own_habit(self, state: State, decision: Decision, eager: bool) -> Line | None:
        match question := decision.question:
            case Priority():
                return (self._in_window(state, decision, eager),)
            case Reroll():
                return rolling.reroll_habit(self._tray(state, decision))
            case DeclareAttackers():
                return combat.attack_habit(self, state, decision, question)
            case DeclareBlockers() if decision.player != state.active:
                return combat.block_habit(self, state, question)
            case SplitDamage():
                return (question.usual(state, question.options(state)) or decision.options[0],)
        return None

    def _in_window(self, state: State, decision: Decision, eager: bool) -> Option:
        verbs = {option.verb for option in decision.options}
        moves: Sequence[Option]
        for kind in self.priorities:
            if kind == "ability":
                trick = self._best_trick(state, decision) if eager else None
                moves = [trick] if trick else []
            elif kind not in verbs:
                continue
            elif kind == "field":
                moves = spending.to_field(self, self._shop(state, decision), state, decision)
            else:
                moves = spending.to_buy(self, self._shop(state, decision), state, decision)[0]
            if moves:
                return moves[0]
        return PASS

    @cached_property
    def _shops(self) -> Shops:
        return Shops(self)

    def _shop(self, state: State, decision: Decision) -> Shop:
        return self._shops.of(state, decision.player)

    def turns_ahead(self, state: State) -> int:
        """The next turn's rolls add more luck than knowledge, unless it could end the game."""
        waiting = 1 - state.active
        attack = sum([state.stat(die, "attack") for die in characters(state, waiting)])
        return 2 if attack + self.newcomers(state, waiting) >= state.life[state.active] else 1

    def taught_line(self, state: State, decision: Decision) -> Line | None:
        is_reroll = isinstance(decision.question, Reroll)
        return rolling.reroll_as_taught(self._tray(state, decision), state) if is_reroll else None

    def _tray(self, state: State, decision: Decision) -> rolling.Tray:
        return rolling.Tray(self, self._shop(state, decision), state, decision)

    def payment(self, state: State, decision: Decision) -> Option | None:
        question = decision.question
        if not isinstance(question, Pay) or question.price.types or state.phase != "main":
            return super().payment(state, decision)
        return spending.payment(self._shop(state, decision), state, decision, question)

    def _best_trick(self, state: State, decision: Decision) -> Option | None:
        best, most = None, _WORTH_USING
        for option, gain, price in self._promises(state, decision):
            if gain - price > most:
                best, most = option, gain - price
        return best

    def _promises(self, state: State, decision: Decision) -> Iterator[tuple[Option, float, float]]:
        """What each action and ability would gain, and what it would cost."""
        for option in with_verb(decision, "use"):
            die = state.pieces[option.piece]
            context = Context.of(die).binding("bursts", face_of(die).bursts)
            gain = forecast(self, state, context, instructions(state, die))
            gain += stays_in_field(state, die) * self.face_worth(card_of(die), face_of(die))
            yield option, gain, self.tax(state, "use_action", decision.player, die)
        paid = {(o.piece, o.value): o for o in with_verb(decision, "global", "activate")}
        for ability, context, number, _ in usable_abilities(state, decision.player) if paid else ():
            if (context.source, number) in paid:
                gain = forecast(self, state, context, ability.do)
                price = -forecast(self, state, context, ability.cost)
                price += self.tax(
                    state, "use_global", decision.player, state.pieces[context.source]
                )
                yield paid[context.source, number], gain, price

    def tricks(self, state: State, decision: Decision, habit: Option) -> list[Option]:
        """Those with some promise. At the end of a Main step, whatever is left costs nothing."""
        under_way = (_DONE.get(habit.verb), decision.player) in state.tally
        if under_way or not isinstance(decision.question, Priority):
            return []
        promises = sorted(self._promises(state, decision), key=lambda each: each[2] - each[1])
        if habit is PASS and decision.question.is_pause(state):
            return [o for o, gain, _ in promises if o.verb == "use" or gain > _WORTH_TRYING]
        return [option for option, gain, price in promises if gain > max(price / 2, _WORTH_TRYING)]

    def plans(self, state: State, decision: Decision) -> list[Line]:
        match question := decision.question:
            case Priority() if with_verb(decision, "field", "buy"):
                return spending.main_plans(self, self._shop(state, decision), state, decision)
            case Priority():
                return [(PASS,)]
            case Reroll():
                return rolling.reroll_plans(self._tray(state, decision))
            case DeclareAttackers():
                return combat.attack_plans(self, state, decision)
            case DeclareBlockers() if decision.player != state.active:
                return combat.block_plans(self, state, question)
        return []

    def lapse(self, state: State, decision: Decision) -> Line | None:
        """Keeps a poor roll, buys the cheapest die, attacks with one, and forgets to block."""
        question = decision.question
        if isinstance(question, Priority):
            offers = with_verb(decision, "buy")
            cheapest = min(offers, key=lambda o: card_of(state.pieces[o.piece]).cost, default=PASS)
            return (
                *spending.to_field(self, self._shop(state, decision), state, decision),
                cheapest,
            )[:1]
        if isinstance(question, DeclareAttackers) and not question.chosen:
            able = with_verb(decision, "attack")
            able.sort(key=lambda option: state.stat(state.pieces[option.piece], "attack"))
            return (*able[-1:], DONE)
        forgetful = isinstance(question, Reroll | DeclareAttackers | DeclareBlockers)
        return (DONE,) if forgetful and DONE in decision.options else None
