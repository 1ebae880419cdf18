"""The page in frames of a course page, which another server serves."""

import html

from kept import click, homework, recent, unpacked, without_python
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, cell, choose, exact, latest, line, link, paste, press, type_in

EDITED = [(147, 40), *HEIGHT_WEIGHT[1:]]


def iframe(app, attributes=""):
    source = html.escape(f"{app.url}index.html{link()}&embed=1&panels=data,plot")
    return f'<iframe src="{source}" width="100%" height="700" {attributes}></iframe>'


def test_the_dialogs_snippet_works_on_another_site(new_app, host):
    app = new_app(permissions=["clipboard-read", "clipboard-write"])
    page = app.page
    app.open(link(title='Lab "1" <b>'))
    choose(page, "Share", "Embed in a course page")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Model", exact=True).uncheck()
    dialog.get_by_label("Statistics").check()
    dialog.get_by_label("Locked data").check()
    dialog.get_by_label("Dark").check()
    preview = page.frame_locator("dialog iframe")
    expect(preview.locator("html")).to_have_attribute("data-theme", "dark")
    expect(preview.get_by_role("tab")).to_have_text(["Steps", "Statistics"])

    page.set_viewport_size({"width": 320, "height": 700})
    (frame,) = host(app, dialog.get_by_label("HTML to paste").input_value())
    assert exact(app.report(frame)) == line(HEIGHT_WEIGHT)
    expect(page.locator("iframe")).to_have_attribute("title", 'Lab "1" <b>')
    expect(frame.get_by_role("heading", name="Model")).to_have_count(0)
    expect(frame.locator("input[type=file]")).to_have_count(0)
    assert frame.evaluate("document.documentElement.scrollWidth") <= 320

    cell(frame, 1, 1).click()
    press(page, "4", "Enter", "Delete", "Control+Delete")
    paste(page, "1\t2\n3\t4")
    assert exact(latest(app, frame)) == line(HEIGHT_WEIGHT)
    app.assert_accessible(frame)
    heard = page.evaluate("heard")
    assert {(each["subject"], *sorted(each)) for each in heard} == {
        ("lti.frameResize", "height", "subject")
    }


def test_a_sandbox_without_storage(new_app, host):
    app = new_app()
    (frame,) = host(app, iframe(app, 'sandbox="allow-scripts"'))
    assert exact(app.report(frame)) == line(HEIGHT_WEIGHT)
    assert frame.evaluate("try { sessionStorage; false } catch { true }")
    type_in(frame, 1, 1, "40")
    assert exact(latest(app, frame)) == line(EDITED)


def test_two_embeds_of_one_link_keep_their_own_drafts(new_app, host):
    app = new_app(viewport={"width": 1000, "height": 1500})
    for frame, text in zip(host(app, iframe(app) * 2), ("40", "30"), strict=True):
        type_in(frame, 1, 1, text)
    app.page.reload()
    for index, text in enumerate(("40", "30")):
        expect(cell(app.page.frame_locator("iframe").nth(index), 1, 1)).to_have_text(text)


def test_ten_embeds_start_as_they_come_into_view(new_app, host):
    app = new_app()
    frames = host(app, (iframe(app) + '<p style="height: 300px"></p>') * 10)
    app.report(frames[0])
    assert len(app.page.workers) == 1
    app.page.locator("iframe").last.scroll_into_view_if_needed()
    assert exact(app.report(frames[-1])) == line(HEIGHT_WEIGHT)
    assert len(app.page.workers) == 2


def test_the_sample_course_page(new_app):
    app = new_app()
    app.page.goto(f"{app.url}course.html")
    element = app.page.get_by_title("Height and weight")
    frame = element.element_handle().content_frame()
    expect(cell(frame, 5, 1)).to_have_text("72")
    type_in(frame, 5, 1, "90")
    assert exact(latest(app, frame)) == line([*HEIGHT_WEIGHT[:4], (180, 90)])
    for title in ("Three points, step by step", "A falling ball"):
        element = app.page.get_by_title(title)
        element.scroll_into_view_if_needed()
        frame = element.element_handle().content_frame()
        expect(cell(frame, 1, 0)).to_be_visible()
        assert latest(app, frame)["status"] == "unique"
        app.wait_for("Math.abs(document.documentElement.offsetHeight - innerHeight) <= 1", frame)
    app.assert_accessible()


def embed(app, fragment, attributes='height="700"'):
    source = html.escape(f"{app.url}index.html{fragment}&embed=1")
    return f'<iframe src="{source}" width="100%" {attributes}></iframe>'


def test_embeds_keep_their_work_when_the_page_gains_a_frame_and_on_another_day(new_app, host):
    app = without_python(new_app(viewport={"width": 1000, "height": 2400}))
    embeds = embed(app, homework()) * 2 + embed(app, homework("Other"))
    texts = ("4001", "4002", "4003")
    for frame, text in zip(host(app, embeds), texts, strict=True):
        type_in(frame, 1, 1, text)
    changed = '<iframe srcdoc="A video" height="50"></iframe>' + embeds
    for frame, text in zip(host(app, changed)[1:], texts, strict=True):
        expect(cell(frame, 1, 1)).to_have_text(text)

    app.page.close()
    app.page = app.context.new_page()
    for frame, text in zip(host(app, changed)[1:], texts, strict=True):
        expect(cell(frame, 1, 1)).to_have_text("51")
        click(frame, "Restore my version")
        expect(cell(frame, 1, 1)).to_have_text(text)


