"""The app's server, over real HTTP on loopback."""

import errno
import json
import os
import random
import re
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

from support.app import Client, serving
from support.games import HARBOUR_RUN, ROOT, table_of
from support.repositories import edit
from support.sets import islands, run
from vlastovka.compiler.sources import SetSources
from vlastovka.runtime import IllegalMove, RuleFault, Scenario
from vlastovka.runtime.app.keeper import steps
from vlastovka.runtime.app.library import Library
from vlastovka.runtime.app.phrases import LANGUAGES, Refused, phrases
from vlastovka.runtime.app.rooms import Device, Rooms
from vlastovka.runtime.app.scene import Scene
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.engine.referee import KEEPER, Facts, Referee
from vlastovka.runtime.files import WriteError, load_game
from vlastovka.runtime.showing.sight import Sight

JSON = {"Content_Type": "application/json"}


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), "kuhn-poker", "--lan", "--seed", 1) as served:
        yield served


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), HARBOUR_RUN, "--seed", 5) as served:
        yield served


def newest_game(served):
    return load_game(max(served.saves.glob("*.json"), key=lambda path: path.stat().st_mtime_ns))


def hands(scene):
    return [[card["key"] for card in seat["zones"][0]["pieces"]] for seat in scene["panels"][0]["pieces"]]


def test_a_token_speaks_only_for_its_own_seat(cards):
    one, two = cards.start().seated()
    one.seats = [2]
    own, theirs = hands(one.ask("scene"))
    assert (bool(own[0]), theirs) == (True, [None])
    version = two.ask("scene")["version"]
    assert two.post("play", version=version, move="bet", seat=1)[0] == 403
    assert two.post("play", version=version, move="bet", seat=2)[0] == 400
    assert two.post("play", version=version, move="bet", seat=0)[0] == 403
    assert [two.post(name, seat=1, version=version)[0] for name in ("private", "links", "restart")] == [403] * 3
    assert two.ask("hint", seats=[1])["move"] is None
    assert Client(cards, two.token[:-2]).post("scene")[0] == 404
    assert two.ask("scene")["version"] == version


def test_on_a_network_the_start_page_needs_its_key(cards):
    for name in ("sets", "start", "resume"):
        assert cards.request("POST", f"/api/{name}", "{}", **JSON)[0] == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "games.example.invalid"},
        {"Host": "localhost.example.invalid"},
        {"Origin": "http://games.example.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
    ids=str,
)
def test_a_request_from_elsewhere_is_refused(harbour, headers):
    assert harbour.request("POST", "/api/sets", "{}", **JSON)[0] == 200
    assert harbour.request("POST", "/api/sets", "{}", **JSON, **headers)[0] == 403


def test_oversized_and_malformed_requests_are_refused(harbour):
    assert harbour.post("sets", language="x" * 20_000)[0] == 413
    assert harbour.request("POST", "/api/sets", iter([b" " * 9000] * 3), **JSON)[0] == 413
    assert harbour.request("POST", "/api/sets", "{}", Content_Type="text/plain")[0] == 400
    for body in ("[]", "{", "[" * 10_000, '{"set": "0"}', '{"bots": [[]]}', '{"players": 99}', '{"bots": [1]}'):
        assert harbour.request("POST", "/api/start", body, **JSON)[0] == 400, body
    assert harbour.post("resume", file="../saves/x.json")[0] == 404
    assert harbour.request("GET", "/..%2Fserver.py")[0] == 404


def test_the_same_move_sent_many_times_is_played_once(harbour):
    client = harbour.start()
    version = client.ask("scene")["version"]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: client.post("play", version=version, move="end_round", seat=1)[0], range(6)))
    assert sorted(answers) == [200] + [409] * 5
    assert Referee(newest_game(harbour)).history() == [(1, "end_round")]


def test_a_shared_device_hides_the_table_between_players(cards):
    shared = cards.start()
    assert set(shared.ask("scene")) == {"version", "news", "language", "title", "subtitle", "shared", "lan", "curtain"}
    assert "curtain" in shared.ask("scene", seats=[1, 2])
    shared.seats = [1]
    assert [each["seats"] for each in shared.play("check")["handTo"]] == [[2]]


