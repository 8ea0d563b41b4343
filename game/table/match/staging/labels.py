"""Words over the table: numbers that pop from a piece, and the banner of a turn."""

from collections.abc import Iterator

from pygame import Vector2

from game.engine.message import say
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, faded, mix
from game.scene.node import Node
from game.scene.timeline import Clip, parallel, wait
from game.scene.transform import Transform
from game.scene.tween import ease_in, linear, spring
from game.table import theme
from game.table.match.staging.beat import Beat
from game.table.match.staging.layer import EffectLayer, Pose, fading, moving
from game.table.match.staging.portrait import draw_portrait

_FLOAT_SECONDS = 1.0
_GLANCE_SECONDS = 0.05
BANNER_FACE = 116
_BANNER_SECONDS = 1.0
_BANNER = (620, 84)
_SLIM = 0.52  # Of its height, where the pieces leave no more.
_SLIDE = 28
_SPIKES = 11


class FloatingText(Node):
    """On a pill, or for a blow on a jagged splash."""

    name = "floating_text"
    bleed = 8

    def __init__(self, text: object, color: Color, size: float, *, jagged: bool) -> None:
        super().__init__()
        self.text, self._color, self._jagged = text, color, jagged
        self.losses: dict[int, int] = {}  # The life that it stands for, by seat.
        ink, outline = (theme.WHITE, theme.NIGHT) if jagged else (theme.INK, None)
        self.style = theme.NUMBER.but(size=size, color=ink, outline=outline)

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        if self._jagged:
            rim, hot = mix(self._color, theme.NIGHT, 0.7), mix(self._color, theme.GOLD, 0.6)
            for color, share in ((rim, 1), (hot, 0.92), (self._color, 0.8)):
                canvas.polygon(list(_splash(box.scaled(share))), color)
        else:
            canvas.shadow(box, box.h / 2, 5)
            canvas.panel(box, self._color, box.h / 2, theme.WHITE, 2, shade=30)
        canvas.text(self.text, self.style, box)


def _splash(box: Box) -> Iterator[tuple[float, float]]:
    for corner in range(2 * _SPIKES):
        reach = 0.36 if corner % 2 else 0.5 - 0.035 * (corner * 5 % 3)
        x, y = Vector2(reach, 0).rotate(8 + corner * 180 / _SPIKES)
        yield (box.center[0] + x * box.w, box.center[1] + y * box.h)


def float_text(
    effects: EffectLayer,
    text: object,
    color: Color,
    over: Box,
    blow: float | None = None,
    *,
    instead: bool = False,
) -> FloatingText:
    """Pops up over a piece, clear of any others or `instead` of them.

    `blow` is the weight of one, which sizes it.
    """
    size = 22 if blow is None else 30 + 4 * round(3 * blow)
    label = FloatingText(text, color, size, jagged=blow is not None)
    width = effects.stage.canvas.measure(text, label.style)[0]
    w, h = (width + 22, size * 1.5) if blow is None else (width * 1.2 + 44, size * 2.6)
    box = over.centered(w, h).kept_in(effects.stage.box.inset(theme.S, theme.L))
    step = -h * 0.7 if box.y > effects.stage.box.h / 2 else h * 0.7
    for other in list(effects.children):
        if isinstance(other, FloatingText) and other.box.scaled(0.4).overlaps(box.scaled(0.4)):
            if instead:
                other.remove()
            else:
                box = box.moved(0, step)
    label.place(box)
    clip = wait(_FLOAT_SECONDS)
    if not effects.still:
        label.transform = Transform(scale=0.4 if blow is None else 1.6)
        rise = Pose(_FLOAT_SECONDS - 0.18, Transform((0, -22)), linear)
        leave = fading(label, 1, 0, 0.22).delayed(_FLOAT_SECONDS - 0.22)
        clip = parallel(moving(label, Pose(0.18, ease=spring), rise), leave)
    return effects.show(label, clip)


