"""Everything that is public, one name on a line. `python tests/support/interface.py` prints it."""

import inspect
import json
import re
from pathlib import Path

import click
import yaml

from vlastovka import compiler, runtime
from vlastovka.compiler.cli import main
from vlastovka.compiler.explanations import explanations
from vlastovka.compiler.language.functions import FUNCTIONS
from vlastovka.compiler.language.names import BUILT_IN
from vlastovka.compiler.reading import folders
from vlastovka.runtime.engine.game import Game
from vlastovka.runtime.engine.table.wording import interface_texts
from vlastovka.runtime.showing.icons import icons
from vlastovka.runtime.showing.layouts import PARTS

ROOT = Path(__file__).parents[2]


def python():
    offered = {name: getattr(package, name) for package in (compiler, runtime) for name in package.__all__}
    for name, thing in (offered | {"Game": Game}).items():
        yield f"python {name}"
        members = {f"{name}.{key}": each for key, each in vars(thing).items() if not key.startswith("_")}
        members |= {name: thing} if name in ("compile_set", "Scenario") else {}
        for full, member in members.items():
            yield f"python {full}"
            parameters = inspect.signature(member).parameters.values() if callable(member) else ()
            for position, each in enumerate((each for each in parameters if each.name != "self"), 1):
                default = "" if each.default is each.empty else f"={each.default!r}"
                yield f"python {full} argument {position} {each.name}{default}"


def commands():
    for name, command in main.commands.items():
        yield f"command {name}"
        for option in (each for each in command.params if isinstance(each, click.Option)):
            choices = ["", *getattr(option.type, "choices", ())]
            yield from (f"command {name} {flag} {choice}".strip() for flag in option.opts for choice in choices)


def keys_of(schema, path):
    if isinstance(schema, dict):
        yield from (f"{path} = {option}" for option in schema.get("enum", ()))
        for word, part in schema.items():
            for key, inner in part.items() if word in ("properties", "$defs") else [("", part)]:
                yield from [f"{path}.{key}"] if key else []
                yield from keys_of(inner, f"{path}.{key}" if key else path)
    elif isinstance(schema, list):
        for part in schema:
            yield from keys_of(part, path)


def language():
    grammar = re.sub(r"//.*", "", (ROOT / "compiler/language/grammar.lark").read_text("utf-8"))
    yield from (f"keyword {word}" for word in re.findall(r'"([a-z]+)"', grammar))
    yield from (f"function {name}" for name in FUNCTIONS)
    yield from (f"name {name}" for name in BUILT_IN)
    yield from (f"icon {name}" for name in icons())
    yield from (f"layout {name}" for name in yaml.safe_load((ROOT / "compiler/library/layouts.yaml").read_bytes()))
    yield from (f"part of a card {name}" for name in PARTS)
    yield from (f"diagnostic {code}" for code in explanations())
    yield from (f"text {key}" for key in interface_texts()["en"])
    for name in ("rules", "set", "examples", "view"):
        yield from keys_of(json.loads((ROOT / "schemas" / f"{name}.json").read_bytes()), f"key {name}")


def bundled():
    """What a set or an add-on can mention."""
    for name, folder in folders.bundled(folders.SET).items():
        table = compiler.compile_set(folder)
        yield from (f"{name} {kind}.{id_}" for kind, among in table["entries"].items() for id_ in among)
        if name == "polar-post":  # its rules are those of another set
            continue
        for section in ("kinds", "fields", "variants"):
            yield from (f"{name} {section}.{key}" for key in table[section])
        yield from (f"{name} choices.{key}.{each}" for key, options in table["choices"].items() for each in options)
        yield from (f"{name} box.{each['id']}" for each in table["box"])
        for section in ("values", "procedures", "events", "actions"):
            for key, declared in table[section].items():
                yield f"{name} {section}.{key}({', '.join(each['name'] for each in declared['params'])})"
                yield from (f"{name} {section}.{key} requires {each}" for each, _ in declared.get("requires", ()))


def everything():
    return sorted({*python(), *commands(), *language(), *bundled()})


if __name__ == "__main__":
    print("\n".join(everything()))
