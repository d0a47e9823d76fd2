"""What a bot is, and the simplest one."""

import hashlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from ..engine import chance
from ..engine.state.columns import CHANCE, Json, State

Item = TypeVar("Item")
# Gives the seat's view. A bot that needs none does not pay for it.
Look = Callable[[], Json]


class Dice:
    """A bot's own chance. The seed is scrambled, or a guess made with it could repeat the game's own shuffle."""

    def __init__(self, seed: object) -> None:
        self._state: State = [0] * (CHANCE + 1)
        self._state[CHANCE] = int.from_bytes(hashlib.sha256(f"bot {seed}".encode()).digest()[:8], "big")

    def seed(self) -> int:
        return chance.draw(self._state)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[chance.below(self._state, len(items))]

    def shuffled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        return chance.shuffled(self._state, items)


class Bot:
    def __init__(self, seed: object) -> None:
        self.dice = Dice(seed)
        self.states = 0  # how many moves it has tried in its head

    def choose(self, look: Look, moves: list[str], may_wait: bool = False) -> str | None:
        """One of the moves. If it may wait, None says that another seat had better move first."""
        raise NotImplementedError


class RandomBot(Bot):
    def choose(self, look: Look, moves: list[str], may_wait: bool = False) -> str | None:
        return self.dice.pick(moves)