def test_new_numbers_in_an_embed_outlast_a_reload_and_can_be_undone(new_app, host):
    app = new_app(viewport={"width": 1000, "height": 1500})
    (frame,) = host(app, embed(app, "#practice=42&panels=practice", 'height="1400"'))
    frame.get_by_role("textbox").first.fill("11")
    click(frame, "New numbers")
    expect(frame.locator(".messages").get_by_role("button", name="Undo")).to_be_visible()
    problem = frame.get_by_text("Practice problem").inner_text()
    frame.get_by_role("textbox").first.fill("22")
    app.page.reload()
    frame = app.page.frame_locator("iframe")
    expect(frame.get_by_role("textbox").first).to_have_value("22")
    expect(frame.get_by_text(problem)).to_be_visible()
    click(frame, "Undo")
    click(frame, "Undo")
    expect(frame.get_by_role("textbox").first).to_have_value("11")


def test_a_sandbox_says_that_it_keeps_nothing_before_typing_begins(new_app, host):
    app = without_python(new_app())
    (frame,) = host(app, embed(app, homework(), 'height="700" sandbox="allow-scripts"'))
    expect(frame.locator("main")).to_contain_text("Work is not kept here")
    type_in(frame, 1, 1, "40")
    expect(frame.locator("body")).not_to_contain_text("work is kept")
    click(frame, "Get a link…")
    url = frame.get_by_role("textbox", name="Link").input_value()
    assert unpacked(url)["table"]["rows"][0] == ["147", "40"]

    press(app.page, "Escape")
    gone = {"status": 404, "headers": {"Access-Control-Allow-Origin": "*"}}
    app.context.route("**/CodeTab-*", lambda route: route.fulfill(**gone))
    frame.get_by_role("tab", name="Code").click()
    expect(frame.locator(".messages")).to_contain_text("may lose your work")
    app.page.close()
    app.problems.clear()


def test_in_a_tall_embed_messages_and_dialogs_appear_on_screen(new_app, host):
    app = new_app(viewport={"width": 700, "height": 500})
    (frame,) = host(app, embed(app, "#practice=42&panels=practice", 'height="3000"'))
    frame.get_by_role("textbox").last.fill("1")
    frame.get_by_role("button", name="Hint").last.click()
    frame.get_by_role("button", name="Recent work").click()
    expect(frame.get_by_role("heading", name="Recent work")).to_be_in_viewport()
    press(app.page, "Escape")
    click(frame, "Start again")
    for distance in (700, -300):
        app.page.evaluate("(distance) => scrollBy(0, distance)", distance)
        assert app.page.evaluate("scrollY") > 200
        expect(frame.locator(".banner")).to_be_in_viewport(ratio=0.99)


def test_edits_in_the_preview_are_in_the_html_and_escape_leaves_it(new_app):
    app = without_python(new_app())
    page = app.page
    app.goto(homework())
    choose(page, "Share", "Embed in a course page")
    preview, code = page.frame_locator("dialog iframe"), page.get_by_label("HTML to paste")
    before = code.input_value()
    type_in(preview, 1, 1, "40")
    expect(code).not_to_have_value(before)
    page.get_by_label("Title", exact=True).fill("Week 2")
    expect(preview.get_by_role("heading", name="Week 2")).to_be_visible()
    document = unpacked(code.input_value().split('"')[1])
    assert (document["title"], document["table"]["rows"][0]) == ("Week 2", ["147", "40"])

    cell(preview, 2, 1).click()
    press(page, "9", "Escape")
    expect(cell(preview, 2, 1)).to_have_text("57")
    press(page, "Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(recent(page)).to_have_count(1)


def test_an_embed_keeps_its_own_work_when_its_twin_above_has_not_loaded(new_app, host):
    app = without_python(new_app())
    lazy = embed(app, homework(), 'height="700" loading="lazy"')
    body = f'{lazy}<p style="height: 9000px"></p>{lazy}'

    def reach(index):
        app.page.locator("iframe").nth(index).scroll_into_view_if_needed()
        return app.page.frame_locator("iframe").nth(index)

    host(app, body)
    for index, text in enumerate(("4001", "4002")):
        type_in(reach(index), 1, 1, text)
    app.page.reload()
    expect(cell(reach(1), 1, 1)).to_have_text("4002")
    type_in(reach(1), 1, 1, "4003")
    app.page.close()

    app.page = app.context.new_page()
    host(app, body)
    for index, text in enumerate(("4001", "4003")):
        click(reach(index), "Restore my version")
        expect(cell(reach(index), 1, 1)).to_have_text(text)
