"""A function or an effect stands in three places: its signature or grammar, its row, and what it does."""

import inspect
import re

import pytest

from support.games import ROOT
from support.sets import diagnostics, own_rules
from vlastovka.compiler import compile_set
from vlastovka.compiler.language import effects, functions
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.errors import TableError
from vlastovka.runtime.engine.link.assembler import Assembler
from vlastovka.runtime.engine.link.linker import Linker
from vlastovka.runtime.engine.run.effects import EFFECTS
from vlastovka.runtime.engine.run.functions import FUNCTIONS, Function
from vlastovka.runtime.engine.run.interpreter import Interpreter
from vlastovka.runtime.engine.table.operations import EXPRESSIONS, STATEMENTS, Form, Operand, Operation

GRAMMAR = (ROOT / "compiler/language/grammar.lark").read_text("utf-8")
# The names that the grammar gives to the statements that fit on a line.
SIMPLE_STATEMENTS = re.findall(r"-> (\w+)", GRAMMAR.partition("?simple:")[2].partition("\n\n")[0])


def takes(run, operation, more=0):
    count = more + sum(operand.form is not Form.NEW_LOCAL for operand in operation.operands)
    try:
        inspect.signature(run).bind(*range(count))
    except TypeError:
        return False
    return True


@pytest.mark.parametrize("name", EXPRESSIONS)
def test_an_expression_does_something(name):
    if not hasattr(Linker, f"_link_{name}") and not hasattr(Interpreter, f"_of_{name}"):
        function = FUNCTIONS[name]
        assert takes(function.run, EXPRESSIONS[name], 2 * function.reads_state)


@pytest.mark.parametrize("name", STATEMENTS)
def test_a_statement_does_something(name):
    assert hasattr(Assembler, f"_assemble_{name}") or takes(EFFECTS[name], STATEMENTS[name], 2)


@pytest.mark.parametrize("name", functions.FUNCTIONS)
def test_a_signature_suits_its_row(name):
    lower, params = functions.FUNCTIONS[name]
    if lower is functions.by_its_row:
        operation = EXPRESSIONS[name]
        assert [operand.form for operand in operation.operands] == [Form.EXPRESSION] * len(params.split(", "))


@pytest.mark.parametrize("name", sorted(set(SIMPLE_STATEMENTS) - set(effects.FORMS)))
def test_a_statement_of_the_grammar_suits_its_row(name):
    line = re.search(rf"[:|] (.*) -> {name}\n", GRAMMAR)[1]
    parts = re.findall(r"\w+", re.sub(r'"\w+"|\b_\w+', "", line))
    assert [operand.form for operand in STATEMENTS[name].operands] == [Form.EXPRESSION] * len(parts)


def rules(effect):
    return f"""
        kinds: {{table: {{single: true, changing: {{n: {{type: number, default: 3}}}}}}}}
        phases: {{turn: {{}}}}
        actions:
          go:
            does: {effect}
        flow: {{players: "1", round: offer turn to seats, score: table.n}}
    """


@pytest.fixture
def gap(monkeypatch):
    """A new function, `gap(one, other)`."""
    operands = tuple(Operand(name, Form.EXPRESSION, "number") for name in ("one", "other"))
    monkeypatch.setitem(functions.FUNCTIONS, "gap", (functions.by_its_row, "one, other"))
    monkeypatch.setitem(EXPRESSIONS, "gap", Operation("gap", "How far apart they are.", operands, "number"))
    monkeypatch.setitem(FUNCTIONS, "gap", Function(lambda one, other: abs(one - other)))


@pytest.mark.usefixtures("gap")
@pytest.mark.parametrize("is_fast", [False, True])
def test_three_places_are_enough_for_a_new_function(tmp_path, is_fast):
    scenario = Scenario(compile_set(own_rules(tmp_path, rules("table.n = gap(table.n, 10)"))))
    runner = scenario._model.runner
    if is_fast:
        runner.use_fast_path()
    game = scenario.start(0)
    game.play("go")
    assert next(each for each in game.view(1)["pieces"] if each["kind"] == "table")["fields"] == {"n": 7}
    assert (bool(runner.fast), runner.fallbacks) == (is_fast, 0)


@pytest.mark.usefixtures("gap")
def test_its_types_are_checked_by_the_compiler_and_on_loading(tmp_path):
    (error,) = diagnostics(own_rules(tmp_path, rules("table.n = gap(table.n, yes)")))
    assert error.message == "This is a yes-or-no, but a number is needed."
    table = compile_set(own_rules(tmp_path, rules("table.n = gap(table.n, 10)")))
    table["actions"]["go"]["does"][0][4][2] = ["const", True]
    with pytest.raises(TableError, match="gives switch, where number is needed"):
        Scenario(table)
