"""Processes that run either this checkout or the release, for the scripts that compare the two."""

import compileall
import io
import multiprocessing
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

import vlastovka.runtime

RELEASE = "2613420"
CHECKOUT = Path(__file__).absolute().parents[2]
sys.path.append(str(CHECKOUT / "tests"))


def own_root():
    """The folder that this process has the program from."""
    return Path(vlastovka.runtime.__file__).parents[1]


def is_release():
    return own_root().parent.name == RELEASE


@contextmanager
def unpacked_release():
    """A folder to put on the path, with the release in it."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", "--prefix=vlastovka/", RELEASE], cwd=CHECKOUT)
    with tempfile.TemporaryDirectory() as name:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder := Path(name, RELEASE))
        # An installed package has its bytecode.
        for root in (folder / "vlastovka", own_root()):
            for package in ("compiler", "runtime"):
                compileall.compile_dir(root / package, quiet=1)
        yield folder


def side(release=None):
    """A pool of one process, which imports the release from that folder, or else what this process imports."""
    path = sys.path[:]
    sys.path[:0] = [str(release)] if release else []
    pool = multiprocessing.get_context("spawn").Pool(1)
    sys.path[:] = path
    assert pool.apply(is_release) == bool(release)
    return pool
