"""The layer over the pieces on which moments are staged, and the moves that they are made of."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Surface

from game.engine.state.cards import Card
from game.engine.state.pieces import Piece
from game.engine.state.state import State
from game.scene.geometry import Box, Color, Point, Size, mix
from game.scene.node import Node
from game.scene.particles import Particle, Particles
from game.scene.timeline import Clip, sequence, tween, wait
from game.scene.transform import IDENTITY, Transform
from game.scene.tween import Ease, ease_out, linear
from game.table import theme
from game.table.match.host import ScreenHost
from game.table.match.perspective import Perspective
from game.table.match.sight import Sight
from game.table.match.surface.effects import Arrow

N = TypeVar("N", bound=Node)
_KEYS = ("pose", "flash", "fade")
_NEXT_FRAME = wait(1e-6)


class Pose(NamedTuple):
    """One leg of a movement: how long it takes, and where it ends."""

    seconds: float
    transform: Transform = IDENTITY
    ease: Ease = ease_out


def moving(node: Node, *poses: Pose) -> Clip:
    """Takes a node through the poses, from wherever it is seen now."""

    def step(start: Transform, end: Transform, progress: float) -> None:
        node.transform = start.toward(end, progress)

    starts = (node.transform, *(pose.transform for pose in poses))
    return sequence(
        *(
            tween(pose.seconds, partial(step, start, pose.transform), pose.ease)
            for start, pose in zip(starts, poses, strict=False)
        )
    )


def fading(node: Node, start: float, end: float, seconds: float) -> Clip:
    return tween(seconds, lambda t: setattr(node, "opacity", start + (end - start) * t), linear)


def over(node: Node, place: Box) -> Transform:
    """The transform that lays a node over another box, at that box's size."""
    (x, y), (to_x, to_y) = node.box.center, place.center
    return Transform((to_x - x, to_y - y), min(place.w / node.box.w, place.h / node.box.h))


class EffectLayer(Node):
    """Every move obeys the animation speed and reduced motion, and `reset` undoes them all.

    Times are in seconds at the usual speed.
    """

    def __init__(
        self,
        host: ScreenHost,
        perspective: Perspective,
        sight: Sight,
        element_of: Callable[[State, Piece], str],
        paint_card: Callable[[Card, Size, str], Surface],
    ) -> None:
        super().__init__()
        self.host, self.perspective = host, perspective
        self.sight, self.pieces = sight, sight.layer
        self._element_of, self.paint_card = element_of, paint_card
        self.slowness = 1.0  # More for the last blow.
        self.cards_read: set[str] = set()  # Those that have been in the spotlight.
        self._touched: set[Node] = set()
        self._hidden_arrows: list[Node] = []

    @property
    def speed(self) -> float:
        return self.host.settings.animation_speed / self.slowness

    @property
    def still(self) -> bool:
        return self.stage.reduced_motion

    @property
    def state(self) -> State:
        """As it is on show."""
        return self.pieces.mat_view.state

    def element_of(self, piece: int) -> str:
        node = self.pieces.node(piece)
        return self._element_of(self.state, node.piece) if node else ""

    def reset(self) -> None:
        for node in self._touched:
            for key in _KEYS:
                self.stage.animator.cancel(node, key)
            node.transform, node.opacity, node.flash = IDENTITY, 1, None
        for running in self.stage.animator.running():
            if running.owner is self:
                running.finish()
        self._touched.clear()
        self._hidden_arrows.clear()
        self.slowness = 1
        self.stage.camera.stop()
        self.clear()

    def on_leave(self) -> None:
        self.stage.camera.stop()

    def show(self, node: N, clip: Clip) -> N:
        """Adds a node for as long as its clip lasts."""
        self.add(node).perform(clip, node.remove, self.speed).advance(0)
        return node

    def rehearsal(self, node: Node) -> Iterator[Clip]:
        """Waits for as many frames as it takes to paint a node that is about to be shown."""
        return self.painting(partial(node.draw, self.stage.canvas.unseen()))

    def painting(self, paint: Callable[[], object]) -> Iterator[Clip]:
        budget = self.stage.budget
        if budget.is_kept:
            if budget.is_busy:
                yield from (_NEXT_FRAME, _NEXT_FRAME)  # The first redraws what has just landed.
            for _ in budget.painting(paint):
                yield from self.breath()

    def breath(self) -> Iterator[Clip]:
        """Leaves what follows to the next frame, if this one is busy."""
        if self.stage.budget.is_busy:
            yield _NEXT_FRAME

    def sound(self, name: str, strength: float = 1) -> None:
        self.host.sounds.play(name, strength)

    def scatter(self, particles: Sequence[Particle]) -> None:
        if not self.still:
            self.add(Particles(particles, self.speed))

    def shake(self, units: float, seconds: float = 0.3) -> None:
        if not self.still:
            self.stage.camera.shake(units, seconds / self.speed)

    def push_in(self, focus: Point, zoom: float, seconds: float) -> None:
        if not self.still:
            self.stage.camera.push_in(focus, zoom, seconds / self.speed)

    def pose(self, node: Node, *poses: Pose) -> None:
        """The last pose should be at rest."""
        self.move(node, moving(node, *poses))

    def move(self, node: Node, clip: Clip) -> None:
        self._apply(node, clip, "pose")

    def fade(self, node: Node, clip: Clip) -> None:
        self._apply(node, clip, "fade")

    def blink(self, node: Node, color: Color = theme.WHITE, seconds: float = 0.3) -> None:
        def step(progress: float) -> None:
            node.flash = None if progress == 1 else mix(color, (0, 0, 0), 0.25 + 0.75 * progress)

        self._apply(node, tween(seconds, step, linear), "flash")

    def count_life(self, seat: int, before: int, seconds: float) -> None:
        """Runs a player's life from what it was to what is on show."""
        plate = self.pieces.node(seat)

        def step(progress: float) -> None:
            now = max(0, self.state.life[seat])
            setattr(plate, "life", round(before + (now - before) * progress))  # noqa: B010

        if not self.still:
            self.perform(tween(seconds, step), None, self.speed, f"life {seat}").advance(0)

    def hide_arrows(self) -> None:
        """Clears the way for a lunge or a flight."""
        for node in self.pieces.walk():
            if isinstance(node, Arrow) and node not in self._hidden_arrows:
                self._hidden_arrows.append(node)
                self.fade(node, fading(node, node.opacity, 0, 0.12))

    def restore_arrows(self) -> None:
        """After a wait, in which those of a fight that is over will have gone."""
        for node in self._hidden_arrows:
            self.fade(node, fading(node, 0, 1, 0.15).delayed(0.35))
        self._hidden_arrows.clear()

    def _apply(self, node: Node, clip: Clip, key: str) -> None:
        if node.on_stage and not self.still:
            self._touched = {each for each in self._touched if each.on_stage} | {node}
            node.perform(clip, None, self.speed, key).advance(0)
