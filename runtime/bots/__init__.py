"""Players that know no game. Each gets its seat's view and moves, and nothing else."""

from ..engine.game import Scenario
from .bot import Bot, RandomBot
from .planner import Planner

BOTS = ("planner", "random")
DEFAULT_STRENGTH = 3


def make_bot(name: str, scenario: Scenario, seed: object, strength: int = DEFAULT_STRENGTH) -> Bot:
    return RandomBot(seed) if name == "random" else Planner(scenario, seed, strength)
