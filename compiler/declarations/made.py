"""The entries whose pieces are made during play."""

from ..messages import say
from ..model import Json, Kind, Model


def lower_made(model: Model, kind: Kind) -> Json:
    """What the table says of them under their kind."""
    made = {name: entry for name, entry in model.entries.get(kind.name, {}).items() if model.limit_of(entry)}
    for entry in made.values():
        if "copies" in entry.written:
            message = say("`made` says how many there can be, so `copies` cannot be given too.")
            model.report.error(entry.written["copies"].at, "bad-value", message, say("Remove one of the two."))
    return {"made": {name: model.limit_of(entry) for name, entry in made.items()}} if made else {}
