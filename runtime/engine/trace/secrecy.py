"""Which code can be explained to a seat. What is in doubt counts as secret."""

from ..table.code import walk
from ..table.operations import EXPRESSIONS, Reads
from ..table.types import Code, Json, map_types
from .rules import Examiner


class Secrecy:
    """Code is open if, from pieces that a seat sees, it comes only to such pieces, and reads only their open fields."""

    def __init__(self, examiner: Examiner) -> None:
        self.examiner, self.world, self.table = examiner, examiner.world, examiner.program.table
        self._concealable = {kind for kind in self.table["kinds"] if self.world.may_conceal(kind)}
        self._names: dict[str, bool] = {}

    def is_open(self, code: Code) -> bool:
        parts = list(walk(code))
        # To be compared with a card's id tells nothing of where that card lies.
        sides = [side for part in parts if part[0] in ("==", "!=", "in") for side in part[1:]]
        compared = {id(each) for side in sides for each in (side[1:] if side[0] == "list" else [side])}
        return all(self._is_open_itself(part) or (part[0] == "entry" and id(part) in compared) for part in parts)

    def is_open_rule(self, rule: Json) -> bool:
        codes = [rule[key] for key in ("when", "amount") if key in rule]
        if "entry" in rule and "self" not in rule:
            codes.append(self.examiner.in_play(rule["entry"].partition(".")[0]))
        return all(map(self.is_open, codes)) and not any(map(self._may_hide, rule.get("lasting", ())))

    def is_open_name(self, name: str) -> bool:
        """Whether a value or a field is, with all its modifiers."""
        if name not in self._names:
            self._names[name] = False  # for a circle
            if declared := self.table["values"].get(name):
                is_open = self.is_open(declared["is"])
            else:
                field = self.table["fields"][name]
                is_open = self.world.seen[name] == "open" and (
                    field["role"] == "zone" or not self._may_hide(field["type"])
                )
            self._names[name] = is_open and all(
                map(self.is_open_rule, self.examiner.program.linker.rulebook.about(name, "modify"))
            )
        return self._names[name]

    def _is_open_itself(self, code: Code) -> bool:
        op = code[0]
        if op in ("value", "field", "printed"):
            return self.is_open_name(code[1])
        if op in ("entry", "pieces", "catalogue"):
            return not self._may_hide(code[1].partition(".")[0])
        return op not in ("copies", "spare") and EXPRESSIONS[op].reads in (Reads.NOTHING, Reads.HOLDERS, Reads.PHASE)

    def _may_hide(self, type_: str) -> bool:
        return any(each.split()[-1] in self._concealable for each in map_types(type_) or (type_,))
