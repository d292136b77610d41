"""Tables whose rows are spread over threads, processes, and the workers of Dask."""

import logging
import multiprocessing
import tempfile
import unittest
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import distributed
import networkx

import sente
from games import Cutcake, Kayles, Subtraction, load_new_plugin


class Executors(unittest.TestCase):
    def assert_rows_are_the_same(self, executor, *more):
        for ruleset, positions, columns in [
            ("domineering", ["1..3x1..4", "2xq", [[".", "."]]], "position,value,mean,moves,error"),
            ("snort", [networkx.cycle_graph(5)], "position,size,value"),
            ("digraph", ["a>a,a>b", "a>b"], "value,nimber"),
            (Cutcake, "1..3,1..3", "ruleset,position,value"),
            (Kayles, range(8), "nimber"),
            (Subtraction((1, 3), (2, 3)), range(6), "value"),
            *more,
        ]:
            with self.subTest(ruleset):
                self.assertEqual(
                    sente.table(ruleset, positions, columns=columns, executor=executor),
                    sente.table(ruleset, positions, columns=columns))
        self.assertRaisesRegex(sente.InputError, "'q'",
                               sente.table, "domineering", ["2x2", ".q"], executor=executor)
        self.assertRaises(sente.LimitError, sente.table, "domineering", "11x11",
                          row_time_limit=0.05, executor=executor)
        self.assertRaises(TypeError, sente.table, Cutcake, [3], executor=executor)
        with tempfile.TemporaryDirectory() as folder:
            store = Path(folder, "s.db")
            rows = sente.table(Cutcake, "2..3,2..4", store=store, verify=True, executor=executor)
            self.assertEqual(sente.table(Cutcake, "2..3,2..4", store=store, columns="value,nodes"),
                             [{"value": row["value"], "nodes": 0} for row in rows])

    def test_threads(self):
        with ThreadPoolExecutor(3) as executor:
            self.assert_rows_are_the_same(executor, ("nim", "0..1100", "position,nimber"))

    def test_forked_processes(self):
        sente.solve("domineering", "5x5", threads=2)  # The engines' threads have run by the fork.
        with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as executor:
            self.assert_rows_are_the_same(executor)

    def test_a_new_process_loads_the_plugin_that_it_needs(self):
        (name,) = load_new_plugin()
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
            self.assertEqual(sente.table(name, "0..5", executor=executor),
                             sente.table(name, "0..5"))

    def test_dask(self):
        class Local:
            """Dask sends a class that cannot be imported, as those of a notebook cannot."""

            def options(self, heap, player):
                return [heap - 1] if heap and player == "left" else []

        # Even with no dashboard, LocalCluster's workers would serve HTTP on every interface.
        local = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
        with tempfile.TemporaryDirectory() as folder, distributed.SpecCluster(
            scheduler={"cls": distributed.Scheduler, "options": {**local, "port": 0}},
            workers={name: {"cls": distributed.Nanny,
                            "options": {**local, "nthreads": 1, "local_directory": folder}}
                     for name in "ab"},
            silence_logs=logging.WARNING,
        ) as cluster, distributed.Client(cluster) as client:
            self.assert_rows_are_the_same(client.get_executor(), (Local, range(4), "value"))

    def test_a_false_claim_is_refused_before_any_task_is_sent(self):
        liar = Subtraction((1, 3), (2, 3))
        liar.impartial = True
        with ThreadPoolExecutor(1) as executor:
            self.assertRaisesRegex(sente.Error, "impartiality",
                                   sente.table, liar, [9], executor=executor)
