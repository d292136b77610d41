#!/usr/bin/env python3
"""referee.py [PATTERN [SECONDS]]: has the referee check rows of this folder's tables.

It tries each row of refereed.tsv that says "no" and whose file and name match PATTERN, for at most
SECONDS of processor time in each program.
A row becomes "yes" if sente-referee accepts a certificate whose claim is the row's.
Both programs must be on the PATH.
"""
import csv
import json
import re
import resource
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

FOLDER = Path(__file__).parent
RECORD = FOLDER / "refereed.tsv"
# `solve` would also evaluate the best moves of these boards, which cost far more than their values.
BY_DIFFERENCE = {("domineering-values.tsv", "4x13"), ("domineering-values.tsv", "7x8")}


class Row(NamedTuple):
    file: str
    name: str
    question: list[str]
    facts: dict[str, object]


def table(file: str) -> list[dict[str, str]]:
    csv.field_size_limit(sys.maxsize)  # One value has 260,000 characters.
    with open(FOLDER / file, newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def difference(file: str, ruleset: str, row: dict[str, str]) -> Row:
    """A position equals a value if the second player wins their difference."""
    name, minus = row["position"], run(["sente", "eval", f"-({row['value']})"], 60) or ""
    terms = [ruleset, name, "+", "value", minus]
    return Row(file, name, ["outcome", *terms], {"position": " ".join(terms), "outcome": "P"})


def rows() -> Iterator[Row]:
    for file, command, ruleset, flags in [
        ("domineering-values.tsv", "solve", "domineering", []),
        ("domineering-outcomes.tsv", "outcome", "domineering", []),
        ("cram.tsv", "solve", "cram", []),
        ("dawsons-kayles.tsv", "solve", "dawsons-kayles", []),
        ("dawsons-kayles-misere.tsv", "outcome", "dawsons-kayles", ["--misere"]),
    ]:
        for row in table(file):
            if (file, row["position"]) in BY_DIFFERENCE:
                yield difference(file, ruleset, row)
                continue
            facts: dict[str, object] = {k: row[k] for k in row if k in ("outcome", "value")}
            if "nimber" in row:
                facts["value"] = "*" + row["nimber"]
            name = row["position"]
            facts.update(ruleset=ruleset, position=name)
            yield Row(file, name, [command, ruleset, name, *flags], facts)
    for row in table("toads-and-frogs.tsv"):
        yield difference("toads-and-frogs.tsv", "toads-and-frogs", row)
    for line in (FOLDER / "octal-periods.jsonl").read_text().splitlines():
        found = json.loads(line)
        facts = {k: found[k] for k in ("ruleset", "period", "preperiod")}
        name = found["ruleset"]
        yield Row("octal-periods.jsonl", name, ["sequence", name, "--to", "3e7"], facts)


def run(command: list[str], seconds: int) -> Optional[str]:
    """What it prints, or nothing if it runs out of time."""
    done = subprocess.run(
        command,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds)),
    )
    if done.returncode < 0:
        return None
    done.check_returncode()
    return done.stdout.strip()


def is_proved(row: Row, seconds: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        proof = folder + "/proof.txt"
        asked = ["sente", *row.question, "--threads", "1", "--certificate", proof, "--json"]
        verdict = run(asked, seconds) and run(["sente-referee", proof, "--json"], seconds)
    if not verdict:
        return False
    claim = json.loads(verdict)
    for name, fact in row.facts.items():
        if name == "value":
            spell = ["sente", "eval", "--notation", "shared"]
            fact, claim[name] = (run([*spell, str(text)], 60) for text in (fact, claim[name]))
        if fact is None or fact != claim[name]:
            sys.exit(f"{row.file}, {row.name}: the referee proves another {name}")
    return True


def main() -> None:
    pattern = sys.argv[1] if len(sys.argv) > 1 else ""
    seconds = int(sys.argv[2]) if len(sys.argv) > 2 else 60
    before = table(RECORD.name) if RECORD.exists() else []
    proved = {(row["file"], row["row"]) for row in before if row["refereed"] == "yes"}
    lines = ["file\trow\trefereed\tcommand"]
    for row in rows():
        is_wanted = re.search(pattern, f"{row.file}\t{row.name}")
        is_done = (row.file, row.name) in proved or (is_wanted and is_proved(row, seconds))
        command = f"sente {shlex.join(row.question)} --certificate proof && sente-referee proof"
        lines.append("\t".join([row.file, row.name, "yes" if is_done else "no", command]))
    RECORD.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
