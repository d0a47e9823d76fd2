"""Random, well-typed expressions in the DSL, over the kinds that `random_rules` declares."""

import re
from dataclasses import dataclass, field, replace
from itertools import count

KINDS = ["seat", "place", "card", "unit", "gear", "agent"]
ITEMS = ["number", "number", "mood", *KINDS]
TYPES = ["number", "number", "switch", "word", *ITEMS, *(f"list of {item}" for item in ITEMS)]

# In a form, <type> is an expression of that type. T is the item of the type that is wanted, and U is any one item.
# <some kind> is seldom `nothing`.
LEAVES = {
    "number": ["0", "1", "1", "2", "2", "3", "5", "(-1)", "(-4)", "17", "scenario.size"],
    "switch": ["yes", "yes", "no"],
    "word": ['"north"', '"south"', '""'],
    "mood": ["mood.calm", "mood.wary", "mood.wild"],
    "list of number": ["[1, 2]", "(1..3)", "[2, 0, 2, 7]", "(1..0)", "[4]", "(0..10)"],
    "list of mood": ["[mood.calm]", "[mood.wild, mood.calm, mood.wild]"],
    **{kind: [f"first({kind}s)", f"last({kind}s)", f"{kind}s[2]"] for kind in KINDS},
    **{f"list of {kind}": [f"{kind}s"] for kind in KINDS},
}
OF_ANY_TYPE = ["(<T> if <switch> else <T>)"]
OF_AN_ITEM = ["first(<list of T>)", "last(<list of T>)", "<list of T>[<number>]", "<list of T>[1 + <number> mod 2]"]
OF_A_LIST = [
    *("[<T>]", "[<T>, <T>]", "[<T>, <T>, <T>]", "(<list of T> + <list of T>)", "(<list of T> + <T>)"),
    *("(<list of T> - <list of T>)", "(<list of T> - <T>)", "distinct(<list of T>)"),
    *("reversed(<list of T>)", "top(<number>, <list of T>)"),
    *("remainder(<list of T>, <list of T>)", "(<list of T> if <switch> else <list of T>)"),
]
FORMS = {
    "number": [
        *("(<number> + <number>)", "(<number> - <number>)", "(<number> * <number>)", "(-<number>)"),
        *("(<number> / 2)", "(<number> / -3)", "(<number> mod 3)", "(<number> mod -4)"),
        *("(<number> / max(1, <number>))", "(<number> mod min(-1, <number>))", "min(<number>, <number>)"),
        *("count(<list of U>)", "count(<list of U>)", "position(<U>, <list of U>)", "count(catalogue(card))"),
        *("sum(<list of number>)", "min(<list of number>)", "max(<list of number>)"),
        *("column_of(spot(<number>, <number>))", "row_of(spot(<number>, <number>))", "row_of(<word>)"),
        *("odds(<number> mod 3, <number> mod 6, 4, 9)", "<place>.tolls[<mood>]"),
        *("min(9, distance(<place>, <place>, links))", "min(9, distance(<place>, <place>, tunnels))"),
    ],
    "switch": [
        *(f"(<number> {sign} <number>)" for sign in ("<", "<=", ">", ">=", "==", "!=")),
        *("(<U> == <U>)", "(<U> != <U>)", "(<word> == <word>)", "(<switch> == <switch>)"),
        *("(<list of U> == <list of U>)", "(<list of U> is empty)", "(<list of U> is not empty)"),
        *("(<U> in <list of U>)", "(<U> in <list of U>)", "(<U> not in <list of U>)", "(<card> != nothing)"),
        *("(not <switch>)", "(<switch> and <switch>)", "(<switch> or <switch>)"),
        *("(<switch> and <switch> and <switch>)", "(<switch> or <switch> or <switch>)", "[<switch>, yes][<number>]"),
        *("(first(<list of card>) is unit)", "(<card> in catalogue(unit))", "(<mood> in <place>.tolls)"),
    ],
    "mood": ["next(<mood>)", "previous(<mood>)"],
    "place": ["<place>.exits[<mood>]"],
    "card": ["(<unit> if <switch> else <gear>)"],
    "list of number": ["((<number> mod 3)..(<number> mod 6))"],
    "list of place": ["connected(<place>, <list of place>, links)"],
    "list of mood": ["distinct(<place>.tolls)"],
    "list of card": ["(<list of unit> + <list of gear>)", "copies(<card>)"],
    "list of unit": ["copies(<unit>)"],
}
FORMS_THAT_READ_THE_STATE = {
    "switch": [
        *("known(first(<list of card>))", "knows(<seat>, first(<list of card>))", "knows(<agent>, <unit>.power)"),
        *("known(<seat>.plan)", "knows(<seat>, <unit>.mark)", "notices(<seat>, <card>)", "(phase == main)"),
    ],
    "seat": ["holder(<card>, seat)"],
    "place": ["holder(<gear>, place)"],
    "unit": ["holder(<gear>, unit)"],
}
# Only a set may name its own ids, or ask about a variant.
FORMS_OF_A_SET = {
    "switch": ["playing(alpha)", "playing(beta)", "(<card> == unit_1)", "(unit_0 in <list of card>)"],
    "place": ["place_0", "place_1"],
    "unit": ["first(copies(unit_0))", "last(copies(unit_1))"],
    "list of card": ["(<list of card> - unit_1)"],
}
RISKY_FORMS = [
    *("(<number> / <number>)", "(<number> mod <number>)", "(<number> * 400000000000)"),
    *("(<number> * 99999 * <number> * 99999)", "(999999999998 + <number>)"),
]
RANKINGS = ["those {} while <switch>", "best {} by <number>", "worst {} by <number>", "sorted {} by <number>"]
LONG_LISTS = ["(1..40)", "(1..(70 + <number> mod 200))", "(1..300)"]


