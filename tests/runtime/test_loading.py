"""The check on loading: what it refuses, what it must not, and that nothing which passes it breaks the engine."""

import copy
import gzip
import json
import re
import sys
from collections import Counter

import pytest

from support.games import HARBOUR_RUN, ROOT, table_of
from support.mutants import SMALL, try_mutant, watch
from support.mutations import RUN
from support.sets import diagnostics, own_rules, write
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.errors import TableError
from vlastovka.runtime.engine.run.fast import python
from vlastovka.runtime.engine.table.catalogue import Catalogue
from vlastovka.runtime.engine.table.wording import Words

RULES = """
    choices: {mood: [calm, wild], size: [small, big]}
    kinds:
      table: {single: true, zones: {deck: thing}, changing: {n: number, mood: mood}}
      thing: {section: things, printed: {weight: {type: number, default: 1}}, in_play: "heavy(this)"}
      tool: {is: thing, section: tools, printed: {power: number, goes_with: optional tool}}
    phases: {turn: {}}
    values:
      total: sum(things.weight)
      heavy: {params: {one: thing}, is: one.weight > 1}
    events: {used: {params: {one: thing}}}
    actions:
      use:
        params: {one: thing}
        requires: {strong: one is tool and one.power > 0}
        does: |
          let amount = total
          table.mood = wild
          announce used(one)
          modify total by amount until used
          ask me for other in things
    flow: {players: "1", setup: put things in table.deck, round: offer turn to seats}
"""
CONTENT = """
    things: {rock: {name: Rock}}
    tools: {saw: {name: Saw, power: 2, rules: modify total by 1}}
"""
RELEASED = sorted(file for kind in ("table", "save") for file in (ROOT / "tests/released").glob(f"*/*.{kind}.json.gz"))
REMOVE = object()
ONE, TABLE, CHANCE = ["const", 1], ["entry", "table"], ["random", ["list", ["const", 1]]]
DOES, STRONG = "actions/use/does", "actions/use/requires/0/1"


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return compile_set(write(own_rules(tmp_path_factory.mktemp("set"), RULES), {"things.yaml": CONTENT}))


def changed(table, path, part):
    holder = table = copy.deepcopy(table)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    for step in steps:
        holder = holder[step]
    if part is REMOVE:
        del holder[last]
    else:
        holder[last] = part
    return table


