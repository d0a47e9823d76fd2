"""Dice, tokens and pieces that are made during play, from the YAML to a seat's view."""

import re
from textwrap import dedent, indent

import pytest
from rich.console import Console

from support.both_paths import Held
from support.games import ROOT
from support.sets import diagnostics, run, write
from support.transcripts import is_fault
from vlastovka.compiler import compile_set
from vlastovka.compiler.language.parser import what_may_follow
from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.referee import Facts, Referee
from vlastovka.runtime.files import load_game, save_game
from vlastovka.runtime.printing.box import Box
from vlastovka.runtime.showing.edition import Edition
from vlastovka.runtime.showing.faces import Faces
from vlastovka.runtime.terminal.panels import Panels

HEADER = "format: 1\nname: Test\nlanguage: en\n"
DIE = "die: {section: dice, copies: yes, faces: 1..6}"
DICE = "dice: {white: {name: White, copies: 2}}"
GOLD = "seat: {tokens: {gold: 10, wounds: unlimited}}\ntable: {single: yes, tokens: {gold: 10}, changing: {n: number}}"
BEASTS = """\
beast: {section: beasts, copies: yes, tokens: {food: 5}, zones: {back: beast}, printed: {size: optional number},
  changing: {life: {type: number, default: 3}}}
seat: {zones: {pen: beast, hand: {type: beast, seen: owner}}}
table: {single: yes, changing: {n: number, pet: beast}}
"""
WOLVES = "beasts: {wolf: {name: Wolf, made: 2}, sheep: {name: Sheep}}"


def folder_of(folder, kinds, entries="", does="stop", more=""):
    """A game in which the first seat may `go` again and again."""
    rules = f"kinds:\n{indent(kinds, '  ')}\nphases: {{turn: {{}}}}\n"
    rules += "flow: {players: 2, round: offer turn to first(seats)}\n"
    rules += f"actions:\n  go: {{}}\n{more}"
    trigger = indent(f"on go\n{indent(dedent(does), '  ')}", " " * 6)
    own = f"rules: ./rules\nscenarios:\n  only:\n    name: Only\n    rules: |\n{trigger}\n{entries}\n"
    return write(folder, {"rules/ruleset.yaml": HEADER + rules, "set.yaml": HEADER + own})


def after(*args, times=1, seed=0, **more):
    game = Scenario(compile_set(folder_of(*args, **more))).start(seed)
    for _ in range(times):
        game.play("go")
    return game


def seen(game, kind, field=None, seat=1):
    found, waiting = [], list(game.view(seat)["pieces"])
    while waiting:
        piece = waiting.pop(0)
        found += [piece["fields"].get(field) if field else piece["id"]] * (piece["kind"] == kind)
        waiting += [each for zone in piece["zones"].values() for each in zone]
    return found


@pytest.fixture
def mine(tmp_path):
    """The game of the manual."""
    rules, own = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/tokens-and-dice.md").read_text("utf-8"), re.DOTALL)
    return write(tmp_path, {"rules/ruleset.yaml": rules, "set.yaml": own})


# Dice


def test_roll_draws_as_random_does(tmp_path):
    by_hand = "die: {section: dice, copies: yes, changing: {face: number}}"
    rolled = after(tmp_path / "a", DIE, DICE, "roll dice", times=3)
    drawn = after(tmp_path / "b", by_hand, DICE, "for die in dice do die.face = random(1..6)", times=3)
    assert seen(rolled, "die", "face") == seen(drawn, "die", "face")
    assert rolled.view(1)["dice"] == ["die"]
    assert not drawn.view(1).keys() & {"dice", "tokens"}


def test_a_kept_die_stays_and_an_entry_has_its_own_faces(tmp_path):
    dice = "dice: {a: {name: A, faces: 11..12}, b: {name: B, faces: [7, 7]}, c: {name: C}}"
    game = after(tmp_path, DIE, dice, "a.face = 99\na.kept = yes\nb.face = 0\nroll [a, b]")
    assert seen(game, "die", "face") == [99, 7, 1]
    assert seen(game, "die", "faces") == [[11, 12], [7, 7], [1, 2, 3, 4, 5, 6]]


