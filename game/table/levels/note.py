"""The teacher's note: a few words and buttons, laid wherever it hides least."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import NamedTuple

from game.engine.state.pieces import NOBODY
from game.scene.clearing import Needed, clearest, weighing
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, faded
from game.scene.node import Node
from game.scene.widgets import Button, Label
from game.table import theme
from game.table.art.colours import darker
from game.table.controls.speech import Speech
from game.table.match.add_on import ButtonSpec
from game.table.match.bars.drawer import DOCK_WIDTH
from game.table.match.panels.zoom import CARD
from game.table.match.parts import MatchParts
from game.table.match.surface.effects import Arrow
from game.table.match.surface.pieces import PieceNode

_WIDTH, _SMALL_WIDTH, _LOW_WIDTH = 410, 350, 600
_BAND, _BUTTON = 36, 40
_MOVING_COST = 12  # What a unit of moving costs, against a square unit hidden.
_WORDS = theme.BODY.but(color=theme.INK, valign="top", ellipsis=True)
_BUTTON_STYLE = theme.LABEL.but(size=16)


class NoteContent(NamedTuple):
    title: object
    text: object
    buttons: Sequence[ButtonSpec] = ()
    color: Color = theme.GOLD
    icon: str = "hint"
    place: str = ""  # In the lesson: "2/5".
    card: int = NOBODY  # A piece whose card is shown beside the words.
    docked: bool = False  # Above the log: where all of the mat matters.
    part: str = ""  # Of the card, to ring.
    grows: bool = True  # Whether one of its buttons may add to its words.


class Note(Node):
    name = "note"
    interactive = unhurried = True
    bleed = 24

    def __init__(self, parts: MatchParts, *, small: bool = False) -> None:
        """A `small` one docks under any other."""
        super().__init__()
        self._small, self._width = small, _SMALL_WIDTH if small else _WIDTH
        self._parts, self.visible = parts, False
        self.content = NoteContent("", "")
        self._words = self.add(Label())
        self._buttons = self.add(Node())

    def show(self, content: NoteContent, pointed_at: Sequence[Box]) -> None:
        """While play goes on, a note that must hide a piece goes above the log instead."""
        if self._small and pointed_at and not self.visible:
            self.place(pointed_at[0].centered(self._width, self.box.h or _BAND))  # To start near.
        self._fill(content)
        if not content.docked:
            box = self._clearest_box(pointed_at, self._width)
            may_dock = content.card == NOBODY and not self._parts.flow.held
            if may_dock and not self._small and self._hides_something(box):
                # Docking moves the whole table, so a wider and lower note is tried first.
                box = self._clearest_box(pointed_at, _LOW_WIDTH)
            if may_dock and self._hides_something(box):
                self._fill(content._replace(docked=True))
            else:
                self.place(box)
        self._parts.show_tools()
        self.keep_docked()

    def _hides_something(self, box: Box) -> bool:
        pieces = [node.footprint for node in self._parts.layer.pieces if not self._may_cover(node)]
        needed = (*pieces, *self._shared_zones(), *self._parts.frame.in_use)
        return any(box.overlaps(each.inset(6)) for each in needed)

    def _fill(self, content: NoteContent) -> None:
        self.content, self.visible = content, True
        self._words.text = content.text
        self._words.style = _WORDS.but(size=15 if content.docked else 16 if self._small else 18)
        self._buttons.clear()
        for spec in content.buttons:
            button = Button(spec.text, spec.action, name=spec.name, style=_BUTTON_STYLE)
            button.enabled = spec.enabled
            self._buttons.add(button).kind = "primary" if spec.primary else "plain"

    @property
    def side_height(self) -> float:
        """The room that it needs above the log."""
        width = DOCK_WIDTH
        return self._height(width) if self.visible and self.content.docked else 0

    def keep_docked(self) -> None:
        if self.visible and self.content.docked:
            dock = self._parts.frame.drawer.dock
            height = docked_height(self._parts, small=self._small)
            self.place((dock.cut_bottom if self._small else dock.cut_top)(min(dock.h, height))[0])

    def layout(self) -> None:
        rest = self._paper.cut_top(_BAND)[1].inset(self._margin, theme.S + 2)
        if buttons := self._buttons.children:
            # A docked note grows downwards, and its buttons must not move as a hint is added.
            grows = self.content.docked and self.content.grows and not self._small
            cut = rest.cut_top if grows else rest.cut_bottom
            foot, rest = cut(self._foot_height, theme.S)
            row = foot.cut_right(min(foot.w, 170 * len(buttons)))[0].columns(len(buttons), theme.S)
            boxes = foot.rows(len(buttons), theme.S) if self.content.docked else row
            for button, box in zip(buttons, boxes, strict=True):
                button.place(box)
        self._words.place(rest)

    def draw(self, canvas: Canvas) -> None:
        content, paper, parts = self.content, self._paper, self._parts
        canvas.glow(paper, faded(theme.NIGHT, 200), theme.RADIUS, 16)
        canvas.panel(paper, theme.PAPER, theme.RADIUS, content.color, 2)
        band = paper.cut_top(_BAND)[0]
        canvas.panel(band, darker(content.color, 0.78), theme.RADIUS, content.color, 2)
        icon, title = band.inset(theme.S + 2, 2).cut_left(22, theme.S)
        canvas.icon(content.icon, icon.center, 20, content.color)
        place, title = title.cut_right(44 if content.place else 0)
        canvas.text(content.title, theme.LABEL.but(wrap=False, ellipsis=True), title)
        if content.place:
            canvas.text(content.place, theme.LABEL.but(size=15, align="right"), place)
        if content.card != NOBODY:
            box = self.box.cut_left(CARD[0])[0].centered(*CARD)
            piece = parts.perspective.view.state.pieces[content.card]
            picture = parts.layer.mat.close_ups(parts.layer.mat_view, piece, canvas.size(box))[0]
            canvas.glow(box, faded(theme.NIGHT, 220), 14, 16)
            canvas.image(picture, box.center)
            if ring := parts.layer.mat.part_of_card(content.part, box):
                canvas.panel(ring.inset(-2), None, theme.RADIUS + 2, theme.NIGHT, 7)
                canvas.panel(ring, None, theme.RADIUS, theme.WHITE, 4)

    @property
    def _margin(self) -> float:
        return theme.S + 2 if self.content.docked else theme.M

    @property
    def _foot_height(self) -> float:
        rows = len(self.content.buttons) if self.content.docked else 1
        return rows * (_BUTTON + theme.S) - theme.S

    @property
    def _paper(self) -> Box:
        if self.content.card == NOBODY:
            return self.box
        return self.box.cut_right(_WIDTH)[0].cut_top(min(self.box.h, self._height(_WIDTH)))[0]

    def _height(self, width: float) -> float:
        words = self._words.height_for(width - 2 * self._margin) + 4
        buttons = self._foot_height + theme.S if self.content.buttons else 0
        return _BAND + 2 * (theme.S + 2) + words + buttons

    def _clearest_box(self, pointed_at: Sequence[Box], width: float) -> Box:
        room = self._parts.layer.box.inset(theme.S)
        w, h = width, min(room.h, self._height(width))
        shapes = [Box(0, 0, w, h)]  # What it covers, from its own corner.
        if self.content.card != NOBODY:
            shapes = [Box(0, 0, *CARD), Box(CARD[0] + theme.S, 0, w, h)]
            w, h = w + CARD[0] + theme.S, max(h, CARD[1])
        needed = weighing(200, (box.inset(-30) for box in pointed_at))
        needed += starmap(Needed, self._things_in_use())
        home = self.box._replace(w=w, h=h) if self.box.w else room.centered(w, h)
        parts = [shape.moved(home.x, home.y) for shape in shapes]
        return clearest(home, room, needed, _MOVING_COST, parts).box

    def _may_cover(self, node: PieceNode) -> bool:
        """To dock moves the whole mat, which is too much to do for a passing tip."""
        layer = self._parts.layer
        return self._small and not node.mark and layer.mat.is_only_read(layer.mat_view, node.piece)

    def _shared_zones(self) -> list[Box]:
        """Such as the chase, where things arrive in mid-step that are not pieces."""
        return [node.box for node in self._parts.layer.areas if node.area.side == NOBODY]

    def _things_in_use(self) -> Iterator[tuple[Box, float]]:
        """What should stay in sight, each with how much that matters."""
        parts = self._parts
        options = parts.answers.choices.options
        usable = {piece for option in options for piece in (*option.pieces, option.target)}
        for node in parts.layer.pieces:
            weight = 60 if node.piece.id in usable else 20
            yield node.footprint.inset(-6), 0.5 if self._may_cover(node) else weight
        yield from ((node.box, 60) for node in parts.add_ons.walk() if isinstance(node, Speech))
        yield from ((box, 30) for box in parts.layer.names)
        for shared in self._shared_zones():
            yield shared, 60
        for zone in {option.zone for option in options}:
            if box := parts.layer.box_of_zone(parts.perspective.seat, zone):
                yield box, 4
        for area in parts.layer.areas:
            if parts.layer.contents(area.area):
                yield area.box, 1
        for arrow in (node for node in parts.layer.walk() if isinstance(node, Arrow)):
            yield arrow.box.inset(-40), 6
        drawer = parts.frame.drawer
        yield (drawer.box, 200) if drawer.visible else (parts.frame.caption.box, 10)
        if parts.layer.tray_background.visible:
            yield parts.layer.tray_background.box, 10
        yield from ((box, 200) for box in parts.frame.in_use)


def docked_height(parts: MatchParts, *, small: bool) -> float:
    """Notes of one size dock on each other, so each is as tall as the tallest."""
    notes = (node for node in parts.add_ons.walk() if isinstance(node, Note))
    return max((note.side_height for note in notes if note._small == small), default=0)
