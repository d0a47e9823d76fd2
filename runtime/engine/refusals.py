"""Why a move is not among a seat's legal moves. The answer rests only on what that seat knows."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .actions import Action, Args, Condition
from .errors import IllegalMove
from .naming import PICK
from .state import NOTHING, OFFERS, WINNERS, State

if TYPE_CHECKING:
    from .program import Program

LONGEST_ECHO = 60
FIRST_REQUIREMENT = 100  # the progress of a move that is well formed


@dataclass
class Refusal:
    requirement: str
    message: str
    # How many tests the move passed. Of several seats or copies, the one that came furthest is reported.
    progress: int = 0

    def error(self) -> IllegalMove:
        return IllegalMove(self.message, self.requirement)


class Judge:
    def __init__(self, program: "Program", s: State, seat: int) -> None:
        self.program, self.s, self.seat = program, s, seat
        self.words = program.words

    def _stock(self, requirement: str, progress: int = 0, **words: object) -> Refusal:
        return Refusal(requirement, self.words.interface(f"refused.{requirement}", **words), progress)

    def refusal(self, move: str) -> Refusal:
        program, s = self.program, self.s
        program.meter.reset()
        verb, *given = [word[:LONGEST_ECHO] for word in move.split()] or [""]
        if s[WINNERS] is not None:
            return self._stock("over")
        if self.seat not in program.to_act(s):
            return self._stock("turn", seat=program.seat_numbers[self.seat])
        if asked := program.machine.question(s):
            question, e = asked
            options = question.options(s, e) if verb == PICK and len(given) == 1 else ()
            sound = any(given[0] in self._spellings(question.type, each) for each in options if each)
            return self._stock("copy" if sound else "answer", 1, moves=", ".join(program.legal(s)[self.seat]))
        if verb not in program.actions:
            return self._stock("no_question" if verb == PICK else "action", 1, word=verb)
        action = program.actions[verb]
        if not action.is_offered(s[OFFERS][-1][0]):
            return self.out_of_phase(action)
        if len(given) < sum("when" not in param for param in action.params):
            return self._form(action, 0)
        return self._bind(action, (), given)

    def out_of_phase(self, action: Action) -> Refusal:
        return self._stock("phase", 1, action=self.words.name_of(action.key))

    def of_args(self, action: Action, args: Args) -> Refusal | None:
        """The first condition that fails, if any. An argument that the move leaves out is ignored."""
        self.program.meter.reset()
        for index, wanted in enumerate(action.wanted):
            if not action.evaluate(wanted, self.s, args, self.seat):
                args = (*args[:index], NOTHING, *args[index + 1 :])
        for progress, condition in enumerate(action.conditions, FIRST_REQUIREMENT):
            if not action.evaluate(condition.holds, self.s, args, self.seat):
                return Refusal(condition.requirement, self._explain(action, condition, args), progress)
        return None

    def _bind(self, action: Action, args: Args, given: list[str]) -> Refusal:
        """Reads the next argument, trying each copy that its word may stand for."""
        index = len(args)
        if index == len(action.params):
            return self._form(action, len(args)) if given else self._test(action, args)
        padded = (*args, *[NOTHING] * (len(action.params) - index))
        if not action.evaluate(action.wanted[index], self.s, padded, self.seat):
            return self._bind(action, (*args, NOTHING), given)
        if not given:
            return self._form(action, index + 1)
        domain = action.evaluate(action.domains[index], self.s, padded, self.seat)
        meant = [value for value in domain if given[0] in self._spellings(action.types[index], value)]
        if not meant:
            return self._stock("known", 2 + index, word=given[0])
        meant.sort(key=lambda value: self._spellings(action.types[index], value))
        refusals = [self._bind(action, (*args, value), given[1:]) for value in meant[:20]]
        return max(refusals, key=lambda refusal: refusal.progress)

    def _spellings(self, type_: str, value: Any) -> list[str]:
        if type_ not in self.program.catalogue.kinds:
            return [str(value)]
        if not self.program.knowledge.sees(self.s, self.seat, value):
            return []
        return [self.program.naming.label(self.s, self.seat, value, type_), self.program.world.label(value, type_)]

    def _form(self, action: Action, progress: int) -> Refusal:
        names = [self.words.name_of(f"kinds.{param['type']}").upper() for param in action.params]
        parts = [f"[{name}]" if "when" in param else name for name, param in zip(names, action.params, strict=True)]
        form = " ".join([self.words.verb(action.name), *(re.sub(r"\s", "_", part) for part in parts)])
        return self._stock("form", 2 + progress, form=form)

    def _test(self, action: Action, args: Args) -> Refusal:
        if refusal := self.of_args(action, args):
            return refusal
        # The move is sound, but it does not say which copy it means, or names one of several alike.
        listed = [move for move, (own, _) in self.program.legal(self.s)[self.seat].items() if own is action]
        return self._stock("copy", 1000, moves=", ".join(listed))

    def _explain(self, action: Action, condition: Condition, args: Args) -> str:
        viewer, words = self.program.viewer, self.words
        scenario = viewer.scenario(self.s, self.seat)
        if source := condition.forbidden_by:
            text = words.say(f"{source}.text", scenario=scenario)
            return f"{words.interface('refused.forbidden', source=words.name_of(source))} {text}".strip()
        params = self.program.params_of(action.key)
        values = self.program.teller.values(self.s, self.seat, action.key, params, (*args, self.seat))
        keys = [f"{action.key}.refusals.{condition.requirement}", "interface.refused.requirement"]
        values["requirement"] = ("word", condition.requirement.replace("_", " "))
        if condition.requirement == "yours":
            keys.insert(1, "interface.refused.yours")
        elif condition.requirement == "affordable":
            keys[1:] = ["payment.refusal", "interface.refused.affordable"]
            for name, node in (("cost", action.cost), ("available", action.available)):
                values[name] = ("number", action.evaluate(node, self.s, args, self.seat))
        return words.say(next(filter(words.exists, keys)), values, scenario)
