"""Finds the sets and rulesets that a change touches, also through their rules or their host."""

import filecmp
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath, PurePosixPath
from unicodedata import normalize

from ..build import Build, build
from ..diagnostics import Report, Source
from ..loading.hosts import MOST_SETS
from ..model import Json
from ..reading import folders
from ..reading.folders import RULESET, SET
from ..reading.names import as_path, located
from ..reading.yaml.file import read_yaml
from . import git

Folder = tuple[str, PurePosixPath]  # its role, and its path in the repository


def composed(path: PurePath) -> PurePosixPath:
    """For comparing: on macOS, git and the disk may write the accents of one name differently."""
    return PurePosixPath(normalize("NFC", path.as_posix()))


@dataclass
class Side:
    """The repository before the change, or after it."""

    root: Path
    files: list[PurePosixPath]
    checkout: Path

    @cached_property
    def folders(self) -> set[Folder]:
        return git.manifests(self.files)

    def build(self, role: str, folder: PurePosixPath) -> Build | None:
        alike = [path for own, path in self.folders if own == role and composed(path) == composed(folder)]
        if not alike:
            return None
        with folders.relocated(self.checkout, self.root):
            return build(self.root / (folder if folder in alike else min(alike)), role)

    def has_orphans(self, folder: PurePosixPath) -> bool:
        """Whether content lies there that belongs to no set, as when only its `set.yaml` was deleted."""
        owners = {path for _, path in self.folders}
        content = (path for path in self.files if path.suffix.lower() in folders.SUFFIXES and not git.is_hidden(path))
        return any(folder in path.parents and owners.isdisjoint(path.parents) for path in content)

    def rests_on(self, role: str, folder: PurePosixPath) -> Iterator[PurePosixPath]:
        """The folder, and those of its hosts and its rules that are in the repository."""
        waiting, seen = [(role, self.root / folder)], set[Path]()
        while waiting and len(seen) <= MOST_SETS:
            role, here = waiting.pop()
            if not (here := Path(os.path.normpath(here))).is_relative_to(self.root) or (here in seen and role == SET):
                continue
            seen.add(here)
            yield composed(here.relative_to(self.root))
            main = folders.manifest(here, SET) if role == SET else None
            header: Json = (
                read_yaml(main, Source(""), Report()) if main and folders.is_inside(main, here) else None
            ) or {}
            role, names = (RULESET, header["rules"]) if "rules" in header else (SET, header.get("extends"))
            with folders.relocated(self.checkout, self.root):
                waiting += [
                    (role, folders.bundled(role).get(name, located(here, as_path(name))))
                    for name in (names if isinstance(names, list) else [names])
                    if isinstance(name, str)
                ]


@contextmanager
def sides(root: Path, commit: str) -> Iterator[tuple[Side, Side]]:
    with git.copy_of(root, commit) as (copy, files):
        yield Side(copy, files, root), Side(root, git.working_files(root), root)


def touched(before: Side, after: Side) -> list[Folder]:
    known = {folder for side in (before, after) for _, folder in side.folders}
    shared = set(before.files) & set(after.files)
    changed = {
        next((composed(folder) for folder in path.parents if folder in known), None)
        for path in {*before.files, *after.files}
        if not git.is_hidden(path) and not (path in shared and _same(before.root / path, after.root / path))
    }
    found = {each for side in (before, after) for each in side.folders if changed.intersection(side.rests_on(*each))}
    respelt = {(role, composed(path)) for role, path in found & after.folders}
    return sorted(
        (role, path) for role, path in found if (role, path) in after.folders or (role, composed(path)) not in respelt
    )


def _same(one: Path, other: Path) -> bool:
    try:
        if one.is_symlink() or other.is_symlink():
            return one.readlink() == other.readlink()
        return filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False