@pytest.mark.parametrize(
    ("faces", "listed"), [("sign", ["hit", "miss"]), ("[miss, miss, hit]", ["miss", "miss", "hit"])]
)
def test_faces_can_be_options(tmp_path, faces, listed):
    game = after(tmp_path, f"die: {{single: yes, faces: {faces}}}", "", "roll die", "choices: {sign: [hit, miss]}")
    shown = set()
    for _ in range(20):
        game.play("go")
        shown.update(seen(game, "die", "face"))
    assert (shown, seen(game, "die", "faces")) == ({"hit", "miss"}, [listed])


def test_a_die_may_declare_its_face_secret(tmp_path):
    kinds = "die: {single: yes, faces: 1..6, changing: {face: {type: number, seen: secret}}}"
    assert seen(after(tmp_path, kinds, "", "roll die"), "die", "face") == [None]


# Tokens


def test_counters_share_a_supply_and_stay_within_it(tmp_path):
    does = """\
        table.gold = 4
        table.n = supply(gold)
        for s in seats do s.gold += 5
        me.wounds += 99
        last(seats).wounds -= 1"""
    game = after(tmp_path, GOLD, "", does)
    assert [seen(game, "seat", "gold"), seen(game, "seat", "wounds"), seen(game, "table", "n")] == [
        [5, 1],
        [99, 0],
        [6],
    ]
    assert game.view(1)["tokens"] == {
        "gold": {"kinds": ["seat", "table"], "supply": {"size": 10, "left": 0, "exact": True}},
        "wounds": {"kinds": ["seat"], "supply": None},
    }


def test_a_piece_by_chance_gets_one_token_each_time(tmp_path):
    assert sum(seen(after(tmp_path, GOLD, "", "random(seats).gold += 1", times=9), "seat", "gold")) == 9


def test_the_supply_does_not_betray_a_concealed_counter(tmp_path):
    kinds = "seat: {tokens: {gold: {supply: 10, seen: owner}}}"
    one, other = (after(tmp_path / str(n), kinds, "", f"me.gold += {n}") for n in (2, 7))
    assert one.view(2) == other.view(2)
    assert other.view(1)["tokens"]["gold"]["supply"] == {"size": 10, "left": 3, "exact": False}


# Pieces made during play


def test_pieces_are_made_up_to_their_limit(tmp_path):
    does = "make wolf in me.pen as cub\ncub.life += 1\ntable.n = count(beasts) * 10 + count(copies(wolf))"
    game = after(tmp_path, BEASTS, WOLVES, does, "  pat: {params: {beast: beast}}", times=0)
    assert (seen(game, "beast"), game.moves()) == (["sheep"], ["go", "pat sheep"])
    for number in (21, 32, 32):
        game.play("go")
        assert seen(game, "table", "n") == [number]
    assert (seen(game, "beast"), seen(game, "beast", "life")) == (["sheep", "wolf.1", "wolf.2"], [3, 4, 4])
    assert game.moves() == ["go", "pat sheep", "pat wolf"]


def test_nothing_of_a_removed_piece_passes_to_the_next(tmp_path):
    does = """\
        make wolf in me.pen as old
        make wolf in old.back
        put sheep in old.back
        old.food = 5
        table.pet = old
        modify old.size to 9 until setup
        remove old
        put old in me.pen
        old.life = 0
        table.n = count(beasts) * 10 + supply(food)
        make wolf in me.pen"""
    game = after(tmp_path, BEASTS, WOLVES, does)
    assert (seen(game, "table", "n"), seen(game, "table", "pet")) == ([15], [None])
    assert seen(game, "beast") == ["sheep", "wolf.1"]
    assert [seen(game, "beast", name)[1] for name in ("food", "life", "size")] == [0, 3, 0]


