"""Seeded random rulesets, each with a set: valid, senseless, and hard on an engine.

All have the same kinds. Their values, procedures, events, actions, rules and entries are random.
"""

import random
import re
import tempfile
from dataclasses import replace
from pathlib import Path

import yaml

from support.random_effects import BlockScope, Effects, Target
from support.random_expressions import ITEMS, RISKY_FORMS, TYPES, Readable, Scope
from vlastovka.compiler import ContentError, compile_set

MOODS = ["calm", "wary", "wild"]
KINDS = """
table:
  single: yes
  changing: {round: number, fuel: number, tally: number, flag: switch, motto: word, weather: mood, focus: card,
             numbers: list of number, route: list of place}
  zones: {deck: {type: card, seen: face_down}, pile: {type: card, ordered: yes}, embers: spark}
seat:
  changing: {coins: number, glory: number, home: place, plan: {type: number, seen: owner}, moods: list of mood}
  zones: {hand: {type: card, seen: owner}, vault: {type: card, seen: secret}}
place:
  section: places
  printed:
    height: number
    links: {type: optional list of place, mutual: yes}
    tolls: optional map of mood to number
    exits: optional map of mood to place
  changing: {lord: seat, lit: switch, tunnels: list of place}
  zones: {camp: unit}
card:
  section: cards
  copies: yes
  printed: {cost: number, temper: mood, tags: optional list of mood}
  changing: {tapped: switch}
unit:
  is: card
  section: units
  printed: {power: {type: number, default: this.cost + 1}}
  changing: {wounds: number, mark: {type: number, seen: secret}, foe: unit}
  zones: {kit: gear, pouch: {type: gear, seen: face_down}}
gear:
  is: card
  section: gears
  printed: {heavy: optional switch}
spark: {section: sparks, copies: yes}
agent:
  section: agents
  printed: {side: number}
  changing: {master: seat}
"""
SETUP = """\
put cards in table.deck
shuffle table.deck
table.fuel = 3
for player in seats
  player.home = random(places)
  repeat 2 times do put first(table.deck) in player.hand
for card in table.deck where card is unit and random(1..3) > 1 do put card in random(places).camp
for card in table.deck where card is gear and random(1..2) > 1 do put card in random(units).kit
for agent in agents do agent.master = random(seats)
"""
ROUND = """\
table.round += 1
table.fuel = 4
for player in seats do player.coins = 5
{offer}
if table.round >= 4 then end game
"""
OFFERS = ["offer main to seats", "for player in seats do offer main to player"]
IN_PLAY = ["yes", "this not in table.deck", "not this.tapped", "holder(this, place) != nothing or this in table.pile"]
TELLS = ["seats[this.side]", "this.master", "this.master if table.flag else first(places).lord"]


class InFormatOne(random.Random):
    """Never chooses a form that the first release cannot compile."""

    NEWER = re.compile(r"^(make|remove)|\{\} by|(reversed|top|_of|connected)\(|secretly|whether|while|_until")

    def choice(self, among):
        return super().choice([each for each in among if not self.NEWER.search(getattr(each, "__name__", str(each)))])


