"""Variants that set one thing in different ways, and can be played together."""

from itertools import combinations

from ..messages import say
from ..model import Json, Model


def lint_variants(model: Model) -> None:
    by_target: dict[str, list[Json]] = {}
    for rule in model.rules:
        if "variant" in rule and rule.get("change") == "to":
            by_target.setdefault(rule["target"], []).append(rule)
    for rules in by_target.values():
        for one, other in combinations(rules[:100], 2):
            if _clash(one, other) and _independent(model, one["variant"], other["variant"]):
                message = say(
                    "The variants `{one}` and `{other}` both set this, to different values.",
                    one=one["variant"],
                    other=other["variant"],
                )
                fix = say(
                    "Add `conflicts: [{one}]` to `{other}`, or let both change it with `by`.",
                    one=one["variant"],
                    other=other["variant"],
                )
                related = [(model.positions[one["id"]], say("The other one."))]
                model.report.warning(model.positions[other["id"]], "variant-conflict", message, fix, related)


def _clash(one: Json, other: Json) -> bool:
    """They meet for certain if their conditions are the same, or one has none."""
    always = ["and", ["const", True]]
    return bool(
        one["amount"] != other["amount"] and (one["when"] == other["when"] or always in (one["when"], other["when"]))
    )


def _independent(model: Model, one: str, other: str) -> bool:
    """Neither excludes the other, nor builds on it."""
    named = {
        (name, each)
        for name in (one, other)
        for key in ("requires", "conflicts")
        for each in model.variants[name].written.get(key, ())
    }
    return one != other and not named & {(one, other), (other, one)}
