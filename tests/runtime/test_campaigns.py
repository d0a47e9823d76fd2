"""Scenarios follow one another, and what the author names is carried over."""

import json

import pytest

from support.sets import diagnostics, islands, run, write
from support.terminal import Terminal
from vlastovka.compiler import compile_set
from vlastovka.runtime.campaigns import first_scenario, next_game, standing_of
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.files import load_game

# All three are won at once by `escape`, and lost by `end_round`. In the first, a saw lies at home and Ada is hurt.
CAMPAIGN = """\
characters:
  dee: {name: Dee, ability: sailing}
situations:
  saw: {name: Saw, type: opportunity, needs: repair, effort: 1, reward: item, grants: repair, pack: tools, story: found}
outcomes:
  found: {name: Found, text: A saw!, raises: handy}
flags:
  handy: {name: Handy}
scenarios:
  second: {name: Second, based_on: trip, goal: home, paths: 0, rounds: 1, opening: 0, variants: [stories]}
  rescue: {name: Rescue, based_on: second}
  first:
    name: First
    based_on: second
    crew: [ada, bo, cy, dee]
    rules: |
      modify scenario.deck with saw
      on setup
        arrive(saw, home)
        harm(ada)
campaigns:
  saga:
    name: The Saga
    scenarios: [first, second]
"""
PROMPT = "): "
WITH_THE_SAW = ("resolve saw bo", "escape")


def saga(folder, more=""):
    return islands(folder, f"{CAMPAIGN}    {more}\n")


def started(folder, more=""):
    return first_scenario(compile_set(saga(folder, more)), "saga", None, [], None, {}, None).start(1)


def after(game, *moves, table=None):
    for move in moves:
        game.play(move)
    return next_game(game, table)


def scenario(game):
    return Referee(game).facts.options.scenario


def field(game, key):
    return Referee(game).values_of(key)


def test_a_win_leads_on_a_loss_is_tried_again_and_the_last_win_ends_it(tmp_path):
    again = after(started(tmp_path), "end_round")
    second = after(again, "escape")
    assert (scenario(again), scenario(second), standing_of(second)) == ("first", "second", ("saga", 3, 1, None))
    assert after(second, "escape") is None


def test_the_author_says_what_follows_each_outcome(tmp_path):
    rescue = after(started(tmp_path, "if_lost: {first: rescue}\n    if_won: {rescue: second}"), "end_round")
    assert (scenario(rescue), scenario(after(rescue, "escape"))) == ("rescue", "second")


def test_it_ends_with_its_last_life(tmp_path):
    assert after(after(started(tmp_path, "lives: 2"), "end_round"), "end_round") is None


@pytest.mark.parametrize(
    ("carry", "key", "piece", "fresh", "carried"),
    [
        ("items", "character.items", "character.bo", [], ["situation.saw"]),
        ("harm", "character.condition", "character.ada", "healthy", "weakened"),
        ("flags", "flag.raised", "flag.handy", False, True),
        ("character.condition", "character.condition", "character.ada", "healthy", "weakened"),
    ],
)
def test_only_what_is_named_is_carried_over(tmp_path, carry, key, piece, fresh, carried):
    assert field(after(started(tmp_path / "a"), *WITH_THE_SAW), key)[piece] == fresh
    assert field(after(started(tmp_path / "b", f"carry: [{carry}]"), *WITH_THE_SAW), key)[piece] == carried


def test_characters_come_along(tmp_path):
    assert "character.dee" not in field(after(started(tmp_path / "a"), "escape"), "character.condition")
    assert "board dee" in after(started(tmp_path / "b", "carry: [characters]"), "escape").moves()


def test_another_try_starts_as_the_lost_one_did(tmp_path):
    second = after(started(tmp_path, "carry: [items]"), *WITH_THE_SAW)
    assert field(after(second, "drop saw", "end_round"), "character.items")["character.bo"] == ["situation.saw"]


def test_a_save_holds_the_progress_and_goes_on_with_the_set_as_it_is_now(tmp_path):
    folder, save = saga(tmp_path / "set", "carry: [items, harm]"), tmp_path / "save.json"
    assert run("play", folder, "--campaign", "saga", "--save", save, input="resolve saw bo\n").exit_code == 0
    edited = CAMPAIGN.replace("[first, second]", "[first, rescue, second]").replace("name: Saw", "name: Old Saw")
    write(folder, {"extra.yaml": f"{edited}    carry: [items, harm]\n"})
    result = run("play", folder, "--load", save, input="escape\ngive saw cy\n")
    assert (result.exit_code, "Old Saw" in result.output) == (0, True), result.output
    game = load_game(save)
    assert (scenario(game), field(game, "character.items")["character.cy"]) == ("rescue", ["situation.saw"])
    assert run("play", "--load", save, input="escape\nescape\n").exit_code == 0
    assert (scenario(game := load_game(save)), standing_of(game).next, game.winners) == ("second", None, (1,))


