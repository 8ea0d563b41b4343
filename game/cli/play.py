"""`playmat play GAME`"""

from argparse import Namespace

from game.ai.player_name import PlayerName
from game.ai.players import NAMES, make_player
from game.ai.unsupported import decline_unsupported
from game.cli.launch import open_app
from game.cli.parsing import FINE, Parser, UsageError, add_game, pair
from game.content.setups import make_setup

_PLAYERS = ("human", *NAMES)


def configure(parser: Parser) -> None:
    add_game(parser)
    parser.add_argument(
        "--players",
        metavar="A,B",
        type=pair("player"),
        default=("human", "scripted"),
        help=f"{', '.join(_PLAYERS)} (default: human,scripted)",
    )
    parser.add_argument("--decks", metavar="X,Y", type=pair("deck"), help="names or files")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same rolls")


def run(arguments: Namespace) -> int:
    for name in arguments.players:
        if name != "human" and PlayerName.of(name).level not in NAMES:
            raise UsageError(f"unknown player {name!r}; choose from {', '.join(_PLAYERS)}")
        if name != "human":
            make_player(name, arguments.rules, 0)  # A bad script is refused before a window opens.
    setup = make_setup(arguments.rules, arguments.decks, arguments.seed)
    seats = zip(setup.decks, arguments.players, strict=True)
    piloted = [deck for deck, player in seats if player != "human"]
    decline_unsupported(arguments.rules, piloted, setup.format)
    app = open_app(arguments)

    from game.table.match.opening import match_screen

    app.push(match_screen(app, arguments.rules, setup, arguments.players))
    app.run()
    return FINE
