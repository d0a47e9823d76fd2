"""Finds the settings at which a seat wins about as often as wanted.

The settings that the rules offer are stepped in turn, which gives a ladder from the scenario toward the target.
The ladder is halved to find where the rate crosses the target, and then the other single steps from there are tried.
"""

from collections.abc import Callable

from ..engine.limits import LARGEST_NUMBER
from ..engine.referee import Facts
from ..engine.table.options import offered_settings
from ..engine.table.types import Json

LONGEST_LADDER = 15
Settings = dict[str, int]
# The win rate with some settings, always on the same seeds.
Measure = Callable[[Settings], float]


class Tuner:
    def __init__(self, facts: Facts, target: float, measure: Measure) -> None:
        offered = offered_settings(facts.catalogue, facts.options).items()
        # What the user has set stays as it is.
        self.knobs: dict[str, Json] = {
            name: field for name, field in offered if "tune" in field and name not in facts.options.settings
        }
        self.start = {name: facts.setting(name) for name in self.knobs}
        self.target, self._measure = target, measure
        self.tried: dict[tuple[int, ...], float] = {}

    def rate(self, settings: Settings) -> float:
        if (key := tuple(settings.values())) not in self.tried:
            self.tried[key] = self._measure(settings)
        return self.tried[key]

    def best(self) -> Settings:
        easier = self.rate(self.start) < self.target
        ladder = self._ladder(easier)
        short, over = 0, len(ladder)
        while over - short > 1:
            # Near steps first: the answer is mostly near, and the far ones can be long games.
            middle = min((short + over) // 2, 2 * short + 2)
            short, over = (middle, over) if (self.rate(ladder[middle]) < self.target) == easier else (short, middle)
        for name in self.knobs:
            if other := self._stepped(ladder[short], name, easier):
                self.rate(other)
        # Of two that are as near, the one with the smaller change.
        found = min(self.tried, key=lambda key: (round(abs(self.tried[key] - self.target), 9), self._change(key)))
        return dict(zip(self.knobs, found, strict=True))

    def _change(self, values: tuple[int, ...]) -> int:
        return sum(abs(new - old) for new, old in zip(values, self.start.values(), strict=True))

    def _ladder(self, easier: bool) -> list[Settings]:
        """The setting that has changed least, for its size, takes the next step."""
        ladder = [self.start]
        while len(ladder) <= LONGEST_LADDER:
            steps = [(name, found) for name in self.knobs if (found := self._stepped(ladder[-1], name, easier))]
            if not steps:
                break
            ladder.append(
                min(steps, key=lambda step: abs(step[1][step[0]] - self.start[step[0]]) / max(1, self.start[step[0]]))[
                    1
                ]
            )
        return ladder

    def _stepped(self, settings: Settings, name: str, easier: bool) -> Settings | None:
        knob = self.knobs[name]
        value = settings[name] + (1 if (knob["tune"] == "easier") == easier else -1)
        # At 0 a game is mostly no game.
        allowed = max(1, knob.get("min", 1)) <= value <= knob.get("max", LARGEST_NUMBER)
        return settings | {name: value} if allowed else None
