"""Writes the code of a table in the DSL again. An operation that has no form here is written as a function."""

from collections.abc import Callable
from enum import IntEnum
from string import Formatter

from ..table.code import operands
from ..table.operations import EXPRESSIONS, Form
from ..table.types import Code, Json
from .bindings import Bindings

# How tightly a form binds, as in the grammar.
Level = IntEnum("Level", "EACH CHOICE OR AND NOT COMPARISON RANGE SUM PRODUCT SIGN ATOM")
Spelt = tuple[Level, str]

# A name in braces is an operand of the operation's row, with the loosest form that needs no brackets there.
FORMS: dict[str, Spelt] = {
    "phase": (Level.ATOM, "phase"),
    "field": (Level.ATOM, "{piece:ATOM}.{field}"),
    "printed": (Level.ATOM, "{piece:ATOM}.{field}"),
    "owner": (Level.ATOM, "{piece:ATOM}.owner"),
    "at": (Level.ATOM, "{items:ATOM}[{position}]"),
    "get": (Level.ATOM, "{map:ATOM}[{key}]"),
    "next": (Level.ATOM, "next({item})"),
    "previous": (Level.ATOM, "previous({item})"),
    "is": (Level.COMPARISON, "{piece:RANGE} is {kind}"),
    "in": (Level.COMPARISON, "{item:RANGE} in {items:RANGE}"),
    **{
        sign: (Level.COMPARISON, f"{{left:RANGE}} {sign} {{right:RANGE}}")
        for sign in ("==", "!=", "<", "<=", ">", ">=")
    },
    **{sign: (Level.SUM, f"{{left:SUM}} {sign} {{right:PRODUCT}}") for sign in ("+", "-")},
    **{sign: (Level.PRODUCT, f"{{left:PRODUCT}} {sign} {{right:SIGN}}") for sign in ("*", "/", "mod")},
    "join": (Level.SUM, "{items:SUM} + {others:PRODUCT}"),
    "without": (Level.SUM, "{items:SUM} - {others:PRODUCT}"),
    "..": (Level.RANGE, "{left:SUM}..{right:SUM}"),
    "not": (Level.NOT, "not {condition:NOT}"),
    "if": (Level.CHOICE, "{then:OR} if {condition:OR} else {otherwise:CHOICE}"),
    # What follows `where` takes in any `and` or `or` after it.
    "any": (Level.CHOICE, "any {local} in {items:RANGE} where {body:OR}"),
    "those": (Level.CHOICE, "those {local} in {items:RANGE} where {body:OR}"),
    "leading": (Level.CHOICE, "those {local} in {items:RANGE} while {body:OR}"),
    **{word: (Level.CHOICE, word + " {local} in {items:RANGE} by {body:SUM}") for word in ("best", "worst", "sorted")},
    "all": (Level.CHOICE, "all {local} in {items:RANGE} have {body:OR}"),
    **dict.fromkeys(("each", "each_thing", "each_list"), (Level.EACH, "{body:CHOICE} for {local} in {items:RANGE}")),
}
# They start an expression, so an option that is called so is written with its choice.
KEYWORDS = ("any", "all", "those", "not", "no", "yes")
NEGATED: dict[str, Spelt] = {
    "is": (Level.COMPARISON, "{piece:RANGE} is not {kind}"),
    "in": (Level.COMPARISON, "{item:RANGE} not in {items:RANGE}"),
    "any": (Level.CHOICE, "no {local} in {items:RANGE} where {body:OR}"),
}


def as_written(code: Code) -> Code:
    """Without the conversions that the compiler has put around it."""
    match code:
        case ["design" | "keys", inner]:
            return as_written(inner)
        case ["each", slot, inner, body] if body == ["design", ["local", slot]]:
            return as_written(inner)
    return code


def last_name(key: str) -> str:
    """The name of a field, a value, an entry or an event, without its kind or section."""
    return key.partition(".")[2] or key


def heading(rule: Json) -> str:
    """How a rule starts, as in `on resolved`."""
    effect, target = rule["effect"], rule["target"]
    if effect == "waive":
        return f"waive {rule['requirement']} of {last_name(target)}"
    if effect != "modify":
        return f"{effect} {last_name(target)}"
    return f"modify cost of {target.split('.')[1]}" if target.startswith("actions.") else f"modify {target}"


