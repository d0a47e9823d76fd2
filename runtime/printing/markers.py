"""Tokens for the changing fields that players see, and for which the rules declare no component.

No rule says how high a number can get. So unless it has a supply, it gets room for twice the most that some games
of random moves reach, in tokens of rising worth.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from math import ceil
from random import Random
from typing import Any

from ..engine.errors import EngineFault, RuleFault
from ..engine.referee import Facts, Referee, seat_counts
from ..engine.table.types import Json, item_type, without_design
from ..showing.faces import Faces
from ..showing.looks import DISTINCT
from ..showing.phrases import phrases
from ..showing.sight import GEOMETRY
from ..translation import say
from .piles import Piece, Pile

GAMES, MOST_MOVES = 12, 2400  # in all
MARGIN, FEWEST = 2, 6
WORTHS = (1, 5, 25, 100, 500, 2500, 10_000, 50_000, 250_000, 1_000_000)
MOST_OF_A_WORTH = 4  # on one piece, before the next worth takes over
ONE_FOR_EACH = 12  # up to so many pieces, each could bear a marker at once
MOST_ON_A_BOARD = 400
TURN_ORDER = {"turns.active", "turns.order", "turns.owed", "seat.out"}  # of `turns: yes`, which players keep in mind


def shown_fields(table: Json) -> set[str]:
    """The names of those that the screen or the keeper tells, as `kind.name`. Without a screen, that is all."""
    fields = {key: each for key, each in table["fields"].items() if each["role"] == "changing"}
    on_screen = {name for panel in table["screen"] for name in panel["fields"]}
    placing = {name for panel in table["screen"] if panel["as"] == "grid" for name in panel["fields"][:2]}
    kept = {
        key.removeprefix("keeper.") for texts in table["texts"].values() for key in texts if key.startswith("keeper.")
    }
    shown = set()
    for key, field in fields.items():
        kind, _, name = key.partition(".")
        declared = table["kinds"][kind]
        is_built_in = (name in GEOMETRY and "grid" in declared) or (name in ("face", "kept") and "die" in declared)
        if (
            not is_built_in
            and not (key in TURN_ORDER and fields.keys() >= TURN_ORDER)
            and name not in placing
            and (not table["screen"] or name in on_screen or key in kept or "token" in field)
        ):
            shown.add(key)
    return shown


class Markers:
    def __init__(self, faces: Faces, components: list[Json]) -> None:
        self.faces, self.edition, self.words, self.catalogue = faces, faces.edition, faces.words, faces.catalogue
        self.own, self.components = phrases(faces.words.language), components
        shown = sorted(shown_fields(self.edition.table))
        wanted = [key for key in shown if self.edition.has(self.catalogue.fields[key]) and not self.is_covered(key)]
        self._written_down = [key for key in wanted if not self._can_be_marked(key)]
        self._keys = [key for key in wanted if key not in self._written_down]

    def is_covered(self, key: str) -> bool:
        """By a component that names it, has its name or its options or shows it by turning, or by a card's look."""
        (kind, _, name), type_ = key.partition("."), self.catalogue.fields[key]["type"]
        looks = (self.faces.looks.of_kind(each) for each in self.catalogue.kinds if self.catalogue.overlap(each, kind))
        is_counted = "up_to" in self.faces.looks.of(f"fields.{key}") or name == "round"
        return any(name in (look.get("turned"), look.get("covered")) for look in looks) or any(
            key in each.get("marks", ())
            or (each.get("sides") == name and self.catalogue.overlap(each["of"], kind))
            or (each.get("as") == "tokens" and (each["id"] == name or each.get("of") == type_))
            or (each.get("as") == "track" and is_counted and "marks" not in each)
            for each in self.components
        )

    def _can_be_marked(self, key: str) -> bool:
        field = self.catalogue.fields[key]
        type_ = item_type(field["type"]) or field["type"]
        is_plain = type_ in ("number", "switch", "seat", *self.catalogue.choices)
        is_pointer = without_design(field["type"]) in self.catalogue.kinds
        return (is_plain or is_pointer) and ("token" in field or self.edition.is_open(key))

    def left_out(self) -> Iterator[str]:
        if names := ", ".join(dict.fromkeys(map(self.words.field_name, self._written_down))):
            yield say("{names}: no token can show this, or keep it secret. Players write it down.", names=names)

    @cached_property
    def _seen(self) -> dict[str, set[tuple[Any, ...]]]:
        """For each field, the values that all its pieces have had at one time."""
        seen: dict[str, set[tuple[Any, ...]]] = defaultdict(set)
        variants = sorted({self.catalogue.fields[key].get("variant") or "" for key in self._keys})
        scenarios = {id(facts): facts for each in variants for _, facts in self.edition.with_variant(each or None)}
        fullest = [self.edition.fullest(facts) for facts in [*scenarios.values()][-GAMES:]]
        for seed in range(GAMES if fullest else 0):
            for referee in _random_game(fullest[seed % len(fullest)], seed):
                for key in (each for each in self._keys if referee.facts.options.has(self.catalogue.fields[each])):
                    seen[key].add(tuple(referee.each_value(key)))
        return seen

    def piles(self) -> Iterator[Pile]:
        by_name: dict[str, list[str]] = defaultdict(list)  # fields of one name share their tokens
        for key in self._keys:
            by_name[key.partition(".")[2] if "token" in self.catalogue.fields[key] else key].append(key)
        for id_, keys in by_name.items():
            pieces = [piece for key in keys for piece in self._pieces(key)]
            if supply := self.catalogue.fields[keys[0]].get("supply"):
                pieces = [self._token(keys[0], "1", "", supply)]
            yield Pile(f"supply-{id_}", self.words.field_name(keys[0]), pieces, marks=keys)

    def _token(self, key: str, value: str, label: str, copies: int, look: Json | None = None) -> Piece:
        own, name = f"fields.{key}", self.words.field_name(key)
        usual = {"colour": DISTINCT[self._keys.index(key) % len(DISTINCT)]}
        face = self.faces.blank(
            "token", own, usual | self.faces.looks.of(own) | (look or {}), title=name, heading=label
        )
        return Piece(f"{key}-{value}", face, None, copies, f"{key}={value}")

    def _pieces(self, key: str) -> Iterator[Piece]:
        field, seen = (
            self.catalogue.fields[key],
            self._seen[key] if "supply" not in self.catalogue.fields[key] else set(),
        )
        type_, holders = item_type(field["type"]) or field["type"], max(map(len, seen), default=0)
        is_board = self.catalogue.trait(key.partition(".")[0], "grid") or any(
            panel["as"] == "grid" and key.partition(".")[0] in panel["of"] for panel in self.edition.table["screen"]
        )

        def enough(most_seen: int) -> int:
            if holders <= (MOST_ON_A_BOARD if is_board else ONE_FOR_EACH) and not item_type(field["type"]):
                return holders
            return max(FEWEST, MARGIN * most_seen)

        counts: Counter[Any] = Counter()
        for values in seen:
            counts |= Counter(each for value in values for each in (value if isinstance(value, tuple) else [value]))
        if field["type"] == "number":
            yield from self._counters(key, seen, enough(max((sum(map(bool, each)) for each in seen), default=0)))
        elif type_ == "switch":
            yield self._token(key, "True", "", enough(counts[True]))
        elif type_ in self.catalogue.choices:
            for option in self.catalogue.choices[type_]:
                look = {"colour": self.faces.looks.colour_of(type_, option)} | self.faces.looks.of_value(type_, option)
                yield self._token(key, option, self.words.value(type_, option), enough(counts[option]), look)
        elif type_ == "number":
            yield from (self._token(key, str(each), str(each), enough(counts[each])) for each in sorted(counts))
        else:
            yield from self._pawns(key, holders, enough)

    def _counters(self, key: str, seen: set[tuple[Any, ...]], holders: int) -> Iterator[Piece]:
        most = max(FEWEST, MARGIN * max((abs(value) for values in seen for value in values), default=0))
        total = max(FEWEST, MARGIN * max((sum(map(abs, values)) for values in seen), default=0))
        for worth in (each for each in WORTHS if each <= most):
            yield self._token(key, str(worth), str(worth), min(MOST_OF_A_WORTH * holders, ceil(total / worth)))

    def _pawns(self, key: str, holders: int, enough: Callable[[int], int]) -> Iterator[Piece]:
        """One that stands on the piece that a field names. Where a seat names it, or is named, each has a colour."""
        kind, type_ = key.partition(".")[0], self.catalogue.fields[key]["type"]
        is_single = self.catalogue.kinds[kind].get("single")
        if is_single or "seat" not in (kind, item_type(type_) or type_):
            yield self._token(key, "1", "", min(holders, ONE_FOR_EACH))
            return
        seats = max(max(seat_counts(self.catalogue, facts.options)) for facts in self.edition.scenarios)
        for seat in range(1, seats + 1):
            look = {"icon": "user", "colour": DISTINCT[(seat - 1) % len(DISTINCT)]}
            label = self.words.value("seat", seat)
            yield self._token(key, str(seat), label, 1 if kind == "seat" else enough(holders // 2), look)


def _random_game(facts: Facts, seed: int) -> Iterator[Referee]:
    """At each of its positions. It takes an action first and then its arguments, so that rare ones are played too."""
    chance = Random(seed)
    try:
        referee = Referee(game := facts.scenario.start(seed))
        for _ in range(MOST_MOVES // GAMES):
            yield referee
            if game.winners is not None or not (moves := game.moves(seat := chance.choice(game.to_act))):
                return
            verb = chance.choice(sorted({move.partition(" ")[0] for move in moves}))
            game.play(chance.choice([move for move in moves if move.partition(" ")[0] == verb]), seat)
    except EngineFault:
        raise
    except RuleFault:  # `simulate` reports that
        return
