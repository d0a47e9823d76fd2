"""Says why no number of players can play a scenario."""

from vlastovka.runtime.engine.limits import MOST_SEATS
from vlastovka.runtime.engine.referee import seat_counts
from vlastovka.runtime.engine.table.catalogue import Catalogue
from vlastovka.runtime.engine.table.options import choose

from ..language.lowered import expressions_through_values
from ..messages import say
from ..model import Entry, Json, Model
from .entries import written_at


def report_no_players(model: Model, table: Json, scenario: Entry) -> bool:
    """Whether that is what keeps it from being played."""
    try:
        catalogue = Catalogue(table)
        if seat_counts(catalogue, choose(catalogue, scenario.name, (), {})):
            return False
    except ValueError:
        return False
    at = model.layers[0].section("flow")["players"].at
    read = [part[1] for part in expressions_through_values(table, table["flow"]["players"]) if part[0] == "field"]
    if not read:
        message = say("This allows no number of players from 1 to {most}.", most=MOST_SEATS)
        fix = say("Give a number from 1 to {most}, or a range with the smaller number first: `2..4`.", most=MOST_SEATS)
        model.report.error(at, "bad-value", message, fix)
        return True
    own = [key.removeprefix("scenario.") for key in read if key.startswith("scenario.")]
    written = [value for name in own if (value := written_at(scenario.written, name)) is not None]
    message = say("`{name}` allows no number of players from 1 to {most}.", name=scenario.name, most=MOST_SEATS)
    names = ", ".join(f"`{key.partition('.')[2]}`" for key in dict.fromkeys(read))
    fix = say(
        "Change {names}. The fewest players must not be more than the most, nor more than {most}.",
        names=names,
        most=MOST_SEATS,
    )
    place = next((value.at for value in written if hasattr(value, "at")), scenario.name.at)
    model.report.error(place, "bad-scenario", message, fix, [(at, say("The players are worked out here."))])
    return True
