"""The moves that a screen offers, with the pieces that they name, and why others are not allowed."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from ..engine.link.actions import Action
from ..engine.game import KEEPER, Game
from ..engine.state.knowledge import EVERYONE
from ..engine.seat.menu import menu, menu_rank
from ..engine.seat.refusals import FIRST_REQUIREMENT, Judge, Refusal
from ..engine.state.columns import OFFERS, Json
from ..showing.looks import Looks

MOST_TRIED = 100  # ways to fill in the rest of a move


class Offers:
    def __init__(self, game: Game, seats: list[int], viewer: int) -> None:
        """The moves are those of the seats, as far as the viewer sees the pieces that they name."""
        self.program, self.s, self.viewer = game._program, game._state, viewer
        self.legal = game._legal_moves()
        self.seats = [game._seat(number) for number in seats if number in game.to_act]
        self.looks = Looks(self.program.words)

    def _key(self, piece: int) -> str:
        kind = self.program.world.kind_of[piece]
        return f"{kind}.{self.program.viewer.encode(self.s, self.viewer, kind, piece)}"

    def _sees(self, piece: int) -> bool:
        return self.program.knowledge.sees(self.s, self.viewer, piece)

    def _pieces(self, types: list[str], args: tuple[Any, ...]) -> list[int]:
        return [arg for type_, arg in zip(types, args, strict=True) if type_ in self.program.catalogue.kinds and arg]

    def _offered_by(self, action: Action | None) -> list[int]:
        """The piece that offers an action without being named in it."""
        kind = self.looks.of(action.key).get("of") if action else None
        return [*islice(filter(self._sees, self.program.world.pieces(kind)), 1)] if kind else []

    def moves(self) -> list[Json]:
        program, found = self.program, {}
        asked = program.machine.question(self.s)
        for seat in self.seats:
            for choice in menu(program, self.s, seat):
                action, args = self.legal[seat][choice.move]
                pieces = self._pieces(action.types if action else [asked[0].type] if asked else [], args)
                if choice.move not in found and all(map(self._sees, pieces)):
                    named = [self._key(piece) for piece in (*self._offered_by(action), *pieces)]
                    look = self.looks.of(action.key) if action else {}
                    drawn = {"icon": look.get("icon", ""), "colour": look.get("colour", "")}
                    found[choice.move] = choice._asdict() | drawn | {"pieces": named}
        return sorted(found.values(), key=lambda each: menu_rank(program, each["move"]))

    def corrections(self) -> Iterator[Json]:
        program, words = self.program, self.program.words
        positions = program.table.get("positions", {})

        def line(move: str) -> int:
            return int(positions.get(f"actions.{move.partition(' ')[0]}", {}).get("line", 0))

        for move, (action, args) in sorted(program.legal_corrections(self.s).items(), key=lambda pair: line(pair[0])):
            assert action
            given = zip(action.types, args, strict=True)
            label = " → ".join(
                words.value(type_, program.viewer.encode(self.s, EVERYONE, type_, arg)) for type_, arg in given
            )
            yield {"seat": KEEPER, "move": move, "group": words.name_of(action.key), "label": label}

    def refusals(self, keys: list[str]) -> list[Json]:
        """For each action that could name these pieces but is not allowed with them, the reason that comes nearest."""
        program = self.program
        if not self.seats or program.machine.question(self.s):
            return []
        known = {self._key(piece): piece for piece in program.world.in_game if self._sees(piece)} if keys else {}
        if not known.keys() >= set(keys):
            return []
        pieces, found = [known[key] for key in keys], []
        actions = sorted(program.actions.values(), key=lambda each: menu_rank(program, each.name))
        own = [each for each in actions if len(pieces) == 1 and self._is_subject(each, pieces[0])]
        for action in own or actions:
            is_open = action.is_offered(self.s[OFFERS][-1][0])
            if (pieces or is_open) and (refusal := self._nearest(action, pieces, is_open)):
                # A move that fails at its very first test was hardly meant, unless it is made for just such pieces.
                is_made_for_it = not pieces or action.types[:1] == [program.world.kind_of[pieces[0]]]
                is_near = refusal.progress > FIRST_REQUIREMENT + (not is_made_for_it) or not pieces
                rank = (is_near or (is_made_for_it and not is_open), refusal.progress)
                found.append((rank, {"group": program.words.name_of(action.key), "text": refusal.message}))
        found.sort(key=lambda pair: pair[0], reverse=True)
        is_playable = any(set(keys) <= set(each["pieces"]) for each in self.moves()) if found and pieces else True
        return [each for (is_near, _), each in found if is_near] or [each for _, each in found[: not is_playable]]

    def _is_subject(self, action: Action, piece: int) -> bool:
        """Whether the action is about this piece, and does not just lead to it."""
        kinds = [type_ for type_ in action.types if type_ in self.program.catalogue.kinds][:1]
        return piece in (
            self._offered_by(action) or [each for kind in kinds for each in self.program.world.members(kind)]
        )

    def _nearest(self, action: Action, pieces: list[int], is_open: bool) -> Refusal | None:
        world, owner = self.program.world, self._offered_by(action)
        if not pieces and (owner or action.params):
            return None
        left, slots = [each for each in pieces if each not in owner], []
        for type_, domain in zip(action.types, action.domains, strict=True):
            is_kind = type_ in self.program.catalogue.kinds
            if chosen := next((each for each in left if is_kind and each in world.members(type_)), None):
                left.remove(chosen)
            slots.append(
                [chosen] if chosen else [*filter(self._sees, world.pieces(type_))] if is_kind else domain.data or ()
            )
        if left or (pieces and not owner and not action.params):
            return None
        if not is_open:
            return Judge(self.program, self.s, self.seats[0]).out_of_phase(action)
        tried = [
            Judge(self.program, self.s, seat).of_args(action, args)
            for args in islice(product(*slots), MOST_TRIED)
            for seat in self.seats
        ]
        return max(filter(None, tried), key=lambda each: each.progress) if tried and all(tried) else None
