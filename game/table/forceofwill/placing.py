"""Where each card lies within its zone."""

import math
from collections.abc import Iterator, Sequence

from game.engine.state.pieces import NOBODY, Piece
from game.engine.state.state import State
from game.forceofwill.rules.battle.combatants import attacker_of, blocker_of
from game.forceofwill.rules.zones import FIELD, HAND, RULER_AREA, STANDBY
from game.scene.geometry import Box, Size
from game.scene.packing import grid, row
from game.table.art.frames import ASPECT
from game.table.forceofwill.layout import WillHalf, layout_of
from game.table.match.surface.markings import LABEL_HEIGHT
from game.table.match.surface.mat import MatView, Spot

# The widths of cards where there is room.
OPENING_HAND, IN_HAND, IN_FAR_HAND, RULER, IN_FIELD, CROWDED = 190, 122, 40, 120, 140, 50
RESTED = -90
STEP_FORWARD = 8
DROOP = 18  # How much lower the outer corner of a hand is than the top of its place.
TUCKED = 15  # How much of an attached card shows beyond its host.
UNDER_A_LABEL = 0.12  # How far down a card its tick goes, to keep off the zone's name.
STONES_LABEL, STANDBY_LABEL = 100, 66

Spots = Iterator[tuple[int, Spot]]


def arrange(mat_view: MatView, seat: int, side: WillHalf) -> Spots:
    """One player's cards, from back to front."""
    state, near = mat_view.state, seat == mat_view.near
    zones = state.zones[seat]
    loose = [piece for piece in zones[FIELD] if not _is_attached(state, piece)]
    fighters = [piece for piece in loose if "j_resonator" in state.tags(piece)]
    stones = [piece for piece in loose if lies_as_a_stone(state, piece)]
    supports = [piece for piece in loose if piece not in fighters and piece not in stones]
    front = _in_front([*fighters, *supports], side)
    waiting = side.standby.cut_right(STANDBY_LABEL)[1].inset(2)
    rulers = _ranks(zones[RULER_AREA], side.ruler_area.cut_top(LABEL_HEIGHT)[1], RULER)
    lying = [
        *_stones(stones, side.back.cut_left(STONES_LABEL)[1]),
        *_in_a_row(zones[STANDBY], waiting, waiting.h * ASPECT),
        *((piece, spot._replace(sign_at=UNDER_A_LABEL)) for piece, spot in rulers),
        *_stepping_forward(state, front, -1 if near else 1),
    ]
    for piece, spot in lying:
        yield from _tucked_under(state, piece, spot)
        yield piece, spot
    yield seat, Spot(side.plate)
    order = {piece: place for place, piece in enumerate(mat_view.hand_order)}
    if not near:
        yield from _fan(zones[HAND], side.hand.moved(0, -8), IN_FAR_HAND, -1)
        return
    hand = sorted(zones[HAND], key=lambda piece: order.get(piece.id, len(order)))
    if state.turn:
        yield from _in_hand(hand, side)
    else:  # The opening hand is laid out large, to choose a mulligan from.
        yield from map(_lying, hand, _laid_out(len(hand), side))


def usual_places(mat_view: MatView, piece: Piece) -> tuple[Box, Box]:
    """A card in the near hand, and in a field, while neither is crowded."""
    side = layout_of(mat_view).near
    held, standing = _in_hand([piece], side), _in_front([piece], side)
    return next(held)[1].box, next(standing)[1].box


def hand_width(side: WillHalf) -> float:
    """Of one card in the near hand."""
    return max(IN_HAND, side.hand.h * ASPECT * 0.96)


def shown_in_hand(mat_view: MatView, card: Size) -> float:
    """The share of a card's height that is above the window's edge, even at the end of a fan."""
    return min(1, round((layout_of(mat_view).near.hand.h - DROOP) * mat_view.scale / card[1], 2))


def lies_as_a_stone(state: State, piece: Piece) -> bool:
    """A stone shows as a gem, unless it has become something that fights."""
    tags = state.tags(piece) if piece.zone == FIELD else ()
    return "stone" in tags and "j_resonator" not in tags and piece.host == NOBODY


