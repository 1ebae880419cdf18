"""What must be said of a model written with =: how it was read, and which errors it minimises."""

from collections.abc import Iterator

from normaleq.choices import Notice, notice
from normaleq.design.matrix import Design
from normaleq.display.wording import listed
from normaleq.formula.algebra import summands, total
from normaleq.formula.syntax import Node
from normaleq.report.expression_math import expression_math
from normaleq.report.fitted_equation import linear_form
from normaleq.typeset.text import inline


def about_equation(design: Design) -> Iterator[Notice]:
    model, typed = design.model, design.model.equation
    if typed is None:
        return
    if typed.stand_ins:
        pairs = [f"{letter} stands for {name}" for letter, name in sorted(typed.stand_ins.items())]
        yield notice("model_reading", f"In the model, {listed(pairs)}.")
    response = inline(expression_math(model.response.bare()))
    if typed.straightened:
        yield notice(
            "straightened",
            f"The law is fitted as {inline(*linear_form(design))}. That minimises the squared "
            f"errors in {response}, not in {inline(expression_math(typed.left.bare()))}, and the "
            f"SSE and R² are those of {response}.",
        )
    elif model.is_implicit:
        yield notice(
            "implicit",
            "The fit minimises the squared differences between the two sides of the equation, "
            "not the distances from the points to the curve.",
        )
    elif names := (known := _known_part(typed.right)).names():
        are = "is a column" if len(names) == 1 else "are columns"
        yield notice(
            "model_reading",
            f"{listed(names)} {are}, so {inline(expression_math(known))} has no unknown, "
            f"and what is fitted is {response}.",
        )


def _known_part(side: Node) -> Node:
    return total(term for term in summands(side) if not total([term]).unknowns())
