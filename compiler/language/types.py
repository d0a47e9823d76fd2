"""The types of the DSL."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Type:
    """`name` is number, switch, word, list, map, a kind or a choice."""

    name: str
    item: "Type | None" = None
    key: "Type | None" = None
    # A design stands for all the copies of a card. If it has just one, it may stand for that copy too.
    design: bool = False
    lone: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        if self.key:
            return f"map of {self.key} to {self.item}"
        if self.item:
            return f"list of {self.item}"
        return f"design of {self.name}" if self.design else self.name

    @property
    def is_list(self) -> bool:
        return self.item is not None and self.key is None

    @property
    def element(self) -> "Type":
        """What a list holds, or the type itself."""
        return self.item if self.item and not self.key else self

    def described(self) -> str:
        if self == NOTHING:
            return "`nothing`"
        if self == SWITCH:
            return "a yes-or-no"
        text = str(self).replace("design of ", "").replace("_", " ")
        return f"an {text}" if text[0] in "aeiou" else f"a {text}"


def list_of(item: Type) -> Type:
    return Type("list", item)


NUMBER = Type("number")
SWITCH = Type("switch")
WORD = Type("word")
NOTHING = Type("nothing")
SEAT = Type("seat")
# The type of what was already reported as wrong. It fits everything, so that one mistake gives one error.
BROKEN = Type("?")
