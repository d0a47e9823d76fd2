"""Keeps Python's collector of cycles out of a compilation's way.

A large set makes many objects that all live on, and looking through them again and again is slow.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_blocks_in_use = 0  # of memory, after the last collection here or else after the first compilation


def collect_if_grown(times: float) -> None:
    """Python does not count what was made old at once, and would never get round to freeing earlier compilations."""
    global _blocks_in_use
    if 0 < times * _blocks_in_use < sys.getallocatedblocks():
        gc.collect()
        _blocks_in_use = sys.getallocatedblocks()


@contextmanager
def collector_paused() -> Iterator[None]:
    global _blocks_in_use
    if not gc.isenabled():
        yield
        return
    collect_if_grown(2)
    gc.disable()
    try:
        yield
    finally:
        # Makes all that was built old at once, or the next collection would walk through it.
        if not gc.get_freeze_count():  # what the calling program has frozen must stay so
            gc.freeze()
            gc.unfreeze()
        gc.enable()
        _blocks_in_use = _blocks_in_use or sys.getallocatedblocks()
