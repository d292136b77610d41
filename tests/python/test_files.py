"""Stores and certificates, also of rulesets that are written in Python."""

import contextlib
import os
import sqlite3
import subprocess
import sys
import tempfile
import threading
import types
import unittest
from pathlib import Path
from unittest import mock

import sente
from games import Cutcake, Domineering, Kayles, Subtraction, command
from sente import Game, Position


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.store = self.folder / "results.db"
        self.proof = self.folder / "proof.txt"


# In each, Left takes STEP tokens at a time, which the code finds in another way.
WAYS = {
    "a constant": "def step(self): return STEP",
    "a default": "def step(self, n=STEP): return n",
    "a keyword default": "def step(self, *, n=STEP): return n",
    "a global": "N = STEP\ndef step(self): return N",
    "a nested function": "N = [STEP]\ndef step(self): return sum(N[0] for _ in 'x')",
    "a function": "def f(): return STEP\ndef step(self): return f()",
    "a cached function": "import functools\n@functools.cache\ndef f(): return STEP\n"
                         "def step(self): return f()",
    "a partial": "import functools\nf = functools.partial(max, 0, STEP)\n"
                 "def step(self): return f()",
    "a closure": "step = (lambda n: lambda self: n)(STEP)",
    "a static method": "step = staticmethod(lambda: STEP)",
    "a bound method": "get = {'n': STEP}.get\ndef step(self): return get('n')",
    "a set": "N = {STEP}\ndef step(self): return min(N)",
    "another class": "class C:\n  n = property(lambda self: STEP)\ndef step(self): return C().n",
    "a data class": "import dataclasses\n@dataclasses.dataclass\nclass C:\n  n: int = STEP\n"
                    "def step(self): return C().n",
    "an enum": "import enum\nclass C(enum.Enum):\n  N = STEP\ndef step(self): return C.N.value",
    "slots": "class C:\n  __slots__ = 'n',\nc = C()\nc.n = STEP\ndef step(self): return c.n",
    "what a pickle omits": "class C:\n  def __getstate__(self): return None\nc = C()\nc.n = STEP\n"
                           "def step(self): return c.n",
    "an array": "import numpy\nN = numpy.array([STEP])\ndef step(self): return int(numpy.max(N))",
    "a module": "import helper\nhelper.n = STEP\ndef step(self): return helper.n",
    "an import": "__import__('helper').n = STEP\ndef step(self):\n  from helper import n\n"
                 "  return n",
}
TAKE = """
class Base:
    step = step
class Take(Base):
    def options(self, heap, player):
        return [heap - self.step()] if player == "left" and heap >= self.step() else []
"""


