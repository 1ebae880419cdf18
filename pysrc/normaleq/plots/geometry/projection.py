"""The fit as a projection: b, the columns of A and the residual, in three dimensions.

However many rows there are, b and a plane of columns span no more than three dimensions, and
their lengths and angles all follow from AᵀA, Aᵀb and bᵀb.
"""

import math
from fractions import Fraction
from typing import TypedDict

from normaleq.analysis import Analysis
from normaleq.display.decimals import shown
from normaleq.display.wording import counted
from normaleq.solving.fraction_algebra import root
from normaleq.steps.expressions import printed
from normaleq.steps.notation import Style
from normaleq.steps.symbols import symbols
from normaleq.typeset.text import inline

_MOST_COLUMNS = 3
_LISTED_ROWS = 8
_OPEN_ANGLE = Fraction(3, 5)
"""The tangent to which an angle too small to see is widened."""

Point = tuple[Fraction, Fraction]


class Arrow(TypedDict):
    """A column of A, as a vector in three dimensions."""

    name: str
    to: list[float]


class ProjectionScene(TypedDict):
    """The columns lie in the plane z = 0, and the projection of b along the x axis."""

    columns: list[Arrow]
    b: list[float]


class VectorNames(TypedDict):
    """The names of the matrix and the vectors in the notation chosen."""

    A: str
    b: str
    fit: str
    residual: str


class ListedRow(TypedDict):
    """A row's entries of A, b, the fit and the residual."""

    row: int
    cells: list[str]


class VectorListing(TypedDict):
    """The entries of the vectors drawn, where there are few."""

    columns: list[str]
    rows: list[ListedRow]


class Projection(TypedDict):
    """The scene to scale, the scene with its small angles `widened` if any are, and its text."""

    scene: ProjectionScene
    widened: ProjectionScene | None
    rank: int
    names: VectorNames
    space: str
    meaning: str
    squares: str
    listing: VectorListing | None


def _in_plane(analysis: Analysis, term: int) -> Point:
    """A column's coordinates on two perpendicular unit vectors of the column space."""
    solution = analysis.solution
    entry = solution.equations.entry
    basis = [solution.order[k] for k in solution.pivots]
    a, across = basis[0], Fraction(0)
    along = entry(a, term) / root(entry(a, a))
    if len(basis) == 2:
        b, share = basis[1], entry(a, basis[1]) / entry(a, a)
        across = (entry(b, term) - share * entry(a, term)) / root(entry(b, b) - share * entry(a, b))
    return along, across


def _columns(analysis: Analysis) -> list[tuple[str, Point]]:
    """Each column's direction, turned so that the projection lies along the first axis."""
    if not 1 <= analysis.solution.rank <= 2:
        return []
    cosine, sine = _in_plane(analysis, -1)
    cosine = cosine if cosine or sine else Fraction(1)
    found = []
    for t, term in enumerate(analysis.design.terms[:_MOST_COLUMNS]):
        along, across = _in_plane(analysis, t)
        turned = along * cosine + across * sine, across * cosine - along * sine
        if any(turned):
            found.append((term.label if term.parts else "ones", turned))
    return found


def _scene(
    columns: list[tuple[str, Point]], fit: Fraction, rest: Fraction, widen: bool
) -> ProjectionScene:
    """The vectors at a size that fits. `widen` opens small angles, but keeps the right angle."""
    widest = max((abs(y / x) if x else Fraction(1) for _, (x, y) in columns), default=Fraction(0))
    stretch = _OPEN_ANGLE / widest if widen and 0 < widest < _OPEN_ANGLE else Fraction(1)
    if widen and rest:
        rest = max(rest, fit * _OPEN_ANGLE)
    size = root(fit * fit + rest * rest) or Fraction(1)
    arrows: list[Arrow] = []
    for order, (name, (x, y)) in enumerate(columns):
        length = root(x * x + (y * stretch) ** 2) / Fraction(6 + order, 10)
        arrows.append({"name": name, "to": [float(x / length), float(y * stretch / length), 0]})
    return {"columns": arrows, "b": [float(fit / size), 0, float(rest / size)]}


