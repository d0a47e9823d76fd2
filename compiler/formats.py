"""Diagnostics for people, programs, GitHub's annotations and SARIF."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from vlastovka.runtime.engine.table.wording import inert
from vlastovka.runtime.showing.markup import as_safe_json

from .diagnostics import Diagnostic, Related, as_data, language_of
from .messages import say, translated

PROPERTY_SIGNS = "%\r\n:,"
SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def as_text(found: list[Diagnostic]) -> str:
    return "\n".join(f"{each}\n" for each in found)


def counted(found: list[Diagnostic]) -> dict[str, str]:
    """The words for how many `errors` and `warnings` there are."""
    errors = sum(each.severity == "error" for each in found)
    warnings = len(found) - errors
    return {
        "errors": say("1 error") if errors == 1 else say("{count} errors", count=errors),
        "warnings": say("1 warning") if warnings == 1 else say("{count} warnings", count=warnings),
    }


def as_json(found: list[Diagnostic]) -> str:
    return as_safe_json({"diagnostics": [as_data(each) for each in found]})


def in_repository(file: str) -> str:
    """A path from the root of the repository that the file lies in, if any."""
    path = Path(file).absolute()
    root = next((folder for folder in path.parents if os.path.exists(folder / ".git")), None)  # noqa: PTH110
    return path.relative_to(root).as_posix() if root else file


def as_annotations(found: list[Diagnostic]) -> str:
    def escaped(text: str, signs: str = "%\r\n") -> str:
        return "".join(f"%{ord(letter):02X}" if letter in signs else letter for letter in inert(text))

    lines = []
    for each in found:
        place: dict[str, object] = {"file": in_repository(each.file), "line": each.line, "endLine": each.end_line}
        # GitHub takes columns only within one line.
        place |= {"col": each.column, "endColumn": each.end_column} if each.line == each.end_line else {}
        order = [key for key in ("file", "line", "col", "endLine", "endColumn") if key in place]
        properties = [f"{key}={escaped(str(place[key]), PROPERTY_SIGNS)}" for key in order]
        notes = [f"{note.file}:{note.line}: {note.message}" for note in each.related]
        body = escaped("\n".join([each.message, *notes, each.help]))
        lines.append(f"::{each.severity} {','.join(properties)},title={escaped(each.code, PROPERTY_SIGNS)}::{body}")
    return "\n".join(lines)


def as_sarif(found: list[Diagnostic]) -> str:
    from importlib.metadata import version

    from .explanations import explanations

    codes, known = sorted({each.code for each in found}), explanations() if found else {}
    language = language_of(found[0]) if found else "en"
    rules = []
    for code in codes:
        about = translated(known[code].about, language) if code in known else code
        texts = {
            "shortDescription": about.partition(". ")[0],
            "fullDescription": about,
            "help": f"{about} (vlastovka explain {code})",
        }
        rules.append({"id": code} | {key: {"text": _braces_doubled(text)} for key, text in texts.items()})
    results = [
        {
            "ruleId": each.code,
            "ruleIndex": codes.index(each.code),
            "level": each.severity,
            "message": {"text": _braces_doubled(f"{each.message} {each.help}")},
            "locations": [_location(each, endLine=each.end_line, endColumn=each.end_column)],
            "relatedLocations": [
                _location(note) | {"id": number, "message": {"text": note.message}}
                for number, note in enumerate(each.related)
            ],
        }
        for each in found
    ]
    driver = {"name": "vlastovka", "version": version("vlastovka"), "rules": rules}
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    return as_safe_json({"$schema": SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


def _braces_doubled(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _location(at: Diagnostic | Related, **end: int) -> dict[str, Any]:
    file = in_repository(at.file)
    uri = quote(os.path.relpath(file).replace(os.sep, "/") if Path(file).is_absolute() else file, errors="replace")
    region = {"startLine": at.line, "startColumn": at.column, **end}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


FORMATS: dict[str, Callable[[list[Diagnostic]], str]] = {
    "text": as_text,
    "json": as_json,
    "github": as_annotations,
    "sarif": as_sarif,
}
