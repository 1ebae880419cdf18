"""The Python interface: `fit` for a table and a formula, `solve` for A and b."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from normaleq.analysis import Analysis, analyse
from normaleq.choices import Spelling, as_keywords
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Specification
from normaleq.display.json_numbers import number
from normaleq.errors import InputError
from normaleq.reading import Options, from_columns, read_path
from normaleq.report.build import Report, build_report
from normaleq.report.predictions import as_asked
from normaleq.stats.predict import Prediction, predict
from normaleq.steps.notation import Style
from normaleq.steps.symbols import NOTATIONS
from normaleq.steps.worked import worked_solution
from normaleq.system import system_table
from normaleq.table import Table
from normaleq.typeset.html import as_html
from normaleq.typeset.nodes import Section
from normaleq.typeset.text import as_text
from normaleq.views.summary import summary


class Printed:
    """Prints as text, and renders in a notebook."""

    sections: list[Section]

    def __repr__(self) -> str:
        return as_text(self.sections)

    def _repr_html_(self) -> str:
        return as_html(self.sections)


@dataclass(repr=False)
class Steps(Printed):
    """A worked solution."""

    sections: list[Section]


def _predict(analysis: Analysis, values: Mapping[str, Any]) -> Prediction:
    """Numbers are written with their column's decimal mark, so that they are read as meant."""
    marks = {name.casefold(): column.decimal for name, column in analysis.design.columns.items()}
    typed = {
        str(name): value
        if isinstance(value, str)
        else str(value).replace(".", marks.get(str(name).casefold(), "."))
        for name, value in values.items()
    }
    return predict(analysis.design, analysis.solution, analysis.inference, typed)


class Fit(Printed):
    """A fitted model. A figure that the data does not determine is None."""

    def __init__(self, analysis: Analysis, predict_at: Iterable[Mapping[str, Any]] = ()) -> None:
        self._analysis = analysis
        self._predictions = [_predict(analysis, values) for values in predict_at]

    @cached_property
    def report(self) -> Report:
        """Everything, as the JSON data that the command's --json prints."""
        return build_report(self._analysis, self._predictions)

    @cached_property
    def sections(self) -> list[Section]:  # type: ignore[override]
        """What is printed."""
        return self._summary(as_keywords)

    def _summary(self, spell: Spelling) -> list[Section]:
        return summary(self._analysis, self._predictions, self.report, spell)

    def text(self, spell: Spelling = as_keywords) -> str:
        """What is printed, with another way to type the choices of its notices."""
        return as_text(self._summary(spell))

    @property
    def coefficients(self) -> dict[str, float | None]:
        """Each term's coefficient, in written order."""
        return {term["name"]: term["estimate"] for term in self.report["terms"]}

    @property
    def parameters(self) -> dict[str, float | None]:
        """For a model written with =, the value of each of its letters."""
        return dict(self.report["parameters"])

    @property
    def fractions(self) -> dict[str, Fraction | None]:
        """The same exactly; None where the fit rests on rounded values or is too large."""
        solution = self._analysis.solution
        pairs = zip(self._analysis.design.terms, solution.estimates, strict=True)
        return {term.name: estimate if solution.is_exact else None for term, estimate in pairs}

    @property
    def sse(self) -> float | None:
        """The sum of squared residuals."""
        return number(self._analysis.solution.sse)

    @property
    def r_squared(self) -> float | None:
        """R², uncentred if the model has no intercept."""
        return number(self._analysis.inference.r_squared)

    @property
    def rows(self) -> list[int]:
        """The rows used, counted from 1."""
        return [row + 1 for row in self._analysis.design.rows.tolist()]

    @property
    def fitted(self) -> Floats:
        """The fitted value of each row used."""
        return self._analysis.influence.fitted.copy()

    @property
    def residuals(self) -> Floats:
        """The residual of each row used."""
        return self._analysis.influence.residual.copy()

    def predict(self, values: Mapping[str, Any] | None = None, /, **named: Any) -> float | None:
        """The model's value at new values: `predict(H=170)` or `predict({"H": 170})`."""
        prediction = _predict(self._analysis, {**(values or {}), **named})
        asked = as_asked(self._analysis, prediction)
        return asked["estimate"] if asked else number(prediction.estimate)

    def steps(
        self,
        *,
        fractions: bool = True,
        notation: str = "Ax=b",
        by_inverse: bool = False,
        all_rows: bool = False,
    ) -> Steps:
        """The worked solution. The notations are "Ax=b", "Xβ=y" and "Xw=y"."""
        if notation not in NOTATIONS:
            raise InputError(f"There is no notation “{notation}”.", f"Use {', '.join(NOTATIONS)}.")
        style = Style(fractions, notation, by_inverse, all_rows=all_rows)
        return Steps(worked_solution(self._analysis, self._predictions, style))


def fit(
    table: Any,
    model: str | None = None,
    *,
    predict: Mapping[str, Any] | Iterable[Mapping[str, Any]] = (),
    weights: str | None = None,
    baselines: Mapping[str, Any] | None = None,
    exclude: Sequence[int] = (),
    include: Sequence[int] = (),
    level: float = 0.95,
    **reading: Any,
) -> Fit:
    """Fit a model such as "W = m*H + b" or "W ~ H" to a file, a mapping or a data frame.

    `include` puts back rows that the reader excluded as totals. `reading` may set separator,
    decimal, header, orientation, dates, sheet, encoding, row_names, joined, types and missing.
    Raises InputError, with the cause and the remedy, for input that cannot be used.
    """
    options = Options(**reading)
    if isinstance(table, str | os.PathLike):
        table = read_path(table, options).table
    elif not isinstance(table, Table):
        table = from_columns(table, options)
    levels = {name: str(value) for name, value in (baselines or {}).items()}
    wanted = Specification(model or "", weights, levels, tuple(exclude), tuple(include))
    try:
        analysis = analyse(table, wanted, level)
    except InputError as error:
        if not table.other_tables:
            raise
        raise error.with_choices(table.other_tables) from None
    return Fit(analysis, [predict] if isinstance(predict, Mapping) else predict)


def solve(A: Any, b: Any, *, level: float = 0.95) -> Fit:
    """The least-squares solution of Ax = b. Nothing is added to A."""
    table, model = system_table(A, b)
    return fit(table, model, level=level)
