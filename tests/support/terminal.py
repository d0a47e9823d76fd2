"""Drives the program through a real pseudo-terminal."""

import os
import re
import select
import subprocess
import time

import pytest

from .sets import PROGRAM

PATIENCE = 60
CLEAR = "\x1b[2J"


class Terminal:
    def __init__(self, *args, columns=100):
        pty = pytest.importorskip("pty", reason="needs a pseudo-terminal")
        self.descriptor, theirs = pty.openpty()
        env = os.environ | {"TERM": "xterm", "COLUMNS": str(columns), "LINES": "50", "PYTHONUTF8": "1"}
        self.process = subprocess.Popen(
            [*PROGRAM, *map(str, args)], stdin=theirs, stdout=theirs, stderr=theirs, env=env
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.descriptor)

    def read(self, until=None):
        """What is printed up to a text, or to the end. Colours are dropped, and clearing is shown as a line."""
        raw, deadline = b"", time.monotonic() + PATIENCE
        while until is None or until.encode() not in raw:
            assert select.select([self.descriptor], [], [], max(0, deadline - time.monotonic()))[0], raw.decode()
            try:
                chunk = os.read(self.descriptor, 65536)
            except OSError:
                chunk = b""
            if not chunk:
                assert until is None, raw.decode()
                break
            raw += chunk
        text = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", raw.decode().replace(CLEAR, "\n<cleared>\n"))
        return "\n".join(line.rstrip() for line in text.split("\n"))

    def type(self, keys, until=None):
        os.write(self.descriptor, keys.encode())
        return self.read(until)
