"""What the engine needs to know about a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct
from msgspec.structs import astuple

from game.engine.effects.context import Context
from game.engine.effects.hooks import Modification, Reaction, Triggered
from game.engine.flow.decisions import Attempt
from game.engine.flow.events import Damaged, Destroyed, Event, Moved
from game.engine.flow.steps import Disguise, Question
from game.engine.message import Message, Series, say, series
from game.engine.state.cards import Card, Deck, Setup, stops_in
from game.engine.state.pieces import FIELD, SEAT, Piece, Zone
from game.engine.words.kinds import Ability, Pattern
from game.engine.words.repeats import folded
from game.engine.words.vocabulary import Vocabulary, Voice

if TYPE_CHECKING:
    from game.engine.flow.questions import ChoosePieces
    from game.engine.state.state import State


class StatBasis(Struct, frozen=True):
    """What one of a piece's numbers is made of, apart from effects."""

    printed: int
    counters: tuple[tuple[str, int, int], ...] = ()  # each kind, how many, and what they add
    counters_come_first: bool = False  # before the effects apply


class CostSteps(Struct, frozen=True):
    """How effects take what a piece costs from its printed number to what would be paid."""

    stat: str  # the name of that cost
    printed: int
    steps: Sequence[tuple[Modification, int]]  # each with the cost as it leaves it

    @property
    def total(self) -> int:
        return self.steps[-1][1] if self.steps else self.printed


class Format(Struct, frozen=True):
    life: int
    switches: frozenset[str] = frozenset()  # those that are on unless the players say otherwise
    take_backs: bool = True  # whether a player may undo past a roll or a draw


