"""Which of two models fits better, in sentences, and whether the difference is more than chance."""

from typing import TypedDict

from normaleq.analysis import Analysis
from normaleq.display.decimals import shown, shown_p
from normaleq.display.json_numbers import number
from normaleq.display.wording import listed
from normaleq.stats.comparison import (
    difference,
    fits_group_means,
    has_terms_of,
    is_within,
    nested_test,
)

Named = tuple[str, Analysis]
_CLOSE = 10**15
_NESTED_TEST = "The nested F test asks whether the drop is real"


class NestedTest(TypedDict):
    """The F test of what the larger model adds."""

    f: float | None
    p: float
    df: int


class Comparison(TypedDict):
    """Which of two models fits better, in a `lead` sentence and further ones."""

    lead: str
    sentences: list[str]
    test: NestedTest | None


def _how_nested(small: Named, large: Named) -> tuple[str, str]:
    """How one model holds the other, and what the F test between them asks."""
    (small_name, lesser), (large_name, greater) = small, large
    had = {term.label for term in lesser.design.terms}
    added = [
        t.label if t.parts else "the intercept" for t in greater.design.terms if t.label not in had
    ]
    if lesser.solution.size < greater.solution.size and has_terms_of(greater.design, lesser.design):
        return (
            f"{large_name} is {small_name} with {listed(added[:4], len(added))} added. "
            "An added term can never raise the SSE: its coefficient could be 0, which would give "
            "back the smaller model."
        ), _NESTED_TEST
    if lesser.solution.rank == greater.solution.rank:
        return "Their columns span the same space, so they are one fit written in two ways.", ""
    if fits_group_means(greater.design, lesser.design):
        return (
            f"{large_name} fits its own mean to the rows at each value of "
            f"{listed(lesser.design.model.predictors)}, so its SSE is pure error: "
            "the scatter among repeats, which no curve can remove."
        ), f"The lack-of-fit test asks whether the gap between {small_name} and those means is real"
    return (
        f"{large_name} can make every fit that {small_name} can, since its columns combine to give "
        "the other’s. So its SSE can never be higher."
    ), _NESTED_TEST


def _nested(small: Named, large: Named) -> tuple[list[str], NestedTest | None]:
    (how, question), inference = _how_nested(small, large), large[1].inference
    test = nested_test(small[1].solution, large[1].solution)
    if test.f is None or test.p is None:
        return [how], None
    p, beats = shown_p(test.p), test.p < 1 - inference.level
    outcome = (
        f"{question}: F({test.df}, {inference.residual.df}) = {shown(test.f, 4)}, "
        f"p {p if '<' in p else f'= {p}'}, so at the {shown(100 - 100 * inference.level)}% "
        f"level it {'is more than chance' if beats else 'could be chance'}."
    )
    return [how, outcome], {"f": number(test.f), "p": test.p, "df": test.df}


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _comparison(lead: str, sentences: list[str], test: NestedTest | None = None) -> Comparison:
    return {
        "lead": _capitalised(lead),
        "sentences": list(map(_capitalised, sentences)),
        "test": test,
    }


def verdict(first: Named, second: Named) -> Comparison:
    """How two fits of one table compare, or why they cannot be compared."""
    if obstacle := difference(first[1].design, second[1].design):
        lead = f"{first[0]} and {second[0]} use different {obstacle}, so they cannot be ranked."
        return _comparison(lead, [])
    best, other = sorted((first, second), key=lambda named: named[1].solution.sse)
    low, high = best[1].solution.sse, other[1].solution.sse
    weighted = "weighted " if first[1].design.weights else ""
    lead = (
        f"{first[0]} and {second[0]} fit these rows equally well: "
        f"the {weighted}SSE of both is {shown(low)}."
        if (high - low) * _CLOSE <= high
        else f"{best[0]} fits these rows better than {other[0]}: "
        f"its {weighted}SSE is {shown(low)} against {shown(high)}."
    )
    small, large = sorted((first, second), key=lambda n: (n[1].solution.rank, n[1].solution.size))
    sentences: list[str] = []
    test = None
    could_hold = (large[1].solution.sse - low) * _CLOSE <= high
    if could_hold and is_within(small[1].design, large[1].design):
        sentences, test = _nested(small, large)
    errors = [(named[1].influence.loo_error or 0, named[0]) for named in (first, second)]
    if all(error for error, _ in errors) and shown(errors[0][0]) != shown(errors[1][0]):
        sentences.append(
            f"At predicting a row that it has not seen, {min(errors)[1]} does better: its "
            f"{weighted}leave-one-out error is {shown(min(errors)[0])} "
            f"against {shown(max(errors)[0])}."
        )
    if first[1].inference.centred != second[1].inference.centred:
        sentences.append(
            "Their R² values are of different kinds, and say nothing about which is better."
        )
    return _comparison(lead, sentences, test)
