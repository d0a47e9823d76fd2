"""The words of the app and of the printed box that no set can reword."""

import json
from functools import cache
from importlib import resources

from ..translation import LANGUAGES


@cache
def phrases(language: str) -> dict[str, str]:
    file = resources.files(__package__) / "words" / f"{language if language in LANGUAGES else 'en'}.json"
    found: dict[str, str] = json.loads(file.read_text("utf-8"))
    return found
