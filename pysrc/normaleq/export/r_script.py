"""An R script that repeats a fit with lm or, where lm would lose digits, in fractions."""

from collections.abc import Sequence

from normaleq.design.terms import Indicator
from normaleq.export.recipe import DATA_FILE, Recipe, Variable
from normaleq.export.script_endings import R, letter_lines, original_unit_lines
from normaleq.export.source import Arithmetic, comments, sequence, string
from normaleq.formula import variables as formula
from normaleq.formula.syntax import Node

_STEP = "  "
_FRACTIONS = r"""# lm would lose too many digits on this design, so this works in fractions.
if (require(gmp, warn.conflicts = FALSE)) {
  exact <- function(text) {
    figures <- sub("e.*", "", text)
    power <- as.integer(ifelse(grepl("e", text), sub(".*e", "", text), "0"))
    places <- nchar(sub("^[^.]*[.]?", "", figures))
    whole <- sub("^(-?)0+(.)", "\\1\\2", sub(".", "", figures, fixed = TRUE))
    as.bigq(whole) * as.bigq(10)^(power - places)
  }
  read <- function(cells) lapply(cells, function(v) if (is.factor(v)) v else exact(v))"""


def _frame(recipe: Recipe, name: str, columns: Sequence[tuple[Variable, list[str]]]) -> list[str]:
    if not columns:
        return [f"{name} <- data.frame(row = 1:{len(recipe.predictions)})"]
    lines = []
    for variable, cells in columns:
        is_text = variable.levels or recipe.conditioning.needs_fractions
        items = map(string, cells) if is_text else cells
        lines += sequence(f"  {variable.plain} = c(", items, "),", _STEP)
    return [f"{name} <- data.frame(", *lines[:-1], lines[-1][:-1], ")"]


def _factors(name: str, variables: Sequence[Variable], are_codes: bool = False) -> list[str]:
    lines = []
    for variable in (v for v in variables if v.levels):
        column = f"{name}${variable.plain}"
        codes = f"1:{len(variable.levels)}, labels" if are_codes else "levels"
        opening = f"{column} <- factor({column}, {codes} = c("
        lines += sequence(opening, map(string, variable.levels), "))", _STEP)
    return lines


def _data(recipe: Recipe) -> list[str]:
    """The data and the values to predict at. To become fractions, numbers are kept as text."""
    variables = list(recipe.variables.values())
    renamed = [v for v in variables if v.plain != v.column.name]
    lines = comments(
        *recipe.about_data(), *(f"{v.plain} stands for {v.column.name}." for v in renamed)
    )
    if recipe.is_inline:
        lines += _frame(recipe, "data", [(v, v.cells()) for v in variables])
    else:
        kind = "character" if recipe.conditioning.needs_fractions else "numeric"
        lines.append(f'data <- read.csv("{DATA_FILE}", colClasses = "{kind}")')
    lines += _factors("data", variables, not recipe.is_inline)
    if asked := recipe.predictions:
        lines += _frame(recipe, "new", [(v, list(map(v.typed, asked))) for v in recipe.predictors])
        lines += _factors("new", recipe.predictors)
    return lines


def _formula(recipe: Recipe) -> list[str]:
    design, write = recipe.analysis.design, Arithmetic(recipe, lambda v: v.plain, "^")

    def protected(node: Node) -> str:
        return (
            write(node.bare())
            if node.bare().kind in ("name", "call")
            else f"I({write(node.bare())})"
        )

    def variable(each: formula.Variable) -> str:
        if each.is_factor:
            factor = recipe.variables[each.node.text, True]
            # R refuses a factor of one level, whose indicator is a column of ones.
            return factor.plain if len(factor.levels) > 1 else f"as.numeric({factor.plain})"
        if each.degree > 1:
            return f"poly({write(each.node.bare())}, {each.degree}, raw = TRUE)"
        return protected(each.node)

    terms = [":".join(map(variable, product)) for product in design.model.products if product]
    response = protected(design.model.response)
    parts = [
        response if design.response.columns else f"rep({response}, nrow(data))",
        "~",
        " + ".join(terms) or "1",
    ]
    text = " ".join(parts) + " - 1" * (design.intercept is None)
    arguments = [text if len(text) < 200 else text.replace(" + ", " +\n    "), "data = data"]
    if design.weights:
        arguments.append(f"weights = {recipe.variables[design.weights, False].plain}")
    if recipe.conditioning.needs_fractions and not recipe.analysis.solution.relations:
        arguments.append("tol = 1e-15")
    return sequence("fit <- lm(", arguments, ")", _STEP)


