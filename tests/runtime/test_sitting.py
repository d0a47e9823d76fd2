"""Passing unasked, and the keeper's steps on a model of a real table."""

import random
import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.games import HARBOUR_RUN, random_move, table_of
from support.sets import islands
from vlastovka.runtime import IllegalMove, Scenario
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.engine.referee import KEEPER, ONLOOKER, Offers, Referee
from vlastovka.runtime.files import SaveFile
from vlastovka.runtime.showing.sight import Sight
from vlastovka.runtime.showing.stock import token_counts
from vlastovka.runtime.sitting import Notes, Sitting


def duel(seed, rounds, bots=()):
    """Stops wherever a person is asked. The planner then moves for them."""
    sitting = Sitting(Scenario(table_of("fellowship")).start(seed), Notes(bots=bots), strength=1)
    sitting.begin()
    people = Lineup(sitting.game, dict.fromkeys(sitting.people, "planner"), 1)
    while True:
        sitting.let_bots_move()
        table = next(each for each in sitting.game.view(1)["pieces"] if each["kind"] == "table")
        if table["fields"]["round"] > rounds:
            return
        move, seat = people.next_move()
        yield sitting, seat
        sitting.play((seat, move))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_against_a_bot_nobody_is_asked_for_a_forced_pass(seed):
    offered = [[*map(sitting.facts.is_pass, sitting.game.moves(seat))] for sitting, seat in duel(seed, 4, bots=(2,))]
    assert len(offered) > 4
    assert [each for each in offered if all(each) or len(each) == 1] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_two_rounds_on_one_tablet_need_at_most_eight_hand_overs(seed):
    holders = [seat for _, seat in duel(seed, 2)]
    assert 3 <= sum(one != other for one, other in pairwise(holders)) <= 8


def test_a_player_chooses_their_stops():
    sitting, seat = next(pair for pair in duel(0, 2) if "pass" in pair[0].game.moves(pair[1])[1:])
    before = sitting.referee.history()
    sitting.begin()
    assert sitting.referee.history() == before
    sitting.set_stop(seat, sitting.referee.phase, "never")
    sitting.begin()
    assert sitting.referee.history()[len(before)] == (seat, "pass")


# The keeper

GAMES = [
    ("cerna-vlastovka", None, 3, ["private_knowledge", "face_down", "hidden_map", "moving_threats"]),
    ("cerna-vlastovka", "zakopany_poklad", 1, []),
    ("cerna-vlastovka", None, 2, ["exploration"]),
    ("polar-post", None, 1, []),
    (HARBOUR_RUN, "in_the_fog", 2, []),
]
linked = cache(
    lambda number: Scenario(table_of(GAMES[number][0]), GAMES[number][1], GAMES[number][3], GAMES[number][2], {}, "en")
)


class RealTable:
    """It knows nothing but the steps that were done on it."""

    def __init__(self, facts):
        self.things, self.box = Counter(), facts.copies() + token_counts(facts)

    def do(self, step):
        if step.before:
            assert self.things[step.before[:3]] > 0, f"it is not there: {step.text}"
            self.things[step.before[:3]] -= 1
        if step.after:
            assert step.before or step.after.name in step.text or not step.after.where
            self.things[step.after[:3]] += 1

    def lacking(self):
        return Counter(what for what, where, _ in self.things.elements() if where) - self.box

    def cards(self):
        return Counter((what, where) for what, where, _ in self.things.elements() if where)


def in_public(sitting):
    """The pieces that lie in a zone of the table, read from the view. None stands for a nameless one."""
    facts = sitting.facts
    for piece, holder, zone in Sight(facts.words, sitting.referee.view(ONLOOKER), facts.options.variants).everything:
        if holder and facts.words.exists(f"keeper.{zone}"):
            yield piece["id"] and f"{piece['kind']}.{piece['id'].partition('.')[0]}", f"{zone} {holder['id']}"


def publicly_named(sitting):
    return {key for key, _ in in_public(sitting)} | {key for _, keys in sitting.referee.told(ONLOOKER) for key in keys}


