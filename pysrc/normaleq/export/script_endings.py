"""The last lines of a script: the user's letters, and predictions in original units."""

from collections.abc import Sequence

from normaleq.export.recipe import Recipe, Variable
from normaleq.export.source import Arithmetic, comments, string
from normaleq.formula.algebra import enclosed, tidied
from normaleq.formula.syntax import Node
from normaleq.formula.undoing import Operation
from normaleq.report.parameters import unknowns
from normaleq.stats.original_units import undo_steps

_TEMPLATES: dict[Operation, str] = {
    "exp": "{library}exp({v})",
    "log": "{library}log({v})",
    "antilog": "{c}{power}{v}",
    "log_base": "{library}log({v}) / {library}log({c})",
    "root": "{choose}({v} < 0, {nan}, abs({v}){power}(1 / {c}))",
    "odd_root": "{library}sign({v}) * abs({v}){power}(1 / {c})",
    "less": "{v} - {c}",
    "from": "{c} - {v}",
    "over": "{v} / {c}",
    "into": "{c} / {v}",
}
NUMPY = {
    "assign": "original = {}",
    "print": "print({}, *map(float, original))",
    "value": "print({}, {})",
    "new": "np.array(new[{key}], float)",
    "floats": "predictions.astype(float)",
    "library": "np.",
    "power": " ** ",
    "choose": "np.where",
    "nan": "np.nan",
}
R = {
    "assign": "original <- {}",
    "print": 'cat({}, original, "\\n")',
    "value": 'cat({}, format({}, digits = 15), "\\n")',
    "new": "as.numeric(new${plain})",
    "floats": "predictions",
    "library": "",
    "power": "^",
    "choose": "ifelse",
    "nan": "NaN",
}


def _in_floats(recipe: Recipe, language: dict[str, str]) -> Arithmetic:
    def refer(variable: Variable) -> str:
        return language["new"].format(key=string(variable.key), plain=variable.plain)

    return Arithmetic(recipe, refer, language["power"], language["library"])


def letter_lines(
    recipe: Recipe, language: dict[str, str], coefficients: Sequence[str]
) -> list[str]:
    """Lines that print the letters of a model with =, from the code of each coefficient."""
    if recipe.analysis.solution.relations:
        return []
    write, pairs = (
        _in_floats(recipe, language),
        zip(unknowns(recipe.analysis.design), coefficients, strict=False),
    )
    return [
        language["value"].format(string(f"{each.name} ="), write(each.given(Node("unknown", code))))
        for each, code in pairs
    ]


def original_unit_lines(recipe: Recipe, language: dict[str, str]) -> list[str]:
    """Lines that make `original` from `predictions` and print it, or none for a plain response."""
    design, write = recipe.analysis.design, _in_floats(recipe, language)
    steps, name = undo_steps(design), design.model.outcome
    if not steps:
        return []
    lines = comments(f"Back from {design.response.label} to {name}.")
    for index, (operation, operand, _) in enumerate(steps):
        so_far, other = (
            "original" if index else language["floats"],
            write(enclosed(tidied(operand))),
        )
        value = _TEMPLATES[operation].format(v=so_far, c=other, **language)
        lines.append(language["assign"].format(value))
    return [*lines, language["print"].format(string(f"Predicted {name} ="))]
