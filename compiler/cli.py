"""The entry point. It mounts both halves' commands, and hands the runtime's a way to compile a set."""

import gc
from functools import partial

import click

from vlastovka.runtime.app.commands import serve
from vlastovka.runtime.command_line import SOURCES, Commands
from vlastovka.runtime.playtest import commands as playtests
from vlastovka.runtime.printing.commands import print_
from vlastovka.runtime.publishing.commands import publish
from vlastovka.runtime.terminal import commands as players
from vlastovka.runtime.terminal.streams import standard_streams
from vlastovka.runtime.translation import spoken_language

from . import commands as authors
from .build import compile_set, compile_to_play
from .diagnostics import ContentError, in_language
from .formats import as_text
from .model import Json
from .sources import SetSources
from .studio.commands import studio

OBJECTS_BETWEEN_COLLECTIONS = 500_000


def _compile_or_exit(command: str | None, name: str) -> Json:
    try:
        return compile_to_play(name) if command == "play" else compile_set(name)
    except ContentError as error:
        click.echo(as_text([in_language(each, spoken_language()) for each in error.diagnostics]), err=True)
        raise SystemExit(1) from None


@click.group(
    cls=Commands,
    commands=[*authors.COMMANDS, *players.COMMANDS, *playtests.COMMANDS, serve, studio, publish, print_],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="vlastovka")
@click.pass_context
def main(context: click.Context) -> None:
    """Check, test and play tabletop games that are written in YAML.

    Exit status: 0 is success, 1 is faults found, 2 is wrong usage.
    """
    context.obj = partial(_compile_or_exit, context.invoked_subcommand)
    context.meta[SOURCES] = SetSources()


def run() -> None:
    """Compiling and playing make many objects and few cycles, so looking for cycles is mostly wasted."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        with standard_streams():
            main(prog_name="vlastovka")
    finally:
        gc.freeze()
