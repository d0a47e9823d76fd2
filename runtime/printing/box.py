"""All that a box holds: the components that the rules declare, and whatever else a game puts on the table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

from ..engine.errors import RuleFault
from ..engine.referee import Expression
from ..engine.table.types import Json, item_type, without_design
from ..showing.edition import Edition
from ..showing.faces import Faces
from ..showing.looks import DISTINCT
from ..showing.phrases import phrases
from ..showing.stock import STAND_IN, token_counts
from ..translation import say
from .boards import Boards
from .markers import Markers
from .piles import Piece, Pile

MOST_PIECES = 20_000


class Box:
    def __init__(self, faces: Faces) -> None:
        self.faces, self.edition, self.words = faces, faces.edition, faces.words
        self.catalogue, self.own = faces.catalogue, phrases(faces.words.language)
        self.boards, self.left_out = Boards(faces), list[str]()  # each with its reason, for the author
        piles = [pile for component in self.components for pile in self._piles_of(component)]
        markers = Markers(faces, self.components)
        piles += [*self._dice(), *self._stand_ins(), *markers.piles(), *self.boards.piles()]
        self.left_out += [*self._kinds_left_out(), *markers.left_out(), *self.boards.left_out]
        if sum(each.size for each in piles) > MOST_PIECES:
            limit = f"{MOST_PIECES:,}"
            raise RuleFault(
                say("The box would hold more than {limit} pieces. Print one --scenario at a time.", limit=limit)
            )
        self.piles = [each for each in piles if each.size]

    @cached_property
    def _uncovered(self) -> list[str]:
        """The kinds with entries that no declared component, board or die prints."""
        covered = {each.get("of") for each in self.edition.table.get("box", [])} | self.boards.kinds | {"scenario"}
        return [
            kind
            for kind, entries in self.edition.table["entries"].items()
            if entries and covered.isdisjoint(self.catalogue.lineage[kind]) and not self.catalogue.trait(kind, "die")
        ]

    def _is_handled(self, kind: str) -> bool:
        """Whether players ever hold, choose or read such a piece. The others only serve the rules' reckoning."""
        catalogue, table = self.catalogue, self.edition.table
        fields = [each for each in catalogue.fields.values() if self.edition.has(each)]
        types = [each["type"] for each in fields if each["role"] == "zone"]
        if not table.get("box"):
            types += [each["type"] for each in fields if each["role"] == "changing"]
            types += [param["type"] for action in table["actions"].values() for param in action["params"]]
            is_changing = any(catalogue.fields[key]["role"] != "printed" for key in catalogue.fields_of(kind))
            if is_changing or any(
                self.words.exists(f"{self.faces.text_key(each)}.text") for each in self.edition.copies(kind)
            ):
                return True
        named = {without_design(item_type(each) or each) for each in types}
        return bool(catalogue.trait(kind, "copies")) or not named.isdisjoint(catalogue.lineage[kind])

    @cached_property
    def components(self) -> list[Json]:
        added = [{"id": kind, "of": kind} for kind in self._uncovered if self._is_handled(kind)]
        for each in added:
            each |= {"as": "tokens"} if self.faces.looks.of_kind(each["of"]).get("as") == "figure" else {}
        return [each for each in (*self.edition.table.get("box", []), *added) if self.edition.has(each)]

    def _kinds_left_out(self) -> Iterator[str]:
        kinds = [each for each in self._uncovered if not self._is_handled(each) and self.edition.copies(each)]
        campaigns = self.edition.table.get("campaigns", {}).keys()  # the booklet has those
        kinds = [each for each in kinds if self.edition.table["entries"][each].keys() != campaigns]
        if names := ", ".join(self.words.name_of(f"kinds.{each}") for each in kinds):
            yield say("{names}: no player ever handles one.", names=names)
        unused = [name for name, each in self.edition.table["variants"].items() if not each.get("part")]
        if self.edition.whole and (names := ", ".join(each for each in unused if each not in self.edition.variants)):
            yield say("{names}: no scenario has these variants. Print one with --variant.", names=names)

    def _piles_of(self, component: Json) -> Iterator[Pile]:
        key = f"box.{component['id']}"
        name = self.words.say(f"{key}.name") or self.words.name_of(f"kinds.{component.get('of', component['id'])}")
        if component.get("as", "cards") == "cards":
            yield from self._decks(component, name)
        else:
            about = self.words.say(f"{key}.text", scenario=self.edition.fields)
            yield Pile(component["id"], name, [*self._tokens(component)], about)

    def _backed_like(self, component: Json) -> Json:
        """Cards that can lie face down together must have one back, so they take that of the first among them."""
        cards = [each for each in self.components if each.get("as", "cards") == "cards" and "back" not in each]
        for key, field in self.catalogue.fields.items():
            kind = item_type(field["type"]) or ""
            if field["role"] == "zone" and self.edition.has(field) and not self.edition.is_open(key):
                mixed = [each for each in cards if self.catalogue.overlap(each["of"], kind)]
                if component in mixed and mixed[0]["of"] != component["of"]:
                    return mixed[0]
        return component

    def _decks(self, component: Json, name: str) -> Iterator[Pile]:
        edition, faces, like = self.edition, self.faces, self._backed_like(component)
        # A scenario's variants may reword its cards.
        worded = {f"scenario.{each.options.scenario}": each for each in edition.scenarios}

        def pile(id_: str, name: str, footer: str, copies: dict[str, int]) -> Pile:
            cards = []
            for entry, count in copies.items():
                own = Faces(Edition(worded[entry], whole=False), faces.address) if entry in worded else faces
                front = own.front(entry, component | {"sized_like": like}, footer)
                cards.append(Piece(entry.replace(".", "-"), front, own.back(entry, like), count, entry))
            is_in_order = component["of"] == "scenario"
            return Pile(id_, name, cards if is_in_order else sorted(cards, key=lambda card: card.front["heading"]))

        times = self._count(component)
        loose = {entry: copies * times for entry, copies in edition.copies(component["of"]).items() if times}
        if "decks" in component:
            kind, _, field = component["decks"].partition(".")
            lists = {deck: dict(self.catalogue.entries[deck].get(field, ())) for deck in edition.copies(kind)}
            for deck, copies in lists.items():
                deck_name = self.words.name_of(faces.text_key(deck))
                yield pile(f"{component['id']}-{deck.partition('.')[2]}", deck_name, deck_name, copies)
            loose = {
                entry: count for entry, count in loose.items() if not any(entry in each for each in lists.values())
            }
        yield pile(component["id"], name, self.words.name_of("set"), loose)

    def _tokens(self, component: Json) -> Iterator[Piece]:
        key, of, words, faces = f"box.{component['id']}", component.get("of"), self.words, self.faces
        look, count = faces.looks.of(key), self._count(component)
        if component["as"] == "track":
            for number in range(1, count + 1):
                yield Piece(str(number), faces.blank("step", key, look, title=str(number)), None)
        elif of in self.catalogue.kinds:
            for entry, copies in self.edition.copies(of).items():
                face = faces.blank("token", own := faces.text_key(entry), faces.look(entry), title=words.name_of(own))
                yield from self._for_each_owner(Piece(entry, face, None, copies * count, entry))
        elif of:
            for option in self.catalogue.choices[of]:
                face = faces.blank("token", key, look | faces.looks.of_value(of, option), title=words.value(of, option))
                yield Piece(option, face, None, count, f"{of}.{option}")
        else:
            title = "" if "icon" in look or faces.address(key) else words.name_of(key)
            yield Piece(component["id"], faces.blank("token", key, look, title=title), None, count)

    def _for_each_owner(self, token: Piece) -> Iterator[Piece]:
        """Where each seat has its own, they are told apart by the seat's name and colour."""
        is_owned = self.catalogue.trait(token.id.partition(".")[0], "per_seat")
        seats = max(len(self.edition.fullest(facts).seats) for facts in self.edition.scenarios) if is_owned else 1
        if seats == 1 or token.copies % seats:
            yield token
            return
        for seat in range(1, seats + 1):
            look = self.faces.look(token.id) | {"colour": DISTINCT[(seat - 1) % len(DISTINCT)]}
            named = {"title": token.front["title"], "heading": self.words.value("seat", seat)}
            face = self.faces.blank("token", self.faces.text_key(token.id), look, **named)
            yield replace(token, id=f"{token.id}-{seat}", front=face, copies=token.copies // seats)

    def _count(self, component: Json) -> int:
        """As many as any scenario needs."""
        if "count" not in component:
            return 1
        scenarios = [facts.scenario for _, facts in self.edition.with_variant(component.get("variant"))]
        counts = [Expression(each, component["count"]).number(None) for each in scenarios]
        return min(max([0, *counts]), MOST_PIECES + 1)

    def _dice(self) -> Iterator[Pile]:
        """One with six faces is folded. Any other is a token for each face, to be drawn blind."""
        for kind in (each for each in self.edition.table["entries"] if self.catalogue.trait(each, "die")):
            pieces = []
            for entry, copies in self.edition.copies(kind).items():
                key, look = self.faces.text_key(entry), self.faces.look(entry)
                _, type_, values = self.edition.value(entry, "faces") or ("", "", [])
                sides = [
                    self.faces.blank(
                        "step",
                        key,
                        look | {"icon": ""} | self.faces.looks.of_value(item, each),
                        title=self.words.value(item, each),
                    )
                    for item in [item_type(type_) or "number"]
                    for each in values
                ]
                if len(sides) == 6:
                    die = self.faces.blank("die", key, look, title=self.words.name_of(key), sides=sides, mm=(106, 81))
                    pieces.append(Piece(entry, die, None, copies, entry))
                else:
                    pieces += [Piece(f"{entry}-{at}", each, None, copies, entry) for at, each in enumerate(sides)]
            about = self.own["box.fold" if pieces and pieces[0].front["form"] == "die" else "box.draw"]
            yield Pile(f"dice-{kind}", self.words.name_of(f"kinds.{kind}"), pieces, about)

    def _stand_ins(self) -> Iterator[Pile]:
        """The keeper asks for them only where a variant or the rules hide cards on the table."""
        pairs = (
            pair
            for variant in (None, *sorted(self.edition.variants))
            for pair in islice(self.edition.with_variant(variant), 1)
        )
        count = max(
            token_counts(facts)[STAND_IN] for facts in (*self.edition.scenarios, *(facts for _, facts in pairs))
        )
        face = self.faces.blank("token", "set", {"colour": "grey"})
        yield Pile(
            STAND_IN,
            self.own["box.stand_ins"],
            [Piece(STAND_IN, face, None, count, STAND_IN)],
            self.own["box.stand_ins_text"],
        )
