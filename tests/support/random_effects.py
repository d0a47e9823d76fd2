"""Random effects and rules in the DSL, as lists of lines."""

from dataclasses import dataclass, replace

from support.random_expressions import ITEMS, TYPES, Expressions, Scope

SIMPLE_EFFECTS = [
    *(
        "put <card> in <some seat>.hand",
        "put first(table.deck) in <some seat>.hand",
        "put <list of card> in table.pile",
    ),
    *("put <unit> in <some place>.camp", "put <list of unit> in <some place>.camp", "put <gear> in <some unit>.kit"),
    *("put <card> on top of table.deck", "put <card> in table.pile at <number>", "put <gear> in <some unit>.pouch"),
    *("put <card> in <some seat>.vault", "shuffle table.deck", "shuffle <seat>.hand"),
    *("reveal first(<list of card>)", "reveal (<list of card> + []) to <seat>", "reveal [<card>] to <agent>"),
    *("reveal <unit>.power to <list of seat>", "reveal <unit>.mark", "reveal <seat>.plan to <list of agent>"),
    *(
        "reveal (<list of card> + []) secretly to <list of seat>",
        "reveal whether first(<list of seat>).hand.temper is mood.wild",
    ),
    *("make spark in table.embers", "remove first(table.embers)"),
    *("forget <list of card>", "hide <list of card>"),
    *("share knowledge among <list of seat>", "share knowledge among <list of agent>"),
]
OFFERS = ["reply", "reply", "reply secretly"]
CHANGES = {
    "number": ["to <number>", "by <number>", "by 1", "times 2", "halved", "at least <number>", "at most <number>"],
    "list": ["to <list of T>", "with <T>", "with <list of T>", "without <T>", "without <list of T>"],
    "other": ["to <T>"],
}


@dataclass(frozen=True)
class Target:
    """An action, an event or a procedure, or what a modifier changes."""

    name: str
    params: dict
    type: str = "number"
    rank: float = float("inf")


@dataclass(frozen=True)
class BlockScope(Scope):
    """What effects may do at one place. Their `level` is how many of the routines they may run."""

    has_chance: bool = True
    level: int = 0
    assignable: tuple = ()
    may_cancel: bool = False
    may_wait: bool = True


def indented(lines):
    return [f"  {line}" for line in lines]


