"""Checks code against the rows of its operations: forms, names, locals and types."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..cache import Cache
from .damage import Damage, brief, require, unlike
from .declarations import Declarations
from .depth import LEVELS_OF_AN_ARGUMENT, Uses, allow
from .fitting import (
    DECLARED,
    NOTHING,
    NUMBER,
    OWNER,
    SWITCH,
    Bindings,
    Items,
    Pairs,
    Type,
    parsed,
    spelt,
    substituted,
)
from .operations import BLANK, EXPRESSIONS, STATEMENTS, Form, Operand, Operation, Reads
from .outline import NUMBER as A_NUMBER
from .outline import QUESTION
from .shapes import is_integer
from .types import Code, Json

# The type of each local, and by (local, index) of what a lasting rule has kept. None is a local that is taken, but
# cannot be read. It is never changed, so that binding and narrowing end where their code does.
Scope = dict[int | tuple[int, int], Type | None]
# Gives the type of an expression in a scope, at a level of nesting.
Check = Callable[[Code, Scope, int], Type]


@dataclass
class Unit:
    """One piece of code, with what it may do."""

    key: str  # by which others use it
    is_printed: bool = False  # it is evaluated before there is a state
    may_use_chance: bool = False
    may_cancel: bool = False
    is_guessing: bool = False
    deepest: int = 0


class Signature(NamedTuple):
    """A row, made ready for checking."""

    operation: Operation
    names: list[tuple[int, Operand]]  # the operands that are no code, with their positions
    code: list[tuple[int, Operand, Type]]  # a block has no type
    gives: Type
    binds: Type
    lengths: range  # of its code


def _signature(operation: Operation, start: int) -> Signature:
    row = list(enumerate(operation.operands, start))
    code = [(at, operand, parsed(operand.type)) for at, operand in row if operand.form in (Form.EXPRESSION, Form.BLOCK)]
    names = [(at, operand) for at, operand in row if operand.form not in (Form.EXPRESSION, Form.BLOCK)]
    length = start + len(row)
    lengths = range(length - 1, sys.maxsize) if row and row[-1][1].repeats else range(length, length + 1)
    return Signature(operation, names, code, parsed(operation.gives), parsed(operation.binds), lengths)


class CodeCheck:
    """An operation is checked by its row alone, unless it has a method here for what a row cannot say."""

    def __init__(self, declared: Declarations) -> None:
        self.declared, self.table, self.types = declared, declared.table, declared.types
        self.uses, self.unit = Uses(), Unit("")
        self.assignable: dict[int, Type] = {}
        self.questions: dict[tuple[str, tuple[Type, ...]], None] = {}  # each that is asked, with its parameters
        self._expressions: Cache[str, Signature] = Cache(lambda op: _signature(EXPRESSIONS[op], 1))
        self._checks = Cache(self._way_to_check)
        self._statements: Cache[str, Signature] = Cache(lambda op: _signature(STATEMENTS[op], 2))
        self._own: dict[str, Check] = {
            "const": self._constant,
            "local": self._local,
            "captured": self._captured,
            "field": self._field,
            "printed": self._field,
            "value": self._value,
            "if": self._choice,
            "those": self._those,
            "and": self._connective,
            "or": self._connective,
        }

    # Expressions

    def infer(self, code: object, scope: Scope, level: int) -> Type:
        if not isinstance(code, list) or not code or not isinstance(op := code[0], str):
            raise unlike(code, "an expression")
        if level > self.unit.deepest:
            self._reach(level)
        check, lengths = self._checks[op]
        if len(code) not in lengths:
            raise Damage(f"`{op}` has the wrong number of operands")
        return check(code, scope, level + 1)

    def _way_to_check(self, op: str) -> tuple[Check, range]:
        if op not in EXPRESSIONS:
            raise unlike(op, "an operation")
        return self._own.get(op, self._by_its_row), self._expressions[op].lengths

    def _by_its_row(self, code: Code, scope: Scope, level: int) -> Type:
        signature = self._expressions[code[0]]
        if signature.operation.reads is not Reads.NOTHING:
            self._reads_state(signature.operation)
        gives = substituted(signature.gives, self._operands(signature, code, scope, level))
        if isinstance(gives, Items) and isinstance(gives.item, Items):
            raise Damage(f"`{code[0]}` makes a list of lists")
        return gives

    def expect(self, code: object, wanted: Type, scope: Scope, level: int) -> None:
        given = self.infer(code, scope, level)
        if given != wanted and not self.types.fits(given, wanted):
            raise mismatch(code, given, wanted)

    def _reach(self, level: int) -> None:
        allow(level)
        self.unit.deepest = level

    def _reads_state(self, operation: Operation) -> None:
        if self.unit.is_printed:
            raise Damage(f"`{operation.name}` is not known before the game begins")
        if operation.reads is Reads.CHANCE and not self.unit.may_use_chance:
            raise Damage("chance can be used only in an effect")

    def _operands(self, signature: Signature, code: Code, scope: Scope, level: int) -> Bindings:
        bound: Bindings = {}
        for at, operand in signature.names:
            if code[at] is not None or not operand.optional:
                self._name(operand.form, code[at], scope, bound)
        row = signature.code
        if len(signature.lengths) > 1:
            start, operand, pattern = row[-1]
            row = row[:-1] + [(at, operand, pattern) for at in range(start, len(code))]
        for at, operand, pattern in row:
            part, inner = code[at], scope
            if operand.sees_local:
                inner = scope | {code[signature.names[0][0]]: substituted(signature.binds, bound)}
            if not pattern:
                self.block(part, inner, level)
            elif part is not None or not operand.optional:
                given = self._calmly(part, inner, level) if operand.is_calm else self.infer(part, inner, level)
                if not self.types.matches(given, pattern, bound) and (operand is not BLANK or given != NOTHING):
                    raise mismatch(part, given, substituted(pattern, bound))
        return bound

    def _calmly(self, code: object, scope: Scope, level: int) -> Type:
        self.unit.may_use_chance = False
        given = self.infer(code, scope, level)
        self.unit.may_use_chance = True
        return given

    def _name(self, form: Form, name: object, scope: Scope, bound: Bindings) -> None:
        """Checks an operand that is no code, and notes what the table declares of it."""
        table, declared = self.table, self.declared
        if form is Form.NEW_LOCAL:
            is_sound = is_integer(name) and name >= 0 and name not in scope
        elif form is Form.QUESTION:
            QUESTION.check(name, table)
            return
        elif not isinstance(name, str):
            is_sound = False
        elif form is Form.FIELD or form is Form.ZONE:
            is_sound = name in table["fields"] and (form is Form.FIELD or table["fields"][name]["role"] == "zone")
            if is_sound:
                bound[DECLARED], bound[OWNER] = declared.results[name], declared.params[name][0]
        elif form is Form.ENTRY:
            is_sound, bound[DECLARED] = name in declared.entries, declared.entries.get(name, NOTHING)
        elif form is Form.KIND:
            is_sound, bound[DECLARED] = name in declared.lineage, name
        elif form is Form.TYPE:
            is_sound, bound[DECLARED] = True, self.types.named[name]
        else:
            is_sound = name in (table["choices"]["phase"] if form is Form.PHASE else table["variants"])
        if not is_sound:
            raise unlike(name, f"a known {form.name.lower()}" if form is not Form.NEW_LOCAL else "a new local")

    def _constant(self, code: Code, scope: Scope, level: int) -> Type:
        value = code[1]
        if value is None or isinstance(value, bool):
            return NOTHING if value is None else SWITCH
        if isinstance(value, str):
            return frozenset([value])
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            return Items(frozenset(value) or NOTHING)
        A_NUMBER.check(value, self.table)
        return NUMBER

    def _local(self, code: Code, scope: Scope, level: int) -> Type:
        if type(code[1]) is int and (type_ := scope.get(code[1])):
            return type_
        raise unlike(code[1], "a local that is bound")

    def _captured(self, code: Code, scope: Scope, level: int) -> Type:
        if type(code[1]) is int and type(code[2]) is int and (type_ := scope.get((code[1], code[2]))):
            return type_
        raise unlike(code[1:], "something that the rule has kept")

    def _field(self, code: Code, scope: Scope, level: int) -> Type:
        op, key, piece = code
        if not isinstance(key, str) or key not in self.table["fields"]:
            raise unlike(key, "a known field")
        self.expect(piece, self.declared.params[key][0], scope, level)
        if op == "printed":
            require(self.table["fields"][key]["role"] == "printed", "this field is not printed")
        elif self.unit.is_printed:
            self._reads_state(EXPRESSIONS[op])
        self.uses.add(self.unit.key, key if op == "field" else default_of(key), level)
        return self.declared.results[key]

    def _value(self, code: Code, scope: Scope, level: int) -> Type:
        name = code[1]
        if not isinstance(name, str) or name not in self.table["values"]:
            raise unlike(name, "a known value")
        require(not self.unit.is_printed, "no value is known before the game begins")
        self._arguments(name, code[2:], self.declared.params[name], scope, level + LEVELS_OF_AN_ARGUMENT)
        # The linker may keep each argument in a local, one inside the other.
        self.uses.add(self.unit.key, name, level + len(code) // 4)
        return self.declared.results[name]

    def _arguments(self, name: str, given: object, types: Sequence[Type], scope: Scope, level: int) -> None:
        if not isinstance(given, list) or len(given) != len(types):
            raise Damage(f"{brief(name)} takes {len(types)} arguments")
        for code, type_ in zip(given, types, strict=True):
            self.expect(code, type_, scope, level)

    # Conditions. What they find out about a local holds in the code that they guard.

    def narrowed(self, test: Code, scope: Scope, holds: bool = True) -> Scope:
        """The scope in which a sound condition is known to hold, or to fail."""
        if test[0] == ("and" if holds else "or"):
            for part in test[1:]:
                scope = self.narrowed(part, scope, holds)
        elif test[0] == "is" and holds:
            return self.found_to_be(test[1], test[2], scope)
        elif test[0] == "not" and test[1][0] == "is" and not holds:
            return self.narrowed(test[1], scope)
        return scope

    def found_to_be(self, piece: Code, kind: Type, scope: Scope) -> Scope:
        key = piece[1] if piece[0] == "local" else (piece[1], piece[2]) if piece[0] == "captured" else None
        if key is None or not (known := scope[key]):
            return scope
        return scope | {key: self.types.narrowed(known, kind)}

    def _connective(self, code: Code, scope: Scope, level: int) -> Type:
        for part in code[1:]:
            self.expect(part, SWITCH, scope, level)
            scope = self.narrowed(part, scope, holds=code[0] == "and")
        return SWITCH

    def _choice(self, code: Code, scope: Scope, level: int) -> Type:
        _, test, then, otherwise = code
        self.expect(test, SWITCH, scope, level)
        one = self.infer(then, self.narrowed(test, scope), level)
        other = self.infer(otherwise, self.narrowed(test, scope, holds=False), level)
        if not (shared := self.types.common(one, other)):
            raise mismatch(otherwise, other, one)
        return shared

    def _those(self, code: Code, scope: Scope, level: int) -> Type:
        item = self._operands(self._expressions["those"], code, scope, level)["T"]
        return Items(self.narrowed(code[3], scope | {code[1]: item})[code[1]] or item)

    # Statements

    def block(self, statements: object, scope: Scope, level: int) -> None:
        if not isinstance(statements, list):
            raise unlike(statements, "a list of statements")
        if level > self.unit.deepest:
            self._reach(level)
        outer = self.assignable
        for code in statements:
            if not isinstance(code, list) or len(code) < 2 or not isinstance(code[1], str):
                raise unlike(code, "a statement")
            if not isinstance(op := code[0], str) or op not in STATEMENTS:
                raise unlike(op, "an effect")
            signature = self._statements[op]
            if len(code) not in signature.lengths:
                raise Damage(f"`{op}` has the wrong number of operands")
            if own := getattr(self, f"_check_{op}", None):
                scope = own(scope, level + 1, code) or scope
            else:
                self._operands(signature, code, scope, level + 1)
        self.assignable = outer

    def _check_if(self, scope: Scope, level: int, code: Code) -> None:
        test, then, otherwise = code[2:]
        self.expect(test, SWITCH, scope, level)
        self.block(then, self.narrowed(test, scope), level)
        self.block(otherwise, self.narrowed(test, scope, holds=False), level)

    def _check_cancel(self, scope: Scope, level: int, code: Code) -> None:
        require(self.unit.may_cancel, "only a `before` trigger can cancel")

    def _check_run(self, scope: Scope, level: int, code: Code) -> None:
        key, given = code[2:]
        if not isinstance(key, str) or not self.declared.is_routine(key, "procedures", "events"):
            raise unlike(key, "a procedure or an event")
        self._arguments(key, given, self.declared.params[key], scope, level)

    def _check_let(self, scope: Scope, level: int, code: Code) -> Scope:
        type_ = self._operands(self._statements["let"], code, scope, level)[DECLARED]
        require(not isinstance(type_, Pairs), "no local holds a map")
        self.assignable = self.assignable | {code[2]: type_}
        return scope | {code[2]: type_}

    def _check_set_local(self, scope: Scope, level: int, code: Code) -> None:
        slot, value = code[2:]
        if type(slot) is not int or slot not in self.assignable:
            raise unlike(slot, "a local that can change")
        self.expect(value, self.assignable[slot], scope, level)

    def _check_set(self, scope: Scope, level: int, code: Code) -> None:
        self._operands(self._statements["set"], code, scope, level)
        role = self.table["fields"][code[2]]["role"]
        require(role == "changing" or (role == "printed" and self.unit.is_guessing), "this field cannot be set")

    def _check_reveal(self, scope: Scope, level: int, code: Code) -> None:
        self._operands(self._statements[code[0]], code, scope, level)
        require(not code[3] or self.table["fields"][code[3]]["role"] != "zone", "a zone is no fact about a piece")

    _check_reveal_secretly = _check_reveal

    def _check_rule_out(self, scope: Scope, level: int, code: Code) -> None:
        type_ = self._operands(self._statements["rule_out"], code, scope, level)[DECLARED]
        is_plain = type_ in (NUMBER, SWITCH, "word", *self.table["choices"])
        require(is_plain and self.table["fields"][code[3]]["role"] == "printed", "this field cannot be ruled out")

    def _check_secret_turn(self, scope: Scope, level: int, code: Code) -> None:
        bound = self._operands(self._statements["secret_turn"], code, scope, level)
        is_changing = self.table["fields"][code[3]]["role"] == "changing"
        require(is_changing and (bound[OWNER], bound[DECLARED]) == ("seat", SWITCH), "a seat's switch is needed")

    def _check_ask(self, scope: Scope, level: int, code: Code) -> Scope:
        slot, question = code[2], code[-1]
        type_ = self._operands(self._statements["ask"], code, scope, level)[DECLARED]
        require(isinstance(type_, str) and type_ != SWITCH, "a player picks a piece, an option or a number")
        # The seat is linked when the answer has its local already.
        self.infer(code[4], scope | {slot: None}, level)
        self._check_question(question, scope, level)
        for bounds in (question[key] for key in ("count", "between") if key in question):
            given = self._calmly(bounds, scope | {slot: None}, level)
            require(self.types.fits(given, Items(NUMBER)), "its bounds are no numbers")
        require(question.get("several", True), "`several` is true or left out")
        require("between" not in question or (type_ == NUMBER and "several" not in question), "it picks no number")
        return scope | {slot: Items(type_) if "several" in question else type_}

    def _check_question(self, question: Json, scope: Scope, level: int) -> None:
        types = tuple(self.declared.storable(type_) for _, type_, _ in question["args"])
        for (_, _, value), wanted in zip(question["args"], types, strict=True):
            if not self.types.fits(given := self._calmly(value, scope, level), wanted):
                raise mismatch(value, given, wanted)
        self.questions[question["text"].rpartition(".")[0], types] = None

    def _check_lasting(self, scope: Scope, level: int, code: Code) -> None:
        id_, kept, until, args = code[2:]
        rule = self.declared.rules.get(id_, {}) if isinstance(id_, str) else {}
        if "lasting" not in rule or rule["until"] != until:
            raise unlike(id_, "a rule that lasts until this")
        # These two lists hold things of different types.
        require(all(isinstance(each, list) and each[:1] == ["list"] for each in (kept, args)), "a list is needed")
        self._arguments(id_, kept[1:], [self.types.named[each] for each in rule["lasting"]], scope, level + 1)
        self._arguments(until, args[1:], self.declared.params[until][: len(args) - 1], scope, level + 1)


def default_of(field: str) -> str:
    return f"the default of {field}"


def mismatch(code: object, given: Type, wanted: Type) -> Damage:
    return Damage(f"{brief(code)} gives {spelt(given)}, where {spelt(wanted)} is needed")
