"""What a device is told: no secret, what has happened, and why."""

import json
import random
import shutil

import pytest

from support.games import HARBOUR_RUN, scenario_of, table_of, walk
from support.sets import run
from support.sittings import Hosted, device_at
from vlastovka.runtime import Scenario
from vlastovka.runtime.app.room import Device
from vlastovka.runtime.app.scene import Scene
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.sitting import Sitting


def room_of(hosted):
    return [*hosted.host.rooms.open.values()][-1]


def test_a_shared_device_hides_the_table_when_the_turn_passes(tmp_path):
    shared = Hosted(tmp_path, "kuhn-poker").start()
    for scene in (shared.ask("scene"), shared.ask("scene", seats=[1, 2])):
        assert ([each["seats"] for each in scene["curtain"]], "card." in json.dumps(scene)) == ([[1]], False)
    shared.seats = [1]
    assert [each["seats"] for each in shared.play("check")["curtain"]] == [[2]]


def test_an_undo_across_a_reveal_warns_first_and_needs_the_rival(tmp_path):
    shared = Hosted(tmp_path, "kuhn-poker").start()
    one, two = shared.seated()
    one.play("bet")
    assert not one.change("undo")["canUndo"]
    one.play("bet")
    assert two.play("call", 2)["outcome"]
    assert (two.change("undo"), two.ask("scene")["wish"]) == ({"warning": {"reveals": True}}, None)
    assert two.change("undo", sure=True)["wish"] == {"by": "Player 2", "asked": False}
    assert two.change("answer", agreed=True)["outcome"]
    refused = one.change("answer", agreed=False)
    assert (bool(refused["outcome"]), refused["wish"], refused["declined"]) == (True, None, True)
    two.change("undo", sure=True)
    shared.seats = [2]
    shared.change("answer", agreed=True)
    assert one.ask("scene")["outcome"]
    assert one.change("answer", agreed=True)["outcome"] is None


@pytest.mark.parametrize("keeper", [False, True])
@pytest.mark.slow
def test_nothing_names_a_hidden_card(tmp_path, keeper):
    hosted, rng, unseen = Hosted(tmp_path, HARBOUR_RUN, 5), random.Random(1), None
    client = hosted.start(scenario="in_the_fog", keeper=keeper)
    sitting = room_of(hosted).sitting
    for _ in range(12):
        scene = client.ask("scene")
        sent = json.dumps([scene, client.ask("hint") if unseen is None else 0, client.ask("history")])
        keys = [cell["piece"]["id"] for cell in scene["boards"][0]["cells"]]
        sent += json.dumps([client.ask("why", pieces=[key]) for key in keys[:2]])
        known = json.dumps([sitting.game.view(1)["pieces"], sitting.game.log(1)])
        unseen = {id_ for id_ in unseen or table_of(HARBOUR_RUN)["entries"]["situation"] if f'"{id_}' not in known}
        assert len(unseen) > 2
        for id_ in unseen:
            assert f"situation.{id_}" not in sent
            assert sitting.facts.words.name_of(f"situations.{id_}") not in sent
        for name, part in ("why", "pieces"), ("reasons", "key"):
            real, made_up = ([key] if part == "pieces" else key for key in (f"situation.{min(unseen)}", "situation.no"))
            assert client.post(name, name="effort", **{part: real}) == client.post(
                name, name="effort", **{part: made_up}
            )
        client.play(rng.choice(scene["moves"])["move"])


@pytest.mark.slow
def test_twins_that_differ_in_a_hand_look_alike_to_the_rival(tmp_path):
    hosted = Hosted(tmp_path, "fellowship")
    hosted.start()
    room = room_of(hosted)

    def shown(sitting):
        room.sitting = sitting
        return Scene(Device(room, 1), hosted.host.library, []).whole()

    game, hands_differ = scenario_of("fellowship").start(2), 0
    facts = Referee(game).facts
    for number, (move, seat) in zip(range(150), walk(game, 2), strict=False):
        if seat == 1 and facts.is_pass(move):
            one, other = map(Sitting, facts.guesses(game.view(1), [number, number + 1]))
            hands_differ += one.game.view(2)["pieces"] != other.game.view(2)["pieces"]
            assert shown(one) == shown(other)
            one.play((seat, move))
            other.play((seat, move))
            # Whether the rival is asked must not depend on their hand. A new round also deals cards to this seat.
            assert one.game.to_act == other.game.to_act or one.undo_reveals(1)
    assert hands_differ > 20


