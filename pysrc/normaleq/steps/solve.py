"""Solving the normal equations, by row operations or by the inverse."""

from fractions import Fraction

from normaleq.display.decimals import shown
from normaleq.display.wording import counted
from normaleq.report.dependencies import dependencies, null_vectors
from normaleq.report.fitted_equation import equation
from normaleq.solving.row_operations import Stage, augmented, determinant, inverse_entry, stages
from normaleq.solving.solution import Solution, solve
from normaleq.steps.notation import MOST_COLUMNS, Writer, cells, each, elided
from normaleq.steps.setup import unknown_vector
from normaleq.typeset import nodes as m


def _operations(w: Writer, stage: Stage) -> m.Math:
    pivot_row, lines = m.subscript(m.symbol("R"), stage.pivot + 1), []
    for i, multiple in stage.multiples.items():
        own = m.subscript(m.symbol("R"), i + 1)
        taken = pivot_row if abs(multiple) == 1 else m.row(w.worked(abs(multiple)), pivot_row)
        lines.append([m.row(own, m.sign("←"), own, m.sign("−" if multiple > 0 else "+"), taken)])
    return m.grid(lines, "lines")


def _back_substitution(w: Writer, trace: Solution, k: int) -> m.Block:
    known = [
        (-c, trace.coefficients[j]) for j in range(k + 1, w.size) if (c := trace.reduced(k, j))
    ]
    side, pivot, value = trace.reduced(k, w.size), trace.reduced(k, k), trace.coefficients[k]
    terms = [w.worked(side), *(m.times(w.worked(c), w.worked(x)) for c, x in known)]
    top = m.bracketed(*m.summands(terms)) if known else terms[0]
    exact = w.is_exact(side, pivot, *(part for pair in known for part in pair))
    return m.display(
        w.unknown(k),
        m.equals(top, exact),
        m.row(m.infix("÷"), w.worked(pivot)),
        *w.answer(value, shown(value, w.precision.digits)),
    )


def _by_rows(w: Writer) -> list[m.Block]:
    if w.size > MOST_COLUMNS:
        count = w.size * (w.size - 1) // 2
        text = f"Up to {count:,} row operations, too many to show, clear all below the diagonal."
        return [m.prose(text), *([] if w.solution.relations else [_solution_vector(w)])]
    trace = w.solution
    if w.design.intercept:
        trace = solve(w.design, trace.equations, written_order=True)
    blocks = []
    if w.size > 1:
        rows = [list(map(w.given, row)) for row in augmented(trace)]
        text = "Write both sides as one matrix, and subtract rows to clear all below the diagonal."
        blocks += [m.prose(text), m.display(m.matrix(rows, "augmented"))]
        for stage in stages(trace):
            rows = [
                *rows[: stage.pivot + 1],
                *(list(map(w.worked, r)) for r in stage.matrix[stage.pivot + 1 :]),
            ]
            blocks.append(
                m.display(_operations(w, stage), m.matrix(rows, "augmented"), role="list")
            )
    if w.solution.relations or trace.relations:
        return blocks
    how = (
        "Then work upwards from the last row." if w.size > 1 else "There is one unknown, so divide."
    )
    return [
        *blocks,
        m.prose(how),
        *(_back_substitution(w, trace, k) for k in reversed(range(w.size))),
    ]


def _solution_vector(w: Writer, *working: m.Math) -> m.Block:
    values, digits = w.solution.coefficients, w.precision.digits
    some = [values[t] for t in w.columns if t is not None]
    decimals = m.vector(each(w.columns, lambda t: m.figure(shown(values[t], digits)), "⋮"))
    exact = m.vector(each(w.columns, lambda t: w.result(values[t], digits), "⋮"))
    parts = [m.equals(exact, w.is_exact(*some, digits=digits))]
    if exact != decimals:
        parts.append(
            m.equals(decimals, all(Fraction(shown(v, digits).replace("−", "-")) == v for v in some))
        )
    return m.display(w.x, *working, *parts)


