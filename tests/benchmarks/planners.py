"""This checkout's planner beside the release's, in The Fellowship: the time of a duel, and who wins.

    python tests/benchmarks/planners.py --timed 6 --games 100

Both play the table that the release compiles. In a game between them, each keeps a copy in a process of its own.
"""

import argparse
from functools import partial
from itertools import cycle, permutations
from time import process_time

from sides import own_root, side, unpacked_release

from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.bots import make_bot

PAIRS = list(permutations(["zelin", "uroczysko", "krew_i_zloto"], 2))
own = {}


def compiled():
    return compile_set(own_root() / "content" / "fellowship")


def link(table):
    own["scenarios"] = {pair: Scenario(table, settings={"deck_1": pair[0], "deck_2": pair[1]}) for pair in PAIRS}


def start(pair, seed):
    scenario = own["scenarios"][pair]
    own["game"] = scenario.start(seed)
    # The release's bots take the linked program.
    own["bots"] = {seat: make_bot("planner", getattr(scenario, "_program", scenario), (seed, seat)) for seat in (1, 2)}


def play_on(seats, moves=()):
    """Makes the other side's moves, and then its own for as long as it is to act. Returns those, and the winners."""
    game, made = own["game"], []
    for move in moves:
        game.play(*move)
    while game.to_act and (seat := game.to_act[0]) in seats:
        made.append((own["bots"][seat].choose(partial(game.view, seat), game.moves(seat)), seat))
        game.play(*made[-1])
    return made, game.winners


def seconds_of_a_duel(pair, seed):
    before = process_time()
    start(pair, seed)
    play_on((1, 2))
    return process_time() - before


def winners(by_seat, pair, seed):
    for each in by_seat.values():
        each.apply(start, (pair, seed))
    moves, found, seats = [], None, cycle(by_seat)
    while found is None:
        seat = next(seats)
        moves, found = by_seat[seat].apply(play_on, ((seat,), moves))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--timed", type=int, default=6, help="duels of each planner against itself")
    parser.add_argument("--games", type=int, default=100, help="between the two")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with unpacked_release() as release, side(release) as old, side() as new:
        table = old.apply(compiled)
        for each in (old, new):
            each.apply(link, (table,))
        if options.timed:
            duels = [(PAIRS[0], options.seed + number) for number in range(1 + options.timed)]
            # The first warms up.
            times = [[each.apply(seconds_of_a_duel, duel) for each in (old, new)] for duel in duels][1:]
            then, now = (sum(each) / len(times) for each in zip(*times, strict=True))
            print(f"A duel takes {now:.1f} s, and {then:.1f} s in the release: {now / then:.2f}", flush=True)
        won = lost = 0
        for number in range(options.games):
            # Each seed and pair of decks is played from both sides.
            seat, deal = 1 + number % 2, number // 2
            by_seat = {1: new, 2: old} if seat == 1 else {1: old, 2: new}
            found = winners(by_seat, PAIRS[deal % len(PAIRS)], options.seed + deal)
            won, lost = won + (seat in found), lost + (3 - seat in found)
        print(f"Against the release's planner it won {won} and lost {lost} of {options.games}")


if __name__ == "__main__":
    main()
