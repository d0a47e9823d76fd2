"""Runs the checks that rules declare on each scenario of a set, with the engine's own evaluator."""

from itertools import product
from typing import Any

from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.knowledge import EVERYONE
from vlastovka.runtime.engine.program import Program

from .declarations.behaviour import lower_shows
from .declarations.entries import printed_fields, written_at
from .declarations.formulas import parameters
from .diagnostics import Span
from .language.expressions import lower_expression
from .language.scope import Scope
from .language.types import SWITCH
from .model import Entry, Formula, Json, Model


def lower_checks(model: Model) -> None:
    for layer in model.layers:
        for name, written in layer.section("checks").items():
            check = Formula(name, layer, written, f"checks.{name}", parameters(model, written, layer, "for"))
            scope = Scope.of(model, layer, check.key, check.params)
            check.lowered = lower_expression(scope, written.get("holds"), SWITCH).code
            lower_shows(model, check)
            _check_subjects(model, check)
            model.declare(model.checks, check)


def _check_subjects(model: Model, check: Formula) -> None:
    written, kinds = check.written, {key: type_.name for key, type_ in check.params.items()}
    for key, kind in kinds.items():
        if kind != "?" and (kind not in model.kinds or len(kinds) > 2):
            message = "A check goes through the entries of one or two kinds."
            model.report.error(written["for"][key].at, "bad-type", message, "Name a kind.")
    kinds["scenario"] = "scenario"
    places = [*kinds, *(f"{key}.{field.name}" for key in kinds for field in printed_fields(model, kinds[key]))]
    if "at" in written and written["at"] not in places:
        model.report.unknown(written["at"].at, "place to point at called", written["at"], places)


def run_checks(model: Model, table: Json) -> None:
    """Links and sets up every scenario too, so that what validates can be started."""
    for scenario in model.entries["scenario"].values():
        errors = model.report.errors
        try:
            linked = Scenario(table, scenario.name, language="en" if "en" in table["texts"] else None)
            for check in model.checks.values():
                if linked._program.options.has(check.tag):
                    _run(model, linked._program, scenario, check)
            if model.report.errors == errors:
                linked.start(0).moves()
        except RuleFault as fault:
            at = model.positions.get(fault.site, scenario.name.at)
            message = f"`{scenario.name}` cannot be set up. {fault.problem}"
            model.report.error(at, "rule-fault", message, "Mend the rule or the number that leads to this.")
        except ValueError as problem:
            fix = "Change the scenario's variants or settings."
            model.report.error(scenario.name.at, "bad-scenario", str(problem), fix)


def _run(model: Model, program: Program, scenario: Entry, check: Formula) -> None:
    holds, world = program.linker.function(check.lowered, len(check.params)), program.world
    for args in product(*(world.designs_of(type_.name) for type_ in check.params.values())):
        program.meter.reset()
        if not holds(program.blank, *args):
            _report(model, program, scenario, check, args)


def _report(model: Model, program: Program, scenario: Entry, check: Formula, args: tuple[int, ...]) -> None:
    s, world, named = program.blank, program.world, dict(zip(check.params, args, strict=True))
    found = {name: (str(check.params[name]), arg) for name, arg in named.items()}
    for name, (code, shown) in check.shows.items():
        found[name] = str(shown), program.linker.function(code, len(args))(s, *args)
    values = {
        name: (type_, program.viewer.encode(s, EVERYONE, type_, value, printed=True))
        for name, (type_, value) in found.items()
    }
    known = program.viewer.scenario(s, EVERYONE)
    message = program.words.say(f"{check.key}.message", values, known, f"The check `{check.name}` fails here.")
    fix = program.words.say(f"{check.key}.fix", values, known, f"See the check at {check.name.at}.")
    subjects = {
        name: model.entries[world.kind_of[arg]][world.key_of[arg].partition(".")[2]] for name, arg in named.items()
    }
    tell = model.report.warning if check.written.get("severity") == "warning" else model.report.error
    tell(_place({"scenario": scenario} | subjects, check), check.name.replace("_", "-"), message, fix)


def _place(subjects: dict[str, Entry], check: Formula) -> Span:
    """In a list or a map, the item that the check is about, if it stands there."""
    name, _, field = check.written.get("at", next(iter(check.params), "scenario")).partition(".")
    written: Any = written_at(subjects[name].written, field) if field else None
    others = {spelling for key, each in subjects.items() if key != name for spelling in (each.name, each.key)}
    if isinstance(written, list | dict):
        keys = (key for key in subjects[name].written if key == field and isinstance(written, dict))
        written = next((item for item in written if item in others), next(keys, written))
    at: Span = getattr(written, "at", subjects[name].name.at)
    return at
