"""How pieces are spelt in moves and views. A spelling depends only on what its reader knows."""

from collections.abc import Container, Iterable

from ..cache import Cache
from ..link.actions import Action
from ..link.routines import Ask
from ..run.machine import NO_ANSWER
from ..run.runner import Runner
from ..state.columns import HOLDER, LASTING, NOTHING, NUMBER, STACK, ZONE, Items, State, Value
from ..state.knowledge import EVERYONE

PICK = "pick"
NO_PICK = "pick nothing"
MOST_LISTS = 2000
# For each value of one parameter, in order: its rank, its spelling, and the first that is just like it.
Column = dict[Value, tuple[int, str, Value]]
# For each move: its action, or None for an answer, and its arguments.
Moves = dict[str, tuple[Action | None, Items]]


class Spelling:
    """Names pieces, and tells which copies are interchangeable."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.program, self.knowledge = runner, runner.program, runner.knowledge
        self.world = world = runner.world
        self.catalogue = catalogue = world.catalogue
        fields = catalogue.fields
        changing = [key for key in world.column if fields[key]["role"] != "printed" and world.seen[key] == "open"]
        self._own_columns = {
            kind: [world.column[key] for key in catalogue.fields_of(kind) if key in changing]
            for kind in catalogue.kinds
        }
        self._plain_columns = {
            kind: [column for column in own if not self._names_pieces(fields[world.field_at[column]]["type"])]
            for kind, own in self._own_columns.items()
        }
        self._pointing_columns = [
            world.column[key]
            for key in changing
            if fields[key]["role"] == "changing" and self._names_pieces(fields[key]["type"])
        ]
        self._ordered = {world.column[key] for key in world.zones if fields[key].get("ordered")}
        self._plain: Cache[tuple[str, Items], Column | None] = Cache(
            lambda key: self._column_without_twins(*key), MOST_LISTS
        )
        self._words: Cache[tuple[int, str], str] = Cache(lambda key: world.label(*key))

    def _names_pieces(self, type_: str) -> bool:
        return type_.removeprefix("list of ") in self.catalogue.kinds

    def label(self, s: State, viewer: int, piece: int, kind: str) -> str:
        """The id of a piece that the viewer sees, with a number if it could be taken for another copy."""
        label = self.world.label(piece, kind)
        if not self.world.has_twins[piece]:
            return label
        if number := s[NUMBER][piece]:
            return f"{label}.{number}"
        # Copies that not everyone sees are numbered after the public ones, and only if they differ.
        twins = self.world.copies[self.world.design[piece]]
        private = [each for each in twins if not s[NUMBER][each] and self.knowledge.sees(s, viewer, each)]
        sorts = list(dict.fromkeys(self._signature(s, each) for each in self._in_order(s, private)))
        if len(sorts) < 2:
            return label
        return f"{label}.{max(s[NUMBER][each] for each in twins) + 1 + sorts.index(self._signature(s, piece))}"

    def _in_order(self, s: State, pieces: Iterable[int]) -> list[int]:
        return sorted(pieces, key=lambda piece: self._rank(s, piece))

    def _rank(self, s: State, piece: int) -> Items:
        """An order that does not depend on which of its design's copies a piece happens to be."""
        if not self.world.has_twins[piece]:
            return (piece,)
        if number := s[NUMBER][piece]:
            return (self.world.design[piece], False, number)
        zone, holder = s[ZONE][piece], s[HOLDER][piece]
        # The position in a zone comes last, as it may be a secret.
        plain = [str(s[column][piece]) for column in self._plain_columns[self.world.kind_of[piece]]]
        place = (self._rank(s, holder), plain, s[zone][holder].index(piece)) if zone else ()
        return (self.world.design[piece], True, zone, self.world.owner[piece], *place)

    def _signature(self, s: State, piece: int, singled_out: Container[int] = ()) -> Items:
        """Copies with the same signature are interchangeable."""
        if s[ZONE][piece] in self._ordered or (s[NUMBER][piece] and piece in singled_out):
            return (piece,)
        own = [s[column][piece] for column in self._own_columns[self.world.kind_of[piece]]]
        return (self.world.design[piece], self.world.owner[piece], s[ZONE][piece], s[HOLDER][piece], *own)

    def _singled_out(self, s: State) -> set[int]:
        """The copies that a field, a lasting rule or a suspended effect names."""
        values = [value for column in self._pointing_columns for value in filter(None, s[column])]
        for name, pc, kept in s[STACK]:
            live = zip(kept, self.program.routines[name].live[pc], strict=True)
            values += [value for value, (_, type_) in live if self._names_pieces(type_)]
        for rule, captured, _, _ in s[LASTING]:
            types = self.program.lasting_rules[rule]["lasting"]
            values += [value for value, type_ in zip(captured, types, strict=True) if self._names_pieces(type_)]
        return {piece for value in values for piece in (value if isinstance(value, tuple) else (value,))}

    def word(self, type_: str, value: Value) -> str:
        """The spelling of an argument that cannot be a copy."""
        return self.world.label(value, type_) if type_ in self.catalogue.kinds else str(value)

    def moves_for(self, s: State, viewer: int, verb: str, types: list[str], found: list[Items]) -> dict[str, Items]:
        """The moves for the legal arguments of one action. Interchangeable copies give one move."""
        columns = [
            self._plain[type_, values] or self._column(s, viewer, type_, values)
            for type_, values in zip(types, zip(*found, strict=True), strict=False)
        ]
        if len(columns) == 1:
            return {
                f"{verb} {word}" if word else verb: (value,)
                for value, (_, word, alike) in columns[0].items()
                if value == alike
            }
        moves: dict[str, Items] = {}
        offered: set[Value] = set()
        if len(columns) == 2:
            (firsts, seconds), size = columns, len(columns[1])
            ranked = {firsts[args[0]][0] * size + seconds[args[1]][0]: args for args in found}
            for rank in sorted(ranked):
                first, second = args = ranked[rank]
                (_, one, like_one), (_, other, like_other) = firsts[first], seconds[second]
                if (pair := (like_one, like_other, first == second)) not in offered:
                    offered.add(pair)
                    move = f"{verb} {one} {other}" if one and other else f"{verb} {one or other}".strip()
                    moves.setdefault(move, args)
            return moves
        for described, args in sorted(
            [([own[arg] for own, arg in zip(columns, args, strict=True)], args) for args in found]
        ):
            sort = (*[alike for _, _, alike in described], *map(args.index, args))
            if sort not in offered:
                offered.add(sort)
                moves.setdefault(" ".join([verb, *[word for _, word, _ in described if word]]), args)
        return moves

    def _column_without_twins(self, type_: str, values: Items) -> Column | None:
        """It needs no state unless two of the values are copies of one design."""
        if type_ not in self.catalogue.kinds:
            spelt = {value: str(value) if value or type_ == "number" else "" for value in values}
            return {value: (rank, word, value) for rank, (value, word) in enumerate(spelt.items())}
        pieces = {self.world.design[piece]: piece for piece in values}
        if len(pieces) < len(set(values)):
            return None
        return {
            pieces[each]: (rank, self._words[each, type_], pieces[each]) for rank, each in enumerate(sorted(pieces))
        }

    def _column(self, s: State, viewer: int, type_: str, values: Iterable[Value]) -> Column:
        by_design: dict[int, list[int]] = {}
        for piece in set(values):
            by_design.setdefault(self.world.design[piece], []).append(piece)
        column: Column = {}
        singled_out: set[int] | None = None
        numbers, zones = s[NUMBER], s[ZONE]
        for design in sorted(by_design):
            copies, word = by_design[design], self._words[design, type_]
            if len(copies) == 1:
                column[copies[0]] = len(column), word, copies[0]
                continue
            if all(map(numbers.__getitem__, copies)) and self._ordered.issuperset(map(zones.__getitem__, copies)):
                for piece in sorted(copies, key=numbers.__getitem__):
                    column[piece] = len(column), f"{word}.{numbers[piece]}", piece
                continue
            copies = self._in_order(s, copies)
            alike = self._first_alike(s, copies, ())
            if len(set(alike.values())) < len(copies) and numbers[copies[0]]:
                singled_out = self._singled_out(s) if singled_out is None else singled_out
                alike = self._first_alike(s, copies, singled_out)
            differ = len(set(alike.values())) > 1
            for piece, first in alike.items():
                column[piece] = len(column), self.label(s, viewer, piece, type_) if differ else word, first
        return column

    def _first_alike(self, s: State, copies: list[int], singled_out: Container[int]) -> dict[int, int]:
        firsts: dict[Value, int] = {}
        return {piece: firsts.setdefault(self._signature(s, piece, singled_out), piece) for piece in copies}

    def answers(self, s: State, question: Ask, seat: int, options: Items) -> Moves:
        """The moves that answer a question."""
        self.runner.meter.spend(len(options))
        if question.type in self.catalogue.kinds:
            options = tuple(piece for piece in options if piece and self.knowledge.sees(s, seat, piece))
        spelt = self.moves_for(s, seat, PICK, [question.type], [*zip(options)])
        answers: Moves = {move: (None, args) for move, args in spelt.items()}
        if question.optional or not answers:
            answers[NO_PICK] = None, (NOTHING,)
        return answers

    def only_answer(self, s: State, question: Ask, seat: int, options: Items) -> Value:
        """The answer, if everyone can tell that there is no other."""
        if not options:
            return NOTHING
        self.runner.meter.spend(len(options))
        pieces = options if question.type in self.catalogue.kinds else ()
        if len({self.world.design[piece] for piece in pieces if piece}) + question.optional > 1:
            return NO_ANSWER
        if not all(self.knowledge.sees(s, EVERYONE, piece) for piece in pieces):
            return NO_ANSWER
        (_, (answer,)), *others = self.answers(s, question, seat, options).values()
        return NO_ANSWER if others else answer


