"""Whether two fits can be compared, and the F test of a model within a larger one."""

from collections import Counter
from dataclasses import replace

import numpy as np

from normaleq.design.matrix import Design
from normaleq.errors import InputError
from normaleq.solving.block_cache import BlockCache, sum_blocks
from normaleq.solving.solution import Solution, solve
from normaleq.stats.inference import Source, tested

_SAMPLE_ROWS = 1_000


def difference(first: Design, second: Design) -> str | None:
    """What two fits differ in, so that their SSEs cannot be compared; None if they can be."""
    if first.response.parts != second.response.parts:
        return "responses"
    if not np.array_equal(first.rows, second.rows):
        return "rows"
    return "weights" if first.weights != second.weights else None


def has_terms_of(large: Design, small: Design) -> bool:
    """Whether the larger model has every term of the smaller one."""
    terms = [
        {frozenset(Counter(term.parts).items()) for term in design.terms}
        for design in (small, large)
    ]
    products = [set(map(frozenset, design.model.products)) for design in (small, large)]
    return terms[0] <= terms[1] or products[0] <= products[1]


def _adds_no_direction(joint: Design, count: int) -> bool:
    """Whether the columns after the first `count` are combinations of those."""
    solution = solve(joint, sum_blocks(joint, BlockCache(), lambda _: None), written_order=True)
    return all(pivot < count for pivot in solution.pivots)


def is_within(small: Design, large: Design) -> bool:
    """Whether the larger model can make every fit that the smaller one can, on the same rows.

    That is so if the smaller one's columns lie in its column space, whatever they are called.
    """
    if has_terms_of(large, small):
        return True
    joint = replace(
        large,
        terms=(*large.terms, *small.terms),
        columns={**small.columns, **large.columns},
        levels={**small.levels, **large.levels},
    )
    # A sample of a long table is enough to tell nearly all the pairs that are not nested.
    stride = len(joint.rows) // _SAMPLE_ROWS
    samples = [replace(joint, rows=joint.rows[::stride])] if stride > 1 else []
    try:
        return all(_adds_no_direction(each, len(large.terms)) for each in (*samples, joint))
    except InputError:  # Together, the terms are past the limits on work.
        return False


def fits_group_means(large: Design, small: Design) -> bool:
    """Whether the larger model fits a mean at each value of the smaller one's predictors."""
    names, products = set(small.model.predictors), large.model.products
    return (
        set(large.model.predictors) == names
        and all(variable.is_factor for product in products for variable in product)
        and any(len(product) == len(names) for product in products)
    )


def nested_test(small: Solution, large: Solution) -> Source:
    """The F test of what the larger model adds."""
    return tested("Added terms", large.rank - small.rank, abs(small.sse - large.sse), large)
