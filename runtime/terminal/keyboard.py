"""A game played from the keyboard, by one player or by several who share the screen."""

from collections.abc import Callable
from contextlib import suppress
from itertools import groupby

from rich.console import Console
from rich.text import Text

from ..engine.errors import IllegalMove, RuleFault
from ..engine.game import Game, split_seat
from ..engine.menu import Choice, menu, menu_rank
from .narrator import Narrator
from .output import say

RECENT_LINES = 40


class Keyboard:
    def __init__(self, game: Game, console: Console, save: Callable[[], None]) -> None:
        self.game, self.console, self.save = game, console, save
        self.narrator = Narrator(game, console)
        self.words = self.narrator.words
        # The seats at the screen. Seats that know the same things sit there together.
        self.present: list[int] = []
        self.choices: list[Choice] = []

    def run(self) -> None:
        self.narrator.title()
        with suppress(KeyboardInterrupt, EOFError):
            self._show()
            while (line := self._read()) not in ("quit", "exit") and (line or self.game.winners is None):
                try:
                    if self._obey(line):
                        self.save()
                        self._show()
                except (IllegalMove, RuleFault, ValueError) as refusal:
                    say(self.console, str(refusal), "red")
        self.console.print()

    def _read(self) -> str:
        prompt = self.words.interface("prompt" if self.game.winners is None else "after_end")
        return " ".join(input(f"{prompt}: ").lower().split())

    def _obey(self, line: str) -> bool:
        """Whether the game has changed. A game's own action wins over a command of the same name."""
        verb, _, rest = line.partition(" ")
        command = verb if verb not in self.game._program.actions else None
        if not line:
            self._show()
        elif command in ("help", "?"):
            self.narrator.help()
        elif command == "why":
            self.narrator.why(*self._meant(rest))
        elif command == "undo":
            self.narrator.undo(self.present[0])
            return True
        else:
            self.game.play(*self._meant(line))
            return True
        return False

    def _meant(self, line: str) -> tuple[str, int | None]:
        """The move and the seat that a typed line stands for."""
        if line.isascii() and line.isdigit():
            if len(line) > 6 or not 0 < int(line) <= len(self.choices):
                raise IllegalMove(self.words.interface("no_number", number=line[:20]))
            choice = self.choices[int(line) - 1]
            return choice.move, choice.seat
        move, seat = split_seat(line)
        everyone_here = set(self.game.to_act) <= set(self.present)
        if seat in self.present or everyone_here:
            return move, seat
        return move, next((each.seat for each in self.choices if each.move == move), self.present[0])

    def _show(self) -> None:
        self._seat_players()
        viewer = self.present[0] if self.present else 0
        self.console.rule(style="dim")
        self.narrator.screen(viewer)
        self._list_moves()
        self.console.print()
        self.narrator.news(viewer, RECENT_LINES)
        self.narrator.mark_told(self.present)
        self.narrator.outcome()
        self._announce_turn(viewer)

    def _seat_players(self) -> None:
        """Brings the seat that is to move to the screen, hiding what the seats before it knew."""
        narrator, to_act = self.narrator, self.game.to_act
        known = {
            seat: (narrator.view(seat) | {"seat": 0, "question": None}, narrator.log(seat)) for seat in narrator.seats
        }
        shared = all(each == known[1] for each in known.values())
        if shared:
            self.present = sorted(narrator.seats, key=lambda seat: seat not in to_act)
        elif not to_act:
            self.console.clear()
            self.present = [0]
        else:
            seat = next((seat for seat in self.present if seat in to_act), to_act[0])
            together = [seat, *(other for other in narrator.seats if other != seat and known[other] == known[seat])]
            if not self.present or not set(self.present) <= set(together):
                self._hand_over(seat)
            self.present = together

    def _hand_over(self, seat: int) -> None:
        if self.present:
            # The seat that leaves first learns what its move has done.
            self.narrator.news(self.present[0] if len(self.present) == 1 else 0)
            input(self.words.interface("leave_screen"))
            self._wipe()
        input(self.words.interface("hand_over", seat=self.words.value("seat", seat)))
        self._wipe()

    def _wipe(self) -> None:
        self.console.clear()
        if self.console.is_terminal:
            self.console.file.write("\x1b[3J")  # what has scrolled away could be read too

    def _list_moves(self) -> None:
        program = self.game._program
        acting = [program.world.seats[seat - 1] for seat in self.game.to_act if seat in self.present]
        by_move: dict[str, Choice] = {}
        for seat in acting:
            for choice in self.game._guarded(menu, program, self.game._state, seat):
                by_move.setdefault(choice.move, choice)
        self.choices = sorted(by_move.values(), key=lambda choice: menu_rank(program, choice.move))
        self.console.print()
        for group, numbered in groupby(enumerate(self.choices, 1), key=lambda pair: pair[1].group):
            self._print_group(group, list(numbered))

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
                choice.label or group,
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
        parts = []
        if (view["to_act"] and len(view["to_act"]) < len(self.narrator.seats)) or (
            view["to_act"] and len(self.present) < len(self.narrator.seats)
        ):
            parts.append(
                words.interface(
                    "turn", seat=words.value("list of seat", [seat for seat in view["to_act"] if seat in self.present])
                )
            )
        parts.append(view["question"]["text"] if view["question"] else words.say(f"phases.{view['phase']}.name"))
        say(self.console, " · ".join(filter(None, parts)), "bold")
