"""Turns a recipe of tones and noise into a WAV file."""

import io
import math
import wave
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle, islice
from operator import add, mul
from random import Random
from typing import NamedTuple

RATE = 22050
_STEP = 8192  # Samples.
_ECHOES = ((0.043, 0.5), (0.097, 0.34), (0.163, 0.22), (0.251, 0.12))  # Seconds late, and level.
_NOISE = [2 * chance.random() - 1 for chance in [Random(0)] for _ in range(8191)]


class Tone(NamedTuple):
    """A sine that starts `at` some second, rises over `attack` and dies away by `seconds`."""

    hertz: float
    seconds: float
    level: float
    at: float = 0
    to: float = 0  # The pitch that it glides to.
    attack: float = 0.001
    bright: float = 0  # How hard a second sine bends it at first, which gives it overtones.
    ratio: float = 1  # That sine's pitch over its own: whole for brass, and not for a bell.


class Hiss(NamedTuple):
    """A band of noise about a pitch, with the same envelope."""

    hertz: float
    seconds: float
    level: float
    at: float = 0
    to: float = 0
    attack: float = 0.001


class Recipe(NamedTuple):
    parts: Sequence[Tone | Hiss]
    room: float = 0  # How much it echoes.
    variants: int = 1  # A sound that is heard often is made at several pitches.


def rendering(recipe: Recipe, variant: int = 0) -> Iterator[bytes | None]:
    """Steps of a few milliseconds, which give None until the last gives the file."""
    pitch = 1 + 0.06 * ((variant + 1) // 2) * (-1) ** variant
    tail = _ECHOES[-1][0] if recipe.room else 0
    samples = [0.0] * (int((max(p.at + p.seconds for p in recipe.parts) + tail) * RATE) + 2)
    for number, part in enumerate(recipe.parts):
        envelope = _envelope(part)
        yield None
        pitches = _glide(part.hertz * pitch, (part.to or part.hertz) * pitch, len(envelope))
        yield None
        if isinstance(part, Tone):
            signal = _tone(part, pitches, envelope)
        else:
            signal = _hiss(pitches, 977 * (number + 3 * variant))
        yield None
        yield from _mixing(samples, list(map(mul, signal, envelope)), part.at, part.level)
    dry = samples[: len(samples) - int(tail * RATE) - 1]
    for late, level in _ECHOES if recipe.room else ():
        yield from _mixing(samples, dry, late, level * recipe.room)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        for first in range(0, len(samples), _STEP):
            limited = map(math.tanh, samples[first : first + _STEP])
            writer.writeframes(array("h", [int(32000 * value) for value in limited]))
            yield None
    yield file.getvalue()


def _envelope(part: Tone | Hiss) -> list[float]:
    rise = max(1, int(part.attack * RATE))
    fall = max(1, int(part.seconds * RATE) - rise)
    return [(n / rise) ** 2 for n in range(rise)] + [(n / fall) ** 3 for n in range(fall, 0, -1)]


def _glide(start: float, end: float, count: int) -> list[float]:
    """Radians a sample, from one pitch to the other by equal musical steps."""
    first, step = math.tau * start / RATE, (end / start) ** (1 / count)
    return list(accumulate([step] * (count - 1), mul, initial=first))


def _tone(tone: Tone, pitches: list[float], envelope: list[float]) -> list[float]:
    sin, bright, ratio = math.sin, tone.bright, tone.ratio
    if not bright:
        return list(map(sin, accumulate(pitches)))
    phases = zip(accumulate(pitches), envelope, strict=True)
    return [sin(phase + bright * loud * sin(ratio * phase)) for phase, loud in phases]


def _hiss(pitches: list[float], offset: int) -> list[float]:
    """White noise through a resonant filter, with about the same loudness at any pitch."""
    low = band = 0.0
    signal = []
    for pitch, white in zip(pitches, islice(cycle(_NOISE), offset, None), strict=False):
        step = pitch if pitch < 1.1 else 1.1  # Beyond that the filter would run away.
        low += step * band
        band += step * (white - low - 0.7 * band)
        signal.append(band)
    gain = 0.9 / max(map(abs, signal))
    return [gain * value for value in signal]


def _mixing(samples: list[float], signal: list[float], at: float, level: float) -> Iterator[None]:
    for done in range(0, len(signal), _STEP):
        part = signal[done : done + _STEP]
        span = slice(first := int(at * RATE) + done, first + len(part))
        samples[span] = map(add, samples[span], [level * value for value in part])
        yield
