"""Plans the rest of a round for seats that play together, keeping the most promising lines at each step.

Moves are found in the first of several guesses. A line that looks good there is played in the others too, and is worth
their mean, so a plan never rests on luck or on a card that nobody has seen.
"""

from typing import NamedTuple

from ..engine.referee import State
from .search import Option, Search
from .standing import WON, Judgement, Standing

MOST_RETURNS = 2  # a line that keeps coming back to one value only shuffles things about
LONGEST_LINE_SHORTENED = 30
SHARE_BY_THE_RULES = 4  # one line in so many is kept for its value without the hint, so that a wrong one hides nothing


class Line(NamedTuple):
    worth: Judgement
    states: list[State]  # one in each guess; only the first, until the line has been tried in the others
    turns: int = 0  # that it has ended
    option: Option | None = None
    before: "Line | None" = None

    def times_at(self, value: float) -> int:
        return (self.worth.value == value) + (self.before.times_at(value) if self.before else 0)

    def until(self, moves: int) -> "Line":
        """Its first moves."""
        return self.before.until(moves) if self.before and len(self.steps()) > moves else self

    def steps(self) -> list[tuple[Option, State]]:
        """Each move, with the state in which it is made."""
        return [*self.before.steps(), (self.option, self.before.states[0])] if self.before and self.option else []


class Beam:
    """For one plan, of so many turns."""

    def __init__(self, search: Search, standing: Standing, guesses: list[State], seat: int, turns: int) -> None:
        self.search, self.standing, self.seat, self.turns = search, standing, seat, turns
        self.simulator = search.simulator
        self._hint = standing.hint(guesses[0], seat)
        self._root = Line(self._judged(guesses[0], False), guesses)
        self._seen = {self.simulator.position(guesses[0])}

    def plan(self, first: list[Option], width: int, budget: int) -> Line | None:
        search, beam, limit = self.search, [self._root], self.search.states + budget
        ends: dict[float, Line] = {}
        while beam:
            going_on: list[Line] = []
            for line in beam:
                options = first if line is self._root else search.options(line.states[0], self.seat)
                if not options and line.option:
                    search.suspects.add(line.option.move)
                for option in options:
                    if (search.states < limit or option.move in search.idle) and (new := self._after(line, option)):
                        if self._is_over(new):
                            ends.setdefault(new.worth.value, new)
                        else:
                            going_on.append(new)
            if (best := max(ends, default=0)) > WON / 2 and self._in_all_guesses(ends[best]).worth.value > WON * 0.99:
                return self._shortened(ends[best])
            beam = [self._in_all_guesses(each) for each in _most_promising(going_on, width)]
            if beam and not ends and search.states >= limit:
                return max(beam, key=lambda line: line.worth.value)
        finalists = [self._in_all_guesses(each) for each in _most_promising(list(ends.values()), 2 * width)]
        return self._shortened(max(finalists, key=lambda line: line.worth.value)) if finalists else None

    def _shortened(self, line: Line) -> Line:
        """Without the moves that bring nothing, alone or in pairs that undo each other."""
        options = [option for option, _ in line.steps()]
        at = len(options) - 2
        while at >= 0 and len(options) <= LONGEST_LINE_SHORTENED:
            like = [other for other in range(at + 1, len(options) - 1) if _share_a_word(options[at], options[other])]
            for dropped in ({at}, *({at, other} for other in like[:1])):
                rest = [each for number, each in enumerate(options) if number not in dropped]
                shorter = self._continued(line.until(at), rest[at:])
                if shorter and shorter.worth.value >= line.worth.value:
                    line, options = shorter, rest
                    break
            at -= 1
        return line

    def _continued(self, line: Line, options: list[Option]) -> Line | None:
        """Judged only at its end, and in the other guesses only if the first allows all the moves."""
        start, steps = line, list[Line]()
        for option in options:
            if self._is_over(line) or (after := self.search.repeated(line.states[0], option)) is None:
                return None
            turns = line.turns + self.simulator.is_beyond(after, line.states[0])
            steps.append(line := Line(line.worth, [after], turns, option, line))
        if not self._is_over(line):
            return None
        for step in steps:
            start = self._in_all_guesses(step._replace(before=start), is_judged=False)
        return start._replace(worth=self._mean(start))

    def _is_over(self, line: Line) -> bool:
        return line.turns >= self.turns or self.simulator.winners(line.states[0]) is not None

    def _judged(self, s: State, is_over: bool) -> Judgement:
        value, by_the_rules = self.standing.judged(s, self.seat, self._hint)
        purse = 0 if is_over else self.standing.purse(s, self.seat)
        return Judgement(value + (0 if self.standing.has_hint else purse), by_the_rules + purse)

    def _after(self, line: Line, option: Option) -> Line | None:
        if (after := self.search.tried(line.states[0], option)) is None:
            return None
        new = Line(line.worth, [after], line.turns + self.simulator.is_beyond(after, line.states[0]), option, line)
        if not (is_over := self._is_over(new)):
            if (position := self.simulator.position(after)) in self._seen:
                return None
            self._seen.add(position)
        # For now, the move is taken to do as much in the other guesses as in this one.
        own, before = self._judged(after, is_over), self._own(line)
        worth = Judgement(*(mean + now - then for mean, now, then in zip(line.worth, own, before, strict=True)))
        return new._replace(worth=worth) if is_over or line.times_at(worth.value) < MOST_RETURNS else None

    def _own(self, line: Line) -> Judgement:
        """Its worth in the first guess."""
        if self._last_own[0] is not line:
            self._last_own = line, self._judged(line.states[0], False)
        return self._last_own[1]

    _last_own: tuple[Line | None, Judgement] = None, Judgement(0, 0)

    def _in_all_guesses(self, line: Line, is_judged: bool = True) -> Line:
        if not line.before or not line.option or len(line.before.states) == 1:
            return line
        others = [self.search.repeated(s, line.option) or s for s in line.before.states[1:]]
        line = line._replace(states=[line.states[0], *others])
        return line._replace(worth=self._mean(line)) if is_judged else line

    def _mean(self, line: Line) -> Judgement:
        worths = [self._judged(s, self._is_over(line)) for s in line.states]
        return Judgement(*(sum(each) / len(worths) for each in zip(*worths, strict=True)))


def _share_a_word(one: Option, other: Option) -> bool:
    return not set(one.move.split()[1:]).isdisjoint(other.move.split()[1:])


def _most_promising(lines: list[Line], number: int) -> list[Line]:
    """Lines of one value are mostly the same moves in another order, so a second one only fills what room is left."""
    first = {line.worth.value: line for line in reversed(lines)}
    ranked, kept = sorted(first.values(), key=lambda line: -line.worth.value), number - number // SHARE_BY_THE_RULES
    ranked[kept:] = sorted(ranked[kept:], key=lambda line: -line.worth.by_the_rules)
    others = (line for line in lines if first[line.worth.value] is not line)
    return [*ranked, *sorted(others, key=lambda line: -line.worth.value)][:number]
