"""The worked solution, and the comparison of models."""

import json

import pytest

import normaleq
from normaleq.session import Session

HEIGHT_WEIGHT = {"H": [147, 155, 163, 173, 180], "W": [51, 57, 58, 68, 72]}


def steps(table=HEIGHT_WEIGHT, model="W ~ H + 1", fit=None, **style):
    return " ".join(str(normaleq.fit(table, model, **fit or {}).steps(**style)).split())


def view(name, table=HEIGHT_WEIGHT, **document):
    rows = [list(map(str, row)) for row in zip(*table.values(), strict=True)]
    document["table"] = {"columns": [{"name": each} for each in table], "rows": rows}
    request = {"document": document, "views": {name: {}}}
    return json.loads(Session().call("fit", json.dumps(request)))["views"][name]


def test_by_row_operations():
    text = steps(fit={"predict": {"H": 170}})
    for line in (
        "147c₁ + c₂ = 51",
        "147·147 + 155·155 + 163·163 + 173·173 + 180·180 = 134532",
        "R₂ ← R₂ − (409/67266)R₁",
        "= −37597/884 ≈ −42.531",
        "= 1121/1768 ≈ 0.63405",
        "= 9275/884 ≈ 10.492",
        "Aᵀ(b − Ax) = 0",
        "= 14422/221 ≈ 65.258",
    ):
        assert line in text


def test_by_the_inverse_in_another_notation():
    text = steps(model="W ~ H", by_inverse=True, notation="Xβ=y")
    assert "det(XᵀX) = 5·134532 − 818·818 = 3536" in text
    assert "β̂₀ + 147β̂₁ = 51" in text
    assert "−818" in text


def test_decimals_show_no_fraction_and_say_that_they_are_rounded():
    text = steps(fractions=False)
    assert "/" not in text
    assert "≈ 0.63405" in text


def test_a_computed_float_is_never_a_fraction():
    text = steps(model="W ~ log(H)")
    assert "/" not in text
    assert "W ≈" in text


def test_weights_appear_in_the_sums():
    text = steps(HEIGHT_WEIGHT | {"n": [1, 2, 1, 1, 3]}, "W ~ H - 1", {"weights": "n"})
    assert "AᵀDAx = AᵀDb" in text
    assert f"= {134532 + 155**2 + 2 * 180**2}" in text


def test_a_singular_system_shows_its_family():
    table = {"a": [1, 2, 3], "b": [2, 4, 6], "y": [1, 3, 2]}
    assert "singular (b = 2·a). Its rank is 2" in steps(table, "y ~ a + b")
    assert "no inverse" in steps(table, "y ~ a + b", by_inverse=True)


@pytest.mark.parametrize("by_inverse", [False, True])
def test_large_matrices_are_elided(by_inverse):
    table = {f"x{j}": [pow(i + 2, j + 1, 101) for i in range(300)] for j in range(30)}
    text = steps(table, None, by_inverse=by_inverse)
    assert "⋱" in text
    assert len(text) < 6000


def test_every_row_can_be_written_out():
    table = {"t": list(range(101, 114)), "y": [k * k % 7 for k in range(13)]}
    assert "c₁ + 107c₂ = 1" not in steps(table, "y ~ t")
    text = steps(table, "y ~ t", all_rows=True)
    assert "c₁ + 107c₂ = 1" in text
    assert not set(text) & set("⋮⋯")
    data = view("steps", table, view={"allRows": True})
    assert data["long_rows"] == 13
    assert len(data["sections"][4]["blocks"][3]["rows"]) == 13
    assert view("steps")["long_rows"] == 0


@pytest.mark.parametrize(
    ("model", "notation", "line"),
    [
        ("y ~ x", "Ax=b", "say Ac = b,"),
        ("y ~ x + c", "Ax=b", "k₁ + k₂·x + k₃·c = y"),
        ("y ~ b + A", "Ax=b", "say Mx = d,"),
        ("b ~ y", "Ax=b", "say Ax = b,"),
        ("y ~ w", "Xw=y", "say Xc = y,"),
        ("log(y) ~ x", "Xw=y", "say Xw = b,"),
    ],
)
def test_no_letter_is_also_a_column(model, notation, line):
    table = {name: [2, 3 + k, 5, 7 + k * k, 1] for k, name in enumerate("xycbAw")}
    assert line in steps(table, model, notation=notation)


def test_markup_in_a_name_stays_text_in_a_notebook():
    result = normaleq.fit({"<img src=x>": [1, 2, 4], "$y$": [1, 3, 2]})
    for page in (result._repr_html_(), result.steps()._repr_html_()):
        assert "<img" not in page
        assert "&lt;img src=x&gt;" in page
        assert "<math>" in page


