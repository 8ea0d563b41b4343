"""What the Dice Masters table says of a move, and that it has room to say it."""

import pytest

from game.content.files.yamlfile import parse_yaml
from game.content.games import rules_for
from game.content.scenario.reading import ScenarioPart
from game.content.scenario.runner import ScenarioRun
from game.engine.flow.match import Match
from game.engine.message import say
from game.engine.state.cards import Setup
from game.referee.seats import Seat
from game.table.dicemasters.faces import dye_of, dyes_among
from game.table.match.mode import ScreenMode
from game.table.setup.decks import offered_decks
from game.table.setup.screen import SetupScreen
from tests.table.forceofwill.positions import passive
from tests.table.seating import show_match

GLOBALS = """
position:
  p1:
    cards: ["Iron Man: Inventor", "Silver Surfer: Sentinel", "Vibranium Shield: Cap's Protection",
            "Mr. Fantastic: Brilliant Scientist"]
    supply: ["2x Mr. Fantastic: Brilliant Scientist", "Iron Man: Inventor"]
    field: [Sidekick, {card: avx-017, face: level 1}]
    reserve: [{card: Sidekick, face: wild, count: 3}]
    bag: [3x Sidekick]
  p2: {bag: [8x Sidekick]}
"""


@pytest.fixture
def window(launch):
    return launch(reduced_motion=True)


def table(window, position=GLOBALS, mode=ScreenMode.SCREENSHOT):
    stage = ScenarioRun(rules_for("dice"), ScenarioPart(parse_yaml(position), "position", 1))
    seats = (Seat(), Seat("scripted", passive))
    screen = show_match(window.app, stage.match, seats, mode)
    window.settle()
    return screen.parts


def take(window, parts, start):
    option = next(each for each in parts.answers.choices.options if str(each).startswith(start))
    parts.flow.play(option)
    window.settle()
    return option


def badges(window, parts, piece):
    return [window.app.words(badge.text) for badge in parts.layer.node(piece).badges]


def log(window, parts):
    lines = parts.frame.drawer.log
    return [window.app.words(lines.sentence(line)) for line in lines.items]


def test_cancel_leaves_the_prompt_most_of_the_bar(window):
    parts = table(window)
    whole = parts.prompt.box.w
    take(window, parts, "global Mr. Fantastic")
    assert not window.find("cancel").box.overlaps(parts.prompt.box)
    assert parts.prompt.box.w > 0.8 * whole


def test_a_click_on_a_card_names_its_global_and_draws_no_journey(window):
    parts = table(window)
    cards = (node for node in parts.layer.pieces if node.piece.zone == "cards")
    surfer = next(node for node in cards if node.piece.card.name == "Silver Surfer")
    window.click(surfer)
    assert window.sees("Use Silver Surfer's Global: Pay") and not window.nodes("route")


def test_ordering_globals_says_what_is_about_to_happen(window):
    parts = table(window)
    take(window, parts, "global Silver Surfer")
    assert window.app.words(parts.prompt.text).startswith("You are about to take 2 damage. Several")
    assert window.app.words(parts.prompt.big.text) in ("Iron Man first", "Vibranium Shield first")


def test_a_die_that_must_attack_says_so(window):
    parts = table(window)
    take(window, parts, "global Mr. Fantastic")
    forced = take(window, parts, "choose").piece
    dice = [die.id for die in parts.perspective.view.state.zones[0]["field"]]
    assert [die for die in dice if "Must attack" in badges(window, parts, die)] == [forced]


def test_a_card_whose_dice_are_all_bought_says_so(window):
    parts = table(window, GLOBALS.replace("count: 3", "count: 12"))
    card = parts.layer.mat_view.state.pieces[take(window, parts, "buy Mr. Fantastic").piece].home
    while parts.layer.mat.stands_for(parts.layer.mat_view, parts.layer.node(card).piece):
        assert not badges(window, parts, card)
        take(window, parts, "buy Mr. Fantastic")
    assert badges(window, parts, card) == ["None left"]


def test_the_log_tells_a_reroll_from_a_roll(window):
    parts = table(window, "position: {phase: draw, p1: {bag: [8x Sidekick]}}")
    for move in ("roll", "reroll", "done"):
        take(window, parts, move)
    told = [line.split()[:2] for line in log(window, parts) if "roll" in line]
    assert told == [["You", "roll"], ["You", "reroll"]]


def test_why_gives_the_rule_that_takes_an_unblocked_attacker_away(window):
    position = "position: {p1: {field: [Sidekick], bag: [7x Sidekick]}, p2: {bag: [8x Sidekick]}}"
    parts = table(window, position, ScreenMode.MATCH)
    for move in ("pass", "attack", "done"):
        take(window, parts, move)
    lines = parts.frame.drawer.log
    lines.on_tap(next(line for line in lines.items if line.kind == "moved"))
    window.settle()
    assert window.sees("An attacker that is not blocked")


