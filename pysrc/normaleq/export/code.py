"""The Code tab."""

from typing import Literal, TypedDict

from normaleq.export.numpy_script import numpy_script
from normaleq.export.r_script import r_script
from normaleq.export.recipe import DATA_FILE, Recipe
from normaleq.views.context import Context, Empty


class CodeView(TypedDict):
    """A script that repeats the fit, and the file that it reads if the data is not in it."""

    language: Literal["numpy", "r"]
    script: str
    data_file: str | None
    in_fractions: bool


def view(context: Context, _options: Empty) -> CodeView | None:
    """The script in the language that the page asks for. During practice there is none."""
    if context.is_practice:
        return None
    recipe, is_r = (
        Recipe(context.analysis, context.predictions),
        context.settings.get("language") == "r",
    )
    return {
        "language": "r" if is_r else "numpy",
        "script": r_script(recipe) if is_r else numpy_script(recipe),
        "data_file": None if recipe.is_inline else DATA_FILE,
        "in_fractions": recipe.conditioning.needs_fractions,
    }
