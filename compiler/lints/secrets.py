"""Rules whose shape gives a secret away: everyone sees whom the game waits for, and to whom a piece is shown."""

from collections.abc import Iterator

from vlastovka.runtime.engine.table.code import walk
from vlastovka.runtime.engine.table.types import Code

from ..declarations.secrets import offered_in, secret_phases
from ..language.lowered import all_code, calls, expressions_through_values, routine, statements
from ..messages import say
from ..model import Json, Model

# For each effect that names seats in the open: where they stand in it, and the fix.
OPEN_EFFECTS = {
    "offer": (3, say("Write `offer ... secretly to ...`.")),
    "ask": (4, say("Make the choice an action, and write `offer ... secretly to ...`.")),
    "reveal": (4, say("Write `reveal ... secretly to ...`.")),
}
# For a local: the concealed field or zone that it was worked out from.
Tainted = dict[int, str]


def lint_secrets(model: Model, table: Json) -> None:
    concealed = {key: field["seen"] for key, field in table["fields"].items() if field["seen"] != "open"}
    for code in all_code(table) if concealed else ():
        if code and isinstance(code[0], list):
            for (op, site, *_), name in Leaks(table, concealed).of(code, {}):
                message = say("Everyone sees whom this is for, which gives away `{name}`.", name=name)
                model.report.warning(model.positions[site], "secret-shown", message, OPEN_EFFECTS[op][1])
    for name in offered_in(table, secret_phases(model, table)):
        if _is_noticed(table, f"actions.{name}"):
            message = say("`{name}` is taken in a secret turn, but its log line or question shows by whom.", name=name)
            fix = say("Leave out its `log`, and make its choices `params`. If it belongs elsewhere, give it `during`.")
            model.report.warning(model.actions[name].name.at, "secret-shown", message, fix)


def _is_noticed(table: Json, key: str) -> bool:
    """Whether an action is logged, or waits for someone before it is done."""
    reached, waiting = {key}, [key]
    while waiting:
        does = [routine(table, waiting.pop())["does"]]
        if any(each[0] in ("ask", "offer") for each in statements(does)):
            return True
        fresh = {call[2] for call in calls(does)} - reached
        reached |= fresh
        waiting += fresh
    return any(f"{key}.log" in texts for texts in table["texts"].values())


class Leaks:
    """Follows concealed things through the locals of one routine."""

    def __init__(self, table: Json, concealed: dict[str, str]) -> None:
        self.table, self.concealed = table, concealed

    def of(self, block: list[Code], outer: Tainted) -> Iterator[tuple[Code, str]]:
        tainted = dict(outer)
        for statement in block:
            op, _, *given = statement
            if op in ("let", "for", "set_local"):
                if name := self._source(given[1 if op == "set_local" else 2], tainted):
                    tainted[given[0]] = name
                if op == "for":
                    yield from self.of(given[3], tainted)
            elif op == "if":
                # `for player in seats where player.evil` singles out its seats as well as a list does.
                name = self._source(given[0], {})
                tested = {part[1]: name for part in walk(given[0]) if name and part[0] == "local"}
                for branch in given[1:]:
                    yield from self.of(branch, tainted | tested)
            elif op in OPEN_EFFECTS:
                seats = statement[OPEN_EFFECTS[op][0]]
                if seats and (name := self._source(seats, tainted)):
                    yield statement, name

    def _source(self, code: Code, tainted: Tainted) -> str | None:
        parts = list(expressions_through_values(self.table, code))
        # How many pieces lie in a zone is public, unless the zone is secret.
        counted = {
            id(part[1]) for part in parts if part[0] == "count" or part[::2] in (["==", ["list"]], ["!=", ["list"]])
        }
        for part in parts:
            if part[0] == "field" and (seen := self.concealed.get(part[1])):
                is_countable = seen != "secret" and self.table["fields"][part[1]]["role"] == "zone"
                if not (is_countable and id(part) in counted):
                    return str(part[1])
        return next((tainted[part[1]] for part in walk(code) if part[0] == "local" and part[1] in tainted), None)
