"""Gives each place of a map a cell of a grid, so that links are short and seldom cross. A place keeps its cell."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from random import Random

Cell = tuple[int, int]
Link = tuple[str, str]

TRIES_FOR_A_PLACE = 250
MOST_STEPS = 400_000  # tries, times the links and places that each looks at
# What is as untidy as a link of length 1.
THROUGH_A_PLACE, CROSSING = 12, 3


def size_for(places: int) -> Cell:
    columns = max(1, math.ceil(math.sqrt(places)) if places > 3 else places)
    return columns, math.ceil(places / columns)


def lay_out(places: Sequence[str], links: Sequence[Link], fixed: Mapping[str, Cell], most: int) -> dict[str, Cell]:
    """`fixed` are those that players have seen already, and `most` is how many there may ever be."""
    if all(place in fixed for place in places):
        return {place: fixed[place] for place in places}
    size = size_for(max(most, len({*places, *fixed})))
    cells = _annealed(tuple(sorted(places)), tuple(sorted(links)), tuple(sorted(fixed.items())), size)
    return {place: cells[place] for place in places}


@lru_cache(64)
def _annealed(
    places: tuple[str, ...], links: tuple[Link, ...], fixed: tuple[tuple[str, Cell], ...], size: Cell
) -> dict[str, Cell]:
    cells, chance = dict(fixed), Random(0)
    new, taken = [each for each in places if each not in cells], set(cells.values())
    free = [(x, y) for y, x in product(range(size[1]), range(size[0])) if (x, y) not in taken]

    def untidiness() -> float:
        cells.update(zip(new, free, strict=False))
        return _untidiness([cells[each] for each in places], [(cells[one], cells[other]) for one, other in links])

    tries = min(TRIES_FOR_A_PLACE * len(new), MOST_STEPS // (len(links) * (len(links) + len(places)) + 1))
    cost = untidiness() if tries else 0
    for step in range(tries):
        one, other = int(chance.random() * len(new)), int(chance.random() * len(free))
        free[one], free[other] = free[other], free[one]
        if (changed := untidiness()) - cost < -6 * (1 - step / tries) * math.log(1 - chance.random()):
            cost = changed
        else:
            free[one], free[other] = free[other], free[one]
    return cells | dict(zip(new, free, strict=False))


def _untidiness(cells: list[Cell], lines: list[tuple[Cell, Cell]]) -> float:
    length = sum(math.dist(*line) ** 2 for line in lines)
    blocked = sum(_passes(*line, cell) for line in lines if math.dist(*line) >= 2 for cell in cells)
    crossings = sum(_parts(*one, *other) and _parts(*other, *one) for one, other in combinations(lines, 2))
    return length + THROUGH_A_PLACE * blocked + CROSSING * crossings


def _parts(a: Cell, b: Cell, c: Cell, d: Cell) -> bool:
    """Whether c and d lie on different sides of the line through a and b."""
    across, down = b[0] - a[0], b[1] - a[1]
    return (across * (c[1] - a[1]) - down * (c[0] - a[0])) * (across * (d[1] - a[1]) - down * (d[0] - a[0])) < 0


def _passes(a: Cell, b: Cell, cell: Cell) -> bool:
    across, down = b[0] - a[0], b[1] - a[1]
    along = ((cell[0] - a[0]) * across + (cell[1] - a[1]) * down) / (across**2 + down**2)
    return 0 < along < 1 and math.dist((a[0] + along * across, a[1] + along * down), cell) < 0.6


def route(a: Cell, b: Cell) -> list[tuple[float, float]]:
    """The points of a link. Only neighbours are joined straight; a longer one keeps to the lanes between the cells."""
    if max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= 1:
        return [a, b]
    # Along one row or column, it takes the lane above or to the left, unless that is the edge.
    right, down = ((b[axis] > a[axis]) - (b[axis] < a[axis]) for axis in (0, 1))
    aside = [-0.5 if a[axis] else 0.5 for axis in (0, 1)]
    start = a[0] + (right / 2 or aside[0]), a[1] + (down / 2 or aside[1])
    end = b[0] + (-right / 2 or aside[0]), b[1] + (-down / 2 or aside[1])
    return [a, start, (end[0], start[1]), end, b]