def test_rivals_must_agree_to_an_undo_across_a_reveal(cards):
    one, two = cards.start().seated()
    one.play("bet")
    assert not one.change("undo")["canUndo"]
    one.play("bet")
    assert two.play("call", 2)["outcome"]
    assert two.change("undo")["wish"] == {"by": "Player 2", "asked": False}
    assert two.change("answer", agreed=True)["outcome"]
    refused = one.change("answer", agreed=False)
    assert (bool(refused["outcome"]), refused["wish"], refused["declined"]) == (True, None, True)
    two.change("undo")
    assert one.change("answer", agreed=True)["outcome"] is None


@pytest.mark.parametrize("keeper", [False, True])
@pytest.mark.slow
def test_nothing_names_a_hidden_card(harbour, keeper):
    client, rng, unseen = harbour.start(scenario="in_the_fog", keeper=keeper), random.Random(1), None
    for _ in range(12):
        scene, game = client.ask("scene"), newest_game(harbour)
        sent = json.dumps([scene, client.ask("hint") if unseen is None else 0, client.ask("private", seat=1)])
        keys = [place["key"] for place in scene["panels"][0]["pieces"]]
        sent += json.dumps([client.ask("why", pieces=[key]) for key in keys[:2]])
        known = json.dumps([game.view(1)["pieces"], game.log(1)])
        unseen = {id_ for id_ in unseen or table_of(HARBOUR_RUN)["entries"]["situation"] if f'"{id_}' not in known}
        assert len(unseen) > 2
        for id_ in unseen:
            assert f"situation.{id_}" not in sent
            assert Referee(game).facts.words.name_of(f"situations.{id_}") not in sent
        assert client.ask("why", pieces=[f"situation.{min(unseen)}"]) == client.ask("why", pieces=["situation.none"])
        client.play(rng.choice(scene["moves"])["move"])


def test_corrections_are_the_keepers_alone_and_are_saved_and_undone(harbour):
    plain, keeper = harbour.start(), harbour.start(keeper=True)
    version = plain.ask("scene")["version"]
    assert [plain.post("play", version=version, move="mend_effort 3", seat=seat)[0] for seat in (0, 1)] == [403, 400]
    assert not any(each["move"].startswith("mend") for each in keeper.ask("scene")["moves"])
    assert keeper.play("mend_effort 3", 0)["latest"] == ["Correction: 3 effort is left."]
    path = max(harbour.saves.glob("*.json"), key=lambda each: each.stat().st_mtime_ns)
    assert "Effort 3" in run("replay", path).output
    assert (
        "Taken back: The effort left"
        in run("play", "--load", shutil.copy(path, path.with_suffix(".copy")), input="undo\n").output
    )
    assert keeper.change("undo")["keeper"]["steps"] == ["Effort tokens left: 10."]


def test_the_keeper_lays_the_map_out_first_and_finds_a_copy_by_its_place(tmp_path):
    scenario = Scenario(table_of(islands(tmp_path, edit=("effort: 2", "effort: 2, copies: 2, places: rock"))))
    game = scenario.start(0)
    before = Sight(Facts(scenario).words, game.view(1), ())
    setup = steps(None, before)
    assert setup[0] == "Lay the cards of Ada, Bo, Čeněk and of Gull upright before the players."
    assert setup.index("Rock leads to: Home, Port.") < setup.index("Stand Ada at Home.")
    game.play("end_round")
    assert "Turn sideways: Chart (2) – Rock." in steps(before, Sight(Facts(scenario).words, game.view(1), ()))


def test_each_correction_does_what_it_says(tmp_path):
    fields = "name: Rope, type: opportunity, needs: repair, effort: 0, reward: item, grants: repair, places: home"
    item = f"situations:\n  rope: {{{fields}}}"
    game = Scenario(table_of(islands(tmp_path, item))).start(0)
    game.play("resolve rope bo")
    with pytest.raises(IllegalMove):
        game.play("mend_effort 3")
    for move, told in {
        "mend_place ada rock": "Stand Ada at Rock.",
        "mend_harbour port": "Put Gull at Port.",
        "mend_aboard bo": "Put Bo aboard.",
        "mend_carrier rope cy": "Give Rope to Čeněk.",
        "mend_ground rope rock": "Leave Rope on the ground at Rock.",
        "mend_hold rope": "Put Rope in the hold.",
        "mend_health ada immobile": "Turn the card of Ada to “immobile”.",
        "mend_soundness broken": "Turn the card of Gull to “broken”.",
        "mend_effort 0": "Effort tokens left: 0.",
    }.items():
        before = Sight(Referee(game).facts.words, game.view(1), ())
        Referee(game).play(KEEPER, move)
        assert steps(before, Sight(Referee(game).facts.words, game.view(1), ())) == [told]


