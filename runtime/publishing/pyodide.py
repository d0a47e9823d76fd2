"""The files of Pyodide that a site needs, from its makers' npm package. Each is checked by its hash."""

import hashlib
import os
import tarfile
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from ..files import FileError, write_atomically
from ..translation import say

VERSION = "314.0.8"
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
SECONDS_OF_SILENCE = 60


def _sound(files: dict[str, bytes]) -> dict[str, bytes]:
    return {name: raw for name, raw in files.items() if hashlib.sha256(raw).hexdigest() == HASHES[name]}


def _sound_in(folder: Path) -> dict[str, bytes]:
    found = {}
    for name in HASHES:
        with suppress(OSError):
            found[name] = (folder / name).read_bytes()
    return _sound(found)


def from_folder(folder: Path) -> dict[str, bytes]:
    found = _sound_in(folder)
    if wrong := [name for name in HASHES if name not in found]:
        raise FileError(
            say(
                "{path} is missing, or is not that of Pyodide {version}. Run: npm install pyodide@{version}",
                path=folder / wrong[0],
                version=VERSION,
            )
        )
    return found


def fetched(cache: Path) -> dict[str, bytes]:
    """Only the first time, or if the cache is damaged."""
    if (found := _sound_in(cache)).keys() == HASHES.keys():
        return found
    registry = os.environ.get("npm_config_registry") or "https://registry.npmjs.org"  # noqa: SIM112
    address = f"{registry.rstrip('/')}/pyodide/-/pyodide-{VERSION}.tgz"
    try:
        found = _sound(_unpacked(address))
        if found.keys() != HASHES.keys():
            raise ValueError(say("its files are not the expected ones"))
    except (OSError, ValueError, EOFError, HTTPException, tarfile.TarError) as problem:
        raise FileError(
            say(
                "{address} cannot be fetched: {reason}. Try again, or give --runtime with a folder that has Pyodide.",
                address=address,
                reason=problem,
            )
        ) from None
    for name, raw in found.items():
        with suppress(FileError):  # it is then fetched again next time
            write_atomically(cache / name, raw)
    return found


def _unpacked(address: str) -> dict[str, bytes]:
    found = {}
    with urlopen(address, timeout=SECONDS_OF_SILENCE) as answer, tarfile.open(fileobj=answer, mode="r|gz") as package:
        for member in package:
            if (name := member.name.removeprefix("package/")) in HASHES and (file := package.extractfile(member)):
                found[name] = file.read()
    return found
