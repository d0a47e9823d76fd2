"""References and renaming. A renaming is compiled before it is offered, and refused if it would change the game."""

import re
from pathlib import Path

from ..diagnostics import Span, shorten
from ..messages import described, listed, say
from ..model import Declaration, Kind, Mention
from ..reading import folders
from ..reading.folders import RULESET
from ..reading.shapes.check import schema_named
from .analysis import Analysis, place
from .buffers import real
from .places import Cursor, lines_of, tidy
from .workspace import Workspace


class Refusal(Exception):
    """Its argument is a message."""


def references(workspace: Workspace, cursor: Cursor, with_declaration: bool) -> list[Span]:
    if not (found := workspace.meaning_at(cursor)) or not (identity := found[0].identity(found[1])):
        return []
    analysis, meaning = found
    users = [analysis] if _is_bundled(meaning) else workspace.users_of(meaning.layer.folder, analysis.home)
    mentions = _mentions(users, meaning.name, identity)
    return [place(mentions[at]) for at in sorted(mentions) if with_declaration or at != identity]


def renamable(workspace: Workspace, cursor: Cursor) -> tuple[Analysis, Mention, Cursor] | None:
    """The name at the cursor, and where it is declared. Raises Refusal."""
    if not (home := workspace.homes.get(cursor.path)):
        return None
    analysis = workspace.analysis(home)
    _must_be_sound(analysis)
    if not (mention := analysis.mention_at(cursor)):
        return None
    meaning, identity = mention.meaning, analysis.identity(mention.meaning)
    if not identity or _is_bundled(meaning) or not folders.is_inside(meaning.layer.folder, home[0]):
        raise Refusal(say("`{name}` is declared outside this set, so it cannot be renamed here.", name=meaning.name))
    # A kind may be declared in parts, and its section stands in every set: not all of that is recorded.
    if isinstance(meaning, Kind) or identity not in analysis.mentions_of(meaning.name, identity):
        raise Refusal(_unsafe(meaning.name, meaning.name.at))
    return analysis, mention, identity


def rename(workspace: Workspace, cursor: Cursor, new: str) -> list[Span]:
    """The places where the new name is to be written. Raises Refusal."""
    if not (found := renamable(workspace, cursor)):
        return []
    analysis, mention, identity = found
    old = mention.meaning.name
    if new == old:
        return []
    _must_be_an_id(new)
    users = workspace.users_of(mention.meaning.layer.folder, analysis.home)
    for user in users:
        _must_be_sound(user)
    mentions = _mentions(users, old, identity)
    for each in mentions.values():
        at = place(each)
        in_workbook = at.source.path.lower().endswith(folders.WORKBOOK_SUFFIXES)
        if not each.sure or in_workbook or at.source.lines[at.line - 1][at.column - 1 : at.end_column - 1] != old:
            raise Refusal(_unsafe(old, at))
    for path in sorted({at.path for at in mentions}):
        if not workspace.buffers.may_write(path, new):
            message = say(
                "The editor could damage {file}, which uses this name. First save that file as UTF-8, with LF or CRLF"
                " line ends. A spreadsheet calls this CSV UTF-8.",
                file=folders.shown(path),
            )
            raise Refusal(message)

    buffers = workspace.buffers.but(_edited(workspace, sorted(mentions), old, new))
    after = [Analysis(user.home, buffers) for user in users]
    for problem in (each for user in after if not user.is_sound for each in user.report.diagnostics):
        if problem.code in ("duplicate", "ambiguous-name"):
            raise Refusal(say("The name `{section}` is taken.", section=new))
        raise Refusal(
            say("This would break {at}: {problem}", at=f"{problem.file}:{problem.line}", problem=problem.message)
        )
    # Without any error, the new name may still hide another, or be hidden by one.
    moved = {at: _moved(at, mentions, len(new) - len(old)) for at in mentions}
    now = _mentions(after, new, moved[identity])
    if now.keys() != set(moved.values()) or not all(each.sure for each in now.values()):
        raise Refusal(say("The name `{section}` is taken.", section=new))
    return [place(mentions[at]) for at in sorted(mentions)]


def _mentions(users: list[Analysis], name: str, identity: Cursor) -> dict[Cursor, Mention]:
    return {at: mention for user in users for at, mention in user.mentions_of(name, identity).items()}


def _is_bundled(meaning: Declaration) -> bool:
    return real(meaning.layer.folder) in map(real, folders.bundled(RULESET).values())


def _unsafe(name: str, at: Span) -> str:
    return say("`{name}` cannot be renamed safely, because of its use at {at}.", name=name, at=at)


def _must_be_sound(analysis: Analysis) -> None:
    """Some uses of a name may lie in what could not be read."""
    if not analysis.is_sound:
        first = analysis.report.diagnostics[0]
        raise Refusal(say("First mend {at}: {problem}", at=f"{first.file}:{first.line}", problem=first.message))


def _must_be_an_id(name: str) -> None:
    schema = schema_named("set")["additionalProperties"]["propertyNames"]
    if not re.search(schema["pattern"], name) or not re.fullmatch(r"\w+", name):
        problem = say("`{name}` cannot be used here.", name=shorten(name))
        raise Refusal(listed([problem, described(schema["description"])], " "))


def _edited(workspace: Workspace, places: list[Cursor], old: str, new: str) -> dict[Path, str]:
    files = {path: list(map(tidy, lines_of(workspace.buffers.text(path)))) for path in {at.path for at in places}}
    for path, number, column in reversed(places):
        line = files[path][number - 1]
        files[path][number - 1] = line[: column - 1] + new + line[column - 1 + len(old) :]
    return {path: "\n".join(lines) for path, lines in files.items()}


def _moved(at: Cursor, edits: dict[Cursor, Mention], growth: int) -> Cursor:
    earlier = sum(each.line == at.line and each.column < at.column and each.path == at.path for each in edits)
    return at._replace(column=at.column + earlier * growth)
