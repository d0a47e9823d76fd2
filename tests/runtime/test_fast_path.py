"""The fast path does just what the interpreter does, on random rules and on every set."""

import random
from functools import cache

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from support.both_paths import Held
from support.games import all_variants, label, seat_counts, sets_below, table_of
from support.random_rules import random_options, random_table
from support.transcripts import is_fault
from vlastovka.runtime.engine.table.code import expressions_in, statements_in, walk
from vlastovka.runtime.engine.table.operations import EXPRESSIONS, STATEMENTS

SETS = sets_below("content", "tests")
SEEDS = st.integers(0, 10**6)
# A smaller seed gives no simpler rules, so there is nothing to shrink.
UNSHRUNK = settings(phases=[Phase.generate])
table_for = cache(random_table)


def assert_same_play(slow, fast, seed, length):
    """Returns each request as both have made it."""
    (expected, counted), (shown, overcounted) = slow.play(seed, length), fast.play(seed, length)
    for step, (wanted, got) in enumerate(zip(expected, shown, strict=True)):
        assert got == wanted, f"step {step}, {wanted[0]}"
    assert fast.runner.fast and not fast.runner.fallbacks, "the interpreter had to step in"
    assert not slow.runner.fast
    assert not [answer for _, answer in expected if is_fault(answer) and "fault in Vlaštovka" in answer["fault"]]
    pairs = list(zip(counted, overcounted, strict=True))
    assert pairs
    assert [(one.during, one.steps, other.steps) for one, other in pairs if other.steps < one.steps] == []
    return pairs


def assert_same_limits(slow, fast, pairs):
    """Returns how often a limit struck."""
    struck = 0
    for one, other in pairs:
        for limit in (one.steps // 2, one.steps - 1, one.steps, one.steps + 1):
            fault = slow.fault_within(limit, one)
            assert fast.fault_within(limit, other) == fault, f"{one.during}, within {limit} of {one.steps} steps"
            is_the_limit = bool(fault) and "too many steps" in fault["fault"]
            assert not is_the_limit or limit < one.steps
            struck += is_the_limit
    assert fast.runner.fast
    return struck


def assert_agreement(table, options, seed, length):
    slow, fast = Held(table, *options, is_fast=False), Held(table, *options, is_fast=True)
    cold = assert_same_play(slow, fast, seed, length)
    other = assert_same_play(slow, fast, seed + 1, length)
    warm = assert_same_play(slow, fast, seed, length)
    # What a scenario has run before changes none of the interpreter's counts.
    assert [(one.during, one.steps) for one, _ in warm] == [(one.during, one.steps) for one, _ in cold]
    costliest = max(other, key=lambda pair: pair[0].steps)
    assert assert_same_limits(slow, fast, [costliest, *random.Random(seed).sample(other, min(8, len(other)))])


@pytest.mark.parametrize("rules", [*range(8), *range(19, 25)])
def test_random_rules(rules):
    assert_agreement(table_for(rules), random_options(rules), seed=rules, length=15)


@pytest.mark.slow
@settings(UNSHRUNK, max_examples=60)
@given(rules=SEEDS, seed=SEEDS)
def test_more_random_rules(rules, seed):
    assert_agreement(random_table(rules), random_options(seed), seed, length=30)


@pytest.mark.parametrize("folder", sets_below("content"), ids=label)
def test_the_bundled_sets(folder):
    table = table_of(folder)
    options = None, (), seat_counts(folder, table["default_scenario"])[0]
    assert_agreement(table, options, seed=1, length=5)


@pytest.mark.slow
@pytest.mark.parametrize("folder", SETS, ids=label)
@settings(UNSHRUNK, max_examples=2)
@given(data=st.data(), seed=SEEDS)
def test_every_set_with_its_scenarios_and_variants(folder, data, seed):
    table = table_of(folder)
    scenario = data.draw(st.sampled_from(sorted(table["entries"]["scenario"])))
    variants = data.draw(st.sampled_from([all_variants(folder), ()])) if scenario == table["default_scenario"] else ()
    players = data.draw(st.sampled_from(seat_counts(folder, scenario)))
    assert_agreement(table, (scenario, variants, players), seed, length=40)


def test_the_random_rules_use_every_operation():
    blocks, expressions = [], []
    for table in map(table_for, range(12)):
        routines = [each for section in ("procedures", "events", "actions") for each in table[section].values()]
        blocks += [each["does"] for each in (*routines, *table["rules"]) if "does" in each]
        blocks += [table["flow"]["setup"], table["flow"]["round"]]
        expressions += [each["is"] for each in table["values"].values()]
        expressions += [each[key] for each in table["rules"] for key in ("when", "amount") if key in each]
        expressions += [test for each in table["actions"].values() for _, test in each["requires"]]
        expressions += [each["default"] for each in table["fields"].values() if "default" in each]
    used = [code for each in expressions for code in walk(each)] + [c for each in blocks for c in expressions_in(each)]
    assert set(EXPRESSIONS) - {code[0] for code in used} == set()
    assert set(STATEMENTS) - {code[0] for block in blocks for code in statements_in(block)} == set()
