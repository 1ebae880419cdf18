"""The worked solution as a document that stands alone, for LaTeX and for paper."""

from typing import TypedDict

from normaleq.report.notices import notices
from normaleq.steps.worked import worked_solution
from normaleq.typeset import nodes as m
from normaleq.views.context import Context
from normaleq.views.steps import style_of

_NOT_ABOUT_THE_STEPS = {"observations_cut", "uncentred_r_squared", "one_spare_row", "no_predictors"}


class Handout(TypedDict):
    """A document with a title."""

    title: str
    sections: list[m.Section]


def handout(context: Context) -> Handout:
    """What was fitted, the steps as the page's switches have them, and notes."""
    analysis, design = context.analysis, context.analysis.design
    weights = f", weighted by {design.weights}" if design.weights else ""
    units = "".join(f" {name} is in {c.unit}." for name, c in design.columns.items() if c.unit)
    opening = [m.prose(line) for line in (context.document.get("instructions") or "").splitlines()]
    opening.append(m.prose(f"Model: {design.model.formula}{weights}.{units}"))
    notes = [
        m.prose(n["text"]) for n in notices(analysis, ()) if n["code"] not in _NOT_ABOUT_THE_STEPS
    ]
    title = context.document.get("title") or "Least squares by the normal equations"
    sections = [
        m.Section(title="", blocks=opening),
        *worked_solution(analysis, context.predictions, style_of(context.settings)),
        *([m.Section(title="Notes", blocks=notes)] if notes else []),
    ]
    return {"title": title, "sections": sections}
