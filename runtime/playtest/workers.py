"""Shares games out: in this process, over several, or on a Dask cluster. The result is the same."""

import gc
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from multiprocessing import active_children, parent_process
from threading import Thread

from ..translation import say
from .batches import Workers, WorkersError, here, play_batch, spread
from .cluster import cluster_workers
from .playing import Job
from .tally import Tally

MOST_PROCESSES_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


def workers(jobs: int = 1, cluster: str | None = None) -> AbstractContextManager[Workers]:
    if cluster:
        return cluster_workers(cluster)
    if jobs == 1:
        return nullcontext(here)
    return _processes(min(jobs, MOST_PROCESSES_ON_WINDOWS) if sys.platform == "win32" else jobs)


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    pool = ProcessPoolExecutor(count, initializer=_begin_work, initargs=(gc.get_threshold()[0],))

    def submit(job: Job, batch: Sequence[int]) -> Future[tuple[Tally, float]]:
        try:
            return pool.submit(play_batch, job, batch)
        except OSError as problem:
            raise WorkersError(
                say(
                    "{count} processes cannot be started: {reason}. Try fewer --jobs.",
                    count=count,
                    reason=problem.strerror,
                )
            ) from None

    try:
        yield lambda job, seeds: spread(partial(submit, job), partial(wait, return_when=FIRST_COMPLETED), seeds, count)
    except BrokenExecutor:
        raise WorkersError(
            say("A process that played games has died, perhaps for lack of memory. Try fewer --jobs.")
        ) from None
    finally:
        for process in active_children():
            process.terminate()
        pool.shutdown(cancel_futures=True)


def _begin_work(objects_between_collections: int) -> None:
    gc.set_threshold(objects_between_collections)  # a spawned process does not inherit it
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process, which then prints what it has
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers."""
    parent = parent_process()
    assert parent
    parent.join()
    os._exit(1)
