"""Undo a transformation of the response."""

from collections.abc import Callable

from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design


def original_units(design: Design) -> Callable[[Floats], Floats] | None:
    """The inverse of the response's transformation, such as exp for log(y).

    It is None unless the response is a one-to-one function of a single column.
    """
    if design.model.response.bare().kind == "name":
        return None
    from normaleq.stats.inverse import inverse, undo_steps

    steps = undo_steps(design)
    return (lambda values: inverse(steps)(values, {})) if steps else None
