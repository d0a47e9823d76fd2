"""Plants single mistakes in copies of the bundled sets and rules, and counts how well the compiler reports them.

    python tests/benchmarks/mistakes.py --count 1050 --seed 1

The kinds take turns. For each a file is drawn, and then a place in it. That a planting is a mistake is decided from
the JSON Schemas, the rules' printed fields and PyYAML, before the compiler runs, and no case is dropped afterwards.
Planted rules are checked through a set that uses them.

It leaves out:
- what makes another valid game: a wrong number, a name misspelt as another name, a key moved to where it may stand
  or into a block of free text
- a misspelling where a name is declared, in free text, or in an example's moves, which only `vlastovka test` reads
- the rules' `parts`, of which a set reads only those that it uses. `validate` on the rules checks them all
- the templates of `vlastovka new`, CSV files, anchors, and two mistakes at once
"""

import argparse
import random
import re
import shutil
import tempfile
import traceback
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from vlastovka.compiler.build import build
from vlastovka.runtime.schemas import load_schema

ROOT = Path(__file__).parents[2]
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
WORD = re.compile(r"[^\W\d_]\w*")
KEYWORDS = {*re.findall(r'"([a-z]+)"', (ROOT / "compiler/language/grammar.lark").read_text("utf-8")), "empty"}
BINDER = re.compile(r"\b(let|for|any|no|all|those|optional)\s+$")
# What the schemas call plain text, by the end of its path.
ROLES = {
    "name": r"(kinds/\w+/(is|one_for_each)|during/-|screen/\w+/(of|fields)/-|^menu/-"
    r"|variants/\w+/(requires|conflicts)/-"
    r"|overview/\w+/steps|checks/\w+/at|examples/\w+/scenario|variants/-|based_on|^default_scenario)$",
    "type": r"(printed|changing|zones|settings|params)/[\w.]+(/type)?$",
    "expression": r"(expect/-|^(variants/\w+/)?values/\w+)$",
    "effects": r"^(variants/\w+/)?procedures/\w+$",
    "rule_text": r"^variants/\w+/rules$",
}
CODE = ("expression", "effects", "rule_text")
CONDITION = re.compile(r"(actions/\w+/requires/\w+|/holds|/when|/in_play|/until|expect/-)$")
TRANSLATIONS = {"type": ["string", "object"], "role": "text", "translations": True}
TRANSLATIONS["additionalProperties"] = TRANSLATIONS


# ---- What may stand where


def resolved(part, home):
    """A schema with its references written out. Each keeps the name of its definition as its `role`."""
    if not isinstance(part, dict):
        return part
    own = {key: resolved(value, home) for key, value in part.items() if key not in ("$ref", "$defs")}
    if "$ref" not in part:
        return own
    file, _, name = part["$ref"].partition("#/$defs/")
    home = file.removesuffix(".json") or home
    return {"role": name} | resolved(load_schema(home)["$defs"][name], home) | own


def record(properties, required=()):
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def file_schema(name):
    schema = resolved(load_schema(name), name)
    schema["properties"]["texts"]["additionalProperties"] = TRANSLATIONS | {"type": "object"}
    return schema


def field_schema(type_):
    type_ = type_.removeprefix("optional ")
    if type_.startswith("list of "):
        return {"type": "array", "items": field_schema(type_.removeprefix("list of "))}
    if type_.startswith("map of "):
        return {"type": "object", "names": True, "additionalProperties": field_schema(type_.partition(" to ")[2])}
    plain = {"number": "integer", "switch": "boolean", "word": "string"}
    return {"type": plain[type_]} if type_ in plain else {"type": "string", "role": "name"}


