"""Small sets for tests, and the command line."""

import re
import sys
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from vlastovka.compiler.build import build
from vlastovka.compiler.cli import main

PROGRAM = [sys.executable, "-c", "from vlastovka.compiler.cli import run; run()"]
OWN_FAULT = "a fault in Vlaštovka"
ISLANDS = """\
format: 1
name: Islands
rules: crew
language: en
abilities:
  sailing: {name: Sailing, role: pilot}
  repair: {name: Repair, role: repair}
locations:
  home: {name: Home, links: [rock]}
  rock: {name: Rock, links: [port]}
  port: {name: Port}
characters:
  ada: {name: Ada, ability: sailing}
  bo: {name: Bo, ability: repair}
  cy: {name: Čeněk, ability: repair}
vehicles:
  gull: {name: Gull}
situations:
  chart: {name: Chart, type: path, needs: [sailing], effort: 2}
scenarios:
  trip:
    name: Trip
    crew: [ada, bo, cy]
    vehicle: gull
    base: home
    goal: port
    rounds: 3
    paths: 1
"""


def write(folder: Path, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def islands(folder, extra=None, edit=("", "")):
    """The set above, with one text replaced in it, and with a second file."""
    assert edit[0] in ISLANDS
    return write(folder, {"set.yaml": ISLANDS.replace(*edit, 1)} | ({"extra.yaml": extra} if extra else {}))


def card(rules):
    """A second file with one card. Its rules start on line 8, column 7."""
    lines = "".join(f"      {line}\n" if line else "\n" for line in dedent(rules).split("\n"))
    fields = ("name: Storm", "type: threat", "needs: sailing", "effort: 1", "rules: |")
    return "situations:\n  storm:\n" + "".join(f"    {field}\n" for field in fields) + lines


def own_rules(folder, rules):
    """A set with a ruleset of its own, given without its header."""
    own_set = "format: 1\nname: Test\nrules: ./rules\nlanguage: en\nscenarios: {only: {name: Only}}\n"
    ruleset = "format: 1\nname: Test\nlanguage: en\n" + dedent(rules)
    return write(folder, {"rules/ruleset.yaml": ruleset, "set.yaml": own_set})


def diagnostics(folder):
    return build(folder, "set").report.diagnostics


def cell_of(diagnostic):
    """The cell that its message starts with."""
    return (found := re.match(r"Cell (.*?): ", diagnostic.message)) and found[1]


def run(*args, input=None):
    """A fault of our own fails the test, though it is told in words."""
    result = CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)
    assert OWN_FAULT not in result.output, result.output
    return result


def without_positions(table):
    return {key: part for key, part in table.items() if key != "positions"}
