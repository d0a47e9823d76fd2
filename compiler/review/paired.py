"""Tells a change in a win rate from noise, for games that were played on the same seeds before and after."""

from math import comb, sqrt

from vlastovka.runtime.playtest.tally import Z

from ..model import Json


def difference(gained: int, lost: int, games: int) -> Json:
    """`gained` and `lost` count the seeds whose result turned. The 95% interval is Agresti and Min's."""
    padded = games + 2
    centre, half = (gained - lost) / padded, Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    low, high = max(-1.0, centre - half), min(1.0, centre + half)
    # With few turned seeds the interval is too bold, so the exact sign test must agree.
    as_uneven = 2 * sum(comb(gained + lost, fewer) for fewer in range(min(gained, lost) + 1)) / 2 ** (gained + lost)
    clear = as_uneven < 0.05 and not low <= 0 <= high
    return {
        "rate": round((gained - lost) / games, 4),
        "low": round(low, 4),
        "high": round(high, 4),
        "verdict": "unclear" if not clear else "rise" if gained > lost else "drop",
    }