def float_loss(effects: EffectLayer, seat: int, amount: int, over: Box, blow: float) -> None:
    """Quick blows to one player add up. A pile of them would reach the other player."""
    for other in list(effects.children):
        if isinstance(other, FloatingText) and seat in other.losses:
            amount += other.losses[seat]
            other.remove()
    float_text(effects, f"−{amount}", theme.BLOOD, over, blow).losses[seat] = amount


class Banner(Node):
    """A slanted ribbon with a player's portrait, which announces their turn."""

    name = "banner"
    bleed = 26

    def __init__(self, effects: EffectLayer, seat: int) -> None:
        super().__init__()
        self._perspective, self._seat = effects.perspective, seat
        yours = self._perspective.role_of(seat) == say("match.you")
        name = self._perspective.name_of(seat)
        self.text = say("match.your_turn" if yours else "match.turn_of", name=name)
        layer = effects.pieces
        lane = layer.mat.middle(layer.mat_view)
        names = (box for box in layer.names if box.overlaps(lane.centered(lane.w, BANNER_FACE)))
        lane = lane.cut_left(max((box.right - lane.x for box in names), default=0))[1]
        box = lane.centered(min(lane.w - 2 * _SLIDE, _BANNER[0]), _BANNER[1])
        reach = box.centered(box.w, BANNER_FACE)
        near = [*(node.footprint for node in layer.pieces), *effects.sight.add_ons.sheets]
        self._share = _SLIM if any(map(reach.overlaps, near)) else 1
        self.place(box.centered(box.w, box.h * self._share))
        self._prompt = effects.sight.frame.prompt
        self.replaces_prompt = self.box.overlaps(self._prompt.box)

    def on_enter(self) -> None:
        self._prompt.banners += self.replaces_prompt

    def on_leave(self) -> None:
        self._prompt.banners -= self.replaces_prompt

    def draw(self, canvas: Canvas) -> None:
        box, color, share = self.box, theme.SEATS[self._seat], self._share
        _slant(canvas, box.moved(3, 8 * share), faded((0, 0, 0), 110))
        _slant(canvas, box, color)
        _slant(canvas, box.inset(14, 3), mix(theme.NIGHT, color, 0.14))
        _slant(
            canvas,
            box.inset(14, 3).cut_top(box.h / 2 - 3)[0].moved(6 * share, 0),
            mix(theme.NIGHT, color, 0.24),
        )
        side = BANNER_FACE if share == 1 else box.h + theme.S
        face, words = box.inset(theme.L, 0).cut_left(side, theme.S)
        draw_portrait(canvas, self._perspective, self._seat, face.centered(side, side))
        style = theme.TITLE.but(size=36 if share == 1 else 26, min_size=15)
        canvas.text(self.text, style.but(align="center", ellipsis=True, wrap=False), words)


def _slant(canvas: Canvas, box: Box, color: Color) -> None:
    lean = box.h * 0.15
    top = [(box.x + lean, box.y), (box.right + lean, box.y)]
    canvas.polygon([*top, (box.right - lean, box.bottom), (box.x - lean, box.bottom)], color)


def show_banner(effects: EffectLayer, banner: Banner) -> None:
    clip = wait(_BANNER_SECONDS)
    if not effects.still:
        banner.transform = Transform((-_SLIDE, 0))
        drift = Pose(_BANNER_SECONDS - 0.4, Transform((14, 0)), linear)
        path = moving(banner, Pose(0.22), drift, Pose(0.18, Transform((_SLIDE, 0)), ease_in))
        leave = fading(banner, 1, 0, 0.14).delayed(_BANNER_SECONDS - 0.14)
        clip = parallel(path, fading(banner, 0, 1, 0.12), leave)
    effects.show(banner, clip)
    effects.sound("turn")


def new_turn(effects: EffectLayer, beat: Beat) -> Iterator[Clip]:
    """It waits for the last turn's numbers to fade, or they would be read as this turn's."""
    while any(isinstance(node, FloatingText) for node in effects.children):
        yield wait(_GLANCE_SECONDS)
    beat.land()
    banner = Banner(effects, beat.events[-1].player)
    yield from effects.rehearsal(banner)
    show_banner(effects, banner)
    yield wait(_BANNER_SECONDS * (1 if banner.replaces_prompt else 0.85))
