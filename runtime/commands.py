"""The commands that run games. They work on rule tables, and are handed a function that compiles a set."""

import io
import os
import shlex
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from .bots import BOTS, DEFAULT_STRENGTH
from .bots.table import Company
from .engine.errors import SIGNS_OF_DAMAGE, OptionError, RuleFault, TableError
from .engine.game import Scenario
from .engine.options import difficulty_steps, require_offered
from .engine.state import Json
from .engine.wording import inert
from .files import FileError, load_game, read_table, save_game

Compiler = Callable[[str], Json]
FILE = click.Path(dir_okay=False, path_type=Path)


class Failure(click.ClickException):
    """Ends a command with status 1."""

    def __init__(self, problem: object) -> None:
        super().__init__(inert(str(problem)))


@contextmanager
def failures_reported() -> Iterator[None]:
    try:
        yield
    except OptionError as problem:
        raise click.UsageError(inert(str(problem))) from None
    except (FileError, TableError, RuleFault) as problem:
        raise Failure(problem) from None


@contextmanager
def damage_reported(path: Path | None) -> Iterator[None]:
    """A table from a file may be wrong in ways that its schema cannot see."""
    try:
        with failures_reported():
            yield
    except SIGNS_OF_DAMAGE:
        if path is None:
            raise
        raise Failure(f"{path} is damaged. Use another copy, or start again from its set.") from None


def tolerate_any_console() -> None:
    """A console that has no `č` shows a question mark instead of stopping the program."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def table_file(name: str) -> Path | None:
    return Path(name) if os.path.isfile(name) and not name.lower().endswith((".yaml", ".yml")) else None  # noqa: PTH113


def table_of(name: str) -> Json:
    """SET is a compiled table, a folder or a bundled set's name."""
    compile_set: Compiler = click.get_current_context().obj
    path = table_file(name)
    return read_table(path) if path else compile_set(name)


