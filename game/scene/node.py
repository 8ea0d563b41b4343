"""The node: a box on the stage that draws itself, holds others and may answer input."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from pygame import Surface

from game.scene.drawing.cache import if_cached
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.offscreen import Offscreen
from game.scene.geometry import Box, Color, Point
from game.scene.timeline import Clip, Timeline
from game.scene.transform import IDENTITY, Transform
from game.scene.tween import Ease, Tween, ease_out

if TYPE_CHECKING:
    from game.scene.stage import Stage

N = TypeVar("N", bound="Node")
T = TypeVar("T")


class Key(NamedTuple):
    code: int
    shift: bool = False
    control: bool = False  # Command counts as Control.


class Shown(Generic[T]):
    """An attribute of a node that is part of its picture: changing it redraws the node."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, node: Node, owner: type) -> T:
        value: T = vars(node)[self._name]
        return value

    def __set__(self, node: Node, value: T) -> None:
        if vars(node).get(self._name, self) != value:
            node.invalidate()
            vars(node)[self._name] = value
            node.invalidate()


class Composed(Generic[T]):
    """An attribute that applies to a node and its children as one picture."""

    def __init__(self, usual: T) -> None:
        self._usual = usual

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, node: Node, owner: type) -> T:
        value: T = vars(node).get(self._name, self._usual)
        return value

    def __set__(self, node: Node, value: T) -> None:
        if value != vars(node).get(self._name, self._usual):
            node.invalidate_place()
            vars(node)[self._name] = value
            plain = node.transform.is_identity and node.opacity >= 1 and node.flash is None
            node.offscreen = None if plain else node.offscreen or Offscreen()
            node.invalidate_place()


