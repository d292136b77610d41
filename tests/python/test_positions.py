"""Positions: their moves, regions and texts, and the forms in which Python gives them."""

import copy
import functools
import pickle
import tempfile
import unittest

import networkx
import numpy

import sente
from games import Cutcake, Domineering, Kayles, command
from sente import Game, Position


@functools.cache
def value_by_walking(position):
    left, right = ([value_by_walking(option.position) for option in position.options(player)]
                   for player in (sente.LEFT, sente.RIGHT))
    return Game.from_options(left, right)


EXAMPLES = [
    ("domineering", "..#.|..#.|.#.."), ("clobber", "xox|o.x"), ("amazons", "x.#|..o"),
    ("nim", "2+3"), ("kayles", 5), ("wythoff", (2, 3)), ("cutcake", "2x4"), ("chomp", "2x3"),
    ("snort", "path:4"), ("arc-kayles", "a-b-c-d,e-f"), ("hackenbush", "xoxe"),
    ("toads-and-frogs", "xx.oo"), ("toppling-dominoes", "xoex"), ("col", "cycle:4"),
    ("impartial:clobber", "xo|ox"),
    (Cutcake, (2, 4)), (Kayles, 5), (Domineering, frozenset({(0, 0), (0, 1), (1, 0), (3, 3)})),
]


