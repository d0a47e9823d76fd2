"""Writes a site to a folder or an archive. Nothing is replaced but what an earlier site has put there."""

import json
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from ..engine.errors import OptionError
from ..files import write_atomically
from ..translation import say
from .site import INDEX, MAKER, zipped


def _is_archive(target: Path) -> bool:
    return target.suffix.lower() == ".zip" and not target.is_dir()


def earlier_files(target: Path) -> list[str]:
    """Raises OptionError if the target holds anything but a site."""
    with suppress(OSError, ValueError, LookupError, TypeError, BadZipFile):
        if not target.exists() or (target.is_dir() and not any(target.iterdir())):
            return []
        if _is_archive(target):
            with ZipFile(target) as archive:
                index = json.loads(archive.read(INDEX))
        else:
            index = json.loads((target / INDEX).read_bytes())
        if index["made_by"] == MAKER:
            return [*map(str, index["files"])]
    raise OptionError(say("{path} holds something that `publish` has not written. Choose another name.", path=target))


def write_site(files: dict[str, bytes], target: Path) -> None:
    outdated = [name for name in earlier_files(target) if name not in files]
    if _is_archive(target):
        write_atomically(target, zipped(files))
        return
    if links := [
        name for name in (*files, *outdated) if not (target / name).resolve().is_relative_to(target.resolve())
    ]:
        raise OptionError(say("{path} leads out of the folder. Remove it.", path=target / links[0]))
    # The index comes first, so that a folder which was left half written is known as ours.
    for name in sorted(files, key=lambda each: each != INDEX):
        with suppress(OSError):  # writing then says what is wrong
            (target / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target / name, files[name])
    for name in outdated:
        with suppress(OSError):
            (target / name).unlink()
