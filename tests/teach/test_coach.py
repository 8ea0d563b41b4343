"""Hints, "why can't I?", and the review."""

import pytest

from game.content.files.yamlfile import parse_yaml
from game.content.games import rules_for
from game.content.language.messages import plain
from game.content.saves.recorded_match import RecordedMatch
from game.content.scenario.reading import ScenarioPart
from game.content.scenario.runner import ScenarioRun
from game.engine.flow.commands import Concede
from game.engine.flow.decisions import Attempt
from game.engine.state.view import snapshot
from game.referee.past import past_decisions, turn_ends
from game.referee.seats import seats_for
from game.table.levels import coach
from game.table.match.mode import ScreenMode
from game.teach.checking import play_out, written_move
from game.teach.review import chances, is_mistake, review, turning_point
from game.teach.run import LevelRun
from game.teach.task import passive
from game.teach.why import why
from tests.table import mouse_player
from tests.table.seating import match_of, show_match
from tests.teach.course import draw_uncut, level


def position(level_id):
    chosen = level(level_id)
    stage = ScenarioRun(chosen.rules, chosen.node)
    return RecordedMatch.adopt(stage.match, ("human", "scripted")), stage.notation.aliases


def table(window, match):
    seats = seats_for(match.state.rules, match.players, 0)
    screen = show_match(window.app, match, seats, ScreenMode.MATCH)
    window.settle()
    return screen


def missed_win():
    """Spider-Man and Human Torch could have attacked for the game."""
    match, _ = position("dice/lesson/first-fight")
    for verb in ("field", "field", "pass", "done"):
        while len(match.decision.options) == 1 and match.decision.options[0].verb != verb:
            match.play(passive(match))
        match.play(next(option for option in match.decision.options if option.verb == verb))
    return match


def test_the_review_finds_a_missed_win():
    match = missed_win()
    match.concede(0)
    key_decisions = review(past_decisions(match, 0))
    assert 2 <= len(key_decisions) <= 3
    mistake = max(
        (key_decision for key_decision in key_decisions if key_decision.better),
        key=lambda key_decision: key_decision.stake,
    )
    assert plain(mistake.played) == "Do not attack"
    assert plain(mistake.better).startswith("“Attack")
    assert match.position(mistake.start).state.phase == "attack"


def lost_from(position, moves):
    """The first player makes these moves, and otherwise passes. The second attacks with all."""
    node = ScenarioPart(parse_yaml(position), "text", 1)
    match = RecordedMatch.adopt(ScenarioRun(rules_for("dice"), node).match, ("human", "scripted"))
    moves = list(moves)
    while decision := match.decision:
        if decision.player == 1:
            wished = [option for option in decision.options if option.verb in ("field", "attack")]
        elif wished := [option for option in decision.options if moves[:1] == [str(option)]]:
            del moves[0]
        match.play(wished[0] if wished else passive(match))
    assert (match.winner, moves) == (1, [])
    return match


def test_the_review_names_a_block_of_the_wrong_attacker():
    match = lost_from(
        """
        position:
          active: p2
          p1: {life: 3, field: [Sidekick], bag: [7x Sidekick]}
          p2: {life: 20, field: [Sidekick, {card: avx-017, face: level 3}], bag: [7x Sidekick]}
        """,
        ["block Sidekick -> Sidekick"],
    )
    (fatal,) = (each for each in review(past_decisions(match, 0)) if each.is_fatal)
    assert plain(fatal.better) == "“Block Spider-Man with Sidekick” would have been better."


def test_the_review_names_the_attack_that_left_nobody_to_block():
    """The player has no choice at all in the turn that they lose."""
    match = lost_from(
        """
        position:
          p1: {life: 3, field: [{card: avx-003, face: level 3}], bag: [8x Sidekick]}
          p2: {life: 6, field: [{card: avx-017, face: level 1}], bag: [8x Sidekick]}
        """,
        ["attack Beast"],
    )
    (fatal,) = (each for each in review(past_decisions(match, 0)) if each.is_fatal)
    assert plain(fatal.played) == "Attack with Beast"
    assert plain(fatal.better) == "It was better not to attack."
    assert turning_point(past_decisions(match, 0), won=False).is_fatal
    points = chances(turn_ends(match, 0))
    assert [point.turn for point in points] == [3, 4]
    assert 0 == points[1].chance < points[0].chance < 1


