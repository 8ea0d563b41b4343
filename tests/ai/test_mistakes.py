"""Players that err on purpose: the newcomer, and a level with a share of a learner's mistakes."""

import pytest

from game.ai.player_name import PlayerName
from game.ai.players import Newcomer, make_player
from game.content.files.errors import ContentError
from game.content.games import rules_for
from game.content.scenario.reading import ScenarioPart
from game.content.scenario.runner import ScenarioRun

DICE = rules_for("dice")


@pytest.fixture(scope="module")
def lethal_attack():
    """The defender's view, when only a block saves the game."""
    position = {"active": "p2", "p1": {"life": 1, "field": ["Sidekick"]}}
    position["p2"] = {"field": ["Sidekick"]}
    moves = [{"until": {"offered": "attack Sidekick"}}, "attack Sidekick", "done"]
    node = ScenarioPart({"position": position, "moves": moves}, "text", 1)
    stage = ScenarioRun(DICE, ScenarioPart({"position": position}, "text", 1))
    for move in node.get("moves").items():
        stage.follow(move)
    while not any(option.verb == "block" for option in stage.match.decision.options):
        stage.match.play(stage.match.view(stage.match.decision.player).usual())
    return stage.match.view(0)


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("expert", ("expert", "", None)),
        ("scripted@0", ("scripted", "", 0)),
        ("scripted:rush@20", ("scripted", "rush", 0.2)),
        ("beginner:C:/me@2/mine.yaml@100", ("beginner", "C:/me@2/mine.yaml", 1)),
    ],
)
def test_a_name_has_a_level_a_script_and_a_share_of_mistakes(name, parts):
    assert PlayerName.of(name) == parts


@pytest.mark.parametrize("name", ["scripted@101", "scripted@", "scripted@-1", "random@5", "@5"])
def test_a_bad_share_is_refused(name):
    with pytest.raises(ContentError, match="unknown player"):
        make_player(name, DICE, 0)


@pytest.mark.parametrize(
    ("name", "fewest", "most"),
    [("scripted", 0, 0), ("beginner@0", 0, 0), ("scripted@30", 40, 80), ("expert@100", 200, 200)],
)
def test_a_block_is_forgotten_as_often_as_the_name_says(lethal_attack, name, fewest, most):
    moves = [make_player(name, DICE, seed).choose(lethal_attack).verb for seed in range(200)]
    assert fewest <= moves.count("done") <= most


def test_the_newcomer_is_sensible_seven_times_in_ten(lethal_attack):
    class Sensible:
        def choose(self, view):
            return None

    player = Newcomer(Sensible(), 1)
    moves = [player.choose(lethal_attack) for _ in range(1000)]
    assert 650 <= moves.count(None) <= 750
    assert set(moves) == {None, *lethal_attack.decision.options}
