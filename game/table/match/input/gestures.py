"""Turns clicks and drags on the mat into options. The engine judges every one."""

from __future__ import annotations

from collections.abc import Iterable

from game.engine.flow.decisions import Attempt, Option
from game.engine.message import Message, say
from game.engine.state.pieces import NOBODY, Piece
from game.scene.clearing import weighing
from game.scene.geometry import Box, Point
from game.scene.node import Node
from game.scene.tween import spring
from game.table import theme
from game.table.art.cards.lens import is_on_lens
from game.table.match.add_on import AddOn, AddOns
from game.table.match.host import ScreenHost, movement_seconds
from game.table.match.input.aiming import (
    DropTarget,
    attempt_at,
    drop_target,
    marks_at_rest,
    marks_for,
)
from game.table.match.input.answers import Answers
from game.table.match.input.choices import Choices
from game.table.match.input.hand_order import move_in_hand
from game.table.match.input.option_menu import OptionList, OptionMenu
from game.table.match.panels.dialogs import Dialogs
from game.table.match.panels.zoom import Zoom
from game.table.match.perspective import Perspective
from game.table.match.sight import VITAL, Sight
from game.table.match.surface.effects import Arrow, Bubble
from game.table.match.surface.pieces import AreaNode, PieceNode
from game.table.match.surface.playback import Skippable

_SPRING_SECONDS = 0.35