def _settings(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for each in given:
        if "=" not in each:
            raise click.BadParameter(f"write NAME=VALUE, such as rounds=4, not {each!r}.")
    return {name.strip(): value for name, _, value in (each.partition("=") for each in given)}


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--scenario", metavar="ID", help="The scenario. By default the set's first."),
        click.option("--variant", "variants", metavar="ID", multiple=True, help="Switch a variant on. Repeatable."),
        click.option(
            "--difficulty",
            metavar="STEP",
            multiple=True,
            help="easier, harder, or a step that `vlastovka list SET` shows. Repeatable.",
        ),
        click.option("--players", type=int, metavar="N", help="By default the fewest allowed."),
        click.option(
            "--set",
            "settings",
            metavar="NAME=VALUE",
            multiple=True,
            callback=_settings,
            help="Change a setting. Repeatable.",
        ),
        click.option("--seed", type=int, metavar="N", help="The same seed gives the same shuffles."),
        click.option("--lang", "language", metavar="CODE", help="By default the set's own language."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def scenario_of(name: str, difficulty: tuple[str, ...], variants: tuple[str, ...], **options: Any) -> Scenario:
    """From SET and the options that `game_options` adds, but for the seed."""
    table = table_of(name)
    return Scenario(table, variants=[*variants, *difficulty_steps(table, difficulty)], **options)


def bot_options(command: Callable[..., None]) -> Callable[..., None]:
    help_ = f"{' or '.join(BOTS)}, for one seat or for all. Repeatable."
    strength = click.option(
        "--strength",
        type=click.IntRange(1, 100),
        default=DEFAULT_STRENGTH,
        metavar="N",
        help=f"How much the planner thinks. By default {DEFAULT_STRENGTH}.",
    )
    return click.option("--bot", "bots", metavar="[SEAT=]NAME", multiple=True, help=help_)(strength(command))


def seated_bots(given: tuple[str, ...], players: int) -> dict[int, str]:
    """The name of each seat's bot. One that is given with its seat wins over one for all."""
    seated: dict[int, str] = {}
    for seat, _, name in sorted((each.rpartition("=") for each in given), key=lambda parts: bool(parts[0])):
        require_offered("bot", name, BOTS)
        if seat.isascii() and seat.isdigit() and len(seat) < 4 and int(seat) > players:
            raise OptionError(f"There is no seat {seat} in a game for {players}. Add --players {seat}.")
        if seat:
            require_offered("seat", seat, map(str, range(1, players + 1)))
        seated |= dict.fromkeys([int(seat)] if seat else range(1, players + 1), name)
    return seated


def user_folder(name: str) -> Path:
    folder = Path(click.get_app_dir("vlastovka")) / name
    with suppress(OSError):  # the first write then says what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def fresh_save_path(scenario: str) -> Path:
    folder = user_folder("saves")
    name = "".join(filter(str.isidentifier, scenario))[:40]
    return folder / f"{datetime.now():%Y%m%d-%H%M%S}-{name}-{os.urandom(4).hex()}.json"


@click.command()
@click.argument("name", metavar="[SET]", required=False)
@game_options
@bot_options
@click.option("--save", type=FILE, help="Save to this new file after each move.")
@click.option("--load", type=FILE, help="Go on with a saved game, and keep saving to it.")
def play(
    name: str | None,
    save: Path | None,
    load: Path | None,
    seed: int | None,
    bots: tuple[str, ...],
    strength: int,
    **options: Any,
) -> None:
    """Play in the terminal, from the keyboard or from piped moves.

    From the keyboard a game is always saved: without --save, in your user folder.
    """
    fixed_by_save = [value for key, value in options.items() if key != "language"]
    if load and (seed is not None or any(fixed_by_save)):
        raise click.UsageError("A saved game has its own scenario, variants, players, settings and seed.")
    with damage_reported(load or (table_file(name) if name else None)):
        if load:
            game = load_game(load, options["language"])
        elif name:
            game = scenario_of(name, **options).start(seed)
        else:
            raise click.UsageError("Name a set (see `vlastovka list`), or give --load FILE.")
        if save and os.path.isfile(save) and save.stat().st_size and not (load and save.samefile(load)):  # noqa: PTH113
            raise Failure(f"{save} exists already. Go on with it by --load, or choose another name.")
        company = Company(game, seated_bots(bots, len(game._program.world.seats)), strength)
        if sys.stdin.isatty():
            _from_keyboard(company, save or load or fresh_save_path(game._program.options.scenario))
        else:
            _from_pipe(company, save or load)


def _from_keyboard(company: Company, path: Path) -> None:
    from rich.console import Console

    from .terminal.keyboard import Keyboard

    with suppress(ImportError):
        import readline  # noqa: F401 (gives the prompt its editing keys)

    save_game(game := company.game, path)
    Keyboard(company, Console(highlight=False), lambda: save_game(game, path)).run()
    save_game(game, path)  # Ctrl-C may have come between a move and its saving
    if game.winners is None:
        # As it was typed, where the program is not on the path.
        program = "vlastovka" if shutil.which("vlastovka") or not Path(sys.argv[0]).is_file() else sys.argv[0]
        command = shlex.join(
            [program, "play", "--load", str(path), *(f"--bot={seat}={name}" for seat, name in company.names.items())]
        )
        click.echo(game._program.words.interface("saved", command=command))


def _from_pipe(company: Company, path: Path | None) -> None:
    from .terminal.piped import BadLine, play_lines

    def save() -> None:
        if path:
            save_game(company.game, path)

    save()
    try:
        play_lines(company, (line for chunk in sys.stdin for line in chunk.splitlines()), save)
    except BadLine as problem:
        raise Failure(problem) from None


@click.command()
@click.argument("file", type=FILE)
@click.option("--lang", "language", metavar="CODE", help="By default the language that it was played in.")
def replay(file: Path, language: str | None) -> None:
    """Tell a saved game from its start, move by move."""
    from .terminal import piped

    with damage_reported(file):
        piped.replay(load_game(file, language))


@click.command()
@click.argument("name", metavar="SET")
@game_options
@click.option("--format", "format_", type=click.Choice(["text", "markdown"]), default="text", help="By default text.")
def rules(name: str, seed: int | None, format_: str, **options: Any) -> None:
    """Show the rules as they are with these settings and variants."""
    from .overview import Overview, as_markdown, as_plain_text

    with damage_reported(table_file(name)):
        chapters = Overview(scenario_of(name, **options)._program).chapters()
    width = min(100, shutil.get_terminal_size().columns)
    click.echo(inert(as_markdown(chapters) if format_ == "markdown" else as_plain_text(chapters, width)))


COMMANDS = [play, replay, rules]