@pytest.mark.slow
def test_after_a_kill_every_acknowledged_move_is_there(tmp_path):
    with serving(tmp_path, "connect-four") as served:
        games = [served.start() for _ in range(50)]
        acknowledged = [[] for _ in games]

        def play_on(index):
            rng, scene = random.Random(index), games[index].ask("scene")
            try:
                while scene["moves"]:
                    move = rng.choice(scene["moves"])
                    scene = games[index].ask("play", version=scene["version"], move=move["move"], seat=move["seat"])
                    acknowledged[index].append(scene["latest"][-1])
            except (OSError, HTTPException):
                pass

        with ThreadPoolExecutor(50) as pool:
            playing = [pool.submit(play_on, index) for index in range(50)]
            while min(map(len, acknowledged)) < 3 and not all(each.done() for each in playing):
                time.sleep(0.01)
            served.process.kill()
        for each in playing:
            each.result()
    with serving(tmp_path, "connect-four") as again:
        for game, told in zip(games, acknowledged, strict=True):
            scene = Client(again, game.token).ask("scene")
            assert len(told) >= 3
            assert (scene["earlier"] + scene["latest"])[: len(told)] == told


def test_a_thinking_bot_holds_up_neither_another_game_nor_its_own(tmp_path, monkeypatch):
    thinking, go_on, really = threading.Event(), threading.Event(), Lineup.next_move

    def slowly(lineup):
        if lineup.referee.seed == 1:
            thinking.set()
            go_on.wait(60)
        return really(lineup)

    monkeypatch.setattr(Lineup, "next_move", slowly)
    rooms = Rooms(tmp_path)
    slow, quick = (rooms.start(Scenario(table_of("tic-tac-toe")).start(seed), None, [1], False).room for seed in (1, 2))
    slow.wake_bots()
    assert thinking.wait(60)
    quick.wake_bots()
    for room in (quick, slow):
        deadline = time.monotonic() + 60
        while room.game.to_act != (2,) and time.monotonic() < deadline:
            time.sleep(0.01)
        assert room.game.to_act == (2,)
        if room is quick:
            assert (slow.game.to_act, slow.lock.acquire(blocking=False)) == ((1,), True)
            slow.lock.release()
            go_on.set()


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def scene_at(room, seat=0):
    with room.lock:
        return Scene(Device(room, seat), Library(SetSources(), None), []).whole()


