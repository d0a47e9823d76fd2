"""A seat's legal moves in words, grouped for a menu."""

from typing import NamedTuple

from ..link.actions import Action
from ..moves.spelling import NO_PICK, Moves
from ..state.columns import Items, State
from ..table.outline import OTHERS as OTHERS
from ..table.types import Json
from .log import Teller


class Choice(NamedTuple):
    """One line of a menu."""

    seat: int
    move: str
    group: str
    label: str
    cost: str


def menu_rank(table: Json, move: str) -> tuple[int, str]:
    """Actions come in the order that the rules give. The others come by id, at its dots or its end."""
    order, verb = [*table["menu"], OTHERS], move.partition(" ")[0]
    return order.index(verb if verb in order else OTHERS), verb


def menu(teller: Teller, s: State, seat: int, only: Moves | None = None) -> list[Choice]:
    """Of the moves that are listed, or `only` of some legal ones."""
    model, runner, words, encoder = teller.model, teller.runner, teller.words, teller.encoder
    moves, number = only or model.legal(s)[seat], model.seat_numbers[seat]
    if asked := model.question(s):
        type_ = asked[0].type
        labels = {
            move: words.value(type_, encoder.encode(s, seat, type_, args[0])) for move, (_, args) in moves.items()
        }
        labels[NO_PICK] = words.interface("pick_nothing")
        return [Choice(number, move, words.interface("pick"), labels[move], "") for move in moves]

    scenario = runner.request(encoder.scenario, s, seat)

    def describe(move: str, action: Action, args: Items) -> Choice:
        values = teller.values(s, seat, action.key, model.program.params_of(action.key), (*args, seat))
        named = [words.value(*values[param["name"]]) for param in action.params]
        if args[-1:] == ((),):
            named[-1] = words.interface("pick_nothing")
        label = words.say(f"{action.key}.label", values, scenario, " → ".join(filter(None, named)))
        cost = runner.evaluate(action.formulas[action.cost], s, *args, seat)
        price = words.say("payment.text", {"cost": ("number", cost)}, scenario, str(cost)) if cost else ""
        return Choice(number, move, words.name_of(action.key), label, price)

    return [runner.request(describe, move, action, args) for move, (action, args) in moves.items() if action]