def _listing(analysis: Analysis) -> VectorListing | None:
    design, solution = analysis.design, analysis.solution
    if len(design.rows) > _LISTED_ROWS or len(design.terms) > _MOST_COLUMNS:
        return None
    rows = [design.at(place)[0] for place in range(len(design.rows))]
    fits = [solution.value(row) for row in rows]
    return {
        "columns": [term.label if term.parts else "ones" for term in design.terms],
        "rows": [
            {"row": int(number) + 1, "cells": list(map(shown, [*row, fit, row[-1] - fit]))}
            for number, row, fit in zip(design.rows, rows, fits, strict=True)
        ],
    }


def _space(analysis: Analysis, drawn: int) -> str:
    """The caption on the column space. It speaks only of the `drawn` columns as arrows."""
    design, rank = analysis.design, analysis.solution.rank
    count = len(design.rows)
    text = f"With {counted(count, 'row')}, the vectors lie in {counted(count, 'dimension')}"
    text += ", of which these are the three that matter. " if count > 3 else ". "
    if design.weights:
        text += "Each row is scaled by the square root of its weight before it is drawn. "
    spans = ("only the origin", "a line", "a plane")
    space = spans[rank] if rank < len(spans) else f"a space of {rank} dimensions"
    if analysis.solution.relations:
        text += f"The columns depend on one another, so their combinations fill {space}."
    else:
        text += f"All that the model can fit, the column space, is {space}."
    if rank >= len(spans):
        return f"{text} The plane stands for it, and has no room for the columns themselves."
    if 0 < drawn < len(design.terms):
        return f"{text} Of the {len(design.terms)} columns, the picture shows {drawn}."
    return text


def _meaning(names: VectorNames, b: list[float]) -> str:
    if not b[2]:
        return f"{names['b']} lies in the column space, so the fit is exact and nothing is left."
    angle = shown(math.degrees(math.atan2(b[2], b[0])), 3)
    return (
        f"{names['b']} points {angle}° out of the column space. The nearest point within it is the "
        f"projection {names['fit']}, and the residual {names['residual']} is perpendicular to "
        f"every column: {names['A']}ᵀ({names['residual']}) = 0. Those are the normal equations."
    )


def _sum_of_parts(total: Fraction, sse: Fraction) -> str:
    """Such as "189 = 69 + 120", with ≈ if the rounded figures do not add up."""
    values = (total, total - sse, sse)
    whole, fitted, left = (shown(value, 7) for value in values)
    adds_up = printed(whole).value == printed(fitted).value + printed(left).value
    return f"{whole} {'=' if adds_up else '≈'} {fitted} + {left}"


def describe_projection(analysis: Analysis, style: Style) -> Projection:
    letters = symbols(analysis.design, style.notation)
    matrix, unknown, b = letters.matrix, inline(letters.vector), letters.response
    names: VectorNames = {
        "A": matrix,
        "b": b,
        "fit": matrix + unknown,
        "residual": f"{b} − {matrix}{unknown}",
    }
    solution = analysis.solution
    total = solution.equations.entry(-1, -1)
    sse = Fraction(0) if solution.is_perfect else min(solution.sse, total)
    fit, rest, columns = root(total - sse), root(sse), _columns(analysis)
    true, widened = (_scene(columns, fit, rest, widen) for widen in (False, True))
    return {
        "scene": true,
        "widened": None if widened == true else widened,
        "rank": solution.rank,
        "names": names,
        "space": _space(analysis, len(columns)),
        "meaning": _meaning(names, true["b"]),
        "squares": f"By Pythagoras, ‖{b}‖² = ‖{names['fit']}‖² + SSE: {_sum_of_parts(total, sse)}.",
        "listing": _listing(analysis),
    }
