"""The app's server, over real HTTP on loopback."""

import json
import os
import random
import re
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
from vlastovka.runtime import Scenario
from vlastovka.runtime.app.rooms import Rooms
from vlastovka.runtime.app.server import BotThreads
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.files import load_game
from vlastovka.runtime.showing.phrases import phrases
from vlastovka.runtime.sitting import Notes
from vlastovka.runtime.translation import LANGUAGES

JSON = {"Content_Type": "application/json"}


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), "kuhn-poker", "--lan", "--seed", 1) as served:
        yield served


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), HARBOUR_RUN, "--seed", 5) as served:
        yield served


def test_a_token_speaks_only_for_its_own_seat(cards):
    one, two = cards.start().seated()
    one.seats = [2]
    assert len(set(re.findall(r"card\.(jack|queen|king)", json.dumps(one.ask("scene"))))) == 1
    assert one.ask("scene")["present"] == [1]
    version = two.ask("scene")["version"]
    answers = [two.post("play", version=version, moves=[{"move": "bet", "seat": seat}])[0] for seat in (0, 1, 2)]
    assert answers == [403, 403, 400]
    assert {two.post(name, version=version)[0] for name in ("tick", "laid", "corrections", "links", "restart")} == {403}
    assert two.ask("hint", seats=[1])["button"] is None
    assert Client(cards, two.token[:-2]).post("scene")[0] == 404
    assert two.ask("scene")["version"] == version


def test_on_a_network_the_start_page_needs_its_key(cards):
    for name in ("sets", "start", "resume", "export", "delete"):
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
    body = {"version": client.ask("scene")["version"], "moves": [{"move": "end_round", "seat": 1}], "sure": True}
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: client.post("play", **body)[0], range(6)))
    assert sorted(answers) == [200] + [409] * 5
    newest = max(harbour.saves.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
    assert Referee(load_game(newest)).history() == [(1, "end_round")]


@pytest.mark.slow
def test_after_a_kill_every_acknowledged_move_is_there(tmp_path):
    with serving(tmp_path, "connect-four") as served:
        games = [served.start() for _ in range(20)]
        acknowledged = [[] for _ in games]

        def play_on(index):
            rng, scene = random.Random(index), games[index].ask("scene")
            try:
                while scene["moves"]:
                    scene = games[index].ask("play", version=scene["version"], moves=[rng.choice(scene["moves"])])
                    acknowledged[index].append(scene["account"][-1])
            except (OSError, HTTPException):
                pass

        with ThreadPoolExecutor(len(games)) as pool:
            playing = [pool.submit(play_on, index) for index in range(len(games))]
            while min(map(len, acknowledged)) < 3 and not all(each.done() for each in playing):
                time.sleep(0.01)
            served.process.kill()
        for each in playing:
            each.result()
    with serving(tmp_path, "connect-four") as again:
        for game, told in zip(games, acknowledged, strict=True):
            assert len(told) >= 3
            assert Client(again, game.token).ask("history")["account"][: len(told)] == told


def test_a_thinking_bot_holds_up_neither_another_game_nor_its_own(tmp_path, monkeypatch):
    thinking, go_on, really = threading.Event(), threading.Event(), Lineup.next_move

    def slowly(lineup):
        if lineup.referee.seed == 1:
            thinking.set()
            go_on.wait(60)
        return really(lineup)

    def wait_for_the_bot(room):
        deadline = time.monotonic() + 60
        while room.sitting.game.to_act != (2,):
            assert time.monotonic() < deadline
            time.sleep(0.01)

    monkeypatch.setattr(Lineup, "next_move", slowly)
    rooms, threads, scenario = Rooms(tmp_path), BotThreads(), Scenario(table_of("tic-tac-toe"))
    slow, quick = (rooms.start(scenario.start(seed), None, Notes(bots=(1,))).room for seed in (1, 2))
    threads.wake(slow)
    assert thinking.wait(60)
    threads.wake(quick)
    wait_for_the_bot(quick)
    assert (slow.sitting.game.to_act, slow.lock.acquire(blocking=False)) == ((1,), True)
    slow.lock.release()
    go_on.set()
    wait_for_the_bot(slow)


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
        scene = client.wait(scene)
        assert "Did you mean `port`?" in scene["author"]["problems"]
        assert client.seated()[0].ask("scene")["author"] is None
        edit(tmp_path / "islands/set.yaml", "goal: prot", "goal: rock")
        assert client.wait(scene)["author"] == {"problems": ""}
        scene = client.change("restart")
        assert scene["author"] is None
        places = [cell["piece"] for cell in scene["boards"][0]["cells"]]
        assert sorted(each["name"] for each in places if each["marks"]) == ["Home", "Rock"]


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_ctrl_c_stops_it_quietly(tmp_path, capfd):
    with serving(tmp_path, "tic-tac-toe") as served:
        served.start(bots=[1]).ask("scene")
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
    files = (path for top in ("runtime", "compiler") for path in (ROOT / top).rglob("*.[pj][ys]"))
    code = "".join(path.read_text("utf-8") for path in files)
    assert [key for key in phrases(language) if f'"{key.removesuffix("_text")}"' not in code] == []
