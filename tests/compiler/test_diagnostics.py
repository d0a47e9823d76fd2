"""Each mistake gives one error, at its place, with a fix."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.games import ROOT
from support.sets import ISLANDS, card, diagnostics, islands, own_rules, write
from vlastovka.compiler import ContentError, compile_set
from vlastovka.runtime import Scenario

# What is replaced in the set, by what, and the code of the error on that line.
IN_THE_SET = [
    ("format: 1", "format: 2", "newer-format"),
    ("rules: crew", "rules: crwe", "unknown-name"),
    ("language: en", "language: xx", "unknown-name"),
    ("vehicles:", "vehicels:", "unknown-key"),
    ("effort: 2", "efort: 2", "unknown-key"),
    ("effort: 2", "effort: two", "wrong-type"),
    ("effort: 2", "effort: -1", "bad-value"),
    (", effort: 2", "", "missing-field"),
    ("type: path", "type: Path", "unknown-option"),
    ("needs: [sailing]", "needs: [Saling]", "unknown-name"),
    ("needs: [sailing]", "needs: [sailing, sailing]", "bad-value"),
    ("chart: {", "Old Chart: {", "bad-id"),
    ("name: Chart", "name: 'Chart {n}'", "unknown-name"),
    ("crew: [ada, bo, cy]", "crew: [ada, bo]", "bad-value"),
    ("base: home", "base: ada", "unknown-name"),
    ("rounds: 3", "ruonds: 3", "unknown-key"),
    ("rounds: 3", "rounds: [3]", "wrong-type"),
    ("paths: 1", "variants: [mist]", "unknown-name"),
    ("paths: 1", "based_on: trip", "cycle"),
    ("paths: 1", "paths: 2", "enough-paths"),
    ("goal: port", "goal: port\n    map: [home, port]", "goal-reachable"),
    ("paths: 1", "stack: {situations: [chart, chart]}\n    paths: 1", "stack-in-deck"),
    ("type: path", "type: path, reward: item", "reward-misplaced"),
]
# A card's rules, the words in them that the error marks, and its code.
IN_A_RULE = [
    ("forbid sial", "sial", "unknown-name"),
    ("forbid sail when", "n", "syntax"),
    ("forbid sail if to == home", "if", "syntax"),
    ("forbid sail when to = home", "=", "syntax"),
    ("forbid sail when to == hmoe", "hmoe", "unknown-name"),
    ("forbid sail when to == ada", "to == ada", "wrong-type"),
    ("forbid sail when to is home", "home", "unknown-name"),
    ("forbid sail when vehicle.passengers", "vehicle.passengers", "wrong-type"),
    ("forbid sail when ada.condition == weekened", "weekened", "unknown-name"),
    ("forbid sail when can(ada)", "can", "wrong-arguments"),
    ("forbid sail when repair == repair", "repair", "ambiguous-name"),
    ("forbid sail when random(characters) == ada", "random", "chance"),
    ("forbid sail(home, rock)", "sail(home, rock)", "wrong-arguments"),
    ("waive pilot of sail", "pilot", "unknown-name"),
    ("modify effort by 1", "effort", "unknown-name"),
    ("forbid sail when team.effort > 12345678901234", "12345678901234", "limit"),
    ("modify team.effort by 1", "effort", "not-changeable"),
    ("modify ada.abilities by 1", "by 1", "wrong-type"),
    ("modify ada.able to can(bo, pilot)", "modify ada.able to can(bo, pilot)", "cycle"),
    ("team.effort += 1", "team", "syntax"),
    ("on aged do this.effort = 1", "this.effort", "not-changeable"),
    ("on aged do team.effort = yes", "yes", "wrong-type"),
    ("on aged do put ada in home", "home", "wrong-type"),
    ("on aged do put ada in home.ground", "ada", "wrong-type"),
    ("on sail do forbid sail when to == home until aged", "to", "ambiguous-name"),
    ("on aged when me == nothing do stop", "me", "unknown-name"),
    ("on aged do cancel", "cancel", "misplaced"),
    ("on aged do end turn", "end turn", "misplaced"),
    ("on aged do harmed(ada, healthy)", "harmed", "unknown-name"),
    ("on aged do heal(ada)", "heal", "unknown-name"),
    ("on aged do sail(port)", "sail", "unknown-name"),
    ("on aged do __import__(os)", "_", "syntax"),
    ("on aged:\n  deal()", ":", "syntax"),
    ("on aged\n    deal()\n  damage()", "d", "syntax"),
]
FLOW = "flow: {players: 1, round: offer turn to seats}\nphases: {turn: {}}\n"
IN_A_RULESET = [
    ("values: {a: b + 1, b: a}", "cycle"),
    ("procedures: {a: b(), b: a()}", "cycle"),
    ("kinds: {a: {is: b}, b: {is: a}}", "cycle"),
    ("kinds: {seat: {changing: {n: numbr}}}", "unknown-name"),
    ("kinds: {seat: {changing: {n: {type: number, default: count(seats)}}}}", "too-early"),
    ("kinds: {seat: {changing: {a: number}, values: {a: '1'}}}", "duplicate"),
    ("actions: {go: {params: {n: number}}}", "bad-type"),
    ("actions: {go: {costs: 1}}", "missing-field"),
    ("actions: {go: {during: night}}", "unknown-name"),
    ("actions: {go: {refusals: {never: No.}}}", "unknown-name"),
    ("texts: {en: {phases: {turn: {nmae: Turn}}}}", "unknown-key"),
    ("screen: {board: {of: seat, fields: [cards]}}", "unknown-name"),
    ("values: {a: b}\nvariants: {more: {values: {b: '1'}}}", "unknown-name"),
]


def shown(found):
    return f"{found.message} {found.help}"


@pytest.mark.parametrize(("old", "new", "code"), IN_THE_SET, ids=[f"{n}" for n in range(len(IN_THE_SET))])
def test_in_the_set(tmp_path, monkeypatch, snapshot, old, new, code):
    monkeypatch.chdir(islands(tmp_path, edit=(old, new)))
    (found,) = diagnostics(tmp_path)
    assert (found.code, found.line) == (code, ISLANDS[: ISLANDS.index(old)].count("\n") + 1)
    assert str(found) == snapshot


@pytest.mark.parametrize(("rule", "marked", "code"), IN_A_RULE, ids=[rule for rule, _, _ in IN_A_RULE])
def test_in_a_rule(tmp_path, snapshot, rule, marked, code):
    found = diagnostics(islands(tmp_path, card(rule)))
    line = card(rule).split("\n")[found[0].line - 1]
    assert {each.code for each in found} == {code}
    assert line[found[0].column - 1 : found[0].end_column - 1] == marked
    assert len(found) == 1
    assert shown(found[0]) == snapshot


@pytest.mark.parametrize(("rules", "code"), IN_A_RULESET, ids=[rules for rules, _ in IN_A_RULESET])
def test_in_a_ruleset(tmp_path, monkeypatch, snapshot, rules, code):
    monkeypatch.chdir(own_rules(tmp_path, FLOW + rules))
    (found,) = diagnostics(tmp_path)
    assert (found.code, found.file, found.line) == (code, "rules/ruleset.yaml", 6)
    assert shown(found) == snapshot


STORM = "situations:\n  storm:\n    name: Storm\n    type: threat\n    needs: sailing\n    effort: 1\n"
# A second file, the line of its one error, and a part of the fix.
IN_ANOTHER_FILE = [
    (STORM + "    rules:\n      forbid sail\n      forbid move\n", 9, "Write `|` after"),
    (STORM + '    text: "Ahoy" said the wind\n', 7, r'text: "\"Ahoy\" said the wind"'),
    ("storm: {name: Storm, type: threat, needs: sailing, effort: 1}", 1, "Write `situations:` above it"),
    ("scenarios: {other: {name: Other, based_on: trip, win_rate: 60%}}", 1, "such as {min: 40, max: 80}"),
    ("scenarios: {other: {name: Other, based_on: trip, win_rate: {min: 0.4}}}", 1, "in percent"),
]


@pytest.mark.parametrize(("written", "line", "fix"), IN_ANOTHER_FILE, ids=[fix for _, _, fix in IN_ANOTHER_FILE])
def test_the_fix_shows_the_way_out(tmp_path, written, line, fix):
    (found,) = diagnostics(islands(tmp_path, written))
    assert found.line == line
    assert fix in found.help


BLOCKS = """\
situations:
  storm:
    name: Storm
    type: threat
    needs: [sailing]
    effort: 1
    rules: |
      forbid sail when count(characters) > 9
      on aged do stop
  calm:
    name: Calm
    type: threat
    needs: [sailing]
    effort: 1
