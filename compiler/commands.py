"""The authors' commands."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from vlastovka.runtime.commands import FILE, failures_reported, table_of
from vlastovka.runtime.engine.catalogue import Catalogue
from vlastovka.runtime.engine.options import Options, choose, offered_settings
from vlastovka.runtime.engine.program import seat_counts
from vlastovka.runtime.engine.wording import Words, inert
from vlastovka.runtime.files import write_table

from .build import Build, build, nothing_found
from .diagnostics import Diagnostic, Report
from .examples.running import run_example
from .reading import folders
from .reading.folders import RULESET, SET


def _builds(paths: tuple[str, ...]) -> Iterator[Build]:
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


def _gathered(reports: list[Report]) -> list[Diagnostic]:
    """A fault in rules that several sets share is told once."""
    return list(dict.fromkeys(each for report in reports for each in report.diagnostics))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _echo_all(diagnostics: list[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        click.echo(f"{diagnostic}\n")


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "format_", type=click.Choice(["text", "json"]), default="text", help="By default text.")
def validate(paths: tuple[str, ...], strict: bool, format_: str) -> None:
    """Check sets and rules.

    A PATH is a set, a file in one, a folder of sets or a bundled name. By default it is the current folder.
    """
    reports = [each.report for each in _builds(paths)]
    diagnostics = _gathered(reports)
    errors = sum(each.severity == "error" for each in diagnostics)
    warnings = len(diagnostics) - errors
    if format_ == "json":
        click.echo(
            json.dumps({"diagnostics": [each._json() for each in diagnostics]}, indent=2).replace("##[", "#\\u0023[")
        )
    else:
        _echo_all(diagnostics)
        click.echo(
            f"{_count(len(reports), 'folder')} checked: {_count(errors, 'error')}, {_count(warnings, 'warning')}."
        )
    if errors or (strict and diagnostics):
        raise SystemExit(1)


@click.command("compile")
@click.argument("name", metavar="SET")
@click.option("-o", "--output", type=FILE, required=True, help="The file to write.")
def compile_(name: str, output: Path) -> None:
    """Write the rule table of a set. The same content gives the same bytes."""
    if output.suffix.lower() in folders.SUFFIXES:
        raise click.UsageError(
            "A rule table is JSON. Give it a name such as table.json, so that no source is overwritten."
        )
    with failures_reported():
        write_table(table_of(name), output)


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1)
def test(paths: tuple[str, ...]) -> None:
    """Run the examples of sets."""
    builds = list(_builds(paths))
    results = [
        run_example(each.table, example, each.report) for each in builds if each.table for example in each.examples
    ]
    diagnostics = _gathered([each.report for each in builds])
    _echo_all(diagnostics)
    click.echo(f"{sum(results)} passed, {len(results) - sum(results)} failed")
    if any(each.severity == "error" for each in diagnostics):
        raise SystemExit(1)
    if not results:
        raise click.ClickException("There are no examples here. Add a section `examples` to the set.")


@click.command("list")
@click.argument("name", metavar="[SET]", required=False)
@click.option("--lang", "language", metavar="CODE", help="By default each set's own language.")
def list_(name: str | None, language: str | None) -> None:
    """Show the bundled sets and rules, or the scenarios, variants and settings of one set."""
    with failures_reported():
        lines = _details(name, language) if name else _overview(language)
        click.echo(inert("\n".join(lines)))


def _overview(language: str | None) -> Iterator[str]:
    yield "Sets:"
    for name, folder in folders.bundled(SET).items():
        table = table_of(str(folder))
        words = Words(Catalogue(table), language if language in table["texts"] else None)
        yield f"  {name:<18}{words.name_of('set')}. {words.say('set.description')}"
        yield f"  {'':<18}scenarios: {', '.join(table['entries']['scenario'])}"
    yield f"Rules:\n  {', '.join(folders.bundled(RULESET))}"


def _details(name: str, language: str | None) -> Iterator[str]:
    table = table_of(name)
    catalogue = Catalogue(table)
    words = Words(catalogue, language)
    yield f"{words.name_of('set')} ({', '.join(table['languages'])})\nScenarios:"
    for id_ in sorted(table["entries"]["scenario"], key=lambda id_: id_ != table["default_scenario"]):
        counts = seat_counts(catalogue, choose(catalogue, id_, (), {}))
        yield f"  {id_:<22}{words.name_of(f'scenarios.{id_}')} (players: {', '.join(map(str, counts))})"
    if variants := [id_ for id_ in table["variants"] if id_ not in table["difficulty"]]:
        yield "Variants:"
        yield from (f"  {id_:<22}{words.name_of(f'variants.{id_}')}" for id_ in variants)
    if table["difficulty"]:
        yield "Difficulty:"
    for id_ in table["difficulty"]:
        yield f"  {id_:<22}{words.name_of(f'variants.{id_}')} ({table['variants'][id_]['difficulty']})"
    if settings := offered_settings(catalogue, Options(table["default_scenario"], tuple(table["variants"]), {}, {})):
        yield "Settings:"
    for id_, field in settings.items():
        needs = f" (with {field['variant']})" if "variant" in field else ""
        yield f"  {id_:<22}{words.name_of(f'settings.{id_}')}{needs}"


COMMANDS = [validate, compile_, test, list_]