class Ruleset:
    """Declares everything before it writes any effect, so that effects can name it all."""

    def __init__(self, rng):
        self.rng = rng
        self.code = code = Effects(rng)
        self.kinds, self.values = yaml.safe_load(KINDS), {}
        self._declare_fields()
        for number in range(rng.randint(3, 8)):
            self._declare_value(f"value_{number}")
        for number, sort in enumerate(["event", *rng.choices(["event", "procedure"], k=rng.randint(1, 4))]):
            code.routines.append(Target(f"{sort}_{number}", self._params(TYPES), sort))
        for number in range(rng.randint(2, 4)):
            code.actions.append(Target(f"action_{number}", self._params(ITEMS) | {"me": "seat"}))

    def _params(self, types):
        return {self.code.name(): self.rng.choice(types) for _ in range(self.rng.choice([0, 1, 1, 1, 2, 2, 3]))}

    def _declare_fields(self):
        code = self.code
        if self.rng.random() < 0.3:
            self.kinds["card"] |= {"per_seat": True, "pieces": "catalogue(card)"}
            code.readables += [Readable("<card>.owner", "seat")] * 3
        for kind, declared in self.kinds.items():
            for role in ("printed", "changing", "zones"):
                for name, written in declared.get(role, {}).items():
                    type_ = (written if isinstance(written, str) else written["type"]).removeprefix("optional ")
                    form = f"table.{name}" if kind == "table" else f"<{kind}>.{name}"
                    if role == "zones":
                        code.readables.append(Readable(form, f"list of {type_}", reads_state=True))
                    elif role == "changing":
                        code.readables.append(Readable(form, type_, reads_state=True))
                        code.changing += [] if name in ("round", "fuel") else [(form, type_)]
                    elif name in ("cost", "tags", "power", "height", "heavy", "temper"):
                        self._declare_modifiable(form, f"{kind}.{name}", {kind: kind}, type_, reads_state=False)
                    elif not type_.startswith("map of "):
                        code.readables.append(Readable(form, type_))
        # A modifier may be about a narrower kind than the one that has the field.
        cost = next(each for each in code.modifiable if each.name == "card.cost")
        code.modifiable.append(replace(cost, name="unit.cost", params={"unit": "unit"}))

    def _declare_modifiable(self, form, name, params, type_, reads_state):
        rank = len(self.code.modifiable) + 1
        self.code.readables += [Readable(form, type_, rank, reads_state)] * 2
        self.code.modifiable.append(Target(name, params, type_, rank))

    def _declare_value(self, name):
        rng, type_, has_state = self.rng, self.rng.choice(TYPES), self.rng.random() < 0.7
        kind = rng.choice(["seat", "place", "card", "unit"]) if rng.random() < 0.3 else None
        params = {"this": kind} if kind else self._params(TYPES)
        scope = Scope(params, has_state=has_state, loops=1)
        body = self.code.expression(type_, scope, rng.choice([1, 2, 3, 4]))
        # What only an inner value reads is the easiest for a cache to miss. Values with loops are cached.
        inner = [each for each in self.code.readables if "value_" in each.form and each.reads_state]
        if has_state and inner and rng.random() < 0.5:
            read = rng.choice(inner)
            test = f"(any {self.code.name()} in seats where {read.form} != <{read.type}>)"
            body = self.code.fill(f"({body} if {test} else <{type_}>)", scope, 0)
        if kind:
            self.kinds[kind].setdefault("values", {})[name] = body
            self._declare_modifiable(f"<{kind}>.{name}", f"{kind}.{name}", {kind: kind}, type_, has_state)
        else:
            self.values[name] = {"params": params, "is": body}
            holes = ", ".join(f"<{each}>" for each in params.values())
            self._declare_modifiable(f"{name}({holes})" if params else name, name, params, type_, has_state)

    def rules(self):
        rng, code = self.rng, self.code
        self.kinds["card"]["in_play"] = rng.choice(IN_PLAY)
        self.kinds["agent"]["tells"] = rng.choice(TELLS)
        if rng.random() < 0.3:
            self.kinds["card"]["plausible"] = "this.cost > 0"
        everything = BlockScope(level=len(code.routines))
        guessing = "\n".join(["on guessing", "  for unit in units where not notices(me, unit) do unit.mark = 1"])
        return {
            "format": 1,
            "name": "Random",
            "language": "en",
            "choices": {"mood": MOODS},
            "settings": {"size": {"type": "number", "default": rng.randint(0, 4)}},
            "kinds": self.kinds,
            "values": self.values | self._probes(),
            "flow": {
                "players": "1..3",
                "score": code.fill("<number>", Scope({"seat": "seat"})),
                "setup": SETUP + "\n".join(code.block(everything, 1, 2)),
                "round": ROUND.format(offer=rng.choice(OFFERS)),
            },
            "phases": {"main": {}, "reply": {}},
            "payment": {"from": "me.coins"},
            "questions": {"which": {"params": {"number": "number", "card": "card"}, "text": "{number}, {card}?"}},
            "procedures": self._routines("procedure"),
            "events": self._routines("event"),
            "actions": {each.name: self._action(each) for each in code.actions} | {"pass": self._pass()},
            "rules": {"general": code.rules(Scope(), 3), "guesses": guessing},
            "variants": {name: {"name": name, "rules": code.rules(Scope(), 3)} for name in ("alpha", "beta")},
        }

    def _probes(self):
        """Values that no rule reads. A test evaluates each alone, so that no other steps make up for its own."""
        forms = [each.form for each in self.code.readables if "value_" in each.form][::2]
        forms += [f"<{type_}>" for type_ in self.rng.sample(TYPES, 4)] + [self.rng.choice(RISKY_FORMS)]
        # What reads no state is looked up by its one local.
        fixed = self.code.expression("number", Scope({"n": "number"}, has_state=False), 3)
        forms.append(f"(n + {fixed}) for n in [table.fuel, table.tally]")
        return {f"probe_{number}": self.code.fill(form, Scope()) for number, form in enumerate(forms)}

    def _routines(self, sort):
        found = {}
        for level, routine in enumerate(self.code.routines):
            if routine.type == sort:
                does = self.code.block(BlockScope(routine.params, level=level))
                found[routine.name] = {"params": routine.params, "does": "\n".join(does)}
                found[routine.name] |= self._log(routine) if sort == "event" else {}
        return found

    def _log(self, target):
        if self.rng.random() < 0.3:
            return {}
        shown = self.code.fill("<number>", Scope(target.params))
        said = " ".join(f"{{{name}}}" for name in [*target.params, self.rng.choice(["shown", "shown explained"])])
        return {"shows": {"shown": shown}, "log": f"It is {said}."}

    def _action(self, action):
        rng, code, scope, params = self.rng, self.code, Scope({"me": "seat"}, loops=2), {}
        for name, type_ in [*action.params.items()][:-1]:
            params[name] = {"type": type_}
            if type_ == "number":
                params[name]["from"] = code.fill(rng.choice(["0..2", "1..(<number> mod 4)", "[<number>, 1]"]), scope, 1)
            elif rng.random() < 0.5:
                params[name]["from"] = code.fill(f"<list of {type_}>", scope, 1)
            if type_ != "number" and rng.random() < 0.25:
                params[name]["when"] = code.fill("<switch>", scope, 1)
            scope = scope.knowing({name: type_})
        requires = {"allowed": code.fill(rng.choice(["<switch>", "<switch> or <switch>"]), scope)}
        if rng.random() < 0.3:
            requires["also"] = code.fill("<switch> or <switch>", scope)
        does = code.block(BlockScope(action.params, level=len(code.routines)))
        written = {"params": params, "requires": requires, "does": "\n".join(does), **self._log(action)}
        if rng.random() < 0.6:
            written["costs"] = code.fill(rng.choice(["1", "<number> mod 3", "<number>"]), scope, 1)
        if rng.random() < 0.3:
            written["during"] = rng.choice(["main", "main", "reply"])
        if rng.random() < 0.15:
            written["by"] = code.fill("<seat>", scope, 1)
        return written

    def _pass(self):
        automatic = self.rng.choice([None, "phase == reply", "table.round > 1", "me.coins < 3"])
        return {"does": "end turn"} | ({"automatic": automatic} if automatic else {})

    def content(self):
        rng = self.rng
        places = [f"place_{number}" for number in range(rng.choice([2, 3, 4, 5, 12]))]
        rules = self.code.rules(Scope(is_in_set=True), 2) + "\nforbid action_0 when playing(beta) and table.flag"
        return {
            "format": 1,
            "name": "Random",
            "rules": "./rules",
            "language": "en",
            "scenarios": {"only": {"name": "Only", "rules": rules}},
            "places": {name: self._place(name, places) for name in places},
            "units": {f"unit_{number}": self._card("unit") for number in range(rng.randint(2, 4))},
            "gears": {f"gear_{number}": self._card("gear") for number in range(rng.randint(1, 3))},
            "sparks": {"ember": {"name": "Ember", "copies" if isinstance(rng, InFormatOne) else "made": 2}},
            "agents": {f"agent_{side}": {"name": "Agent", "side": side} for side in (1, 2)},
        }

    def _place(self, name, places):
        rng = self.rng
        return {
            "name": name,
            "height": rng.randint(-1, 4),
            "links": [other for other in rng.sample(places, 2) if other != name],
            "tolls": {mood: rng.randint(0, 3) for mood in rng.sample(MOODS, rng.randint(0, 3))},
            "exits": {mood: rng.choice(places) for mood in rng.sample(MOODS, 2)},
        } | self._own_rules("place", 0.1)

    def _card(self, kind):
        rng = self.rng
        return {
            "name": kind,
            "cost": rng.randint(0, 3),
            "temper": rng.choice(MOODS),
            "tags": rng.sample(MOODS, rng.randint(0, 2)),
            "copies": rng.choice([1, 1, 2, 3]),
        } | self._own_rules(kind, 0.6)

    def _own_rules(self, kind, share):
        return {"rules": self.code.rules(Scope({"this": kind}, is_in_set=True), 2)} if self.rng.random() < share else {}


