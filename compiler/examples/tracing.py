"""Keeps the moments of an example, from which its trace is made if anybody needs it."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.errors import EngineFault
from vlastovka.runtime.engine.referee.traces import ExampleTraces, trace_lines
from vlastovka.runtime.engine.table.wording import interface_texts

from ..diagnostics import Span
from ..language.lowered import expressions
from ..messages import LANGUAGES, worded
from ..model import Json
from .lowering import Example

MOST_LINES_UNASKED = 60


class Moment(NamedTuple):
    """Something that an example has done."""

    kind: str  # setup, given, play, refuse or expect
    at: Span
    trace: Callable[[ExampleTraces, set[str]], Json]  # given the cards that the reader may wonder about


class Journal:
    """What one example has done so far."""

    def __init__(self, example: Example, cards: Iterable[str] = ()) -> None:
        self.example, self.cards = example, cards
        self.scenario: Scenario | None = None  # once it is linked
        self.moments: list[Moment] = []

    @cached_property
    def _traces(self) -> ExampleTraces:
        assert self.scenario
        return ExampleTraces(self.scenario, self.cards)

    def note(self, kind: str, at: Span, trace: Callable[[ExampleTraces, set[str]], Json]) -> None:
        self.moments.append(Moment(kind, at, trace))

    def whole(self) -> Iterator[str]:
        last = self._last_move()
        for index, moment in enumerate(self.moments):
            is_outcome = index == last or (index > last and moment.kind != "given")
            yield from self._lines(moment, self._named() if is_outcome else set())

    def ending(self, failed_at: Span) -> list[tuple[Span, str]]:
        """The last move, what was arranged after it, and the step that failed."""
        told = self.moments[self._last_move() :]
        told = [each for each in told if each.kind not in ("expect", "refuse") or each.at == failed_at]
        named = [self._named() if each is told[0] or each.kind != "given" else set() for each in told]
        lines = [(each.at, line) for each, cards in zip(told, named, strict=True) for line in self._lines(each, cards)]
        if len(lines) > MOST_LINES_UNASKED:
            half = MOST_LINES_UNASKED // 2
            lines[half:-half] = [
                (lines[half][0], worded({each: _speaker(each)("trace.incomplete") for each in LANGUAGES}))
            ]
        return lines

    def _last_move(self) -> int:
        """Or for want of one the last arrangement, or else the setup. A refusal at the end counts as a move."""
        kinds = [moment.kind for moment in self.moments]
        if kinds[-1:] == ["refuse"]:
            return len(kinds) - 1
        moves, arrangements = ([at for at, kind in enumerate(kinds) if kind == each] for each in ("play", "given"))
        return (moves or arrangements or [0])[-1]

    def _named(self) -> set[str]:
        steps = self.example.steps
        parts = expressions(step.code for step in steps if step.code)
        entries = {part[1].partition(".")[2] for part in parts if part[0] == "entry"}
        moves = [step.written for step in steps if step.kind in ("play", "refuse")]
        return entries | {word.partition(".")[0] for move in moves for word in move.split()[1:]}

    def _lines(self, moment: Moment, named: set[str]) -> list[str]:
        try:
            trace = moment.trace(self._traces, named)
        except EngineFault:
            raise
        except RuleFault:  # the moves could not even be listed, which the example reports itself
            return []
        self._give_paths(trace)
        versions = zip(*(trace_lines(trace, _speaker(language)) for language in LANGUAGES), strict=True)
        return [worded(dict(zip(LANGUAGES, line, strict=True))) for line in versions]

    def _give_paths(self, line: Json) -> None:
        line["file"] = self.example.paths.get(line["file"], line["file"])
        if line["what"] == "fault":
            line["message"] = self.with_paths(line["message"])
        for inner in line["inside"]:
            self._give_paths(inner)

    def with_paths(self, problem: str) -> str:
        """The text of a fault, with paths in place of its labels."""
        labels = "|".join(map(re.escape, self.example.paths))
        place = rf"(?<!\S)({labels})(?=:\d)"
        return re.sub(place, lambda found: self.example.paths[found[0]], problem) if labels else problem


def _speaker(language: str) -> Callable[..., str]:
    """An author reads the language of the messages, which the set need not have."""
    return lambda key, **words: interface_texts()[language][f"interface.{key}"].format_map(words)
