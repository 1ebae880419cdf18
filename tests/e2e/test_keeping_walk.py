"""A seeded walk through what people do, after which all that they typed can still be reached."""

import random

import pytest
from kept import click, homework, new_tab, recent, without_python
from playwright.sync_api import expect
from sheet import cell, choose, keys, rows_shown

STEPS = 60
LINKS = {homework("One", ("a", "b"), [(1, 2)]): "a", homework("Two", ("c", "d"), [(3, 4)]): "c"}
EXAMPLES = {"A curve": "#example=curve", "Three points": "#example=three-points"}
FIRST_COLUMN = {**LINKS, "#example=curve": "time", "#example=three-points": "x"}
# Nothing is being opened, and the address has been brought up to date.
AT_REST = """history.state?.bookmark && document.querySelector(".sheet")
  && !document.querySelector(".activity progress, dialog")"""


class Walker:
    def __init__(self, app, seed):
        self.app, self.random, self.typed = app, random.Random(seed), set()
        self.tabs = [new_tab(app, self.link())]

    @property
    def page(self):
        return self.tabs[-1]

    def link(self):
        return self.random.choice(list(LINKS))

    def rest(self):
        self.page.evaluate("new Promise((resolve) => setTimeout(resolve, 30))")
        self.app.wait_for(AT_REST, self.page)

    def begin_typing(self):
        """Each text goes into a new first row, so that none takes the place of another."""
        text = str(70_000 + len(self.typed))
        cell(self.page, 1, 1).click()
        choose(self.page, "Edit", "above")
        expect(cell(self.page, 1, 1)).to_be_empty()
        cell(self.page, 1, 0).click()
        keys(self.page, text)
        self.typed.add(text)
        return text

    def edit(self):
        self.begin_typing()
        keys(self.page, "\n")

    def reload_while_typing(self):
        text = self.begin_typing()
        self.page.reload()
        expect(cell(self.page, 1, 0)).to_have_text(text)

    def reload(self):
        before = rows_shown(self.page)[0]
        self.page.reload()
        self.rest()
        assert rows_shown(self.page)[0] == before

    def look_at_a_tab(self):
        self.page.get_by_role("tab").nth(self.random.randrange(3)).click()

    def open_an_example(self):
        choose(self.page, "Examples", self.random.choice(list(EXAMPLES)))

    def follow_a_link(self):
        self.page.goto(f"{self.app.url}index.html{self.link()}")

    def go_back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()

    def go_forward(self):
        if self.page.evaluate("navigation.canGoForward"):
            self.page.go_forward()

    def undo_and_redo(self):
        if self.page.get_by_title("Undo").is_enabled():
            self.page.get_by_title("Undo").click()
            self.check_address()
            self.page.get_by_title("Redo").click()

    def take_what_is_offered(self):
        names = ("Restore my version", "Start fresh", "Reset")
        shown = [name for name in names if self.page.get_by_role("button", name=name).count()]
        if shown:
            click(self.page, self.random.choice(shown))

    def reopen(self):
        buttons = recent(self.page).get_by_role("button", name="Open").all()
        (self.random.choice(buttons) if buttons else self.page.get_by_label("Close")).click()

    def open_a_tab(self):
        self.tabs.append(new_tab(self.app, self.link()))

    def switch_tabs(self):
        self.random.shuffle(self.tabs)
        self.page.bring_to_front()

    def close_the_tab(self):
        self.tabs.pop().close()
        if not self.tabs:
            self.open_a_tab()

    def check_address(self):
        self.rest()
        fragment = self.page.evaluate("location.hash")
        expect(cell(self.page, 0, 0)).to_contain_text(FIRST_COLUMN[fragment])

    def step(self):
        moves = [
            *[self.edit, self.take_what_is_offered] * 3,
            *[self.reload, self.reload_while_typing, self.look_at_a_tab, self.open_an_example],
            *[self.follow_a_link, self.go_back, self.go_forward, self.undo_and_redo, self.reopen],
            *[self.open_a_tab, self.switch_tabs, self.close_the_tab],
        ]
        move = self.random.choice(moves)
        print(move.__name__)
        move()
        self.check_address()


@pytest.mark.parametrize("seed", [1, 2])
def test_everything_typed_can_still_be_reached(new_app, seed):
    app = without_python(new_app())
    walker = Walker(app, seed)
    walker.rest()
    for _ in range(STEPS):
        walker.step()
    for tab in walker.tabs:
        tab.close()

    page, found = new_tab(app, "#example=start"), set()
    for index in range(recent(page).count()):
        page.locator(".recent li").nth(index).get_by_role("button", name="Open").click()
        expect(recent(page).nth(index)).to_contain_text("On screen")
        found |= {row[0] for row in rows_shown(page)}
    assert walker.typed
    assert walker.typed <= found
