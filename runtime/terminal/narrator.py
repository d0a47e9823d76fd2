"""What is said around a game, however it is played: its title, news, screen, help and outcome."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from ..campaigns import standing_of
from ..engine.errors import IllegalMove
from ..engine.game import Game
from ..engine.referee import KEEPER, PICK, Referee, menu_rank, split_seat
from ..engine.table.types import Json
from ..showing.overview import Overview, as_plain_text, verdict_of
from ..sitting import Sitting
from .output import show
from .panels import Panels
from .spelling import as_offered, plain, with_ids

COMMANDS = ("help", "hint", "quit", "rules", "undo", "why")


class Narrator:
    """Speaks to one seat at a time. Seat 0 is an onlooker, who knows what all the seats know."""

    def __init__(self, sitting: Sitting, console: Console) -> None:
        self.sitting, self.lineup, self.game, self.console = sitting, sitting.lineup, sitting.game, console
        self.referee = sitting.referee
        self.facts = facts = self.referee.facts
        self.words, self.seats = facts.words, facts.seats
        self._told: dict[int, Game] = {}  # for each seat, the moment up to which it has heard the log

    def view(self, seat: int) -> Json:
        return self.referee.view(seat)

    def untold(self, seat: int) -> list[str]:
        """The lines of the log that this seat has not yet been told."""
        return self.referee.news(seat, self._told.get(seat))

    def _scenario_text(self, part: str) -> str:
        return self.words.say(f"scenarios.{self.facts.options.scenario}.{part}", scenario=self.view(0)["scenario"])

    def title(self) -> None:
        if standing := standing_of(self.game):
            key = f"campaigns.{standing.campaign}"
            show(
                self.console,
                self.words.interface("campaign.game", campaign=self.words.name_of(key), number=standing.number),
            )
            show(self.console, self.words.say(f"{key}.text") if standing.number == 1 else "", "italic")
        show(self.console, f"{self.words.name_of('set')} · {self._scenario_text('name')}", "bold")
        show(self.console, self._scenario_text("intro"), "italic")
        show(self.console, self._scenario_text("text"))

    def news(self, seat: int) -> None:
        for line in self.untold(seat):
            show(self.console, line, "green")
        self.mark_told([seat])

    def skip_old_news(self, moves: int) -> None:
        """For a game that is taken up again, the news start a few moves back."""
        if moves <= len(self.referee.history()):
            self._told = dict.fromkeys((0, *self.seats), self.sitting.before(moves))

    def common_news(self, seats: list[int]) -> None:
        """For several seats, the news only if all of them would hear the same."""
        if all(self.untold(seat) == self.untold(seats[0]) for seat in seats):
            self.news(seats[0])
            self.mark_told(seats)

    def mark_told(self, seats: Iterable[int]) -> None:
        self._told |= dict.fromkeys(seats, self.game.copy())

    def status(self, seat: int) -> None:
        """The panels of one line again, as the top of a long screen scrolls away."""
        for panel in Panels(self.words, self.view(seat), self.facts.options.variants).draw(only="line"):
            self.console.print(panel)

    def is_action(self, verb: str) -> bool:
        return self.facts.is_action(verb)

    def command(self, word: str) -> str | None:
        """What it means in English or in the game's language. A game's own action wins, but one can always quit."""
        if word in ("quit", "exit"):
            return "quit"
        known = {plain(said): each for each in COMMANDS for said in (self.words.interface(f"command.{each}"), each)}
        return None if self.is_action(word) else "help" if word == "?" else known.get(plain(word))

    def meant(self, line: str, seat: int) -> tuple[str, int | None]:
        """The move, and the seat if one is named, in a line that was typed in front of a seat's screen."""
        move, mover = split_seat(line)
        if move.isascii() and move.isdigit():
            raise IllegalMove(self.words.interface("no_menu", move=self._sample_move(seat)))
        offered = self.game.moves(seat or None)
        if not self.referee.allows(move, seat):
            view = self.view(seat)
            if view["question"] and (verb := move.partition(" ")[0]) != PICK and not self.is_action(verb):
                move = f"{PICK} {move}"
            move = with_ids(move[:500], view, self.words, self.facts.actions)
        is_legal = move in offered or self.referee.allows(move, mover or seat)
        if not is_legal and self.referee.refusal(move, mover or seat or None).requirement == "copy":
            move = as_offered(move, offered, self.view(mover or seat).get("picks", []))
        return move, mover

    def _sample_move(self, seat: int) -> str:
        """Without a seat, only an action's word: its arguments could be somebody's secret."""
        moves = self.game.moves(seat) if seat else [f"{verb} ..." for verb in self.facts.actions]
        return self.words.spelt(moves[0]) if moves else "..."

    def screen(self, seat: int) -> None:
        for panel in Panels(self.words, self.view(seat), self.facts.options.variants).draw():
            self.console.print()
            self.console.print(panel)

    def outcome(self) -> None:
        winners, words = self.game.winners, self.words
        if winners is None:
            return
        verdict = verdict_of(self.facts, winners)
        self.console.print()
        show(self.console, verdict, "bold yellow")
        show(self.console, self._scenario_text("won" if winners else "lost"), "italic")
        if "score" in self.facts.table["flow"]:
            scores = zip(self.seats, self.game.scores or (), strict=True)
            show(
                self.console,
                words.interface(
                    "scores", scores=", ".join(f"{words.value('seat', seat)}: {score}" for seat, score in scores)
                ),
            )
        self._tell_what_follows()

    def _tell_what_follows(self) -> None:
        if not (standing := standing_of(self.game)):
            return
        if standing.next:
            key = "campaign.again" if standing.next == self.facts.options.scenario else "campaign.next"
            line = self.words.interface(key, scenario=self.words.name_of(f"scenarios.{standing.next}"))
        else:
            name = self.words.name_of(f"campaigns.{standing.campaign}")
            line = self.words.interface("campaign.won" if self.game.winners else "campaign.lost", campaign=name)
        show(self.console, line, "bold yellow")

    def help(self) -> None:
        scenario = self.view(0)["scenario"]
        for action in sorted(self.facts.actions, key=lambda each: menu_rank(self.facts.table, each)):
            if text := self.words.say(f"actions.{action}.text", scenario=scenario):
                name = f"{self.words.name_of(f'actions.{action}')} ({self.words.verb(action)})"
                self.console.print(Text.assemble((name, "bold"), ": ", text))
        self.console.print()
        show(self.console, self.words.interface("help"))

    def rules(self) -> None:
        show(self.console, as_plain_text(Overview(self.facts).chapters(), min(100, self.console.width)))

    def why(self, move: str, mover: int | None, seat: int) -> None:
        if not move:
            show(self.console, self.words.interface("why_what", move=self._sample_move(seat)))
            return
        try:
            self.game.copy().play(move, mover)
        except IllegalMove as refusal:
            show(self.console, str(refusal), "red")
        else:
            show(self.console, self.words.interface("allowed"))

    def hint(self, seats: list[int]) -> None:
        found = self.lineup.hint(seats)
        show(
            self.console,
            self.words.interface("hint", move=self._in_words(*found)) if found else self.words.interface("no_hint"),
            "yellow",
        )

    def _in_words(self, move: str, seat: int) -> str:
        choice = self.referee.choice(move, seat)
        return " · ".join(filter(None, (choice.group, choice.label)))

    def undo(self, seats: list[int]) -> list[str]:
        """Takes back a person's last move, with the bots' after it. Returns what to tell the seats at the screen."""
        history, count = self.referee.history(), self.sitting.moves_to_undo()
        warning = self.words.interface("undone_reveal") if self.sitting.undo_reveals(seats[0]) else ""
        self.sitting.take_back()
        kept = len(history) - count
        self.mark_told([seat for seat, moment in self._told.items() if len(Referee(moment).history()) > kept])
        return [self._taken_back(*history[kept], seats), warning]

    def _taken_back(self, mover: int, move: str, seats: list[int]) -> str:
        if mover == KEEPER:
            return self.words.interface("undone", move=self.words.name_of(f"actions.{move.partition(' ')[0]}"))
        if mover in seats or len(self.lineup.people) == 1:
            return self.words.interface("undone", move=self._in_words(move, mover))
        # Another seat's move may name what only that seat knows.
        return self.words.interface("undone_secret", seat=self.words.value("seat", mover))
