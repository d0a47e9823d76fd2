"""The trial sets in print. A family must be able to play from what comes out."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pdfplumber
import pytest
import yaml

from support.sets import run
from support.trials import every_trial, on_trials, on_trials_with

pytestmark = pytest.mark.slow


class Box(NamedTuple):
    told: str  # by the command, which lists what it printed
    pages: list[str]


@cache
def box_of(folder):
    with TemporaryDirectory() as scratch:
        result = run("print", folder, "-o", Path(scratch) / "box.pdf")
        if result.exit_code:
            pytest.fail(result.output)
        with pdfplumber.open(Path(scratch) / "box.pdf") as pdf:
            return Box(result.output, [" ".join(page.extract_text(use_text_flow=True).split()) for page in pdf.pages])


def is_printed(text, folder):
    return any(re.sub(r"\W", "", text) in re.sub(r"\W", "", page) for page in box_of(folder).pages)


@every_trial
def test_each_card_is_printed_with_its_name_and_its_text(folder):
    written = yaml.load((folder / "set.yaml").read_bytes(), yaml.BaseLoader)
    # These hold no pieces, or pieces that need no name on a table.
    others = "kinds", "actions", "questions", "screen", "abilities", "squares", "directions", "dice"
    sections = [section for name, section in written.items() if isinstance(section, dict) and name not in others]
    entries = [entry for section in sections for entry in section.values() if isinstance(entry, dict)]
    texts = [written["name"], *(entry[part] for entry in entries for part in ("name", "text") if part in entry)]
    assert [text for text in texts if not is_printed(text, folder)] == []


@on_trials_with(
    "pieces",
    {
        "market": ["zlato"],
        "plague": ["mor"],
        "flood": ["voda|hladina|zatopené"],
        "boss": ["rány"],
        "event-deck": ["událost"],
        "secret-goals": ["tajný cíl"],
        "fireworks": ["hints?", "lives|life"],
        "court-letters": ["tokens?"],
        "sealed-bids": ["money"],
        "reversi": ["board", "discs?"],
    },
)
def test_what_lies_on_the_table_is_in_the_box_or_the_command_says_so(folder, pieces):
    assert [piece for piece in pieces if not re.search(rf"\b({piece})\b", box_of(folder).told, re.IGNORECASE)] == []


@on_trials_with(
    "pattern",
    {
        "market": r"Pistole.{0,120}\b[Cc]ena\W*2",
        "story-choice": "nabídne vám perlu za písničku",
        "one-use-item": "Vypít rum",
        "fireworks": r"Red 3.{0,40}\b[Rr]ank\W*3",
        "tiles": r"Gate.{0,40}city\W+field\W+road\W+field",
    },
)
def test_what_a_player_must_read_is_on_paper(folder, pattern):
    assert any(re.search(pattern, page) for page in box_of(folder).pages)


@on_trials("reversi")
def test_what_only_the_rules_reckon_with_is_not_printed_as_cards(folder):
    assert not re.search(r"^Direction: \d", box_of(folder).told, re.MULTILINE)


@on_trials("dutchman", "harbour-run")
def test_the_box_has_a_map(folder):
    assert re.search(r"\b(map|mapa|board|plán)\b", box_of(folder).told, re.IGNORECASE)


@on_trials("dutchman")
def test_the_booklet_leaves_out_variants_that_the_set_never_chose(folder):
    assert not is_printed("Skrytá mapa", folder)
