"""The stage holds the tree of nodes, routes input to it and redraws only what changed."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.scene.budget import Budget
from game.scene.camera import Camera
from game.scene.chores import Chores
from game.scene.damage import Damage
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.offscreen import Offscreen
from game.scene.drawing.text import Typesetter
from game.scene.geometry import Box, Point
from game.scene.input.keyboard import Keyboard
from game.scene.input.pointer import Pointer
from game.scene.input.presses import Presses
from game.scene.node import Node
from game.scene.style import WidgetStyle
from game.scene.tween import Animator

SMALLEST = (1280, 720)
POINTER_EVENTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
)
KEYBOARD_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Layers(Node):
    """Gives each of its children the whole of its own box."""

    def layout(self) -> None:
        for child in tuple(self.children):
            child.place(self.box)


class Stage:
    def __init__(
        self,
        surface: Surface,
        look: WidgetStyle,
        typesetter: Typesetter,
        words: Callable[[object], str] = str,
    ) -> None:
        self.canvas = Canvas(surface, 1, look, typesetter, words)
        self.look = look
        self.now = 0.0
        self.reduced_motion = False
        self.density = 1.0  # Pixels to each of the desktop's own units.
        self.play_sound: Callable[[str], None] = lambda name: None
        self.animator = Animator()
        self.camera = Camera(self.animator)
        self.chores = Chores()
        self.budget = Budget()
        self._steady: Surface | None = None  # The picture that a moving camera looks at.
        self._filmed: object = None  # The camera's pose in the last frame, unless it was at rest.
        self.covers: list[Node] = []  # The opaque nodes.
        self.root = Layers()
        self.pointer: Pointer = Pointer(self)
        self.keyboard: Keyboard = Keyboard(self.root, self.pointer.forget_last_click)
        self.presses = Presses()
        self._damage = Damage(self.budget)
        self.root.enter(self)
        self.resize(surface)

    @property
    def scale(self) -> float:
        return self.canvas.scale

    @property
    def box(self) -> Box:
        return self.root.box

    def resize(self, surface: Surface) -> None:
        width, height = surface.get_size()
        self.pointer.cancel()
        self.pixels = (width, height)
        self._steady = self._filmed = None
        self.canvas.surface = surface
        self.canvas.scale = max(0.1, min(width / SMALLEST[0], height / SMALLEST[1]))
        across, down = max(width / self.scale, SMALLEST[0]), max(height / self.scale, SMALLEST[1])
        self.root.place(Box(0, 0, across, down))

    def handle(self, event: Event) -> bool:
        """Whether the event was one for the nodes."""
        if event.type in POINTER_EVENTS:
            self.pointer.handle(event)
            if event.type == pygame.MOUSEBUTTONDOWN:
                self.presses.note_click(repeated=self.pointer.repeated)
        elif event.type in KEYBOARD_EVENTS:
            if event.type == pygame.KEYDOWN:
                self.presses.note_key(event.key, self.now)
            return self.keyboard.handle(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.pointer.cancel()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer.hover(None)
        elif event.type == pygame.WINDOWEXPOSED:
            self.root.invalidate()
        else:
            return False
        return True

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.animator.advance(seconds)

    def quiet_for(self) -> float | None:
        """How long the loop may sleep if no input comes; None is for ever."""
        stale = self._damage or (self._filmed and self.camera.at_rest)
        return 0 if stale or self.budget.has_jobs else self.animator.quiet_for()

    def damage(self, box: Box, *, unhurried: bool = False) -> None:
        """Marks a box for redrawing."""
        self._damage.add(box, unhurried=unhurried)

    def postponing(self) -> AbstractContextManager[None]:
        """What changes meanwhile is redrawn in the next frame. What already moves goes on."""
        return self._damage.postponing()

    def render(self) -> list[Rect]:
        """Redraws what changed, and gives the rectangles of pixels that did."""
        window, camera = self.canvas.surface, self.camera
        if camera.at_rest and self._filmed is None:
            return self._repair(self.canvas)
        if self._steady is None:
            self._steady = window.copy()
        elif self._filmed is None:
            self._steady.blit(window, (0, 0))
        if not self._repair(self.canvas.onto(self._steady)) and camera.pose == self._filmed:
            return []
        camera.project(self._steady, window, self.scale)
        self._filmed = None if camera.at_rest else camera.pose
        return [window.get_rect()]

    def _repair(self, canvas: Canvas) -> list[Rect]:
        surface, scale = canvas.surface, self.scale
        changed = []
        for patch in self._damage.due():
            left, top = math.floor(patch.x * scale), math.floor(patch.y * scale)
            rect = Rect(left, top, patch.w * scale + 2, patch.h * scale + 2)
            if rect := rect.clip(surface.get_rect()):
                surface.set_clip(rect)
                try:
                    self._draw_from(canvas, self._cover_of(rect), patch.inset(-3 / scale))
                finally:
                    surface.set_clip(None)
                changed.append(rect)
        return changed

    def load_film(self) -> None:
        """Makes the camera's copy of the window ahead of a shake."""
        if self._steady is None:
            self._steady = self.canvas.surface.copy()

    def release_film(self) -> None:
        """Frees the camera's copy of the window, when no shake is expected for a while."""
        if self._filmed is None:
            self._steady = None

    def node_at(self, point: Point) -> Node | None:
        """The topmost node that takes the pointer there."""
        return _node_at(self.root, point)

    def picture_of(self, node: Node) -> tuple[Surface, Point]:
        """The node and its children as they are before its own transform, and their middle."""
        extent = node.extent()
        return (node.offscreen or Offscreen()).flat(
            extent, self.scale, lambda surface: self._draw(self.canvas.onto(surface), node, extent)
        )

    def rehearse(self, node: Node) -> None:
        """Paints all that the node will need, and shows none of it."""
        if node.offscreen is not None:
            self.picture_of(node)
        else:
            self._draw(self.canvas.unseen(), node, self.box)

    def rehearsal(self, *nodes: Node) -> Iterator[object]:
        """The same, in steps that each fit into a frame."""
        for node in nodes:
            yield from self.budget.painting(partial(self.rehearse, node))

    def forget(self, node: Node) -> None:
        self.animator.cancel(node)
        self.chores.drop(node)
        self.budget.drop(node)
        self.pointer.forget(node)
        if node.opaque:
            self.covers.remove(node)
        if self.keyboard.focus is node:
            self.keyboard.give(None)

    def _cover_of(self, rect: Rect) -> Node:
        """A node that hides all that is drawn before it in these pixels; failing that, the root."""
        for node in reversed(self.covers):
            plain = all(n.visible and not n.clips and not n.offscreen for n in node.lineage())
            if plain and self.canvas.rect(node.box).contains(rect):
                return node
        return self.root

    def _draw_from(self, canvas: Canvas, first: Node, patch: Box) -> None:
        """Draws a node, and all that comes after it."""
        self._draw(canvas, first, patch)
        for node in first.lineage():
            if (parent := node.parent) is not None:
                self._draw_all(canvas, parent.children[parent.children.index(node) + 1 :], patch)
                parent.draw_over(canvas)

    def _draw(self, canvas: Canvas, node: Node, patch: Box) -> None:
        touched = node.bounds().overlaps(patch)
        if touched:
            node.draw(canvas)
        if not node.clips:
            if node.children:
                self._draw_all(canvas, node.children, patch)
        elif touched:
            with canvas.clipped(node.clip_box()):
                self._draw_all(canvas, node.children, patch)
        if touched:
            node.draw_over(canvas)
            if node is self.keyboard.focus and self.keyboard.in_use:
                canvas.panel(node.box.inset(-3), None, self.look.radius + 2, self.look.focus, 2.5)

    def _draw_all(self, canvas: Canvas, nodes: list[Node], patch: Box) -> None:
        for child in nodes:
            if not child.visible:
                continue
            if child.offscreen is None:
                self._draw(canvas, child, patch)
            elif child.opacity > 0 and child.seen(child.extent()).overlaps(patch):
                image, middle = self.picture_of(child)
                image = child.offscreen.posed(image, child.transform, child.flash)
                middle = child.transform.apply(middle, child.box.center)
                canvas.image(image, middle, round(255 * child.opacity))


def _node_at(node: Node, point: Point) -> Node | None:
    if node.offscreen is not None:
        if node.opacity <= 0:
            return None
        point = node.transform.undo(point, node.box.center)
    if not node.visible or (node.clips and not node.box.contains(point)):
        return None
    for child in reversed(node.children):
        if found := _node_at(child, point):
            return found
    return node if node.interactive and node.hit(point) else None
