"""Who can play a scenario, and with which pieces. The rules say so, asked in a world that has every entry once."""

from collections.abc import Iterator

from ..errors import OptionError
from ..limits import MOST_SEATS
from ..messages import either, say
from ..state.columns import NOTHING
from ..state.world import World
from ..table.catalogue import Catalogue
from ..table.options import Options
from .runner import Runner


def seat_counts(catalogue: Catalogue, options: Options) -> list[int]:
    runner = Runner(World(catalogue, options))
    counts = runner.function(catalogue.table["flow"]["players"], site="flow.players")(runner.blank)
    return [count for count in counts if 0 < count <= MOST_SEATS]


def unsuited_variants(catalogue: Catalogue, options: Options) -> list[str]:
    """Those that are on, though their `when` does not hold for the scenario."""
    declared = {name: catalogue.table["variants"][name] for name in options.variants}
    if not (tests := {name: each["when"] for name, each in declared.items() if "when" in each}):
        return []
    runner = Runner(World(catalogue, options))
    return [name for name, test in tests.items() if not runner.function(test, site=f"variants.{name}")(runner.blank)]


def populate(catalogue: Catalogue, options: Options, players: int | None) -> World:
    if unsuited := unsuited_variants(catalogue, options):
        raise OptionError(say("{variant} cannot be played with this scenario and these settings.", variant=unsuited[0]))
    allowed = seat_counts(catalogue, options)
    if not allowed:
        raise OptionError(
            say("With these settings and variants, no number of players from 1 to {limit} can play.", limit=MOST_SEATS)
        )
    players = min(allowed) if players is None else players
    if players not in allowed or isinstance(players, bool):
        counts = either([str(count) for count in allowed])
        raise OptionError(
            say("This scenario is for {counts} players, not {players}.", counts=counts, players=repr(players))
        )
    every, (key, seat) = World(catalogue, options, players), catalogue.left_out
    owners = every.seats[seat - 1 : seat] if seat else (NOTHING, *every.seats)
    kept = (each for each in _supply(Runner(every)) if every.key_of[each[0]] != key or each[1] not in owners)
    return World(catalogue, options, players, kept)


def _supply(runner: Runner) -> Iterator[tuple[int, int]]:
    """The (design, owner) of each piece in the game."""
    world, catalogue = runner.world, runner.world.catalogue
    for kind, declared in sorted(catalogue.kinds.items()):
        if "pieces" in declared:
            listing = runner.function(declared["pieces"], ["seat"], f"kinds.{kind}")
            owners = world.seats if declared.get("per_seat") else (NOTHING,)
            listed = [(design, owner) for owner in owners for design in listing(runner.blank, owner) if design]
        elif not catalogue.trait(kind, "pieces"):
            listed = [(design, NOTHING) for design in world.designs if world.kind_of[design] == kind]
        else:
            continue
        for design, owner in listed if catalogue.trait(kind, "copies") else dict.fromkeys(listed):
            for _ in range(0 if world.limit(design) else world.written(design).get("copies", 1)):
                yield design, owner
    for design in filter(world.limit, world.designs):
        for owner in world.seats if catalogue.trait(world.kind_of[design], "per_seat") else (NOTHING,):
            yield from [(design, owner)] * world.limit(design)
