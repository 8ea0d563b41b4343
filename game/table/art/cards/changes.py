"""Numbers that are not as printed. Each lies on a fat arrow that points the way that it went."""

from pygame import Surface

from game.table import theme
from game.table.art.emblems import draw_svg
from game.table.art.scenery import svg
from game.table.art.symbols import numeral, stamp


def arrow_chip(width: int, height: int, *, up: bool, is_better: bool) -> Surface:
    arrow = "M0-46L46-8H33V46H-33V-8H-46z"
    body = svg.stroke(arrow, theme.INK, 8) + svg.shape(arrow, theme.GO if is_better else theme.HARM)
    placed = svg.group(f"translate(50 50) scale(1 {1 if up else -1})", body)
    return draw_svg(placed, (width, height), (100, 100))


def changed_cost(cost: str, side: int, change: int) -> Surface:
    up = change > 0
    chip = arrow_chip(side, side, up=up, is_better=not up).copy()
    digits = numeral(cost, max(9, round(side * (0.5 if len(cost) == 1 else 0.36))), theme.INK)
    stamp(chip, digits, side / 2, side * (0.58 if up else 0.42))
    return chip
