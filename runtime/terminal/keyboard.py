"""A game played from the keyboard, by one player or by several who share the screen."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from rich.console import Console
from rich.text import Text

from ..campaigns import standing_of
from ..engine.errors import EngineFault, IllegalMove, OptionError, RuleFault
from ..engine.referee import PICK, Choice, menu_rank
from ..files import SaveFile
from ..own_faults import in_words
from ..sitting import Sitting
from ..translation import translated
from .narrator import Narrator
from .output import show
from .saving import Autosave
from .seating import Seating

RECENT_MOVES = 10
# The menu's entry for handing the screen to another seat. No action's id can be so.
HAND_OVER = "→"


def _numbered(choices: list[Choice]) -> dict[int, Choice]:
    """An answer that is a number stands under that number, so that typing 1 never answers 0."""
    numbered = {
        int(each.label): each
        for each in choices
        if each.move == f"{PICK} {each.label}" and each.label.isascii() and each.label.isdigit()
    }
    others = [each for each in choices if each not in numbered.values()]
    return dict(sorted(numbered.items())) | dict(enumerate(others, max(numbered, default=0) + 1))


class Keyboard:
    def __init__(self, sitting: Sitting, console: Console, file: SaveFile) -> None:
        self.sitting, self.game, self.console = sitting, sitting.game, console
        self.notices: list[str] = []  # about saving; they wait for the end of the next screen
        self.autosave = Autosave(file, self.notices.append)
        sitting.store = self.autosave.try_to_save
        self.narrator = Narrator(sitting, console)
        self.narrator.skip_old_news(RECENT_MOVES)
        self.words = self.narrator.words
        self.seating = Seating(self.narrator, console)
        self.choices: dict[int, Choice] = {}

    def run(self) -> bool:
        """Whether the players want to go on from the end of the game, and have not quit."""
        line = "quit"
        with suppress(KeyboardInterrupt, EOFError):
            self.sitting.begin()
            self.sitting.let_bots_move()
            self._show(first=True)
            while self.narrator.command(line := self._read()) != "quit" and (line or self.game.winners is None):
                try:
                    self._obey(line)
                except EngineFault as fault:
                    show(self.console, in_words(fault), "red")
                except (IllegalMove, RuleFault, OptionError) as refusal:
                    show(self.console, translated(refusal, self.words.language), "red")
        self.console.print()
        self.autosave.save(self.game, self.sitting.notes)  # the last save may have failed, or been cut short
        self._tell_notices()
        return self.game.winners is not None and not line

    def _tell_notices(self) -> None:
        for notice in dict.fromkeys(self.notices):
            show(self.console, notice, "red")
        self.notices.clear()

    def _read(self) -> str:
        prompt = self.words.interface("prompt" if self.game.winners is None else "after_end")
        if (standing := standing_of(self.game)) and standing.next:
            prompt = self.words.interface("campaign.go_on")
        return " ".join(input(f"{prompt}: ").lower().split())

    def _obey(self, line: str) -> None:
        verb, _, rest = line.partition(" ")
        command = self.narrator.command(verb)
        if not line:
            self._show()
        elif command == "help":
            self.narrator.help()
        elif command == "hint":
            self.narrator.hint(self.seating.present)
        elif command == "rules":
            self.narrator.rules()
        elif command == "why":
            self.narrator.why(*self._meant(rest), self.seating.viewer)
        elif command == "undo":
            self._show(notes=self.narrator.undo(self.seating.present))
        elif (meant := self._meant(line))[0] == HAND_OVER:
            self._show(wanted=meant[1])
        else:
            self.sitting.play((meant[1], meant[0]))
            self.sitting.let_bots_move()
            self._show()

    def _meant(self, line: str) -> tuple[str, int | None]:
        """The move and the seat that a typed line stands for. Only a seat at the screen can be meant."""
        if line.isascii() and line.isdigit():
            if asked := self._asked_for(line):
                return f"{PICK} {line}", asked
            if len(line) > 13 or int(line) not in self.choices:
                raise IllegalMove(self.words.interface("no_number", number=line[:20]))
            choice = self.choices[int(line)]
            return choice.move, choice.seat
        move, seat = self.narrator.meant(line, self.seating.viewer)
        if seat in self.seating.present or not (self.seating.away or self.narrator.lineup.names):
            return move, seat
        seats = (each.seat for each in self.choices.values() if each.move == move != HAND_OVER)
        return move, next(seats, self.seating.viewer)

    def _asked_for(self, number: str) -> int | None:
        """The seat at the screen that may answer with this number, of a range that the menu does not list."""
        for seat in self.seating.present:
            picks = self.narrator.view(seat).get("picks", ())
            if any(pick["type"] == "number" for pick in picks) and self.narrator.referee.allows(
                f"{PICK} {number}", seat
            ):
                return seat
        return None

    def _show(self, wanted: int | None = None, notes: Sequence[str] = (), first: bool = False) -> None:
        """What matters most comes last, as the top of a long screen scrolls away."""
        before = set(self.seating.present)
        self.seating.arrange(wanted, notes)
        viewer = self.seating.viewer
        self.console.rule(style="dim")
        self.narrator.screen(viewer)
        self._list_moves()
        self.console.print()
        if first:
            self.narrator.title()
        self.narrator.news(viewer)
        self.narrator.mark_told(self.seating.present)
        for note in notes if before <= set(self.seating.present) else ():
            show(self.console, note, "yellow")
        self.narrator.outcome()
        if self.game.winners is None:
            self.narrator.status(viewer)
            self._announce_turn(viewer)
        self._tell_notices()

    def _list_moves(self) -> None:
        referee = self.narrator.referee
        acting = [seat for seat in self.game.to_act if seat in self.seating.present]
        by_move: dict[str, Choice] = {}
        for seat in acting:
            for choice in referee.menu(seat):
                by_move.setdefault(choice.move, choice)
        choices = sorted(by_move.values(), key=lambda choice: menu_rank(referee.facts.table, choice.move))
        heading = self.words.interface("hand_to")
        choices += [Choice(seat, HAND_OVER, heading, self.words.value("seat", seat), "") for seat in self.seating.away]
        self.choices = _numbered(choices)
        self.console.print()
        for group, numbered in groupby(self.choices.items(), key=lambda pair: pair[1].group):
            self._print_group(group, list(numbered))
        for line in dict.fromkeys(line for seat in acting for line in referee.how_to_pick(seat)):
            show(self.console, line, "cyan")

    def _print_group(self, group: str, numbered: list[tuple[int, Choice]]) -> None:
        costs = {choice.cost for _, choice in numbered}
        shared_cost = costs.pop() if len(costs) == 1 else ""
        heading = Text.assemble((group, "bold cyan"), (f" ({shared_cost})" if shared_cost else "", "cyan"))
        if len(numbered) == 1 and not numbered[0][1].label:
            self.console.print(Text.assemble((f"{numbered[0][0]:>3} ", "bold yellow"), heading))
            return
        self.console.print(Text.assemble("    ", heading))
        items = [
            Text.assemble(
                (f"{number:>3} ", "bold yellow"),
                "" if choice.label == str(number) else choice.label or group,
                (f" ({choice.cost})" if choice.cost and not shared_cost else "", "cyan"),
            )
            for number, choice in numbered
        ]
        width = max(item.cell_len for item in items) + 1
        across = max(1, self.console.width // width)
        for start in range(0, len(items), across):
            row = items[start : start + across]
            self.console.print(Text().join([*(item + " " * (width - item.cell_len) for item in row[:-1]), row[-1]]))

    def _announce_turn(self, viewer: int) -> None:
        view, words = self.narrator.view(viewer), self.words
        here = [seat for seat in view["to_act"] if seat in self.seating.present]
        parts = (
            [words.interface("turn", seat=words.value("list of seat", here))]
            if len(here) < len(self.narrator.seats)
            else []
        )
        parts.append(view["question"]["text"] if view["question"] else words.say(f"phases.{view['phase']}.name"))
        show(self.console, " · ".join(filter(None, parts)), "bold")
