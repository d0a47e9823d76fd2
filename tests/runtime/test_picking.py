"""Several items, an order or a number in a wide range, picked in one move."""

import json
import random
from collections import Counter
from itertools import combinations

import jsonschema
import pytest

from support.both_paths import Held
from support.games import ROOT
from support.sets import diagnostics, own_rules, run, write
from support.terminal import Terminal
from vlastovka.compiler import ContentError, compile_set
from vlastovka.compiler.editor.completion import complete
from vlastovka.compiler.editor.places import Cursor
from vlastovka.compiler.editor.workspace import Workspace
from vlastovka.runtime import IllegalMove, Scenario
from vlastovka.runtime.app.buttons import Buttons
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.engine.referee import ONLOOKER, Facts, Referee
from vlastovka.runtime.engine.referee.traces import Traces

SETS = ROOT / "tests" / "sets"
RULES = """
kinds:
  card: {section: cards, copies: yes, printed: {worth: number}}
  table: {single: yes, changing: {sum: number}, zones: {row: {type: card, ordered: yes}, shelf: card}}
  seat:
    changing: {money: {type: number, default: 1000}}
    zones: {hand: {type: card, seen: owner}}
flow:
  players: 2
  setup: |
    put (those card in cards where card.worth < 5) in seats[1].hand
    put (those card in cards where card.worth == 5) in seats[2].hand
    put (those card in cards where card.worth > 5) in table.shelf
  round: |
    offer main to seats[1]
    offer main to seats[2]
    end game
phases: {main: {}}
actions:
"""
CARDS = """
cards:
  ace: {name: Ace, worth: 1, copies: 2}
  two: {name: Two, worth: 2}
  four: {name: Four, worth: 4}
  five: {name: Five, worth: 5}
  six: {name: Six, worth: 6, copies: 2}
"""
DICE = "dice: {bone: {name: Bone die, copies: 3}}"
PASS = "  pass: {does: end turn}\n"
LAY = "  lay:\n    params: {some: {type: list of card, from: me.hand%s}}\n    does: put some in table.row\n"
BID = "  bid:\n    params: {amount: {type: number, between: %s}}\n    does: table.sum = amount\n"


def folder(path, actions):
    return write(own_rules(path, RULES + actions), {"cards.yaml": CARDS})


def start(path, actions):
    return Scenario(compile_set(folder(path, actions))).start(0)


def asking(*lines):
    return "  go:\n    does: |\n" + "".join(f"      {line}\n" for line in lines)


def table(game):
    return next(piece for piece in game.view(1)["pieces"] if piece["kind"] == "table")


def row(game):
    return [piece["id"].partition(".")[0] for piece in table(game)["zones"]["row"]]


def refusal(game, move):
    with pytest.raises(IllegalMove) as refused:
        game.play(move, 1)
    return refused.value


def test_a_list_is_one_move_and_only_a_few_are_listed(tmp_path):
    game = start(tmp_path, LAY % "")
    assert [len(move.split()) for move in game.moves()] == [2, 3, 5]
    assert game.moves()[0] == "lay nothing"
    (shape,) = game.view(1)["picks"]
    assert sorted(shape.pop("items")) == ["ace", "ace", "four", "two"]
    assert shape == {"action": "lay", "fixed": [], "type": "list of card", "least": 0, "most": 4, "ordered": False}
    assert "picks" not in game.view(2)
    jsonschema.validate(game.view(1), json.loads((ROOT / "schemas" / "view.json").read_text("utf-8")))

    other = game.copy()
    game.play("lay ace  two ace")
    other.play("lay two ace ace")
    assert sorted(row(game)) == ["ace", "ace", "two"]
    assert game.view(1) == other.view(1)
    game.undo()
    assert row(game) == []


def test_an_order_is_kept(tmp_path):
    game = start(tmp_path, LAY % ", count: 3, ordered: yes")
    game.play("lay two ace four")
    assert row(game) == ["two", "ace", "four"]
    assert refusal(start(tmp_path, LAY % ", count: 5" + PASS), "lay ace").requirement == "count"


