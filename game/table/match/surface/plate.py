"""A player on the mat: a portrait, a name, their life, and whatever the game adds."""

from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, faded, mix
from game.scene.node import Shown
from game.table import theme
from game.table.art.portraits import portrait
from game.table.match.surface.badges import draw_badges, worded
from game.table.match.surface.pieces import (
    MARK_COLORS,
    PieceNode,
    draw_sign,
)

_NAME_HEIGHT = 24
_HEART: Color = (255, 196, 196)


class PlateNode(PieceNode):
    title = Shown[object]()
    face = Shown[str]()  # The portrait's key.
    note = Shown[object]()
    life = Shown[int]()
    active = Shown[bool]()

    @property
    def portrait_box(self) -> Box:
        side = min(self.box.h - _NAME_HEIGHT + 8, self.box.w * 0.54)
        return Box(self.box.x + 2, self.box.bottom - _NAME_HEIGHT + 8 - side, side, side)

    @property
    def life_box(self) -> Box:
        face = self.portrait_box
        left = face.right - 14
        return Box(left, face.center[1] - face.h * 0.4, self.box.right - left, face.h * 0.46)

    def bounds(self) -> Box:
        return self.box.inset(-18)

    def draw(self, canvas: Canvas) -> None:
        words = [canvas.words(text) for text in (self.title, self.note) if text]
        state = (self.box, self.piece.id, self.face, self.halo, self.active, self.life)
        self._lettering.draw(canvas, (words, state, worded(canvas, self.badges)), self._paint)

    def _paint(self, canvas: Canvas) -> None:
        color, face = theme.SEATS[self.piece.id], self.portrait_box
        self._paint_life(canvas)
        if self.note:
            note = Box(face.right - 14, self.life_box.bottom + 3, self.life_box.w, 26)
            canvas.panel(note, theme.GLASS, 8, faded(color, 110))
            style = theme.SMALL.but(size=15, align="center", wrap=False, ellipsis=True)
            room = note.cut_left(12)[1].inset(2, 0)
            is_long = canvas.measure(self.note, style)[0] > room.w
            canvas.text(self.note, style.but(size=12) if is_long else style, room)
        self._paint_portrait(canvas, face, color)
        name = self.box.cut_bottom(_NAME_HEIGHT)[0]
        style = theme.LABEL.but(size=15, align="center", wrap=False, ellipsis=True)
        width = min(name.w, max(face.w, canvas.measure(self.title, style)[0] + theme.L))
        name = name._replace(x=max(name.x, face.center[0] - width / 2), w=width)
        fill, ink = (color, theme.INK) if self.active else (theme.SUNKEN, color)
        canvas.shadow(name, name.h / 2, 5)
        canvas.panel(name, fill, name.h / 2, color, 1.5, shade=25)
        style = theme.readable(style.but(color=ink), canvas.scale)
        canvas.text(self.title, style, name.inset(theme.S, 0))
        draw_sign(canvas, self.halo, (face.x + 12, face.y + 12))
        draw_badges(canvas, self.badges, face.inset(2, 4))

    def _paint_portrait(self, canvas: Canvas, face: Box, color: Color) -> None:
        radius = face.w / 2
        canvas.shadow(face, radius, 8)
        if self.halo or self.active:
            canvas.glow(face, MARK_COLORS.get(self.halo, faded(color, 200)), radius, 14)
        rim = MARK_COLORS.get(self.halo, theme.BRASS)
        canvas.panel(face, rim, radius, mix(rim, theme.NIGHT, 0.7), shade=120)
        canvas.disc(face.center, radius - 3.5, color, theme.NIGHT, 1)
        canvas.image(portrait(self.face, canvas.px(face.w - 13)), face.center)

    def _paint_life(self, canvas: Canvas) -> None:
        box = self.life_box
        canvas.shadow(box, 12, 6)
        canvas.panel(box, theme.BRASS, 12, shade=120)
        canvas.panel(box.inset(2), theme.BLOOD, 10, theme.NIGHT, shade=110)
        room = box.cut_left(15)[1].inset(3, 0)
        if self.life < 100:
            heart, room = room.cut_left(room.w * 0.36)
            canvas.icon("heart", heart.center, min(22, heart.w), _HEART)
        canvas.text(str(self.life), theme.NUMBER.but(size=min(34, box.h * 0.74)), room)
