"""A game whose moves come from a pipe or a file, told in plain text."""

from collections.abc import Callable, Iterable

from rich.text import Text

from ..bots.faults import first_faulty, legal_moves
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
        move, seat = _meant(narrator, rest, reader)
        narrator.why(move, reader or seat, reader)
    elif command == "hint":
        # With several people, it could name one's secret to the others.
        narrator.hint(narrator.lineup.people if len(narrator.lineup.people) == 1 or not narrator.facts.hides else [])
    else:
        move, seat = _meant(narrator, line, reader)
        narrator.game.play(move, seat or reader or None)
        narrator.let_bots_move(save)


def _meant(narrator: Narrator, line: str, reader: int) -> tuple[str, int | None]:
    """A line may name what only its mover sees, though the output does not show it."""
    game, (move, mover) = narrator.game, narrator.meant(line, reader)
    if reader or narrator.referee.allows(move, mover):
        return move, mover
    readings = [(narrator.meant(line, seat)[0], seat) for seat in ([mover] if mover else game.to_act)]
    legal = [(own, seat) for own, seat in readings if narrator.referee.allows(own, seat)]
    understood = [(own, seat) for own, seat in readings if own != move]
    return next(iter(legal or understood), (move, mover))


def replay(game: Game, is_traced: bool = False, cards: Iterable[str] = (), tells_secrets: bool = False) -> None:
    """A move can name a secret, so while there are secrets to keep only the log tells what was played."""
    referee = Referee(game)
    facts, history = referee.facts, referee.history()
    several = len(facts.seats) > 1
    keeps_secrets = has_secrets(game) and not tells_secrets
    hides_moves = several and facts.hides and keeps_secrets
    narrator = Narrator(Lineup(facts.scenario.start(referee.seed), {}, 1), plain_console())
    traces = Traces(facts.scenario, cards, ONLOOKER if keeps_secrets else None) if is_traced else None

    def tell(trace: Json) -> None:
        # Even that a move was made may be a secret.
        for line in trace_lines(trace, facts.words.interface) if trace["inside"] else ():
            narrator.console.print(Text(f"  {line}"), soft_wrap=True)

    def announce(seat: int, move: str) -> None:
        if not hides_moves:
            spelt = facts.words.spelt(move)
            say(narrator.console, f"> {seat} {spelt}" if several and seat else f"> {spelt}")
        if traces:
            tell(traces.move(narrator.game, move, seat))

    narrator.title()
    if traces:
        say(narrator.console, facts.words.interface("trace.secrets") if keeps_secrets else "")
        tell(traces.setup(referee.seed))
    narrator.news(0)
    for seat, move in history:
        announce(seat, move)
        narrator.referee.play(seat, move)
        narrator.news(0)
    narrator.screen(0)
    narrator.outcome()
    # A move that faults leaves the game as it was, so no save has it among its moves.
    if (is_traced or not keeps_secrets) and (faulty := first_faulty(game, legal_moves(game))):
        narrator.console.print()
        if keeps_secrets:
            say(narrator.console, facts.words.interface("trace.secret_fault"))
        else:
            announce(faulty.seat, faulty.move)
            say(narrator.console, facts.words.interface("trace.next_fault", problem=faulty.fault))
