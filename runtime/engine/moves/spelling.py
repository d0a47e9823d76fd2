"""How moves are spelt. Interchangeable copies give one move, and copies that differ are numbered."""

# ruff: noqa: B905 (a strict zip is slower, and these lists are made together)

from collections.abc import Iterable, Sequence
from operator import itemgetter

from ..cache import Cache
from ..limits import require_few
from ..link.actions import Action
from ..link.routines import Ask
from ..run.machine import NO_ANSWER
from ..run.runner import Runner
from ..state.columns import NOTHING, NUMBER, ZONE, Items, State, Value
from ..state.knowledge import EVERYONE
from ..state.world import World
from .copies import Copies

PICK = "pick"
NO_PICK = "pick nothing"
MOST_COLUMNS_KEPT = 1000
MOST_KEPT = 16  # ways in which the same copies have lain
# For each move: its action, or None for an answer, and its arguments.
Moves = dict[str, tuple[Action | None, Items]]
# For each value of one parameter: its rank, its spelling after a space, and the first that is just like it.
Column = dict[Value, tuple[int, str, Value]]


def pieces_in(world: World, types: Sequence[str], args: Items) -> list[int]:
    """Those among the arguments of a move, and in its list."""
    named = [arg for type_, arg in zip(types, args) if type_.removeprefix("list of ") in world.catalogue.kinds]
    return [piece for arg in named for piece in (arg if isinstance(arg, tuple) else (arg,)) if piece]


class _Clash:
    """Copies of one card that stand in one column."""

    def __init__(self, copies: Copies, pieces: tuple[int, ...], rank: int, word: str) -> None:
        self.copies, self.pieces, self.rank, self.word = copies, pieces, rank, word
        self._cells, self._columns = itemgetter(*pieces), copies.what_tells_apart(pieces[0])
        self._known: dict[Items, tuple[Column, bool]] = {}

    def lines(self, s: State, viewer: int) -> tuple[Column, bool]:
        of = self._cells
        zones = of(s[ZONE])
        is_by_place = self.copies.ordered.issuperset(zones)
        cells = (zones, of(s[NUMBER])) if is_by_place else (*map(of, self._columns(s)),)
        if found := self._known.get(cells):
            return found
        told = self.copies.told_apart(s, viewer, self.pieces)
        lines: Column = {
            piece: (rank, f"{self.word}.{number}" if number else self.word, alike)
            for rank, (piece, number, alike) in enumerate(told, self.rank)
        }
        found = lines, len({number for _, number, _ in told}) == len(told) == len({alike for _, _, alike in told})
        if len(self._known) < MOST_KEPT and self.copies.plainly_differ(s, self.pieces):
            self._known[cells] = found
        return found


