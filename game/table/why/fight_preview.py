"""The add-on that marks who would die in the fight in hand, and what life would be left."""

from game.engine.flow.decisions import Option
from game.engine.message import say
from game.referee.base import Update
from game.referee.forecast import Forecast, forecast
from game.scene.clearing import Needed, clearest, weighing
from game.scene.geometry import Box
from game.scene.node import Node
from game.table import theme
from game.table.app.shell import App
from game.table.art.cards.named import name_on
from game.table.match.add_on import AddOn
from game.table.match.parts import MatchParts
from game.table.match.sight import IN_PLAY, VITAL
from game.table.match.surface.badges import DIE_FRONT
from game.table.match.surface.effects import Arrow
from game.table.why.marks import LIFE_TAG, DamageMark, DeathMark, FightMark, LifeTag

_SMALL_DIE, _SMALL_CARD = 66, 100  # Across. A mark of full size would cover a smaller one.
_PULL = 2


class FightPreview(AddOn):
    def __init__(self, parts: MatchParts) -> None:
        super().__init__()
        self._parts = parts
        self._marks = parts.layer.add(Node())  # On the mat, so that the log's drawer covers them.
        self.shown: Forecast | None = None
        self._known: dict[Option | None, Forecast | None] = {}  # For the decision on the table.

    def on_reload(self) -> None:
        self._forget()

    def on_move(self, update: Update) -> None:
        self._forget()

    def on_rest(self) -> None:
        self._known.clear()
        self.on_aim(None)
        self.refresh()

    def on_aim(self, option: Option | None) -> None:
        if not self._parts.flow.asking:
            self._show(None)
            return
        if option not in self._known:
            self._known[option] = forecast(self._parts.perspective.view, option)
        self._show(self._known[option])

    def layout(self) -> None:
        self._marks.clear()
        if (shown := self.shown) is None:
            return
        word = say(f"why.fight.dies.{self._parts.referee.rules.name}")
        for piece in sorted(shown.dead | shown.at_risk):
            self._add(DeathMark(piece, word, is_certain=piece in shown.dead))
        for piece, amount in sorted(shown.damage.items()):
            self._add(DamageMark(piece, amount, is_certain=piece not in shown.in_doubt))
        for seat in (0, 1):
            now, least, most = shown.life[seat], shown.least_life[seat], shown.most_life[seat]
            if (least, most) != (now, now) and (box := self._box_of(seat)) is not None:
                self._marks.add(LifeTag(seat, box, now, least, most)).place(self._beside(box))

    def _forget(self) -> None:
        self._known.clear()
        self._show(None)

    def _show(self, shown: Forecast | None) -> None:
        if shown != self.shown:
            self.shown = shown
            self.layout()

    def _box_of(self, piece: int) -> Box | None:
        layer = self._parts.layer
        return layer.box_of(piece) if layer.shows(piece) else None

    def _arrowheads(self) -> list[Box]:
        arrows = (node for node in self._parts.layer.walk() if isinstance(node, Arrow))
        return [Box.around(arrow.ends[1], 48, 48) for arrow in arrows]

    def _beside(self, plate: Box) -> Box:
        """The side of the player's plate on which it hides least."""
        layer, (width, height) = self._parts.layer, LIFE_TAG
        others = [*(node.footprint for node in layer.pieces), *layer.names]
        others += [node.box for node in layer.areas if node.area.pile]
        others += self._arrowheads()
        frame = self._parts.frame
        others += [
            node.box
            for node in frame.walk()
            if node.interactive and frame.drawer not in node.lineage()
        ]
        needed = [Needed(plate.inset(-theme.S), VITAL), *weighing(1, others)]
        room = plate.inset(-width - theme.S, -height - theme.S).within(layer.box)
        return clearest(plate.centered(width, height), room, needed, _PULL).box

    def _add(self, mark: FightMark) -> None:
        """Where there is little room it is a tag, which keeps off the name, numbers and badges."""
        layer = self._parts.layer
        if (node := layer.node(mark.piece)) is None or not node.on_show:
            return
        box = node.footprint
        self._marks.add(mark).place(box)
        name, is_die = name_on(node.picture, box), layer.mat.dice_are_pieces
        is_taken = any(badge.corner == "art" for badge in node.badges)
        if min(box.w, box.h) >= (_SMALL_DIE if is_die else _SMALL_CARD) and not is_taken:
            return
        face = box.cut_bottom(box.h * DIE_FRONT)[1] if is_die else layer.mat.numbers_on(box)
        others = [each.footprint for each in layer.pieces if each is not node]
        needed = weighing(VITAL, filter(None, (face, name)))
        needed += weighing(IN_PLAY, [*node.badge_boxes(box), *others, *self._arrowheads()])
        home = (box.cut_bottom(0)[0] if is_die else box).centered(*mark.tag_size)
        mark.tag = clearest(home, box.inset(-theme.S, -1.5 * home.h), needed, _PULL).box


def join(app: App, parts: MatchParts) -> AddOn:
    return FightPreview(parts)