def test_refusals(tmp_path):
    game = start(tmp_path, LAY % ", count: 1..2" + BID % "1..me.money")
    reasons = {"lay": "form", "lay nothing": "count", "lay ace ace two": "count", "lay two two": "twice"}
    reasons |= dict.fromkeys(["bid", "bid 0", "bid 1001", "bid 1 2", "bid ٣", "bid " + "9" * 5000], "between")
    assert {move: refusal(game, move).requirement for move in reasons} == reasons
    # Another's card is refused just like one that does not exist.
    assert str(refusal(game, "lay five")) == str(refusal(game, "lay nine")).replace("nine", "five")


def test_a_refusal_keeps_the_bounds_of_a_pick_that_is_not_offered(tmp_path):
    game = start(tmp_path, BID % "0..sum(me.hand.worth)" + "    requires: {late: table.sum > 0}\n" + PASS)
    assert {refusal(game, f"bid {amount}").requirement for amount in (8, 9)} == {"late"}


def test_copies_that_differ_are_named_by_number(tmp_path):
    rules = "  take:\n    params: {some: {type: list of card, from: table.row}}\n    does: put some in me.hand\n"
    game = start(tmp_path, LAY % ", ordered: yes" + rules)
    game.play("lay ace two ace")
    assert refusal(game, "take ace").requirement == "copy"
    game.play("take ace.2")
    assert row(game) == ["ace", "two"]


def test_a_pick_after_another_parameter(tmp_path):
    rules = """  pay:
    params: {card: {type: card, from: me.hand}, others: {type: list of card, from: me.hand, count: 1..3}}
    requires: {apart: card not in others, enough: sum(others.worth) >= card.worth}
    does: put others in table.row
"""
    game = start(tmp_path, rules)
    assert sorted(pick["fixed"] for pick in game.view(1)["picks"]) == [["ace"], ["four"], ["two"]]
    assert refusal(game, "pay four two ace").requirement == "enough"
    for move in (*game.moves(), "pay ace ace", "pay four ace two ace"):
        game.copy().play(move)


@pytest.mark.parametrize("total", range(10))
def test_just_the_lists_that_a_requirement_allows(tmp_path, total):
    game = start(tmp_path, LAY % "" + f"    requires: {{exact: sum(some.worth) == {total}}}\n" + PASS)
    worth = {"ace": 1, "two": 2, "four": 4}
    hands = [hand for size in range(5) for hand in combinations(["ace", "ace", "two", "four"], size)]
    moves = {f"lay {' '.join(hand) or 'nothing'}": sum(map(worth.get, hand)) == total for hand in hands}
    assert {move: Referee(game).allows(move, 1) for move in moves} == moves
    assert (game.moves() != ["pass"]) == ("picks" in game.view(1)) == any(moves.values())


def test_the_search_spends_no_tries_on_interchangeable_copies(tmp_path):
    rules = LAY % "" + "    requires: {exact: sum(some.worth) == 23 and count(some) == 12}\n"
    cards = CARDS.replace("copies: 2", "copies: 9").replace("worth: 2", "worth: 2, copies: 9")
    game = Scenario(compile_set(write(folder(tmp_path, rules), {"cards.yaml": cards}))).start(0)
    (move,) = game.moves()
    assert Counter(move.split()[1:]) == {"ace": 3, "two": 8, "four": 1}


def test_the_search_for_a_number(tmp_path):
    needle = "    requires: {right: amount == 437}\n"
    assert start(tmp_path, BID % "0..1000" + needle).moves() == ["bid 437"]
    assert start(tmp_path, BID % "0..999999999999").moves() == ["bid 0", "bid 499999999999", "bid 999999999999"]
    needle = needle.replace("437", "43701")
    game = start(tmp_path, BID % "0..1000000" + needle + PASS)
    assert game.moves() == ["pass"]
    game.play("bid 43701")
    assert table(game)["fields"]["sum"] == 43701
    with pytest.raises(ContentError, match=r"ruleset.yaml:\d+:.*2,000 tries"):
        start(tmp_path, BID % "0..1000000" + needle).moves()


