"""A model as the text of a formula, in either notation."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import count

from normaleq.formula.algebra import Summand, as_product, power, total
from normaleq.formula.model import Model, Product, product_text
from normaleq.formula.syntax import Node, write
from normaleq.formula.variables import spelled
from normaleq.table import Table


def write_r_formula(response: Node, products: Sequence[Product]) -> str:
    """A formula in R's notation for these products in this order."""
    texts = list(map(product_text, products))
    if texts[:1] == ["1"]:
        texts = texts[1:] or texts
    return f"{spelled(response)} ~ {' + '.join(texts)}{'' if () in products else ' - 1'}"


def write_equation(left: Node, right: Node) -> str:
    """An equation with a sign in every product, so that no word needs cutting."""
    return " = ".join(write(side.bare(), tight="*/") for side in (left, right))


def free_letters(table: Table, taken: Collection[str] = ()) -> Iterator[Node]:
    """c1, c2 and so on, without those that are taken or that name a column."""
    names = {*taken, *(column.name.casefold() for column in table.columns)}
    return (Node("unknown", f"c{n}") for n in count(1) if f"c{n}" not in names)


def sum_of_products(terms: Iterable[Iterable[Node]]) -> Node:
    return total(reduce(Summand.times, map(as_product, factors)) for factors in terms)


def write_model(like: Model, products: Sequence[Product], table: Table) -> str:
    """A model's response on other products, in its notation and with its letters."""
    if like.equation is None:
        return write_r_formula(like.response, products)
    known = dict(zip(like.products, like.equation.coefficients, strict=True))
    letters = {tuple(v.node for v in product): each for product, each in known.items()}
    spare = free_letters(table, [each.unknowns()[0].text for each in known.values()])
    terms = []
    for product in products:
        nodes = tuple(variable.node for variable in product)
        degrees = range(2, max((variable.degree for variable in product), default=1) + 1)
        terms.append([letters.get(nodes) or next(spare), *nodes])
        terms += ([next(spare), power(nodes[0].bare(), Node("number", str(n)))] for n in degrees)
    return write_equation(like.response, sum_of_products(terms))
