"""The findings of a playtest, for a terminal."""

import shlex
from collections.abc import Iterator

from ..engine.state import Json
from .findings import CAUTION, conditions, never_used, percent, winners


def as_text(found: Json) -> str:
    return "\n".join(" ".join(line.split("\n")) for line in _lines(found))


def _lines(found: Json) -> Iterator[str]:
    games, moves = max(1, found["games"]), found["moves"]
    yield from (f"{found['set']} · {found['scenario_name']}", conditions(found), "")
    yield from (f"{name}: {percent(rate)}" for name, rate in winners(found))
    if found["undecided"] and not found["together"]:
        yield f"Nobody won: {found['undecided'] / games:.0%}"
    yield f"Median length: {moves['median']} moves, from {moves['least']} to {moves['most']}"
    if found["losses"]:
        yield from ("", "Why it was lost:")
        yield from (f"{each['count']:>7}  {each['name']}" for each in found["losses"])
    if cards := sorted((card for card in found["cards"] if card["used"]), key=lambda card: -card["used"]):
        yield from (
            "",
            "Cards: in how many games each was seen and used, and how often its user then won:",
            "   seen   used    won",
        )
        for card in cards:
            shares = card["appeared"] / games, card["used"] / games, card["won"] / card["used"]
            yield "".join(f"{share:>7.0%}" for share in shares) + f"  {card['name']}"
    for heading, names in never_used(found):
        yield from ("", f"{heading}:", *(f"  {name}" for name in names))
    if found["unfinished"]:
        yield from ("", f"Games that did not end: {found['unfinished']}")
    for fault in found["faults"]:
        yield f"  Seed {fault['seed']}: {fault['problem']}"
        yield from [f"    vlastovka replay {shlex.quote(fault['replay'])}"] if fault["replay"] else []
    yield from ("", CAUTION)
