"""Plays the synthesised sounds. With no audio device the table is silent."""

import io
from collections import Counter
from collections.abc import Iterator

import pygame

from game.scene.budget import Budget
from game.table.app.sound_recipes import RECIPES
from game.table.app.synthesis import rendering

CLATTER = {"die": "clack", "wall": "knock", "felt": "thud"}
_files: dict[tuple[str, int], bytes] = {}
_begun: dict[tuple[str, int], Iterator[bytes | None]] = {}


def _making(key: tuple[str, int]) -> Iterator[None]:
    """Goes on from wherever the sound was left."""
    while key not in _files:
        if key not in _begun:
            _begun[key] = rendering(RECIPES[key[0]], key[1])
        if (file := next(_begun[key])) is not None:
            _files[key] = file
            del _begun[key]
        yield


class Sounds:
    """Plays the sounds in `RECIPES`. The device is opened when needed, not at start-up."""

    def __init__(self, enabled: bool = True, budget: Budget | None = None) -> None:
        self.enabled = enabled
        self._budget = budget or Budget()
        self._has_device: bool | None = None
        self._made: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._played: Counter[str] = Counter()

    def play(self, name: str, strength: float = 1.0) -> None:
        """Takes the sound's variants in turn, since a row of the same one sounds mechanical.

        One that has not been made yet comes a few frames late, and holds none up.
        """
        key = (name, self._played[name] % RECIPES[name].variants)
        self._played[name] += 1
        if not (self.enabled and self._open()):
            return
        if key in _files:
            self._sound(key, strength)
        else:
            self._budget.soon((self, key), self._making_and_playing(key, strength), first=True)

    def preparing(self, *names: str) -> Iterator[None]:
        """Makes these sounds or else all, in short steps. A thread would hold frames up."""
        if self.enabled and self._open():
            for name in names or RECIPES:
                for variant in range(RECIPES[name].variants):
                    yield from _making((name, variant))

    def _making_and_playing(self, key: tuple[str, int], strength: float) -> Iterator[None]:
        yield from _making(key)
        self._sound(key, strength)

    def _sound(self, key: tuple[str, int], strength: float) -> None:
        if key not in self._made:
            self._made[key] = pygame.mixer.Sound(file=io.BytesIO(_files[key]))
        if channel := self._made[key].play():
            channel.set_volume(strength)

    def _open(self) -> bool:
        if self._has_device is None or (self._has_device and not pygame.mixer.get_init()):
            self._made.clear()
            try:
                pygame.mixer.init()
                pygame.mixer.set_num_channels(16)
                self._has_device = True
            except (pygame.error, NotImplementedError):
                self._has_device = False
        return self._has_device
