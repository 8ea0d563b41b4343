"""The preview of a fight, against the rules and against what then happens."""

import os
import random

import pytest

from game.ai.players import make_player
from game.content.games import rules_for
from game.content.setups import make_setup
from game.engine.flow.match import Match
from game.referee.forecast import forecast
from tests.referee.positions import at, make, offered, piece_named

GAMES = int(os.environ.get("PLAYMAT_GAMES", "1"))


def foreseen(referee, aimed=None):
    """Who dies, who may, the damage on the rest, and the least life of each player."""
    option = aimed and offered(referee, aimed)
    view = referee.view(referee.decider)
    found = forecast(view, option)

    def names(pieces):
        return sorted(view.state.pieces[piece].card.name for piece in pieces)

    damage = {names([piece])[0]: amount for piece, amount in found.damage.items()}
    return names(found.dead), names(found.at_risk), damage, found.least_life


def test_it_follows_each_attacker_and_blocker_and_counts_overcrush():
    referee = at("dice", "{phase: attack, p1: {field: [Ox, Sidekick]}, p2: {field: [Wall]}}")
    assert forecast(referee.view(0)) is None
    assert foreseen(referee, "attack Ox") == ([], [], {}, (20, 15))
    make(referee, "attack Ox", "attack Sidekick")
    assert foreseen(referee) == ([], [], {}, (20, 14))
    make(referee, "done", "block Wall -> Ox")
    assert foreseen(referee) == (["Wall"], [], {"Ox": 1}, (20, 16))


def test_a_die_that_may_regenerate_is_only_at_risk():
    referee = at("dice", "{phase: attack, p1: {field: [Ox]}, p2: {field: [Troll]}}")
    make(referee, "attack Ox", "done")
    assert foreseen(referee, "block Troll")[:2] == ([], ["Troll"])


def test_pierce_counts_while_the_blocker_is_only_aimed():
    referee = at("will", "{p1: {field: [Lancer]}, p2: {field: [Footman]}}")
    assert foreseen(referee, "attack Lancer") == ([], [], {}, (4000, 2800))
    make(referee, "attack Lancer")
    assert foreseen(referee, "block Footman") == (["Footman"], [], {"Lancer": 500}, (4000, 3300))
    assert piece_named(referee, "Footman").damage == 0


def test_first_strike_saves_the_attacker():
    referee = at("will", "{p1: {field: [Duelist]}, p2: {field: [Footman]}}")
    make(referee, "attack Duelist")
    assert foreseen(referee, "block Footman") == (["Footman"], [], {}, (4000, 4000))


def fought_out(match, chooser):
    """The true match, with nobody responding: who has been destroyed, and the players' life."""
    match, dead = match.clone(), set()
    rules, life = match.state.rules, list(match.state.life)
    while match.decision and rules.is_fighting(match.state):
        options, question = match.decision.options, match.decision.question
        declining = [option for option in options if option.verb == "no"]
        usual = question.usual(match.state, options)
        events = match.play(usual or chooser.choice(declining or options))
        kinds = [event.kind for event in events]
        # Dice Masters runs on into the next turn, which may have its own losses.
        end = kinds.index("phase_began") if "phase_began" in kinds else len(events)
        dead |= {event.piece for event in events[:end] if event.kind == "destroyed"}
        life = list(match.state.life)
        for later in events[end:]:
            if later.piece in (0, 1) and later.kind in ("damaged", "life_changed"):
                life[later.piece] += later.amount if later.kind == "damaged" else -later.amount
    return dead, life


@pytest.mark.parametrize(
    ("game", "decks"),
    [
        ("dice", ("iron-wall", "villains")),
        ("dice", ("avengers-assemble", "mutant-control")),
        ("will", ("fire", "blades")),
        ("will", ("light", "darkness")),
    ],
)
def test_what_happens_is_what_was_foreseen(game, decks):
    rules, fights, deaths = rules_for(game), 0, 0
    for seed in range(GAMES + 5):
        if seed >= GAMES and deaths:  # A short match may have none.
            break
        match = Match.start(rules, make_setup(rules, decks, seed))
        player, chooser = make_player("beginner", rules, seed), random.Random(seed)
        while decision := match.decision:
            view = match.view(decision.player)
            if found := forecast(view):
                dead, life = fought_out(match, chooser)
                dead &= {piece.id for piece in view.state.both("field")}
                assert found.dead <= dead <= found.dead | found.at_risk
                assert all(found.least_life[at] <= life[at] <= found.most_life[at] for at in (0, 1))
                fights, deaths = fights + 1, deaths + len(found.dead)
            match.play(player.choose(view))
    print(f"{fights} previews, {deaths} deaths")
    assert deaths


def test_damage_is_in_doubt_while_its_target_is_still_to_be_chosen():
    lunya = "ruler_area: [SDL2-007], field: [SDL2-004]"  # An attack deals 100 to any resonator.
    referee = at("will", f"{{p1: {{{lunya}}}, p2: {{field: [2x SDL2-003]}}}}")
    view = referee.view(0)
    attack = next(o for o in view.decision.options if o.verb == "attack")
    found = forecast(view, attack)
    assert set(found.damage.values()) == {100}
    assert found.in_doubt == set(found.damage)
