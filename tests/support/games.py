"""The games that the generic tests run on, and ways to play them."""

import random
from collections import Counter
from functools import cache, partial
from pathlib import Path

import pytest

from vlastovka.compiler import compile_set
from vlastovka.compiler.reading import folders
from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.engine.state.columns import BOX, HOLDER, ZONE
from vlastovka.runtime.engine.state.world import UNMADE

ROOT = Path(__file__).parents[2]
HARBOUR_RUN = ROOT / "tests" / "sets" / "harbour-run"
# These add-ons bring a deck, which their host's scenarios do not choose.
OWN_SETTINGS = {"any-number": {"deck_1": "mine"}, "token-creature": {"deck_1": "mine"}}
LONGEST_GAME = 20_000


def sets_below(*names):
    return [
        folder
        for name in names
        for role, folder in folders.below(ROOT / name)
        if role == folders.SET and "released" not in folder.relative_to(ROOT).parts
    ]


def label(folder):
    """A twin, and a bundled game, may have the name of a trial set."""
    if folder.parent.name == "twins":
        return f"twin-{folder.name}"
    return f"bundled-{folder.name}" if folder.parent.name == "content" and folder.name in TRIAL_SETS else folder.name


TWINS = {folder.name: folder for folder in sets_below("tests/sets/twins")}
TRIAL_SETS = {folder.name: folder for folder in sets_below("tests/sets") if folder not in TWINS.values()}
BUNDLED_SETS = {label(folder): folder for folder in sets_below("content")}
ADD_ONS = {folder.name for folder in sets_below("tests/sets/ideas")}
# A random game of these takes many times as long as the others'.
LONG_GAMES = {"fellowship", "tiles"}
# These have one number of players, and no variants.
ONE_WAY_TO_PLAY = {"hidden-roles", "look-first", "reversi", "ruled-out", "tiles"}


@cache
def table_of(name):
    return compile_set(name)


@cache
def scenario_of(name, scenario=None, players=None, variants=()):
    return Scenario(table_of(name), scenario, variants, players)


@cache
def seat_counts(name, scenario):
    counts = []
    for players in range(1, 9):
        try:
            scenario_of(name, scenario, players)
            counts.append(players)
        except ValueError:
            pass
    return counts


def usual_choices(folder):
    """The arguments of `Scenario` for a set's first scenario with its own cards, for two players if it allows that."""
    counts = seat_counts(folder, table_of(folder)["default_scenario"])
    return {"players": 2 if 2 in counts else counts[0], "settings": OWN_SETTINGS.get(folder.name, {})}


def usual_options(folder):
    """The same, for the command line."""
    choices = usual_choices(folder)
    return [f"--players={choices['players']}", *(f"--set={key}={value}" for key, value in choices["settings"].items())]


@cache
def usual_scenario(folder):
    return Scenario(table_of(folder), **usual_choices(folder))


def all_variants(folder):
    """As many as go together, without parts, the steps of difficulty and those that suit only some scenarios."""
    table, chosen = table_of(folder), []
    for name, variant in table["variants"].items():
        rivals = {each for other in chosen for each in table["variants"][other]["conflicts"]}
        general = name not in table["difficulty"] and "when" not in variant and not variant.get("part")
        if general and name not in rivals and not set(variant["conflicts"]) & set(chosen):
            chosen.append(name)
    return tuple(chosen)


def game_case(name, link, is_slow):
    return pytest.param(link, id=name, marks=[pytest.mark.slow] * is_slow)


def own_games():
    """Each scenario of each bundled set and of the tests' own, and each set with all its variants on.

    The number of players goes round, so that each number that a set allows is played.
    A set's first game and its variants are quick tests, unless they are long. The others are like those, so are slow.
    """
    found = []
    for folder in (*BUNDLED_SETS.values(), *sets_below("tests/compiler"), HARBOUR_RUN):
        table, unplayed, games = table_of(folder), set(range(1, 9)), []
        for scenario in sorted(table["entries"]["scenario"], key=lambda id_: id_ != table["default_scenario"]):
            counts = seat_counts(folder, scenario)
            for players in [count for count in counts if count in unplayed][:2] or counts[-1:]:
                unplayed.discard(players)
                games.append((f"{label(folder)}-{scenario}-{players}", partial(scenario_of, folder, scenario, players)))
        found += [game_case(*game, is_slow=number > 0) for number, game in enumerate(games, folder.name in LONG_GAMES)]
        if variants := all_variants(folder):
            players = min(3, seat_counts(folder, table["default_scenario"])[-1])
            link = partial(scenario_of, folder, None, players, variants)
            found.append(game_case(f"{label(folder)}-variants", link, is_slow=folder.name in LONG_GAMES))
    return found


