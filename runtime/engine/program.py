"""One scenario, linked: everything that the games of it share."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from .actions import Action, Moves
from .assembler import Assembler
from .catalogue import Catalogue
from .chance import MASK
from .errors import DAMAGED, OptionError, RuleFault
from .finders import Finder, moves_of
from .knowledge import EVERYONE, UNREVEALED
from .limits import MOST_SEATS
from .linker import Linker
from .machine import Machine, Routine
from .memory import Precomputed
from .naming import Naming
from .options import Options
from .pieces import Mover
from .plans import Plan
from .secrecy import Secrecy
from .state import BOX, CHANCE, NOTHING, OFFERS, STACK, WINNERS, Json, State
from .telling import Teller
from .view import Viewer
from .wording import Words
from .world import World

ME = {"name": "me", "type": "seat"}


def blank_state(linker: Linker) -> State:
    """Every piece in the box, with the fields that it starts with."""
    size = linker.world.size
    state: State = [[BOX] * size, [NOTHING] * size, [UNREVEALED] * size, [0] * size, (), (), (), 0, None, None]
    return state + [linker.column(key) for key in linker.world.column]


def seat_counts(catalogue: Catalogue, options: Options) -> list[int]:
    linker = Linker(World(catalogue, options))
    counts = linker.function(catalogue.table["flow"]["players"])(blank_state(linker))
    return [count for count in counts if 0 < count <= MOST_SEATS]


def _supply(linker: Linker) -> Iterator[tuple[int, int]]:
    """The (design, owner) of each piece in the game, asked of a world that has every entry once."""
    world, catalogue, s = linker.world, linker.world.catalogue, blank_state(linker)
    for kind, declared in sorted(catalogue.kinds.items()):
        if "pieces" in declared:
            listing = linker.function(declared["pieces"], 1)
            owners = world.seats if declared.get("per_seat") else (NOTHING,)
            listed = [(design, owner) for owner in owners for design in listing(s, owner) if design]
        elif not catalogue.trait(kind, "pieces"):
            listed = [(design, NOTHING) for design in world.designs if world.kind_of[design] == kind]
        else:
            continue
        for design, owner in listed if catalogue.trait(kind, "copies") else dict.fromkeys(listed):
            for _ in range(world.written(design).get("copies", 1)):
                yield design, owner


def unsuited_variants(catalogue: Catalogue, options: Options) -> list[str]:
    """Those that are on, though their `when` does not hold for the scenario."""
    declared = {name: catalogue.table["variants"][name] for name in options.variants}
    if not (tests := {name: each["when"] for name, each in declared.items() if "when" in each}):
        return []
    linker = Linker(World(catalogue, options))
    return [name for name, test in tests.items() if not linker.function(test)([])]


def populate(catalogue: Catalogue, options: Options, players: int | None) -> World:
    if unsuited := unsuited_variants(catalogue, options):
        raise OptionError(f"{unsuited[0]} cannot be played with this scenario and these settings.")
    allowed = seat_counts(catalogue, options)
    players = min(allowed, default=0) if players is None else players
    if players not in allowed or isinstance(players, bool):
        counts = ", ".join(map(str, allowed)) or "no"
        raise OptionError(f"This scenario is for {' or '.join(counts.rsplit(', ', 1))} players, not {players!r}.")
    return World(catalogue, options, players, _supply(Linker(World(catalogue, options, players))))


class Program:
    def __init__(
        self, catalogue: Catalogue, options: Options, players: int | None, words: Words, fired: set[str] | None = None
    ) -> None:
        self.catalogue, self.table, self.options, self.words = catalogue, catalogue.table, options, words
        self.world = world = populate(catalogue, options, players)
        self.linker = Linker(world, fired)
        self.meter = self.linker.meter
        self.knowledge = self.linker.knowledge
        self.mover = Mover(self.knowledge)
        self.naming = Naming(self)
        self.seat_numbers = {seat: number for number, seat in enumerate(world.seats, 1)}
        self.secrecy = Secrecy(self.linker)
        self.lasting_rules = {rule["id"]: rule for rule in self.table["rules"] if "lasting" in rule}
        self.closing_events = {rule["until"] for rule in self.lasting_rules.values()}

        self.routines: dict[str, Routine] = {}
        self.machine = Machine(self.routines, self.meter)
        self._unassembled: list[str] = []
        self.routine("flow")
        self.routine("flow.guessing")
        self.actions = {
            name: Action(self, name, declared)
            for name, declared in sorted(self.table["actions"].items())
            if options.has(declared) and not declared.get("correction")
        }
        self.assemble_called()
        # The words that players may type in place of the actions' ids.
        self.verbs = {word: name for name in self.actions if (word := words.verb(name)) not in self.actions}
        self._automatic = [action for action in self.actions.values() if action.automatic]
        self._finders = Precomputed(lambda key: Finder(Plan(*key)))
        self._offered = Precomputed(lambda offer: [(seat, self._finders_in_phase(offer[0], seat)) for seat in offer[1]])
        self._score = self.linker.function(self.table["flow"]["score"], 1) if "score" in self.table["flow"] else None
        self.blank = blank_state(self.linker)

    @cached_property
    def viewer(self) -> Viewer:
        return Viewer(self)

    @cached_property
    def teller(self) -> Teller:
        return Teller(self)

    @cached_property
    def corrections(self) -> list[Action]:
        """The actions that no seat is offered. They are linked only for a game that has a keeper."""
        declared = sorted(self.table["actions"].items())
        found = [
            Action(self, name, each) for name, each in declared if each.get("correction") and self.options.has(each)
        ]
        self.assemble_called()
        return found

    def legal_corrections(self, s: State) -> Moves:
        """They name only what everyone sees, and wait while a question is open."""
        self.meter.reset()
        actions = self.corrections if s[OFFERS] and not self.machine.question(s) else ()
        return moves_of([self._finders[action, EVERYONE] for action in actions], s)

    @property
    def hides(self) -> bool:
        return any(seen != "open" for seen in self.world.seen.values())

    @property
    def choices(self) -> Json:
        """The arguments with which `Scenario` links the same again."""
        return {
            "scenario": self.options.scenario,
            "variants": list(self.options.variants),
            "players": len(self.world.seats),
            "settings": self.options.as_given,
            "language": self.words.language,
        }

    def routine(self, key: str) -> Routine:
        """Only routines that something calls are assembled, so a variant that is off costs nothing."""
        if key not in self.routines:
            self.routines[key] = Routine(key)
            self._unassembled.append(key)
        return self.routines[key]

    def assemble_called(self) -> None:
        while self._unassembled:
            key = self._unassembled.pop()
            assembler = Assembler(self, self.routines[key], self.params_of(key))
            assembler.whole(self.declaration(key))
            assembler.finish()

    def start(self, seed: int) -> State:
        s, flow = self.blank[:], self.routines["flow"]
        s[CHANCE] = seed & MASK
        self.meter.reset()
        self.machine.run(s, flow, list(flow.spare))
        if self._automatic:
            self._make_automatic_moves(s)
        return s

    def to_act(self, s: State) -> tuple[int, ...]:
        if asked := self.machine.question(s):
            question, e = asked
            return (e[question.seat],)
        seats: tuple[int, ...] = s[OFFERS][-1][1] if s[OFFERS] else ()
        return seats

    def legal(self, s: State) -> dict[int, Moves]:
        """The legal moves of each seat that is to act, in a stable order."""
        if not s[STACK]:
            return {}
        self.meter.reset()
        if asked := self.machine.question(s):
            question, e = asked
            answers = self.naming.answers(s, question, e)
            return {e[question.seat]: {move: (None, (choice,)) for move, choice in answers.items()}}
        legal, stuck = {}, True
        for seat, finders in self._offered[s[OFFERS][-1]]:
            legal[seat] = moves = moves_of(finders, s)
            stuck = stuck and not moves
        if stuck and legal:
            name, pc, _ = s[STACK][-1]
            raise RuleFault(f"Nobody has a legal move in the phase {s[OFFERS][-1][0]}.", self.routines[name].sites[pc])
        return legal

    def _finders_in_phase(self, phase: str, seat: int) -> list[Finder]:
        finders = [self._finders[action, seat] for action in self.actions.values() if action.is_offered(phase)]
        return [finder for finder in finders if not finder.is_hopeless]

    def play(self, s: State, seat: int, action: Action | None, args: tuple[Any, ...]) -> State:
        """The state after a legal move. The given one is left as it is, whatever happens."""
        s = s[:]
        self.meter.reset()
        if action is None:
            self.machine.answer(s, args[0])
        else:
            self.machine.run(s, action.routine, [*args, seat, *action.routine.spare])
        if self._automatic:
            self._make_automatic_moves(s)
        return s

    def _make_automatic_moves(self, s: State) -> None:
        while s[OFFERS] and (forced := next(self._forced_moves(s), None)):
            routine, seat = forced
            self.machine.run(s, routine, [seat, *routine.spare])

    def _forced_moves(self, s: State) -> Iterator[tuple[Routine, int]]:
        for seat, finders in self._offered[s[OFFERS][-1]]:
            for action in self._automatic:
                if action.automatic and action.automatic(s, seat) and not self.machine.question(s):
                    moves = moves_of(finders, s)
                    if len(moves) == 1 and action.name in moves:
                        yield action.routine, seat

    def winners(self, s: State) -> tuple[int, ...] | None:
        return None if s[WINNERS] is None else tuple(map(self.seat_numbers.__getitem__, s[WINNERS]))

    def scores(self, s: State) -> tuple[int, ...] | None:
        if s[WINNERS] is None:
            return None
        self.meter.reset()
        return tuple(self._score(s, seat) if self._score else int(seat in s[WINNERS]) for seat in self.world.seats)

    def declaration(self, key: str) -> Json:
        """The action, event or procedure of a routine. The flow and its own events have none."""
        section, _, name = key.partition(".")
        declared: Json = {"params": [], "does": []} if section == "flow" else self.table[section][name]
        return declared

    def params_of(self, key: str) -> list[Json]:
        params: list[Json] = self.declaration(key)["params"]
        return [*params, ME] if key.startswith(("actions.", "flow.guessing")) else params

    def located(self, fault: Exception) -> RuleFault:
        """A failure while playing, with the file and line of the rule if it is known."""
        if not isinstance(fault, RuleFault):
            return RuleFault(DAMAGED)
        positions = self.table.get("positions", {})
        if fault.site not in positions:
            return fault
        places = {
            site: "{file}:{line}".format_map(positions[site])
            for site in (fault.site, *fault._callers)
            if site in positions
        }
        # What fails inside the rules was most likely given something wrong by the set.
        site = next((each for each, place in places.items() if not place.startswith("rules/")), fault.site)
        problem = fault.problem if site == fault.site else f"{fault.problem} That happened in {places[fault.site]}."
        located = RuleFault(f"{places[site]}: {problem}", site)
        located.problem = problem
        return located
