"""Who sits at a shared screen. Seats that know the same things sit there together."""

from collections.abc import Sequence

from rich.console import Console

from .narrator import Narrator
from .output import show

ONLOOKER = 0


class Seating:
    def __init__(self, narrator: Narrator, console: Console) -> None:
        self.narrator, self.console, self.words = narrator, console, narrator.words
        self.present: list[int] = []  # the first is the one whose view is drawn

    @property
    def viewer(self) -> int:
        return self.present[0]

    @property
    def away(self) -> list[int]:
        """The seats that may move, but must first be handed the screen."""
        return [seat for seat in self._acting if seat not in self.present]

    @property
    def _acting(self) -> list[int]:
        return [seat for seat in self.narrator.game.to_act if seat in self.narrator.lineup.people]

    def arrange(self, wanted: int | None, notes: Sequence[str]) -> None:
        """Brings a seat that may move to the screen. Those who leave it read the notes, and then it is wiped."""
        people, to_act = self.narrator.lineup.people or [ONLOOKER], self._acting
        seat = wanted or next((each for each in (*self.present, *to_act) if each in to_act), people[0])
        known = {each: self._knowledge(each) for each in people} if len(people) > 1 else {}
        together = [seat, *(other for other in people if other != seat and known[other] == known[seat])]
        everyone = len(together) == len(people)
        if not to_act and not everyone:
            self._leave(notes)
            together = [ONLOOKER]
        elif not everyone and not (self.present and set(self.present) <= set(together)):
            self._leave(notes)
            input(self.words.interface("hand_over", seat=self.words.value("list of seat", sorted(together))))
            self._wipe()
        elif self.present and len(together) > len(self.present):
            self._wipe()  # those who join must not scroll back
        self.present = together

    def _knowledge(self, seat: int) -> object:
        return self.narrator.view(seat) | {"seat": None, "progress": None, "question": None}, self.narrator.untold(seat)

    def _leave(self, notes: Sequence[str]) -> None:
        """Those at the screen first learn what their move has done."""
        if self.present and self.present != [ONLOOKER]:
            self.narrator.common_news(self.present)
            for note in notes:
                show(self.console, note, "yellow")
            input(self.words.interface("leave_screen"))
            self._wipe()

    def _wipe(self) -> None:
        self.console.clear()
        if self.console.is_terminal:
            self.console.file.write("\x1b[3J")  # what has scrolled away could be read too
