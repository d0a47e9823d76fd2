"""`serve`, and what `studio` shares with it."""

import socket
from pathlib import Path
from typing import Any

import click

from ..command_line import Failure, chooses_a_game, failures_reported, game_options, scenario_of, sources, user_folder
from ..engine.messages import reason_of
from ..engine.referee import Facts
from ..engine.table.types import Json
from ..extras import install_hint
from ..translation import say

LOOPBACK = "127.0.0.1"


port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="N", help="By default 8765; 0 takes a free one."
)


def listening(port: int, lan: bool = False) -> socket.socket:
    try:
        return socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as problem:
        raise Failure(
            say(
                "Port {port} cannot be used: {reason}. Choose another with --port.",
                port=port,
                reason=reason_of(problem),
            )
        ) from None


def proposal(name: str | None, options: Json) -> Json:
    """What the start page proposes."""
    if not chooses_a_game(options):
        return {"language": options["language"]}
    if not name:
        raise click.UsageError(say("The options of a game need a SET."))
    with failures_reported():
        return Facts(scenario_of(name, **options)).choices


def lasting_name(name: str) -> str:
    """One that finds the set from any folder."""
    return str(Path(name).resolve()) if Path(name).exists() else name


@click.command()
@click.argument("name", metavar="[SET]", required=False)
@port_option
@click.option("--lan", is_flag=True, help="Let other devices on this network join, each seat by its own link.")
@game_options
def serve(name: str | None, port: int, lan: bool, seed: int | None, **options: Any) -> None:
    """Play in a browser, or let the app keep the secrets of a real table.

    Without SET it offers the bundled sets. The options of a game are what its start page proposes.
    """
    try:
        import segno

        from .guard import Access, lan_addresses
        from .server import run
    except ImportError:
        raise Failure(install_hint("serve", "app")) from None
    from .host import Host
    from .library import Library
    from .page_files import page_files
    from .rooms import Rooms

    proposed, library = proposal(name, options), Library(sources(), [lasting_name(name)] if name else None)
    if name and (compiled := library.compiled(library.names[0])).table is None:
        raise Failure(compiled.problems)
    addresses = lan_addresses() if lan else []
    if lan and not addresses:
        raise Failure(
            say("This computer is on no network that other devices could join. Connect it, or leave out --lan.")
        )
    listener = listening(port, lan)
    access, host = (
        Access(listener.getsockname()[1], addresses),
        Host(library, Rooms(user_folder("saves")), proposed, seed),
    )
    host.origin, host.is_shared, host.tell_console = access.origin, lan, lambda fault: Failure(fault).show()
    click.echo(say("Open {address} in a browser. Ctrl-C stops; every move is saved.", address=access.start_page()))
    if lan:
        click.echo(say("Whoever has that link can see every game. It also opens on a tablet, by this code:"))
        segno.make(access.start_page()).terminal(compact=True)
    run(listener, host, access, page_files())
