"""What holds for every game of one linked scenario."""

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy

from ..game import Game, Scenario
from ..goals.endings import can_end, play_together
from ..link.nodes import Scope
from ..link.program import Program
from ..link.rulebook import is_watched
from ..moves.model import ForwardModel
from ..moves.prices import prices
from ..run.runner import Runner
from ..seat.guess import Determiniser
from ..state.knowledge import EVERYONE
from ..table.code import statements_in
from ..table.types import Code, Json
from .designs import with_rules


class Facts:
    """Tells of a scenario. It keeps nothing of its own, so it costs nothing to make."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.words = scenario, scenario._words
        self._runner, self._program = scenario._model.runner, scenario._model.program
        self._world = world = self._runner.world
        self.catalogue, self.table, self.options = world.catalogue, world.catalogue.table, world.options
        self.seats = range(1, len(world.seats) + 1)

    @property
    def choices(self) -> Json:
        """The arguments with which `Scenario` links the same again."""
        return {
            "scenario": self.options.scenario,
            "variants": list(self.options.variants),
            "players": len(self.seats),
            "settings": self.options.as_given,
            "language": self.words.language,
        }

    @property
    def hides(self) -> bool:
        """Whether a seat may ever not know something."""
        return any(seen != "open" for seen in self._world.seen.values())

    def seen(self, field: str) -> str:
        """Who sees a field or a zone, with this game's variants."""
        return self._world.seen[field]

    @property
    def together(self) -> bool:
        """Whether all seats win or lose together."""
        return self._runner.request(play_together, self._program)

    @property
    def can_end(self) -> bool:
        """Whether any rule of this scenario ends the game."""
        return self._runner.request(can_end, self._program)

    def open_fields(self) -> Json:
        """What texts may name of the scenario."""
        return self._runner.request(self.scenario._teller.encoder.scenario, self._runner.blank, EVERYONE)

    def setting(self, name: str) -> int:
        """A number of the scenario, before any modifier."""
        scenario = self._world.entry["scenario"]
        number: int = self._runner.linker.unmodified(self._runner.blank, f"scenario.{name}", scenario)
        return number

    # Actions

    @property
    def actions(self) -> list[str]:
        """Those that seats are offered."""
        return list(self._program.actions)

    def is_action(self, word: str) -> bool:
        """Whether it is an action's id, or what players type for one."""
        return word in self._program.actions or word in self.scenario._verbs

    def is_pass(self, move: str) -> bool:
        """Whether a move does nothing but leave the turn to others."""
        if move not in self._program.actions or (action := self.table["actions"][move])["params"]:
            return False
        only_ends = [each[0] for each in action["does"]] in (["end_turn"], ["end_phase"]) and not action["costs"]
        return only_ends or bool(action.get("passes")) or move == self.table["bots"].get("idle")

    def does(self, action: str, effect: str) -> bool:
        """Whether an action's own effects have one such as `win`."""
        return any(each[0] == effect for each in statements_in(self.table["actions"][action]["does"]))

    def prices(self, action: str) -> list[int] | None:
        """All that it can cost, in rising order, or None if that depends on numbers which change during a game."""
        return self._runner.request(prices, self._runner, self._program.actions[action])

    # Entries

    def copies(self, seat: int = 0) -> Counter[str]:
        """How many pieces of each entry are in the game, or are brought by one seat."""
        world = self._world
        return Counter(
            world.key_of[each] for each in world.in_game if not seat or world.owner[each] == world.seats[seat - 1]
        )

    def designs(self, kind: str) -> list[str]:
        """Every entry of a kind, in the game or not."""
        return [self._world.key_of[design] for design in self._world.designs_of(kind)]

    def holders(self) -> dict[str, int]:
        """Each entry in the game that comes in copies, with the first seat that brings it, or 0 if it is nobody's."""
        world, found = self._world, dict[str, int]()
        for piece in world.in_game:
            if self.catalogue.trait(world.kind_of[piece], "copies") and piece not in world.made:
                owner = world.owner[piece]
                found.setdefault(world.key_of[piece], world.seats.index(owner) + 1 if owner else 0)
        return found

    def cards(self) -> set[str]:
        """The entries in the game that come in copies, and that moves can name."""
        return {self._world.key_of[piece] for piece in cards_in(self._program)}

    # Rules

    def rules(self) -> list[Json]:
        """Those of the table that are part of this game."""
        return self._runner.linker.rulebook.every_rule()

    def watched_rules(self) -> set[str]:
        """The ids of those that can hold at one time and not at another."""
        return {rule["id"] for rule in self.rules() if is_watched(rule)}

    def triggers(self, target: str, effect: str) -> list[list[Code]]:
        """The effects of each `before` or `on` rule of an event, unless its condition can never hold."""
        linker, found = self._runner.linker, []
        for rule in linker.rulebook.about(target, effect):
            scope = Scope.of(len(self._program.params_of(target)) + 1)
            when = self._runner.request(linker.link, rule["when"], scope)
            if not when.is_constant or when.data:
                found.append(rule["does"])
        return found

    def effects_of(self, target: str) -> list[Code]:
        """What an action, an event or a procedure does itself."""
        does: list[Code] = self._program.declaration(target)["does"]
        return does

    # Other scenarios and games

    def linked_again(self) -> Scenario:
        """For another thread, which would otherwise wait for this one's requests."""
        return Scenario(self.catalogue, **self.choices)

    def without_card_rules(self) -> Scenario:
        """The same without the rules that cards print or effects lay."""
        rules = [rule for rule in self.table["rules"] if not rule.keys() & {"entry", "lasting"}]
        return Scenario(with_rules(self.catalogue, rules), **self.choices)

    def without_card(self, key: str, seat: int) -> Scenario:
        """The same without the copies of an entry that a seat brings, or with 0 without any."""
        fewer = copy(self.catalogue)
        fewer.left_out = key, seat
        return Scenario(fewer, **self.choices)

    def watching(self, fired: set[str]) -> Scenario:
        """The same, but slower: each rule adds its id to the set whenever it applies."""
        twin, runner = copy(self.scenario), Runner(self._world, fired)
        twin._model = runner.request(ForwardModel, runner)
        vars(twin).pop("_teller", None)
        return twin

    def guess(self, view: Json, seed: int) -> Game:
        """A game without a past that gives this view, and in which all that the view leaves open is made up."""
        return next(self.guesses(view, [seed]))

    def guesses(self, view: Json, seeds: Iterable[int]) -> Iterator[Game]:
        determiniser = self._runner.request(Determiniser, self.scenario._teller.encoder, view)
        return (Game(self.scenario, seed, determiniser.guess(seed)) for seed in seeds)


def cards_in(program: Program) -> set[int]:
    world = program.world
    named = {type_.removeprefix("list of ") for action in program.actions.values() for type_ in action.types}
    kinds = {
        kind
        for kind, lineage in world.catalogue.lineage.items()
        if named.intersection(lineage) and world.catalogue.trait(kind, "copies")
    }
    return {piece for piece in world.in_game if world.kind_of[piece] in kinds}
