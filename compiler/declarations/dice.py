"""Dice: the fields that a kind has because it has `faces`."""

import re
from typing import Any

from ..messages import either, say
from ..model import Field, Json, Kind, Model
from ..reading.tree import Entries, Items, Text, items
from ..types import SWITCH, Type, list_of

MOST_FACES = 1000
WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
RANGE = re.compile(rf"({WHOLE_NUMBER.pattern}) *\.\. *({WHOLE_NUMBER.pattern})")


def declare_die(model: Model, kind: Kind) -> None:
    """Gives it `faces`, and `face` and `kept` unless it declares those itself."""
    written, report = kind.written["faces"], model.report
    if kind.parent and kind.parent.trait("faces"):
        message = say("`{name}` is a sort of die already.", name=kind.name)
        report.error(written.at, "duplicate", message, say("Give `faces` to its entries instead."))
        return
    of_face, faces = _faces(model, kind, written)
    first = ["first", ["printed", f"{kind.name}.faces", ["local", 0]]]
    implied: dict[str, tuple[str, Type, Json]] = {
        "faces": ("printed", list_of(Type(of_face)), faces | {"repeats": True, "min": 2, "max": MOST_FACES}),
        "face": ("changing", Type(of_face), {"implied": {"default": first}}),
        "kept": ("changing", SWITCH, {}),
    }
    relatives = [each for each in model.kinds if model.is_a(each, kind.name) or model.is_a(kind.name, each)]
    for name, (role, type_, declared) in implied.items():
        own = next(filter(None, (model.fields.get(f"{each}.{name}") for each in relatives)), None)
        if own is None:
            built_in = Text.written(name, kind.layer.header.at)
            field = Field(built_in, kind.layer, declared, kind.name, role, type_, optional=True)
            model.fields[field.key] = field
        elif name == "faces" or own.layer is not kind.layer or not model.is_a(kind.name, own.kind):
            report.duplicate(own.name.at, name, written.at)
        elif (own.role, own.type) != (role, type_):
            message = say("A die's `{name}` is a changing field of the type `{type}`.", name=name, type=str(type_))
            report.error(own.name.at, "bad-type", message, say("Declare it so, or leave it out."))


def _faces(model: Model, kind: Kind, written: Text | Items) -> tuple[str, Json]:
    """The type of a face, and what declares the default of `faces`."""
    choices = {name: each.written for name, each in model.choices.items() if kind.layer.sees(each.layer)}
    if isinstance(written, Text) and written in choices:
        model.note(written, model.choices[written])
        return str(written), _listed(list(choices[written]))
    if isinstance(written, Text) and WHOLE_NUMBER.fullmatch(written):
        fix = say("Write {form}.", form=f"`1..{written}`")
        model.report.error(written.at, "bad-value", say("`faces` lists the faces, and does not count them."), fix)
    if isinstance(written, Text):
        return "number", {"default": written}
    numbers = _spelt_out(model, written)
    if all(map(WHOLE_NUMBER.fullmatch, numbers)):
        return "number", _listed([int(each) for each in numbers])
    return _options(model, choices, written)


def _options(model: Model, choices: Json, written: Items) -> tuple[str, Json]:
    def fitting(choice: str) -> list[Text]:
        return [each for each in written if each.removeprefix(f"{choice}.") in choices[choice]]

    most = max((len(fitting(each)) for each in choices), default=0)
    nearest = [each for each in choices if len(fitting(each)) == most]
    if not most:
        message = say("The faces of a die are all numbers, or all options of one choice.")
        model.report.error(written.at, "bad-value", message, say("Declare a choice that has these options."))
        return "number", _listed([0])
    choice, options = nearest[0], [each.rpartition(".")[2] for each in written]
    for each, option in zip(written, options, strict=True):
        model.note(each, model.part(model.choices[choice], option), len(each) - len(option))
        if each not in fitting(choice):
            model.report.unknown(each.at, say("option"), each, choices[choice])
    if len(nearest) > 1 and most == len(written):
        fix = say("Write {form}.", form=either([f"`{each}.{options[0]}`" for each in nearest]))
        message = say("`{name}` can mean more than one thing here.", name=options[0])
        model.report.error(written[0].at, "ambiguous-name", message, fix)
    return str(choice), _listed(options)


def _listed(faces: list[Any]) -> Json:
    code = ["list", *(["const", each] for each in faces)]
    return {"default": f"[{', '.join(map(str, faces))}]", "implied": {"default": code}}


def spell_out_faces(model: Model, tree: Entries) -> None:
    """An entry may write its faces as a range too."""
    dice = [kind for kind in model.kinds.values() if kind.trait("faces") and "section" in kind.written]
    for section in (tree.get(kind.written["section"]) for kind in dice):
        for entry in section.values() if isinstance(section, Entries) else ():
            if isinstance(entry, Entries) and isinstance(faces := entry.get("faces"), Text | Items) and faces:
                entry["faces"] = _spelt_out(model, faces if isinstance(faces, Items) else items(faces.at, faces))


def _spelt_out(model: Model, written: Items) -> Items:
    """With the numbers of each range in its place."""
    faces = items(written.at)
    for each in written:
        if not isinstance(each, Text) or not (ends := RANGE.fullmatch(each)):
            faces.append(each)
            continue
        numbers = range(int(ends[1]), int(ends[2]) + 1)
        if not 0 < len(numbers) <= MOST_FACES - len(faces):
            message = say("A die has from 2 to {limit} faces.", limit=MOST_FACES)
            model.report.error(each.at, "bad-value", message, say("Write {form}.", form="`1..6`"))
            numbers = range(2)
        faces += [Text.written(str(number), each.at) for number in numbers]
    return faces
