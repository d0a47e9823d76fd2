"""Writes a new set: the `starter` folder of a bundled ruleset, with schemas for editors."""

import json
import re
from pathlib import Path

from vlastovka.runtime.command_line import legible
from vlastovka.runtime.engine.table.wording import readable
from vlastovka.runtime.files import FileError

from ..build import build
from ..reading.folders import RULESET, SUFFIXES
from .schemas import exported

SCHEMA = ".schemas/set.json"


def set_files(folder: Path, rules: Path, language: str) -> dict[str, str]:
    """Those of a set that is named after the folder."""
    starter = rules / "starter"
    schema = exported("set", build(rules, RULESET).model, language)
    files = {SCHEMA: json.dumps(schema, ensure_ascii=False, indent=1) + "\n"}
    name = json.dumps(
        readable(legible(folder.resolve().name).replace("-", "_")).replace("{", "{{").replace("}", "}}"),
        ensure_ascii=False,
    )
    for path in sorted(each for each in starter.rglob("*") if each.suffix in SUFFIXES):
        relative = path.relative_to(starter)
        text = re.sub(r"(?m)^name: .*", lambda _: f"name: {name}", path.read_text("utf-8"))
        files[relative.as_posix()] = (
            f"# yaml-language-server: $schema={'../' * (len(relative.parts) - 1)}{SCHEMA}\n{text}"
        )
    return files


def write_new(folder: Path, files: dict[str, str]) -> list[Path]:
    """Returns the files to edit. The folder must be new or hold only dot-files, and those are kept."""
    try:
        if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
            raise FileError(f"{folder} is not empty. Name a new folder.")
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if name.endswith(SCHEMA) or not (folder / name).exists():
                (folder / name).write_text(text, "utf-8", newline="\n")
    except OSError as problem:
        raise FileError(f"{folder} cannot be written: {problem.strerror}. Choose another place.") from None
    return [folder / name for name in files if not name.endswith(SCHEMA)]
