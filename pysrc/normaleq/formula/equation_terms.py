"""The two sides of an equation as a model: its known part is b, and each unknown has a term."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from normaleq.errors import InputError
from normaleq.formula.algebra import ONE, Summand, added_first, as_product, summands, total
from normaleq.formula.equation_words import is_letter
from normaleq.formula.linear import NotLinearError, linear_equation
from normaleq.formula.model import Equation, Model, Product
from normaleq.formula.syntax import PI, Node, quote, write
from normaleq.formula.variables import Scope, column_list, labelled, nearest

_ERROR_TERMS = [as_product(Node("unknown", letter)) for letter in ("ε", "ϵ", "epsilon")]


class NamesError(InputError):
    """A refusal that may come of a name that was meant as a column, and taken for an unknown."""


def equation_model(scope: Scope, left: Node, right: Node, stand_ins: Mapping[str, str]) -> Model:
    left, right = (_checked(scope, _without_error_term(side)) for side in (left, right))
    unknowns = left.unknowns() + right.unknowns()
    if not unknowns:
        remedy = "Give each term an unknown, as in y = mx + b, with letters that name no column."
        raise scope.refusal(right, "The equation has no unknown to find.", remedy)
    if not left.names() and not right.names():
        raise _about_names(scope, unknowns, "The equation mentions no column.")
    if not right.unknowns():
        left, right = right, left
    try:
        terms, straightened = linear_equation(left, right)
    except NotLinearError as error:
        raise _not_linear(scope, error.unknown, error.within, unknowns) from None
    multiples: dict[Node | None, list[Summand]] = {}
    for coefficient, known in terms:
        multiples.setdefault(coefficient, []).append(known.negated(coefficient is not None))
    coefficients: dict[Product, Node] = {}
    for coefficient, column in multiples.items():
        if coefficient is not None:
            product, scaled = _term(scope, coefficient, column)
            _check_distinct(scope, coefficients, product, scaled)
            coefficients[product] = scaled
    if None not in multiples:
        cause = "Every term has an unknown, so making them all 0 would fit exactly."
        raise _about_names(scope, unknowns, cause, "Leave one term without, as in ax + by = 1.")
    if not any(coefficients) and not is_letter(name := unknowns[0].text):
        cause = f"{name} is one unknown, so the model would be only the mean."
        raise _about_names(
            scope, unknowns, cause, "Write * in a product, or one letter for the mean."
        )
    equation = Equation(left, right, tuple(coefficients.values()), straightened, stand_ins)
    response = scope.arithmetic(total(added_first(multiples[None])))
    return Model(scope.formula, response, tuple(coefficients), equation)


def _checked(scope: Scope, node: Node) -> Node:
    """An expression with each name spelled as its column is. A column of text may stand in it."""
    if node.kind == "name":
        return replace(node, text=scope.column(node).name)
    if node.kind in ("number", "string"):
        return scope.arithmetic(node)
    return node.map(lambda part: _checked(scope, part))


def _without_error_term(side: Node) -> Node:
    """A statistics book ends its models with + ε, which is the residual."""
    terms = list(summands(side))
    return total(terms[:-1]) if len(terms) > 1 and terms[-1] in _ERROR_TERMS else side


def _term(scope: Scope, coefficient: Node, multiples: list[Summand]) -> tuple[Product, Node]:
    """The product that an unknown multiplies, and its coefficient. A constant joins the latter."""
    column = total(added_first(multiples))
    if not column.names():
        if len(multiples) > 1 or not all(_is_not_zero(node) for node, _ in multiples[0].factors):
            unknown = coefficient.unknowns()[0]
            cause = f"{unknown.text} is multiplied by {labelled(column)}, and by no column."
            raise scope.refusal(unknown, cause, f"Write {unknown.text} once, by itself.")
        return (), total([multiples[0].times(as_product(coefficient))])
    factors, negative = as_product(column)
    texts = [
        f
        for f in factors
        if f.node.kind == "name" and not f.divides and scope.column(f.node).kind == "text"
    ]
    rest = total([Summand(tuple(f for f in factors if f not in texts), negative)])
    if rest.kind in ("chain", "negative"):
        rest = Node("call", "I", (rest,), coefficient.unknowns()[0].span)
    nodes = [rest] * (rest != ONE) + [factor.node for factor in texts]
    return tuple(map(scope.variable, nodes)), coefficient


def _is_not_zero(constant: Node) -> bool:
    """Whether a constant is plainly not 0: π, another number, or the logarithm of a base."""
    is_log = constant.kind == "call" and constant.text.startswith("log")
    number = constant.parts[0] if is_log else constant
    return constant == PI or (number.kind == "number" and Decimal(number.text) != is_log)


def _check_distinct(
    scope: Scope, earlier: Mapping[Product, Node], product: Product, coefficient: Node
) -> None:
    unknown = coefficient.unknowns()[0]
    for other_product, other in earlier.items():
        rival = other.unknowns()[0]
        if rival == unknown:
            raise _not_linear(scope, unknown, other if coefficient == unknown else coefficient, [])
        if set(other_product) == set(product):
            both = "multiply the same term" if product else "stand alone"
            cause = f"{rival.text} and {unknown.text} both {both}, so neither can be found."
            raise _about_names(scope, [rival, unknown], cause)


def _not_linear(scope: Scope, unknown: Node, within: Node, others: list[Node]) -> InputError:
    cause = f"The unknown {unknown.text} makes the model nonlinear, in {write(within, str, '*/')}."
    remedy = f"Put a number for {unknown.text}, or make each term one unknown times known values."
    if within.names():
        return scope.refusal(unknown, cause, remedy)
    return _about_names(scope, [unknown, *others], cause, remedy)


def _about_names(
    scope: Scope, unknowns: Sequence[Node], cause: str, remedy: str = ""
) -> InputError:
    """A refusal that lists the columns, or names the one that an unknown looks like."""
    names, at = [column.name for column in scope.table.columns], unknowns[0]
    remedy += f" A name that is no column is an unknown; the columns are {column_list(names)}"
    for unknown in reversed(unknowns):
        if len(unknown.text) > 2 and (guess := nearest(unknown.text, names)):
            at, cause = unknown, f"There is no column called “{unknown.text}”."
            remedy = f"Did you mean {quote(guess)}?"
    return NamesError(cause, remedy.strip(), formula=scope.formula, span=at.span)
