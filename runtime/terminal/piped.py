"""A game whose moves come from a pipe or a file, told in plain text."""

from collections.abc import Callable, Iterable

from ..engine.errors import IllegalMove, RuleFault
from ..engine.game import Game
from .narrator import Narrator
from .output import plain_console, say


class BadLine(Exception):
    """A line of the input that cannot be played. Its text names the line."""


def play_lines(game: Game, lines: Iterable[str], save: Callable[[], None]) -> None:
    """Tells only what every seat knows, since anyone may read the output."""
    narrator = Narrator(game, plain_console())
    narrator.title()
    narrator.news(0)
    for number, raw in enumerate(lines, 1):
        line = " ".join(raw.lstrip("\ufeff").partition("#")[0].split())
        if line == "quit":
            break
        try:
            if line:
                say(narrator.console, f"> {line[:200]}")
                _obey(narrator, line)
        except (IllegalMove, RuleFault, ValueError) as refusal:
            raise BadLine(f"line {number}: {line[:200]}: {refusal}") from None
        save()
        narrator.news(0)
    narrator.screen(0)
    narrator.outcome()


def _obey(narrator: Narrator, line: str) -> None:
    verb, _, rest = line.partition(" ")
    command = None if narrator.is_action(verb) else verb
    if command == "help":
        narrator.help()
    elif command == "rules":
        narrator.rules()
    elif command == "undo":
        for note in narrator.undo([0]):
            say(narrator.console, note)
    elif command == "why":
        narrator.why(*narrator.meant(rest, 0), 0)
    else:
        narrator.game.play(*narrator.meant(line, 0))


def replay(game: Game) -> None:
    history = [(seat, game._program.words.spelt(move)) for seat, move in game._history()]
    several = len(game._program.world.seats) > 1
    lines = [f"{seat} {move}" if several else move for seat, move in history]
    play_lines(game._scenario.start(game._seed), lines, lambda: None)
