"""Mark a student's entries step by step, telling a new mistake from one carried forward.

A student who writes a rounded number may go on with it, or with the digits in the calculator. So
each step is marked against every `Work` that their earlier entries allow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from normaleq.solving.fraction_algebra import Vector, in_rows
from normaleq.teaching.answers import AnswerKey, Slip, Verdict, check, kindest, readings
from normaleq.teaching.practice.common_mistakes import NO_ONES, OUTCOMES, Mistake, Outcomes
from normaleq.teaching.practice.problem import Entries, Problem
from normaleq.teaching.practice.student_arithmetic import Work, solved

_IN_FULL = ("matrices", "sums")
_FAR = Fraction(1, 20)
"""The share by which rounding must move an answer for the student to be warned."""

_EARLIER = "The mistake is in an earlier step."
_CARRIED = f"This follows correctly from your own earlier numbers. {_EARLIER}"
_NEARLY_CARRIED = f"This is close to what your own earlier numbers give. {_EARLIER}"
_NEW = "This is a new mistake: it does not follow from your earlier numbers either."
_FROM_ROUNDED = "This follows from rounded values, so it differs from the exact answer."
_FAR_FROM_ROUNDED = (
    "This follows from rounded values, but here rounding matters: the exact answer is far from it. "
    "To get that, keep more digits from the start."
)
_SINGULAR = "Rounded like this, the equations have no single solution. Keep more digits."

Paths = list[tuple[Work, Outcomes]]


def _explains(slip: Mistake, texts: Sequence[str], correct: Vector) -> bool:
    """Whether a slip accounts for every number typed, and is needed for at least one."""
    is_needed = False
    for text, right, slipped in zip(texts, correct, slip.values, strict=True):
        options = readings(text)
        is_right = any(each.matches(right) for each in options)
        if not options or (is_right and slip.per_entry):
            continue
        if not any(each.matches(slipped) for each in options):
            return False
        is_needed |= not is_right
    return is_needed


def _simplest_slip(texts: Sequence[str], paths: Paths) -> Mistake | None:
    found = (s for _, out in paths for s in out.slips if _explains(s, texts, out.correct[0]))
    return next(found, None)


def _by_own_numbers(verdict: Verdict, exact: Fraction, after_mistake: bool) -> Verdict:
    """The mark for an entry that was judged by the student's own numbers, not the true ones."""
    if after_mistake and verdict.status in ("right", "close"):
        message = _CARRIED if verdict.status == "right" else _NEARLY_CARRIED
        return replace(verdict, status="carried", message=message)
    if verdict.status == "right" and verdict.value is not None:
        is_far = abs(verdict.value - exact) > abs(exact) * _FAR > 0
        return replace(verdict, message=_FAR_FROM_ROUNDED if is_far else _FROM_ROUNDED)
    return verdict


def _mark_step(
    problem: Problem, step: str, texts: Sequence[str], paths: Paths, after_mistake: bool
) -> list[Verdict]:
    """A verdict on each entry. `after_mistake` says that the `paths` rest on an earlier error."""
    slip, verdicts = _simplest_slip(texts, paths), []
    # Rounded coefficients are faulted only where fractions could have been kept.
    may_round = after_mistake or not problem.analysis.solution.is_exact
    sound = [out for work, out in paths if may_round or not work.rounded_early]
    in_full = step in _IN_FULL
    for place, (text, exact) in enumerate(zip(texts, problem.answers[step], strict=True)):
        own = dict.fromkeys(values[place] for out in sound for values in out.correct)
        early = [values[place] for _, out in paths for values in (*out.correct, *out.rounded)]
        slips = [Slip(slip.values[place], slip.message)] if slip else []
        verdict = check(text, AnswerKey(exact, in_full, early if exact in own else (), slips))
        others = [] if verdict.status == "right" else [value for value in own if value != exact]
        by_own = (check(text, AnswerKey(value, False, early, slips)) for value in others)
        verdict = kindest([verdict, *(_by_own_numbers(v, exact, after_mistake) for v in by_own)])
        if verdict.status == "wrong" and after_mistake and others:
            verdict = replace(verdict, message=f"{verdict.message} {_NEW}".strip())
        verdicts.append(verdict)
    return verdicts


def _lacks_ones(problem: Problem, verdicts: list[Verdict]) -> list[Verdict]:
    """The verdicts, with the column of ones marked wrong if only that column of A is blank."""
    ones, width = problem.analysis.design.intercept, problem.size + 1
    in_a = [(place % width, v) for place, v in enumerate(verdicts) if place % width < problem.size]
    if problem.size == 1 or any((v.status == "blank") != (j == ones) for j, v in in_a):
        return verdicts
    return [Verdict("wrong", NO_ONES) if i % width == ones else v for i, v in enumerate(verdicts)]


def _rounded_to_singular(problem: Problem, verdicts: list[Verdict]) -> list[Verdict]:
    """The verdicts on the sums, which are not right if their rounding leaves nothing to solve."""
    written = [v.value for v in verdicts if v.status == "right" and v.value is not None]
    if len(written) < len(verdicts) or solved(in_rows(written, problem.size + 1)):
        return verdicts
    pairs = zip(verdicts, problem.answers["sums"], strict=True)
    return [v if v.value == exact else Verdict("close", _SINGULAR, v.value) for v, exact in pairs]


def _ways_on(step: str, work: Work, follows: Vector, verdicts: list[Verdict]) -> Iterator[Work]:
    """The work after a step: with all the digits that follow, and with the entries as written."""
    pairs = list(zip(verdicts, follows, strict=True))
    written = [value if v.value is None else v.value for v, value in pairs]
    unrounded = [
        value if v.value is None or v.status in ("right", "carried") else v.value
        for v, value in pairs
    ]
    width, gave = len(work.rows[0]), any(v.value is not None for v in verdicts)
    for values in [unrounded] if unrounded == written else [unrounded, written]:
        if step == "matrices":
            yield replace(work, rows=in_rows(values, width))
        elif step == "sums":
            yield replace(work, system=in_rows(values, width))
        else:
            early = values != unrounded
            yield replace(work, coefficients=values, gave_coefficients=gave, rounded_early=early)


def mark(problem: Problem, entries: Entries) -> dict[str, list[Verdict]]:
    """A verdict on every entry of every step."""
    works = [Work(problem.rows, problem.system, problem.answers["solve"])]
    marks = {step: [Verdict("blank")] * len(answers) for step, answers in problem.answers.items()}
    begun = [place for place, step in enumerate(marks, 1) if any(entries.get(step, ()))]
    after_mistake = False
    for step, answers in islice(problem.answers.items(), max(begun, default=0)):
        texts = [*entries.get(step, ()), *[""] * len(answers)][: len(answers)]
        paths = [(work, OUTCOMES[step](problem, work)) for work in works]
        verdicts = _mark_step(problem, step, texts, paths, after_mistake)
        if step == "matrices":
            verdicts = _lacks_ones(problem, verdicts)
        elif step == "sums":
            verdicts = _rounded_to_singular(problem, verdicts)
        marks[step] = verdicts
        if step in ("matrices", "sums", "solve"):
            works = [
                following
                for work, out in paths
                for following in _ways_on(step, work, [*out.correct, answers][0], verdicts)
            ]
            after_mistake |= any(v.value is not None and v.status != "right" for v in verdicts)
    return marks
