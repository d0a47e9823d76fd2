"""Play exploration and the variants beside the independent model. Set CREW_VARIANT_SETS for a longer run."""

import os
import random
from collections import Counter

import pytest

from support.crew_driver import choose, told_on_failure, try_an_illegal_move
from support.crew_variants import VARIANTS, VariantModel
from support.crew_views import visible_with_variants
from support.random_sets import random_exploration_set, write_set
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.state.columns import LOG

SETS = int(os.environ.get("CREW_VARIANT_SETS", "8"))
# Threats mostly stay, to do their harm.
WEIGHTS = {
    **{"move": 2, "sail": 3, "end_round": 1.5, "escape": 0.03, "resolve": 8, "resolve threat": 0.2},
    **{"retire character": 20, "retire vehicle": 20, "escape after retiring": 6},
    **dict.fromkeys(("give", "drop", "leave", "heal", "repair"), 0.3),
}
CASES = {
    *VARIANTS,
    *(f"{players} players" for players in range(1, 6)),
    *("scan as scout", "scan from aboard", "scan for free", "survey", "sail", "resolve", "resolve threat"),
    *("retire character", "retire vehicle", "passengers go ashore", "items fall", "items vanish"),
    *("escape after retiring", "drift", "fade on the move", "forget", "share", "stays read"),
    *("absent", "nameless with urgent", "nameless with signal, urgent", "nameless with needs, signal, urgent"),
    *("card at an unknown place", "known to some seats", "move of some seats", "unknown shortcut"),
}


@pytest.mark.slow
def test_the_engine_agrees_with_the_model(tmp_path):
    seen = Counter()
    for seed in range(SETS):
        content = random_exploration_set(seed)
        folder = write_set(content, tmp_path / f"set_{seed}")
        table = compile_set(str(folder))
        for name in content["scenarios"]:
            with told_on_failure(folder, name, f"seed {seed}"):
                play_scenario(table, content, name, seed, seen)
    print(f"{SETS} sets, {seen['games']} games, {seen['moves']} moves")
    missed = sorted(CASES - set(+seen))
    assert not missed, "the games no longer reach these cases"


def play_scenario(table, content, name, seed, seen):
    rng = random.Random(f"{seed} {name}")
    players = rng.randint(1, len(content["scenarios"][name]["crew"]))
    variants = [variant for variant in VARIANTS if rng.random() < 0.55]
    if rng.random() < 0.1:
        variants = [variant for variant in variants if variant in ("moving_threats", "retirement")]
    if name == "harsh" and "retirement" not in variants:
        variants.append("retirement")
    settings = {}
    if "forgetting" in variants and rng.random() < 0.3:
        settings["forget_after"] = rng.randint(1, 3)
    if "retirement" in variants and seed % 2:
        settings["retired_items"] = "vanish"

    game = Scenario(table, name, variants, players, settings).start(seed=seed)
    model = VariantModel(content, name, players, chance(game, "dealt"), variants, settings)
    played = []
    with told_on_failure(variants, settings, f"{players} players", played):
        play_out(game, model, rng, played, seen)
    seen.update([*variants, f"{players} players", "games"], moves=len(played), **model.cases)


def play_out(game, model, rng, played, seen):
    candidates = model.candidates()
    seats = range(1, model.players + 1)
    ever_known = {seat: set() for seat in seats}
    while True:
        legal = {
            move: [seat for seat in owners if model.may_name(seat, move)]
            for move, owners in candidates.items()
            if model.legal(move)
        }
        assert game.winners == model.winners
        for seat in seats:
            assert sorted(game.moves(seat)) == sorted(" ".join(move) for move in legal if seat in legal[move]), seat
            expected = model.visible_to(seat)
            assert visible_with_variants(game.view(seat)) == expected, seat
            ever_known[seat].update(expected["cards"])
            seen.update("nameless with " + ", ".join(dict(fields)) for _, fields in expected["nameless"])
        seen.update(cases_on_the_table(model, legal, candidates))

        try_an_illegal_move(game, model, candidates, legal, rng)
        if model.winners is not None:
            break

        move = choose(model, legal, rng, case_of, WEIGHTS)
        seen[case_of(model, move)] += 1
        played.append(" ".join(move))
        before = game._state[LOG]
        game.play(played[-1], seat=rng.choice(legal[move]))
        drifts = chance(game, "drifted", before)
        model.play(move, chance(game, "dealt", before), drifts)

        # Cards that all may see for a moment, and that no view need show afterwards.
        glimpsed = [s for s, _ in drifts if model.knowledge.appears(s) == "revealed"]
        for known in ever_known.values():
            known.update(move[1:2] if move[0] == "resolve" else glimpsed)

    for seat in seats:
        cards = [line["args"].get("card") for line in game.log(seat)]
        assert {card for card in cards if isinstance(card, str)} <= ever_known[seat], f"the log of seat {seat} leaks"


def chance(game, event, since=None):
    """The true (card, place) of each such event. No seat's log has them all, so this reads the engine's own."""
    found = []
    entry = game._state[LOG]
    while entry and entry is not since:
        entry, name, args, _ = entry
        if name == f"events.{event}":
            found.append(tuple(game._model.world.key_of[piece].split(".")[1] for piece in args))
    return found[::-1]


def case_of(model, move):
    match move:
        case "scan", _ if model.cost(move) == 0:
            return "scan for free"
        case "scan", c:
            return "scan as scout" if model.scan_range(c) == 2 else "scan from aboard"
        case "retire", _, t:
            return "retire character" if t in model.crew else "retire vehicle"
        case "resolve", s if model.cards[s]["type"] == "threat":
            return "resolve threat"
        case ("escape",) if model.retired:
            return "escape after retiring"
    return move[0]


def cases_on_the_table(model, legal, candidates):
    for s in model.on_map():
        knowing = sum(model.knows(seat, s) for seat in range(1, model.players + 1))
        if model.where[s][1] not in model.knowledge.known_places():
            yield "card at an unknown place"
        elif not knowing and not model.knowledge.nameless(s):
            yield "absent"
        elif 0 < knowing < model.players:
            yield "known to some seats"
    if any(legal[move] != candidates[move] for move in legal):
        yield "move of some seats"
    for c in model.crew:
        for p in model.knowledge.known_places():
            if model.distance(model.place(c), p) == 2 and not model.within_two(model.place(c), p):
                yield "unknown shortcut"
