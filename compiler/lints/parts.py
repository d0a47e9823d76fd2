"""What is filled in for a part, in a scenario that does not switch the part on."""

from vlastovka.runtime.engine.referee import Facts

from ..declarations.entries import ancestry
from ..messages import say
from ..model import Entry, Model


def lint_parts_that_are_off(model: Model, facts: Facts, scenario: Entry) -> None:
    """Places and the like serve many scenarios, so only its cards and its own fields count."""
    fields = [each for each in model.fields.values() if each.layer.is_part and not facts.options.has(each.tag)]
    in_game = facts.copies() if fields else {}
    inherited = [base.written for base in ancestry(model, scenario)[1:2]]
    told = set()
    for field in fields:
        if field.kind == "scenario":
            users = [scenario] * all(each.get(field.name) is not scenario.written.get(field.name) for each in inherited)
        else:
            users = [each for each in model.entries_of(field.kind) if each.key in in_game and each.kind.trait("copies")]
        for entry in (each for each in users if field.name in each.written and field.layer.variant not in told):
            told.add(part := field.layer.variant)
            at, called = entry.name.at, scenario.name.at.source.words.get(scenario.name, scenario.name)
            message = say(
                "`{field}` does nothing in `{scenario}`, which does not have the part `{part}`.",
                field=at.source.words.get(field.name, field.name),
                scenario=called,
                part=part,
            )
            fix = say("Add the part to the scenario's `variants`, or keep this out of that scenario.")
            model.report.warning(at, "part-off", message, fix, [(scenario.name.at, say("In this scenario."))])
