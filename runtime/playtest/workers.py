"""Shares games out: in this process, over several, or on a Dask cluster. The result is the same."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from multiprocessing import active_children
from threading import local
from time import monotonic
from typing import Any

from ..extras import install_hint
from .playing import Job, Player
from .tally import Tally

SECONDS_A_BATCH = 0.25
LARGEST_BATCH = 1000
# Plays the games of a job, and gives their tallies as they come.
Workers = Callable[[Job, range], Iterator[Tally]]

_own = local()  # a cluster's worker may run several threads, and a linked scenario serves one


class WorkersError(Exception):
    """They cannot be reached, or have stopped. Its text says what to do."""


def play_batch(job: Job, seeds: range) -> tuple[Tally, float]:
    """With the seconds that a game took. Each process links a job once."""
    if getattr(_own, "job", None) != job.name:
        _own.player, _own.job = Player(job), job.name
    start = monotonic()
    return _own.player.play(seeds), (monotonic() - start) / len(seeds)


class _Batches:
    """Cuts the seeds into batches that take about the same short time, going by the games so far."""

    def __init__(self, seeds: range, workers: int) -> None:
        self.left, self.workers, self.size = seeds, workers, 1

    def __iter__(self) -> Iterator[range]:
        while self.left:
            size = max(1, min(self.size, len(self.left) // self.workers))
            batch, self.left = self.left[:size], self.left[size:]
            yield batch

    def took(self, result: tuple[Tally, float]) -> Tally:
        tally, seconds = result
        self.size = int(min(LARGEST_BATCH, SECONDS_A_BATCH / max(seconds, 1e-6)))
        return tally


def _here(job: Job, seeds: range) -> Iterator[Tally]:
    batches = _Batches(seeds, 1)
    return (batches.took(play_batch(job, batch)) for batch in batches)


def _spread(
    submit: Callable[[range], Any], first_done: Callable[[set[Any]], Any], seeds: range, workers: int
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


@contextmanager
def workers(jobs: int = 1, cluster: str | None = None) -> Iterator[Workers]:
    if cluster:
        with _dask_client(cluster) as client, client.as_current():
            yield lambda job, seeds: _on_cluster(client, job, seeds)
    elif jobs > 1:
        # Ctrl-C is for the main process, which then prints what it has.
        pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
        try:
            yield lambda job, seeds: _spread(
                lambda batch: pool.submit(play_batch, job, batch),
                partial(wait, return_when=FIRST_COMPLETED),
                seeds,
                jobs,
            )
        except BrokenExecutor:
            raise WorkersError(
                "A process that played games has died, perhaps for lack of memory. Try fewer --jobs."
            ) from None
        finally:
            for process in active_children():
                process.terminate()
            pool.shutdown(cancel_futures=True)
    else:
        yield _here


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise WorkersError(install_hint("--cluster", "cluster")) from None
    try:
        return Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as problem:
        raise WorkersError(f"The cluster at {address} cannot be reached: {problem}") from None


def _on_cluster(client: Any, job: Job, seeds: range) -> Iterator[Tally]:
    from distributed import wait as wait_on_cluster

    if not (threads := sum(client.nthreads().values())):
        raise WorkersError("The cluster has no workers. Start some with `dask worker ADDRESS --nthreads 1`.")
    (sent,) = client.scatter([job], broadcast=True, hash=False)
    submit = partial(client.submit, play_batch, sent, pure=False)
    return _spread(submit, partial(wait_on_cluster, return_when="FIRST_COMPLETED"), seeds, threads)
