"""Which cards a trace is about."""

from dataclasses import dataclass

from ..table.types import Json


def id_of(rule: Json) -> str:
    """That of the card, scenario, variant or named rule that it belongs to."""
    return str(rule["source"].rpartition(".")[2])


@dataclass(frozen=True)
class Focus:
    """The cards, by their ids, of which a trace tells why their rules did not apply."""

    asked: frozenset[str] = frozenset()  # if there are any, only these
    named: frozenset[str] = frozenset()  # or else these, besides those on the table

    def singles_out(self, rule: Json) -> bool:
        return id_of(rule) in self.asked if self.asked else id_of(rule) in self.named and self.follows(rule)

    def is_on(self, name: object) -> bool:
        """Whether a piece, as a trace names it, is one of the singled-out cards."""
        return isinstance(name, str) and name.partition("#")[0] in (self.asked or self.named)

    def follows(self, rule: Json) -> bool:
        """Whether a condition that fails in this rule is worth a line. The base rules have too many."""
        return id_of(rule) in self.asked if self.asked else not rule.keys().isdisjoint(("entry", "scenario", "lasting"))
