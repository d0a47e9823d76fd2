"""Options that several commands share."""

import locale
import os
from contextlib import suppress

import click

from ..messages import LANGUAGES

WINDOWS_NAMES = {"czech": "cs", "polish": "pl"}


def users_language() -> str:
    """That of the system, if messages come in it."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    code = next(filter(None, names), "").lower().replace(":", "_").partition("_")[0]
    return code if code in LANGUAGES else WINDOWS_NAMES.get(code, "en")


message_language = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    default=users_language,
    help="The language of the messages. By default the system's.",
)
