"""A Python script that repeats a fit with NumPy alone."""

from normaleq.export.recipe import DATA_FILE, Recipe, Variable
from normaleq.export.script_endings import NUMPY, letter_lines, original_unit_lines
from normaleq.export.source import Arithmetic, comments, sequence, string

_FRACTIONS = '''
# Floating point would lose too many digits on this design, so this works in fractions.
exact = np.frompyfunc(Fraction, 1, 1)


def solve(M, v):
    """Gauss-Jordan elimination. No pivot of a full-rank A.T @ A is 0."""
    rows = exact(np.column_stack([M, v]))
    for k in range(len(rows)):
        rows[k] /= rows[k, k]
        for i in range(len(rows)):
            if i != k:
                rows[i] -= rows[i, k] * rows[k]
    return rows[:, -1]

'''


def _array(recipe: Recipe, variable: Variable, cells: list[str]) -> list[str]:
    opening = f"    {string(variable.key)}: "
    if variable.levels:
        return sequence(opening + "np.array([", map(string, cells), "]),")
    if recipe.conditioning.needs_fractions:
        return sequence(opening + "exact([", map(string, cells), "]),")
    return sequence(opening + "np.array([", cells, "], dtype=float),")


def _loaded(recipe: Recipe, variable: Variable, index: int) -> list[str]:
    opening, cells = f"    {string(variable.key)}: ", f"table[:, {index}]"
    if variable.levels:
        levels = map(string, variable.levels)
        return sequence(opening + "np.array([", levels, f"])[{cells}.astype(int) - 1],")
    return [opening + (f"exact({cells})," if recipe.conditioning.needs_fractions else f"{cells},")]


def _data(recipe: Recipe) -> list[str]:
    variables = recipe.variables.values()
    if recipe.is_inline:
        return [
            "data = {",
            *(line for v in variables for line in _array(recipe, v, v.cells())),
            "}",
        ]
    kind = ", dtype=object" * recipe.conditioning.needs_fractions
    return [
        f'table = np.loadtxt("{DATA_FILE}", delimiter=",", skiprows=1, ndmin=2{kind})',
        "data = {",
        *(line for index, v in enumerate(variables) for line in _loaded(recipe, v, index)),
        "}",
    ]


def _design(recipe: Recipe, write: Arithmetic) -> list[str]:
    design, exact = recipe.analysis.design, recipe.conditioning.needs_fractions
    ones = "np.ones(n, dtype=object)" if exact else "np.ones(n)"
    columns = [write.term(term) if term.parts else ones for term in design.terms]
    response = write.term(design.response)
    if not design.response.columns:
        response = f"np.full({len(design.rows)}, {response}{', dtype=object' * exact})"
    kind = f".astype({'object' if exact else 'float'})" if design.levels else ""
    return [
        "",
        "def design(data, n):",
        '    """The matrix A for n rows: a column for each term."""',
        "    return np.column_stack([",
        *(f"        {column}," for column in columns),
        f"    ]){kind}",
        "",
        "",
        *sequence("terms = [", (string(term.name) for term in design.terms), "]"),
        f"b = {response}",
        "A = design(data, len(b))",
        *(
            [f"w = {write.refer(recipe.variables[design.weights, False])}"]
            if design.weights
            else []
        ),
    ]


def _solving(recipe: Recipe) -> list[str]:
    weighted, lines = bool(recipe.analysis.design.weights), []
    A, b, x = "A", "b", "x"
    if recipe.analysis.solution.relations:
        lines += comments(
            *recipe.about_rank(), "This is the solution with 0 for each dependent term."
        )
        lines += sequence("kept = [", map(str, recipe.independent), "]")
        lines.append("x = np.zeros(len(terms), dtype=A.dtype)")
        A, x = "A[:, kept]", "x[kept]"
    if recipe.conditioning.needs_fractions:
        At = f"({A}.T * w)" if weighted else f"{A}.T"
        return [*lines, "# The normal equations.", f"{x} = solve({At} @ {A}, {At} @ b)"]
    if weighted:
        lines += ["# Each row counts by the root of its weight.", f"Aw = {A} * np.sqrt(w)[:, None]"]
        A, b = "Aw", "b * np.sqrt(w)"
    if not recipe.conditioning.needs_scaling:
        return [*lines, f"{x} = np.linalg.lstsq({A}, {b}, rcond=None)[0]"]
    return [
        *lines,
        "# Columns of very different sizes would cost digits, so each is scaled to length 1.",
        f"size = np.linalg.norm({A}, axis=0)",
        f"{x} = np.linalg.lstsq({A} / size, {b}, rcond=None)[0] / size",
    ]


def _results(recipe: Recipe) -> list[str]:
    design, asked = recipe.analysis.design, recipe.predictions
    lines = [
        "fitted = A @ x",
        f"sse = np.sum({'w * ' * bool(design.weights)}(b - fitted) ** 2)",
        "",
        "for term, value in zip(terms, x):",
        '    print(term, "=", float(value))',
        *letter_lines(recipe, NUMPY, [f"float(x[{t}])" for t in range(len(design.terms))]),
        'print("SSE =", float(sse))',
    ]
    if not asked:
        return lines
    arrays = (_array(recipe, v, list(map(v.typed, asked))) for v in recipe.predictors)
    return [
        *lines,
        "",
        "new = {",
        *(line for array in arrays for line in array),
        "}",
        f"predictions = design(new, {len(asked)}) @ x",
        f"print({string(f'Predicted {design.response.label} =')}, *map(float, predictions))",
        *original_unit_lines(recipe, NUMPY),
    ]


def numpy_script(recipe: Recipe) -> str:
    """A script that prints the coefficients, the SSE and the predictions."""
    exact = recipe.conditioning.needs_fractions
    templates = ("{}.astype(float)", "exact({})", 'Fraction("{}")') if exact else ()
    write = Arithmetic(recipe, lambda v: f"data[{string(v.key)}]", "**", "np.", *templates)
    opening = (
        "from fractions import Fraction\n\n" * exact + "import numpy as np\n" + _FRACTIONS * exact
    )
    lines = [opening, *comments(*recipe.about_data()), *_data(recipe), "", *_design(recipe, write)]
    return "\n".join([*lines, "", *_solving(recipe), *_results(recipe), ""])
