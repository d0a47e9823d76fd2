"""`play`, `replay` and `rules`."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..campaigns import next_game, standing_of
from ..command_line import (
    FILE,
    Failure,
    bot_options,
    campaign_option,
    failures_reported,
    fresh_save_path,
    game_options,
    pasteable,
    scenario_of,
    seated_bots,
    table_of,
)
from ..engine.errors import OptionError
from ..engine.game import Game
from ..engine.referee import Facts, Referee
from ..engine.referee.traces import require_rules
from ..engine.table.wording import inert
from ..files import SaveFile, load_game
from ..sitting import Notes, Sitting
from ..translation import say, translated
from .saving import Autosave


@click.command()
@click.argument("name", metavar="[SET]", required=False)
@game_options
@campaign_option
@bot_options
@click.option("--save", type=FILE, help="Save to this new file after each move.")
@click.option("--load", type=FILE, help="Go on with a saved game, and keep saving to it.")
def play(
    name: str | None,
    save: Path | None,
    load: Path | None,
    seed: int | None,
    campaign: str | None,
    bots: tuple[str, ...],
    strength: int,
    **options: Any,
) -> None:
    """Play in the terminal, from the keyboard or from piped moves.

    From the keyboard a game is always saved: without --save, in your user folder. A saved campaign goes on with
    SET as it is now, or without SET as it was.
    """
    fixed_by_save = [value for key, value in options.items() if key != "language"]
    if load and (seed is not None or campaign or any(fixed_by_save)):
        raise click.UsageError(say("A saved game has its own scenario, variants, players, settings and seed."))
    with failures_reported():
        file = SaveFile(load) if load else None
        if file:
            game = file.load(options["language"])
        elif name:
            game = scenario_of(name, campaign=campaign, **options).start(seed)
        else:
            raise click.UsageError(say("Name a set (see `vlastovka list`), or give --load FILE."))
        facts = Referee(game).facts
        seated = seated_bots(bots, len(facts.seats))
        notes = Notes.of(file.notes if file else {})
        if save and not (load and os.path.isfile(save) and save.samefile(load)):  # noqa: PTH113
            file = SaveFile(save)
        # A script writes out every move, so nothing passes for it.
        sit = partial(_sitting, bots=seated, strength=strength, passes_unasked=sys.stdin.isatty())
        if sys.stdin.isatty():
            file = file or SaveFile(fresh_save_path(campaign or facts.options.scenario))
            _from_keyboard(_sittings(game, notes, name, sit), file, name)
        else:
            _from_pipe(_sittings(game, notes, name, sit), file)


def _sitting(game: Game, notes: Notes, bots: dict[int, str], strength: int, passes_unasked: bool) -> Sitting:
    seated = {seat: bot for seat, bot in bots.items() if seat in Referee(game).facts.seats}
    return Sitting(game, notes, bots=seated, strength=strength, passes_unasked=passes_unasked)


def _sittings(
    game: Game | None, notes: Notes, name: str | None, sit: Callable[[Game, Notes], Sitting]
) -> Iterator[Sitting]:
    """A game, and those that follow it in its campaign. Each of these is of the set as it is by then."""
    while game:
        yield sit(game, notes)
        notes = notes.for_another_game()
        game = next_game(game, table_of(name) if name else None) if standing_of(game) else None


def _from_keyboard(sittings: Iterator[Sitting], file: SaveFile, name: str | None) -> None:
    from rich.console import Console

    from .keyboard import Keyboard

    with suppress(ImportError):
        import readline  # noqa: F401 (gives the prompt its editing keys)

    for sitting in sittings:
        file.save(game := sitting.game)
        if not Keyboard(sitting, Console(highlight=False), file).run():
            break
    standing = standing_of(game)
    if game.winners is None or (standing and standing.next):
        # As it was typed, where the program is not on the path.
        program = "vlastovka" if shutil.which("vlastovka") or not Path(sys.argv[0]).is_file() else sys.argv[0]
        bots = [f"--bot={seat}={bot}" for seat, bot in sitting.lineup.names.items()]
        command = pasteable([program, "play", *([name] if name and standing else []), "--load", str(file.path), *bots])
        click.echo(sitting.facts.words.interface("saved", command=command))


def _from_pipe(sittings: Iterator[Sitting], file: SaveFile | None) -> None:
    from .piped import BadLine, play_lines

    asked, lines = file and file.path, enumerate((line for chunk in sys.stdin for line in chunk.splitlines()), 1)
    for sitting in sittings:
        if file:
            file.save(sitting.game)
            sitting.store = Autosave(file, lambda notice: click.echo(inert(notice), err=True)).save
        try:
            if not play_lines(sitting, lines):
                break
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
            raise click.UsageError(inert(translated(problem))) from None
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