@pytest.mark.parametrize(
    ("loss", "chance", "expected"),
    [
        (0.05, 0.9, True),
        (0.04, 0.9, False),
        (0.04, 0.3, True),
        (0.02, 0.3, False),
        (0.01, 0.05, False),
    ],
)
def test_a_smaller_loss_is_a_slip_for_a_player_who_is_behind(loss, chance, expected):
    assert is_mistake(loss, chance) is expected


def test_a_turn_that_won_the_game_has_no_mistakes():
    run = LevelRun(level("dice/puzzle/everybody-in"))
    match = run.match = RecordedMatch.adopt(run.match)
    assert play_out(run, written_move)
    assert {key_decision.better for key_decision in review(past_decisions(match, 0))} == {None}


def test_the_review_is_the_same_whatever_was_hidden():
    def reviewed(rearranged):
        match, _ = position("will/lesson/standby")
        state = match.state
        if rearranged:
            held, top = state.zones[1]["hand"][0], state.zones[1]["deck"][-1]
            held.card, top.card = held.printed, top.printed = top.card, held.card
        match = RecordedMatch.adopt(match.clone())
        match.play(next(option for option in match.decision.options if option.verb == "pass"))
        match.concede(0)
        return review(past_decisions(match, 0))

    assert reviewed(True) == reviewed(False) != []


def test_why_gives_the_rule_or_the_move():
    match, names = position("dice/lesson/first-fight")
    view = match.view(0)
    assert plain(why(view, Attempt(names["spider"]))).startswith("You can! Field Spider-Man")
    unbought = view.state.zones[0]["supply"][0].id
    assert why(view, Attempt(unbought)) == view.refusal(Attempt(unbought))


@pytest.mark.parametrize("lang", ["en", "th", "vi"])
@pytest.mark.parametrize("game", ["dice", "will"])
def test_why_answers_for_every_piece_on_the_table(launch, game, lang):
    window = launch(lang=lang, reduced_motion=True)
    window.drawing = False
    screen = table(window, position(f"{game}/lesson/{'globals' if game == 'dice' else 'chase'}")[0])
    before = snapshot(match_of(screen).state)
    for node in screen.parts.layer.pieces:
        window.click("why")
        asked = window.find("note").content
        window.click(node)
        note = window.find("note")
        assert note.content.text != asked.text, node.piece
        draw_uncut(window, note)
    assert snapshot(match_of(screen).state) == before
    assert window.text_faults == []


def test_a_hint_shows_the_winning_move_from_the_players_view(launch, monkeypatch):
    window, views, hint = launch(reduced_motion=True), [], coach.hint
    monkeypatch.setattr(coach, "hint", lambda view, _: views.append(view) or hint(view))
    match, names = position("will/lesson/remnant")
    screen = table(window, match)
    window.click("hint")
    window.settle()
    assert views == [match.view(0)]
    assert window.sees("Rapid Growth") or window.sees("Torrent Elf")
    pieces = [screen.parts.layer.box_of(names[name]).center for name in ("growth", "elf")]
    assert any(map(window.nodes("pointer")[0].box.contains, pieces))
    mouse_player.take(window, screen.parts.perspective.view.usual())
    assert not window.nodes("note")


@pytest.mark.parametrize("lang", ["en", "th", "vi"])
def test_retry_goes_back_to_the_decision(launch, lang):
    window, match = launch(lang=lang, reduced_motion=True), missed_win()
    screen = table(window, match)
    screen.parts.flow.command(Concede(0))
    window.settle()
    window.click("review")
    window.settle()
    assert len(window.nodes("key_decision")) >= 2
    assert window.find("chances").points[-1].chance == 0
    draw_uncut(window, window.find("dialog"))
    assert window.text_faults == []
    window.click("retry")
    window.settle()
    state = match_of(screen).state
    assert (state.over, state.turn, state.phase, screen.parts.flow.asking) == (
        False,
        3,
        "attack",
        True,
    )
