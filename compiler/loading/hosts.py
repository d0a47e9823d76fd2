"""Follows `extends` and `rules` down from a set."""

from pathlib import Path

from ..diagnostics import Report, Span, suggestion
from ..messages import say
from ..reading import folders
from ..reading.folders import RULESET, SET
from ..reading.names import as_path, located
from ..reading.tree import Text
from .files import Files
from .folder import Folder, read_folder

MOST_HOSTS = 10
MOST_SETS = 50


class Hosts:
    """Reads each folder once, however many sets rest on it."""

    def __init__(self, files: Files, report: Report) -> None:
        self.files, self.report = files, report
        self.rules: Folder | None = None
        self.sets: dict[Path, Folder] = {}  # each after those that it extends
        self._are_rules_mixed = False  # found, and not yet told in the set that brought them together

    def read(self, path: Path, role: str, guests: tuple[Path, ...] = ()) -> Folder | None:
        name = path.resolve().name
        prefix = f"rules/{name}/" if role == RULESET else f"{name}/" if guests else ""
        folder = read_folder(path, role, prefix, self.files, self.report)
        if folder is None or folder.header.get("format", 1) > 1:  # what else looks wrong may be right in that format
            return None
        if role == RULESET:
            self.rules = folder
        elif self._read_foundation(folder, (*guests, path.resolve())):
            self.sets[path.resolve()] = folder
        else:
            return None
        return folder

    def _read_foundation(self, folder: Folder, chain: tuple[Path, ...]) -> bool:
        tree = folder.manifest
        named = [key for key in ("rules", "extends") if key in tree]
        if len(named) != 1:
            fix = say(
                "Write `rules:` with one of {bundled}, or `extends:` with another set.",
                bundled=", ".join(folders.bundled(RULESET)),
            )
            at = tree.key("extends").at if named else Span(tree.at.source)
            self.report.error(at, "missing-field", say("A set needs either `rules` or `extends`."), fix)
            return False
        if not (names := folder.header.get(named[0])):
            return False
        if named == ["rules"]:
            return self._read_rules(folder, names, chain)
        return all(self._read_host(folder, name, chain) for name in ([names] if isinstance(names, Text) else names))

    def _read_rules(self, folder: Folder, name: Text, chain: tuple[Path, ...]) -> bool:
        if not (path := self._find(folder, name, RULESET)):
            return False
        if self.rules is None:
            return self.read(path, RULESET, chain) is not None
        self._are_rules_mixed = path.resolve() != self.rules.path.resolve()
        return not self._are_rules_mixed

    def _read_host(self, folder: Folder, name: Text, chain: tuple[Path, ...]) -> bool:
        if not (path := self._find(folder, name, SET)):
            return False
        if path.resolve() in chain or len(chain) > MOST_HOSTS:
            message = say("These sets extend each other without end.")
            self.report.error(name.at, "cycle", message, say("Let one of them name `rules`."))
            return False
        if len(self.sets) >= MOST_SETS:
            message = say("At most {limit} sets can be played together.", limit=MOST_SETS)
            self.report.error(name.at, "limit", message, say("Remove it."))
            return False
        if host := self.sets.get(path.resolve()) or self.read(path, SET, chain):
            folder.hosts += [each for each in (*host.hosts, host) if each not in folder.hosts]
        elif self._are_rules_mixed and folder.hosts:
            self._are_rules_mixed = False
            message = say("`{name}` is for other rules than the sets before it.", name=name)
            self.report.error(name.at, "bad-value", message, say("Remove it."))
        return host is not None

    def _find(self, folder: Folder, name: Text, role: str) -> Path | None:
        path = folders.bundled(role).get(name, located(folder.path, as_path(name)))
        if not (Path(name).is_absolute() or as_path(name).is_absolute()) and folders.manifest(path, role):
            return path
        fix = say(
            "{hint} Or give the relative path of a folder with a {role}.yaml.",
            hint=suggestion(name, folders.bundled(role)),
            role=role,
        )
        if role == SET:
            self.report.error(name.at, "unknown-name", say("There is no set `{name}`.", name=name), fix)
        else:
            self.report.error(name.at, "unknown-name", say("There are no rules `{name}`.", name=name), fix)
        return None
