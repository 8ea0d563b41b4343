"""The pieces get the screen: their sizes, and that nothing lies on anything else."""

from itertools import combinations

import pytest

from game.content.language.glosses import gloss_of
from game.content.language.messages import render
from game.table.match.surface.badges import badge_boxes
from game.table.match.surface.pieces import CountNode
from tests.table.match.positions import BUSY, show
from tests.table.mouse_player import sit_down

LAPTOP = (1366, 768)
# The least widths in pixels on a store's laptop.
PROMISED = [
    ("five and seven", "hand", 7, 120),
    ("five and seven", "field", 10, 110),
    ("six dice", "reserve", 12, 76),
    ("six dice", "field", 12, 76),
]


def widths(window, zone):
    layer = window.screen.parts.layer
    return [
        node.spot.box.w * window.stage.scale
        for node in layer.pieces
        if node.piece.zone == zone and node.piece.card.name and "stone" not in node.piece.card.tags
    ]


@pytest.mark.parametrize(("position", "zone", "count", "least"), PROMISED)
def test_pieces_are_large_on_a_laptop_and_grow_with_the_window(
    launch, position, zone, count, least
):
    window = launch(LAPTOP)
    window.drawing = False
    show(window, position)
    small = widths(window, zone)
    assert len(small) == count and min(small) >= least
    window.resize((1920, 1080))
    assert min(widths(window, zone)) > min(small)


@pytest.mark.parametrize("size", [(1024, 768), LAPTOP])
def test_seven_cards_in_a_hand_lie_side_by_side(launch, size):
    layer = show(launch(size, drawing=False), "five and seven").parts.layer
    hand = [node.spot.box for node in layer.pieces if node.spot.rises]
    assert len(hand) == 7
    assert not any(left.inset(1).overlaps(right) for left, right in combinations(hand, 2))


def test_a_field_of_six_stays_large_while_the_attack_zones_are_open(launch):
    window = launch(LAPTOP)
    layer = show(window, "six dice").parts.layer
    shut = layer.box_of_zone(0, "attack").h
    window.click("next")
    window.settle()
    while window.nodes("yes"):
        window.click("yes")
        window.settle()
    assert shut <= 24 and layer.box_of_zone(0, "attack").h > 90
    assert min(widths(window, "field")) >= 76


@pytest.mark.parametrize("position", BUSY)
@pytest.mark.parametrize(
    ("size", "lang", "pinned"),
    [
        ((1024, 768), "vi", None),
        (LAPTOP, "th", None),
        (LAPTOP, "vi", True),
        ((1920, 1080), "en", None),
    ],
)
def test_nothing_lies_on_anything_else(launch, position, size, lang, pinned):
    window = launch(size, lang, log_pinned=pinned)
    parts = show(window, position).parts
    frame = parts.frame
    # A hand is a fan, and unbought dice lie on their card.
    lying = [node for node in parts.layer.pieces if node.piece.zone not in ("hand", "supply")]
    things = [(node.piece.card.name or "player", node.footprint) for node in lying]
    things += [("control", box) for box in frame.in_use]
    things.append(("log", frame.drawer.box if frame.drawer.visible else frame.caption.box))
    for (first, here), (second, there) in combinations(things, 2):
        assert not here.inset(1).overlaps(there.inset(1)), (first, second)
    for name, box in things:
        assert window.stage.box.covers(box), name
    hand = [node.footprint for node in parts.layer.pieces if node.piece.zone == "hand"]
    assert not any(card.inset(4).overlaps(box) for card in hand for _, box in things)
    counts = [node for node in window.nodes() if isinstance(node, CountNode)]
    pills = [
        pill for node in counts for pill in badge_boxes(window.stage.canvas, node.badges, node.box)
    ]
    for name in parts.layer.names:
        assert not any(
            name.inset(0, 3).overlaps(box) for box in (*pills, *(box for _, box in things))
        )
    assert not any(
        a.inset(0, 2).overlaps(b.inset(0, 2)) for a, b in combinations(parts.layer.names, 2)
    )
    assert window.text_faults == []


@pytest.mark.parametrize("game", ["dice", "will"])
def test_no_button_moves_when_the_log_is_pinned(window, game):
    frame = sit_down(window, game).parts.frame
    buttons = [*frame.prompt.buttons, *frame.tools.children]
    before = [button.box for button in buttons]
    window.click("open_log")
    window.settle()
    window.click("pin_log")
    window.settle()
    assert frame.drawer.is_pinned and [button.box for button in buttons] == before


@pytest.mark.parametrize("position", ["crowded dice", "crowded will"])
@pytest.mark.parametrize("lang", ["en", "th", "vi"])
def test_every_name_that_stays_english_has_a_gloss(launch, position, lang):
    window = launch(LAPTOP, lang)
    window.drawing = False
    parts = show(window, position).parts
    names = [marking.name for marking in parts.layer.mat.markings(parts.layer.mat_view)]
    names += [step.text for step in parts.frame.phases.steps]
    kept = [name for name in names if name and window.app.words(name) == render(name)]
    glossed = [bool(gloss_of(name, window.app.words)) for name in kept]
    assert len(kept) > 10 and set(glossed) == {lang != "en"}
