"""Ill-conditioned fits whose answers are known by construction, so they need no reference data.

Each response is a planted polynomial plus a multiple of (-1)ⁱ·C(n, i). On n + 1 evenly spaced
points, that vector takes the n-th difference, so it is perpendicular to every polynomial of a
lower degree. The fit must return the planted coefficients, and that vector as its residuals.
"""

from fractions import Fraction
from math import comb

import pytest

import normaleq


@pytest.fixture(params=["fractions", "decimals"])
def in_fractions(request, monkeypatch):
    if request.param == "decimals":
        monkeypatch.setattr("normaleq.solving.work_limits._EXACT_WORK", 0)
    return request.param == "fractions"


def close(expected):
    return pytest.approx([float(value) for value in expected], rel=1e-14, abs=0)


@pytest.mark.parametrize(
    ("start", "step", "degree", "noise"),
    [
        (0, 1, 5, 0),
        (0, 1, 5, 10**6),
        (-9, 1, 10, 1),
        (1947, 1, 6, 3),
        (1_700_000_000_000_000_000, 1000, 2, 7),
        (1, 1, 18, 1),
    ],
    ids=["exact", "huge residuals", "degree 10", "years", "nanoseconds", "degree 18"],
)
def test_a_planted_polynomial_is_recovered(start, step, degree, noise, in_fractions):
    n, planted = 20, [(-1) ** power * (power + 2) for power in range(degree + 1)]
    xs = [start + step * i for i in range(n + 1)]
    residuals = [noise * (-1) ** i * comb(n, i) for i in range(n + 1)]
    exact = [sum(c * x**power for power, c in enumerate(planted)) for x in xs]
    ys = [fitted + residual for fitted, residual in zip(exact, residuals, strict=True)]
    result = normaleq.fit(
        {"x": list(map(str, xs)), "y": list(map(str, ys))}, f"y ~ poly(x, {degree})"
    )
    summary, sse = result.report["summary"], noise**2 * comb(2 * n, n)
    assert list(result.coefficients.values()) == close(planted)
    assert [summary["sse"], summary["residual_sd"]] == close([sse, (sse / (n - degree)) ** 0.5])
    assert list(result.residuals) == close(residuals)
    assert summary["sse_exact"] == (str(sse) if in_fractions else None)


def test_a_hilbert_system_gives_a_column_of_its_known_inverse(in_fractions):
    n = 13
    hilbert = [[Fraction(1, i + j + 1) for j in range(n)] for i in range(n)]
    first = [(-1) ** (i + 1) * i * comb(n + i - 1, n - 1) * comb(n, i) for i in range(1, n + 1)]
    result = normaleq.solve(hilbert, [1] + [0] * (n - 1))
    assert list(result.coefficients.values()) == close(first)
    assert result.report["summary"]["sse_exact"] == ("0" if in_fractions else None)


@pytest.mark.parametrize("power", [8, 40])
def test_lauchlis_matrix_keeps_its_rank_and_its_standard_errors(power, in_fractions):
    """AᵀA is all ones plus ε²I, which floating point rounds to a matrix of rank 1."""
    n, small = 4, Fraction(1, 10**power)
    A = [[1] * n, *([f"1e-{power}" if i == j else "0" for j in range(n)] for i in range(n))]
    report = normaleq.solve(A, [1] + [0] * n).report
    sse = small**2 / (n + small**2)
    variance = sse * (1 - 1 / (n + small**2)) / small**2
    assert [term["estimate"] for term in report["terms"]] == close([1 / (n + small**2)] * n)
    assert [term["std_error"] for term in report["terms"]] == close([variance**0.5] * n)
    assert [report["summary"]["sse"]] == close([sse])
    assert report["summary"]["sse_exact"] == (str(sse) if in_fractions else None)
