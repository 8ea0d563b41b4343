"""The rules of thumb for each question that Force of Will asks."""

from typing import cast

from game.ai.forceofwill import likeness, spending
from game.ai.forceofwill.battle import best_block, ranked_attacks
from game.ai.forceofwill.effects import WillEffects
from game.ai.forceofwill.evaluation import total_cost, waits_in_standby
from game.ai.forceofwill.features import features
from game.ai.judgement.features import Features
from game.ai.lookahead.lines import Line, Plan, with_verb
from game.engine.effects.context import Context
from game.engine.flow.decisions import DONE, PASS, Decision, Option
from game.engine.state.cards import Card, Deck
from game.engine.state.state import State
from game.forceofwill.rules.actions.playing import way_of
from game.forceofwill.rules.actions.priority import Priority
from game.forceofwill.rules.battle.steps import NO_ATTACK, NO_BLOCK, DeclareAttack, DeclareBlock
from game.forceofwill.rules.board import board_of, is_main_timing
from game.forceofwill.rules.cards import WillCard
from game.forceofwill.rules.events import Attacked, Played
from game.forceofwill.rules.set_up import GO_FIRST, ChooseFirst, Mulligan
from game.forceofwill.rules.turn import DiscardToLimit
from game.forceofwill.rules.zones import FIELD, HAND

# Tricks are tried before the first move of each kind, and not again between two of them.
_DONE = {"attack": Attacked.kind, "play": Played.kind}
_WORTH_TRYING = 0.1
_WORTH_USING = 0.3
_PLANS_OF_A_KIND = 3


