"""The app in a real Chromium, by clicks alone."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.app import AXE, CHROMIUM, launch, serving
from support.games import ROOT, scenario_of, table_of
from support.repositories import edit
from support.sets import write
from vlastovka.runtime import Scenario
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.engine.referee import Referee

pytestmark = pytest.mark.skipif(
    not CHROMIUM or not AXE.exists(), reason="needs Chromium, and `npm install` for axe-core"
)
expect.set_options(timeout=60_000)
PHONE, TABLET = {"width": 390, "height": 780}, {"width": 1180, "height": 820}
SEED = 987_654_321_987


@pytest.fixture
def open_page():
    """Opens an address on a device of its own. No page may raise an error."""
    errors = []

    def opened(url=None, viewport=TABLET):
        page = browser.new_context(locale="en", viewport=viewport).new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", errors.append)
        if url:
            page.goto(url)
        return page

    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield opened
        browser.close()
    assert errors == []


@pytest.fixture(scope="module")
def pirates(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), "cerna-vlastovka", "--seed", 3) as served:
        yield served


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def tap(page, key):
    page.locator(f'.table [data-key="{key}"]').first.click()


def settle(page):
    page.wait_for_selector("body:not([aria-busy])")


def play(page, move):
    """By its button, under the list of all moves if need be."""
    button = page.locator(f'[data-move="{move}"]').first
    button.wait_for(state="attached")
    if not button.is_visible():
        page.get_by_text("All moves").click()
    button.click()
    settle(page)


def start(page, *choices):
    page.locator("a.box").click()
    for choice in choices:
        page.locator(".sheet").get_by_text(choice, exact=True).first.click()
    press(page, "Start")


def assert_accessible(page):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_win_the_first_game(pirates, open_page):
    page, game = open_page(pirates.url), scenario_of("cerna-vlastovka").start(3)
    expect(page.locator("a.box")).to_contain_text("The Black Swallow")
    assert_accessible(page)
    start(page)
    press(page, "Let's go!")
    planner = Lineup(game, {1: "planner"}, 3)
    while game.winners is None:
        move, _ = planner.next_move()
        game.play(move)
        verb, *args = move.split()
        if verb in ("move", "sail"):
            tap(page, f"character.{args[0]}" if verb == "move" else "vehicle.cerna_vlastovka")
            expect(page.locator(f'.map [data-key="location.{args[-1]}"] .price')).to_contain_text("effort")
            tap(page, f"location.{args[-1]}")
            settle(page)
        else:
            play(page, move)
    expect(page.locator(".outcome")).to_contain_text("You have won!")
    assert_accessible(page)


@pytest.mark.slow
def test_explore_undo_reload_and_continue(pirates, open_page):
    page = open_page(pirates.url, PHONE)
    start(page, "Variants", "Exploration")
    press(page, "Let's go!")
    expect(page.locator(".cover")).to_have_count(5)
    tap(page, "character.nela")
    tap(page, "location.svobodny_pristav")
    expect(page.locator("#notice")).to_contain_text("Free Harbour")
    assert_accessible(page)
    press(page, "Close")
    play(page, "move nela utesy")
    expect(page.locator(".cover")).to_have_count(4)
    press(page, "Undo")
    expect(page.locator("#notice")).to_contain_text("revealed something")
    expect(page.locator(".cover")).to_have_count(5)
    settle(page)
    play(page, "move mina mlzna_laguna")
    page.reload()
    expect(page.locator(".meters")).to_contain_text("9 of 10")
    page.get_by_role("link", name="Games").click()
    page.locator(".saves .box").first.click()
    press(page, "Hint")
    page.locator(".hinted button").click()
    expect(page.locator(".log .latest").last).not_to_contain_text("Mína walks to Misty Lagoon")
    press(page, "Rules")
    expect(page.locator("dialog")).to_contain_text("Exploration")
    assert_accessible(page)


@pytest.mark.slow
def test_keeper_mode_through_a_cleanup_a_correction_and_a_reload(pirates, open_page):
    page = open_page(pirates.url)
    page.locator("a.box").click()
    page.get_by_text("Variants").click()
    assert_accessible(page)
    page.get_by_text("At a real table").click()
    press(page, "Start")
    press(page, "Let's go!")
    steps = page.locator(".keeper")
    expect(steps).to_contain_text("Stand Nela at Smugglers' Cove.")
    expect(steps).to_contain_text("Lay Rusty Gates at Old Lighthouse.")
    play(page, "end_round")
    expect(steps).to_contain_text("Turn sideways: Rusty Gates.")
    expect(steps).to_contain_text("Put the day marker on 2.")
    assert_accessible(page)
    press(page, "Correct the app")
    page.get_by_text("A character's place").click()
    press(page, "Nela → Turtle Island")
    expect(page.locator("dialog")).to_have_count(0)
    page.reload()
    expect(steps).to_contain_text("Nothing changes on the table.")
    expect(page.locator(".log .latest")).to_have_text(["Correction: Nela stands at Turtle Island."])
    play(page, "end_round")
    expect(steps).to_contain_text("Take off the table: Rusty Gates.")


def test_a_private_card_shows_only_while_its_button_is_held(pirates, open_page):
    keeper = pirates.start(players=2, variants=["private_knowledge"], keeper=True)
    keeper.play("move nela mlzna_laguna")
    (card,) = keeper.ask("private", seat=1)["pieces"]
    page = open_page(keeper.url)
    for seat, shown in ((2, "You know nothing"), (1, card["name"])):
        page.get_by_role("button", name=f"Player {seat}: hold").hover()
        assert card["name"] not in page.content()
        page.mouse.down()
        expect(page.locator(".secrets")).to_contain_text(shown)
        page.mouse.up()
        expect(page.locator(".secrets")).to_have_count(0)


def moves_of_a_fight():
    """The first game between planners with an attack: its seed, the moves before that, and those of the fight."""
    scenario = Scenario(table_of("fellowship"), language="en")
    for seed in range(20):
        game, attack = scenario.start(seed), None
        planners = Lineup(game, {1: "planner", 2: "planner"}, 1)
        while move := planners.next_move():
            attack = attack or (move[0].startswith("attack") and len(Referee(game).history()))
            game.play(*move)
            if attack and game.view(1)["phase"] == "travel" and not game.view(1)["question"]:
                return seed, Referee(game).history()[:attack], Referee(game).history()[attack:], game
    raise AssertionError("no game has a fight")


@pytest.mark.slow
def test_a_fight_from_two_browsers(tmp_path, open_page):
    seed, before, fight, game = moves_of_a_fight()
    with serving(tmp_path, "fellowship", "--lan", "--seed", seed) as served:
        shared = served.start()
        host = open_page(shared.url)
        expect(host.locator(".curtain")).to_contain_text("No peeking!")
        press(host, "Devices")
        expect(host.locator("dialog img")).to_have_count(2)
        assert_accessible(host)
        urls = [each.get_attribute("href") for each in host.locator("dialog a").all()]
        host.close()
        seats = shared.seated()
        scene = seats[0].ask("scene")
        for seat, move in before:
            scene = seats[seat - 1].ask("play", version=scene["version"], move=move, seat=seat)
        pages = [open_page(urls[0]), open_page(urls[1], PHONE)]
        assert {seat for seat, _ in fight} == {1, 2}
        for seat, move in fight:
            play(pages[seat - 1], move)
        for seat, page in enumerate(pages, 1):
            expect(page.locator(".log li").first).to_have_text(game.log(seat)[-1]["text"])
            assert_accessible(page)


@pytest.mark.slow
def test_tic_tac_toe_against_the_bot_with_a_double_click_and_the_keyboard(tmp_path, open_page):
    with serving(tmp_path, "tic-tac-toe") as served:
        page = open_page(served.url, PHONE)
        start(page, "Player 2 is a bot")
        page.locator('[data-key="square.b2"]').dblclick()
        expect(page.locator(".log li")).to_have_count(2)
        settle(page)
        page.locator('[data-key="square.b2"]').focus()
        page.keyboard.press("Enter")
        expect(page.locator("#notice")).to_have_text("B2 is taken.")
        assert_accessible(page)
        while not page.locator(".outcome").count():
            page.locator(".grid button:not(:has(.icon))").first.click()
            settle(page)
            page.wait_for_selector('.outcome, .turn:has-text("Player 1")')
        expect(page.locator(".outcome")).not_to_contain_text("Player 1")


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
    expect(page.locator(".picture img")).to_have_count(1)
    page.context.set_offline(True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#notice")).to_contain_text("No connection")
    one.play("check")
    page.context.set_offline(False)
    press(page, "Hint")
    expect(page.locator(".hinted")).to_be_visible()
    # A page that misses news is stale, and its move is refused.
    page.route("**/scene", lambda route: route.abort())
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    two.play("bet", 2)
    play(page, "bet")
    page.unroute("**/scene")
    one.play("fold")
    expect(page.locator(".outcome")).to_be_visible()
    page.wait_for_timeout(200)

    static = {
        path.read_text("utf-8") for path in (*(ROOT / "runtime/app/page").iterdir(), ROOT / "runtime/showing/icons.svg")
    }
    made = "".join(" ".join(map(str, each)) for each in received if each[3] not in static and "/words/" not in each[0])
    assert {200, 409} <= {status for _, status, _, _ in received}
    assert f"<desc>{own}</desc>" in made
    assert set(re.findall(r"\b(?:jack|queen|king)\b", made.lower())) == {own}
    for secret in (str(SEED), '"seed"', '"requires"', '"entries"', one.token, painted_cards.key):
        assert secret not in made


def test_markup_shows_as_text_and_a_picture_runs_no_script(painted_cards, open_page):
    page = open_page(painted_cards.start().seated()[0].url)
    expect(page.locator(".card .name").first).to_contain_text("<img src=x onerror=")
    assert page.title() != "ran"
    page.goto(f"http://127.0.0.1:{painted_cards.port}{page.locator('.picture img').get_attribute('src')}")
    assert page.evaluate("[document.documentElement.tagName, document.documentElement.id]") == ["svg", ""]


@pytest.mark.slow
def test_one_device_hides_the_table_between_players(painted_cards, open_page):
    page = open_page(painted_cards.url)
    start(page)
    press(page, "Player 1")
    play(page, "check")
    press(page, "Pass to Player 2")
    expect(page.locator(".piece")).to_have_count(0)
    assert_accessible(page)
    press(page, "Player 2")
    expect(page.locator('[data-move="bet"]')).to_be_visible()
