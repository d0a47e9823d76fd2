"""Runs the checks that rules declare on each scenario of a set, with the engine's own evaluator."""

import gc
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import Any

from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.errors import EngineFault, OptionError, TableError
from vlastovka.runtime.engine.referee import Expression, Facts
from vlastovka.runtime.engine.table.catalogue import Catalogue
from vlastovka.runtime.engine.table.depth import TooDeep
from vlastovka.runtime.engine.table.wording import Words

from .declarations.behaviour import lower_shows
from .declarations.entries import printed_fields, written_at
from .declarations.formulas import parameters
from .declarations.players import report_no_players
from .diagnostics import Notes, Span
from .language.expressions import lower_expression
from .language.scope import Scope
from .lints.parts import lint_parts_that_are_off
from .messages import LANGUAGES, say, told, translated, worded
from .model import Entry, Formula, Json, Model
from .reading.tree import Text
from .types import SWITCH

MOST_CASES = 2_000_000
MOST_YOUNG_OBJECTS = 400_000  # some 50 MB


def lower_checks(model: Model) -> None:
    for layer in model.layers:
        for name, written in layer.section("checks").items():
            if layer.variant and name in model.checks and list(written) == ["holds"]:
                check = model.checks[name]
                scope = Scope.of(model, layer, check.key, check.params)
                check.lowered = ["or", check.lowered, lower_expression(scope, written["holds"], SWITCH).code]
                continue
            check = Formula(name, layer, written, f"checks.{name}", parameters(model, written, layer, "for"))
            scope = Scope.of(model, layer, check.key, check.params)
            check.lowered = lower_expression(scope, written.get("holds"), SWITCH).code
            model.positions[check.key] = name.at
            lower_shows(model, check)
            _check_subjects(model, check)
            model.declare(model.checks, check)


def _check_subjects(model: Model, check: Formula) -> None:
    written, kinds = check.written, {key: type_.name for key, type_ in check.params.items()}
    for key, kind in kinds.items():
        if kind != "?" and (kind not in model.kinds or len(kinds) > 2):
            message = say("A check goes through the entries of one or two kinds.")
            model.report.error(written["for"][key].at, "bad-type", message, say("Name a kind."))
    kinds["scenario"] = "scenario"
    places = [*kinds, *(f"{key}.{field.name}" for key in kinds for field in printed_fields(model, kinds[key]))]
    if "at" in written and written["at"] not in places:
        model.report.unknown(written["at"].at, say("place to point at called"), written["at"], places)


Subjects = tuple[str, ...]  # the keys of the entries that a check is tried on


@dataclass
class Trial:
    """A scenario, linked to be checked. It is large, so few may live at once."""

    facts: Facts
    scenario: Entry

    @cached_property
    def words(self) -> dict[str, Words]:
        return {language: _words(self.facts, language) for language in LANGUAGES}


# For a check that must hold only somewhere: what has failed it so far, and where first.
Failing = dict[Formula, dict[Subjects, Trial]]


def run_checks(model: Model, table: Json) -> None:
    for _ in checking(model, table):
        pass


def checking(model: Model, table: Json) -> Iterator[None]:
    """Links and sets up every scenario too, so that what validates can be started. It can be left after each."""
    failing: Failing = {}
    try:
        catalogue = Catalogue(table)
    except TooDeep:
        message = say("The rules are nested too deeply to be compiled.")
        model.report.error(
            model.top.header.at, "limit", message, say("Shorten the chain of values that use one another.")
        )
        return
    except TableError as problem:  # we have just made it
        raise EngineFault(problem) from problem
    own_variants = [each.name for each in model.variants.values() if each.layer.rank]
    for number, (variant, scenario) in enumerate(product([None, *own_variants], model.entries["scenario"].values())):
        if not variant or not model.report.errors:
            if number and gc.get_count()[0] > MOST_YOUNG_OBJECTS:
                # The last scenarios are full of cycles, and the collector is paused. This walks only what is new.
                gc.collect(0)
            _check_scenario(model, catalogue, scenario, variant, failing)
            yield
    for check, cases in failing.items() if not model.report.errors else ():
        for subjects, trial in cases.items():
            _report(model, trial, check, subjects, [])