def set_schema(files):
    """With a section for each kind that these files declare."""
    traits, printed = defaultdict(dict, scenario={"section": "scenarios"}), defaultdict(dict)
    for tree in (yaml.load(file.read_text("utf-8"), LOADER) for file in files):
        for layer in (tree, *tree.get("variants", {}).values()):
            printed["scenario"] |= layer.get("settings", {})
            for kind, written in layer.get("kinds", {}).items():
                traits[kind] |= written
                fields = written.get("printed", {}).items()
                printed[kind] |= {name: each for name, each in fields if isinstance(each, str) or "type" in each}
    schema = file_schema("set")
    section, sections = schema["additionalProperties"], {}
    for kind in [kind for kind in traits if "section" in traits[kind]]:
        entry, ancestor = record(dict(section["additionalProperties"]["properties"]), ["name"]), kind
        while ancestor:
            for name, field in printed[ancestor].items():
                field = {"type": field} if isinstance(field, str) else field
                group, _, name = name.rpartition(".")
                owner = entry["properties"].setdefault(group, record({})) if group else entry
                owner["properties"][name] = field_schema(field["type"])
                if "default" not in field and not field["type"].startswith("optional "):
                    owner["required"].append(name)
            ancestor = traits[ancestor].get("is")
        sections[traits[kind]["section"]] = section | {"additionalProperties": entry}
    example = schema["properties"]["examples"]["additionalProperties"]
    example["properties"]["with"] = record(sections["scenarios"]["additionalProperties"]["properties"])
    return record(schema["properties"] | sections)


@dataclass
class Site:
    """A value in a file, with its key if it has one."""

    path: str
    key: yaml.Node | None
    node: yaml.Node
    schema: dict | None  # None where nothing of this name may stand
    parent: "Site | None"

    @property
    def types(self):
        types = self.schema["type"]
        return [types] if isinstance(types, str) else types

    @property
    def role(self):
        """What a scalar is: code, a type, a name, a text, or None."""
        if not isinstance(self.node, yaml.ScalarNode):
            return None
        schema = self.schema["items"] if self.types == ["array"] else self.schema
        path = self.path + ("/-" if self.types == ["array"] else "")
        if self.parent.schema.get("role") == "text" or schema.get("role") == "text":
            return "text"
        by_path = next((role for role, pattern in ROLES.items() if re.search(pattern, path)), None)
        return "name" if "enum" in schema else by_path or schema.get("role")


def walk(site):
    yield site
    if site.schema and isinstance(site.node, yaml.MappingNode):
        for key, node in site.node.value:
            schema = site.schema.get("properties", {}).get(key.value) or site.schema.get("additionalProperties")
            yield from walk(Site(f"{site.path}/{key.value}".lstrip("/"), key, node, schema or None, site))
    elif site.schema and isinstance(site.node, yaml.SequenceNode):
        for node in site.node.value:
            yield from walk(Site(f"{site.path}/-", None, node, site.schema.get("items"), site))


class File:
    def __init__(self, path, schema, checked):
        self.path, self.schema, self.checked, self.text = path, schema, checked, path.read_text("utf-8")
        self.starts = [0, *(found.end() for found in re.finditer("\n", self.text))]
        anchored = {site.path for site in self.sites_of(self.text) if self.source(site.node).startswith("&")}
        self.sites = [
            site
            for site in self.sites_of(self.text)
            if site.schema and not any(f"{site.path}/".startswith(f"{path}/") for path in anchored)
        ]

    def sites_of(self, text):
        return list(walk(Site("", None, yaml.compose(text, LOADER), self.schema, None)))[1:]

    def offset(self, mark):
        return self.starts[mark.line] + mark.column

    def span(self, node):
        """Without the blank lines and comments that follow a block."""
        last = node
        while isinstance(last, yaml.CollectionNode) and not last.flow_style:
            last = last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
        return self.offset(node.start_mark), len(self.text[: self.offset(last.end_mark)].rstrip())

    def source(self, node):
        return self.text[slice(*self.span(node))]

    def pair(self, site):
        return self.span(site.key)[0], self.span(site.node)[1]

    def line(self, offset):
        return self.text.count("\n", 0, offset) + 1

    def edit(self, start, end, new, lines=None):
        text = self.text[:start] + new + self.text[end:]
        note = f"{self.text[start:end][:40]!r} -> {new[:40]!r}"
        return Planting(self.path, text, {(self.path, line) for line in lines or [self.line(start)]}, note)


