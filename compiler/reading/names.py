"""When two names are the same. macOS can write an accent as a sign after its letter, and people type loosely."""

import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path, PurePath, PurePosixPath

from ..diagnostics import plain


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


@lru_cache(maxsize=4096)
def loose(name: str) -> str:
    """Its words alone, without capitals and accents."""
    return "_".join(re.findall(r"[^\W_]+", plain(name)))


def id_from(name: str) -> str:
    """`Keeper's Key` gives `keepers_key`. It may be empty, or start with a digit."""
    return "_".join(re.findall(r"[^\W_\x80-\xbf]+", re.sub("['’]", "", composed(name.lower()))))


def as_path(written: str) -> PurePosixPath:
    """A path that a set gives, with either slash."""
    return PurePosixPath(written.replace("\\", "/"))


def listing(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (only the names are wanted)
    except (OSError, ValueError):
        return []


def located(folder: Path, path: PurePath) -> Path:
    """Where a path leads from a folder, with its accents spelt as they are on the disk."""
    for part in path.parts:
        names = [] if part.isascii() else listing(folder)
        alike = (name for name in names if composed(name) == composed(part))
        folder /= part if part in names else next(alike, part)
    return folder