def test_a_pick_is_paid_for(tmp_path):
    game = start(tmp_path, BID % "1..5000" + "    costs: amount\npayment: {from: me.money}\n")
    assert refusal(game, "bid 1001").requirement == "affordable"
    game.play("bid 998")
    assert refusal(game, "bid 3").requirement == "affordable"
    assert Facts(game._scenario).prices("bid") is None


QUESTIONS = {
    "any some": (0, 4),
    "2 some": (2, 2),
    "9 some": (4, 4),
    "1..3 some": (1, 3),
    "n some": (3, 3),
    "(n - 2) some": (1, 1),
    "up to 2 some": (0, 2),
    "up to n some": (0, 3),
    "an order of some": (4, 4),
}


@pytest.mark.parametrize("words", QUESTIONS)
def test_a_question_for_several(tmp_path, words):
    game = start(tmp_path, asking("let n = 3", f"ask me for {words} in me.hand", "put some in table.row"))
    game.play("go")
    (shape,) = game.view(1)["picks"]
    assert (shape["least"], shape["most"]) == QUESTIONS[words]
    assert refusal(game, "go").requirement == "answer"
    named = ["two", "ace", "four", "ace"][: shape["most"]]
    game.play(" ".join(["pick", *named]))
    assert row(game) == named if "order" in words else sorted(row(game)) == sorted(named)


@pytest.mark.parametrize(
    ("question", "is_asked"),
    [
        ("1 some in table.shelf", False),
        ("an order of some in table.shelf", False),
        ("any some in table.row", False),
        ("n between 3..3", False),
        ("any some in table.shelf", True),
        ("n between 3..4", True),
        ("4 some in me.hand", True),
        ("any some in me.hand where some.worth > 9", True),
        ("(sum(me.hand.worth)) some in table.shelf", True),
        ("n between 8..sum(me.hand.worth)", True),
    ],
)
def test_a_question_is_skipped_only_on_public_facts(tmp_path, question, is_asked):
    game = start(tmp_path, asking(f"ask me for {question}"))
    game.play("go")
    assert bool(game.view(2)["question"]) == is_asked
    assert game.moves()


@pytest.mark.parametrize("name", ["any", "up", "to", "an", "order", "between", "no", "count"])
def test_the_new_words_are_still_names(tmp_path, name):
    use = "stop" if name in ("any", "no") else f"put {name} in table.row"
    game = start(tmp_path, asking(f"ask me for {name} in me.hand", use, f"ask me for optional {name} in me.hand"))
    game.play("go")
    assert sorted(game.moves()) == ["pick ace", "pick four", "pick two"]


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ("{some: list of card, n: card}", "Only the last"),
        ("{some: {type: list of card, when: yes}}", "Only the last"),
        ("{some: {type: card, count: 2}}", "for picking several"),
        ("{some: {type: card, between: 1..2}}", "bounds of a number"),
        ("{some: {type: number, between: 5}}", "A range is needed"),
        ("{some: list of number}", "cannot be listed"),
        ("{some: {type: list of card, count: me}}", "a number is needed"),
    ],
)
def test_mistakes(tmp_path, params, message):
    (found,) = diagnostics(folder(tmp_path, f"  lay: {{params: {params}, does: end turn}}\n"))
    assert message in found.message


EVERYTHING = (
    LAY % ", count: 1..2"
    + asking(
        "ask me for an order of some in me.hand",
        "ask me for n between 0..me.money",
        "ask seats[2] for any gifts in table.shelf",
        "put some + gifts in table.row",
        "table.sum += n",
        "end turn",
    )
    + "  swap:\n    params: {some: list of card}\n    does: |\n"
    + "      ask seats[2] for n between 1..9\n      put some in table.shelf\n      end turn\n"
)


