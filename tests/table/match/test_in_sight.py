"""What is laid over the table keeps off whatever the player needs to see."""

from itertools import combinations

import pytest

from game.referee.seats import Seat
from game.scene.geometry import Box
from game.scene.widgets import Button, Panel
from game.table import theme
from game.table.art.cards.named import name_on
from game.table.levels.note import Note
from game.table.match.add_on import AddOn
from game.table.match.mode import ScreenMode
from game.table.match.staging.labels import Banner
from game.table.match.staging.plaque import Plaque
from game.table.match.surface.effects import Arrow
from tests.table.forceofwill.positions import CROWDED, passive
from tests.table.match.positions import BUSY, CROWDED_DICE, SIX_DICE, match_at, show
from tests.table.seating import show_match

SMALL, LAPTOP, LARGE = (1024, 768), (1366, 768), (1920, 1080)
WINDOWS = [(SMALL, "vi"), (LAPTOP, "en"), (LARGE, "th")]
ONE_EACH = "position:\n  p1: {field: [SDL1-001]}\n  p2: {field: [SDL2-004]}"
WITH_AN_ACTION = CROWDED_DICE.replace("fist, count: 2}", "fist}, {card: avx-032, face: action}")


def eager_to(*verbs):
    def choose(view):
        wanted = (o for o in view.decision.options if o.verb in verbs and o.target < 2)
        return next(wanted, None) or passive(view)

    return choose


def their_turn(window, game, position, opponent):
    match = match_at(game, position.replace("position:", "position:\n  active: p2"))
    return show_match(window.app, match, (Seat(), Seat("scripted", opponent))).parts


def asked_to_block(window, game, position):
    parts = their_turn(window, game, position, eager_to("attack"))
    window.settle()
    while not (blocks := [o for o in parts.answers.choices.options if o.verb == "block"]):
        parts.flow.play(passive(parts.perspective.view))
        window.settle()
    return parts, blocks


def in_zone(parts, zone):
    return [node for node in parts.layer.pieces if node.piece.zone == zone]


def hides(box, others):
    return any(box.inset(1).overlaps(other) for other in others)


def gold(window):
    return [n for n in window.nodes() if isinstance(n, Button) and n.kind == "primary"]


@pytest.mark.parametrize(("size", "lang"), WINDOWS)
@pytest.mark.parametrize(("game", "position"), [("dice", WITH_AN_ACTION), ("will", CROWDED)])
def test_the_large_card_hides_no_life_ruler_prompt_or_fighter(launch, size, lang, game, position):
    window = launch(size, lang, drawing=False, reduced_motion=True)
    parts = their_turn(window, game, position, eager_to("play", "use"))
    window.settle(until=lambda: window.nodes("spotlight"))
    card = window.find("spotlight").box
    pieces = [n.footprint for n in (*in_zone(parts, "ruler_area"), *in_zone(parts, "field"))]
    assert not hides(card, [*parts.layer.plates, parts.prompt.line, parts.prompt.big.box])
    assert all(card.shared_area(box) < box.w * box.h / 4 for box in pieces)
    kept = [
        n.footprint for zone in ("ruler_area", "chase", "reserve") for n in in_zone(parts, zone)
    ]
    assert not hides(card, [*kept, *parts.layer.names])
    assert window.text_faults == []


def test_the_large_card_is_a_plaque_of_its_words_only_on_a_full_table(launch):
    window = launch(LAPTOP, drawing=False, reduced_motion=True)
    bare = "position:\n  p2: {hand: [SDL2-004], field: [SDL2-012]}"
    for position, is_plaque in ((bare, False), (CROWDED, True)):
        window.app.home()
        parts = their_turn(window, "will", position, eager_to("play"))
        window.settle(until=lambda: window.nodes("spotlight"))
        card = window.find("spotlight")
        assert isinstance(card, Plaque) == is_plaque
        assert not hides(card.box, [node.footprint for node in parts.layer.pieces])


def test_the_prompt_gives_its_place_to_the_banner_and_is_back_for_the_question(launch):
    window = launch(LAPTOP, drawing=False)
    position = "position:\n  p1: {deck: [3x SDL1-001]}\n  p2: {deck: [3x SDL2-004]}"
    parts = their_turn(window, "will", position, passive)
    window.settle(until=lambda: window.nodes("banner"))
    assert parts.prompt.banners == 1
    window.settle(until=lambda: parts.flow.asking)
    assert not window.nodes("banner") and parts.prompt.banners == 0


