"""Output that authors' text cannot steer."""

import io
import sys
from typing import TextIO

from rich.console import Console
from rich.text import Text

from ..engine.table.wording import harmless, inert


class _Plain(io.StringIO):
    """Passes on what rich has laid out, as inert lines without their padding."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(inert("\n".join(line.rstrip(" ") for line in text.split("\n"))))
        self.stream.flush()
        return len(text)


def plain_console() -> Console:
    return Console(file=_Plain(sys.stdout), width=110, color_system=None, force_terminal=False, legacy_windows=False)


def show(console: Console, text: str, style: str = "") -> None:
    if text:
        console.print(Text(harmless(text), style=style))
