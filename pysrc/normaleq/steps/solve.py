"""The step that solves the normal equations, by whichever method, and what it finds."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from normaleq.display.wording import counted
from normaleq.report.dependencies import dependencies, null_vectors
from normaleq.report.fitted_equation import equation
from normaleq.solving.row_operations import Stage
from normaleq.steps.arithmetic import Arithmetic, with_enough_digits
from normaleq.steps.by_rows import by_rows, exact_stages
from normaleq.steps.coefficients import stated_solution
from normaleq.steps.notation import MOST_COLUMNS, Writer, each, elided
from normaleq.steps.setup import unknown_vector
from normaleq.steps.substitution import way_back
from normaleq.typeset import nodes as m

Method = Callable[[Writer, Arithmetic, list[Stage]], list[m.Block]]


def _rows_method(w: Writer) -> list[m.Block]:
    if w.size <= MOST_COLUMNS:
        return _working(w, by_rows)
    count = w.size * (w.size - 1) // 2
    text = f"Up to {count:,} row operations, too many to show, clear all below the diagonal."
    return [m.prose(text), *stated_solution(w)]


def _inverse_method(w: Writer) -> list[m.Block]:
    # Imported here, so that the page's first answer does not wait for it.
    from normaleq.steps.by_inverse import by_inverse, opening, stated_inverse

    if w.size <= MOST_COLUMNS:
        return [opening(w), *_working(w, by_inverse)]
    text = f"With {w.size} unknowns, the working is too long to show."
    return [opening(w), m.prose(text), *stated_inverse(w), *stated_solution(w)]


def _working(w: Writer, method: Method) -> list[m.Block]:
    exact = exact_stages(w)

    def work(by: Arithmetic) -> list[m.Block]:
        blocks = method(w, by, exact)
        if by.fractions or not by.has_rounded:
            return blocks
        note = f"This working keeps {by.digits} digits, so that rounding does not spoil the answer."
        fractions = stated_solution(w, in_fractions=True)
        exactly = [m.prose("With no rounding, the solution is"), *fractions] if fractions else []
        return [m.prose(note), *blocks, *exactly]

    return with_enough_digits(w.numbers, work)


def family(w: Writer) -> list[m.Block]:
    """All the solutions of a singular system."""
    solution, vectors = w.solution, null_vectors(w.solution)
    by, letter = w.arithmetic(w.precision.digits), m.symbol(w.symbols.parameter)

    def column(values: Sequence[Fraction]) -> m.Math:
        return m.vector(each(w.columns, lambda t: by.result(values[t]).math, "⋮"))

    def free(k: int) -> m.Math:
        return m.row(m.subscript(letter, k + 1) if len(vectors) > 1 else letter, column(vectors[k]))

    terms = [column(solution.coefficients), *each(elided(len(vectors), 4), free, "⋯")]
    cause = dependencies(w.design, solution)[0]["text"]
    return [
        m.prose(
            w.AtA, f" is singular ({cause}). Its rank is {solution.rank}, so only that many of its "
            f"{counted(w.size, 'equation')} say anything new, and every value of ", letter,
            " gives a solution with the same fitted values:",
        ),
        m.display(
            unknown_vector(w), *m.equals_sum(terms, solution.is_exact and not by.has_rounded)
        ),
    ]  # fmt: skip


def solving(w: Writer) -> m.Section:
    """The solve, by the method chosen, and its result."""
    blocks = _inverse_method(w) if w.style.by_inverse else _rows_method(w)
    fitted = equation(w.analysis)
    ending = (
        family(w) if fitted is None else [m.prose("The fit is"), m.display(*fitted, role="answer")]
    )
    return m.Section(title="Solve", blocks=blocks + way_back(w) + ending)
