"""The types of the DSL."""

from dataclasses import dataclass, field

from .messages import KindName, say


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
        name = KindName(self.element.name)
        if self.key:
            return say("a map of {key} to {item}", key=self.key.name, item=self.item and self.item.name)
        if self.item:
            return say("a list of {name}", name=name)
        if plain := {
            NOTHING: "`nothing`",
            SWITCH: say("a yes-or-no"),
            NUMBER: say("a number"),
            WORD: say("a word"),
        }.get(self):
            return plain
        return say("an {name}", name=name) if name[0] in "aeiou" else say("a {name}", name=name)


def list_of(item: Type) -> Type:
    return Type("list", item)


NUMBER = Type("number")
SWITCH = Type("switch")
WORD = Type("word")
NOTHING = Type("nothing")
SEAT = Type("seat")
# The type of what was already reported as wrong. It fits everything, so that one mistake gives one error.
BROKEN = Type("?")