def _by_inverse(w: Writer) -> list[m.Block]:
    sums, det = w.solution.equations, determinant(w.solution)
    inverse_name = m.superscript(m.bracketed(w.AtA), m.figure("−1"))
    name, working = m.row(m.words("det"), m.bracketed(w.AtA)), []
    if w.size == 2:
        (a, b), (c, d) = ([w.given(sums.entry(i, j)) for j in range(2)] for i in range(2))
        working = m.equals_sum(
            [m.times(a, d), m.negated(m.times(m.factor(b), c))], not w.has_floats
        )
    is_whole = w.is_exact(det) or (w.solution.is_exact and w.size <= 2)
    blocks = [
        m.prose(
            "If ", w.AtA, " has an inverse, then ",
            m.row(w.x, m.equals(m.row(inverse_name, w.Atb))),
            ". Start with the determinant", ", the product of the pivots." if w.size > 2 else ".",
        ),
        m.display(name, *working, m.equals(w.given(det), is_whole)),
    ]  # fmt: skip
    if not det:
        return [*blocks, m.prose("The determinant is 0, so there is no inverse.")]
    some = [t for t in w.columns if t is not None]
    entries = {(i, j): inverse_entry(w.solution, i, j) for i in some for j in some}
    exact = w.is_exact(*entries.values())
    inverse = m.matrix(cells(w.columns, w.columns, lambda i, j: w.worked(entries[i, j])))
    steps = [m.equals(inverse, exact)]
    if w.size > 1 and is_whole:
        adjugate = m.matrix(cells(w.columns, w.columns, lambda i, j: w.given(entries[i, j] * det)))
        inverse, exact = m.row(m.over(m.figure("1"), w.given(det)), adjugate), True
        steps.insert(0, m.equals(inverse))
        how = (
            "Swap the diagonal, negate the other two entries,"
            if w.size == 2
            else "Take the cofactors"
        )
        blocks.append(m.prose(f"{how} and divide by the determinant."))
    side = m.vector(each(w.columns, lambda t: w.given(sums.entry(t, w.size)), "⋮"))
    return [
        *blocks,
        m.display(inverse_name, *steps),
        m.prose("Multiply by ", w.Atb, "."),
        _solution_vector(w, m.equals(inverse, exact), side),
    ]


def family(w: Writer) -> list[m.Block]:
    """All the solutions of a singular system."""
    solution, vectors = w.solution, null_vectors(w.solution)

    def column(values: list[Fraction]) -> m.Math:
        return m.vector(each(w.columns, lambda t: w.result(values[t], w.precision.digits), "⋮"))

    def free(k: int) -> m.Math:
        letter = m.subscript(m.symbol("t"), k + 1) if len(vectors) > 1 else m.symbol("t")
        return m.row(letter, column(vectors[k]))

    start = list(solution.coefficients)
    exact = w.is_exact(
        *start, *(v for vector in vectors for v in vector), digits=w.precision.digits
    )
    directions = each(elided(len(vectors), 4), free, "⋯")
    cause = dependencies(w.design, solution)[0]["text"]
    return [
        m.prose(
            w.AtA, f" is singular ({cause}). Its rank is {solution.rank}, so only that many of its "
            f"{counted(w.size, 'equation')} say anything new, and every value of ", m.symbol("t"),
            " gives a solution with the same fitted values:",
        ),
        m.display(unknown_vector(w), *m.equals_sum([column(start), *directions], exact)),
    ]  # fmt: skip


def solving(w: Writer) -> m.Section:
    """The solve, by the method chosen, and its result."""
    blocks = _by_inverse(w) if w.style.by_inverse else _by_rows(w)
    fitted = equation(w.analysis)
    ending = (
        family(w) if fitted is None else [m.prose("The fit is"), m.display(*fitted, role="answer")]
    )
    return m.Section(title="Solve", blocks=blocks + ending)
