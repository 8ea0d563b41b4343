"""Paints the faces that a match will need while the table is still, so that no moment waits."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.state.cards import UNKNOWN
from game.engine.state.pieces import Piece
from game.engine.state.view import View
from game.scene import memory
from game.scene.geometry import Box
from game.table.match.panels.chips import Chips
from game.table.match.panels.result import OTHER_FACE, WINNERS_FACE
from game.table.match.perspective import Perspective
from game.table.match.staging.labels import BANNER_FACE
from game.table.match.staging.portrait import draw_portrait
from game.table.match.staging.spotlight import card_size
from game.table.match.surface.piece_layer import PieceLayer


def paint_ahead(layer: PieceLayer, perspective: Perspective, chips: Chips) -> Iterator[object]:
    """It goes by the deck lists, which are open, so its timing gives nothing away."""
    mat, mat_view = layer.mat, layer.mat_view
    spotlit = layer.stage.canvas.size(Box(0, 0, *card_size(layer.stage.scale)))
    pieces = _one_of_each(mat_view.view)
    yield from _portraits(layer, perspective, BANNER_FACE)
    for piece in pieces:
        yield chips.art_of(piece)
    for piece in pieces:
        yield from mat.paint_ahead(mat_view, piece)
        if not perspective.is_own(piece.owner):
            yield mat.close_ups(mat_view, piece, spotlit)
    for side in (WINNERS_FACE, OTHER_FACE):
        yield from _portraits(layer, perspective, side)
    memory.give_back()


def _portraits(layer: PieceLayer, perspective: Perspective, side: float) -> Iterator[None]:
    for seat in (0, 1):
        draw_portrait(layer.stage.canvas.unseen(), perspective, seat, Box(0, 0, side, side))
        yield


def _one_of_each(view: View) -> list[Piece]:
    """For a card that is not in sight, a piece that stands in for it."""
    pieces = [piece for piece in view.state.pieces if not piece.is_player]
    any_of = {piece.owner: piece for piece in pieces}
    pieces += (
        replace(any_of[owner], card=card, printed=card)
        for (owner, _), cards in view.unseen.items()
        for card in cards
    )
    kinds = {(piece.owner, piece.card.id): piece for piece in pieces if piece.card is not UNKNOWN}
    return [kinds[kind] for kind in sorted(kinds)]