class Node:
    """Boxes are in stage units, not relative to the parent. Later children are drawn on top.

    Only the changed part of the window is redrawn, so a node calls `invalidate` whenever its
    picture changes, and draws no further than `bleed` outside its box.

    `transform`, `opacity` and `flash` change how the node and its children are seen, and leave
    their boxes alone. The pointer finds them where they are seen.
    """

    interactive = False  # Takes the pointer.
    focusable = False  # Is reached by Tab and the arrow keys; Enter or Space clicks it.
    modal = False  # Keeps the keyboard to itself and its children.
    clips = False  # Children are cut off at its box.
    opaque = False  # It paints every pixel of its box, so what lies beneath need not be drawn.
    blank = False  # It only holds others, so laying it out redraws no more than what moves.
    unhurried = False  # In a full frame, it and its children may be redrawn a frame or two late.
    bleed: float = 16
    name = ""  # How lessons and tests find it.
    transform = Composed[Transform](IDENTITY)
    opacity = Composed[float](1)
    flash = Composed[Color | None](None)  # Light that is added to every pixel.
    offscreen: Offscreen | None = None  # Its picture, while any of those three is in use.

    def __init__(self) -> None:
        self.parent: Node | None = None
        self.children: list[Node] = []
        self._stage: Stage | None = None
        self._box = Box()
        self._bounds: Box | None = None
        self._visible = True

    @property
    def stage(self) -> Stage:
        assert self._stage is not None, "the node is not on a stage"
        return self._stage

    @property
    def on_stage(self) -> bool:
        return self._stage is not None

    @property
    def box(self) -> Box:
        return self._box

    @property
    def visible(self) -> bool:
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if visible != self._visible:
            self.invalidate()
            self._visible = visible
            self._invalidate_all()

    @property
    def showing(self) -> bool:
        return self.on_stage and all(node.visible for node in self.lineage())

    @property
    def hovered(self) -> bool:
        return self.on_stage and self.stage.pointer.hovered is self

    @property
    def pressed(self) -> bool:
        return self.on_stage and self.stage.pointer.pressed is self

    @property
    def focused(self) -> bool:
        return self.on_stage and self.stage.keyboard.focus is self

    def add(self, child: N) -> N:
        child.parent = self
        self.children.append(child)
        if self._stage is not None:
            child.enter(self._stage)
        return child

    def remove(self) -> None:
        """Takes this node out of its parent, and stops its animations."""
        if self.parent is not None:
            self._invalidate_all()
            self.parent.children.remove(self)
            self.parent = None
            self._leave()

    def clear(self) -> None:
        for child in tuple(self.children):
            child.remove()

    def to_front(self) -> None:
        if self.parent is not None and self.parent.children[-1] is not self:
            self.parent.children.remove(self)
            self.parent.children.append(self)
            self._invalidate_all()

    def lineage(self) -> Iterator[Node]:
        """This node, then its parent, and so on up."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    def walk(self) -> Iterator[Node]:
        """This node and all that is visible under it, in drawing order."""
        if self._visible:
            yield self
            for child in tuple(self.children):
                yield from child.walk()

    def place(self, box: Box) -> None:
        """Moves the node, and has it lay out its children."""
        self.invalidate()
        if self.offscreen is not None:  # The pivot moves too, and the children with it.
            self.invalidate_place()
        self._box, self._bounds = box, None
        self.refresh()
        if self.offscreen is not None:
            self.invalidate_place()

    def refresh(self) -> None:
        """Lays the node out and draws it again, after a change to what it holds."""
        if self._stage is not None and self._box.w > 0:
            self.layout()
            self.invalidate()

    def bounds(self) -> Box:
        if self._bounds is None:
            self._bounds = self._box.inset(-self.bleed)
        return self._bounds

    def clip_box(self) -> Box:
        """Where the children of a node that `clips` can be seen."""
        return self._box

    def extent(self) -> Box:
        """All that the node and its children draw on, before its own transform."""
        boxes = [self.bounds()] if self._box.w > 0 else []
        if not self.clips:
            boxes += (c.seen(c.extent()) for c in self.children if c.visible)
        return reduce(Box.union, [box for box in boxes if box.w > 0] or [Box()])

    def seen(self, box: Box) -> Box:
        """Where this node's transform puts a box."""
        return box if self.offscreen is None else self.transform.around(box, self._box.center)

    def to_local(self, point: Point) -> Point:
        """The point of this node that is seen at a point of the stage."""
        for node in reversed(list(self.lineage())):
            if node.offscreen is not None:
                point = node.transform.undo(point, node.box.center)
        return point

    def invalidate(self) -> None:
        if self._stage is not None and self._visible and not self.blank:
            self._damage(self.bounds())

    def invalidate_place(self) -> None:
        """Redraws where the node and its children are seen, though their picture is the same."""
        if self.parent is not None and self._stage is not None and self._visible:
            self.parent._damage(self.seen(self.extent()).inset(-2))

    def _damage(self, box: Box) -> None:
        node: Node | None = self
        unhurried = False
        while node is not None:
            unhurried |= node.unhurried
            if node.offscreen is not None:
                node.offscreen.forget()
                box = node.seen(box).inset(-2)
            node = node.parent
        self.stage.damage(box, unhurried=unhurried)

    def once_painted(self, paint: Callable[[], Surface]) -> Surface | None:
        """A slow, cached picture for `draw`. It is None until a frame has had time to paint it."""
        budget = self.stage.budget

        def steps() -> Iterator[object]:
            yield from budget.painting(paint)
            self.invalidate()

        picture = if_cached(paint) if budget.is_kept else paint()
        if picture is None:
            budget.soon(self, steps())
        return picture

    def animate(
        self,
        seconds: float,
        step: Callable[[float], None],
        done: Callable[[], None] | None = None,
        ease: Ease = ease_out,
        key: str | None = None,
        delay: float = 0,
    ) -> Tween:
        """Calls `step` with progress from 0 to 1, and redraws this node after each call."""

        def redrawing(progress: float) -> None:
            step(progress)
            self.invalidate()

        return self.stage.animator.start(Tween(self, seconds, redrawing, done, ease, key, -delay))

    def perform(
        self,
        clip: Clip,
        done: Callable[[], object] | None = None,
        speed: float = 1,
        key: str | None = None,
    ) -> Tween:
        """Runs a clip from the next frame, for as long as this node is on the stage."""
        return self.stage.animator.start(Timeline(self, clip.slowed(1 / speed), done, key))

    def after(self, seconds: float, call: Callable[[], object], key: str | None = None) -> Tween:
        return self.stage.animator.start(Tween(self, seconds, done=call, key=key))

    def glide(
        self,
        box: Box,
        seconds: float,
        done: Callable[[], None] | None = None,
        ease: Ease = ease_out,
    ) -> Tween:
        start = self._box
        return self.animate(seconds, lambda t: self.place(start.toward(box, t)), done, ease, "move")

    def enter(self, stage: Stage) -> None:
        self._stage = stage
        if self.opaque:
            stage.covers.append(self)
        for child in tuple(self.children):
            child.enter(stage)
        self.on_enter()
        self.refresh()

    def _leave(self) -> None:
        for child in tuple(self.children):
            child._leave()
        if self._stage is not None:
            self.on_leave()
            self._stage.forget(self)
            self._stage = None

    def _invalidate_all(self) -> None:
        self.invalidate()
        for child in self.children:
            child._invalidate_all()

    # What a subclass may override. Hooks that return a bool pass to the parent on False.

    def layout(self) -> None:
        """Places the children. Runs after a move, a resize or a change of language."""

    def draw(self, canvas: Canvas) -> None:
        """Draws under the children."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draws over the children."""

    def hit(self, point: Point) -> bool:
        return self._box.contains(point)

    def on_enter(self) -> None:
        """The node has joined a stage."""

    def on_leave(self) -> None:
        """The node is about to leave its stage."""

    def on_hover(self, inside: bool) -> None: ...

    def on_focus(self, gained: bool) -> None: ...

    def on_press(self, point: Point) -> None: ...

    def on_click(self, point: Point) -> None: ...

    def on_long_press(self, point: Point) -> bool:
        """A held press, or a right click. True means that no click follows."""
        return False

    def on_drag_start(self, point: Point) -> bool:
        """True takes the drag, which began at this point."""
        return False

    def on_drag(self, point: Point) -> None: ...

    def on_drop(self, point: Point, velocity: Point) -> None:
        """The drag ended here, moving at this many units a second."""

    def on_drag_cancel(self) -> None: ...

    def on_scroll(self, notches: float) -> bool:
        return False

    def on_key(self, key: Key) -> bool:
        return False

    def on_text(self, text: str, composing: bool) -> None:
        """Typed text, or the unfinished text of an input method."""
