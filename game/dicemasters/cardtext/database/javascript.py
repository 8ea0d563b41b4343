"""Picks the literal data out of JavaScript. Nothing is ever run or evaluated."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_DEEPEST = 8
# No alternative can fail after reading far, so the time is linear in the length of the text.
# No group is repeated possessively: Python before 3.11.5 matches those wrongly.
_TOKEN = re.compile(
    r"""(?P<skip>\s++|//[^\n]*+|/\*.*?(?:\*/|\Z))
    |(?P<string>'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?)
    |(?P<word>[\w$]++)
    |(?P<mark>.)""",
    re.VERBOSE | re.DOTALL,
)
_CLOSED = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*["]""", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}


class Token(NamedTuple):
    kind: str  # string, word or mark; `unclosed` for a string that is, and `end` after the last
    text: str  # of a string, its value
    line: int


Value = Token | list["Value"] | dict[str, "Value"]


class NotData(Exception):
    """A table is cut off, or holds something other than literals."""

    def __init__(self, name: str, token: Token) -> None:
        super().__init__(name, token)
        self.name, self.line, self.cut_off = name, token.line, token.kind == "end"


class Call(NamedTuple):
    arguments: list[Value]
    line: int


class Script:
    """The tables that a script declares, and the calls that it makes to one function."""

    def __init__(self, text: str, function: str = "") -> None:
        self.tables: dict[str, Value] = {}
        self.calls: list[Call] = []
        self.faults: dict[str, NotData] = {}  # by the name of the table or the function
        self._tokens = _tokens(text)
        self._next = next(self._tokens)
        while self._next.kind != "end":
            token = self._take()
            if token.kind != "word":
                continue
            if token.text == "function":
                self._take()  # Its name is no call.
            elif token.text in ("var", "let", "const"):
                self._declaration()
            elif token.text == function and self._skip("("):
                self._call(token)

    def _declaration(self) -> None:
        name = self._take().text
        if self._skip("=") and (self._at("[") or self._at("{")):
            try:
                self.tables[name] = self._value(name, 0)
            except NotData as fault:
                self.faults[name] = fault

    def _call(self, function: Token) -> None:
        try:
            self.calls.append(Call(self._items(function.text, ")", 0), function.line))
        except NotData as fault:
            self.faults.setdefault(function.text, fault)

    def _value(self, name: str, depth: int) -> Value:
        if depth < _DEEPEST and self._skip("["):
            return self._items(name, "]", depth + 1)
        if depth < _DEEPEST and self._skip("{"):
            return self._pairs(name, depth + 1)
        return self._literal(name)

    def _literal(self, name: str) -> Token:
        if self._next.kind not in ("string", "word"):
            raise NotData(name, self._next)
        return self._take()

    def _items(self, name: str, closing: str, depth: int) -> list[Value]:
        items = []
        while not self._skip(closing):
            items.append(self._value(name, depth))
            if not self._at(closing):
                self._expect(name, ",")
        return items

    def _pairs(self, name: str, depth: int) -> dict[str, Value]:
        pairs = {}
        while not self._skip("}"):
            key = self._literal(name).text
            self._expect(name, ":")
            pairs[key] = self._value(name, depth)
            if not self._at("}"):
                self._expect(name, ",")
        return pairs

    def _expect(self, name: str, mark: str) -> None:
        if not self._skip(mark):
            raise NotData(name, self._next)

    def _at(self, mark: str) -> bool:
        return self._next.text == mark and self._next.kind == "mark"

    def _skip(self, mark: str) -> bool:
        if found := self._at(mark):
            self._take()
        return found

    def _take(self) -> Token:
        token = self._next
        self._next = next(self._tokens, token)
        return token


def _tokens(text: str) -> Iterator[Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        kind, written = found.lastgroup, found[0]
        if kind == "string" and _CLOSED.fullmatch(written):
            yield Token(kind, _unescaped(written[1:-1]), line)
        elif kind == "string":
            yield Token("end" if found.end() == len(text) else "unclosed", written, line)
        elif kind in ("word", "mark"):
            yield Token(kind, written, line)
        line += written.count("\n")
    yield Token("end", "", line)


def _unescaped(text: str) -> str:
    def meant(found: re.Match[str]) -> str:
        code = found[1] or found[2]
        return chr(int(code, 16)) if code else _ESCAPED.get(found[3], found[3])

    # Two escapes may be the halves of one character.
    halves = _ESCAPE.sub(meant, text).encode("utf-16-le", "surrogatepass")
    return halves.decode("utf-16-le", "replace")
