"""What a host, an instructor or another Pyodide page can rely on in `dist/`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, exact, line

from tools.dependencies import wasm_wheels
from tools.paths import PYODIDE, ROOT
from tools.server import SiteHandler, serving


def assert_answers(app):
    """Closes the page too, which would go on fetching from a server that has stopped."""
    assert exact(app.open()) == line(HEIGHT_WEIGHT)
    app.page.close()


def test_it_runs_zipped_unpacked_and_served_by_plain_python(dist, new_app, tmp_path):
    shutil.unpack_archive(shutil.make_archive(tmp_path / "site", "zip", dist), tmp_path / "a b")
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            address = re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
            assert_answers(new_app(f"{address}a%20b/"))
        finally:
            server.terminate()


def test_it_runs_on_a_host_that_does_not_know_the_type_of_wasm(dist, new_app):
    class Ignorant(SiteHandler):
        def guess_type(self, path):
            return super().guess_type(path.removesuffix(".wasm"))

    with serving(dist, Ignorant) as url:
        assert_answers(new_app(url))


def test_opened_from_disk_it_says_what_to_do(dist, new_app):
    app = new_app(f"{dist.resolve().as_uri()}/")
    app.goto()
    expect(app.page.get_by_text("python3 -m http.server")).to_be_visible()
    app.problems.clear()  # The browser logs each script that it refuses to load from a file.


def test_a_browser_that_is_too_old_is_told_so_and_starts_nothing(new_app):
    app = new_app()
    app.context.add_init_script("delete Array.prototype.toSpliced")
    app.goto()
    expect(app.page.get_by_role("heading")).to_have_text("This browser is too old")
    expect(app.page.get_by_role("main")).to_contain_text("Safari 16.4")
    app.assert_accessible()
    assert app.page.workers == []


def test_a_menu_opens_in_its_place_without_popovers(new_app):
    app = new_app(viewport={"width": 1000, "height": 768})
    app.context.add_init_script("""
      delete HTMLElement.prototype.showPopover;
      delete HTMLElement.prototype.popover;
      const set = Element.prototype.setAttribute;
      Element.prototype.setAttribute = function (name, value) {
        if (name !== "popover") set.call(this, name, value);
      };""")
    app.open()
    app.page.add_style_tag(content=".tool { contain: layout }")  # As older containers did.
    button = app.page.get_by_role("button", name="Edit")
    button.click()
    opener, menu = button.bounding_box(), app.page.get_by_role("menu").bounding_box()
    assert (menu["x"], menu["y"]) == pytest.approx(
        (opener["x"], opener["y"] + opener["height"] + 4), abs=1
    )
    report = app.after(app.page.get_by_role("menuitem", name="Exclude row").click)
    assert exact(report) == line(HEIGHT_WEIGHT[1:])


@pytest.mark.parametrize("sandboxed", [False, True])
def test_neither_page_nor_worker_can_reach_another_host(new_app, tmp_path, sandboxed):
    requests = []

    class Listening(SiteHandler):
        def do_GET(self):
            requests.append(self.path)
            super().do_GET()

    attempt = """async (url) => {
      const outcomes = await Promise.allSettled([fetch(url), import(url)]);
      return outcomes.map((outcome) => outcome.status);
    }"""
    (tmp_path / "script.js").write_text("")
    app = new_app()
    (tmp_path / "index.html").write_text(
        f'<iframe sandbox="allow-scripts" src="{app.url}"></iframe>'
    )
    with serving(tmp_path) as course, serving(tmp_path, Listening) as other:
        app.page.goto(course if sandboxed else app.url)
        frame = app.page.frames[-1]
        app.report(frame)
        for place in (frame, app.page.workers[-1]):
            assert place.evaluate(attempt, f"{other}script.js") == ["rejected", "rejected"]
    assert requests == []
    app.page.wait_for_timeout(200)
    app.problems.clear()  # The refusals are logged.


def test_assets_are_named_by_their_content_or_version(dist):
    versioned = re.compile(r".+-([0-9a-f]{12}|[0-9A-Z]{8})\.\w+|.+-\d[\d.]+-.+\.whl")
    names = {path.name for path in (dist / "assets").iterdir()}
    assert {name for name in names if not versioned.fullmatch(name)} == {
        "runtime.json"
    }  # Only the tools read it.
    assert (dist / ".nojekyll").exists()


def test_third_party_licences_ship(dist):
    text = (dist / "licences.txt").read_text(encoding="utf-8-sig")
    titles = " ".join(re.findall(r"^={80}\n(.+)\n={80}$", text, re.MULTILINE))
    for package in (
        "Pyodide",
        "Python",
        "numpy",
        "python_calamine",
        "chardet",
        "preact",
        "comlink",
    ):
        assert package in titles
    for terms in ("Mozilla Public License Version 2.0", "SIL OPEN FONT LICENSE", "PSF LICENSE"):
        assert terms in text


def test_the_documented_lines_install_the_wheel_in_another_pyodide_page(
    new_app, site_url, tmp_path
):
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    lines = re.search(r"```python\n(import micropip\n.*?)```", manual, re.DOTALL)[1]
    # Pyodide's full distribution has NumPy and micropip; its npm package, used here, has neither.
    shutil.copytree(PYODIDE, tmp_path, dirs_exist_ok=True)
    wheels = [shutil.copy(wheel, tmp_path) for wheel in wasm_wheels("runtime").iterdir()]
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    run = """async ([wheels, lines]) => {
      const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
      await pyodide.loadPackage(wheels);
      let printed = "";
      pyodide.setStdout({ batched: (text) => { printed += text; } });
      await pyodide.runPythonAsync(lines);
      return printed;
    }"""
    with serving(tmp_path) as url:
        app = new_app(url)
        app.hosts.add(site_url.split("/")[2])
        app.goto()
        addresses = [url + Path(wheel).name for wheel in wheels]
        here = lines.replace("https://example.edu/normal-equations/", site_url)
        assert "0.63405" in app.page.evaluate(run, [addresses, here])