scenarios:
  long:
    based_on: trip
    name: Long
    start:
      ada: rock
      bo: rock
    deck: [storm, calm, chart]
examples:
  waiting:
    scenario: long
    steps:
      - play: end_round
        until: team.round == 2
texts:
  cs:
    situations:
      storm:
        name: Bouře
      calm:
        name: Klid
"""
RULES = (
    FLOW
    + """\
kinds:
  thing:
    changing: {size: number}
  tool:
    is: thing
    single: yes
choices:
  mood: [glad, sad]
values:
  twice:
    params:
      n: number
    is: n * 2
actions:
  go:
    requires:
      big: twice(tool.size) >= 0 and glad != sad
    refusals: {big: Too small.}
variants:
  hidden:
    kinds:
      thing:
        changing:
          size: {seen: secret}
"""
)
# Each of these once gave several errors, or one on another line.
ONE_ERROR = {
    "misspelt format": (ISLANDS, "format:", "fromat:"),
    "misspelt rules": (ISLANDS, "rules:", "rulse:"),
    "misspelt section": (BLOCKS, "situations:", "situatoins:"),
    "misspelt based_on": (BLOCKS, "based_on:", "base_on:"),
    "misspelt partner": (BLOCKS, "play:", "plya:"),
    "first field too far out": (BLOCKS, "    name: Storm", "  name: Storm"),
    "middle field too far out": (BLOCKS, "    type: threat", "  type: threat"),
    "last field too far out": (BLOCKS, "    effort: 1\nscen", "  effort: 1\nscen"),
    "first field too far in": (BLOCKS, "    name: Storm", "      name: Storm"),
    "middle field too far in": (BLOCKS, "    type: threat", "      type: threat"),
    "group too far out": (BLOCKS, "    start:\n      ada: rock\n      bo:", "  start:\n    ada: rock\n    bo:"),
    "entry too far out": (BLOCKS, "  calm:\n", "calm:\n"),
    "text too far out": (BLOCKS, "        name: Bouře", "      name: Bouře"),
    "bracket left open": (BLOCKS, "(characters)", "(characters"),
    "misspelt kinds": (RULES, "kinds:", "knids:"),
    "misspelt params": (RULES, "params:", "parms:"),
    "misspelt parent": (RULES, "is: thing", "is: thign"),
    "misspelt concealment": (RULES, "secret", "sicret"),
    "choice of a wrong type": (RULES, "[glad, sad]", "3"),
    "parameter of a wrong type": (RULES, "n: number", "n: [number]"),
    "requirement too far out": (RULES, "      big: twice", "    big: twice"),
}


@pytest.mark.parametrize("case", ONE_ERROR)
def test_one_mistake_gives_one_error_on_its_line(tmp_path, case):
    text, old, new = ONE_ERROR[case]
    changed, line = text.replace(old, new, 1), text[: text.index(old)].count("\n") + 1
    if text is RULES:
        folder, line = own_rules(tmp_path, changed), line + 3
    else:
        folder = islands(tmp_path, changed) if text is BLOCKS else islands(tmp_path, edit=(old, new))
    assert [each.line for each in diagnostics(folder) if each.severity == "error"] == [line]


def test_a_lost_entry_is_not_taken_for_its_namesake(tmp_path):
    lost = "characters:\n  sailing: {name: Sailing, ability: repair\n"
    folder = write(islands(tmp_path, card("on aged do harm(sailing)")), {"lost.yaml": lost})
    assert [each.code for each in diagnostics(folder)] == ["yaml-syntax"]


def test_those_mistakes_are_made_in_sound_files(tmp_path):
    assert compile_set(islands(tmp_path / "set", BLOCKS))
    assert compile_set(own_rules(tmp_path / "own", RULES))


def test_all_errors_come_in_one_run(tmp_path):
    folder = islands(tmp_path, card("forbid sial\non aged do team.efort = 1"), edit=("type: path", "type: road"))
    write(folder, {"third.yaml": "vehicles: [\n", "fourth.yaml": "characters: {di: {name: Di, ability: magic}}"})
    with pytest.raises(ContentError) as caught:
        compile_set(folder)
    found = [(each.file.rpartition("/")[2], each.line) for each in caught.value.diagnostics]
    assert found == [("extra.yaml", 8), ("extra.yaml", 9), ("fourth.yaml", 1), ("set.yaml", 19), ("third.yaml", 2)]


def test_a_fault_in_an_anchor_is_told_once(tmp_path):
    extra = "characters:\n  di: &di {name: Di, ability: magic}\n  eli: {<<: *di, name: Eli}\n"
    assert [found.line for found in diagnostics(islands(tmp_path, extra))] == [2]


KUHN = {
    "rules/ruleset.yaml": (ROOT / "rules/kuhn-poker/ruleset.yaml").read_text("utf-8"),
    "set.yaml": (ROOT / "content/kuhn-poker/set.yaml")
    .read_text("utf-8")
    .replace("rules: kuhn-poker", "rules: ./rules"),
}
WORDS = sorted({word for text in KUHN.values() for word in re.findall(r"\w+|\S", text)} | {"", "\n", "[]", "{}"})


@pytest.mark.slow
@given(st.sampled_from(sorted(KUHN)), st.integers(0, 10**6), st.sampled_from(WORDS))
def test_no_changed_word_gives_a_traceback(tmp_path_factory, file, where, word):
    parts = re.split(r"(\w+|\S)", KUHN[file])
    parts[where % (len(parts) // 2) * 2 + 1] = word
    folder = write(tmp_path_factory.getbasetemp() / "changed", KUHN | {file: "".join(parts)})
    for found in diagnostics(folder):
        assert found.help
        assert "table is damaged" not in found.message


FOR_PLAYERS = """
settings: {{fewest: {{type: number, default: 1}}, most: {{type: number, default: 4}}}}
flow:
  players: {}
  round: end game