def test_both_paths_agree(tmp_path):
    compiled = compile_set(folder(tmp_path, EVERYTHING))
    slow, fast = (Held(compiled, None, (), 2, is_fast) for is_fast in (False, True))
    for seed in range(4):
        assert slow.play(seed, 12)[0] == fast.play(seed, 12)[0]
    assert fast.runner.fast
    assert not fast.runner.fallbacks


@pytest.mark.parametrize("bot", ["random", pytest.param("planner", marks=pytest.mark.slow)])
def test_bots_guesses_and_traces(tmp_path, bot):
    scenario = Scenario(compile_set(folder(tmp_path, EVERYTHING)))
    for seed in range(6 if bot == "random" else 1):
        lineup = Lineup(game := scenario.start(seed), {1: bot, 2: bot}, 1)
        while found := lineup.next_move():
            for seat in (1, 2):
                guess = Facts(scenario).guess(game.view(seat), seed)
                assert guess.view(seat).get("picks") == game.view(seat).get("picks")
                guess.play(guess.moves()[-1])
            for reader in (None, 1, ONLOOKER):
                trace = Traces(scenario, seat=reader).move(game, *found)
                assert not {"refused", "fault"} & {line["what"] for line in trace["inside"]}
            game.play(*found)
        assert game.winners == ()


def test_the_app_gets_a_control_only_for_what_its_viewer_sees(tmp_path):
    game = start(tmp_path, LAY % ", count: 1..2")
    (control,) = Buttons(game, [1], 1).offers.picks()
    assert sorted(item["label"] for item in control["items"]) == ["Ace", "Ace", "Four", "Two"]
    assert "lay two four" in [each["move"] for each in Buttons(game, [1], 1).moves({1: "lay two four"})]
    onlooker = Buttons(game, [1], ONLOOKER)
    assert onlooker.offers.picks() == onlooker.moves() == []


def test_the_terminal_saves_and_takes_back(tmp_path):
    path, save = folder(tmp_path / "set", LAY % "" + BID % "0..1000"), tmp_path / "game.json"
    result = run("play", path, "--save", save, input="lay Two Four\nbid 437\nbid 12\nundo\n")
    assert result.exit_code == 0, result.output
    assert json.loads(save.read_text("utf-8"))["moves"] == [[1, "lay two four"], [1, "bid 437"]]
    assert run("replay", save).exit_code == 0


@pytest.mark.slow
def test_the_keyboard_says_how_to_type_and_takes_a_bare_number(tmp_path):
    path = folder(tmp_path, LAY % ", count: 1..2" + asking("ask me for n between 5..900", "table.sum = n"))
    with Terminal("play", path, "--save", tmp_path / "game.json") as terminal:
        terminal.read("Enter")
        assert "Type “lay” and 1-2 of these: ace, ace, four, two." in terminal.type("\n", "help): ")
        assert "Type “pick” and a number from 5 to 900." in terminal.type("go\n", "help): ")
        assert "437" in terminal.type("437\n", "help): ")
    assert json.loads((tmp_path / "game.json").read_text("utf-8"))["moves"] == [[1, "go"], [1, "pick 437"]]


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("ask me for ‸", {"optional", "any", "up to", "an order of"}),
        ("ask me for n ‸", {"in", "between"}),
        ("ask me for n between me.‸", {"money"}),
        ("ask me for up to 2 some in me.‸", {"hand"}),
    ],
)
def test_completion(tmp_path, line, wanted):
    path = folder(tmp_path, asking(line)) / "rules" / "ruleset.yaml"
    workspace, text = Workspace(), path.read_text("utf-8")
    before = text.partition("‸")[0].split("\n")
    workspace.edit(path, text.replace("‸", ""))
    cursor = Cursor(path.resolve(), len(before), len(before[-1]) + 1)
    assert wanted <= {each.name for each in complete(workspace, cursor)}


