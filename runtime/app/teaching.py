"""What the app says around a game, in the rules' own words: its goal, a next step, and why it ended as it did."""

from contextlib import suppress

from ..campaigns import standing_of
from ..engine.errors import EngineFault, RuleFault
from ..engine.referee import Expression
from ..engine.table.types import Json
from ..showing.overview import Overview, verdict_of
from ..sitting import Sitting


class Teaching:
    def __init__(self, sitting: Sitting, view: Json) -> None:
        self.game, self.facts, self.words, self.view = sitting.game, sitting.facts, sitting.facts.words, view

    def _say(self, key: str) -> str:
        return self.words.say(key, scenario=self.view["scenario"])

    def _of_scenario(self, part: str) -> str:
        return self._say(f"scenarios.{self.facts.options.scenario}.{part}")

    def opening(self) -> Json:
        """The story, and the first chapter of the rules, or else what their actions do."""
        standing = standing_of(self.game)
        story = [self._say(f"campaigns.{standing.campaign}.text")] if standing and standing.number == 1 else []
        chapters = [each for each in self.facts.table["overview"] if self.facts.options.has(each) and "tip" not in each]
        goal = self._say(f"overview.{chapters[0]['id']}.text") if chapters else self._say("set.description")
        overview = Overview(self.facts)
        more = [self._say(f"variants.{each}.text") for each in overview.conditions()]
        items = [] if goal else [item for each in overview.of_the_rules() for item in each.items if item[1]]
        return {
            "story": [text for text in (*story, self._of_scenario("intro")) if text],
            "goal": [
                text for text in (goal, *more, self._of_scenario("text"), *(": ".join(each) for each in items)) if text
            ],
        }

    def next_step(self, seat: int, refusals: list[Json]) -> str:
        """A tip, or what the winning action still lacks, or what the phase is for."""
        if tip := self._tip(seat):
            return tip
        lacking = (f"{each['group']}: {each['text']}" for each in refusals if each["wins"])
        return next(lacking, "") or ("" if self.view["question"] else self._say(f"phases.{self.view['phase']}.text"))

    def _tip(self, seat: int) -> str:
        """The last that holds, so that a set's beats those of its rules. It is tested on a guess, to tell no secret."""
        tips = [each for each in self.facts.table["overview"] if "tip" in each and self.facts.options.has(each)]
        try:
            guess = self.facts.guess(self.view | {"seat": seat}, 0) if tips else None
            holding = (
                each for each in tips[::-1] if Expression(self.facts.scenario, each["tip"], ["seat"]).holds(guess, seat)
            )
            return next((self._say(f"overview.{each['id']}.text") for each in holding), "")
        except EngineFault:
            raise
        except RuleFault:  # no game should stop for a tip
            return ""

    def outcome(self, own: list[int]) -> Json | None:
        """`own` are the seats of the people who read it."""
        if (winners := self.game.winners) is None:
            return None
        words, seats = self.words, list(self.facts.seats)
        scores = zip(seats, self.game.scores or (), strict=True) if "score" in self.facts.table["flow"] else ()
        losers = [seat for seat in (seats[:1] if self.facts.together else own) if seat not in winners]
        reasons = [("" if self.facts.together else words.value("seat", seat), self._loss(seat)) for seat in losers]
        return {
            "verdict": verdict_of(self.facts, winners),
            "won": bool(set(winners) & set(own)),
            "reasons": [{"who": who, "text": text} for who, text in reasons if text],
            "scores": [{"who": words.value("seat", seat), "score": score} for seat, score in scores],
            "story": self._of_scenario("won" if winners else "lost"),
        } | self._what_follows()

    def _loss(self, seat: int) -> str:
        for name, test in self.facts.table["bots"]["losses"]:
            with suppress(RuleFault):
                if Expression(self.facts.scenario, test, ["seat"]).holds(self.game, seat):
                    return self.words.say(
                        f"bots.losses.{name}", scenario=self.view["scenario"], default=name.replace("_", " ")
                    )
        return ""

    def _what_follows(self) -> Json:
        if not (standing := standing_of(self.game)):
            return {"next": "", "campaign": ""}
        if standing.next:
            key = "campaign.again" if standing.next == self.facts.options.scenario else "campaign.next"
            name = self.words.name_of(f"scenarios.{standing.next}")
            return {"next": name, "campaign": self.words.interface(key, scenario=name)}
        name = self.words.name_of(f"campaigns.{standing.campaign}")
        return {
            "next": "",
            "campaign": self.words.interface("campaign.won" if self.game.winners else "campaign.lost", campaign=name),
        }
