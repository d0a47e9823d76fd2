"""Keeps what was played as an example in the set."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import yaml

from vlastovka.runtime.engine.errors import OptionError
from vlastovka.runtime.engine.referee import ONLOOKER
from vlastovka.runtime.engine.table.types import Json
from vlastovka.runtime.files import write_atomically
from vlastovka.runtime.translation import say

from ..diagnostics import Report
from ..examples.running import run_example
from ..formats import as_text
from ..reading.folders import is_inside
from .desk import Desk


def record(desk: Desk, typed: str) -> Path:
    """To a new file, which stays only if the example passes."""
    workshop, name = desk.workshop, "_".join(re.findall(r"\w+", typed.lower()))[:60]
    if not workshop.folder or not Path(workshop.name).exists():
        raise OptionError(say("This set is a bundled one. Give the studio a folder of your own."))
    if not name.isidentifier():
        raise OptionError(say("Give the example a name that starts with a letter."))
    if abs(desk.sitting.referee.seed) >= 10**9:
        raise OptionError(say("This game's seed is too long for an example. Start a game in the studio."))
    path = workshop.folder / "examples" / f"{name}.yaml"
    if path.exists() or path.is_symlink() or not is_inside(path, workshop.folder):
        raise OptionError(say("{path} exists already. Choose another name.", path=path))
    with suppress(OSError):  # writing then says what is wrong
        path.parent.mkdir(exist_ok=True)
    text = yaml.safe_dump({"examples": {name: _example(desk)}}, allow_unicode=True, sort_keys=False, width=120)
    write_atomically(path, text)
    compiled, built, report = workshop.fresh(workshop.name), workshop.builds.latest, Report()
    example = next((each for each in built.examples if each.name == name), None)
    if not built.table or not example or not run_example(built.table, example, report):
        path.unlink()
        raise OptionError(compiled.problems or as_text(report.diagnostics))
    return path


def _example(desk: Desk) -> Json:
    facts, game = desk.sitting.facts, desk.sitting.game
    steps: list[Json] = []
    for is_given, run in groupby(desk.steps[: desk.at], lambda step: step.seat is None):
        texts = [text if is_given or len(facts.seats) == 1 else f"{seat} {text}" for seat, text in run]
        steps += [{"given": text} for text in texts] if is_given else [{"play": texts}]
    if numbers := [*_numbers(desk)]:
        steps.append({"expect": numbers})
    steps.append({"to_act": [*game.to_act]} if game.winners is None else {"winners": [*game.winners]})
    chosen = facts.choices
    example = {"scenario": chosen["scenario"], "variants": chosen["variants"], "players": chosen["players"]}
    example |= {"seed": desk.sitting.referee.seed, "with": chosen["settings"], "steps": steps}
    return {key: value for key, value in example.items() if value or key == "seed"}


def _numbers(desk: Desk) -> Iterator[str]:
    """Those of the table and of the seats, as they are now. The author can add what the example is really about."""
    catalogue = desk.sitting.facts.catalogue
    for piece in desk.sitting.referee.view(ONLOOKER)["pieces"]:
        kind = piece["kind"]
        whose = f"seats[{piece['id']}]" if kind == "seat" else catalogue.kinds[kind].get("single") and kind
        for name, value in piece["fields"].items() if whose else ():
            field = catalogue.fields.get(f"{kind}.{name}", {})
            if (field.get("role"), field.get("type")) == ("changing", "number"):
                yield f"{whose}.{name} == {value}"
