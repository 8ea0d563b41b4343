"""Damage: the lunge or the flight that brings it, and how it lands."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Vector2

from game.engine.flow.events import Damaged, Event, GameEnded
from game.scene.geometry import Box, Color, Point
from game.scene.timeline import Clip, call, sequence, stagger, wait
from game.scene.transform import Transform
from game.scene.tween import ease_in, ease_in_out, spring
from game.table import theme
from game.table.match.staging.beat import Beat, Cue
from game.table.match.staging.causes import join
from game.table.match.staging.elements import sparks
from game.table.match.staging.labels import float_loss, float_text
from game.table.match.staging.layer import EffectLayer, Pose

Blow = tuple[Event, Cue]
_WIND_UP, _DASH, _CONTACT, _RETURN = 0.2, 0.11, 0.05, 0.26
_LONGEST_VOLLEY = 0.9  # From the first of several lunges to the last.
_SLOW_MOTION = 2.6
_SPARK: Color = (255, 190, 96)
_HURT: Color = (255, 150, 130)


def damage(effects: EffectLayer, beat: Beat) -> Iterator[Clip]:
    """Attackers strike one after another. The blow that ends the match comes last, and slowly."""
    bouts = _bouts(effects, beat)
    last = _deciding_bout(effects, beat, bouts)
    earlier = [bout for bout in bouts if bout is not last]
    gap = min(0.26, _LONGEST_VOLLEY / max(1, len(earlier) - 1))
    yield stagger(gap, (_fought(effects, beat, *bout) for bout in earlier))
    if last is not None:
        yield wait(0.2 if earlier else 0)
        if (loser := effects.pieces.box_of(1 - (beat.final.state.winner or 0))) is not None:
            effects.slowness = 1 if effects.still else _SLOW_MOTION
            effects.push_in(loser.center, 1.18, _WIND_UP + _DASH + beat.seconds)
        effects.sound("last_blow")
        yield _fought(effects, beat, *last)
    yield wait(beat.seconds)
    effects.slowness = 1


def _bouts(effects: EffectLayer, beat: Beat) -> list[tuple[int | None, list[Blow]]]:
    """The blows by the piece that lunges to bring them. A blocker strikes back as it is hit."""
    fighters = {
        event.source: node.piece.controller
        for event in beat.events
        if isinstance(event, Damaged) and event.combat and not effects.still
        if (node := effects.pieces.node(event.source)) and node.on_show
    }
    attackers = {piece for piece, seat in fighters.items() if seat == effects.state.active}
    bouts: dict[int | None, list[Blow]] = {}
    for event, cue in beat:
        striker = event.source if event.source in fighters else None
        if striker is not None and striker not in attackers and event.piece in attackers:
            striker = event.piece
        bouts.setdefault(striker, []).append((event, cue))
    return list(bouts.items())


def _deciding_bout(
    effects: EffectLayer, beat: Beat, bouts: list[tuple[int | None, list[Blow]]]
) -> tuple[int | None, list[Blow]] | None:
    ending = next((event for event in beat.later if isinstance(event, GameEnded)), None)
    if ending is None or ending.reason != "life" or ending.player not in (0, 1):
        return None
    loser = 1 - ending.player
    dealt = sum(event.amount for event in beat.events if event.piece == loser)
    if not 0 < effects.state.life[loser] <= dealt:
        return None
    return next(b for b in reversed(bouts) if any(event.piece == loser for event, _ in b[1]))


def _fought(effects: EffectLayer, beat: Beat, striker: int | None, blows: list[Blow]) -> Clip:
    if striker is None:
        pairs = [(event.source, event.piece) for event, _ in blows]
        start = call(partial(join, effects, pairs))
    else:
        start = call(partial(_lunge, effects, striker, blows))
    return sequence(
        start, wait(_WIND_UP + _DASH), call(partial(_land, effects, beat, striker, blows))
    )


def _lunge(effects: EffectLayer, striker: int, blows: Sequence[Blow]) -> None:
    node = effects.pieces.node(striker)
    target = next((effects.pieces.box_of(e.piece) for e, _ in blows if e.piece != striker), None)
    if node is None or target is None or not (way := _way(node.footprint, target)):
        return
    touching = 0.36 * (min(node.footprint[2:]) + min(target[2:]))
    reach = way * max(0.3, 1 - touching / way.length())
    lean = -12 * way.normalize().x * (1 if way.y < 0 else -1)
    back = Transform(_point(way.normalize() * -26), 1.16, -lean)
    contact = Transform(_point(reach), 1.08, lean)
    effects.hide_arrows()
    node.to_front()
    effects.pose(
        node,
        Pose(_WIND_UP, back),
        Pose(_DASH, contact, lambda t: (t + ease_in(t)) / 2),
        Pose(_CONTACT, contact),
        Pose(_RETURN, ease=ease_in_out),
    )
    effects.sound("swing")


def _land(effects: EffectLayer, beat: Beat, striker: int | None, blows: Sequence[Blow]) -> None:
    lives = list(effects.state.life)
    beat.land([event for event, _ in blows])
    if striker is not None and (lunging := effects.pieces.node(striker)):
        lunging.to_front()
    for event, cue in blows:
        if (node := effects.pieces.node(event.piece)) is None:
            continue
        box, source = node.footprint, effects.pieces.box_of(event.source)
        way = _way(source, box) if source else Vector2()
        way = way.normalize() if way else Vector2(0, 1)
        effects.blink(node, _HURT)
        if event.piece != striker:
            knocked = Transform(_point(way * (8 + 18 * cue.weight)), 0.94, 5 * way.x or 4)
            effects.pose(node, Pose(0.07, knocked), Pose(0.3, ease=spring))
            if striker is not None:
                contact = _point(Vector2(box.center) - way * min(box[2:]) * 0.35)
                effects.scatter(list(sparks(_SPARK, contact, effects.stage.scale, cue.weight)))
        if not node.piece.is_player:
            float_text(effects, cue.floats, theme.BLOOD, box, cue.weight)
        else:
            aside = box.moved(0, _aside(box, effects.pieces.box))
            float_loss(effects, event.piece, abs(event.amount), aside, cue.weight)
            effects.count_life(event.piece, max(0, lives[event.piece]), beat.seconds * 0.9)
    weight = max(cue.weight * (1 if event.piece in (0, 1) else 0.6) for event, cue in blows)
    effects.shake(2 + 13 * weight, 0.2 + 0.2 * weight)
    effects.sound("heavy_hit" if weight >= 0.5 else "hit", 0.6 + 0.4 * weight)


def _aside(plate: Box, mat: Box) -> float:
    """A number stands off a player, whose life is seen to fall: outward, where there is room."""
    below = plate.center[1] - mat.center[1]
    downward = (below > 0) == (abs(below) < mat.h / 4)
    return (0.62 if downward else -0.62) * plate.h


def _way(start: Box, end: Box) -> Vector2:
    return Vector2(end.center) - start.center


def _point(vector: Vector2) -> Point:
    return (vector.x, vector.y)
