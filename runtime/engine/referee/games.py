"""What a game knows beyond its public face: its past, the onlooker's view, menus, and changes outside the rules."""

from ..errors import IllegalMove
from ..game import Game, Scenario
from ..moves.spelling import Moves, pieces_in
from ..seat.menu import Choice, menu
from ..seat.picks import how_to_type
from ..seat.reveals import revealed_between
from ..seat.view import view
from ..state.columns import KNOWN, PHASE, ZONE, State, Value
from ..state.knowledge import EVERYONE
from ..table.types import Code, Json
from .facts import Facts, cards_in
from .simulator import Generator

# In place of a seat. The one makes corrections, and the other knows what all the seats know.
KEEPER = ONLOOKER = 0


class Referee:
    """Follows one game as it is played. A copy of the game stands for one of its moments."""

    def __init__(self, game: Game) -> None:
        self.game, self.seed, self.facts = game, game._seed, Facts(game._scenario)
        self._model = game._model

    @property
    def phase(self) -> str:
        return self.game._state[PHASE] or ""

    @property
    def is_asking(self) -> bool:
        return self._model.question(self.game._state) is not None

    # The past

    def history(self) -> list[tuple[int, str]]:
        """Each move with its seat, oldest first."""
        steps, step = [], self.game._last
        while step:
            step, _, seat, move = step
            steps.append((seat, move))
        return steps[::-1]

    @property
    def last_mover(self) -> int | None:
        return self.game._last[2] if self.game._last else None

    def undo_reveals(self, seat: int) -> bool:
        """Whether the last move showed anybody something new, as far as a seat or the onlooker can tell."""
        if not (last := self.game._last):
            return False
        teller = self.game._scenario._teller
        return self._model.runner.request(revealed_between, teller, last[1], self.game._state, self._viewer(seat))

    def cards_seen(self) -> set[str]:
        """The entries of the cards that any seat has seen, between any two moves."""
        world, sees = self._model.world, self._model.runner.knowledge.sees
        cards, seen = cards_in(self._model.program), set[int]()
        step, s = self.game._last, self.game._state
        later: State | None = None
        while True:
            if later is None or s[ZONE] is not later[ZONE] or s[KNOWN] is not later[KNOWN]:
                seen |= {card for card in cards - seen if any(sees(s, seat, card) for seat in world.seats)}
            if step is None:
                return {world.key_of[card] for card in seen}
            later, (step, s, _, _) = s, step

    @property
    def state(self) -> State:
        """For a `Simulator` to measure. No bot gets it."""
        return self.game._state

    def values_of(self, field: str) -> Json:
        """A changing field or a zone of each piece in the game, secret or not. Pieces stand as their entries' keys."""
        world, s = self._model.world, self.game._state
        type_ = world.catalogue.fields[field]["type"].removeprefix("list of ").removeprefix("design of ")

        def plain(value: object) -> object:
            if isinstance(value, tuple):
                return [*map(plain, value)]
            return world.key_of[value] if type_ in world.catalogue.kinds and isinstance(value, int) else value

        column = s[world.column[field]]
        return {world.key_of[piece]: plain(column[piece]) for piece in world.pieces(field.partition(".")[0])}

    def each_value(self, field: str) -> list[Value]:
        """A changing field of each piece, copies too. A piece in it is only a number."""
        world = self._model.world
        column = self.game._state[world.column[field]]
        return [column[piece] for piece in world.pieces(field.partition(".")[0])]

    # What a seat, or the onlooker, is told

    def view(self, seat: int) -> Json:
        return view(self.game._scenario._teller, self.game._state, self._viewer(seat))

    def news(self, seat: int, since: Game | None = None) -> list[str]:
        """The lines of the log after an earlier moment."""
        log = self.game._scenario._teller.log(self.game._state, self._viewer(seat), since._state if since else None)
        return [line["text"] for line in log]

    def told(self, seat: int, since: Game | None = None) -> list[tuple[str, list[str]]]:
        """The same, each line with the keys of the pieces that it names."""
        log = self.game._scenario._teller.log(self.game._state, self._viewer(seat), since._state if since else None)
        return [(line["text"], self._named_in(line["event"], line["args"])) for line in log]

    def _named_in(self, event: str, values: Json) -> list[str]:
        program = self._model.program
        types = {each["name"]: each["type"] for each in program.params_of(event)}
        types |= {name: type_ for name, type_, _ in program.table["shows"].get(event, ())}
        return [key for name, value in values.items() for key in self.facts.catalogue.keys_in(types[name], value)]

    def asked_about(self, seat: int) -> list[str]:
        """The keys of the pieces that the open question names, if it is put to this seat."""
        s, teller = self.game._state, self.game._scenario._teller
        if not (asked := self._model.question(s)) or asked[1] != self._viewer(seat):
            return []

        def named() -> list[str]:
            values = [(type_, teller.runner.evaluate(formula, s, *asked[2])) for _, type_, formula in asked[0].shows]
            known = [(type_, teller.encoder.encode(s, asked[1], type_, value)) for type_, value in values]
            return [key for pair in known for key in self.facts.catalogue.keys_in(*pair)]

        return teller.runner.request(named)

    def modifiers(self, seat: int, key: str, member: str) -> tuple[int, list[tuple[str, str]]]:
        """What a number of a piece in the seat's view starts as, and each change to it with the key of its source."""
        s, teller, world, viewer = self.game._state, self.game._scenario._teller, self._model.world, self._viewer(seat)
        kind, code = key.partition(".")[0], ["field" if member in world.catalogue.fields else "value", member]

        def explained() -> tuple[int, list[tuple[str, str]]]:
            piece = next(p for p in world.pieces(kind) if f"{kind}.{teller.encoder.encode(s, viewer, kind, p)}" == key)
            base, reasons = teller.explainer.explain([*code, ["local", 0]], [kind], s, [piece])
            return base, [(each.change, each.source) for each in reasons]

        return teller.runner.request(explained)

    def menu(self, seat: int) -> list[Choice]:
        """For a seat that is to act."""
        return menu(self.game._scenario._teller, self.game._state, self.game._seat(seat))

    def choice(self, move: str, seat: int) -> Choice:
        """The line that a legal move has in the menu, or would have if it were listed."""
        game = self.game
        return menu(game._scenario._teller, game._state, game._seat(seat), self._found(move, seat))[0]

    def how_to_pick(self, seat: int) -> list[str]:
        """How to type the moves of which the menu has only a few."""
        picks = self._model.picks(self.game._state, self.game._seat(seat))
        return [how_to_type(self.facts.words, pick) for pick in picks]

    def sampled_moves(self, seat: int, generator: Generator) -> list[str]:
        """The listed moves, and some more of each pick. Without picks, nothing is drawn."""
        more = generator.moves(self._model, self.game._state, self.game._seat(seat))
        return list(dict.fromkeys([*self.game.moves(seat), *more])) if more else self.game.moves(seat)

    def allows(self, move: str, seat: int | None) -> bool:
        """Whether it is legal for a seat, or without one for any."""
        return any(self._found(move, each) for each in ((seat,) if seat else self.game.to_act))

    def _found(self, move: str, number: int) -> Moves:
        game, seat = self.game, self.game._seat(number)
        how = game._legal_moves().get(seat, {}).get(move) or self._model.read(game._state, seat, move)
        return {move: how} if how else {}

    def refusal(self, move: str, seat: int | None) -> IllegalMove:
        """For a move that is not legal."""
        return self.game._refusal(move, seat)

    def entries_named(self, move: str, seat: int) -> list[str]:
        """Those of the pieces that a legal move gives to its action. An answer has none."""
        world = self._model.world
        action, args = self._found(move, seat)[move]
        return [world.key_of[piece] for piece in pieces_in(world, action.types, args)] if action else []

    def _viewer(self, seat: int) -> int:
        return EVERYONE if seat == ONLOOKER else self.game._seat(seat)

    # Changes

    def play(self, seat: int, move: str) -> None:
        """Makes a move as a history has it: a seat's, or a correction by the keeper."""
        game = self.game
        if seat != KEEPER:
            game.play(move, seat)
            return
        if not (found := self._model.legal_corrections(game._state).get(move)):
            raise IllegalMove(self.facts.words.interface("refused.action", word=move[:60]), "action")
        after = self._model.play(game._state, EVERYONE, *found)
        game._last = game._last, game._state, KEEPER, move
        game._state, game._legal = after, None

    def arrange(self, statements: list[Code]) -> None:
        """Runs effects that are no part of the table, as an example does to lay out its position."""
        game, runner = self.game, self._model.runner
        routine = runner.request(runner.program.extra_routine, statements)

        def arranged() -> State:
            runner.run(s := game._state[:], routine.name, 0, ())
            return s

        game._state, game._legal = runner.request(arranged), None

    def become(self, other: Game) -> None:
        """Takes over the moves of a copy, so that all who hold this game go on with them."""
        self.game._state, self.game._last, self.game._legal = other._state, other._last, other._legal

    def copy_into(self, scenario: Scenario) -> Game:
        """A copy of the game, in the same scenario linked again."""
        return Game(scenario, self.seed, self.game._state, self.game._last)


def split_seat(line: str) -> tuple[str, int | None]:
    """A written move may start with the seat that makes it, as in `2 pass`."""
    first, _, rest = " ".join(line.split()).partition(" ")
    return (rest, int(first)) if first.isascii() and first.isdigit() and len(first) < 9 and rest else (line, None)
