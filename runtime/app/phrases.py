"""The app's own words, which the server and the page share."""

import json
from functools import cache
from importlib import resources

LANGUAGES = ("en", "cs", "pl")


@cache
def phrases(language: str) -> dict[str, str]:
    file = resources.files(__package__) / "words" / f"{language if language in LANGUAGES else 'en'}.json"
    found: dict[str, str] = json.loads(file.read_text("utf-8"))
    return found


class Refused(Exception):
    """A request that is not carried out. The page words it by its key, unless it has a text."""

    def __init__(self, status: int, key: str, text: str = "") -> None:
        self.status, self.key, self.text = status, key, text
