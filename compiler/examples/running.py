"""Plays an example, and says at which step it fails."""

import json
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from vlastovka.runtime import IllegalMove, RuleFault, Scenario
from vlastovka.runtime.engine.errors import EngineFault, OptionError
from vlastovka.runtime.engine.game import Game
from vlastovka.runtime.engine.referee import Expression, Facts, Referee, split_seat

from ..diagnostics import Report
from ..messages import LANGUAGES, say, told, translated, worded
from ..model import Json
from .lowering import Example, Step
from .tracing import Journal

MOST_REPEATS = 1000
MOST_MOVES_TOLD = 6
MISSPELT = ("action", "form", "known")
FIX = say("Mend the rules, or the example if it expects the wrong thing.")


def run_example(
    table: Json,
    example: Example,
    report: Report,
    linked: dict[str, Scenario] | None = None,
    fired: set[str] | None = None,
    journal: Journal | None = None,
) -> bool:
    """Examples of one table may share `linked`, because linking takes longer than playing.

    `fired` gains the ids of the rules that applied. A failure has the trace of the last move as its notes.
    """
    at, journal = example.name.at, journal or Journal(example)
    try:
        journal.scenario = _scenario(table, example, {} if linked is None else linked, fired)
        seed = example.written.get("seed", 0)
        journal.note("setup", at, lambda traces, named: traces.setup(seed, named))
        game = journal.scenario.start(seed)
        for step in example.steps:
            at = step.at
            if problem := STEPS[step.kind](game, step, journal):
                break
        else:
            return True
    except EngineFault:
        raise
    except RuleFault as fault:
        message = fault.problem if fault.site.startswith("examples.") else told(fault)
        problem = worded({each: journal.with_paths(translated(message, each)) for each in LANGUAGES})
    except OptionError as fault:
        problem = told(fault)
    message = say("{name}: {problem}", name=example.name, problem=problem)
    report.error(at, "example-failed", message, FIX, journal.ending(at))
    return False


def scenario_for(table: Json, example: Example, language: str | None = None) -> Scenario:
    written = example.written
    name = written.get("scenario", table["default_scenario"])
    scenarios = {**table["entries"]["scenario"], name: table["entries"]["scenario"][name] | example.fields}
    changes = {"entries": table["entries"] | {"scenario": scenarios}, "rules": table["rules"] + example.rules}
    return Scenario(table | changes, name, written.get("variants", ()), written.get("players"), language=language)


def _scenario(table: Json, example: Example, linked: dict[str, Scenario], fired: set[str] | None) -> Scenario:
    options = [example.written.get(part) for part in ("scenario", "variants", "players")]
    if (key := json.dumps([options, example.fields, example.rules])) not in linked:
        scenario = scenario_for(table, example)
        linked[key] = scenario if fired is None else Facts(scenario).watching(fired)
    return linked[key]


def _given(game: Game, step: Step, journal: Journal) -> None:
    before = game.copy()
    journal.note("given", step.at, lambda traces, named: traces.arrangement(before, step.code, named))
    Referee(game).arrange(step.code)


def _linked(game: Game, code: list[Any]) -> Expression:
    return Expression(Referee(game).facts.scenario, code)


def _play(game: Game, step: Step, journal: Journal) -> str | None:
    (move, seat), before = split_seat(step.written), game.copy()
    journal.note("play", step.at, lambda traces, named: traces.move(before, move, seat, named))
    try:
        game.play(move, seat)
    except IllegalMove as refusal:
        if refusal.requirement in MISSPELT:
            legal = game.moves(seat)
            alike = [each for each in legal if each.split()[:1] == move.lower().split()[:1]] or legal
            return say(
                "`{step}` is refused. {refusal} A move names by id what its player sees, as in: {moves}.",
                step=step.written,
                refusal=refusal,
                moves=", ".join(alike[:MOST_MOVES_TOLD]),
            )
        return say(
            "`{step}` is refused ({requirement}). {refusal}",
            step=step.written,
            requirement=refusal.requirement,
            refusal=refusal,
        )
    return None


def _until(game: Game, step: Step, journal: Journal) -> str | None:
    done = _linked(game, step.code)
    for move in islice(cycle(step.written), MOST_REPEATS):
        if done.holds(game):
            return None
        if problem := _play(game, replace(step, written=move), journal):
            return problem
    return say("This does not hold even after {limit} moves.", limit=MOST_REPEATS)


def _refuse(game: Game, step: Step, journal: Journal) -> str | None:
    (move, seat), before = split_seat(step.written), game.copy()
    journal.note("refuse", step.at, lambda traces, named: traces.move(before, move, seat, named))
    try:
        game.copy().play(move, seat)
    except IllegalMove as refusal:
        if step.because is None and refusal.requirement in MISSPELT:
            return say(
                "`{step}` may be misspelt. {refusal} If that is meant, add `because: {requirement}`.",
                step=step.written,
                refusal=refusal,
                requirement=refusal.requirement,
            )
        if step.because not in (None, refusal.requirement):
            return say(
                "`{step}` is refused because of `{requirement}`, not `{because}`.",
                step=step.written,
                requirement=refusal.requirement,
                because=step.because,
            )
        return None
    return say("`{step}` is allowed.", step=step.written)


def _expect(game: Game, step: Step, journal: Journal) -> str | None:
    now = game.copy()
    journal.note("expect", step.at, lambda traces, named: traces.expectation(now, step.code, named))
    if _linked(game, step.code).holds(game):
        return None
    if step.subject is None:
        return say("This does not hold.")
    found = _linked(game, step.subject.code).as_data(str(step.subject.type), game)
    return say("This does not hold: the left side is {found}.", found=_show(found))


def _show(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_show, value))}]"
    return "nothing" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _outcome(game: Game, step: Step, journal: Journal) -> str | None:
    found = getattr(game, step.kind)
    if found is None:
        return say("The game is not over.")
    return None if list(found) == step.written else say("`{kind}` is {found}.", kind=step.kind, found=_show(found))


def _moves(game: Game, step: Step, journal: Journal) -> str | None:
    return (
        None
        if sorted(game.moves()) == sorted(step.written)
        else say("The legal moves are {found}.", found=_show(game.moves()))
    )


STEPS = {
    "given": _given,
    "play": _play,
    "until": _until,
    "refuse": _refuse,
    "expect": _expect,
    "moves": _moves,
    "to_act": _outcome,
    "winners": _outcome,
    "scores": _outcome,
}
