"""Reads a repository. It uses only commands that write neither the index nor the working tree."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ..messages import say
from ..reading.folders import RULESET, SET, SUFFIXES

LINK = b"120000"


class GitError(Exception):
    """Its one argument is a message that says what to do."""


def _git(folder: Path, *args: str, given: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *args], cwd=folder, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        raise GitError(say("This needs git, which is not installed.")) from None
    return None if done.returncode else done.stdout


def _line(folder: Path, *args: str) -> str:
    return os.fsdecode(_git(folder, *args) or b"").rstrip("\r\n")


def repository_of(folder: Path) -> Path:
    if root := _line(folder, "rev-parse", "--show-toplevel"):
        return Path(root).resolve()
    raise GitError(say("{folder} is not in a git repository.", folder=folder))


@dataclass
class Base:
    commit: str
    is_fork_point: bool  # or else the history that the two share is not there


def find_base(root: Path, ref: str) -> Base:
    """Where the present branch left REF, so that what has come to REF since does not look like a part of the change."""
    shared = _line(root, "merge-base", commit := commit_of(root, ref), "HEAD")
    return Base(shared or commit, bool(shared))


def commit_of(root: Path, ref: str) -> str:
    if commit := _line(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"):
        return commit
    if _line(root, "rev-parse", "--is-shallow-repository") == "true":
        raise GitError(
            say(
                "This shallow clone has no `{ref}`. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.",
                ref=ref,
            )
        )
    if not _line(root, "rev-list", "--all", "--max-count=1"):
        raise GitError(say("This repository has no commit to compare with. Run `git add .` and `git commit` first."))
    raise GitError(say("There is no branch, tag or commit `{ref}`. `git branch --all` lists the branches.", ref=ref))


def working_files(root: Path) -> list[PurePosixPath]:
    """With new ones that are not ignored, and without those that have been deleted."""
    listed = _git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard") or b""
    names = {os.fsdecode(name) for name in listed.split(b"\0") if name}
    return [PurePosixPath(name) for name in sorted(names) if os.path.lexists(root / name)]


def manifests(files: list[PurePosixPath]) -> set[tuple[str, PurePosixPath]]:
    """The role and the folder of each set and ruleset among the files."""
    return {
        (path.stem.lower(), path.parent)
        for path in files
        if path.stem.lower() in (SET, RULESET) and path.suffix.lower() in SUFFIXES and not is_hidden(path)
    }


def is_hidden(path: PurePosixPath) -> bool:
    return any(part.startswith(".") for part in path.parts)


@contextmanager
def copy_of(root: Path, commit: str) -> Iterator[tuple[Path, list[PurePosixPath]]]:
    """A temporary folder with the sets and rulesets of a commit, and the list of its files."""
    blobs = {}
    for line in filter(None, (_git(root, "ls-tree", "-r", "-z", commit) or b"").split(b"\0")):
        about, _, name = line.partition(b"\t")
        mode, type_, id_ = about.split()
        if type_ == b"blob" and not is_hidden(path := PurePosixPath(os.fsdecode(name))):
            blobs[path] = mode, id_
    folders = {folder for _, folder in manifests(list(blobs))}
    # Links come last, so that no file is written through one.
    files = sorted((path for path in blobs if folders.intersection(path.parents)), key=lambda p: blobs[p][0] == LINK)
    stream = BytesIO(_git(root, "cat-file", "--batch", given=b"".join(blobs[path][1] + b"\n" for path in files)) or b"")
    with TemporaryDirectory(prefix="vlastovka-") as scratch:
        copy = Path(scratch).resolve() / root.name
        copy.mkdir(exist_ok=True)
        for path in files:
            if len(header := stream.readline().split()) != 3:
                raise GitError(say("Git cannot read {path} of the base. Run `git fetch`.", path=path))
            content = stream.read(int(header[2]) + 1)[:-1]
            with suppress(OSError):  # a name or a link that this system cannot have
                (copy / path).parent.mkdir(parents=True, exist_ok=True)
                if blobs[path][0] == LINK:
                    (copy / path).symlink_to(os.fsdecode(content))
                else:
                    (copy / path).write_bytes(content)
        yield copy, files