@pytest.mark.parametrize(
    ("path", "part", "told"),
    [
        ("flow/round", REMOVE, "at flow, `round` is missing"),
        ("kinds/thing/is", "tool", "at kinds/thing, it is a sort of itself"),
        ("kinds/seat/single", True, "seats are made by the engine"),
        ("choices/mood/0", "a b", "at choices/mood/0, 'a b' is not an id"),
        ("fields/table.deck/type", "number", "a zone is a list of pieces"),
        ("fields/table.n/type", "list of list of number", "is not a type"),
        ("plurals/en", "0", "is not 200 plural forms"),
        # Entries
        ("entries/tool/saw/power", 2.0, "at entries/tool/saw/power, 2.0 is not a whole number"),
        ("entries/tool/saw/power", True, "True is not a whole number"),
        ("entries/tool/saw/power", 10**12 + 1, "is not a whole number from"),
        ("entries/tool/saw/goes_with", "thing.rock", "is not of the field's type"),
        ("entries/thing/rock/power", 1, "no such printed field"),
        ("entries/thing/rock/copies", 1001, "from 1 to 1000"),
        # Forms, names and locals
        ("values/total/is", ["eval", ONE], "at values/total/is, 'eval' is not an operation"),
        ("values/total/is", ["+", ONE], "`+` has the wrong number of operands"),
        ("values/total/is", ["const", 0.5], "0.5 is not a whole number"),
        ("values/total/is", ["field", "table.m", TABLE], "'table.m' is not a known field"),
        ("values/total/is", ["local", 0], "0 is not a local that is bound"),
        ("values/heavy/is/1/2", ["local", False], "False is not a local that is bound"),
        ("values/heavy/is", ["any", 0, ["pieces", "seat"], ["const", True]], "0 is not a new local"),
        (f"{DOES}/2/3", [], "'events.used' takes 1 arguments"),
        (f"{DOES}/0", ["set_local", "", 1, ["local", 1]], "1 is not a local that can change"),
        (f"{DOES}/1", ["cancel", ""], "only a `before` trigger can cancel"),
        (f"{DOES}/1", ["set", "", "thing.weight", ["local", 0], ONE], "this field cannot be set"),
        (f"{DOES}/3/3", ["list"], "takes 1 arguments"),
        # Types
        ("values/total/is", ["+", ONE, ["const", True]], "gives switch, where number is needed"),
        ("values/total/is", ["count", ["list", ["list"]]], "makes a list of lists"),
        (f"{DOES}/1/4", ["const", "big"], "gives 'big', where mood is needed"),
        ("flow/setup/0/2", ["pieces", "seat"], "gives list of seat, where list of thing is needed"),
        (f"{STRONG}/1", ["const", True], "gives thing, where tool is needed"),
        (f"{STRONG}/0", "or", "gives thing, where tool is needed"),
        # Chance, and what is not known yet
        ("values/total/is", CHANCE, "chance can be used only in an effect"),
        (f"{DOES}/4/5", ["list", ["random", ["pieces", "thing"]]], "chance can be used only in an effect"),
        ("fields/thing.weight/default", ["field", "table.n", TABLE], "not known before the game begins"),
        # Circles
        ("values/total/is", ["value", "total"], "'total' depends on itself"),
        ("rules/1/amount", ["value", "total"], "depends on itself"),
        ("fields/thing.weight/default", ["printed", "thing.weight", ["local", 0]], "depends on itself"),
        ("kinds/thing/in_play", [">", ["value", "total"], ONE], "depends on itself"),
        # Rules and hints
        ("rules/1/target", "table.n", "'table.n' is nothing for `modify`"),
        ("rules/1/change", "with", "cannot be changed so"),
        ("rules/1/entry", "tool.axe", "'tool.axe' is not an entry"),
        ("screen", [{"id": "a", "of": ["tool"], "kind": "tool", "as": "grid", "fields": ["power"]}], "two numbers"),
        ("overview", [{"id": "a", "steps": "rest"}], "'rest' is not a procedure"),
        ("looks", {"kinds.tool": {"turned": "power"}}, "`turned` needs a switch"),
        ("box", [{"id": "a", "of": "tool", "face": ["colour"]}], "'colour' is not a field of tool"),
        ("bots/idle", "use", "it has parameters"),
    ],
)
def test_damage_is_told_with_its_place(sound, path, part, told):
    with pytest.raises(TableError, match=f"The rule table is damaged: .*{re.escape(told)}.* Compile its set again."):
        Scenario(changed(sound, path, part))


@pytest.mark.parametrize("path", ["later", "kinds/tool/later", "rules/0/later", "actions/use/params/0/later"])
def test_an_unknown_key_means_nothing(sound, path):
    assert Scenario(changed(sound, path, [{}])).start(0).moves() == ["use saw"]


def test_a_message_shows_little_of_the_table_and_nothing_that_steers_a_terminal(sound):
    with pytest.raises(TableError) as refusal:
        Scenario(changed(sound, "texts", {"\x1b[2J" * 1000: {"key": ["\x1b[2J" * 1000]}}))
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 300


@pytest.mark.parametrize(
    "text", ["{one|a|b}", "{tool.power}", "{table.deck|a|b}", "{scenario.x}", "{|}", "{one.__class__}"]
)
def test_no_placeholder_fails(sound, text):
    words = Words(Catalogue(changed(sound, "texts/en/key", f"<{text}>")))
    said = words.say("key", {"one": ("thing", "saw")}, {"power": [1], "deck": "all"})
    assert said in ("<>", "<b>")


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.name)
def test_what_a_release_wrote_passes(file):
    stored = json.loads(gzip.decompress(file.read_bytes()))
    assert Catalogue(stored.get("table", stored)).kinds


# Depth


def chain(folder, links, form):
    values = "".join(f"  v{number + 1}: {form.format(f'v{number}')}\n" for number in range(links))
    return own_rules(
        folder,
        "kinds: {table: {single: true, changing: {n: number}}}\nphases: {turn: {}}\n"
        "flow: {players: '1', round: offer turn to seats}\n"
        f"actions: {{go: {{does: table.n = v{links}}}}}\nvalues:\n  v0: table.n + 1\n{values}",
    )


@pytest.fixture
def usual_stack():
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(1000)
    yield
    sys.setrecursionlimit(before)


