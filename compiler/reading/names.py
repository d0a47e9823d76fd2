"""File names. macOS can write an accent as a sign after its letter, and that is still the same name."""

import os
import unicodedata
from pathlib import Path, PurePath, PurePosixPath


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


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
