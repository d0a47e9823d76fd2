"""Teams: the flow's `team` becomes a value that gives a seat's teammates, and `win` takes them in."""

from vlastovka.runtime.engine.table.types import Code

from ..messages import say
from ..model import Json, Model
from ..types import BROKEN, NOTHING, NUMBER, SEAT, SWITCH
from . import expressions as check
from .scope import Scope, Typed
from .spare_names import spare_name


def _value_name(model: Model) -> str:
    return spare_name("teammates", model.values)


def lower_team(model: Model, table: Json) -> None:
    rules = model.layers[0]
    if (text := rules.section("flow").get("team")) is None:
        return
    name = _value_name(model)
    scope = Scope.of(model, rules, name, {"seat": SEAT})
    seat, other = scope.names["seat"].code, ["local", scope.fresh()]
    own, type_ = check.lower_expression(scope, text)
    theirs = own
    if type_.item or type_ == NOTHING:
        message = say("This is {type}, which cannot name a team.", type=type_.described())
        fix = say("Give one thing that a team's seats have in common, such as `seat.side`.")
        model.report.error(text.at, "wrong-type", message, fix)
    elif type_ != BROKEN:
        theirs = check.lower_expression(scope.but(names={"seat": Typed(other, SEAT)}), text).code
    if type_.name in model.kinds:  # copies of one card are one team
        own, theirs = ["design", own], ["design", theirs]
    is_mate: Code = ["==", own, theirs]
    if type_ not in (NUMBER, SWITCH):  # a seat whose team is `nothing` plays alone
        is_mate = ["or", ["==", seat, other], ["and", ["!=", own, ["const", None]], is_mate]]
    mates = ["those", other[1], ["pieces", "seat"], ["and", ["!=", seat, ["const", None]], is_mate]]
    model.positions[name] = text.at
    table["values"][name] = {"params": [{"name": "seat", "type": "seat"}], "type": "list of seat", "is": mates}
    table["flow"]["team"] = ["value", name, seat]


def with_teammates(scope: Scope, seats: Code) -> Code:
    if "team" not in scope.model.layers[0].section("flow"):
        return seats
    slot = scope.fresh()
    return ["each_list", slot, seats, ["value", _value_name(scope.model), ["local", slot]]]
