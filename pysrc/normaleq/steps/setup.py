"""From the table to the normal equations."""

from fractions import Fraction

from normaleq.display.wording import counted
from normaleq.report.expression_math import term_math
from normaleq.steps.notation import Writer, cells, each
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline

_MOST_MULTIPLIED = 30
"""Entries of A up to which the product AᵀA is written with its factors."""


def multiple_of(w: Writer, size: m.Math, t: int) -> m.Math:
    """Such as 147c₁, or c₂ alone for a multiple of 1."""
    if m.is_negated(size):
        return m.negated(multiple_of(w, m.unsigned(size), t))
    return w.unknown(t) if size == m.figure("1") else m.row(size, w.unknown(t))


def _row_equation(w: Writer, row: list[Fraction]) -> list[m.Math]:
    sizes = each(w.columns, lambda t: multiple_of(w, w.given(row[t]), t), "⋯")
    return [*m.summands(sizes), m.equals(m.row(), not w.has_floats), w.given(row[-1])]


def equations(w: Writer) -> m.Section:
    """One equation for each row."""
    terms, count = w.design.terms, len(w.design.rows)
    general = each(
        w.columns,
        lambda t: m.times(w.unknown(t), term_math(terms[t])) if terms[t].parts else w.unknown(t),
        "⋯",
    )
    gap = [m.words("")] * len(w.columns) + [m.words("⋮"), m.words("")]
    lines = [gap if place is None else _row_equation(w, w.data[place][0]) for place in w.places]
    tally = f"That is {counted(count, 'equation')} in {counted(w.size, 'unknown')}. "
    outlook = (
        "Here they can all hold at once, and least squares will find how."
        if w.solution.is_perfect
        else "No choice satisfies them all, so we look for the one with the least sum of squared "
        "errors (SSE)."
    )
    return m.Section(
        title="Write one equation for each row",
        blocks=[
            m.prose("Put each row into the model"),
            m.display(*m.summands(general), m.equals(term_math(w.design.response))),
            m.display(m.grid(lines, "equations")),
            m.prose(tally + outlook),
        ],
    )


def _design_matrix(w: Writer) -> m.Math:
    return m.matrix(cells(w.places, w.columns, lambda i, j: w.given(w.data[i][0][j])))


def _response_vector(w: Writer) -> m.Math:
    return m.vector(each(w.places, lambda i: w.given(w.data[i][0][-1]), "⋮"))


def unknown_vector(w: Writer) -> m.Math:
    """The coefficients' symbols, as a column."""
    return m.vector(each(w.columns, w.unknown, "⋮"))


def matrices(w: Writer) -> m.Section:
    """A, x and b."""
    ones = " The column of ones carries the intercept." if w.design.intercept is not None else ""
    blocks = [
        m.prose(
            "The equations say ", m.row(w.A, w.x, m.equals(w.b)), ", where ", w.A,
            f" has {counted(len(w.design.rows), 'row')} and {counted(w.size, 'column')}.{ones}",
        ),
        m.display(
            m.row(w.A, m.equals(_design_matrix(w), w.has_no_floats(*w.columns))),
            m.row(w.x, m.equals(unknown_vector(w))),
            m.row(w.b, m.equals(_response_vector(w), w.has_no_floats(w.size))),
            role="list",
        ),
    ]  # fmt: skip
    if w.design.weights:
        weights = each(w.places, lambda i: w.given(w.data[i][1]), "⋯")
        listed = [part for weight in weights for part in (m.sign(","), weight)][1:]
        blocks += [
            m.prose(f"The weights in {w.design.weights} go on the diagonal of ", w.W, "."),
            m.display(w.W, m.equals(m.row(m.words("diag"), m.bracketed(*listed)))),
        ]
    return m.Section(title="Write them as matrices", blocks=blocks)


def _entry_name(w: Writer, i: int, j: int) -> m.Math:
    product, index = (w.Atb, [i + 1]) if j == w.size else (w.AtA, [i + 1, j + 1])
    numbers = [part for number in index for part in (m.sign(","), m.figure(str(number)))][1:]
    return m.Math("msub", {}, (m.bracketed(product), m.row(*numbers)))


def _entry_sum(w: Writer, i: int, j: int) -> m.Block:
    def product(place: int) -> m.Math:
        row, weight = w.data[place]
        factors = [weight] * bool(w.design.weights) + [row[i], row[j]]
        node = m.factor(w.given(factors[0]))
        for value in factors[1:]:
            node = m.times(node, w.given(value))
        return node

    exact, total = w.has_no_floats(i, j), w.given(w.solution.equations.entry(i, j))
    terms = m.equals_sum(each(w.places, product, "⋯"), exact)
    return m.display(_entry_name(w, i, j), *terms, m.equals(total, exact), role="sum")


def _entry_picker(w: Writer, chosen: tuple[int, int]) -> m.ProseBlock:
    """A sentence, with a menu of the entries of AᵀA and Aᵀb that are shown."""
    shown, square, side = [t for t in w.columns if t is not None], inline(w.AtA), inline(w.Atb)
    names = {f"{i},{j}": f"{square}, row {i + 1}, column {j + 1}" for i in shown for j in shown}
    names |= {f"{i},{w.size}": f"{side}, row {i + 1}" for i in shown}
    parts = ["Each entry is a sum of products, one from each row."]
    return {"kind": "prose", "parts": parts, "entries": names, "chosen": "{},{}".format(*chosen)}


def normal_equations(w: Writer) -> m.Section:
    """AᵀA and Aᵀb, with the sum behind one entry."""
    sums, exact = w.solution.equations, not w.has_floats
    chosen = w.style.entry
    if chosen[0] not in w.columns or chosen[1] not in (*w.columns, w.size):
        chosen = (0, 0)

    def entry(i: int, j: int) -> m.Math:
        return w.given(sums.entry(i, j))

    def pickable(i: int, j: int) -> m.Math:
        marks = {"data-entry": f"{i},{j}", "data-chosen": str((i, j) == chosen).lower()}
        return m.Math("mrow", marks, (entry(i, j),))

    factors: list[list[m.Math]] = [[], []]
    if (
        None not in w.places
        and len(w.places) * (w.size + 2) <= _MOST_MULTIPLIED
        and not w.design.weights
    ):
        across = m.matrix(cells(w.columns, w.places, lambda j, i: w.given(w.data[i][0][j])))
        factors = [
            [m.equals(across, exact), right] for right in (_design_matrix(w), _response_vector(w))
        ]
    square, side = (m.matrix(cells(w.columns, js, pickable)) for js in (w.columns, [w.size]))
    system = [m.matrix(cells(w.columns, js, entry)) for js in (w.columns, [w.size])]
    return m.Section(
        title="Form the normal equations",
        blocks=[
            m.prose("The SSE is least where ", m.row(w.AtA, w.x, m.equals(w.Atb)), "."),
            m.display(w.AtA, *factors[0], m.equals(square, w.has_no_floats(*w.columns))),
            m.display(w.Atb, *factors[1], m.equals(side, exact)),
            _entry_picker(w, chosen),
            _entry_sum(w, *chosen),
            m.prose("So the normal equations are"),
            m.display(m.row(system[0], unknown_vector(w)), m.equals(system[1], exact)),
        ],
    )
