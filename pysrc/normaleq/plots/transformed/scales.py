"""A function of a column, such as log(y), with the way back to that column."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from normaleq.design.float_values import float_values
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.formula.algebra import summands, total
from normaleq.formula.syntax import Node
from normaleq.plots.transformed.degrees import degree
from normaleq.stats.original_units import Inverse, inverse, steps_back


@dataclass(frozen=True)
class Scale:
    """An expression as a function of the column `name`. It may mention others, as x/y does."""

    design: Design
    node: Node
    name: str

    def __call__(self, values: Floats, others: Mapping[str, Floats]) -> Floats:
        """The expression at some values of the column."""
        return float_values(self.node, {**others, self.name: values})

    @cached_property
    def inverse(self) -> Inverse | None:
        """The way back, if there is just one."""
        steps = steps_back(self.design, self.node, self.name)
        return None if steps is None else inverse(steps)

    @property
    def others(self) -> list[str]:
        """The other columns that it mentions."""
        return [name for name in self.node.names() if name != self.name]

    @cached_property
    def is_linear(self) -> bool:
        """Whether it is a fixed multiple of the column, plus anything else, as y - x² is."""
        parts = (total([each]) for each in summands(self.node))
        own = [part for part in parts if self.name in part.names()]
        column = [Node("name", self.name)]
        return all(part.names() == [self.name] and degree(part, column) == 1 for part in own)


def response_scale(design: Design) -> Scale | None:
    """The response as a function of the one column that the model gives; None if it gives none."""
    model = design.model
    return Scale(design, model.response.bare(), model.outcome) if model.outcome else None
