"""`serve`."""

import socket
from pathlib import Path
from typing import Any

import click

from ..command_line import Failure, chooses_a_game, failures_reported, game_options, scenario_of
from ..engine.messages import reason_of
from ..engine.referee import Facts
from ..extras import install_hint
from ..sources import sources
from ..translation import say

LOOPBACK = "127.0.0.1"


@click.command()
@click.argument("name", metavar="[SET]", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="N", help="By default 8765; 0 takes a free one."
)
@click.option("--lan", is_flag=True, help="Let other devices on this network join, each seat by its own link.")
@game_options
def serve(name: str | None, port: int, lan: bool, seed: int | None, **options: Any) -> None:
    """Play in a browser, or let the app keep the secrets of a real table.

    Without SET it offers the bundled sets. The options of a game are what its start page proposes.
    """
    try:
        import segno

        from .guard import Access, lan_addresses
        from .library import Library
        from .server import run
    except ImportError:
        raise Failure(install_hint("serve", "app")) from None

    proposed = {"language": options["language"]}
    if chooses_a_game(options):
        if not name:
            raise click.UsageError(say("The options of a game need a SET."))
        with failures_reported():
            proposed = Facts(scenario_of(name, **options)).choices
    library = Library(sources(), [str(Path(name).resolve()) if Path(name).exists() else name] if name else None)
    if name and (compiled := library.compiled(library.names[0])).table is None:
        raise Failure(compiled.problems)
    addresses = lan_addresses() if lan else []
    if lan and not addresses:
        raise Failure(
            say("This computer is on no network that other devices could join. Connect it, or leave out --lan.")
        )
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as problem:
        raise Failure(
            say(
                "Port {port} cannot be used: {reason}. Choose another with --port.",
                port=port,
                reason=reason_of(problem),
            )
        ) from None

    access = Access(listener.getsockname()[1], addresses)
    click.echo(say("Open {address} in a browser. Ctrl-C stops; every move is saved.", address=access.start_page()))
    if lan:
        click.echo(say("Whoever has that link can see every game. It also opens on a tablet, by this code:"))
        segno.make(access.start_page()).terminal(compact=True)
    run(listener, library, access, proposed, seed)
