"""What the planner finds out about a scenario before it plays, from its rules and from random games of its own.

Those games have fixed seeds and none of the scenario's secrets, so the findings are the same everywhere and betray
nothing.
"""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from itertools import count, pairwise
from statistics import median
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..engine.errors import EngineFault, RuleFault
from ..engine.game import Scenario
from ..engine.referee import Clues, Facts, Generator, Simulator, State
from .search import Option, Search
from .standing import Standing

MOVES_STUDIED = 600
MOVES_STUDIED_FOR_CLUES = 3000
LONGEST_GAME_STUDIED = 150
GAMBLES_TRIED = 24
SHORT_GAME = 12


class Method(Enum):
    """How the planner searches."""

    PLAN = auto()  # a beam, for seats that play together
    TELL = auto()  # for partners who take short turns, and each see what another cannot
    PLAY_OUT = auto()  # a tree whose lines go on by chance
    LOOK_AHEAD = auto()  # a tree to the end of the turn, for rivals whose games are too long to play out


class Trial(NamedTuple):
    """A random game."""

    states: list[State]
    options: list[Option]


class Study:
    """It does its work when it is first asked, once for each scenario."""

    def __init__(self, scenario: Scenario) -> None:
        facts = Facts(scenario)
        self.simulator, self.table = Simulator(scenario), facts.table
        self.hides, self.together = facts.hides, facts.together

    def search(self, dice: Generator) -> Search:
        return Search(self.simulator, self.table, self.together, dice)

    def _played(self, most_moves: int) -> Iterator[Trial]:
        search, simulator = self.search(dice := Generator(1)), self.simulator
        for number in count():
            try:
                trial = Trial([simulator.opening(dice.seed())], [])
            except EngineFault:
                raise
            except RuleFault:
                return
            while len(trial.options) < LONGEST_GAME_STUDIED and (options := search.options(trial.states[-1])):
                if (after := search.tried(trial.states[-1], option := dice.pick(options))) is None:
                    break
                trial.states.append(after)
                trial.options.append(option)
            yield trial
            if search.states + 4 * number >= most_moves or (number and len(trial.options) == LONGEST_GAME_STUDIED):
                return

    @cached_property
    def _trials(self) -> list[Trial]:
        return list(self._played(MOVES_STUDIED))

    @cached_property
    def _ended(self) -> list[State]:
        return [each.states[-1] for each in self._trials if self.simulator.winners(each.states[-1]) is not None]

    @cached_property
    def clues(self) -> Clues:
        games = self._played(MOVES_STUDIED_FOR_CLUES) if self.simulator.has_clues else ()
        return self.simulator.clues(each.states for each in games)

    @cached_property
    def standing(self) -> Standing:
        return Standing(self.simulator, self.table, [each.states for each in self._trials], self._ended)

    @cached_property
    def is_certain(self) -> bool:
        """Whether nothing is hidden, and no move was seen to use chance."""
        pairs = (pair for each in self._trials for pair in pairwise(each.states))
        return not self.hides and not any(self.simulator.has_used_chance(*pair) for pair in pairs)

    @cached_property
    def length(self) -> float:
        """Of a random game, in moves."""
        return median([len(each.options) for each in self._trials] or [0])

    @cached_property
    def moves_in_a_turn(self) -> float:
        pairs = [pair for each in self._trials for pair in pairwise(each.states)]
        return len(pairs) / max(1, sum(self.simulator.is_beyond(after, before) for before, after in pairs))

    @cached_property
    def method(self) -> Method:
        simulator, states = self.simulator, [s for each in self._trials for s in each.states[:-1]]
        if not self.together:
            scores = {self.standing.score(s, simulator.seats[0]) for s in states}
            can_play_out = 2 * len(self._ended) > len(self._trials) or len(scores) > 2
            return Method.PLAY_OUT if can_play_out else Method.LOOK_AHEAD
        if any(len(simulator.to_act(s)) > 1 for s in states):
            return Method.PLAN
        pairs = list(pairwise((*simulator.seats, simulator.seats[0])))
        if self.moves_in_a_turn < 2 and any(
            simulator.beliefs.seen_only_by(s, *each) for s in states[:20] for each in pairs
        ):
            return Method.TELL
        results = {(simulator.winners(s), self.standing.score(s, simulator.seats[0])) for s in self._ended}
        is_telling = len(results) > 1 or self.length <= SHORT_GAME
        return Method.PLAY_OUT if self._ended and is_telling and self._is_mostly_luck() else Method.PLAN

    def _is_mostly_luck(self) -> bool:
        """Whether many moves come out otherwise in another guess. No plan would then hold for long."""
        simulator, search = self.simulator, self.search(dice := Generator(2))
        moves = [
            each for trial in self._trials for each in zip(trial.states, trial.options, trial.states[1:], strict=False)
        ]
        tried, gambles = dice.shuffled(moves)[:GAMBLES_TRIED], 0
        for before, option, after in tried:
            with suppress(RuleFault):
                twin = simulator.determiniser(simulator.view(before, option.seat))(dice.seed())
                own = [each for each in search.options(twin, option.seat) if each.move == option.move]
                other = search.tried(twin, own[0]) if own else None
                outcomes = [
                    s and (simulator.winners(s), simulator.beliefs.outlook(s, option.seat)) for s in (after, other)
                ]
                gambles += outcomes[0] != outcomes[1]
        return 4 * gambles >= len(tried) if self.length <= SHORT_GAME else 2 * gambles >= len(tried)


_studies = WeakKeyDictionary[Scenario, Study]()


def study_of(scenario: Scenario) -> Study:
    if scenario not in _studies:
        _studies[scenario] = Study(scenario)
    return _studies[scenario]