@pytest.mark.parametrize(("size", "lang"), WINDOWS[:2])
def test_the_tray_lies_on_no_name(launch, size, lang):
    layer = show(launch(size, lang, drawing=False), "six dice").parts.layer
    before = len(layer.names)
    layer.open_tray(0)
    assert not hides(layer.tray_background.box, layer.names)
    assert 0 < before - len(layer.names) <= 2, "only the Attack Zone's name and its gloss go"


@pytest.mark.parametrize(("size", "lang"), WINDOWS)
@pytest.mark.parametrize("position", ["crowded dice", "crowded will"])
def test_the_banner_hides_no_name_and_no_piece(launch, size, lang, position):
    screen = show(launch(size, lang, drawing=False), position)
    layer, banner = screen.parts.layer, Banner(screen.playback.effects, 1).box
    assert not hides(banner, [*layer.names, *(node.footprint for node in layer.pieces)])
    assert banner.w >= 240


@pytest.mark.parametrize("pinned", [False, True])
def test_the_large_card_is_brief_only_where_it_hides_pieces(launch, pinned):
    """A pinned log gives it a clear place. Without one, its plaque lies on a card for sale."""
    window = launch(LAPTOP, drawing=False, reduced_motion=True, log_pinned=pinned)
    their_turn(window, "dice", WITH_AN_ACTION, eager_to("use"))
    window.settle(until=lambda: window.nodes("spotlight"))
    card = window.find("spotlight")
    window.wait(4.5)
    assert card.on_stage == pinned


def test_the_large_card_keeps_off_a_tip(launch):
    window = launch(LAPTOP, drawing=False, reduced_motion=True)
    position = "position:\n  p2: {hand: [SDL2-004], field: [SDL2-012]}"
    parts = their_turn(window, "will", position, eager_to("play"))
    parts.add_ons.attach(add_on := AddOn())
    tip = add_on.add(Note(parts, small=True))
    tip.name, tip.visible = "tip", True
    tip.place(Box(200, 200, 800, 300))
    window.settle(until=lambda: window.nodes("spotlight"))
    assert not hides(window.find("spotlight").box, [tip.box])


def test_an_arrow_curves_round_a_piece_and_passes_under_a_row_of_them(window):
    source, target, between = Box(100, 300, 80, 80), Box(700, 300, 80, 80), Box(400, 270, 80, 100)
    window.screen.add(Panel(theme.NIGHT)).place(window.stage.box)
    arrow = window.screen.add(Arrow(theme.HARM, "attack"))
    arrow.join(source, target, (), [between])
    assert not any(map(between.contains, arrow.curve.steps()))
    wall = Box(400, 0, 80, 720)
    window.settle()

    def redness():
        window.tick()
        at = next(filter(wall.inset(10, 0).contains, arrow.curve.steps()))
        red, green, *_ = window.app.window.surface.get_at((round(at[0]), round(at[1])))
        return red - green

    arrow.join(source, target)
    over = redness()
    arrow.join(source, target, (), [wall])
    assert redness() < over / 2


@pytest.mark.parametrize("position", ["five and seven", "crowded will"])
def test_a_held_card_and_its_menu_keep_off_its_targets_and_what_pays_for_it(launch, position):
    window = launch(LAPTOP, drawing=False)
    parts, checked = show(window, position).parts, 0
    for card in [node for node in parts.layer.pieces if node.spot.rises]:
        window.screen.gestures.select(card, parts.answers.choices.of(card.piece))
        needed = [n.footprint for n in parts.layer.pieces if n.mark in ("spent", "target")]
        checked += len(needed)
        assert parts.zoom.visible
        for box in (parts.zoom.card, window.find("options").box):
            assert all(box.shared_area(each) < each.w * each.h / 10 for each in needed)
    assert checked > 10


def test_one_button_is_gold_while_a_blocker_is_picked(launch):
    window = launch(LARGE, drawing=False)
    parts, blocks = asked_to_block(window, "will", ONE_EACH)
    assert gold(window) == [parts.prompt.big]
    window.click(parts.layer.node(blocks[0].piece))
    assert gold(window) == [window.find("option.block")]
    window.screen.gestures.let_go()
    assert gold(window) == [parts.prompt.big]


