"""Solve an expression for one of its pieces: the operations that lead back to it, in order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from normaleq.formula.algebra import ONE, call, enclosed, is_sum, power, tidied
from normaleq.formula.syntax import Node

Operation = Literal[
    "exp", "log", "antilog", "log_base", "root", "odd_root", "less", "from", "over", "into"
]


class UndoStep(NamedTuple):
    """One operation on the way back, and the operand that it takes, if any."""

    operation: Operation
    operand: Node = ONE
    base: Node | None = None
    """Of the power that a root undoes. It is taken as positive."""


_UNDO_FUNCTION = {
    "log": UndoStep("exp"),
    "log10": UndoStep("antilog", Node("number", "10")),
    "log2": UndoStep("antilog", Node("number", "2")),
    "exp": UndoStep("log"),
    "sqrt": UndoStep("root", Node("number", "0.5")),
}
_UNDO_OPERATOR: dict[str, Operation] = {"+": "less", "-": "from", "*": "over", "/": "into"}


def _undo(node: Node, place: int) -> UndoStep | None:
    if node.kind == "negative":
        return UndoStep("over", Node("negative", "", (ONE,)))
    if node.kind == "power":
        base, exponent = node.parts
        return UndoStep("log_base", base) if place else UndoStep("root", exponent, base)
    if node.kind != "chain":
        return _UNDO_FUNCTION.get(node.text)
    adds = is_sum(node)
    operators = ("+" if adds else "*") + node.text
    identity = Node("number", "0" if adds else "1")
    rest = replace(node, parts=(*node.parts[:place], identity, *node.parts[place + 1 :]))
    return UndoStep(_UNDO_OPERATOR[operators[place]], rest)


def steps_to(node: Node, wanted: Node) -> list[UndoStep] | None:
    """The way from an expression's value to that of a piece; None if there is no single one."""
    if sum(part == wanted for part in node.walk()) != 1:
        return None
    steps = []
    while (node := node.bare()) != wanted:
        place = next(index for index, part in enumerate(node.parts) if wanted in part.walk())
        if (step := _undo(node, place)) is None:
            return None
        steps.append(step)
        node = node.parts[place]
    return steps


def _joined(left: Node, operator: str, right: Node) -> Node:
    return Node("chain", operator, (enclosed(left), enclosed(right)))


_EXPRESSIONS: dict[Operation, Callable[[Node, Node], Node]] = {
    "exp": lambda v, _: call("exp", v),
    "log": lambda v, _: call("log", v),
    "antilog": lambda v, c: power(c, v),
    "log_base": lambda v, c: _joined(call("log", v), "/", call("log", c)),
    "root": lambda v, c: power(v, _joined(ONE, "/", c)),
    "less": lambda v, c: _joined(v, "-", c),
    "from": lambda v, c: _joined(c, "-", v),
    "over": lambda v, c: _joined(v, "/", c),
    "into": lambda v, c: _joined(c, "/", v),
}


def undone(value: Node, steps: Sequence[UndoStep]) -> Node:
    """A value after the steps of `steps_to`, as one expression."""
    for step in steps:
        value = _EXPRESSIONS[step.operation](value, step.operand)
    return tidied(value)