@pytest.mark.usefixtures("usual_stack")
@pytest.mark.parametrize("is_fast", [False, True])
@pytest.mark.parametrize(
    ("links", "form", "result"),
    [(990, "{}", 1), (490, "{} + 1", 491), (330, "first({} for s in seats)", 1), (49, "first({} for s in seats)", 1)],
)
def test_the_deepest_rules_can_be_played(tmp_path, links, form, result, is_fast):
    scenario = Scenario(compile_set(chain(tmp_path, links, form)))
    if is_fast:
        scenario._model.runner.use_fast_path()
    game = scenario.start(0)
    game.play("go")
    assert next(each for each in game.view(1)["pieces"] if each["kind"] == "table")["fields"] == {"n": result}


@pytest.mark.usefixtures("usual_stack")
def test_deeper_ones_are_refused(sound):
    deep = ONE
    for _ in range(5000):
        deep = ["+", deep, ONE]
    with pytest.raises(TableError, match="nested more than 1,000 levels deep"):
        Scenario(changed(sound, "values/total/is", deep))


@pytest.mark.usefixtures("usual_stack")
def test_a_real_game_leaves_pythons_stack_as_it_is():
    Catalogue(table_of(HARBOUR_RUN))
    assert sys.getrecursionlimit() == 1000


@pytest.mark.usefixtures("usual_stack")
def test_the_compiler_tells_of_them_in_its_own_words(tmp_path):
    assert [each.code for each in diagnostics(chain(tmp_path, 1001, "{}")) if each.severity == "error"] == ["limit"]


# Corners of the language that pass the check


def game_of(folder, rules, content):
    rules += "\nphases: {turn: {}}\nflow: {players: '1', round: offer turn to seats}"
    return Scenario(compile_set(write(own_rules(folder, rules), {"cards.yaml": content}))).start(0)


def test_a_field_behind_is_may_be_asked_of_a_piece_that_lacks_it(tmp_path):
    rules = """
kinds: {thing: {section: things}, card: {is: thing, section: cards, printed: {power: number}, changing: {n: number}}}
values: {strong: {params: {one: thing}, is: one is card and one.power > one.n}}
actions: {go: {requires: {weak: not strong(last(things))}}}"""
    assert game_of(tmp_path, rules, "cards: {a: {name: A, power: 1}}\nthings: {z: {name: Z}}").moves() == ["go"]


@pytest.mark.parametrize(
    ("tells", "printed"),
    [("first(seats) if known(this) else nothing", ""), ("listener", ", rules: modify listener to nothing")],
)
def test_whom_a_piece_tells_may_depend_on_what_is_known(tmp_path, tells, printed):
    rules = f"""
kinds:
  table: {{single: true, zones: {{deck: {{type: card, seen: secret}}}}}}
  card: {{section: cards, tells: {tells}}}
values: {{listener: first(seats)}}
actions: {{show: {{params: {{one: card}}, does: reveal one to one}}}}"""
    assert game_of(tmp_path, rules, f"cards: {{a: {{name: A{printed}}}}}").moves() == ["show a"]


def test_a_card_may_name_a_scenario(tmp_path):
    rules = """
kinds: {card: {section: cards, printed: {home: scenario}}}
actions: {go: {params: {one: card}, requires: {at_home: one.home == scenario}}}"""
    game = game_of(tmp_path, rules, "cards: {a: {name: A, home: only}}")
    assert game.moves() == ["go a"]
    assert game.view(1)


# Mutants


def tally(seeds, folder, **options):
    outcomes = Counter()
    for seed in seeds:
        try:
            outcomes[try_mutant(seed, folder / "mutant.json", **options)] += 1
        except Exception as problem:
            problem.add_note(f"The mutant's seed is {seed}.")
            raise
    return outcomes


def test_a_mutant_is_refused_or_played(tmp_path):
    outcomes = tally(range(200), tmp_path, games=SMALL)
    assert min(outcomes[f"{file} {end}"] for file in ("table", "save") for end in ("refused", "played")) >= 5


@pytest.mark.slow
def test_many_mutants_of_all_sorts_of_games(tmp_path):
    assert tally(range(2000), tmp_path)["table played"] > 200


def test_the_watch_would_notice_code_that_runs():
    with pytest.raises(AssertionError, match="code was run"), watch().no_code_runs():
        eval(RUN)
    writer = python.Writer()
    writer.write("return 'text'")
    with pytest.raises(AssertionError, match="code was run"), watch().no_code_runs():
        writer.function([])
