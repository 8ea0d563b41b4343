"""How a feature joins a match: lessons, the coach, undo, the position editor."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.engine.flow.decisions import Attempt, Option
from game.engine.message import Message
from game.referee.base import Update
from game.scene.geometry import Box
from game.scene.node import Key, Node
from game.scene.stage import Layers
from game.table.match.surface.mat import Area


class ButtonSpec(NamedTuple):
    """A button, for whichever bar, menu or note is to show it."""

    text: object
    action: Callable[[], object]
    icon: str = ""
    name: str = ""
    enabled: bool = True
    primary: bool = False
    slot: int = 0  # Beside the large button: 0 is the nearest of three.


class AddOn(Node):
    """A layer over the table, the size of the screen, that hears about the match."""

    def __init_subclass__(cls) -> None:
        """Each is as large as the screen, and most draw nothing but their children."""
        cls.blank = cls.draw is Node.draw and cls.draw_over is Node.draw_over

    def toolbar(self) -> Sequence[ButtonSpec]:
        """Icon buttons in the top corner. Asked again whenever the table comes to rest."""
        return ()

    def side_height(self) -> float:
        """The room that it wants above the log, which it then finds at `Drawer.dock`."""
        return 0

    def menu(self) -> Sequence[ButtonSpec]:
        """Lines for the match menu."""
        return ()

    def game_over(self) -> Sequence[ButtonSpec]:
        """Buttons for the game-over screen. The first that is `primary` is the large one."""
        return ()

    def result_cards(self) -> Sequence[Node]:
        """What to show side by side, under the figures of the game-over screen."""
        return ()

    def last_words(self) -> object:
        """What the player at the far side says on the game-over screen."""
        return None

    def link(self, topic: str) -> ButtonSpec | None:
        """Somewhere to read more: the topic is a refusal's key, or `keyword:<name>`."""
        return None

    def veto(self, option: Option) -> Message | None:
        """Why a person may not take this option now. It must change nothing."""
        return None

    def holds(self) -> bool:
        """True keeps the table from going on, game over included, until `Flow.resume`."""
        return False

    def has_the_floor(self) -> bool:
        """True while it shows words that unasked advice should wait for."""
        return False

    def why_held(self) -> Message | None:
        """What to tell a person who tries a move while the table is held."""
        return None

    def takes_pieces(self) -> bool:
        """True lets any piece be picked up, and sends clicks and drops to `on_gesture`."""
        return False

    def on_gesture(self, attempt: Attempt, side: int) -> None:
        """A click on a piece (no zone, no target), or a drop in a zone of this side."""

    def on_pile(self, area: Area) -> bool:
        """A click on a pile, while it takes the pieces. False lets the pile open as usual."""
        return False

    def explain(self, piece: int) -> bool:
        """A tap on a piece's changed number, or on a player's life. True if it was answered."""
        return False

    def on_aim(self, option: Option | None) -> None:
        """What the piece in hand would do if it were let go now."""

    def on_hint(self) -> None:
        """The player has asked the coach for a hint."""

    def on_reload(self) -> None:
        """The screen has opened, or the match has jumped to another position."""

    def on_move(self, update: Update) -> None:
        """The match has taken a step, which the table has yet to show."""

    def on_rest(self) -> None:
        """The table shows the match as it stands: a person's choice, a hold, or the end."""

    def on_shortcut(self, key: Key) -> bool:
        """A key that nothing else has used."""
        return False


A = TypeVar("A", bound=AddOn)


class AddOns(Layers):
    """A screen's add-ons, asked as one. Where one answer is wanted, the earliest wins."""

    blank = True

    def __iter__(self) -> Iterator[AddOn]:
        return iter([child for child in self.children if isinstance(child, AddOn)])

    def attach(self, add_on: A) -> A:
        self.add(add_on).place(self.box)
        return add_on

    def veto(self, option: Option) -> Message | None:
        return next(filter(None, (each.veto(option) for each in self)), None)

    def link(self, topic: str) -> ButtonSpec | None:
        return next(filter(None, (each.link(topic) for each in self)), None)

    def why_held(self) -> Message | None:
        return next(filter(None, (each.why_held() for each in self)), None)

    def explain(self, piece: int) -> bool:
        return any(each.explain(piece) for each in self)

    def aim(self, options: Sequence[Option]) -> None:
        for each in self:
            each.on_aim(options[0] if options else None)

    @property
    def sheets(self) -> list[Box]:
        """Where they have laid words on the table."""
        return [node.box for node in self.walk() if node.name in ("note", "tip", "speech")]

    def taking_pieces(self) -> AddOn | None:
        return next((each for each in self if each.takes_pieces()), None)
