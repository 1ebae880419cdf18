"""Read a model written with =, in which the names that are not columns are the unknowns."""

import unicodedata
from collections.abc import Iterator

from normaleq.errors import InputError
from normaleq.formula.equation_terms import NamesError, equation_model
from normaleq.formula.equation_words import Columns, equation_tokens, is_letter
from normaleq.formula.model import Model, is_data
from normaleq.formula.parser import parse
from normaleq.formula.variables import Scope
from normaleq.table import Table

_SHORT_NAME = 2
"""Up to this length a name in other capitals is more likely an unknown than a column."""


def read_equation(formula: str, table: Table, weights: str | None) -> Model:
    """The model of the first reading of the names that works and leaves fewest words uncut."""
    readings: list[tuple[int, Model]] = []
    refusals: list[InputError] = []
    for columns in _ways_to_name_columns(formula, table, weights):
        try:
            tokens = list(equation_tokens(formula, columns))
            typed = {formula[slice(*t.span)]: t.text for t in tokens if t.kind == "name"}
            stand_ins = {k: name for k, name in typed.items() if k != name and is_letter(k)}
            model = equation_model(Scope(formula, table), *parse(formula, tokens, "="), stand_ins)
        except InputError as error:
            refusals.append(error)
            continue
        readings.append((sum(t.kind == "unknown" and not is_letter(t.text) for t in tokens), model))
        if not readings[-1][0]:
            break
    if readings:
        return min(readings, key=lambda reading: reading[0])[1]
    raise min(refusals, key=lambda error: isinstance(error, NamesError))


def _fold(name: str) -> str:
    """Without capitals or accents, so that ŷ is y."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _ways_to_name_columns(formula: str, table: Table, weights: str | None) -> Iterator[Columns]:
    """Short names as they are spelled; then in any capitals; then x and y for a table's two."""
    names = [column.name for column in table.columns]
    exact, folded = set(names), {_fold(name): name for name in reversed(names)}

    def as_spelled(word: str) -> str | None:
        if word in exact:
            return word
        return folded.get(_fold(word)) if len(word) > _SHORT_NAME else None

    yield as_spelled
    used = {token.text for token in equation_tokens(formula, as_spelled) if token.kind == "name"}
    others = {key: name for key, name in folded.items() if name not in used}
    yield lambda word: as_spelled(word) or others.get(_fold(word))
    data = [c.name for c in table.columns if c.kind != "text" and c.name != weights and is_data(c)]
    if len(data) == 2:
        x, y = data[::-1] if _fold(data[0]) == "y" or _fold(data[1]) == "x" else data
        pair = {letter: name for letter, name in (("x", x), ("y", y)) if name not in used}
        yield lambda word: as_spelled(word) or pair.get(_fold(word))