@dataclass
class Planting:
    path: Path
    text: str
    places: set  # where the first error belongs
    note: str


def copied(folder):
    """The files of a copy in which each set names its rules by a relative path."""
    for name in ("rules", "content"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("starter"))
    files, users = [], {}
    for manifest in sorted((folder / "content").rglob("set.yaml")):
        own, text = manifest.parent, manifest.read_text("utf-8")
        name = re.search(r"^rules: (\S+)", text, re.MULTILINE)[1]
        rules = (own / name if name.startswith(".") else folder / "rules" / name).resolve()
        if not name.startswith("."):
            manifest.write_text(text.replace(f"\nrules: {name}", f"\nrules: ../../rules/{name}"), "utf-8")
            users[rules] = own
        assert not build(own, "set").report.errors, f"{own} has errors of its own"
        paths = sorted(own.rglob("*.yaml"))
        schema = set_schema([*rule_files(rules), *paths])
        files += [File(path, schema, own) for path in paths]
    return files + [File(path, file_schema("rules"), own) for rules, own in users.items() for path in rule_files(rules)]


def rule_files(folder):
    unread = {"examples", "parts"}
    return [path for path in sorted(folder.rglob("*.yaml")) if unread.isdisjoint(path.relative_to(folder).parts)]


# ---- The mistakes. Each gives a planting, or None if this site has no place for one.


@cache
def words_in_use():
    folders = ("rules", "content", "schemas", "compiler", "runtime")
    paths = [path for name in folders for path in (ROOT / name).rglob("*") if path.suffix in (".yaml", ".json", ".py")]
    return {word.lower() for path in paths for word in WORD.findall(path.read_text("utf-8"))} | KEYWORDS


def misspell(file, start, word, chance):
    """Drops, doubles, swaps or replaces a letter, so that the word stands nowhere in the project."""
    at = chance.randrange(len(word))
    before, letter, after = word[:at], word[at], word[at + 1 :]
    middles = [after, letter * 2 + after, after[:1] + letter + after[1:], chance.choice("aeiostnr") + after]
    new = before + chance.choice(middles)
    if WORD.fullmatch(new) and new.lower() not in words_in_use():
        return file.edit(start, start + len(word), new)
    return None


def code_of(file, site):
    """The offset and the source of some DSL, with its quotes, strings and comments blanked."""
    style, source = site.node.style, file.source(site.node)
    if style in ("'", '"'):
        source = f" {source[1:-1]} "
    elif style:
        source = re.sub(r".*", lambda found: " " * len(found[0]), source, count=1)
    return file.span(site.node)[0], re.sub(r'\\?"[^"\n]*"|#.*', lambda found: " " * len(found[0]), source)


def misspelt_key(file, site, chance):
    above = site.parent.schema
    if site.key and (site.key.value in above.get("properties", ()) or above.get("translations")):
        word = chance.choice(list(WORD.finditer(file.source(site.key))))
        return misspell(file, file.span(site.key)[0] + word.start(), word[0], chance)
    return None


def misspelt_name(file, site, chance):
    start, source, words = file.span(site.node)[0], file.source(site.node), []
    if site.key and (site.parent.schema.get("names") or re.search(r"^(?!texts).*/refusals/\w+$", site.path)):
        start, words = file.span(site.key)[0], list(WORD.finditer(file.source(site.key)))
    elif site.role in ("name", "type"):
        words = list(WORD.finditer(source))
    elif site.role == "text":
        words = list(re.finditer(r"(?<=\{)(?<!\{\{)[^\W\d_]\w*", source))
    elif site.role in CODE:
        start, code = code_of(file, site)
        words = [w for w in WORD.finditer(code) if w[0] not in KEYWORDS and not BINDER.search(code[: w.start()])]
    return misspell(file, start + (word := chance.choice(words)).start(), word[0], chance) if words else None


