"""The trial sets in the app, which has no looks and often no screen to go by."""

import re
from io import BytesIO

import pytest
from PIL import Image

from support.games import BUNDLED_SETS, TRIAL_SETS, usual_scenario, walk
from support.screens import barriers, misfits, needs_a_browser
from support.sittings import SCREENS, Hosted, any_game, device_at, moments, page_of, resize, sit_at
from support.trials import MOST_MOVES, every_trial, on_trials, on_trials_with

pytestmark = [pytest.mark.slow, needs_a_browser]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with any_game(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def game(folder):
    return usual_scenario(folder).start(1)


@pytest.fixture
def table(browser, served, game):
    """Opens the game as it is by then."""
    return lambda: page_of(browser, device_at(served, game))


def words_on(page, part="main"):
    return " ".join(" ".join(page.locator(part).all_text_contents()).split())


@pytest.mark.parametrize("name", [*BUNDLED_SETS, *TRIAL_SETS])
def test_the_table_fits_each_screen_from_start_to_end(browser, served, name):
    found = {}
    with page_of(browser) as page:
        for (moment, game), checked in zip(moments((BUNDLED_SETS | TRIAL_SETS)[name]).items(), SCREENS, strict=True):
            sit_at(page, device_at(served, game))
            for screen, viewport in SCREENS.items():
                resize(page, viewport)
                found[moment, screen] = misfits(page) + (barriers(page) if screen == checked else [])
    assert not any(found.values()), str({where: faults for where, faults in found.items() if faults})


@every_trial
def test_each_seat_is_offered_its_moves_under_names_that_differ(folder, game, tmp_path):
    hosted = Hosted(tmp_path, folder)
    for number, (_, seat) in zip(range(MOST_MOVES), walk(game, 1), strict=False):
        if number % 8 == 0:
            scene = device_at(hosted, game, seat).ask("scene")
            assert sorted(each["move"] for each in scene["moves"]) == sorted(game.moves(seat))
            assert len({(each["group"], each["label"]) for each in scene["moves"]}) == len(scene["moves"])


@on_trials("sealed-bids")
def test_a_bid_is_made_with_a_stepper(table):
    with table() as page:
        page.get_by_role("spinbutton").fill("436")
        page.get_by_role("button", name="More").click()
        with page.expect_request("**/play") as sent:
            page.keyboard.press("Shift+Tab")
            page.keyboard.press("Enter")
        assert sent.value.post_data_json["moves"] == [{"seat": 1, "move": "bid 437"}]


@on_trials("reversi")
def test_a_legal_square_looks_unlike_another_empty_one(table):
    def colours(square):
        picture = Image.open(BytesIO(page.locator(f'[data-key="square.{square}"]').screenshot()))
        return {colour for pixels, colour in picture.getcolors(picture.width * picture.height) if pixels > 50}

    with table() as page:
        # Black may begin on d3. The others would have the same colour on a chequered board.
        assert colours("d3") - colours("b3") - colours("f3")


@on_trials("court-letters")
def test_a_face_down_deck_is_one_stack(table):
    with table() as page:
        # The deck, the card that was put aside, and the rival's hand.
        assert page.locator("[data-unknown]:visible").count() <= 3


@on_trials_with(
    "pattern",
    {
        "market": r"zlato\W*2",
        "plague": r"mor\W*1",
        "flood": "suché",
        "event-deck": "Dnes se nepluje|Máte o 2 úsilí víc|Chůze stojí o 1 víc",
        "secret-goals": "Měj na konci předmět|Loď je celá|Unikněte do 3|Mějte 4 karty",
        "fireworks": r"hints\W*8",
        "hidden-roles": "Wolf",
        "rerolls": r"(pips\W*[1-6].*){5}",
        "sealed-bids": r"money\W*1,?000",
        "ruled-out": r"not.colours\W*(red|blue)",
        "court-letters": r"tokens\W*0",
    },
)
def test_what_a_player_needs_at_the_start_is_on_the_table(table, pattern):
    with table() as page:
        assert re.search(pattern, words_on(page), re.IGNORECASE)


@on_trials("fireworks")
def test_a_hand_that_its_holder_cannot_read_is_still_drawn(table):
    with table() as page:
        assert page.locator("[data-unknown]:visible").count() >= 5


@on_trials_with("zones", {"fireworks": ["built", "discards"], "court-letters": ["hand", "discards"]})
def test_two_zones_of_one_holder_are_told_apart(table, game, zones):
    for _ in walk(game, 1):
        pass
    game.undo()
    with table() as page:
        headings = words_on(page, "main h2, .pile .name").lower()
    assert [zone for zone in zones if zone not in headings] == []


@on_trials("look-first")
def test_a_look_shows_which_card_wins(table, game):
    game.play("look", 1)
    with table() as page:
        assert "good" in words_on(page).lower()


@on_trials("tiles")
def test_the_edges_of_a_tile_keep_their_order(table, game):
    # A Gate or a Wall has the same edges, in another order.
    for _ in walk(game, 1):
        if re.search(r"'drawn': \[\{[^}]*'id': 'gate", str(game.view(1))):
            break
    with table() as page:
        assert re.search(r"city\W+field\W+road\W+field", words_on(page, ".groups, .tray"))


@on_trials("tiles")
def test_tiles_are_drawn_where_they_lie_and_the_next_is_laid_on_the_board(table, game):
    for _ in zip(walk(game, 1), range(20), strict=False):
        pass
    with table() as page:
        boxes = [each.bounding_box() for each in page.locator('.board [data-key^="tile."]').all()]
        # The first tile, and one for each move.
        assert len({(round(box["x"]), round(box["y"])) for box in boxes}) == 21
        assert page.locator(".board .spot").count() > 0
