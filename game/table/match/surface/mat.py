"""What a game tells the match screen: where things lie, and what they look like.

Each game has a subclass of `Mat`. A mat only answers
questions about a `MatView`. Dragging, legality, animation and dialogs are all shared.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import ClassVar, Literal, NamedTuple

from pygame import Surface

from game.engine.flow.decisions import Attempt, Option
from game.engine.flow.events import Event
from game.engine.message import Message, counted, say
from game.engine.rules import Rules
from game.engine.state.pieces import Piece
from game.engine.state.state import State
from game.engine.state.view import View
from game.scene.drawing.cube import Cube
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Box, Color, Point, Size
from game.scene.node import Node
from game.table import theme
from game.table.art.cloth import Style
from game.table.match.surface.effects import ArrowKind
from game.teach.rewards import USUAL_LOOKS

Hover = Callable[[int, bool], None]  # The pointer has come onto something of this piece's, or left.
Corner = Literal[
    "top_left",
    "top",
    "top_right",
    "shelf_right",
    "left",
    "art",
    "right",
    "bottom_left",
    "bottom",
    "bottom_right",
]


class MatView(NamedTuple):
    """One moment, as it is to be drawn. While events play, `view` has no decision."""

    view: View
    near: int  # The seat at the bottom of the screen.
    box: Box  # At least 1280 by 660 units.
    lang: str
    scale: float = 1  # Pixels to a unit.
    drawer: float = 0  # How much of the right side the pinned drawer takes.
    tray_open: bool = False
    hand_order: tuple[int, ...] = ()  # As the players have arranged their cards.

    @property
    def state(self) -> State:
        return self.view.state


class Controls(NamedTuple):
    """Where the screen's own controls lie. They depend on its size alone, and so never move."""

    phases: Box
    tools: Box
    caption: Box
    prompt: Box
    big: Box
    slots: tuple[Box, ...]  # For the smaller buttons, the nearest to the large one first.
    drawer: Box
    sort: Box | None = None  # For the button that sorts a hand.
    cancel: Box | None = None  # For Cancel, where its slot would squeeze the prompt.


class Marking(NamedTuple):
    """A zone as it is printed. Its `key` lets it glide when the zone opens or closes."""

    key: Hashable
    box: Box
    name: object
    ink: Color
    kind: Literal["band", "well", "name"] = "well"
    icon: str = ""
    at_foot: bool = False  # The name goes along the lower edge.
    at_left: bool = False  # As a band's always does.
    gloss_below: bool = False  # On the next line, and not beside the name.


class Area(NamedTuple):
    """A zone's place on the mat. `side` is NOBODY for a zone that the players share."""

    side: int
    zone: str
    box: Box
    pile: bool = False  # Shows its count, and opens on a click.
    count_at: Corner = "bottom_right"
    takes: str = ""  # Another zone, which a drop here also means.

    def accepts(self, option: Option) -> bool:
        return bool(option.zone) and option.zone in (self.zone, self.takes)


class Spot(NamedTuple):
    """Where a piece lies. `box` is its upright size; it is then turned anticlockwise."""

    box: Box
    degrees: float = 0
    rises: bool = False  # Pointed at, it shows its text in place, as a card in a hand does.
    in_tray: bool = False  # Once thrown, it stays where it fell.
    sign_at: float = 0  # How far down it the sign of a mark goes, as a share of its height.
    shelf_at: float = 0.5  # Likewise for a badge on its shelf, where other pieces lie on it.


class Badge(NamedTuple):
    """A small upright label on a piece. Several in one corner stack toward the middle."""

    text: object
    corner: Corner
    fill: Color = theme.NIGHT
    ink: Color = theme.WHITE
    is_large: bool = False  # For what a question is about.
    hangs: bool = False  # From the foot of a small die, and so clear of its face.


class Link(NamedTuple):
    """An arrow from one piece, or place, to another."""

    source: int | Box
    target: int | Box
    color: Color = theme.HARM
    kind: ArrowKind = "attack"


class MatExtras(Node):
    """A game's own changing part of the mat, drawn just under the pieces."""

    def show(self, mat_view: MatView) -> None:
        """Brings it up to date."""


