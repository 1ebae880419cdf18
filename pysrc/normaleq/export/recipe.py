"""What a script in any language needs in order to repeat a fit."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.cell_values import factor_cells
from normaleq.design.limbs import Integers
from normaleq.design.matrix import Design
from normaleq.export.conditioning import Conditioning, conditioning
from normaleq.export.number_text import cell_texts
from normaleq.report.data_notices import about_rows
from normaleq.report.dependencies import dependencies
from normaleq.stats.predict import Prediction, typed_cell
from normaleq.table import Column, Rows

DATA_FILE = "data.csv"
_INLINE_ROWS, _INLINE_CELLS = 500, 10_000
_R_WORDS = (
    "if else repeat while function for in next break TRUE FALSE NULL Inf NaN NA NA_integer_ "
    "NA_real_ NA_character_ NA_complex_ pi row.names check.rows check.names "
    "fix.empty.names stringsAsFactors"
)


@dataclass(frozen=True)
class Variable:
    """A column as numbers or, if it has `levels`, as a factor. `plain` is a name that R accepts."""

    design: Design
    column: Column
    levels: tuple[str, ...]
    key: str
    plain: str

    def _codes(self, column: Column, rows: Rows) -> Integers:
        found = factor_cells(column, rows)
        return np.array(list(map(self.levels.index, found.levels)), np.int64)[found.codes]

    def file_cells(self, rows: Rows) -> list[str]:
        """Numbers for a file, where a level is its place among the levels, from 1."""
        if self.levels:
            return list(map(str, (self._codes(self.column, rows) + 1).tolist()))
        return cell_texts(self.column, rows)

    def _texts(self, column: Column, rows: Rows) -> list[str]:
        if self.levels:
            return [self.levels[code] for code in self._codes(column, rows)]
        return cell_texts(column, rows)

    def cells(self) -> list[str]:
        """The level or the number in each row used."""
        return self._texts(self.column, self.design.rows)

    def typed(self, prediction: Prediction) -> str:
        """The level or the number at which a prediction is made."""
        cell = typed_cell(self.design, self.column.name, prediction.values[self.column.name])
        return self._texts(cell, np.zeros(1, np.int32))[0]


def _unused(name: str, taken: set[str]) -> str:
    result, count = name, 1
    while result in taken:
        count += 1
        result = f"{name}_{count}"
    taken.add(result)
    return result


def _plain(name: str) -> str:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    plain = "_".join(re.findall(r"[A-Za-z0-9._]+", letters))[:60]
    return plain if plain[:1].isalpha() else f"x{plain}"


@dataclass(frozen=True)
class Recipe:
    """A fit, with the predictions asked of it."""

    analysis: Analysis
    asked: Sequence[Prediction]

    @cached_property
    def variables(self) -> dict[tuple[str, bool], Variable]:
        """The script's variables, by column name and whether the column is used as a factor."""
        design = self.analysis.design
        used = [v for product in design.model.products for v in product]
        uses = [(name, v.is_factor) for v in used for name in v.node.names()]
        uses += [(name, False) for name in (*design.response.columns, design.weights) if name]
        keys: set[str] = set()
        plains = set(_R_WORDS.split())
        return {
            (name, is_factor): Variable(
                design,
                design.columns[name],
                design.levels[name] if is_factor else (),
                _unused(name, keys),
                _unused(_plain(name), plains),
            )
            for name, is_factor in dict.fromkeys(uses)
        }

    @property
    def predictors(self) -> list[Variable]:
        """The variables that a prediction needs."""
        needed = self.analysis.design.model.predictors
        return [variable for (name, _), variable in self.variables.items() if name in needed]

    @property
    def predictions(self) -> list[Prediction]:
        """The predictions that the data determines."""
        return [each for each in self.asked if each.estimate is not None]

    @property
    def is_inline(self) -> bool:
        """Whether the data is small enough to stand in the script."""
        count = len(self.analysis.design.rows)
        return count <= _INLINE_ROWS and count * len(self.variables) <= _INLINE_CELLS

    @cached_property
    def conditioning(self) -> Conditioning:
        """What floating point will make of this fit."""
        return conditioning(self.analysis.solution)

    @property
    def independent(self) -> list[int]:
        """The terms that do not follow from others."""
        solution = self.analysis.solution
        return sorted(set(range(solution.size)) - {r.term for r in solution.relations})

    def about_data(self) -> list[str]:
        """Sentences on the model, the units and the rows left out."""
        design = self.analysis.design
        weights = f", weighted by {design.weights}" if design.weights else ""
        left_out = [n["text"] for n in about_rows(design)]
        return [
            f"Model: {design.model.formula}{weights}",
            *(f"{name} is in {c.unit}." for name, c in design.columns.items() if c.unit),
            *(["Only the rows used are here.", *left_out] if left_out else []),
        ]

    def about_rank(self) -> list[str]:
        """Sentences on a singular design, and on the predictions that it leaves open."""
        found = dependencies(self.analysis.design, self.analysis.solution)
        return [
            *(f"There is no single answer: {entry['text']}." for entry in found[:1]),
            *(
                f"The prediction at {p.label} is undefined."
                for p in self.asked
                if p.estimate is None
            ),
        ]

    def file_head(self) -> str:
        """The first line of the data file."""
        return ",".join(variable.plain for variable in self.variables.values()) + "\n"

    def file_body(self, places: Rows) -> str:
        """The lines of the data file for some of the rows used."""
        rows = self.analysis.design.rows[places]
        columns = (variable.file_cells(rows) for variable in self.variables.values())
        return "\n".join(map(",".join, zip(*columns, strict=True))) + "\n"
