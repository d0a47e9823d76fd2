"""What a seat is told of events and moves: the values that their texts name, and the log."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from .explanations import Explainer
from .knowledge import EVERYONE
from .state import LOG, Json, State

if TYPE_CHECKING:
    from .program import Program

EXPLAINED = " explained"


class Teller:
    def __init__(self, program: "Program") -> None:
        self.program, self.viewer, self.words = program, program.viewer, program.words
        self.knowledge, self.kinds = program.knowledge, program.catalogue.kinds
        self.explainer = Explainer(program.linker)

    def values(
        self, s: State, seat: int, key: str, params: list[Json], args: Sequence[Any]
    ) -> dict[str, tuple[str, Any]]:
        """The parameters of an event, action or question, and what it `shows`, as the seat knows them."""
        given = [(param["name"], param["type"], arg) for param, arg in zip(params, args, strict=True)]
        values = {name: (type_, self.viewer.mention(s, seat, type_, arg)) for name, type_, arg in given}
        # What is computed from a piece that the seat does not see could betray it.
        pieces = [
            arg if type_ not in self.kinds else [arg]
            for _, type_, arg in given
            if type_.removeprefix("list of ") in self.kinds
        ]
        if key in self.program.table["shows"] and all(
            self.knowledge.sees(s, seat, each) for some in pieces for each in some
        ):
            for name, type_, code in self.program.table["shows"][key]:
                values[name] = type_, self.viewer.mention(s, seat, type_, self.explainer.evaluate(code, s, args))
                if type_ == "number":
                    values[name + EXPLAINED] = "word", self._explained(code, s, args)
        return values

    def _explained(self, code: Any, s: State, args: Sequence[Any]) -> str:
        base, reasons = self.explainer.explain(code, s, args)
        changes = ", ".join(f"{each.change} {self.words.name_of(each.source)}" for each in reasons)
        return f"{reasons[-1].result} ({base}, {changes})" if reasons else str(base)

    def log(self, s: State, seat: int = EVERYONE, since: State | None = None) -> list[Json]:
        """Each line tells what the seat knew at the time. `since` is an earlier state of the same game."""
        lines, words = [], self.words
        for event, args, then in self.witnessed(s, seat, since):
            values = self.values(then, seat, event, self.program.params_of(event), args)
            scenario = self.viewer.scenario(then, seat) if words.names_scenario(f"{event}.log") else None
            if text := words.say(f"{event}.log", values, scenario):
                known = {name: each for name, (_, each) in values.items() if not name.endswith(EXPLAINED)}
                lines.append({"event": event, "args": known, "text": text})
        return lines

    def witnessed(self, s: State, seat: int, since: State | None = None) -> Iterator[tuple[str, list[Any], State]]:
        """The logged events, each with the state of its moment. One about something unnoticed is left out."""
        entries, entry = [], s[LOG]
        while entry and entry is not (since and since[LOG]):
            entries.append(entry)
            entry = entry[0]
        for _, event, args, then in reversed(entries):
            self.program.meter.reset()
            if self.witnesses(then, seat, event, args):
                yield event, args, then

    def witnesses(self, s: State, seat: int, event: str, args: Sequence[Any]) -> bool:
        given = zip(self.program.params_of(event), args, strict=False)
        return all(self.knowledge.notices(s, seat, arg) for each, arg in given if each["type"] in self.kinds)
