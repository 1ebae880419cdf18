"""Read a model in whichever notation it is written."""

from normaleq import limits
from normaleq.errors import InputError
from normaleq.formula.equation import read_equation
from normaleq.formula.model import Model
from normaleq.formula.r_notation import read_r_formula
from normaleq.formula.tokens import is_equation
from normaleq.table import Table


def read_model(formula: str, table: Table, weights: str | None = None) -> Model:
    """The model that a formula describes."""
    if len(formula) > limits.FORMULA_CHARACTERS:
        raise InputError(
            f"The formula is longer than {limits.FORMULA_CHARACTERS:,} characters.",
            "Write a dot for all other columns, as in y ~ .",
        )
    return (read_equation if is_equation(formula) else read_r_formula)(formula, table, weights)
