"""A card shown large: one that the opponent plays, or a ruler as it turns over."""

from collections.abc import Generator, Iterator
from functools import partial
from operator import itemgetter

from pygame import Surface

from game.engine.message import say
from game.engine.state.cards import UNKNOWN, Card
from game.engine.state.pieces import Piece
from game.scene.clearing import clearest, weighing
from game.scene.drawing import sprites
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, Point, Size, faded, mix
from game.scene.node import Node, Shown
from game.scene.particles import Particle
from game.scene.timeline import Clip, call, parallel, sequence, tween, wait
from game.scene.transform import Transform
from game.scene.tween import ease_in, ease_in_out, linear, spring
from game.table import theme
from game.table.match.sight import NEWS, VITAL
from game.table.match.staging import elements
from game.table.match.staging.beat import Beat
from game.table.match.staging.layer import EffectLayer, Pose, fading, moving, over
from game.table.match.staging.plaque import Plaque
from game.table.match.staging.routine import decorate, lit

CARD = (232, 325)  # It fits over the pinned log.
_LEAST_SCALE = 0.9  # In a smaller window it keeps its pixels, for the sake of its text.
_RULER = (340, 476)
_CAPTION_HEIGHT = 38
_IN, _OUT = 0.22, 0.18
_GLANCE_SECONDS = 0.8  # For a picture and a name.
_LETTERS_A_SECOND = 24
_LONGEST_READ = 6
_DIM = 170
_LONGEST_OVER_A_PIECE, _LONGEST_OVER_PLAY = 4, 2.5
_PULL = 1
_PLAQUE_WIDTHS = (290, 230, 190, 166, 146, 460)
_A_GRAZE = 600  # The harm of touching only a halo or a margin.
_A_CORNER = 0.1  # To hide this share of a piece is not to be in its way.


class Spotlight(Node):
    name = "spotlight"
    bleed = 20
    card = Shown[Card]()

    def __init__(self, effects: EffectLayer, piece: Piece, card: Card, caption: object) -> None:
        super().__init__()
        self._effects, self._piece = effects, piece
        self.card, self.text = card, caption
        self.color: Color = theme.GOLD

    def _picture(self, size: Size) -> Surface:
        """The mat's own close-up where that will do, since a die's colour goes by the match."""
        layer = self._effects.pieces
        if self._piece.card.sides == (self.card,):
            return layer.mat.close_ups(layer.mat_view, self._piece, size)[0]
        return self._effects.paint_card(self.card, size, self._effects.host.lang)

    def draw(self, canvas: Canvas) -> None:
        caption, card = self.box.cut_top(_CAPTION_HEIGHT)
        canvas.glow(card, faded(self.color, 190), 16, 18)
        canvas.image(self._picture(canvas.size(card)), card.center)
        strip = caption.cut_top(_CAPTION_HEIGHT - 6)[0]
        canvas.panel(strip, mix(theme.NIGHT, self.color, 0.18), strip.h / 2, self.color, 1.5)
        style = theme.LABEL.but(align="center", wrap=False, ellipsis=True)
        canvas.text(self.text, style, strip.inset(theme.M, 0))


class Veil(Node):
    bleed = 0
    darkness = Shown[int]()

    def __init__(self, box: Box) -> None:
        super().__init__()
        self.darkness = 0
        self.place(box)

    def dim(self, share: float) -> None:
        self.darkness = _DIM * round(6 * share) // 6  # Each step redraws the whole window.

    def draw(self, canvas: Canvas) -> None:
        if self.darkness:
            canvas.dim(self.box, self.darkness)


def reading_seconds(effects: EffectLayer, card: Card) -> float:
    """By the length of its text, the first time that it is shown."""
    if card.id in effects.cards_read:
        return _GLANCE_SECONDS
    effects.cards_read.add(card.id)
    text = effects.host.words(effects.perspective.rules.card_text(card))
    return min(_LONGEST_READ, _GLANCE_SECONDS + len(text.replace("\u200b", "")) / _LETTERS_A_SECOND)


