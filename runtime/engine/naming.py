"""How pieces are spelt in moves and views. A spelling depends only on what its reader knows."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from .machine import Question
from .state import HOLDER, LASTING, NOTHING, NUMBER, STACK, ZONE, Locals, State

if TYPE_CHECKING:
    from .program import Program

PICK = "pick"
NO_PICK = "pick nothing"


class Naming:
    def __init__(self, program: "Program") -> None:
        self.program = program
        self.world = world = program.world
        self.knowledge = program.knowledge
        fields = program.catalogue.fields
        changing = [key for key in world.column if fields[key]["role"] != "printed" and world.seen[key] == "open"]
        self._own_columns = {
            kind: [world.column[key] for key in program.catalogue.fields_of(kind) if key in changing]
            for kind in program.catalogue.kinds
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

    def _names_pieces(self, type_: str) -> bool:
        return type_.removeprefix("list of ") in self.program.catalogue.kinds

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

    def _rank(self, s: State, piece: int) -> tuple[Any, ...]:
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

    def _signature(self, s: State, piece: int, e: Sequence[Any] = ()) -> tuple[Any, ...]:
        """Copies with the same signature are interchangeable."""
        if s[ZONE][piece] in self._ordered or (s[NUMBER][piece] and self._is_singled_out(s, piece, e)):
            return (piece,)
        own = [s[column][piece] for column in self._own_columns[self.world.kind_of[piece]]]
        return (self.world.design[piece], self.world.owner[piece], s[ZONE][piece], s[HOLDER][piece], *own)

    def _is_singled_out(self, s: State, piece: int, mentioned: Sequence[Any]) -> bool:
        """Whether a field, a lasting rule or a suspended effect names this very copy."""
        values = list(mentioned)
        for column in self._pointing_columns:
            values += filter(None, s[column])
        for name, pc, frame in s[STACK]:
            live = self.program.routines[name].live[pc]
            values += [frame[slot] for slot, type_ in live if self._names_pieces(type_)]
        for rule, captured, _, _ in s[LASTING]:
            types = self.program.lasting_rules[rule]["lasting"]
            values += [value for value, type_ in zip(captured, types, strict=True) if self._names_pieces(type_)]
        return any(piece in value if isinstance(value, tuple) else piece == value for value in values)

    def word(self, type_: str, value: Any) -> str:
        """The spelling of an argument that cannot be a copy."""
        return self.world.label(value, type_) if type_ in self.program.catalogue.kinds else str(value)

    def moves_for(
        self, s: State, viewer: int, verb: str, types: list[str], found: list[tuple[Any, ...]]
    ) -> dict[str, tuple[Any, ...]]:
        """The moves for the legal arguments of one action. Interchangeable copies give one move."""
        of_pieces = [type_ in self.program.catalogue.kinds for type_ in types]
        words: list[dict[Any, str]] = []
        sorts: list[dict[Any, Any]] = []
        ranks: list[dict[Any, Any]] = []
        for index, type_ in enumerate(types):
            values = list(dict.fromkeys(args[index] for args in found))
            if of_pieces[index]:
                sorts.append(self._sorts(s, values))
                ranks.append({piece: self._rank(s, piece) for piece in values})
                words.append(self._labels(s, viewer, type_, sorts[-1]))
            else:
                sorts.append({value: value for value in values})
                ranks.append({value: rank for rank, value in enumerate(values)})
                words.append({value: str(value) if value or type_ == "number" else "" for value in values})
        moves: dict[str, tuple[Any, ...]] = {}
        offered = set()
        for args in sorted(found, key=lambda args: [rank[arg] for rank, arg in zip(ranks, args, strict=True)]):
            sort = tuple((own[arg], args.index(arg)) for own, arg in zip(sorts, args, strict=True))
            if sort not in offered:
                offered.add(sort)
                spelt = [own[arg] for own, arg in zip(words, args, strict=True)]
                moves.setdefault(" ".join(filter(None, [verb, *spelt])), args)
        return moves

    def _sorts(self, s: State, pieces: list[int]) -> dict[int, Any]:
        designs = [self.world.design[piece] for piece in pieces]
        return {
            piece: self._signature(s, piece) if designs.count(design) > 1 else piece
            for piece, design in zip(pieces, designs, strict=True)
        }

    def _labels(self, s: State, viewer: int, kind: str, sorts: dict[int, Any]) -> dict[int, str]:
        by_design: dict[int, set[Any]] = {}
        for piece, sort in sorts.items():
            by_design.setdefault(self.world.design[piece], set()).add(sort)
        return {
            piece: self.label(s, viewer, piece, kind)
            if len(by_design[self.world.design[piece]]) > 1
            else self.world.label(piece, kind)
            for piece in sorts
        }

    def answers(self, s: State, question: Question, e: Locals) -> dict[str, Any]:
        """The moves that answer a question, each with what it picks."""
        seat, options = e[question.seat], question.options(s, e)
        if question.type in self.program.catalogue.kinds:
            options = [piece for piece in options if piece and self.knowledge.sees(s, seat, piece)]
        spelt = self.moves_for(s, seat, PICK, [question.type], [(option,) for option in options])
        answers = {move: option for move, (option,) in spelt.items()}
        if question.optional or not answers:
            answers[NO_PICK] = NOTHING
        return answers
