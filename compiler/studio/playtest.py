"""A playtest that runs while the author goes on."""

from threading import Thread

from vlastovka.runtime.bots import DEFAULT_STRENGTH
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.engine.table.types import Json
from vlastovka.runtime.playtest.batches import here
from vlastovka.runtime.playtest.findings import findings
from vlastovka.runtime.playtest.options import job_of
from vlastovka.runtime.playtest.report_text import as_text
from vlastovka.runtime.playtest.tally import Tally

MOST_GAMES = 1000


class Playtest:
    def __init__(self, facts: Facts, games: int) -> None:
        self.games, self.is_wanted = min(games, MOST_GAMES), True
        self._tally, self._report = Tally(), ""
        Thread(target=self._run, args=[Facts(facts.linked_again())], daemon=True).start()

    def _run(self, facts: Facts) -> None:
        job = job_of(facts, (), DEFAULT_STRENGTH)
        try:
            for part in here(job, range(self.games)):
                self._tally.add(part)
                if not self.is_wanted:
                    break
            self._report = as_text(findings(facts, job, self._tally, 0, {}) | {"doubts": []})
        except Exception as problem:  # nobody waits for this thread
            self._report = str(problem)

    def progress(self) -> Json:
        return {"games": self.games, "played": self._tally.games, "report": self._report}
