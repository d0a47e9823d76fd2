"""The trial sets in the app, which has no looks and often no screen to go by."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from support.app import CHROMIUM, launch
from support.sittings import sitting
from support.trials import MOST_MOVES, every_trial, on_trials, on_trials_with

MOST_BUTTONS = 60

pytestmark = pytest.mark.slow


@pytest.fixture
def table(folder, tmp_path):
    with sitting(tmp_path, folder) as opened:
        yield opened


@pytest.fixture
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright, launch(playwright) as launched:
        yield launched


def shown(table, browser):
    """The words on the table, without the moves and the log."""
    with table.page(browser) as page:
        return " ".join(" ".join(page.locator("header, main").all_inner_texts()).split())


@every_trial
def test_each_seat_is_offered_its_moves_under_names_that_differ(table):
    for move, seat in table.random_moves[:MOST_MOVES]:
        offered = table.devices[seat].ask("scene")["moves"]
        assert sorted(each["move"] for each in offered) == sorted(table.game.moves(seat))
        assert len({(each["group"], each["label"]) for each in offered}) == len(offered)
        scene = table.play(move, seat)
        assert not scene["fault"]
        assert bool(scene["outcome"]) == (table.game.winners is not None)


@on_trials("dutchman", "court-letters", "fireworks", "rerolls", "sealed-bids", "tiles")
def test_the_screen_is_no_wall_of_buttons(table, browser):
    with table.page(browser) as page:
        assert 0 < page.locator("button:visible").count() <= MOST_BUTTONS


@on_trials("reversi")
def test_a_legal_square_looks_unlike_another_empty_one(table, browser):
    def colours(square):
        picture = Image.open(BytesIO(page.locator(f'[data-key="square.{square}"]').screenshot()))
        return {colour for pixels, colour in picture.getcolors(picture.width * picture.height) if pixels > 50}

    with table.page(browser) as page:
        # Black may begin on d3. The others would have the same colour on a chequered board.
        assert colours("d3") - colours("b3") - colours("f3")


@on_trials("court-letters")
def test_a_face_down_deck_is_one_stack(table, browser):
    with table.page(browser) as page:
        # The deck, the card that was put aside, and the rival's hand.
        assert page.locator("[data-unknown]:visible").count() <= 3


@on_trials_with(
    "pattern",
    {
        "market": r"zlato\W*2\b",
        "plague": r"mor\W*1\b",
        "flood": "suché",
        "event-deck": "Dnes se nepluje|Máte o 2 úsilí víc|Chůze stojí o 1 víc",
        "secret-goals": "Měj na konci předmět|Loď je celá|Unikněte do 3|Mějte 4 karty",
        "fireworks": r"hints\W*8\b",
        "hidden-roles": "Wolf",
        "rerolls": r"(pips\W*[1-6]\b.*){5}",
        "sealed-bids": r"money\W*1,?000\b",
        "ruled-out": r"not.colours\W*(red|blue)",
        "court-letters": r"tokens\W*0\b",
    },
)
def test_what_a_player_needs_at_the_start_is_on_the_table(table, browser, pattern):
    assert re.search(pattern, shown(table, browser), re.IGNORECASE)


@on_trials("fireworks")
def test_a_hand_that_its_holder_cannot_read_is_still_drawn(table, browser):
    with table.page(browser) as page:
        assert page.locator("[data-unknown]:visible").count() >= 5


@on_trials_with("zones", {"fireworks": ["built", "discards"], "court-letters": ["hand", "discards"]})
def test_two_zones_of_one_holder_are_told_apart(table, browser, zones):
    for move, seat in table.random_moves[:-1]:
        table.play(move, seat)
    words = shown(table, browser)
    assert [zone for zone in zones if not re.search(rf"\b{zone.title()}\b", words)] == []


@on_trials("look-first")
def test_a_look_shows_which_card_wins(table, browser):
    table.play("look", 1)
    assert re.search(r"\bgood\b", shown(table, browser), re.IGNORECASE)


@on_trials("tiles")
def test_the_edges_of_a_tile_keep_their_order(table, browser):
    # A Gate or a Wall has the same edges, in another order.
    for move, seat in table.random_moves:
        if re.search(r"'drawn': \[\{[^}]*'id': 'gate", str(table.game.view(1))):
            break
        table.play(move, seat)
    assert re.search(r"city\W+field\W+road\W+field", shown(table, browser))


@on_trials("tiles")
def test_tiles_are_drawn_where_they_lie(table, browser):
    for move, seat in table.random_moves[:20]:
        table.play(move, seat)
    with table.page(browser) as page:
        boxes = [each.bounding_box() for each in page.locator('.board [data-key^="tile."]').all()]
    # The first tile, and one for each move.
    assert len({(round(box["x"]), round(box["y"])) for box in boxes}) == 21
