"""A lit cube with rounded edges and a picture on each face, drawn with plain pygame."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import pygame
from pygame import Color, Surface, Vector2, Vector3

Triple = tuple[float, float, float]
Side = tuple[Triple, Triple, Triple]
"""A face's rightward, downward and outward directions: x right, y down, z at the viewer."""

CAMERA_TILT = 17  # degrees; from straight above, a resting cube would be a flat square
LIGHT = Vector3(-0.3, -0.5, 0.81).normalize()
_WHITE, _BLACK = Color("white"), Color("black")
ROUNDING = 0.14
PICTURE = 0.82
GROWTH_WITH_HEIGHT = 0.16
OVERSAMPLING = 2
FINE_STRIPS, ROUGH_STRIPS = 8, 2  # that a rounded edge is drawn in
_BALL = 40
_RIM = 1.2  # pixels; polygons are jagged, so they stop this short of the outline
_NARROW_TURN = 0.7  # radians; a strip that turns less is too thin to need a seam of its own
_SOFTNESS = 0.76  # `rotate` does not filter, so a moving picture is first blurred by rescaling
_SLIVER = 0.16  # of its width; a moving face that shows less is left blank
_HALF_A_PIXEL = Vector2(0.5, 0.5)
_CORNERS = tuple(product((-1, 1), repeat=3))[1:]  # all but the farthest


AT_REST: Sequence[Side] = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
)
"""The top and the front of a cube that lies square to the table."""