class Speller:
    """Spells the moves of one action for one seat, from the arguments that its search has found."""

    def __init__(self, spelling: Spelling, action: Action, seat: int) -> None:
        self.spelling, self.action, self.seat = spelling, action, seat
        world, kinds = spelling.world, spelling.catalogue.kinds
        pieces = (piece for kind in action.types if kind in kinds for piece in world.pieces(kind))
        self._has_copies = any(world.has_twins[piece] for piece in pieces)
        self._spelt = Cache(self._spell)
        # The moves, or None where they depend on the state. They are shared, and must not be changed.
        self.plain = Cache(self._plain, MOST_LISTS)

    def of_copies(self, s: State, found: tuple[Items, ...]) -> Moves:
        action = self.action
        named = self.spelling.moves_for(s, self.seat, action.name, action.types, [*found])
        return {move: (action, args) for move, args in named.items()}

    def _plain(self, found: tuple[Items, ...]) -> Moves | None:
        if not self._has_copies:
            return dict(map(self._spelt.__getitem__, found))
        columns = zip(self.action.types, zip(*found, strict=True), strict=True)
        return self.of_copies([], found) if all(self.spelling._plain[column] for column in columns) else None

    def _spell(self, args: Items) -> tuple[str, tuple[Action, Items]]:
        given = zip(self.action.types, args, strict=True)
        words = [self.spelling.word(type_, arg) for type_, arg in given if arg or type_ == "number"]
        return " ".join([self.action.name, *words]), (self.action, args)
