"""What a line of the log may name."""

import pytest

from support.sets import own_rules, write
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario

RULES = """\
kinds:
  card: {section: cards}
  seat: {zones: {hand: {type: card, seen: owner}, played: card, trap: {type: card, seen: face_down}}}
  table: {single: yes, zones: {pile: card}, changing: {n: number}}
flow: {players: 2, setup: put cards in first(seats).hand, round: offer turn to first(seats)}
phases: {turn: {}}
actions:
  play:
    params: {card: {type: card, from: me.hand}}
    log: "{me} plays {card}."
    does: DOES
"""


@pytest.mark.parametrize(
    ("does", "named"),
    [
        ("put card in me.played", "Ace"),
        ('"table.n += 1\\nput card in table.pile"', "Ace"),
        ("put card in me.trap", "?"),
        ("if table.n > 0 then put card in me.played", "?"),
        ('"if table.n == 0 then stop\\nput card in me.played"', "?"),
    ],
)
def test_a_rival_reads_the_name_of_a_card_that_is_played_face_up(tmp_path, does, named):
    folder = write(own_rules(tmp_path, RULES.replace("DOES", does)), {"cards.yaml": "cards: {ace: {name: Ace}}"})
    game = Scenario(compile_set(folder)).start(0)
    game.play("play ace")
    assert [line["text"] for line in game.log(2)] == [f"Player 1 plays {named}."]
