"""`publish`."""

from pathlib import Path
from typing import Any

import click

from ..app.commands import proposal
from ..command_line import Failure, compiled_or_exit, failures_reported, game_options, sources, user_folder
from ..engine.table.wording import inert
from ..translation import say


@click.command()
@click.argument("name", metavar="SET")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FOLDER|FILE.zip",
    help="Where the site goes.",
)
@click.option(
    "--runtime",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Take Pyodide from this folder. By default it is fetched once.",
)
@game_options
def publish(name: str, output: Path, runtime: Path | None, seed: int | None, **options: Any) -> None:
    """Make a web site on which anyone can play, with nothing to install.

    SET may also be a folder of sets. The options of a game are what the start page proposes.
    """
    from . import pyodide
    from .site import site_files
    from .writing import earlier_files, write_site

    with failures_reported():
        earlier_files(output)
        names = sources().below(name) or [name]
        sets = {Path(each).resolve().name: compiled_or_exit(each) for each in names}
        if len(sets) < len(names):
            raise Failure(say("Two of these sets have folders of the same name. Rename one."))
        proposed = proposal(names[0] if len(names) == 1 else None, options)
        python = pyodide.from_folder(runtime) if runtime else pyodide.fetched(user_folder(f"pyodide-{pyodide.VERSION}"))
        write_site(site_files(sets, python, proposed, seed), output)
    click.echo(inert(say("The site is in {path}. Whoever has it can read the game's secrets.", path=output)))
