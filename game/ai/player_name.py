"""How a computer player is named: a level, perhaps with a script and a share of mistakes."""

import re
from typing import NamedTuple

_LAPSES = re.compile(r"@(100|[0-9]{1,2})$")


class PlayerName(NamedTuple):
    """The parts of a name such as `scripted:rush@20`."""

    level: str
    script: str
    lapses: float | None

    @classmethod
    def of(cls, name: str) -> "PlayerName":
        lapses = _LAPSES.search(name)
        level, _, script = _LAPSES.sub("", name).partition(":")
        return cls(level, script, int(lapses[1]) / 100 if lapses else None)