def test_compare_ranks_by_sse_and_tests_the_added_term():
    data = view(
        "compare", model="W ~ H + 1", pinned=[{"model": "W ~ H - 1"}], predictions=[{"H": "170"}]
    )
    assert [column["cells"]["At H = 170"] for column in data["columns"]] == ["63.826", "65.258"]
    (verdict,) = data["verdicts"]
    assert verdict["lead"].endswith("better than Model 1: its SSE is 10.492 against 58.035.")
    assert "can never raise the SSE" in verdict["sentences"][0]
    assert "R² values are of different kinds" in verdict["sentences"][-1]
    small, large = 1951901 / 33633, 9275 / 884
    assert verdict["test"]["f"] == pytest.approx((small - large) / (large / 3))


@pytest.mark.parametrize(
    ("other", "obstacle"),
    [
        ({"model": "log(W) ~ H"}, "responses"),
        ({"model": "W ~ H + z"}, "rows"),
        ({"model": "W ~ H", "weights": "H"}, "weights"),
    ],
)
def test_compare_never_ranks_unlike_fits(other, obstacle):
    table = HEIGHT_WEIGHT | {"z": [3, "", 1, 4, 4]}
    (verdict,) = view("compare", table, model="W ~ H", pinned=[other])["verdicts"]
    assert verdict["lead"].endswith(f"use different {obstacle}, so they cannot be ranked.")
    assert verdict["sentences"] == []


def test_a_square_is_not_nested_in_a_model_without_it():
    table = HEIGHT_WEIGHT | {"a": [0, 0, 1, 0, 0], "b": [0, 0, 0, 1, 0]}
    data = view("compare", table, model="W ~ H*I(H)", pinned=[{"model": "W ~ H + a + b"}])
    assert data["verdicts"][0]["test"] is None


def test_constant_columns_do_not_make_a_model_the_larger():
    table = HEIGHT_WEIGHT | {name: [7] * 5 for name in "abc"}
    data = view("compare", table, model="W ~ H*I(H)", pinned=[{"model": "W ~ H + a + b + c"}])
    (verdict,) = data["verdicts"]
    assert verdict["sentences"][0].startswith("The current model can make every fit that Model 1")
    assert verdict["test"]["df"] == 1


@pytest.mark.parametrize("repeats", [1, 400])
def test_a_line_within_its_group_means_is_the_lack_of_fit_test(repeats):
    table = {"x": [1, 1, 2, 2, 3, 3] * repeats, "y": [1, 3, 7, 9, 7, 9] * repeats}
    data = view("compare", table, model="y ~ x", pinned=[{"model": "y ~ factor(x)"}])
    (verdict,) = data["verdicts"]
    # The means are 2, 8 and 8, and the line gives 3, 6 and 9. Each row is 1 from its mean.
    lack, pure = 12 * repeats, 6 * repeats
    assert verdict["test"]["f"] == pytest.approx(lack / (pure / (6 * repeats - 3)))
    assert verdict["sentences"][1].startswith("The lack-of-fit test")


@pytest.mark.parametrize(
    ("small", "large", "start"),
    [
        ("y ~ I(x + z)", "y ~ x + z", "Model 1 can make every fit"),
        ("y ~ log(x*z)", "y ~ log(x) + log(z)", "Model 1 can make every fit"),
        ("y ~ I(x - 3)", "y ~ x", "Their columns span the same space"),
        ("y ~ I(x*z)", "y ~ x + z", "At predicting"),
    ],
)
def test_nesting_is_judged_by_the_column_spaces(small, large, start):
    table = {"x": [1, 2, 3, 5, 7, 8], "z": [4, 1, 6, 2, 9, 3], "y": [2, 3, 7, 8, 13, 15]}
    (verdict,) = view("compare", table, model=small, pinned=[{"model": large}])["verdicts"]
    assert verdict["sentences"][0].startswith(start)
    assert (verdict["test"] is not None) == start.startswith("Model")


def test_weighted_figures_are_not_called_the_plain_miss():
    table = HEIGHT_WEIGHT | {"n": [900, 400, 900, 100, 400]}
    rows = view("statistics", table, model="W ~ H", weights="n")["sections"][1]["blocks"][0]["rows"]
    meanings = {name: meaning for name, _, meaning in rows}
    assert "of weight 1" in meanings["Residual SD"]
    assert "of weight 1" in meanings["Leave-one-out error"]
    (column,) = view("compare", table, model="W ~ H", weights="n")["columns"]
    assert column["cells"]["SSE"].endswith("(weighted)")


def test_a_bad_prediction_leaves_the_fit_and_the_other_predictions():
    data = view("headline", model="W ~ H", predictions=[{"H": "tall"}, {}, {"h": "170"}])
    assert "“tall” is not a number for H" in data["predictions"][0]["error"]
    assert data["predictions"][1:] == [None, {"text": "65.258"}]