def _is_attached(state: State, piece: Piece) -> bool:
    host = state.pieces[piece.host] if piece.host != NOBODY else None
    return host is not None and host.zone in (FIELD, RULER_AREA) and host.host == NOBODY


def _lying(piece: Piece, box: Box) -> tuple[int, Spot]:
    return piece.id, Spot(box, RESTED if piece.rested else 0)


def _in_front(pieces: Sequence[Piece], side: WillHalf) -> Spots:
    return _ranks(pieces, side.front.inset(0, 5), IN_FIELD)


def _in_hand(pieces: Sequence[Piece], side: WillHalf) -> Spots:
    width = hand_width(side)
    if len(pieces) * width > side.hand.w:
        width = IN_HAND  # The larger cards of a tall mat would hide each other's names.
    return _fan(pieces, side.hand._replace(y=side.hand.y + 3, h=width / ASPECT), width, 1)


def _laid_out(count: int, side: WillHalf) -> list[Box]:
    """Over the empty field and the hand's own place, in two rows if that shows more text."""
    room = Box(side.back.x, side.front.y, side.front.right - side.back.x, 0)
    room = room._replace(h=side.hand.bottom - room.y).inset(0, 8)
    return grid(room, count, OPENING_HAND, OPENING_HAND / ASPECT, 10)


def _in_a_row(pieces: Sequence[Piece], box: Box, width: float, gap: float = 4) -> Spots:
    return map(_lying, pieces, row(box, len(pieces), width, width / ASPECT, gap))


def _stones(pieces: Sequence[Piece], box: Box) -> Spots:
    stones = sorted(pieces, key=lambda piece: piece.card.name)
    places = grid(box, len(stones), box.h - 6, box.h - 6, 5)
    return ((stone.id, Spot(place)) for stone, place in zip(stones, places, strict=True))


def _ranks(pieces: Sequence[Piece], box: Box, widest: float) -> Spots:
    """One rank or two, whichever gives larger cards. Each has room to rest where it stands.

    They overlap only once two ranks of the smallest cards are full.
    """

    def height(ranks: int) -> float:
        pitch = box.w / math.ceil(len(pieces) / ranks) - 3
        return min(widest / ASPECT, box.h / ranks - 4, pitch)

    if not pieces:
        return
    ranks = max((1, 2), key=height)
    tall = max(height(ranks), CROWDED / ASPECT)
    across = math.ceil(len(pieces) / ranks)
    strips = box.centered(box.w, ranks * (tall + 4)).rows(ranks)
    for rank, strip in enumerate(strips):
        standing = pieces[rank * across : (rank + 1) * across]
        overhang = tall * (1 - ASPECT)
        yield from _in_a_row(standing, strip.inset(overhang / 2, 0), tall * ASPECT, overhang + 3)


def _stepping_forward(state: State, spots: Spots, forward: int) -> Spots:
    """Those in a battle stand out from their rank, and over it."""
    battling = {piece.id for piece in (attacker_of(state), blocker_of(state)) if piece}
    for piece, spot in sorted(spots, key=lambda each: each[0] in battling):
        step = forward * STEP_FORWARD if piece in battling else 0
        yield piece, spot._replace(box=spot.box.moved(0, step))


def _tucked_under(state: State, host: int, spot: Spot) -> Spots:
    attached = [p for p in state.both(FIELD) if p.host == host and _is_attached(state, p)]
    step = TUCKED * min(1, 2 / max(1, len(attached)))
    box = spot.box._replace(w=spot.box.h * ASPECT)
    for depth, piece in reversed(list(enumerate(attached, 1))):
        yield _lying(piece, box.moved(-step * depth, -step * depth * 0.3))


def _fan(pieces: Sequence[Piece], box: Box, width: float, upward: int) -> Spots:
    count = len(pieces)
    lean = min(1.6, 9 / max(1, count)) * (1 if upward > 0 else 3)
    places = row(box.inset(6, 0), count, width, width / ASPECT, 3 if upward > 0 else -width / 2)
    for place, (piece, slot) in enumerate(zip(pieces, places, strict=True)):
        degrees = ((count - 1) / 2 - place) * lean
        droop = degrees**2 / (2 if upward > 0 else 24)
        yield piece.id, Spot(slot.moved(0, upward * droop), upward * degrees, rises=upward > 0)
