"""The model controls, notices, Steps, Compare and Statistics, as a student uses them."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, exact, latest, line, link

STRAY = [(1, 3.1), (2, 4.0), (3, 4.4), (4, 59), (5, 6.1), (6, 7.7), (7, 7.9)]
GROUPS = [
    (1, "a", 2, 3),
    (2, "b", 1, 9),
    (3, "a", 1, 4),
    (4, "b", 3, 15),
    (5, "a", 2, 8),
    (7, "b", 1, 16),
]


def panel(app):
    return app.page.get_by_role("tabpanel")


def switch(app, label):
    app.page.get_by_role("radio", name=label).check(force=True)
    return latest(app)


def formula(app):
    return app.page.get_by_label("Formula")


def test_steps_follow_their_switches(app):
    app.follow(link(predict="H=170"))
    expect(panel(app)).to_contain_text("147·147+155·155")
    panel(app).locator('[data-entry="0,2"]').click()
    expect(panel(app)).to_contain_text("147·51+155·57+163·58+173·68+180·72=50510")
    panel(app).get_by_label("Pick one above").select_option("1,2")
    expect(panel(app)).to_contain_text("1·51+1·57+1·58+1·68+1·72=306")
    panel(app).get_by_label("Method").select_option("Inverse")
    expect(panel(app)).to_contain_text("134532·5−818·818=3536")
    expect(panel(app).get_by_role("radio")).to_have_count(0)
    panel(app).get_by_role("button", name="Options").click()
    switch(app, "Xw = y")
    expect(panel(app)).to_contain_text("147w1+w0=51")
    assert exact(switch(app, "Ones first")) == line(HEIGHT_WEIGHT)[::-1]
    expect(panel(app)).to_contain_text("w0+147w1=51")
    switch(app, "Decimals")
    expect(panel(app)).not_to_contain_text("1768")
    expect(panel(app)).to_contain_text("≈65.258")


def test_steps_write_out_every_row_on_request(app):
    app.follow(
        link([(x, x * x % 7) for x in range(101, 114)], ("x", "y"), model="y ~ x", tab="steps")
    )
    expect(panel(app)).to_contain_text("Ac=b")
    rows = panel(app).get_by_role("table").get_by_role("row")
    expect(rows).to_have_count(7)
    panel(app).get_by_label("Write out all 13 rows").check()
    expect(rows).to_have_count(14)
    app.assert_accessible()


def test_brackets_still_span_their_matrices_after_a_switch(app):
    app.follow(
        link([(-2, 1), (-1, 0), (0, 2), (1, 5), (3, 4)], model="W ~ poly(H, 3)", tab="steps")
    )
    solve = panel(app).locator("section").nth(3)
    solve.scroll_into_view_if_needed()
    expect(solve).to_contain_text("work upwards")
    app.page.add_style_tag(content=".sections > section { content-visibility: visible !important }")
    panel(app).get_by_label("Method").select_option("Inverse")
    latest(app)
    expect(solve).to_contain_text("Divide each row by its pivot")
    shares = solve.locator("mtable.matrix").evaluate_all(
        """(tables) => tables.map((table) => table.previousSibling.getBoundingClientRect().height
            / table.getBoundingClientRect().height)"""
    )
    assert min(shares) > 0.9


def test_steps_out_of_view_catch_up_when_a_drag_ends(app):
    page = app.page
    app.follow(link(title="Dragged", tab="steps"))
    point = page.locator('.main-plot [data-row="3"]')
    point.hover(force=True)
    box = point.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] - 80, steps=4)
    latest(app)
    expect(panel(app).locator("section")).to_have_count(6)
    page.mouse.up()
    sse = latest(app)["summary"]["sse"]
    assert sse != pytest.approx(9275 / 884)
    expect(panel(app).locator("section").nth(4)).to_contain_text(f"{sse:.5g}")


def test_the_controls_write_the_formula(app):
    page = app.page
    app.follow(link(GROUPS, ("x", "g", "n", "y"), model="y ~ x"))
    model = page.locator(".sentence")

    def pick(menu, item):
        model.get_by_role("button", name=menu, exact=True).click()
        page.get_by_role("menuitem", name=item, exact=True).last.click()
        page.wait_for_timeout(50)
        return latest(app)

    assert [term["name"] for term in pick("Add", "g")["terms"]] == ["(Intercept)", "x", "gb"]
    assert pick("g", "b")["baselines"] == {"g": "b"}
    assert pick("Add", "x × g")["terms"][-1]["name"] == "x:ga"
    pick("x:g", "Remove x:g")
    pick("x", "Quadratic")
    assert pick("Add", "n")["weights"] == "n"
    pick("y", "Natural logarithm")
    expect(formula(app)).to_have_value("log(y) ~ poly(x, 2) + g")
    page.get_by_label("Predict at x").fill("3")
    page.get_by_label("Predict at g").select_option("a")
    assert latest(app)["predictions"][0]["values"] == {"x": "3", "g": "a"}
    expect(page.locator(".prediction-line")).to_contain_text("so y ≈")


def test_a_mistake_in_the_formula_is_marked_and_the_old_answer_is_stale(app):
    app.follow(link())
    formula(app).fill("W ~ Ht")
    expect(app.page.locator("#formula-error mark")).to_have_text("Ht")
    expect(app.page.locator("#formula-error")).to_contain_text("Did you mean H?")
    expect(app.page.locator(".answer")).to_have_attribute("data-stale", "true")
    formula(app).fill("W ~ h - 1")
    assert exact(latest(app)) == ["25255/67266"]
    expect(app.page.get_by_role("checkbox", name="intercept")).not_to_be_checked()


def test_compare_pins_a_model_beside_the_current_one(app):
    app.follow(link(predict="H=170", tab="compare"))
    panel(app).get_by_role("button", name="Pin this model").click()
    app.page.get_by_role("checkbox", name="intercept").uncheck()
    expect(panel(app).get_by_role("row", name="SSE")).to_have_text("SSE10.49258.035")
    expect(panel(app).get_by_role("row", name="At H = 170")).to_contain_text("65.25863.826")
    expect(panel(app)).to_contain_text("Model 1 fits these rows better than the current model")
    expect(panel(app)).to_contain_text("can never raise the SSE")
    panel(app).get_by_role("button", name="Use Model 1").click()
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)


def test_a_singular_fit_is_explained_and_cured_in_one_click(app):
    rows = [(c, f"{c + 273}.15", y) for c, y in [(10, 3), (15, 4), (18, 4), (25, 7)]]
    app.follow(
        link(rows, ("celsius", "kelvin", "y"), model="y ~ celsius + kelvin + 1", tab="steps")
    )
    expect(app.page.locator(".answer")).to_contain_text("kelvin = celsius + 273.15")
    expect(panel(app)).to_contain_text("Its rank is 2")
    app.page.get_by_role("button", name="Drop kelvin").click()
    assert exact(latest(app)) == line([(row[0], row[2]) for row in rows])


def test_an_outlier_is_explained_excluded_and_restored(app):
    app.follow(link(STRAY))
    expect(app.page.locator(".outlier")).to_contain_text("Row 4 (W = 59, H = 4) dominates")
    app.page.locator(".outlier").get_by_role("button", name="Exclude row 4").click()
    assert exact(latest(app)) == line(STRAY[:3] + STRAY[4:])
    app.page.locator(".notices").get_by_role("button", name="Restore").click()
    assert exact(latest(app)) == line(STRAY)


def test_the_sse_of_your_own_line_is_called_weighted(app):
    app.follow(link(GROUPS, ("x", "g", "n", "y"), model="y ~ x", weights="n", tab="geometry"))
    expect(panel(app)).to_contain_text("Your weighted SSE is")


def test_statistics_at_another_level(app):
    app.follow(link(tab="statistics"))
    panel(app).get_by_label("Confidence level").select_option("0.99")
    slope = latest(app)["terms"][0]
    # 5.8409 is the tabulated t for 99% and 3 degrees of freedom.
    margin = 5.8409 * (Fraction(9275, 884) / 3 * Fraction(5, 3536)) ** 0.5
    assert slope["interval"] == pytest.approx(
        [1121 / 1768 - margin, 1121 / 1768 + margin], rel=1e-4
    )
    expect(panel(app).get_by_role("columnheader", name="99% interval")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_result_tabs_are_accessible_on_a_narrow_phone(app, scheme):
    page = app.page
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 320, "height": 640})
    app.follow(link(STRAY, predict="H=9", title=scheme, tab="compare"))
    page.add_style_tag(content=".sections > section { content-visibility: visible !important }")
    page.get_by_role("button", name="Through the origin").click()
    for tab in ("Compare", "Steps", "Statistics"):
        page.get_by_role("tab", name=tab).click()
        expect(panel(app).get_by_role("table").first).to_be_attached()
        latest(app)
        app.assert_accessible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
