"""What a seat is told of events and moves: the values that their texts name, and the log."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ..moves.model import ForwardModel
from ..state.columns import KNOWN, LOG, Items, State, Value
from ..state.knowledge import EVERYONE, WHOLE
from ..table.types import Code, Json
from ..table.wording import Words
from .encoding import Encoder
from .explanations import Explainer

EXPLAINED = " explained"
SURE_TO_GO_ON = ("put", "set", "shuffle")
FACE_UP = frozenset({(EVERYONE, WHOLE)})


class Teller:
    """Words events, moves and questions for one seat at a time."""

    def __init__(self, model: ForwardModel, words: Words) -> None:
        self.model, self.runner, self.program, self.words = model, model.runner, model.program, words
        self.encoder, self.explainer = Encoder(model), Explainer(model.runner)
        self.knowledge, self.kinds = model.runner.knowledge, model.world.catalogue.kinds

    def values(
        self, s: State, seat: int, key: str, params: list[Json], args: Sequence[Value]
    ) -> dict[str, tuple[str, Value]]:
        """The parameters of an event, action or question, and what it `shows`, as the seat knows them."""
        given = [(param["name"], param["type"], arg) for param, arg in zip(params, args, strict=True)]
        values = {name: (type_, self.encoder.mention(s, seat, type_, arg)) for name, type_, arg in given}
        # What is computed from a piece that the seat does not see could betray it.
        pieces = [
            arg if type_ not in self.kinds else [arg]
            for _, type_, arg in given
            if type_.removeprefix("list of ") in self.kinds
        ]
        if key in self.program.table["shows"] and all(
            self.knowledge.sees(s, seat, each) for some in pieces for each in some
        ):
            types = [param["type"] for param in params]
            for name, type_, code in self.program.table["shows"][key]:
                values[name] = (
                    type_,
                    self.encoder.mention(s, seat, type_, self.explainer.evaluate(code, types, s, args)),
                )
                if type_ == "number":
                    values[name + EXPLAINED] = "word", self._explained(code, types, s, args)
        return values

    def _explained(self, code: Code, types: list[str], s: State, args: Sequence[Value]) -> str:
        base, reasons = self.explainer.explain(code, types, s, args)
        changes = ", ".join(f"{each.change} {self.words.name_of(each.source)}" for each in reasons)
        return f"{reasons[-1].result} ({base}, {changes})" if reasons else str(base)

    def log(self, s: State, seat: int = EVERYONE, since: State | None = None) -> list[Json]:
        """Each line tells what the seat knew at the time. `since` is an earlier state of the same game."""
        lines = (self.runner.request(self._line, seat, *entry) for entry in self.witnessed(s, seat, since))
        return [line for line in lines if line]

    def _line(self, seat: int, event: str, args: Items, then: State) -> Json | None:
        values = self.values(then, seat, event, self.program.params_of(event), args)
        scenario = self.encoder.scenario(then, seat) if self.words.names_scenario(f"{event}.log") else None
        if not (text := self.words.say(f"{event}.log", values, scenario)):
            return None
        known = {name: each for name, (_, each) in values.items() if not name.endswith(EXPLAINED)}
        return {"event": event, "args": known, "text": text}

    def witnessed(self, s: State, seat: int, since: State | None = None) -> Iterator[tuple[str, Items, State]]:
        """The logged events, each with the state of its moment. One about something unnoticed is left out."""
        entries, entry = [], s[LOG]
        while entry and entry is not (since and since[LOG]):
            entries.append(entry)
            entry = entry[0]
        for _, event, args, then in reversed(entries):
            moment = self._with_played_pieces_shown(then, seat, event, args)
            if self.witnesses(moment, seat, event, args):
                yield event, args, moment

    def _with_played_pieces_shown(self, then: State, seat: int, event: str, args: Items) -> State:
        """A move is logged before it is done. What it is sure to lay face up can be named all the same."""
        for op, _, *given in takewhile(lambda each: each[0] in SURE_TO_GO_ON, self.program.declaration(event)["does"]):
            if op != "put":
                continue
            what, zone, holder = given[:3]
            named = what[1] if what[0] == "list" and len(what) == 2 else what
            if named[0] != "local" or self.model.world.seen[zone] != "open":
                continue
            is_given = holder[0] == "local" and args[holder[1]]
            is_single = holder[0] == "entry" and self.kinds.get(holder[1], {}).get("single")
            if is_single or (is_given and self.knowledge.sees(then, seat, args[holder[1]])):
                pieces = args[named[1]] if named is what else [args[named[1]]]
                then = then[:]
                self.runner.tabletop.make_known(then, {each: then[KNOWN][each] | FACE_UP for each in pieces if each})
        return then

    def witnesses(self, s: State, seat: int, event: str, args: Sequence[Value]) -> bool:
        given = zip(self.program.params_of(event), args, strict=False)
        return all(self.knowledge.notices(s, seat, arg) for each, arg in given if each["type"] in self.kinds)
