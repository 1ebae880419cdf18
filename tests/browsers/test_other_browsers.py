"""The height–weight check in Firefox and WebKit: `build.py test --browsers firefox webkit`."""

from fractions import Fraction
from urllib.parse import quote

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import find_driver
from tools.server import serving

TABLE = quote("H,W\n147,51\n155,57\n163,58\n173,68\n180,72")
WATCH = "addEventListener('normaleq:report', (event) => { window.report = event.detail; })"


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(find_driver("firefox")))


def start_webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(find_driver("webkit")))


@pytest.fixture(scope="module", params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as started:
        started.set_window_size(1366, 860)
        yield started


@pytest.fixture(scope="module")
def url(dist):
    with serving(dist) as address:
        yield address


def wait(driver, condition):
    return WebDriverWait(driver, 90, poll_frequency=0.1).until(lambda _: condition())


def await_python(driver):
    wait(driver, lambda: driver.find_elements(By.CSS_SELECTOR, 'main[data-settled="true"]'))
    driver.execute_script(WATCH)


def visit(driver, address):
    driver.get("about:blank")
    driver.get(address)
    await_python(driver)


def after(driver, action):
    driver.execute_script("window.report = null")
    action()
    return wait(driver, lambda: driver.execute_script("return window.report"))


def set_last_weight(driver, text):
    driver.find_element(By.CSS_SELECTOR, '[data-cell="5,1"]').click()
    return after(driver, ActionChains(driver).send_keys(text, Keys.ENTER).perform)


def estimates(report):
    return [term["estimate_exact"] for term in report["terms"]]


def check_line_with_intercept(driver):
    # One more kilogram at H = 180 adds (180 − mean) / Σ(H − mean)² to the slope.
    slope = Fraction(1121, 1768) + Fraction("16.4") / Fraction("707.2")
    assert estimates(set_last_weight(driver, "73"))[0] == str(slope)
    report = set_last_weight(driver, "72")
    assert estimates(report) == ["1121/1768", "-37597/884"]
    assert report["summary"]["sse_exact"] == "9275/884"
    assert report["predictions"][0]["estimate_exact"] == "14422/221"
    assert "0.63405" in driver.execute_script("return document.body.textContent")


def test_opening_table(driver, url):
    visit(driver, url)
    check_line_with_intercept(driver)


def test_line_through_the_origin(driver, url):
    visit(driver, f"{url}#data={TABLE}&model={quote('W ~ H - 1')}&predict=H%3D170")
    assert estimates(set_last_weight(driver, "73")) == [str(Fraction(50510 + 180, 134532))]
    report = set_last_weight(driver, "72")
    assert estimates(report) == ["25255/67266"]
    assert report["predictions"][0]["estimate_exact"] == "2146675/33633"


def test_file_that_needs_a_part_of_python_fetched_on_demand(driver, url, tmp_path):
    table = tmp_path / "sizes.csv"
    table.write_bytes("Größe;Maß\n1;3\n2;5\n3;7\n".encode("cp1252"))
    visit(driver, url)
    chooser = driver.find_element(By.CSS_SELECTOR, "input[type=file]")
    report = after(driver, lambda: chooser.send_keys(str(table)))
    assert estimates(report) == ["1", "2"]
    assert report["terms"][1]["name"] == "Größe"


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_frame_on_another_origin(driver, url, tmp_path, sandbox):
    frame = f'<iframe {sandbox} src="{url}" width="1200" height="700"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with serving(tmp_path) as course:
        driver.get(course)
        driver.switch_to.frame(0)
        await_python(driver)
        check_line_with_intercept(driver)


def test_mathematics_stays_inside_its_cells(driver, url):
    visit(driver, url)
    script = """return [...document.querySelectorAll("mtd msub > *")].map((part) =>
      part.getBoundingClientRect().right - part.closest("mtd").getBoundingClientRect().right)"""
    driver.execute_script("document.querySelector('[role=tabpanel]').scrollIntoView()")
    assert max(wait(driver, lambda: driver.execute_script(script))) < 1


def test_work_outlasts_a_reload_and_is_offered_on_a_later_visit(driver, url):
    def last_weight():
        cell = driver.find_element(By.CSS_SELECTOR, '[data-cell="5,1"]')
        return cell.get_property("textContent")

    address = f"{url}#data={TABLE}&title=Kept"
    visit(driver, address)
    set_last_weight(driver, "99")
    driver.refresh()
    await_python(driver)
    assert last_weight() == "99"
    visit(driver, address)
    assert last_weight() == "72"
    restore = wait(
        driver, lambda: driver.find_element(By.XPATH, "//button[.='Restore my version']")
    )
    after(driver, restore.click)
    assert last_weight() == "99"
    after(driver, driver.find_element(By.CSS_SELECTOR, "button[title^=Undo]").click)
    assert last_weight() == "72"


def test_a_menu_opens_at_its_button(driver, url):
    visit(driver, url)
    button = driver.find_element(By.XPATH, "//button[normalize-space()='Add']")
    button.click()
    menu = driver.find_element(By.CSS_SELECTOR, ".menu")
    assert menu.rect["x"] == pytest.approx(button.rect["x"], abs=1)
    item = menu.find_element(By.XPATH, ".//button[span='Square']")
    assert len(after(driver, item.click)["terms"]) == 3
