"""What the commands that let bots play have in common."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..command_line import FILE, Failure, seated_bots
from ..engine.referee import Facts
from ..engine.table.wording import inert
from ..translation import say

if TYPE_CHECKING:
    from .batches import Workers
    from .playing import Job
    from .tally import Tally

jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes. By default one for each core."
)


def work_options(games: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    options = [
        click.option("--games", type=click.IntRange(min=1), default=games, metavar="N", help=f"By default {games}."),
        jobs_option,
        click.option("--cluster", metavar="ADDRESS", help="Play on this Dask cluster instead."),
    ]
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


def job_of(facts: Facts, bots: tuple[str, ...], strength: int, **settings: int) -> "Job":
    from .playing import Job

    options = facts.choices | {"settings": facts.options.as_given | settings}
    seated = seated_bots(bots, len(facts.seats))
    return Job(facts.table, options, [seated.get(seat, "planner") for seat in facts.seats], strength)


@contextmanager
def running_workers(jobs: int | None, cluster: str | None) -> Iterator["Workers"]:
    from .batches import WorkersError
    from .workers import workers

    if jobs and cluster:
        raise click.UsageError(say("Give --jobs or --cluster, not both."))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        with workers(jobs or min(cores or 1, 32), cluster) as found:
            yield found
    except WorkersError as problem:
        raise Failure(problem) from None


def play_into(workers: "Workers", job: "Job", seeds: Sequence[int], tally: "Tally", label: str = "") -> None:
    """Adds to the tally as the games come in, so that it is there after Ctrl-C too."""
    with click.progressbar(
        length=len(seeds), label=label, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as bar:
        for part in workers(job, seeds):
            tally.add(part)
            bar.update(part.games)


def _page(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError(say("The report is a web page. Give it a name such as report.html."))
    if path and not path.parent.is_dir():
        raise click.UsageError(inert(say("There is no folder {folder} for the report.", folder=path.parent)))
    return path


def report_options(command: Callable[..., None]) -> Callable[..., None]:
    formats = click.Choice(["text", "json"])
    page = click.option(
        "--report", type=FILE, callback=_page, metavar="FILE.html", help="Also write a page with charts."
    )
    return click.option("--format", "format_", type=formats, default="text", help="By default text.")(page(command))
