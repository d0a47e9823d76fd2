"""Options that several commands share."""

import click

from ..messages import LANGUAGES, users_language

message_language = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    default=users_language,
    help="The language of the messages. By default the system's.",
)
