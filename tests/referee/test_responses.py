"""The table stops in the opponent's turn when a response could matter, and only then."""

import pytest

from game.ai.players import make_player
from game.content.settings import Settings
from game.engine.flow.decisions import PASS
from game.referee.local import LocalReferee
from game.referee.seats import Seat
from game.referee.trials.responses import MOST_STEPS, could_matter
from game.referee.trials.trial import Trial
from tests.ai.test_positions import POSITIONS, came_out_right, staged
from tests.benchmarks.pace import count
from tests.referee.playing import at_position, next_step, offered, until_asked
from tests.table.forceofwill.positions import CROWDED
from tests.table.match.positions import match_at

IN_THEIR_TURN = [n for n, (_, e) in POSITIONS.items() if e["position"].get("active") == "p2"]
THEIR_TURN = """
cards:
  - {{id: t-stone, name: Pebble, type: stone, basic: true, abilities: {{produce: fire}}}}
  - {{id: t-ogre, name: Ogre, type: resonator, cost: 2, attack: {attack}, defense: 2000}}
  - {{id: t-zap, name: Zap, type: chant, cost: 1,
     abilities: {{do: {{damage: 900, to: {{target: resonator}}}}}}}}
  - {{id: t-mend, name: Mend, type: chant, cost: 1, abilities: {{do: {{gain_life: 100}}}}}}
position:
  active: p2
  p1: {{hand: [{hand}], field: [2x SDL1-012, {field}], deck: [3x Ogre]}}
  p2: {{hand: [Zap, Mend], field: [Ogre, 2x Pebble], deck: [3x Ogre]}}
"""
A_GLOBAL = """
cards:
  - {{id: t-g, name: Trick, kind: basic_action, cost: 9,
     abilities: [do: {{gain_life: 1}}, {{global: {{energy: fist}}, do: {effect}}}]}}
position:
  active: p2
  p1: {{cards: [Trick], reserve: [Sidekick (fist)], used: [2x Sidekick], bag: [4x Sidekick]}}
  p2: {{field: [Sidekick], bag: [4x Sidekick]}}
"""


def asked_this_turn(referee, block=""):
    """The prompts of the present turn. The person declines everything but this block."""
    prompts, turn = [], referee.view(0).state.turn
    while (view := until_asked(referee)).state.turn == turn:
        prompts.append(view.prompt().key.partition(".ask.")[2])
        blocks = block and prompts[-1].startswith("block")
        referee.send(0, offered(view, f"block {block}") if blocks else view.usual())
    return prompts


def their_turn(*moves, hand="Magic Sweets", field="Kid Puss In Boots", attack=200):
    return at_position("will", THEIR_TURN.format(hand=hand, field=field, attack=attack), *moves)


def play_at_the_table(name, choose):
    stage, last_turn = staged(name)
    match, responses = stage.match, 0
    opponent = Seat("scripted", make_player("scripted", match.state.rules, 0).choose)
    referee = LocalReferee(match, (Seat(), opponent), Settings())
    while not referee.is_over and match.state.turn <= last_turn:
        if next_step(referee) is None:
            view = referee.view(0)
            responses += view.decision.is_response(view.state)
            referee.send(0, choose(view))
    return came_out_right(name, stage), responses


def test_the_table_stops_in_every_position_whose_right_move_is_a_response():
    needing_a_response = []
    for name in IN_THEIR_TURN:
        expert = make_player("expert", staged(name)[0].match.state.rules, 0)

        def never_responds(view, expert=expert):
            return PASS if view.decision.is_response(view.state) else expert.choose(view)

        if not play_at_the_table(name, never_responds)[0]:
            needing_a_response.append(name)
            is_right, responses = play_at_the_table(name, expert.choose)
            assert is_right and responses, name
    assert len(needing_a_response) >= 5
    assert {name.partition(":")[0] for name in needing_a_response} == {"dice", "will"}


def test_an_average_opposing_turn_asks_at_most_three_questions():
    questions = count("will", ("light", "fire"), range(2), hoard=True).questions
    assert len(questions) >= 6
    assert 0 < sum(questions) <= 3 * len(questions)


def test_a_trick_that_would_change_nothing_stops_nothing():
    assert asked_this_turn(their_turn("play Mend")) == []
    assert asked_this_turn(their_turn("attack Ogre -> p1")) == ["block.you"]


@pytest.mark.parametrize(
    ("hand", "attack", "stops"),
    [("Magic Sweets", 200, True), ("Magic Sweets", 400, False), ("2x Magic Sweets", 400, True)],
)
def test_one_attack_stops_once_for_a_trick_that_saves_the_blocker(hand, attack, stops):
    """Kid Puss has 100 DEF, and the Sweets add 200."""
    referee = their_turn("attack Ogre -> p1", hand=hand, attack=attack)
    assert asked_this_turn(referee, "Kid Puss") == ["block.you", *["battle.during"] * stops]


def test_a_threat_that_can_be_answered_stops_the_table():
    assert asked_this_turn(their_turn("play Zap", "choose Kid Puss In Boots")) == [
        "respond.opposing"
    ]


def test_an_ability_that_is_good_at_any_time_waits_for_the_last_chance():
    referee = their_turn("play Mend", hand="", field="Confectioner Hansel")
    assert until_asked(referee).state.phase == "end"
    assert len(asked_this_turn(referee)) == 1


def test_a_response_that_needs_a_lucky_roll_stops_the_table():
    """Grimm has 800 DEF, and adds 100 for each pip. Only a 4 or more outlasts 1100 damage."""
    referee = their_turn("attack Ogre -> p1", hand="", field="SDL1-004", attack=1100)
    assert asked_this_turn(referee, "Grimm") == ["block.you", "battle.during"]


@pytest.mark.parametrize(
    ("effect", "prompts"),
    [
        ("{give: {boost: 1}, to: {target: character}}", []),
        ("{draw: 1, to: prep}", ["main.opposing"]),
    ],
)
def test_a_global_stops_the_main_step_only_if_it_would_gain_something(effect, prompts):
    assert asked_this_turn(at_position("dice", A_GLOBAL.format(effect=effect))) == prompts


def test_on_a_crowded_table_the_person_is_asked_and_not_kept_waiting(monkeypatch):
    match = match_at("will", CROWDED.replace("position:", "position:\n  active: p2"))
    match.play(next(o for o in match.decision.options if o.verb == "attack" and o.target == 0))
    while match.decision.player != 0:
        match.play(match.view(1).usual() or match.decision.options[0])
    view, steps, play = match.view(0), [], Trial.play
    monkeypatch.setattr(Trial, "play", lambda trial, line: steps.append(line) or play(trial, line))
    assert could_matter(view)
    assert MOST_STEPS <= len(steps) <= MOST_STEPS + 1
