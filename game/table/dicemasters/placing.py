"""Where each card and die lies on the Dice Masters mat."""

import math
from collections.abc import Iterator, Sequence

from game.dicemasters.rules import board as zones
from game.dicemasters.rules.board import board_of, card_of
from game.dicemasters.rules.dice import Roll
from game.dicemasters.rules.turn.declaring import DeclareAttackers, DeclareBlockers
from game.engine.state.pieces import NOBODY, SEAT, Piece
from game.scene import packing
from game.scene.geometry import Box
from game.table.dicemasters.faces import dice_shelf
from game.table.dicemasters.layout import ASIDE, DiceHalf, DiceLayout, InUse, plan
from game.table.match.surface.markings import LABEL_HEIGHT, clear_of_labels, headroom
from game.table.match.surface.mat import MatView, Spot

DIE, LARGE_DIE, SMALL_DIE, TRAY_DIE = 76, 94, 40, 56
DIE_HEIGHT = 1.24  # In edges: a die at rest shows its front as well as its top.
_BIG_TEAM = 4
_CARD_SHAPES = (0.64, 0.9)  # The narrowest and the squarest, as width over height.
_CARD_GAP = 6
_ON_THE_ART, _ON_THE_FRONT = 0.45, 0.88  # Where a sign hides no name, a card's or a zone's.
_ROOM_FOR_A_SIGN, _SIGN_LIFT = 64, 8  # On a smaller die it would hide the attack.

Placed = Iterator[tuple[int, Spot]]


def plan_for(mat_view: MatView) -> DiceLayout:
    state = mat_view.state
    in_use = InUse(
        middle=mat_view.tray_open or bool(rolling(mat_view)) or is_fighting(mat_view),
        out_of_play=bool(state.both(zones.OUT_OF_PLAY)),
        captives=bool(state.both(zones.CAPTURED)),
    )
    big_teams = any(len(_team(mat_view, seat)) > _BIG_TEAM for seat in (0, 1))
    return plan(mat_view.box, mat_view.drawer, in_use, big_teams=big_teams)


def is_fighting(mat_view: MatView) -> bool:
    decision = mat_view.view.decision
    declaring = decision is not None and isinstance(decision.question, DeclareAttackers)
    return declaring or bool(fight(mat_view)[0]) or bool(board_of(mat_view.state).blockers)


def tray(mat_view: MatView) -> Box:
    """In a fight it takes only the left of the Attack Zones, and the fighters move over."""
    box = plan_for(mat_view).tray
    return box.cut_left(box.w * 0.42)[0] if is_fighting(mat_view) else box


def half_of(mat_view: MatView, seat: int) -> DiceHalf:
    layout = plan_for(mat_view)
    return layout.near if seat == mat_view.near else layout.far


def fight(mat_view: MatView) -> tuple[Sequence[int], Sequence[tuple[int, int]]]:
    """The attackers, and each blocker with its attacker, counting those still being declared."""
    board, decision = board_of(mat_view.state), mat_view.view.decision
    question = decision.question if decision else None
    attackers = question.chosen if isinstance(question, DeclareAttackers) else board.attackers
    return attackers, question.chosen if isinstance(question, DeclareBlockers) else board.blocks


def unblocked(mat_view: MatView) -> list[int]:
    attackers, blocks = fight(mat_view)
    stopped = {*board_of(mat_view.state).blocked, *(attacker for _, attacker in blocks)}
    return [die for die in attackers if die not in stopped]


def spots(mat_view: MatView) -> dict[int, Spot]:
    state = mat_view.state
    basics = [card for card in state.both(zones.CARDS) if card_of(card).kind == "basic_action"]
    placed = dict(_cards(mat_view, basics, plan_for(mat_view).basic_actions))
    fighting = dict(fighters(mat_view))
    for seat in (0, 1):
        boxes, held = half_of(mat_view, seat).zones, state.zones[seat]
        placed[seat] = Spot(boxes[SEAT])
        placed |= _cards(mat_view, _team(mat_view, seat), boxes[zones.CARDS])
        for zone in (zones.USED, zones.PREP, zones.OUT_OF_PLAY, zones.CAPTURED):
            if held[zone]:
                name = state.rules.vocabulary.term("zone", zone)
                room = clear_of_labels(boxes[zone], name, mat_view.lang)
                placed |= _dice(held[zone], room, SMALL_DIE)
        pool = sorted(held[zones.RESERVE], key=_pool_order)
        under_name = boxes[zones.RESERVE].cut_top(max(LABEL_HEIGHT + 1, headroom(mat_view.box)))[1]
        pooled = _dice(pool, under_name, LARGE_DIE)
        placed |= {die: spot._replace(sign_at=_ON_THE_FRONT) for die, spot in pooled}
        standing = [d for d in held[zones.FIELD] if d.id not in fighting and d.host == NOBODY]
        placed |= _dice(standing, boxes[zones.FIELD].cut_left(ASIDE)[1], LARGE_DIE)
    placed |= fighting
    for die in state.both(zones.FIELD):
        if die.id not in placed and die.host in placed:
            placed[die.id] = _attached(placed[die.host].box, die, state.both(zones.FIELD))
    thrown = _dice(rolling(mat_view), tray(mat_view).inset(16, 14), TRAY_DIE)
    return placed | {die: spot._replace(in_tray=True) for die, spot in thrown}


