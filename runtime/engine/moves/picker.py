"""Finds a seat's picks in a state, and which of their values the rules allow."""

from collections.abc import Iterable, Iterator
from itertools import islice

from ..limits import LARGEST_NUMBER, require_few
from ..link.actions import Action
from ..link.routines import Ask
from ..run.machine import NO_ANSWER
from ..state.columns import NOTHING, Items, State, Value
from ..state.knowledge import EVERYONE
from ..table.types import item_type
from .picks import Item, Misfit, Pick
from .spelling import PICK, Moves, Spelling

MOST_TRIES = 2000  # to find one value that the requirements allow
STEPS_OF_A_TRY = 20


class Picker:
    """All that it does must be inside a request."""

    def __init__(self, spelling: Spelling) -> None:
        self.spelling, self.runner, self.kinds = spelling, spelling.runner, spelling.kinds

    def of_action(self, s: State, seat: int, stem: str, action: Action, fixed: Items) -> Pick:
        assert action.pick
        items, bounds = self.runner.evaluate(action.formulas[action.pick], s, *fixed, NOTHING, seat)
        pick = self._shaped(s, seat, Pick(stem, action, fixed, action.types[-1], *_ends(bounds)), items)
        pick.is_ordered = bool(action.params[-1].get("ordered"))
        pick.fixed_pieces = tuple(arg for arg, type_ in zip(fixed, action.types, strict=False) if type_ in self.kinds)
        return pick

    def of_question(self, s: State, seat: int, question: Ask, options: Items) -> Pick:
        """A question always has an answer: a seat that has too few items picks them all."""
        items, bounds = options
        pick = self._shaped(s, seat, Pick(PICK, None, (), question.type, *_ends(bounds)), items)
        pick.is_ordered = question.is_ordered
        if not pick.is_number:
            pick.least = min(pick.least, len(pick.items))
        pick.most = max(pick.least, pick.most)
        return pick

    def _shaped(self, s: State, seat: int, pick: Pick, values: Items) -> Pick:
        if not (type_ := item_type(pick.type)):
            return pick
        self.runner.meter.spend(len(values))
        is_kind, label, sees = type_ in self.kinds, self.spelling.label, self.runner.knowledge.sees
        known = [each for each in values if type_ == "number" or (each and (not is_kind or sees(s, seat, each)))]
        lines = sorted(self.spelling.column(s, seat, type_, known)[0].items(), key=lambda line: line[1][0])
        pick.items = [
            Item(value, word[1:], label(s, seat, value, type_) if is_kind else "", alike)
            for value, (_, word, alike) in lines
        ]
        pick.least, pick.most = max(0, pick.least), min(pick.most, len(pick.items))
        return pick

    def only_answer(self, s: State, question: Ask, seat: int, options: Items) -> Value:
        """The answer to any question, if everyone can tell that there is no other."""
        if not question.is_pick:
            return self.spelling.only_answer(s, question, seat, options)
        if question.listed in self.runner.program.taint.private:
            return NO_ANSWER
        pieces = options[0] if item_type(question.type) in self.kinds else ()
        if not all(self.runner.knowledge.sees(s, EVERYONE, piece) for piece in pieces):
            return NO_ANSWER
        pick = self.of_question(s, seat, question, options)
        return pick.landmarks()[0] if pick.has_one_value() else NO_ANSWER

    # Legal moves

    def read(self, s: State, seat: int, pick: Pick, move: str) -> Moves:
        """The move, if it is one of this pick's."""
        if not move.startswith(f"{pick.stem} "):
            return {}
        value = pick.read(move[len(pick.stem) + 1 :].split(" "))
        if isinstance(value, Misfit) or not self._allows(s, seat, pick, value):
            return {}
        return {move: (pick.action, (*pick.fixed, value))}

    def allowed(self, s: State, seat: int, pick: Pick, values: Iterable[Value]) -> Iterator[Moves]:
        """Each is read back from its spelling, so that it means the same copies as when it is played."""
        for value in values:
            self.runner.meter.spend(STEPS_OF_A_TRY + len(pick.items))
            if found := self.read(s, seat, pick, pick.spelt(value)):
                yield found

    def few_moves(self, s: State, seat: int, pick: Pick) -> Moves | None:
        """Some legal ones. None if none was found, though not all were tried."""
        if found := merged(self.allowed(s, seat, pick, pick.landmarks())):
            return found
        values = pick.every_value()
        found = next(self.allowed(s, seat, pick, islice(values, MOST_TRIES)), {})
        return found if found or next(values, None) is None else None

    def filled_in(self, s: State, seat: int, found: Moves) -> tuple[Moves, list[Pick]]:
        """What a search found, with a few whole moves for each stem; and the picks that may have a legal move."""
        moves: Moves = {}
        picks = []
        for move, (action, args) in found.items():
            if action and action.pick:
                pick = self.of_action(s, seat, move, action, args[:-1])
                if (few := self.few_moves(s, seat, pick)) != {}:
                    picks.append(pick)
                    moves |= few or {}
            else:
                moves[move] = action, args
        require_few(picks)
        return moves, picks

    def _allows(self, s: State, seat: int, pick: Pick, value: Value) -> bool:
        action, evaluate = pick.action, self.runner.evaluate
        return not action or all(
            evaluate(action.formulas[each.holds], s, *pick.fixed, value, seat) for each in action.conditions
        )


def merged(parts: Iterable[Moves]) -> Moves:
    return {move: how for part in parts for move, how in part.items()}


def _ends(bounds: Items) -> tuple[int, int]:
    least, most = (max(-LARGEST_NUMBER, min(LARGEST_NUMBER, each)) for each in (bounds[:1] + bounds[-1:] or (0, 0)))
    return least, most