def full_disk(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def new_board():
    return Scenario(table_of("tic-tac-toe")).start(0)


def test_a_bot_waits_for_room_on_the_disk_and_the_players_are_told(tmp_path, monkeypatch):
    monkeypatch.setattr("vlastovka.runtime.app.room.SECONDS_BETWEEN_SAVES", 0.01)
    room = Rooms(tmp_path).start(new_board(), None, [1], False).room
    before = scene_at(room)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        room.wake_bots()
        eventually(lambda: scene_at(room)["news"] != before["news"])
        waiting = scene_at(room)
        assert ("No space left" in waiting["unsaved"], waiting["thinking"], waiting["fault"]) == (True, False, "")
        assert (scene_at(room, 2)["unsaved"], room.game.to_act) == ("…", (1,))
    eventually(lambda: scene_at(room)["moves"])
    assert (scene_at(room)["unsaved"], load_game(room.file.path).to_act) == ("", (2,))


@pytest.mark.parametrize(
    "failure", [RuleFault("It loops."), MemoryError(), KeyError("x"), IllegalMove("No.")], ids=repr
)
def test_any_failure_of_a_bot_is_told_and_an_undo_clears_it(tmp_path, monkeypatch, failure):
    def fail(lineup):
        raise failure

    room = Rooms(tmp_path).start(new_board(), None, [2], False).room
    room.play(1, "mark a1")
    with monkeypatch.context() as patch:
        patch.setattr(Lineup, "next_move", fail)
        room.wake_bots()
        eventually(lambda: scene_at(room)["fault"])
    assert not scene_at(room)["thinking"]
    room.undo([1])
    room.play(1, "mark b2")
    room.wake_bots()
    eventually(lambda: scene_at(room)["moves"])


def test_of_two_servers_the_later_one_is_refused_and_catches_up(tmp_path):
    device = Rooms(tmp_path).start(new_board(), None, [], False)
    first, second = device.room, Rooms(tmp_path).device(device.token).room
    first.play(1, "mark a1")
    with pytest.raises(Refused) as refusal:
        second.play(1, "mark b2")
    assert (refusal.value.key, Referee(second.game).history()) == ("stale", [(1, "mark a1")])
    written = first.file.path.stat()
    second.play(2, "mark b2")
    os.utime(first.file.path, ns=(written.st_atime_ns, written.st_mtime_ns))  # a memory stick's clock is coarse
    first.catch_up()
    assert (
        Referee(first.game).history()
        == Referee(load_game(first.file.path)).history()
        == [(1, "mark a1"), (2, "mark b2")]
    )


def test_a_restart_that_cannot_be_stored_leaves_the_game_with_its_file(tmp_path, monkeypatch):
    def fail(path, content):
        raise WriteError("The disk is full.")

    rooms = Rooms(tmp_path)
    device = rooms.start(new_board(), None, [], False)
    monkeypatch.setattr("vlastovka.runtime.app.rooms.write_atomically", fail)
    with pytest.raises(WriteError):
        rooms.restart(device.room, new_board())
    device.room.play(1, "mark a1")
    assert Rooms(tmp_path).device(device.token).room.referee.history() == [(1, "mark a1")]


def test_the_terminal_and_the_app_go_on_with_each_others_games(harbour):
    path = harbour.saves / "from the terminal.json"
    harbour.start()
    run("play", HARBOUR_RUN, "--save", path, input="end_round\n")
    assert path.name in [each["file"] for each in harbour.ask("sets")["saves"]]
    client = Client(harbour, harbour.ask("resume", file=path.name)["token"])
    client.play("end_round")
    run("play", "--load", path, input="end_round\n")
    assert client.ask("scene")["meters"][0]["text"] == "4"


@pytest.mark.slow
def test_an_author_is_offered_the_new_content_or_shown_its_errors(tmp_path):
    with serving(tmp_path, islands(tmp_path / "islands")) as served:
        client = served.start()
        scene = client.ask("scene")
        edit(tmp_path / "islands/set.yaml", "goal: port", "goal: prot")
        scene = client.ask("scene", after=scene["news"])
        assert "Did you mean `port`?" in scene["author"]["problems"]
        assert client.seated()[0].ask("scene")["author"] is None
        edit(tmp_path / "islands/set.yaml", "goal: prot", "goal: rock")
        assert client.ask("scene", after=scene["news"])["author"] == {"problems": ""}
        scene = client.change("restart")
        assert scene["author"] is None
        assert [each["name"] for each in scene["panels"][0]["pieces"] if each["marks"]] == ["Home", "Rock"]


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_ctrl_c_stops_it_quietly_while_a_page_waits(tmp_path, capfd):
    with serving(tmp_path, "tic-tac-toe") as served, ThreadPoolExecutor() as pool:
        client = served.start()
        pool.submit(client.ask, "scene", after=client.ask("scene")["news"])
        time.sleep(0.3)
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait() == 0
    assert capfd.readouterr().err == ""


def test_a_port_in_use_and_a_broken_set_get_a_message(harbour, tmp_path):
    assert "Choose another with --port" in run("serve", "--port", harbour.port).output
    assert "no set here" in run("serve", tmp_path).output


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_is_translated_and_used(language):
    def values(words):
        return {key: sorted(re.findall(r"\{\w+}", text)) for key, text in words.items()}

    assert values(phrases(language)) == values(phrases("en"))
    code = "".join(path.read_text("utf-8") for path in (ROOT / "runtime/app").rglob("*.[pj][ys]"))
    assert [key for key in phrases(language) if f'"{key.removesuffix("_text")}"' not in code] == []