class Spelling:
    """Names pieces and the answers to questions."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.knowledge, self.world = runner, runner.knowledge, runner.world
        self.kinds, self.copies = self.world.catalogue.kinds, Copies(runner.program, runner.knowledge)
        # By type: each piece's line of a column, as long as no copy of it is there too.
        self._lines: Cache[str, Cache[int, tuple[int, str, int]]] = Cache(
            lambda kind: Cache(
                lambda piece: (self.world.design[piece] * self.world.size, self._word(kind, piece), piece)
            )
        )
        self._columns = Cache(self._plain_column, MOST_COLUMNS_KEPT)
        self._clashes: Cache[tuple[str, tuple[int, ...]], _Clash] = Cache(
            lambda key: _Clash(self.copies, key[1], *self._lines[key[0]][key[1][0]][:2])
        )
        self._pickers: Cache[str, Speller] = Cache(lambda type_: Speller(self, None, [type_]))

    def label(self, s: State, viewer: int, piece: int, kind: str) -> str:
        """The id of a piece that the viewer sees, with a number if it could be taken for another copy."""
        label, number = self.world.label(piece, kind), self.copies.number(s, viewer, piece)
        return f"{label}.{number}" if number else label

    def _word(self, type_: str, value: Value) -> str:
        if not value and type_ != "number":  # a parameter that the move leaves out
            return ""
        return f" {self.world.label(value, type_) if type_ in self.kinds else value}"

    def plain(self, verb: str, types: Sequence[str], args: Items) -> str:
        """A move in which no copy needs a number."""
        return "".join([verb, *map(self._word, types, args)])

    def column(self, s: State, viewer: int, type_: str, values: Iterable[Value]) -> tuple[Column, bool]:
        """With whether no two of them are alike, or spelt alike. It must not be changed."""
        if type_ not in self.kinds:
            lines = enumerate(dict.fromkeys(values))
            return {each: (rank, self._word(type_, each), each) for rank, each in lines}, True
        column, clashes = self._columns[type_, frozenset(values)]
        all_differ = True
        for clash in clashes:
            more, differ = clash.lines(s, viewer)
            column, all_differ = column | more, all_differ and differ
        return column, all_differ

    def _plain_column(self, key: tuple[str, frozenset[int]]) -> tuple[Column, list["_Clash"]]:
        (kind, pieces), design = key, self.world.design
        copies: dict[int, list[int]] = {}
        for piece in sorted(pieces):
            copies.setdefault(design[piece], []).append(piece)
        column: Column = dict(zip(pieces, map(self._lines[kind].__getitem__, pieces)))
        return column, [self._clashes[kind, tuple(each)] for each in copies.values() if len(each) > 1]

    def answers(self, s: State, question: Ask, seat: int, options: Items) -> Moves:
        """The moves that answer a question."""
        self.runner.meter.spend(len(options))
        if question.type in self.kinds:
            sees = self.knowledge.sees
            options = tuple([piece for piece in options if piece and sees(s, seat, piece)])
        answers = self._pickers[question.type].of_copies(s, seat, (*zip(options),)) if options else {}
        return answers | {NO_PICK: (None, (NOTHING,))} if question.optional or not answers else answers

    def only_answer(self, s: State, question: Ask, seat: int, options: Items) -> Value:
        """The answer, if everyone can tell that there is no other."""
        if not options:
            return NOTHING
        self.runner.meter.spend(len(options))
        pieces = options if question.type in self.kinds else ()
        if len({self.world.design[piece] for piece in pieces if piece}) + question.optional > 1:
            return NO_ANSWER
        if not all(self.knowledge.sees(s, EVERYONE, piece) for piece in pieces):
            return NO_ANSWER
        (_, (answer,)), *others = self.answers(s, question, seat, options).values()
        return NO_ANSWER if others else answer


class Speller:
    """Writes the moves of one action, or the answers of one type, from their arguments."""

    def __init__(self, spelling: Spelling, action: Action | None, types: Sequence[str]) -> None:
        self.spelling, self.action, self.types = spelling, action, types
        self.verb, world = action.name if action else PICK, spelling.world
        kinds = [type_ for type_ in types if type_ in spelling.kinds]
        self.has_copies = any(world.has_twins[piece] for kind in kinds for piece in world.pieces(kind))
        self._spelt: Cache[Items, tuple[str, tuple[Action | None, Items]]] = Cache(
            lambda args: (spelling.plain(self.verb, types, args), (action, args))
        )
        self._of_many = {1: self._singles, 2: self._pairs}.get(len(types), self._any)

    def plain(self, last: Items, earlier: Items) -> Moves:
        """Moves that name no copies, and differ only in their last argument."""
        require_few(last)
        return dict([self._spelt[(*earlier, each) if self.types else ()] for each in last])

    def of_copies(self, s: State, viewer: int, found: tuple[Items, ...]) -> Moves:
        if len(found) == 1:
            return dict([self._spelt[found[0]]])
        if self.action:
            require_few(found)
        return self._of_many(s, viewer, found)

    def _singles(self, s: State, viewer: int, found: tuple[Items, ...]) -> Moves:
        verb, action, (column, _) = self.verb, self.action, self.spelling.column(s, viewer, self.types[0], *zip(*found))
        lines = sorted([line for value, line in column.items() if value == line[2]])
        return {verb + word: (action, (value,)) for _, word, value in lines}

    def _pairs(self, s: State, viewer: int, found: tuple[Items, ...]) -> Moves:
        verb, action, column, (ones, others) = self.verb, self.action, self.spelling.column, zip(*found)
        firsts, firsts_differ = column(s, viewer, self.types[0], ones)
        seconds, seconds_differ = column(s, viewer, self.types[1], others)
        rows = sorted(zip(map(firsts.__getitem__, ones), map(seconds.__getitem__, others), found))
        if firsts_differ and seconds_differ:
            return {verb + one[1] + other[1]: (action, args) for one, other, args in rows}
        moves: Moves = {}
        offered = set()
        for (_, one, like_one), (_, other, like_other), args in rows:
            if (sort := (like_one, like_other, args[0] == args[1])) not in offered:
                offered.add(sort)
                moves.setdefault(verb + one + other, (action, args))
        return moves

    def _any(self, s: State, viewer: int, found: tuple[Items, ...]) -> Moves:
        columns = [self.spelling.column(s, viewer, *each)[0] for each in zip(self.types, zip(*found))]
        moves: Moves = {}
        offered = set()
        for lines, args in sorted(([own[arg] for own, arg in zip(columns, args)], args) for args in found):
            if (sort := (*[alike for _, _, alike in lines], *map(args.index, args))) not in offered:
                offered.add(sort)
                moves.setdefault("".join([self.verb, *[word for _, word, _ in lines]]), (self.action, args))
        return moves
