"""The axes on which a model can be drawn, and which of them the document asks for."""

from dataclasses import replace

from normaleq import limits
from normaleq.design.matrix import Design
from normaleq.formula.syntax import Node
from normaleq.plots.fit.layout_choice import AxesChoice
from normaleq.plots.fit.plot_layout import Layout, numeric_predictors
from normaleq.plots.implicit.implicit_plot import curve_columns
from normaleq.plots.transformed.degrees import highest_degree, straightening
from normaleq.plots.transformed.scales import Scale, response_scale
from normaleq.plots.transformed.transformed_layout import TransformedLayout
from normaleq.views.context import Context


def _plane_columns(layout: Layout) -> list[str]:
    """The two predictors over which the fit is a surface that the data determines, or none."""
    design, names = layout.analysis.design, numeric_predictors(layout.analysis.design)
    is_surface = len(names) == 2 and not design.levels and not layout.analysis.solution.relations
    is_given = not design.model.is_implicit and set(design.response.columns) - set(names)
    return names if layout.kind == "fitted" and is_surface and is_given else []


def _opens_straightened(design: Design, response: Scale | None) -> bool:
    """Whether the user typed a function of the response, such as log(y)."""
    typed = design.model.equation.left if design.model.equation else design.model.response
    return response is None or not replace(response, node=typed).is_linear


def _layouts(plain: Layout, shown: list[str], conceal: bool) -> dict[str, TransformedLayout | None]:
    """The straightened and the original layout, or just one if they are the same.

    None stands for the plot of an implicit model. With `conceal` that is never one of residuals,
    which would give away the answer to a practice problem.
    """
    design = plain.analysis.design
    response = response_scale(design)
    is_curve = bool(curve_columns(design))
    is_constant = not (design.response.columns or conceal)
    if design.model.equation and not response and (is_curve or is_constant):
        return {"original": None}
    solved = response if response and response.inverse and response.node.kind != "name" else None
    if solved and solved.is_linear and not design.model.equation:
        solved = None  # In R's notation, I(y/1000) is meant as another unit.
    known = solved if solved and solved.is_linear else None
    functions = {name: straightening(design, name) for name in shown}
    scales = tuple(
        Scale(design, node, name)
        for name, node in functions.items()
        if node and node.kind != "name" and not (known and name in known.others)
    )
    base = TransformedLayout(plain.analysis, plain.kind, plain.column, plain.group)
    straight = replace(base, straightened=scales, solved=known)
    original = replace(base, solved=solved)
    if response and not response.inverse and is_curve:
        return {"straightened": straight, "original": None}
    if not scales and solved is known:
        return {"original": original}
    return {"straightened": straight, "original": original}


def _is_flat(layout: TransformedLayout | None, shown: list[str]) -> bool:
    """Whether the terms make a line or a plane over the axes that are shown."""
    names = [Node("name", name) for name in shown]
    return bool(layout and names and highest_degree(layout.traced.design.terms, names) <= 1)


def choose_axes(context: Context, plain: Layout) -> AxesChoice:
    """The axes that the document's view asks for, or else those in which the model was typed."""
    design, plane = plain.analysis.design, _plane_columns(plain)
    shown = [plain.column.name] if plain.column and plain.kind == "numbers" else plane
    layouts = _layouts(plain, shown, context.is_practice)
    first = next(iter(layouts))
    is_flat = _is_flat(layouts[first], shown)
    labels = {"original": "Plane" if is_flat else "Surface"}
    if len(layouts) > 1:
        labels = {
            "straightened": "Straightened" if is_flat else "Transformed",
            "original": "Original",
        }
    usual = first if _opens_straightened(design, response_scale(design)) else "original"
    if plane:
        layouts["fitted"], labels["fitted"] = layouts[usual], "Against fitted"
        usual = usual if len(design.rows) <= limits.LISTED_ROWS else "fitted"
    asked = str(context.settings.get("axes"))
    value = asked if asked in layouts else usual
    layout, sides = layouts[value], list[Layout]()
    if layout and value != "fitted":
        sides = [replace(layout, kind="plane", column=design.columns[name]) for name in plane]
    return AxesChoice(value, labels if len(labels) > 1 else {}, layout, sides)