def fullest_scenario(folder):
    """With as many players and variants as can be."""
    players = seat_counts(folder, table_of(folder)["default_scenario"])[-1]
    return Scenario(table_of(folder), variants=all_variants(folder), **usual_choices(folder) | {"players": players})


def trial_games():
    """Each trial set's usual game and its fullest, and each twin's. Those that are much like another are slow."""
    found = []
    for name, folder in TRIAL_SETS.items():
        if folder == HARBOUR_RUN:
            continue
        found.append(game_case(name, partial(usual_scenario, folder), is_slow=name in ADD_ONS | LONG_GAMES))
        if name not in ONE_WAY_TO_PLAY:
            found.append(game_case(f"{name}-fullest", partial(fullest_scenario, folder), is_slow=True))
    return found + [game_case(label(each), partial(usual_scenario, each), is_slow=True) for each in TWINS.values()]


def on_games(cases):
    """Gives a test each game as `scenario`, which is linked only if the test runs."""
    return pytest.mark.parametrize("scenario", cases, indirect=True)


def every_scenario():
    return [*own_games(), *trial_games()]


def seats_of(game):
    return Referee(game).facts.seats


def sound_moves(game, seat):
    """A seat's moves, but for one that meets the mistake in `token-creature`: its Howl needs a location on the path."""

    def is_sound(move):
        try:
            game.copy().play(move, seat)
        except RuleFault as fault:
            return "set.yaml:14:" not in str(fault)
        return True

    return [move for move in game.moves(seat) if not move.startswith("play howl") or is_sound(move)]


def random_move(game, rng):
    """Takes an action first and then its arguments, so that actions with few moves are played too."""
    seat = game.to_act[int(rng.random() * len(game.to_act))]
    moves = sound_moves(game, seat)
    assert moves, f"seat {seat} must act but has no move"
    verbs = sorted({move.split()[0] for move in moves})
    verb = verbs[int(rng.random() * len(verbs))]
    if rng.random() < 0.5:
        moves = [move for move in moves if move.split()[0] == verb]
    return moves[int(rng.random() * len(moves))], seat


def walk(game, seed):
    """Plays to the end, stopping at each position with the move that is about to be played."""
    rng = random.Random(seed)
    for _ in range(LONGEST_GAME):
        if game.winners is not None:
            return
        move, seat = random_move(game, rng)
        yield move, seat
        game.play(move, seat)
    raise AssertionError("the game does not end")


def finish(game, seed):
    """The moves that take the game to its end."""
    return list(walk(game, seed))


def halfway(scenario, seed):
    """A game in the middle, and the moves that finish it."""
    moves, game = finish(scenario.start(seed), seed), scenario.start(seed)
    for move, seat in moves[: len(moves) // 2]:
        game.play(move, seat)
    return game, moves[len(moves) // 2 :]


def positions(scenario, seed, count):
    """Copies of a random game at some positions, with its first and its last."""
    game = scenario.start(seed)
    passed = [game.copy() for _ in walk(game, seed)]
    return [passed[0], *random.Random(seed).sample(passed, min(count, len(passed))), game]


def assert_conserved(game):
    """Each piece lies once, in the zone that it says it is in."""
    s, world = game._state, game._model.world
    lying = Counter(
        (piece, world.column[zone], holder)
        for zone in world.zones
        for holder, contents in enumerate(s[world.column[zone]])
        for piece in contents
    )
    assert lying == Counter((p, s[ZONE][p], s[HOLDER][p]) for p in world.in_game if s[ZONE][p] not in (BOX, UNMADE))


def everything_shown(game):
    return [(game.view(seat), game.log(seat), game.moves(seat)) for seat in seats_of(game)], game.winners, game.scores
