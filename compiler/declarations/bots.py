"""The hints that let bots and playtests know no game."""

from ..language.expressions import lower_expression
from ..language.scope import Scope
from ..messages import say
from ..model import Json, Model
from ..types import BROKEN, NUMBER, SEAT, SWITCH


def lower_bots(model: Model) -> Json:
    rules, report = model.layers[0], model.report
    written = rules.section("bots")

    def scope() -> Scope:
        return Scope.of(model, rules, "bots", {"seat": SEAT})

    lowered: Json = {key: written[key] for key in ("together", "idle", "discards") if key in written}
    if "progress" in written:
        lowered["progress"] = lower_expression(scope(), written["progress"], NUMBER).code
    if "side" in written:
        lowered["side"], type_ = lower_expression(scope(), written["side"])
        if type_ != BROKEN and type_.name not in model.kinds:
            message = say("This is {type}, but a piece is needed.", type=type_.described())
            report.error(written["side"].at, "wrong-type", message, say("Name a piece."))
    simple = [name for name, action in model.actions.items() if list(action.params) == ["me"]]
    if "idle" in written and written["idle"] not in simple:
        report.unknown(written["idle"].at, say("action without parameters called"), written["idle"], simple)
    for name in written.get("discards", ()):
        if name not in model.actions:
            report.unknown(name.at, say("action"), name, model.actions)
    if bands := _bands(model):
        lowered["bands"] = bands
    losses = written.get("losses", {}).items()
    return lowered | {"losses": [[name, lower_expression(scope(), test, SWITCH).code] for name, test in losses]}


def _bands(model: Model) -> Json:
    """The win rates that scenarios ask for, in percent."""
    bands = {}
    for id_, scenario in model.entries["scenario"].items():
        if band := scenario.written.get("win_rate"):
            bands[id_] = [band.get("min", 0), band.get("max", 100)]
            if bands[id_][0] > bands[id_][1]:
                model.report.error(band.at, "bad-value", say("`min` is more than `max`."), say("Swap the two."))
    return bands
