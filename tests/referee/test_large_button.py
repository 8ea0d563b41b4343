"""The large button throws nothing away unasked.

The oracles here play on the true match and count pieces. They share no code with the warnings.
"""

import os
from collections import Counter

import pytest

from game.ai.players import make_player
from game.engine.flow.decisions import PASS
from game.referee.trials.warnings import next_step as large_button
from game.teach.hints.wording import better
from game.teach.review import review
from tests.referee.playing import at_position, begin, next_step, offered, until_asked

GAMES = int(os.environ.get("PLAYMAT_GAMES", "1"))
LAST_STAND = """
cards:
  - {{id: t-ogre, name: Ogre, type: resonator, cost: 2, attack: 1400, defense: 1400,
     abilities: [{keywords}]}}
position:
  active: p2
  p1: {{life: {life}, field: [3x Sacred Elf], deck: [3x Sacred Elf]}}
  p2: {{field: [4x Ogre], deck: [3x Ogre]}}
"""
OWN_TURN = """
position:
  p1:
    ruler_area: [SDL1-009]
    hand: [Confectioner Hansel, SDL1-010, Magic Sweets]
    field: [2x SDL1-012, Gourmand Gretel]
    deck: [Magic Sweets, 2x Gourmand Gretel, Kid Puss In Boots]
  p2: {deck: [3x Gentle Goat]}
"""
FULL_HAND = "position: {p1: {hand: [8x Kid Puss In Boots], field: [SDL1-012]}}"
A_PROFESSOR = """
cards:
  - id: t-x
    name: Professor
    kind: basic_action
    cost: 9
    abilities:
      - do: {gain_life: 1}
      - global: {energy: mask}
        do: {move: {choose: sidekick, side: yours, zone: used, count: 2, up_to: true}, to: prep}
position:
  p1: {cards: [Professor], reserve: [Sidekick (mask)], used: [2x Sidekick], bag: [4x Sidekick]}
  p2: {bag: [4x Sidekick]}
"""
SPARE_ENERGY = """
match_format: demo
position:
  p1:
    field: [2x Sidekick]
    reserve: [3x Sidekick (bolt)]
    supply: [avx-012]
    bag: [4x Sidekick]
  p2: {{life: {life}, field: [Sidekick], bag: [4x Sidekick]}}
"""


def after(match, option):
    twin = match.clone()
    twin.play(option)
    return twin


def idle_move(match):
    decision, state = match.decision, match.state
    if any(option.verb == "no_attack" for option in decision.options):
        # A response has made the attacker choose again. They are not put off.
        attacks = [option for option in decision.options if option.target == 0]
        if attacks:
            return max(attacks, key=lambda option: state.stat(state.pieces[option.piece], "attack"))
    return decision.question.usual(match.state, decision.options) or decision.options[0]


def lives(match, turn, *, trying):
    """Whether the first player sees the turn out, by the usual steps or by `trying` every move."""
    while (decision := match.decision) is not None and match.state.turn == turn:
        is_choice = len(decision.options) > 1 and not decision.question.is_payment()
        if trying and decision.player == 0 and is_choice:
            tries = sorted(decision.options, key=lambda option: option.verb != "block")
            return any(lives(after(match, each), turn, trying=trying - 1) for each in tries)
        match = after(match, idle_move(match))
    return match.winner != 1


def forfeits_the_game(match, option):
    """Whether the option takes a lethal hit, when a block or a last response would avoid it."""
    turn, others = match.state.turn, [o for o in match.decision.options if o != option]
    if match.state.active == 0 or lives(after(match, option), turn, trying=0):
        return False
    if any(o.verb == "block" for o in others) or not lives(after(match, option), turn, trying=7):
        return any(lives(after(match, other), turn, trying=3) for other in others)
    return False


def holdings(match):
    """The first player's pieces that are of use, once the effect in hand is over."""
    while (decision := match.decision) is not None and PASS not in decision.options:
        match = after(match, idle_move(match))
    return sum(len(match.state.zones[0].get(zone, ())) for zone in ("hand", "field", "prep"))


