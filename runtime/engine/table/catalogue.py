"""Look-ups in a rule table that hold for every scenario: kinds, fields and types."""

from ..errors import TableError
from ..messages import say
from .check import check_table
from .outline import FORMAT as FORMAT
from .types import Json, item_type, without_design


class Catalogue:
    """A rule table that has been checked. Raises TableError for one that cannot be played."""

    def __init__(self, table: Json) -> None:
        found = table.get("format") if isinstance(table, dict) else None
        if not isinstance(found, int) or "kinds" not in table:
            raise TableError(say("This is not a rule table. Make one with `vlastovka compile`."))
        if found > FORMAT:
            raise TableError(say("This rule table has format {found}. Upgrade Vlaštovka to play it.", found=found))
        declared = check_table(table)
        self.table = table
        self.kinds: Json = table["kinds"]
        self.fields: Json = table["fields"]
        self.choices: dict[str, list[str]] = table["choices"]
        self.lineage = declared.lineage
        self.entries: dict[str, Json] = {
            f"{kind}.{id_}": fields for kind, among in table["entries"].items() for id_, fields in among.items()
        }
        self.left_out = "", 0  # for a playtest: an entry, and the seat that does not bring it, or 0 for all
        self._labels: dict[str, dict[str, str]] = {}
        self._members: dict[tuple[str, str], tuple[str, str] | None] = {}
        self._keys: dict[str, dict[str, str]] = {}

    def is_a(self, kind: str, other: str) -> bool:
        return other in self.lineage[kind]

    def overlap(self, kind: str, other: str) -> bool:
        return self.is_a(kind, other) or self.is_a(other, kind)

    def trait(self, kind: str, name: str) -> Json | None:
        """The declaration of the nearest kind in the lineage that gives this trait."""
        return next((self.kinds[each] for each in self.lineage[kind] if self.kinds[each].get(name)), None)

    def fields_of(self, kind: str) -> list[str]:
        return [key for key in sorted(self.fields) if key.partition(".")[0] in self.lineage[kind]]

    def member(self, kind: str, name: str) -> tuple[str, str] | None:
        """The key and the type of a field or a value that pieces of this kind, or of a sort of it, have."""
        if (kind, name) not in self._members:
            self._members[kind, name] = self._member(kind, name)
        return self._members[kind, name]

    def _member(self, kind: str, name: str) -> tuple[str, str] | None:
        sorts = [each for each in sorted(self.kinds) if self.is_a(each, kind)]
        for owner in (*self.lineage[kind], *sorts):
            key = f"{owner}.{name}"
            if declared := self.fields.get(key) or self.table["values"].get(key):
                return key, declared["type"]
        return None

    def labels(self, kind: str) -> dict[str, str]:
        """How each entry is written where a kind is expected: by its id, with its own kind if another shares it."""
        if kind not in self._labels:
            users: dict[str, list[str]] = {}
            for own, entries in sorted(self.table["entries"].items()):
                for id_ in sorted(entries) if self.is_a(own, kind) else ():
                    users.setdefault(id_, []).append(f"{own}.{id_}")
            self._labels[kind] = {key: id_ if len(keys) == 1 else key for id_, keys in users.items() for key in keys}
        return self._labels[kind]

    def keys_in(self, type_: str, value: object) -> list[str]:
        """The pieces that a value of a view names, each as its own kind, a dot and its id."""
        if isinstance(value, list):
            return [key for each in value for key in self.keys_in(item_type(type_) or "", each)]
        if (kind := without_design(type_)) not in self.kinds or not isinstance(value, str):
            return [f"seat.{value}"] if kind == "seat" and value else []
        design, dot, number = value.rpartition(".")
        label, copy = (design, dot + number) if number.isdigit() else (value, "")
        return [entry + copy] if (entry := self.labelled(kind).get(label)) else []

    def labelled(self, kind: str) -> dict[str, str]:
        """The key of the entry for each label."""
        if kind not in self._keys:
            self._keys[kind] = {label: key for key, label in self.labels(kind).items()}
        return self._keys[kind]
