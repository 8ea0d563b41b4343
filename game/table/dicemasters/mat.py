"""The Dice Masters mat."""

from collections.abc import Iterator, Sequence
from typing import cast

from pygame import Surface

from game.dicemasters.rules import board as zones
from game.dicemasters.rules.board import board_of, card_of, face_of, is_die
from game.dicemasters.rules.cards import DiceCard
from game.dicemasters.rules.dice import Roll
from game.dicemasters.rules.events import Rolled, face_phrase
from game.dicemasters.rules.turn.declaring import DeclareAttackers
from game.dicemasters.rules.turn.steps import Reroll
from game.dicemasters.words.mechanics.pairing import pair_of
from game.engine.effects.replacements import OrderReplacements, pending
from game.engine.flow.decisions import Option
from game.engine.flow.events import Damaged, Event, called
from game.engine.message import Message, say, series
from game.engine.state.pieces import NOBODY, SEAT, Piece
from game.engine.state.state import State
from game.engine.state.view import View
from game.scene.drawing.cube import Cube
from game.scene.geometry import Box, Color, Point, Size
from game.table import theme
from game.table.dicemasters import faces, layout, placing
from game.table.match.surface.mat import (
    Area,
    Badge,
    Controls,
    Corner,
    Link,
    Marking,
    Mat,
    MatView,
    Spot,
    changed_cost,
)

_PRINT: dict[str, tuple[Color, str]] = {  # Ink and icon.
    zones.ATTACK_ZONE: ((250, 96, 84), ""),
    zones.FIELD: ((96, 204, 140), ""),
    zones.RESERVE: (theme.BRASS, "dice"),
    zones.PREP: ((112, 190, 244), ""),
    zones.USED: ((160, 172, 200), ""),
    zones.BAG: ((196, 150, 240), "bag"),
    zones.OUT_OF_PLAY: ((150, 150, 160), ""),
    zones.CAPTURED: ((240, 140, 190), ""),
}
_PILES = (zones.BAG, zones.PREP, zones.USED, zones.OUT_OF_PLAY, zones.CAPTURED)
# In shares of the card: left, top, width and height.
_CARD_PARTS = {"cost": (-0.01, -0.005, 0.288, 0.155), "faces": (-0.01, 0.81, 1.02, 0.145)}
_ROOM_FOR_BOTH = 900  # The height of a mat that has room for a caption and a forecast.
_COUNTS_AT: dict[str, Corner] = {zones.BAG: "bottom"}


