"""Adds to a table what its secret turns and its yes-or-no questions need."""

from vlastovka.runtime.engine.table.types import Code

from ..language.lowered import all_code, statements
from ..language.secrets import ANSWERS, answer_choice, passing_field
from ..language.spare_names import spare_name
from ..messages import LANGUAGES, Message, say, translated
from ..model import Json, Model

PASS = say("Pass")
ONLY_PASSES = say("Only passes")
NOT_MEANT = say("This turn is not meant for you. Pass, so that nobody can tell.")
MEANT = say("This turn is meant for you, so you cannot pass.")
ANSWER_NAMES = say("Yes"), say("No")


def secret_phases(model: Model, table: Json) -> dict[str, str]:
    """The phases that are offered secretly, each with the field that tells a seat to pass."""
    fields = {each[3] for each in statements(all_code(table)) if each[0] == "secret_turn"}
    return {
        str(phase): key for phase in sorted(model.phases) if fields and (key := passing_field(model, phase)) in fields
    }


def offered_in(table: Json, phases: dict[str, str]) -> dict[str, Json]:
    """The actions that seats can take in any of these phases."""
    return {
        name: action
        for name, action in table["actions"].items()
        if not action.get("correction") and phases.keys() & action.get("during", phases)
    }


def add_what_secrets_need(model: Model, table: Json) -> None:
    if phases := secret_phases(model, table):
        _add_passing(model, table, phases)
    choice = answer_choice(model)
    if any(each[0] == "ask" and each[3] == choice for each in statements(all_code(table))):
        table["choices"][choice] = ANSWERS
        for answer, name in zip(ANSWERS, ANSWER_NAMES, strict=True):
            _add_text(table, f"choices.{choice}.{answer}", name)


def _add_passing(model: Model, table: Json, phases: dict[str, str]) -> None:
    def passes(me: int) -> Code:
        tests = (
            ["and", ["==", ["phase"], ["const", phase]], ["field", key, ["local", me]]] for phase, key in phases.items()
        )
        return ["or", *tests]

    for key in phases.values():
        table["fields"][key] = {"role": "changing", "type": "switch", "seen": "owner"}
        _add_text(table, f"fields.{key}", ONLY_PASSES)
    for name, action in offered_in(table, phases).items():
        requirement = spare_name("meant", dict(action["requires"]))
        action["requires"].insert(0, [requirement, ["not", passes(len(action["params"]))]])
        _add_text(table, f"actions.{name}.refusals.{requirement}", NOT_MEANT)

    name = spare_name("pass", model.actions, model.events)
    key = f"actions.{name}"
    table["actions"][name] = {
        "params": [],
        "during": list(phases),
        "requires": [["not_meant", passes(0)]],
        "costs": False,
        "does": [["end_turn", key, ["local", 0]]],
    }
    _add_text(table, f"{key}.name", PASS)
    _add_text(table, f"{key}.refusals.not_meant", MEANT)


def _add_text(table: Json, key: str, text: Message) -> None:
    for language, texts in table["texts"].items():
        texts[key] = translated(text, language if language in LANGUAGES else "en")