class Unparser:
    """Writes the expressions of one value, rule or routine."""

    def __init__(self, table: Json, bindings: Bindings) -> None:
        self.table, self.bindings = table, bindings

    def text(self, code: Code, loosest: Level = Level.EACH) -> str:
        level, text = self._spelt(as_written(code))
        return text if level >= loosest else f"({text})"

    def _spelt(self, code: Code) -> Spelt:
        match code:
            case ["and" | "or" as word, *parts] if len(parts) > 1:
                level = Level[word.upper()]
                return level, f" {word} ".join(self.text(part, level) for part in parts)
            case ["and" | "or", only]:
                return self._spelt(as_written(only))
            case ["not", [op, *_] as inner] if op in NEGATED:
                return self._filled(NEGATED[op], inner)
            case ["==" | "!=" as sign, items, ["list"]]:
                return Level.COMPARISON, f"{self.text(items, Level.RANGE)} is {'' if sign == '==' else 'not '}empty"
            case ["-" | "+" as sign, ["const", 0], number]:
                return Level.SIGN, sign + self.text(number, Level.ATOM)
            case ["each" | "each_thing" | "each_list", slot, items, ["field" | "value", key, ["local", own]]] if (
                own == slot and "." in key
            ):
                return Level.ATOM, f"{self.text(items, Level.ATOM)}.{last_name(key)}"
        if (atom := self._atom(code)) is not None:
            return Level.ATOM, atom
        if code[0] in FORMS:
            return self._filled(FORMS[code[0]], code)
        return Level.ATOM, f"{code[0]}({', '.join(write(Level.CHOICE) for _, write in self._operands(code))})"

    def _atom(self, code: Code) -> str | None:
        match code:
            case ["const", str(word)]:
                return self._word(word)
            case ["const", constant]:
                return spelt_value(constant)
            case ["local", slot]:
                return self.bindings.name(slot)
            case ["captured", _, index]:
                return f"kept{index + 1}"
            case ["entry", key]:
                return last_name(key)
            case ["pieces", kind]:
                return self.table["kinds"][kind].get("section") or f"{kind}s"
            case ["list", *items]:
                return f"[{self._listed(items)}]"
            case ["value", key, piece] if key.partition(".")[0] in self.table["kinds"] and "." in key:
                return f"{self.text(piece, Level.ATOM)}.{last_name(key)}"
            case ["value", key, *args]:
                return f"{key}({self._listed(args)})" if args else str(key)
            case ["min" | "max" as name, ["list", *numbers]] if len(numbers) > 1:
                return f"{name}({self._listed(numbers)})"
            case ["distance" | "connected" as name, _, start, goal, [_, key, _]] if isinstance(key, str):
                return f"{name}({self._listed([start, goal])}, {last_name(key)})"
            case ["knows", knower, piece, field]:
                what = self.text(["field", field, piece] if field else piece)
                return f"known({what})" if knower == ["const", None] else f"knows({self.text(knower)}, {what})"
        return None

    def _word(self, word: str) -> str:
        """An option, or a word in quotes. A table does not tell them apart, so one that could be an id is one."""
        choices = [choice for choice, options in self.table["choices"].items() if word in options]
        if choices and word in KEYWORDS:
            return f"{choices[0]}.{word}"
        return word if word.isidentifier() and word not in KEYWORDS else f'"{word}"'

    def _listed(self, items: list[Code]) -> str:
        return ", ".join(map(self.text, items))

    def _filled(self, form: Spelt, code: Code) -> Spelt:
        writers, text = dict(self._operands(code)), ""
        for literal, name, level, _ in Formatter().parse(form[1]):
            text += literal + (writers[name](Level[level or "EACH"]) if name else "")
        return form[0], text

    def _operands(self, code: Code) -> list[tuple[str, Callable[[Level], str]]]:
        """The name of each operand, and what writes it."""

        def writer(form: Form, part: Code | str | int) -> Callable[[Level], str]:
            if isinstance(part, list):
                return lambda level: self.text(part, level)
            if isinstance(part, int):
                return lambda _: self.bindings.name(part) if form is Form.NEW_LOCAL else str(part)
            return lambda _: last_name(part)

        given = operands(EXPRESSIONS[code[0]], code[1:])
        return [(operand.name, writer(operand.form, part)) for operand, part in given if part is not None]


def spelt_value(value: object, most_items: int | None = None) -> str:
    """A value of a trace, or a constant."""
    if isinstance(value, dict):
        value = [f"{key}: {spelt_value(each)}" for key, each in value.items()]
    if isinstance(value, list):
        items = [spelt_value(each) for each in value[:most_items]]
        return f"[{', '.join(items)}{', …' if len(items) < len(value) else ''}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "nothing" if value is None else str(value)
