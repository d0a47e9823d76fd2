"""Chooses the example that a booklet tells as a worked turn."""

from contextlib import suppress

from vlastovka.runtime.engine.errors import IllegalMove, OptionError, RuleFault
from vlastovka.runtime.engine.game import Game
from vlastovka.runtime.engine.referee import Referee, split_seat
from vlastovka.runtime.engine.table.types import Code

from ..model import Json
from .lowering import Example
from .running import scenario_for

MOST_MOVES, MOST_TRIED = 10, 5


def _opening(example: Example) -> tuple[list[Code], list[str]]:
    """What it arranges before its first move, and its moves up to the next arrangement."""
    given: list[Code] = []
    moves: list[str] = []
    for step in example.steps:
        if step.kind == "until" or (step.kind == "given" and moves):
            break
        given += step.code if step.kind == "given" else []
        moves += [step.written] * (step.kind == "play")
    return given, moves[:MOST_MOVES]


def worked_example(table: Json, examples: list[Example], language: str) -> tuple[Game, Game] | None:
    """The best has the most sorts of move, and is nearest to the game that a newcomer plays first."""

    def rank(example: Example) -> tuple[bool, bool, int]:
        is_usual = example.written.get("scenario") in (None, table["default_scenario"]) and not example.written.get(
            "variants"
        )
        given, moves = _opening(example)
        sorts = len({split_seat(move)[0].partition(" ")[0] for move in moves})
        return is_usual and sorts > 1, "about" in example.written, sorts - bool(given)

    for example in sorted(examples, key=rank, reverse=True)[:MOST_TRIED]:
        given, moves = _opening(example)
        with suppress(IllegalMove, OptionError, RuleFault):  # `test` reports that
            game = scenario_for(table, example, language).start(example.written.get("seed", 0))
            Referee(game).arrange(given)
            before = game.copy()
            for move in moves:
                game.play(*split_seat(move))
            if moves:
                return before, game
    return None