class Positions(unittest.TestCase):
    def test_walking_the_options_gives_the_solvers_value(self):
        mixed = Position("nim", 1) + Game("^") + Position(Cutcake, (1, 2))
        for position in [Position(*example) for example in EXAMPLES] + [mixed]:
            with self.subTest(position):
                self.assertEqual(value_by_walking(position), sente.solve(position).value)

    def test_best_moves_are_among_the_options(self):
        total = Position("domineering", "2x3") + Position("nim", 2) + Game("{1|-1}")
        for player, best in sente.solve(total).moves.items():
            leaves = {(option.move, option.component): sente.solve(option.position).value
                      for option in total.options(player)}
            for move in best:
                self.assertEqual(leaves[move.move, move.component], move.leaves)
        self.assertRaisesRegex(sente.InputError, "unknown player", total.options, "blue")

    def test_regions_add_up_and_texts_read_back(self):
        for ruleset, given in EXAMPLES:
            start = Position(ruleset, given)
            for position in [start] + [option.position for option in start.options("left")]:
                with self.subTest(position):
                    value = sente.solve(position).value
                    regions = position.regions()
                    self.assertEqual(sum(sente.solve(region).value for region in regions), value)
                    self.assertEqual(pickle.loads(pickle.dumps(position)), position)
                    if isinstance(ruleset, str):
                        self.assertEqual(Position(ruleset, position.text), position)
        self.assertEqual(len(Position("domineering", "..#.|..#.").regions()), 2)
        self.assertNotEqual(Position("nim", 3), Position("kayles", 3))

    def test_a_solution_has_its_regions_and_all_its_moves(self):
        board = "..#...|..#...|###.##|.#...."
        said = command("solve", "domineering", board)["regions"]
        self.assertEqual([(region.position.text, str(region.value), str(region.temperature))
                          for region in sente.solve("domineering", board).regions],
                         [(each["position"], each["value"], each["temperature"]) for each in said])
        total = Position(Domineering, frozenset({(0, 0), (0, 1), (3, 3), (4, 3)})) + Game("+-1")
        total += Position(Cutcake, (2, 3)) + Position("nim", 2)
        with tempfile.TemporaryDirectory() as folder:
            for store in None, f"{folder}/s.db", f"{folder}/s.db":
                solution = sente.solve(total, all_moves=True, store=store)
                self.assertEqual(pickle.loads(pickle.dumps(solution)), solution)
                self.assertCountEqual([region.position for region in solution.regions],
                                      total.regions())
                for region in solution.regions:
                    self.assertEqual(sente.solve(region.position).value, region.value)
                for player, moves in solution.all_moves.items():
                    self.assertEqual([(m.move, m.component, m.position) for m in moves],
                                     total.options(player))
                    self.assertEqual([move.leaves for move in moves],
                                     [sente.solve(move.position).value for move in moves])
        self.assertIsNone(sente.solve(total).all_moves)
        moves = sente.outcome("nim", 3, first="left", misere=True, all_moves=True).all_moves
        self.assertEqual({player: [move.position.text for move in moves[player] if move.wins]
                          for player in moves}, {"left": ["1"]})
        (move,) = sente.solve("digraph", "a>a", all_moves=True).all_moves["left"]
        self.assertEqual((str(move.leaves), move.draws), ("dud", True))

    def test_moves_have_a_geometry(self):
        def first(ruleset, position):
            total = Position("nim", 0) + Position(ruleset, position)
            move, component, _ = total.options("left")[0]
            return total.geometry("left", move, component)

        self.assertCountEqual(first("clobber", "xo").sites, [("from", "a1"), ("to", "b1")])
        self.assertEqual(first("arc-kayles", "a-b").edges, [("picked", "a", "b")])
        ((x, _, other_x, _),) = first("cutcake", "2x2").cuts
        self.assertEqual((x, other_x), (0.5, 0.5))
        self.assertEqual(first(Cutcake, (2, 2)), ([], [], []))
        self.assertRaisesRegex(sente.InputError, "no move 'a1-b1'",
                               Position("domineering", "2x2").geometry, "left", "a1-b1")

    def test_a_move_may_leave_nothing(self):
        class Once:
            def options(self, there, player):
                return [sente.Sum()]

        (last,) = Position(Once, 1).options("left")
        empty = pickle.loads(pickle.dumps(last.position))
        self.assertEqual((empty.options("right"), empty.regions(), empty.text), ([], [], ""))
        self.assertEqual((sente.solve(empty).value, sente.outcome(empty, misere=True)), (0, "N"))

    def test_an_option_that_is_a_str_is_not_read_again(self):
        class Word:
            def options(self, word, player):
                return [word[1:]] if word and player == "left" else []

            def read(self, text):
                return "a" * int(text)

        option = Position(Word, "3").options("left")[0].position
        self.assertEqual(sente.solve(copy.deepcopy(option)).value, 2)

    def test_loopy_positions_can_be_walked(self):
        start = Position("digraph", "a>b:L,b>a:R")
        there = start.options("left")[0].position
        self.assertEqual(sente.outcome(there.options("right")[0].position).winners,
                         sente.outcome(start).winners)
        total = Position("nim", 0) + sente.LoopyGame("over")
        self.assertEqual([option.position for option in total.options("right")], [total])

    def test_pickles_of_the_first_release_load(self):
        old = (b"ccopy_reg\n_reconstructor\n(csente._positions\nPosition\nc__builtin__\nobject\nNtR"
               b"(l(csente._positions\nRuleset\n(Vnim\ntRV3+5\ntab.")
        self.assertEqual(pickle.loads(old), Position("nim", "3+5"))

    def test_graphs_come_from_networkx(self):
        def value(ruleset, position):
            return sente.solve(ruleset, position).value

        self.assertEqual(value("snort", networkx.grid_2d_graph(2, 3)), value("snort", "grid:2x3"))
        # Vertex 0 is not implied, and a lone vertex is not lost.
        self.assertEqual(value("node-kayles", networkx.path_graph([1, 2, 3, 4])), 0)
        self.assertEqual(value("node-kayles", networkx.empty_graph(3)), Game("*"))
        self.assertEqual(value("node-kayles", networkx.star_graph(200)),
                         value("node-kayles", "star:200"))
        self.assertEqual(value("col", networkx.path_graph(["<a & b>", "1..3"])), 0)
        path = networkx.path_graph(5)
        path.add_node(0, color="blue", pos=(0.5, 1))
        self.assertEqual(value("snort", path), value("snort", "path:5,0:x"))
        self.assertEqual(path.nodes[0]["pos"], (0.5, 1))
        stalks = networkx.MultiGraph([("ground", "a", {"color": "blue"})] * 2)
        self.assertEqual(value("hackenbush", stalks), 2)
        arrows = networkx.DiGraph([("a", "b"), ("b", "c")])
        arrows.nodes["b"]["start"] = True
        self.assertEqual(value("digraph", arrows), Game("*"))
        self.assertRaisesRegex(sente.InputError, "directed", value, "col", arrows)
        self.assertRaisesRegex(sente.InputError, "once", value, "col", networkx.Graph([(1, "1")]))
        paths = [networkx.path_graph(n) for n in range(1, 6)]
        rows = sente.table("snort", paths, columns="position,size,value")
        self.assertEqual([row.pop("position") for row in rows], paths)
        self.assertEqual(rows, sente.table("snort", "path:1..5", columns="size,value"))
        self.assertEqual(len(sente.table("snort", path)), 1)

    def test_boards_come_from_nested_lists(self):
        for ruleset, text in ("domineering", "..#|..."), ("clobber", "xo|ox"), ("col", "x.|.o"):
            rows = text.split("|")
            cells = [list(row) for row in rows]
            for board in rows, cells, tuple(map(tuple, cells)), numpy.array(cells):
                self.assertEqual(Position(ruleset, board), Position(ruleset, text))
        self.assertEqual(sente.table("domineering", [[["."], ["."]]], columns="position,value"),
                         [{"position": ".|.", "value": 1}])
        for board, message in [
            ([[0, 1], [1, 0]], r"cell \[0\]\[0\] is 0"), ([[".", " "]], r"cell \[0\]\[1\]"),
            ([[".", ".."]], "one letter"), (["2x2"], "one letter"), (["..", "."], "row 1 has 1"),
            ([[".", "q"]], "unknown cell 'q'"),
        ]:
            self.assertRaisesRegex(sente.InputError, message, Position, "domineering", board)
        # Other lists mean what their text does.
        self.assertEqual(Position("col", [("a", "b")]), Position("col", "a-b"))
        self.assertEqual(Position("col", [[0, 1], [1, 0]]), Position("col", "0-1"))
        self.assertEqual(sente.table("wythoff", [(3, 5)], columns="position,value"),
                         [{"position": "(3, 5)", "value": 0}])

    def test_a_python_ruleset_takes_a_range(self):
        self.assertEqual(sente.table(Cutcake, "1..3,1..4", columns="value"),
                         sente.table("cutcake", "1..3x1..4", columns="value"))
        self.assertRaisesRegex(sente.InputError, "no `read`", sente.table, Cutcake, "1..3x4")
