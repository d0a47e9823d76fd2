"""The standard streams of every command: their encoding, and what happens when one is closed or fails."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..command_line import Failure
from ..translation import say, speaking


@contextmanager
def standard_streams() -> Iterator[None]:
    _replace_closed()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console keeps its encoding, and if that has no `č` it shows a question mark.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as problem:
        with suppress(OSError), speaking(None):
            Failure(_in_words(problem)).show()
        # Python would try again, at its exit, to write what is left.
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        raise SystemExit(1) from None


def _replace_closed() -> None:
    """Closed input is empty, and closed output is dropped."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            # This takes the stream's number, which a saved game would otherwise get.
            os.set_inheritable(nowhere := os.open(os.devnull, os.O_RDWR), True)
            # Windows takes its null device for a keyboard.
            stream = io.TextIOWrapper(io.BytesIO(), "utf-8") if name == "stdin" else os.fdopen(nowhere, "w")
            setattr(sys, name, stream)


def _in_words(problem: OSError) -> str:
    what = (
        say("{filename} cannot be used", filename=problem.filename)
        if problem.filename
        else say("Input or output has failed")
    )
    fix = say("Make room, or write to another disk.") if problem.errno == errno.ENOSPC else ""
    return f"{what}: {problem.strerror or problem}. {fix}".strip()
