"""Exact values and outcomes of combinatorial games. docs/python.md is the guide."""

from ._census import Census, CensusRow, census
from ._certificates import Certificate, Claim, referee
from ._errors import Error, InputError, LimitError
from ._heaps import HeapSequence, Nimbers, Quotient, Trial, quotient, sequence
from ._native import (
    VERSION as _VERSION,
    Game,
    LoopyGame,
    Picture,
    atomic_weight,
    born_by,
    cool,
    covers,
    degree,
    downsum,
    draw_graph,
    draw_hasse,
    draw_thermographs,
    draw_tree,
    freeze,
    heat,
    is_dicotic,
    is_infinitesimal,
    limit_memory,
    norton,
    ordinal_sum,
    overheat,
    product,
    reduced,
    upsum,
    variety,
)
from ._patterns import Pattern, pattern
from ._positions import Geometry, Option, Position
from ._rules import Negative, Player, Rules, Sum
from ._rulesets import load_plugin, rulesets
from ._solving import (
    Check,
    CheckReport,
    Continuation,
    CounterExample,
    Known,
    Move,
    Outcome,
    Region,
    Solution,
    Stats,
    check,
    genus,
    outcome,
    solve,
)
from ._table import table
from ._theory import (
    Thermograph,
    birthday,
    compare,
    evaluate,
    explain,
    left_stop,
    mean,
    right_stop,
    signs,
    temperature,
    thermograph,
)

__version__ = _VERSION
LEFT = Player.LEFT
RIGHT = Player.RIGHT

__all__ = [
    "Census", "CensusRow", "Certificate", "Check", "CheckReport", "Claim", "Continuation",
    "CounterExample", "Error", "Game", "Geometry", "HeapSequence", "InputError", "Known", "LEFT",
    "LimitError", "LoopyGame", "Move", "Negative", "Nimbers", "Option", "Outcome", "Pattern",
    "Picture", "Player", "Position", "Quotient", "RIGHT", "Region", "Rules", "Solution", "Stats",
    "Sum", "Thermograph", "Trial", "atomic_weight", "birthday", "born_by", "census", "check",
    "compare", "cool", "covers", "degree", "downsum", "draw_graph", "draw_hasse",
    "draw_thermographs", "draw_tree", "evaluate", "explain", "freeze", "genus", "heat",
    "is_dicotic", "is_infinitesimal", "left_stop", "limit_memory", "load_plugin", "mean", "norton",
    "ordinal_sum", "outcome", "overheat", "pattern", "product", "quotient", "reduced", "referee",
    "right_stop", "rulesets", "sequence", "signs", "solve", "table", "temperature", "thermograph",
    "upsum", "variety",
]
