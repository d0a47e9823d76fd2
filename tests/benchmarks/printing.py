"""How the time of `print` grows with the cards.

python tests/benchmarks/printing.py
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HARBOUR_RUN = Path(__file__).parents[1] / "sets" / "harbour-run"
VLASTOVKA = [sys.executable, "-c", "from vlastovka.compiler.cli import run; run()"]
SIZES = (200, 2000)


def with_cards(folder, count):
    """Each has words of its own, so that nothing is drawn only once."""
    shutil.copytree(HARBOUR_RUN, folder)
    cards = (
        f"  card_{n}: {{name: Squall {n}, type: threat, needs: sailing, effort: {n % 5}, text: It blew {n} times.}}"
        for n in range(count)
    )
    (folder / "more.yaml").write_text("situations:\n" + "\n".join(cards))
    return folder


def seconds(folder):
    start = time.perf_counter()
    subprocess.run([*VLASTOVKA, "print", folder, "-o", folder / "box.pdf"], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folders = [with_cards(Path(scratch) / str(size), size) for size in SIZES]
        few, many = map(statistics.median, zip(*([*map(seconds, folders)] for _ in range(3)), strict=True))
    print(f"{SIZES[0]} cards: {few:.1f} s; {SIZES[1]} cards: {many:.1f} s; {many / few:.1f} times as long")
