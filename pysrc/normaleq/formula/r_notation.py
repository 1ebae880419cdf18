"""Read a model in R's notation, expanding its right-hand side into products."""

from dataclasses import dataclass

from normaleq import limits
from normaleq.errors import InputError
from normaleq.formula.algebra import is_sum
from normaleq.formula.model import Model, Product, is_data, too_many_terms
from normaleq.formula.parser import parse
from normaleq.formula.syntax import Node, write
from normaleq.formula.tokens import tokens_of
from normaleq.formula.variables import Scope, Variable, spelled
from normaleq.table import Table


def _distinct(products: list[Product]) -> list[Product]:
    first: dict[frozenset[Variable], Product] = {}
    for product in products:
        first.setdefault(frozenset(product), product)
    return list(first.values())


@dataclass(frozen=True)
class _Expander:
    scope: Scope
    others: tuple[str, ...]

    def products(self, node: Node) -> list[Product]:
        """The products that any piece of the right-hand side stands for."""
        if node.kind == "dot":
            return [(self.scope.variable(Node("name", name)),) for name in self.others]
        if node.kind == "group":
            return self.products(node.parts[0])
        if is_sum(node):
            return self.sum(node, None)
        if node.kind == "chain" and "/" not in node.text:
            return self.crossed(node)
        if node.kind in ("chain", "negative", "number"):
            raise self.needs_arithmetic(node)
        if node.kind == "power":
            self.check_power(node)
        return [(self.scope.variable(node),)]

    def sum(self, node: Node, constants: list[bool] | None) -> list[Product]:
        """The products left after the additions and removals in a sum.

        The outermost sum passes `constants`, which gets True for each + 1 and False for each
        - 1 or + 0.
        """
        signed = zip("+" + node.text, node.parts, strict=True) if is_sum(node) else [("+", node)]
        products: list[Product] = []
        for sign, written in signed:
            part = written.parts[0] if written.kind == "negative" else written
            added = (sign == "+") == (part is written)
            if part.kind == "number" and part.text in ("0", "1") and constants is not None:
                constants.append(added == (part.text == "1"))
                products += [()] if constants[-1] else []
            elif added:
                products += self.products(part)
            else:
                removed = set(map(frozenset, self.products(part)))
                products = [product for product in products if frozenset(product) not in removed]
        return _distinct(products)

    def crossed(self, node: Node) -> list[Product]:
        """The products of a chain of : and *, where a*b means a + b + a:b."""
        is_square = len(set(node.parts)) == 1 and node.parts[0].kind != "dot"
        if is_square or any(part.kind == "number" for part in node.parts):
            raise self.needs_arithmetic(node)
        products = self.products(node.parts[0])
        for operator, part in zip(node.text, node.parts[1:], strict=True):
            right = self.products(part)
            if len(products) * len(right) > limits.TERMS**2:
                raise too_many_terms(f"more than {limits.TERMS}")
            both = [tuple(dict.fromkeys(a + b)) for a in products for b in right]
            products = _distinct(products + right + both if operator == "*" else both)
            if len(products) > 2 * limits.TERMS:
                raise too_many_terms(f"more than {limits.TERMS}")
        return products

    def check_power(self, node: Node) -> None:
        """Refuse (a + b)^2, which is a square here and a set of interactions in R."""
        base = node.parts[0]
        inner = base.bare()
        joined = inner.kind == "chain" and set(inner.text) <= set("+*")
        if base.kind == "group" and joined and all(p.kind != "number" for p in inner.parts):
            raise self.scope.refusal(
                node,
                f"{write(node)} could mean a power or, as in R, interactions.",
                f"Write I({write(node)}) for the power, or a*b for interactions.",
            )

    def needs_arithmetic(self, node: Node) -> InputError:
        """The refusal of arithmetic, such as x/2, written as a term without I()."""
        text = write(node)
        if node.kind != "number":
            remedy = f"For arithmetic, write I({text})."
        elif any(column.name == text for column in self.scope.table.columns):
            remedy = f"For the column, write `{text}` in backticks."
        else:
            remedy = "Write + 1 for an intercept or - 1 for none; the fit finds the coefficients."
        return self.scope.refusal(node, f"{text} is not a term.", remedy)


def read_r_formula(formula: str, table: Table, weights: str | None) -> Model:
    """The model that a formula describes. The dot leaves out labels and the weights."""
    scope = Scope(formula, table)
    left, right = parse(formula, tokens_of(formula), "~")
    response = scope.arithmetic(left)
    if not response.names():
        remedy = "Name a column before the ~. A name that is a number goes in `backticks`."
        raise scope.refusal(left, "The response mentions no column.", remedy)
    aside = {*response.names(), weights}
    has_dot = any(node.kind == "dot" for node in right.walk())
    others = [c.name for c in table.columns if has_dot and c.name not in aside and is_data(c)]
    constants: list[bool] = []
    products = _Expander(scope, tuple(others)).sum(right, constants)
    if not constants:
        products = _distinct([(), *products])
    elif not constants[-1]:
        products = [product for product in products if product]
    if not products:
        raise scope.refusal(right, "The model has no terms.", "Add a predictor or the intercept.")
    if (Variable(spelled(response), response),) in products:
        cause = f"{spelled(response)} is both the response and a predictor."
        raise scope.refusal(right, cause, "Remove it from the predictors.")
    return Model(formula, response, tuple(products))
