"""Moves by the pieces that they name, for a screen on which pieces are tapped, and why others are not allowed."""

from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple

from ..game import Game
from ..link.actions import Action
from ..moves.spelling import pieces_in
from ..seat.menu import Choice, menu, menu_rank
from ..seat.picks import control
from ..seat.refusals import FIRST_REQUIREMENT, Judge, Refusal
from ..state.columns import OFFERS, Items, Value
from ..state.knowledge import EVERYONE
from ..table.types import Json
from .games import KEEPER, ONLOOKER

MOST_TRIED = 100  # ways to fill in the rest of a move


class Offer(NamedTuple):
    """A legal move. Its pieces are written as their kind, a dot, and their id in the view."""

    choice: Choice
    action: str | None  # an answer has none
    pieces: list[str]
    args: list[Json]  # each with the `name` of its parameter, a `label`, and a piece's `key` or a `number`


class Offers:
    """The moves of some seats, as far as a viewer sees the pieces that they name."""

    def __init__(self, game: Game, seats: list[int], viewer: int, offered_by: Mapping[str, str]) -> None:
        """`offered_by` has, for some actions, the kind of a piece that offers them without being named in them."""
        self._model, self._teller, self._s = game._model, game._scenario._teller, game._state
        self._world, self._words, self._table = game._model.world, game._scenario._words, game._model.program.table
        self._legal, self._offering_kinds = game._legal_moves(), offered_by
        self._viewer = EVERYONE if viewer == ONLOOKER else game._seat(viewer)
        self._seats = [game._seat(number) for number in seats if number in game.to_act]

    def moves(self, also: Mapping[int, str] | None = None) -> list[Offer]:
        """In the order of the menu. `also` has, by seat, a legal move that may not be listed."""
        found: dict[str, Offer] = {}
        asked = self._model.question(self._s)
        for seat in self._seats:
            legal, move = self._legal[seat], (also or {}).get(self._model.seat_numbers[seat])
            if move and (how := self._model.read(self._s, seat, move)):
                legal = legal | {move: how}
            for choice in menu(self._teller, self._s, seat, legal):
                action, args = legal[choice.move]
                types = action.types if action else [asked[0].type] if asked else []
                if choice.move not in found and all(map(self._sees, pieces_in(self._world, types, args))):
                    # A tap on a piece must not play one of the few lists that happen to be listed.
                    pieces = self._pieces(types, args)
                    named = [self._key(piece) for piece in (*self._offered_by(action), *pieces)]
                    found[choice.move] = Offer(
                        choice, action.name if action else None, named, self._args(action, types, args)
                    )
        return sorted(found.values(), key=lambda each: menu_rank(self._table, each.choice.move))

    def _args(self, action: Action | None, types: list[str], args: Items) -> list[Json]:
        def described(name: str, type_: str, arg: Value) -> Json:
            label = self._words.value(type_, self._teller.encoder.encode(self._s, self._viewer, type_, arg))
            key = self._key(arg) if arg and type_ in self._world.catalogue.kinds else None
            return {"name": name, "label": label, "key": key, "number": arg if type_ == "number" else None}

        names = [param["name"] for param in action.params] if action else [""]
        return [*map(described, names, types, args)]

    def picks(self) -> list[Json]:
        """The controls for the moves that are not listed in full."""
        found: dict[str, Json] = {}
        for seat in self._seats:
            for pick in self._model.picks(self._s, seat):
                items = pieces_in(self._world, [pick.type], (tuple(item.value for item in pick.items),))
                if pick.stem not in found and all(map(self._sees, (*pick.fixed_pieces, *items))):
                    found[pick.stem] = self._model.runner.request(control, self._teller, self._s, seat, pick)
                    for item, piece in zip(found[pick.stem]["items"] or (), items, strict=False):
                        item["key"] = self._key(piece)
        return sorted(found.values(), key=lambda each: menu_rank(self._table, each["move"]))

    def corrections(self) -> Iterator[Choice]:
        """The keeper's moves."""
        words, encode = self._words, self._teller.encoder.encode
        for move, (action, args) in self._model.legal_corrections(self._s).items():
            assert action
            given = zip(action.types, args, strict=True)
            label = " → ".join(words.value(type_, encode(self._s, EVERYONE, type_, arg)) for type_, arg in given)
            yield Choice(KEEPER, move, words.name_of(action.key), label, "")

    def refusals(self, keys: list[str]) -> list[tuple[str, str]]:
        """For each action that could name these pieces but may not: the move that comes nearest, and its refusal."""
        world = self._world
        if not self._seats or self._model.question(self._s):
            return []
        known = {self._key(piece): piece for piece in world.in_game if self._sees(piece)} if keys else {}
        if not known.keys() >= set(keys):
            return []
        pieces, found = [known[key] for key in keys], []
        actions = sorted(self._model.program.actions.values(), key=lambda each: menu_rank(self._table, each.name))
        own = [each for each in actions if len(pieces) == 1 and self._is_subject(each, pieces[0])]
        for action in own or actions:
            is_open = action.is_offered(self._s[OFFERS][-1][0])
            if (pieces or is_open) and (nearest := self._nearest(action, pieces, is_open)):
                refusal, args = nearest
                # A move that fails at its very first test was hardly meant, unless it is made for just such pieces.
                is_made_for_it = not pieces or action.types[:1] == [world.kind_of[pieces[0]]]
                is_near = refusal.passed > FIRST_REQUIREMENT + (not is_made_for_it) or not pieces
                # The first requirement of an action that takes just such a piece mostly says what it is for.
                # Where two further pieces had to be guessed, so does the second.
                guessed = len(self._pieces(action.types, args)) - len(pieces)
                names = [name for name, _ in self._table["actions"][action.name]["requires"] if name != "yours"]
                first = names[: 1 + (guessed > 1)]
                is_near &= not (pieces and refusal.requirement in first and not self._offered_by(action))
                rank = (is_near or (is_made_for_it and not is_open), refusal.passed)
                found.append((rank, (self._spelt(action, args), refusal.message)))
        found.sort(key=lambda pair: pair[0], reverse=True)
        is_playable = any(set(keys) <= set(each.pieces) for each in self.moves()) if found and pieces else True
        return [each for (is_near, _), each in found if is_near] or [each for _, each in found[: not is_playable]]

    def _spelt(self, action: Action, args: Items) -> str:
        words = (
            self._teller.encoder.encode(self._s, self._viewer, *pair) for pair in zip(action.types, args, strict=False)
        )
        return " ".join([action.name, *(str(word) for word in words if word is not None)])

    def _key(self, piece: int) -> str:
        kind = self._world.kind_of[piece]
        return f"{kind}.{self._teller.encoder.encode(self._s, self._viewer, kind, piece)}"

    def _sees(self, piece: int) -> bool:
        return self._teller.knowledge.sees(self._s, self._viewer, piece)

    def _pieces(self, types: list[str], args: Items) -> list[int]:
        return [arg for type_, arg in zip(types, args, strict=True) if type_ in self._world.catalogue.kinds and arg]

    def _offered_by(self, action: Action | None) -> list[int]:
        kind = self._offering_kinds.get(action.name) if action else None
        return [*islice(filter(self._sees, self._world.pieces(kind)), 1)] if kind else []

    def _is_subject(self, action: Action, piece: int) -> bool:
        """Whether the action is about this piece, and does not just lead to it."""
        kinds = [type_ for type_ in action.types if type_ in self._world.catalogue.kinds][:1]
        return piece in (self._offered_by(action) or [each for kind in kinds for each in self._world.members(kind)])

    def _nearest(self, action: Action, pieces: list[int], is_open: bool) -> tuple[Refusal, Items] | None:
        world, owner = self._world, self._offered_by(action)
        if action.pick or (not pieces and (owner or action.params)):
            return None
        left, slots = [each for each in pieces if each not in owner], []
        for type_, domain in zip(action.types, action.domains, strict=True):
            if type_ not in world.catalogue.kinds:
                slots.append(domain.data if domain.is_constant else ())
            elif chosen := next((each for each in left if each in world.members(type_)), None):
                left.remove(chosen)
                slots.append([chosen])
            else:
                slots.append([*filter(self._sees, world.pieces(type_))])
        if left or (pieces and not owner and not action.params):
            return None
        judges = [Judge(self._teller, self._s, seat) for seat in self._seats]
        if not is_open:
            return judges[0].out_of_phase(action), ()
        tried = [
            (judge.of_args(action, args), args) for args in islice(product(*slots), MOST_TRIED) for judge in judges
        ]
        refused = [(refusal, args) for refusal, args in tried if refusal]
        return max(refused, key=lambda each: each[0].passed) if 0 < len(refused) == len(tried) else None