class Cube:
    """Six square pictures on a body of one colour. Give pictures at twice the size drawn."""

    def __init__(self, faces: Sequence[Surface], colour: Color | str | tuple[int, ...]) -> None:
        self.faces = tuple(faces)
        self.colour = Color(colour)
        self._shades = _shades(tuple(self.colour))
        rim = self._shades.get_at((1, _BALL // 2))
        self._clear = Color(rim.r, rim.g, rim.b, 0)  # so filtering leaves no fringe
        self._pictures = lru_cache(maxsize=2)(self._scaled_faces)  # one size rolling, one at rest

    def picture(
        self, sides: Sequence[Side], edge: float, height: float = 0.0, *, sharp: bool = True
    ) -> Surface:
        """The cube, centred on a clear ground. `sharp` is several times slower: use it at rest."""
        if not sharp:
            return self._paint(sides, edge, 1 + GROWTH_WITH_HEIGHT * height, sharp=False)
        large = self._paint(sides, edge * OVERSAMPLING, 1 + GROWTH_WITH_HEIGHT * height, sharp=True)
        size = large.get_width() // OVERSAMPLING
        return pygame.transform.smoothscale(large, (size, size))

    def _paint(self, sides: Sequence[Side], edge: float, growth: float, *, sharp: bool) -> Surface:
        pictures = self._pictures(round(edge * PICTURE), sharp)
        edge *= growth
        size = math.ceil(edge * 1.6 / 4) * 4
        facing = [Vector3(side[2]).rotate_x(CAMERA_TILT).z for side in sides]
        least = 0.06 if sharp else _SLIVER
        visible = sorted((f for f, z in enumerate(facing) if z > least), key=facing.__getitem__)
        seen = {
            face: [Vector3(axis).rotate_x(CAMERA_TILT) for axis in sides[face]]
            for face in {0, *visible}
        }
        canvas = _filled((size, size) if sharp else _extent(seen[0], edge), self._clear)
        centre = Vector2(canvas.get_size()) / 2
        self._paint_body(canvas, centre, seen[0], edge, FINE_STRIPS if sharp else ROUGH_STRIPS)
        for face in visible:
            tilted = _tilted(pictures[face], seen[face], growth, sharp=sharp)
            middle = centre + seen[face][2].xy * edge / 2
            canvas.blit(tilted, tilted.get_rect(center=(round(middle.x), round(middle.y))))
        canvas.blit(_gloss(size), centre - (size / 2, size / 2), None, pygame.BLEND_RGB_ADD)
        return canvas

    def _paint_body(
        self, canvas: Surface, centre: Vector2, axes: Sequence[Vector3], edge: float, strips: int
    ) -> None:
        """A ball at each corner, strips along each edge, and then the flat sides.

        Each strip and side takes the colour of the spot on the ball that faces the same way.
        Smooth lines then cover the seams and make the outline, for far less than oversampling.
        """
        core, radius = edge * (0.5 - ROUNDING), edge * ROUNDING
        x, y, z = (axis if axis.z >= 0 else -axis for axis in axes)
        ball = _ball(tuple(self.colour), round(2 * radius))
        corner = centre - Vector2(ball.get_size()) / 2 + (0.5, 0.5)
        corners = [x * a + y * b + z * c for a, b, c in _CORNERS]
        corners.sort(key=lambda each: each.z)
        canvas.blits([(ball, corner + each.xy * core) for each in corners], False)
        inner, seams = radius - _RIM, []
        for one, other, along in ((x, y, z), (y, z, x), (z, x, y)):
            half = along.xy * core
            for first, second in ((one, -other), (other, -one), (one, other)):
                middle = centre + (first.xy + second.xy) * core
                # An edge that curves away from the viewer is seen only as far as the outline.
                is_outline = second is not other
                arc = math.atan2(first.z, -second.z) if is_outline else math.pi / 2
                steps = max(1, round(strips * arc * 2 / math.pi))
                near, turn, axis = middle + first.xy * inner, arc / steps, first.cross(second)
                for step in range(1, steps + 1):
                    outward = first.rotate_rad(turn * step, axis).xy
                    colour = self._shade(first.rotate_rad(turn * (step - 0.5), axis))
                    far = middle + outward * inner
                    quad = (near - half, near + half, far + half, far - half)
                    pygame.draw.polygon(canvas, colour, quad)
                    if turn > _NARROW_TURN:
                        seams.append((colour, near, half))
                    near = far
                seams.append((colour, near, half))
                if is_outline:
                    seams.append((colour, middle + outward * (radius - 0.5), half))
        for normal, across, along in ((x, y, z), (y, z, x), (z, x, y)):
            middle = centre + normal.xy * (core + inner)
            falling, rising = (across.xy + along.xy) * core, (across.xy - along.xy) * core
            quad = (middle - falling, middle + rising, middle + falling, middle - rising)
            pygame.draw.polygon(canvas, _lit(self.colour, _brightness(normal)), quad)
        for colour, middle, half in seams:
            middle = middle - _HALF_A_PIXEL
            pygame.draw.aaline(canvas, colour, middle - half, middle + half)

    def _shade(self, normal: Vector3) -> Color:
        reach = (_BALL - 1) / 2
        x, y = int(reach * normal.x + _BALL / 2), int(reach * normal.y + _BALL / 2)
        return self._shades.get_at((x, y))

    def _scaled_faces(self, size: int, sharp: bool) -> list[Surface]:
        scale, coarse = pygame.transform.smoothscale, max(1, round(size * _SOFTNESS))
        faces = self.faces if sharp else [scale(face, (coarse, coarse)) for face in self.faces]
        return [scale(face, (size, size)) for face in faces]


def draw_shadow(target: Surface, centre: Vector2, edge: float, height: float) -> None:
    """The shadow of a cube above `centre`: it drifts away and fades as the cube rises."""
    shadow = _shadow(round(edge), min(5, round(height * 4)))
    drift = Vector2(0.08 + 0.25 * height, 0.18 + 0.4 * height) * edge
    target.blit(shadow, centre + drift - Vector2(shadow.get_size()) / 2)


@lru_cache(maxsize=24)
def _shadow(edge: int, level: int) -> Surface:
    size = round(edge * 1.7)
    shadow = Surface((size, size), pygame.SRCALPHA)
    for ring in range(16):
        alpha = round((150 - 16 * level) * (ring / 15) ** 2)
        pygame.draw.circle(shadow, (0, 0, 0, alpha), (size / 2, size / 2), size * (0.5 - ring / 80))
    return shadow


def _extent(axes: Sequence[Vector3], edge: float) -> tuple[int, int]:
    """The pixels that a cube covers, with a margin. Both are even, to keep its centre."""
    x, y, z = axes
    spans = (abs(x[way]) + abs(y[way]) + abs(z[way]) for way in (0, 1))
    width, height = (edge * (span * (0.5 - ROUNDING) + ROUNDING) for span in spans)
    return 2 * math.ceil(width) + 4, 2 * math.ceil(height) + 4


def _brightness(normal: Vector3) -> float:
    return min(1.0, 0.48 + 0.56 * max(0.0, normal.dot(LIGHT)))


def _lit(colour: Color, brightness: float) -> Color:
    return colour.lerp(_BLACK, 1 - brightness)


def _tilted(picture: Surface, side: Sequence[Vector3], zoom: float, *, sharp: bool) -> Surface:
    """A tilted face is its picture turned, squashed by the tilt's cosine, and turned again."""
    across, along, normal = side
    slope = normal.xy if normal.xy.length_squared() > 1e-9 else Vector2(1, 0)
    first = math.degrees(math.atan2(along.xy.dot(slope), across.xy.dot(slope)))
    turned = pygame.transform.rotate(picture, first)
    width, height = turned.get_size()
    size = (max(1, round(width * normal.z * zoom)), round(height * zoom))
    squashed = (pygame.transform.smoothscale if sharp else pygame.transform.scale)(turned, size)
    if (brightness := _brightness(normal)) < 1:
        shade = _filled(size, _lit(_WHITE, brightness))
        squashed.blit(shade, (0, 0), None, pygame.BLEND_RGBA_MULT)  # faster than a blended fill
    return pygame.transform.rotate(squashed, -math.degrees(math.atan2(slope.y, slope.x)))


def _filled(size: tuple[int, int], colour: Color) -> Surface:
    """At these sizes, several times faster than `Surface.fill`."""
    pixel = bytearray((colour.b, colour.g, colour.r, colour.a))
    return pygame.image.frombuffer(pixel * (size[0] * size[1]), size, "BGRA")


@cache
def _lighting() -> tuple[Surface, Surface]:
    """How much of its own colour a glossy ball shows at each spot, and how much it reflects."""
    matte, shine = Surface((_BALL, _BALL), 0, 32), Surface((_BALL, _BALL), 0, 32)
    lamp = LIGHT.xy.normalize()
    for column, row in product(range(_BALL), repeat=2):
        flat = Vector2(column, row) * 2 / (_BALL - 1) - (1, 1)
        out = min(1.0, flat.length())
        flat = flat.normalize() if out else flat
        normal = Vector3(flat.x * out, flat.y * out, math.sqrt(1 - out**2))
        toward = flat.dot(lamp)
        # A wide lamp shows as an arc on the near side, and the table lights the far side a little.
        arc = math.exp(-(((out - 0.72) / 0.13) ** 2)) * max(0.0, toward) ** 0.8
        lip = math.exp(-(((out - 0.5) / 0.14) ** 2)) * max(0.0, -toward)
        matte.set_at((column, row), [round(255 * _brightness(normal) * (1 - 0.3 * out**12))] * 3)
        shine.set_at((column, row), [round(150 * arc + 44 * lip)] * 3)
    return matte, shine


@lru_cache(maxsize=64)
def _shades(colour: tuple[int, ...]) -> Surface:
    matte, shine = _lighting()
    shades = Surface((_BALL, _BALL), 0, 32)
    shades.fill(colour)
    shades.blit(matte, (0, 0), None, pygame.BLEND_RGB_MULT)
    shades.blit(shine, (0, 0), None, pygame.BLEND_RGB_ADD)
    return shades


@lru_cache(maxsize=256)
def _ball(colour: tuple[int, ...], size: int) -> Surface:
    large = _filled((4 * size, 4 * size), Color(255, 255, 255, 0))
    pygame.draw.ellipse(large, _WHITE, large.get_rect())
    ball = pygame.transform.smoothscale(large, (size, size))
    shades = pygame.transform.smoothscale(_shades(colour), (size, size))
    ball.blit(shades, (0, 0), None, pygame.BLEND_RGB_MULT)
    return ball


@lru_cache(maxsize=24)
def _gloss(size: int) -> Surface:
    """A sheen that stays at the upper left however the cube turns."""
    return pygame.transform.smoothscale(_sheen(), (size, size))


@cache
def _sheen() -> Surface:
    sheen = Surface((_BALL, _BALL), 0, 32)
    for column, row in product(range(_BALL), repeat=2):
        along = (0.6 * column + row) / (1.6 * _BALL)
        sheen.set_at((column, row), [round(max(0, 0.5 - along) * 150)] * 3)
    return sheen
