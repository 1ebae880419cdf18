"""For a model typed with =: how it is made linear before the steps, and the way back after."""

from normaleq.display.decimals import rounded, shown
from normaleq.formula.algebra import signed_number
from normaleq.formula.syntax import Node
from normaleq.report.expression_math import expression_math, letter_math
from normaleq.report.fitted_equation import linear_form, typed_equation
from normaleq.report.parameters import Unknown, parameters, unknowns
from normaleq.steps.coefficients import coefficient
from normaleq.steps.notation import Writer
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline


def _substituted(w: Writer) -> list[tuple[int, Unknown]]:
    return [(t, u) for t, u in enumerate(unknowns(w.design)) if not u.is_plain]


def _new_unknowns(w: Writer) -> list[str | m.Math]:
    """Such as "Write u = ln(a).", or nothing if each coefficient is one of the user's letters."""
    parts: list[str | m.Math] = []
    for t, unknown in _substituted(w):
        pair = m.row(w.unknown(t), m.equals(expression_math(unknown.coefficient)))
        parts += [" and " if parts else "Write ", pair]
    return [*parts, "."] if parts else []


def making_linear(w: Writer) -> list[m.Block]:
    """From the equation as it was typed to the one that is fitted."""
    typed, blocks = w.design.model.equation, []
    if typed and typed.left.bare() != w.design.model.response.bare():
        model = m.row(*typed_equation(typed.left, typed.right))
        how = (
            " is not linear in its unknowns, but it can be straightened:"
            if typed.straightened
            else " has a known part, which moves to the other side:"
        )
        blocks = [m.prose("The model ", model, how), m.display(*linear_form(w.design))]
    return [*blocks, m.prose(*parts)] if (parts := _new_unknowns(w)) else blocks


def way_back(w: Writer) -> list[m.Block]:
    """Each letter that was substituted, from its coefficient."""
    values, digits = parameters(w.design, w.solution.estimates), w.precision.digits
    blocks = []
    for t, unknown in _substituted(w):
        if (value := values[unknown.name]) is not None:
            # A power turns a coefficient's whole digits into lost ones.
            spare = 2 + max(rounded(coefficient(w, t)).adjusted() + 1, 0)
            number = signed_number(shown(coefficient(w, t), digits + spare))
            rule, worked = (
                expression_math(unknown.given(given))
                for given in (Node("unknown", inline(w.unknown(t))), number)
            )
            # A change of sign needs no working.
            middle = [worked] * (unknown.coefficient != Node("negative", "", (unknown.letter,)))
            sides = (m.equals(side, False) for side in (*middle, m.figure(shown(value, digits))))
            blocks.append(m.display(letter_math(unknown.name), m.equals(rule), *sides))
    return [m.prose("Undo the substitution:"), *blocks] if blocks else []
