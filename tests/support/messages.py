"""Every text that a command can show. Run this file to bring `runtime/locale/*.po` up to date."""

import ast
import inspect
import json
import re
from pathlib import Path

import yaml
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from vlastovka.compiler.cli import main
from vlastovka.runtime.usage import CLICKS_WORDS

COMPILER = Path(__file__).parents[2] / "compiler"
RUNTIME = COMPILER.parent / "runtime"
TRANSLATED = ("cs", "pl")
SCHEMAS = ("set", "examples", "rules")
TOLD_IN_FILES = ("description", "about", "wrong_way", "right_way")


def said_in_code():
    for path in sorted(path for folder in (COMPILER, RUNTIME) for path in folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "say":
                if isinstance(node.args[0], ast.Constant):
                    yield node.args[0].value
                else:
                    assert path.name == "messages.py", f"{path}:{node.lineno}: only a literal can be translated"


def told_in(data):
    if isinstance(data, dict):
        for key, part in data.items():
            if key in TOLD_IN_FILES and isinstance(part, str):
                yield part.replace("{", "{{").replace("}", "}}")
            yield from told_in(part)
    elif isinstance(data, list):
        for part in data:
            yield from told_in(part)


def helps():
    for command in (main, *main.commands.values()):
        yield inspect.cleandoc(command.help)
        yield from (each.help for each in command.params if getattr(each, "help", None))


def templates():
    files = [yaml.safe_load((COMPILER / "explanations.yaml").read_bytes())]
    files += [json.loads((COMPILER.parent / "schemas" / f"{name}.json").read_bytes()) for name in SCHEMAS]
    wordless = re.compile(r"(\{\w+\}|\W)*")
    texts = (*said_in_code(), *told_in(files), *helps(), *CLICKS_WORDS)
    return list(dict.fromkeys(text for text in texts if not wordless.fullmatch(text)))


def update(language):
    path = RUNTIME / "locale" / f"{language}.po"
    with path.open("rb") as file:
        known = {each.id: each.string for each in read_po(file)}
    catalog = Catalog(locale=language)
    for template in templates():
        catalog.add(template, known.get(template, "")).flags.clear()
    with path.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, catalog, width=0, omit_header=True)


if __name__ == "__main__":
    for each in TRANSLATED:
        update(each)
