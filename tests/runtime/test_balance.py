import json
import re

import pytest

from support.sets import own_rules, run, write
from vlastovka.runtime.playtest import commands

CARDS = """
kinds:
  card: {section: cards, copies: yes, printed: {worth: number}%s}
  table: {single: yes, zones: {deck: {type: card, seen: face_down}, spent: card}}
  seat: {changing: {gold: number}, zones: {hand: {type: card, seen: owner}}}
phases: {turn: {}}
actions:
  use:
    params: {card: card}
    requires: {held: card in me.hand}
    does: |
      me.gold += card.worth
      put card in table.spent
      end turn
"""
# Three cards are dealt, and two are used.
ALONE = """
flow:
  players: 1
  round: |
    put cards in table.deck
    shuffle table.deck
    for player in seats
      put top(3, table.deck) in player.hand
      offer turn to player
      offer turn to player
      if player.gold + random(1..10) >= 12 then win player
    end game
"""
RIVALS = """
flow:
  players: 2
  round: |
    put %s in table.deck
    shuffle table.deck
    for player in seats
      put top(3, those card in table.deck where %s) in player.hand
      offer turn to player
      player.gold += random(1..6)
    win those player in seats where player.gold == max(seats.gold)
"""


def game(folder, rules=CARDS % "" + ALONE, **worths):
    worths = dict.fromkeys("abcdef", 2) | worths
    entries = "".join(f"  {id_}: {{name: Card {id_.upper()}, worth: {worth}}}\n" for id_, worth in worths.items())
    return write(own_rules(folder, rules), {"cards.yaml": f"cards:\n{entries}"})


def balanced(folder, *options):
    result = run("balance", folder, "--strength", 1, "--format", "json", *(options or ("--games", 50, "--jobs", 1)))
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def accused(found):
    return {card["id"]: card["verdict"] for card in found["cards"] if card["verdict"]}


@pytest.fixture(autouse=True)
def quick_planner(monkeypatch):
    monkeypatch.setattr("vlastovka.runtime.bots.planner.STATES_OF_PLAYOUTS", 30)


def test_it_finds_a_card_that_is_too_strong_and_one_that_is_useless(tmp_path):
    found = balanced(game(tmp_path, strong=10, useless=-10), "--games", 100, "--jobs", 1)
    assert accused(found) == {"strong": "too_strong", "useless": "never_used"}
    # Without it, two cards of 2 need an 8 or more. It is dealt in 3 games of 8, and then always wins.
    strong = found["cards"][0]
    assert strong["low"] < 3 / 8 * (1 - 0.3) < strong["high"]
    assert min(card["games"] for card in found["cards"]) == 100 < max(card["games"] for card in found["cards"])


@pytest.mark.parametrize("seed", [0, 1000, 2000])
def test_it_accuses_none_of_identical_cards(tmp_path, seed):
    found = balanced(game(tmp_path), "--games", 30, "--jobs", 1, "--seed", seed)
    assert (len(found["cards"]), accused(found)) == (6, {})


@pytest.mark.slow
def test_of_shared_cards_one_rival_does_without(tmp_path):
    found = balanced(game(tmp_path, CARDS % "" + RIVALS % ("cards", "yes"), strong=10), "--games", 100, "--jobs", 1)
    assert accused(found) == {"strong": "too_strong"}
    assert all(card["withheld"] for card in found["cards"])


@pytest.mark.slow
def test_a_card_is_taken_only_from_the_seat_that_brings_it(tmp_path):
    rules = CARDS % ", per_seat: yes, pieces: cards" + RIVALS % ("cards", "card.owner == player")
    found = balanced(game(tmp_path, rules, strong=10), "--games", 100, "--jobs", 1)
    assert accused(found) == {"strong": "too_strong"}
    assert not any(card["withheld"] for card in found["cards"])


def test_a_card_that_the_game_needs_is_named_and_not_measured(tmp_path):
    rules = (CARDS % "" + ALONE).replace(
        "end game", "table.spent_on = 1 / count(those card in cards where card.worth == 7)\n    end game"
    )
    rules = rules.replace("table: {single: yes,", "table: {single: yes, changing: {spent_on: number},")
    rules = rules.replace("      if player.gold + random(1..10) >= 12 then win player\n", "")
    found = balanced(game(tmp_path, rules, key=7), "--games", 2, "--jobs", 1)
    assert [each["id"] for each in found["needed"]] == ["key"]
    assert "key" not in [card["id"] for card in found["cards"]]


def test_the_text_and_the_page(tmp_path, snapshot):
    folder, page = game(tmp_path / "set", strong=10), tmp_path / "page.html"
    write(folder, {"more.yaml": "cards: {odd: {name: <script>, worth: -10}}"})
    assert run("balance", folder, "--games", 100, "--strength", 1, "--jobs", 1, "--report", page).output == snapshot
    html = page.read_text("utf-8")
    assert (html.count("bar two-way"), "&lt;script&gt;" in html) == (8, True)
    assert not re.search(r"<script|src=|href=|url\(", html)


def test_processes_give_the_same_result_as_one(tmp_path):
    options = game(tmp_path, strong=10), "--games", 10, "--bot", "random"
    assert balanced(*options, "--jobs", 2) == balanced(*options, "--jobs", 1)


def test_a_game_without_cards():
    result = run("balance", "tic-tac-toe", "--jobs", 1)
    assert (result.exit_code, "no cards to compare" in result.output) == (1, True)


def test_a_run_that_is_cut_short_says_so(tmp_path, monkeypatch):
    really = commands.play_into

    def play(workers, job, seeds, tally, label):
        if label == "card.c":
            raise KeyboardInterrupt
        really(workers, job, seeds, tally, label)

    monkeypatch.setattr(commands, "play_into", play)
    result = run("balance", game(tmp_path), "--games", 5, "--bot", "random", "--jobs", 1)
    assert (result.exit_code, "cut short" in result.output, "Card B" in result.output) == (130, True, True)
