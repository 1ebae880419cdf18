"""The user's guess at the coefficients: how dragging changes it, and how good it is."""

from typing import TYPE_CHECKING, TypedDict

from normaleq.display.decimals import percent, shown
from normaleq.display.json_numbers import number
from normaleq.display.wording import quoted
from normaleq.plots.axes.ticks import magnitude
from normaleq.solving.fraction_algebra import Vector
from normaleq.views.document import Settings

if TYPE_CHECKING:  # The main plot needs only these types until a line is tried.
    from normaleq.plots.geometry.loss_surface import LossSurface


class Steering(TypedDict):
    """Turns positions p into coefficients: start + Σ p·way, rounded at the digits worth 10^places.

    There is a way for each direction of the drag, with an entry for each coefficient.
    """

    start: list[float]
    ways: list[list[float]]
    places: list[int | None]


class GuessedCoefficient(TypedDict):
    """One coefficient, and the `key` under which the document's view keeps it."""

    key: str
    name: str
    value: float


class Guess(TypedDict):
    """The user's coefficients and their SSE. The `least` SSE and the `verdict` may be hidden.

    `note` tells of a typed coefficient that is no number, or that could be read in two ways.
    """

    subject: str
    coefficients: list[GuessedCoefficient]
    sse_name: str
    sse: str
    least: str | None
    verdict: str | None
    note: str | None


def describe_steering(start: Vector, *ways: Vector) -> Steering:
    finest = [min((abs(w[k]) for w in ways if w[k]), default=None) for k in range(len(start))]
    return {
        "start": [number(value) or 0 for value in start],
        "ways": [[number(value) or 0 for value in way] for way in ways],
        "places": [None if step is None else magnitude(step) + 1 for step in finest],
    }


def _note(surface: "LossSurface", settings: Settings) -> str | None:
    typed = {t: surface.readings(t) for t in surface.given(settings) if isinstance(t, str)}
    if unread := [text for text, values in typed.items() if not values]:
        what = f"{quoted(unread[0])} is not a number" if unread[0] else "A coefficient is blank"
        return f"{what}, so a starting guess is drawn. Type a number, such as 0.63 or 2/3."
    doubts = [f"{quoted(t)} is read as {shown(v[0], 15)}." for t, v in typed.items() if len(v) > 1]
    return " ".join(doubts) or None


def describe_guess(surface: "LossSurface", settings: Settings, reveal: bool) -> Guess:
    """The guess and its SSE in words, with the least SSE once that is asked for."""
    guess = surface.guess(settings)
    least, excess = surface.analysis.solution.sse, surface.excess(guess)
    verdict = None
    if reveal:
        gap = percent(excess / least) if 0 < excess < least else shown(excess, 3)
        verdict = f"Yours is {gap} higher." if excess else "Yours is as good."
    return {
        "subject": surface.subject(settings),
        "coefficients": [
            {"key": key, "name": term.label, "value": number(value) or 0}
            for key, term, value in zip(surface.keys, surface.terms, guess, strict=True)
        ],
        "sse_name": surface.sse_name,
        "sse": shown(least + excess),
        "least": shown(least) if reveal else None,
        "verdict": verdict,
        "note": _note(surface, settings),
    }
