"""What must hold for any game. A new bundled scenario or trial set gets these tests by being there."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from itertools import islice

import pytest
from jsonschema import Draft202012Validator
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from support.games import (
    assert_conserved,
    every_scenario,
    everything_shown,
    finish,
    halfway,
    on_games,
    own_games,
    seats_of,
    sound_moves,
    walk,
)
from vlastovka.runtime import IllegalMove
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.files import save_game
from vlastovka.runtime.schemas import load_schema

LONGEST_GOLDEN = 200
ENOUGH_MOVES = 10_000
every_game = on_games(every_scenario())


class Playthrough(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


def ending(game, moves):
    for move, seat in moves:
        game.play(move, seat)
    return everything_shown(game)


@every_game
def test_random_games_end(scenario):
    played = 0
    for seed in range(20):
        if played > ENOUGH_MOVES:
            break
        game = scenario.start(seed)
        assert (game.winners, game.scores) == (None, None)
        played += sum(1 for _ in walk(game, seed))
        assert set(game.winners) <= set(seats_of(game))
        assert len(game.scores) == len(seats_of(game))
        assert (game.to_act, game.moves()) == ((), [])


@every_game
def test_no_piece_is_lost_or_doubled(scenario):
    for seed in range(3):
        game = scenario.start(seed)
        for _ in walk(game, seed):
            assert_conserved(game)


def has_the_shape_of(pick, move):
    """Such a move may be legal though it is not listed."""
    stem, words = [pick["action"], *pick["fixed"]], move.split()
    given, allowed = words[len(stem) :], range(pick["least"], pick["most"] + 1)
    if words[: len(stem)] != stem or not given:
        return False
    if pick["type"] == "number":
        return len(given) == 1 and given[0] in map(str, allowed)
    items = [] if given == ["nothing"] else given
    return len(items) in allowed and Counter(items) <= Counter(pick["items"])


@every_game
def test_each_listed_move_plays_and_any_other_is_refused_without_a_change(scenario):
    rng, game = random.Random(1), scenario.start(1)
    verbs, ids = (
        [*scenario._model.program.actions, "pick"],
        [key.rpartition(".")[2] for key in scenario._model.world.key_of[1:]],
    )
    earlier = ["", "nonsense"]
    for _ in islice(walk(game, 1), 0, 400, 7):
        before = everything_shown(game)
        for seat in seats_of(game):
            legal = game.moves(seat)
            assert len(set(legal)) == len(legal)
            for move in sound_moves(game, seat):
                game.copy().play(move, seat)
            earlier += legal
            made_up = [" ".join([rng.choice(verbs), *rng.choices(ids, k=rng.randrange(4))]) for _ in range(5)]
            altered = [f"{move.rpartition(' ')[0]} {rng.choice(ids)}".strip() for move in legal[:10]]
            others = {*rng.choices(earlier, k=8), *made_up, *altered} - set(legal)
            picks = game.view(seat).get("picks", ())
            for move in sorted(m for m in others if not any(has_the_shape_of(p, m) for p in picks)):
                with pytest.raises(IllegalMove, match=r"\w"):
                    game.play(move, seat)
        assert set(game.moves()) == {move for seat in seats_of(game) for move in game.moves(seat)}
        assert everything_shown(game) == before


@every_game
def test_undo_restores_each_position_and_its_future(scenario):
    game = scenario.start(2)
    steps = [
        (move, seat, game.view(seat) if at < 100 or at % 25 == 0 else None, game.moves())
        for at, (move, seat) in enumerate(walk(game, 2))
    ]
    end = everything_shown(game)
    for _, seat, view, moves in reversed(steps):
        game.undo()
        assert game.moves() == moves
        assert view is None or game.view(seat) == view
    assert everything_shown(game) == everything_shown(scenario.start(2))
    assert ending(game, [(move, seat) for move, seat, _, _ in steps]) == end


@every_game
def test_a_copy_has_the_same_future_and_a_life_of_its_own(scenario):
    game, rest = halfway(scenario, 3)
    before, twin = everything_shown(game), game.copy()
    finish(game.copy(), 99)
    end = ending(twin, rest)
    assert everything_shown(game) == before
    assert ending(game, rest) == end


@pytest.mark.slow
@every_game
def test_a_save_has_the_same_future_in_a_new_process(scenario, tmp_path):
    game, rest = halfway(scenario, 4)
    save_game(game, tmp_path / "game.json")
    script = """
import json, pathlib, sys
from vlastovka.runtime.files import load_game
game = load_game(pathlib.Path(sys.argv[1]))
for move, seat in json.load(sys.stdin):
    game.play(move, seat)
print(json.dumps([[game.view(seat), game.log(seat)] for seat in range(1, len(game.scores) + 1)]))
"""
    elsewhere = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "game.json"],
        input=json.dumps(rest),
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    ending(game, rest)
    assert elsewhere.stdout.strip() == json.dumps([[game.view(seat), game.log(seat)] for seat in seats_of(game)])


@pytest.mark.slow
@every_game
def test_the_views_follow_their_schema(scenario):
    game, _ = halfway(scenario, 5)
    for seat in seats_of(game):
        Draft202012Validator(load_schema("view")).validate(game.view(seat))
        assert json.loads(json.dumps(game.view(seat))) == game.view(seat)


@on_games([pytest.param(*case.values, id=case.id) for case in own_games()])
def test_golden(scenario, snapshot):
    """A long game is told up to a length that can still be read, and then only how it ends."""
    game, lines, told = scenario.start(7), [], 0

    def tell_news():
        nonlocal told
        log = game.log(1)
        lines.extend(f"    {line['text']}" for line in log[told:])
        told = len(log)

    for move, seat in walk(game, 7):
        if len(lines) < LONGEST_GOLDEN:
            tell_news()
            lines.append(f"{seat} {move}  (of {len(game.moves(seat))})")
    if len(lines) < LONGEST_GOLDEN:
        tell_news()
    lines.append(f"after {len(Referee(game).history())} moves: winners {game.winners}, scores {game.scores}\n")
    assert "\n".join(lines) == snapshot(extension_class=Playthrough)