def spotlight(effects: EffectLayer, beat: Beat, *, once: bool = False) -> Iterator[Clip]:
    """Each card that someone else uses. With `once`, not one that has been shown before."""
    beat.land()
    shown = False
    for event, cue in beat:
        node = effects.pieces.node(event.piece)
        if node is None or node.piece.is_player or effects.perspective.is_own(event.player):
            continue
        card = _card_of(effects, beat, event.piece)
        if card is UNKNOWN or (once and card.id in effects.cards_read):
            continue
        caption = say(cue.caption, name=effects.perspective.name_of(event.player))
        whole = Spotlight(effects, node.piece, card, caption)
        whole.color = theme.SEATS[event.player]
        large = yield from _placed(effects, beat, whole)
        yield from effects.rehearsal(large)
        clip = wait(min(reading_seconds(effects, card), _longest_stay(effects, large.box)))
        if not effects.still:
            large.transform = home = over(large, node.footprint)
            path = moving(large, Pose(_IN), Pose(clip.seconds), Pose(_OUT, home, ease_in_out))
            leave = fading(large, 1, 0, _OUT / 2).delayed(path.seconds - _OUT / 2)
            clip = parallel(path, fading(large, 0, 1, _IN / 3), leave)
        effects.sound("reveal")
        effects.show(large, clip)
        shown = True
        yield wait(clip.seconds)
    if shown:
        decorate(effects, beat)
    else:
        yield from lit(effects, beat)


first_spotlight = partial(spotlight, once=True)


def _card_of(effects: EffectLayer, beat: Beat, piece: int) -> Card:
    """A card that is being revealed may still be hidden in the picture of the table."""
    card = effects.state.pieces[piece].card
    if card is not UNKNOWN:
        return card
    name = next(event.name for event in beat.events if event.piece == piece)
    known = (each.card for each in beat.final.state.pieces)
    unseen = (card for pool in beat.final.unseen.values() for card in pool)
    return next((card for card in (*known, *unseen) if card.name == name), UNKNOWN)


def card_size(scale: float) -> Point:
    grown = max(1, _LEAST_SCALE / scale)
    return CARD[0] * grown, CARD[1] * grown


def _placed(effects: EffectLayer, beat: Beat, whole: Spotlight) -> Generator[Clip, None, Node]:
    """As near the middle as it can be. With no clear place, a plaque of its words stands for it."""
    layer, sight = effects.pieces, effects.sight
    ends = [end for link in layer.mat.links(layer.mat_view) for end in link[:2]]
    wanted = {event.piece for event in beat.later if event.source >= 0}
    wanted.update(end for end in ends if isinstance(end, int))
    needed, middle = sight.table(wanted), layer.mat.middle(layer.mat_view)
    needed += weighing(VITAL, layer.names)  # It stays long enough for half a name to be noticed.
    text = effects.perspective.rules.card_text(whole.card)
    plaque = Plaque(whole.card, whole.text, text, whole.color)

    def shapes() -> Iterator[tuple[Node, Point]]:
        w, h = card_size(effects.stage.scale)
        yield whole, (w, h + _CAPTION_HEIGHT)
        for width in _PLAQUE_WIDTHS:
            yield plaque, (width, plaque.height_for(effects.stage.canvas, width))

    tried: list[tuple[float, Node, Box]] = []
    for node, size in shapes():
        box = clearest(middle.centered(*size), sight.room, needed, _PULL).box
        hidden = sum(weight * box.shared_area(each) for each, weight in needed if weight > NEWS)
        tried.append((hidden, node, box))
        if hidden < _A_GRAZE:
            break
        yield from effects.breath()
    _, node, box = min(tried, key=itemgetter(0))
    node.place(box)
    return node


def _longest_stay(effects: EffectLayer, place: Box) -> float:
    """The more that it hides, the sooner it goes."""
    hidden = [
        node.piece
        for node in effects.pieces.pieces
        if place.shared_area(box := node.footprint) > _A_CORNER * box.w * box.h
    ]
    if any(map(effects.sight.is_in_play, hidden)):
        return _LONGEST_OVER_PLAY
    return _LONGEST_OVER_A_PIECE if hidden else _LONGEST_READ