@settings(max_examples=12)
@given(st.sampled_from(range(len(GAMES))), st.integers(0, 999))
@pytest.mark.slow
def test_the_real_table_follows_the_game(tmp_path_factory, number, seed):
    rng, file = random.Random(seed), SaveFile(tmp_path_factory.mktemp("saves") / "game.json")
    sitting = Sitting(linked(number).start(seed), Notes(keeper=True))
    table, words, known = RealTable(sitting.facts), sitting.facts.words, set()
    cards = {key: words.value(*key.split(".")) for key in sitting.facts.designs("situation")}
    for _ in range(40):
        match rng.choices(["move", "undo", "correct", "restart"], [12, 4, 3, 0.4])[0]:
            case "move" if sitting.game.winners is None:
                sitting.play(random_move(sitting.game, rng)[::-1])
            case "undo" if sitting.chosen_moves():
                sitting.take_back()
            case "correct" if corrections := [*Offers(sitting.game, [], ONLOOKER, {}).corrections()]:
                laid = Counter(sitting.notes.laid)
                sitting.play((KEEPER, rng.choice(corrections).move))
                # One that needs a single step tells the app what the table is like already.
                table.things.subtract(each[:3] for each in (laid - Counter(sitting.notes.laid)).elements())
                table.things.update(each[:3] for each in (Counter(sitting.notes.laid) - laid).elements())
            case "restart":
                file.notes = sitting.notes.as_json()
                file.save(sitting.game)
                steps, again = sitting.steps(), SaveFile(file.path)
                sitting = Sitting(again.load(), Notes.of(again.notes))
                assert sitting.steps() == steps
        known |= {".".join(key.split(".")[:2]) for key in publicly_named(sitting) if key}
        steps = sitting.steps()
        harmless = {name for key, name in cards.items() if key in known}
        secrets = [name for name in cards.values() if not any(name in each for each in harmless)]
        assert [
            step.text for step in steps for name in secrets if re.search(rf"\b{re.escape(name)}\b", step.text)
        ] == []
        done = steps if rng.random() < 0.5 else steps[: rng.randrange(len(steps) + 1)]
        for step in done:
            table.do(step)
        sitting.tick([step.id for step in done])
        if done == steps:
            assert (sitting.steps(), table.lacking()) == ([], Counter())
            on_table = Counter(
                (what if what in sitting.facts.catalogue.entries else None, where)
                for what, where in table.cards().elements()
            )
            assert on_table == Counter(in_public(sitting))


def keeper_of(game):
    sitting = Sitting(game, Notes(keeper=True))
    setup = sitting.steps()
    sitting.tick([step.id for step in setup])
    return sitting, [step.text for step in setup]


def test_the_keeper_lays_the_map_out_first_and_finds_a_copy_by_its_place(tmp_path):
    scenario = Scenario(table_of(islands(tmp_path, edit=("effort: 2", "effort: 2, copies: 2, places: rock"))))
    sitting, setup = keeper_of(scenario.start(0))
    assert setup[0] == "Lay the cards of Ada, Bo, Čeněk and of Gull upright before the players."
    assert setup.index("Lay out the place Rock. Rock leads to: Home, Port.") < setup.index("Stand Ada at Home.")
    sitting.play((1, "end_round"))
    assert "Turn sideways: Chart – Rock." in [step.text for step in sitting.steps()]


def test_each_correction_does_what_it_says(tmp_path):
    fields = "name: Rope, type: opportunity, needs: repair, effort: 0, reward: item, grants: repair, places: home"
    game = Scenario(table_of(islands(tmp_path, f"situations:\n  rope: {{{fields}}}"))).start(0)
    game.play("resolve rope bo")
    with pytest.raises(IllegalMove):
        game.play("mend_effort 3")
    for move, told in {
        "mend_place ada rock": "Stand Ada at Rock. Take it from: Home.",
        "mend_harbour port": "Put Gull at Port. Take it from: Home.",
        "mend_aboard bo": "Put Bo aboard. Take it from: Home.",
        "mend_carrier rope cy": "Give Rope to Čeněk. Take it from: Bo.",
        "mend_ground rope rock": "Leave Rope on the ground at Rock. Take it from: Čeněk.",
        "mend_hold rope": "Put Rope in the hold. Take it from: Rock.",
        "mend_health ada immobile": "Turn the card of Ada to “immobile”.",
        "mend_soundness broken": "Turn the card of Gull to “broken”.",
        "mend_effort 0": "Effort tokens left: 0.",
    }.items():
        sitting, _ = keeper_of(game)
        Referee(game).play(KEEPER, move)
        assert [step.text for step in sitting.steps()] == [told]
