"""Checks that `art` names a file of its set."""

import os
from pathlib import Path, PurePosixPath

from ..diagnostics import MOST_SUGGESTIONS, Report, nearest, shorten
from ..messages import say
from ..reading.folders import is_inside, shown
from ..reading.names import as_path, composed, listing, located
from ..reading.tree import Text

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def check_picture(written: Text, root: Path, report: Report) -> None:
    """Capitals must be right, or a set that works on Windows would fail elsewhere."""
    path, here = as_path(written), root
    for part in path.parts:
        if path.is_absolute() or part == ".." or "\0" in part:
            return _report_outside(written, report)
        here = located(folder := here, PurePosixPath(part))
        if here.parent != folder or here.name not in listing(folder):
            return _report_missing(written, root, report)
        if not is_inside(here, root):
            return _report_outside(written, report)
    return None


def _report_outside(written: Text, report: Report) -> None:
    fix = say("Copy the picture into the set's folder.")
    report.error(written.at, "outside-set", say("This path leads out of the set."), fix)


def _report_missing(written: Text, root: Path, report: Report) -> None:
    if report.errors < MOST_SUGGESTIONS and (meant := _meant(as_path(written), root)):
        fix = say("Did you mean `{name}`?", name=meant)
    else:
        fix = say("Save the picture as {path}, or remove `art`.", path=shown(root / as_path(written)))
    report.error(written.at, "missing-file", say("The set has no picture `{path}`.", path=shorten(written)), fix)


def _meant(path: PurePosixPath, root: Path) -> str | None:
    """A picture of much the same name, in any folder and format. A shared folder or suffix is no likeness."""
    by_stem: dict[str, list[str]] = {}
    for top, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for file in (Path(top, name).relative_to(root) for name in sorted(files) if not name.startswith(".")):
            if file.suffix.lower() in SUFFIXES:
                by_stem.setdefault(file.stem, []).append(composed(file.as_posix()))
    stem = nearest(path.stem, by_stem)
    return stem and (nearest(str(path), by_stem[stem]) or by_stem[stem][0])
