"""The names in the moves of examples. The compiler passes moves on unread, as only a running game can judge them."""

import re
from collections.abc import Iterator

from ..diagnostics import Report
from ..model import Declaration, Formula, Mention, Model
from ..reading.tree import Text

# An id, without the kind before it or the number of a copy after it.
ARGUMENT = re.compile(r"(?<!\S)(?:([^\W\d]\w*)\.(?=[^\W\d]))?(\w+)\S*")


def move_mentions(model: Model, report: Report) -> Iterator[Mention]:
    for example in model.top.section("examples").values():
        for step in example.get("steps", ()):
            for move in (move for key in ("play", "refuse", "moves") for move in step.get(key, ())):
                yield from _move(model, move, step.get("because"), report)


def _move(model: Model, move: Text, because: Text | None, report: Report) -> Iterator[Mention]:
    words = list(ARGUMENT.finditer(move))
    if words and words[0][0].isdigit():  # the seat
        del words[0]
    if not words:
        return
    report.expected(words[0][0], [*model.actions, "pick"])
    if action := model.actions.get(words[0][0]):
        yield Mention(move, *words[0].span(), action)
        if because:
            report.expected(because, action.written.get("requires", ()))
            if requirement := model.part(action, because):
                yield Mention(because, 0, len(because), requirement)
    for index, word in enumerate(words[1:]):
        types = [word[1]] if word[1] else _types(model, action, index, len(words) - 1)
        report.expected(word[2], (each.name for type_ in types for each in _ids(model, type_)))
        # A kind that mirrors another shares its declarations' names.
        meanings = {each.name.at: each for type_ in types for each in _named(model, type_, word[2])}
        for meaning in meanings.values():
            yield Mention(move, *word.span(2), meaning, sure=len(meanings) == 1)


def _types(model: Model, action: Formula | None, index: int, given: int) -> list[str]:
    """Those that an argument may have. The answer to a question may have any."""
    if action is None:
        return [*model.entries.keys() - {"scenario"}, *model.choices]
    params = [type_ for name, type_ in action.params.items() if name != "me"]
    types = [type_.element.name for type_ in params]
    if params and params[-1].is_list:
        types += types[-1:] * (given - len(types))
    left_out = max(0, len(types) - given)
    return types[index : index + left_out + 1]


def _ids(model: Model, type_: str) -> Iterator[Declaration]:
    yield from model.entries_of(type_)
    if choice := model.choices.get(type_):
        yield from filter(None, (model.part(choice, option) for option in choice.written))


def _named(model: Model, type_: str, name: str) -> list[Declaration]:
    option = model.part(model.choices[type_], name) if type_ in model.choices else None
    return [option] if option else [*model.entries_named(type_, name)]
