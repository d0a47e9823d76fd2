"""`play`, `replay` and `rules`."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ..bots.lineup import Lineup
from ..command_line import (
    FILE,
    Failure,
    bot_options,
    failures_reported,
    fresh_save_path,
    game_options,
    pasteable,
    scenario_of,
    seated_bots,
)
from ..engine.errors import OptionError
from ..engine.referee import Facts, Referee
from ..engine.referee.traces import require_rules
from ..engine.table.wording import inert
from ..files import SaveFile, load_game
from .saving import Autosave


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
    with failures_reported():
        file = SaveFile(load) if load else None
        if file:
            game = file.load(options["language"])
        elif name:
            game = scenario_of(name, **options).start(seed)
        else:
            raise click.UsageError("Name a set (see `vlastovka list`), or give --load FILE.")
        facts = Referee(game).facts
        lineup = Lineup(game, seated_bots(bots, len(facts.seats)), strength)
        if save and not (load and os.path.isfile(save) and save.samefile(load)):  # noqa: PTH113
            file = SaveFile(save)
        if sys.stdin.isatty():
            _from_keyboard(lineup, file or SaveFile(fresh_save_path(facts.options.scenario)))
        else:
            _from_pipe(lineup, file)


def _from_keyboard(lineup: Lineup, file: SaveFile) -> None:
    from rich.console import Console

    from .keyboard import Keyboard

    with suppress(ImportError):
        import readline  # noqa: F401 (gives the prompt its editing keys)

    file.save(game := lineup.game)
    Keyboard(lineup, Console(highlight=False), file).run()
    if game.winners is None:
        # As it was typed, where the program is not on the path.
        program = "vlastovka" if shutil.which("vlastovka") or not Path(sys.argv[0]).is_file() else sys.argv[0]
        bots = [f"--bot={seat}={name}" for seat, name in lineup.names.items()]
        command = pasteable([program, "play", "--load", str(file.path), *bots])
        click.echo(lineup.referee.facts.words.interface("saved", command=command))


def _from_pipe(lineup: Lineup, file: SaveFile | None) -> None:
    from .piped import BadLine, play_lines

    def save() -> None:
        if file:
            Autosave(lineup.game, file, lambda notice: click.echo(inert(notice), err=True)).save()

    asked = file and file.path
    if file:
        file.save(lineup.game)
    try:
        play_lines(lineup, (line for chunk in sys.stdin for line in chunk.splitlines()), save)
    except BadLine as problem:
        raise Failure(problem) from None
    if file and file.path != asked:  # a script must not take its moves to be where it asked
        raise SystemExit(1)


def trace_options(command: Callable[..., None]) -> Callable[..., None]:
    about = "Trace, and tell why each rule of this card does or does not apply. It may be repeated."
    command = click.option("--card", "cards", metavar="ID", multiple=True, help=about)(command)
    return click.option("--trace", is_flag=True, help="Tell which rules fire, what they change, and why not.")(command)


@click.command()
@click.argument("file", type=FILE)
@trace_options
@click.option("--secrets", is_flag=True, help="Tell every secret, even of an unfinished game.")
@click.option("--lang", "language", metavar="CODE", help="By default the language that it was played in.")
def replay(file: Path, trace: bool, cards: tuple[str, ...], secrets: bool, language: str | None) -> None:
    """Tell a saved game from its start, move by move."""
    from . import piped

    with failures_reported():
        game = load_game(file, language)
        try:
            require_rules([Referee(game).facts.table], cards)
        except OptionError as problem:
            raise click.UsageError(inert(str(problem))) from None
        piped.replay(game, trace or bool(cards), cards, secrets)


@click.command()
@click.argument("name", metavar="SET")
@game_options
@click.option("--format", "format_", type=click.Choice(["text", "markdown"]), default="text", help="By default text.")
def rules(name: str, seed: int | None, format_: str, **options: Any) -> None:
    """Show the rules as they are with these settings and variants."""
    from ..showing.overview import Overview, as_markdown, as_plain_text

    with failures_reported():
        chapters = Overview(Facts(scenario_of(name, **options))).chapters()
    width = min(100, shutil.get_terminal_size().columns)
    click.echo(inert(as_markdown(chapters) if format_ == "markdown" else as_plain_text(chapters, width)))


COMMANDS = [play, replay, rules]
