"""Writes a new set: the `starter` folder of a bundled ruleset, in the author's language, with schemas for editors."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from vlastovka.runtime.command_line import legible
from vlastovka.runtime.engine.messages import reason_of
from vlastovka.runtime.engine.table.wording import readable
from vlastovka.runtime.files import FileError
from vlastovka.runtime.translation import say

from ..build import build
from ..reading.folders import RULESET, SUFFIXES
from .schemas import exported

SCHEMA = ".schemas/set.json"


def set_files(folder: Path, rules: Path, language: str, spreadsheet: bool = False) -> dict[str, str | bytes]:
    """Those of a set that is named after the folder."""
    starter, model = rules / "starter", build(rules, RULESET).model
    name = json.dumps(
        readable(legible(folder.resolve().name).replace("-", "_")).replace("{", "{{").replace("}", "}}"),
        ensure_ascii=False,
    )
    texts = {path.name: path.read_text("utf-8") for path in sorted(starter.iterdir()) if path.suffix in SUFFIXES}
    texts = _in_language(texts, starter / f"{language}.po")
    texts = {file: re.sub(r"(?m)^name: .*", lambda _: f"name: {name}", text) for file, text in texts.items()}
    files: dict[str, str | bytes] = {SCHEMA: json.dumps(exported("set", model, language), ensure_ascii=False, indent=1)}
    if spreadsheet and model:
        from .workbook import moved_to_workbook

        texts, files[f"{folder.resolve().name.lstrip('.')}.xlsx"] = moved_to_workbook(texts, model, language)
    return {file: f"# yaml-language-server: $schema={SCHEMA}\n{text}" for file, text in texts.items()} | files


def _in_language(texts: dict[str, str], translations: Path) -> dict[str, str]:
    """The catalogue has comments, names, ids and names of files. The longest that fits is taken."""
    from babel.messages.pofile import read_po

    if not translations.is_file():
        return texts
    with translations.open("rb") as file:
        known = {str(each.id): str(each.string) for each in read_po(file) if each.id}
    phrases = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(known, key=len, reverse=True)))})(?!\w)")
    return {known.get(name, name): phrases.sub(lambda found: known[found[0]], text) for name, text in texts.items()}


def write_new(folder: Path, files: Mapping[str, str | bytes]) -> list[Path]:
    """Returns the files to edit. The folder must be new or hold only dot-files, and those are kept."""
    try:
        if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
            raise FileError(say("{folder} is not empty. Name a new folder.", folder=folder))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if name.endswith(SCHEMA) or not (folder / name).exists():
                (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError as problem:
        message = say(
            "{path} cannot be written: {reason}. {fix}",
            path=folder,
            reason=reason_of(problem),
            fix=say("Choose another place."),
        )
        raise FileError(message) from None
    return [folder / name for name in files if not name.endswith(SCHEMA)]