def test_sealed_bids_and_its_twin_play_alike():
    listed, picked = (Scenario(compile_set(path / "sealed-bids"), players=3) for path in (SETS, SETS / "twins"))
    one, twin, rng = listed.start(0), picked.start(0), random.Random(0)
    while one.winners is None:
        moves = one.moves(seat := rng.choice(one.to_act))
        (shape,) = twin.view(seat)["picks"]
        assert moves == [f"bid {amount}" for amount in range(shape["least"], shape["most"] + 1)]
        one.play(move := rng.choice(moves), seat)
        twin.play(move, seat)
        assert (one.view(1)["pieces"], one.log(1)) == (twin.view(1)["pieces"], twin.log(1))
    assert one.scores == twin.scores


def test_bots_sample_a_wide_range():
    scenario = Scenario(compile_set(SETS / "twins" / "sealed-bids"), players=2)
    lineups = [Lineup(scenario.start(seed), {1: "random", 2: "random"}, 1) for seed in range(20)]
    assert len({lineup.next_move()[0] for lineup in lineups}) > 10
    assert len(lineups[0].referee.sampled_moves(1, lineups[0].bots[1].dice)) <= 10


@pytest.mark.slow
def test_a_card_that_discards_any_number(tmp_path):
    text = (SETS / "ideas" / "any-number" / "set.yaml").read_text("utf-8")
    long_way = text[text.index("        let n = 0") : text.index("questions:")]
    three_lines = """\
        ask player for any cards in player.hand saying which
        put cards in player.graveyard
        draw(player, count(cards))
"""
    text = text.replace(long_way, three_lines).replace("pick drwal, pick kurhan, pick nothing", "pick drwal kurhan")
    assert run("test", write(tmp_path, {"set.yaml": text})).output == "1 passed, 0 failed\n"


def test_copies_with_a_changing_field(tmp_path):
    rules = """
    kinds:
      die: {section: dice, copies: yes, changing: {face: number}}
      table: {single: yes, zones: {tray: die}}
    flow: {players: 1, setup: put dice in table.tray, round: offer main to seats}
    phases: {main: {}}
    actions:
      raise:
        params: {some: {type: list of die, count: 1..5}}
        does: for die in some do die.face += 1
    """
    path = write(own_rules(tmp_path, rules), {"dice.yaml": "dice: {cube: {name: Cube, copies: 5}}"})
    game = Scenario(compile_set(path)).start(0)
    for move in ("raise cube cube", "raise cube.5 cube.1", "raise cube.3 cube.3"):
        game.play(move)
    faces = {piece["id"]: piece["fields"]["face"] for piece in table(game)["zones"]["tray"]}
    assert faces == {"cube.1": 2, "cube.2": 1, "cube.3": 1, "cube.4": 1, "cube.5": 1}


def test_dice_are_picked_by_their_names_on_the_screen(tmp_path):
    rules = """
kinds: {die: {section: dice, copies: yes, faces: 1..6}}
flow:
  players: 1
  setup: for die in dice do die.face = position(die, dice)
  round: offer turn to seats
phases: {turn: {}}
actions: {hold: {params: {some: {type: list of die, from: dice}}}}"""
    path, save = write(own_rules(tmp_path / "set", rules), {"dice.yaml": DICE}), tmp_path / "game.json"
    result = run("play", path, "--save", save, input="hold Bone die (3) Bone die\nhold none\n")
    assert result.exit_code == 0, result.output
    played = [set(move.split()) for _, move in json.loads(save.read_text("utf-8"))["moves"]]
    assert played == [{"hold", "bone.1", "bone.3"}, {"hold", "nothing"}]


def test_a_count_with_a_dash_is_not_taken_for_a_subtraction(tmp_path):
    (error,) = [each for each in diagnostics(folder(tmp_path, LAY % ", count: 0-2")) if each.severity == "error"]
    assert error.message == "A range is needed here."
