"""Undo a transformation of the response."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from normaleq.design.evaluate import Evaluator
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.formula.syntax import Node

Undo = Callable[[Floats], Floats]
Operation = Literal[
    "exp", "log", "antilog", "log_base", "root", "odd_root", "less", "from", "over", "into"
]


class UndoStep(NamedTuple):
    """One operation on the way back to the column, and the constant that it takes, if any."""

    operation: Operation
    constant: float = 0


_OPERATIONS: dict[Operation, Callable[[Floats, float], Floats]] = {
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
    "log10": UndoStep("antilog", 10),
    "log2": UndoStep("antilog", 2),
    "exp": UndoStep("log"),
    "sqrt": UndoStep("root", 0.5),
}
_UNDO_OPERATOR: dict[str, Operation] = {"+": "less", "-": "from", "*": "over", "/": "into"}


def _undo_chain(node: Node, place: int, evaluate: Evaluator) -> UndoStep:
    adds = node.text[0] in "+-"
    operators = ("+" if adds else "*") + node.text
    identity = Node("number", "0" if adds else "1")
    others = (*node.parts[:place], identity, *node.parts[place + 1 :])
    rest = evaluate(Node("chain", node.text, others)).exact.floats()[0]
    return UndoStep(_UNDO_OPERATOR[operators[place]], float(rest))


def _undo_power(node: Node, place: int, evaluate: Evaluator) -> UndoStep | None:
    other = float(evaluate(node.parts[1 - place]).exact.floats()[0])
    if place == 1:
        return UndoStep("log_base", other)
    if other % 2 == 1:
        return UndoStep("odd_root", other)
    is_one_way = other and evaluate(node.parts[0]).exact.floats().min() >= 0
    return UndoStep("root", other) if is_one_way else None


def undo_steps(design: Design) -> list[UndoStep]:
    """The steps from the response back to its column, such as exp for log(y).

    There are none unless the response is a one-to-one function of a single column.
    """
    node = design.model.response.bare()
    if node.kind == "name" or sum(part.kind == "name" for part in node.walk()) != 1:
        return []
    evaluate, steps = Evaluator(design.columns, design.rows), []
    while node.kind != "name":
        place = next(index for index, part in enumerate(node.parts) if part.names())
        step: UndoStep | None = UndoStep("over", -1)
        if node.kind == "call":
            step = _UNDO_FUNCTION.get(node.text)
        elif node.kind != "negative":
            step = (_undo_chain if node.kind == "chain" else _undo_power)(node, place, evaluate)
        if step is None:
            return []
        steps.append(step)
        node = node.parts[place].bare()
    return steps


def original_units(design: Design) -> Undo | None:
    """Those steps as one function, or None if there are none."""
    steps = undo_steps(design)

    def undo(values: Floats) -> Floats:
        with np.errstate(all="ignore"):
            for operation, constant in steps:
                values = _OPERATIONS[operation](values, constant)
        return values

    return undo if steps else None
