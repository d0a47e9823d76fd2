"""What a stranger's pieces look like, from little more than their declarations."""

import pytest

from support.games import scenario_of
from support.sets import own_rules, write
from support.sittings import Hosted
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.app.buttons import Buttons
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.printing.box import Box
from vlastovka.runtime.showing.edition import Edition
from vlastovka.runtime.showing.faces import Faces

RULES = """\
choices: {hue: [pink, grey]}
kinds:
  cell: {section: cells, grid: 2x2, printed: {bed: optional hue}, zones: {boats: boat}}
  boat: {section: boats, per_seat: yes}
  order: {section: orders, copies: yes, printed: {wants: hue}}
  table: {single: yes, zones: {deck: {type: order, seen: face_down, ordered: yes}}}
phases: {turn: {}}
actions: {wait: {}}
flow:
  players: 2..3
  setup: |
    put boats in first(cells).boats
    put orders in table.deck
  round: offer turn to seats
"""
PIECES = """\
cells: {b1: {bed: pink}}
boats: {canoe: {name: Canoe}}
orders: {ring: {name: Ring, wants: pink, copies: 4}}
looks:
  kinds.boat: {as: figure}
  kinds.cell: {by: [bed]}
  kinds.order: {by: [wants], layout: bare}
  choices.hue.pink: {colour: pink}
  layouts.bare: {boxes: {words: {at: [5, 5], size: [50, 50], show: [facts]}}}
"""


@pytest.fixture
def lagoon(tmp_path):
    return write(own_rules(tmp_path / "set", RULES), {"pieces.yaml": PIECES})


@pytest.fixture
def scene(lagoon, tmp_path):
    return Hosted(tmp_path, lagoon).start(players=2).ask("scene", seats=[1])


def test_a_cell_shows_the_option_that_colours_it_and_each_seat_has_its_piece(scene):
    first, second, *_ = sorted(scene["boards"][0]["cells"], key=lambda cell: (cell["y"], cell["x"]))
    assert (first["tinted"], second["tinted"], second["piece"]["colour"]) == (False, True, "pink")
    assert [each["chips"][0]["text"] for each in second["piece"]["facts"] if each["brief"]] == ["pink"]
    assert [each["owner"] for each in first["piece"]["zones"][0]["pieces"]] == [1, 2]


def test_an_ordered_deck_is_a_stack(scene):
    piles = [each["pieces"] for each in (*scene["groups"], *scene["tray"]) if each["label"] == "Deck"]
    assert [[(each["form"], each["count"]) for each in pile] for pile in piles] == [[("stack", 4)]]


def test_the_box_tells_the_pieces_of_all_seats_apart_and_a_card_keeps_its_option(lagoon):
    edition = Edition(Facts(Scenario(compile_set(lagoon))), whole=True)
    piles = {each.id: each.pieces for each in Box(Faces(edition, lambda key: None)).piles}
    assert [each.front["heading"] for each in piles["boat"]] == ["Player 1", "Player 2", "Player 3"]
    assert [each["chips"][0]["text"] for each in piles["order"][0].front["facts"]] == ["pink"]


def test_a_healthy_character_is_not_told_that_she_needs_no_escort():
    assert Buttons(scenario_of("cerna-vlastovka").start(0), [1], 1).refusals(["character.nela"]) == []


def test_a_reveal_is_not_told_as_a_move_and_rivals_who_share_a_win_are_named(tmp_path):
    rules = """\
    kinds: {card: {section: cards}, seat: {changing: {n: number}, zones: {hand: {type: card, seen: owner}}}}
    phases: {turn: {}}
    actions: {show: {does: "reveal last(seats).hand\\nwin seats"}}
    flow: {players: 2, score: seat.n, setup: put cards in last(seats).hand, round: offer turn to first(seats)}
    """
    folder = write(own_rules(tmp_path / "set", rules), {"cards.yaml": "cards: {ace: {name: Ace}}"})
    (client := Hosted(tmp_path, folder).start(bots=[2])).play("show")
    scene = client.ask("scene")
    assert scene["account"][-1]["lines"][0]["text"] == "Player 1: Player 2, Hand: Ace"
    assert scene["outcome"]["verdict"] == "Won by: Player 1, Player 2."
