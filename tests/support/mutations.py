"""Seeded ways to damage a rule table or a saved game."""

import json
import re

from vlastovka.runtime.engine.table.code import expressions_in, statements_in, walk
from vlastovka.runtime.engine.table.operations import EXPRESSIONS, STATEMENTS
from vlastovka.runtime.engine.table.outline import places_of_code

# If any of these is ever run, it raises this audit event.
CANARY = "mutant_canary"
RUN = f"__import__('sys').audit('{CANARY}')"
PYTHON = [RUN, f"') or {RUN} or ('", f'"; {RUN} #', f"x\n{RUN}", f"{{{RUN}}}", "{0.__class__}", "%s%n", CANARY]
ODD_TEXTS = [
    "",
    " ",
    ".",
    "a.b.c",
    "1",
    "{",
    "{me|a|b}",
    "{scenario.x}",
    "{} {or}",
    "\x1b[2J",
    "\ud800",
    "[/x]",
    "ž" * 300,
]
# They are sound ids, and mean something to Python or to generated code.
PYTHON_IDS = ["exit", "lambda", "s", "k0", "v1", "len", "self", CANARY]
NUMBERS = [0, 1, -1, 2, 3, 7, 100, 1001, 10**6, 10**12, -(10**12), 10**12 + 1, 10**30]
STRANGERS = [None, True, False, 1.0, 0.5, float("nan"), float("inf"), [], {}, [[]], [None], {"x": 1}, "x", 0]
PLAIN_TYPES = ["number", "switch", "word", "nothing", "phase", "seat", "scenario"]
# They would take most of the mutations, and are all alike.
LONG_SECTIONS = ("positions", "texts")


class Mutator:
    """Damages copies of one file. Where it can, it puts in what looks right, so that a mutant gets far."""

    def __init__(self, data):
        self.text = json.dumps(data)
        table = data.get("table", data)
        places = list(places_of_code(table))
        blocks = [place.code for place in places if not place.gives]
        self.statements = [each for block in blocks for each in statements_in(block)]
        self.expressions = [each for block in blocks for each in expressions_in(block)]
        self.expressions += [each for place in places if place.gives for each in walk(place.code)]
        sorts = {id(each): "expression" for each in self.expressions} | {
            id(each): "statement" for each in self.statements
        }
        self.paths = {"any": [], "expression": [], "statement": [], "name": [], "number": [], "text": []}
        self.sorts_of_names = _names(table)
        for path, part in _parts(data):
            if set(path).intersection(LONG_SECTIONS):
                self.paths["text"].append(path)
                continue
            # In a save, most of the damage goes to what a table does not have.
            weight = 100 if "table" in data and path[0] != "table" else 1
            is_name = isinstance(part, str) and any(part in each for each in self.sorts_of_names)
            for sort in ("any", sorts.get(id(part)), is_name and "name", type(part) is int and "number"):
                if sort:
                    self.paths[sort] += [path] * weight
        self.ids = sorted({*table["kinds"], *table["actions"], *table["choices"]["phase"], *table["variants"]})
        self.ids += sorted(id_ for among in table["entries"].values() for id_ in among)
        self.placeholders = [
            *table["fields"],
            *(each["name"] for one in table["actions"].values() for each in one["params"]),
        ]

    def mutant(self, rng):
        """The bytes of a damaged file."""
        chance = rng.random()
        if chance < 0.04:
            return _with_broken_bytes(bytearray(self.text.encode()), rng)
        if chance < 0.06:
            return re.sub(rf"\b{re.escape(rng.choice(self.ids))}\b", rng.choice(PYTHON_IDS), self.text).encode()
        data = json.loads(self.text)
        for _ in range(rng.choice([1, 1, 1, 1, 2, 3])):
            sort, change = rng.choice(CHANGES)
            *path, key = rng.choice(self.paths[sort] or self.paths["any"])
            if (holder := _holder(data, path, key)) is not None:
                change(self, holder, key, rng)
        return json.dumps(data).encode()

    def remove(self, holder, key, rng):
        del holder[key]

    def replace(self, holder, key, rng):
        holder[key] = _copy(rng.choice(STRANGERS))

    def inject(self, holder, key, rng):
        named = f"{{{rng.choice([*self.placeholders, 'me'])}{rng.choice(['', '|one|more', ' or none'])}}}"
        holder[key] = rng.choice([*PYTHON, *ODD_TEXTS, *[named] * 10])

    def swap(self, holder, key, rng):
        other = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key], holder[other] = holder[other], holder[key]

    def duplicate(self, holder, key, rng):
        if isinstance(holder, list):
            holder.insert(key, _copy(holder[key]))
        else:
            holder[rng.choice([f"{key}2", self._like(key, rng), *PYTHON[:1]])] = _copy(holder[key])

    def transplant(self, holder, key, rng):
        """Any part of the file, also under its own key."""
        *path, other = rng.choice(self.paths["any"])
        part = _holder(json.loads(self.text), path, other)[other]
        holder[other if isinstance(holder, dict) and isinstance(other, str) else key] = part

    def rename(self, holder, key, rng):
        holder[key] = self._like(holder[key], rng)

    def _like(self, name, rng):
        sorts = [each for each in self.sorts_of_names if isinstance(name, str) and name in each]
        return rng.choice(list(rng.choice(sorts or self.sorts_of_names)) or [name])

    def renumber(self, holder, key, rng):
        holder[key] = rng.choice([*NUMBERS, *NUMBERS[:5] * 3])

    def graft_expression(self, holder, key, rng):
        alike = [each for each in self.expressions if isinstance(holder[key], list) and each[:1] == holder[key][:1]]
        word = ["const", rng.choice(PYTHON)]
        guarded = ["if", ["in", word, ["list", word, ["const", "x"]]], holder[key], holder[key]]
        holder[key] = _copy(
            rng.choice([rng.choice(self.expressions), rng.choice(alike or [word]), guarded, ["const", None]])
        )

    def graft_statement(self, holder, key, rng):
        if isinstance(holder, list) and self.statements:
            holder.insert(key, _copy(rng.choice(self.statements)))

    def nest(self, holder, key, rng):
        for _ in range(rng.choice([1, 60, 250])):
            holder[key] = rng.choice(
                [["first", ["list", holder[key]]], ["if", ["const", True], holder[key], ["const", None]]]
            )


