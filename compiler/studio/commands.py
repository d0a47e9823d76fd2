"""`studio`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from vlastovka.runtime.app.commands import lasting_name, listening, port_option, proposal
from vlastovka.runtime.command_line import Failure, game_options
from vlastovka.runtime.extras import install_hint
from vlastovka.runtime.files import table_file
from vlastovka.runtime.translation import say


@click.command()
@click.argument("name", metavar="SET")
@port_option
@game_options
def studio(name: str, port: int, seed: int | None, **options: Any) -> None:
    """Play a set while you write it. When a file is saved, the game returns to the same spot.

    Only this computer can reach it. The options of a game are what its start page proposes.
    """
    try:
        from vlastovka.runtime.app.guard import Access
        from vlastovka.runtime.app.server import run
    except ImportError:
        raise Failure(install_hint("studio", "app")) from None
    from vlastovka.runtime.app.page_files import page_files

    from .requests import Studio
    from .workshop import Workshop

    if table_file(name):
        raise click.UsageError(say("The studio needs a set's folder, not a compiled table."))
    workshop = Workshop(lasting_name(name))
    if not (compiled := workshop.compiled(workshop.name)).table and not workshop.folder:
        raise Failure(compiled.problems)
    proposed = proposal(name, options) if compiled.table else {"language": options["language"]}
    listener = listening(port)
    access = Access(listener.getsockname()[1], [], is_private=True)
    with TemporaryDirectory(prefix="vlastovka-") as imported:
        host = Studio(workshop, Path(imported), proposed, seed)
        host.tell_console = lambda fault: Failure(fault).show()
        click.echo(say("Open {address} in a browser. Ctrl-C stops.", address=access.start_page()))
        run(listener, host, access, page_files(__name__.rpartition(".")[0]))
