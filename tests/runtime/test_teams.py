"""Secret turns and reveals, ruled-out values, teams, and questions with a yes or a no."""

import json
import random
from functools import cache

import pytest

from support.both_paths import Held, guess
from support.games import BUNDLED_SETS, ROOT, table_of
from support.sets import diagnostics, own_rules, write
from support.twins import attempts, present_and_past
from vlastovka.compiler import compile_set
from vlastovka.compiler.language.parser import what_may_follow
from vlastovka.runtime import IllegalMove, Scenario
from vlastovka.runtime.bots.bot import Dice
from vlastovka.runtime.bots.study import study_of
from vlastovka.runtime.engine.referee import Facts, Referee
from vlastovka.runtime.engine.referee.traces import Traces

SETS = ROOT / "tests" / "sets"
SEATS = range(1, 8)
CARDS = """
cards:
  c1: {name: Ace, rank: 1}
  c2: {name: Two, rank: 2}
  c3: {name: Three, rank: 3}
"""
RULES = """
kinds:
  card: {section: cards, printed: {rank: number}, changing: {worn: switch}}
  table: {single: yes, changing: {count: number}, zones: {deck: {type: card, seen: face_down}}}
  seat: {changing: {spy: {type: switch, seen: owner}, partner: seat}}
values:
  ace: first(table.deck)
  VALUE
phases: {turn: {}, night: {}}
flow:
  players: 3
  setup: put cards in table.deck
  round: offer turn to seats
  FLOW
actions:
  go:
    during: [turn]
    does: |
      EFFECTS
"""


def small_set(folder, *effects, flow="", value="", more=""):
    rules = RULES.replace("EFFECTS", "\n      ".join(effects)).replace("FLOW", flow).replace("VALUE", value)
    own_rules(folder, rules + more)
    return write(folder, {"cards.yaml": CARDS})


def after_go(folder, *effects, **parts):
    game = Scenario(compile_set(small_set(folder, *effects, **parts))).start(1)
    game.play("go", 1)
    return game


def piece(view, kind, id_=None):
    return next(each for each in view["pieces"] if each["kind"] == kind and id_ in (None, each["id"]))


def deck(game, seat):
    return piece(game.view(seat), "table")["zones"]["deck"]


@cache
def twin(name):
    return Scenario(table_of(SETS / "twins" / name))


def wolves(game):
    return {seat for seat in SEATS if piece(game.view(seat), "seat", seat)["zones"]["card"][0]["fields"]["evil"]}


def night(game, victim):
    for seat in game.to_act:
        yield seat, f"vote {victim}" if seat in wolves(game) else "pass"


def test_a_villager_cannot_tell_who_the_wolves_are():
    scenario = twin("hidden-roles")
    one = scenario.start(0)
    other = next(game for game in map(scenario.start, range(1, 99)) if not wolves(game) & wolves(one))
    games, (villager, first, second) = (one, other), sorted(set(SEATS) - wolves(one) - wolves(other))
    tried = attempts(one, villager, 0)

    def bytes_of(game):
        return json.dumps([present_and_past(game, villager, tried), Referee(game).view(0)])

    def play(*moves):
        assert bytes_of(one) == bytes_of(other)
        traces = [Traces(scenario, seat=villager).move(g, m, s) for g, (s, m) in zip(games, moves, strict=True)]
        assert traces[0] == traces[1]
        for game, (seat, move) in zip(games, moves, strict=True):
            game.play(move, seat)

    for moves in zip(night(one, first), night(other, first), strict=True):
        play(*moves)
    for seat in one.to_act:
        play(*[(seat, f"vote {second if seat != second else villager}")] * 2)
    assert [line["args"]["player"] for line in one.log(villager)] == [first, second]
    assert bytes_of(one) == bytes_of(other)
    for game in games:
        for seat, move in night(game, villager):
            game.play(move, seat)
    assert [set(game.winners) for game in games] == [wolves(game) for game in games]


def test_wolves_know_each_other_and_only_they_vote_at_night():
    game = twin("hidden-roles").start(0)
    pack = wolves(game)
    for seat in SEATS:
        known = {each for each in SEATS if piece(game.view(seat), "seat", each)["zones"]["card"][0]["id"]}
        assert known == (pack if seat in pack else {seat})
        assert game.moves(seat) == ([f"vote {each}" for each in SEATS if each != seat] if seat in pack else ["pass"])
    with pytest.raises(IllegalMove, match="you cannot pass"):
        game.play("pass", min(pack))
    with pytest.raises(IllegalMove, match="not meant for you"):
        game.play(f"vote {min(pack)}", min(set(SEATS) - pack))


