"""Reads a repository. It uses only commands that write neither the index nor the working tree."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath
from shutil import copyfile
from tempfile import TemporaryDirectory

from vlastovka.runtime.command_line import pasteable

from ..messages import say
from ..reading.folders import RULESET, SET, SUFFIXES, is_inside

LINK = b"120000"


class GitError(Exception):
    """Its one argument is a message that says what to do."""


def _git(folder: Path, *args: str, given: bytes = b"", may_find_nothing: bool = False) -> bytes:
    in_english = os.environ | {"LC_ALL": "C"}
    try:
        done = subprocess.run(["git", *args], cwd=folder, env=in_english, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        raise GitError(say("This needs git, which is not installed.")) from None
    except OSError as problem:
        raise GitError(say("Git has failed: {reason}", reason=problem.strerror)) from None
    if done.returncode and not (may_find_nothing and done.returncode == 1):
        raise GitError(_refusal(folder, done.stderr.decode("utf-8", "replace") or f"status {done.returncode}"))
    return done.stdout


def _refusal(folder: Path, reason: str) -> str:
    if "not a git repository (or any" in reason:
        return say("{folder} is not in a git repository.", folder=folder)
    if foreign := re.search("dubious ownership in repository at '(.*)'", reason):
        return say(
            "Git refuses {folder}, as it belongs to another user. If you trust it, run `{command}`.",
            folder=foreign[1],
            command=pasteable(["git", "config", "--global", "--add", "safe.directory", foreign[1]]),
        )
    return say("Git has failed: {reason}", reason=" ".join(reason.split()))


def _line(folder: Path, *args: str) -> str:
    """Empty if git finds no such thing."""
    return os.fsdecode(_git(folder, *args, may_find_nothing=True)).rstrip("\r\n")


def _commit_named(root: Path, ref: str) -> str:
    return _line(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")


def repository_of(folder: Path) -> Path:
    return Path(_line(folder, "rev-parse", "--show-toplevel")).resolve()


@dataclass
class Base:
    commit: str
    is_fork_point: bool  # or else the history that the two share is not there


def find_base(root: Path, ref: str) -> Base:
    """Where the present branch left REF, so that what has come to REF since does not look like a part of the change."""
    commit, head = commit_of(root, ref), _commit_named(root, "HEAD")
    shared = head and _line(root, "merge-base", commit, head)
    return Base(shared or commit, bool(shared))


def commit_of(root: Path, ref: str) -> str:
    if commit := _commit_named(root, ref):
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
    listed = _git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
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


def _in_sets(files: Iterable[PurePosixPath]) -> list[PurePosixPath]:
    visible = [path for path in files if not is_hidden(path)]
    folders = {folder for _, folder in manifests(visible)}
    return [path for path in visible if folders.intersection(path.parents)]


def _working_blobs(root: Path) -> dict[PurePosixPath, bytes]:
    """The id that each plain file of a set would get if it were added, after git has converted its line ends."""
    files = [
        path
        for path in _in_sets(working_files(root))
        if (root / path).is_file() and not (root / path).is_symlink() and os.access(root / path, os.R_OK)
    ]
    quoted = (re.sub(rb'["\\\r\n]', lambda sign: b"\\%03o" % ord(sign[0]), os.fsencode(path)) for path in files)
    ids = _git(root, "hash-object", "--stdin-paths", given=b"".join(b'"%s"\n' % name for name in quoted))
    return dict(zip(files, ids.split(), strict=True))


@contextmanager
def copy_of(root: Path, commit: str) -> Iterator[tuple[Path, list[PurePosixPath]]]:
    """A temporary folder with the sets and rulesets of a commit, and the list of its files.

    A checkout may differ from its blob, as by line ends. So what git holds to be unchanged comes from the working tree.
    """
    blobs = {}
    for line in filter(None, _git(root, "ls-tree", "-r", "-z", commit).split(b"\0")):
        about, _, name = line.partition(b"\t")
        mode, type_, id_ = about.split()
        if type_ == b"blob":
            blobs[PurePosixPath(os.fsdecode(name))] = mode, id_
    # Links come last, so that no file is written through one.
    files = sorted(_in_sets(blobs), key=lambda path: blobs[path][0] == LINK)
    stream = BytesIO(_git(root, "cat-file", "--batch", given=b"".join(blobs[path][1] + b"\n" for path in files)))
    working = _working_blobs(root)
    path_of_blob = {id_: path for path, id_ in working.items()}
    with TemporaryDirectory(prefix="vlastovka-") as scratch:
        copy = Path(scratch).resolve() / root.name
        copy.mkdir(exist_ok=True)
        for path in files:
            if len(header := stream.readline().split()) != 3:
                raise GitError(say("Git cannot read {path} of the base. Run `git fetch`.", path=path))
            content, (mode, id_) = stream.read(int(header[2]) + 1)[:-1], blobs[path]
            if not is_inside(copy / path, copy):  # on Windows, a name with backslashes may lead out
                continue
            with suppress(OSError):  # a name or a link that this system cannot have
                (copy / path).parent.mkdir(parents=True, exist_ok=True)
                if working.get(path) == id_:
                    copyfile(root / path, copy / path)
                elif mode == LINK:
                    (copy / path).symlink_to(os.fsdecode(content))
                elif id_ in path_of_blob:  # it has moved
                    copyfile(root / path_of_blob[id_], copy / path)
                else:
                    (copy / path).write_bytes(content)
        yield copy, files
