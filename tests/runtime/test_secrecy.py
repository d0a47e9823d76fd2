"""No game may tell a seat what it cannot know. A new bundled scenario or trial set gets these tests by being there."""

import json
import re

import pytest

from support.games import (
    HARBOUR_RUN,
    assert_conserved,
    every_scenario,
    finish,
    on_games,
    positions,
    scenario_of,
    seats_of,
)
from support.twins import Twin, attempts, never_seen, present, present_and_past
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.engine.seat.encoding import Encoder
from vlastovka.runtime.engine.seat.log import Teller
from vlastovka.runtime.engine.seat.refusals import Judge

every_game = on_games(every_scenario())


def sample(scenario, count):
    """Some positions, each with a seat: one that may move, and the others in turn."""
    for number, game in enumerate(positions(scenario, 11, count)):
        seats = list(seats_of(game))
        for seat in sorted({seats[number % len(seats)], *game.to_act[-1:]}):
            yield game, seat, number


@every_game
def test_a_guess_gives_its_seat_the_same_and_can_be_played_to_the_end(scenario):
    for game, seat, number in sample(scenario, 8):
        guess, tried = (
            Facts(scenario).guess(json.loads(json.dumps(game.view(seat))), number),
            attempts(game, seat, number),
        )
        assert_conserved(guess)
        assert json.dumps(present(guess, seat, tried)) == json.dumps(present(game, seat, tried))
        if number % 3 == 1:
            finish(guess, number)
            assert_conserved(guess)


@every_game
def test_a_twin_with_other_unseen_cards_gives_the_same_also_after_undo(scenario):
    for game, seat, number in sample(scenario, 2):
        game, twin, tried = game.copy(), Twin(game, seat, number).game, attempts(game, seat, number)
        for _ in range(3):
            assert json.dumps(present_and_past(twin, seat, tried)) == json.dumps(present_and_past(game, seat, tried))
            if game._last:
                game.undo()
                twin.undo()


def strings(data):
    if isinstance(data, dict):
        data = list(data.values())
    return [text for each in data for text in strings(each)] if isinstance(data, list | tuple) else [str(data)]


@every_game
def test_a_card_that_was_never_seen_is_never_named(scenario):
    program = scenario._model.program
    world, words = program.world, Facts(scenario).words

    def spellings(piece):
        kind = world.kind_of[piece]
        return {world.label(piece, kind), words.value(kind, world.label(piece, kind))}

    for game, seat, _ in sample(scenario, 3):
        unseen = set(never_seen(game, seat))
        seen = [
            piece
            for piece in world.in_game
            if piece not in unseen and piece in world.copies.get(world.design[piece], ())
        ]
        # What the cards that the seat has seen print is public, and so is the scenario with its deck lists.
        printed = [text for piece in seen for text in strings([list(spellings(piece)), world.written(piece)])]
        public = " ".join([*printed, *strings(program.world.catalogue.choices)])
        secret = {name for piece in unseen for name in spellings(piece) if name not in public}
        given = present_and_past(game, seat, [f"{verb} ?" for verb in program.actions])
        given["view"]["scenario"] = given["view"]["progress"] = None
        told = "\n".join(strings(given))
        assert [name for name in sorted(secret) if re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", told)] == []


def leak(monkeypatch, key, told):
    """Views tell something of a field's hidden cells."""
    honest, column = Encoder.pieces, FOG._model.world.column[key]

    def pieces(self, s, seat):
        first, *others = honest(self, s, seat)
        return [first | {"x": told(s[column])}, *others]

    monkeypatch.setattr(Encoder, "pieces", pieces)


def count_shows(monkeypatch):
    leak(monkeypatch, "location.situations", lambda cells: sum(map(len, cells)))


def order_of_the_deck_shows(monkeypatch):
    leak(monkeypatch, "table.deck", lambda cells: hash(tuple(cells)) % 7)


def links_show(monkeypatch):
    leak(monkeypatch, "location.links", lambda cells: sum(map(len, cells)))


def refusals_know_hidden_cards(monkeypatch):
    monkeypatch.setattr(Judge, "_spellings", lambda self, type_, value: [self.model.world.label(value, type_)])


def the_log_names_hidden_cards(monkeypatch):
    monkeypatch.setattr(Teller, "witnesses", lambda *_: True)
    monkeypatch.setattr(Encoder, "mention", lambda self, s, seat, *value: self.encode(s, seat, *value, printed=True))


FOG = scenario_of(HARBOUR_RUN, "in_the_fog", 2, ("hidden_map",))


@pytest.mark.parametrize(
    ("plant", "test"),
    [
        (order_of_the_deck_shows, test_a_twin_with_other_unseen_cards_gives_the_same_also_after_undo),
        (the_log_names_hidden_cards, test_a_twin_with_other_unseen_cards_gives_the_same_also_after_undo),
        (the_log_names_hidden_cards, test_a_card_that_was_never_seen_is_never_named),
        (links_show, test_a_guess_gives_its_seat_the_same_and_can_be_played_to_the_end),
        (refusals_know_hidden_cards, test_a_guess_gives_its_seat_the_same_and_can_be_played_to_the_end),
        (count_shows, test_a_guess_gives_its_seat_the_same_and_can_be_played_to_the_end),
    ],
)
def test_a_planted_leak_is_found(plant, test, monkeypatch):
    test(FOG)
    plant(monkeypatch)
    with pytest.raises(AssertionError):
        test(FOG)
