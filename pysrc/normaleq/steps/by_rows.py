"""Solving the normal equations by row operations and back substitution."""

from collections.abc import Mapping, Sequence

from normaleq.solving.row_operations import Stage, stages
from normaleq.solving.solution import solve
from normaleq.steps.arithmetic import Arithmetic
from normaleq.steps.coefficients import arrive, coefficient
from normaleq.steps.expressions import (
    ONE,
    Rows,
    Scalar,
    chain,
    negative,
    nodes_of,
    product,
    quotient,
    total,
)
from normaleq.steps.notation import Writer
from normaleq.typeset import nodes as m


def augmented(rows: Rows) -> m.Math:
    """A square matrix with more columns beside it."""
    return m.matrix(nodes_of(rows), rule=len(rows))


def _row_name(i: int) -> m.Math:
    return m.subscript(m.symbol("R"), i + 1)


def row_step(changes: Mapping[int, list[m.Math]], rows: Rows) -> m.Block:
    """What is done to each row that changes, beside the matrix that results."""
    lines = [
        [m.row(_row_name(i), m.sign("←"), _row_name(i), *change)] for i, change in changes.items()
    ]
    return m.display(m.grid(lines, "lines"), augmented(rows), role="list")


def _subtract(
    by: Arithmetic,
    row: Sequence[Scalar],
    multiple: Scalar,
    other: Sequence[Scalar],
    zeros: set[int],
) -> list[Scalar]:
    """A row less a multiple of another. In the columns `zeros`, a trace left by rounding is 0."""
    scale = max(abs(entry.value) for entry in row)

    def entry(j: int) -> Scalar:
        left = row[j].value - multiple.value * other[j].value
        if j in zeros:
            return by.zero(left, abs(row[j].value) or scale)
        return by.result(left) if other[j].value else row[j]

    return list(map(entry, range(len(row))))


def clear_column(
    by: Arithmetic, rows: Rows, k: int, targets: range, exact: Stage | None = None
) -> tuple[Rows, list[m.Block]]:
    """The rows once multiples of row k have cleared column k in the targets, and that step.

    The same stage of the `exact` elimination tells which other entries become 0.
    """
    changed, changes = list(rows), {}
    for i in targets:
        if i == k or not rows[i][k].value:
            continue
        multiple = by.result(rows[i][k].value / rows[k][k].value)
        zeros = {j for j, entry in enumerate(exact.matrix[i]) if not entry} if exact else {k}
        changed[i] = _subtract(by, rows[i], multiple, rows[k], zeros)
        size = m.unsigned(multiple.math)
        taken = _row_name(k) if size == ONE.math else m.row(size, _row_name(k))
        changes[i] = [m.sign("−" if multiple.value > 0 else "+"), taken]
    return changed, [row_step(changes, changed)] if changes else []


def exact_stages(w: Writer) -> list[Stage]:
    """The engine's elimination, with the columns in the order in which they are written."""
    if not w.design.intercept:
        return list(stages(w.solution))
    return list(stages(solve(w.design, w.solution.equations, written_order=True)))


def eliminate(w: Writer, by: Arithmetic, exact: list[Stage]) -> tuple[Rows, list[m.Block]]:
    """[AᵀA | Aᵀb] with zeros below its diagonal, and the steps that lead there."""
    rows: Rows = [[by.given(w.entry(i, j)) for j in range(w.size + 1)] for i in range(w.size)]
    text = "Write both sides as one matrix, and subtract rows to clear all below the diagonal."
    blocks = [m.prose(text), m.display(augmented(rows))] if w.size > 1 else []
    for stage in exact:
        rows, step = clear_column(by, rows, stage.pivot, range(stage.pivot, w.size), stage)
        blocks += step
    return rows, blocks


def substitute_back(w: Writer, by: Arithmetic, rows: Rows) -> list[m.Block]:
    """A line for each unknown, from the last row up."""
    upwards = "Then work upwards from the last row."
    blocks = [m.prose(upwards if w.size > 1 else "There is one unknown, so divide.")]
    known: dict[int, Scalar] = {}
    for k, row in reversed(list(enumerate(rows))):
        moved = [product(negative(row[j]), known[j]) for j in sorted(known) if row[j].value]
        worked = quotient(total([row[-1], *moved]), row[k])
        known[k], answer = arrive(w, by, k, worked.value)
        name = w.named(w.unknown(k), coefficient(w, k))
        blocks.append(m.display(*chain(name, worked, known[k], answer)))
    return blocks


def by_rows(w: Writer, by: Arithmetic, exact: list[Stage]) -> list[m.Block]:
    """The whole method. For a singular system it stops at the rows of zeros."""
    rows, blocks = eliminate(w, by, exact)
    return blocks if w.solution.relations else blocks + substitute_back(w, by, rows)
