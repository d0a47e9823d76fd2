"""A trace in words. All that it tells comes from the trace's data."""

from collections.abc import Callable, Iterator

from ..table.types import Json
from ..table.wording import harmless
from .unparser import spelt_value

MOST_ITEMS = 10
DEEPEST_INDENT = 20
# The parts of an effect as it is written. A part is left out if its operand is. Any other effect is told plainly.
EFFECTS = {
    "reveal": ("reveal {pieces}", ".{field}", " to {knowers}"),
    "reveal_secretly": ("reveal {pieces}", ".{field}", " secretly to {knowers}"),
    "rule_out": ("reveal {pieces}", ".{field}", " != {value}"),
    "share": ("share knowledge among {knowers}",),
    "offer": ("offer {phase}", " to {seats}"),
}
# Gives the text of a key of the interface, with the words that it names.
Say = Callable[..., str]


def trace_lines(trace: Json, word: Say) -> list[str]:
    lines = list(_lines(trace, word, 0))
    return lines if trace["complete"] else [*lines, f"  {word('trace.incomplete')}"]


def _lines(entry: Json, word: Say, depth: int) -> Iterator[str]:
    place = f"  ({entry['file']}:{entry['line']})" if entry["file"] else ""
    yield "  " * min(depth, DEEPEST_INDENT) + harmless(_sentence(entry, word) + place).replace("\n", " ")
    for inner in entry["inside"]:
        yield from _lines(inner, word, depth + 1)


def _spelt(value: object) -> str:
    return spelt_value(value, MOST_ITEMS)


def _pairs(values: Json) -> str:
    return ", ".join(f"{code} = {_spelt(value)}" for code, value in values.items())


def _sentence(entry: Json, word: Say) -> str:
    what, words = entry["what"], {key: _spelt(value) for key, value in entry.items() if key != "inside"}
    if "source" in entry:
        words["rule"] = f"{entry['card'] or entry['source'].rpartition('.')[2]}: {entry['rule']}"
    if entry.get("kept"):
        words["rule"] += f" ({', '.join(map(_spelt, entry['kept']))})"
    match what:
        case "event" | "resumed":
            words["event"] = f"{entry['name']}({_pairs(entry['args'])})" if entry["args"] else entry["name"]
        case "move" if entry["move"] is None:
            what = "other_move"
        case "move" if entry["seat"] is None:
            return str(entry["move"])
        case "expect" | "part":
            sentence = word("trace.true" if entry["holds"] else "trace.false", code=entry["code"])
            sentence = word("trace.expect", part=sentence) if what == "expect" else sentence
            return f"{sentence}: {_pairs(entry['values'])}" if entry.get("values") else sentence
        case "idle":
            return f"{word('trace.idle')}: {_pairs(entry['values'])}" if entry["values"] else word("trace.idle")
        case "missed":
            words["place"] = entry.get("place") or word("trace.box")
            words["why"] = word(f"trace.why.{entry['why']}", **words)
        case "value" if entry["base"] == entry["result"]:
            return "{code} = {result}".format_map(words)
        case "share":
            amount = "" if entry["change"] == "halved" else f" {words['amount']}"
            return f"{words['rule']} {entry['change']}{amount} → {words['result']}"
        case "set":
            return "{piece}.{field}: {old} → {new}".format_map(words)
        case "put":
            return f"{words['pieces'][1:-1]}: {entry['old'] or word('trace.box')} → {entry['new'] or word('trace.box')}"
        case "let":
            return "{name} = {value}".format_map(words)
        case "shuffle":
            return "shuffle {zone}: {pieces}".format_map(words)
        case "effect":
            return _effect(entry["effect"], entry["operands"])
        case "fault":
            words["message"] = entry["message"] or ""
    return word(f"trace.{what}", **words).rstrip()


def _effect(name: str, operands: Json) -> str:
    given = {key: _spelt(value) for key, value in operands.items() if value is not None}
    if name not in EFFECTS:
        return " ".join([name.replace("_", " "), *given.values()])
    return "".join(part.format_map(given) for part in EFFECTS[name] if any(f"{{{key}}}" in part for key in given))
