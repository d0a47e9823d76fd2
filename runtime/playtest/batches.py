"""Plays games a batch at a time, wherever that is."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from threading import local
from time import monotonic
from typing import Any

from ..engine.errors import EngineFault, OptionError, RuleFault, TableError
from ..own_faults import OwnFault, in_words
from .campaigns import CampaignPlayer
from .playing import Job, Player
from .tally import Tally

SECONDS_A_BATCH = 0.25  # decides how the games are split, never what they come to
LARGEST_BATCH = 1000
# Plays the games of a job, and gives their tallies as they come.
Workers = Callable[[Job, Sequence[int]], Iterator[Tally]]

_own = local()  # a cluster's worker may run several threads, and a linked scenario serves one


class WorkersError(Exception):
    """They cannot be reached, or have stopped. Its text says what to do."""


def play_batch(job: Job, seeds: Sequence[int]) -> tuple[Tally, float]:
    """With the seconds that a game took. Each process links a job once."""
    try:
        if getattr(_own, "job", None) != job.name:
            _own.player, _own.job = CampaignPlayer(job) if "chapter" in job.table else Player(job), job.name
        start = monotonic()
        return _own.player.play(seeds), (monotonic() - start) / len(seeds)
    except Exception as problem:
        if isinstance(problem, OptionError | TableError | RuleFault) and not isinstance(problem, EngineFault):
            raise
        raise OwnFault(in_words(problem)) from problem  # its place would not reach another process


class _Batches:
    """Cuts the seeds into batches that take about the same short time, going by the games so far."""

    def __init__(self, seeds: Sequence[int], workers: int) -> None:
        self.left, self.workers, self.size = seeds, workers, 1

    def __iter__(self) -> Iterator[Sequence[int]]:
        while self.left:
            size = max(1, min(self.size, len(self.left) // self.workers))
            batch, self.left = self.left[:size], self.left[size:]
            yield batch

    def took(self, result: tuple[Tally, float]) -> Tally:
        tally, seconds = result
        self.size = int(min(LARGEST_BATCH, SECONDS_A_BATCH / max(seconds, 1e-6)))
        return tally


def here(job: Job, seeds: Sequence[int]) -> Iterator[Tally]:
    batches = _Batches(seeds, 1)
    return (batches.took(play_batch(job, batch)) for batch in batches)


def spread(
    submit: Callable[[Sequence[int]], Any], first_done: Callable[[set[Any]], Any], seeds: Sequence[int], workers: int
) -> Iterator[Tally]:
    """Keeps two batches for each worker on their way, so that memory does not grow with the games."""
    batches = _Batches(seeds, workers)
    waiting = iter(batches)
    running = {submit(batch) for batch in islice(waiting, 2 * workers)}
    try:
        while running:
            done, running = first_done(running)
            for each in done:
                yield batches.took(each.result())
                running |= {submit(batch) for batch in islice(waiting, 1)}
    finally:
        for each in running:
            each.cancel()
