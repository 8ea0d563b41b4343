"""A card shows all of its text or none, and what it leaves out is a tap away."""

import re
from functools import cache, partial

import pygame
import pytest
from msgspec.structs import replace

from game.content.games import rules_for
from game.content.language.messages import render
from game.content.library import library
from game.scene.geometry import Box
from game.table import theme
from game.table.art import frames
from game.table.art.cards import comic, gilded
from game.table.art.cards.lens import Abridged
from game.table.art.symbols import icon
from game.table.dicemasters import faces as dice
from game.table.forceofwill import faces as will
from game.table.forceofwill.placing import shown_in_hand
from game.table.match.panels.dialogs import GalleryPiece, gallery
from game.table.match.panels.zoom import CARD
from game.table.match.staging import spotlight
from tests.table.match.positions import show
from tests.table.mouse_player import sit_down
from tests.table.scenery import choose_scenery
from tests.table.seating import match_of

LANGUAGES = ("en", "th", "vi")
WINDOWS = ((1024, 768), (1366, 768), (1920, 1080))
SMALLEST_SCALE = 1024 / 1280
GAMES = {
    "dice": ("cards", partial(dice.card_face, lens=True), dice.card_zoom),
    "will": ("hand", partial(will.hand_face, laid_out=True), will.card_zoom),
}


@pytest.fixture(autouse=True)
def lines(monkeypatch, tmp_path):
    """Each line in the type of abilities, and its pixels. None is painted, nor is any picture."""
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path))
    choose_scenery(monkeypatch, plain=True)
    drawn, nothing = [], pygame.Surface((1, 1))

    def note(line, style, pixels):
        if (style.font, style.color) == ("text", theme.INK):
            drawn.append((line, pixels))
        return nothing

    monkeypatch.setattr(theme.TYPESETTER, "_line", note)
    monkeypatch.setattr(theme.TYPESETTER, "icons", icon)
    monkeypatch.setattr(theme.TYPESETTER, "text_size", 1.0)
    monkeypatch.setattr(comic, "_put_faces", lambda *_: None)
    monkeypatch.setattr(gilded.metalwork, "put_flourishes", lambda *_: None)
    yield drawn
    frames.faces.clear()


@cache
def cards_of(game):
    cards = library(rules_for(game)).cards.values()
    return list({side.id: side for card in cards for side in card.sides}.values())


def letters(text):
    return re.sub(r"[\s\u200b]", "", text)


def text_of(game, card, lang):
    return letters(render(rules_for(game).card_text(card), lang))


def read(lines, face, *arguments):
    """The face, the text on it, and the size of that text."""
    frames.faces.clear()
    lines.clear()
    picture = face(*arguments)
    text = letters("".join(line for line, _ in lines))
    return picture, text, min((pixels for _, pixels in lines), default=0)


def open_table(launch, game, size):
    window = launch(size, reduced_motion=True, drawing=False)
    screen = sit_down(window, game)
    state = screen.parts.perspective.view.state
    pieces = state.both("cards") if game == "dice" else state.zones[0]["hand"]
    return window, [screen.parts.layer.node(piece.id) for piece in pieces]


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("game", GAMES)
def test_every_card_shows_its_whole_text_or_a_lens(launch, lines, game, size):
    _, nodes = open_table(launch, game, size)
    cards = [card for card in cards_of(game) if game == "dice" or card.cost]
    boxes = {node.piece.card.id: node.picture.get_size() for node in nodes}
    of_kind = {node.piece.card.id: getattr(node.piece.card, "kind", "") for node in nodes}
    places = {of_kind[each] == "basic_action": box for each, box in boxes.items()}
    whole = 0
    for lang in LANGUAGES:
        for card in cards:
            box = places[getattr(card, "kind", "") == "basic_action"]
            picture, text, pixels = read(lines, GAMES[game][1], card, box, lang)
            if isinstance(picture, Abridged):
                assert not text
                assert card.id not in boxes or size == WINDOWS[0], "room for the default cards"
            else:
                assert text == text_of(game, card, lang), (card.name, lang)
                assert pixels >= 12 or not text
                whole += 1
    assert whole > 0.7 * len(LANGUAGES) * len(cards)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_card_shows_its_whole_text_when_raised_in_the_smallest_window(lines, game, lang):
    size = tuple(round(side * SMALLEST_SCALE) for side in CARD)
    theme.TYPESETTER.text_size = 1.3  # It takes more room, but never more than there is.
    for card in cards_of(game):
        _, text, pixels = read(lines, GAMES[game][2], card, size, lang)
        assert text == text_of(game, card, lang), card.name
        assert pixels >= 12 or not text


