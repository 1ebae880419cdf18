"""A model: its response and the products that it is fitted on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from normaleq import limits
from normaleq.errors import InputError
from normaleq.formula.syntax import Node
from normaleq.formula.variables import Variable
from normaleq.table import GOOD, Column

Product = tuple[Variable, ...]
"""Variables multiplied together. The empty product is the intercept."""


@dataclass(frozen=True)
class Equation:
    """A model as it was typed with =. If only one side has unknowns, that is the right."""

    left: Node
    right: Node
    coefficients: tuple[Node, ...]
    """What multiplies each of the model's products: an unknown, or such as ln(a) or -b."""
    straightened: bool
    """Whether it took a logarithm, a reciprocal or a square to make it linear."""
    stand_ins: Mapping[str, str]
    """The letters that were taken for columns of another name, as x may be."""


@dataclass(frozen=True)
class Model:
    """A response, and the products that it is fitted on, in written order."""

    formula: str
    response: Node
    products: tuple[Product, ...]
    equation: Equation | None = None

    @cached_property
    def predictors(self) -> list[str]:
        """The columns that the terms use, and those of a known part on their side of the =."""
        nodes = [variable.node for product in self.products for variable in product]
        nodes += [self.equation.right] if self.equation else []
        return list(dict.fromkeys(name for node in nodes for name in node.names()))

    @property
    def outcome(self) -> str | None:
        """The one column that it gives in terms of the predictors, if there is one."""
        typed = self.equation.left if self.equation else self.response
        given = [name for name in typed.names() if name not in self.predictors]
        return given[0] if len(given) == 1 and not self.is_implicit else None

    @property
    def is_implicit(self) -> bool:
        """Whether it ties its columns together, as a circle does, and gives none of them."""
        given = set(self.equation.left.names() if self.equation else ())
        return bool(self.equation) and (not given or not given.isdisjoint(self.predictors))


def too_many_terms(count: str, remedy: str = "Use fewer predictors.") -> InputError:
    """The refusal of a model past the limit."""
    return InputError(f"The model has {count} terms, and the limit is {limits.TERMS}.", remedy)


def is_data(column: Column) -> bool:
    """Whether a column is one to fit: not a label or an index, and not empty."""
    return not column.is_label and bool((column.states == GOOD).any())


def product_text(product: Product) -> str:
    """A product as formula text."""
    return ":".join(variable.text for variable in product) or "1"