@dataclass(frozen=True)
class Readable:
    """A value or a field. A rule about one reads only those of a lower rank, so that there are no circles."""

    form: str
    type: str
    rank: int = 0
    reads_state: bool = False


@dataclass(frozen=True)
class Scope:
    """What may be written at one place."""

    names: dict = field(default_factory=dict)
    rank: float = float("inf")
    has_state: bool = True
    has_chance: bool = False
    is_in_set: bool = False
    loops: int = 0

    def knowing(self, names):
        return replace(self, names=self.names | names)


class Expressions:
    """Each has exactly the type that is asked for, and needs no brackets around it."""

    def __init__(self, rng):
        self.rng, self.readables, self._numbers = rng, [], count()
        self.risk = rng.choice([0, 0.01, 0.05, 0.15])

    def name(self):
        return f"x{next(self._numbers)}"

    def fill(self, form, scope, depth=2, item=""):
        other = self.rng.choice(ITEMS)

        def hole(found):
            type_ = found[1].replace("T", item).replace("U", other)
            if type_.startswith("some "):
                kind = type_.removeprefix("some ")
                form = "<T>" if self.rng.random() < 2 * self.risk else f"first((<list of T> - nothing) + {kind}s)"
                return self.fill(form, scope, depth, kind)
            return self.expression(type_, scope, depth - (self.rng.random() < 0.3))

        return re.sub(r"<(\w[\w ]*)>", hole, form)

    def expression(self, type_, scope, depth):
        rng, item = self.rng, type_.removeprefix("list of ")
        names = [name for name, own in scope.names.items() if own == type_]
        if names and rng.random() < (0.85 if depth <= 0 else 0.3):
            return rng.choice(names)
        readables = self._readables(type_, scope)
        if depth <= 0:
            return self._leaf(type_, scope, readables)
        if readables and rng.random() < 0.35:
            return self.fill(rng.choice(readables), scope, depth - 1)
        if type_ == "number" and rng.random() < self.risk:
            return self.fill(rng.choice(RISKY_FORMS), scope, depth - 1)
        if scope.loops < 3 and (type_ == "switch" or item != type_) and rng.random() < 0.35:
            return self._loop(type_, scope, depth - 1)
        if type_ in ("number", "switch") and rng.random() < 0.06:
            return self._narrowed(type_, scope, depth - 1)
        return self.fill(rng.choice(self._forms(type_, scope)), scope, depth - 1, item)

    def _readables(self, type_, scope):
        usable = [each for each in self.readables if each.rank < scope.rank and each.reads_state <= scope.has_state]
        forms = [each.form for each in usable if each.type == type_]
        if type_.startswith("list of "):
            # A field of a list is the list of all those fields.
            fields = [each.form for each in usable if type_.endswith(each.type) and each.form.startswith("<")]
            forms += [form.replace("<", "<list of ", 1) for form in fields[::2]]
        return forms

    def _leaf(self, type_, scope, readables):
        near = [form for form in readables if "<" not in form]
        for name, own in scope.names.items():
            near += [form.replace(f"<{own}>", name) for form in readables if form.startswith(f"<{own}>.")] * 2
        return self.rng.choice(near if near and self.rng.random() < 0.6 else LEAVES[type_])

    def _forms(self, type_, scope):
        forms = [*FORMS.get(type_, ()), *(OF_A_LIST if type_.startswith("list of ") else OF_ANY_TYPE)]
        if type_ in ITEMS:
            forms += OF_AN_ITEM + ["random(<list of T>)"] * 2 * scope.has_chance
        if type_ == "list of number" and not scope.loops:
            forms.append(self.rng.choice(LONG_LISTS))
        forms += FORMS_THAT_READ_THE_STATE.get(type_, []) if scope.has_state else []
        return forms + (FORMS_OF_A_SET.get(type_, []) if scope.is_in_set else [])

    def _loop(self, type_, scope, depth):
        rng, name, item = self.rng, self.name(), type_.removeprefix("list of ")
        if type_ == "switch":
            source = rng.choice(ITEMS)
            form = rng.choice(["any {} where <switch>", "no {} where <switch>", "all {} have <switch>"])
        elif rng.random() < 0.4:
            source, form = item, rng.choice(["those {} where <switch>"] * 6 + RANKINGS)
        else:
            source = rng.choice(ITEMS)
            form = rng.choice(["<T> for {}", "<T> for {} where <switch>", "<list of T> for {}"])
        inner = replace(scope.knowing({name: source}), loops=scope.loops + 1)
        items = self.expression(f"list of {source}", scope, depth)
        if item in ("unit", "gear") and rng.random() < 0.3:
            cards = self.expression("list of card", scope, depth)
            test = self.fill("<switch>", inner.knowing({name: item}), depth)
            return f"(those {name} in {cards} where {name} is {item} and {test})"
        return f"({self.fill(form, inner, depth, item).format(f'{name} in {items}')})"

    def _narrowed(self, type_, scope, depth):
        name, kind = self.name(), self.rng.choice(["unit", "gear"])
        cards, inner = self.expression("list of card", scope, depth), replace(scope, loops=scope.loops + 1)
        narrow = self.expression(type_, inner.knowing({name: kind}), depth)
        if type_ == "switch":
            return f"(all {name} in {cards} have {name} is not {kind} or {narrow})"
        return f"sum(({narrow} if {name} is {kind} else 1) for {name} in {cards})"