@pytest.mark.parametrize("game", GAMES)
def test_a_tap_on_the_lens_opens_the_card_and_makes_no_move(launch, game):
    window, nodes = open_table(launch, game, WINDOWS[0])
    if game == "will":  # Thai takes more room, and not every hand has a lens in English.
        window.app.set_language("th")
        window.settle()
    node = next(node for node in nodes if isinstance(node.picture, Abridged))
    asked = match_of(window.screen).decision
    lens = Box(*(side / window.stage.scale for side in node.picture.lens))
    window.tap(lens.moved(node.box.x, node.box.y))
    assert window.app.dialogs and window.sees(node.piece.card.title)
    assert match_of(window.screen).decision is asked


@pytest.mark.parametrize("size", [CARD, spotlight.CARD])
@pytest.mark.parametrize(("game", "name"), [("dice", "Force Beam"), ("will", "Gourmand Gretel")])
def test_a_large_card_has_its_text_at_the_size_that_was_chosen(lines, game, name, size):
    card, seen = next(card for card in cards_of(game) if card.name == name), []
    for theme.TYPESETTER.text_size in (1.0, 1.15, 1.3):
        lines.clear()  # The cache is not, since it must tell the sizes apart.
        GAMES[game][2](card, size, "en")
        seen.append(min(pixels for _, pixels in lines))
    assert seen[1] == pytest.approx(1.15 * seen[0], abs=1)
    assert seen[2] == pytest.approx(1.3 * seen[0], abs=1)


@pytest.mark.parametrize("rested", [False, True])
def test_no_name_breaks_inside_a_word_on_the_smallest_card(monkeypatch, rested):
    drawn, nothing = [], pygame.Surface((1, 1))
    monkeypatch.setattr(theme.TYPESETTER, "_line", lambda line, *_: drawn.append(line) or nothing)
    for card in cards_of("will"):
        drawn.clear()
        will.card_face(card, (gilded.NARROWEST_NAMED, 78), "en", rested=rested)
        words = " ".join(drawn).split()
        short = card.name.partition(",")[0].split()
        assert all(word in words or f"{word}," in words for word in short), (card.name, drawn)


def test_a_gallery_in_the_smallest_window_shows_whole_text_or_a_lens(launch, lines):
    window, nodes = open_table(launch, "will", WINDOWS[0])
    layer, taken, zoomed = window.screen.parts.layer, [], []
    longest = max(cards_of("will"), key=lambda card: len(text_of("will", card, "vi")))
    wordy = replace(longest, id="wordy", abilities=longest.abilities * 4)
    pieces = [
        replace(n.piece, card=c, printed=c) for n, c in zip(nodes, (longest, wordy), strict=False)
    ]
    cells = [
        GalleryPiece(layer, each, partial(taken.append, each), zoomed.append) for each in pieces
    ]
    window.app.open(gallery(layer, "", None, pieces, lambda piece: cells[pieces.index(piece)]))
    window.settle()
    for cell in cells:
        window.stage.rehearse(cell)
    size = cells[0].face.get_size()
    for lang in LANGUAGES:
        _, text, _ = read(lines, partial(will.card_zoom, lens=True), longest, size, lang)
        assert text == text_of("will", longest, lang)
    assert not read(lines, partial(will.card_zoom, lens=True), wordy, size, "en")[1]
    lens = Box(*(side / window.stage.scale for side in cells[1].face.lens))
    window.tap(lens.moved(cells[1].box.x, cells[1].box.y))
    assert (taken, zoomed) == ([], [pieces[1]])


@pytest.mark.parametrize("size", WINDOWS)
def test_a_card_in_hand_has_its_type_at_the_foot_of_what_shows(launch, size):
    layer = show(launch(size, drawing=False), "five and seven").parts.layer
    for node in (node for node in layer.pieces if node.spot.rises):
        share = shown_in_hand(layer.mat_view, node.picture.get_size())
        foot = node.spot.box.y + share * node.spot.box.h
        assert foot <= layer.box.bottom
        assert foot >= min(layer.box.bottom, node.spot.box.bottom) - 20
