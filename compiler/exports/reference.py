"""The reference of a ruleset, in Markdown, made from its declarations and their comments."""

from collections.abc import Iterable, Iterator

from ..language.names import signature
from ..model import Declaration, Field, Formula, Kind, Model


def reference(model: Model) -> str:
    name = model.layers[0].folder.resolve().name
    blocks = [
        f"# Reference: `{name}`",
        f"All that a set can write or mention. `vlastovka schema {name} --format markdown` makes this page.",
        "## Kinds",
    ]
    for kind in model.kinds.values():
        blocks += _kind(model, kind) if kind.name != model.campaign_kind else []
    choices = ([f"`{each.name}`", _listed(each.written), _about(each)] for each in model.choices.values())
    blocks += _table("## Choices", ["choice", "options", ""], choices)
    actions = (
        [
            _move(each),
            _listed(each.written.get("during", ())),
            _listed(each.written.get("requires", ())),
            _about(each, model),
        ]
        for each in model.actions.values()
        if not each.written.get("correction")
    )
    blocks += _table("## Actions", ["move", "phases", "requirements", ""], actions)
    values = ([_call(each), str(each.type), _about(each)] for each in model.values.values() if "." not in each.key)
    blocks += _table("## Values", ["value", "gives", ""], values)
    for heading, formulas in (("event", model.own_events), ("procedure", model.procedures)):
        rows = ([_call(each), _about(each)] for each in formulas.values())
        blocks += _table(f"## {heading.title()}s", [heading, ""], rows)
    variants = (
        [f"`{each.name}`", _listed(each.written.get("requires", ())), _text(model, f"variants.{each.name}")]
        for each in model.variants.values()
    )
    blocks += _table("## Variants", ["variant", "switches on", ""], variants)
    carried = (
        [f"`{name}`", _listed(each["fields"])]
        for layer in model.layers
        for name, each in layer.section("carry").items()
    )
    blocks += _table("## What a campaign can carry over", ["word", "stands for"], carried)
    return "\n\n".join(blocks)


def _kind(model: Model, kind: Kind) -> Iterator[str]:
    members = [each for each in model.members(kind.name).values() if each.key.partition(".")[0] == kind.name]
    facts = [
        kind.about,
        f"A sort of `{kind.parent.name}`." if kind.parent else "",
        f"Sets list them under `{kind.written['section']}`."
        if "section" in kind.written and "one_for_each" not in kind.written
        else "",
    ]
    if members or any(facts):
        yield f"### `{kind.name}`"
    yield from filter(None, [" ".join(filter(None, facts))])
    rows = ([f"`{each.name}`", _role(each), str(each.type).replace("design of ", ""), _about(each)] for each in members)
    yield from _table("", ["name", "is", "type", ""], rows)


def _role(member: Field | Formula) -> str:
    if isinstance(member, Formula):
        return "a value"
    if "token" in member.implied:
        return f"tokens, {member.implied.get('supply', 'unlimited')} in all"
    if member.role != "printed":
        return "a zone" if member.role == "zone" else "changing"
    role = "a setting" if member.setting else "printed"
    default = member.written.get("default", "")
    return (
        f"{role}, by default `{default}`" if 0 < len(default) < 30 else f"{role}, optional" if member.optional else role
    )


def _about(declared: Declaration, model: Model | None = None) -> str:
    text = _text(model, declared.key) if model and isinstance(declared, Formula) else ""
    variant = f"With `{declared.layer.variant}`." if declared.layer.variant else ""
    return " ".join(filter(None, [variant, declared.about or text]))


def _text(model: Model, key: str) -> str:
    texts = model.texts.get(model.layers[0].language, {})
    return texts.get(f"{key}.text", texts.get(f"{key}.name", "")).replace("{scenario.", "{")


def _move(action: Formula) -> str:
    return f"`{' '.join([action.name, *(name.upper() for name in action.params if name != 'me')])}`"


def _call(formula: Formula) -> str:
    params = ", ".join(f"{name}: {type_}" for name, type_ in formula.params.items())
    return f"`{formula.name}({params})`" if params else signature(formula)


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(heading: str, columns: list[str], rows: Iterable[list[str]]) -> list[str]:
    lines = ["| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in row) + " |" for row in rows]
    head = ["| " + " | ".join(columns) + " |", "|---" * len(columns) + "|"]
    return [*filter(None, [heading]), "\n".join(head + lines)] if lines else []
