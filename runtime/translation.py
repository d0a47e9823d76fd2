"""Messages in the user's language. A command sets that language while it runs; a library call speaks English."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from importlib import resources

from .engine import messages
from .engine.messages import Message, told

LANGUAGES = ("en", "cs", "pl")
WINDOWS_NAMES = {"czech": "cs", "polish": "pl"}
_spoken: ContextVar[str] = ContextVar("language", default="en")


def users_language() -> str:
    """That of the system, if messages come in it."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    code = next(filter(None, names), "").lower().replace(":", "_").partition("_")[0]
    return code if code in LANGUAGES else WINDOWS_NAMES.get(code, "en")


def spoken_language() -> str:
    return _spoken.get()


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """In this language if messages come in it, or else in the system's."""
    token = _spoken.set(language if language and language in LANGUAGES else users_language())
    try:
        yield
    finally:
        _spoken.reset(token)


def translated(text: object, language: str | None = None) -> str:
    """Of a message or an exception. Without a language that messages come in, it is in the one that is spoken."""
    text, language = told(text), language if language and language in LANGUAGES else spoken_language()
    if language == "en" or not isinstance(text, Message):
        return str.__str__(text)
    if text.versions:
        return text.versions[language]
    values = {name: translated(value, language) for name, value in text.values.items()}
    return catalogue(language).get(text.template, text.template).format_map(values)


def say(template: str, /, **values: object) -> str:
    """A message that is shown at once."""
    return translated(messages.say(template, **values))


@cache
def catalogue(language: str) -> dict[str, str]:
    from babel.messages.pofile import read_po

    with (resources.files(__package__) / "locale" / f"{language}.po").open("rb") as file:
        return {str(each.id): str(each.string) for each in read_po(file) if each.id and each.string}