class Stores(InFolder):
    def solve(self, *position):
        solution = sente.solve(*position, store=self.store)
        return solution.value, solution.stats.nodes == 0

    def test_an_edit_anywhere_in_the_rules_is_seen(self):
        for way, source in WAYS.items():
            found = []
            with self.subTest(way), mock.patch.dict(sys.modules, helper=types.ModuleType("helper")):
                for step in "232":
                    scope = {}
                    exec(source.replace("STEP", step) + TAKE, scope)
                    found.append(self.solve(scope["Take"], 12))
                self.assertEqual(found, [(6, False), (4, False), (6, True)])

    def test_an_object_that_changes_is_another_game(self):
        rules = Subtraction([2], [])
        position = Position(rules, 12)
        self.assertEqual([self.solve(position), self.solve(position)], [(6, False), (6, True)])
        self.assertEqual(sente.solve(position).value, 6)
        rules.sets["left"][0] = 3
        self.assertEqual(self.solve(position), (4, False))
        left, right = Position(Subtraction([1], []), 5), Position(Subtraction([], [1]), 3)
        self.assertEqual([self.solve(left + right), self.solve(left + right)],
                         [(2, False), (2, True)])
        self.assertEqual(self.solve(left + Position(Subtraction([1], []), 3)), (8, False))

    def test_what_cannot_be_seen_needs_a_version(self):
        path = str(self.folder / "step")

        class FromFile:
            def options(self, heap, player):
                with open(path) as file:
                    return Subtraction([int(file.read())], []).options(heap, player)

        self.assertRaisesRegex(sente.InputError, r"open\(\).*version", self.solve, FromFile, 12)
        for step in 2, 3:
            Path(path).write_text(str(step))
            FromFile.version = step
            self.assertEqual(self.solve(FromFile, 12), (12 // step, False))
        locked = Subtraction([1], [])
        locked.lock = threading.Lock()
        self.assertRaisesRegex(sente.InputError, "lock.*version", self.solve, locked, 1)

    def test_positions_that_print_alike_are_kept_apart(self):
        class Vague(Subtraction):
            def print(self, heap):
                return "a heap"

        rules = Vague([1], [])
        self.assertEqual([self.solve(rules, heap)[0] for heap in (1, 2)], [1, 2])
        Vague.read = lambda self, text: 1
        self.assertRaisesRegex(sente.InputError, "another position", self.solve, rules, 2)
        self.assertRaisesRegex(sente.InputError, "float", self.solve, Subtraction([1], []), 2.5)
        for ask in sente.table, sente.census:
            self.assertRaisesRegex(sente.InputError, "float",
                                   ask, Subtraction([1], []), [2.5], store=self.store)

    def test_another_process_finds_the_answers(self):
        code = ("import sente, games, sys; "
                "rows = sente.table(games.Domineering, [games.Domineering.example], "
                "columns='value,nodes', store=sys.argv[1]); print(*rows[0].values())")
        runs = [subprocess.check_output([sys.executable, "-c", code, self.store], text=True,
                                        env={**os.environ, "PYTHONHASHSEED": seed,
                                             "SENTE_NO_CHECK": "1"}).split()
                for seed in "12"]
        self.assertEqual([run[0] for run in runs], ["-3/2"] * 2)
        self.assertEqual([run[1] == "0" for run in runs], [False, True])

    def test_no_table_of_a_python_ruleset_is_saved(self):
        # Its keys are numbers that mean other positions in the next call.
        class Stops:
            no_check = True
            calls = 0

            def options(self, cells, player):
                self.calls += 1
                if self.calls > 3000:
                    raise EOFError
                return Domineering().options(cells, player)

        class Relaxed(Stops):
            relax = Domineering.relax

        class Cram(Stops):
            impartial = True

            def options(self, cells, player):
                return [*super().options(cells, "left"), *super().options(cells, "right")]

        def saved():
            with contextlib.closing(sqlite3.connect(self.store)) as database:
                return database.execute("SELECT DISTINCT ruleset, parameters FROM checkpoints "
                                        "JOIN rules ON rules.id = checkpoints.rules").fetchall()

        cells = frozenset((r, c) for r in range(4) for c in range(6))
        for ruleset in Stops, Relaxed, Cram:
            self.assertRaises(EOFError, self.solve, ruleset, cells)
        self.assertEqual(saved(), [])

    def test_sequences_and_quotients_resume(self):
        class Counted(Kayles):
            no_check = True

            def options(self, row, player):
                sys.heaps_asked.add(row)  # A module of Python's own is no part of the version.
                return super().options(row, player)

        with mock.patch.object(sys, "heaps_asked", set(), create=True) as asked:
            sente.sequence(Counted, 60, store=self.store)
            asked.clear()
            longer = sente.sequence(Counted, 80, store=self.store)
            self.assertEqual(asked, {0, *range(60, 81)})
        self.assertEqual(longer.nimbers, sente.sequence("kayles", 80).nimbers)
        for ruleset in "kayles", Kayles:
            for last in 7, 12, 9:
                self.assertEqual(sente.quotient(ruleset, to=last, store=self.store),
                                 sente.quotient(ruleset, to=last))
            for _ in range(2):
                self.assertEqual(sente.quotient(ruleset, 7, store=self.store).order,
                                 sente.quotient(ruleset, 7).order)
        with contextlib.closing(sqlite3.connect(self.store)) as database:
            (tasks,) = database.execute("SELECT count(*) FROM checkpoints").fetchone()
        self.assertEqual(tasks, 4)


class Certificates(InFolder):
    def test_verify_takes_the_routes_of_the_command_line(self):
        for board, route in ("3x3", "naive"), ("6x6", "certificate"):
            checks = sente.outcome("domineering", board, first="left", verify=True).checks
            said = command("outcome", "domineering", board, "--first", "left", "--verify")
            self.assertEqual([[check.route for check in checks], said["routes"]], [[route]] * 2)

    def test_the_separate_referee_accepts_what_python_writes(self):
        def accepted():
            subprocess.run(["sente-referee", self.proof], check=True, capture_output=True)
            return sente.referee(self.proof)

        solution = sente.solve(Position("domineering", "4x4") + Game("^"), certificate=self.proof)
        self.assertEqual((accepted().value, solution.certificate.bytes),
                         (solution.value, self.proof.stat().st_size))
        winner = sente.outcome("kayles", 9, first="left", misere=True, certificate=self.proof)
        self.assertEqual(accepted(), sente.Claim("kayles", [], "9", True, None, None, "left",
                                                 winner))
        sente.sequence("kayles", 300, certificate=self.proof)
        self.assertEqual((accepted().period, accepted().preperiod), (12, 71))

    def test_a_false_certificate_is_refused(self):
        sente.outcome("domineering", "3x3", certificate=self.proof)
        self.proof.write_text(self.proof.read_text().replace("outcome N", "outcome P"))
        self.assertRaisesRegex(sente.Error, "refused: line", sente.referee, self.proof)
        self.assertRaises(sente.InputError, sente.referee, self.folder / "none")

    def test_a_failure_leaves_no_file_and_harms_no_store(self):
        self.assertRaises(sente.LimitError, sente.solve, "domineering", "11x11",
                          certificate=self.proof, time_limit=0.02)
        self.assertRaisesRegex(sente.Error, "no period",
                               sente.sequence, "kayles", 20, certificate=self.proof)
        self.assertRaisesRegex(sente.InputError, "finite octal",
                               sente.sequence, Kayles, 20, certificate=self.proof)
        self.assertRaisesRegex(sente.InputError, "loopy",
                               sente.outcome, "digraph", "a>a", certificate=self.proof)
        self.assertRaisesRegex(sente.InputError, "replace the store",
                               sente.solve, "nim", 1, certificate=self.store, store=self.store)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_python_rulesets_have_certificates(self):
        class Spelt(Cutcake):
            def print(self, cake):
                return "{}+{}".format(*cake)

            def read(self, text):
                return tuple(map(int, text.split("+")))

        cells = frozenset((r, c) for r in range(2) for c in range(3))
        for ruleset, position in (Cutcake, (2, 4)), (Spelt, "2+4"), (Kayles, 5), \
                (Domineering, cells):
            solution = sente.solve(ruleset, position, certificate=self.proof)
            claim = sente.referee(self.proof, ruleset)
            self.assertEqual((claim.value, claim.trusted, solution.certificate.checked),
                             (solution.value, [f"the options of python:{ruleset.__name__}"], True))
        self.assertRaisesRegex(sente.InputError, "Domineering, which is written in Python",
                               sente.referee, self.proof)

    def test_a_certificate_is_checked_by_the_rules_that_are_given(self):
        left, right = Subtraction([1], []), Subtraction([], [1])
        total = Position(left, 3) + Position(right, 1) + Position("nim", 1)
        sente.solve(total, certificate=self.proof)
        self.assertEqual(sente.referee(self.proof, left, right).value, Game("2*"))
        self.assertRaisesRegex(sente.Error, "refused", sente.referee, self.proof, right, left)
        self.proof.write_text("sente-certificate 1\nsummand python:Subtraction exit(3)\n"
                              "small 0 exit(3)\n")
        self.assertRaisesRegex(sente.InputError, "not a position", sente.referee, self.proof, left)
