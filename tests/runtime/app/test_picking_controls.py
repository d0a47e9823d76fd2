"""The number field and the tick boxes, in a real Chromium."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from support.app import CHROMIUM, launch, serving
from support.sets import own_rules

RULES = """
choices: {colour: [red, green, blue]}
flow: {players: 1, round: offer main to seats}
phases: {main: {}}
actions:
  bid:
    params: {amount: {type: number, between: 0..1000}}
    log: "Bid {amount}."
    does: |
      ask me for 2 colours in [red, green, blue]
  rank:
    params: {colours: {type: list of colour, count: 2, ordered: yes}}
    log: "Ranked {colours}."
    does: end turn
"""


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_controls_send_their_moves(tmp_path):
    with serving(tmp_path / "home", own_rules(tmp_path / "set", RULES)) as served, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page()
        page.goto(served.start().url)
        page.get_by_label("blue").check()
        expect(page.locator('[data-id="send rank"]')).to_be_disabled()
        page.get_by_label("red").check()
        page.locator('[data-id="send rank"]').click()
        page.locator(".log").get_by_text("Ranked blue, red.").wait_for()
        page.get_by_role("spinbutton").fill("437")
        expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")  # it would be taken for a double tap
        page.locator('[data-id="send bid"]').click()
        page.locator(".log").get_by_text("Bid 437.").wait_for()
        page.get_by_label("green").check()
        page.get_by_label("blue").check()
        expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
        page.locator('[data-id="send pick"]').click()
        page.get_by_role("spinbutton").wait_for()
        browser.close()
        (save,) = served.saves.glob("*.json")
        moves = [move for _, move in json.loads(save.read_text("utf-8"))["moves"]]
    assert moves == ["rank blue red", "bid 437", "pick green blue"]