def _check_scenario(
    model: Model, catalogue: Catalogue, scenario: Entry, variant: Text | None, failing: Failing
) -> None:
    errors, related = model.report.errors, [(scenario.name.at, say("In this scenario."))]
    related += [(variant.at, say("With this variant."))] if variant else []
    try:
        linked = Scenario(catalogue, scenario.name, [variant] if variant else [])
        trial = Trial(Facts(linked), scenario)
        checks = [each for each in model.checks.values() if trial.facts.options.has(each.tag)]
        for check in sorted(checks, key=_only_warns):
            failed = _failures(trial.facts, check)
            if not check.written.get("anywhere"):
                # Beside an error, a warning is mostly its echo.
                for subjects in () if _only_warns(check) and model.report.errors > errors else failed:
                    _report(model, trial, check, subjects, related)
            else:
                before = failing.setdefault(check, dict.fromkeys(failed, trial))
                failing[check] = {subjects: before[subjects] for subjects in failed if subjects in before}
        if model.report.errors == errors:
            lint_parts_that_are_off(model, trial.facts, scenario)
            linked.start(0).moves()
    except EngineFault:
        raise
    except RuleFault as fault:
        message = say("`{name}` cannot be set up. {problem}", name=scenario.name, problem=fault.problem)
        fix = say("Mend the rule or the number that leads to this.")
        model.report.error(model.positions.get(fault.site, scenario.name.at), "rule-fault", message, fix, related[1:])
    except OptionError as problem:
        # A variant may well not suit this scenario.
        if not variant and not report_no_players(model, catalogue.table, scenario):
            model.report.error(
                scenario.name.at, "bad-scenario", told(problem), say("Change the scenario's variants or settings.")
            )


def _only_warns(check: Formula) -> bool:
    return bool(check.written.get("severity") == "warning")


def _failures(facts: Facts, check: Formula) -> list[Subjects]:
    test = Expression(facts.scenario, check.lowered, [*map(str, check.params.values())], check.key)
    cases = [facts.designs(type_.name) for type_ in check.params.values()]
    if prod(map(len, cases)) > MOST_CASES:
        raise RuleFault(
            say("The check {name} would be tried more than {limit} times.", name=check.name, limit=f"{MOST_CASES:,}"),
            check.key,
        )
    return [keys for keys in product(*cases) if not test.holds(None, *keys)]


def _report(model: Model, trial: Trial, check: Formula, keys: Subjects, related: Notes) -> None:
    facts, types = trial.facts, [*map(str, check.params.values())]
    named = {name: (["local", slot], type_) for slot, (name, type_) in enumerate(check.params.items())}
    values = {
        name: (str(type_), Expression(facts.scenario, code, types).as_data(str(type_), None, *keys))
        for name, (code, type_) in (named | check.shows).items()
    }

    def text(part: str, default: str) -> str:
        key = f"{check.key}.{part}"
        known = facts.open_fields() if facts.words.names_scenario(key) else None
        versions = {each: trial.words[each].say(key, values, known, translated(default, each)) for each in LANGUAGES}
        return worded(versions)

    message = text("message", say("The check `{name}` fails here.", name=check.name))
    fix = text("fix", say("See the check at {at}.", at=check.name.at))
    subjects = {
        name: model.entries[key.partition(".")[0]][key.partition(".")[2]]
        for name, key in zip(check.params, keys, strict=True)
    }
    at = _place({"scenario": trial.scenario} | subjects, check)
    tell = model.report.warning if _only_warns(check) else model.report.error
    tell(at, check.name.replace("_", "-"), message, fix, related)


def _words(facts: Facts, language: str) -> Words:
    """In English where the rules have no such language."""
    spoken = [
        each
        for each in (language, "en")
        if any(key.startswith("checks.") for key in facts.table["texts"].get(each, ()))
    ]
    return Words(facts.catalogue, spoken[0] if spoken else None)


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