def write_random_rules(seed, folder, chooser=random.Random):
    """Writes a set into the folder, with its rules inside it."""
    ruleset = Ruleset(chooser(seed))
    (folder / "rules").mkdir(parents=True)
    for name, data in (("rules/ruleset.yaml", ruleset.rules()), ("set.yaml", ruleset.content())):
        (folder / name).write_text(yaml.dump(data, Dumper=_Dumper, sort_keys=False, width=10**6), "utf-8")
    return folder


def random_table(seed, chooser=random.Random):
    """Rules that fail in their very setup do not compile, so others are drawn in their place."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            return compile_set(write_random_rules(seed, Path(folder), chooser))
        except ContentError as error:
            if {each.code for each in error.diagnostics if each.severity == "error"} != {"rule-fault"}:
                raise
    return random_table(seed + 10**9, chooser)


def random_options(seed):
    """The arguments of `Scenario` after the table."""
    rng = random.Random(seed)
    return "only", rng.sample(["alpha", "beta"], rng.randint(0, 2)), rng.choice([1, 2, 2, 3])


class _Dumper(yaml.SafeDumper):
    """Writes DSL as blocks, so that each effect has a line of its own for a fault to name."""

    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def ignore_aliases(self, data):
        return True


_Dumper.add_representer(str, _Dumper.represent_str)
