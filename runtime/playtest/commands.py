"""`simulate`, `balance` and `tune`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..command_line import (
    Failure,
    bot_options,
    campaign_option,
    failures_reported,
    game_options,
    scenario_of,
    user_folder,
)
from ..engine.referee import Facts
from ..engine.table.types import Json
from ..engine.table.wording import inert
from ..files import write_atomically
from ..showing.markup import as_safe_json
from ..translation import say, translated
from .options import job_of, play_into, report_options, running_workers, work_options

if TYPE_CHECKING:
    from .batches import Workers
    from .playing import Job
    from .tally import Tally

Wording = Callable[[Json], str]


@click.command()
@click.argument("name", metavar="SET")
@game_options
@campaign_option
@bot_options
@work_options(games=100)
@report_options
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
    from .doubts import NOTED, Doubts
    from .findings import findings
    from .report_page import as_page
    from .report_text import as_text
    from .tally import Tally

    with failures_reported():
        facts, tally, first = Facts(scenario_of(name, **options)), Tally(), seed or 0
        job, stopped, doubts = job_of(facts, bots, strength), None, list[Json]()
        if "planner" in job.bots and "chapter" not in facts.table:
            job = replace(job, noted=range(first, first + NOTED), gauges=True)
        try:
            with suppress(KeyboardInterrupt), running_workers(jobs, cluster) as workers:
                play_into(workers, job, range(first, first + games), tally)
                doubts += Doubts(facts, job, tally, partial(_compared, workers)).found()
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
        found = findings(facts, job, tally, first, _replays(facts, tally)) | {"doubts": doubts}
        _tell(found, format_, report, as_text, as_page)
    raise stopped or SystemExit(1 if tally.unfinished else 130 if tally.games < games else 0)


def _compared(workers: "Workers", job: "Job", seeds: Sequence[int]) -> "Tally":
    from .tally import Tally

    play_into(workers, job, seeds, tally := Tally(), say("For comparison"))
    return tally


def _replays(facts: Facts, tally: "Tally") -> dict[int, str]:
    from .replays import save_replays

    if not tally.faults or "chapter" in facts.table:
        return {}
    return save_replays(facts, tally.faults, user_folder("replays"), facts.options.scenario)


def _tell(found: Json, format_: str, report: Path | None, as_text: Wording, as_page: Wording) -> None:
    click.echo(as_safe_json(found) if format_ == "json" else inert(as_text(found)))
    if report:
        write_atomically(report, as_page(found))


@click.command()
@click.argument("name", metavar="SET")
@game_options
@bot_options
@work_options(games=50)
@report_options
def balance(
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
    """Tell what each card does to the win rate, and which are too strong, too weak or never worth using.

    The same seeds are played with each card and without it. Where the answer is close, up to four times --games are
    played. Ctrl-C prints what there is.
    """
    from .balance import ROUNDS, Balance
    from .balance_report import as_page, as_text, findings
    from .wording import fault

    with failures_reported():
        facts, first = Facts(scenario_of(name, **options)), seed or 0
        job = replace(job_of(facts, bots, strength), noted=range(first, first + ROUNDS[-1][0] * games))
        if not (scales := Balance(facts, job)).cards:
            raise Failure(say("This scenario has no cards to compare: no kind in it has `copies: yes`."))
        with suppress(KeyboardInterrupt), running_workers(jobs, cluster) as workers:
            scales.measure(partial(play_into, workers), games)
        if faults := scales.tally.faults:
            raise Failure(fault({"seed": faults[0].seed, "problem": translated(faults[0].problem)}))
        found = findings(scales)
        _tell(found, format_, report, as_text, as_page)
    raise SystemExit(0 if scales.is_finished else 130)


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
            play_into(workers, job_of(facts, bots, strength, **settings), seeds, tally, label)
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


COMMANDS = [simulate, balance, tune]
