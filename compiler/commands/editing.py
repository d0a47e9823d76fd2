"""`lsp`."""

import click

from vlastovka.runtime.extras import install_hint

from ..messages import LANGUAGES


@click.command()
@click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    help="The language of the messages. By default the editor's, or else the system's.",
)
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some clients add it unasked
def lsp(language: str | None) -> None:
    """Serve an editor as a language server.

    The editor starts it, and talks to it over standard input and output.
    """
    try:
        from ..editor.server import serve
    except ModuleNotFoundError as missing:
        if (missing.name or "").partition(".")[0] not in ("pygls", "lsprotocol"):
            raise
        raise click.ClickException(install_hint("lsp", "lsp")) from None
    serve(language)