"""


@pytest.mark.parametrize("players", ["101", "0", "-1", "5..2", "101..200"])
def test_rules_that_nobody_can_play(tmp_path, players):
    (found,) = diagnostics(own_rules(tmp_path, FOR_PLAYERS.format(players)))
    assert (found.code, found.file.endswith("ruleset.yaml"), found.line) == ("bad-value", True, 7)
    assert "from 1 to 100" in found.message


@pytest.mark.parametrize("own", ["fewest: 5", "most: 0", "fewest: 101\n    most: 102"])
def test_a_scenario_that_nobody_can_play(tmp_path, own):
    own_rules(tmp_path, FOR_PLAYERS.format("scenario.fewest..scenario.most"))
    (found,) = diagnostics(write(tmp_path, {"more.yaml": f"scenarios:\n  odd:\n    name: Odd\n    {own}"}))
    assert (found.code, found.file.endswith("more.yaml"), found.line) == ("bad-scenario", True, 4)
    assert "`fewest`, `most`" in found.help
    assert [note.line for note in found.related] == [7]


SHOUTING = """
flow: {{players: 1, round: offer turn to seats}}
phases: {{turn: {{}}}}
actions:
  go:
    params:
      loud: {{type: number, from: 1..2}}
      n:
        type: number
        {}
    does: win me
"""


def test_a_number_with_when_is_told_the_cause_and_a_fix_that_works(tmp_path):
    (found,) = diagnostics(own_rules(tmp_path, SHOUTING.format("from: 1..3\n        when: loud == 2")))
    assert (found.line, "cannot have `when`" in found.message) == (14, True)
    mended = re.findall("`(from: .*)`", found.help)[0].replace("...", "loud == 2")
    game = Scenario(compile_set(own_rules(tmp_path, SHOUTING.format(mended)))).start(1)
    assert game.moves() == ["go 1 0", "go 2 1", "go 2 2", "go 2 3"]
