"""Undo a transformation of a column, in floats."""

from collections.abc import Callable, Mapping

import numpy as np

from normaleq.design.float_values import float_columns, float_values
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.formula.syntax import Node
from normaleq.formula.undoing import Operation, UndoStep, steps_to

Inverse = Callable[[Floats, Mapping[str, Floats]], Floats]
"""From values of the expression, and of its other columns, to values of that one column."""

_OPERATIONS: dict[Operation, Callable[[Floats, Floats], Floats]] = {
    "exp": lambda v, _: np.exp(v),
    "log": lambda v, _: np.log(v),
    "antilog": lambda v, c: c**v,
    "log_base": lambda v, c: np.log(v) / np.log(c),
    "root": lambda v, c: np.where(v < 0, np.nan, abs(v) ** (1 / c)),
    "odd_root": lambda v, c: np.sign(v) * abs(v) ** (1 / c),
    "less": lambda v, c: v - c,
    "from": lambda v, c: c - v,
    "over": lambda v, c: v / c,
    "into": lambda v, c: c / v,
}


def _on_the_data(step: UndoStep, design: Design) -> UndoStep | None:
    """A root keeps the sign if it is odd, and else needs a base that is never negative."""
    if step.base is None:
        return step
    power = 0 if step.operand.names() else float_values(step.operand, {})[0]
    if power % 2 == 1:
        return UndoStep("odd_root", step.operand)
    bases = float_values(step.base, float_columns(design, step.base.names(), design.rows))
    return step if power and bases.min() >= 0 else None


def steps_back(design: Design, node: Node, name: str) -> list[UndoStep] | None:
    """The way from an expression back to a column; None unless it is one-to-one on the data."""
    steps = steps_to(node, Node("name", name))
    checked = [found for step in steps or () if (found := _on_the_data(step, design))]
    return checked if steps is not None and len(checked) == len(steps) else None


def inverse(steps: list[UndoStep]) -> Inverse:
    """Some steps as one function."""

    def undo(values: Floats, others: Mapping[str, Floats]) -> Floats:
        with np.errstate(all="ignore"):
            for operation, operand, _ in steps:
                values = _OPERATIONS[operation](values, float_values(operand, others))
        return values

    return undo


def undo_steps(design: Design) -> list[UndoStep]:
    """The steps from the response back to the column that the model gives: exp for log(y)."""
    model = design.model
    return (model.outcome and steps_back(design, model.response, model.outcome)) or []
