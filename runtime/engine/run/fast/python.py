"""Builds Python functions as `ast` nodes, and compiles them. No other module of the project makes or runs code.

Source text comes only from templates, which are literals in this folder. Nothing from a table becomes a name or text:
an integer is checked to be one, and any other value is reached by its index in a tuple of constants.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from types import CodeType, FunctionType
from typing import Any, LiteralString

Expr = ast.expr
Block = list[ast.stmt]
Holes = dict[str, Expr]
PLACE: dict[str, Any] = {"lineno": 1, "col_offset": 0}
LOAD, STORE = ast.Load(), ast.Store()
# All that generated code can name, besides its own variables and constants.
BUILTINS = {"len": len, "tuple": tuple, "iter": iter}


def expression(template: LiteralString, **holes: Expr) -> Expr:
    """The template, with an expression in place of each name that is a hole."""
    made: Expr = _template(template, "eval")(holes)
    return made


def integer(value: int) -> Expr:
    if type(value) not in (int, bool):
        raise TypeError("Only an integer may stand in generated code.")
    return ast.Constant(value, **PLACE)


def tuple_of(items: Sequence[Expr]) -> Expr:
    return ast.Tuple([*items], LOAD, **PLACE)


def call(function: Expr, args: Sequence[Expr]) -> Expr:
    return ast.Call(function, [*args], [], **PLACE)


def joined(parts: Sequence[Expr], by_and: bool) -> Expr:
    return parts[0] if len(parts) == 1 else ast.BoolOp(ast.And() if by_and else ast.Or(), [*parts], **PLACE)


def is_plain(expr: Expr) -> bool:
    """Whether it costs nothing to write it twice."""
    return isinstance(expr, ast.Name | ast.Constant)


def identity(expr: Expr) -> object:
    """Of a plain expression: equal for the same variable or the same integer."""
    return expr.id if isinstance(expr, ast.Name) else expr.value if isinstance(expr, ast.Constant) else expr


class Writer:
    """Writes the body of one function, statement by statement."""

    def __init__(self) -> None:
        self.block: Block = []
        self._constants: list[object] = []
        self._indices: dict[int, int] = {}
        self._variables = 0
        self._lasting: list[str] = []

    def variable(self) -> Expr:
        self._variables += 1
        return _name("v", self._variables)

    def constant(self, value: object) -> Expr:
        if type(value) in (int, bool):
            return integer(value)  # type: ignore[arg-type]
        if id(value) not in self._indices:
            self._indices[id(value)] = len(self._constants)
            self._constants.append(value)
        return _name("k", self._indices[id(value)])

    def lasting_variable(self) -> Expr:
        """One that keeps its value from call to call. It starts as an object that nothing else is."""
        self._constants.append(object())
        self._lasting.append((name := _name("k", len(self._constants) - 1)).id)
        return name

    def write(self, template: LiteralString, **holes: Expr) -> None:
        self.block += _template(template, "exec")(holes)

    @contextmanager
    def inside(self, header: LiteralString, **holes: Expr) -> Iterator[None]:
        """What is written meanwhile goes under an `if`, a `for` or a `while`."""
        self.write(header + " pass", **holes)
        statement: Any = self.block[-1]
        with self.aside() as body:
            yield
        statement.body = body or statement.body

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """The `else` of the statement that was written last."""
        statement: Any = self.block[-1]
        with self.aside() as statement.orelse:
            yield

    @contextmanager
    def aside(self) -> Iterator[Block]:
        """What is written meanwhile goes into a block of its own, which can be placed later."""
        outer, self.block = self.block, []
        try:
            yield self.block
        finally:
            self.block = outer

    def function(self, params: Sequence[Expr]) -> Callable[..., Any]:
        """Its parameters are `s` and these variables."""
        names = ["s", *(param.id for param in params if isinstance(param, ast.Name))]
        (definition,) = _template("def generated(): pass", "exec")({})
        definition.args.args = [ast.arg(name, **PLACE) for name in names]
        definition.body = [*([ast.Global(self._lasting, **PLACE)] if self._lasting else []), *self.block]
        module = compile(ast.Module([definition], []), "<rules>", "exec")
        (code,) = (each for each in module.co_consts if isinstance(each, CodeType))
        constants = {_name("k", index).id: value for index, value in enumerate(self._constants)}
        return FunctionType(code, {"__builtins__": BUILTINS, **constants})


def _name(letter: LiteralString, number: int) -> ast.Name:
    return ast.Name(f"{letter}{number:d}", LOAD, **PLACE)


@cache
def _template(text: LiteralString, mode: LiteralString) -> Callable[[Holes], Any]:
    tree: Any = ast.parse(text, mode=mode)
    return _filler(tree.body)


def _filler(part: object) -> Callable[[Holes], Any]:
    """What makes a copy of a part of a template, with its holes filled."""
    if isinstance(part, list):
        fillers = [*map(_filler, part)]
        return lambda holes: [fill(holes) for fill in fillers]
    if isinstance(part, ast.Name) and part.id not in ("s", *BUILTINS):
        name = part.id
        if isinstance(part.ctx, ast.Load):
            return lambda holes: holes[name]
        return lambda holes: ast.Name(holes[name].id, STORE, **PLACE)  # type: ignore[attr-defined]
    if isinstance(part, ast.AST) and part._fields and not isinstance(part, ast.Name | ast.Constant):
        sort, fillers = type(part), [_filler(getattr(part, field)) for field in part._fields]
        place = PLACE if part._attributes else {}
        return lambda holes: sort(*[fill(holes) for fill in fillers], **place)
    return lambda holes: part
