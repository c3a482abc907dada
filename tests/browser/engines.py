"""Take every route in Chromium, Firefox and WebKit: `python3 build.py browsers [NAME...]`.

Playwright can't drive a stock Firefox or WebKitGTK, so this uses each browser's own driver.
Their commands have the same names, and one walk serves all three.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

import lab
from lab.host.build.assemble import build
from lab.host.project import Project
from lab.page.settings import as_link
from lab.page.view import View
from lab.page.views import lesson
from tests.browser.course import BENCH, covering_routes
from tests.browser.hosting import hosted
from tests.browser.install import QUIET, apt_install

CSS = "css selector"
SETTLED = """return document.documentElement.dataset.python === "idle"
  && !document.querySelector("[aria-busy=true]")"""


def program(name, package):
    if not shutil.which(name):
        apt_install(package)
    return shutil.which(name) or sys.exit(f"{name} was not found. On Debian, install {package}.")


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium")
    for flag in ["--headless", "--window-size=1280,900", *QUIET]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    service = webdriver.ChromeService(program("chromedriver", "chromium-driver"))
    with webdriver.Chrome(options, service) as driver:
        yield driver, driver.get, driver.capabilities["browserVersion"]


@contextmanager
def firefox():
    binary = shutil.which("firefox") or program("firefox-esr", "firefox-esr")
    # Marionette deletes whatever file it is given for a log, so give it a folder of its own.
    with tempfile.TemporaryDirectory() as logs:
        binary = os.path.realpath(binary)
        driver = Marionette(app="fxdesktop", bin=binary, headless=True, gecko_log=logs)
        try:
            version = driver.start_session()["browserVersion"]
            driver.set_window_rect(width=1280, height=900)
            yield driver, driver.navigate, version
        finally:
            driver.cleanup()


@contextmanager
def webkit():
    driver_path = program("WebKitWebDriver", "webkit2gtk-driver")
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(1280, 900)
                yield driver, driver.get, driver.capabilities["browserVersion"]
        finally:
            screen.terminate()


class Student:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, script=SETTLED):
        WebDriverWait(self.driver, timeout=40, poll_frequency=0.05).until(
            lambda driver: driver.execute_script(script), f"Waited in vain for: {script}"
        )

    def find(self, selector):
        self.wait(f'return !!document.querySelector("{selector}")')
        return self.driver.find_element(CSS, selector)

    def click(self, selector):
        self.find(selector).click()
        self.wait()

    def link(self):
        self.wait("return document.documentElement.dataset.link !== 'pending'")
        return dict(parse_qsl(self.driver.execute_script("return location.hash.slice(1)")))

    def open(self, link):
        self.driver.execute_script("location.hash = arguments[0]", *self.arguments(link))
        self.wait()

    def answer(self, task, answer, settings):
        kind = task["input"]
        if kind == "choice":
            return self.click(f"[data-option='{answer}']")
        if kind in {"rule", "screen"}:
            # The knobs are set through the link; a rule is then clicked like any other row.
            self.open(urlencode(as_link({**self.link(), **settings, "view": None})))
        if kind == "rule":
            self.click("tr.chosen .consequent")
        if kind == "blanks":
            cells = self.driver.find_elements(CSS, ".blank-cell")
            for field, cell in zip(cells, answer.split(","), strict=True):
                if cell:
                    field.click() if cell == "y" else field.send_keys(cell)
        if kind == "email":
            self.find(".field input").send_keys(answer["subject"])
        if kind in {"number", "text", "email"}:
            field = ".figure-field input" if kind == "number" else ".field textarea"
            self.find(field).send_keys(answer["body"] if kind == "email" else answer)
        if kind == "deeds":
            self.click(".sample-bar button:nth-of-type(1)")
            self.click(".dialog-head button")
            for place in (2, 3, 4):
                self.click(f".sample-bar button:nth-of-type({place})")
            return None
        return self.click(".task .primary")

    def take(self, step):
        self.find(f"main[data-step='{step['id']}'] .panel")
        self.wait()
        link = [pair for pair in self.link().items() if pair[0] in BENCH.table]
        for task in step["task"]:
            self.answer(task, *lesson.solve(View(BENCH, link), task))
            verdict = self.find(".task .feedback").get_attribute("class")
            assert "wrong" not in verdict, (step["id"], task["id"])
            assert not self.driver.find_elements(CSS, ".waiting[role=alert]"), step["id"]
            self.click(".onward .next")
        if not step["task"]:
            self.click(".onward .next")

    def arguments(self, value):
        return [[value]] if isinstance(self.driver, Marionette) else [value]


def take_the_class(driver, navigate, address):
    student = Student(driver)
    navigate(address)
    student.wait()
    shown = driver.execute_script(
        "return [...document.querySelectorAll('#rules small')].map(cell => +cell.textContent)"
    )
    assert shown == [rule.count for rule in lab.mine(lab.simulate(), max_len=2)], shown
    answered = 0
    for route, steps in covering_routes():
        student.open(f"route={route}")
        for step in steps[:-1]:
            student.take(step)
        driver.refresh()
        student.wait()
        questions = sum(len(step["task"]) for step in steps)
        assert f"{questions} of {questions} questions done" in student.find(".sheet").text
        answered += questions
    return answered


def main(names):
    browsers = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "lab")
        build(site, Project())
        for name in names or browsers:
            with hosted(site) as address, browsers[name]() as (driver, navigate, version):
                answered = take_the_class(driver, navigate, address)
            print(f"{name} {version}: the table equals CPython's; {answered} answers kept")


if __name__ == "__main__":
    main(sys.argv[1:])
