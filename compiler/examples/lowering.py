"""Checks the examples of a set, and lowers the DSL in their steps."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..declarations.entries import known_variants, lower_fields, printed_fields
from ..declarations.set_schema import entry_schema
from ..diagnostics import Span
from ..language import expressions
from ..language.effects import lower_effects
from ..language.parser import parse
from ..language.scope import Scope, Typed
from ..messages import say
from ..model import Json, Model
from ..reading.shapes.check import check_shape
from ..reading.tree import Text
from ..types import SWITCH
from .paths import paths_by_label


@dataclass
class Step:
    kind: str
    at: Span
    written: Any
    code: Any = None
    because: str | None = None
    subject: Typed | None = None  # the left side of a comparison, to be shown when it fails


@dataclass
class Example:
    name: Text
    written: Any
    fields: Json  # of the scenario, changed for this example
    rules: list[Json]  # that its `given` steps add for a while
    steps: list[Step]
    paths: dict[str, str] = field(default_factory=dict)  # of the files, by their labels in the table


def lower_examples(model: Model) -> list[Example]:
    examples = [_example(model, name, written) for name, written in model.top.section("examples").items()]
    paths = paths_by_label(model) if examples else {}
    return [replace(example, paths=paths) for example in examples]


def _example(model: Model, name: Text, written: Any) -> Example:
    if (scenario := written.get("scenario")) is not None and scenario not in model.entries["scenario"]:
        model.report.unknown(scenario.at, say("scenario"), scenario, model.entries["scenario"])
    elif scenario is not None:
        model.note(scenario, model.entries["scenario"][scenario])
    known_variants(model, written.get("variants", []))
    fields = {}
    if "with" in written:
        printed = printed_fields(model, "scenario")
        schema = entry_schema(model, model.kinds["scenario"])
        groups = {each.name.partition(".")[0] for each in printed}
        schema |= {
            "required": [],
            "properties": {key: part for key, part in schema["properties"].items() if key in groups},
        }
        fields = lower_fields(model, check_shape(written["with"], schema, model.report), printed)

    scope, rules_before = Scope.of(model, model.top, f"examples.{name}", {}).but(example=True), len(model.rules)
    steps = [step for each in written.get("steps", []) for step in _steps(scope, each)]
    return Example(name, written, fields, model.rules[rules_before:], steps)


def _steps(scope: Scope, written: Any) -> list[Step]:
    steps = []
    for kind, part in written.items():
        if partner := {"because": "refuse", "until": "play"}.get(kind):
            if partner not in written and partner not in scope.model.report.excused:
                message = say("`{kind}` belongs to a `{partner}`.", kind=kind, partner=partner)
                scope.model.report.error(kind.at, "misplaced", message, say("Put it in the same step."))
        elif kind == "play" and "until" in written:
            done = expressions.lower_expression(scope, written["until"], SWITCH).code
            steps.append(Step("until", written["until"].at, part, done))
        elif kind == "given":
            steps.append(Step(kind, part.at, part, lower_effects(scope, part)))
        elif kind == "expect":
            steps += [_expectation(scope, text) for text in part]
        elif kind in ("play", "refuse"):
            steps += [Step(kind, move.at, move, because=written.get("because")) for move in part]
        else:
            steps.append(Step(kind, kind.at, part))
    return steps


def _expectation(scope: Scope, text: Text) -> Step:
    step = Step("expect", text.at, text, expressions.lower_expression(scope, text, SWITCH).code)
    if not scope.model.report.errors and (tree := parse(text, "expression", scope.model.report)):
        node: Any = tree.children[0]
        if node.data == "compare":
            step.subject = expressions.both_sides(scope.but(text=text), node.children[0], node.children[2])[0]
    return step