def wrong_type(file, site, chance):
    if site.role == "expression" and CONDITION.search(site.path) and chance.random() < 0.5:
        new = "3"
    elif site.types in (["integer"], ["boolean"]):
        new = chance.choice(["several", "1.5", "[1, 2]"])
    elif "array" in site.types:
        new = "{one: two}" if "object" not in site.types and site.schema["items"]["type"] != "object" else "3"
    else:
        new = "[one, two]" if "string" in site.types else chance.choice(["3", "[one, two]"])
    start, end = file.span(site.node)
    if re.search(r"\s&\w", file.text[start:end]):  # losing an anchor would be a second mistake
        return None
    if site.key:
        return file.edit(file.span(site.key)[1], end, f": {new}")
    return file.edit(start, end, new)


def missing_field(file, site, chance):
    if not site.key:
        return None
    above, keys = site.parent, [key.value for key, _ in site.parent.node.value]
    needed = above.schema.get("required", ())
    if "based_on" in keys:
        needed = ["name"]
    elif not above.path:
        needed = ["format", "name", "language", "rules"] if file.path.stem == "set" else ["format", "name", "language"]
    elif re.search(r"^(?!texts).*(printed|changing|zones|settings)/[\w.]+$", above.path):
        needed = ["type"]
    if site.key.value not in needed or "<<" in keys:
        return None
    start, end = file.pair(site)
    # The entry of a file's own fields is its head.
    first = (above.key or above.node).start_mark.line + 1
    lines = [first] if above.path else range(1, first + 1)
    if above.node.flow_style:
        return file.edit(start, end + len(re.match(r",?\s*", file.text[end:])[0]), "", lines)
    return file.edit(start - site.key.start_mark.column, file.text.index("\n", end) + 1, "", lines)


def wrong_depth(file, site, chance):
    """Moves a key, with all that stands under it, one level in or out."""
    if not site.key or site.parent.node.flow_style:
        return None
    (start, end), column = file.pair(site), site.key.start_mark.column
    if file.text[start - column : start].strip():
        return None
    old, new = ("  ", "") if column and chance.random() < 0.5 else ("", "  ")
    planting = file.edit(start - column, end, re.sub(f"(?m)^{old}(?=.)", new, file.text[start - column : end]))
    try:
        sites = file.sites_of(planting.text)
    except yaml.YAMLError:
        return planting
    line = site.key.start_mark.line
    if moved := next((each for each in sites if each.key and each.key.start_mark.line == line), None):
        twice = [key.value for key, _ in moved.parent.node.value].count(site.key.value) > 1
        flat = isinstance(moved.node, yaml.ScalarNode) and moved.node.value
        # A text's key is its path, so it has one depth only.
        is_text = site.path.startswith("texts/") and site.path.count("/") > 1 and moved.path != site.path
        return planting if twice or is_text or not moved.schema or (flat and moved.types == ["object"]) else None
    swallower = [each for each in sites if each.node.start_mark.line < line][-1]
    return planting if swallower.schema and swallower.role in CODE else None


def doubled_id(file, site, chance):
    """Pastes an entry again, below itself or into a new file. There, either of the two is the planted line."""
    if not site.key or site.parent.schema.get("propertyNames", {}).get("role") not in ("id", "field_id"):
        return None
    start, end = file.pair(site)
    entry, section = file.text[start:end], site.parent.path
    if site.parent.node.flow_style:
        return file.edit(end, end, f", {entry}")
    entry = " " * site.key.start_mark.column + entry
    if "/" not in section and section != "kinds" and chance.random() < 0.5:
        other = file.path.with_name("more_of_them.yaml")
        return Planting(other, f"{section}:\n{entry}\n", {(other, 2), (file.path, file.line(start))}, site.path)
    end = file.text.index("\n", end) + 1
    return file.edit(end, end, entry + "\n")


