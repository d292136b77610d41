"""Drives the explorer's main jobs in a browser, against the `sente` that is on the PATH."""
import json
import subprocess
import unittest
from xml.etree import ElementTree

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.ui import Select

from browser import PageTest


def run(command):
    return subprocess.run(command, shell=True, check=True, text=True, capture_output=True).stdout


def site(name):
    return f".site[data-name='{name}']"


def badge(label):
    return f".badge[aria-label*='{label}']"


class Explorer(PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls().find(".board")

    def drag(self, start, end, kind="mouse"):
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        pointer = actions.pointer_action
        pointer.move_to(self.find(start)).pointer_down()
        # The page redraws as the pointer goes down, so the end is given by its place.
        box = self.driver.execute_script("return arguments[0].getBoundingClientRect()",
                                         self.find(end))
        pointer.move_to_location(int(box["left"] + box["right"]) // 2,
                                 int(box["top"] + box["bottom"]) // 2)
        pointer.pointer_up()
        actions.perform()

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def calculate(self, line):
        self.type("#expression", line + Keys.ENTER)

    def test_a_link_shows_the_value_the_moves_and_the_thermograph(self):
        self.open("domineering", "2x3")
        self.expect_value("{2|-1/2}")
        self.assertEqual(self.read("#verdict .outcome"), ["NWhoever moves first wins"])
        self.expect_values("#verdict .measures", ["3/4", "5/4", "2", "-1/2"])
        self.assertEqual(self.read(".badge", "aria-label"), [
            "a1-a2 loses, leaving +-1", "b1-b2 wins, leaving 2", "c1-c2 loses, leaving +-1"])
        self.assertEqual(self.read(".move-list.left .sign"), ["✓", "✗", "✗"])
        self.assertEqual(self.read(".thermograph", "aria-label"),
                         ["Thermograph, with its mast at 3/4, and stops 2 and -1/2"])

    def test_regions_are_tinted_and_listed_hottest_first(self):
        self.open("domineering", ".#..|.#..")
        self.expect_value("{2|0}")
        self.expect_values(".regions", ["+-1", "1", "1", "-1"])
        self.assertEqual(self.read(".site.tint-1", "data-name"), ["a1", "a2"])

    def test_every_ruleset_is_drawn_with_its_moves(self):
        self.open("nim", "1")
        names = [line.split()[0] for line in run("sente rulesets").splitlines()]
        self.assertEqual(self.find(".term select").text.split(), names + ["value"])
        for name in names:
            with self.subTest(name):
                self.driver.execute_script(
                    """const select = document.querySelector('.term select');
                       select.value = arguments[0];
                       select.dispatchEvent(new Event('change'));""", name)
                self.wait(lambda: self.read(".badge") or self.read(".failure"))
                self.assertEqual(self.read(".failure"), [])

    def test_a_ruleset_takes_parameters_or_is_made_impartial(self):
        self.open("subtraction:1", "2")
        self.expect_value("0")
        self.type(".term .parameters", "1,2" + Keys.ENTER)
        self.expect_value("*2")
        self.open("domineering", "1x2")
        self.expect_value("-1")
        self.press("Impartial")
        self.expect_value("*")
        self.expect_address("game", ["impartial:domineering"])

    def test_cells_are_painted_by_mouse_finger_and_keyboard(self):
        self.open("domineering", "2x3", mode="draw")
        self.expect_value("{2|-1/2}")
        self.drag(site("c1"), site("c2"))
        self.expect_value("+-1")
        self.expect_address("position", ["..#|..#"])
        self.press("Undo")
        self.expect_value("{2|-1/2}")
        self.drag(site("b1"), site("b2"), "touch")
        self.expect_value("2")
        self.driver.execute_script("arguments[0].focus()", self.find(site("a1")))
        self.keys(Keys.ARROW_UP, Keys.SPACE)
        self.expect_value("1")
        self.press("Columns more")
        self.expect_address("position", ["##..|.#.."])
        self.expect_value("+-1")

    def test_stones_and_heaps_are_set(self):
        self.open("clobber", "x..", mode="draw")
        self.expect_value("0")
        self.press("Right")
        self.click(site("b1"))
        self.expect_value("*")
        self.open("nim", "3+5", mode="draw")
        self.expect_value("*6")
        self.press("Heap more")
        self.expect_value("*")
        self.press("Add a heap")
        self.expect_value("0")
        self.click(".site[data-site='1']")
        self.expect_value("*6")
        self.expect_address("position", ["2+5+1"])

    def test_a_graph_is_drawn(self):
        self.open("node-kayles", "path:2", mode="draw")
        self.expect_value("*")
        board = self.find(".board svg")
        ActionChains(self.driver, 0).move_to_element_with_offset(board, 0, 120).click().perform()
        self.expect_value("0")
        place = self.read(site("2"), "transform")
        self.drag(site("1"), site("2"))
        self.expect_value("*2")
        self.assertEqual(self.read(site("2"), "transform"), place)
        self.press("Erase")
        self.click(site("0"))
        self.expect_value("*")
        self.assertEqual(self.read(".site", "data-name"), ["1", "2"])

    def test_hackenbush_is_drawn(self):
        self.open("hackenbush", "x", mode="draw")
        self.expect_value("1")
        self.press("Right’s edge")
        self.click(site("1"))
        self.press("New vertex")
        self.expect_value("1/2")

    def test_a_refused_drawing_stays_to_be_mended(self):
        self.open("chomp", "2x2", mode="draw")
        self.expect_value("*2")
        self.click(site("b1"))
        self.wait(lambda: "has a gap" in "".join(self.read(".failure")))
        self.assertEqual(self.read(".site.blocked", "data-name"), ["b1"])
        self.click(site("b2"))
        self.expect_value("*")

    def test_bad_text_is_refused_and_stays_text(self):
        self.open("domineering", "2x2")
        self.expect_value("+-1")
        self.type(".term textarea", "..|.q")
        self.wait(lambda: "unknown cell 'q'" in "".join(self.read(".failure")))
        self.expect_texts("#verdict .value, .badge", [])
        self.open("col", '"<b>x</b>"-y')
        self.expect_value("0")
        self.assertIn("<b>x</b>", self.read(".site .name"))
        self.assertEqual(self.read(".board b, .move b"), [])

    def test_the_tree_is_walked(self):
        self.open("domineering", "2x3")
        self.click(badge("b1-b2 wins"))
        self.expect_value("2")
        self.expect_texts("#standing", ["Right has no move, so Left wins."])
        self.expect_address("turn", ["right"])
        self.press("Back")
        self.click(badge("a1-a2 loses"))
        self.expect_value("+-1")
        self.keys("[")
        self.expect_value("{2|-1/2}")
        self.assertEqual(self.read(".step"), ["Start", "L a1-a2", "L b1-b2"])
        self.press("Forward")
        self.expect_value("+-1")

    def test_an_amazon_moves_in_three_clicks(self):
        self.open("amazons", "x..|#..")
        self.settle()
        self.click(".badge")
        self.click(badge("a2-c2/"))
        self.click(badge("a2-c2/a2"))
        self.expect_address("position", ["#.x|#.."])

    def test_the_solver_answers_and_wins(self):
        self.open("nim", "2+2", solver="right")
        self.click(badge("2->0 loses"))
        self.expect_texts("#standing", ["Left has no move, so Right wins."])
        self.open("nim", "2+2", solver="right", misere="1")
        self.click(badge("2->0 loses"))
        self.expect_address("position", ["0+1"])
        self.press("Best move")
        self.expect_texts("#standing", ["Right has no move, so Right wins."])

    def test_answers_can_be_hidden(self):
        self.open("domineering", "2x3", answers="hidden")
        self.settle()
        self.assertEqual(self.read(".badge", "aria-label"), ["a1-a2", "b1-b2", "c1-c2"])
        self.assertEqual(self.read("#position .value"), [])

    def test_summands_are_added_and_the_address_brings_them_back(self):
        self.open("domineering", "2x1")
        self.press("Add a summand")
        self.expect_value("1*2")
        Select(self.find(".term + .term select")).select_by_value("value")
        self.type(".term + .term textarea", "-1 + ^")
        self.expect_value("^")
        self.expect_address("position", ["2x1", "-1 + ^"])
        self.driver.refresh()
        self.expect_value("^")
        self.press("Remove this summand")
        self.expect_value("-1^")

    def test_a_long_search_is_cancelled_or_overtaken(self):
        self.open("domineering", "12x12")
        self.wait(lambda: "positions" in "".join(self.read("#position .progress")))
        self.expect(lambda: len(self.read(".site")), 144)
        self.press("Cancel")
        self.find("#position-status[data-state=cancelled]")
        self.press("Try again")
        self.find("#position-status[data-state=running]")
        self.type(".term textarea", "2x2")
        self.expect_value("+-1")

    def test_a_late_answer_does_not_replace_a_newer_one(self):
        self.open("nim", "1")
        self.expect_value("*")
        # Holds back the next answer, whole, as a slow network might.
        self.driver.execute_script(
            """const real = fetch;
               window.fetch = async (url, options) => {
                 window.fetch = real;
                 const text = await (await real(url, {...options, signal: null})).text();
                 await new Promise((resolve) => window.release = resolve);
                 return new Response(new ReadableStream({start(stream) {
                   stream.enqueue(new TextEncoder().encode(text));
                   stream.close();
                   setTimeout(() => window.delivered = true, 100);
                 }}));
               };""")
        self.type(".term textarea", "2")
        self.wait(lambda: self.driver.execute_script("return Boolean(window.release)"))
        self.type(".term textarea", "3")
        self.expect_value("*3")
        self.driver.execute_script("release()")
        self.wait(lambda: self.driver.execute_script("return window.delivered"))
        self.settle()
        self.assertEqual(self.read("#verdict .headline"), ["∗3"])

    def test_exports(self):
        self.open("domineering", "..#|...", "nim", "2")
        self.settle()
        value = json.loads(run(self.exported("Command") + " --json"))["value"]
        self.expect_value(value)
        self.assertTrue(ElementTree.fromstring(self.exported("Position SVG")).tag.endswith("svg"))
        self.assertIn(r"\begin{tikzpicture}", self.exported("Thermograph TikZ"))

    def test_the_calculator_keeps_names_and_explains_step_by_step(self):
        self.open(view="calculator", line=["G = {2|-1}"])
        self.expect_values("#log .headline", ["{2|-1}"])
        self.calculate("G + G + G")
        self.expect_values("#log .headline", ["{2|-1}", "{3|0}"])
        self.calculate("_ - G")
        self.expect_values("#log .headline", ["{2|-1}", "{3|0}", "1"])
        self.calculate("1/0")
        self.wait(lambda: "division by zero" in "".join(self.read(".failure")))
        self.calculate("explain({-1,0,*|1,*})")
        self.expect_texts(".steps li", ["Let G = {−1,0,∗|1,∗}."])
        self.press("Next step")
        self.assertEqual(self.read(".steps li")[1:],
                         ["Left's option −1 is dominated by 0, as −1 ≤ 0: drop it."])
        self.press("All steps")
        self.assertEqual(len(self.read(".steps li")), 5)
        self.expect_address("line", ["G = {2|-1}", "G + G + G", "_ - G", "explain({-1,0,*|1,*})"])

    def test_values_are_typeset(self):
        wanted = {
            "-3/4^^*2": "−(3/4)⇑∗2", "+-{*,^}": "±{∗,↑}", "1v3": "1↓3", "^<2>": "↑sup(2)",
            "v[3]": "↓sub([3])", "1Miny(1/2)": "1−sub((1/2))", "{1||0|-1}": "{1||0|−1}",
            "ω^2/3+ω^(1/3)": "ωsup(2)/3+ωsup((1/3))", "ω^ω^2+1": "ωsup(ωsup(2))+1",
            "over": "over", '["a-v*"]': '["a-v*"]',
        }
        found = self.driver.execute_async_script(
            """const [texts, done] = arguments;
               const flat = (node) => {
                 const parts = [...node.childNodes].map(flat);
                 if (node.className === 'fraction') return `(${parts.join('/')})`;
                 if (/^su[bp]$/.test(node.localName)) return `${node.localName}(${parts.join('')})`;
                 return node.nodeValue || parts.join('');
               };
               import('./typeset.js').then(({typeset}) => done([
                 ...texts.map((text) => flat(typeset({text}))),
                 flat(typeset({text: '{1|1024}'}, 5)),
               ]));""", list(wanted))
        self.assertEqual(found, [*wanted.values(), "{1|… (shortened)"])

    def test_a_table_fills_and_a_click_opens_its_position(self):
        self.open(view="table", game="domineering", range="2..3x2..3", column="temperature")
        self.expect_values(".matrix", ["1", "5/4", "5/4", "1"])
        self.assertEqual(self.read(".tile", "style"), [f"--heat: {n};" for n in (0, 1, 1, 0)])
        self.assertEqual(self.exported("CSV"), run(self.exported("Command") + " --format csv"))
        self.assertIn("<svg", self.exported("Heat map SVG"))
        self.expect_address("range", ["2..3x2..3"])
        self.click(".tile[title^='3x2']")
        self.expect_value("{1/2|-2}")
        self.driver.back()
        self.press("List")
        self.expect_texts(".list a", ["2x2", "2x3", "3x2", "3x3"])

    def test_a_phone_needs_no_sideways_scrolling(self):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False})
        self.addCleanup(self.driver.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        for sum, fields, last in [
                (["domineering", "2x9", "nim", "30"], {}, ".move .value"),
                (["col", "path:5"], {"mode": "draw"}, ".move .value"),
                ([], {"view": "calculator", "line": "born_by(2)"}, ".entry"),
                ([], {"view": "table", "range": "1..2x1..9"}, ".tile[title^='2x9']")]:
            self.open(*sum, **fields)
            self.find(last)
            self.assertLessEqual(
                self.driver.execute_script("return document.documentElement.scrollWidth"), 360)

    def test_the_theme_switches(self):
        before = self.find("body").value_of_css_property("background-color")
        self.click("#theme")
        self.assertNotEqual(self.find("body").value_of_css_property("background-color"), before)


if __name__ == "__main__":
    unittest.main()