@pytest.mark.parametrize("seat", SEATS)
def test_a_guess_at_night_lets_its_own_wolves_act_and_can_be_played_out(seat):
    scenario = twin("hidden-roles")
    view, rng = scenario.start(0).view(seat), random.Random(seat)
    game = guess(scenario, view, seat)
    assert game.view(seat) == view
    assert {each for each in SEATS if game.moves(each) != ["pass"]} == wolves(game)
    while game.winners is None:
        game.play(rng.choice(game.moves(game.to_act[0])), game.to_act[0])


@pytest.mark.parametrize("name", ["hidden-roles", "fireworks"])
@pytest.mark.parametrize("seed", range(4))
def test_a_twin_plays_the_same_game(name, seed):
    old, new, rng = Scenario(table_of(SETS / name)).start(seed), twin(name).start(seed), random.Random(seed)
    while old.winners is None:
        for seat in set(new.to_act) - set(old.to_act):
            new.play("pass", seat)
        assert new.to_act == old.to_act
        seat = rng.choice(old.to_act)
        assert new.moves(seat) == old.moves(seat)
        move = rng.choice(old.moves(seat))
        old.play(move, seat)
        new.play(move, seat)
    assert (new.winners, new.scores, new.log(1)) == (old.winners, old.scores, old.log(1))


@pytest.mark.parametrize(("name", "players"), [("hidden-roles", 7), ("fireworks", 2)])
def test_both_paths_agree(name, players):
    slow, fast = (Held(table_of(SETS / "twins" / name), None, (), players, is_fast) for is_fast in (False, True))
    assert slow.play(1, 16)[0] == fast.play(1, 16)[0]
    assert fast.runner.fallbacks == 0


def test_a_hint_rules_its_value_out_and_guesses_honour_it(tmp_path):
    game = after_go(tmp_path, "reveal whether table.deck[1].rank is 2", "reveal whether table.deck[1].rank is 3")
    top = deck(game, 2)[0]
    assert (top["id"], top["fields"], top["ruled_out"]) == (None, {}, {"rank": [2, 3]})
    assert Facts(game._scenario).words.value("card", top).endswith("(≠ 2, 3)")
    assert Referee(game).undo_reveals(2)
    for seed in range(8):
        guessed = guess(game._scenario, game.view(2), seed)
        assert guessed.view(2) == game.view(2)
        guessed.play("go", 1)  # only the ace fails both hints again
        assert guessed.view(2) == game.view(2)


def test_a_hint_shows_the_field_of_those_that_match(tmp_path):
    cards = deck(after_go(tmp_path, "reveal whether table.deck.rank is 2"), 3)
    assert [(each["fields"], each.get("ruled_out")) for each in cards] == [
        ({}, {"rank": [2]}),
        ({"rank": 2}, None),
        ({}, {"rank": [2]}),
    ]


def test_a_shuffle_forgets_hints_and_secret_looks(tmp_path):
    told = "reveal whether table.deck.rank is 2", "reveal table.deck secretly to me", "shuffle table.deck"
    assert deck(after_go(tmp_path, *told), 1) == [{"kind": "card", "id": None, "fields": {}, "zones": {}}] * 3


def test_nobody_else_can_tell_a_secret_look_even_when_it_is_shared(tmp_path):
    game = after_go(tmp_path, "reveal ace secretly to [me, me.partner]", "share knowledge among [me, seats[2]]")
    assert [deck(game, seat)[0].get("shown_secretly") for seat in (1, 2, 3)] == [{"": [1]}, {"": [2]}, None]
    assert game.view(3) == game._scenario.start(1).view(3)
    assert [Referee(game).undo_reveals(seat) for seat in (1, 3)] == [True, False]


def test_what_all_were_shown_in_secret_is_not_known_to_all(tmp_path):
    game = after_go(tmp_path, "reveal ace secretly to seats", "if knows(me, ace) and not known(ace) then win me")
    assert game.winners == (1,)


@pytest.mark.parametrize(("answer", "winners"), [("yes", (1, 2)), ("no", (1,))])
def test_another_seat_accepts_or_declines(tmp_path, answer, winners):
    game = after_go(tmp_path, "ask seats[2] whether agreed", "if agreed then win [me, seats[2]]", "win me")
    assert (game.to_act, game.moves(2)) == ((2,), ["pick yes", "pick no"])
    assert guess(game._scenario, game.view(3), 0).moves(2) == game.moves(2)
    game.play(f"pick {answer}")
    assert game.winners == winners


