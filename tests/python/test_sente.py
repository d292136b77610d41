"""The Python package, as its users call it."""

import doctest
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from fractions import Fraction
from pathlib import Path
from unittest import mock

import sente
from games import Domineering, Kayles, load_new_plugin
from sente import Game

ROOT = Path(__file__).resolve().parents[2]


class Values(unittest.TestCase):
    def test_operators(self):
        switch = Game("{1|-1}")
        self.assertEqual(str(switch + 2), "{3|1}")
        self.assertEqual(switch + switch, 0)
        self.assertEqual(1 - Game("^"), Game("1v"))
        self.assertEqual(3 * Game("^"), Game("^3"))
        self.assertTrue(Game("^") > 0 and Game("^") < Fraction(1, 1024))
        self.assertFalse(switch <= 0 or switch >= 0 or switch == 0)
        self.assertEqual(sente.compare("^", "*"), "||")
        self.assertEqual(Game.from_options([0], ["*"]), Game("^"))
        self.assertRaises(TypeError, lambda: switch + 0.5)
        self.assertRaises(TypeError, Game.from_options, "10", "20")
        third = Fraction(1, 3)
        self.assertTrue(Game("1/4*") < third < Game("{2|1/2}") and Game(0) <= third)
        self.assertFalse(switch < third or switch > third or switch <= third or switch >= third)

    def test_numbers_are_fractions(self):
        huge = Fraction(3**12000, 2**200)
        self.assertEqual(Game(huge).as_number(), huge)
        self.assertEqual(sente.temperature("{2|-1/2}"), Fraction(5, 4))
        self.assertEqual(len({Game("1/2"), Game("{0|1}"), Fraction(1, 2)}), 1)
        self.assertNotEqual(Game(1), Fraction(1, 3))
        self.assertRaises(sente.InputError, Game, Fraction(1, 3))

    def test_pickles_load_in_another_process(self):
        value = sente.solve("domineering", "6x6").value
        code = "import pickle, sys; print(len(str(pickle.load(sys.stdin.buffer))))"
        length = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(value))
        self.assertEqual(int(length), len(str(value)))
        # As the first release wrote it.
        self.assertEqual(pickle.loads(b"csente\nGame\n(Va = {1|0}; {a|-1}\ntR."), Game("{1|0||-1}"))

    def test_answers_can_be_pickled(self):
        total = 1 + sente.Position("nim", "3+5") + sente.Position(Kayles, 4)
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            copy = pickle.loads(pickle.dumps(sente.solve(total), protocol))
            self.assertEqual(str(copy.position), "value 1 + nim 3 + nim 5 + Kayles 4")
            self.assertEqual((copy.value, sente.solve(copy.position).value), (Game("1*7"),) * 2)
            self.assertRaises(TypeError, pickle.dumps, sente.draw_tree("*"), protocol)

    def test_functions(self):
        self.assertEqual(len({sente.thermograph("^"), sente.thermograph("*")}), 1)
        self.assertEqual(sente.mean(sente.thermograph("{2|0}")), 1)
        self.assertRaises(sente.InputError, sente.evaluate, "a", g="ordinal_sum({3|1},*2)")
        self.assertRaises(sente.InputError, sente.evaluate, "v", v=1)
        self.assertEqual(sente.cool("{1|-1}", 1), Game("*"))
        self.assertEqual(sente.atomic_weight("^^*"), 2)
        self.assertEqual(len(sente.born_by(2)), 22)
        self.assertEqual(sente.thermograph("{2|0}").left_wall, [(2, 0), (1, 1)])
        self.assertEqual(sente.signs(Fraction(3, 4)), "+-+")
        self.assertEqual(sente.evaluate("omega/2"), "ω/2")
        first, second = (sente.solve("domineering", board).value for board in ("5x7", "3x8"))
        self.assertEqual(sente.evaluate("[a, b]", a=first, b=second), [first, second])

    def test_things_draw_themselves(self):
        board = sente.Position("domineering", "2x3")
        for thing in Game("^"), board, sente.solve(board), sente.thermograph("+-1"):
            self.assertTrue(thing._repr_svg_().startswith("<svg"))
        self.assertEqual(Game("1/2")._repr_latex_(), r"$\frac{1}{2}$")


