"""The Force of Will mat."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from game.engine.flow.decisions import Attempt, Option
from game.engine.flow.events import Event
from game.engine.message import Message, counted, say
from game.engine.state.pieces import NOBODY, Piece
from game.forceofwill.rules.battle.combatants import blocker_of
from game.forceofwill.rules.board import board_of, present
from game.forceofwill.rules.cards import WillCard
from game.forceofwill.rules.events import Rolled
from game.forceofwill.rules.pieces import can_battle, sides_open_to
from game.forceofwill.rules.will.pricing import price_steps
from game.forceofwill.rules.zones import (
    CHASE,
    DECK,
    FIELD,
    GRAVEYARD,
    HAND,
    REMOVED,
    RULER_AREA,
    STANDBY,
    STONE_DECK,
)
from game.forceofwill.words.spells import RollDice
from game.scene.drawing.cube import Cube
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Box, Size
from game.table import theme
from game.table.forceofwill import faces, status
from game.table.forceofwill.background import markings
from game.table.forceofwill.chase_stack import chase_entries, chase_notes, chase_places
from game.table.forceofwill.extras import PILES, WillExtras, top_of_pile
from game.table.forceofwill.layout import WillHalf, controls, layout_of
from game.table.forceofwill.placing import (
    UNDER_A_LABEL,
    arrange,
    hand_width,
    lies_as_a_stone,
    shown_in_hand,
    usual_places,
)
from game.table.match.surface.mat import (
    Area,
    Badge,
    Controls,
    Corner,
    Hover,
    Link,
    Marking,
    Mat,
    MatExtras,
    MatView,
    Spot,
    changed_cost,
)

BATTLE = "battle"
BACK_ROW = "back_row"  # part of the field, to the rules
STANDBY_KEYWORDS = frozenset({"trigger", "stealth"})


class WillMat(Mat):
    cloth = "will"
    hand_zone = HAND

    def areas(self, mat_view: MatView) -> Sequence[Area]:
        areas = [Area(NOBODY, CHASE, layout_of(mat_view).chase, takes=FIELD)]
        for seat, side in _sides(mat_view):
            areas += (Area(seat, FIELD, side.front), Area(seat, BACK_ROW, side.back, takes=FIELD))
            areas += (Area(seat, zone, getattr(side, zone)) for zone in (HAND, RULER_AREA, STANDBY))
            for zone in PILES:  # A count must not hide the numbers of a card that lies face up.
                corner: Corner = "right" if zone in (GRAVEYARD, REMOVED) else "bottom_right"
                areas.append(Area(seat, zone, getattr(side, zone), pile=True, count_at=corner))
        return areas

    def spots(self, mat_view: MatView) -> dict[int, Spot]:
        layout = layout_of(mat_view)
        spots: dict[int, Spot] = {}
        for seat, side in _sides(mat_view):
            spots.update(arrange(mat_view, seat, side))
        for entry in chase_entries(mat_view.state, layout):
            if entry.is_spell and entry.source.zone == CHASE:
                spots[entry.source.id] = Spot(entry.card, sign_at=UNDER_A_LABEL)
        return spots

    def controls(self, box: Box) -> Controls:
        return controls(box)

    def markings(self, mat_view: MatView) -> Iterator[Marking]:
        return markings(mat_view, chase_is_open=self.is_marked(mat_view, CHASE))

    def is_marked(self, mat_view: MatView, zone: str) -> bool:
        return zone != CHASE or bool(chase_entries(mat_view.state, layout_of(mat_view)))

    def sorted_hand(self, pieces: Sequence[Piece]) -> Sequence[Piece]:
        def order(piece: Piece) -> tuple[int, str]:
            card = piece.card
            return (card.price.total if isinstance(card, WillCard) else 0, card.name)

        return sorted(pieces, key=order)

    def numbers_on(self, box: Box) -> Box:
        return box.cut_bottom(min(box.w, box.h) * 0.26)[0]

    def changed_numbers(self, mat_view: MatView, piece: Piece, box: Box) -> Box | None:
        if changed_cost(mat_view.state, piece) is not None:
            return Box(box.x, box.y, box.w * 0.3, box.w * 0.3)
        changed = piece.damage or status.changed_stats(mat_view.state, piece)
        return self.numbers_on(box) if changed and piece.zone == FIELD else None

    def extras(self, hover: Hover) -> MatExtras:
        return WillExtras(hover, self.looks)

    def picture(self, mat_view: MatView, piece: Piece, size: Size) -> Surface:
        state = mat_view.state
        card = state.card(piece)
        if not isinstance(card, WillCard):
            return self._back(piece.owner, size, stone=piece.zone == STONE_DECK)
        if piece.face_down and piece.zone != RULER_AREA:
            return faces.card_in_standby(card, size, mat_view.lang)
        if piece.zone == HAND:
            steps = price_steps(state, piece, card.price) if card.cost else []
            price = steps[-1][1] if steps else None
            shown = shown_in_hand(mat_view, size)
            return faces.hand_face(
                card, size, mat_view.lang, laid_out=not state.turn, price=price, shown=shown
            )
        if lies_as_a_stone(state, piece):
            return faces.stone_token(card, min(size), piece.rested)
        stats = None
        if can_battle(state, piece):
            stats = (state.stat(piece, "attack"), state.stat(piece, "defense"))
        return faces.card_face(
            card, size, mat_view.lang, stats, rested=piece.rested, damage=piece.damage
        )

    def may_turn_over(self, piece: Piece) -> bool:
        return piece.zone == RULER_AREA and len(piece.printed.sides) > 1

    def stand_in(self, mat_view: MatView, piece: Piece) -> Surface:
        """Its back, as that lies on the deck."""
        layout = layout_of(mat_view)
        side = layout.near if piece.owner == mat_view.near else layout.far
        is_stone = lies_as_a_stone(mat_view.state, piece)
        zone = STONE_DECK if is_stone else DECK
        top = top_of_pile(getattr(side, zone), zone, mat_view.lang)
        size = (round(top.w * mat_view.scale), round(top.h * mat_view.scale))
        return self._back(piece.owner, size, stone=is_stone)

    def _back(self, owner: int, size: Size, *, stone: bool) -> Surface:
        if self.looks.sleeves and owner == self.looks.seat and not stone:
            return faces.sleeve(size, self.looks.sleeves)
        return faces.card_back(size, stone=stone)

    def paint_ahead(self, mat_view: MatView, piece: Piece) -> Iterator[object]:
        card, lang = piece.card, mat_view.lang
        if not isinstance(card, WillCard) or card.type not in ("resonator", "addition", "chant"):
            return
        layout = layout_of(mat_view)
        (cast,), _ = chase_places(layout, 1, says_more=card.type == "chant")
        side = layout.near if piece.owner == mat_view.near else layout.far
        buried = top_of_pile(side.graveyard, GRAVEYARD, lang)
        in_hand, in_field, on_chase, in_graveyard = (
            (round(box.w * mat_view.scale), round(box.h * mat_view.scale))
            for box in (*usual_places(mat_view, piece), cast, buried)
        )
        if piece.owner == mat_view.near:
            yield faces.hand_face(card, in_hand, lang, shown=shown_in_hand(mat_view, in_hand))
        yield faces.card_face(card, on_chase, lang)
        yield faces.card_face(card, in_graveyard, lang)
        if card.type != "chant":
            stats = None if card.attack is None else (card.attack, card.defense or 0)
            yield faces.card_face(card, in_field, lang, stats)

    def close_ups(self, mat_view: MatView, piece: Piece, size: Size) -> Sequence[Surface]:
        """A copy shows what it is copying, and then itself."""
        shown = mat_view.state.card(piece)
        others = sides_open_to(mat_view.state, piece, mat_view.view.seat) or piece.printed.sides
        cards = [shown, *(card for card in others if card.id != shown.id)]
        pictures = [
            faces.card_zoom(c, size, mat_view.lang) for c in cards if isinstance(c, WillCard)
        ]
        return pictures or [faces.card_back(size, stone=piece.zone == STONE_DECK)]

    def in_a_gallery(self, mat_view: MatView, piece: Piece, size: Size) -> Surface:
        card = mat_view.state.card(piece)
        if isinstance(card, WillCard):
            return faces.card_zoom(card, size, mat_view.lang, lens=True)
        return super().in_a_gallery(mat_view, piece, size)

    def tray(self, mat_view: MatView) -> Box:
        """Over the hand, which is the one thing that a roll never concerns."""
        side = layout_of(mat_view).near
        cards = len(mat_view.state.zones[mat_view.near][HAND]) * (hand_width(side) + 3)
        width = min(side.hand.w + 8, max(side.hand.w * 0.6, cards + 48))
        return side.hand.centered(width, side.hand.h + 2).moved(0, -1)

    def middle(self, mat_view: MatView) -> Box:
        return layout_of(mat_view).seam

    def badges(self, mat_view: MatView, piece: Piece) -> Sequence[Badge]:
        return list(status.badges(mat_view.state, piece))

    def notes(self, mat_view: MatView, piece: Piece) -> Sequence[object]:
        return [*chase_notes(mat_view.state, piece), *status.notes(mat_view.state, piece)]

    def payment(self, mat_view: MatView, pieces: Sequence[Piece]) -> object:
        coin = say("will_mat.your_coin")  # Which lies on the player.
        return counted([coin if each.is_player else literal(each.card.name) for each in pieces])

    def plate_note(self, mat_view: MatView, seat: int) -> object:
        return status.will_at_hand(mat_view.state, seat)

    def links(self, mat_view: MatView) -> Iterator[Link]:
        state, battle = mat_view.state, board_of(mat_view.state).battle
        if state.over:
            return
        if battle and (attacker := present(state, battle.attacker)):
            if blocker := blocker_of(state):
                yield Link(blocker.id, attacker.id, theme.TARGET, "block")
            if target := present(state, battle.target):
                yield Link(
                    attacker.id, _aim(mat_view, target), theme.MUTED if blocker else theme.HARM
                )
        for entry in chase_entries(state, layout_of(mat_view)):
            for target in state.current(entry.item.targets if entry.item else ()):
                is_own = entry.item is not None and entry.item.player == mat_view.near
                # Never gold, which is the colour of advice.
                color = theme.TARGET if is_own else theme.HARM
                yield Link(entry.card, _aim(mat_view, target), color, "target")

    def thrown(self, mat_view: MatView, event: Event) -> tuple[Cube, int] | None:
        return (faces.force_die(), event.amount - 1) if isinstance(event, Rolled) else None

    def throws(self, mat_view: MatView, option: Option) -> bool:
        return option.verb == "roll"

    def dice_to_throw(self, mat_view: MatView, option: Option) -> Sequence[Cube]:
        question = mat_view.view.decision and mat_view.view.decision.question
        return [faces.force_die()] * question.count if isinstance(question, RollDice) else ()

    def is_only_read(self, mat_view: MatView, piece: Piece) -> bool:
        return piece.zone == RULER_AREA

    def is_leader(self, piece: Piece) -> bool:
        return piece.zone == RULER_AREA

    def has_button(self, option: Option) -> bool:
        return option.verb == "call_stone"

    @property
    def steps(self) -> Sequence[str]:
        """A battle is part of the main phase, but players think of it as a step."""
        return self.rules.priority_steps

    def phase_name(self, phase: str) -> Message:
        return say("will_mat.in_battle") if phase == BATTLE else super().phase_name(phase)

    def meant_by(self, piece: Piece) -> Attempt:
        return Attempt(piece.id, FIELD if piece.zone == HAND else "")

    def glows(self, mat_view: MatView, option: Option) -> bool:
        """Any card may go to standby, but few can ever be played from there."""
        if option.verb != "standby":
            return True
        return not STANDBY_KEYWORDS.isdisjoint(mat_view.state.pieces[option.piece].card.keywords)


def _aim(mat_view: MatView, target: Piece) -> int | Box:
    """An arrow meets a plate at its inner edge, clear of the life and of the forecast by it."""
    if not target.is_player:
        return target.id
    layout, is_near = layout_of(mat_view), target.id == mat_view.near
    plate = (layout.near if is_near else layout.far).plate
    return Box.around((plate.right - 6, plate.y + plate.h * (0.3 if is_near else 0.72)), 16, 16)


def _sides(mat_view: MatView) -> tuple[tuple[int, WillHalf], tuple[int, WillHalf]]:
    layout = layout_of(mat_view)
    return (1 - mat_view.near, layout.far), (mat_view.near, layout.near)