class DiceMat(Mat):
    cloth = "dice"
    dice_are_pieces = True

    def areas(self, mat_view: MatView) -> Sequence[Area]:
        return [
            Area(seat, zone, box, zone in _PILES, _COUNTS_AT.get(zone, "top_right"))
            for seat in (0, 1)
            for zone, box in _zones_in_play(mat_view, seat).items()
        ]

    def spots(self, mat_view: MatView) -> dict[int, Spot]:
        return placing.spots(mat_view)

    def tray(self, mat_view: MatView) -> Box:
        return placing.tray(mat_view)

    def middle(self, mat_view: MatView) -> Box:
        return placing.plan_for(mat_view).tray

    def shows_caption(self, mat_view: MatView) -> bool:
        """On a low mat, the forecast of a fight needs its place between the players."""
        is_asked = mat_view.view.decision is not None
        return not (is_asked and placing.is_fighting(mat_view) and mat_view.box.h < _ROOM_FOR_BOTH)

    def is_global(self, option: Option) -> bool:
        return option.verb == "global"

    def controls(self, box: Box) -> Controls:
        return layout.controls(box)

    def markings(self, mat_view: MatView) -> Iterator[Marking]:
        state, basics = mat_view.state, placing.plan_for(mat_view).basic_actions
        if any(card_of(card).kind == "basic_action" for card in state.both(zones.CARDS)):
            yield Marking("basics", basics, say("dice_mat.basic_actions"), theme.BRASS, "band")
        for seat in (0, 1):
            for zone, box in _zones_in_play(mat_view, seat).items():
                ink, icon = _PRINT.get(zone, (theme.SEATS[seat], ""))
                far = seat != mat_view.near
                if zone == zones.CARDS:
                    name = say("dice_mat.team", name=called(seat, ""))
                    yield Marking((seat, zone), box, name, ink, "band")
                elif zone == zones.ATTACK_ZONE:
                    # The two share a name. Shut, they are one line across the middle.
                    shift = box.h / 2 * (1 if far else -1) if box.h <= layout.SHUT else 0
                    one = "" if far else self.zone_name(zone)
                    band = Marking((seat, zone), box.moved(0, shift), one, ink, "band", at_foot=far)
                    yield band._replace(gloss_below=not shift)  # Clear of the first lane.
                elif zone == zones.FIELD:
                    yield Marking((seat, zone), box, self.zone_name(zone), ink, "band", at_foot=far)
                elif box.h > layout.SHUT:
                    icon = "" if zone == zones.RESERVE and state.zones[seat][zone] else icon
                    well = Marking((seat, zone), box, self.zone_name(zone), ink, "well", icon)
                    yield well._replace(at_left=zone != zones.BAG)  # Clear of the count.

    def routes(self, mat_view: MatView) -> Sequence[Sequence[Point]]:
        return placing.plan_for(mat_view).near.routes

    def changed_numbers(self, mat_view: MatView, piece: Piece, box: Box) -> Box | None:
        state = mat_view.state
        if piece.zone != zones.SUPPLY and changed_cost(state, piece) is not None:
            if is_die(piece):
                return Box(box.x, box.y, box.w * 0.42, box.h * 0.38)
            return Box(box.x, box.y, box.w * 0.28, box.h * 0.45)  # The cost lies under the names.
        if piece.zone != zones.FIELD or not (face := face_of(piece)).level:
            return None
        now = (state.stat(piece, "attack"), state.stat(piece, "defense"))
        changed = piece.damage or now != (face.attack, face.defense)
        return box.cut_right(box.w * 0.42)[0] if changed else None

    def is_only_read(self, mat_view: MatView, piece: Piece) -> bool:
        if piece.zone not in (zones.CARDS, zones.SUPPLY):
            return False
        return piece.controller != mat_view.near or card_of(piece).kind == "basic_action"

    def can_pay(self, piece: Piece) -> bool:
        return piece.zone == zones.RESERVE

    def zone_name(self, zone: str) -> Message | str:
        return say("dice_mat.attack_zone") if zone == zones.ATTACK_ZONE else super().zone_name(zone)

    @staticmethod
    def put_away() -> None:
        faces.forget_cubes()

    def picture(self, mat_view: MatView, piece: Piece, size: Size) -> Surface:
        card, state = card_of(piece), mat_view.state
        dye = faces.dye_of(state, piece, self.looks)
        cost = changed_cost(state, piece)
        if not is_die(piece):
            return faces.card_face(card, size, mat_view.lang, dye, lens=True, cost=cost)
        if not _shows_a_face(state, piece):
            return faces.die_picture(card, None, size[0], dye=dye)
        fights = piece.zone == zones.FIELD and face_of(piece).level
        stats = (state.stat(piece, "attack"), state.stat(piece, "defense")) if fights else None
        return faces.die_picture(card, piece.face, size[0], stats, dye, cost)

    def close_ups(self, mat_view: MatView, piece: Piece, size: Size) -> Sequence[Surface]:
        sides = dict.fromkeys((piece.card, *piece.printed.sides))
        dye = faces.dye_of(mat_view.state, piece, self.looks)
        return [faces.card_zoom(cast(DiceCard, side), size, mat_view.lang, dye) for side in sides]

    def part_of_card(self, part: str, close_up: Box) -> Box | None:
        if part not in _CARD_PARTS:
            return None
        (x, y, w, h), card = _CARD_PARTS[part], close_up
        return Box(card.x + x * card.w, card.y + y * card.h, w * card.w, h * card.h)

    def badges(self, mat_view: MatView, piece: Piece) -> Sequence[Badge]:
        badges = [Badge(f"−{piece.damage}", "bottom_left", theme.BLOOD)] if piece.damage else []
        badges += [
            Badge(str(count), "top", theme.GOLD, theme.INK) for count in piece.counters.values()
        ]
        if piece.zone == zones.FIELD and (keywords := sorted(mat_view.state.keywords(piece))):
            initials = "".join(keyword[0].upper() for keyword in keywords[:3])
            badges.append(Badge(initials, "bottom_right", theme.RAISED))
        if piece.zone == zones.CARDS and len(piece.printed.sides) > 1:
            side = "A" if piece.card is piece.printed else "B"
            badges.append(Badge(side, "bottom_left", theme.RAISED))
        if self._is_sold_out(mat_view, piece):
            badges.append(Badge(say("dice_mat.sold_out"), "shelf_right", theme.NIGHT))
        if (blow := _damage_in_question(mat_view.view)) and blow.piece == piece.id:
            corner: Corner = "top" if piece.is_player else "bottom"
            badges.append(Badge(f"−{blow.amount}?", corner, theme.BLOOD, is_large=True))
        elif _must_attack(mat_view, piece):
            badges.append(Badge(say("dice_mat.must_attack"), "bottom", theme.BLOOD))
        return [badge._replace(hangs=is_die(piece)) for badge in badges]

    def _is_sold_out(self, mat_view: MatView, card: Piece) -> bool:
        """Only on a table that has dice for sale."""
        if card.zone != zones.CARDS or self.stands_for(mat_view, card):
            return False
        return bool(mat_view.state.both(zones.SUPPLY))

    def prompt(self, view: View) -> object:
        blow = _damage_in_question(view)
        if blow is None or not _is_ordering(view):
            return super().prompt(view)
        name, offer = view.state.name_of(blow.piece), say("dice_mat.which_first")
        return zones.tell("ask.about_damage", name=name, count=blow.amount, offer=offer)

    def button_words(self, view: View, option: Option) -> object:
        if _is_ordering(view):
            return say("dice_mat.first", name=option.name)
        return super().button_words(view, option)

    def links(self, mat_view: MatView) -> Iterator[Link]:
        """An unblocked attacker points down its own lane, so that no arrow hides a die."""
        for die, attacker in placing.fight(mat_view)[1]:
            yield Link(die, attacker, theme.TARGET, "block")
        lanes = dict(placing.fighters(mat_view))
        across = placing.half_of(mat_view, 1 - mat_view.state.active).zones[zones.ATTACK_ZONE]
        for die in placing.unblocked(mat_view):
            ahead = 22 if across.y > lanes[die].box.y else -22
            yield Link(die, Box(lanes[die].box.center[0], across.center[1] + ahead, 1, 1))

    def plate_note(self, mat_view: MatView, seat: int) -> object:
        state = mat_view.state
        spare = board_of(state).generic(seat, state.active)
        return say("dice_mat.spare", energy=f"[{spare}]") if spare else None

    def notes(self, mat_view: MatView, piece: Piece) -> Sequence[object]:
        state, notes = mat_view.state, []
        if _shows_a_face(state, piece) and (face := face_of(piece)).level:
            stats = {name: state.stat(piece, name) for name in ("fielding", "attack", "defense")}
            notes.append(say("dice_mat.character", level=face.level, **stats))
        if piece.damage:
            notes.append(say("dice_mat.damage", count=piece.damage))
        if piece.host != NOBODY:
            notes.append(say("dice_mat.attached", name=state.name_of(piece.host)))
        if piece.zone == zones.CAPTURED and "captor" in piece.notes:
            notes.append(say("dice_mat.captured", name=state.name_of(piece.notes["captor"])))
        if partners := [die for die in pair_of(state, piece.ref) if die is not piece]:
            notes.append(say("dice_mat.paired", name=partners[0].card.name))
        notes += [
            say("dice_mat.named", called=self.rules.vocabulary.term("trait", called))
            for card, _, called in board_of(state).named
            if card in (piece.id, piece.home)
        ]
        if piece.zone == zones.CARDS:
            notes.append(say("dice_mat.for_sale", count=len(self.stands_for(mat_view, piece))))
        return notes

    def stands_for(self, mat_view: MatView, piece: Piece) -> Sequence[int]:
        supply = mat_view.state.both(zones.SUPPLY) if piece.zone == zones.CARDS else []
        return [die.id for die in reversed(supply) if die.home == piece.id]

    def thrown(self, mat_view: MatView, event: Event) -> tuple[Cube, int] | None:
        if not isinstance(event, Rolled):
            return None
        die = mat_view.state.pieces[event.piece]
        return faces.die_cube(
            card_of(die), faces.dye_of(mat_view.state, die, self.looks)
        ), event.face

    def throws(self, mat_view: MatView, option: Option) -> bool:
        question = mat_view.view.decision.question if mat_view.view.decision else None
        rerolls = isinstance(question, Reroll) and bool(question.chosen)
        return option.verb == ("done" if rerolls else "roll")

    def payment(self, mat_view: MatView, pieces: Sequence[Piece]) -> object:
        return series((face_phrase(face_of(die).name) for die in pieces), "space")


