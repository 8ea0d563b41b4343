"""Force of Will, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.effects.context import Context
from game.engine.effects.hooks import Reaction, Triggered
from game.engine.flow.events import CountersChanged, Damaged, Destroyed, Event, Moved
from game.engine.flow.questions import ChoosePieces
from game.engine.flow.steps import Disguise, Question
from game.engine.message import Message
from game.engine.rules import CostSteps, Format, Rules, StatBasis
from game.engine.state.cards import Card, Deck, Setup
from game.engine.state.pieces import NOBODY, Piece, Zone
from game.engine.state.state import State
from game.engine.words.kinds import (
    ABILITIES,
    CARD,
    TAGS,
    Ability,
    Effect,
    Pattern,
    words_in,
)
from game.engine.words.shared.listing import SHARED_WORDS
from game.engine.words.vocabulary import Vocabulary
from game.forceofwill.by_hand import field, piles
from game.forceofwill.rules import moving, pieces, retelling, turn
from game.forceofwill.rules.actions import chase
from game.forceofwill.rules.actions.answering import PlayInAnswer
from game.forceofwill.rules.actions.playing import Conditional
from game.forceofwill.rules.battle.combatants import withdraw
from game.forceofwill.rules.board import OFFICIAL, WillBoard, board_of, is_official
from game.forceofwill.rules.cards import BROAD_TYPES, CARD_TYPES, STONE_TYPES, WillCard
from game.forceofwill.rules.deck_rules import deck_problems
from game.forceofwill.rules.events import Rolled
from game.forceofwill.rules.set_up import set_up
from game.forceofwill.rules.will.costs import ATTRIBUTES, VOID
from game.forceofwill.rules.will.pricing import COST_QUERIES, price_steps
from game.forceofwill.rules.will.sources import COIN
from game.forceofwill.rules.zones import (
    CHASE,
    DECK,
    FIELD,
    GONE,
    GRAVEYARD,
    HAND,
    OUTSIDE,
    RULER_AREA,
    STANDBY,
    ZONES,
)
from game.forceofwill.words.field import remake_tokens
from game.forceofwill.words.keywords.in_play import KEYWORDS
from game.forceofwill.words.keywords.playing import GainedText
from game.forceofwill.words.listing import OWN_WORDS
from game.forceofwill.words.modifiers import take_control
from game.forceofwill.words.rare import deck_searches
from game.forceofwill.words.wording import WillWording

_NAMES_OF_STONES = frozenset({"stone", "basic", "special"})
_DURATIONS = ["end_of_turn", "end_of_battle", "next_card", "source_leaves", "ever"]
_DURATIONS += ["next_recovery", "next_gods_art", "source_recovers"]
TERMS = {
    "zone": [zone.name for zone in ZONES],
    "type": [*CARD_TYPES, *BROAD_TYPES, "spell", "token", "player"],
    "trait": [*ATTRIBUTES, VOID, "basic", "special", *STONE_TYPES],
    "stat": ["attack", "defense", "cost"],
    "action": [
        *("attack", "block", "play", "recover", "release_seal", "call_stone", "be_chased"),
        *("use", "use_non_will", "see_top_card", "show_top_card", "trigger_on_entering"),
        *("block_rested", "block_flying", "rest_to_attack", "rest_to_block", "be_recovered"),
        *("draw_again", "be_returned"),
        *("attack_first", "lose_counters"),
        *("be_attacked", "be_blocked", "be_cancelled", "be_destroyed", "be_targeted"),
        "be_weakened",
    ],
    "keyword": KEYWORDS,
    "duration": _DURATIONS,
    "control duration": _DURATIONS,
    "phase": turn.PHASES,
    "tally": ["played", "attacked", "damaged", "destroyed"],
}


class ForceOfWill(Rules):
    name: ClassVar[str] = "forceofwill"
    short_name: ClassVar[str] = "will"
    card_type: ClassVar[type[Card]] = WillCard
    own_zones: ClassVar[Sequence[Zone]] = ZONES
    phases: ClassVar[Sequence[str]] = turn.PHASES
    priority_steps: ClassVar[Sequence[str]] = ("draw", "recovery", "main", "battle", "end")
    formats: ClassVar[Mapping[str, Format]] = {"standard": Format(life=4000)}
    switches: ClassVar[Sequence[str]] = (OFFICIAL,)
    default_decks: ClassVar[tuple[str, str]] = ("light", "fire")
    stats: ClassVar[Sequence[str]] = TERMS["stat"]
    destroyed_go_to = GRAVEYARD
    cost_queries = COST_QUERIES
    told_together = (*Rules.told_together, "rested", "recovered", "revealed")
    # [909.1]. Abilities and types share a layer, so that "Beasts gain Flying" waits for an effect
    # that makes a card a Beast, as later editions of the rules have it.
    layers: ClassVar[Sequence[Sequence[str]]] = ((CARD,), (ABILITIES, TAGS))
    printed_types: ClassVar[frozenset[str]] = frozenset({*CARD_TYPES, *BROAD_TYPES, "player"})
    plain_zones: ClassVar[frozenset[str]] = frozenset(zone.name for zone in ZONES) - {CHASE}
    passing_zones: ClassVar[frozenset[str]] = frozenset({CHASE, GONE})
    by_hand_commands = (field, piles)
    lasting_effects_cover_newcomers: ClassVar[bool] = True

    def build_vocabulary(self) -> Vocabulary:
        return Vocabulary(self.name, (*SHARED_WORDS, *OWN_WORDS), TERMS, WillWording())

    def step_of(self, state: State) -> str:
        return state.phase if board_of(state).battle is None else "battle"

    def deck_problems(self, deck: Deck, format: str) -> list[Message]:
        return list(deck_problems(deck))

    def new_board(self) -> WillBoard:
        return WillBoard()

    def disguised_board(self, board: Struct, disguise: Disguise) -> WillBoard:
        assert isinstance(board, WillBoard)
        items = (replace(item, context=item.context.disguised(disguise)) for item in board.chase)
        return replace(board, chase=tuple(items))

    def set_up(self, state: State, setup: Setup) -> None:
        set_up(state, setup)

    def begin_turn(self, state: State) -> None:
        turn.begin_turn(state)

    def resume_at(self, state: State, phase: str) -> None:
        board_of(state).first = state.active if state.turn % 2 else 1 - state.active
        turn.resume_at(state, phase)

    def retell(self, state: State, event: Event) -> None:
        remake_tokens(state, event)
        retelling.retell(state, event)

    def take_up(self, state: State, this_phase: Sequence[Event]) -> None:
        retelling.take_up(state, this_phase)

    def place(self, state: State, card: Card, seat: int, zone: str, face: str) -> Piece:
        if zone == CHASE:
            raise ValueError("a position starts with an empty chase; play the card as a move")
        if zone == OUTSIDE:
            return super().place(state, card, seat, zone, face)
        if "any_ruler" in card.tags and zone not in (FIELD, RULER_AREA):
            raise ValueError("a J/ruler can only be in the field or the ruler area")
        if zone == RULER_AREA and "ruler" not in card.tags:
            raise ValueError("only a ruler can be in the ruler area")
        if "j_ruler" in card.tags:
            raise ValueError("name the ruler: in the field it shows its J-ruler side")
        piece = super().place(state, card, seat, zone, face)
        piece.face_down = zone == STANDBY
        if "ruler" in card.tags and zone == FIELD:
            state.turn_over(piece, card.sides[:2][-1])
        return piece

    def faces(self, piece: Piece) -> Sequence[str]:
        if piece.zone == RULER_AREA:
            return ("ruler", "astral")
        return (
            ("front", "back") if "shift" in piece.printed.keywords and piece.zone == FIELD else ()
        )

    def face_of(self, piece: Piece) -> str:
        turned = pieces.ASTRAL in piece.notes or piece.card.id != piece.printed.id
        faces = self.faces(piece)
        return faces[turned] if faces else ""

    def turn_to(self, state: State, piece: Piece, face: str) -> None:
        if face not in self.faces(piece):
            super().turn_to(state, piece, face)
        if piece.zone == RULER_AREA:
            piece.notes = {pieces.ASTRAL: 1} if face == "astral" else {}
        else:
            state.turn_over(piece, piece.printed.sides[-1 if face == "back" else 0])

    def readings(self, state: State, piece: Piece) -> dict[str, object]:
        board = board_of(state)
        if piece.is_player:
            return {
                "will": [each.will for each in board.will if each.player == piece.id],
                "chase": [item.context.name for item in board.chase],
                "in_battle": board.battle is not None,
            }
        open_sides = pieces.sides_open_to(state, piece, 1 - piece.controller)
        return {"astral": pieces.ASTRAL in piece.notes, "sides_opponent_sees": len(open_sides)}

    def after_edit(self, state: State) -> None:
        state.scheduled.clear()  # a card put down by hand does nothing as it enters

    def after_hand_play(self, state: State) -> None:
        field.catch_up(state)

    stat = staticmethod(pieces.stat)

    def printed_tags(self, state: State, piece: Piece, card: Card) -> frozenset[str]:
        tags = card.tags
        if piece.zone == CHASE:
            return tags | {"spell"}
        return tags | {"token"} if piece.token else tags

    def with_implied_tags(self, tags: frozenset[str]) -> frozenset[str]:
        broad = (name for name, types in BROAD_TYPES.items() if not tags.isdisjoint(types))
        coloured = not tags.isdisjoint(ATTRIBUTES)
        return tags.difference([VOID] * coloured).union(broad)

    def tags_as(self, types: Sequence[str], tags: frozenset[str]) -> frozenset[str]:
        """A "fire magic stone" is one of that stone type [201.4c], but it is no "fire card"."""
        if _NAMES_OF_STONES.isdisjoint(types):
            return tags
        attributes = [STONE_TYPES[name] for name in tags.intersection(STONE_TYPES)]
        return tags.union(attributes) - {VOID} if attributes else tags

    def kind_of_tag(self, tag: str) -> str:
        if tag in STONE_TYPES:
            return "stone type"
        if tag in CARD_TYPES or tag in BROAD_TYPES or tag in ("basic", "special"):
            return "type"
        if tag in ATTRIBUTES or tag == VOID:
            return "attribute"
        return tag if tag in TERMS["type"] else "race"

    likeness = staticmethod(pieces.likeness)

    def in_force(self, state: State, piece: Piece, ability: Ability) -> bool:
        if isinstance(ability, Conditional):  # it works face down
            return piece.zone in ability.zones
        if not super().in_force(state, piece, ability):
            return False
        return not isinstance(ability, GainedText) or ability.mark in piece.notes

    def as_played(self, state: State, piece: Piece) -> Piece:
        return piece if piece.zone == CHASE else state.as_if(piece, piece.card, CHASE)

    def least_number(self, state: State) -> int:
        return 0 if is_official(state) else 1

    def means(self, state: State, player: int) -> tuple[int, ...]:
        side, will = state.zones[player], [each.player for each in board_of(state).will]
        return (*super().means(state, player), will.count(player), len(side[HAND]), len(side[DECK]))

    def unresolved(self, state: State) -> Sequence[object]:
        board: WillBoard = state.board
        return board.chase

    def next_to_resolve(self, state: State) -> int | None:
        chase = board_of(state).chase
        return chase[-1].player if chase else None

    def board_shape(self, board: Struct) -> object:
        return super().board_shape(replace(board, chase=(), chase_count=0))

    def both_name_repeats(self, state: State) -> bool:
        return is_official(state)

    route = staticmethod(moving.route)
    put = staticmethod(moving.put)

    def stat_basis(self, state: State, piece: Piece, name: str) -> StatBasis | None:
        return pieces.stat_basis(state, piece, name)

    def cost_steps(self, state: State, piece: Piece) -> CostSteps | None:
        card = state.card(piece)
        if piece.zone != HAND or not isinstance(card, WillCard) or not card.cost:
            return None
        steps = price_steps(state, piece, card.price)
        return CostSteps("cost", card.price.total, [(each, cost.total) for each, cost in steps])

    def is_fighting(self, state: State) -> bool:
        battle = board_of(state).battle
        return battle is not None and battle.attacker is not None

    def summary(self, events: Sequence[Event]) -> Message | None:
        first = events[0]
        if isinstance(first, CountersChanged) and first.counter == COIN and first.amount < 0:
            return first.sentence("will_mat.coin_spent")
        return None

    def describe_move(self, move: Moved) -> Message | None:
        if move.zone == CHASE or move.zone == RULER_AREA:
            return None  # another event tells of it
        if (move.origin, move.zone, move.source) == (CHASE, GRAVEYARD, NOBODY):
            return None  # as every chant does
        return moving.describe(move) or super().describe_move(move)

    def after_control_change(self, state: State, piece: Piece) -> None:
        withdraw(state, piece)

    def can_be_damaged(self, state: State, piece: Piece) -> bool:
        return piece.is_player or pieces.can_battle(state, piece)

    def can_be_destroyed(self, state: State, piece: Piece) -> bool:
        return piece.zone == FIELD

    def destruction(self, state: State, event: Destroyed) -> Sequence[Event]:
        return moving.destruction(state, event)

    def gain_control(self, state: State, context: Context, pieces: list[Piece], until: str) -> None:
        take_control(state, context, pieces, until)

    def before_choosing(self, state: State, choice: ChoosePieces) -> Question:
        return deck_searches.interrupted(state, choice)

    def next_replacements(
        self, state: State, event: Event, fitting: list[Reaction]
    ) -> tuple[int, list[Reaction]]:
        """The dealer orders all but preventions of damage; the affected player, the rest."""
        if isinstance(event, Damaged):
            changes = [
                each
                for each in fitting
                if not any(effect.prevents for effect in words_in(each.effects, Effect))
            ]
            if changes and event.player != NOBODY:
                return event.player, changes
        affected = event.player if event.piece == NOBODY else state.pieces[event.piece].controller
        return affected, fitting

    def fires_once_per_batch(self, pattern: Pattern) -> bool:
        return pattern.event is Rolled

    def start_trigger(self, state: State, triggered: Triggered) -> None:
        if isinstance(triggered.ability, Conditional):
            state.then(PlayInAnswer(triggered.context.player, triggered.context))
        else:
            chase.start_trigger(state, triggered)


RULES = ForceOfWill()