def test_ending_the_day_asks_first_and_the_end_says_why(tmp_path):
    client = Hosted(tmp_path, "cerna-vlastovka", 3).start()
    for _ in range(4):
        client.play("end_round")
    warning = client.change("play", moves=[{"seat": 1, "move": "end_round"}])["warning"]
    assert (warning["loses"], client.ask("scene")["outcome"]) == (True, None)
    (reason,) = client.play("end_round")["outcome"]["reasons"]
    assert "path" in reason["text"]


@pytest.mark.slow
def test_a_crew_that_could_escape_is_told_so_before_it_ends_the_day(tmp_path):
    game = Scenario(table_of("cerna-vlastovka"), language="en").start(3)
    planner = Lineup(game, {1: "planner"}, 3)
    while (move := planner.next_move()[0]) != "escape":
        game.play(move)
    device = device_at(Hosted(tmp_path, "tic-tac-toe"), game)
    assert device.change("play", moves=[{"seat": 1, "move": "end_round"}])["warning"]["winning"]["move"] == "escape"


def test_a_number_gives_its_reasons_and_several_moves_are_undone_together(tmp_path):
    client = Hosted(tmp_path, "cerna-vlastovka", 3).start()
    scene = client.change("play", moves=[{"seat": 1, "move": f"board {who}"} for who in ("nela", "mina")])
    assert [line["keys"][0] for told in scene["account"] for line in told["lines"]] == [
        "character.nela",
        "character.mina",
    ]
    assert not client.change("undo")["canUndo"]
    effort = client.play("move nela utesy")["meters"][1]
    (change,) = client.ask("reasons", key=effort["of"][0], name="effort")["changes"]
    assert (change["change"], "Nela" in change["text"]) == ("10 → 9", True)


@pytest.mark.slow
def test_places_keep_their_cells_as_a_hidden_map_is_revealed(tmp_path):
    hosted, cells = Hosted(tmp_path, "cerna-vlastovka", 8), {}
    client = hosted.start(variants=["hidden_map"])
    first = len(client.ask("scene")["boards"][0]["cells"])
    for _, (move, seat) in zip(range(25), walk(room_of(hosted).sitting.game.copy(), 8), strict=False):
        client.play(move, seat)
        client.served = Hosted(tmp_path, "tic-tac-toe") if move == "end_round" else client.served
        for cell in client.ask("scene")["boards"][0]["cells"]:
            assert cells.setdefault(cell["piece"]["id"], (cell["x"], cell["y"])) == (cell["x"], cell["y"])
    assert len(cells) == len(set(cells.values())) > first


def test_corrections_are_the_keepers_alone_and_are_saved_and_undone(tmp_path):
    hosted = Hosted(tmp_path, HARBOUR_RUN, 5)
    plain, keeper = hosted.start(), hosted.start(keeper=True)
    version = plain.ask("scene")["version"]
    moves = ([{"move": "mend_effort 3", "seat": seat}] for seat in (0, 1))
    assert [plain.post("play", version=version, moves=each)[0] for each in moves] == [403, 400]
    scene = keeper.ask("scene")
    assert not any(each["move"].startswith("mend") for each in scene["moves"])
    keeper.ask("tick", steps=[step["id"] for step in scene["keeper"]["steps"]])
    assert keeper.play("mend_effort 3", 0)["account"][-1]["lines"][0]["text"] == "Correction: 3 effort is left."
    path = room_of(hosted).file.path
    assert "Effort 3" in run("replay", path).output
    copy = shutil.copy(path, path.with_suffix(".copy"))
    assert "Taken back: The effort left" in run("play", "--load", copy, input="undo\n").output
    assert [step["text"] for step in keeper.change("undo")["keeper"]["steps"]] == ["Effort tokens left: 10."]
