"""Keeps the nodes on the mat in step with a view, gliding each piece to where it now lies."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping

from game.engine.state.cards import UNKNOWN
from game.engine.state.pieces import NOBODY, Piece
from game.scene.geometry import Box, Point
from game.scene.node import Node
from game.scene.tween import Tween, linear
from game.table import theme
from game.table.match.perspective import Perspective
from game.table.match.surface.effects import Arrow
from game.table.match.surface.markings import Markings, Route, unnamed_under
from game.table.match.surface.mat import Area, Link, Mat, MatView, Spot
from game.table.match.surface.piece_pictures import PiecePictures
from game.table.match.surface.pieces import (
    AreaNode,
    CountNode,
    Mark,
    MatInput,
    PieceNode,
)
from game.table.match.surface.plate import PlateNode
from game.table.match.surface.tray import DiceTray
from game.table.match.surface.tray_background import DIE_SIZE, TrayBackground

_WAVE_SECONDS = 0.18


class PieceLayer(Node):
    interactive = True
    mat_view: MatView
    gestures: MatInput
    _perspective: Perspective
    tray_background: TrayBackground

    def __init__(self, mat: Mat, play_sound: Callable[[str, float], None]) -> None:
        super().__init__()
        self.mat, self.pictures = mat, PiecePictures(mat)
        self.areas: list[AreaNode] = []
        self.drawer_width = 0.0
        self.hand_order: tuple[int, ...] = ()
        self.always_shows_routes = self._routes_are_lit = False
        self._markings = self.add(Markings(mat))
        self._routes = self.add(Node())
        self._zones = self.add(Node())
        self._extras = mat.extras(self._hover)
        if self._extras is not None:
            self.add(self._extras)
        self._pieces = self.add(Node())
        self.tray = self.add(DiceTray(play_sound, die_size=DIE_SIZE))
        self._counts = self.add(Node())
        self._arrows = self.add(Node())
        self._nodes: dict[Hashable, PieceNode] = {}
        self._by_id: dict[int, PieceNode] = {}
        self._plan: object = None

    def connect(self, gestures: MatInput) -> None:
        """Call this before anything is shown. The gestures need the layer, so they come second."""
        self.gestures = gestures
        self.tray_background = self._pieces.add(TrayBackground(gestures))

    @property
    def plates(self) -> list[Box]:
        return [node.footprint for node in self.pieces if node.piece.is_player]

    @property
    def names(self) -> list[Box]:
        """Where the zones' names are printed."""
        return self._markings.names

    @property
    def pieces(self) -> list[PieceNode]:
        """The pieces on show, from back to front."""
        return [n for n in self._pieces.children if isinstance(n, PieceNode) and n.on_show]

    def node(self, piece: int) -> PieceNode | None:
        return self._by_id.get(piece)

    def shows(self, piece: int) -> bool:
        return piece in self._by_id and self._by_id[piece].on_show

    def box_of(self, piece: int) -> Box | None:
        """Where a piece lies, or the pile that it is in."""
        node = self.node(piece)
        return node.footprint if node else None

    def box_of_zone(self, side: int, zone: str) -> Box | None:
        area = self.area_of(side, zone)
        return area.box if area else None

    def area_of(self, side: int, zone: str) -> AreaNode | None:
        """The zone's area on this side; failing that, the one that it has."""
        named = [node for node in self.areas if node.area.zone == zone]
        return next((n for n in named if n.area.side == side), named[0] if named else None)

    def area_at(self, point: Point) -> AreaNode | None:
        return next((node for node in reversed(self.areas) if node.box.contains(point)), None)

    def pieces_at(self, point: Point) -> list[PieceNode]:
        near = Box.around(point, 6, 6)
        return [node for node in reversed(self.pieces) if node.footprint.overlaps(near)]

    def bystanders(self, source: Box, target: Box) -> list[Box]:
        """The pieces and names that a line between these two might cross, but has no part in."""
        reach = Box(*source.center).union(Box(*target.center))
        reach = reach.inset(-theme.L - max(reach.w, reach.h) / 4)
        boxes = [*(node.footprint for node in self.pieces), *self.names]
        near = filter(reach.overlaps, boxes)
        return [b for b in near if not (b.contains(source.center) or b.contains(target.center))]

    def contents(self, area: Area) -> list[Piece]:
        state = self.mat_view.state
        if area.zone not in state.rules.zones:
            return []
        return state.both(area.zone) if area.side == NOBODY else state.zones[area.side][area.zone]

    def show(self, mat_view: MatView, perspective: Perspective, seconds: float) -> None:
        self._perspective = perspective
        self.mat_view = mat_view = mat_view._replace(
            scale=self.stage.scale, drawer=self.drawer_width, hand_order=self.hand_order
        )
        self._lay_areas()
        spots = self.mat.spots(mat_view)
        self._match_nodes(spots)
        moving = [node for node in self._by_id.values() if self._update(node, spots, seconds)]
        on_top = {node for node in moving if seconds > 0 and not node.on_show}
        order = {piece: place for place, piece in enumerate(spots)}
        self._pieces.children.sort(key=lambda node: _depth(node, order, on_top))
        for seat in (0, 1):
            self._fill_plate(seat, perspective)
        for count in self._counts.children:
            assert isinstance(count, CountNode)
            count.count = len(self.contents(count.area))
        in_use = mat_view.tray_open or any(spot.in_tray for spot in spots.values())
        self.tray_background.visible = in_use or bool(
            self.tray.dice or self.tray_background.waiting
        )
        named = (m._replace(name=perspective.named(m.name)) for m in self.mat.markings(mat_view))
        if self.tray_background.visible:
            named = (unnamed_under(self.tray_background.box, each) for each in named)
        self._markings.show(named, seconds)
        if self._extras is not None:
            self._extras.show(mat_view)
        self._draw_links(list(self.mat.links(mat_view)))

    def paint_cloth(self) -> None:
        self.stage.rehearse(self._markings)

    def show_again(self, seconds: float) -> None:
        """After a change to the arrangement, and none to the match."""
        self.show(self.mat_view, self._perspective, seconds)

    def open_tray(self, seconds: float) -> None:
        """Makes room for a throw that no decision has led up to."""
        if not self.tray_background.visible:
            self.show(self.mat_view._replace(tray_open=True), self._perspective, seconds)

    def show_routes(self, wanted: bool) -> None:
        """Those that are always there are faint, like the rest of the print, until wanted."""
        self._routes.visible, self._routes_are_lit = wanted or self.always_shows_routes, wanted
        for route in self._routes.children:
            assert isinstance(route, Route)
            route.is_lit = wanted

    def mark(self, marks: Mapping[Node, Mark]) -> None:
        """Lights these nodes and no others. The keyboard reaches them, even those marked ""."""
        nodes: list[PieceNode | AreaNode] = [*self.areas, *self._by_id.values()]
        for node in nodes:
            node.mark = marks.get(node, "")
            node.focusable = node in marks and node.mark != "spent"
        self._spread_halos([node for node in nodes if node.halo != node.mark])

    def _spread_halos(self, nodes: list[PieceNode | AreaNode]) -> None:
        """Halos change in a quick wave across the mat, so that no one frame redraws all of it."""
        waiting = deque(sorted(nodes, key=lambda node: node.box.x))
        total = left = sum(node.box.w * node.box.h for node in nodes)

        def step(progress: float) -> None:
            nonlocal left
            while waiting and (progress == 1 or left > total * (1 - progress)):
                node = waiting.popleft()
                node.halo = node.mark
                left -= node.box.w * node.box.h

        if nodes:
            self.stage.animator.start(Tween(self, _WAVE_SECONDS, step, ease=linear, key="halos"))

    def layout(self) -> None:
        self._markings.place(self.box)

    def on_press(self, point: Point) -> None:
        self.gestures.press()

    def on_click(self, point: Point) -> None:
        self.gestures.let_go()

    def _hover(self, piece: int, inside: bool) -> None:
        if node := self.node(piece):
            self.gestures.hover(node, inside)

    def _lay_areas(self) -> None:
        mat_view = self.mat_view
        areas = tuple(self.mat.areas(mat_view))
        plan = (areas, self.mat.tray(mat_view))
        if plan == self._plan:
            return
        self._plan = plan
        self._zones.clear()
        self._counts.clear()
        self.areas = [self._zones.add(AreaNode(self.gestures, area)) for area in areas]
        for area in areas:
            if area.pile:
                self._counts.add(CountNode(area))
        self._routes.clear()
        for points in self.mat.routes(mat_view):
            self._routes.add(Route(points)).is_lit = self._routes_are_lit
        if self._extras is not None and self._extras.box != mat_view.box:
            self._extras.place(mat_view.box)
        self.tray_background.place(self.mat.tray(mat_view))
        self.tray.place(self.tray_background.floor)

    def _keyed(self) -> Iterator[tuple[Hashable, Piece]]:
        """A hidden piece's id means nothing from one view to the next, so it goes by its place."""
        for side, zones in enumerate(self.mat_view.state.zones):
            for zone, held in zones.items():
                hidden = [piece for piece in held if piece.card is UNKNOWN]
                yield from (((side, zone, place), piece) for place, piece in enumerate(hidden))
                yield from ((piece.id, piece) for piece in held if piece.card is not UNKNOWN)

    def _match_nodes(self, spots: Mapping[int, Spot]) -> None:
        """A node whose key has gone passes to a newcomer, so a drawn card slides off its deck."""
        wanted = dict(self._keyed())
        spare = [self._nodes.pop(key) for key in list(self._nodes) if key not in wanted]
        for key, piece in wanted.items():
            if key not in self._nodes:
                reused = next((n for n in reversed(spare) if n.piece.owner == piece.owner), None)
                if reused is not None:
                    spare.remove(reused)
                self._nodes[key] = reused or self._new_node(piece, spots)
            node = self._nodes[key]
            node.turning = node.on_show and node.piece.card.id != piece.card.id
            node.piece = piece
        for node in spare:
            node.remove()
        self._by_id = {node.piece.id: node for node in self._nodes.values()}

    def _new_node(self, piece: Piece, spots: Mapping[int, Spot]) -> PieceNode:
        kind = PlateNode if piece.is_player else PieceNode
        spot = spots.get(piece.id) or self._resting_place(piece, Box(0, 0, 40, 40))
        node = kind(self.gestures, piece, Spot(spot.box.scaled(0.2)))
        node.visible = False
        return self._pieces.add(node)

    def _resting_place(self, piece: Piece, size: Box) -> Spot:
        area = self.area_of(piece.controller, piece.zone)
        if area is None:
            return Spot(size)
        return Spot(area.box.centered(size.w, size.h))

    def _update(self, node: PieceNode, spots: Mapping[int, Spot], seconds: float) -> bool:
        """Whether the node has somewhere to go."""
        piece, was_on_show = node.piece, node.on_show
        spot = spots.get(piece.id) or self._resting_place(piece, node.spot.box)
        thrown = spot.in_tray and piece.id in self.tray.dice
        if thrown:
            spot, seconds = spot._replace(box=self.tray.box_of(piece.id)), 0
        elif piece.id in self.tray.dice:
            node.place(self.tray.box_of(piece.id))
            self.tray.take(piece.id)
        node.name, node.on_show = f"piece.{piece.id}", piece.id in spots
        moves = spot != node.spot or was_on_show != node.on_show
        moves |= node.box != spot.box and node.picture is None
        if moves:
            node.invalidate()
        node.spot = spot
        if node.on_show or (moves and seconds > 0):
            if node.turning and node.on_show and node.visible and seconds > 0:
                node.turn_over(seconds)
            node.visible = True
            self._set_picture(node, bare=thrown, may_wait=seconds > 0)
        if moves and not node.lifted:
            node.travel(seconds)
        return moves

    def _set_picture(self, node: PieceNode, *, bare: bool, may_wait: bool) -> None:
        node.badges = () if bare else tuple(self.mat.badges(self.mat_view, node.piece))
        if bare:
            self.pictures.take_away(node)
            self.pictures.foresee(node, self.mat_view, self.stage.canvas.size(node.spot.box))
        elif node.piece.is_player:
            self.pictures.take_away(node)
        else:
            self.pictures.show(node, self.mat_view, may_wait=may_wait)

    def _fill_plate(self, seat: int, perspective: Perspective) -> None:
        plate, state = self._by_id[seat], self.mat_view.state
        assert isinstance(plate, PlateNode)
        plate.title, plate.face = perspective.name_of(seat), perspective.portrait_of(seat)
        plate.life, plate.active = max(0, state.life[seat]), state.active == seat
        plate.note = self.mat.plate_note(self.mat_view, seat)

    def _draw_links(self, links: list[Link]) -> None:
        for extra in self._arrows.children[len(links) :]:
            extra.remove()
        while len(self._arrows.children) < len(links):
            self._arrows.add(Arrow(theme.HARM))
        for arrow, link in zip(self._arrows.children, links, strict=True):
            assert isinstance(arrow, Arrow)
            source, target = (end if isinstance(end, Box) else self.box_of(end) for end in link[:2])
            arrow.color, arrow.kind = link.color, link.kind
            arrow.visible = bool(source and target)
            if source and target:
                numbers = (self.mat.numbers_on(box) for box in (source, target))
                others = self.bystanders(source, target)
                arrow.join(source, target, [box for box in numbers if box], others)


def _depth(node: Node, order: Mapping[int, int], on_top: set[PieceNode]) -> int:
    """From the back: the pieces that lie on the mat, the tray, its dice, and pieces in the air."""
    if not isinstance(node, PieceNode):
        return len(order)
    if node.lifted or node in on_top:
        return len(order) + 2
    return len(order) + 1 if node.spot.in_tray else order.get(node.piece.id, -1)
