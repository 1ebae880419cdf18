"""The SSE as a function of one or two coefficients, and the user's guess at them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import cast

from normaleq.analysis import Analysis
from normaleq.design.terms import Term
from normaleq.display.decimals import DIGITS, shown
from normaleq.formula.syntax import Node, write
from normaleq.plots.axes.ticks import magnitude
from normaleq.reading.values.numbers import read_number
from normaleq.solving.fraction_algebra import Matrix, Vector, difference, dot, matrix_times, root
from normaleq.stats.inference import centred_squares, response_is_constant
from normaleq.views.document import Settings, Switch

_LARGEST = 1e305


@dataclass(frozen=True)
class LossSurface:
    """SSE(c) = least + (c - best)ᵀ·shape·(c - best), any other coefficients being refitted."""

    analysis: Analysis
    chosen: tuple[int, ...]

    @property
    def terms(self) -> list[Term]:
        """The terms whose coefficients vary."""
        return [self.analysis.design.terms[t] for t in self.chosen]

    @property
    def best(self) -> Vector:
        """Coefficients at which the SSE is least."""
        return [self.analysis.solution.coefficients[t] for t in self.chosen]

    @property
    def sse_name(self) -> str:
        """What the loss is called."""
        return "weighted SSE" if self.analysis.design.weights else "SSE"

    def labelled(self, values: Vector, digits: int = DIGITS) -> str:
        """A number for each coefficient, such as "−8 for the intercept and −22 for x"."""
        return " and ".join(
            f"{shown(value, digits)} for {term.label if term.parts else 'the intercept'}"
            for term, value in zip(self.terms, values, strict=True)
        )

    def _variance(self, *multiples: Fraction | int) -> Fraction:
        """aᵀ(AᵀA)⁻¹a. The engine works in fixed point, so a is first scaled like the columns."""
        solution, given = self.analysis.solution, dict(zip(self.chosen, multiples, strict=True))
        row = [Fraction(given.get(t, 0)) for t in range(solution.size)]
        size = max(abs(row[t]) / solution.equations.scales[t] for t in self.chosen)
        return solution.unscaled_variance([entry / size for entry in row]) * size * size

    @cached_property
    def flat_directions(self) -> Matrix:
        """Independent directions in which the SSE does not change."""
        found: Matrix = []
        for relation in self.analysis.solution.relations:
            multiples = {relation.term: Fraction(-1), **relation.multiples}
            way = [multiples.get(t, Fraction(0)) for t in self.chosen]
            is_new = not found or found[0][0] * way[-1] != found[0][-1] * way[0]
            if any(way) and is_new and len(found) < len(way):
                found.append(way)
        return found

    @cached_property
    def shape(self) -> Matrix:
        """AᵀA, or what is left of it once the other terms are eliminated."""
        solution, count = self.analysis.solution, len(self.chosen)
        if count == solution.size and not self.flat_directions:
            return [[solution.equations.entry(i, j) for j in self.chosen] for i in self.chosen]
        if len(self.flat_directions) == count:
            return [[Fraction(0)] * count] * count
        if self.flat_directions:
            across = [-self.flat_directions[0][1], self.flat_directions[0][0]]
            variance = self._variance(*across)
            return [[a * b / variance for b in across] for a in across]
        first, second = self._variance(1, 0), self._variance(0, 1)
        ratio = root(first / second)
        shared = (self._variance(1, ratio) - first - second * ratio * ratio) / (2 * ratio)
        # As a sum of squares, the determinant cannot cancel to nothing or less.
        determinant = first * max(self._variance(-shared / first, 1), second / 10**120)
        second = (determinant + shared * shared) / first
        return [[e / determinant for e in row] for row in ([second, -shared], [-shared, first])]

    def gradient(self, point: Vector) -> Vector:
        """2Aᵀ(Ac - b)."""
        return [2 * half for half in matrix_times(self.shape, difference(point, self.best))]

    def excess(self, point: Vector) -> Fraction:
        """How far the SSE at a point is above the least."""
        return dot(self.gradient(point), difference(point, self.best)) / 2

    @cached_property
    def depth(self) -> Fraction:
        """A rise in the SSE that is large for this data, such as that of a flat line."""
        design, solution = self.analysis.design, self.analysis.solution
        if design.intercept is None or response_is_constant(design, solution):
            rise = 8 * solution.sse * (not solution.is_perfect)
            return rise or solution.equations.entry(-1, -1) / 25 or solution.equations.total_weight
        return max(centred_squares(design, solution, solution.size), solution.sse)

    @property
    def keys(self) -> list[str]:
        """Where the document's view keeps the guess."""
        slopes = iter(("ownSlope", "ownSlope2"))
        return [next(slopes) if term.parts else "ownIntercept" for term in self.terms]

    def subject(self, settings: Settings) -> str:
        """What a guess is about, so that one made for another model is not taken over.

        It has a line with the columns' names and a line with their places. The settings' own
        subject stands while either matches, so a guess outlasts a new name or a new column.
        """
        design = self.analysis.design
        terms = sorted(self.terms, key=lambda term: not term.parts)
        names = " + ".join(term.name for term in terms)
        places = {column.name: f"#{at}" for at, column in enumerate(design.table.columns)}
        placed = [
            [
                write(p, places.__getitem__) if isinstance(p, Node) else places[p.column] + p.level
                for p in term.parts
            ]
            for term in (design.response, *terms)
        ]
        lines = [
            f"{text} of {len(design.terms)}"
            for text in (f"{design.response.name} ~ {names}", placed)
        ]
        kept = str(settings.get("ownFor"))
        return kept if set(kept.split("\n")) & set(lines) else "\n".join(lines)

    def _first_guess(self) -> Vector:
        """A flat line at the mean, or else a point part of the way up the side."""
        design, sums = self.analysis.design, self.analysis.solution.equations
        if len(design.terms) == 2 and design.intercept is not None and not self.flat_directions:
            mean = sums.entry(design.intercept, -1) / sums.total_weight
            place = Fraction(10) ** (magnitude(root(self.depth / sums.total_weight)) - 1)
            return [round(mean / place) * place * (not term.parts) for term in self.terms]
        guess = []
        for k, best in enumerate(self.best):
            step = root(self.depth / self.shape[k][k]) / 2 if self.shape[k][k] else Fraction(1)
            place = Fraction(10) ** (magnitude(step) - 1)
            guess.append(round((best - step * (k == 0)) / place) * place)
        return guess

    def given(self, settings: Settings) -> list[Switch]:
        """What the settings hold for each coefficient, unless that is for another model."""
        applies = settings.get("ownFor") in (None, self.subject(settings))
        return [cast(Switch, settings.get(key)) if applies else None for key in self.keys]

    def readings(self, given: Switch) -> list[Fraction]:
        """The numbers that a coefficient may be, under the table's decimal mark first."""
        found = []
        if isinstance(given, str):
            has_commas = any(c.decimal == "," for c in self.analysis.design.columns.values())
            numbers = (read_number(given, mark) for mark in (",." if has_commas else ".,"))
            found = [number.value for number in numbers if number and not number.unit]
        elif given is not None and abs(given) < _LARGEST:
            found = [Fraction(repr(float(given)))]
        return [value for value in dict.fromkeys(found) if abs(value) < _LARGEST]

    def guess(self, settings: Settings) -> Vector:
        """The user's coefficients, or a first guess unless the settings hold a number for each."""
        found = list(map(self.readings, self.given(settings)))
        return [values[0] for values in found] if all(found) else self._first_guess()
