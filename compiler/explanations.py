"""What each code of a diagnostic means, with a wrong example and a right one.

The compiler's own codes are in explanations.yaml, and those of checks stand beside the checks.
"""

import textwrap
from dataclasses import dataclass
from functools import cache
from importlib import resources
from itertools import groupby

import yaml

from .build import build
from .messages import LANGUAGES, described, say, translated, worded
from .model import Model
from .reading import folders
from .reading.folders import RULESET

EXAMPLE_FILE = "more.yaml"


@dataclass
class Explanation:
    code: str
    about: str
    rules: str  # the examples are files to add to the set that `new` writes for these rules
    wrong: dict[str, str]
    right: dict[str, str]
    command: str = "validate"
    # For what cannot be shown as text: the encoding that the wrong file is saved in, or that it is a link.
    saved_as: str = "utf-8"


def _files(written: str | dict[str, str]) -> dict[str, str]:
    return {EXAMPLE_FILE: str(written)} if isinstance(written, str) else written


@cache
def explanations() -> dict[str, Explanation]:
    listed = yaml.safe_load((resources.files(__package__) / "explanations.yaml").read_text("utf-8"))
    found = {}
    for code, each in listed["codes"].items():
        extras = {key: each[key] for key in ("command", "saved_as") if key in each}
        examples = _files(each["wrong"]), _files(each["right"])
        found[code] = Explanation(code, described(each["about"]), listed["rules"], *examples, **extras)
    for name, folder in folders.bundled(RULESET).items():
        found |= _of_checks(name, build(folder, RULESET).model)
    return found


def _of_checks(rules: str, model: Model | None) -> dict[str, Explanation]:
    found = {}
    for check in model.checks.values() if model else ():
        code, texts = check.name.replace("_", "-"), model.texts if model else {}
        about = {language: texts.get(language, {}).get(f"{check.key}.about") for language in LANGUAGES}
        examples = _files(check.written.get("wrong", "")), _files(check.written.get("right", ""))
        found[code] = Explanation(
            code, worded({key: text or about["en"] or code for key, text in about.items()}), rules, *examples
        )
    return found


def as_text(explanation: Explanation, language: str) -> str:
    start = say(
        "The examples are added to the set that `vlastovka new --rules {rules}` writes.", rules=explanation.rules
    )
    blocks = [textwrap.fill(translated(each, language), 100) for each in (explanation.about, start)]
    for heading, files in ((say("Wrong"), explanation.wrong), (say("Right"), explanation.right)):
        blocks += [
            f"{translated(heading, language)} ({name}):\n{textwrap.indent(text.rstrip(), '    ')}"
            for name, text in files.items()
        ]
    return "\n\n".join([explanation.code, *blocks])


def as_markdown(every: list[Explanation]) -> str:
    """The page of the docs."""
    blocks = []
    for rules, some in groupby(every, key=lambda each: each.rules):
        blocks.append(f"## Shown on the set that `vlastovka new --rules {rules}` writes")
        for each in some:
            blocks += [f"### {each.code}", each.about]
            for heading, files in (("Wrong", each.wrong), ("Right", each.right)):
                blocks += [f"{heading}, in `{name}`:\n\n```text\n{text.rstrip()}\n```" for name, text in files.items()]
    return "\n\n".join(blocks)
