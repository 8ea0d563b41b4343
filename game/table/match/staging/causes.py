"""Shows where a change came from: the source lights up, and a line joins the two."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game.engine.message import say
from game.engine.state.cards import UNKNOWN
from game.engine.state.pieces import NOBODY
from game.engine.state.state import State
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, faded, mix
from game.scene.node import Node
from game.scene.timeline import Clip, parallel, tween, wait
from game.scene.transform import Transform
from game.scene.tween import linear, spring
from game.table import theme
from game.table.art.symbols import icon
from game.table.match.staging import elements
from game.table.match.staging.elements import ELEMENTS, FLIGHT_SECONDS, Path, element
from game.table.match.staging.labels import float_text
from game.table.match.staging.layer import EffectLayer, Pose, fading
from game.table.match.surface.effects import Arrow

Pair = tuple[int, int]  # A source, and what it acts on.
_LIT_SECONDS = 0.8
_STATS = ("attack", "defense")


class Halo(Node):
    """The light around a source."""

    name = "halo"
    bleed = 20

    def __init__(self, around: Box, color: Color) -> None:
        super().__init__()
        self._color = color
        self.place(around)

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(self.box.inset(-2), faded(self._color, 230), theme.RADIUS, 16)
        canvas.panel(self.box.inset(-3), None, theme.RADIUS, mix(self._color, theme.WHITE, 0.6), 2)


class Missile(Node):
    """The head of a flight: the element's own symbol."""

    name = "missile"

    def __init__(self, symbol: str, path: Path) -> None:
        super().__init__()
        self._symbol, self._path = symbol, path

    def fly(self, progress: float) -> None:
        self.place(Box.around(self._path.at(progress), 38, 38))

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(self.box.inset(2), faded(self._path.kind.color, 255), 17, 16, hollow=False)
        if (image := icon(self._symbol, canvas.px(self.box.w))) is not None:
            canvas.image(image, self.box.center)


def light_up(effects: EffectLayer, piece: int) -> None:
    node = effects.pieces.node(piece)
    if node is None or not node.on_show:
        return
    color = element(effects.element_of(piece)).color
    halo = Halo(node.footprint, color)
    leave = Clip() if effects.still else fading(halo, 1, 0, 0.3).delayed(_LIT_SECONDS - 0.3)
    effects.show(halo, parallel(wait(_LIT_SECONDS), leave))
    effects.blink(node, mix(color, (0, 0, 0), 0.4), 0.4)
    effects.pose(node, Pose(0.1, Transform(scale=1.1)), Pose(0.25, ease=spring))


def join(effects: EffectLayer, pairs: Iterable[Pair], *, flies: bool = True) -> Clip:
    """Lights each source and draws its lines. The clip lasts until they have all arrived."""
    box_of, scale = effects.pieces.box_of, effects.stage.scale
    ways = [
        (source, start, end)
        for source, target in dict.fromkeys(pairs)
        if source != target and (start := box_of(source)) and (end := box_of(target))
    ]
    if ways and flies:
        effects.hide_arrows()
    for source in dict.fromkeys(source for source, _, _ in ways):
        light_up(effects, source)
    for source, start, end in ways:
        name = effects.element_of(source)
        path = Path(element(name), start.center, end.center)
        others = effects.pieces.bystanders(start, end)
        if effects.still:
            effects.show(Arrow(path.kind.color), wait(_LIT_SECONDS)).join(start, end, (), others)
            continue
        left = [*elements.line(path, scale, FLIGHT_SECONDS, len(ways))]
        left += elements.trail(path, scale, len(ways)) if flies else ()
        # What the flight leaves behind passes under any other piece.
        particles = [each for each in left if not any(box.contains(each.start) for box in others)]
        if flies:
            arrival = elements.burst(path.kind, end.center, scale, 10 if len(ways) < 3 else 4)
            particles += (each._replace(delay=FLIGHT_SECONDS) for each in arrival)
        effects.scatter(particles)
        if flies:
            missile = Missile(name or "burst", path)
            effects.show(missile, tween(FLIGHT_SECONDS, missile.fly, linear))
    if flies:
        for name in {effects.element_of(source) for source, _, _ in ways}:
            effects.sound(name if name in ELEMENTS else "spell")
    return wait(FLIGHT_SECONDS if ways else 0)


class Reading(NamedTuple):
    """A piece's numbers at one moment."""

    look: tuple[str, int]  # Its card and its face. With another, it has other numbers anyway.
    stats: tuple[int, ...]
    sources: frozenset[int]  # Of the effects that are on it.
    is_cost: bool = False  # Its one number is what it would cost.


Readings = dict[int, Reading]


def read_numbers(state: State) -> Readings:
    return dict(_read_costs(state)) | {
        piece.id: Reading(
            (piece.card.id, piece.face),
            tuple(state.stat(piece, stat) for stat in _STATS),
            frozenset(each.context.source for each in state.modifications_on(piece)),
        )
        for zone in state.rules.play_zones
        for piece in state.both(zone)
        if piece.card is not UNKNOWN and not piece.is_player
    }


def _read_costs(state: State) -> Iterator[tuple[int, Reading]]:
    """What a card does to its own cost shows on its face alone, since it may change at any step."""
    for piece in state.pieces:
        cost = state.rules.cost_steps(state, piece) if piece.card is not UNKNOWN else None
        stood_for = cost is not None and piece.home != NOBODY and cost.stat == "cost"
        if cost is not None and not stood_for:  # By its card, if it is an unbought die.
            sources = frozenset(each.context.source for each, _ in cost.steps)
            if piece.id not in sources:
                yield piece.id, Reading((piece.card.id, piece.face), (cost.total,), sources, True)


def changes(before: Readings, now: Readings) -> Iterator[tuple[int, list[int], frozenset[int]]]:
    """Each piece whose numbers have changed, by how much, and whose effects did it."""
    for piece, new in now.items():
        old = before.get(piece)
        if (
            old is not None
            and (old.look, old.is_cost) == (new.look, new.is_cost)
            and old.stats != new.stats
        ):
            steps = [after - earlier for earlier, after in zip(old.stats, new.stats, strict=True)]
            # With no effect come or gone, one that was there must now count differently.
            yield piece, steps, new.sources ^ old.sources or new.sources


def show_changes(
    effects: EffectLayer, before: Readings, now: Readings, explained: Collection[int]
) -> None:
    """`explained` are the pieces to which an event has already drawn a line."""
    pairs: list[Pair] = []
    for piece, steps, sources in changes(before, now):
        if (box := effects.pieces.box_of(piece)) is None or not effects.pieces.shows(piece):
            continue
        text: object
        if now[piece].is_cost:
            text, is_better = say("why.cost_change", amount=signed(steps[0])), steps[0] < 0
        else:
            named = zip(_STATS, steps, strict=True)
            text = " ".join(f"[{stat}]{signed(step)}" for stat, step in named if step)
            is_better = sum(steps) > 0
        float_text(effects, text, theme.GO if is_better else theme.HARM, box)
        if piece not in explained:
            pairs += ((source, piece) for source in sorted(sources) if source != NOBODY)
    join(effects, pairs, flies=False)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
