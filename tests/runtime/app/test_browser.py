"""The app in a real Chromium, by taps and keys alone."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from support.app import Client, serving
from support.games import ROOT, scenario_of, table_of
from support.repositories import edit
from support.screens import barriers, misfits, needs_a_browser, play, press, settle, start, tap
from support.sets import own_rules, write
from support.sittings import PHONE
from vlastovka.runtime import Scenario
from vlastovka.runtime.app.page_files import page_files
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.files import load_game, save_game

pytestmark = [pytest.mark.slow, needs_a_browser]
SEED = 987_654_321_987
PICKS = """
choices: {colour: [red, green, blue]}
flow: {players: 1, round: offer main to seats}
phases: {main: {}}
actions:
  bid:
    params: {amount: {type: number, between: 0..1000}}
    log: "Bid {amount}."
    does: ask me for 2 colours in [red, green, blue]
  rank:
    params: {colours: {type: list of colour, count: 2, ordered: yes}}
    log: "Ranked {colours}."
    does: end turn
"""


@pytest.fixture(scope="module")
def pirates(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), "cerna-vlastovka", "--seed", 3) as served:
        yield served


def assert_usable(page):
    assert (barriers(page), misfits(page)) == ([], [])


def saved_moves(served):
    newest = max(served.saves.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
    return [move for _, move in json.loads(newest.read_bytes())["moves"]]


def make(page, device, move):
    """By the pieces that it names, and then by its button."""
    wanted = next(each for each in device.ask("scene")["moves"] if each["move"] == move)
    for key in wanted["pieces"]:
        settle(page)
        if not page.locator(f'[data-move="{move}"]').count():
            tap(page, key)
    play(page, move)
    if page.locator("dialog[open]").count():
        press(page, wanted["group"])
        settle(page)


def test_win_the_first_game(pirates, open_page):
    page, game = open_page(pirates.url), scenario_of("cerna-vlastovka").start(3)
    expect(page.locator("a.box")).to_contain_text("The Black Swallow")
    assert_usable(page)
    start(page)
    expect(page.locator("dialog")).to_contain_text("Your goal")
    press(page, "Let's go!")
    planner, device = Lineup(game, {1: "planner"}, 3), Client(pirates, page.url.partition("#game=")[2])
    while game.winners is None:
        move, _ = planner.next_move()
        game.play(move)
        make(page, device, move)
    expect(page.locator(".dock")).to_contain_text("You have won!")
    assert_usable(page)


def test_read_explore_undo_reload_and_continue(pirates, open_page):
    page = open_page(pirates.url, PHONE)
    start(page, "Variants", "Exploration")
    press(page, "Let's go!")
    expect(page.locator(".view .cover")).to_have_count(5)
    tap(page, "location.utesy")
    tap(page, "character.nela")
    assert_usable(page)
    assert saved_moves(pirates) == []
    play(page, "move nela utesy")
    expect(page.locator(".view .cover")).to_have_count(4)
    press(page, "Undo")
    expect(page.locator("dialog")).to_contain_text("revealed something")
    assert saved_moves(pirates) == ["move nela utesy"]
    press(page, "Undo")
    expect(page.locator(".view .cover")).to_have_count(5)
    tap(page, "vehicle.cerna_vlastovka")
    page.get_by_role("button", name="Together: Go aboard").click()
    page.locator('[data-id="send"]').click()
    settle(page)
    assert [move.split()[0] for move in saved_moves(pirates)] == ["board"] * 5
    page.reload()
    press(page, "Menu")
    press(page, "Games")
    page.locator(".saves .box").first.click()
    press(page, "Hint")
    page.locator('.moves:has-text("Try this") button').click()
    settle(page)
    assert len(saved_moves(pirates)) == 6
    press(page, "Menu")
    press(page, "Rules")
    expect(page.locator("dialog")).to_contain_text("Exploration")
    assert_usable(page)


def test_the_keepers_ticks_outlast_a_correction_and_a_reload(pirates, open_page):
    page = open_page(pirates.url)
    start(page, "At a real table")
    press(page, "Let's go!")
    steps = page.locator(".keeper")
    expect(steps).to_contain_text("Lay Rusty Gates at Old Lighthouse.")
    press(page, "Stand Nela at Smugglers' Cove.")
    expect(steps).not_to_contain_text("Stand Nela")
    page.reload()
    press(page, "Let's go!")
    expect(steps).not_to_contain_text("Stand Nela")
    assert_usable(page)
    press(page, "All done")
    play(page, "end_round")
    press(page, "End the day")
    expect(steps).to_contain_text("Turn sideways: Rusty Gates.")
    press(page, "Menu")
    press(page, "Correct the app")
    page.get_by_text("A character's place").click()
    press(page, "Nela → Turtle Island")
    expect(page.locator(".account")).to_contain_text("Correction: Nela stands at Turtle Island.")
    expect(steps).to_contain_text("Put the day marker on 2.")


def test_a_fight_from_two_browsers(tmp_path, open_page):
    def first_attack():
        for seed in range(20):
            game = Scenario(table_of("fellowship"), language="en").start(seed)
            planners = Lineup(game, {1: "planner", 2: "planner"}, 1)
            while move := planners.next_move():
                if move[0].startswith("attack"):
                    return game
                game.play(*move)
        raise AssertionError("no game has a fight")

    game = first_attack()
    with serving(tmp_path, "tic-tac-toe", "--lan") as served:
        save_game(game, served.saves / "fight.json")
        shared = Client(served, served.ask("resume", file="fight.json")["token"])
        host = open_page(shared.url)
        expect(host.locator(".curtain")).to_contain_text("No peeking!")
        press(host, "Menu")
        press(host, "Devices")
        expect(host.locator("dialog img")).to_have_count(2)
        assert barriers(host) == []
        urls = [each.get_attribute("href") for each in host.locator("dialog a").all()]
        pages, devices, movers = [open_page(urls[0]), open_page(urls[1], PHONE)], shared.seated(), set()
        while len(movers) < 2 or game.view(1)["question"]:
            move, seat = Lineup(game, {1: "planner", 2: "planner"}, 1).next_move()
            expect(pages[seat - 1].locator(".dock header small").first).to_contain_text(f"Player {seat}")
            make(pages[seat - 1], devices[seat - 1], move)
            movers.add(seat)
            game = load_game(served.saves / "fight.json")
        for seat, page in enumerate(pages, 1):
            expect(page.locator(".account")).to_contain_text(game.log(seat)[-1]["text"])
            assert_usable(page)


def test_a_whole_game_by_the_keyboard_and_a_double_tap(tmp_path, open_page):
    def enter(selector):
        page.wait_for_selector(selector)
        settle(page)
        for _ in range(40):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    with serving(tmp_path, "tic-tac-toe") as served:
        page = open_page(served.url, PHONE)
        for selector in ("a.box", ".start", "dialog .main"):
            enter(selector)
        page.locator('[data-key="square.b2"]').dblclick()
        enter('[data-key="square.b2"]')
        expect(page.locator("#notice")).to_have_text("B2 is taken.")
        for square in ("a1", "b1", "a2", "b3"):
            enter(f'[data-key="square.{square}"]')
        expect(page.locator(".dock header")).to_contain_text("Player 1")
        expect(page.locator(".outcome")).to_be_attached()
        assert saved_moves(served) == [f"mark {each}" for each in ("b2", "a1", "b1", "a2", "b3")]


def test_six_tabs_a_lost_answer_and_a_restart_lose_no_move_and_make_none_twice(tmp_path, open_page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    with serving(tmp_path, "tic-tac-toe") as served:
        tabs = [open_page(served.start().url)]
        tabs += [open_page(tabs[0].url, device=tabs[0].context) for _ in range(6)]
        for tab in tabs:
            press(tab, "Let's go!")
        tabs[0].route("**/play", lose_the_answer, times=1)
        tap(tabs[0], "square.a1")
        settle(tabs[0])
        expect(tabs[1].locator(".disc")).to_have_count(1)
        tabs[1].context.set_offline(True)
        tap(tabs[1], "square.a2")
        expect(tabs[1].locator("#notice")).to_contain_text("No connection")
        tabs[1].context.set_offline(False)
        expect(tabs[2].locator(".disc")).to_have_count(2)
    tap(tabs[2], "square.a3")
    with serving(tmp_path, "tic-tac-toe", port=served.port) as again:
        for tab in tabs:
            expect(tab.locator(".disc")).to_have_count(3)
        assert saved_moves(again) == ["mark a1", "mark a2", "mark a3"]


def test_an_order_a_number_and_several_things_are_picked(tmp_path, open_page):
    with serving(tmp_path, own_rules(tmp_path / "set", PICKS)) as served:
        page = open_page(served.start().url)
        send = page.locator('[data-id="send"]')
        press(page, "Let's go!")
        press(page, "Rank…")
        press(page, "blue")
        expect(send).to_be_disabled()
        press(page, "red")
        send.click()
        press(page, "Bid…")
        page.get_by_role("spinbutton").fill("437")
        send.click()
        press(page, "green")
        press(page, "blue")
        send.click()
        settle(page)
        assert saved_moves(served) == ["rank blue red", "bid 437", "pick green blue"]


@pytest.fixture
def painted_cards(tmp_path):
    """Kuhn poker with a picture on each card. Its names are markup, and its pictures hold scripts."""
    folder = shutil.copytree(ROOT / "content/kuhn-poker", tmp_path / "cards")
    for card in ("jack", "queen", "king"):
        name = json.dumps(f"<img src=x onerror=document.title='ran'>{card.title()}")
        edit(folder / "set.yaml", f"name: {card.title()}", f"name: {name}, art: {card}.svg")
        script = f"<script>document.documentElement.id='ran'</script><desc>{card}</desc>"
        write(folder, {f"{card}.svg": f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{script}</svg>'})
    with serving(tmp_path, folder, "--lan", "--seed", SEED) as served:
        yield served


def test_a_seats_browser_receives_no_secret(painted_cards, open_page):
    one, two = painted_cards.start().seated()
    page, received = open_page(), []
    own = next(card for card in ("jack", "queen", "king") if f"card.{card}" in json.dumps(two.ask("scene")))

    def record(request):
        response = request.response()
        received.append((response.url, response.status, str(response.headers), response.body().decode()))

    page.on("requestfinished", record)
    page.goto(two.url)
    press(page, "Let's go!")
    one.play("check")
    press(page, "Hint")
    expect(page.locator(".moves")).to_contain_text("Try this")
    press(page, "Close")
    # A page that misses news is stale, and its move is refused.
    page.route("**/scene", lambda route: route.fulfill(json={}))
    page.wait_for_timeout(600)
    two.play("bet", 2)
    play(page, "bet")
    page.unroute("**/scene")
    one.play("fold")
    expect(page.locator(".outcome")).to_be_attached()
    page.remove_listener("requestfinished", record)

    static = set(page_files().values())
    made = "".join(" ".join(map(str, each)) for each in received if each[3] not in static)
    assert {200, 409} <= {status for _, status, _, _ in received}
    assert f"<desc>{own}</desc>" in made
    assert set(re.findall(r"\b(?:jack|queen|king)\b", made.lower())) == {own}
    for secret in (str(SEED), '"seed"', '"requires"', '"entries"', one.token, painted_cards.key):
        assert secret not in made


def test_markup_shows_as_text_and_a_picture_runs_no_script(painted_cards, open_page):
    page = open_page(painted_cards.start().seated()[0].url)
    expect(page.locator(".card .name").first).to_contain_text("<img src=x onerror=")
    assert page.title() != "ran"
    page.goto(f"http://127.0.0.1:{painted_cards.port}/{page.locator('.picture img').get_attribute('src')}")
    assert page.evaluate("[document.documentElement.tagName, document.documentElement.id]") == ["svg", ""]


def test_one_device_hides_the_table_between_players(painted_cards, open_page):
    page = open_page(painted_cards.url)
    start(page)
    press(page, "I am Player 1")
    press(page, "Let's go!")
    play(page, "check")
    expect(page.locator(".piece")).to_have_count(0)
    assert_usable(page)
    press(page, "I am Player 2")
    expect(page.locator('[data-move="bet"]')).to_be_attached()
