"""Plays whole campaigns between bots. One counts as a game, which those win who win its last scenario."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..campaigns import next_game
from ..engine.game import Game
from ..engine.messages import say
from ..engine.referee import Referee
from .playing import Job, Player
from .tally import Fault, Tally

MOST_LOSSES = 3  # where a campaign has no `lives`


class CampaignPlayer:
    def __init__(self, job: Job) -> None:
        self.job, self.first = job, Player(job)
        self.lives = job.table["campaigns"][job.table["chapter"]["campaign"]].get("lives", MOST_LOSSES)

    def play(self, seeds: Sequence[int]) -> Tally:
        tally = Tally()
        for seed in seeds:
            tally.add(self._one(seed))
        return tally

    def _one(self, seed: int) -> Tally:
        tally, player, own_seed, moves = Tally(games=1), self.first, seed, 0
        while True:
            (part, game), scenario = player.one(own_seed), player.facts.options.scenario
            tally.states, moves = tally.states + part.states, moves + part.actions.total()
            if not game or part.faults:
                problem = say("{name}: {problem}", name=scenario, problem=part.faults[0].problem)
                tally.unfinished, tally.faults = 1, [Fault(seed, problem, [], part.faults[0].site)]
                return tally
            tally.add(Tally(losses=part.losses, chapters=Counter([scenario])))
            tally.chapters_won[scenario] += bool(game.winners)
            losses = tally.chapters.total() - tally.chapters_won.total()
            if losses >= self.lives or not (following := next_game(game)):
                tally.wins, tally.undecided, tally.lengths = part.wins, part.undecided, Counter([moves])
                tally.flawless, tally.scores = int(not losses), part.scores
                return tally
            player, own_seed = self._player_of(following), Referee(following).seed

    def _player_of(self, game: Game) -> Player:
        facts, bots = Referee(game).facts, self.job.bots
        seated = [bots[min(seat, len(bots)) - 1] for seat in facts.seats]
        return Player(replace(self.job, table=facts.table, options=facts.choices, bots=seated), facts.scenario)
