"""Pictures of the cards that the log names, though they may since have gone out of sight."""

from functools import partial
from itertools import chain

from msgspec.structs import replace
from pygame import BLEND_RGBA_MULT, SRCALPHA, Rect, Surface, transform

from game.engine.flow.events import Damaged
from game.engine.state.pieces import Piece
from game.referee.log.line import Line
from game.referee.log.sums import Origin
from game.scene.drawing import shapes
from game.scene.drawing.cache import SurfaceCache
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Size
from game.scene.node import Node
from game.table import theme
from game.table.art.portraits import portrait
from game.table.match.host import ScreenHost
from game.table.match.perspective import Perspective
from game.table.match.surface.mat import Mat, MatView

CARD = Box(0, 0, 260, 364)
_ART_MIDDLE, _ART_SIDE = 0.3, 0.3  # As shares of a card's height.


class Chips:
    def __init__(self, host: ScreenHost, perspective: Perspective, mat: Mat) -> None:
        self._host, self._perspective, self._mat = host, perspective, mat
        self._cache = SurfaceCache(megabytes=3)

    def card(self, origin: Origin, size: Size) -> Surface | None:
        """The whole card with its text. None for a player, or a card that is not known."""
        piece = self._stand_in(origin)
        return None if piece is None else self._close_up(piece, size)

    def art_of(self, piece: Piece) -> Surface:
        """The middle of its card's picture."""

        def cut() -> Surface:
            art = Rect(0, 0, *[round(CARD.h * _ART_SIDE)] * 2)
            art.center = (round(CARD.w / 2), round(CARD.h * _ART_MIDDLE))
            return self._close_up(piece, (round(CARD.w), round(CARD.h))).subsurface(art).copy()

        return self._cache.get((piece.owner, piece.card.id), cut)

    def draw(self, canvas: Canvas, box: Box, line: Line, node: Node) -> None:
        """The line's first card, or else its player. The node is drawn again if that is late."""
        named = [each for each in (*line.pieces, line.source) if each.name]
        if line.kind == Damaged.kind:  # Its sentence begins with the source.
            named.reverse()
        cards = [each for each in named if each.piece > 1 and line.kind != "rolled"]
        self._draw_origin(canvas, box, next(iter(cards), Origin(line.player)), line.player, node)

    def _draw_origin(
        self, canvas: Canvas, box: Box, origin: Origin, player: int, node: Node
    ) -> None:
        """A player is round and a card is square. The rim has the colour of `player`'s seat."""
        rim = theme.SEATS[player] if player in (0, 1) else theme.LINE
        side = canvas.px(box.w)
        if origin.piece in (0, 1):
            canvas.image(portrait(self._perspective.portrait_of(origin.piece), side), box.center)
            canvas.disc(box.center, box.w / 2, None, rim, 1.5)
        elif origin.name:
            paint = partial(self._cache.get, (origin, side), partial(self._chip, origin, side))
            if chip := node.once_painted(paint):
                canvas.image(chip, box.center)
            canvas.panel(box, None, box.w / 5, rim, 1.5)
        else:
            canvas.disc(box.center, 3, rim)

    def _close_up(self, piece: Piece, size: Size) -> Surface:
        perspective = self._perspective
        mat_view = MatView(perspective.view, perspective.near, CARD, self._host.lang)
        return self._mat.close_ups(mat_view, piece, size)[0]

    def _chip(self, origin: Origin, side: int) -> Surface:
        chip = Surface((side, side), SRCALPHA)
        chip.fill(theme.RAISED)
        if (piece := self._stand_in(origin)) is not None:
            chip.blit(transform.smoothscale(self.art_of(piece), (side, side)), (0, 0))
        corners = shapes.panel((side, side), side // 5, (255, 255, 255))
        chip.blit(corners, (0, 0), special_flags=BLEND_RGBA_MULT)
        return chip

    def _stand_in(self, origin: Origin) -> Piece | None:
        view = self._perspective.view
        pieces = view.state.pieces
        if not origin.name or origin.piece < 2:
            return None
        # A token that has only just been made is not on the table yet.
        piece = pieces[min(origin.piece, len(pieces) - 1)]
        if piece.card.name == origin.name:
            return piece
        cards = chain((each.printed for each in (piece, *pieces)), *view.unseen.values())
        for card in cards:
            for side in (card, *card.sides):
                if side.name == origin.name:
                    return replace(piece, card=side, printed=card)
        return None
