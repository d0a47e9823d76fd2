"""Lets the planner play the scenarios that a change affects, before and after it, on the same seeds."""

import json
import sys
from dataclasses import dataclass, field

from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.errors import EngineFault, OptionError
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.engine.table.catalogue import Catalogue
from vlastovka.runtime.playtest.batches import Workers
from vlastovka.runtime.playtest.findings import rate
from vlastovka.runtime.playtest.paired import difference
from vlastovka.runtime.playtest.playing import Job
from vlastovka.runtime.playtest.tally import Tally

from ..model import Json

# Unless a number of games is given, the scenarios share this many states: the moves that the planner tries.
STATES = 1_500_000
STATES_A_MOVE = 100  # a move that is played needs a view and a guess, which cost about as much
FEWEST_GAMES, MOST_GAMES = 8, 100
GAMES_AT_ONCE = 8
# The parts of a table that decide how any game of it goes.
BEHAVIOUR = ("actions", "choices", "events", "fields", "flow", "kinds", "procedures", "values")


def _all_that_plays(scenario: Scenario) -> str:
    """What a scenario's games depend on: not texts, other scenarios, variants that are off or cards that it lacks."""
    facts = Facts(scenario)
    table, options = facts.table, facts.options
    parts = {
        section: {
            name: each for name, each in table[section].items() if not isinstance(each, dict) or options.has(each)
        }
        for section in BEHAVIOUR
    }
    parts["bots"] = table["bots"] | {"bands": table["bots"].get("bands", {}).get(options.scenario)}
    parts["variants"] = {name: table["variants"][name] for name in options.variants}
    parts["rules"] = {rule["id"]: rule for rule in facts.rules()}
    entries = {
        f"{kind}.{id_}": {name: value for name, value in fields.items() if name != "art"}
        for kind, among in table["entries"].items()
        for id_, fields in among.items()
        if kind != "scenario" or id_ == options.scenario
    }
    present = {*facts.copies(), f"scenario.{options.scenario}"}
    parts["entries"] = {key: fields for key, fields in entries.items() if key in present}
    named = set(json.dumps(parts, ensure_ascii=False).split('"'))
    return json.dumps([parts, {key: fields for key, fields in entries.items() if key in named}], sort_keys=True)


@dataclass
class Trial:
    """One scenario, after the change and, if it was there, before."""

    after: Scenario
    before: Scenario | None
    tallies: list[Tally] = field(default_factory=list)

    def play(self, workers: Workers, games: int | None, states: int) -> None:
        jobs = [_job(each) for each in (self.after, self.before) if each]
        self.tallies = [Tally() for _ in jobs]
        while (played := self.tallies[0].games) < (games or MOST_GAMES):
            seeds = range(played, games or min(played + GAMES_AT_ONCE, MOST_GAMES))
            if not games and played >= FEWEST_GAMES and (self.tallies[0].faults or self._cost_of(seeds.stop) > states):
                return
            for job, tally in zip(jobs, self.tallies, strict=True):
                for part in workers(job, seeds):
                    tally.add(part)

    def _cost_of(self, games: int) -> int:
        """In states, going by the games so far."""
        spent = sum(tally.states + STATES_A_MOVE * tally.actions.total() for tally in self.tallies)
        return spent * games // self.tallies[0].games

    def result(self) -> Json:
        facts, (after, *earlier) = Facts(self.after), self.tallies
        id_, games = facts.options.scenario, after.games
        found: Json = {"id": id_, "name": facts.words.name_of(f"scenarios.{id_}"), "games": games}
        found |= {"after": rate(after.wins[1], games), "before": None, "difference": None}
        for before in earlier:
            turned = len(after.won_by(1) - before.won_by(1)), len(before.won_by(1) - after.won_by(1))
            found |= {"before": rate(before.wins[1], games), "difference": difference(*turned, games)}
        return found


def _job(scenario: Scenario) -> Job:
    facts = Facts(scenario)
    return Job(facts.table, facts.choices, ["planner"] * len(facts.seats), noted=range(sys.maxsize))


def trials(before: Json | None, after: Json, renamed: dict[str, str]) -> list[Trial]:
    """Those of the scenarios that are new or may play differently. `renamed` gives their ids before."""
    found = []
    earlier, later = Catalogue(before) if before else None, Catalogue(after)
    for id_ in after["entries"]["scenario"]:
        try:
            old = Scenario(earlier, renamed.get(id_, id_)) if earlier else None
        except EngineFault:
            raise
        except (OptionError, RuleFault):
            old = None
        new = Scenario(later, id_)
        if old is None or _all_that_plays(old) != _all_that_plays(new):
            found.append(Trial(new, old))
    return found
