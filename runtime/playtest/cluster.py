"""Plays games on a Dask cluster, whose workers may come and go."""

import logging
import pickle
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import partial
from pkgutil import resolve_name
from threading import Event, Thread
from typing import Any

import click

from ..extras import install_hint
from ..translation import say
from .batches import Workers, WorkersError, play_batch, spread
from .playing import Job
from .tally import Tally

SECONDS_TO_CONNECT = 10
SECONDS_BETWEEN_LOOKS = 5  # at whether any worker is left
START_A_WORKER = "dask worker ADDRESS --nthreads 1"


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise WorkersError(install_hint("--cluster", "cluster")) from None
    # It would log a traceback for each failure that is told here in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as problem:
        raise WorkersError(
            say("The cluster at {address} cannot be reached: {problem}", address=address, problem=problem)
        ) from None
    with client, client.as_current():
        Thread(target=copy_context().run, args=(_tell_when_deserted, client, is_over := Event()), daemon=True).start()
        try:
            yield partial(_play, client)
        finally:
            is_over.set()


def _play(client: Any, job: Job, seeds: Sequence[int]) -> Iterator[Tally]:
    from distributed import KilledWorker, wait
    from distributed.client import ClosedClientError

    try:
        if not (threads := sum(client.nthreads().values())):
            raise WorkersError(say("The cluster has no workers. Start some with `{command}`.", command=START_A_WORKER))
        _require_package(client)
        # The scheduler can run a task again for another worker. Scattered data is lost with those that hold it.
        sent = client.submit(_unpacked, zlib.compress(pickle.dumps(job)), pure=False)
        submit = partial(client.submit, play_batch, sent, pure=False)
        yield from spread(submit, partial(wait, return_when="FIRST_COMPLETED"), seeds, threads)
    except KilledWorker:
        raise WorkersError(
            say("The cluster's workers keep dying, perhaps for lack of memory. Their logs tell why.")
        ) from None
    except (CancelledError, ClosedClientError, OSError):
        raise WorkersError(say("The cluster has stopped, or the connection to it is lost.")) from None


def _require_package(client: Any) -> None:
    for where, run in (
        (say("The cluster's scheduler"), client.run_on_scheduler),
        (say("A worker of the cluster"), client.run),
    ):
        try:
            run(resolve_name, f"{__name__}:{_unpacked.__name__}")
        except ImportError:
            raise WorkersError(
                say(
                    "{where} lacks this version of Vlaštovka. Install it for the scheduler and for every worker.",
                    where=where,
                )
            ) from None


def _unpacked(packed: bytes) -> Job:
    job: Job = pickle.loads(zlib.decompress(packed))
    return job


def _tell_when_deserted(client: Any, is_over: Event) -> None:
    """Dask then waits for new workers, which would look like a hang."""
    with suppress(Exception):  # the main thread meets the same failure, and tells it
        while not is_over.wait(SECONDS_BETWEEN_LOOKS):
            if not client.nthreads():
                click.echo(
                    say(
                        "Waiting, as the cluster has no workers left. Start some with `{command}`. Ctrl-C stops.",
                        command=START_A_WORKER,
                    ),
                    err=True,
                )
                return
