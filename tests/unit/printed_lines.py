"""Check a worked solution as a reader would: from what is printed, and nothing else."""

import math
import re
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from normaleq.typeset.nodes import grid_cells
from normaleq.typeset.text import inline

SIGNS = {"−": "-", "·": "*", "÷": "/", "×": "*", "+": "+", "(": "(", ")": ")"}


class NotArithmeticError(Exception):
    """A side of a line holds a name or a gap."""


class Matrix(list):
    """Rows of fractions."""

    def __mul__(self, other):
        columns = list(zip(*other, strict=True))
        return Matrix([sum(map(Fraction.__mul__, row, c)) for c in columns] for row in self)

    def __rmul__(self, number):
        return Matrix([number * entry for entry in row] for row in self)


def source(node):
    """A node as Python, in which things side by side are multiplied."""
    tag, _, content = node
    if tag == "mn":
        return f"(F('{content}'))"
    if tag == "mo" and content in SIGNS:
        return SIGNS[content]
    if tag in ("mfrac", "msup"):
        return "(({}){}({}))".format(
            source(content[0]), "/" if tag == "mfrac" else "**", source(content[1])
        )
    if tag != "mrow":
        raise NotArithmeticError
    if is_matrix(node):
        rows = (",".join(map(source, row)) for row in grid_cells(content[1]))
        return f"(M([[{'],['.join(rows)}]]))"
    return "".join(map(source, content))


def is_matrix(node):
    return len(node.children) == 3 and node.children[1].tag == "mtable"


def value(*parts):
    code = "".join(map(source, parts)).replace(")(", ")*(")
    return eval(code, {"F": Fraction, "M": Matrix})  # noqa: S307


def assert_rounds_to(worked, node, size, where):
    """`worked` gives the number printed. What is left of a 0 is small, also beside `size`."""
    number = value(node)
    if worked == number:
        return
    if not number:
        assert abs(worked) <= max(Fraction(1, 20), size / 10**12), where
        return
    assert "/" not in inline(node), where
    digits, _, power = inline(node).replace("−", "-").partition("e")
    places = len(digits.partition(".")[2]) or len(digits.rstrip("0")) - len(digits)
    assert abs(worked - number) <= Fraction(51, 100) * Fraction(10) ** (int(power or 0) - places), (
        where
    )


def sides_of(parts):
    """A line cut at each = and ≈, as pairs of the sign and the parts after it."""
    sides = [("", [])]
    for part in parts:
        if part.children and part.children[0].content in ("=", "≈"):
            sides.append((part.children[0].content, list(part.children[1:])))
        else:
            sides[-1][1].append(part)
    return sides


def largest_term(nodes):
    """The size of the largest term among some nodes, within brackets too."""
    sizes = [0]
    for node in nodes:
        with suppress(NotArithmeticError, SyntaxError, TypeError):
            sizes.append(abs(value(node)))
        sizes.append(largest_term(node.children))
    return max(sizes)


def check_line(parts):
    """Each side that is all numbers gives the next. Returns how many such pairs there were."""
    count, where = 0, inline(*parts)
    for (_, left), (sign, right) in pairwise(sides_of(parts)):
        try:
            worked, stated = value(*left), value(*right)
        except NotArithmeticError:
            continue
        count += 1
        assert (worked == stated) == (sign == "="), where
        if not isinstance(stated, Matrix):
            size = 0 if stated else max(largest_term(side) for _, side in sides_of(parts))
            assert_rounds_to(worked, right[0], size, where)
        elif is_matrix(right[0]):
            for row, nodes in zip(worked, grid_cells(right[0].children[1]), strict=True):
                for entry, node in zip(row, nodes, strict=True):
                    assert_rounds_to(entry, node, 0, where)
        else:
            for row, other in zip(worked, stated, strict=True):
                assert math.isclose(row[0], other[0], rel_tol=1e-6), where
    return count


def check_row_operations(before, operations, after):
    """The operations, done on the matrix before, give the matrix after."""
    rows, where = value(before), inline(operations, after)
    worked = list(rows)
    for (line,) in grid_cells(operations):
        own, _, _, *change = line.children
        i = int(inline(own.children[1])) - 1
        if len(change) == 1:
            worked[i] = [entry / value(*change[0].children[1:]) for entry in rows[i]]
            continue
        sign, taken = change
        *size, other = taken.children if taken.tag == "mrow" else [taken]
        multiple = (value(*size) if size else 1) * (1 if sign.content == "+" else -1)
        other_row = rows[int(inline(other.children[1])) - 1]
        worked[i] = [a + multiple * b for a, b in zip(rows[i], other_row, strict=True)]
    for old, row, nodes in zip(rows, worked, grid_cells(after.children[1]), strict=True):
        for entry, node in zip(row, nodes, strict=True):
            assert_rounds_to(entry, node, max(map(abs, old)), where)


def check_residual_table(block):
    """Observed less fitted is the residual, and its square, times any weight, ends the row."""
    for _, *cells in (row for row in block["rows"] if row[0] != "⋮"):
        where = " | ".join(map(inline, cells))
        for cell in cells:
            if cell.attributes.get("class") == "both-forms":
                check_line(cell.children)
        nodes = [c.children[0] if c.attributes.get("class") else c for c in cells]
        observed, fitted, residual, *weight, _ = map(value, nodes)
        if residual:
            assert_rounds_to(observed - fitted, nodes[2], 0, where)
        else:
            assert math.isclose(observed, fitted, rel_tol=1e-4, abs_tol=last_place(nodes[1])), where
        assert_rounds_to(math.prod(weight) * residual**2, nodes[-1], 0, where)


def last_place(node):
    return 10.0 ** -len(re.sub(r"^[^.]*\.?", "", inline(node)))


def check_steps(sections):
    """Check every line, row operation and table. Returns how many checks were made."""
    count, matrix = 0, None
    for block in (block for section in sections for block in section["blocks"]):
        if block["kind"] == "table":
            check_residual_table(block)
        elif block["kind"] == "display":
            first, last = block["parts"][0], block["parts"][-1]
            if first.attributes.get("class") == "lines":
                check_row_operations(matrix, first, last)
                count += 1
            elif block["role"] != "list":
                count += check_line(block["parts"])
            matrix = last if is_matrix(last) else matrix
    return count
