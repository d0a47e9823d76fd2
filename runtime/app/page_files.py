"""The files of the page, by their address."""

import json
from importlib import resources
from pathlib import Path

from ..showing.icons import sprite
from ..showing.looks import PALETTE
from ..showing.phrases import phrases
from ..translation import LANGUAGES

PAGE_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}


def page_files(*over: str) -> dict[str, str]:
    """`over` are packages whose own folder `page` adds files, or replaces some."""
    files = {
        each.name: each.read_text("utf-8")
        for package in (__name__.rpartition(".")[0], *over)
        for each in (resources.files(package) / "page").iterdir()
        if Path(each.name).suffix in PAGE_TYPES
    }
    files["icons.svg"] = sprite()
    files["colours.css"] = "".join(f".{name}{{--colour:{value}}}" for name, value in PALETTE.items())
    return files | {f"words-{language}.json": json.dumps(phrases(language)) for language in LANGUAGES}
