"""One sheet of the map: a landscape, its road, and a stop for each level."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, faded
from game.scene.node import Node
from game.table import theme
from game.table.art.cloth import Style
from game.table.levels.map.route import MOST_STOPS, plan_route
from game.table.levels.map.scenery import scenery
from game.table.levels.map.stops import LevelStop
from game.teach.level import Level
from game.teach.path import first_unfinished

FOOT = 92  # The units at the bottom that no stop stands in.
_SKY_SHARE = 0.29


class Journey(Node):
    bleed = 0

    def __init__(
        self,
        kind: str,
        style: Style,
        levels: Sequence[Level],
        sheet: int,
        stars: Mapping[str, int],
        traveller: str,
        go: Callable[[Level], object],
    ) -> None:
        super().__init__()
        self._kind, self._style = kind, style
        due, first = first_unfinished(levels, stars), sheet * MOST_STOPS
        self._reached = (len(levels) if due is None else levels.index(due)) - first
        self._stops = [
            self.add(
                LevelStop(
                    each, n, partial(go, each), stars.get(each.id, 0), traveller * (each is due)
                )
            )
            for n, each in enumerate(levels[first : first + MOST_STOPS], first + 1)
        ]

    def layout(self) -> None:
        box = self.box
        self._horizon = box.y + box.h * _SKY_SHARE
        land = Box(box.x, self._horizon, box.w, box.bottom - FOOT - self._horizon)
        self._route = plan_route(land, len(self._stops))
        for stop, spot in zip(self._stops, self._route.stops, strict=True):
            stop.stand_at(spot, min(176, self._route.spacing * 0.97))
        for due in (stop for stop in self._stops if stop.is_due):
            due.place_marker(self._stops)

    def draw(self, canvas: Canvas) -> None:
        box, route = self.box, self._route
        picture = scenery(self._kind, self._style, box, self._horizon, route, canvas.size(box))
        canvas.surface.blit(picture, canvas.rect(box))
        walked = len(route.road_to(self._reached)) if self._reached >= 0 else 0
        for number, spot in enumerate(route.road[:-2]):
            if number < walked:
                canvas.disc(spot, 5, theme.GOLD, (110, 58, 10), 1.5)
            elif number % 2:
                canvas.disc(spot, 2.5, faded(theme.INK, 90))
