"""What the keeper of a real table has to do: the difference between what lies there and what should.

What should lie there is read from the public view alone, so no step can name a secret. Only zones and fields for
which the rules have a text under `keeper` are on the table.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from ..engine.game import Game
from ..engine.referee import ONLOOKER, Referee
from ..engine.table.types import Json
from ..showing.looks import Looks
from ..showing.phrases import phrases
from ..showing.sight import Placed, Sight
from ..showing.stock import STAND_IN, token_counts
from .notes import Thing

# The one thing that stands for all that `keeper.setup` tells.
OPENING = "setup"


class Step(NamedTuple):
    id: str
    text: str
    before: Thing | None
    after: Thing | None


class _Wanted(NamedTuple):
    thing: Thing
    laying: str  # the sentence that puts it in its place
    marking: dict[str, str]  # for each field, the one that makes it as it is now


def after_steps(laid: Sequence[Thing], steps: Sequence[Step]) -> tuple[Thing, ...]:
    done = Counter(laid) - Counter(step.before for step in steps if step.before)
    return (*done.elements(), *(step.after for step in steps if step.after))


class Keeper:
    def __init__(self, game: Game) -> None:
        referee = Referee(game)
        self.facts, self.words = referee.facts, referee.facts.words
        self.sight = Sight(self.words, referee.view(ONLOOKER), self.facts.options.variants)
        self.own, self.looks = phrases(self.words.language), Looks(self.words)
        self._tokens_left = token_counts(self.facts)
        self._wanted = list(self._on_table())

    def steps(self, laid: Sequence[Thing]) -> list[Step]:
        """What goes comes first, and places come before what lies on them."""
        spare: list[Thing] = list(laid)
        found: dict[int, Thing] = {}
        # A thing is first looked for as it should be, then in its place, and then anywhere.
        likenesses: list[Callable[[Thing], object]] = [lambda it: it[:3], lambda it: it[:2], lambda it: it.what]
        for likeness in likenesses:
            for index, wanted in enumerate(self._wanted):
                candidates = (each for each in spare if likeness(each) == likeness(wanted.thing))
                if index not in found and (thing := next(candidates, None)):
                    spare.remove(found.setdefault(index, thing))
        pairs = [(self.own["keeper.remove"].format(piece=self._found_by(each)), each, None) for each in spare]
        told: list[tuple[str, Thing | None, Thing | None]] = [*filter(lambda pair: pair[1].where, pairs)]
        for index, wanted in enumerate(self._wanted):
            if (before := found.get(index)) is None or before[:3] != wanted.thing[:3]:
                told.append((" ".join(self._sentences(before, wanted)), before, wanted.thing))
        alike: Counter[int] = Counter()
        steps = []
        for text, before, after in (each for each in told if each[0]):
            alike[sort := crc32(json.dumps([before, after]).encode())] += 1
            steps.append(Step(f"{sort:x}-{alike[sort]}", text, before, after))
        return steps

    def _found_by(self, thing: Thing) -> str:
        return f"{thing.name} – {thing.place}" + (f" ({thing.state})" if thing.state else "")

    def _sentences(self, before: Thing | None, wanted: _Wanted) -> Iterator[str]:
        if not before or before.where != wanted.thing.where:
            yield wanted.laying
        if before and before.where != wanted.thing.where:
            yield self.own["keeper.from"].format(place=before.place + (f" ({before.state})" if before.state else ""))
        had, has = dict(before.marks if before else ()), dict(wanted.thing.marks)
        yield from (text for name, text in wanted.marking.items() if text and had.get(name) != has.get(name))

    def _on_table(self) -> Iterator[_Wanted]:
        if opening := self._say(OPENING):
            yield _Wanted(Thing(OPENING, "", (), "", "", ""), opening, {})
        depths, catalogue = {id(None): 0}, self.facts.catalogue
        for placed in self.sight.everything:
            depths[id(placed.piece)] = depths[id(placed.holder)] + 1
        # What belongs to no place, such as a count of rounds, comes last.
        for placed in sorted(self.sight.everything, key=lambda each: (not each.holder, depths[id(each.piece)])):
            kind = placed.piece["kind"]
            is_fixture = not placed.holder and (kind == "seat" or catalogue.kinds[kind].get("single"))
            if is_fixture or self.words.exists(f"keeper.{placed.zone}"):
                yield self._as_wanted(placed)

    def _as_wanted(self, placed: Placed) -> _Wanted:
        piece, holder = placed.piece, placed.holder
        what, name = self._named(piece) if piece["id"] else self._token_for(piece)
        where, place = (f"{placed.zone} {holder['id']}", self._place(placed, holder)) if holder else ("", "")
        laying = ""
        if holder:
            named = {"piece": name, "holder": self.sight.name(holder)}
            laying = self._say(placed.zone, **named) if piece["id"] else self.own["keeper.token"].format(**named)
        is_unique = piece["id"] and not piece.get("copy")
        marks = list(self._marks(placed, name if is_unique or not holder else f"{name} – {place}"))
        given = tuple((field, json.dumps(value)) for field, value, _ in marks if value)
        is_turned = piece["fields"].get(self.looks.of_kind(piece["kind"]).get("turned"))
        thing = Thing(what, where, given, name, place, self.own["keeper.sideways"] if is_turned else "")
        return _Wanted(thing, laying, {field: text for field, _, text in marks})

    def _place(self, placed: Placed, holder: Json) -> str:
        is_fixture = self.facts.catalogue.kinds[holder["kind"]].get("single")
        return self.words.field_name(placed.zone) if is_fixture else self.sight.name(holder)

    def _named(self, piece: Json) -> tuple[str, str]:
        """No card bears the number of its copy."""
        design = str(piece["id"]).removesuffix(f".{piece.get('copy')}")
        return f"{piece['kind']}.{design}", self.sight.name(piece | {"id": design} if piece.get("copy") else piece)

    def _token_for(self, piece: Json) -> tuple[str, str]:
        """One that shows what is known of a nameless piece, while the box has any left, and else a blank one."""
        for name, value in piece["fields"].items():
            choice = self.sight.member(piece["kind"], name)[1]
            if choice in self.facts.catalogue.choices and self._tokens_left[sort := f"{choice}.{value}"] > 0:
                self._tokens_left[sort] -= 1
                return sort, self.words.value(choice, value)
        return STAND_IN, self.own["keeper.stand_in"]

    def _marks(self, placed: Placed, name: str) -> Iterator[tuple[str, object, str]]:
        """Each field, its value unless that is as in the box, and the sentence that makes it so."""
        kind, own = placed.piece["kind"], self.own
        look, fields = self.looks.of_kind(kind), placed.piece["fields"]
        if turned := look.get("turned"):
            value = fields.get(turned)
            yield turned, value, own["keeper.turn" if value else "keeper.upright"].format(piece=name)
        if covered := look.get("covered"):
            value = fields.get(covered) is False
            yield covered, value, own["keeper.cover" if value else "keeper.uncover"].format(piece=name)
        for field, value in fields.items():
            key, type_ = self.sight.member(kind, field)
            if field not in (turned, covered) and self.words.exists(f"keeper.{key}"):
                is_first = value in self.facts.catalogue.choices.get(type_, ())[:1] and "default" in self._field(key)
                told = self._say(key, piece=name, value=self.words.value(type_, value) or "–")
                yield field, None if is_first else value, told
        if not placed.piece["id"]:
            knowers = [self._knower(each) for each in placed.piece.get("shown", {}).get("", ())]
            yield "", knowers, own["keeper.learnt"].format(names=", ".join(knowers), piece=name) if knowers else ""

    def _field(self, key: str) -> Json:
        field: Json = self.facts.catalogue.fields.get(key, {})
        return field

    def _knower(self, label: int | str) -> str:
        kind, _, id_ = str(label).partition(".")
        return self.words.value(kind, id_) if id_ else self.words.value("seat", label)

    def _say(self, key: str, **named: str) -> str:
        values = {name: ("word", text) for name, text in named.items()}
        return self.words.say(f"keeper.{key}", values, self.sight.view["scenario"])
