"""The values of an expression in plain floats, for drawing, where no table holds its inputs."""

from collections.abc import Mapping

import numpy as np

from normaleq.design.cell_values import float_cells
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.formula.syntax import PI, Node
from normaleq.table import Rows

_OPERATORS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}


def float_columns(design: Design, names: list[str], rows: Rows) -> dict[str, Floats]:
    """Some rows of the named columns."""
    return {name: float_cells(design.columns[name], rows) for name in names}


def float_values(node: Node, columns: Mapping[str, Floats]) -> Floats:
    """A checked expression at the columns' values. It is not finite where it has no value."""
    node = node.bare()
    if node.kind == "name":
        return columns[node.text]
    if node == PI or node.kind == "number":
        return np.array([np.pi if node == PI else float(node.text)])
    result, *rest = (float_values(part, columns) for part in node.parts)
    with np.errstate(all="ignore"):
        if node.kind == "negative":
            result = -result
        elif node.kind == "power":
            result = result ** rest[0]
        elif node.kind == "call":
            result = getattr(np, node.text)(result)
        else:
            for operator, part in zip(node.text, rest, strict=True):
                result = _OPERATORS[operator](result, part)
    return result


def float_terms(design: Design, columns: Mapping[str, Floats]) -> list[Floats]:
    """The columns of A at these values, for a model without factors."""
    found = []
    for term in design.terms:
        product = np.ones(1)
        for node in term.nodes:
            product = product * float_values(node, columns)
        found.append(product)
    return found
