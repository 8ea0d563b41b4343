"""What is laid over the table keeps off whatever the player needs to see."""

import pytest

from game.referee.seats import Seat
from game.scene.geometry import Box
from game.scene.widgets import Button, Panel
from game.table import theme
from game.table.levels.note import Note
from game.table.match.add_on import AddOn
from game.table.match.mode import ScreenMode
from game.table.match.staging.labels import Banner
from game.table.match.surface.effects import Arrow
from game.table.match.surface.pieces import badge_boxes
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
    assert not hides(card, [n.footprint for n in in_zone(parts, "ruler_area")])


@pytest.mark.parametrize(("size", "lang"), WINDOWS)
@pytest.mark.parametrize("position", ["crowded dice", "crowded will"])
def test_the_banner_hides_no_name_and_no_piece(launch, size, lang, position):
    screen = show(launch(size, lang, drawing=False), position)
    layer, banner = screen.parts.layer, Banner(screen.playback.effects, 1).box
    assert not hides(banner, [*layer.names, *(node.footprint for node in layer.pieces)])
    assert banner.w >= 240


@pytest.mark.parametrize("pinned", [False, True])
def test_the_large_card_is_brief_only_where_it_hides_pieces(launch, pinned):
    """A pinned log gives it a clear place. Without one, it has to lie on the cards for sale."""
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


def test_badges_keep_off_a_small_cards_numbers(launch):
    window = launch(LAPTOP, drawing=False)
    layer = show(window, "crowded will").parts.layer
    marked = [node for node in layer.pieces if node.badges and not node.piece.is_player]
    assert len(marked) > 10
    for node in marked:
        pills = list(badge_boxes(window.stage.canvas, node.badges, node.footprint))
        assert not hides(layer.mat.numbers_on(node.footprint), pills)
