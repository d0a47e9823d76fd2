"""What authors are told. A message is English text that can also be had in their own language."""

import locale
import os
from contextlib import suppress
from functools import cache
from importlib import resources

LANGUAGES = ("en", "cs", "pl")
WINDOWS_NAMES = {"czech": "cs", "polish": "pl"}


class Message(str):
    template: str
    values: dict[str, object]
    versions: dict[str, str]  # of one that rules or sets word themselves


def say(template: str, /, **values: object) -> Message:
    """The template is the key in `locale/*.po`. A value that is a message is translated with it."""
    message = Message(template.format_map(values))
    message.template, message.values, message.versions = template, values, {}
    return message


def described(description: str) -> str:
    """The description of a schema, as a message."""
    return description if isinstance(description, Message) else say(description.replace("{", "{{").replace("}", "}}"))


def worded(versions: dict[str, str]) -> Message:
    """A message that is given in each language."""
    message = Message(versions["en"])
    message.versions = versions
    return message


def listed(parts: list[str], separator: str = ", ") -> Message:
    template = separator.join(f"{{part_{index}}}" for index in range(len(parts)))
    return say(template, **{f"part_{index}": part for index, part in enumerate(parts)})


def either(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else say("{one} or {other}", one=listed(parts[:-1]), other=parts[-1])


def users_language() -> str:
    """That of the system, if messages come in it."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    code = next(filter(None, names), "").lower().replace(":", "_").partition("_")[0]
    return code if code in LANGUAGES else WINDOWS_NAMES.get(code, "en")


def translated(text: object, language: str) -> str:
    if language == "en" or not isinstance(text, Message):
        return str.__str__(text) if isinstance(text, str) else str(text)
    if text.versions:
        return text.versions[language]
    values = {name: translated(value, language) for name, value in text.values.items()}
    return catalogue(language).get(text.template, text.template).format_map(values)


@cache
def catalogue(language: str) -> dict[str, str]:
    from babel.messages.pofile import read_po

    with (resources.files(__package__) / "locale" / f"{language}.po").open("rb") as file:
        return {str(each.id): str(each.string) for each in read_po(file) if each.id and each.string}