def _is_ordering(view: View) -> bool:
    return view.decision is not None and isinstance(view.decision.question, OrderReplacements)


def _damage_in_question(view: View) -> Damaged | None:
    """What the player is being asked whether, or how, to change."""
    event = pending(view.state) if view.decision else None
    return event if isinstance(event, Damaged) else None


def _must_attack(mat_view: MatView, die: Piece) -> bool:
    """Until it has been declared."""
    state = mat_view.state
    if die.zone != zones.FIELD or die.controller != state.active or not face_of(die).level:
        return False
    decision = mat_view.view.decision
    declaring = decision is not None and isinstance(decision.question, DeclareAttackers)
    is_due = state.phase == "main" or (declaring and die.id not in placing.fight(mat_view)[0])
    return is_due and bool(state.compels("attack", die))


def _shows_a_face(state: State, die: Piece) -> bool:
    """In the tray, that is from the first roll until the reroll is over."""
    if die.zone != zones.TRAY:
        return die.zone in zones.FACE_UP_ZONES
    to_come = {type(step) for step in state.stack}
    return (Roll in to_come) != (Reroll in to_come)


def _zones_in_play(mat_view: MatView, seat: int) -> dict[str, Box]:
    """Out of Play is there only under the rules that have it, or while it holds dice."""
    state = mat_view.state
    has_it = zones.OUT_OF_PLAY in state.switches or state.both(zones.OUT_OF_PLAY)
    left_out = (SEAT,) if has_it else (SEAT, zones.OUT_OF_PLAY)
    boxes = placing.half_of(mat_view, seat).zones
    return {zone: box for zone, box in boxes.items() if zone not in left_out}
