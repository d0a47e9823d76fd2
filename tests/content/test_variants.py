"""The crew's variants combine freely. Set ALL_COMBINATIONS to play every one, and not a sample."""

import os
import random
from itertools import combinations
from pathlib import Path

import pytest

from support.games import HARBOUR_RUN, ROOT, all_variants, everything_shown, finish, seat_counts, table_of
from vlastovka.runtime import Scenario

SAMPLE = 8


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cerna-vlastovka", "polar-post", HARBOUR_RUN], ids=lambda name: Path(name).name)
def test_random_games_end_under_any_variants(name):
    table, variants, rng = table_of(name), all_variants(name), random.Random(0)
    subsets = [chosen for size in range(len(variants) + 1) for chosen in combinations(variants, size)]
    # Each subset meets each number of players, in a scenario that chance picks.
    cases = [
        (scenario, chosen, players)
        for chosen in subsets
        for players in range(1, 6)
        for scenario in [
            rng.choice([each for each in table["entries"]["scenario"] if players in seat_counts(name, each)])
        ]
    ]
    for seed, (scenario, chosen, players) in enumerate(
        cases if os.environ.get("ALL_COMBINATIONS") else rng.sample(cases, SAMPLE)
    ):
        game = Scenario(table, scenario, chosen, players).start(seed)
        finish(game, seed)
        assert game.winners in ((), tuple(range(1, players + 1))), (scenario, chosen, players)


def test_the_order_of_variants_does_not_matter():
    variants = all_variants("cerna-vlastovka")
    games = [Scenario(table_of("cerna-vlastovka"), None, each, 3).start(1) for each in (variants, variants[::-1])]
    assert finish(games[0], 1) == finish(games[1], 1)
    assert everything_shown(games[0]) == everything_shown(games[1])


def test_the_base_rules_do_not_mention_a_variant():
    folder = ROOT / "rules" / "crew"
    base = [path for path in (*folder.glob("*.yaml"), *folder.glob("texts/*.yaml")) if path.stem != "difficulty"]
    text = "".join(path.read_text("utf-8") for path in base).replace("seen: face_down", "")
    assert [name for name in table_of("cerna-vlastovka")["variants"] if name in text] == []
