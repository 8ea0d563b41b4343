"""A button's words are never spliced bare into what the coach says."""

import pytest

from game.content.language.messages import plain
from game.engine.message import say, series
from game.teach.deciding import deciding_choice
from game.teach.hints.wording import better
from game.teach.review import KeyDecision


@pytest.mark.parametrize("game", ["dicemasters", "forceofwill"])
@pytest.mark.parametrize(
    ("lang", "block", "attack"),
    [
        ("en", "It was better not to block.", "It was better not to attack."),
        ("th", "ถ้าไม่บล็อกจะดีกว่า", "ถ้าไม่โจมตีจะดีกว่า"),
        ("vi", "Lẽ ra không nên chặn.", "Lẽ ra không nên tấn công."),
    ],
)
def test_holding_back_has_a_sentence_of_its_own(game, lang, block, attack):
    moves = (say(f"{game}.option.{verb}") for verb in ("no_block", "no_attack"))
    assert [plain(better(move), lang) for move in moves] == [block, attack]


def test_each_part_of_any_other_move_is_quoted():
    blocks = [say("dicemasters.option.block", target="Ox", name=name) for name in ("Elf", "Imp")]
    assert plain(better(series(blocks, "sentences"))) == (
        "“Block Ox with Elf” and “Block Ox with Imp” would have been better."
    )
    good = KeyDecision(0, 3, say("forceofwill.option.no_block"), None, None, 0.2)
    assert plain(deciding_choice(good)) == "You did well to choose “Do not block” on turn 3."
