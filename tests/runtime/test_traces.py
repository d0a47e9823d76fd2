"""What holds for every trace: it changes nothing, tells all that changed, and tells a seat no secret."""

import json
import random
from functools import cache

import pytest

from support.games import all_variants, label, random_move, seat_counts, sets_below, table_of
from support.random_rules import random_options, random_table
from support.twins import Twin, attempts
from vlastovka.compiler.diagnostics import Report, Source, Span
from vlastovka.compiler.language.parser import parse
from vlastovka.compiler.reading.tree import Text
from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.game import Game
from vlastovka.runtime.engine.referee import ONLOOKER, Facts, Referee
from vlastovka.runtime.engine.referee.traces import Traces, trace_lines
from vlastovka.runtime.engine.state.columns import CHANCE, LOG
from vlastovka.runtime.engine.table.code import expressions_in
from vlastovka.runtime.engine.trace.bindings import Bindings
from vlastovka.runtime.engine.trace.focus import Focus, id_of
from vlastovka.runtime.engine.trace.naming import Names
from vlastovka.runtime.engine.trace.tracer import Tracer
from vlastovka.runtime.engine.trace.unparser import Unparser

SETS = sets_below("content", "tests")
every_set = pytest.mark.parametrize("folder", SETS, ids=label)
some_sets = pytest.mark.parametrize("folder", ["polar-post", "kuhn-poker", "windfall"])
table_for = cache(random_table)


def state_of(game):
    """The log holds every earlier state, so only its last line is taken."""
    state = list(game._state)
    state[LOG] = state[LOG] and state[LOG][1:3]
    return state


def linked(folder, variants=()):
    table = table_of(folder)
    return Scenario(table, None, variants, seat_counts(folder, table["default_scenario"])[:3][-1])


def lines_of(trace):
    yield trace
    for inner in trace["inside"]:
        yield from lines_of(inner)


def board(scenario, s):
    """Every stored field and zone, as a trace names them."""
    names, world = Names(scenario._model), scenario._model.world
    return {
        f"{names.piece(s, piece)}.{key.partition('.')[2]}": names.value(s, world.catalogue.fields[key]["type"], cell)
        for key, column in world.column.items()
        for piece, cell in enumerate(s[column])
        if piece in world.members(key.partition(".")[0])
    }


def replayed(cells, trace):
    for line in lines_of(trace):
        if line["what"] in ("set", "paid"):
            cell = f"{line['piece']}.{line['field']}"
            assert cells[cell] == line["old"] != line["new"]
            cells[cell] = line["new"]
        elif line["what"] == "shuffle" and line["pieces"]:
            assert sorted(cells[line["zone"]]) == sorted(line["pieces"])
            cells[line["zone"]] = line["pieces"]
        elif line["what"] == "put":
            for piece in line["pieces"] if line["old"] else ():
                cells[line["old"]].remove(piece)
            cells[line["new"]][line["position"] - 1 : line["position"] - 1] = line["pieces"]
    return cells


def assert_faithful(scenario, seed, length):
    """Plays on the fast path, and traces each move with every rule asked about. Returns the traces."""
    model, rng, traces = scenario._model, random.Random(seed), []
    model.runner.use_fast_path()
    tracer, focus = Tracer(scenario._teller), Focus(frozenset(map(id_of, model.program.table["rules"])))

    def check(traced, before, game):
        assert state_of(Game(scenario, seed, traced.state)) == state_of(game)
        assert json.loads(json.dumps(traced.trace)) == traced.trace
        assert "{" not in "".join(trace_lines(traced.trace, scenario._words.interface))
        if traced.trace["complete"]:
            assert replayed(board(scenario, before), traced.trace) == board(scenario, game._state)
            traces.append(traced.trace)

    traced = tracer.setup(seed, focus)
    try:
        check(traced, model.runner.blank, game := scenario.start(seed))
        for _ in range(length):
            traced = None
            if game.winners is not None:
                break
            (move, seat), before = random_move(game, rng), game._state
            traced = tracer.move(before, game._seat(seat), move, *game._legal_moves()[game._seat(seat)][move], focus)
            game.play(move, seat)
            check(traced, before, game)
    except RuleFault as fault:
        assert "fault in Vlaštovka" not in str(fault)
        if traced:
            assert traced.state is None
            assert traced.trace["inside"][-1]["message"] == fault.problem
    return traces


@some_sets
def test_a_trace_ends_where_the_move_does_and_tells_every_change(folder):
    assert len(assert_faithful(linked(folder), seed=1, length=12)) > 1


@pytest.mark.parametrize("rules", range(6))
def test_so_it_does_with_random_rules(rules):
    assert_faithful(Scenario(table_for(rules), *random_options(rules)), seed=rules, length=10)


