"""The words of an equation as columns, functions and unknowns: bxy is b, x and y."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from normaleq.errors import InputError
from normaleq.formula.tokens import Token, tokens_of
from normaleq.formula.variables import FUNCTIONS

Columns = Callable[[str], str | None]
"""The column that some letters stand for, if any."""
Piece = tuple[str, str, int]
"""A token's kind and text, and how many letters it was written with."""

_FUNCTIONS = {name: name for name in FUNCTIONS} | {"ln": "log", "lg": "log10"}
_NOT_OFFERED = re.compile(r"abs|(?:a|arc)?(?:tan|cot|sec|csc)h?|(?:sin|cos)h|arc(?:sin|cos)")
GREEK = dict(
    zip(
        (
            "alpha",
            "beta",
            "gamma",
            "delta",
            "theta",
            "lambda",
            "mu",
            "rho",
            "sigma",
            "tau",
            "omega",
        ),
        "αβγδθλμρστω",
        strict=True,
    )
)
_LETTER = re.compile(rf"(?:{'|'.join(GREEK)}|[^\W\d_₀-₉])(?:_?[0-9₀-₉]+)?")
_LONGEST_CUT = 60
_BRACKETS = {"{": "(", "[": "(", "}": ")", "]": ")"}


def is_letter(name: str) -> bool:
    """Whether a name is one letter, perhaps Greek or with a number, as a, c1 and beta0 are."""
    return _LETTER.fullmatch(name) is not None


def _meaning(text: str, columns: Columns, following: str) -> tuple[str, str] | None:
    """The kind and the text of the token that some letters are, with this sign after them."""
    column = columns(text)
    if text in _FUNCTIONS and (not column or following == "("):
        return "function", _FUNCTIONS[text]
    if column:
        return "name", column
    if text in ("pi", "π") or (text, following) == ("e", "^"):
        return "constant", text.replace("π", "pi")
    if text == ".":
        return "symbol", "*"
    return ("unknown", text) if is_letter(text) else None


def _pieces(word: str, columns: Columns, following: str) -> tuple[Piece, ...] | None:
    """The fewest pieces that spell a word with one unknown letter, besides the base of a power."""

    @cache
    def rest(start: int, unknowns: int) -> tuple[Piece, ...] | None:
        if start == len(word):
            return ()
        ways = []
        for end in range(len(word), start if len(word) <= _LONGEST_CUT else len(word) - 1, -1):
            sign = following if end == len(word) else ""
            if meaning := _meaning(word[start:end], columns, sign):
                left = unknowns - (meaning[0] == "unknown" and sign != "^")
                if left >= 0 and (others := rest(end, left)) is not None:
                    ways.append(((*meaning, end - start), *others))
        return min(ways, key=len, default=None)

    return rest(0, 1)


def _split(word: str, columns: Columns, following: str) -> Iterator[Piece]:
    """A word that cannot be cut into letters and columns is cut at its dots, or is one unknown."""
    if pieces := _pieces(word, columns, following):
        yield from pieces
        return
    parts = re.findall(r"[^.]+|\.", word)
    for count, part in enumerate(parts, 1):
        sign = following if count == len(parts) else ""
        yield from _pieces(part, columns, sign) or [("unknown", part, len(part))]


def equation_tokens(formula: str, columns: Columns) -> Iterator[Token]:
    """An equation's tokens, among which a "name" is always a column."""
    tokens = [
        token._replace(text=_BRACKETS.get(token.text, token.text))
        if token.kind == "symbol"
        else token
        for token in tokens_of(formula)
    ]
    for token, following in zip(tokens, [*tokens[1:], tokens[-1]], strict=True):
        if token[:2] == ("symbol", "√"):
            yield token._replace(kind="function", text="sqrt")
        elif token.kind == "quoted":
            yield token._replace(kind="name")
        elif token.kind != "name":
            yield token
        else:
            at, sign = token.span[0], following.text if following.kind == "symbol" else ""
            for kind, text, length in _split(token.text, columns, sign):
                span, at = (at, at + length), at + length
                is_called = sign == "(" and at == token.span[1] and not is_letter(text)
                if kind == "unknown" and (is_called or _NOT_OFFERED.fullmatch(text)):
                    raise _no_function(formula, text, span)
                yield Token(kind, _plain_letter(text) if kind == "unknown" else text, span)


def _plain_letter(text: str) -> str:
    """c₁ and c1 are one unknown."""
    return re.sub("[₀-₉]", lambda digit: unicodedata.normalize("NFKC", digit[0]), text)


def _no_function(formula: str, name: str, span: tuple[int, int]) -> InputError:
    remedy = f"The functions are ln, {', '.join(FUNCTIONS[1:])}. For a product, write *."
    if name in ("poly", "factor", "relevel"):
        remedy = f"{name}() belongs to R’s notation, which has ~ in place of =."
    cause = f"An equation has no function called “{name}”."
    return InputError(cause, remedy, formula=formula, span=span)
