"""An editor or a server compiles again and again, for hours."""

import gc
import subprocess
import sys

import pytest

from support.games import HARBOUR_RUN
from vlastovka.compiler import compile_set

COMPILING = """
import sys
from vlastovka.compiler import compile_set
for _ in range(15):
    compile_set(sys.argv[1])
    print(sys.getallocatedblocks())
"""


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
