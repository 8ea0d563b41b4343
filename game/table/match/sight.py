"""What should stay in sight on the table, and how much each thing matters."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.engine.state.pieces import NOBODY, Piece
from game.scene.clearing import Needed, weighing
from game.scene.geometry import Box
from game.table import theme
from game.table.match.add_on import AddOns
from game.table.match.bars.frame import Frame
from game.table.match.surface.piece_layer import PieceLayer
from game.table.match.surface.pieces import PieceNode

VITAL = 200  # Life, rulers, the prompt, the buttons, notes, and the pieces that a move is about.
NAME = 60  # A zone's. It is small, so each unit of it counts for more than a piece's.
IN_PLAY = 24  # Or on the chase, where it may be answered.
AT_HAND = 4  # A piece that is not in play, or a pile.
ONLY_READ = 2
NEWS = 1  # The log, or its caption.
_SMALL_ZONE = 260  # A wider one that is lit as a place to drop shows round whatever lies on it.
_GAP = 3  # For a halo, or a badge on a corner.


@dataclass
class Sight:
    layer: PieceLayer
    frame: Frame
    add_ons: AddOns

    @property
    def room(self) -> Box:
        return self.layer.box.inset(theme.XS)

    def controls(self, *, with_prompt: bool = True) -> list[Needed]:
        """What a player must see whatever else is going on."""
        frame = self.frame
        boxes = [box for box in frame.in_use if box != frame.prompt.box]
        boxes += [frame.prompt.line] if with_prompt else []
        boxes += self.add_ons.sheets
        boxes += [frame.drawer.dock] if frame.drawer.dock_height else []
        return weighing(VITAL, (box.inset(-_GAP) for box in (*boxes, *self.layer.plates)))

    def table(self, wanted: Collection[int] = ()) -> list[Needed]:
        """Everything. `wanted` are the pieces that the move in hand is about."""
        layer, frame = self.layer, self.frame
        news = frame.drawer if frame.drawer.visible else frame.caption
        pieces = (node for node in layer.pieces if not node.piece.is_player)
        return [
            *self.controls(),
            *(Needed(n.footprint.inset(-_GAP), self._weight(n, wanted)) for n in pieces),
            *weighing(NAME, (box.inset(-_GAP, 0) for box in layer.names)),
            *self._zones(wanted),
            *weighing(NEWS, [news.box] if news.visible else []),
        ]

    def is_in_play(self, piece: Piece) -> bool:
        mat, mat_view = self.layer.mat, self.layer.mat_view
        return mat_view.state.in_play(piece) and not mat.is_only_read(mat_view, piece)

    def _weight(self, node: PieceNode, wanted: Collection[int]) -> float:
        mat, piece = self.layer.mat, node.piece
        if piece.id in wanted or mat.is_leader(piece):
            return VITAL
        if self.is_in_play(piece) or mat.can_pay(piece) or (node.mark and not node.spot.rises):
            return IN_PLAY
        return ONLY_READ if mat.is_only_read(self.layer.mat_view, piece) else AT_HAND

    def _zones(self, wanted: Collection[int]) -> Iterator[Needed]:
        layer = self.layer
        if layer.tray_background.visible:
            yield Needed(layer.tray_background.box, AT_HAND)
        for node in layer.areas:
            area = node.area
            if node.mark == "target" and area.box.w < _SMALL_ZONE:
                yield Needed(area.box, NAME)
            if area.pile and (held := layer.contents(area)):
                is_wanted = any(p.id in wanted and not layer.shows(p.id) for p in held)
                yield Needed(area.box, IN_PLAY if is_wanted else AT_HAND)
            elif area.side == NOBODY and layer.mat.is_marked(layer.mat_view, area.zone):
                yield Needed(area.box, IN_PLAY)
