"""Rulesets that several tests use. Worker processes import them from here."""

import atexit
import functools
import json
import shutil
import subprocess
import tempfile

import sente


def command(*words):
    """What the command line says, as JSON."""
    return json.loads(subprocess.check_output(["sente", *map(str, words), "--json"]))


@functools.cache
def load_new_plugin():
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    subprocess.run(["sente", "new", "mine", "--kit", "heaps"], cwd=folder, check=True)
    return sente.load_plugin(f"{folder}/mine.cpp")


class Cutcake:
    """On pairs, with no hook but the one that is needed."""

    def options(self, cake, player):
        rows, columns = cake
        if player == sente.LEFT:
            return [sente.Sum((rows, c), (rows, columns - c)) for c in range(1, columns)]
        return [sente.Sum((r, columns), (rows - r, columns)) for r in range(1, rows)]


class Subtraction:
    def __init__(self, left, right):
        self.sets = {"left": left, "right": right}

    def options(self, heap, player):
        return [heap - n for n in self.sets[player] if n <= heap]


class Domineering:
    """On a frozenset of cells, with every hook."""

    example = frozenset((r, c) for r in range(3) for c in range(4))

    def options(self, cells, player):
        down, across = (1, 0) if player == "left" else (0, 1)
        for r, c in cells:
            if (r + down, c + across) in cells:
                yield cells - {(r, c), (r + down, c + across)}

    def split(self, cells):
        rest = set(cells)
        while rest:
            part = [rest.pop()]
            for r, c in part:
                near = rest & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
                rest -= near
                part += near
            yield frozenset(part)

    def normalise(self, cells):
        turned = frozenset((c, r) for r, c in cells)
        return sente.Negative(turned) if sorted(turned) < sorted(cells) else cells

    def bounds(self, cells):
        return -(len(cells) // 2), len(cells) // 2

    def relax(self, cells, player):
        axis = 0 if player == "left" else 1
        return [frozenset(c for c in cells if (c[axis] < 2) == low) for low in (True, False)]

    def complexity(self, cells):
        return 2 * len(cells)

    def promise(self, cells, player):
        return len(list(self.options(cells, player)))


class Kayles:
    impartial = True

    def options(self, row, player):
        return [sente.Sum(a, row - take - a) for take in (1, 2) for a in range(row - take + 1)]
