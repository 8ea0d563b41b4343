"""A piece's end: a die is knocked away, and a card or a beaten player's portrait breaks up."""

import math
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.flow.events import Destroyed
from game.engine.state.pieces import NOBODY
from game.scene.drawing import sprites
from game.scene.geometry import Color
from game.scene.node import Node
from game.scene.particles import Particle
from game.scene.timeline import Clip, parallel, tween, wait
from game.scene.transform import IDENTITY, Transform
from game.scene.tween import linear
from game.table import theme
from game.table.match.staging.beat import Beat
from game.table.match.staging.elements import chance, sparks
from game.table.match.staging.labels import float_text
from game.table.match.staging.layer import EffectLayer, fading
from game.table.match.staging.routine import decorate, flights
from game.table.match.surface.pieces import PieceNode

_KNOCK_SECONDS = 0.6
_TREMBLE_SECONDS = 0.16
_WEDGES = 8
_EMBER: Color = (255, 150, 70)


def knock_out(effects: EffectLayer, beat: Beat) -> Iterator[Clip]:
    """The die spins through the air to wherever it now lies."""
    yield flights(effects, beat)
    fallen = [(node, node.footprint) for node in _fallen(effects, beat)]
    beat.land(glide=_KNOCK_SECONDS)
    for node, box in fallen:
        spin = 360 if node.footprint.x < box.x else -360
        node.to_front()
        effects.move(node, tween(_KNOCK_SECONDS, partial(_hop, node, spin), linear))
        effects.blink(node, theme.GOLD)
        effects.scatter(list(sparks(theme.GOLD, box.center, effects.stage.scale, 0)))
        # Moved aside for the damage, the word would lie on the die that won.
        float_text(effects, beat.cues[0].floats, (150, 84, 8), box, blow=0.3, instead=True)
    effects.sound(beat.cues[0].sound)
    yield wait(_KNOCK_SECONDS * 0.8)
    effects.sound("thud")
    yield wait(_KNOCK_SECONDS * 0.2)


def _hop(node: Node, spin: float, progress: float) -> None:
    """One high arc, and a small bounce."""
    height = math.sin(math.pi * progress / 0.8) if progress < 0.8 else 0
    height += 0.12 * math.sin(math.pi * (progress - 0.8) / 0.2) if progress >= 0.8 else 0
    turned = spin * (1 - (1 - min(1, progress / 0.8)) ** 2)
    in_air = Transform((0, -46 * height), 1 + 0.35 * height, turned % 360)
    node.transform = in_air if progress < 1 else IDENTITY


def break_up(effects: EffectLayer, beat: Beat) -> Iterator[Clip]:
    """The card flies apart where it stood, and is whole again in the pile that it goes to."""
    yield flights(effects, beat)
    fallen = _fallen(effects, beat)
    for node in fallen:
        effects.move(node, tween(_TREMBLE_SECONDS, partial(_tremble, node), linear))
    yield wait(0 if effects.still else _TREMBLE_SECONDS)
    for node in fallen:
        _shatter(effects, node, 0.34, crowd=len(fallen))
    beat.land()
    decorate(effects, beat)
    yield wait(beat.seconds)


def defeat(effects: EffectLayer, beat: Beat) -> Iterator[Clip]:
    beat.land()
    winner = beat.events[-1].player
    if winner == NOBODY or effects.still or (node := effects.pieces.node(1 - winner)) is None:
        return
    effects.move(node, tween(3 * _TREMBLE_SECONDS, partial(_tremble, node), linear))
    yield wait(3 * _TREMBLE_SECONDS)
    _shatter(effects, node, 1.3, crowd=1)
    effects.sound("shatter")
    effects.sound("heavy_hit")
    effects.shake(16, 0.5)
    yield wait(0.8)


def _fallen(effects: EffectLayer, beat: Beat) -> list[PieceNode]:
    nodes = (effects.pieces.node(e.piece) for e in beat.events if isinstance(e, Destroyed))
    return [node for node in nodes if node is not None and node.on_show]


def _tremble(node: Node, progress: float) -> None:
    aside = 4 * progress * math.sin(progress * 44)
    node.transform = Transform((aside, 0)) if progress < 1 else IDENTITY


def _shatter(effects: EffectLayer, node: PieceNode, hidden_for: float, crowd: int) -> None:
    if effects.still:
        return
    scale = effects.stage.scale
    picture, middle = effects.stage.picture_of(node)
    particles = list(sparks(_EMBER, middle, scale, 0.2)) if crowd < 4 else []
    for shard, place in _shards(picture, rings=2 if crowd < 3 else 1):
        push = place / scale * chance.uniform(2.5, 5) + (0, -90)
        frames = sprites.tumbling(shard, chance.uniform(-140, 140), 0.45, 18)
        x, y = place / scale + middle
        particles.append(Particle(frames, (x, y), (push.x, push.y), 0.75, 0, 420, 2.5))
    effects.scatter(particles)
    gone = fading(node, 0, 0, 0)
    effects.fade(node, parallel(gone, fading(node, 0, 1, 0.2).delayed(hidden_for)))


def _shards(picture: Surface, rings: int) -> Iterator[tuple[Surface, Vector2]]:
    """Cracks run out from the middle, and across. Gives each shard, and its offset from there."""
    whole = picture.get_rect()
    heart, far = Vector2(whole.center), Vector2(whole.size).length()
    turns = [(wedge + chance.uniform(-0.3, 0.3)) * 360 / _WEDGES for wedge in range(_WEDGES)]
    across = [(0, chance.uniform(0.12, 0.24) * far, far) if rings > 1 else (0, far) for _ in turns]
    cracks = [
        [heart + Vector2(out, 0).rotate(t) for out in outs]
        for t, outs in zip(turns, across, strict=True)
    ]
    for left, right in zip(cracks, [*cracks[1:], cracks[0]], strict=True):
        for ring in range(rings):
            corners = [left[ring], left[ring + 1], right[ring + 1], right[ring]]
            mask = Surface(whole.size, pygame.SRCALPHA)
            area: Rect = pygame.draw.polygon(mask, (255, 255, 255, 255), corners)
            if area.w > 2 and area.h > 2:
                shard = mask.subsurface(area).copy()
                shard.blit(picture, (0, 0), area, pygame.BLEND_RGBA_MIN)
                yield shard, area.center - heart
