"""A level as a stop on the road. Its state shows in its size and its star, as well as in colour."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import Vector2

from game.scene.clearing import clearest, weighing
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, Point, faded, mix
from game.scene.widgets import Button
from game.scene.widgets.relief import draw_key
from game.table import theme
from game.table.art.emblems import ICONS, emblem
from game.table.art.stars import draw_star
from game.table.controls.medallion import draw_medallion
from game.teach.level import LADDER, LESSON, PUZZLE, Level
from game.teach.standing import most_stars

_MEDAL, _DUE_MEDAL, _RIVAL_EXTRA, _PLATE_HEIGHT = 64, 80, 18, 44
_MARKER = 50
_LOOKS: dict[str, tuple[Color, str]] = {
    LESSON: ((34, 112, 200), "open-book"),
    PUZZLE: ((132, 72, 208), "light-bulb"),
    LADDER: ((190, 72, 44), "crossed-swords"),
}
_STONE: Color = (150, 158, 178)
_NAME = theme.LABEL.but(size=14, align="center", ellipsis=True)


def kind_emblem(kind: str) -> str:
    return _LOOKS[kind][1]


def draw_medal(canvas: Canvas, level: Level, box: Box, ring: Color, *, lit: bool = True) -> None:
    """A rival's portrait, or else the level's emblem."""
    if level.kind == LADDER and level.opponent.portrait:
        draw_medallion(canvas, level.opponent.portrait, box, ring)
        return
    color, usual = _LOOKS[level.kind]
    face = draw_key(canvas, box._replace(h=box.h + 4), ring, radius=box.w / 2)
    fill = color if lit else mix(color, theme.SUNKEN, 0.55)
    canvas.panel(face.inset(5), fill, box.w / 2, theme.NIGHT, 1.5, shade=110)
    name = level.emblem if level.emblem in _emblem_names() else usual
    canvas.image(emblem(name, canvas.px(box.w * 0.58), theme.WHITE), face.center)


class LevelStop(Button):
    """`traveller` is the player's portrait, which stands over the stop that is due."""

    bleed = 90

    def __init__(
        self,
        level: Level,
        number: int,
        action: Callable[[], object],
        stars: int,
        traveller: str,
    ) -> None:
        super().__init__(level.title, action, name=level.id)
        self.stars, self.finished, self.is_due = stars, stars > 0, bool(traveller)
        self._level, self._number, self._traveller = level, number, traveller
        self.marker = Box()  # Where the traveller is.
        self._side = (_DUE_MEDAL if traveller else _MEDAL) + _RIVAL_EXTRA * (level.kind == LADDER)

    def stand_at(self, spot: Point, width: float) -> None:
        top = spot[1] - self._side / 2
        self.place(Box(spot[0] - width / 2, top, width, self._side + 8 + _PLATE_HEIGHT))

    @property
    def medal(self) -> Box:
        return self.box.cut_top(self._side)[0].centered(self._side, self._side)

    @property
    def plate(self) -> Box:
        """Where its name is."""
        room = self.box.cut_bottom(_PLATE_HEIGHT)[0]
        width, height = self.stage.canvas.measure(self.text, _NAME, room.w - 14)
        plate = room.cut_top(min(room.h, height + 9))[0]
        return plate.centered(min(room.w, width + 20), plate.h)

    def place_marker(self, stops: Sequence["LevelStop"]) -> None:
        """Over the medal, or leaning to one side where another stop's name is there."""
        medal = self.medal
        home = Box.around((medal.center[0], medal.y - 31), _MARKER, _MARKER)
        room = medal.inset(-_MARKER - theme.S, 0).union(home)
        taken = (box.inset(-2) for each in stops for box in (each.plate, each.medal.inset(6)))
        self.marker = clearest(home, room, weighing(10, taken), 1).box

    def draw(self, canvas: Canvas) -> None:
        side, lit = self._side, self.finished or self.is_due or self.hovered
        medal = self.medal.moved(0, 2 if self.pressed else 0)
        if self.is_due or self.hovered:
            canvas.glow(medal, faded(theme.PAPER, 230), side / 2, 22 if self.is_due else 10)
        draw_medal(canvas, self._level, medal, theme.GOLD if lit else _STONE, lit=lit)
        has_several = most_stars(self._level) > 1
        tag = Box.around((medal.x + 3, medal.y + 14 if has_several else medal.bottom - 12), 26, 26)
        canvas.disc(tag.center, 13, theme.NIGHT, theme.GOLD if lit else _STONE, 1.5)
        canvas.text(self._number, theme.NUMBER.but(size=14), tag.inset(2))
        if has_several:
            for n in range(most_stars(self._level)):
                star = (medal.center[0] + 28 * (n - 1), medal.bottom - 7 - 6 * abs(n - 1))
                draw_star(canvas, star, 32 if n < self.stars else 24, won=n < self.stars)
        else:
            star = (medal.right - 3, medal.bottom - 14)
            draw_star(canvas, star, 40 if self.finished else 26, won=self.finished)
        self._draw_name(canvas)
        if self.is_due:
            middle = Vector2(self.marker.center)
            way = (medal.center - middle).normalize()
            tip, wing = medal.center - way * (side / 2 - 6), way.rotate(90) * 14
            corners = (middle + way * 17 + wing, middle + way * 17 - wing, tip)
            canvas.polygon([(x, y) for x, y in corners], theme.PAPER)
            draw_medallion(canvas, self._traveller, self.marker, theme.PAPER)

    def _draw_name(self, canvas: Canvas) -> None:
        plate = self.plate
        fill, color = (theme.GOLD, theme.INK) if self.is_due else (theme.NIGHT, theme.WHITE)
        canvas.panel(plate, faded(fill, 255 if self.is_due else 225), 9, faded(theme.BRASS, 200))
        canvas.text(self.text, _NAME.but(color=color), plate.inset(6, 1))


@lru_cache(maxsize=1)
def _emblem_names() -> frozenset[str]:
    return frozenset(path.stem for path in (ICONS / "emblems").glob("*.svg"))
