"""What a bot is, and the simplest one."""

import hashlib
from collections.abc import Callable

from ..engine.referee import Generator
from ..engine.table.types import Json

# Gives the seat's view. A bot that needs none does not pay for it.
Look = Callable[[], Json]


class Dice(Generator):
    """A bot's own chance. The seed is scrambled, or a guess made with it could repeat the game's own shuffle."""

    def __init__(self, seed: object) -> None:
        super().__init__(int.from_bytes(hashlib.sha256(f"bot {seed}".encode()).digest()[:8], "big"))


class Bot:
    def __init__(self, seed: object) -> None:
        self.dice = Dice(seed)
        self.states = 0  # how many moves it has tried in its head
        self.suspects: set[str] = set()  # those that faulted there, and may or may not in the real game

    def choose(self, look: Look, moves: list[str], may_wait: bool = False) -> str | None:
        """One of the moves. If it may wait, None says that another seat had better move first."""
        raise NotImplementedError


class RandomBot(Bot):
    def choose(self, look: Look, moves: list[str], may_wait: bool = False) -> str | None:
        return self.dice.pick(moves)


class Withholding(Bot):
    """Another bot, which is offered some moves only when it has no others."""

    def __init__(self, bot: Bot, is_withheld: Callable[[str], bool]) -> None:
        self._bot, self._is_withheld = bot, is_withheld
        self.dice, self.states, self.suspects = bot.dice, 0, bot.suspects

    def choose(self, look: Look, moves: list[str], may_wait: bool = False) -> str | None:
        move = self._bot.choose(look, [each for each in moves if not self._is_withheld(each)] or moves, may_wait)
        self.states = self._bot.states
        return move
