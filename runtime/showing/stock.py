"""The tokens that a box holds for a real table. The keeper asks for no others."""

from collections import Counter

from ..engine.referee import Expression, Facts
from ..engine.table.types import Json, item_type

# A blank token, for a card that lies somewhere and that nobody knows.
STAND_IN = "stand-in"
MOST_STAND_INS = 20


def has_keeper(table: Json) -> bool:
    return any(key.startswith("keeper.") for texts in table["texts"].values() for key in texts)


def token_counts(facts: Facts) -> Counter[str]:
    """Those that stand for an option, as choice.option, and the stand-ins."""
    counts = Counter({STAND_IN: _stand_ins(facts)})
    for each in filter(facts.options.has, facts.table.get("box", ())):
        if each.get("as") == "tokens" and each.get("of") in facts.catalogue.choices:
            count = Expression(facts.scenario, each["count"]).number(None) if "count" in each else 1
            counts.update({f"{each['of']}.{option}": count for option in facts.catalogue.choices[each["of"]]})
    return counts


def _stand_ins(facts: Facts) -> int:
    """One for each piece that could lie unseen in a zone on the table."""
    catalogue = facts.catalogue
    kinds = {
        item_type(field["type"]) or ""
        for key, field in catalogue.fields.items()
        if field["role"] == "zone" and facts.words.exists(f"keeper.{key}") and facts.seen(key) != "open"
    }
    pieces = (key for key in facts.copies().elements() if key in catalogue.entries)
    return min(MOST_STAND_INS, sum(not kinds.isdisjoint(catalogue.lineage[key.partition(".")[0]]) for key in pieces))
