"""The one palette, spacing scale and type scale. Sizes are stage units: pixels at 1280x720."""

from game.content.files.paths import ASSETS
from game.content.language import thai
from game.scene.drawing.text import SMALLEST_PIXELS, TextStyle, Typesetter
from game.scene.geometry import Color
from game.scene.style import WidgetStyle

# Surfaces, from the back to the front.
NIGHT: Color = (10, 13, 22)
SUNKEN: Color = (15, 20, 33)
PANEL: Color = (27, 35, 58)
RAISED: Color = (45, 61, 100)
LINE: Color = (72, 87, 122)
BRASS: Color = (190, 156, 92)  # Trim, never text.
VEIL: Color = (5, 7, 13, 190)

# Ink. Each reads at 4.5:1 or better on every surface above, and INK on PAPER and GOLD.
WHITE: Color = (244, 246, 251)
MUTED: Color = (176, 187, 210)
PAPER: Color = (245, 240, 228)
INK: Color = (24, 22, 28)

# Signals.
GOLD: Color = (255, 200, 80)  # The next step, and what is chosen.
GO: Color = (104, 236, 164)  # Can be moved; a stat above its printed value.
TARGET: Color = (112, 208, 255)  # Somewhere to drop; a block.
HARM: Color = (255, 138, 126)  # Damage, an attack, a refusal.
BLOOD: Color = (178, 36, 48)  # A fill behind white numbers of life and damage.
GLASS: Color = (9, 12, 22, 205)  # A panel that the mat shows through.
SEATS: tuple[Color, Color] = ((120, 190, 255), (255, 168, 112))

# Energy and attributes, by the names of their inline symbols. Each has its own shape too.
SYMBOL_COLORS: dict[str, Color] = {
    "fist": (226, 74, 62),
    "bolt": (246, 190, 44),
    "mask": (158, 104, 226),
    "shield": (62, 142, 232),
    "wild": (70, 196, 150),
    "generic": (164, 172, 188),
    "light": (244, 220, 120),
    "fire": (228, 78, 56),
    "water": (60, 140, 230),
    "wind": (72, 180, 96),
    "darkness": (132, 84, 186),
    "void": (164, 172, 188),
    "moon": (206, 214, 244),
    "time": (196, 150, 96),
}

XS, S, M, L, XL = 4, 8, 16, 24, 40
RADIUS = 10
CONTROL_HEIGHT = 44

FONTS = {
    "text": ASSETS / "fonts" / "Sarabun-Medium.ttf",
    "bold": ASSETS / "fonts" / "Sarabun-Bold.ttf",
    "heading": ASSETS / "fonts" / "Kanit-Medium.ttf",
    "display": ASSETS / "fonts" / "Kanit-Bold.ttf",
}
TYPESETTER = Typesetter(FONTS, thai.split_words)

CAPTION = TextStyle("heading", 12, MUTED)
SMALL = TextStyle("text", 13, WHITE, min_size=12)
BODY = TextStyle("text", 16, WHITE, min_size=12)
LABEL = TextStyle("heading", 17, WHITE, min_size=12, line_height=1.15)
HEADING = TextStyle("heading", 24, WHITE, min_size=14, line_height=1.15)
TITLE = TextStyle("display", 36, WHITE, min_size=20, line_height=1.1)
HERO = TextStyle("display", 72, WHITE, min_size=28, line_height=1.05)
NUMBER = TextStyle("display", 20, WHITE, "center", wrap=False, min_size=12)

LOOK = WidgetStyle(
    backdrop=VEIL,
    panel=PANEL,
    raised=RAISED,
    sunken=SUNKEN,
    line=LINE,
    accent=GOLD,
    on_accent=INK,
    chosen=PAPER,
    trim=BRASS,
    danger=BLOOD,
    focus=WHITE,
    muted=MUTED,
    body=BODY,
    label=LABEL,
    heading=HEADING,
    radius=RADIUS,
    gap=S,
    control_height=CONTROL_HEIGHT,
)


def readable(style: TextStyle, scale: float) -> TextStyle:
    """For a name of any length: in a small window it is cut short before it gets too small."""
    return style.but(min_size=max(style.min_size or style.size, SMALLEST_PIXELS / scale))
