"""The gallery, on the smallest game."""

import subprocess
import sys

import pytest
from PIL import Image

from support.app import CHROMIUM
from support.games import ROOT


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_set_is_drawn_at_three_moments_on_three_screens_and_on_paper(tmp_path):
    subprocess.run([sys.executable, ROOT / "tests" / "gallery.py", "tic-tac-toe", "-o", tmp_path], check=True)
    drawn = tmp_path / "tic-tac-toe"
    assert set(tmp_path.iterdir()) == {drawn, tmp_path / "tic-tac-toe.png"}
    for screen, size in ("phone", (375, 667)), ("side", (667, 375)), ("tablet", (1024, 768)):
        pictures = [Image.open(drawn / f"{screen}-{moment}.png") for moment in ("start", "middle", "end")]
        assert [each.size for each in pictures] == [size] * 3
        assert len({each.tobytes() for each in pictures}) == 3
    page = Image.open(drawn / "page-01.png")
    assert page.height / page.width == pytest.approx(297 / 210, abs=0.01)
    # The app's dark bar and the white paper are both on the contact sheet.
    darkest, lightest = Image.open(tmp_path / "tic-tac-toe.png").convert("L").getextrema()
    assert (darkest < 60, lightest) == (True, 255)
