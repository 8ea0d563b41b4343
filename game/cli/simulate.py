"""`playmat simulate GAME --games N`"""

import secrets
import sys
from argparse import Namespace
from pathlib import Path
from time import perf_counter

from msgspec.structs import asdict
from tqdm import tqdm

from game.ai.budget import Budget
from game.ai.players import NAMES
from game.ai.simulation.lab import LabReport, run_lab
from game.ai.simulation.results import Results
from game.cli.parsing import (
    FINE,
    WRONG,
    Parser,
    UsageError,
    add_game,
    add_json,
    at_least,
    pair,
    print_json,
)
from game.content.decks import deck_names, load_deck
from game.content.files.textfile import reason
from game.engine.rules import Rules
from game.engine.state.cards import Deck


def configure(parser: Parser) -> None:
    add_game(parser)
    add = parser.add_argument
    add("--games", type=at_least(1), required=True, metavar="N", help="against each deck")
    add(
        "--players",
        type=pair("player"),
        default=("scripted", "scripted"),
        metavar="A,B",
        help=f"{', '.join(NAMES)}; add :STYLE or :FILE for a script",
    )
    add("--decks", metavar="X,Y", help="names or files; X plays each deck after it, or 'all'")
    add("--seed", type=int, metavar="N")
    add("--jobs", type=at_least(1), metavar="N", help="processes; by default, one for each core")
    add("--steps", type=at_least(1), metavar="N", help="the expert's budget for one decision")
    add("--save-to", type=Path, metavar="DIR", help="save each game there")
    add_json(parser)


def run(arguments: Namespace) -> int:
    rules = arguments.rules
    deck, opponents = _decks(rules, arguments.decks)
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    began = perf_counter()
    total = arguments.games * len(opponents)
    pause = 0.1 if sys.stderr.isatty() else 5  # a log file wants fewer lines than a terminal
    with tqdm(total=total, unit="game", leave=False, delay=0.5, mininterval=pause) as bar:
        try:
            if arguments.save_to is not None:
                arguments.save_to.mkdir(parents=True, exist_ok=True)
            report = run_lab(
                rules,
                deck,
                opponents,
                arguments.games,
                arguments.players,
                seed,
                arguments.jobs,
                lambda done, _: bar.update(done - bar.n),
                budget=Budget(arguments.steps) if arguments.steps else None,
                save_to=arguments.save_to,
            )
        except OSError as error:
            if arguments.save_to is None:
                raise
            raise UsageError(f"cannot save to {arguments.save_to}: {reason(error)}") from None
    seconds = perf_counter() - began
    for name, tally in report.matchups:
        for failure in tally.failures:
            where = f"the game with seed {failure.seed} against {name}"
            print(f"playmat: {where} failed: {failure.error}", file=sys.stderr)
    if arguments.json:
        matchups = [{"deck": name, **_facts(tally)} for name, tally in report.matchups]
        whole = {"seed": seed, "seconds": round(seconds, 3), "matchups": matchups}
        print_json(_facts(report.overall) | whole)
    else:
        _print(report, arguments.players, seed, seconds)
    return WRONG if report.overall.failures else FINE


def _decks(rules: Rules, text: str | None) -> tuple[Deck, list[Deck]]:
    names = [name.strip() for name in text.split(",")] if text is not None else rules.default_decks
    if len(names) < 2 or not all(names):
        raise UsageError(f"{text!r} should name two decks with a comma between them")
    deck = load_deck(rules, names[0])
    if list(names[1:]) != ["all"]:
        return deck, [load_deck(rules, name) for name in names[1:]]
    format = deck.format or next(iter(rules.formats))
    known = (load_deck(rules, name) for name in deck_names(rules))
    fellows = [
        other for other in known if not (rules.deck_problems(other, format) or other.by_hand)
    ]
    return deck, [other for other in fellows if other != deck] or [deck]


def _facts(tally: Results) -> dict[str, object]:
    return {
        "games": tally.games + len(tally.failures),
        "wins": list(tally.wins),
        "draws": tally.draws,
        "unfinished": len(tally.failures),
        "decisions": tally.decisions,
        "turns": tally.turns,
        "win_rate": asdict(tally.win_rate),
        "first_player_rate": asdict(tally.first_player_rate),
        "failures": [{"seed": each.seed, "error": each.error} for each in tally.failures],
    }


def _print(report: LabReport, players: tuple[str, str], seed: int, seconds: float) -> None:
    overall = report.overall
    print(f"{players[0]} with {report.deck}, against {players[1]} with:")
    rows = [*report.matchups, *([("all", overall)] if len(report.matchups) > 1 else [])]
    width = max(len(name) for name, _ in rows)
    for name, tally in rows:
        score = f"won {tally.wins[0]}, lost {tally.wins[1]}, drew {tally.draws}"
        print(f"  {name:<{width}}  {score}: {tally.win_rate}")
    print(f"The first player won {overall.first_player_rate}. Intervals are 95%.")
    print(f"A game lasted {overall.mean_turns:.1f} turns on average.")
    if overall.failures:
        print(f"Failed and not counted: {len(overall.failures)}.")
    print(f"{overall.decisions} decisions in {seconds:.1f} s, with seed {seed}.")
