"""Whether two fits can be compared, and the F test of a model within a larger one."""

from collections import Counter

import numpy as np

from normaleq.design.matrix import Design
from normaleq.solving.solution import Solution
from normaleq.stats.inference import Source, tested


def difference(first: Design, second: Design) -> str | None:
    """What two fits differ in, so that their SSEs cannot be compared; None if they can be."""
    if first.response.parts != second.response.parts:
        return "responses"
    if not np.array_equal(first.rows, second.rows):
        return "rows"
    return "weights" if first.weights != second.weights else None


def is_within(small: Design, large: Design) -> bool:
    """Whether the larger model has every term of the smaller one."""
    terms = [
        {frozenset(Counter(term.parts).items()) for term in design.terms}
        for design in (small, large)
    ]
    products = [set(map(frozenset, design.model.products)) for design in (small, large)]
    return terms[0] <= terms[1] or products[0] <= products[1]


def nested_test(small: Solution, large: Solution) -> Source:
    """The F test of the terms that the larger model adds."""
    return tested("Added terms", large.rank - small.rank, abs(small.sse - large.sse), large)
