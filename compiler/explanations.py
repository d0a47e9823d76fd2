"""What each code of a diagnostic means, with a wrong example and a right one.

The compiler's own codes are in explanations.yaml, and those of checks stand beside the checks.
"""

import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from itertools import groupby
from typing import Any

import yaml

from .build import build
from .messages import LANGUAGES, described, say, translated, worded
from .model import Model
from .reading import folders
from .reading.folders import RULESET

EXAMPLE_FILE = "more.yaml"
WIDTH = 100
# Files by name; or words, for a mistake that no file's text can show.
Example = dict[str, str] | str


@dataclass
class Explanation:
    code: str
    about: str
    rules: str  # the examples are files to add to the set that `new` writes for these rules
    wrong: Example
    right: Example


def _examples(written: Mapping[str, Any]) -> list[Example]:
    found: list[Example] = []
    for key in ("wrong", "right"):
        files = written.get(key, {})
        if f"{key}_way" in written:
            found.append(described(written[f"{key}_way"]))
        else:
            found.append({EXAMPLE_FILE: str(files)} if isinstance(files, str) else files)
    return found


@cache
def explanations() -> dict[str, Explanation]:
    listed = yaml.safe_load((resources.files(__package__) / "explanations.yaml").read_text("utf-8"))
    found = [
        Explanation(code, described(each["about"]), each.get("rules", listed["rules"]), *_examples(each))
        for code, each in listed["codes"].items()
    ]
    for name, folder in folders.bundled(RULESET).items():
        if model := build(folder, RULESET).model:
            found += sorted(_of_checks(name, model), key=lambda each: each.code)
    return {each.code: each for each in found}


def _of_checks(rules: str, model: Model) -> Iterator[Explanation]:
    for check in model.checks.values():
        code = check.name.replace("_", "-")
        about = {language: model.texts.get(language, {}).get(f"{check.key}.about") for language in LANGUAGES}
        versions = {language: text or about["en"] or code for language, text in about.items()}
        yield Explanation(code, worded(versions), rules, *_examples(check.written))


def as_text(explanation: Explanation, language: str) -> str:
    blocks = [explanation.code, textwrap.fill(translated(explanation.about, language), WIDTH)]
    if explanation.wrong and isinstance(explanation.wrong, dict):
        start = say(
            "The examples are added to the set that `vlastovka new --rules {rules}` writes.", rules=explanation.rules
        )
        blocks.append(textwrap.fill(translated(start, language), WIDTH))
    for heading, example in ((say("Wrong"), explanation.wrong), (say("Right"), explanation.right)):
        word = translated(heading, language)
        if isinstance(example, str):
            blocks.append(textwrap.fill(f"{word}: {translated(example, language)}", WIDTH))
        else:
            blocks += [f"{word} ({name}):\n{textwrap.indent(text.rstrip(), '    ')}" for name, text in example.items()]
    return "\n\n".join(blocks)


def as_markdown(every: list[Explanation]) -> str:
    """The page of the docs."""
    blocks = []
    for rules, some in groupby(every, key=lambda each: each.rules):
        blocks.append(f"## Shown on the set that `vlastovka new --rules {rules}` writes")
        for each in some:
            blocks += [f"### {each.code}", each.about]
            for heading, example in (("Wrong", each.wrong), ("Right", each.right)):
                if isinstance(example, str):
                    blocks.append(f"{heading}: {example}")
                else:
                    blocks += [
                        f"{heading}, in `{name}`:\n\n```text\n{text.rstrip()}\n```" for name, text in example.items()
                    ]
    return "\n\n".join(blocks)