@pytest.mark.parametrize(
    ("team", "winner", "winners"),
    [
        ("position(seat, seats) mod 2", "me", (1, 3)),
        ("seat.partner", "me", (1,)),
        ("seat.spy", "me", (1, 2, 3)),
        ("seat.spy", "me.partner", ()),
    ],
)
def test_a_team_wins_together(tmp_path, team, winner, winners):
    assert after_go(tmp_path, f"win {winner}", flow=f"team: {team}").winners == winners


def test_a_bot_knows_its_team(tmp_path):
    game = after_go(tmp_path, "end turn", flow="team: position(seat, seats) mod 2")
    search = study_of(game._scenario).search(Dice(0))
    assert search.team(game._state, search.seats[0]) == search.seats[::2]


def test_the_new_effects_are_traced(tmp_path):
    effects = "reveal ace secretly to me", "reveal whether ace.rank is 2", "offer night secretly to []"
    scenario = Scenario(compile_set(small_set(tmp_path, *effects)))
    trace = json.dumps(Traces(scenario).move(scenario.start(1), "go", 1))
    assert '"reveal_secretly", "operands": {"pieces": ["c1"], "field": null, "knowers": ["seat#1"]}' in trace
    assert '"rule_out", "operands": {"pieces": ["c1"], "field": "rank", "value": 2}' in trace
    assert '"piece": "seat#1", "field": "passes_night"' in trace


@pytest.mark.parametrize("word", ["secretly", "whether", "among", "teammates"])
def test_the_new_words_are_still_names(tmp_path, word):
    effects = [f"reveal {word}", f"reveal {word} to me", f"reveal {word}.rank", f"reveal {word} secretly to me"]
    effects.append(f"if no {word} in cards where {word}.rank > 3 then win me")
    assert after_go(tmp_path, *effects, flow="team: seat", value=f"{word}: ace").winners == (1,)


def test_the_added_move_gives_way_to_the_authors(tmp_path):
    game = after_go(tmp_path, "offer night secretly to me", more="  pass: {during: [night], does: end turn}\n")
    assert [game.moves(seat) for seat in (1, 2)] == [["pass"], ["pass_2"]]


def test_the_editor_offers_the_new_words():
    assert "whether" in what_may_follow("reveal ", "effects")
    assert "secretly" in what_may_follow("offer night ", "effects")


@pytest.mark.parametrize(
    ("effect", "flow"),
    [
        ("reveal whether ace.worn is yes", ""),
        ("reveal whether table.deck is 1", ""),
        ("reveal whether ace.rank is me", ""),
        ("offer night secretly to ace", ""),
        ("ask ace whether agreed", ""),
        ("win me", "team: seats"),
    ],
)
def test_a_wrong_type_is_reported_once(tmp_path, effect, flow):
    assert [each.code for each in diagnostics(small_set(tmp_path, effect, flow=flow))] == ["wrong-type"]


@pytest.mark.parametrize(
    ("effects", "warnings"),
    [
        (["offer night to those each in seats where each.spy"], 1),
        (["for each in seats where each.spy do offer night to each"], 1),
        (["let spy = first(those each in seats where each.spy)", "ask spy whether agreed"], 1),
        (["reveal ace to seats[first(table.deck).rank]"], 1),
        (["reveal ace to seats[count(table.deck)]"], 0),
        (["if table.deck is not empty then offer night to me"], 0),
        (["offer night secretly to those each in seats where each.spy"], 0),
        (["offer night secretly to me among those each in seats where each.spy"], 1),
    ],
)
def test_seats_that_a_secret_chose_are_warned_of(tmp_path, effects, warnings):
    assert [each.code for each in diagnostics(small_set(tmp_path, *effects))] == ["secret-shown"] * warnings


@pytest.mark.parametrize("action", ["log: Someone stirs., does: end turn", "does: ask me whether sure"])
def test_an_action_that_shows_in_a_secret_turn_is_warned_of(tmp_path, action):
    folder = small_set(tmp_path, "offer night secretly to me", more=f"  stir: {{during: [night], {action}}}\n")
    assert [each.code for each in diagnostics(folder)] == ["secret-shown"]


def test_the_open_wolves_are_warned_of_and_the_twins_are_not():
    assert [each.code for each in diagnostics(SETS / "hidden-roles")] == ["secret-shown"] * 2
    assert not [*diagnostics(SETS / "twins" / "hidden-roles"), *diagnostics(SETS / "twins" / "fireworks")]


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED_SETS)
def test_no_bundled_set_is_warned_of(name):
    assert "secret-shown" not in [each.code for each in diagnostics(BUNDLED_SETS[name])]
