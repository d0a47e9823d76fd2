"""The commands that start a set, compile it, and tell about rules."""

import json
from contextlib import suppress
from pathlib import Path

import click

from vlastovka.runtime.command_line import FILE, failures_reported, legible, pasteable, table_of
from vlastovka.runtime.engine.table.options import require_offered
from vlastovka.runtime.engine.table.wording import inert
from vlastovka.runtime.files import write_atomically, write_table

from ..build import Build, build, nothing_found
from ..diagnostics import in_language
from ..exports.schemas import NAMES, exported
from ..formats import as_text
from ..messages import say, translated
from ..model import Model
from ..reading import folders
from ..reading.folders import RULESET, SET
from .options import message_language

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=FOLDER)
@click.option("--rules", metavar="NAME", required=True, help="Bundled rules, as `vlastovka list` shows them.")
@click.option("--repository", is_flag=True, help="Put it into a new git repository that checks pull requests.")
@click.option("--spreadsheet", is_flag=True, help="Keep its cards and scenarios in a workbook.")
@message_language
def new(folder: Path, rules: str, repository: bool, spreadsheet: bool, language: str) -> None:
    """Start a set that validates, plays and has a passing example. It is in the language of the messages."""
    from ..exports import content_repository
    from ..exports.starter import set_files, write_new

    inner = f"sets/{folder.resolve().name.lstrip('.')}/" if repository else ""
    with failures_reported():
        require_offered(say("ruleset"), rules, folders.bundled(RULESET))
        own = set_files(folder, folders.bundled(RULESET)[rules], language, spreadsheet)
        texts = {inner + name: content for name, content in own.items()}
        files = write_new(folder, texts | (content_repository.repository_files() if repository else {}))
    commands = [
        "  " + pasteable(["vlastovka", verb, (folder / inner).as_posix()]) for verb in ("validate", "test", "play")
    ]
    if repository:
        content_repository.start_git(folder)
    if repository and not content_repository.installed_action():
        advice = say(
            "In {file}, replace OWNER by the account that holds Vlaštovka on GitHub.",
            file=(folder / content_repository.WORKFLOW).with_name("*.yml"),
        )
        commands.append(translated(advice, language))
    headings = [translated(each, language) for each in (say("Edit these files:"), say("Then try:"))]
    click.echo(inert(legible("\n".join([headings[0], *(f"  {path}" for path in files), headings[1], *commands]))))


@click.command()
@click.argument("name", metavar="[RULES_OR_SET]", required=False)
@click.option(
    "--of", "which", type=click.Choice(NAMES), default="set", help="Whose schema to print. By default a set's."
)
@click.option("-o", "--output", type=FOLDER, help="Write all the schemas into this folder instead.")
@click.option(
    "--format", "format_", type=click.Choice(["json", "markdown"]), default="json", help="markdown prints a reference."
)
@message_language
def schema(name: str | None, which: str, output: Path | None, format_: str, language: str) -> None:
    """Export JSON Schemas. With rules or a set, that of a set has their sections and fields."""
    from ..exports.reference import reference

    model = _model_of(name, language) if name else None
    if format_ == "markdown":
        if model is None or output:
            raise click.UsageError(
                translated(say("A reference needs rules or a set, and is printed: leave out --output."))
            )
        click.echo(inert(reference(model)))
    elif output is None:
        click.echo(json.dumps(exported(which, model, language), indent=1))
    else:
        with failures_reported():
            with suppress(OSError):  # writing then says what is wrong
                output.mkdir(parents=True, exist_ok=True)
            for each in NAMES:
                text = json.dumps(exported(each, model, language), ensure_ascii=False, indent=1)
                write_atomically(output / f"{each}.json", text + "\n")


def _model_of(name: str, language: str) -> Model:
    found = next(((folder, role) for role in (RULESET, SET) if (folder := folders.find(name, role))), None)
    built = build(*found) if found else Build(nothing_found(name))
    if built.model is None or built.report.errors:
        click.echo(as_text([in_language(each, language) for each in built.report.diagnostics]), err=True)
        raise SystemExit(1)
    return built.model


@click.command()
@click.argument("code", required=False)
@message_language
def explain(code: str | None, language: str) -> None:
    """Explain the code of a diagnostic, with a wrong and a right example. Without one, list them all."""
    from .. import explanations

    known = explanations.explanations()
    if code is None:
        click.echo("\n".join(f"{name:<24}{translated(each.about, language)}" for name, each in sorted(known.items())))
        return
    with failures_reported():
        require_offered(say("code"), code := code.strip("[]").lower(), known)
    click.echo(explanations.as_text(known[code], language))


@click.command("compile")
@click.argument("name", metavar="SET")
@click.option("-o", "--output", type=FILE, required=True, help="The file to write.")
def compile_(name: str, output: Path) -> None:
    """Write the rule table of a set. The same content gives the same bytes."""
    if output.suffix.lower() in folders.READ_SUFFIXES:
        message = say("A rule table is JSON. Give it a name such as table.json, so that no source is overwritten.")
        raise click.UsageError(translated(message))
    with failures_reported():
        write_table(table_of(name), output)
