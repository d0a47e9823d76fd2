"""How the time of `print` grows with the cards, and its memory with large pictures.

python tests/benchmarks/printing.py
"""

import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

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


def with_photographs(folder):
    """Forty of 12 megapixels, each of its own noise."""
    with_cards(folder, 40)
    for number in range(40):
        bands = [Image.effect_noise((500, 375), 60).resize((4000, 3000)) for _ in range(3)]
        Image.merge("RGB", bands).save(folder / f"{number}.jpg", quality=92)
    cards = (folder / "more.yaml").read_text()
    (folder / "more.yaml").write_text(re.sub(r"name: Squall (\d+)", r"\g<0>, art: \1.jpg", cards))
    return folder


def seconds(folder):
    start = time.perf_counter()
    subprocess.run([*VLASTOVKA, "print", folder, "-o", folder / "box.pdf"], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        took = seconds(with_photographs(Path(scratch) / "photographs"))
        print(f"40 photographs: {took:.1f} s, {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000:.0f} MB")
        folders = [with_cards(Path(scratch) / str(size), size) for size in SIZES]
        few, many = map(statistics.median, zip(*([*map(seconds, folders)] for _ in range(3)), strict=True))
    print(f"{SIZES[0]} cards: {few:.1f} s; {SIZES[1]} cards: {many:.1f} s; {many / few:.1f} times as long")
