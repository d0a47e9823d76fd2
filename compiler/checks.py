"""Runs the checks that rules declare on each scenario of a set, with the engine's own evaluator."""

from dataclasses import dataclass
from itertools import product
from typing import Any

from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.program import Program, blank_state

from .declarations.entries import printed_fields, written_at
from .declarations.formulas import parameters
from .diagnostics import Span
from .language.expressions import lower_expression
from .language.scope import Scope
from .language.types import SWITCH, Type
from .model import Declaration, Entry, Json, Model


@dataclass(eq=False)
class Check(Declaration):
    params: dict[str, Type]
    holds: Any


def lower_checks(model: Model) -> list[Check]:
    checks: dict[str, Check] = {}
    for layer in model.layers:
        for name, written in layer.section("checks").items():
            params = parameters(model, written, layer, "for")
            holds = lower_expression(Scope.of(model, layer, f"checks.{name}", params), written.get("holds"), SWITCH)
            kinds = {"scenario": "scenario"} | {key: type_.name for key, type_ in params.items()}
            for key, kind in list(kinds.items())[1:]:
                if kind != "?" and (kind not in model.kinds or len(params) > 2):
                    model.report.error(
                        written["for"][key].at,
                        "bad-type",
                        "A check goes through the entries of one or two kinds.",
                        "Name a kind.",
                    )
            places = [*kinds, *(f"{key}.{field.name}" for key in kinds for field in printed_fields(model, kinds[key]))]
            if "at" in written and written["at"] not in places:
                model.report.unknown(written["at"].at, "place to point at called", written["at"], places)
            model.declare(checks, Check(name, layer, written, params, holds.code))
    return list(checks.values())


def run_checks(model: Model, table: Json, checks: list[Check]) -> None:
    """Links and sets up every scenario too, so that what validates can be started."""
    for scenario in model.entries["scenario"].values():
        errors = model.report.errors
        try:
            linked = Scenario(table, scenario.name, language="en" if "en" in table["texts"] else None)
            for check in checks:
                if linked._program.options.has(check.tag):
                    _run(model, linked._program, scenario, check)
            if model.report.errors == errors:
                linked.start(0).moves()
        except RuleFault as fault:
            at = model.positions.get(fault.site, scenario.name.at)
            model.report.error(
                at,
                "rule-fault",
                f"`{scenario.name}` cannot be set up. {fault.problem}",
                "Mend the rule or the number that leads to this.",
            )
        except ValueError as problem:
            model.report.error(
                scenario.name.at, "bad-scenario", str(problem), "Change the scenario's variants or settings."
            )


def _run(model: Model, program: Program, scenario: Entry, check: Check) -> None:
    holds, s, world = (
        program.linker.function(check.holds, len(check.params)),
        blank_state(program.linker),
        program.world,
    )
    for args in product(*(world.designs_of(type_.name) for type_ in check.params.values())):
        program.meter.reset()
        if holds(s, *args):
            continue
        values = {
            name: (type_.name, world.label(arg, type_.name))
            for (name, type_), arg in zip(check.params.items(), args, strict=True)
        }
        known = program.viewer.scenario(s, 0)
        message = program.words.say(
            f"checks.{check.name}.message", values, known, f"The check `{check.name}` fails here."
        )
        fix = program.words.say(f"checks.{check.name}.fix", values, known, f"See the check at {check.name.at}.")
        subjects = {
            name: model.entries[world.kind_of[arg]][world.key_of[arg].partition(".")[2]]
            for name, arg in zip(check.params, args, strict=True)
        }
        tell = model.report.warning if check.written.get("severity") == "warning" else model.report.error
        tell(_place({"scenario": scenario} | subjects, check), check.name.replace("_", "-"), message, fix)


def _place(subjects: dict[str, Entry], check: Check) -> Span:
    name, _, field = check.written.get("at", next(iter(check.params), "scenario")).partition(".")
    written = written_at(subjects[name].written, field) if field else None
    at: Span = getattr(written, "at", subjects[name].name.at)
    return at
