"""The overview of the rules for one scenario and its settings, made from the rule table."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..engine.referee import Facts, menu_rank
from ..engine.table.types import Json
from .markup import as_plain_markdown as escaped


@dataclass
class Chapter:
    heading: str
    text: str = ""
    items: list[tuple[str, str]] = field(default_factory=list)  # each a name, which may be empty, and a text
    numbered: bool = False


def in_written_order(table: Json) -> list[str]:
    """The ids of the scenarios, with the default one first."""

    def rank(id_: str) -> tuple[bool, str, int]:
        place = table.get("positions", {}).get(f"scenarios.{id_}", {})
        return id_ != table["default_scenario"], place.get("file", ""), place.get("line", 0)

    return sorted(table["entries"]["scenario"], key=rank)


class Overview:
    def __init__(self, played: Facts) -> None:
        # Cards tell their own rules, so the costs and steps here are those without any card.
        self.facts = facts = Facts(played.without_card_rules())
        self.words = facts.words
        self.scenario = facts.open_fields()

    def _say(self, key: str) -> str:
        return self.words.say(key, scenario=self.scenario)

    def chapters(self) -> list[Chapter]:
        """The first has the title."""
        facts, words = self.facts, self.words
        scenario = f"scenarios.{facts.options.scenario}"
        players = words.interface("overview.players", number=len(facts.seats))
        chapters = [
            Chapter(f"{words.name_of('set')} · {words.name_of(scenario)}", players),
            Chapter(words.interface("overview.scenario"), self._say(f"{scenario}.text")),
            *self.of_the_rules(),
        ]
        for heading, wanted in (("variants", False), ("difficulty", True)):
            keys = [f"variants.{id_}" for id_ in facts.options.variants if (id_ in facts.table["difficulty"]) == wanted]
            items = [(words.name_of(key), self._say(f"{key}.text")) for key in keys]
            chapters.append(Chapter(words.interface(f"overview.{heading}"), items=items))
        return [each for each in chapters if each.text or each.items]

    def of_the_rules(self) -> list[Chapter]:
        """Those that the rules declare, and the actions in any case."""
        declared = [each for each in self.facts.table["overview"] if self.facts.options.has(each) and "tip" not in each]
        chapters = [*map(self._chapter, declared)]
        if chapters:
            more = (self._say(f"variants.{each}.text") for each in self.conditions())
            chapters[0].text = " ".join(filter(None, [chapters[0].text, *more]))
        if not any(each.get("actions") for each in declared):
            chapters.append(Chapter(self.words.interface("overview.actions"), items=list(self._actions())))
        return [each for each in chapters if each.text or each.items]

    def conditions(self) -> list[str]:
        """The variants that forbid the winning action at times, and so add to the goal."""
        facts = self.facts
        winning = {f"actions.{each}" for each in facts.actions if facts.does(each, "win")}
        return [
            *dict.fromkeys(
                it["variant"]
                for it in facts.rules()
                if it["effect"] == "forbid" and it["target"] in winning and "variant" in it
            )
        ]

    def of_a_variant(self, variant: str) -> list[Chapter]:
        """Its own chapters, and its actions."""
        own = [each for each in self.facts.table["overview"] if each.get("variant") == variant and "tip" not in each]
        return [*map(self._chapter, own), Chapter("", items=list(self._actions(variant)))]

    def _chapter(self, declared: Json) -> Chapter:
        key = f"overview.{declared['id']}"
        chapter = Chapter(self.words.name_of(key), self._say(f"{key}.text"))
        if "steps" in declared:
            texts = self._steps(self.facts.table["procedures"][declared["steps"]]["does"], set())
            chapter.items, chapter.numbered = [("", text) for text in texts], True
        elif declared.get("actions"):
            chapter.items = list(self._actions())
        return chapter

    def _actions(self, variant: str | None = None) -> Iterator[tuple[str, str]]:
        table = self.facts.table
        actions = (each for each in self.facts.actions if variant in (None, table["actions"][each].get("variant")))
        for action in sorted(actions, key=self._rank):
            price = f" ({self._price(self.facts.prices(action))})" if "purse" in table["flow"] else ""
            yield self.words.name_of(f"actions.{action}") + price, self._say(f"actions.{action}.text")

    def _rank(self, action: str) -> Any:
        """Without a menu, the actions stand as they are written."""
        table = self.facts.table
        place = table.get("positions", {}).get(f"actions.{action}", {})
        return menu_rank(table, action) if table["menu"] else (place.get("file", ""), place.get("line", 0))

    def _price(self, amounts: list[int] | None) -> str:
        words = self.words
        if not amounts or amounts == [0]:
            return words.interface("overview.free" if amounts else "overview.varies")
        most = words.say("payment.text", {"cost": ("number", amounts[-1])}, self.scenario, str(amounts[-1]))
        if len(amounts) > 2:
            return words.interface("overview.range", least=amounts[0], most=most)
        return words.interface("overview.either", one=amounts[0], other=most) if len(amounts) == 2 else most

    def _steps(self, statements: list[Any], told: set[str]) -> Iterator[str]:
        """The text of each phase, procedure and event that the effects reach. One with no text tells its parts."""
        for op, _, *rest in statements:
            if op == "if":
                yield from self._steps(rest[1] + rest[2], told)
            elif op == "for":
                yield from self._steps(rest[-1], told)
            elif op in ("run", "offer") and (key := rest[0] if op == "run" else f"phases.{rest[0]}") not in told:
                told.add(key)
                yield from self._triggered(key, "before", told)
                if text := self._say(f"{key}.text"):
                    yield text
                elif op == "run":
                    yield from self._steps(self.facts.effects_of(key), told)
                yield from self._triggered(key, "on", told)

    def _triggered(self, key: str, effect: str, told: set[str]) -> Iterator[str]:
        for does in self.facts.triggers(key, effect):
            yield from self._steps(does, told)


def as_plain_text(chapters: list[Chapter], width: int) -> str:
    lines: list[str] = []
    for chapter in chapters:
        lines += ["", chapter.heading, ("-" if lines else "=") * min(width, len(chapter.heading))]
        lines += textwrap.wrap(chapter.text, width)
        for number, item in enumerate(chapter.items, 1):
            mark = f"{number}. " if chapter.numbered else "- "
            lines += textwrap.wrap(
                ": ".join(filter(None, item)), width, initial_indent=mark, subsequent_indent=" " * len(mark)
            )
    return "\n".join(lines[1:])


def as_markdown(chapters: list[Chapter]) -> str:
    blocks: list[str] = []
    for chapter in chapters:
        blocks += [f"{'##' if blocks else '#'} {escaped(chapter.heading)}", escaped(chapter.text)]
        items = [
            ": ".join(filter(None, (name and f"**{escaped(name)}**", escaped(text)))) for name, text in chapter.items
        ]
        blocks.append(
            "\n".join(f"{f'{number}.' if chapter.numbered else '-'} {item}" for number, item in enumerate(items, 1))
        )
    return "\n\n".join(filter(None, blocks))


def verdict_of(facts: Facts, winners: Sequence[int]) -> str:
    """Rivals who share a win are named, so that none takes it for their own."""
    if not winners:
        return facts.words.interface("nobody_won")
    if len(winners) == len(facts.seats) and (len(winners) == 1 or facts.together):
        return facts.words.interface("all_won")
    return facts.words.interface("won", seats=facts.words.value("list of seat", list(winners)))
