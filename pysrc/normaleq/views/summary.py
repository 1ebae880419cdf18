"""A whole fit as one document, for the terminal and the notebook."""

from collections.abc import Sequence

from normaleq.analysis import Analysis
from normaleq.choices import Spelling, choice_lines
from normaleq.display.decimals import shown
from normaleq.report.build import Report
from normaleq.report.expression_math import letter_math
from normaleq.report.fitted_equation import equation
from normaleq.report.parameters import parameters
from normaleq.stats.predict import Prediction
from normaleq.steps.notation import Style, Writer
from normaleq.steps.solve import family
from normaleq.typeset import nodes as m
from normaleq.views import statistics


def summary(
    analysis: Analysis, predictions: Sequence[Prediction], report: Report, spell: Spelling
) -> list[m.Section]:
    """The model, its equation, the tables and the notices."""
    weights = f", weighted by {report['weights']}" if report["weights"] else ""
    fitted = equation(analysis)
    opening: list[m.Block] = [m.prose(report["reading"])] if report["reading"] else []
    opening.append(m.prose(f"Model: {report['model']}{weights}"))
    opening += [m.display(*fitted)] if fitted else family(Writer(analysis, Style()))
    values = parameters(analysis.design, analysis.solution.estimates)
    opening += [
        m.display(letter_math(name), m.equals(m.figure(shown(value, analysis.precision.digits))))
        for name, value in values.items()
        if value is not None
    ]
    notes: list[m.Block] = [
        m.prose(text)
        for each in report["notices"]
        if each["code"] != "observations_cut"
        for text in (each["text"], *choice_lines(each.get("choices", ()), spell))
    ]
    if (outlier := report["outlier"]) and outlier["without"]["equation"]:
        notes.append(m.prose(f"Without row {outlier['row']}: {outlier['without']['equation']}"))
    return [
        m.Section(title="", blocks=opening),
        statistics.coefficients(analysis, exact=True),
        statistics.overall(analysis),
        *statistics.predicted(analysis, predictions),
        *statistics.anova(analysis),
        *([m.Section(title="Notes", blocks=notes)] if notes else []),
    ]
