"""Sequences, quotients, patterns and censuses, against the command line."""

import dataclasses
import itertools
import os
import pickle
import signal
import subprocess
import tempfile
import threading
import unittest
import warnings

import networkx

import sente
from games import Cutcake, Kayles, Subtraction, command
from sente import Game


class Families(unittest.TestCase):
    def assert_says_the_same(self, answer, said, apart_from):
        self.assertEqual(pickle.loads(pickle.dumps(answer)), answer)
        fields = {name: value for name, value in said.items() if name not in apart_from.split()}
        self.assertEqual({name: getattr(answer, name) for name in fields}, fields)

    def test_sequences_are_those_of_the_command_line(self):
        for ruleset, last in ("kayles", 9000), ("hexadecimal:0.28", 6000), ("grundy", 300):
            found = sente.sequence(ruleset, last)
            said = command("sequence", ruleset, "--to", last)
            self.assert_says_the_same(found, said, "stats warnings")
            words = ["sente", "sequence", ruleset, "--to", str(last), "--print"]
            self.assertEqual(found.nimbers, list(map(int, subprocess.check_output(words).split())))
        self.assertEqual(sente.sequence("kayles", 200, verify=True).checks[0].route, "definition")

    def test_far_nimbers_come_from_the_period(self):
        for ruleset in "kayles", "hexadecimal:0.28":
            nimbers = sente.sequence(ruleset, 1e15).nimbers
            self.assertEqual(nimbers[-1], sente.solve(ruleset, 10**15).value.as_nimber())
            self.assertRaises(IndexError, lambda: nimbers[10**15 + 1])
        self.assertRaisesRegex(sente.InputError, "whole number", sente.sequence, "kayles", -1)

    def test_a_python_heap_game_has_a_sequence_and_a_quotient(self):
        found = sente.sequence(Kayles, 100, verify=True)
        self.assertEqual((found.nimbers, found.period, found.ruleset),
                         (sente.sequence("kayles", 100).nimbers, None, "Kayles"))
        self.assertEqual(sente.quotient(Kayles, to=12), sente.quotient("kayles", to=12))
        self.assertEqual(sente.quotient(Kayles, 6).order, sente.quotient("kayles", 6).order)
        self.assertRaisesRegex(sente.InputError, "where to stop", sente.quotient, Kayles)
        self.assertRaisesRegex(sente.InputError, "impartial", sente.sequence, Cutcake, 5)

    def test_faults_of_a_python_heap_game_are_named(self):
        class Game:
            impartial = no_check = True

            def __init__(self, options):
                self.options = lambda heap, player: options(heap)

        self.assertRaisesRegex(sente.InputError, "heap 0 leaves -1",
                               sente.sequence, Game(lambda n: [n - 1]), 5)
        self.assertRaisesRegex(sente.InputError, "not smaller",
                               sente.sequence, Game(lambda n: [n] if n else []), 5)
        self.assertRaises(ZeroDivisionError, sente.quotient, Game(lambda n: [0] * (1 // n)), to=5)
        liar = Subtraction((1, 3), (2, 3))
        liar.impartial = True
        self.assertRaisesRegex(sente.Error, "impartiality", sente.sequence, liar, 50)

    def test_quotients_are_those_of_the_command_line(self):
        apart = "ruleset position complete stats warnings"
        self.assert_says_the_same(sente.quotient("octal:0.123"),
                                  command("quotient", "octal:0.123"), apart)
        self.assert_says_the_same(sente.quotient("kayles", to=9),
                                  command("quotient", "kayles", "--to", 9), apart)
        self.assert_says_the_same(sente.quotient("cram", "3x3"),
                                  command("quotient", "cram", "3x3"), apart)
        self.assertRaisesRegex(sente.InputError, "normal play",
                               sente.quotient, sente.Position("nim", 2) + 1)
        self.assertRaisesRegex(sente.InputError, "partizan", sente.quotient, "domineering", "2x2")

    def test_a_limit_leaves_a_partial_quotient(self):
        with self.assertRaises(sente.LimitError) as caught:
            sente.quotient("dawsons-kayles", time_limit=0.1)
        known = pickle.loads(pickle.dumps(caught.exception)).known
        self.assertEqual(dataclasses.replace(known, trial=None),
                         sente.quotient("dawsons-kayles", to=known.heaps))

    def test_patterns_are_those_of_the_command_line(self):
        for ruleset, members in [("partizan-subtraction:1,3/2,3", "0..30"), ("kayles", "0..500"),
                                 ("domineering", "1x1..20")]:
            found = sente.pattern(ruleset, members)
            said = command("pattern", ruleset, members)["patterns"]
            self.assertEqual(list(found), [fields["quantity"] for fields in said])
            for pattern, fields in zip(found.values(), said):
                self.assert_says_the_same(pattern, fields, "terms saltus cooled_by")
                self.assertEqual(list(map(str, pattern.terms or [])), fields.get("terms", []))
                self.assertEqual(str(pattern.saltus), fields.get("saltus", "None"))

    def test_a_family_may_be_any_function(self):
        self.assertEqual(
            sente.pattern("col", range(1, 13), member=networkx.path_graph, of="value"),
            sente.pattern("col", "path:1..12", of=["value"]))
        cakes = sente.pattern(Cutcake, range(2, 30), member=lambda n: (2, n), of="value")
        self.assertEqual((cakes["value"].period, cakes["value"].saltus), (2, Game(1)))
        self.assertEqual(cakes, sente.pattern(Cutcake, "2,2..29", of="value"))
        # Only the built-in game is known to be one that the theorem covers.
        own = sente.pattern(Subtraction((1, 3), (2, 3)), "0..40")["outcome"]
        built_in = sente.pattern("partizan-subtraction:1,3/2,3", "0..40")["outcome"]
        self.assertEqual((own.status, built_in.status), ("conjecture", "proved"))
        self.assertEqual((own.period, own.terms), (built_in.period, built_in.terms))
        self.assertRaises(ZeroDivisionError,
                          sente.pattern, "nim", range(9), member=lambda n: abs(9 // (n - 4)))
        self.assertRaisesRegex(sente.InputError, "consecutive",
                               sente.pattern, "nim", range(0, 9, 2))
        self.assertRaisesRegex(sente.InputError, "unknown quantity",
                               sente.pattern, "nim", "0..9", of="heat")

    def test_censuses_are_those_of_the_command_line(self):
        for ruleset, over, where in [("domineering", "3x3", "temperature >= 1"),
                                     ("snort", "trees:1..6", "outcome == N and size > 3"),
                                     ("cram", "shapes:5", "nimber > 0")]:
            found = sente.census(ruleset, over, where=where, limit=3)
            said = command("census", ruleset, over, "--where", where, "--limit", 3)
            self.assert_says_the_same(found, said, "ruleset board family max_temperature hottest "
                                      "all_listed values stats warnings")
            self.assertEqual(
                [list(map(str, vars(row).values())) for row in [found.hottest, *found.values]],
                [list(map(str, row.values())) for row in [said["hottest"], *said["values"]]])
        self.assertRaises(sente.InputError, sente.census, "cram", "2x2", where="heat > 1")

    def test_a_census_takes_any_positions(self):
        trees = sente.census("snort", networkx.nonisomorphic_trees(7))
        own = sente.census("snort", "trees:7")
        self.assertEqual(*({row.value: row.count for row in found.values}
                           for found in (trees, own)))
        last = ""
        with tempfile.TemporaryDirectory() as folder:
            for store in None, f"{folder}/s.db", f"{folder}/s.db":
                cakes = sente.census(Cutcake, itertools.product(range(1, 5), repeat=2),
                                     where="value == 1", store=store)
                self.assertEqual((cakes.outcomes, cakes.values[0].position, cakes.stats.nodes > 0),
                                 ({"L": 5, "R": 5, "N": 0, "P": 6}, (1, 2), store != last))
                last = store
        for ruleset, heap in (Kayles(), 15), ("kayles", "15"):
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                found = sente.census(ruleset, itertools.count(), where="nimber == 7",
                                     stop_at_first=True)
            self.assertEqual((found.values[0].position, found.stopped), (heap, True))
        self.assertRaises(ZeroDivisionError, sente.census, "nim", (1 // n for n in (1, 0)))
        self.assertRaises(TypeError, sente.census, Cutcake, [3])
        self.assertRaisesRegex(sente.InputError, "at 'q'", sente.census, "nim", ["1", "q"])
        self.assertRaisesRegex(sente.InputError, "generator", sente.census, Cutcake, "2x2")

    def test_columns_are_computed(self):
        compute = {"Weight": "atomic_weight(value)", "heavy": "Weight > 0"}
        rows = sente.table("clobber", ["xxo", "xo"], columns="position", compute=compute)
        self.assertEqual(rows, [{"position": "xxo", "Weight": 1, "heavy": True},
                                {"position": "xo", "Weight": 0, "heavy": False}])
        rows = sente.table(Cutcake, [(1, 1), (1, 2)], columns="error", compute=compute)
        self.assertEqual([row["heavy"] for row in rows], [False, None])
        self.assertRegex(rows[1]["error"], "in Weight: .*dicotic")
        self.assertRaisesRegex(sente.InputError, "dicotic",
                               sente.table, Cutcake, [(1, 2)], compute=compute)
        self.assertRaisesRegex(sente.InputError, "taken",
                               sente.table, "nim", "1", compute={"mean": "1"})

    def test_long_calls_let_threads_run_and_obey_ctrl_c_and_time_limits(self):
        for call in [
            lambda limit: sente.sequence("octal:0.007", 10**8, time_limit=limit),
            lambda limit: sente.sequence(Kayles, 10**6, time_limit=limit),
            lambda limit: sente.quotient("dawsons-kayles", time_limit=limit),
            lambda limit: sente.census("domineering", "5x6", time_limit=limit),
            lambda limit: sente.census("domineering", ["11x11"], time_limit=limit),
            lambda limit: sente.pattern("domineering", "8x8..20", time_limit=limit),
        ]:
            self.assertRaises(sente.LimitError, call, 0.05)
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
            self.assertRaises(KeyboardInterrupt, call, 60)
