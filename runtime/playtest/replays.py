"""Saves the games that met a fault, for `replay`."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..engine.referee import Facts
from ..files import FileError, save_moves
from .tally import Fault

LONGEST_PART = 40


def save_replays(facts: Facts, faults: Iterable[Fault], folder: Path, *names: str) -> dict[int, str]:
    """The file of each, by its seed. It is named after `names`."""
    stem, saved = "-".join("".join(it for it in name if it.isalnum() or it == "_")[:LONGEST_PART] for name in names), {}
    for fault in faults:
        with suppress(FileError):  # the seed still tells how to meet it again
            saved[fault.seed] = str(save_moves(facts, fault.seed, fault.moves, folder / f"{stem}-{fault.seed}.json"))
    return saved
