"""Trains the learned chance of winning, and measures it. Needs the `train` extra."""

import argparse
import json
from itertools import combinations_with_replacement

import msgspec
import numpy as np
from tqdm import tqdm

from game import new_match
from game.ai.judgement.model import Model, model_file
from game.ai.simulation.pool import all_cores
from game.content.decks import deck_names, load_deck
from game.content.files.errors import ContentError
from game.content.games import rules_for
from game.content.setups import make_setup
from tools.judgement.calibration import rated_games, report
from tools.judgement.decks import TRAINING_DECKS
from tools.judgement.fitting import fit
from tools.judgement.selfplay import BATCH, Played, common_words, play_batches, usual_tactics

GAMES = {"dice": 10_000, "will": 10_000}


def trained(game: str, games: int, jobs: int) -> Model:
    batches = tqdm(play_batches(game, games, jobs), game, -(-games // BATCH), disable=None)
    played = Played(*map(np.concatenate, zip(*batches, strict=True)))
    features = usual_tactics(game).features(new_match(game, seed=0).state, 0)
    return fit(played, [*features.numbers], [*features.cards], [*common_words(game)])


def as_text(model: Model) -> str:
    fields = msgspec.to_builtins(model).items()
    lines = (f'"{name}":{json.dumps(value, separators=(",", ":"))}' for name, value in fields)
    return "{\n" + ",\n".join(lines) + "\n}\n"


def train(game: str, arguments: argparse.Namespace) -> None:
    model = trained(game, arguments.games or GAMES[game], arguments.jobs)
    path = model_file(rules_for(game).name)
    path.write_text(as_text(model), encoding="utf-8", newline="\n")
    print(f"wrote {path}")


def calibrate(game: str, arguments: argparse.Namespace) -> None:
    rules = rules_for(game)
    names = [name for name in deck_names(rules) if name not in TRAINING_DECKS[game]]
    decks = [load_deck(rules, name) for name in arguments.decks or names]
    pairs = [(a, b) for a, b in combinations_with_replacement(decks, 2) if a.format == b.format]
    setups = [make_setup(rules, pair, arguments.seed) for pair in pairs]
    games = rated_games(game, setups, arguments.games, arguments.jobs)
    positions = [
        each for rated in tqdm(games, game, arguments.games, disable=None) for each in rated
    ]
    print(f"{game}: {arguments.games} games of {len(decks)} decks", *report(positions), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.judgement", description=__doc__)
    commands = parser.add_subparsers(required=True)
    training = commands.add_parser("train", help="plays games, and rewrites the weights")
    training.add_argument("--games", type=int)
    training.set_defaults(run=train)
    measuring = commands.add_parser("calibrate", help="rates positions of held-out games")
    measuring.add_argument("--games", type=int, default=1000)
    measuring.add_argument("--decks", nargs="+", help="by default, those never trained with")
    measuring.add_argument("--seed", type=int, default=5_000_000)
    measuring.set_defaults(run=calibrate)
    for command in (training, measuring):
        command.add_argument("--game", choices=GAMES, help="by default, both")
        command.add_argument("--jobs", type=int, default=all_cores())
    arguments = parser.parse_args()
    try:
        for game in [arguments.game] if arguments.game else GAMES:
            arguments.run(game, arguments)
    except ContentError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
