"""Tells early that a game between bots will not end."""

from contextlib import suppress

from ..bots.lineup import Lineup
from ..bots.study import study_of
from ..engine.errors import RuleFault
from ..engine.game import Game
from ..engine.messages import say
from ..engine.referee import Referee

LONGEST_GAME = 20_000
STATES_BEFORE_THE_FIRST_LOOK = 200_000


class Stalls:
    """For one game. It looks again each time that the bots have thought twice as much."""

    def __init__(self, game: Game, lineup: Lineup) -> None:
        self._game, self._lineup, self._facts = game, lineup, Referee(game).facts
        self._due, self._nearest = STATES_BEFORE_THE_FIRST_LOOK, 0.0

    def reason(self, moves: int) -> str | None:
        """Why to stop after so many moves."""
        if not moves and not self._facts.can_end:
            return say("No rule ends the game. Write `win` or `end game` in an action, a rule or the flow.")
        if moves >= LONGEST_GAME:
            return say("It is not over after {count} moves.", count=f"{moves:,}")
        if self._lineup.states < self._due:
            return None
        self._due *= 2
        if self._has_come_nearer() or self._ends_by_chance():
            return None
        return say(
            "It is not over after {count} moves. The bots come no nearer to a win, and {more} moves by chance"
            " reach no ending.",
            count=f"{moves:,}",
            more=f"{LONGEST_GAME:,}",
        )

    def _has_come_nearer(self) -> bool:
        study, state, before = study_of(self._facts.scenario), Referee(self._game).state, self._nearest
        self._nearest = max(before, *(study.standing.nearness(state, seat) or 0 for seat in study.simulator.seats))
        return self._nearest > before

    def _ends_by_chance(self) -> bool:
        """A fault counts as an end, which the bots may yet meet."""
        game = self._game.copy()
        lineup = Lineup(game, dict.fromkeys(self._facts.seats, "random"), 1)
        with suppress(RuleFault):
            for _ in range(LONGEST_GAME):
                if not (move := lineup.next_move()):
                    break
                game.play(*move)
            else:
                return False
        return True
