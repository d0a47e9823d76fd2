"""The findings of a playtest, for a terminal."""

from collections.abc import Iterator

from ..command_line import pasteable
from ..engine.table.types import Json
from ..translation import say
from .wording import caution, conditions, doubts, fault, nearness, never_used, percent, scores, winners


def as_text(found: Json) -> str:
    return "\n".join(" ".join(line.split("\n")) for line in _lines(found))


def _lines(found: Json) -> Iterator[str]:
    games, moves = max(1, found["games"]), found["moves"]
    yield from (f"{found['set']} · {found['scenario_name']}", conditions(found), "")
    yield from (f"{name}: {percent(rate)}" for name, rate in winners(found))
    if found["undecided"] and not found["together"]:
        yield say("Nobody won: {share}", share=f"{found['undecided'] / games:.0%}")
    if found["shared"] and not found["together"]:
        yield say("Several seats won: {share}", share=f"{found['shared'] / games:.0%}")
    yield from (*scores(found), *nearness(found))
    if found["lengths"]:
        yield say("Median length: {median} moves, from {least} to {most}", **moves)
    if found["doubts"]:
        yield from ("", say("Take these figures with care") + ":", *(f"  {each}" for each in doubts(found)))
    if found["losses"]:
        yield from ("", say("Why it was lost") + ":")
        yield from (f"{each['count']:>7}  {each['name']}" for each in found["losses"])
    if cards := sorted((card for card in found["cards"] if card["used"]), key=lambda card: -card["used"]):
        yield from ("", say("Cards: in how many games each was seen and used, and how often its user then won:"))
        yield "".join(f"{heading:>8}" for heading in (say("seen"), say("used"), say("won")))
        for card in cards:
            shares = card["appeared"] / games, card["used"] / games, card["won"] / card["users"]
            yield "".join(f"{share:>8.0%}" for share in shares) + f"  {card['name']}"
    for heading, names in never_used(found):
        yield from ("", f"{heading}:", *(f"  {name}" for name in names))
    if found["unfinished"]:
        yield from ("", say("Games that did not end") + f": {found['unfinished']}")
    for each in found["faults"]:
        yield f"  {fault(each)}"
        if each["replay"]:
            yield "    " + pasteable(["vlastovka", "replay", each["replay"], "--trace", "--secrets"])
    yield from ("", caution())