class Mat(ABC):
    cloth: Style
    looks = USUAL_LOOKS  # What a player has earned, and uses.
    hand_zone = ""  # The zone whose pieces a player may put in any order.
    dice_are_pieces = False  # Otherwise a thrown die is there only for the moment.
    _out: ClassVar[type[Mat] | None] = None  # The kind that was last on show.

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def areas(self, mat_view: MatView) -> Sequence[Area]:
        """Every zone. A piece with no spot goes to its area's middle, and out of sight."""

    @abstractmethod
    def spots(self, mat_view: MatView) -> dict[int, Spot]:
        """The pieces on show by id, from back to front. Ids 0 and 1 are the players' plates."""

    @abstractmethod
    def markings(self, mat_view: MatView) -> Iterable[Marking]:
        """What is printed over the cloth."""

    @abstractmethod
    def controls(self, box: Box) -> Controls: ...

    @abstractmethod
    def picture(self, mat_view: MatView, piece: Piece, size: Size) -> Surface:
        """A piece as it lies, in pixels. The same picture must give the same surface."""

    @abstractmethod
    def close_ups(self, mat_view: MatView, piece: Piece, size: Size) -> Sequence[Surface]:
        """The piece's card with its text, then any other side that this player may look at."""

    @abstractmethod
    def tray(self, mat_view: MatView) -> Box:
        """Where the dice tray appears when dice are thrown."""

    def in_a_gallery(self, mat_view: MatView, piece: Piece, size: Size) -> Surface:
        """Its card among others in a dialog, where a lens can stand for a long text."""
        return self.close_ups(mat_view, piece, size)[0]

    def part_of_card(self, part: str, close_up: Box) -> Box | None:
        """Where a part that a lesson speaks of is printed."""
        return None

    def middle(self, mat_view: MatView) -> Box:
        """The strip between the two players' fields, where a banner goes."""
        return mat_view.box.centered(mat_view.box.w, 0)

    def shows_caption(self, mat_view: MatView) -> bool:
        """False while something else needs the place of the log's caption."""
        return True

    def extras(self, hover: Hover) -> MatExtras | None:
        return None

    def routes(self, mat_view: MatView) -> Iterable[Sequence[Point]]:
        """Arrows along the way that the near player's pieces travel."""
        return ()

    def paint_ahead(self, mat_view: MatView, piece: Piece) -> Iterator[object]:
        """Paints, one at a step, the slow faces that a piece's card is likely to show."""
        return iter(())

    def may_turn_over(self, piece: Piece) -> bool:
        """Whether a moment may show both sides of its card, larger than any other."""
        return False

    def stand_in(self, mat_view: MatView, piece: Piece) -> Surface | None:
        """A picture at hand, of any size, for a piece that comes into sight before its own."""
        return None

    def take_out(self) -> None:
        """It is coming on show, so another game's mat is put away."""
        if Mat._out is not None and Mat._out is not type(self):
            Mat._out.put_away()
        Mat._out = type(self)

    @staticmethod
    def put_away() -> None:
        """Frees the pictures that only this game uses, and that no shared cache would push out."""
        return

    def sorted_hand(self, pieces: Sequence[Piece]) -> Sequence[Piece]:
        return pieces

    def numbers_on(self, box: Box) -> Box | None:
        """Where a piece that lies in this box has its numbers, if arrows can keep off them."""
        return None

    def changed_numbers(self, mat_view: MatView, piece: Piece, box: Box) -> Box | None:
        """The part of a piece that shows its numbers, if any of them is not as printed."""
        return None

    def is_only_read(self, mat_view: MatView, piece: Piece) -> bool:
        """Whether it is there just for reference, so that a tip may lie over it for a while."""
        return False

    def can_pay(self, piece: Piece) -> bool:
        """It is not in play, but a response may be paid for with it."""
        return False

    def is_leader(self, piece: Piece) -> bool:
        """Whether it stands for its player, as a ruler does, and so is never to be covered."""
        return False

    def has_button(self, option: Option) -> bool:
        """Whether an option with a piece also gets a button, and a click on its zone takes it."""
        return False

    def meant_by(self, piece: Piece) -> Attempt:
        """What a player most likely wants of a piece that does not glow."""
        return Attempt(piece.id)

    def glows(self, mat_view: MatView, option: Option) -> bool:
        """False for an option that is nearly always open, and so says nothing by glowing."""
        return True

    def is_global(self, option: Option) -> bool:
        """Whether it only uses a card's text, which glows otherwise than a piece to be moved."""
        return False

    def is_marked(self, mat_view: MatView, zone: str) -> bool:
        """False for a zone that is absent from the cloth while it is empty."""
        return True

    def badges(self, mat_view: MatView, piece: Piece) -> Sequence[Badge]:
        """Changed stats, damage, counters and keywords."""
        return ()

    def links(self, mat_view: MatView) -> Iterable[Link]:
        """Attacks, blocks and targets."""
        return ()

    def plate_note(self, mat_view: MatView, seat: int) -> object:
        """A line under a player's life, such as what they have floating to spend."""
        return None

    def notes(self, mat_view: MatView, piece: Piece) -> Sequence[object]:
        """Lines for the zoom, ahead of the keywords and modifiers that it finds by itself."""
        return ()

    def thrown(self, mat_view: MatView, event: Event) -> tuple[Cube, int] | None:
        """If the event is the roll of one die: its cube, and the face that comes up."""
        return None

    def throws(self, mat_view: MatView, option: Option) -> bool:
        """Whether the option throws the dice in the tray, so that a flick can take it."""
        return False

    def dice_to_throw(self, mat_view: MatView, option: Option) -> Sequence[Cube]:
        """The dice that wait in the tray for this throw, where dice are not pieces."""
        return ()

    def stands_for(self, mat_view: MatView, piece: Piece) -> Sequence[int]:
        """Other pieces that a gesture on this one may mean, as a card does for its dice."""
        return ()

    def payment(self, mat_view: MatView, pieces: Sequence[Piece]) -> object:
        """How the preview of a payment names the pieces that it would spend."""
        return counted([literal(piece.card.name) for piece in pieces])

    def prompt(self, view: View) -> object:
        return view.prompt()

    def button_words(self, view: View, option: Option) -> object:
        """For the prompt bar, which has no room for a card's text."""
        return view.describe(option)

    def zone_name(self, zone: str) -> Message | str:
        return self.rules.vocabulary.term("zone", zone)

    def phase_name(self, phase: str) -> Message:
        return say(f"{self.rules.name}.phase.{phase}")

    @property
    def steps(self) -> Sequence[str]:
        """What the phase strip shows, as `Rules.step_of` names them."""
        return self.rules.phases

    def keyword_note(self, keyword: str) -> Message:
        """A keyword's name and what it means."""
        name, meaning = (say(f"{self.rules.name}.{area}.{keyword}") for area in _KEYWORD_AREAS)
        return say("match.keyword", name=name, meaning=meaning)


_KEYWORD_AREAS = ("keyword", "reminder")


def changed_cost(state: State, piece: Piece) -> int | None:
    """What a piece would cost now, if that is not as printed."""
    if not state.concerns(state.rules.cost_queries):
        return None
    cost = state.rules.cost_steps(state, piece)
    return cost.total if cost is not None and cost.total != cost.printed else None