def test_the_rules_of_a_piece_apply_once_it_is_made(tmp_path):
    wolves = "beasts: {wolf: {name: Wolf, made: 3, rules: before go do table.n += 1}}"
    kinds = BEASTS.replace(", hand: {type: beast, seen: owner}", "")
    assert seen(after(tmp_path, kinds, wolves, "make wolf in me.pen", times=3), "table", "n") == [0 + 1 + 2]


def test_only_a_made_piece_can_be_removed(tmp_path):
    with pytest.raises(RuleFault, match="sheep was not made during play"):
        after(tmp_path, BEASTS, WOLVES, "remove sheep")


@pytest.mark.parametrize("does", ["put sheep in me.hand", "put sheep in me.hand\nmake wolf in me.hand"])
def test_a_guess_makes_only_the_hidden_pieces_that_it_needs(tmp_path, does):
    game = after(tmp_path, BEASTS, WOLVES, does)
    for seed in range(5):
        guessed = Referee(game).facts.guess(game.view(2), seed)
        assert guessed.view(2) == game.view(2)
        assert sorted(seen(guessed, "beast")) == sorted(seen(game, "beast"))


def test_a_guess_knows_a_piece_that_was_made_in_sight(tmp_path):
    game = after(tmp_path, BEASTS, WOLVES, "make wolf in me.pen as cub\nask me for n in 7..8\ncub.life = n")
    guessed = Referee(game).facts.guess(game.view(2), 0)
    guessed.play("pick 8")
    assert seen(guessed, "beast", "life") == [3, 8]


def test_a_view_does_not_tell_whether_a_secret_piece_was_made(tmp_path):
    kinds = BEASTS.replace("seen: owner", "seen: secret")
    does = "repeat {} times do make wolf in me.hand\nmake wolf in me.hand as cub\nask me for n in 7..8\ncub.life = n"
    one, other = (after(tmp_path / str(n), kinds, WOLVES, does.format(f"table.n + {n}")) for n in (0, 2))
    assert one.view(2) == other.view(2)


def test_a_token_creature_needs_no_place_in_a_deck():
    result = run("test", ROOT / "tests/sets/twins/token-creature")
    assert result.exit_code == 0, result.output


# All three together


def test_both_paths_agree(mine):
    table = compile_set(mine)
    slow, fast = (Held(table, None, (), 2, is_fast).play(1, 30)[0] for is_fast in (False, True))
    assert slow == fast


def test_both_paths_agree_on_pieces_that_come_and_go_in_hiding(tmp_path):
    does = """\
        make wolf in me.pen as cub
        ask me for optional other in beasts
        put other in me.hand
        cub.food += 2
        table.pet = other"""
    more = """\
  cull:
    params: {beast: beast}
    requires: {made: beast in beasts - table.herd}
    does: remove beast
variants:
  greed: {name: Greed, kinds: {seat: {tokens: {food: 5}}}, rules: on cull do me.food += 1}
"""
    kinds = BEASTS.replace("pet: beast}", "pet: beast}, values: {herd: those b in beasts where b.size > 0}")
    wolves = "beasts: {wolf: {name: Wolf, made: 3}, sheep: {name: Sheep, size: 1}}"
    table = compile_set(folder_of(tmp_path, kinds, wolves, does, more))
    slow, fast = (Held(table, None, ["greed"], 2, is_fast).play(1, 40)[0] for is_fast in (False, True))
    assert slow == fast
    assert not any(is_fault(answer) for _, answer in slow)


def test_a_game_is_saved_and_guessed(mine):
    game = Scenario(compile_set(mine)).start(1)
    for move in ("dig", "dig", "unload handcart"):
        game.play(move)
    save_game(game, mine / "game.json")
    assert load_game(mine / "game.json").view(1) == game.view(1)
    assert Referee(game).facts.guess(game.view(1), 0).view(1) == game.view(1)
    assert game.view(1)["tokens"]["gold"]["supply"]["left"] == 30 - sum(
        seen(game, "seat", "gold") + seen(game, "cart", "gold")
    )