def test_what_an_edit_has_removed_is_dropped(tmp_path):
    game = started(tmp_path / "old", "carry: [items, harm, flags, characters]")
    renamed = CAMPAIGN.replace("saw", "axe").replace("handy", "deft").replace("dee", "eve").replace("first", "start")
    table = compile_set(islands(tmp_path / "new", f"{renamed}    carry: [items, harm, flags, characters]\n"))
    following = after(game, *WITH_THE_SAW, table=table)
    assert (scenario(following), field(following, "character.items")["character.bo"]) == ("start", [])


@pytest.mark.parametrize("damage", [None, 7, "text", [], {"character.items": 7}, {"character.items": {"1": [[]]}}])
@pytest.mark.parametrize("key", ["campaign", "played", "carried", "variants", "settings"])
def test_a_damaged_save_of_a_campaign_is_refused_or_played(tmp_path, key, damage):
    folder, save = saga(tmp_path / "set", "carry: [items]"), tmp_path / "save.json"
    run("play", folder, "--campaign", "saga", "--save", save)
    saved = json.loads(save.read_text("utf-8"))
    saved["table"]["chapter"][key] = damage
    save.write_text(json.dumps(saved), "utf-8")
    result = run("play", "--load", save, input="escape\nescape\n")
    assert "The Saga" in result.output if result.exit_code == 0 else result.output.startswith("Error")


def test_piped_moves_play_it_through(tmp_path, snapshot):
    moves = "end_round\nresolve saw bo\nescape\nescape\n"
    result = run("play", saga(tmp_path, "carry: [items, harm]"), "--campaign", "saga", "--seed", 1, input=moves)
    assert (result.exit_code, result.output) == (0, snapshot)


def test_at_the_keyboard_one_may_stop_between_two_scenarios(tmp_path):
    folder, save = saga(tmp_path / "set"), tmp_path / "save.json"
    with Terminal("play", folder, "--campaign", "saga", "--save", save) as terminal:
        terminal.read(PROMPT)
        assert "Second" in terminal.type("escape\n", "or quit")
        assert "--load" in terminal.type("quit\n")
    with Terminal("play", folder, "--load", save) as terminal:
        terminal.read("or quit")
        assert "The Saga" in terminal.type("\n", PROMPT)
    assert scenario(load_game(save)) == "second"


def test_simulate_plays_whole_campaigns(tmp_path):
    options = ("simulate", saga(tmp_path), "--campaign", "saga", "--games", 4, "--strength", 1, "--format", "json")
    found = json.loads(run(*options, "--jobs", 1).stdout)
    assert (found["games"], found["wins"], found["unfinished"]) == (4, [4], 0)
    assert [(each["id"], each["games"]) for each in found["campaign"]["scenarios"]] == [("first", 4), ("second", 4)]


def test_a_campaign_that_bots_cannot_win_ends(tmp_path):
    folder = islands(
        tmp_path,
        CAMPAIGN.replace("based_on: second}", "based_on: second, rules: forbid escape}").replace(
            "[first, second]", "[rescue]"
        ),
    )
    found = json.loads(
        run("simulate", folder, "--campaign", "saga", "--games", 1, "--bot", "random", "--format", "json").stdout
    )
    assert (found["wins"], found["campaign"]["scenarios"][0]["games"]) == ([0], 3)


@pytest.mark.parametrize(
    ("line", "code", "fix"),
    [
        ("carry: [item]", "unknown-name", "items"),
        ("if_lost: {first: rescu}", "unknown-name", "rescue"),
        ("lives: 0", "bad-value", "1"),
    ],
)
def test_a_mistake_in_a_campaign_is_one_error(tmp_path, line, code, fix):
    (error,) = diagnostics(saga(tmp_path, line))
    assert (error.code, fix in error.help) == (code, True)


def test_an_unknown_campaign_is_told_with_those_there_are(tmp_path):
    result = run("play", saga(tmp_path), "--campaign", "sage")
    assert (result.exit_code != 0, "saga" in result.output) == (True, True)
