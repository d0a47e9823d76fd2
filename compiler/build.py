"""The compiler's pipeline: read, check shapes, declare, lower, check, and give the rule table."""

import json
import os
import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from vlastovka.runtime.engine.table.catalogue import FORMAT

from .checks import lower_checks, run_checks
from .collector import collector_paused
from .declarations.behaviour import lower_behaviour
from .declarations.bots import lower_bots
from .declarations.box import lower_box
from .declarations.campaigns import lower_campaigns
from .declarations.cycles import check_cycles
from .declarations.entries import declare_entries, lower_entries
from .declarations.formulas import declare_formulas
from .declarations.kinds import declare_kinds
from .declarations.looks import lower_looks
from .declarations.screen import lower_screen
from .declarations.secrets import add_what_secrets_need
from .declarations.texts import Texts
from .diagnostics import ContentError, Report, Source, Span, suggestion
from .examples.lowering import Example, lower_examples
from .language.teams import lower_team
from .library import add_campaigns, add_parts
from .library.icons import used_icons
from .lints import lint
from .loading.files import DISK, Files
from .loading.stack import load
from .messages import say
from .model import Json, Model
from .reading import folders
from .reading.folders import SET
from .sheets.own_words import in_sheet_words


@dataclass
class Build:
    report: Report
    table: Json | None = None  # only of a set without errors
    examples: list[Example] = field(default_factory=list)
    model: Model | None = None  # if it could be read at all


def compile_set(path: str | os.PathLike[str]) -> Json:
    """The rule table of a set, given as a folder or as the name of a bundled one. Raises ContentError."""
    folder = folders.find(path, SET)
    result = build(folder, SET) if folder else Build(nothing_found(path))
    if result.table is None:
        raise ContentError(result.report.diagnostics)
    return result.table


def compile_to_play(path: str) -> Json:
    """The same table, sooner: playing needs no warnings and no examples."""
    folder = folders.find(path, SET)
    return (folder and _build(folder, SET, Report(), DISK, only_the_table=True).table) or compile_set(path)


def nothing_found(path: str | os.PathLike[str]) -> Report:
    report, at = Report(), Span(Source(os.fspath(path)))
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        inner = folders.sets_just_below(Path(path))
        fix = suggestion("", inner) if inner else say("A set is a folder with a file called set.yaml.")
        report.error(at, "no-set", say("There is no set here."), fix)
    else:
        fix = suggestion(os.fspath(path), [*folders.bundled(SET), *folders.sets_just_below(Path())])
        report.error(at, "no-set", say("There is no such folder, and no bundled set of that name."), fix)
    return report


def build(folder: Path, role: str) -> Build:
    return _build(folder, role, Report(), DISK)


def draft(folder: Path, role: str, report: Report, files: Files) -> Build:
    """For an editor: it keeps the mentions of names, and leaves out the slow `checks` on each scenario."""
    return _build(folder, role, report, files, drafting=True)


def _build(
    folder: Path, role: str, report: Report, files: Files, drafting: bool = False, only_the_table: bool = False
) -> Build:
    result = Build(report)
    with collector_paused():
        if stack := load(folder, role, report, files):
            result.model = Model(report, stack, mentions=[] if drafting else None)
            try:
                _compile(result.model, role, result, only_the_table)
                if result.table and not drafting:
                    result.table = _checked(result.model, result.table)
                    result.examples = result.examples if result.table else []
            except RecursionError:
                result.table, result.examples = None, []
                message = say("The rules are nested too deeply to be compiled.")
                fix = say("Shorten the chain of values that use one another.")
                result.report.error(stack[-1].header.at, "limit", message, fix)
    return result


def _compile(model: Model, role: str, result: Build, only_the_table: bool) -> None:
    report = model.report
    add_parts(model.layers[0], report)
    model.campaign_kind = add_campaigns(model.layers, report)
    report.word_for = lambda name, english: model.word_for(name, english) if name in model.kinds else english
    report.for_a_sheet = partial(in_sheet_words, model)
    # With a declaration lost, every use of it would look like a mistake.
    if any(layer.garbled for layer in model.layers) or not declare_kinds(model):
        return
    declare_entries(model)
    declare_formulas(model)
    if report.clashes:  # each use of such a name may mean either
        return

    table: Json = lower_behaviour(model) | lower_screen(model) | {"bots": lower_bots(model)}
    lower_team(model, table)
    table["box"] = lower_box(model)
    table["entries"] = lower_entries(model)
    if campaigns := lower_campaigns(model, table["entries"]):
        table["campaigns"] = campaigns
    table["rules"] = sorted(model.rules, key=lambda rule: [part.zfill(9) for part in re.split("#", rule["id"])])
    lower_checks(model)
    texts = Texts(model)
    table |= texts.lower(table["screen"])
    table |= lower_looks(model, set(texts.names))
    if icons := used_icons(table):
        table["icons"] = icons
    model.texts = table["texts"]
    examples = [] if only_the_table else lower_examples(model)
    model.example_code = [step.code for example in examples for step in example.steps]
    check_cycles(model, table)
    if not report.errors and not only_the_table:
        lint(model, table, texts)
    if role != SET:
        return
    table |= _about(model)
    model.positions |= {each.text_key: each.name.at for each in model.entries["scenario"].values()}
    table["positions"] = {key: {"file": at.source.label, "line": at.line} for key, at in model.positions.items()}
    if not report.errors:
        add_what_secrets_need(model, table)
        result.table, result.examples = table, examples


def plain_table(table: Json) -> Json:
    """Through JSON, so that the table holds only plain data, in an order that no file's name can change."""
    plain: Json = json.loads(json.dumps(table, sort_keys=True))
    return plain


def _checked(model: Model, table: Json) -> Json | None:
    table = plain_table(table)
    run_checks(model, table)
    table["texts"] = {
        language: {k: v for k, v in found.items() if not k.startswith("checks.")}
        for language, found in table["texts"].items()
        if language == table["language"] or not all(key.startswith("checks.") for key in found)
    }
    return None if model.report.errors else table


def _about(model: Model) -> Json:
    top, scenarios = model.top, model.entries["scenario"]
    named = [layer.header["default_scenario"] for layer in model.layers if "default_scenario" in layer.header]
    for name in named:
        model.note(name, scenarios.get(name))
    own = list(top.section("scenarios"))
    default: Any = top.header.get("default_scenario") or next(iter([*own, *reversed(named), *scenarios]), None)
    if default is None and "scenarios" not in model.report.excused and not model.report.errors:
        model.report.error(
            top.header.at,
            "missing-field",
            say("This set has no scenario."),
            say("Add a section `scenarios` with one entry."),
        )
    elif default is not None and default not in scenarios:
        model.report.unknown(default.at, say("scenario"), default, scenarios)
    about = {key: top.header[key] for key in ("authors", "license", "version") if key in top.header}
    languages = list(dict.fromkeys([top.language, *top.header.get("languages", [])]))
    return {
        "format": FORMAT,
        "language": top.language,
        "languages": languages,
        "default_scenario": default,
        "about": about,
    }