def _with_lm(recipe: Recipe) -> list[str]:
    inference, asked = recipe.analysis.inference, recipe.predictions
    level = f"level = {inference.level!r}"
    has_intervals = bool(inference.residual.df) and not recipe.conditioning.needs_fractions
    lines = ["# lm gives NA for each dependent term."] * bool(recipe.analysis.solution.relations)
    lines += [*_formula(recipe), "print(summary(fit))"]
    lines += [f"print(confint(fit, {level}))"] * has_intervals
    # lm lists the intercept first, and interactions last.
    terms = recipe.analysis.design.terms
    listed = sorted(terms, key=lambda term: len(term.parts))
    lines += letter_lines(recipe, R, [f"coef(fit)[[{listed.index(term) + 1}]]" for term in terms])
    lines.append('cat("SSE =", deviance(fit), "\\n")')
    if asked:
        lines += ["", "predictions <- predict(fit, new)", "print(predictions)"]
    if asked and has_intervals:
        weights = ", weights = 1" * bool(recipe.analysis.design.weights)
        lines += [
            f'print(predict(fit, new, interval = "confidence", {level}))',
            f'print(predict(fit, new, interval = "prediction", {level}{weights}))',
        ]
    return lines


def _in_fractions(recipe: Recipe) -> list[str]:
    design, asked = recipe.analysis.design, recipe.predictions
    templates = ("as.numeric({})", "as.bigq({})", 'exact("{}")')
    write = Arithmetic(recipe, lambda v: f"d${v.plain}", "^", "", *templates)
    terms = [design.terms[t] for t in recipe.independent]
    columns = [
        "ones" + f" * {write.term(term)}" * bool(term.parts)
        if all(isinstance(part, Indicator) for part in term.parts)
        else write.term(term)
        for term in terms
    ]
    w = f"{write.refer(recipe.variables[design.weights, False])} * " if design.weights else ""
    left, response = "WA" if w else "A", write.term(design.response)
    lines = [
        "design <- function(d, n) {",
        "  ones <- as.bigq(rep(1, n))",
        *sequence("  columns <- c(", columns, ")", _STEP),
        f"  dim(columns) <- c(n, {len(terms)})",
        "  columns",
        "}",
        *sequence("terms <- c(", (string(term.name) for term in terms), ")", _STEP),
        "d <- read(data)",
        f"b <- {response if design.response.columns else f'rep({response}, nrow(data))'}",
        "A <- design(d, length(b))",
        *([f"WA <- {w}c(A)", "dim(WA) <- dim(A)"] if w else []),
        f"x <- solve(crossprod({left}, A), crossprod({left}, b))",
        f"sse <- sum({w}(b - c(A %*% x))^2)",
        "print(setNames(as.numeric(x), terms), digits = 15)",
        *letter_lines(recipe, R, [f"as.numeric(x)[{t + 1}]" for t in range(len(terms))]),
        'cat("SSE =", format(as.numeric(sse), digits = 15), "\\n")',
    ]
    if asked:
        lines.append(f"predictions <- as.numeric(design(read(new), {len(asked)}) %*% x)")
        lines.append("print(predictions, digits = 15)")
    return lines


def _instead(recipe: Recipe) -> list[str]:
    return [
        """message('These digits may be wrong. Run install.packages("gmp"), and try again.')""",
        "read <- function(v) if (is.factor(v)) v else as.numeric(v)",
        "data[] <- lapply(data, read)",
        *["new[] <- lapply(new, read)"] * bool(recipe.predictions),
        *_with_lm(recipe),
    ]


def r_script(recipe: Recipe) -> str:
    """A script that prints the coefficients, SSE and predictions, and with lm the statistics."""
    lines = [*_data(recipe), "", *comments(*recipe.about_rank())]
    ending = original_unit_lines(recipe, R) if recipe.predictions else []
    if not recipe.conditioning.needs_fractions:
        return "\n".join([*lines, *_with_lm(recipe), *ending, ""])
    exact, rough = (
        [line and _STEP + line for line in way(recipe)] for way in (_in_fractions, _instead)
    )
    return "\n".join([*lines, _FRACTIONS, *exact, "} else {", *rough, "}", *ending, ""])