@pytest.mark.slow
@every_set
def test_so_it_does_in_longer_games_with_every_variant(folder):
    assert len(assert_faithful(linked(folder, all_variants(folder)), seed=2, length=20)) > 1


@pytest.mark.parametrize("name", ["polar-post", pytest.param("fellowship", marks=pytest.mark.slow)])
def test_explaining_takes_none_of_the_moves_steps(name):
    scenario, rng = Scenario(table_of(name)), random.Random(1)
    runner, game = scenario._model.runner, scenario.start(1)
    runner.fast, runner.steps_until_fast, plenty = None, float("inf"), runner.most_steps
    tracer, focus = Tracer(scenario._teller), Focus(frozenset(map(id_of, table_of(name)["rules"])))
    for _ in range(12):
        (move, seat), before = random_move(game, rng), game._state
        found = game._legal_moves()[game._seat(seat)][move]
        game.play(move, seat)
        needed = plenty - runner.meter.left
        for limit in (needed, needed // 2):
            runner.most_steps = limit
            traced = tracer.move(before, game._seat(seat), move, *found, focus)
            assert (traced.state is not None) == (limit == needed)
        runner.most_steps = plenty


@pytest.mark.slow
@every_set
def test_all_code_is_written_back_as_the_language(folder):
    table, report = table_of(folder), Report()
    routines = [each for section in ("actions", "events", "procedures") for each in table[section].values()]
    blocks = [each.get("does", []) for each in (*routines, *table["rules"])]
    codes = [*(each["is"] for each in table["values"].values()), *(rule["when"] for rule in table["rules"])]
    codes += [code for block in blocks for code in expressions_in(block) if code[0] not in ("const", "local")][::7]
    for text in {Unparser(table, Bindings.of([], [])).text(code) for code in codes}:
        assert parse(Text.written(text, Span(Source(""))), "expression", report), text


def twins_of(game, seat, seed):
    twin = Twin(game, seat, seed).game
    same_dice = Game(
        game._scenario, seed, [*twin._state[:CHANCE], *game._state[CHANCE : CHANCE + 1], *twin._state[CHANCE + 1 :]]
    )
    return [twin, same_dice, Facts(game._scenario).guess(game.view(seat), seed)]


def seen(game, move, mover, viewer):
    """What a move shows a seat, or the onlooker, without any trace."""
    after = game.copy()
    after.play(move, mover)
    return Referee(game).view(viewer), Referee(after).view(viewer), Referee(after).news(viewer, game)


def compared_traces(scenario, seed, length, traces_for):
    """Pairs of one seat's traces, from games that differ only in what it cannot know, before the move and after."""
    game, rng = scenario.start(seed), random.Random(seed)
    while game.winners is None and (length := length - 1):
        (move, mover), seat = random_move(game, rng), rng.choice(Facts(scenario).seats)
        for twin in twins_of(game, seat, length):
            if twin.view(seat) != game.view(seat):
                continue
            for tried in rng.choices(attempts(game, seat, length), k=3) if seat in game.to_act else ():
                traces = [traces_for(seat).move(each, tried, seat) for each in (game, twin)]
                if any(line["what"] == "refused" for line in traces[0]["inside"]):
                    yield traces
            # Another seat's move may itself be the secret.
            others = [move] if mover == seat else [move, *twin.moves(mover)[:2]]
            for other in set(others) & set(twin.moves(mover)):
                for viewer in (seat, ONLOOKER):
                    if seen(game, move, mover, viewer) == seen(twin, other, mover, viewer):
                        yield traces_for(viewer).move(game, move, mover), traces_for(viewer).move(twin, other, mover)
        game.play(move, mover)


def assert_no_leak(scenario, seed, length):
    pairs = list(compared_traces(scenario, seed, length, cache(lambda seat: Traces(scenario, seat=seat))))
    assert pairs
    for one, other in pairs:
        assert json.dumps(one) == json.dumps(other)


@some_sets
def test_a_seats_trace_tells_no_secret(folder):
    assert_no_leak(linked(folder), seed=1, length=5)


@pytest.mark.slow
@every_set
def test_nor_does_it_in_longer_games_with_every_variant(folder):
    scenario = linked(folder, all_variants(folder))
    assert_no_leak(scenario, seed=2, length=15 if Facts(scenario).hides else 2)


def test_an_authors_trace_would_fail_that_test():
    scenario = Scenario(table_of("windfall"))
    pairs = compared_traces(scenario, 1, 5, lambda seat: Traces(scenario))
    assert any(one != other for one, other in pairs)