def throws_something_away(match, option):
    options = match.decision.options
    if any(each.verb == "choose" for each in options):
        return holdings(after(match, option)) < max(holdings(after(match, o)) for o in options)
    return any(each.verb == "field" for each in options)  # The die would go to the Used Pile.


def press_through(game, decks, seed, seen):
    """The person begins moves in their own main phase, and otherwise has only the large button."""
    referee = begin(game, ("human", "scripted"), seed, decks)
    match, adviser = referee._match, make_player("scripted", referee.rules, seed)
    while not referee.is_over:
        is_persons = referee.decider == 0
        before = match.clone() if is_persons and match.decision.is_response(match.state) else None
        if next_step(referee):
            assert before is None or not forfeits_the_game(before, PASS), "passed for the person"
            continue
        view = referee.view(0)
        option = large_button(view)
        begins = view.decision.question.is_pause(view.state) and (
            game == "will" or view.state.turn < 6
        )
        if option is None or begins:
            wish = adviser.choose(view)
            option = option if option and wish.verb in ("attack", "judgment") else wish
        if option == large_button(view):
            for oracle in (forfeits_the_game, throws_something_away):
                if oracle(match.clone(), option):
                    seen[oracle] += 1
                    assert referee.warning(0, option), (seed, view.state.turn, view.prompt())
        referee.send(0, option)


@pytest.mark.parametrize(("game", "decks"), [("will", ("light", "fire")), ("dice", None)])
def test_the_large_button_warns_before_every_avoidable_loss_in_seeded_games(game, decks):
    seen = Counter()
    for seed in range(max(GAMES, 20)):
        if seed < GAMES or len(seen) < 2:  # It goes on until it has met both kinds of loss.
            press_through(game, decks, seed, seen)
    assert seen[forfeits_the_game] and seen[throws_something_away]


def warning_of_the_large_button(referee):
    warning = referee.warning(0, large_button(until_asked(referee)))
    return warning and warning.key


def last_stand(life=200, keywords="", **how):
    text = LAST_STAND.format(life=life, keywords=keywords)
    return at_position("will", text, "attack Ogre -> p1", **how)


@pytest.mark.parametrize(
    ("life", "keywords", "warning"),
    [(200, "", "pace.warning.lethal"), (1500, "", None), (200, "pierce", None)],
)
def test_declining_a_block_is_questioned_only_if_the_block_would_save_the_game(
    life, keywords, warning
):
    assert warning_of_the_large_button(last_stand(life, keywords)) == warning


def test_the_review_names_the_block_that_would_have_saved_a_hopeless_game():
    referee = last_stand(recorded=True)
    view = until_asked(referee)
    referee.send(0, view.usual())
    assert until_asked(referee) is None and referee.winner == 1
    (mistake,) = review(referee.past_decisions(0))
    assert mistake.better == better(view.describe(offered(view, "block")))


@pytest.mark.parametrize(
    ("game", "position", "moves", "warning"),
    [
        ("will", OWN_TURN, ["play Confectioner"], "nothing_picked"),
        ("will", OWN_TURN, ["play Summoning", "choose Gourmand"], "picks_left"),
        ("will", OWN_TURN, ["play Magic Sweets"], "strength_unused"),
        ("will", FULL_HAND, [], "discard"),
        ("dice", A_PROFESSOR, ["global Professor"], "nothing_picked"),
    ],
    ids=["a search", "half of a search", "a boost", "a card", "a Global"],
)
def test_a_card_or_a_paid_effect_is_not_dropped_unasked(game, position, moves, warning):
    referee = at_position(game, position)
    for move in moves:
        referee.send(0, offered(until_asked(referee), move))
    assert warning_of_the_large_button(referee) == f"pace.warning.{warning}"


@pytest.mark.parametrize(
    ("life", "warning"), [(1, None), (2, "dicemasters.warning.nothing_bought")]
)
def test_nothing_is_questioned_on_the_way_to_a_win(life, warning):
    """Two Sidekicks against one blocker deal 1 damage."""
    assert (
        warning_of_the_large_button(at_position("dice", SPARE_ENERGY.format(life=life))) == warning
    )
