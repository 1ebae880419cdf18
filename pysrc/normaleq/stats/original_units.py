"""Undo a transformation of the response."""

from collections.abc import Callable

import numpy as np

from normaleq.design.evaluate import Evaluator
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.formula.syntax import Node

Undo = Callable[[Floats], Floats]

_INVERSES: dict[str, Undo] = {
    "log": np.exp,
    "log10": lambda v: 10.0**v,
    "log2": np.exp2,
    "exp": np.log,
    "sqrt": lambda v: np.where(v < 0, np.nan, v * v),
}


def _undo_chain(node: Node, place: int, evaluate: Evaluator) -> Undo:
    adds = node.text[0] in "+-"
    operators = ("+" if adds else "*") + node.text
    identity = Node("number", "0" if adds else "1")
    others = (*node.parts[:place], identity, *node.parts[place + 1 :])
    rest = evaluate(Node("chain", node.text, others)).exact.floats()[0]
    steps: dict[str, Undo] = {
        "+": lambda v: v - rest,
        "-": lambda v: rest - v,
        "*": lambda v: v / rest,
        "/": lambda v: rest / v,
    }
    return steps[operators[place]]


def _undo_power(node: Node, place: int, evaluate: Evaluator) -> Undo | None:
    other = evaluate(node.parts[1 - place]).exact.floats()[0]
    if place == 1:
        return lambda v: np.log(v) / np.log(other)
    if other % 2 == 1:
        return lambda v: np.sign(v) * abs(v) ** (1 / other)
    is_one_way = other and evaluate(node.parts[0]).exact.floats().min() >= 0
    return (lambda v: np.where(v < 0, np.nan, abs(v) ** (1 / other))) if is_one_way else None


def original_units(design: Design) -> Undo | None:
    """The inverse of the response's transformation, such as exp for log(y).

    It is None unless the response is a one-to-one function of a single column.
    """
    node = design.model.response.bare()
    if node.kind == "name" or sum(part.kind == "name" for part in node.walk()) != 1:
        return None
    evaluate, steps = Evaluator(design.columns, design.rows), []
    while node.kind != "name":
        place = next(index for index, part in enumerate(node.parts) if part.names())
        step: Undo | None = np.negative
        if node.kind == "call":
            step = _INVERSES.get(node.text)
        elif node.kind != "negative":
            step = (_undo_chain if node.kind == "chain" else _undo_power)(node, place, evaluate)
        if step is None:
            return None
        steps.append(step)
        node = node.parts[place].bare()

    def undo(values: Floats) -> Floats:
        with np.errstate(all="ignore"):
            for each in steps:
                values = each(values)
        return values

    return undo
