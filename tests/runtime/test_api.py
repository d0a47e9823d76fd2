import copy

import pytest

from support.games import HARBOUR_RUN, everything_shown, scenario_of, table_of
from support.sets import card, islands
from vlastovka.compiler import compile_set
from vlastovka.runtime import IllegalMove, Scenario
from vlastovka.runtime.engine.referee import Facts, Referee


def refusal(game, move, seat=None):
    with pytest.raises(IllegalMove) as caught:
        game.play(move, seat)
    return caught.value


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scenario": "frist_run"}, "Did you mean first_run"),
        ({"variants": ["nope"]}, "no variant 'nope'"),
        ({"players": 6}, "1, 2, 3, 4 or 5 players"),
        ({"scenario": "worked_day", "players": 5}, "1, 2, 3 or 4 players"),
        ({"players": 0}, "not 0"),
        ({"settings": {"round": 3}}, "Did you mean rounds"),
        ({"settings": {"rounds": 0}}, "whole number from 1"),
        ({"settings": {"rounds": "many"}}, "whole number"),
        ({"settings": {"rounds": True}}, "whole number"),
        ({"settings": {"placement": "anywhere"}}, "any, printed"),
        ({"settings": {"crew": "ada"}}, "no setting 'crew'"),
        ({"language": "xx"}, "no language 'xx'"),
    ],
)
def test_options_that_are_not_offered(options, message):
    with pytest.raises(ValueError, match=message):
        Scenario(table_of(HARBOUR_RUN), **options)


def test_a_setting_changes_the_game_but_not_the_table():
    table = table_of(HARBOUR_RUN)
    before = copy.deepcopy(table)
    game = Scenario(table, settings={"rounds": 1}).start(0)
    game.play("end_round")
    assert (game.winners, game.scores, table) == ((), (0,), before)


def test_a_move_goes_to_the_lowest_seat_that_may_make_it():
    game = scenario_of(HARBOUR_RUN, "worked_day", 2).start(0)
    assert game.to_act == (1, 2)
    assert refusal(game, "board bo", 1).requirement == "yours"
    game.play("board bo")
    game.play("resolve torn_chart")
    assert Referee(game).history() == [(2, "board bo"), (1, "resolve torn_chart")]


def test_with_no_seat_the_refusal_is_that_of_the_seat_whose_move_it_is():
    assert refusal(scenario_of(HARBOUR_RUN, "worked_day", 2).start(0), "move bo market").requirement == "linked"


@pytest.mark.parametrize("seat", [0, 3, -1, "1"])
def test_a_seat_that_does_not_exist(seat):
    game = scenario_of("kuhn-poker").start(0)
    for call in (game.view, game.log, game.moves, lambda seat: game.play("bet", seat)):
        with pytest.raises(ValueError, match="seats 1 to 2"):
            call(seat)


def test_refusals(snapshot):
    moves = ["", "fly", "pick x", "move", "move ada", "move ada cliffs now", "move eli cliffs", "move ada market"]
    moves += ["resolve squall", "resolve marsh_fever", "resolve torn_chart ada", "sail reef", "escape", "leave bo"]
    game = scenario_of(HARBOUR_RUN, "worked_day").start(0)
    assert {move: f"{(found := refusal(game, move)).requirement}: {found}" for move in moves} == snapshot


def test_a_refusal_is_in_the_language_of_the_player():
    table = table_of("cerna-vlastovka")
    texts = table["texts"]
    for language in ("cs", "en"):
        game = Scenario(table, "prvni_hra", language=language).start(0)
        assert str(refusal(game, "leave nela")) == texts[language]["actions.leave.refusals.aboard"].format(who="Nela")


def test_a_card_that_forbids_is_named(tmp_path):
    table = compile_set(islands(tmp_path, card("forbid board(ada)")))
    assert str(refusal(Scenario(table).start(0), "board ada")) == "“Storm” forbids that."


@pytest.mark.parametrize("piece", ["home: {name: Home", "bo: {name: Bo", "gull: {name: Gull", "repair: {name: Repair"])
def test_rules_may_stand_on_a_piece_that_is_always_in_play(tmp_path, piece):
    table = compile_set(islands(tmp_path, edit=(piece, f"{piece}, rules: forbid board(ada)")))
    assert refusal(Scenario(table).start(0), "board ada").requirement == "forbidden"


def test_a_card_in_the_deck_is_refused_like_one_that_does_not_exist():
    game = scenario_of(HARBOUR_RUN, "worked_day").start(0)
    assert str(refusal(game, "resolve squall")) == str(refusal(game, "resolve unicorn")).replace("unicorn", "squall")


def test_spacing_and_decomposed_accents_do_not_matter(tmp_path):
    game = Scenario(compile_set(islands(tmp_path, "locations: {tůň: {name: Tůň, links: home}}"))).start(0)
    game.play("  move   ada tu\u030an\u030c ")
    assert Referee(game).history() == [(1, "move ada tůň")]


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalMove, match="no move to take back"):
        scenario_of("tic-tac-toe").start(0).undo()


def test_what_a_caller_does_to_results_cannot_reach_the_game():
    game = scenario_of(HARBOUR_RUN).start(0)
    before = copy.deepcopy(everything_shown(game))
    game.moves().clear()
    game.view(1)["scenario"]["crew"].clear()
    game.log(1)[0]["args"].clear()
    assert everything_shown(game) == before


def test_the_stack_of_a_scenario_is_in_no_view():
    assert not any("stack" in key for key in scenario_of(HARBOUR_RUN, "worked_day").start(0).view(1)["scenario"])


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("cs", "{cost|bod|body|bodů}", {1: "bod", 2: "body", 5: "bodů", 22: "bodů", 101: "bodů"}),
        ("pl", "{cost|punkt|punkty|punktów}", {1: "punkt", 2: "punkty", 12: "punktów", 22: "punkty", 1022: "punkty"}),
        ("en", "{cost|point|points}", {0: "points", 1: "point", 201: "points"}),
    ],
)
def test_plurals(tmp_path, language, text, expected):
    table = compile_set(islands(tmp_path, f"texts: {{{language}: {{payment: {{text: '{text}'}}}}}}"))
    words = Facts(Scenario(table, language=language)).words
    assert {n: words.say("payment.text", {"cost": ("number", n)}) for n in expected} == expected


def test_variants_bring_those_they_require_and_refuse_those_they_conflict_with(tmp_path):
    variants = "variants: {a: {requires: b}, b: {rules: modify scenario.effort by 1}, c: {conflicts: b}}"
    table = compile_set(islands(tmp_path, variants))
    assert Scenario(table, variants=["a"]).start(0).view(1)["scenario"]["effort"] == 11
    with pytest.raises(ValueError, match="c and b cannot be played together"):
        Scenario(table, variants=["a", "c"])
