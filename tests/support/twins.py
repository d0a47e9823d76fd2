"""Games that differ only in what one seat cannot know, and all that a seat can get out of a game."""

import random

from vlastovka.runtime import IllegalMove
from vlastovka.runtime.engine.game import Game
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.engine.state.columns import CHANCE, HOLDER, KNOWN, LASTING, LOG, STACK, ZONE


def attempts(game, seat, seed):
    """Moves to try: each action with any ids of the game, hidden ones too. They do not depend on the state."""
    program, rng, tried = game._model.program, random.Random(seed), ["pick nothing"]
    for action in program.actions.values():
        ids = [
            [program.world.label(each, type_) for each in program.world.designs_of(type_)] or ["1"]
            if type_ in program.world.catalogue.kinds
            else program.world.catalogue.choices.get(type_, ["1"])
            for type_ in action.types
        ]
        for _ in range(4 if ids else 1):
            tried.append(" ".join([action.name, *map(rng.choice, ids[: rng.choice([len(ids), len(ids), 1])])]))
    return sorted(set(tried))


def refusal(game, move, seat):
    if move in game.moves(seat):
        return None
    try:
        game.copy().play(move, seat)
    except IllegalMove as refused:
        return refused.requirement, str(refused)
    return "allowed in another spelling"


def present(game, seat, tried):
    """All that a seat is given about the position itself."""
    acts = seat in game.to_act
    return {
        "view": game.view(seat),
        "moves": game.moves(seat),
        "menu": Referee(game).menu(seat) if acts else [],
        "refusals": {move: refusal(game, move, seat) for move in tried},
    }


def present_and_past(game, seat, tried):
    return present(game, seat, tried) | {"log": game.log(seat), "undo warns": Referee(game).undo_reveals(seat)}


def moments(game):
    """Every state of the game so far: between its moves, and at each line of its log."""
    states, step, line = [game._state], game._last, game._state[LOG]
    while step:
        states.append(step[1])
        step = step[0]
    while line:
        states.append(line[3])
        line = line[0]
    return states


def never_seen(game, seat):
    knowledge, viewer = game._model.runner.knowledge, game._seat(seat)
    unseen = game._model.world.in_game
    for s in moments(game):
        unseen = [piece for piece in unseen if not knowledge.sees(s, viewer, piece)]
    return unseen


def _field(what):
    """Of one that was revealed, or had a value ruled out."""
    return getattr(what, "field", what)


class Twin:
    """The same history, but with the cards that a seat has never seen swapped among themselves, and other dice."""

    def __init__(self, game, seat, seed):
        self.program, self.world, rng = game._model.program, game._model.world, random.Random(seed)
        states, alike = moments(game), {}
        for piece in never_seen(game, seat):
            shown = sorted({_field(what) for known in {s[KNOWN][piece] for s in states} for _, what in known if what})
            printed = [str(self.program.linker.column(field)[piece]) for field in shown]
            alike.setdefault((self.world.kind_of[piece], self.world.owner[piece], *shown, *printed), []).append(piece)
        self.swap = {
            a: b for group in alike.values() for a, b in zip(group, rng.sample(group, len(group)), strict=True)
        }
        self.dice, self._columns, self._lines = rng.getrandbits(64), {}, {id(None): None}

        lines, line, steps, step = [], game._state[LOG], [], game._last
        while line:
            lines.append(line)
            line = line[0]
        for line in reversed(lines):
            earlier, event, args, then = line
            swapped = [
                self._value(each["type"], arg) for each, arg in zip(self.program.params_of(event), args, strict=True)
            ]
            self._lines[id(line)] = self._lines[id(earlier)], event, swapped, self._state(then)
        while step:
            steps.append(step)
            step = step[0]
        last = None
        for _, state, mover, move in reversed(steps):
            last = last, self._state(state), mover, move
        self.game = Game(game._scenario, game._seed + 1, self._state(game._state), last)

    def _value(self, type_, value):
        if type_.startswith("list of "):
            return tuple(self._value(type_.removeprefix("list of "), each) for each in value)
        return self.swap.get(value, value) if type_ in self.program.world.catalogue.kinds else value

    def _column(self, type_, cells):
        if id(cells) not in self._columns:
            swapped = [self._value(type_, cell) for cell in cells]
            moved = swapped[:]
            for old, new in self.swap.items():
                if max(old, new) < len(cells):
                    moved[new] = swapped[old]
            self._columns[id(cells)] = moved
        return self._columns[id(cells)]

    def _state(self, original):
        s, program = original[:], self.program
        for column, type_ in ((ZONE, "number"), (HOLDER, "seat"), (KNOWN, "number")):
            s[column] = self._column(type_, s[column])
        for key, column in self.world.column.items():
            if (field := program.world.catalogue.fields[key])["role"] != "printed":
                s[column] = self._column(field["type"], s[column])
        s[STACK] = tuple(
            (name, pc, self._values([type_ for _, type_ in program.routines[name].live[pc]], kept))
            for name, pc, kept in s[STACK]
        )
        s[LASTING] = tuple(
            (rule, self._values(program.lasting_rules[rule]["lasting"], kept), *until)
            for rule, kept, *until in s[LASTING]
        )
        s[CHANCE] ^= self.dice
        s[LOG] = self._lines[id(s[LOG])]
        return s

    def _values(self, types, values):
        return tuple(self._value(type_, value) for type_, value in zip(types, values, strict=True))
