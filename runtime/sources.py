"""What the app and the printer need of a set besides its table. The entry point supplies it from the compiler."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from .engine.game import Game
from .engine.table.types import Json


@dataclass
class Compiled:
    table: Json | None  # None if it has errors
    problems: str = ""  # its errors, as `validate` prints them
    folders: list[Path] = field(default_factory=list)  # its own, and those of its hosts and its rules
    pictures: dict[str, Path] = field(default_factory=dict)  # by the key of an entry's texts, or of a layout's box
    fonts: dict[str, Path] = field(default_factory=dict)  # by the name of each file
    own_variants: list[str] = field(default_factory=list)  # those that its authors have written
    # For a language: the game of one of its examples, before and after the moves.
    worked_example: Callable[[str], tuple[Game, Game] | None] = lambda language: None
    places: dict[str, str] = field(default_factory=dict)  # the file and line, by the same keys

    @property
    def files(self) -> dict[str, Path]:
        """The pictures, and the fonts as `fonts.NAME`."""
        return self.pictures | {f"fonts.{name}": path for name, path in self.fonts.items()}


class Sources(Protocol):
    def bundled(self) -> list[str]: ...

    def below(self, folder: str) -> list[str]:
        """The sets in a folder that is not itself one."""

    def compiled(self, name: str) -> Compiled: ...

    def at_commit(self, name: str, ref: str) -> AbstractContextManager[Compiled]:
        """The set as git has it. Its files are there while the context lasts."""

    def stamps(self, folders: list[Path]) -> object:
        """Something that is different once a file in the folders has changed."""
