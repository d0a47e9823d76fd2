"""Plays random games of Reversi and Hex beside OpenSpiel's, and compares every list of moves and every result.

python -m pip install ".[benchmark]"
python tests/benchmarks/same_as_open_spiel.py
"""

import random

import pyspiel

from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario

GAMES = 200
RIVALS = {"reversi": "othello", "hex": "hex(board_size=7)"}


def compare(scenario, rival, seed):
    ours, theirs, rng = scenario.start(seed), rival.new_initial_state(), random.Random(seed)
    while not theirs.is_terminal():
        words = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
        moves = {word if word == "pass" else f"place {word}": action for word, action in words.items()}
        assert (ours.to_act, sorted(ours.moves())) == ((theirs.current_player() + 1,), sorted(moves)), seed
        ours.play(move := rng.choice(sorted(moves)))
        theirs.apply_action(moves[move])
    assert ours.winners == tuple(seat for seat, result in enumerate(theirs.returns(), 1) if result > 0), seed


if __name__ == "__main__":
    for name, their_name in RIVALS.items():
        linked, game = Scenario(compile_set(name)), pyspiel.load_game(their_name)
        for each in range(GAMES):
            compare(linked, game, each)
        print(f"{name}: {GAMES} games agree with `{their_name}`.")
