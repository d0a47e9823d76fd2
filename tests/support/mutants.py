"""Tries a damaged table or save: it must be refused with a message, or be played without running any of its text."""

import random
import re
import sys
from contextlib import contextmanager, suppress
from functools import cache
from math import inf

from support.games import HARBOUR_RUN, ROOT, table_of
from support.mutations import CANARY, Mutator
from support.random_rules import random_table
from support.sets import run
from vlastovka.runtime import IllegalMove, RuleFault, Scenario
from vlastovka.runtime.engine.errors import EngineFault, OptionError, TableError
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.engine.run import runner
from vlastovka.runtime.engine.table.outline import SAVE_FORMAT
from vlastovka.runtime.files import FileError, load_game, read_table

SETS = ROOT / "tests" / "sets"
SMALL = ["tic-tac-toe", "kuhn-poker", *(SETS / name for name in ("hidden-roles", "look-first", "rerolls", "ruled-out"))]
MIDDLING = ["connect-four", "windfall", *(SETS / name for name in ("court-letters", "fireworks", "sealed-bids"))]
# The numbers are seeds of random rules, which use all of the language.
LARGE = [*range(8), SETS / "tiles", HARBOUR_RUN, "fellowship"]
GAMES = [*SMALL * 15, *MIDDLING * 5, *LARGE]
MOVES = 6
MOST_STEPS = 200_000
SHARE_OF_SAVES, SHARE_IN_THE_TERMINAL = 0.2, 0.05
GENERATED_NAME = re.compile(r"[kv][0-9]+|s|len|tuple|iter|left|get|index|append|extend|spend")
NEVER = (CANARY, "os.system", "os.exec", "os.posix_spawn", "subprocess.Popen", "socket.connect")


class Watch:
    """An audit hook that notes each sign of a file's text being run."""

    def __init__(self):
        self.signs = None
        sys.addaudithook(self._hear)

    def _hear(self, event, args):
        if self.signs is None:
            return
        if event in NEVER or (event in ("compile", "import", "open") and CANARY in str(args[0])):
            self.signs.append(event)
        elif event in ("function.__new__", "exec") and getattr(args[0], "co_filename", "") == "<rules>":
            code = args[0]
            self.signs += [name for name in (*code.co_names, *code.co_varnames) if not GENERATED_NAME.fullmatch(name)]
            self.signs += [each for each in code.co_consts if isinstance(each, str | bytes)]

    @contextmanager
    def no_code_runs(self):
        self.signs = signs = []
        try:
            yield
        finally:
            self.signs = None
        assert not signs, f"code was run: {signs}"


watch = cache(Watch)  # a hook cannot be taken away again


@cache
def original(game):
    return random_table(game) if isinstance(game, int) else table_of(game)


@cache
def mutator(game, is_save):
    if not is_save:
        return Mutator(original(game))
    played, rng = Scenario(original(game)).start(1), random.Random(1)
    with suppress(RuleFault):
        for _ in range(MOVES):
            if played.winners is None:
                played.play(rng.choice(played.moves()))
    referee = Referee(played)
    saved = {"format": SAVE_FORMAT, "table": original(game), "options": referee.facts.choices, "seed": 1}
    return Mutator(saved | {"moves": [[*each] for each in referee.history()]})


@contextmanager
def few_steps():
    """A runaway rule is stopped sooner."""
    usual, runner.MOST_STEPS = runner.MOST_STEPS, MOST_STEPS
    try:
        yield
    finally:
        runner.MOST_STEPS = usual


def try_mutant(seed, path, games=GAMES):
    """Tells what became of it. Any exception is a failure."""
    rng = random.Random(seed)
    game, is_save = rng.choice(games), rng.random() < SHARE_OF_SAVES
    path.write_bytes(mutator(game, is_save).mutant(rng))
    with watch().no_code_runs(), few_steps():
        outcome = _outcome(path, is_save, rng)
    return f"{'save' if is_save else 'table'} {outcome}"


def _outcome(path, is_save, rng):
    try:
        game = load_game(path) if is_save else _started(read_table(path), rng)
    except EngineFault:
        raise
    except (FileError, TableError, OptionError, RuleFault) as refusal:
        assert 10 < len(str(refusal)) < 5000
        return "stopped by a rule's fault" if isinstance(refusal, RuleFault) else "refused"

    facts, seed, outcome = Referee(game).facts, rng.random(), "played"
    own_runner = facts.scenario._model.runner
    own_runner.fast, own_runner.steps_until_fast = None, inf
    for is_fast in (False, True):
        if is_fast:
            own_runner.use_fast_path()
        try:
            _play(game.copy(), facts, random.Random(seed), history := [])
        except EngineFault:
            raise
        except RuleFault:
            outcome = "stopped by a rule's fault"
    assert own_runner.fast, "the fast path raised an exception where the interpreter did not"
    if rng.random() < SHARE_IN_THE_TERMINAL:
        _play_in_the_terminal(["--load", path] if is_save else [path, "--seed", 1], history)
    return outcome


def _started(table, rng):
    variants = [name for name in table["variants"] if rng.random() < 0.3]
    try:
        return Scenario(table, variants=variants).start(1)
    except OptionError:
        return Scenario(table).start(1)


def _play(game, facts, rng, history):
    for number in range(MOVES):
        if game.winners is not None:
            break
        seat = rng.choice([each for each in game.to_act if game.moves(each)])
        move = rng.choice(game.moves(seat))
        if number % 3 == 0:
            Referee(game).menu(seat)
            with suppress(IllegalMove):
                game.copy().play(f"{move.split()[0]} {rng.choice(game.moves()).split()[-1]}", seat)
        history.append(f"{seat} {move}")
        game.play(move, seat)
    for seat in facts.seats[:3]:
        view, _ = game.view(seat), game.log(seat)
    # A guess says so if the rules have broken what the view promises.
    with suppress(OptionError):
        facts.guess(view, 1).moves()


def _play_in_the_terminal(arguments, moves):
    lines = "\n".join(["help", "rules", *moves, "why nothing", "undo"]).encode("utf-8", "replace")
    result = run("play", *arguments, input=lines)
    assert "fault in Vlaštovka" not in result.stderr, result.stderr
    assert result.exit_code == 0 or "Error: " in result.stderr
