"""Damaged files never give a traceback or a hang. FUZZ_ROUNDS=50 tries 50 times as many, and FUZZ_SEED others."""

import json
import os
import random
import re

import pytest

from support.games import ROOT
from support.sets import ISLANDS, diagnostics, islands, own_rules, run, write
from vlastovka.compiler.diagnostics import Report, Source, Span
from vlastovka.compiler.language.parser import parse
from vlastovka.compiler.reading.tree import Text
from vlastovka.compiler.reading.yaml.file import read_yaml

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1"))
SIGNS = [
    *"[]{}(),;:.-?!|>&*#%@`'\"\\\t\n\r \0\xa0\ufeff\u2028²٣ß😀",
    *("", "\n  ", "\n- ", ": ", "---\n", "...\n", "<<: ", "&a ", "*a", "!!set ", "? ", "%YAML 9.9\n", "%TAG ! x\n"),
    *('"\\ud800"', '"\\U99999999"', '"\\0"', "!%ff ", "|9\n", "[]", "{}", "9" * 5000, "-1", "no", "id", "name.cs"),
]
JSON_VALUES = [None, True, 0, -1, 1.0, 1.5, 10**9, 10**30, float("inf"), "", "x", "\ud800", "{x}", [], [[]], {}]
CSV = 'Cards\nid;name;Name (cs);type;needs;effort;rare;near;a.b\nfog;"A; b";M;path;a, b;1;ano;fog: 2;fog\n'
CSV_RULES = """
flow: {players: 1, round: end game}
choices: {sort: [threat, path]}
kinds:
  card:
    section: cards
    printed:
      {type: sort, needs: list of word, effort: number, rare: switch, near: map of card to number, a.b: optional card}
"""
DSL = {
    "expression": 'count(those x in a.b[1] where x is not c and -x.n >= 2 mod 3) if "w" in [a, b] else 1..2',
    "effects": "for x in a where x.n > 1\n  if x then put x in b.c at 2\n  else\n    ask me for y in z\nend turn",
    "rules": "modify cost of go(this) by 1\n  when a # why\non go do forbid go when no x in y until done",
}
KUHN = {
    "rules/ruleset.yaml": (ROOT / "rules/kuhn-poker/ruleset.yaml").read_text("utf-8"),
    "set.yaml": (ROOT / "content/kuhn-poker/set.yaml").read_text("utf-8").replace(": kuhn-poker", ": ./rules"),
}


@pytest.fixture
def chance():
    return random.Random(os.environ.get("FUZZ_SEED", "0"))


def damaged(text, chance):
    """With a few of its words, signs or lines replaced, added, or moved."""
    for _ in range(chance.randint(1, 3)):
        parts = re.findall(r"\w+|\s+|." if chance.random() < 0.7 else r"[^\n]+\n?|\n", text) or [""]
        at, new = chance.randrange(len(parts)), chance.choice(chance.choice([SIGNS, parts]))
        parts[at] = chance.choice([new, new + parts[at], parts[at][2:], "  " + parts[at]])
        text = "".join(parts[: at + 1] if chance.random() < 0.05 else parts)
    return text


def saved(text, chance):
    raw = text.encode(chance.choice(["utf-8"] * 6 + ["utf-16", "cp1250"]), "replace")
    at = chance.randrange(len(raw) + 1)
    return raw[:at] + chance.randbytes(1) + raw[at:] if chance.random() < 0.05 else raw


def damaged_json(data, chance):
    data, places = json.loads(json.dumps(data)), []
    containers = [data]
    for container in containers:
        for key in container if isinstance(container, dict) else range(len(container)):
            places.append((container, key))
            if isinstance(container[key], dict | list) and (key not in ("texts", "positions") or chance.random() < 0.1):
                containers.append(container[key])
    (container, key), (other, other_key) = chance.choices(places, k=2)
    if chance.random() < 0.2:
        del container[key]
    else:
        container[key] = chance.choice([chance.choice(JSON_VALUES), json.loads(json.dumps(other[other_key]))])
    return json.dumps(data).encode()


def assert_readable(found):
    for each in found:
        assert each.help and each.line > 0 and each.column > 0
        str(each).encode()


def test_the_yaml_reader(tmp_path, chance):
    for _ in range(200 * ROUNDS):
        write(tmp_path, {"file.yaml": saved(damaged(chance.choice([ISLANDS, KUHN["set.yaml"]]), chance), chance)})
        read_yaml(tmp_path / "file.yaml", Source("file.yaml"), report := Report())
        assert_readable(report.diagnostics)


def test_the_dsl_parser(chance):
    for _ in range(300 * ROUNDS):
        start = chance.choice(list(DSL))
        text = damaged(DSL[start], chance)
        at = Span(Source("file.yaml", text=text), 1, 1, text.count("\n") + 1)
        report = Report()
        assert parse(Text.written(text, at), start, report) or report.errors
        assert_readable(report.diagnostics)


def test_a_set_and_its_rules(tmp_path, chance):
    for _ in range(30 * ROUNDS):
        name = chance.choice(list(KUHN))
        assert_readable(diagnostics(write(tmp_path, KUHN | {name: damaged(KUHN[name], chance).encode()})))


def test_the_csv_reader(tmp_path, chance):
    for name in ("cards.csv", "other.csv"):
        folder = write(own_rules(tmp_path / name, CSV_RULES), {name: CSV})
        assert [each for each in diagnostics(folder) if each.severity == "error"] == []
        for _ in range(30 * ROUNDS):
            assert_readable(diagnostics(write(folder, {name: saved(damaged(CSV, chance), chance)})))


@pytest.mark.parametrize(("game", "moves"), [("kuhn-poker", "check\nbet\n"), ("connect-four", ""), ("", "end_round\n")])
def test_tables_and_saves(tmp_path, chance, game, moves):
    path = tmp_path / "file.json"
    run("play", game or islands(tmp_path / "set"), "--seed", 1, "--save", path, input=moves)
    save = json.loads(path.read_bytes())
    for _ in range((8 if game else 1) * ROUNDS):
        path.write_bytes(table := damaged_json(save["table"], chance))
        assert run("play", path, "--seed", 1, input=moves).exit_code in (0, 1, 2)
        assert run("rules", path).exit_code in (0, 1, 2)
        around = json.loads(damaged_json(save | {"table": 0}, chance))
        whole = chance.choice([around | {"table": save["table"]}, save | {"table": json.loads(table)}])
        path.write_text(json.dumps(whole), "utf-8")
        assert run("replay", path).exit_code in (0, 1, 2)
