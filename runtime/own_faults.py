"""An exception that nothing expects is a fault of ours. The user gets its cause in one message, and no traceback."""

from pathlib import Path
from traceback import walk_tb

from .engine.errors import EngineFault
from .translation import say

ROOT = Path(__file__).parents[1]
LONGEST_CAUSE = 200


class OwnFault(Exception):
    """One that is in words already, as it must be to leave a worker's process."""


def in_words(problem: BaseException) -> str:
    if isinstance(problem, OwnFault):
        return str(problem)
    if isinstance(problem, EngineFault):
        problem = problem.__cause__ or problem.__context__ or problem
    cause = " ".join(f"{type(problem).__name__}: {problem}"[:LONGEST_CAUSE].split())
    return say(
        "This is a fault in Vlaštovka, not in your game or files: {cause}. Please report it, with what led to it.",
        cause=cause + _place(problem),
    )


def _place(problem: BaseException) -> str:
    """The innermost line of our own code."""
    place = ""
    for frame, line in walk_tb(problem.__traceback__):
        file = Path(frame.f_code.co_filename)
        if file.is_relative_to(ROOT / "runtime") or file.is_relative_to(ROOT / "compiler"):
            place = f" ({file.relative_to(ROOT).as_posix()}:{line})"
    return place
