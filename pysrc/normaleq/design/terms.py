"""Turn a model's products into the columns of A, coding factors as R does."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from normaleq import limits
from normaleq.design.cell_values import blocks, count_levels, factor_cells
from normaleq.errors import InputError
from normaleq.formula.model import Model, Product, product_text, too_many_terms
from normaleq.formula.syntax import Node, quote
from normaleq.formula.variables import Variable, labelled, nearest, whole_number
from normaleq.table import Column, Rows

INTERCEPT = "(Intercept)"


@dataclass(frozen=True)
class Indicator:
    """1 in the rows where a column has a level, else 0."""

    column: str
    level: str


Part = Node | Indicator


@dataclass(frozen=True)
class Term:
    """One column of A: the product of its parts. `name` is R's; `label` is for reading."""

    name: str
    label: str
    parts: tuple[Part, ...]
    product: Product = ()

    @property
    def columns(self) -> list[str]:
        """The table's columns that it uses."""
        groups = ([p.column] if isinstance(p, Indicator) else p.names() for p in self.parts)
        return list(dict.fromkeys(itertools.chain.from_iterable(groups)))

    @property
    def nodes(self) -> list[Node]:
        """Its numeric parts."""
        return [part for part in self.parts if isinstance(part, Node)]

    @property
    def power(self) -> tuple[tuple[Part, ...], int]:
        """Its base and whole exponent: (x,) and 3 for x^3, or its parts and 1 for other terms."""
        part = self.parts[0] if len(self.parts) == 1 else None
        if isinstance(part, Node) and part.kind == "power" and (n := whole_number(part.parts[1])):
            return (part.parts[0].bare(),), n
        return self.parts, 1


def numeric_term(node: Node) -> Term:
    """The term for one expression."""
    return Term(labelled(node), labelled(node.bare()), (node.bare(),))


def factor_levels(
    model: Model, columns: Mapping[str, Column], rows: Rows, baselines: Mapping[str, str]
) -> tuple[dict[str, tuple[str, ...]], dict[str, str]]:
    """Each factor's levels in the rows used, the baseline first, and the baselines not among them.

    Where the chosen baseline is absent, the first level stands in for it.
    """
    levels, absent = {}, {}
    for factor in dict.fromkeys(v for product in model.products for v in product if v.is_factor):
        column = columns[factor.node.text]
        for some in (*blocks(rows)[:1], rows):
            if (count := count_levels(column, some)) > limits.TERMS:
                raise InputError(
                    f"{column.name} has {'' if len(some) == len(rows) else 'at least '}{count:,} "
                    f"different values, each a term as a category; the limit is {limits.TERMS}.",
                    f"If it is an ID or a name, leave it out (y ~ . - {quote(column.name)}).",
                )
        found = list(factor_cells(column, rows).levels)
        baseline = factor.baseline or baselines.get(column.name, found[0])
        if baseline not in found:
            absent[column.name], baseline = baseline, found[0]
        levels[column.name] = (baseline, *(level for level in found if level != baseline))
    return levels, absent


def absent_baseline(name: str, baseline: str, levels: Sequence[str]) -> InputError:
    """The refusal of a baseline that is not one of its column's levels."""
    guess = nearest(baseline, levels)
    return InputError(
        f"The baseline “{baseline}” is not a level of {name} in the rows used.",
        f"Did you mean “{guess}”?" if guess else f"Choose from {', '.join(levels[:12])}.",
    )


def _with_baseline(products: tuple[Product, ...]) -> set[tuple[Product, Variable]]:
    """The factors, each with its product, that get an indicator for the baseline level too.

    As in R, that is where no earlier product already covers the baseline's rows.
    """
    ranked = sorted(products, key=len)
    factors = [(product, v) for product in ranked for v in product if v.is_factor]
    kept = set() if () in products else set(factors[:1])
    for product, factor in factors:
        rest = set(product) - {factor}
        if rest and not any(rest <= set(earlier) for earlier in ranked[: ranked.index(product)]):
            kept.add((product, factor))
    return kept


def _pieces(variable: Variable, levels: Mapping[str, tuple[str, ...]], full: bool) -> list[Term]:
    node = variable.node
    if variable.is_factor:
        prefix = f"factor({node.text})" if "factor(" in variable.text else node.text
        coded = levels[node.text] if full else levels[node.text][1:] or levels[node.text]
        return [
            Term(prefix + level, f"{node.text}[{level}]", (Indicator(node.text, level),))
            for level in coded
        ]
    base = node if node.kind in ("name", "call", "group") else Node("group", "", (node,))
    powers = (Node("power", "", (base, Node("number", str(n)))) for n in itertools.count(2))
    return list(map(numeric_term, [node, *itertools.islice(powers, variable.degree - 1)]))


def expand(model: Model, levels: Mapping[str, tuple[str, ...]]) -> tuple[Term, ...]:
    """The columns of A in written order. Within a product, the first variable varies fastest."""
    kept = _with_baseline(model.products)
    pieces = [[_pieces(v, levels, (p, v) in kept) for v in p] for p in model.products]
    sizes = [math.prod(map(len, piece)) for piece in pieces]
    if sum(sizes) > limits.TERMS:
        widest = product_text(model.products[sizes.index(max(sizes))])
        remedy = f"{widest} alone makes {max(sizes):,}. " if max(sizes) > 1 else ""
        raise too_many_terms(f"{sum(sizes):,}", remedy + "Use fewer predictors.")
    terms: dict[frozenset[tuple[Part, int]], Term] = {}
    for product, piece in zip(model.products, pieces, strict=True):
        for backwards in itertools.product(*reversed(piece)):
            chosen = backwards[::-1]
            name = ":".join(term.name for term in chosen) or INTERCEPT
            label = ":".join(term.label for term in chosen) or "intercept"
            parts = tuple(term.parts[0] for term in chosen)
            key = frozenset((part, parts.count(part)) for part in parts)
            terms.setdefault(key, Term(name, label, parts, product))
    return tuple(terms.values())