class WillTactics(WillEffects):
    @staticmethod
    def unlikeness(card: Card, other: Card, deck: Deck) -> float | None:
        return likeness.unlikeness(cast(WillCard, card), cast(WillCard, other), deck)

    def features(self, state: State, seat: int) -> Features:
        return features(self, state, seat)

    def own_habit(self, state: State, decision: Decision, eager: bool) -> Line | None:
        match decision.question:
            case Priority() if is_main_timing(state, decision.player):
                return (self._at_main_timing(state, decision, eager),)
            case Priority():
                return ((self._best_trick(state, decision) if eager else None) or PASS,)
            case DeclareBlock():
                return (best_block(self, state, decision),)
            case DeclareAttack():
                gain, attack = [*ranked_attacks(self, state, decision), (0, NO_ATTACK)][0]
                return (attack if gain > 0 or NO_ATTACK not in decision.options else NO_ATTACK,)
            case Mulligan():
                return self._mulligan(state, decision)
            case DiscardToLimit():
                return (max(decision.options, key=lambda o: total_cost(state.pieces[o.piece])),)
            case ChooseFirst():
                return (GO_FIRST,)
        return None

    def _at_main_timing(self, state: State, decision: Decision, eager: bool) -> Option:
        attacks: list[tuple[float, Option]] = []
        plays: list[spending.Outlay] | None = None
        for kind in self.priorities:
            if plays is None and kind in ("attack", "play"):
                plays = spending.bundles(self, state, decision)[0].plays
            if kind == "attack":
                option = self._before_attacking(state, decision, plays or [])
                if option is None:
                    attacks = ranked_attacks(self, state, decision, _guards(plays or []))
                    option = attacks[0][1] if attacks and attacks[0][0] > 0 else None
            elif kind == "ability":
                option = self._best_trick(state, decision) if eager else None
            elif kind == "play":
                option = plays[0].option if plays else None
            else:
                offers = with_verb(decision, kind)
                option = next((o for o in offers if self._is_wise(state, decision, o)), None)
            if option is not None:
                return option
        return PASS if PASS in decision.options or not attacks else attacks[0][1]

    def _before_attacking(
        self, state: State, decision: Decision, plays: list[spending.Outlay]
    ) -> Option | None:
        """A card that would make the attack better. The rest wait, to keep their will ready."""
        if not plays or not with_verb(decision, "attack"):
            return None
        every = spending.counts_on_others(state, decision.player)
        return next((e.option for e in plays if every or spending.aids_attack(e.card)), None)

    def _is_wise(self, state: State, decision: Decision, option: Option) -> bool:
        piece, own = state.pieces[option.piece], state.zones[decision.player]
        stones = sum(["stone" in each.card.tags for each in own[FIELD]])
        if option.verb == "standby":
            return waits_in_standby(piece.card)
        if option.verb == "call_stone":
            return piece.zone != FIELD or stones < self.weights["stones_wanted"]
        if stones < self.weights["stones_wanted"] and with_verb(decision, "call_stone"):
            return False
        j_ruler = piece.printed.sides[-1]
        worth = self.card_worth(j_ruler) - self.arrival_worth(j_ruler)
        worth += spending.arrival(self, state, Context.of(piece), j_ruler.parts)
        rivals = (each.worth for each in spending.permanents(self, state, decision))
        return worth > max(rivals, default=self.weights["judgment"])

    def _best_trick(self, state: State, decision: Decision) -> Option | None:
        best, most = None, _WORTH_USING
        for option in _tricks_on_offer(state, decision):
            gain, price = spending.promise(self, state, option)
            if gain - price > most:
                best, most = option, gain - price
        return best

    def _mulligan(self, state: State, decision: Decision) -> Line:
        picked, dearest = decision.question.picked(), self.weights["opening_cost"]
        hand = (piece for piece in state.zones[decision.player][HAND] if piece.id not in picked)
        return (
            *(Option("put_back", piece.id) for piece in hand if total_cost(piece) > dearest),
            DONE,
        )

    def tricks(self, state: State, decision: Decision, habit: Option) -> list[Option]:
        offers, seat, least = _tricks_on_offer(state, decision), decision.player, _WORTH_USING
        if offers and is_main_timing(state, seat):
            if (_DONE.get(habit.verb), seat) in state.tally or _has_a_free_stone(state, decision):
                return []
            if not any((kind, seat) in state.tally for kind in _DONE.values()):
                least = _WORTH_TRYING  # once a turn, even those whose use it can hardly see
        promises = [(option, *spending.promise(self, state, option)) for option in offers]
        promises.sort(key=lambda each: each[2] - each[1])
        return [option for option, gain, price in promises if gain > max(least, price / 2)]

    def is_under_way(self, state: State) -> bool:
        board = board_of(state)
        return bool(board.chase) or board.battle is not None

    def plans(self, state: State, decision: Decision) -> list[Line]:
        question = decision.question
        if isinstance(question, DeclareBlock | DeclareAttack):
            return [(option,) for option in reversed(decision.options)]
        if not isinstance(question, Priority) or not is_main_timing(state, decision.player):
            return []
        if _has_a_free_stone(state, decision):
            return []
        options = with_verb(decision, "judgment", "call_stone")
        return [*((option,) for option in options), *self._turn_plans(state, decision)]

    def _turn_plans(self, state: State, decision: Decision) -> list[Line]:
        """The best ways to spend the will; the best attacks, or none; and each card left out."""
        bundles = spending.bundles(self, state, decision)[:_PLANS_OF_A_KIND]
        plays = [tuple([each.option for each in bundle.plays]) for bundle in bundles]
        attacks = ranked_attacks(self, state, decision, _guards(bundles[0].plays))
        plans = [Plan(line) for line in plays if line]
        plans += [Plan((attack,)) for _, attack in attacks[: _PLANS_OF_A_KIND + 1]]
        if PASS in decision.options and (attacks or not plays[0]):
            plans.append(Plan((*plays[0], PASS)))
        planned = {option for line in plays for option in line}
        others = sorted(spending.permanents(self, state, decision), key=lambda each: -each.worth)
        return [*plans, *(Plan((each.option,)) for each in others if each.option not in planned)]

    def lapse(self, state: State, decision: Decision) -> Line | None:
        """Keeps any hand, forgets to block, plays the cheapest card first and does not attack."""
        question = decision.question
        if isinstance(question, Mulligan):
            return (DONE,)
        if isinstance(question, DeclareBlock) and NO_BLOCK in decision.options:
            return (NO_BLOCK,)
        if not isinstance(question, Priority) or PASS not in decision.options:
            return None
        offers = spending.permanents(self, state, decision) if question.is_pause(state) else []
        cheapest = [each.option for each in sorted(offers, key=lambda each: each.worth)]
        return ([*with_verb(decision, "call_stone"), *cheapest, PASS][0],)


def _guards(plays: list[spending.Outlay]) -> list[bool]:
    """Whether each resonator that is about to be played flies."""
    return ["flying" in each.card.keywords for each in plays if each.card.defense is not None]


def _tricks_on_offer(state: State, decision: Decision) -> list[Option]:
    if not isinstance(decision.question, Priority):
        return []
    offers = with_verb(decision, "play", "use")
    if is_main_timing(state, decision.player):
        return [o for o in offers if o.verb == "use" or spending.is_trick(way_of(state, o))]
    return offers if _is_a_moment_to_act(state, decision.player) else []


def _has_a_free_stone(state: State, decision: Decision) -> bool:
    """Whether calling a stone gives up nothing, so that everything else can wait for it."""
    calls = with_verb(decision, "call_stone")
    if not calls or with_verb(decision, "judgment") or state.pieces[calls[0].piece].zone == FIELD:
        return False
    return all(option.piece != calls[0].piece for option in with_verb(decision, "use"))


def _is_a_moment_to_act(state: State, seat: int) -> bool:
    """At main timing, in answer to the opponent, in a battle, or at the end of their turn."""
    board = board_of(state)
    if board.chase:
        return board.chase[-1].player != seat
    if board.battle is not None:
        return board.battle.declared
    return state.phase == ("main" if seat == state.active else "end")
