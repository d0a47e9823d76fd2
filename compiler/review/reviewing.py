"""The review of one set, and of a whole change. What must be mended becomes an ordinary diagnostic."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from vlastovka.runtime import Scenario
from vlastovka.runtime.command_line import pasteable
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.engine.table.wording import readable
from vlastovka.runtime.playtest.batches import Workers
from vlastovka.runtime.playtest.replays import save_replays
from vlastovka.runtime.playtest.tally import Fault

from ..build import Build
from ..diagnostics import Span
from ..examples.running import run_example
from ..messages import say
from ..model import Json, Model
from ..reading.folders import SET, shown
from .changes import NAMED, Change, compare
from .playtests import STATES, Trial, trials
from .touched import Side, touched


@dataclass
class Reviewed:
    """A set or a ruleset that the change touches."""

    role: str
    path: PurePosixPath
    before: Build | None
    after: Build | None
    moved_from: PurePosixPath | None = None
    changes: list[Change] = field(default_factory=list)
    examples: list[bool] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    scenarios: list[Json] = field(default_factory=list)

    @property
    def name(self) -> str:
        model = next((each.model for each in (self.after, self.before) if each and each.model), None)
        written = model.top.header.get("name") if model else None
        name = written.get(model.top.language) if model and isinstance(written, dict) else written
        return str(name or readable(self.path.name))

    @property
    def status(self) -> str:
        if self.after is None or self.before is None:
            return "new" if self.after else "deleted"
        if self.role != SET:
            return "rules"
        if self.after.table is None or self.before.table is None:
            return "invalid" if self.after.table is None else "invalid_before"
        return "changed" if self.changes else "same"


def review(before: Side, after: Side, wanted: Callable[[PurePosixPath], bool]) -> list[Reviewed]:
    """All but the games."""
    found = [
        Reviewed(role, path, before.build(role, path), after.build(role, path))
        for role, path in touched(before, after)
        if wanted(path)
    ]
    for new in [each for each in found if each.before is None]:
        gone = (each for each in found if each.after is None and (each.role, each.name) == (new.role, new.name))
        if old := next(gone, None):
            new.before, new.moved_from = old.before, old.path
            found.remove(old)
    for each in found:
        if each.after and each.after.table:
            _review_set(each, each.after)
    return found


def _review_set(reviewed: Reviewed, after: Build) -> None:
    assert after.table and after.model
    before = reviewed.before if reviewed.before and reviewed.before.table else None
    if before:
        reviewed.changes = compare(before, after)
        _warn_of_lost_ids(reviewed.changes, before, after.model)
    new_rules = [each.id for each in reviewed.changes if any(one["field"] == "rules" for one in each.fields)]
    fired: set[str] = set()
    linked: dict[str, Scenario] = {}
    reviewed.examples = [run_example(after.table, each, after.report, linked, fired) for each in after.examples]
    if before or reviewed.before is None:
        _warn_of_unexercised(after.model, new_rules if before else None, {id_.partition("#")[0] for id_ in fired})
    renamed = {each.id: each.was for each in reviewed.changes if each.was and each.id.startswith("scenarios.")}
    ids = {new.partition(".")[2]: old.partition(".")[2] for new, old in renamed.items()}
    reviewed.trials = trials(before.table if before else None, after.table, ids)


def _warn_of_lost_ids(changes: list[Change], before: Build, model: Model) -> None:
    assert before.model and before.table
    entries, earlier = model.written_entries(), before.model.written_entries()
    for change in changes:
        section, _, name = (old := change.was or change.id).partition(".")
        if change.change in ("removed", "renamed") and (
            old in earlier or (section in NAMED and name in before.table[section])
        ):
            at = entries[change.id].name.at if change.id in entries else Span(model.top.header.at.source)
            message = say("`{id}` is gone, but add-ons and lists of cards elsewhere may use it.", id=old)
            if change.was:
                message = say(
                    "`{id}` is now `{new}`, but add-ons and lists of cards elsewhere may use the old id.",
                    id=old,
                    new=change.id,
                )
            fix = say(
                "Keep the id if the set has been published. Its `name` can change freely. "
                "In a sheet, write the old id in a column `id`."
            )
            model.report.warning(at, "removed-id", message, fix)


def _warn_of_unexercised(model: Model, new_rules: list[str] | None, exercised: set[str]) -> None:
    """With None, the whole set is new."""
    for key, entry in model.written_entries().items():
        is_own_card = entry.layer.rank == model.top.rank and entry.kind.name != "scenario"
        is_new = new_rules is None or key in new_rules
        if is_own_card and is_new and entry.written.get("rules") and key not in exercised:
            message = say("`{id}` has new rules, and they apply in no example.", id=entry.name)
            model.report.warning(entry.name.at, "unexercised", message, say("Add an example that shows what it does."))


def play(
    found: list[Reviewed], workers: AbstractContextManager[Workers], games: int | None, replays: Callable[[], Path]
) -> Iterator[Trial]:
    """Yields each trial just before it is played."""
    if not (count := sum(len(each.trials) for each in found)):
        return
    with workers as running:
        for reviewed in found:
            for trial in reviewed.trials:
                yield trial
                trial.play(running, games, STATES // count)
                reviewed.scenarios.append(_judged(reviewed, trial, replays))


def _judged(reviewed: Reviewed, trial: Trial, replays: Callable[[], Path]) -> Json:
    assert reviewed.after and reviewed.after.model
    model, facts, result = reviewed.after.model, Facts(trial.after), trial.result()
    scenario, own = model.entries["scenario"][result["id"]], result["after"]
    result["band"] = band = facts.table["bots"].get("bands", {}).get(result["id"])
    if band and (own["high"] * 100 < band[0] or own["low"] * 100 > band[1]):
        message = say(
            "The planner wins {rate} of `{id}` ({low} to {high}), clearly outside {least}% to {most}%.",
            id=scenario.name,
            least=band[0],
            most=band[1],
            **{key: f"{share:.0%}" for key, share in own.items()},
        )
        fix = say("Change the scenario or its `win_rate`. `vlastovka tune` searches for settings.")
        model.report.error(scenario.written.key("win_rate").at, "win-rate", message, fix)
    faults = trial.tallies[0].faults
    saved = save_replays(facts, faults, replays(), reviewed.path.name, result["id"]) if faults else {}
    result["faults"] = [{"seed": each.seed, "problem": each.problem, "replay": saved.get(each.seed)} for each in faults]
    first_of_cause: dict[str, Fault] = {}
    for fault in faults:
        first_of_cause.setdefault(fault.site or fault.problem, fault)
    for fault in first_of_cause.values():
        message = say(
            "`{id}` does not end with seed {seed}. {problem}", id=scenario.name, seed=fault.seed, problem=fault.problem
        )
        options = ["--scenario", result["id"], "--seed", str(fault.seed), "--games", "1"]
        again = pasteable(["vlastovka", "simulate", shown(model.top.folder), *options])
        fix = say("`{command}` meets it again, and saves a replay.", command=again)
        model.report.error(model.positions.get(fault.site, scenario.name.at), "rule-fault", message, fix)
    return result