def paint_turning_faces(effects: EffectLayer) -> Iterator[object]:
    """A chore. They are the slowest of all, and asking again keeps them in the cache."""
    layer = effects.pieces
    for piece in [node.piece for node in layer.pieces if layer.mat.may_turn_over(node.piece)]:
        for side in piece.printed.sides:
            yield _turning_face(effects, side)


def _turning_face(effects: EffectLayer, card: Card) -> Surface:
    size = effects.stage.canvas.size(Box(0, 0, *_RULER))
    return effects.paint_card(card, size, effects.host.lang)


def turn_over(effects: EffectLayer, beat: Beat) -> Iterator[Clip]:
    """The card rises to the middle, turns to its other face, and comes down in its new place."""
    event, cue = next(iter(beat))
    if (node := effects.pieces.node(event.piece)) is None:
        return
    front, start = node.piece.card, node.footprint
    for side in dict.fromkeys((front, beat.final.state.pieces[event.piece].card)):
        if side is not UNKNOWN:
            yield from effects.painting(partial(_turning_face, effects, side))
    beat.land()
    back, kind = node.piece.card, elements.element(effects.element_of(event.piece))
    caption = say(cue.caption, name=effects.perspective.name_of(event.player))
    large, veil = Spotlight(effects, node.piece, front, caption), Veil(effects.stage.box)
    large.place(effects.pieces.box.centered(_RULER[0], _RULER[1] + _CAPTION_HEIGHT))
    own = effects.perspective.is_own(event.player)
    hold = 0.3 + (_GLANCE_SECONDS if own else reading_seconds(effects, back))
    effects.sound(cue.sound)
    if effects.still:
        large.card = back
        effects.show(large, wait(hold))
        yield wait(hold)
        return
    large.transform = over(large, start)
    rising = [Pose(0.4), Pose(0.25), Pose(0.16, Transform(width=0), ease_in)]
    turned = sum(pose.seconds for pose in rising)
    landing = Pose(0.26, over(large, node.footprint), ease_in)
    path = moving(large, *rising, Pose(0.3, ease=spring), Pose(hold), landing)
    effects.fade(node, sequence(fading(node, 0, 0, 0), wait(path.seconds), fading(node, 1, 1, 0)))
    lifting = tween(landing.seconds, lambda t: veil.dim(1 - t), linear)
    effects.show(veil, parallel(tween(0.3, veil.dim), lifting.delayed(path.seconds - 0.26)))
    effects.scatter(list(_flare(kind, large.box, effects.stage.scale, turned)))
    swap = call(lambda: setattr(large, "card", back)).delayed(turned)
    effects.show(large, parallel(path, swap))
    yield wait(path.seconds)
    effects.scatter(list(elements.burst(kind, node.footprint.center, effects.stage.scale)))
    effects.shake(8)
    effects.sound("land")
    yield wait(beat.seconds)


def _flare(kind: elements.Element, card: Box, scale: float, turned: float) -> Iterator[Particle]:
    """Light is drawn into the card, and bursts from behind it as it turns."""
    (x, y), chance = card.center, elements.chance
    for _ in range(26):
        dx, dy = elements.outward(260, 340)
        frames = sprites.spark(theme.GOLD, round(12 * scale))
        delay = chance.uniform(0.1, turned - 0.35)
        yield Particle(frames, (x + dx, y + dy), (-2.2 * dx, -2.2 * dy), 0.4, delay)
    for step in range(24):
        degrees = 15 * step
        dx, dy = Transform(degrees=degrees).apply((chance.uniform(800, 1300), 0), (0, 0))
        frames = sprites.streak(
            theme.GOLD if step % 2 else kind.color, round(130 * scale), degrees % 180
        )
        yield Particle(frames, (x, y), (dx, dy), 0.8, turned, drag=3.4)
    for _ in range(18):
        frames = elements.shape("star", kind.color, round(12 * scale), 160)
        yield Particle(frames, (x, y), elements.outward(500, 900), 1.0, turned, 60, 2.8)
