"""A trace while it is written: what is worth a line, and how long it may grow."""

import json
from collections import Counter

from ..state.columns import State
from ..table.types import Json
from .focus import Focus
from .rules import Examiner, Verdict

MOST_LINES = 3000
MOST_LINES_OF_A_SITE = 50
MOST_MISSES_OF_A_RULE = 3
MOST_TRIES_OF_A_RULE = 20


class Record:
    """The lines of one trace."""

    def __init__(self, root: Json, examiner: Examiner, focus: Focus) -> None:
        self.root, self.examiner, self.focus = root, examiner, focus
        self.is_complete = True
        self.answered: set[str] = set()  # the rules that applied, or came as far as their `when`
        self._lines: Counter[str] = Counter()
        self._total = 0
        self._told: set[str] = set()
        self._tries: Counter[tuple[str, bool]] = Counter()
        self._misses: Counter[tuple[str, bool]] = Counter()
        # Lines that stay only if something comes to stand inside them, and those that a better answer replaces.
        self._headings: dict[int, Json] = {}
        self._stand_ins: dict[int, tuple[str, Json]] = {}

    def has_room(self, site: str) -> bool:
        """Counts one more line for a site. Each has its own share, so what comes after a long loop is still told."""
        if self._lines[site] < MOST_LINES_OF_A_SITE and self._total < MOST_LINES:
            self._lines[site] += 1
            self._total += 1
            return True
        self.is_complete = False
        return False

    def is_news(self, *facts: object) -> bool:
        key = json.dumps(facts)
        is_new = key not in self._told
        self._told.add(key)
        return is_new

    def heading(self, parent: Json, entry: Json) -> Json:
        parent["inside"].append(entry)
        self._headings[id(entry)] = entry
        return entry

    def keep(self, entry: Json) -> None:
        self._headings.pop(id(entry), None)

    def miss(self, parent: Json, verdict: Verdict, s: State) -> None:
        """Tells why a rule does not apply, if anybody may wonder."""
        rule, came_near = verdict.rule, verdict.why_not == "condition"
        if not (self.focus.follows(rule) if came_near else self.focus.singles_out(rule)):
            return
        key, most = (rule["id"], came_near), MOST_MISSES_OF_A_RULE if came_near or self.focus.asked else 1
        self._tries[key] += 1
        if self._misses[key] >= most or self._tries[key] > MOST_TRIES_OF_A_RULE:
            return
        entry = self.examiner.missed(verdict, s)
        if self.is_news(entry) and self.has_room(rule["id"]):
            self._misses[key] += 1
            parent["inside"].append(entry)
            if came_near:
                self.answered.add(rule["id"])
            else:
                self._stand_ins[id(entry)] = rule["id"], entry

    def mentions(self, rule: Json) -> bool:
        return rule["id"] in self.answered or (rule["id"], False) in self._misses

    def finished(self) -> Json:
        self._prune(self.root)
        return self.root | {"complete": self.is_complete and self.examiner.inspector.steps_left >= 0}

    def _prune(self, entry: Json) -> None:
        for inner in entry["inside"]:
            self._prune(inner)
        entry["inside"] = [inner for inner in entry["inside"] if not self._is_idle(inner)]

    def _is_idle(self, entry: Json) -> bool:
        if id(entry) in self._stand_ins:
            return self._stand_ins[id(entry)][0] in self.answered
        return id(entry) in self._headings and not entry["inside"]
