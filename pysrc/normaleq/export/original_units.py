"""The lines of a script that take a prediction of log(y), or the like, back to y."""

from normaleq.design.float_values import float_values
from normaleq.design.matrix import Design
from normaleq.export.source import comments, string
from normaleq.stats.inverse import Operation, undo_steps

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
    "floats": "predictions.astype(float)",
    "library": "np.",
    "power": " ** ",
    "choose": "np.where",
    "nan": "np.nan",
}
R = {
    "assign": "original <- {}",
    "print": 'cat({}, original, "\\n")',
    "floats": "predictions",
    "library": "",
    "power": "^",
    "choose": "ifelse",
    "nan": "NaN",
}


def original_unit_lines(design: Design, language: dict[str, str]) -> list[str]:
    """Lines that make `original` from `predictions` and print it, or none for a plain response."""
    steps = undo_steps(design)
    if not steps:
        return []
    name = design.response.columns[0]
    lines = comments(f"Back from {design.response.label} to {name}.")
    for index, (operation, node) in enumerate(steps):
        constant = float(float_values(node, {})[0])
        operand = "original" if index else language["floats"]
        value = _TEMPLATES[operation].format(v=operand, c=repr(constant), **language)
        lines.append(language["assign"].format(value))
    return [*lines, language["print"].format(string(f"Predicted {name} ="))]
