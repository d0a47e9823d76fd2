"""What authors are told: messages, and those whose words come from schemas or rules."""

from collections.abc import Callable

from vlastovka.runtime.engine.messages import Message, either, listed, say, told
from vlastovka.runtime.translation import LANGUAGES, translated, users_language

__all__ = ["LANGUAGES", "Message", "either", "listed", "say", "told", "translated", "users_language"]


class KindName(str):
    """The id of a type in a message. In a report, the rules' word for a kind takes its place."""

    id: str

    def __new__(cls, id_: str) -> "KindName":
        name = super().__new__(cls, id_.replace("_", " "))
        name.id = id_
        return name


def with_own_words(text: str, word_for: Callable[[str, str], str]) -> str:
    if isinstance(text, KindName):
        return word_for(text.id, str(text))
    if not isinstance(text, Message) or text.versions:
        return text
    values = {
        name: with_own_words(each, word_for) if isinstance(each, str) else each for name, each in text.values.items()
    }
    return say(text.template, **values)


def described(description: str) -> str:
    """The description of a schema, as a message."""
    return description if isinstance(description, Message) else say(description.replace("{", "{{").replace("}", "}}"))


def worded(versions: dict[str, str]) -> Message:
    """A message that is given in each language."""
    message = Message(versions["en"])
    message.versions = versions
    return message
