"""Keeps a game from the terminal saved, also when somebody else goes on with its file."""

from collections.abc import Callable

from ..command_line import legible
from ..engine.game import Game
from ..engine.referee import Referee
from ..files import FileError, SaveFile
from ..sitting import Notes


class Autosave:
    def __init__(self, file: SaveFile, tell: Callable[[str], None]) -> None:
        self.file, self.tell = file, tell

    def save(self, game: Game, notes: Notes) -> None:
        """Only a game from the app has notes to keep. The terminal takes its bots from the command line."""
        before, self.file.notes = self.file.path, notes.as_json() if self.file.notes else {}
        self.file.save_here_or_beside(game)
        if self.file.path != before:
            words = Referee(game).facts.words
            self.tell(words.interface("saved_beside", old=legible(before), new=legible(self.file.path)))

    def try_to_save(self, game: Game, notes: Notes) -> None:
        """Players at a keyboard can make room on the disk and play on. The next save holds all the moves."""
        try:
            self.save(game, notes)
        except FileError as problem:
            self.tell(Referee(game).facts.words.interface("unsaved", problem=legible(problem)))