CHANGES = [
    *[("any", change) for change in (Mutator.remove, Mutator.replace, Mutator.inject, Mutator.swap)],
    *[("any", change) for change in (Mutator.duplicate, Mutator.transplant)],
    *[("statement", change) for change in (Mutator.remove, Mutator.swap, Mutator.graft_statement)],
    *[("name", Mutator.rename)] * 4,
    *[("expression", Mutator.graft_expression)] * 3,
    *[("number", Mutator.renumber)] * 2,
    ("expression", Mutator.nest),
    ("text", Mutator.inject),
]


def _names(table):
    """The names that can stand in for each other."""
    items = [*PLAIN_TYPES, *table["kinds"], *table["choices"], *(f"design of {kind}" for kind in table["kinds"])]
    routines = [f"{section}.{name}" for section in ("procedures", "events", "actions") for name in table[section]]
    entries = [f"{kind}.{id_}" for kind, among in table["entries"].items() for id_ in among]
    sorts = [
        *(table[section] for section in ("kinds", "fields", "values", "variants", "actions")),
        *table["choices"].values(),
        [*items, *(f"list of {item}" for item in items), "map of word to number"],
        [*routines, "flow.setup", "flow.waiting", "flow.guessing"],
        [*entries, *(kind for kind, declared in table["kinds"].items() if declared.get("single"))],
        [rule["id"] for rule in table["rules"]],
        EXPRESSIONS,
        STATEMENTS,
        ["open", "owner", "face_down", "secret"],
        ["printed", "changing", "zone"],
        ["forbid", "waive", "modify", "before", "on"],
        ["to", "by", "with", "without", "times", "halved", "at least", "at most"],
        ["table", "list", "map", "line", "grid", "stacks"],
        [key.partition(".")[2] for key in table["fields"]],
    ]
    return [dict.fromkeys(each) for each in sorts]


def _parts(data, path=()):
    for key, part in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*path, key), part
        yield from _parts(part, (*path, key))


def _holder(data, path, key):
    """None if an earlier change has taken the part away."""
    holder = None
    for step in (*path, key):
        if step not in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            return None
        holder, data = data, data[step]
    return holder


def _copy(part):
    return json.loads(json.dumps(part))


def _with_broken_bytes(raw, rng):
    at = rng.randrange(len(raw))
    if rng.random() < 0.2:
        return bytes(raw[:at])
    raw[at] ^= 1 << rng.randrange(8)
    return bytes(raw)
