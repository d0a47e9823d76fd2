"""A game whose moves come from a pipe or a file, told in plain text."""

from collections.abc import Callable, Iterable

from rich.text import Text

from ..bots.lineup import Lineup
from ..engine.errors import EngineFault, IllegalMove, OptionError, RuleFault
from ..engine.game import Game
from ..engine.referee import ONLOOKER, Referee
from ..engine.referee.traces import Traces, has_secrets, trace_lines
from ..engine.table.types import Json
from .narrator import Narrator
from .output import plain_console, say


class BadLine(Exception):
    """A line of the input that cannot be played. Its text names the line."""


def play_lines(lineup: Lineup, lines: Iterable[str], save: Callable[[], None]) -> None:
    """Tells only what every seat knows, since anyone may read the output; or what the one person among bots does."""
    narrator = Narrator(lineup, plain_console())
    reader = lineup.people[0] if lineup.names and len(lineup.people) == 1 else 0
    narrator.title()
    narrator.let_bots_move(save)
    narrator.news(reader)
    for number, raw in enumerate(lines, 1):
        line = " ".join(raw.lstrip("\ufeff").partition("#")[0].split())
        if line == "quit":
            break
        try:
            if line:
                say(narrator.console, f"> {line[:200]}")
                _obey(narrator, line, reader, save)
        except EngineFault:
            raise
        except (IllegalMove, RuleFault, OptionError) as refusal:
            raise BadLine(f"line {number}: {line[:200]}: {refusal}") from None
        save()
        narrator.news(reader)
    narrator.screen(reader)
    narrator.outcome()


def _obey(narrator: Narrator, line: str, reader: int, save: Callable[[], None]) -> None:
    verb, _, rest = line.partition(" ")
    command = None if narrator.is_action(verb) else verb
    if command == "help":
        narrator.help()
    elif command == "rules":
        narrator.rules()
    elif command == "undo":
        for note in narrator.undo([reader]):
            say(narrator.console, note)
    elif command == "why":
        move, seat = narrator.meant(rest, reader)
        narrator.why(move, reader or seat, reader)
    elif command == "hint":
        # With several people, it could name one's secret to the others.
        narrator.hint(narrator.lineup.people if len(narrator.lineup.people) == 1 or not narrator.facts.hides else [])
    else:
        move, seat = narrator.meant(line, reader)
        narrator.game.play(move, seat or reader or None)
        narrator.let_bots_move(save)


def replay(game: Game, is_traced: bool = False, cards: Iterable[str] = ()) -> None:
    """A move can name a secret, so while there are secrets to keep only the log tells what was played."""
    referee = Referee(game)
    facts, history = referee.facts, referee.history()
    several = len(facts.seats) > 1
    secret = several and facts.hides and game.winners is None
    narrator = Narrator(Lineup(facts.scenario.start(referee.seed), {}, 1), plain_console())
    traces = Traces(facts.scenario, cards, ONLOOKER if has_secrets(game) else None) if is_traced else None

    def tell(trace: Json) -> None:
        # Even that a move was made may be a secret.
        for line in trace_lines(trace, facts.words.interface) if trace["inside"] else ():
            narrator.console.print(Text(f"  {line}"), soft_wrap=True)

    narrator.title()
    if traces:
        say(narrator.console, facts.words.interface("trace.secrets") if has_secrets(game) else "")
        tell(traces.setup(referee.seed))
    narrator.news(0)
    for seat, move in history:
        if not secret:
            spelt = facts.words.spelt(move)
            say(narrator.console, f"> {seat} {spelt}" if several and seat else f"> {spelt}")
        if traces:
            tell(traces.move(narrator.game, move, seat))
        narrator.referee.play(seat, move)
        narrator.news(0)
    narrator.screen(0)
    narrator.outcome()
