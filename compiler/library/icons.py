"""The large set of icons, from game-icons.net under CC BY 3.0. A table takes along those that it uses."""

import gzip
import json
import re
from collections.abc import Collection
from functools import cache
from importlib import resources

from vlastovka.runtime.engine.table.types import Json
from vlastovka.runtime.showing.icons import LARGE_SET, icons


@cache
def _outlines() -> dict[str, str]:
    raw = gzip.decompress((resources.files(__package__) / "game-icons.json.gz").read_bytes())
    return {LARGE_SET + name: outline for name, outline in json.loads(raw).items()}


def icons_like(name: str) -> Collection[str]:
    """Those among which a name is looked for. The large set is read only if the small one lacks it."""
    return icons() if name in icons() else icons() | _outlines()


def used_icons(table: Json) -> dict[str, str]:
    named = {look.get("icon", "") for look in table["looks"].values()}
    texts = (text for among in table["texts"].values() for text in among.values() if LARGE_SET in text)
    named.update(name for text in texts for name in re.findall(r"\{icon ([\w:-]+)\}", text))
    return {name: _outlines()[name] for name in named if name.startswith(LARGE_SET) and name in _outlines()}
