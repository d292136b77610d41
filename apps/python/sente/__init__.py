"""Exact values and outcomes of combinatorial games. docs/python.md is the guide."""

from ._certificates import Certificate, Claim, referee
from ._errors import Error, InputError, LimitError
from ._heaps import Nimbers, Quotient, Sequence, Trial, quotient, sequence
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
from ._positions import Option, Position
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
    "LEFT", "RIGHT", "CheckReport", "CounterExample", "Error", "Game", "InputError", "LimitError",
    "Move", "Negative", "Outcome", "Picture", "Player", "Position", "Rules", "Solution", "Stats",
    "Sum", "Thermograph", "atomic_weight", "birthday", "born_by", "check", "compare", "cool",
    "covers", "draw_hasse", "draw_thermographs", "draw_tree", "evaluate", "explain", "freeze",
    "genus", "heat", "is_dicotic", "is_infinitesimal", "left_stop", "limit_memory", "load_plugin",
    "mean", "norton", "ordinal_sum", "outcome", "overheat", "product", "reduced", "right_stop",
    "rulesets", "signs", "solve", "table", "temperature", "thermograph", "Check", "Known",
    "LoopyGame", "degree", "downsum", "draw_graph", "upsum", "variety", "Certificate", "Claim",
    "Nimbers", "Option", "Pattern", "Quotient", "Sequence", "Trial", "pattern", "quotient",
    "referee", "sequence", "Continuation", "Region",
]