class Gestures:
    def __init__(
        self,
        host: ScreenHost,
        perspective: Perspective,
        sight: Sight,
        answers: Answers,
        add_ons: AddOns,
        playback: Skippable,
        zoom: Zoom,
        dialogs: Dialogs,
        feedback: Node,
    ) -> None:
        self._host, self._perspective, self._layer = host, perspective, sight.layer
        self._sight = sight
        self._answers, self._add_ons, self._playback = answers, add_ons, playback
        self._zoom, self._dialogs, self._feedback_layer = zoom, dialogs, feedback
        self.held: PieceNode | None = None  # Selected by a click, or being dragged.
        self._carried: PieceNode | None = None
        self._flicking: PieceNode | None = None
        self._pulled: AreaNode | None = None
        self._skipped = False
        self._arrow_from = Box()
        self._left_at = host.stage.pointer.position  # By the last gesture or screen.
        self._over: DropTarget | None = None
        self._feedback: dict[str, Node] = {}

    @property
    def _editor(self) -> AddOn | None:
        return self._add_ons.taking_pieces()

    @property
    def _choices(self) -> Choices:
        return self._answers.choices

    def press(self) -> None:
        self._answers.dismiss_refusal()
        self._skipped = self._playback.playing
        if self._skipped:
            self._playback.skip()

    def hover(self, node: PieceNode, inside: bool) -> None:
        # A piece that merely lies where the pointer was left was not pointed at on purpose.
        by_chance = inside and self._host.stage.pointer.position == self._left_at
        by_chance |= inside and node.pressed  # It is about to be clicked or dragged.
        if self._carried is None and self.held is None and not (by_chance and node.hovered):
            self._zoom.peek(node if inside else None)
        elif self._carried is None and self.held is not None:
            self._aim_from(self.held, node.piece.id if inside else NOBODY)

    def inspect(self, node: PieceNode) -> None:
        self._zoom.pin(node.piece)

    def click(self, node: PieceNode | AreaNode, point: Point) -> None:
        held = self.held
        if self._skipped or self._answers.is_repeat_click():
            self._skipped = False
        elif self._editor is not None and isinstance(node, PieceNode):
            self._editor.on_gesture(Attempt(node.piece.id), node.piece.controller)
        elif held is node and isinstance(node, PieceNode):
            options = self._choices.of(node.piece)
            self.let_go()
            if self._host.stage.pointer.repeated and len(options) == 1:
                self._answers.choose(options[0], point)
        elif held is not None and (place := self._target_of_click(held.piece, node, point)).options:
            self._drop_on(held, place, point)
        elif isinstance(node, PieceNode):
            self._click_piece(node, point)
        elif held is not None:
            self._refuse(held.piece, point)
        elif (option := self._choices.on_area(node.area)) is not None:
            self._answers.choose(option, point)
        elif node.area.pile and not (self._editor and self._editor.on_pile(node.area)):
            self._dialogs.open_pile(node.area)

    def select(self, node: PieceNode, options: list[Option], aim: int | None = None) -> None:
        """Holds a piece, lights its targets and offers the rest of its options beside it."""
        self.let_go()
        self.held = node
        marks = marks_for(self._choices, self._layer, node.piece, options)
        self._layer.mark(marks | {node: "chosen"})
        wanted = self._zoom.wanted = _pieces_among(marks)
        self._zoom.hold(node)
        self._aim_from(node, NOBODY)
        aimed = [option.target for option in options if self._layer.shows(option.target)]
        listed = [o for o in options if aimed.count(o.target) != 1 or len(options) == 1]
        if listed:
            rows = OptionList(self._host, self._answers, listed, aim)
            needed = self._sight.table(wanted)
            needed += weighing(VITAL, [self._zoom.card] if self._zoom.visible else [])
            self._show_feedback("menu", OptionMenu(rows, node.footprint, self._sight.room, needed))
            self._sight.frame.prompt.give_way(to_a_menu=rows.has_gold)
        if self._host.stage.keyboard.in_use:
            first = self._feedback["menu"].walk() if listed else marks
            self._host.stage.keyboard.give(next((each for each in first if each.focusable), None))

    def select_piece(self, piece: int, options: list[Option]) -> None:
        if (node := self._layer.node(piece)) is not None and node.on_show:
            self.select(node, options)

    def pick_up(self, node: PieceNode, point: Point) -> bool:
        self.let_go()
        self._skipped = False
        if node.spot.in_tray and self._editor is None:
            self._flicking = node
            self.start_flick(point)
            return True
        if node.piece.is_player or self._perspective.watching or self._playback.playing:
            return False
        self.held = node
        self._layer.show_routes(True)
        self._zoom.peek(None)
        self._host.sounds.play("pick")
        if node.piece.id == self._choices.source and self._editor is None:
            self._show_feedback("arrow", Arrow(theme.TARGET))
            self._arrow_from = node.footprint
            return True
        self._carried = self._in_place_of(node)
        self._carried.lifted = self._carried.visible = True
        self._carried.to_front()
        self._host.stage.animator.cancel(self._carried)
        return True

    def pull_from(self, node: AreaNode) -> bool:
        """A pile that a click would take from can be dragged from, too."""
        if self._editor is not None or self._choices.on_area(node.area) is None:
            return False
        self.let_go()
        self._pulled, self._arrow_from = node, node.box
        self._show_feedback("arrow", Arrow(theme.GOLD))
        return True

    def carry(self, point: Point) -> None:
        held = self.held
        if isinstance(arrow := self._feedback.get("arrow"), Arrow):
            arrow.join(self._arrow_from, Box(*point, 1, 1))
        if held is None:
            return
        if (carried := self._carried) is not None:
            carried.invalidate()
            carried.degrees = 0
            carried.place(Box.around(point, carried.spot.box.w, carried.spot.box.h))
        place = drop_target(self._choices, self._layer, held.piece, point)
        if place != self._over and self._editor is None:
            self._over = place
            self._add_ons.aim(place.options)
            marks = marks_for(self._choices, self._layer, held.piece, place.options)
            if place.options and place.on in marks:
                marks[place.on] = "chosen"
            self._layer.mark(marks)
            self._show_feedback("preview", self._preview(place, point))
        if isinstance(preview := self._feedback.get("preview"), Bubble):
            preview.follow((point[0], point[1] - (self._carried or held).box.h / 4))

    def drop(self, point: Point, velocity: Point) -> None:
        held = self.held
        flicked, self._flicking = self._flicking, None
        if flicked is not None:
            if self._choices.throw is None:
                self._click_piece(flicked, point)
            self.throw(velocity)
        elif (pile := self._pulled) is not None:
            self.let_go()
            if not pile.box.contains(point) and (option := self._choices.on_area(pile.area)):
                self._answers.choose(option, point)
        elif held is not None and self._editor is not None:
            area = self._layer.area_at(point)
            attempt = attempt_at(self._layer, (self._carried or held).piece, point, targets=False)
            self.let_go()
            if area is not None:
                self._editor.on_gesture(attempt, area.area.side)
        elif held is not None:
            place = drop_target(self._choices, self._layer, held.piece, point)
            if place.options:
                self._drop_on(held, place, point)
            elif self._is_home(held, point):
                self.let_go()
                move_in_hand(self._layer, held, point)
            elif held.piece.id in self._choices.picked:
                self._answers.unpick(held.piece.id)
            else:
                self._refuse((self._carried or held).piece, point)

    def start_flick(self, point: Point) -> None:
        """A flick begins here."""
        self._skipped, self._arrow_from = False, Box(*point, 1, 1)
        self._show_feedback("arrow", Arrow(theme.GOLD))

    def throw(self, flick: Point | None) -> None:
        self._show_feedback("arrow", None)
        option = self._choices.throw
        skipped, self._skipped = self._skipped, False
        if option is not None and not skipped and (flick or self._choices.only_a_throw):
            self._playback.flick = flick
            self._answers.choose(option)

    def let_go(self) -> None:
        """Puts down whatever is held. A dragged piece springs back to its place."""
        carried, self.held, self._carried, self._over = self._carried, None, None, None
        self._flicking = self._pulled = None
        self._left_at = self._host.stage.pointer.position
        self._add_ons.aim(())
        for name in list(self._feedback):
            self._show_feedback(name, None)
        if carried is not None and carried.on_stage:
            carried.lifted = False
            carried.travel(movement_seconds(self._host, _SPRING_SECONDS), spring)
        self._zoom.peek(None)
        self._layer.show_routes(False)
        self._sight.frame.prompt.give_way(to_a_menu=False)
        marks = marks_at_rest(self._choices, self._layer)
        self._layer.mark(marks)
        self._zoom.wanted = _pieces_among(marks) if self._choices.is_picking else ()

    def _aim_from(self, held: PieceNode, target: int) -> None:
        """A selected piece aims at what is pointed at, or else at a player or its only target."""
        options = [each for each in self._choices.allowed(held.piece) if each.target != NOBODY]
        pointed = [each for each in options if each.target == target]
        usual = [each for each in options if each.target in (0, 1) or len(options) == 1]
        self._add_ons.aim(pointed or usual)

    def _click_piece(self, node: PieceNode, point: Point) -> None:
        piece = node.piece
        options = self._choices.allowed(piece) or self._choices.of(piece)
        area = self._layer.area_of(piece.controller, piece.zone)
        self.let_go()
        if node.spot.in_tray and self._choices.only_a_throw:
            self.throw(None)
        elif is_on_lens(node.picture, node.box, point):
            self.inspect(node)
        elif self._asks_why(node, point, options) and self._add_ons.explain(piece.id):
            return
        elif piece.id in self._choices.picked and not options:
            self._answers.unpick(piece.id)
        elif self._choices.is_pick(options) or (options and self._add_ons.veto(options[0])):
            self._answers.choose(options[0], point)
        elif options:
            self._host.sounds.play("pick")
            self.select(node, options)
        elif area is not None and area.area.pile:
            self.click(area, point)
        else:
            self._zoom.peek(node, at_once=True)
            if self._choices.options and not piece.is_player:
                self._answers.refuse(self._reason(Attempt(self._in_place_of(node).piece.id)), point)

    def _asks_why(self, node: PieceNode, point: Point, options: list[Option]) -> bool:
        """A tap on a life total or a changed number does, unless it could be an answer."""
        layer, piece = self._layer, node.piece
        if self._choices.is_picking and (options or piece.id in self._choices.picked):
            return False
        numbers = layer.mat.changed_numbers(layer.mat_view, piece, node.footprint)
        return piece.is_player or (numbers is not None and numbers.contains(point))

    def _target_of_click(
        self, piece: Piece, node: PieceNode | AreaNode, point: Point
    ) -> DropTarget:
        """For a second click. A click on another usable piece selects that one instead."""
        place = drop_target(self._choices, self._layer, piece, point)
        if isinstance(node, AreaNode):
            accepted = [o for o in self._choices.of(piece) if node.area.accepts(o)]
            return DropTarget(accepted, node) if accepted else place
        passes_through = isinstance(place.on, AreaNode) and self._choices.of(node.piece)
        return DropTarget([]) if passes_through else place

    def _drop_on(self, held: PieceNode, place: DropTarget, point: Point) -> None:
        options = [
            each for each in place.options if self._add_ons.veto(each) is None
        ] or place.options[:1]
        self.let_go()
        if len(options) == 1:
            self._answers.choose(options[0], point, place.aim)
        else:
            self.select(held, options, place.aim)

    def _refuse(self, piece: Piece, point: Point) -> None:
        choices = self._choices
        targets = piece.id == choices.source or any(o.target != NOBODY for o in choices.options)
        attempt = attempt_at(self._layer, piece, point, targets=targets)
        self.let_go()
        self._answers.refuse(self._reason(attempt), point)

    def _reason(self, attempt: Attempt) -> Message:
        waits_for = self._add_ons.why_held()
        return waits_for or self._perspective.view.refusal(attempt) or say("match.not_there")

    def _is_home(self, node: PieceNode, point: Point) -> bool:
        """Whether a drop is back where the drag began, which means "never mind"."""
        area = self._layer.area_at(point)
        same_area = area is not None and area is self._layer.area_at(node.footprint.center)
        others = [n for n in self._layer.pieces_at(point) if n is not node and not n.lifted]
        aims = any(option.target != NOBODY for option in self._choices.of(node.piece))
        return node.footprint.contains(point) or (same_area and not (others and aims))

    def _in_place_of(self, node: PieceNode) -> PieceNode:
        layer = self._layer
        meant = self._layer.mat.stands_for(layer.mat_view, node.piece)
        return (layer.node(meant[0]) if meant else None) or node

    def _preview(self, place: DropTarget, point: Point) -> Bubble | None:
        """Says what the drop would do, and what would pay for it."""
        if len(place.options) != 1 or self._add_ons.veto(place.options[0]) is not None:
            return None
        return Bubble(self._answers.describe_with_price(place.options[0]), point, theme.GOLD)

    def _show_feedback(self, name: str, node: Node | None) -> None:
        if name in self._feedback:
            self._feedback.pop(name).remove()
        if node is not None:
            self._feedback[name] = self._feedback_layer.add(node)


def _pieces_among(nodes: Iterable[Node]) -> set[int]:
    return {node.piece.id for node in nodes if isinstance(node, PieceNode)}
