"""Rates the computer players, the ladder's rivals and the ready decks, each by a round robin."""

import argparse
from itertools import combinations
from math import log10

from msgspec.structs import replace

from game.ai.budget import Budget
from game.ai.players import LEVELS, NAMES
from game.ai.simulation.games import Pairing
from game.ai.simulation.pool import all_cores, play_all
from game.ai.simulation.results import Results
from game.content.decks import deck_names, load_deck
from game.content.games import rules_for
from game.content.setups import make_setup
from game.table.games import table_for
from game.teach.catalogue import load_levels
from game.teach.ladder import ladder_setup
from game.teach.level import LADDER

STARTERS = {
    "dice": ("demo-torch", "demo-beast", "demo-storm"),
    "will": ("light", "fire", "water", "wind", "darkness"),
}
PANEL = ("newcomer", "beginner", "scripted")  # Each takes the person's seat against every rival.
ANCHOR, ANCHOR_RATING = "newcomer", 1000


def played(contests, games, arguments):
    """`contests` gives, for each pair of names, the set-ups and the players that they meet with."""
    names, pairings = [], []
    for pair, (setups, players) in contests.items():
        for setup in setups:
            seed = arguments.seed + len(pairings)
            names.append(pair)
            pairings.append(
                Pairing(arguments.game, replace(setup, seed=seed), players, Budget(arguments.steps))
            )
    outcomes = {pair: [] for pair in contests}
    each = -(-games * len(contests) // max(1, len(pairings)))
    for (index, _), outcome in play_all(pairings, each, arguments.jobs, lambda: False):
        if outcome.error:
            print(f"FAILED: {names[index]} with seed {outcome.seed}: {outcome.error}")
        outcomes[names[index]].append(outcome)
    return {pair: Results.of(each) for pair, each in outcomes.items()}


def fitted(results):
    """Bradley and Terry's strengths, on the Elo scale. Each pair is given one more, drawn, game."""
    strength = {name: 1.0 for pair in results for name in pair}
    for _ in range(2000):
        for name in strength:
            own = {pair: each for pair, each in results.items() if name in pair}
            score = sum(e.wins[pair.index(name)] + (e.draws + 1) / 2 for pair, e in own.items())
            strength[name] = score / sum(
                (each.games + 1) / (strength[a] + strength[b]) for (a, b), each in own.items()
            )
    return {name: 400 * log10(each) for name, each in strength.items()}


def players(rules, arguments):
    """The levels meet in mirror matches of the starter decks, and a rival at their own table."""
    mirrors = [make_setup(rules, (deck, deck), 0) for deck in STARTERS[arguments.game]]
    levels = {pair: (mirrors, pair) for pair in combinations(NAMES, 2)}
    rungs = load_levels().of(rules, LADDER)
    rivals = {
        (person, rung.id): ([ladder_setup(rung)], (person, rung.opponent.player))
        for rung in rungs
        for person in PANEL
    }
    results = {}
    for contests in (levels, rivals):
        slow = {pair: each for pair, each in contests.items() if "expert" in each[1][1]}
        quick = {pair: each for pair, each in contests.items() if pair not in slow}
        results |= played(quick, arguments.games, arguments)
        results |= played(slow, arguments.expert_games, arguments)
    ratings = fitted(results)
    for name in (*NAMES, *(rung.id for rung in rungs)):
        met = (f"{a} {e.wins[0]}/{e.games}" for (a, b), e in results.items() if b == name)
        print(f"{name:<22} {ratings[name] - ratings[ANCHOR] + ANCHOR_RATING:5.0f}  lost to", *met)


def decks(rules, arguments):
    """`scripted` plays every two ready decks of one format against each other."""
    formats = {name: load_deck(rules, name).format for name in deck_names(rules)}
    pairs = [(a, b) for a, b in combinations(formats, 2) if formats[a] == formats[b]]
    contests = {pair: ([make_setup(rules, pair, 0)], ("scripted",) * 2) for pair in pairs}
    results = played(contests, arguments.games, arguments)
    for name in formats:
        own = {pair: each for pair, each in results.items() if name in pair}
        wins = (f"{p[p[0] == name]} {e.wins[p.index(name)]}/{e.games}" for p, e in own.items())
        print(f"{name:<18} beat", *wins)


def offers(rules, arguments):
    """Each starter deck against the deck that match set-up then offers."""
    even = table_for(rules).even_decks
    contests = {
        (deck, pair): ([make_setup(rules, (deck, even[deck]), 0)], pair)
        for pair in (("scripted", "scripted"), ("newcomer", LEVELS[0]))
        for deck in STARTERS[arguments.game]
    }
    for (deck, pair), each in played(contests, arguments.games, arguments).items():
        print(f"{pair[0]} with {deck} v {pair[1]} with {even[deck]}: {each.win_rate}")


def main():
    measures = {each.__name__: each for each in (players, decks, offers)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game", choices=STARTERS)
    parser.add_argument("--games", type=int, default=100, help="for each pair")
    parser.add_argument("--expert-games", type=int, default=20, help="for a pair with an expert")
    parser.add_argument("--steps", type=int, default=Budget().steps, help="the expert's budget")
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--jobs", type=int, default=all_cores())
    arguments = parser.parse_args()
    measures[arguments.measure](rules_for(arguments.game), arguments)


if __name__ == "__main__":
    main()
