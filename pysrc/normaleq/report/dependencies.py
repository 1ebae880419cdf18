"""Explain a singular AᵀA in the user's names, and suggest models that are not singular."""

from dataclasses import replace
from fractions import Fraction
from typing import TypedDict

from normaleq.design.matrix import Design
from normaleq.design.terms import Term
from normaleq.display.decimals import as_decimal, shown
from normaleq.display.wording import counted
from normaleq.formula.model import product_text
from normaleq.formula.variables import spelled
from normaleq.formula.writing import write_model
from normaleq.report.fitted_equation import combination
from normaleq.solving.solution import Relation, Solution
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline

_MOST_SUGGESTED = 4


class NamedModel(TypedDict):
    """A formula that the user may switch to, and the words on its button."""

    label: str
    model: str


class Dependency(TypedDict):
    """Terms that are linearly dependent, their relation in words, and models that drop one."""

    terms: list[str]
    text: str
    drop: list[NamedModel]


def _multiple(value: Fraction, exact: bool) -> str:
    return shown(value, 20 if exact and as_decimal(value, 20) is not None else 9)


def relation_text(design: Design, relation: Relation) -> str:
    """Such as "kelvin = celsius + 273.15", "north + south + west = 1" or "x never varies"."""
    term, multiples = design.terms[relation.term], relation.multiples
    others = {t: c for t, c in sorted(multiples.items()) if t != design.intercept}
    beyond = "" if relation.is_exact else " beyond rounding"
    if not multiples:
        return f"{term.label} never varies{beyond}: it is 0 in every row"
    if not others:
        return f"{term.label} never varies{beyond}"
    left, right = {relation.term: Fraction(1)}, others
    if max(others.values()) < 0:
        left, right = {t: -c for t, c in others.items()} | left, {}
    right = right | {t: c for t, c in multiples.items() if t == design.intercept}
    sides = [
        combination((_multiple(c, relation.is_exact), design.terms[t]) for t, c in side.items())
        for side in (left, right)
    ]
    exact = relation.is_exact and all(as_decimal(c, 20) is not None for c in multiples.values())
    return inline(*m.summands(sides[0]), *m.equals_sum(sides[1], exact))


def _model_without(design: Design, term: Term) -> NamedModel | None:
    """The model without a term: with a lower degree, if it is one of a polynomial's powers."""
    products = list(design.model.products)
    place, degree = products.index(term.product), term.power[1]
    label = product_text(term.product).replace("`", "") if term.parts else "the intercept"
    if len(term.product) == 1 and (variable := term.product[0]).degree >= degree > 1:
        text = f"poly({spelled(variable.node)}, {degree - 1})"
        products[place] = (replace(variable, text=text if degree > 2 else spelled(variable.node)),)
        label = term.label + (" and above" if variable.degree > degree else "")
    else:
        del products[place]
    model = write_model(design.model, products, design.table)
    return {"label": label, "model": model} if products else None


def _dependency(design: Design, text: str, involved: list[int], droppable: list[int]) -> Dependency:
    smaller = (_model_without(design, design.terms[t]) for t in droppable[: 2 * _MOST_SUGGESTED])
    distinct = {each["model"]: each for each in smaller if each}
    return {
        "terms": [design.terms[t].name for t in sorted(involved)],
        "text": text,
        "drop": list(distinct.values())[:_MOST_SUGGESTED],
    }


def dependencies(design: Design, solution: Solution) -> list[Dependency]:
    """One entry for each dependency; those that come of too few rows are told as one."""
    count, pivots = solution.equations.count, solution.pivots
    entries, surplus = [], []
    for relation in solution.relations:
        if sum(k < solution.order.index(relation.term) for k in pivots) >= count:
            surplus.append(relation.term)
            continue
        involved = [relation.term, *relation.multiples]
        droppable = [t for t in involved if t != design.intercept]
        entries.append(_dependency(design, relation_text(design, relation), involved, droppable))
    if count < solution.size:
        text = f"{counted(solution.size, 'coefficient')} from {counted(count, 'row')}"
        free = [t for t, estimate in enumerate(solution.estimates) if estimate is None]
        entries.insert(0, _dependency(design, text, free, surplus[::-1]))
    return entries


def null_vectors(solution: Solution) -> list[list[Fraction]]:
    """The directions in which the coefficients can move without changing any fitted value."""
    return [
        [Fraction(t == r.term) - r.multiples.get(t, 0) for t in range(solution.size)]
        for r in solution.relations
    ]
