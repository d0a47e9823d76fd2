from collections import Counter

from vlastovka.runtime.engine.state import chance
from vlastovka.runtime.engine.state.columns import CHANCE


def state(seed):
    return {CHANCE: seed}


def test_the_generator_is_splitmix64():
    """The outputs that Rosetta Code publishes for this seed."""
    s = state(1234567)
    assert [chance.draw(s) for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_the_shuffle_swaps_from_the_end():
    """The outputs above are 0.350, 0.174 and 0.532 of 2**64, so of 4, 3 and 2 places they choose 1, 0 and 1."""
    assert chance.shuffled(state(1234567), "abcd") == ("c", "d", "a", "b")


def test_neighbouring_seeds_give_every_order_about_equally_often():
    orders = Counter(chance.shuffled(state(seed), "abc") for seed in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())  # four standard deviations