def test_a_trace_tells_each(tmp_path):
    examples = "\nexamples: {e: {steps: [{play: go}]}}"
    does = "roll dice\nmake wolf in me.pen as cub\ncub.food += 9\nremove cub\nput cub in me.pen\ntable.n = supply(food)"
    folder = folder_of(tmp_path, BEASTS + DIE, f"{WOLVES}\ndice: {{red: {{name: Red, faces: [4, 5]}}}}{examples}", does)
    told = run("test", "--trace", folder).output
    for line in (
        "red.face: 4 → ",
        "make wolf#1",
        "→ seat#1.pen",
        "wolf#1.food: 0 → 5",
        "remove [wolf#1]",
        "table.n: 0 → 5",
    ):
        assert line in told


def test_the_default_screen_shows_dice_and_supplies(mine):
    view = (game := Scenario(compile_set(mine)).start(1)).view(1)
    words, console = Referee(game).facts.words, Console(width=100, record=True)
    console.print(*Panels(words, view, ()).draw())
    shown = console.export_text()
    assert "Gold in the supply: 30" in shown
    assert re.search(rf"Risky die +{seen(game, 'die', 'face')[-1]}", shown)


def test_the_box_holds_a_limited_supply(mine):
    edition = Edition(Facts(Scenario(compile_set(mine))), whole=True)
    assert {each.id: each.size for each in Box(Faces(edition, lambda key: None)).piles}.items() >= {
        "cart": 3,
        "dice-die": 3,
        "supply-gold": 30,
    }.items()


def test_the_new_words_stay_free_as_names(tmp_path):
    kinds = (
        BEASTS.replace("size:", "made:")
        + "make: {single: yes, changing: {roll: number, faces: number, tokens: number}}"
    )
    does = """\
        let roll = 1
        let remove = [make]
        let as = 2
        roll += as
        roll (roll)
        remove [1].faces = supply(1)
        make.tokens = wolf.made if roll > 0 else roll"""
    more = "procedures: {roll: {params: {n: number}, does: make.roll = n}}\n"
    more += "values: {supply: {params: {n: number}, is: n + 4}}"
    game = after(tmp_path, kinds, WOLVES, does, more)
    assert [seen(game, "make", name) for name in ("roll", "faces", "tokens")] == [[3], [5], [2]]
    assert seen(game, "beast") == ["sheep", "wolf"]


def test_an_editor_offers_the_new_words():
    assert {"roll", "make", "remove"} <= what_may_follow("", "effects")


@pytest.mark.parametrize(
    ("kinds", "entries", "does", "told"),
    [
        ("die: {single: yes, faces: 6}", "", "roll die", "does not count them"),
        ("die: {single: yes, faces: [hit, 2]}", "", "roll die", "all numbers, or all options"),
        ("die: {single: yes, faces: 1..6, changing: {kept: number}}", "", "stop", "of the type `switch`"),
        (DIE + "\nbig: {is: die, faces: 1..20}", DICE, "stop", "a sort of die already"),
        (DIE, "dice: {a: {name: A, faces: 1..999999999}}", "stop", "from 2 to 1000"),
        (DIE, DICE, "roll me", "a die is needed"),
        (GOLD.replace("10", "9", 1), "", "stop", "one supply"),
        ("seat: {tokens: {gold: many}}", "", "stop", "cannot have this value"),
        (GOLD, "", "table.n = supply(wounds)", "is unlimited"),
        (GOLD, "", "table.n = supply(golt)", "golt"),
        (BEASTS, WOLVES, "make sheep in me.pen", "not a piece that is made"),
        (BEASTS, "", "make beast in me.pen", "the set has 0"),
        (BEASTS, WOLVES, "make wolf for me in me.pen", "No beast belongs"),
        (BEASTS, WOLVES, "make wolf in me as cub\ncub.life = 1", "a zone is needed"),
        (BEASTS, WOLVES.replace("made: 2", "made: 2, copies: 2"), "stop", "cannot be given too"),
    ],
)
def test_a_mistake_gives_one_error(tmp_path, kinds, entries, does, told):
    (error,) = [each for each in diagnostics(folder_of(tmp_path, kinds, entries, does)) if each.severity == "error"]
    assert told in error.message
