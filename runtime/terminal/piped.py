"""A game whose moves come from a pipe or a file, told in plain text."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from ..bots.faults import first_faulty, legal_moves
from ..campaigns import standing_of
from ..engine.errors import EngineFault, IllegalMove, OptionError, RuleFault
from ..engine.game import Game
from ..engine.referee import ONLOOKER, Referee
from ..engine.referee.traces import Traces, has_secrets, trace_lines
from ..engine.table.types import Json
from ..sitting import Sitting
from ..translation import say, translated
from .narrator import Narrator
from .output import plain_console, show


class BadLine(Exception):
    """A line of the input that cannot be played. Its text names the line."""


def play_lines(sitting: Sitting, lines: Iterator[tuple[int, str]]) -> bool:
    """Tells only what every seat knows, since anyone may read the output; or what the one person among bots does.

    Returns whether the game has ended. The lines that are left then belong to the next game of its campaign.
    """
    narrator, lineup = Narrator(sitting, plain_console()), sitting.lineup
    reader = lineup.people[0] if lineup.names and len(lineup.people) == 1 else 0
    narrator.title()
    sitting.let_bots_move()
    narrator.news(reader)
    while not ((standing := standing_of(lineup.game)) and standing.next):
        number, raw = next(lines, (0, "quit"))
        line = " ".join(raw.lstrip("\ufeff").partition("#")[0].split())
        if narrator.command(line) == "quit":
            break
        try:
            if line:
                show(narrator.console, f"> {line[:200]}")
                _obey(narrator, line, reader)
        except EngineFault:
            raise
        except (IllegalMove, RuleFault, OptionError) as refusal:
            problem = translated(refusal, narrator.words.language)
            raise BadLine(
                say("line {number}: {line}: {problem}", number=number, line=line[:200], problem=problem)
            ) from None
        narrator.news(reader)
    narrator.screen(reader)
    narrator.outcome()
    return lineup.game.winners is not None


def _obey(narrator: Narrator, line: str, reader: int) -> None:
    verb, _, rest = line.partition(" ")
    command = narrator.command(verb)
    if command == "help":
        narrator.help()
    elif command == "rules":
        narrator.rules()
    elif command == "undo":
        for note in narrator.undo([reader]):
            show(narrator.console, note)
    elif command == "why":
        move, seat = _meant(narrator, rest, reader)
        narrator.why(move, reader or seat, reader)
    elif command == "hint":
        # With several people, it could name one's secret to the others.
        narrator.hint(narrator.lineup.people if len(narrator.lineup.people) == 1 or not narrator.facts.hides else [])
    else:
        move, seat = _meant(narrator, line, reader)
        narrator.sitting.play((seat or reader or None, move))
        narrator.sitting.let_bots_move()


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
    narrator = Narrator(Sitting(facts.scenario.start(referee.seed)), plain_console())
    traces = Traces(facts.scenario, cards, ONLOOKER if keeps_secrets else None) if is_traced else None

    def tell(trace: Json) -> None:
        # Even that a move was made may be a secret.
        for line in trace_lines(trace, facts.words.interface) if trace["inside"] else ():
            narrator.console.print(Text(f"  {line}"), soft_wrap=True)

    def announce(seat: int, move: str) -> None:
        if not hides_moves:
            spelt = facts.words.spelt(move)
            show(narrator.console, f"> {seat} {spelt}" if several and seat else f"> {spelt}")
        if traces:
            tell(traces.move(narrator.game, move, seat))

    narrator.title()
    if traces:
        show(narrator.console, facts.words.interface("trace.secrets") if keeps_secrets else "")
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
            show(narrator.console, facts.words.interface("trace.secret_fault"))
        else:
            announce(faulty.seat, faulty.move)
            show(
                narrator.console,
                facts.words.interface("trace.next_fault", problem=translated(faulty.fault, facts.words.language)),
            )
