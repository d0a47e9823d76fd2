"""Finds entries by what people call them, so that a name may stand where an id is due."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from .names import loose

Found = set[tuple[str, str]]  # sections and ids


class EntryNames:
    """The names of all entries, in every language."""

    def __init__(self) -> None:
        self._given: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        self._translations: Callable[[str, str], list[str]] = lambda section, id_: []
        self._indexes: dict[tuple[str, Callable[[str], str]], dict[str, set[str]]] = {}

    def add(self, named: Iterable[tuple[str, str, list[str]]], translations: Callable[[str, str], list[str]]) -> None:
        """Each section and id with its names. Translations are asked for only if a name is ever looked up."""
        self._translations = translations
        for section, id_, names in named:
            self._given[section].setdefault(id_, names)

    def find(self, sections: Iterable[str], name: str, loosely: bool) -> Found:
        """The nearest spelling wins. Loosely, accents and signs make no difference, as capitals never do."""
        sections = list(sections)
        for spelt in (str.strip, _folded, loose) if loosely else (str.strip, _folded):
            if found := {(each, id_) for each in sections for id_ in self._index(each, spelt).get(spelt(name), ())}:
                return found if spelt(name) else set()
        return set()

    def called(self, sections: Iterable[str]) -> list[str]:
        """The first name of each entry."""
        return [[*names, id_][0] for each in sections for id_, names in self._given[each].items()]

    def _index(self, section: str, spelt: Callable[[str], str]) -> dict[str, set[str]]:
        if (section, spelt) not in self._indexes:
            index = self._indexes[section, spelt] = {}
            for id_, names in self._given[section].items():
                for name in (id_, *names, *self._translations(section, id_)):
                    index.setdefault(spelt(name), set()).add(id_)
        return self._indexes[section, spelt]


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
