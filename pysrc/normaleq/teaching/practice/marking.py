"""Mark a student's entries step by step, telling a new mistake from one carried forward."""

from collections.abc import Sequence
from dataclasses import replace

from normaleq.solving.fraction_algebra import Vector, in_rows
from normaleq.teaching.answers import AnswerKey, Slip, Verdict, check, readings
from normaleq.teaching.practice.common_mistakes import NO_ONES, OUTCOMES, Outcomes, Work
from normaleq.teaching.practice.problem import Entries, Problem

_NEW = "This is a new mistake: it does not follow from your earlier numbers either."
_IN_FULL = ("matrices", "sums")


def _likely_slips(texts: Sequence[str], outcomes: Outcomes) -> list[tuple[str, Vector]]:
    """The slips that account for at least half of the wrong entries, the best fit first."""
    typed, correct = list(map(readings, texts)), outcomes.correct or []

    def share(values: Vector) -> float:
        found = [
            any(each.matches(value) for each in options)
            for options, value, right in zip(typed, values, correct, strict=True)
            if options and not any(each.matches(right) for each in options)
        ]
        return sum(found) / max(len(found), 1)

    likely = [slip for slip in outcomes.slips.items() if share(slip[1]) >= 0.5]
    return sorted(likely, key=lambda slip: -share(slip[1]))


def _mark_step(
    texts: Sequence[str], answers: Vector, outcomes: Outcomes, in_full: bool, after_mistake: bool
) -> list[Verdict]:
    """A verdict on each entry. `after_mistake` says that `outcomes` rest on an earlier error."""
    slips, verdicts = _likely_slips(texts, outcomes), []
    for place, (text, exact) in enumerate(zip(texts, answers, strict=True)):
        own = outcomes.correct[place] if outcomes.correct else None
        carried = own if after_mistake and own != exact else None
        early = [values[place] for values in outcomes.rounded] + ([] if own is None else [own])
        known = [Slip(values[place], message) for message, values in slips]
        verdict = check(text, AnswerKey(exact, in_full, carried, () if carried else early, known))
        if verdict.status == "wrong" and carried is not None:
            # Rounding on the way is no new mistake.
            if check(text, AnswerKey(carried, in_full, None, early)).status == "right":
                verdict = check(text, AnswerKey(exact, in_full, verdict.value))
            else:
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


def mark(problem: Problem, entries: Entries) -> dict[str, list[Verdict]]:
    """A verdict on every entry of every step."""
    work = Work(problem.rows, problem.system, problem.answers["solve"])
    marks, after_mistake = {}, False
    for step, answers in problem.answers.items():
        texts = [*entries.get(step, ()), *[""] * len(answers)][: len(answers)]
        outcomes = OUTCOMES[step](problem, work)
        verdicts = _mark_step(texts, answers, outcomes, step in _IN_FULL, after_mistake)
        marks[step] = _lacks_ones(problem, verdicts) if step == "matrices" else verdicts
        pairs = zip(verdicts, outcomes.correct or answers, strict=True)
        own = [follows if verdict.value is None else verdict.value for verdict, follows in pairs]
        if step == "matrices":
            work = replace(work, rows=in_rows(own, problem.size + 1))
        elif step == "sums":
            work = replace(work, system=in_rows(own, problem.size + 1))
        elif step == "solve":
            work = replace(work, coefficients=own)
        else:
            continue
        after_mistake |= any(v.value is not None and v.status != "right" for v in verdicts)
    return marks