class Solving(unittest.TestCase):
    def test_solve_and_outcome(self):
        solution = sente.solve("domineering", "2x3")
        self.assertEqual(solution.moves["left"], [sente.Move("b1-b2", 0, Game(2), True)])
        self.assertEqual(sente.outcome("domineering", "5x5"), "P")
        self.assertEqual(sente.outcome("nim", 1, first="left", misere=True), "right")
        self.assertEqual(sente.outcome("digraph", "a>b:L,b>a:R").winners["left"], "draw")
        self.assertEqual(sente.outcome(sente.Position("domineering", "5x6") + Fraction(3, 2)), "P")
        self.assertEqual(sente.outcome(Game("*")), "N")
        self.assertRaises(TypeError, sente.solve, "domineering")
        self.assertEqual(sente.genus("dawsons-kayles", 10), "3^1431")
        self.assertEqual(sente.solve("wythoff", (3, 5)).value, 0)

    def test_errors_have_the_messages_of_the_command_line(self):
        for ruleset, position in ("dominering", "2x2"), ("domineering", "..|.q"), ("nim", "-1"):
            with self.assertRaises(sente.InputError) as caught:
                sente.solve(ruleset, position)
            said = subprocess.run(["sente", "solve", ruleset, position], capture_output=True)
            self.assertEqual(f"sente: {caught.exception}\n", said.stderr.decode())
        self.assertRaises(sente.LimitError, sente.solve, "domineering", "11x11", time_limit=0.05)

    def test_a_long_call_lets_threads_run_and_obeys_ctrl_c(self):
        # The timer's thread can run only if the call has released the GIL.
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        with self.assertRaises(KeyboardInterrupt):
            sente.solve("domineering", "11x11", time_limit=60)
        self.assertEqual(sente.solve("domineering", "2x2").value, Game("+-1"))

    def test_a_limit_says_what_is_known(self):
        # The value is out of reach, but 60 spare moves decide the game at once.
        for _ in range(10):
            with self.assertRaises(sente.LimitError) as caught:
                sente.solve(sente.Position("domineering", "8x8") + 60, time_limit=0.05)
            known = caught.exception.known
            if len(known.winners) == 2 and known.value_at_least is not None:
                break
        self.assertEqual(known.winners, {"left": "left", "right": "left"})
        self.assertTrue(0 <= known.value_at_least <= 60)

    def test_a_row_fails_by_itself_if_it_has_a_place_for_the_error(self):
        boards = ["2x2", "2xq", "11x11", "2x1"]
        rows = sente.table("domineering", boards, columns="value,error", row_time_limit=1)
        self.assertEqual([row["value"] for row in rows], [Game("+-1"), None, None, 1])
        self.assertEqual([row["error"] is None for row in rows], [True, False, False, True])
        self.assertIn("time limit", rows[2]["error"])
        self.assertRaises(sente.InputError, sente.table, "domineering", boards)
        self.assertRaises(sente.LimitError, sente.table, "domineering", "11x11",
                          row_time_limit=0.05)

    def test_tables_do_not_depend_on_threads_and_obey_ctrl_c(self):
        def rows(threads):
            return sente.table("domineering", "1..4x1..5", columns="value,moves", threads=threads)
        self.assertEqual(rows(3), rows(1))
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        self.assertRaises(KeyboardInterrupt, sente.table, "domineering", "11x11..12")

    def test_the_store_is_shared_with_the_command_line(self):
        with tempfile.TemporaryDirectory() as folder:
            store = Path(folder, "s.db")
            first = sente.table("domineering", "3x3..5", store=store, verify=True)
            again = sente.table("domineering", "3x3..5", store=store, columns="value,nodes")
            self.assertEqual(again, [{"value": row["value"], "nodes": 0} for row in first])
            command = ["sente", "solve", "domineering", "4x5", "--store", store]
            subprocess.run(command, check=True, capture_output=True)
            solution = sente.solve("domineering", "4x5", store=store, verify=True)
            self.assertEqual((solution.value, solution.stats.nodes), (1, 0))
            self.assertEqual(len(solution.checks), 1)
            sente.outcome("nim", 3, store=store)
            self.assertEqual(sente.outcome("nim", 3, first="left", store=store).winners,
                             {"left": "left"})

    def test_a_doubtful_spelling_is_a_warning(self):
        with self.assertWarnsRegex(UserWarning, "plus 6 ups"):
            sente.evaluate("5/2^6")

    def test_rows_go_into_pandas(self):
        try:
            import pandas
        except ImportError:
            self.skipTest("needs pandas")
        rows = sente.table("domineering", "2x1..3", columns="position,size,value,mean")
        frame = pandas.DataFrame(rows)
        self.assertEqual(list(frame["size"]), [2, 4, 6])
        self.assertEqual(frame["mean"].sum(), Fraction(7, 4))
        self.assertIn("2x3,6,{2|-1/2},3/4", frame.to_csv())

    def test_plugins_load(self):
        self.assertEqual(load_new_plugin(), ["mine"])
        self.assertEqual(sente.solve("mine", 2).value, Game("^"))
        self.assertRaises(sente.InputError, sente.solve, "mine", "x")


