"""Dice Masters, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from game.dicemasters.by_hand import commands as hand_commands
from game.dicemasters.rules import retelling
from game.dicemasters.rules.board import (
    BAG,
    BONUS_COUNTERS,
    CAPTURED,
    CARDS,
    DICE_DRAWN,
    FACE_UP_ZONES,
    FIELD,
    GONE,
    HALF_SPENT,
    OUT_OF_PLAY,
    PHASES,
    PREP,
    RESERVE,
    SUPPLY,
    TRAY,
    ZONES,
    DiceBoard,
    board_of,
    card_of,
    face_of,
    is_die,
    tell,
)
from game.dicemasters.rules.cards import SIDEKICK, DiceCard
from game.dicemasters.rules.deck_rules import BASIC_ACTION_DICE, FORMATS, SIDEKICKS, team_problems
from game.dicemasters.rules.dice import destination, face_named
from game.dicemasters.rules.events import Fielded, Flipped, Turned, level_face, roll_summary
from game.dicemasters.rules.invoking import context_of, invoked
from game.dicemasters.rules.terms import LANTERN_COLORS, TERMS
from game.dicemasters.rules.turn.declaring import DeclareAttackers
from game.dicemasters.rules.turn.moves import is_for_sale
from game.dicemasters.rules.turn.rule_processes import (
    IN_COMBAT,
    LAST_HURT_BY,
    SETTLE,
    hurt_by,
    note_iron_will,
)
from game.dicemasters.rules.turn.steps import steps_from
from game.dicemasters.words.active import WhileActive, speaks_for_its_card
from game.dicemasters.words.holding import borrow
from game.dicemasters.words.listing import OWN_WORDS
from game.dicemasters.words.mechanics.tokens import remake_token
from game.dicemasters.words.paid import Global
from game.dicemasters.words.wording import DiceWording
from game.engine.effects.context import Context
from game.engine.effects.dispatch import record
from game.engine.effects.hooks import Triggered
from game.engine.effects.resolving import Resolving
from game.engine.flow.events import AbilityUsed, Damaged, Destroyed, Event, Moved, TurnBegan
from game.engine.message import Message, Series
from game.engine.rules import CostSteps, Format, Rules, StatBasis
from game.engine.state.cards import Card, Deck, Setup
from game.engine.state.pieces import NOBODY, SEAT, Piece, Zone
from game.engine.state.state import State
from game.engine.words.kinds import ABILITIES, CARD, TAGS, Ability, Pattern
from game.engine.words.shared.listing import SHARED_WORDS
from game.engine.words.shared.patterns import IsDamaged
from game.engine.words.vocabulary import Vocabulary

_CEASED = "ceased"  # a note on a token that has left the Field
_NO_TAGS = frozenset[str]()
_WHOLE_TURN = steps_from(PHASES[0])
_SIDES = ("front", "back")
_STATS = ("attack", "defense", "level", "fielding", "cost")
_NUMBERS = frozenset({*_STATS, "face"})  # the queries that bear on them


class DiceMasters(Rules):
    name = "dicemasters"
    short_name = "dice"
    card_type = DiceCard
    own_zones: ClassVar[Sequence[Zone]] = ZONES
    phases = PHASES
    priority_steps = ("main", "attack")
    formats: ClassVar[Mapping[str, Format]] = FORMATS
    switches = (OUT_OF_PLAY,)
    stats = _STATS
    cost_queries = frozenset({"cost", "fielding"})
    told_together = (*Rules.told_together, "rolled", "attacked")
    layers = ((CARD,), (ABILITIES, TAGS))
    passing_zones = frozenset({CARDS, TRAY, CAPTURED, GONE})
    by_hand_commands = (hand_commands,)
    copies_share_text = True
    targets_every_branch = False
    picks_are_aimed = True
    default_decks = ("demo-torch", "demo-beast")

    def build_vocabulary(self) -> Vocabulary:
        return Vocabulary(self.name, (*SHARED_WORDS, *OWN_WORDS), TERMS, DiceWording())

    def deck_problems(self, deck: Deck, format: str) -> list[Message]:
        return list(team_problems(deck, FORMATS[format or deck.format or next(iter(FORMATS))]))

    def new_board(self) -> DiceBoard:
        return DiceBoard()

    def set_up(self, state: State, setup: Setup) -> None:
        on_the_table: set[str] = set()
        for seat, deck in enumerate(setup.decks):
            for entry in deck.entries:
                card, count = cast(DiceCard, entry.card), entry.count
                if card.kind == "basic_action":
                    if FORMATS[state.format].shared_actions and card.id in on_the_table:
                        continue
                    count = BASIC_ACTION_DICE
                on_the_table.add(card.id)
                home = _lay(state, card, seat).id
                for _ in range(count):
                    state.create(card, seat, SUPPLY).home = home
            for _ in range(SIDEKICKS):
                state.create(SIDEKICK, seat, BAG)
        first = state.chance.below(2, 0, "first") if setup.first is None else setup.first
        state.active = board_of(state).first = first

    def begin_turn(self, state: State) -> None:
        state.emit(TurnBegan(player=1 - state.active if state.turn else board_of(state).first))
        state.expire("your_next_turn", state.active)
        state.then(*_WHOLE_TURN)

    def resume_at(self, state: State, phase: str) -> None:
        state.then(SETTLE, *steps_from(phase))

    def retell(self, state: State, event: Event) -> None:
        remake_token(state, event)
        hand_commands.remake_tokens(state, event)
        retelling.retell(state, event)

    def take_up(self, state: State, this_phase: Sequence[Event]) -> None:
        retelling.take_up(state, this_phase)

    def place(self, state: State, card: Card, seat: int, zone: str, face: str) -> Piece:
        """A die brings its card to the table."""
        kind = cast(DiceCard, card).kind
        laid = state.zones[seat][CARDS]
        if kind == "basic_action" and zone not in (CARDS, SUPPLY):
            laid = laid + state.zones[1 - seat][CARDS]
        home = next((each for each in laid if each.printed is card), None)
        if home is None and kind not in ("sidekick", "token"):
            home = _lay(state, cast(DiceCard, card), seat)
        if zone in (CARDS, SUPPLY) and home is None:
            raise ValueError("a Sidekick has no card")
        if zone == CARDS:
            if face:
                self.turn_to(state, cast(Piece, home), face)
            return cast(Piece, home)
        die = state.create(card, seat, zone)
        die.home = NOBODY if home is None else home.id
        if home is not None and home.card is not card:
            state.turn_over(die, home.card)
        if face:
            state.set_face(die, face_named(die, face))
        elif zone in (*FACE_UP_ZONES, TRAY):
            state.set_face(die, _first_useful_face(card_of(die)))
        if zone == FIELD and face_of(die).amount:
            raise ValueError(f"a die cannot be in the Field on the face {face!r}")
        return die

    def faces(self, piece: Piece) -> Sequence[str]:
        if not is_die(piece):
            return _SIDES if len(piece.printed.sides) > 1 else ()
        faces = (face for face in card_of(piece).faces if piece.zone != FIELD or not face.amount)
        return tuple(dict.fromkeys(face.name for face in faces))

    def face_of(self, piece: Piece) -> str:
        if is_die(piece):
            return face_of(piece).name
        return _SIDES[piece.card is not piece.printed] if len(piece.printed.sides) > 1 else ""

    def face_kinds(self, piece: Piece) -> set[str]:
        return set() if piece.is_player or piece.zone == CARDS else face_of(piece).kinds

    def turn_to(self, state: State, piece: Piece, face: str) -> None:
        if not is_die(piece):
            if face not in self.faces(piece):
                raise ValueError(f"the card of {piece.card.name} has no side {face!r}")
            if face != self.face_of(piece):
                record(state, Flipped(piece=piece.id))
            return
        state.events.append(turned := Turned(piece=piece.id, face=face_named(piece, face)))
        turned.name, turned.player = piece.card.name, piece.controller
        turned.apply(state)

    def readings(self, state: State, piece: Piece) -> dict[str, object]:
        board = board_of(state)
        if piece.is_player:
            return {"generic": board.generic(piece.id, state.active)}
        return {
            "attacking": piece.id in board.attackers,
            "blocking": piece.id in board.blockers,
            "blocked": piece.id in board.blocked,
        }

    def after_edit(self, state: State) -> None:
        state.then(SETTLE)

    def after_hand_play(self, state: State) -> None:
        state.then(SETTLE)

    def stat(self, state: State, piece: Piece, name: str) -> int:
        if piece.zone == SEAT:
            return max(0, state.query(name, piece, DICE_DRAWN)) if name == "draw" else 0
        if name == "cost":
            printed = card_of(piece).cost
        elif piece.zone not in FACE_UP_ZONES or not (face := face_of(piece)).level:
            return 0
        elif name == "level":
            printed = face.level
        elif name == "blocks":
            printed = 1
        else:
            printed = getattr(state.query("face", piece, face), name, 0)
            counters = piece.home != NOBODY and state.pieces[piece.home].counters
            if counters and name in ("attack", "defense"):
                printed += sum(counters.get(kind, 0) for kind in BONUS_COUNTERS)
        value = state.query(name, piece, printed)
        return value if value > 0 else 0

    def numbers(self, state: State, piece: Piece) -> dict[str, int]:
        is_plain = piece.home == NOBODY or not state.pieces[piece.home].counters
        if piece.zone != FIELD or not is_plain or state.concerns(_NUMBERS):
            return super().numbers(state, piece)
        face = face_of(piece)
        shown = (face.attack, face.defense, face.level, face.fielding, card_of(piece).cost)
        return dict(zip(_STATS, shown, strict=True))

    def printed_tags(self, state: State, piece: Piece, card: Card) -> frozenset[str]:
        card, zone = cast(DiceCard, card), piece.zone
        if zone in FACE_UP_ZONES:
            return card.character_tags if face_of(piece).level else card.tags
        if zone == CARDS:
            return card.card_tags
        return _NO_TAGS if piece.id in state.board.out_of_reach else card.tags

    def likeness(self, state: State, piece: Piece) -> object:
        zone = piece.zone
        if zone == SEAT:
            return piece.id
        if zone not in (*FACE_UP_ZONES, TRAY):
            return (piece.card.id, zone, zone == SUPPLY or piece.controller)
        if zone == FIELD and self._stands_out(state, piece):
            return piece.id
        return (
            piece.card.id,
            zone,
            piece.controller,
            face_of(piece).name,
            HALF_SPENT in piece.notes,
            zone == RESERVE and state.modifies("fielding") and state.stat(piece, "fielding"),
        )

    def _stands_out(self, state: State, die: Piece) -> bool:
        return bool(
            die.damage
            or die.counters
            or die.owner != die.controller
            or state.singles_out(die)
            or (die.held_since == state.turn and state.keywords(die))
            or board_of(state).is_fighting(die.id)
            or any(die.id in pair for pair in board_of(state).calls)
            or die.host != NOBODY
            or die.id in board_of(state).hosts
        )

    def in_force(self, state: State, piece: Piece, ability: Ability) -> bool:
        if piece.zone not in (ability.zones or self.play_zones):
            return False
        return not isinstance(ability, WhileActive) or speaks_for_its_card(state, piece, ability)

    def card_lines(self, card: Card) -> list[Message | Series | str | int]:
        lines = super().card_lines(card)
        return [tell("epic"), *lines] if cast(DiceCard, card).epic else lines

    def targets_needed(self, count: int) -> int:
        return min(1, count)

    def route(self, state: State, move: Moved) -> Moved | None:
        die = state.pieces[move.piece]
        if die.zone == CARDS or _CEASED in die.notes:
            return None
        if move.zone in (CARDS, SUPPLY):
            if die.home == NOBODY:
                return None
            move.zone, move.side = SUPPLY, state.pieces[die.home].controller
        move.zone = destination(state, die, move.zone)
        return move

    def put(self, state: State, piece: Piece, move: Moved) -> None:
        if piece.token and move.zone != FIELD:
            state.put(piece, piece.owner, GONE)
            state.note(piece, _CEASED)
        else:
            state.put(piece, move.side, move.zone, move.bottom)

    def stat_basis(self, state: State, piece: Piece, name: str) -> StatBasis | None:
        if piece.zone not in FACE_UP_ZONES or not (face := face_of(piece)).level:
            return None
        held = {} if piece.home == NOBODY else state.pieces[piece.home].counters
        counters = tuple((kind, held[kind], held[kind]) for kind in BONUS_COUNTERS if kind in held)
        printed = getattr(state.query("face", piece, face), name)
        return StatBasis(printed, counters, counters_come_first=True)

    def cost_steps(self, state: State, piece: Piece) -> CostSteps | None:
        if piece.zone == CARDS:  # It stands for the next of its dice to be bought.
            piece = next((die for die in state.both(SUPPLY) if die.home == piece.id), piece)
        if piece.zone == SUPPLY and is_for_sale(piece, state.active):
            name, printed = "cost", card_of(piece).cost
        elif piece.zone == RESERVE and (face := face_of(piece)).level:
            name, printed = "fielding", state.query("face", piece, face).fielding
        else:
            return None
        steps = state.steps_of(name, piece, printed)
        return CostSteps(name, printed, [(each, max(0, cost)) for each, cost in steps])

    def is_fighting(self, state: State) -> bool:
        picking = (step.chosen for step in state.stack if isinstance(step, DeclareAttackers))
        return bool(board_of(state).attackers) or any(picking)

    def summary(self, events: Sequence[Event]) -> Message | None:
        blow = events[0]
        if isinstance(blow, Damaged) and blow.combat and blow.name == blow.source_name:
            return blow.sentence("dicemasters.log.damaged_namesake")
        return roll_summary(events)

    def describe_move(self, move: Moved) -> Message | None:
        if move.origin == GONE:
            return move.sentence("by_hand.log.token_made")
        if move.zone == OUT_OF_PLAY:
            return move.sentence("log.out_of_play")
        return super().describe_move(move)

    def after_move(self, state: State, piece: Piece, move: Moved) -> None:
        if move.origin == FIELD:
            board = board_of(state)
            board.withdraw(piece.id)
            if piece.id in board.hosts:
                board.hosts = tuple(host for host in board.hosts if host != piece.id)
                for die in state.both(FIELD):
                    if die.host == piece.id:
                        state.attach(die, NOBODY)
        elif move.origin == SUPPLY:  # bought or not, it belongs to whoever took it from its card
            piece.owner = move.side
        # A die that an effect or a hand moves here may have been lying on any face.
        unset = move.origin in (BAG, SUPPLY) and not move.quiet
        if move.zone == FIELD and (face_of(piece).amount or unset):
            state.set_face(piece, _first_useful_face(card_of(piece)))

    def after_damage(self, state: State, piece: Piece, damage: Damaged) -> None:
        if not piece.is_player:
            state.note(piece, hurt_by(damage.source))
            state.note(piece, LAST_HURT_BY, damage.player)
            state.note(piece, IN_COMBAT, damage.combat)
            if "iron_will" in state.keywords(piece):
                note_iron_will(state, piece, damage)

    def can_be_damaged(self, state: State, piece: Piece) -> bool:
        exposed = piece.is_player or (piece.zone == FIELD and face_of(piece).level > 0)
        return exposed and not state.forbids("be_damaged", piece)

    def destruction(self, state: State, event: Destroyed) -> Sequence[Event]:
        piece, source, player = event.piece, event.source, event.player
        return (Moved(piece=piece, source=source, player=player, zone=PREP, quiet=True),)

    def on_destruction(self, state: State, piece: Piece) -> None:
        state.count(("lost", piece.controller))

    def gain_control(self, state: State, context: Context, pieces: list[Piece], until: str) -> None:
        borrow(state, context, pieces, until)

    def life_ceiling(self, state: State) -> int | None:
        return self.starting_life(state.format)

    def tags_as(self, types: Sequence[str], tags: frozenset[str]) -> frozenset[str]:
        return tags if tags.isdisjoint(LANTERN_COLORS) else tags | {"lantern"}

    def fires_once_per_batch(self, pattern: Pattern) -> bool:
        if isinstance(pattern, IsDamaged):
            return pattern.by is None
        return getattr(pattern, "once_per_batch", False)

    def means(self, state: State, player: int) -> tuple[int, ...]:
        energy = board_of(state).generic(player, state.active)
        energy += sum([face_of(die).amount for die in state.zones[player][RESERVE]])
        return (*super().means(state, player), energy, len(state.zones[player][RESERVE]))

    def start_trigger(self, state: State, triggered: Triggered) -> None:
        context, board = triggered.context, board_of(state)
        paid_for_it = isinstance(context.event, Fielded) and context.event.piece == board.paid_for
        board.out_of_reach = board.just_paid if paid_for_it else ()
        if state.pieces[context.source].zone != CARDS:
            state.emit(AbilityUsed(piece=context.source, player=context.player))
        state.then(Resolving(invoked(state, triggered.effects), context_of(state, triggered)))


def _lay(state: State, card: DiceCard, seat: int) -> Piece:
    board = board_of(state)
    for side in card.sides:
        for each in cast(DiceCard, side).globals:
            board.has_globals = True
            board.free_globals |= isinstance(each, Global) and not each.price.total
    return state.create(card, seat, CARDS)


def _first_useful_face(card: DiceCard) -> int:
    """Level 1, or the plain action."""
    if card.is_action:
        return next(index for index, face in enumerate(card.faces) if face.action)
    return level_face(card.faces, 1)


RULES = DiceMasters()
