"""An editor or a server compiles again and again, for hours."""

import gc
import subprocess
import sys
import weakref

import pytest

from support.games import HARBOUR_RUN
from support.sets import islands
from vlastovka.compiler import checks, compile_set
from vlastovka.compiler.build import build

COMPILING = """
import sys
from vlastovka.compiler import compile_set
for _ in range(15):
    compile_set(sys.argv[1])
    print(sys.getallocatedblocks())
"""


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_compilations():
    done = subprocess.run([sys.executable, "-c", COMPILING, HARBOUR_RUN], capture_output=True, check=True)
    first, *later = map(int, done.stdout.split())
    assert max(later) < 2.5 * first


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_the_collector_is_left_on_or_off_as_it_was(switch):
    switch()
    try:
        compile_set("tic-tac-toe")
        assert gc.isenabled() == (switch is gc.enable)
    finally:
        gc.enable()


@pytest.mark.parametrize(("more", "codes"), [("", set()), (", effort: 1", {"effort-affordable"})])
def test_linked_scenarios_do_not_pile_up(tmp_path, monkeypatch, more, codes):
    live, counts = weakref.WeakSet(), []

    class Counted(checks.Trial):
        def __init__(self, program, scenario):
            super().__init__(program, scenario)
            live.add(program)
            counts.append(len(live))

    monkeypatch.setattr(checks, "Trial", Counted)
    monkeypatch.setattr(checks, "MOST_YOUNG_OBJECTS", 1000)  # as if each of these small scenarios were large
    extra = "scenarios:\n" + "".join(f"  s{n}: {{name: S, based_on: trip{more}}}\n" for n in range(3))
    extra += "variants:\n" + "".join(f"  v{n}: {{rules: modify scenario.rounds by {n}}}\n" for n in range(3))
    assert {each.code for each in build(islands(tmp_path, extra), "set").report.diagnostics} == codes
    assert len(counts) == 4 * 4
    # The one being checked, and the first, in which a check that need hold only somewhere would be told.
    assert max(counts) <= 2
