"""`check`."""

import os
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath

import click

from vlastovka.runtime.command_line import failures_reported, user_folder
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.engine.table.wording import inert
from vlastovka.runtime.playtest.options import jobs_option, running_workers

from ..build import Build, nothing_found
from ..diagnostics import suggestion
from ..formats import as_annotations
from ..messages import say, translated
from ..reading.folders import shown
from .checking import gathered
from .options import message_language

LARGEST_SUMMARY = 1_000_000  # GitHub drops one of more than 1 MiB


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--base", "ref", metavar="REF", required=True, help="The branch, tag or commit to compare with.")
@click.option(
    "--games",
    type=click.IntRange(min=0),
    metavar="N",
    help="For each scenario, before and after. By default from 8 to 100: fewer where they take more thought.",
)
@jobs_option
@click.option("--replays", type=click.Path(file_okay=False, path_type=Path), help="Where to save games that faulted.")
@click.option(
    "--format", "format_", type=click.Choice(["text", "markdown", "json"]), default="text", help="By default text."
)
@message_language
def check(
    paths: tuple[Path, ...],
    ref: str,
    games: int | None,
    jobs: int | None,
    replays: Path | None,
    format_: str,
    language: str,
) -> None:
    """Review the working tree of a git repository against REF: is it valid, and what changes in play?

    With PATHs, only the sets and rules in them are reviewed. On GitHub it also writes annotations and the job summary.
    """
    from ..review import git, report
    from ..review.reviewing import play, review
    from ..review.touched import composed, sides

    def replay_folder() -> Path:
        with suppress(OSError):  # the report then names no replay
            (replays or Path()).mkdir(parents=True, exist_ok=True)
        return replays or user_folder("replays")

    def is_wanted(folder: PurePosixPath, among: tuple[Path, ...] = paths) -> bool:
        here = composed(root / folder)
        # Backslashes too, as an author on Windows may write them into a workflow that runs on Linux.
        given = [composed(Path(name).resolve()) for each in among for name in (each, str(each).replace("\\", "/"))]
        return not given or any(here.is_relative_to(each) or here in each.parents for each in given)

    try:
        root = git.repository_of(Path.cwd())
        base = git.find_base(root, ref)
        with sides(root, base.commit) as (before, after), failures_reported():
            sets = review(before, after, is_wanted)
            known = sorted({folder for _, folder in before.folders | after.folders})
    except git.GitError as problem:
        raise click.UsageError(inert(translated(problem.args[0], language))) from None
    for path in (each for each in paths if not any(is_wanted(folder, (each,)) for folder in known)):
        hint = suggestion(path.as_posix(), (shown(root / folder) for folder in known))
        raise click.UsageError(
            inert(f"{path}: {translated(say('There is no set here.'), language)} {translated(hint, language)}")
        )
    for trial in play(sets, running_workers(jobs, None), games, replay_folder) if games != 0 else ():
        if sys.stderr.isatty():
            click.echo(translated(say("Playing {id}…", id=Facts(trial.after).options.scenario), language), err=True)

    built = [each.after for each in sets if each.after] if known else [Build(nothing_found("."))]
    built += [
        Build(nothing_found(shown(root / each.path)))
        for each in sets
        if not each.after and after.has_orphans(each.path)
    ]
    found = report.Review(ref, base, sets, gathered(built, language), language)
    click.echo({"text": report.as_text, "markdown": report.as_markdown, "json": report.as_json}[format_](found))
    if os.environ.get("GITHUB_ACTIONS") == "true" and found.diagnostics:
        click.echo(as_annotations(found.diagnostics), err=format_ != "text")
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        _append_summary(Path(summary), report.as_markdown(found))
    raise SystemExit(not found.passed)


def _append_summary(path: Path, text: str) -> None:
    try:
        with path.open("ab") as file:
            whole, room = text.encode("utf-8", "replace"), max(0, LARGEST_SUMMARY - file.tell())
            file.write((whole if len(whole) <= room else whole[:room].rpartition(b"\n")[0] + "\n\n…".encode()) + b"\n")
    except OSError as problem:
        click.echo(translated(say("The job summary cannot be written: {reason}.", reason=problem.strerror)), err=True)
