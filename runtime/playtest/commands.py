"""`simulate` and `tune`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..command_line import (
    FILE,
    Failure,
    bot_options,
    campaign_option,
    failures_reported,
    game_options,
    scenario_of,
    seated_bots,
    user_folder,
)
from ..engine.referee import Facts
from ..engine.table.wording import inert
from ..files import FileError, save_moves, write_atomically
from ..showing.markup import as_safe_json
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


def _job(facts: Facts, bots: tuple[str, ...], strength: int, **settings: int) -> "Job":
    from .playing import Job

    options = facts.choices | {"settings": facts.options.as_given | settings}
    seated = seated_bots(bots, len(facts.seats))
    return Job(facts.table, options, [seated.get(seat, "planner") for seat in facts.seats], strength)


@contextmanager
def running_workers(jobs: int | None, cluster: str | None) -> Iterator["Workers"]:
    from .batches import WorkersError
    from .workers import workers

    if jobs and cluster:
        raise click.UsageError("Give --jobs or --cluster, not both.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        with workers(jobs or min(cores or 1, 32), cluster) as found:
            yield found
    except WorkersError as problem:
        raise Failure(problem) from None


def _play(workers: "Workers", job: "Job", seeds: range, tally: "Tally", label: str = "") -> None:
    """Adds to the tally as the games come in, so that it is there after Ctrl-C too."""
    with click.progressbar(
        length=len(seeds), label=label, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as bar:
        for part in workers(job, seeds):
            tally.add(part)
            bar.update(part.games)


@click.command()
@click.argument("name", metavar="SET")
@game_options
@campaign_option
@bot_options
@work_options(games=100)
@click.option("--format", "format_", type=click.Choice(["text", "json"]), default="text", help="By default text.")
@click.option("--report", type=FILE, metavar="FILE.html", help="Also write a page with charts.")
def simulate(
    name: str,
    seed: int | None,
    bots: tuple[str, ...],
    strength: int,
    games: int,
    jobs: int | None,
    cluster: str | None,
    format_: str,
    report: Path | None,
    **options: Any,
) -> None:
    """Let bots play, and tell how often they win, why they lose, and what never matters.

    The games have the seeds from --seed on, by default from 0. Ctrl-C prints what there is.
    """
    from .findings import findings
    from .report_page import as_page
    from .report_text import as_text
    from .tally import Tally

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError(say("The report is a web page. Give it a name such as report.html."))
    if report and not report.parent.is_dir():
        raise click.UsageError(inert(say("There is no folder {folder} for the report.", folder=report.parent)))
    with failures_reported():
        facts, tally, first = Facts(scenario_of(name, **options)), Tally(), seed or 0
        job, stopped = _job(facts, bots, strength), None
        try:
            with suppress(KeyboardInterrupt), running_workers(jobs, cluster) as workers:
                _play(workers, job, range(first, first + games), tally)
        except Failure as failure:
            if not tally.games:
                raise
            stopped = Failure(
                say(
                    "{message} The report is of {played} of the {games} games.",
                    message=failure.message,
                    played=f"{tally.games:,}",
                    games=f"{games:,}",
                )
            )
        found = findings(facts, job, tally, first, _replays(facts, tally))
        click.echo(as_safe_json(found) if format_ == "json" else inert(as_text(found)))
        if report:
            write_atomically(report, as_page(found))
    raise stopped or SystemExit(1 if tally.unfinished else 130 if tally.games < games else 0)


def _replays(facts: Facts, tally: "Tally") -> dict[int, str]:
    saved = {}
    for fault in tally.faults if "chapter" not in facts.table else ():
        path = (
            user_folder("replays")
            / f"{''.join(filter(str.isidentifier, facts.options.scenario))[:40]}-{fault.seed}.json"
        )
        with suppress(FileError):  # the seed still tells how to meet it again
            saved[fault.seed] = str(save_moves(facts, fault.seed, fault.moves, path))
    return saved


def _share(written: str) -> float:
    with suppress(ValueError):
        number = float(written.removesuffix("%").replace(",", "."))
        if 0 <= (share := number / 100 if written.endswith("%") or number > 1 else number) <= 1:
            return share
    raise ValueError(say("Write it as 0.6 or as 60%."))


@click.command()
@click.argument("name", metavar="SET")
@click.option(
    "--target",
    type=_share,
    default="0.6",
    metavar="SHARE",
    help="How often seat 1 should win, such as 0.6 or 60%. By default 0.6.",
)
@game_options
@bot_options
@work_options(games=40)
def tune(
    name: str,
    target: float,
    seed: int | None,
    bots: tuple[str, ...],
    strength: int,
    games: int,
    jobs: int | None,
    cluster: str | None,
    **options: Any,
) -> None:
    """Search for the settings at which bots win as often as wanted, and print them as YAML.

    Each try plays the same seeds, and the answer is checked on twice as many fresh ones. What --set gives stays.
    """
    from .findings import rate
    from .tally import Tally
    from .tuning import Tuner
    from .wording import percent

    with failures_reported(), running_workers(jobs, cluster) as workers:
        facts, first = Facts(scenario_of(name, **options)), seed or 0

        def measure(settings: dict[str, int], seeds: range = range(first, first + games)) -> dict[str, Any]:
            tally, label = Tally(), ", ".join(f"{key} {value}" for key, value in settings.items())
            _play(workers, _job(facts, bots, strength, **settings), seeds, tally, label)
            if tally.faults:
                raise Failure(
                    say(
                        "With {label}, seed {seed} does not end. {problem}",
                        label=label,
                        seed=tally.faults[0].seed,
                        problem=tally.faults[0].problem,
                    )
                )
            click.echo(f"# {label}: {percent(found := rate(tally.wins[1], tally.games))}")
            return found

        tuner = Tuner(facts, target, lambda settings: float(measure(settings)["rate"]))
        if not tuner.knobs:
            raise Failure(
                say(
                    "There is no setting left to tune."
                    " --set fixes one; rules offer one with `tune: easier` or `harder`."
                )
            )
        best = tuner.best()
        click.echo("#\n# " + say("On {games} fresh seeds:", games=2 * games))
        confirmed = measure(best, range(first + games, first + 3 * games))
    if not (reached := confirmed["low"] <= target <= confirmed["high"]):
        missed = say(
            "That misses {target}. It is the nearest that was found; more --games give a surer answer.",
            target=f"{target:.0%}",
        )
        click.echo(f"# {missed}")
    played = ", ".join([f"players: {len(facts.seats)}", *facts.options.variants])
    click.echo(inert("# " + say("Played with {options}.", options=played)))
    click.echo("# " + say("Change these fields where your set gives the scenario:"))
    lines = "".join(f"\n    {key}: {value}" for key, value in (facts.options.as_given | best).items())
    click.echo(inert(f"scenarios:\n  {facts.options.scenario}:{lines}"))
    raise SystemExit(0 if reached else 1)


COMMANDS = [simulate, tune]