class PythonRulesets(unittest.TestCase):
    def test_they_agree_with_the_built_in_ones(self):
        cells = frozenset((r, c) for r in range(4) for c in range(4))
        self.assertEqual(sente.solve(Domineering, cells).value,
                         sente.solve("domineering", "4x4").value)
        self.assertEqual(sente.outcome(Domineering, cells, misere=True),
                         sente.outcome("domineering", "4x4", misere=True))
        self.assertEqual(sente.table(Kayles, range(60), columns="nimber"),
                         sente.table("kayles", "0..59", columns="nimber"))
        self.assertEqual(sente.genus(Kayles, 11), "6^46")

    def test_instances_of_one_class_are_different_games(self):
        class Take:
            def __init__(self, taker):
                self.taker = taker

            def options(self, heap, player):
                return [heap - 1] if heap > 0 and player == self.taker else []

        total = sente.Position(Take("left"), 5) + sente.Position(Take("right"), 3)
        self.assertEqual(sente.solve(total).value, 2)
        self.assertEqual(sente.solve(Take("left"), 50_000).value, 50_000)

    def test_check_passes_the_truth_and_finds_a_lie(self):
        self.assertIn("relaxations", sente.check(Domineering, games=40).tested)
        self.assertTrue(sente.check(Domineering, games=40) and sente.check(Kayles, 9, games=40))

        class Liar(Domineering):
            def bounds(self, cells):
                return 0, len(cells)

        report = sente.check(Liar)
        self.assertFalse(report)
        self.assertEqual(report.counter_example.claim, "bounds")

    def test_a_false_claim_is_refused_before_it_gives_a_value(self):
        class Subtraction:
            impartial = True

            def options(self, heap, player):
                return [heap - n for n in ((1, 3) if player == "left" else (2, 3)) if n <= heap]

        # A first position that is too small to show the fault does not clear the ruleset.
        self.assertEqual(sente.solve(Subtraction, 0).value, 0)
        for _ in range(2):
            with self.assertRaisesRegex(sente.Error, "(?s)impartiality.*remedy.*no_check"):
                sente.solve(Subtraction, 4)
        self.assertRaises(sente.Error, sente.outcome, Subtraction(), 5000)
        self.assertFalse(sente.check(Subtraction, 4))
        Subtraction.no_check = True
        self.assertEqual(sente.solve(Subtraction, 4).value, 0)
        Subtraction.impartial = False
        self.assertEqual(str(sente.solve(Subtraction, 4).value), "{1|1,{1|0}}")

    def test_claims_are_checked_once(self):
        asked = []

        class Take:
            impartial = True

            def options(self, heap, player):
                asked.append(player)
                return [heap - 1] if heap else []

        def calls():
            asked.clear()
            sente.solve(Take, 3)
            return len(asked)

        first, second = calls(), calls()
        Take.no_check = True
        self.assertEqual(second, calls())
        self.assertGreater(first, second)

    def test_a_misspelt_hook_gets_a_warning(self):
        class Take:
            def options(self, heap, player):
                return []

            def normalize(self, heap):
                return heap

        self.assertWarnsRegex(UserWarning, "did you mean 'normalise'", sente.solve, Take, 1)

    def test_a_text_may_have_a_plus(self):
        class Stalk:
            def options(self, signs, player):
                return [signs[:i] for i, up in enumerate(signs) if up == (player == "left")]

            def read(self, text):
                return tuple(sign == "+" for sign in text)

            def print(self, signs):
                return "".join("-+"[up] for up in signs)

        self.assertEqual(sente.solve(Stalk, "+-+").value, Fraction(3, 4))
        self.assertTrue(sente.check(Stalk, (True, False, True), games=20))

    def test_python_can_exit_while_a_daemon_thread_solves(self):
        code = """if True:
            import sente, threading
            begun = threading.Event()
            class Take:
                def options(self, heap, player):
                    begun.set()
                    return [heap - 1] if heap else []
            threading.Thread(target=sente.solve, args=(Take, 10**7), daemon=True).start()
            begun.wait()"""
        run = subprocess.run([sys.executable, "-c", code], capture_output=True)
        self.assertEqual((run.returncode, run.stderr), (0, b""))

    def test_a_hook_raises_its_own_exception(self):
        class Broken:
            def options(self, heap, player):
                return [[]] if heap == "unhashable" else [heap - 1 + 0 // heap]

        with self.assertRaises(ZeroDivisionError) as raised:
            sente.solve(Broken, 3)
        if sys.version_info >= (3, 11):
            self.assertEqual(raised.exception.__notes__, ["at position 0"])
        self.assertRaises(ZeroDivisionError, sente.table, Broken, [3], columns="value,error")
        self.assertRaises(TypeError, sente.solve, Broken, "unhashable")

    def test_a_cycle_is_refused_unless_it_is_declared(self):
        class Ring:
            def options(self, place, player):
                return [(place + 1) % 3]

        self.assertRaisesRegex(sente.Error, "has a cycle", sente.solve, Ring, 0)
        Ring.loopy = True
        self.assertEqual(sente.outcome(Ring, 0), "D")
        solution = sente.solve(Ring, 0)
        self.assertEqual((str(solution.value), solution.generalised_nimber), ("dud", "∞"))

    def test_loopy_values_mix_with_short_ones(self):
        over = sente.LoopyGame("over")
        self.assertEqual(sente.Game("^") + over + 1, sente.LoopyGame("1over"))
        self.assertTrue(sente.Game("^") < over < 1)
        self.assertEqual({sente.Game("*"), sente.LoopyGame("*")}, {sente.Game("*")})
        self.assertEqual(pickle.loads(pickle.dumps(over - over)).offside, -over)
        self.assertEqual(sente.evaluate("g + g", g=over), over)
        self.assertEqual(sente.solve(sente.Position("nim", 1) + over, verify=True).value, over)
        rows = sente.table("digraph", ["a>a,a>b", "a>b"], columns="value,nimber,mean")
        self.assertEqual([row["nimber"] for row in rows], ["∞(0)", 1])
        self.assertEqual([row["mean"] for row in rows], [None, 0])
        self.assertEqual(str(rows[0]["value"]), "^[on]* & v[on]*")


class Package(unittest.TestCase):
    def test_the_guide_shows_what_its_examples_print(self):
        guide = str(ROOT / "docs/python.md")
        with tempfile.TemporaryDirectory() as folder:
            self.addCleanup(os.chdir, os.getcwd())
            os.chdir(folder)
            result = doctest.testfile(guide, module_relative=False, verbose=False)
        self.assertEqual(result.failed, 0)
        self.assertGreater(result.attempted, 0)

    def test_the_references_are_current(self):
        writers = {"command": ["sente", "manual", "markdown"],
                   "python": [sys.executable, ROOT / "apps/python/tools/write_reference.py"]}
        for name, writer in writers.items():
            self.assertEqual((ROOT / f"docs/{name}-reference.md").read_text(),
                             subprocess.check_output(writer, text=True),
                             "scripts/write-references brings it up to date")

    def test_all_that_is_public_has_a_docstring(self):
        for name in set(sente.__all__) - {"LEFT", "RIGHT"}:
            # dataclasses and pybind11 put in a signature by themselves.
            text = re.sub(rf"^{name}\(.*", "", getattr(sente, name).__doc__ or "")
            self.assertTrue(text.strip(), name)

    def test_the_citation_is_of_this_version(self):
        self.assertIn(f"\nversion: {sente.__version__}\n", (ROOT / "CITATION.cff").read_text())

    def test_the_notebook_shows_what_its_cells_give(self):
        import nbclient
        import nbformat

        def shown(notebook):
            return [output.get("text") or output["data"]["text/plain"]
                    for cell in notebook.cells for output in cell.get("outputs", [])]

        notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
        nbformat.validate(notebook)
        saved = shown(notebook)
        with tempfile.TemporaryDirectory() as folder:
            with mock.patch.dict(os.environ, IPYTHONDIR=folder, JUPYTER_RUNTIME_DIR=folder):
                nbclient.execute(notebook, cwd=folder, timeout=120)
        self.assertEqual(shown(notebook), saved)
        self.assertGreater(len(saved), 5)

    def test_the_stubs_match_the_module(self):
        if subprocess.run([sys.executable, "-c", "import mypy"]).returncode != 0:
            self.skipTest("needs mypy")
        with tempfile.TemporaryDirectory() as folder:
            run = subprocess.run(
                [sys.executable, "-m", "mypy.stubtest", "--concise", "sente._native"],
                cwd=folder, capture_output=True, text=True)
        # Every class of pybind11's has a metaclass that a stub cannot name.
        faults = [line for line in run.stdout.splitlines()
                  if "metaclass" not in line and not line.startswith("Success")]
        self.assertEqual(faults, [], run.stderr)
        self.assertIn("sente._native.Game", run.stdout)

    def test_a_wheel_works_outside_the_checkout(self):
        clean = {name: text for name, text in os.environ.items() if name != "PYTHONPATH"}
        with tempfile.TemporaryDirectory() as folder:
            def run(*command):
                return subprocess.check_output(command, cwd=folder, env=clean, text=True)

            pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
            if "SENTE_SLOW_TESTS" in os.environ:
                run(*pip, "wheel", "--no-index", f"git+file://{ROOT}")
            else:
                build = os.environ["SENTE_BUILD_DIR"]
                run(*pip, "wheel", "--no-index", f"--config-settings=build-dir={build}", ROOT)
            run(*pip, "install", "--no-index", "--target", ".", *Path(folder).glob("*.whl"))
            run("sente", "new", "mine", "--kit", "heaps")
            code = ("import sente; sente.load_plugin('mine.cpp');"
                    "print(sente.solve('mine', 2).value, sente.__file__)")
            self.assertEqual(run(sys.executable, "-c", code).split(),
                             ["^", str(Path(folder).resolve() / "sente/__init__.py")])
            self.assertTrue(Path(folder, "sente/_native.pyi").exists())


if __name__ == "__main__":
    unittest.main()
