"""A seat's legal moves in words, grouped for a menu."""

from typing import TYPE_CHECKING, Any, NamedTuple

from .actions import Action
from .naming import NO_PICK
from .state import State

if TYPE_CHECKING:
    from .program import Program

OTHERS = "..."


class Choice(NamedTuple):
    seat: int
    move: str
    group: str
    label: str
    cost: str


def menu_rank(program: "Program", move: str) -> tuple[int, str]:
    """Actions come in the order that the rules give. The others come by id, at its dots or its end."""
    order, verb = [*program.table["menu"], OTHERS], move.partition(" ")[0]
    return order.index(verb if verb in order else OTHERS), verb


def menu(program: "Program", s: State, seat: int) -> list[Choice]:
    words, viewer, number = program.words, program.viewer, program.seat_numbers[seat]
    moves = program.legal(s)[seat]
    if asked := program.machine.question(s):
        type_ = asked[0].type
        labels = {move: words.value(type_, viewer.encode(s, seat, type_, args[0])) for move, (_, args) in moves.items()}
        labels[NO_PICK] = words.interface("pick_nothing")
        return [Choice(number, move, words.interface("pick"), labels[move], "") for move in moves]

    scenario = viewer.scenario(s, seat)

    def describe(move: str, action: Action, args: tuple[Any, ...]) -> Choice:
        values = program.teller.values(s, seat, action.key, program.params_of(action.key), (*args, seat))
        named = [words.value(*values[param["name"]]) for param in action.params]
        label = words.say(f"{action.key}.label", values, scenario, " → ".join(filter(None, named)))
        cost = action.evaluate(action.cost, s, args, seat)
        price = words.say("payment.text", {"cost": ("number", cost)}, scenario, str(cost)) if cost else ""
        return Choice(number, move, words.name_of(action.key), label, price)

    return [describe(move, action, args) for move, (action, args) in moves.items() if action]
