"""Why a move is not among a seat's legal moves. The answer rests only on what that seat knows."""

import re
from dataclasses import dataclass

from ..errors import IllegalMove
from ..link.actions import Action, Condition
from ..link.nodes import Node
from ..moves.picks import Misfit, Pick
from ..moves.spelling import PICK
from ..state.columns import NOTHING, OFFERS, WINNERS, Items, State, Value
from .log import Teller
from .picks import how_to_type, why_not

LONGEST_ECHO = 60
FIRST_REQUIREMENT = 100  # the tests that a well-formed move has passed


@dataclass
class Refusal:
    """Why a move is refused."""

    requirement: str
    message: str
    # How many tests the move passed. Of several seats or copies, the one that came furthest is reported.
    passed: int = 0

    def error(self) -> IllegalMove:
        return IllegalMove(self.message, self.requirement)


class Judge:
    """Words the refusals of one seat in one state."""

    def __init__(self, teller: Teller, s: State, seat: int) -> None:
        self.teller, self.s, self.seat = teller, s, seat
        self.model, self.runner, self.words = teller.model, teller.runner, teller.words

    def _evaluate(self, action: Action, node: Node, args: Items) -> Value:
        return self.runner.evaluate(action.formulas[node], self.s, *args, self.seat)

    def _stock(self, requirement: str, passed: int = 0, **words: object) -> Refusal:
        return Refusal(requirement, self.words.interface(f"refused.{requirement}", **words), passed)

    def refusal(self, move: str) -> Refusal:
        return self.runner.request(self._refusal, move)

    def _refusal(self, move: str) -> Refusal:
        model, s = self.model, self.s
        verb, *given = [word[:LONGEST_ECHO] for word in move.split()] or [""]
        if s[WINNERS] is not None:
            return self._stock("over")
        if self.seat not in model.to_act(s):
            return self._stock("turn", seat=model.seat_numbers[self.seat])
        if asked := model.question(s):
            question, _, known = asked
            if question.is_pick:
                (pick,) = model.picks(s, self.seat)
                if verb == PICK and isinstance(misfit := pick.read(given), Misfit):
                    return self._misfit(pick, misfit)
                return Refusal("answer", how_to_type(self.words, pick), 1)
            options = self.runner.evaluate(question.options, s, *known) if verb == PICK and len(given) == 1 else ()
            sound = any(given[0] in self._spellings(question.type, each) for each in options if each)
            return self._stock("copy" if sound else "answer", 1, moves=", ".join(model.legal(s)[self.seat]))
        if verb not in model.program.actions:
            return self._stock("no_question" if verb == PICK else "action", 1, word=verb)
        action = model.program.actions[verb]
        if not action.is_offered(s[OFFERS][-1][0]):
            return self.out_of_phase(action)
        if len(given) < sum("when" not in param for param in action.params) - bool(action.pick):
            return self._form(action, 0)
        return self._bind(action, (), given)

    def out_of_phase(self, action: Action) -> Refusal:
        return self._stock("phase", 1, action=self.words.name_of(action.key))

    def of_args(self, action: Action, args: Items) -> Refusal | None:
        """The first condition that fails, if any. An argument that the move leaves out is ignored."""
        return self.runner.request(self._of_args, action, args)

    def _of_args(self, action: Action, args: Items) -> Refusal | None:
        for index, wanted in enumerate(action.wanted):
            if not self._evaluate(action, wanted, args):
                args = (*args[:index], NOTHING, *args[index + 1 :])
        for passed, condition in enumerate(action.conditions, FIRST_REQUIREMENT):
            if not self._evaluate(action, condition.holds, args):
                return Refusal(condition.requirement, self._explain(action, condition, args), passed)
        return None

    def _bind(self, action: Action, args: Items, given: list[str]) -> Refusal:
        """Reads the next argument, trying each copy that its word may stand for."""
        index = len(args)
        if index == len(action.params):
            return self._form(action, len(args)) if given else self._test(action, args)
        if action.pick and index == len(action.params) - 1:
            stem = self.model.spelling.plain(action.name, action.types[:-1], args)
            pick = self.model.picker.of_action(self.s, self.seat, stem, action, args)
            if isinstance(value := pick.read(given), Misfit):
                return self._without_pick(action, args) or self._misfit(pick, value)
            return self._test(action, (*args, value))
        padded = (*args, *[NOTHING] * (len(action.params) - index))
        if not self._evaluate(action, action.wanted[index], padded):
            return self._bind(action, (*args, NOTHING), given)
        if not given:
            return self._form(action, index + 1)
        domain = self._evaluate(action, action.domains[index], padded)
        meant = [value for value in domain if given[0] in self._spellings(action.types[index], value)]
        if not meant:
            return self.not_offered(action, index, padded, given[0])
        meant.sort(key=lambda value: self._spellings(action.types[index], value))
        refusals = [self._bind(action, (*args, value), given[1:]) for value in meant[:20]]
        return max(refusals, key=lambda refusal: refusal.passed)

    def not_offered(self, action: Action, index: int, args: Items, word: str) -> Refusal:
        """The word names nothing that this parameter can be, after the arguments before it."""
        return self._stock("known", 2 + index, word=word)

    def _without_pick(self, action: Action, fixed: Items) -> Refusal | None:
        """What fails whatever is picked. Such a pick is not in the view, so its shape must not be told."""
        args = (*fixed, NOTHING if action.types[-1] == "number" else ())
        for passed, condition in enumerate(action.conditions, FIRST_REQUIREMENT):
            is_apart = len(fixed) not in condition.holds.free and not condition.holds.can_fail()
            if is_apart and not self._evaluate(action, condition.holds, args):
                return Refusal(condition.requirement, self._explain(action, condition, args), passed)
        return None

    def _misfit(self, pick: Pick, misfit: Misfit) -> Refusal:
        return Refusal(misfit.reason, why_not(self.words, pick, misfit), 2 + len(pick.fixed))

    def _spellings(self, type_: str, value: Value) -> list[str]:
        if type_ not in self.teller.kinds:
            return [str(value)]
        if not self.runner.knowledge.sees(self.s, self.seat, value):
            return []
        return [self.model.spelling.label(self.s, self.seat, value, type_), self.model.world.label(value, type_)]

    def _form(self, action: Action, passed: int) -> Refusal:
        names = [self.words.name_of(f"kinds.{each.removeprefix('list of ')}").upper() for each in action.types]
        if action.pick and action.types[-1] != "number":
            names[-1] += "..."
        parts = [f"[{name}]" if "when" in param else name for name, param in zip(names, action.params, strict=True)]
        form = " ".join([self.words.verb(action.name), *(re.sub(r"\s", "_", part) for part in parts)])
        return self._stock("form", 2 + passed, form=form)

    def _test(self, action: Action, args: Items) -> Refusal:
        if refusal := self.of_args(action, args):
            return refusal
        # The move is sound, but it does not say which copy it means, or names one of several alike.
        listed = [move for move, (own, _) in self.model.legal(self.s)[self.seat].items() if own is action]
        return self._stock("copy", 1000, moves=", ".join(listed))

    def _explain(self, action: Action, condition: Condition, args: Items) -> str:
        encoder, words = self.teller.encoder, self.words
        scenario = encoder.scenario(self.s, self.seat)
        if source := condition.forbidden_by:
            text = words.say(f"{source}.text", scenario=scenario)
            return f"{words.interface('refused.forbidden', source=words.name_of(source))} {text}".strip()
        params = self.model.program.params_of(action.key)
        values = self.teller.values(self.s, self.seat, action.key, params, (*args, self.seat))
        keys = [f"{action.key}.refusals.{condition.requirement}", "interface.refused.requirement"]
        values["requirement"] = ("word", condition.requirement.replace("_", " "))
        if condition.requirement == "yours":
            keys.insert(1, "interface.refused.yours")
        elif condition.requirement == "affordable":
            keys[1:] = ["payment.refusal", "interface.refused.affordable"]
            for name, node in (("cost", action.cost), ("available", action.available)):
                values[name] = ("number", self._evaluate(action, node, args))
        return words.say(next(filter(words.exists, keys)), values, scenario)
