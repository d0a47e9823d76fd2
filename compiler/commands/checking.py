"""`validate` and `test`."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import click

from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.errors import OptionError
from vlastovka.runtime.engine.referee.traces import require_rules
from vlastovka.runtime.engine.table.options import require_offered
from vlastovka.runtime.engine.table.wording import inert
from vlastovka.runtime.terminal.commands import trace_options

from ..build import Build, build, nothing_found
from ..diagnostics import Diagnostic, in_language
from ..examples.running import run_example
from ..examples.tracing import Journal
from ..formats import FORMATS, as_text, counted
from ..messages import say, translated
from ..reading import folders
from ..reading.folders import RULESET, SET, file_stamps
from .options import message_language

SECONDS_BETWEEN_LOOKS = 0.3


def builds(paths: tuple[str, ...]) -> Iterator[Build]:
    """Each set and ruleset that the paths stand for, once."""
    seen = set()
    for name in paths or (".",):
        found = folders.below(Path(name))
        if not found:
            bundled = (folders.bundled(role).get(name) for role in (SET, RULESET))
            found = next((folders.below(folder) for folder in bundled if folder), [])
        if not found:
            yield Build(nothing_found(name))
        for role, folder in found:
            if (role, folder.resolve()) not in seen:
                seen.add((role, folder.resolve()))
                yield build(folder, role)


def gathered(built: list[Build], language: str) -> list[Diagnostic]:
    """Errors first. A fault in rules that several sets share is told once."""
    found = dict.fromkeys(each for one in built for each in one.report.diagnostics)
    return [in_language(each, language) for each in sorted(found, key=lambda each: each.severity)]


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "format_", type=click.Choice(list(FORMATS)), default="text", help="By default text.")
@click.option("--watch", is_flag=True, help="Check again each time that a file is saved, until Ctrl-C.")
@message_language
def validate(paths: tuple[str, ...], strict: bool, format_: str, watch: bool, language: str) -> None:
    """Check sets and rules.

    A PATH is a set, a file in one, a folder of sets or a bundled name. By default it is the current folder.
    """

    def check() -> tuple[list[Build], bool]:
        built = list(builds(paths))
        found = gathered(built, language)
        errors = sum(each.severity == "error" for each in found)
        if output := FORMATS[format_](found):
            click.echo(output)
        if format_ in ("text", "github"):
            click.echo(translated(_summary(len(built), found), language))
        return built, bool(errors or (strict and found))

    if not watch:
        raise SystemExit(check()[1])
    with suppress(KeyboardInterrupt):
        watched = {Path(name).resolve() for name in paths or (".",)}
        while True:
            before, (built, _) = file_stamps(watched), check()
            more = {layer.folder.resolve() for each in built if each.model for layer in each.model.layers} - watched
            before, watched = file_stamps(more) | before, watched | more
            click.echo(translated(say("Waiting for a file to be saved. Ctrl-C stops."), language), err=True)
            while file_stamps(watched) == before:
                time.sleep(SECONDS_BETWEEN_LOOKS)
            click.clear()
            click.echo(f"{datetime.now():%X}", err=True)


def _summary(checked: int, found: list[Diagnostic]) -> str:
    places = say("1 folder") if checked == 1 else say("{count} folders", count=checked)
    return say("{folders} checked: {errors}, {warnings}.", folders=places, **counted(found))


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--example", "names", metavar="NAME", multiple=True, help="Run only this example. It may be repeated.")
@trace_options
@message_language
def test(paths: tuple[str, ...], names: tuple[str, ...], trace: bool, cards: tuple[str, ...], language: str) -> None:
    """Run the examples of sets."""
    built, trace = list(builds(paths)), trace or bool(cards)
    if not any(each.report.errors for each in built):
        _require_known(built, names, cards)
    results = []
    for each in built:
        linked: dict[str, Scenario] = {}
        for example in each.examples:
            if each.table and (not names or example.name in names):
                journal = Journal(example, cards)
                results.append(run_example(each.table, example, each.report, linked, journal=journal))
                if trace:
                    lines = [f"  {translated(line, language)}" for line in journal.whole()]
                    click.echo(inert("\n".join([f"{example.name}  ({example.name.at})", *lines, ""])))
    errors = [each for each in gathered(built, language) if each.severity == "error"]
    for error in errors:
        click.echo(_failure(error, with_trace=not trace) if error.code == "example-failed" else as_text([error]))
    summary = say("{passed} passed, {failed} failed", passed=sum(results), failed=len(results) - sum(results))
    click.echo(translated(summary, language))
    if errors:
        raise SystemExit(1)
    if not results:
        raise click.ClickException(
            translated(say("There are no examples here. Add a section `examples` to the set."), language)
        )


def _require_known(built: list[Build], names: tuple[str, ...], cards: tuple[str, ...]) -> None:
    try:
        for name in names:
            require_offered(say("example"), name, [example.name for each in built for example in each.examples])
        require_rules([each.table for each in built if each.table], cards)
    except OptionError as problem:
        raise click.UsageError(inert(translated(problem))) from None


def _failure(error: Diagnostic, with_trace: bool) -> str:
    """Its notes are the lines of a trace, which read better without a place before each."""
    lines = [f"  {note.message}" for note in error.related if with_trace]
    return "\n".join([str(replace(error, related=())), *map(inert, lines), ""])