# Each leaves text that the grammar cannot derive.
BREAKS = [
    (r"[)\]]", ""),
    (r"\(", ""),
    (r"\)", "))"),
    (r"\(", "(("),
    (r"==", "="),
    (r"(?<= )(==|!=|<=|>=|<|>) (?=\w)", ""),
    (r"(?<= )(and|or|==|!=|<=|>=|\+=|=)(?= )", r"\1 \1"),
    (r"(?<=\w)\.(?=[^\W\d])", ". ."),
    (r"(?<=\w), (?=\w)", " "),
    (r"(?<![\w.])(when|where|then|do|in|have|else|put|forbid|modify|announce|until)(?= )", None),
]


def broken_expression(file, site, chance):
    if site.role not in CODE:
        return None
    (start, code), (pattern, new) = code_of(file, site), chance.choice(BREAKS)
    if not (places := list(re.finditer(pattern, code))):
        return None
    found = chance.choice(places)
    if new is None:
        return misspell(file, start + found.start(), found[0], chance)
    return file.edit(start + found.start(), start + found.end(), found.expand(new))


KINDS = [misspelt_key, misspelt_name, wrong_type, missing_field, wrong_depth, doubled_id, broken_expression]


# ---- The run


def plantings(files, kinds, count, chance):
    seen = set()
    while len(seen) < count:
        kind, file = kinds[len(seen) % len(kinds)], chance.choice(files)
        tried = (kind(file, site, chance) for site in chance.sample(file.sites, len(file.sites)))
        if planting := next((each for each in tried if each and (each.path, each.text) not in seen), None):
            seen.add((planting.path, planting.text))
            yield kind.__name__.replace("_", " "), file, planting


def errors_with(file, planting):
    planting.path.write_text(planting.text, "utf-8")
    try:
        return [each for each in build(file.checked, "set").report.diagnostics if each.severity == "error"]
    finally:
        planting.path.unlink()
        file.path.write_text(file.text, "utf-8")


def judged(file, planting):
    """The columns that it counts in, and what to show if it is a miss."""
    try:
        errors = errors_with(file, planting)
    except Exception:
        return ["planted", "tracebacks"], ["traceback", traceback.format_exc(-2)]
    placed = bool(errors) and (Path(errors[0].file).resolve(), errors[0].line) in planting.places
    marks = {"planted": True, "caught": errors, "first error on its line": placed, "one error": len(errors) == 1}
    verdict = "not caught" if not errors else "elsewhere" if not placed else f"{len(errors)} errors"
    shown = [f"{Path(each.file).name}:{each.line}: {each.message[:120]}" for each in errors[:3]]
    return [name for name, mark in marks.items() if mark], [] if all(marks.values()) else [verdict, *shown]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=1050)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kind", action="append", choices=[kind.__name__ for kind in KINDS])
    options = parser.parse_args()
    kinds = [kind for kind in KINDS if not options.kind or kind.__name__ in options.kind]
    counts, touched = defaultdict(Counter), set()
    with tempfile.TemporaryDirectory() as name:
        files = copied(folder := Path(name).resolve())
        for kind, file, planting in list(plantings(files, kinds, options.count, random.Random(options.seed))):
            columns, miss = judged(file, planting)
            counts[kind].update(columns)
            touched.add(file)
            if miss:
                path, line = max(planting.places)
                print(f"{kind}, {path.relative_to(folder)}:{line}, {planting.note}:", "\n    ".join(miss), flush=True)
    counts["all"] = sum(counts.values(), Counter())
    columns = ["planted", "caught", "first error on its line", "one error", "tracebacks"]
    print(f"\nSeed {options.seed}, in {len(touched)} of {len(files)} files.\n")
    print("| mistake |", " | ".join(columns), "|\n" + "|---" * 6 + "|")
    for kind, row in counts.items():
        shares = {each: f" ({row[each] / row['planted']:.1%})" for each in columns[1:4] if kind == "all"}
        print(f"| {kind} |", " | ".join(f"{row[each]}{shares.get(each, '')}" for each in columns), "|")


if __name__ == "__main__":
    main()
