"""Solve an expression for one of its columns, so that a transformation can be undone."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from normaleq.design.float_values import float_columns, float_values
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.formula.syntax import Node

Inverse = Callable[[Floats, Mapping[str, Floats]], Floats]
"""From values of the expression, and of its other columns, to values of that one column."""
Operation = Literal[
    "exp", "log", "antilog", "log_base", "root", "odd_root", "less", "from", "over", "into"
]


class UndoStep(NamedTuple):
    """One operation on the way back to the column, and the operand that it takes, if any."""

    operation: Operation
    operand: Node = Node("number", "0")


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
_UNDO_FUNCTION = {
    "log": UndoStep("exp"),
    "log10": UndoStep("antilog", Node("number", "10")),
    "log2": UndoStep("antilog", Node("number", "2")),
    "exp": UndoStep("log"),
    "sqrt": UndoStep("root", Node("number", "0.5")),
}
_UNDO_OPERATOR: dict[str, Operation] = {"+": "less", "-": "from", "*": "over", "/": "into"}


def _undo_chain(node: Node, place: int) -> UndoStep:
    adds = node.text[0] in "+-"
    operators = ("+" if adds else "*") + node.text
    identity = Node("number", "0" if adds else "1")
    rest = replace(node, parts=(*node.parts[:place], identity, *node.parts[place + 1 :]))
    return UndoStep(_UNDO_OPERATOR[operators[place]], rest)


def _undo_power(node: Node, place: int, design: Design) -> UndoStep | None:
    base, exponent = node.parts
    if place == 1:
        return UndoStep("log_base", base)
    power = 0 if exponent.names() else float_values(exponent, {})[0]
    if power % 2 == 1:
        return UndoStep("odd_root", exponent)
    bases = float_values(base, float_columns(design, base.names(), design.rows))
    return UndoStep("root", exponent) if power and bases.min() >= 0 else None


def steps_back(design: Design, node: Node, name: str) -> list[UndoStep] | None:
    """The way from an expression back to a column; None unless it is one-to-one on the data."""
    column, steps = Node("name", name), []
    if sum(part == column for part in node.walk()) != 1:
        return None
    while (node := node.bare()) != column:
        place = next(index for index, part in enumerate(node.parts) if name in part.names())
        step: UndoStep | None = UndoStep("over", Node("number", "-1"))
        if node.kind == "call":
            step = _UNDO_FUNCTION.get(node.text)
        elif node.kind == "power":
            step = _undo_power(node, place, design)
        elif node.kind == "chain":
            step = _undo_chain(node, place)
        if step is None:
            return None
        steps.append(step)
        node = node.parts[place]
    return steps


def inverse(steps: list[UndoStep]) -> Inverse:
    """Some steps as one function."""

    def undo(values: Floats, others: Mapping[str, Floats]) -> Floats:
        with np.errstate(all="ignore"):
            for operation, operand in steps:
                values = _OPERATIONS[operation](values, float_values(operand, others))
        return values

    return undo


def undo_steps(design: Design) -> list[UndoStep]:
    """The steps from the response back to its column, such as exp for log(y).

    There are none unless the response is a one-to-one function of a single column.
    """
    node = design.model.response
    return (len(node.names()) == 1 and steps_back(design, node, node.names()[0])) or []