class Effects(Expressions):
    """Writes effects and rules about what has been declared to it."""

    def __init__(self, rng):
        super().__init__(rng)
        self.changing, self.modifiable, self.routines, self.actions = [], [], [], []

    @property
    def events(self):
        return [each for each in self.routines if each.type == "event"]

    def block(self, scope, depth=2, most=4):
        lines, writers = [], [self._assign] * 5 + [self._simple] * 4 + [self._call] * 2 + [self._lasting, self._swap]
        writers += [self._if, self._if, self._for, self._for, self._until, self._leave] if depth else []
        writers += [self._offer] if scope.may_wait and self.rng.random() < 0.4 else []
        for _ in range(self.rng.randint(1, most)):
            if self.rng.random() < 0.35:
                line, scope = self._ask(scope) if scope.may_wait and self.rng.random() < 0.3 else self._let(scope)
                lines.append(line)
            lines += self.rng.choice(writers)(scope, depth - 1)
        return lines

    def _let(self, scope):
        name, type_ = self.name(), self.rng.choice(TYPES)
        after = replace(scope.knowing({name: type_}), assignable=(*scope.assignable, name))
        return self.fill(f"let {name} = <{type_}>", scope), after

    def _ask(self, scope):
        rng, name, item, calm = self.rng, self.name(), self.rng.choice(ITEMS), replace(scope, has_chance=False)
        optional = "optional " if item != "number" and rng.random() < 0.3 else ""
        line = self.fill(f"ask <some seat> for {optional}{name} in <list of {item}>", calm, 1)
        line += self.fill(rng.choice(["", " where <switch>"]), calm.knowing({name: item}), 1)
        line += self.fill(rng.choice(["", " saying which(<number>, <card>)"]), calm, 1)
        return line, scope.knowing({name: item})

    def _assign(self, scope, depth):
        rng = self.rng
        if scope.assignable and rng.random() < 0.5:
            type_ = scope.names[place := rng.choice(scope.assignable)]
        else:
            form, type_ = rng.choice(self.changing)
            place = self.fill(form, scope, 1)
        value = self.expression(type_, scope, rng.randint(1, 3))
        # Numbers and lists are kept from growing with each move.
        if type_ == "number":
            return [f"{place} {rng.choice(['=', '+=', '-='])} {value}{'' if rng.random() < 0.1 else ' mod 7'}"]
        if type_.startswith("list of "):
            return [f"{place} {rng.choice(['=', '+=', '-='])} {value}", *self._trimmed(place)]
        return [f"{place} = {value}"]

    def _swap(self, scope, depth):
        """One local starts from another, which then changes."""
        (form, type_), one, other = self.rng.choice(self.changing), self.name(), self.name()
        lines = [f"let {one} = <{type_}>", f"let {other} = {one}", f"{one} = <{type_}>", f"{form} = {other}"]
        return [self.fill(line, scope, 1) for line in lines]

    def _trimmed(self, place):
        return [f"if count({place}) > 12 then {place} = [last({place})]"]

    def _simple(self, scope, depth):
        return [self.fill(self.rng.choice(SIMPLE_EFFECTS), scope, 1)]

    def _if(self, scope, depth):
        lines = [self.fill("if <switch>", scope), *indented(self.block(scope, depth, 2))]
        return lines + (["else", *indented(self.block(scope, depth, 2))] if self.rng.random() < 0.5 else [])

    def _for(self, scope, depth):
        rng, name, item = self.rng, self.name(), self.rng.choice(ITEMS)
        inner = replace(scope, loops=scope.loops + 1, level=scope.level // 2)
        if rng.random() < 0.2:
            head = self.fill("repeat <number> mod 4 times", scope, 1)
        elif item in ("unit", "gear") and rng.random() < 0.5:
            head = self.fill(f"for {name} in <list of card> where {name} is {item}", inner, 1)
            inner = inner.knowing({name: item})
        else:
            head = self.fill(f"for {name} in <list of {item}>", inner, 1)
            inner = inner.knowing({name: item})
            head += self.fill(rng.choice(["", " where <switch>"]), inner, 1)
        leaves = self._leave(inner, depth) if rng.random() < 0.25 else []
        return [head, *indented(self.block(inner, depth, 2) + leaves)]

    def _until(self, scope, depth):
        turns, inner = self.name(), replace(scope, loops=scope.loops + 1, level=scope.level // 2)
        head = self.fill(f"repeat until {turns} >= 3 or <switch>", inner, 1)
        return [f"let {turns} = 0", head, *indented([f"{turns} += 1", *self.block(inner, depth, 2)])]

    def _leave(self, scope, depth):
        ways = ["stop"] * 6 + ["cancel"] * 8 * scope.may_cancel + ["end turn"] * ("me" in scope.names)
        rare = ["if table.round > 1 then win <list of seat>", "if table.round > 0 then end phase"]
        return [self.fill(f"if <switch> then {self.rng.choice(ways + rare * scope.may_wait)}", scope)]

    def _call(self, scope, depth):
        if not scope.may_wait:
            return self._assign(scope, depth)
        if scope.level:
            return [self._invocation(self.rng.choice(self.routines[: scope.level]), scope)]
        return self._fuelled(self._invocation(self.rng.choice(self.events), scope))

    def _invocation(self, routine, scope):
        args = self.fill(", ".join(f"<{type_}>" for type_ in routine.params.values()), scope, 1)
        return f"{'announce ' if routine.type == 'event' else ''}{routine.name}({args})"

    def _offer(self, scope, depth):
        return self._fuelled(self.fill(f"offer {self.rng.choice(OFFERS)} to <list of seat>", scope, 1))

    def _fuelled(self, line):
        """For what could set itself off again."""
        return ["if table.fuel > 0", "  table.fuel -= 1", f"  {line}"]

    def _lasting(self, scope, depth):
        until = self._matching(self.rng.choice(self.events + self.actions), scope)
        return self._fuelled(f"{self.standing_rule(scope)} until {until}")

    # Rules

    def _matching(self, target, scope):
        """Its name, and sometimes what its first parameter must be."""
        first = next((type_ for name, type_ in target.params.items() if name != "me"), None)
        if "." in target.name or first not in ITEMS or self.rng.random() < 0.6:
            return target.name
        is_own = scope.names.get("this") == first and self.rng.random() < 0.7
        return f"{target.name}({'this' if is_own else self.expression(first, scope, 1)})"

    def standing_rule(self, scope):
        rng = self.rng
        target = rng.choice(self.actions if rng.random() < 0.3 else self.modifiable)
        scope = replace(scope, rank=target.rank, has_chance=False, loops=1)
        head, params = self._matching(target, scope), target.params
        kind, _, member = target.name.partition(".")
        if member and rng.random() < 0.5:
            piece = "this" if scope.names.get("this") == kind else f"first(<list of {kind}>)"
            head = self.fill(f"{piece}.{member}", scope, 0)
            params = {}
        # A lasting rule may use no name that both it and its effect have.
        names = {
            name: type_ for name, type_ in (scope.names | params).items() if name not in scope.names.keys() & params
        }
        inner = replace(scope, names=names)
        when = self.fill(" when <switch>", inner, rng.randint(1, 2)) if rng.random() < 0.75 else ""
        if target in self.actions:
            forms = [f"forbid {head}{when or ' when table.fuel == 1'}", f"waive allowed of {head}{when}"]
            change = self.fill(rng.choice(CHANGES["number"]), inner, 1)
            return rng.choice([*forms, f"modify cost of {head} {change}{when}"])
        item = target.type.removeprefix("list of ")
        changes = CHANGES["list" if item != target.type else "number" if item == "number" else "other"]
        return f"modify {head} {self.fill(rng.choice(changes), inner, 1, item)}{when}"

    def trigger(self, scope):
        rng, word = self.rng, self.rng.choice(["on", "before"])
        # The release cannot compile a card with a trigger on the setup.
        of_the_flow = [Target("waiting", {})] + [Target("setup", {})] * ("this" not in scope.names)
        target = rng.choice([*self.events, *self.events, *self.actions, *of_the_flow])
        is_event, may_cancel = target in self.events, word == "before" and target.name not in ("waiting", "setup")
        calm = Scope(scope.names, is_in_set=scope.is_in_set)
        head = f"{word} {self._matching(target, calm) if rng.random() < 0.5 else target.name}"
        names = scope.names | target.params
        inner = BlockScope(
            names,
            is_in_set=scope.is_in_set,
            level=self.routines.index(target) if is_event else 0,
            # Brackets may narrow a parameter, and then not every value would fit it.
            assignable=tuple(target.params) if may_cancel and is_event and "(" not in head else (),
            may_cancel=may_cancel,
            may_wait=target.name != "waiting" or rng.random() < 0.2,
        )
        head += self.fill(rng.choice(["", " when <switch>"]), calm.knowing(names), 1)
        cancels = [self.fill("if <switch> then cancel", inner)] if may_cancel and rng.random() < 0.3 else []
        return [head, *indented(cancels + self.block(inner, 1, 2))]

    def rules(self, scope, most):
        lines = []
        for _ in range(self.rng.randint(1, most)):
            lines += self.trigger(scope) if self.rng.random() < 0.35 else [self.standing_rule(scope)]
        return "\n".join(lines)
