"""Where each zone lies on the Force of Will mat, for a mat of any size."""

from functools import lru_cache
from typing import NamedTuple

from game.scene.geometry import Box
from game.table.match.surface.mat import Controls, MatView

MARGIN, GAP = 8, 6
COLUMN = 188  # On each side: the players and their rulers; the piles, the chase and the buttons.
TOP, SEAM, BACK_ROW, HAND, PLATE, PILES = 44, 36, 56, 148, 118, 98
REMOVED = 66  # Its name needs a little more than the column has left.
BUTTONS = 182  # The large one, and three above it.
DRAWER = 236  # The log. Unless it is pinned, it lies over the right column and a little more.
FIELD_LABEL = 48  # At the end of the seam, since the two fields share their name.
_USUAL_HEIGHT = 720


class WillHalf(NamedTuple):
    """One player's half. Resonators and additions stand in `front`, and stones lie in `back`."""

    plate: Box
    ruler_area: Box
    front: Box
    back: Box
    standby: Box
    hand: Box
    deck: Box
    stone_deck: Box
    graveyard: Box
    removed: Box


class WillLayout(NamedTuple):
    near: WillHalf
    far: WillHalf
    chase: Box
    seam: Box  # Between the two fields, where the prompt lies.


def layout_of(mat_view: MatView) -> WillLayout:
    waiting = [len(zones["standby"]) for zones in mat_view.state.zones]
    near = mat_view.near
    return lay_out(mat_view.box, mat_view.drawer, (waiting[near], waiting[1 - near]))


def controls(box: Box) -> Controls:
    layout, right = lay_out(box), box.inset(MARGIN, GAP).cut_right(COLUMN)[0]
    big, above = right.cut_bottom(BUTTONS)[0].cut_bottom(56, GAP)
    tools = Box(right.right - 316, box.y + 4, 316, TOP - 10)
    phases = Box(layout.far.hand.right + GAP, tools.y, 0, tools.h)
    top = box.y + TOP + 2
    return Controls(
        phases=phases._replace(w=min(560, tools.x - MARGIN - phases.x)),
        tools=tools,
        caption=Box(right.x, top, right.w, layout.far.deck.y - top - 2),
        prompt=layout.seam.inset(FIELD_LABEL, 0),
        big=big,
        slots=tuple(above.rows(3, 4)[::-1]),
        drawer=Box(right.right - DRAWER, top, DRAWER, above.y - GAP - top),
        sort=Box(layout.near.plate.right - 44, layout.near.plate.bottom - 30, 44, 32),
    )


@lru_cache(maxsize=8)
def lay_out(mat: Box, drawer: float = 0, in_standby: tuple[int, int] = (0, 0)) -> WillLayout:
    """`in_standby` counts the near player's cards there, and then the far player's."""
    spare = mat.h - _USUAL_HEIGHT  # A taller window shows more of the hand, and larger stones.
    left, rest = mat.inset(MARGIN, 0).cut_left(COLUMN, GAP)
    hand, rest = rest.cut_bottom(HAND + min(56, spare * 0.3))
    top, rest = rest.cut_top(TOP)
    right, centre = rest.cut_right(drawer)[1].cut_right(COLUMN, GAP)
    seam = centre.centered(centre.w, SEAM)
    far_field, near_field = centre.rows(2, SEAM + 4)
    right = right._replace(h=mat.bottom - GAP - BUTTONS - GAP - right.y)
    far_piles, right = right.cut_top(68 + max(0, spare * 0.2))[1].cut_top(PILES, 4)
    near_piles, chase = right.cut_bottom(PILES, 4)

    def side(field: Box, hand: Box, piles: Box, *, near: bool) -> WillHalf:
        outer_edge = Box.cut_bottom if near else Box.cut_top
        back, front = outer_edge(field, BACK_ROW + min(20, spare * 0.08), 2)
        stone_deck, back = back.cut_left(back.h * 0.82, GAP)
        back = back.cut_right(0 if drawer else DRAWER - COLUMN - GAP + 2)[1]
        waiting = in_standby[0 if near else 1]
        standby, back = back.cut_right(70 + min(3, waiting) * back.h * 0.74, GAP)
        deck, piles = piles.cut_right(52, 1)
        graveyard, removed = piles.cut_right(72, 2)
        removed = removed.cut_right(REMOVED)[0]
        plate = outer_edge(left.inset(0, GAP), PLATE)[0]
        ruler_area = Box(left.x, front.y, left.w, front.h).centered(left.w, min(front.h, 210))
        ruler_area = ruler_area.moved(0, 0 if near else max(0, plate.bottom + 2 - ruler_area.y))
        return WillHalf(
            plate, ruler_area, front, back, standby, hand, deck, stone_deck, graveyard, removed
        )

    return WillLayout(
        side(near_field, hand.cut_right(COLUMN, GAP)[1], near_piles, near=True),
        side(far_field, top.cut_left(204)[0], far_piles, near=False),
        chase,
        seam,
    )
