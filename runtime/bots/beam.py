"""Plans the rest of a round for seats that play together, keeping the most promising lines at each step."""

from typing import NamedTuple

from ..engine.referee import State
from .search import WON, Option, Search

MOST_RETURNS = 2  # a line that keeps coming back to one score only shuffles things about


class Line(NamedTuple):
    score: int
    state: State
    option: Option | None = None
    before: "Line | None" = None

    def times_at(self, score: int) -> int:
        return (self.score == score) + (self.before.times_at(score) if self.before else 0)

    def steps(self) -> list[tuple[Option, State]]:
        """Each move, with the state in which it is made."""
        return [*self.before.steps(), (self.option, self.before.state)] if self.before and self.option else []


def plan(search: Search, root: State, seat: int, width: int, budget: int, own_move_first: bool) -> Line | None:
    simulator = search.simulator
    position = simulator.position
    seen, best, limit = {position(root)}, None, search.states + budget
    beam = [Line(search.standing(root, seat), root)]
    while beam:
        # Lines that score the same are mostly the same moves in another order, so one of them will do.
        by_score: dict[int, Line] = {}
        for line in beam:
            options = search.options(line.state, seat)
            if not options and line.option:
                search.suspects.add(line.option.move)
            if own_move_first and line.state is root:
                options = [each for each in options if each.seat == seat]
            if search.states >= limit:
                options = [each for each in options if each.move in search.idle]
            for option in options:
                if (after := search.tried(line.state, option)) is None:
                    continue
                if simulator.is_beyond(after, root):
                    if (score := search.standing(after, seat)) > (best.score if best else -2 * WON):
                        best = Line(score, after, option, line)
                elif (key := position(after)) not in seen:
                    seen.add(key)
                    score = search.standing(after, seat)
                    if score not in by_score and line.times_at(score) < MOST_RETURNS:
                        by_score[score] = Line(score, after, option, line)
        if best and simulator.winners(best.state) and best.score > WON // 2:
            break
        beam = [by_score[score] for score in sorted(by_score, reverse=True)[:width]]
        best = best or (beam[0] if beam and search.states >= limit else None)
    return best