class Rules(ABC):
    name: ClassVar[str]  # of its packages, its asset folders and its area of the catalogue
    short_name: ClassVar[str]  # on the command line and in files
    card_type: ClassVar[type[Card]]
    own_zones: ClassVar[Sequence[Zone]]
    phases: ClassVar[Sequence[str]]
    priority_steps: ClassVar[Sequence[str]]  # those of `step_of` in which a player gets priority
    formats: ClassVar[Mapping[str, Format]]  # the first is the usual one
    switches: ClassVar[Sequence[str]] = ()
    default_decks: ClassVar[tuple[str, str]]
    stats: ClassVar[Sequence[str]]  # the numbers among a piece's characteristics
    cost_queries: ClassVar[frozenset[str]] = frozenset()  # by which effects change what is paid
    destroyed_go_to: ClassVar[str] = ""  # the zone that the log need not name
    # The kinds of event of which a run shares one line of the log.
    told_together: ClassVar[Sequence[str]] = ("moved", "destroyed", "effect_began")
    # The layers that come before the numbers, each with the queries that are settled in it.
    # Effects in one layer go by dependency, then by the order of these queries, then by age.
    layers: ClassVar[Sequence[Sequence[str]]]
    # The types that a piece keeps wherever it is and whatever face it shows.
    printed_types: ClassVar[frozenset[str]] = frozenset()
    # The zones in which any piece but a token has just the tags of its card.
    plain_zones: ClassVar[frozenset[str]] = frozenset()
    # The zones that only the rules put a piece in.
    passing_zones: ClassVar[frozenset[str]] = frozenset()
    # The modules of its commands for play by hand, which must be loaded before a save is read.
    by_hand_commands: ClassVar[Sequence[ModuleType]] = ()
    # Whether "your characters get ... this turn" also covers those that arrive later.
    lasting_effects_cover_newcomers: ClassVar[bool] = False
    # Whether the hooks that a piece has may depend on the other pieces of the same card.
    copies_share_text: ClassVar[bool] = False
    # Whether both branches of an "if" need targets when an ability is announced. If not, the one
    # that holds then does, and should the other be taken after all, it asks when it is reached.
    targets_every_branch: ClassVar[bool] = True
    # Whether a free pick among the pieces in play is targeting, even without the word.
    picks_are_aimed: ClassVar[bool] = False

    def __init__(self) -> None:
        self.zones = {zone.name: zone for zone in (Zone(SEAT, in_play=True), *self.own_zones)}
        self.play_zones = tuple(name for name, zone in self.zones.items() if zone.in_play)
        self.open_zones = frozenset(name for name, z in self.zones.items() if z.seen_by == "all")
        self.layer_of = {
            query: (layer, place)
            for layer, queries in enumerate(self.layers)
            for place, query in enumerate(queries)
        }

    @cached_property
    def vocabulary(self) -> Vocabulary:
        vocabulary = self.build_vocabulary()
        vocabulary.records[Card] = self.card_type
        return vocabulary

    @abstractmethod
    def build_vocabulary(self) -> Vocabulary: ...

    # Decks and set-up

    @abstractmethod
    def deck_problems(self, deck: Deck, format: str) -> list[Message]:
        """Every deck rule that the deck breaks."""

    @abstractmethod
    def new_board(self) -> Struct: ...

    def disguised_board(self, board: Struct, disguise: Disguise) -> Struct:
        """The board as a view may show it. One that refers to hidden pieces overrides this."""
        return board

    def starting_life(self, format: str) -> int:
        return self.formats[format].life

    @abstractmethod
    def set_up(self, state: State, setup: Setup) -> None:
        """Creates the pieces, and schedules whatever comes before the first turn."""

    @abstractmethod
    def begin_turn(self, state: State) -> None:
        """Schedules a turn. The engine calls this whenever the stack is empty."""

    def step_of(self, state: State) -> str:
        """The part of the turn that play is in, as a player names it when setting a stop."""
        return state.phase

    # Positions written by people: scenarios, lessons and the teacher's hand

    @abstractmethod
    def resume_at(self, state: State, phase: str) -> None:
        """Completes a written position, and schedules the rest of the turn from `phase` on."""

    def place(self, state: State, card: Card, seat: int, zone: str, face: str) -> Piece:
        """Creates a piece for a written position. Raises ValueError if it makes no sense."""
        piece = state.create(card, seat, zone)
        if face:
            self.turn_to(state, piece, face)
        return piece

    def faces(self, piece: Piece) -> Sequence[str]:
        """The names of the faces that a piece can be turned to."""
        return ()

    def face_of(self, piece: Piece) -> str:
        return ""

    def face_kinds(self, piece: Piece) -> set[str]:
        """What sorts of face a piece is showing, for a tip to explain."""
        return set()

    def turn_to(self, state: State, piece: Piece, face: str) -> None:
        raise ValueError(f"{piece.card.name} has no face {face!r}")

    def readings(self, state: State, piece: Piece) -> dict[str, object]:
        """What else a scenario can expect of a piece or a player, beyond fields and stats."""
        return {}

    def after_edit(self, state: State) -> None:  # noqa: B027
        """Brings the board into line with a position that was changed by hand."""

    @abstractmethod
    def after_hand_play(self, state: State) -> None:
        """Lets the rules catch up, when a player who stopped play between abilities is done."""

    # Positions that are known from stored events alone

    @abstractmethod
    def retell(self, state: State, event: Event) -> None:
        """Applies a stored event, and whatever the rules change along with it unannounced."""

    @abstractmethod
    def take_up(self, state: State, this_phase: Sequence[Event]) -> None:
        """Schedules what is left of the turn, given the events of its present phase."""

    # Pieces

    @abstractmethod
    def stat(self, state: State, piece: Piece, name: str) -> int:
        """A number as it is now, through `state.query`; 0 for a piece that has no such number."""

    def numbers(self, state: State, piece: Piece) -> dict[str, int]:
        """Each of its `stats`."""
        return {name: self.stat(state, piece, name) for name in self.stats}

    def printed_tags(self, state: State, piece: Piece, card: Card) -> frozenset[str]:
        """The types and traits that the piece has from a card: its own, or one that it copies."""
        return card.tags

    def with_implied_tags(self, tags: frozenset[str]) -> frozenset[str]:
        """After an effect has changed them: a resonator is a J/resonator too."""
        return tags

    def tags_as(self, types: Sequence[str], tags: frozenset[str]) -> frozenset[str]:
        """What a piece with these tags answers to in a description that names these types."""
        return tags

    def kind_of_tag(self, tag: str) -> str:
        """Tags of one kind, such as races, take each other's place."""
        return "type" if tag in self.vocabulary.terms["type"] else "trait"

    def likeness(self, state: State, piece: Piece) -> object:
        """Equal for pieces between which there is nothing to choose."""
        if piece.zone in self.play_zones or piece.face_down:
            return piece.id
        return (piece.card.id, piece.zone, piece.controller, piece.face)

    def in_force(self, state: State, piece: Piece, ability: Ability) -> bool:
        """Whether an ability of this piece works now. Hooks are rebuilt when such a piece moves."""
        if piece.face_down:
            return False
        return piece.zone in (ability.zones or self.play_zones)

    def as_played(self, state: State, piece: Piece) -> Piece:
        """A card as its targets see it, while it is being played."""
        return piece

    def targets_needed(self, count: int) -> int:
        """How many legal targets there must be for an ability that names `count`."""
        return count

    def least_number(self, state: State) -> int:
        """The lowest that a player may choose, when a card has them choose a number."""
        return 1

    def card_lines(self, card: Card) -> list[Message | Series | str | int]:
        """The card's text, an ability to a line."""
        voice = Voice(self.vocabulary, card.name)
        # An ability that only stops for a printed line would say that line twice.
        printed = "\n".join(card.by_hand)
        lines = [
            ability.phrase(voice)
            for ability in card.abilities
            if not (printed and any(stop in printed for stop in stops_in(ability)))
        ]
        return [*folded(lines, "lines"), *(say("card.by_hand", text=text) for text in card.by_hand)]

    def card_text(self, card: Card) -> Series:
        return series(self.card_lines(card), "lines")

    # Loops

    def means(self, state: State, player: int) -> tuple[int, ...]:
        """All that the player could run out of. Moves that spend none of it can be a loop."""
        side, rested, counters = state.zones[player], 0, 0
        for zone in self.play_zones:
            for piece in side[zone]:
                rested += piece.rested
                counters += sum(piece.counters.values()) if piece.counters else 0
        # As many must be rested as before: recovering a piece is half of a loop.
        return (state.life[player], len(side[FIELD]), counters, rested, -rested)

    def unresolved(self, state: State) -> Sequence[object]:
        """What waits on the game's own board to resolve, each with its `effects` and `context`."""
        return ()

    def next_to_resolve(self, state: State) -> int | None:
        """The player whose spell or ability resolves if both pass."""
        return None

    def board_shape(self, board: Struct) -> object:
        """Equal for boards that differ only in what is unresolved, or in serial numbers."""
        return astuple(board)

    def both_name_repeats(self, state: State) -> bool:
        """For a loop that either could stop: the smaller number holds, not the active player's."""
        return False

    # Events

    def route(self, state: State, move: Moved) -> Moved | None:
        """Where a piece really goes when something moves it, or None if it stays."""
        return move

    def put(self, state: State, piece: Piece, move: Moved) -> None:
        """Makes the move. A game overrides this to carry something over to the new zone."""
        state.put(piece, move.side, move.zone, move.bottom)

    def stat_basis(self, state: State, piece: Piece, name: str) -> StatBasis | None:
        """For showing attack or defense as a sum. None for a piece that has neither."""
        return None

    def cost_steps(self, state: State, piece: Piece) -> CostSteps | None:
        """For showing a cost as a sum. None for a piece that is not waiting to be paid for."""
        return None

    def is_fighting(self, state: State) -> bool:
        """Whether an attack has been declared, or picked in part, and is not yet over."""
        return False

    def summary(self, events: Sequence[Event]) -> Message | None:
        """The log's line for a run of events, if listing their pieces would not do."""
        return None

    def describe_move(self, move: Moved) -> Message | None:
        origin, zone = (self.vocabulary.term("zone", name) for name in (move.origin, move.zone))
        if move.origin == move.zone and move.origin_side == move.side:
            return move.sentence("log.put_under" if move.bottom else "log.put_on_top", zone=zone)
        return move.sentence("log.moved", origin=origin, zone=zone)

    def after_damage(self, state: State, piece: Piece, damage: Damaged) -> None:  # noqa: B027
        """The game's own part of applying damage."""

    def after_move(self, state: State, piece: Piece, move: Moved) -> None:  # noqa: B027
        """The game's own part of applying a move."""

    def after_control_change(self, state: State, piece: Piece) -> None:  # noqa: B027
        """The game's own part of a piece changing sides."""

    @abstractmethod
    def can_be_damaged(self, state: State, piece: Piece) -> bool: ...

    def can_be_destroyed(self, state: State, piece: Piece) -> bool:
        return state.in_play(piece) and not piece.is_player

    @abstractmethod
    def destruction(self, state: State, event: Destroyed) -> Sequence[Event]:
        """What would become of a destroyed piece. A replacement may yet save it."""

    def on_destruction(self, state: State, piece: Piece) -> None:  # noqa: B027
        """The game's own part of a destruction that really happens, before the piece moves."""

    @abstractmethod
    def gain_control(self, state: State, context: Context, pieces: list[Piece], until: str) -> None:
        """Takes pieces over to the ability's player, for one of the game's control durations."""

    def before_choosing(self, state: State, choice: ChoosePieces) -> Question:
        """What to ask for a choice among pieces out of play, which a game may put more before."""
        return choice

    def life_ceiling(self, state: State) -> int | None:
        return None

    def next_replacements(
        self, state: State, event: Event, fitting: list[Reaction]
    ) -> tuple[int, list[Reaction]]:
        """Who picks the replacement that has the next go at an event, and from which.

        By default free ones come before those with a price, and the active player's first.
        """

        def rank(each: Reaction) -> tuple[bool, bool]:
            return (each.ability.answers_last, each.context.player != state.active)

        first = min(fitting, key=rank)
        return first.context.player, [each for each in fitting if rank(each) == rank(first)]

    def fires_once_per_batch(self, pattern: Pattern) -> bool:
        """Whether several such events at once set a trigger off only once."""
        return False

    @abstractmethod
    def start_trigger(self, state: State, triggered: Triggered) -> None:
        """Schedules a triggered ability whose turn has come."""

    def refuse(self, state: State, question: Question, attempt: Attempt) -> Message:
        return question.refuse(state, attempt)