def _team(mat_view: MatView, seat: int) -> list[Piece]:
    cards = mat_view.state.zones[seat][zones.CARDS]
    return [card for card in cards if card_of(card).kind != "basic_action"]


def rolling(mat_view: MatView) -> list[Piece]:
    dice, decision = mat_view.state.both(zones.TRAY), mat_view.view.decision
    if decision is not None and isinstance(decision.question, Roll):
        asked = (mat_view.state.pieces[die] for die in decision.question.dice)
        dice += [die for die in asked if die not in dice]
    return dice


def _cards(mat_view: MatView, cards: Sequence[Piece], box: Box) -> Placed:
    """Each card, with its unbought dice in a row on its shelf."""
    supply, scale = mat_view.state.both(zones.SUPPLY), mat_view.scale
    room = box.cut_top(LABEL_HEIGHT + 1)[1].inset(2, 0)
    for card, spot in zip(cards, _card_boxes(room, len(cards)), strict=True):
        dice = [die for die in supply if die.home == card.id]
        pixels = dice_shelf((round(spot.w * scale), round(spot.h * scale)))
        shelf = Box(*(side / scale for side in pixels)).moved(spot.x, spot.y)
        shelf_at = (shelf.center[1] - spot.y) / spot.h
        yield card.id, Spot(spot, sign_at=min(_ON_THE_ART, shelf_at), shelf_at=shelf_at)
        edge = 2 * int(min(SMALL_DIE, shelf.h / DIE_HEIGHT, shelf.w / 2) / 2)
        row = packing.row(shelf, len(dice), edge, edge * DIE_HEIGHT, 1)
        yield from ((die.id, Spot(place)) for die, place in zip(dice, row, strict=True))


def _card_boxes(box: Box, count: int) -> list[Box]:
    """The largest cards of a card's shape that fit, in however many rows that takes."""

    def size(rows: int) -> tuple[float, float]:
        w = (box.w + _CARD_GAP) / math.ceil(count / rows) - _CARD_GAP
        h = (box.h + _CARD_GAP) / rows - _CARD_GAP
        return min(w, h * _CARD_SHAPES[1]), min(h, w / _CARD_SHAPES[0])

    w, h = max(map(size, range(1, count + 1)), key=math.prod, default=(0, 0))
    return packing.grid(box, count, w, h, _CARD_GAP)


def _dice(dice: Sequence[Piece], box: Box, edge: float) -> Placed:
    cells = packing.grid(box.inset(3, 1), len(dice), edge, edge * DIE_HEIGHT, edge * 0.08)
    for die, cell in zip(dice, cells, strict=True):
        yield die.id, _die_spot(cell)


def _die_spot(cell: Box) -> Spot:
    """Sizes go in steps of two, so that few pictures of each die are ever painted."""
    edge = max(8, 2 * int(min(cell.w, cell.h / DIE_HEIGHT) / 2 + 0.01))
    sign_at = -_SIGN_LIFT / (edge * DIE_HEIGHT) if edge < _ROOM_FOR_A_SIGN else 0
    return Spot(cell.centered(edge, edge * DIE_HEIGHT), sign_at=sign_at)


def _pool_order(die: Piece) -> tuple[int, str, int]:
    face = zones.face_of(die)
    return (-face.level, face.energy, face.amount)


def fighters(mat_view: MatView) -> Placed:
    """Each attacker stands in a lane of the Attack Zone, face to face with its blockers."""
    state = mat_view.state
    attackers, blocks = fight(mat_view)
    facing = dict(reversed(blocks))
    lanes: list[tuple[int | None, list[int]]] = [
        (attacker, [die for die, _ in dict(blocks).items() if facing[die] == attacker])
        for attacker in attackers
    ]
    lanes += [(None, [die]) for die in board_of(state).blockers if die not in facing]
    own, other = (
        half_of(mat_view, seat).zones[zones.ATTACK_ZONE]
        for seat in (state.active, 1 - state.active)
    )
    crowded_out = mat_view.tray_open or rolling(mat_view)
    room = own.cut_left(tray(mat_view).right + 8 - own.x if crowded_out else ASIDE)[1]
    places = sum(max(1, len(blockers)) for _, blockers in lanes)
    pitch = min(DIE * 1.55, room.w / max(1, places))
    edge, left = min(DIE, pitch * 0.92), room.center[0] - pitch * places / 2
    for attacker, blockers in lanes:
        width = pitch * max(1, len(blockers))
        if attacker is not None:
            yield attacker, _die_spot(Box.around((left + width / 2, own.center[1]), edge, own.h))
        for number, die in enumerate(blockers):
            center = (left + pitch * (number + 0.5), other.center[1])
            yield die, _die_spot(Box.around(center, edge, other.h))
        left += width


def _attached(host: Box, die: Piece, fielded: Sequence[Piece]) -> Spot:
    number = [each for each in fielded if each.host == die.host].index(die)
    return _die_spot(Box.around((host.x - 1, host.bottom - 16 - 20 * number), 30, 40))
