"""Play the `crew` rules beside an independent model, on random sets. Set CREW_MODEL_SETS for a longer run."""

import os
import random
from collections import Counter

import pytest

from support.crew_driver import choose, told_on_failure, try_an_illegal_move
from support.crew_model import DAMAGED, FORMS, Model
from support.crew_views import visible
from support.random_sets import random_set, write_set
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario

SETS = int(os.environ.get("CREW_MODEL_SETS", "30"))
# Threats mostly stay, to do their harm.
WEIGHTS = {
    **{"move": 2, "sail": 2, "sail damaged": 8, "heal": 3, "repair": 3, "escort": 8, "resolve threat": 0.3},
    **{f"resolve {what}": 8 for what in ("path", "item", "skill", "site", "team")},
}
CASES = {
    *(verb for verb, _ in FORMS),
    *(f"resolve {what}" for what in ("path", "threat", "item", "skill", "site", "team")),
    *("take from ground", "take from hold", "drop from items", "drop from hold", "load from items", "load from ground"),
    *("sail damaged", "reshuffle", "won", "lost"),
}


@pytest.mark.slow
def test_the_engine_agrees_with_the_model(tmp_path):
    seen = Counter()
    for seed in range(SETS):
        content = random_set(seed)
        folder = write_set(content, tmp_path / f"set_{seed}")
        table = compile_set(str(folder))
        rng = random.Random(seed)
        for name, scenario in content["scenarios"].items():
            players = rng.randint(1, len(scenario["crew"]))
            played = []
            with told_on_failure(folder, name, f"{players} players", f"seed {seed}", played):
                game = Scenario(table, name, players=players).start(seed=seed)
                play_out(game, Model(content, name, players, deals(game.log(1))), rng, played, seen)
    missed = sorted(CASES - set(seen))
    assert not missed, "the games no longer reach these cases"


def test_a_character_may_share_its_id_with_a_vehicle(tmp_path):
    content = random_set(0)
    name, scenario = next(iter(content["scenarios"].items()))
    scenario.update(start={}, seats=1)
    content["scenarios"] = {name: scenario}
    character = scenario["crew"][0]
    content["vehicles"][character] = {"name": "Namesake"}
    game = Scenario(compile_set(str(write_set(content, tmp_path / "set"))), name).start(seed=0)
    assert f"board {character}" in game.moves()


def play_out(game, model, rng, played, seen):
    candidates = model.candidates()
    dealt = len(deals(game.log(1)))
    while True:
        legal = {move: seats for move, seats in candidates.items() if model.legal(move)}
        compare(game, model, legal, rng)

        try_an_illegal_move(game, model, candidates, legal, rng)
        if model.winners is not None:
            break

        move = choose(model, legal, rng, case_of, WEIGHTS)
        seen.update({move[0], case_of(model, move)})
        played.append(" ".join(move))
        game.play(played[-1], seat=rng.choice(legal[move]))
        # The log is slow to read. A deal after any other move would show in the view.
        new = deals(game.log(1))[dealt:] if move == ("end_round",) else []
        model.play(move, new)
        dealt += len(new)
    seen["won" if model.winners else "lost"] += 1
    seen += Counter(reshuffle=model.reshuffles)


def compare(game, model, legal, rng):
    assert game.winners == model.winners
    assert sorted(game.moves()) == sorted(" ".join(move) for move in legal)
    for seat in range(1, model.players + 1):
        assert sorted(game.moves(seat)) == sorted(" ".join(move) for move in legal if seat in legal[move]), seat
    assert visible(game.view(rng.randint(1, model.players))) == model.visible()


def case_of(model, move):
    verb = move[0]
    if verb == "resolve":
        card = model.cards[move[1]]
        return f"resolve {card.get('reward', card['type'])}"
    if verb in ("take", "drop", "load"):
        return f"{verb} from {model.where[move[1]][0]}"
    if verb == "sail" and model.vehicle_harm == DAMAGED:
        return "sail damaged"
    return verb


def deals(log):
    return [(entry["args"]["card"], entry["args"]["place"]) for entry in log if entry["event"] == "events.dealt"]