def test_the_die_whose_damage_is_in_question_is_marked(window):
    beam = "reserve: [{card: avx-027, face: action}, "
    parts = table(window, GLOBALS.replace("reserve: [", beam))
    take(window, parts, "use Force Beam")
    dice = parts.perspective.view.state.zones[0]["field"]
    (marked,) = (die for die in dice if "−1?" in badges(window, parts, die.id))
    assert any(badge.is_large for badge in parts.layer.node(marked.id).badges)
    assert window.app.words(parts.prompt.text).startswith(f"{marked.card.name} is about to take 1")


def test_match_rules_says_what_a_format_means(window):
    window.app.push(SetupScreen(window.app, "dice"))
    window.settle()
    window.click("options")
    assert window.sees("10 life, and a team of up to 2 cards and 4 dice")


def test_a_card_that_offers_only_its_global_does_not_glow_like_one_to_buy(window):
    parts = table(window, GLOBALS.replace("count: 3", "count: 6"))
    marks = {n.piece.card.name: n.mark for n in parts.layer.pieces if n.piece.zone == "cards"}
    assert (marks["Silver Surfer"], marks["Mr. Fantastic"]) == ("usable", "movable")


ATTACKED = """
position:
  active: p2
  p1: {life: 1, field: [Sidekick], bag: [7x Sidekick]}
  p2: {field: [Sidekick], bag: [7x Sidekick]}
"""


def attacked(window, position=ATTACKED):
    match = ScenarioRun(rules_for("dice"), ScenarioPart(parse_yaml(position), "position", 1)).match
    while "block" not in (options := {each.verb: each for each in match.decision.options}):
        match.play(options.get("attack") or options.get("done") or options["pass"])
    screen = show_match(window.app, match, (Seat(), Seat("scripted", passive)), ScreenMode.MATCH)
    window.settle()
    return screen.parts


@pytest.mark.parametrize(("moves", "lines"), [(["done"], 1), (["block", "done"], 0)])
def test_the_log_tells_of_a_declined_block(window, moves, lines):
    parts = attacked(window, ATTACKED.replace("life: 1", "life: 5"))
    for move in moves:
        take(window, parts, move)
    assert log(window, parts).count("You do not block.") == lines


def test_the_life_forecast_covers_no_pile(window):
    parts = attacked(window)
    piles = [node.box for node in parts.layer.areas if node.area.pile]
    assert not any(map(window.find("fight.life").box.overlaps, piles))


@pytest.mark.parametrize("game", ["dice", "will"])
def test_a_toast_covers_no_control_and_no_piece(window, game):
    setup = window.app.push(SetupScreen(window.app, game))
    rules, decks = rules_for(game), (setup.deck(0), setup.deck(1))
    match = Match.start(rules, Setup(decks, format=setup.options.format, seed=1))
    parts = show_match(window.app, match, (Seat(), Seat()), ScreenMode.SCREENSHOT).parts
    window.settle()
    window.app.toast(say("tips.now_off"))
    needed = [*parts.frame.in_use, *(node.footprint for node in parts.layer.pieces)]
    assert not any(map(window.find("toast").box.overlaps, needed))


def test_a_die_thrown_into_a_shut_tray_is_drawn_once(launch):
    window = launch()
    parts = table(window, "position: {phase: draw, p1: {bag: [8x Sidekick]}}")
    parts.layer.tray_background.visible = False  # As it is after skipping ahead.
    parts.flow.play(parts.answers.choices.throw)
    window.tick()
    assert [parts.layer.node(die).picture for die in parts.layer.tray.dice] == [None] * 4


def test_covers_have_the_colours_of_the_match():
    rules = rules_for("dice")
    decks = [each.deck for each in offered_decks(rules) if each.format == "casual"][:2]
    state = Match.start(rules, Setup(tuple(decks), format="casual", seed=1)).state
    foreseen = dyes_among([entry.card for deck in decks for entry in deck.entries], "")
    assert all(foreseen[card.printed.id] == dye_of(state, card) for card in state.both("cards"))


def test_the_log_says_whose_die_hit_its_namesake(window):
    parts = attacked(window)
    for move in ("block", "done"):
        take(window, parts, move)
    assert log(window, parts).count("Your Sidekick deals 1 damage to the other Sidekick.") == 1


def test_an_actions_button_keeps_off_the_dice_in_the_field(window):
    parts = table(
        window, GLOBALS.replace("reserve: [", "reserve: [{card: avx-030, face: action}, ")
    )
    pool = (node for node in parts.layer.pieces if node.piece.zone == "reserve")
    window.click(next(node for node in pool if node.piece.card.id == "avx-030"))
    fielded = [node.box for node in parts.layer.pieces if node.piece.zone == "field"]
    assert not any(map(window.find("option.use").box.overlaps, fielded))