@pytest.mark.parametrize("pinned", [False, True])
def test_the_forecast_is_clear_of_the_log_and_of_the_blockers(launch, pinned):
    window = launch(LAPTOP, drawing=False, log_pinned=pinned)
    parts, _ = asked_to_block(window, "dice", SIX_DICE)
    news = [node.box for node in (parts.frame.drawer, parts.frame.caption) if node.visible]
    dice = [node.footprint for node in in_zone(parts, "field")]
    assert not hides(window.find("fight.life").box, [*news, *dice])


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("tool", ["hint", "why"])
def test_the_log_is_left_as_it_was_when_the_coach_is_dismissed(launch, pinned, tool):
    window = launch(LAPTOP, drawing=False, log_pinned=pinned)
    match = match_at("will", "position: {p1: {hand: [SDL1-001], field: [SDL1-012]}}")
    seats = (Seat(), Seat("scripted", passive))
    parts = show_match(window.app, match, seats, ScreenMode.MATCH).parts
    window.settle()
    before = parts.layer.box_of_zone(0, "field")
    window.click(tool)
    window.settle()
    assert parts.frame.drawer.is_open
    window.click("dismiss")
    window.settle()
    assert parts.frame.drawer.is_open == pinned
    assert parts.layer.box_of_zone(0, "field") == before


@pytest.mark.parametrize("name", ["Wilhelmina Moore", "W" * 16])
@pytest.mark.parametrize("position", ["six dice", "five and seven"])
def test_a_long_name_stays_readable_in_the_smallest_window(launch, name, position):
    window = launch(SMALL, "vi")
    seats = (Seat(name=name), Seat(name=name.upper()))
    show_match(window.app, match_at(*BUSY[position]), seats)
    window.settle()
    assert window.text_faults == []


@pytest.mark.parametrize("size", [SMALL, LAPTOP])
def test_badges_keep_off_a_small_cards_name_and_numbers(launch, size):
    window = launch(size, drawing=False)
    position = CROWDED.replace("counters: {limit: 2}", "damage: 100, counters: {limit: 2}")
    seats = (Seat(), Seat("scripted", passive))
    layer = show_match(window.app, match_at("will", position), seats).parts.layer
    window.settle()
    marked = [node for node in layer.pieces if node.badges and not node.piece.is_player]
    assert len(marked) > 10
    for node in marked:
        box, pills = node.footprint, node.badge_boxes(node.footprint)
        assert not hides(layer.mat.numbers_on(box), pills)
        assert not hides(name_on(node.picture, box), pills)
        assert not any(hides(one, [other]) for one, other in combinations(pills, 2))


def test_the_forecast_leaves_the_faces_of_small_dice_in_sight(launch):
    window = launch(LAPTOP, drawing=False, reduced_motion=True)
    parts, _ = asked_to_block(window, "dice", CROWDED_DICE)
    for step in range(3):
        blocks = [o for o in parts.answers.choices.options if o.verb == "block"]
        parts.flow.play(blocks[(40 + 17 * step) % len(blocks)])
        window.settle()
    marks = [*window.nodes("fight.damage"), *window.nodes("fight.death")]
    faces = [n.footprint.cut_top(n.footprint.h * 0.75)[0] for n in in_zone(parts, "field")]
    assert len(marks) == 6
    assert not any(hides(mark.tag, faces) for mark in marks)


def test_each_of_ten_cards_in_a_hand_shows_its_cost_and_rises_when_pointed_at(launch):
    window = launch(SMALL, drawing=False)
    position = "position: {p1: {hand: [5x SDL1-010, 5x SDL1-004]}}"
    seats = (Seat(), Seat("scripted", passive))
    parts = show_match(window.app, match_at("will", position), seats).parts
    window.settle()
    hand = in_zone(parts, "hand")
    assert len(hand) == 10
    for card in hand:
        cost = card.footprint.cut_left(card.box.w * 0.4)[0]
        assert not hides(cost, [n.footprint for n in hand[hand.index(card) + 1 :]])
        window.move(cost)
        window.tick()
        assert parts.zoom.visible and parts.zoom.card.contains(cost.center)
        assert window.stage.box.covers(parts.zoom.card)
