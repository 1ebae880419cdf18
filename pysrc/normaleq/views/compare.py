"""The Compare tab: the pinned models beside the present one, and which fits better."""

import itertools
from dataclasses import replace
from typing import NotRequired, TypedDict

from normaleq.analysis import Analysis
from normaleq.display.decimals import shown
from normaleq.errors import InputError
from normaleq.formula.variables import spelled
from normaleq.formula.writing import write_model
from normaleq.report.dependencies import NamedModel
from normaleq.stats.comparison import difference
from normaleq.typeset.nodes import Math
from normaleq.views.context import Context, Empty, try_predict
from normaleq.views.document import ModelChoice
from normaleq.views.headline import prediction_text, r_squared_text, short_equation
from normaleq.views.verdict import Comparison, verdict


class ModelColumn(TypedDict):
    """A model's figures, or the `error` that prevents its fit.

    If it is pinned, `pin` is its index and `choice` is the pin as the document had it.
    """

    name: str
    pin: int | None
    choice: NotRequired[ModelChoice]
    formula: str
    is_present: NotRequired[bool]
    equation: NotRequired[list[Math] | None]
    cells: NotRequired[dict[str, str]]
    error: NotRequired[str]


class CompareView(TypedDict):
    """A column for each model, a verdict on each pair, and other models to try."""

    columns: list[ModelColumn]
    verdicts: list[Comparison]
    suggestions: list[NamedModel]


def _column(context: Context, analysis: Analysis, name: str, pin: int | None) -> ModelColumn:
    inference = analysis.inference
    kind = "" if inference.centred else " (uncentred)"
    weighted = " (weighted)" if analysis.design.weights else ""
    loo_error = analysis.influence.loo_error
    cells = {
        "Rows used": f"{len(analysis.design.rows):,}",
        "SSE": shown(analysis.solution.sse) + weighted,
        "Leave-one-out error": shown(loo_error) + (weighted if loo_error else ""),
        "R²": r_squared_text(analysis) + kind,
        "Adjusted R²": shown(inference.adj_r_squared, 4) + kind,
    }
    for typed in context.document.get("predictions") or ():
        if label := ", ".join(f"{key} = {text}" for key, text in typed.items() if text.strip()):
            cells[f"At {label}"] = prediction_text(analysis, try_predict(analysis, typed))
    weights = f", weighted by {analysis.design.weights}" if analysis.design.weights else ""
    return {
        "name": name,
        "pin": pin,
        "is_present": pin is None or _is_same(analysis, context.analysis),
        "formula": analysis.design.model.formula + weights,
        "equation": short_equation(analysis),
        "cells": cells,
    }


def _suggestions(analysis: Analysis) -> list[NamedModel]:
    """Models a step away from the present one."""
    model = analysis.design.model
    if model.is_implicit or (model.equation and model.equation.straightened):
        return []
    rest = [product for product in model.products if product]
    ideas = (
        {"With an intercept": [*rest, ()]}
        if len(rest) == len(model.products)
        else {"Through the origin": rest}
    )
    if len(rest) == 1 and len(rest[0]) == 1 and not (only := rest[0][0]).is_factor:
        curved = replace(
            only, text=f"poly({spelled(only.node)}, {only.degree + 1})", degree=only.degree + 1
        )
        ideas["With one more power"] = [product and (curved,) for product in model.products]
    elif len(rest) > 1:
        ideas["Without the last term"] = [p for p in model.products if p != rest[-1]]
    return [
        {"label": label, "model": write_model(model, p, analysis.design.table)}
        for label, p in ideas.items()
        if p
    ]


def _is_same(first: Analysis, second: Analysis) -> bool:
    return not difference(first.design, second.design) and first.design.terms == second.design.terms


def view(context: Context, _options: Empty) -> CompareView:
    present, named = context.analysis, []
    columns: list[ModelColumn] = []
    for index, fit in enumerate(context.pinned):
        name = f"Model {index + 1}"
        choice = context.document["pinned"][index]
        if isinstance(fit, InputError):
            formula = choice.get("model", "")
            columns.append({"name": name, "pin": index, "formula": formula, "error": fit.cause})
        else:
            named.append((name, fit))
            columns.append(_column(context, fit, name, index))
        columns[-1]["choice"] = choice
    current = next((each for each in named if _is_same(each[1], present)), None)
    if current is None:
        named.append(current := ("the current model", present))
        columns.append(_column(context, present, "Current model", None))
    pairs = (
        itertools.combinations(named, 2)
        if len(named) <= 3
        else ((other, current) for other in named if other is not current)
    )
    formulas = {
        fit.design.model.formula for _, fit in named if fit.design.weights == present.design.weights
    }
    return {
        "columns": columns,
        "verdicts": [verdict(*pair) for pair in pairs],
        "suggestions": [idea for idea in _suggestions(present) if idea["model"] not in formulas],
    }
