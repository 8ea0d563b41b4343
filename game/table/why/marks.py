"""The marks of a fight's preview. Each says what it means in a shape and a word, not by colour."""

from game.engine.message import say
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, Point, faded
from game.scene.node import Node, Shown
from game.table import theme
from game.table.art.emblems import emblem

LIFE_TAG = (156, 58)
_TAG_HEIGHT = 18
_WORD = theme.CAPTION.but(size=13, color=theme.WHITE, align="center", wrap=False)


class FightMark(Node):
    """It lies on the piece, and leaves the numbers at its corners in sight."""

    bleed = 44
    text: object
    tag = Shown[Box | None]()  # Where it goes instead, if the piece is too small for that.

    def __init__(self, piece: int) -> None:
        super().__init__()
        self.piece, self.tag = piece, None

    @property
    def tag_size(self) -> Point:
        return self.stage.canvas.measure(self.text, _WORD)[0] + 12, _TAG_HEIGHT


class DeathMark(FightMark):
    name = "fight.death"

    def __init__(self, piece: int, word: object, *, is_certain: bool) -> None:
        super().__init__(piece)
        self.is_certain = is_certain
        self.text = word if is_certain else say("why.fight.maybe", word=word)

    @property
    def tag_size(self) -> Point:
        """A skull, and a question mark if it is in doubt."""
        return (30 if self.is_certain else 38), _TAG_HEIGHT + 2

    def draw(self, canvas: Canvas) -> None:
        fill = theme.BLOOD if self.is_certain else theme.RAISED
        canvas.panel(self.box, faded(theme.NIGHT, 70), 8)
        if tag := self.tag:
            canvas.panel(tag, fill, tag.h / 2, theme.WHITE, 1.5)
            doubt, skull = tag.inset(5, 0).cut_right(0 if self.is_certain else 10)
            canvas.image(emblem("death-skull", canvas.px(16), theme.WHITE), skull.center)
            canvas.text("" if self.is_certain else "?", _WORD, doubt)
            return
        radius = max(14, min(26, min(self.box.w, self.box.h) * 0.26))
        x, y = _clear_spot(self.box)
        disc = Box.around((x, y - 6), 2 * radius, 2 * radius)
        canvas.shadow(disc, radius, 6)
        canvas.disc(disc.center, radius, fill, theme.WHITE, 2)
        canvas.image(emblem("death-skull", canvas.px(radius * 1.4), theme.WHITE), disc.center)
        label = Box.around((x, disc.bottom + 5), canvas.measure(self.text, _WORD)[0] + 12, 18)
        canvas.panel(label, fill, 9, theme.WHITE)
        canvas.text(self.text, _WORD, label)


class DamageMark(FightMark):
    name = "fight.damage"

    def __init__(self, piece: int, amount: int, *, is_certain: bool) -> None:
        super().__init__(piece)
        self.text = f"−{amount}" if is_certain else f"−{amount}?"

    def draw(self, canvas: Canvas) -> None:
        if tag := self.tag:
            canvas.panel(tag, theme.PAPER, tag.h / 2, theme.BLOOD, 1.5)
            canvas.text(self.text, theme.NUMBER.but(size=13, color=theme.INK), tag)
            return
        style = theme.NUMBER.but(size=17, color=theme.INK)
        pill = Box.around(_clear_spot(self.box), canvas.measure(self.text, style)[0] + 34, 26)
        canvas.shadow(pill, 13, 6)
        canvas.panel(pill, theme.PAPER, 13, theme.BLOOD, 2)
        shield, words = pill.inset(7, 0).cut_left(16)
        canvas.image(emblem("checked-shield", canvas.px(16), theme.INK), shield.center)
        canvas.text(self.text, style, words)


class LifeTag(Node):
    """A player's life now and after the fight. Where chance has a say, it gives the worst."""

    name = "fight.life"
    bleed = 20

    def __init__(self, seat: int, plate: Box, now: int, least: int, most: int) -> None:
        super().__init__()
        self.seat, self.now, self.after_fight = seat, now, max(0, least)
        self._plate, self.is_lethal = plate, least <= 0
        if self.is_lethal:
            self.text = say("why.fight.lethal" if most <= 0 else "why.fight.maybe_lethal")
        else:
            self.text = say("why.fight.life" if least == most else "why.fight.at_worst")

    def draw(self, canvas: Canvas) -> None:
        box, lethal = self.box, self.is_lethal
        after: Color = theme.GO if self.after_fight > self.now else theme.HARM
        if lethal:
            canvas.glow(box, theme.HARM, 12, 14)
            canvas.panel(box, theme.BLOOD, 12, theme.WHITE, 2.5)
        else:
            canvas.shadow(box, 12)
            canvas.panel(box, theme.NIGHT, 12, after, 1.5)
        self._point_at_plate(canvas, theme.WHITE if lethal else after)
        head, figures = box.inset(theme.S, 4).cut_top(20)
        style = _WORD.but(size=16 if lethal else 13, color=theme.WHITE if lethal else theme.MUTED)
        taken = canvas.text(self.text, style, head)
        for x in (taken.x - 12, taken.right + 12) if lethal else ():
            canvas.image(emblem("death-skull", canvas.px(17), theme.WHITE), (x, head.center[1]))
        x, y = figures.center
        left, right = figures.columns(2, 28)
        canvas.text(str(self.now), theme.NUMBER.but(align="right"), left)
        style = theme.NUMBER.but(size=22, align="left", color=theme.WHITE if lethal else after)
        canvas.text(str(self.after_fight), style, right)
        canvas.line((x - 9, y), (x + 3, y), theme.WHITE, 2.5)
        canvas.polygon([(x + 1, y - 6), (x + 9, y), (x + 1, y + 6)], theme.WHITE)

    def _point_at_plate(self, canvas: Canvas, color: Color) -> None:
        """It may lie between the two players."""
        (x, y), (to_x, to_y), box = self.box.center, self._plate.center, self.box
        if abs(to_x - x) * box.h > abs(to_y - y) * box.w:
            edge, way = (box.right - 1, 11) if to_x > x else (box.x + 1, -11)
            canvas.polygon([(edge, y - 9), (edge + way, y), (edge, y + 9)], color)
        else:
            edge, way = (box.bottom - 1, 11) if to_y > y else (box.y + 1, -11)
            canvas.polygon([(x - 9, edge), (x, edge + way), (x + 9, edge)], color)


def _clear_spot(box: Box) -> Point:
    """A card has its numbers at its foot, and a die, which is squarer, down its right side."""
    is_die = max(box.w, box.h) < 1.3 * min(box.w, box.h)
    if is_die:
        return box.x + box.w * 0.26, box.center[1] + 4
    x, y = box.center  # Over the picture, and off the name.
    return (x + box.w * 0.12, y - 6) if box.w > box.h else (x, y - box.h * 0.15)
