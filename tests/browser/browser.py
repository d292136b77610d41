"""One `sente explore` and one headless Chromium, which all the tests of the page share."""
import os
import shutil
import subprocess
import unittest
from urllib.parse import parse_qs, urlencode

from selenium import webdriver
from selenium.common.exceptions import (NoSuchElementException, StaleElementReferenceException,
                                        TimeoutException)
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

# Only a test that fails waits this long.
PATIENCE_SECONDS = 60
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--disable-dev-shm-usage", "--window-size=1300,1100"]


def program(name):
    path = shutil.which(name)
    if path is None:
        raise RuntimeError(f"{name} is not on the PATH")
    return path


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return webdriver.Chrome(service=Service(program("chromedriver")), options=options)


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = cls.enterClassContext(subprocess.Popen(
            [program("sente"), "explore", "--port", "0", "--no-open", "--memory", "1G"],
            stdout=subprocess.PIPE, text=True))
        cls.addClassCleanup(server.terminate)
        cls.url = server.stdout.readline().strip()
        if not cls.url:
            raise RuntimeError("sente explore did not start")
        cls.driver = start_chromium()
        cls.addClassCleanup(cls.driver.quit)
        cls.driver.get(cls.url)

    def tearDown(self):
        self.assertEqual(self.driver.get_log("browser"), [])

    def open(self, *sum, **fields):
        """Follows a link to a sum of rulesets and positions in turn, or to other fields."""
        pairs = list(zip(["game", "position"] * len(sum), sum)) + list(fields.items())
        self.driver.execute_async_script(
            """const [hash, done] = arguments;
               if (location.hash === hash) history.replaceState(null, '', '#');
               addEventListener('hashchange', () => setTimeout(done), {once: true});
               location.hash = hash;""", "#" + urlencode(pairs, doseq=True))

    def wait(self, condition):
        """Tries until it is true. The page may replace an element while it is being used."""
        ignored = [NoSuchElementException, StaleElementReferenceException]
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.03, ignored).until(
            lambda _: condition())

    def expect(self, read, wanted):
        try:
            self.wait(lambda: read() == wanted)
        except TimeoutException:
            self.assertEqual(read(), wanted)

    def find(self, selector):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def read(self, selector, attribute=None):
        """The text, or an attribute, of each match that is on show."""
        return self.driver.execute_script(
            """const [selector, name] = arguments;
               return [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility())
                   .map((e) => name ? e.getAttribute(name) : e.textContent);""",
            selector, attribute)

    def expect_texts(self, selector, wanted):
        self.expect(lambda: self.read(selector), wanted)

    def expect_values(self, selector, wanted):
        self.expect(lambda: self.read(f"{selector} .value", "aria-label"), wanted)

    def settle(self):
        """Waits for the whole analysis to be drawn."""
        self.find("#position-status[data-state=done]")
        self.driver.execute_async_script("requestAnimationFrame(arguments[0])")

    def expect_value(self, wanted):
        self.expect_values("#verdict .headline", [wanted])
        self.settle()

    def expect_address(self, field, wanted):
        self.expect(lambda: parse_qs(self.driver.current_url.partition("#")[2]).get(field), wanted)

    def click(self, selector):
        self.wait(lambda: self.find(selector).click() or True)

    def press(self, label):
        """Clicks the first button on show that has this text or label."""
        def attempt():
            path = f"//button[normalize-space()='{label}' or @aria-label='{label}']"
            shown = [b for b in self.driver.find_elements(By.XPATH, path) if b.is_displayed()]
            return shown and (shown[0].click() or True)
        self.wait(attempt)

    def type(self, selector, text):
        """Replaces what a field holds."""
        field = self.find(selector)
        field.send_keys(webdriver.Keys.CONTROL, "a")
        field.send_keys(text)

    def exported(self, label):
        self.press("Export")
        self.press(label)
        text = self.find(f"dialog textarea[aria-label='{label}']").get_property("value")
        self.press("Close")
        return text
