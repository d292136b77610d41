"""Prints docs/python-reference.md, from the docstrings of the package that Python finds."""

from __future__ import annotations

import dataclasses
import inspect
import re
from typing import Any

import sente

HEAD = """# Python reference

`scripts/write-references` writes this page from the docstrings, which `help()` shows too.
[Python](python.md) is the guide."""


def is_native(thing: Any) -> bool:
    return type(thing).__name__ in ("builtin_function_or_method", "instancemethod")


def parameters(function: Any) -> str:
    """Without their types, which the stubs have."""
    if is_native(function):
        # pybind11 puts the signature in the first line of the docstring.
        listed = function.__doc__.partition("(")[2].partition(") -> ")[0]
        found = re.findall(r"(\w+): [^,=]*(?:= ([^,]*))?", listed)
        names = [f"{name}={default}" if default else name for name, default in found]
        return f"({', '.join(name for name in names if name != 'self')})"
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    return str(inspect.Signature(bare))


def summary(thing: Any) -> str:
    text = thing.__doc__ or ""
    return inspect.cleandoc(text.partition("\n")[2] if is_native(thing) else text)


def fields(kind: Any) -> list[str]:
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    return list(vars(kind).get("__annotations__", ()))


def class_text(kind: type) -> list[str]:
    attributes = [name for name in fields(kind) if not name.startswith("_")]
    rows = []
    for name, member in sorted(vars(kind).items()):
        member = member.__func__ if isinstance(member, staticmethod) else member
        if name.startswith("_") or name in attributes:
            continue
        if isinstance(member, property):
            attributes.append(name)
        elif callable(member):
            meaning = " ".join(summary(member).split()).replace("|", "\\|")
            rows.append(f"| `{name}{parameters(member)}` | {meaning} |")
    text = [summary(kind)]
    if attributes:
        text.append(f"Attributes: {', '.join(f'`{name}`' for name in attributes)}.")
    if rows:
        text.append("\n".join(["| Method | Gives |", "|---|---|", *rows]))
    return text


def reference() -> str:
    public = {name: getattr(sente, name) for name in sorted(sente.__all__)}
    blocks = [HEAD, "## Functions"]
    for name, thing in public.items():
        if callable(thing) and not isinstance(thing, type):
            blocks += [f"### {name}", f"`{name}{parameters(thing)}`", summary(thing)]
    blocks.append("## Classes")
    for name, thing in public.items():
        if isinstance(thing, type):
            blocks += [f"### {name}", *class_text(thing)]
    return "\n\n".join(blocks)


if __name__ == "__main__":
    print(reference())
