"""Keeps a game from the terminal saved, also when somebody else goes on with its file."""

from collections.abc import Callable

from ..command_line import legible
from ..engine.game import Game
from ..engine.referee import Referee
from ..files import FileError, SaveFile


class Autosave:
    def __init__(self, game: Game, file: SaveFile, tell: Callable[[str], None]) -> None:
        self.game, self.file, self.tell = game, file, tell
        self.words = Referee(game).facts.words

    def save(self) -> None:
        before = self.file.path
        self.file.save_here_or_beside(self.game)
        if self.file.path != before:
            self.tell(self.words.interface("saved_beside", old=legible(before), new=legible(self.file.path)))

    def try_to_save(self) -> None:
        """Players at a keyboard can make room on the disk and play on. The next save holds all the moves."""
        try:
            self.save()
        except FileError as problem:
            self.tell(self.words.interface("unsaved", problem=legible(problem)))
