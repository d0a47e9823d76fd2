"""The sets that the editor has open, each with its latest analysis."""

from pathlib import Path

from ..model import Declaration, Mention
from ..reading import folders
from ..reading.folders import SET
from .analysis import Analysis
from .buffers import Buffers, Home, home_of, real
from .places import Cursor, lines_of, tidy, word_at


class Workspace:
    def __init__(self) -> None:
        self.buffers = Buffers()
        self.roots: list[Path] = []
        self.opened: dict[Path, Path] = {}  # for each real path, the editor's spelling of it
        self.homes: dict[Path, Home] = {}  # of the open files, the one that was edited last at the end
        self._analyses: dict[Home, Analysis] = {}
        self._sound: dict[Home, Analysis] = {}  # the last in which every name was resolved

    def edit(self, path: Path, text: str | None) -> None:
        """Takes an open file's text, or None when it is closed."""
        key = real(path)
        self.homes.pop(key, None)
        self.opened.pop(key, None)
        self.buffers.unsaved.pop(key, None)
        if text is not None:
            self.buffers.unsaved[key], self.opened[key] = text, path
            if home := home_of(path):
                self.homes[key] = home
        # A set that could not be loaded does not know what it rests on.
        self._analyses = {
            home: each
            for home, each in self._analyses.items()
            if each.model and not each.folders.intersection(key.parents)
        }
        self._sound = {home: each for home, each in self._sound.items() if home in self.homes.values()}

    def look_again(self) -> None:
        """After a change on the disk, which may even have made or removed a set."""
        self._analyses.clear()
        self.homes = {key: home for key, path in self.opened.items() if (home := home_of(path))}

    def analysis(self, home: Home) -> Analysis:
        if home not in self._analyses:
            self._analyses[home] = found = Analysis(home, self.buffers)
            if found.is_sound:
                self._sound[home] = found
        return self._analyses[home]

    def last_sound(self, home: Home) -> Analysis:
        """If the set has been broken ever since it was opened, the saved files are the best there is."""
        if home not in self._sound:
            self._sound[home] = Analysis(home, Buffers())
        return self._sound[home]

    def line(self, cursor: Cursor) -> str:
        lines = lines_of(self.buffers.text(cursor.path))
        return tidy(lines[cursor.line - 1]) if cursor.line <= len(lines) else ""

    def meaning_at(self, cursor: Cursor) -> tuple[Analysis, Declaration] | None:
        """On a broken line, a word is taken to mean what it means nearest to there."""
        if not (home := self.homes.get(cursor.path)):
            return None
        now = self.analysis(home)
        if mention := now.mention_at(cursor):
            return now, mention.meaning
        line = self.line(cursor)
        word = line[slice(*word_at(line, cursor.column))]
        for analysis in () if now.is_sound else (now, self.last_sound(home)):
            if namesakes := [each for each in analysis.mentions if each.meaning.name == word]:
                return analysis, _nearest(analysis, namesakes, cursor).meaning
        return None

    def users_of(self, folder: Path, home: Home) -> list[Analysis]:
        """The sets in the workspace that rest on a folder, such as the add-ons of a host, the given one first."""
        homes = {real(each[0]): each for each in self.homes.values()}
        for root in (*self.roots, folder):
            homes |= {real(found): (found, role) for role, found in folders.below(root)}
        # Rules may lie inside the set that uses them.
        homes |= {each: (each, SET) for each in real(folder).parents if folders.manifest(each, SET)}
        others = (self.analysis(each) for key, each in homes.items() if key != real(home[0]))
        return [self.analysis(home), *(each for each in others if real(folder) in each.folders)]


def _nearest(analysis: Analysis, mentions: list[Mention], cursor: Cursor) -> Mention:
    def distance(mention: Mention) -> tuple[bool, int]:
        at = mention.text.at
        return analysis.path_of(at) != cursor.path, abs(at.line - cursor.line)

    return min(mentions, key=distance)
