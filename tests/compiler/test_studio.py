"""The studio: by its requests, and in a real Chromium."""

import time

import pytest
from playwright.sync_api import expect

from support.app import serving
from support.games import ROOT
from support.repositories import edit
from support.screens import barriers, needs_a_browser, play, press, start, tap
from support.sets import islands, run
from support.sittings import Hosted
from vlastovka.compiler.studio.requests import Author, Studio
from vlastovka.compiler.studio.workshop import Workshop
from vlastovka.runtime.app.player import Player

REEF = """\
situations:
  reef:
    name: Reef
    type: threat
    needs: [sailing]
    effort: 1
    places: port
    rules: forbid sail when vehicle.place == this.place
"""


class AtTheDesk(Hosted):
    def __init__(self, saves, name, seed=1):
        self.saves, self.host = saves, Studio(Workshop(str(name)), saves, {}, seed)


def steps_of(client):
    bench = client.ask("bench")
    return [each["text"] for each in bench["steps"]], bench["at"]


def test_the_game_stops_where_a_move_is_no_longer_legal_and_goes_on_once_it_is(tmp_path):
    folder = islands(tmp_path / "set")
    client = AtTheDesk(tmp_path, folder).start()
    for move in ("board ada", "move bo rock", "move bo port"):
        client.play(move)
    edit(folder / "set.yaml", "Rock, links: [port]", "Rock, links: [prot]")
    assert "set.yaml:10:" in client.ask("scene")["author"]["problems"]
    edit(folder / "set.yaml", "Rock, links: [prot]", "Rock")
    edit(folder / "set.yaml", "links: [rock]", "links: [rock, port]")
    assert (client.ask("scene")["author"], steps_of(client)[1]) == (None, 2)
    assert "Port" in client.ask("bench")["stopped"]
    edit(folder / "set.yaml", "{name: Rock}", "{name: Big Rock, links: [port]}")
    assert client.ask("scene")["account"][-1]["lines"][0]["text"] == "Bo walks to Port."
    assert (steps_of(client)[1], client.ask("bench")["stopped"]) == (3, "")


def test_going_back_branches_and_bots_wait_meanwhile(tmp_path):
    studio = AtTheDesk(tmp_path, "tic-tac-toe")
    client = studio.start(bots=[2])
    client.play("mark a1")
    studio.let_bots_move()
    first, _ = steps_of(client)
    assert not client.ask("go", to=1)["thinking"]
    client.ask("go", to=0)
    client.play("mark c3")
    assert (steps_of(client), client.ask("bench")["branches"]) == ((["mark c3"], 1), [2])
    client.ask("go", branch=0)
    assert steps_of(client) == (first, 2)
    assert "mark a1" in client.ask("trace", step=1)["lines"][0]
    client.change("undo")
    assert steps_of(client) == (first, 0)
    assert "bundled" in client.post("record", name="x")[1]["problem"]


def test_any_view_all_secrets_and_a_card_put_where_it_is_wanted(tmp_path):
    client = AtTheDesk(tmp_path, "kuhn-poker").start()
    bench = client.ask("bench")
    assert sorted(each["text"] for each in bench["secrets"]) == ["Jack", "King", "Queen"]
    assert [client.ask("look", seat=seat)["present"] for seat in (2, 0)] == [[2], [1]]
    hand = next(each["code"] for each in bench["zones"] if "seats[1]" in each["code"])
    scene = client.ask("arrange", effects=f"put [jack, queen, king] in {hand}")
    assert len(scene["tray"][0]["pieces"]) == 3
    assert "Did you mean `king`?" in client.post("arrange", effects=f"put kign in {hand}")[1]["problem"]
    assert len(steps_of(client)[0]) == 1


def test_only_the_sets_own_sources_are_shown_and_an_example_replaces_no_file(tmp_path):
    folder = islands(tmp_path / "set")
    client = AtTheDesk(tmp_path, folder, seed=None).start(settings={"rounds": "4"})
    assert client.ask("source", key="character.bo")["line"] == 14
    assert client.post("source", file=str(ROOT / "README.md"), line=1)[0] == 404
    client.ask("arrange", effects="put bo in rock.ashore")
    client.play("move bo port")
    assert client.ask("record", name="../První krok")["file"] == str(folder / "examples" / "první_krok.yaml")
    assert "exists already" in client.post("record", name="první krok")[1]["problem"]
    assert run("test", folder).output == "1 passed, 0 failed\n"


def test_why_not_tries_a_card_in_the_moves_that_could_name_it(tmp_path):
    folder = islands(tmp_path / "set", edit=("effort: 2", "effort: 2, copies: 2, places: port"))
    lines = AtTheDesk(tmp_path, folder).start().ask("why_not", key="situation.chart")["lines"]
    assert "refused (attended)" in lines[1]


def test_a_playtest_tells_its_progress_and_then_its_report(tmp_path):
    client = AtTheDesk(tmp_path, "kuhn-poker").start()
    state = client.ask("playtest", games=3)
    while not state["report"]:
        time.sleep(0.05)
        state = client.ask("playtest")
    assert (state["played"], "3 games" in state["report"]) == (3, True)


def test_the_app_has_none_of_these_requests(tmp_path):
    client = Hosted(tmp_path, "kuhn-poker").start()
    assert {client.post(name)[0] for name in set(Author.REQUESTS) - set(Player.REQUESTS)} == {404}


@pytest.mark.slow
@needs_a_browser
def test_an_author_mends_a_card_in_the_middle_of_a_game(tmp_path, open_page):
    folder = islands(tmp_path / "set", REEF, ("paths: 1", "paths: 1\n    stack: {situations: [reef]}"))
    with serving(tmp_path, folder, "--seed", 1, command="studio") as served:
        assert served.request("POST", "/api/sets", "{}", Content_Type="application/json")[0] == 403
        page = open_page(served.url, {"width": 1500, "height": 850})
        start(page)
        press(page, "Let's go!")
        play(page, "board ada", "character.ada")
        play(page, "sail port", "vehicle.gull", "location.port")
        edit(folder / "extra.yaml", "name: Reef", "name: Sharp Reef")
        expect(page.locator(".view")).to_contain_text("Sharp Reef")
        expect(page.locator(".account")).to_contain_text("Port")
        assert barriers(page) == []

        page.get_by_text("Keep as an example").click()
        page.get_by_label("Its name").fill("to the port")
        press(page, "Keep")
        expect(page.locator("#notice")).to_contain_text("It passes")
        assert run("test", folder).output == "1 passed, 0 failed\n"

        # The reef was meant to keep the ship out, and keeps it in.
        tap(page, "vehicle.gull")
        press(page, "Why not?")
        page.locator(".output").get_by_role("button", name="extra.yaml:8").first.click()
        expect(page.locator("mark")).to_contain_text("forbid sail when vehicle.place == this.place")
        press(page, "Close")
        edit(folder / "extra.yaml", "vehicle.place ==", "to ==")
        expect(page.locator("#studio .warning")).to_contain_text("stopped before `sail port`")
        tap(page, "situation.reef")
        press(page, "As printed")
        expect(page.locator("dialog img")).to_have_count(2)
