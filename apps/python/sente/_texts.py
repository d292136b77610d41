"""From Python's own forms of a position to the text that the rulesets read."""

from __future__ import annotations

import importlib
from collections.abc import Iterator
from typing import Any

from . import _native
from ._errors import InputError


def expanded(pattern: str) -> Iterator[str]:
    """The texts that a range such as "1..4x1..4" stands for."""
    texts = _native.Range(pattern)
    yield texts.current()
    while texts.advance():
        yield texts.current()


def is_graph(position: object) -> bool:
    return any(base.__module__ == "networkx.classes.graph" for base in type(position).__mro__)


def _graph_text(graph: Any) -> str:
    bare = graph.copy()
    bare.graph.clear()
    # GraphML cannot hold such attributes as a layout, and only these two mean anything in a game.
    for *_, attributes in [*bare.nodes(data=True), *bare.edges(data=True)]:
        for name, value in list(attributes.items()):
            if name in ("color", "start"):
                attributes[name] = str(value)
            elif not isinstance(value, str):
                del attributes[name]
    return "".join(importlib.import_module("networkx").generate_graphml(bare, prettyprint=False))


def _is_board(rows: Any, letters: str) -> bool:
    """In a game on graphs, a list of lists is edges or a matrix, unless it has an empty cell."""
    if not rows or not all(isinstance(row, (str, list, tuple)) for row in rows):
        return False
    cells = [cell for row in rows for cell in row]
    return bool(letters) or (
        all(cell in list(".#xoe") for cell in cells) and ("." in cells or "#" in cells)
    )


def _board_text(rows: Any) -> str:
    for r, row in enumerate(rows):
        if len(row) != len(rows[0]) or not row:
            raise InputError(
                f"the rows of a board must have one length above 0, but row {r} has {len(row)} "
                f"cells and row 0 has {len(rows[0])}"
            )
        for c, cell in enumerate(row):
            # The others would be read as a size, a sum or the end of a row, or be skipped.
            if not isinstance(cell, str) or len(cell) != 1 or cell in "0123456789+|" \
                    or cell.isspace():
                raise InputError(
                    f"the cell [{r}][{c}] is {cell!r}, but a cell is one letter: '.' is empty, "
                    "'#' blocked, 'x' Left's and 'o' Right's"
                )
    return "|".join("".join(row) for row in rows)


def text_for(ruleset: _native.Ruleset, position: Any) -> str:
    """Takes text, numbers, a graph of networkx, or a board as a list or an array of rows."""
    if position is None:
        raise TypeError(f"{ruleset.name} needs a position")
    if is_graph(position):
        return _graph_text(position)
    if hasattr(position, "tolist"):
        position = position.tolist()
    if isinstance(position, (list, tuple)) and _is_board(position, ruleset.cell_letters):
        return _board_text(position)
    return str(position).replace(" ", "") if isinstance(position, tuple) else str(position)
