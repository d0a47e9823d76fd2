"""Tells a change in a win rate from noise, for games that were played on the same seeds in two ways."""

from math import comb, sqrt

from ..engine.table.types import Json
from .tally import Z


def difference(gained: int, lost: int, games: int) -> Json:
    """`gained` and `lost` count the seeds whose result turned. `smallest` is the least change that would be clear."""
    low, high = _interval(gained, lost, games)
    noise = min(gained, lost)
    visible = (more for more in range(games - 2 * noise + 1) if _is_clear(noise + more, noise, games))
    return {
        "rate": round((gained - lost) / games, 4),
        "low": round(low, 4),
        "high": round(high, 4),
        "verdict": "unclear" if not _is_clear(gained, lost, games) else "rise" if gained > lost else "drop",
        "smallest": round(next(visible, games) / games, 4),
    }


def standard_error(gained: int, lost: int, games: int) -> float:
    return sqrt(gained + lost + 1 - (gained - lost) ** 2 / (games + 2)) / (games + 2)


def _interval(gained: int, lost: int, games: int) -> tuple[float, float]:
    """Agresti and Min's, for 95%."""
    centre, half = (gained - lost) / (games + 2), Z * standard_error(gained, lost, games)
    return max(-1.0, centre - half), min(1.0, centre + half)


def _is_clear(gained: int, lost: int, games: int) -> bool:
    """With few turned seeds the interval is too bold, so the exact sign test must agree."""
    low, high = _interval(gained, lost, games)
    if low <= 0 <= high:
        return False
    return 40 * sum(comb(gained + lost, fewer) for fewer in range(min(gained, lost) + 1)) < 1 << (gained + lost)
