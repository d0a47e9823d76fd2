"""The trial sets in print. A family must be able to play from what comes out."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pdfplumber
import pytest
import yaml

from support.games import BUNDLED_SETS, TRIAL_SETS, usual_scenario, walk
from support.sets import run
from support.trials import every_trial, on_trials, on_trials_with
from vlastovka.compiler.sources import SetSources
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.printing.box import Box as Contents
from vlastovka.runtime.showing.edition import Edition
from vlastovka.runtime.showing.faces import Faces
from vlastovka.runtime.showing.sight import Sight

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


def box_for(folder):
    compiled = SetSources().compiled(str(folder))
    edition = Edition(Facts(Scenario(compiled.table)), True, compiled.own_variants)
    return Contents(Faces(edition, lambda key: None))


def lying(sight, box):
    """What one seat's table needs: each piece in a zone, and tokens for each changing field that the screen shows."""
    needed, shown = Counter(), {name for panel in sight.panels for name in panel["fields"]}
    placing = {name for panel in sight.panels if panel["as"] == "grid" for name in panel["fields"][:2]}
    declared = {each.get("of") for each in box.components} | {each["id"] for each in box.components}
    marked = {key for pile in box.piles for key in pile.marks}
    for piece, holder, _ in sight.everything:
        if holder and piece["id"]:
            needed[f"{piece['kind']}.{str(piece['id']).partition('.')[0]}"] += 1
        for name, value in piece["fields"].items():
            key, type_ = sight.member(piece["kind"], name)
            if (
                not value
                or name not in shown - placing
                or sight.catalogue.fields.get(key, {}).get("role") != "changing"
            ):
                continue
            if key not in marked:
                is_told = any(sight.words.field_name(key) in line for line in box.left_out)
                is_die = sight.catalogue.trait(piece["kind"], "die")
                is_on_card = name in [
                    look.get(part)
                    for look in box.faces.edition.table["looks"].values()
                    for part in ("turned", "covered")
                ]
                is_named = any(key in each.get("marks", ()) or each.get("sides") == name for each in box.components)
                assert (
                    is_told
                    or is_die
                    or is_on_card
                    or is_named
                    or name in declared
                    or type_ in declared
                    or name == "round"
                ), key
                needed[f"{type_}.{value}"] += type_ in declared and type_ in sight.catalogue.choices
            elif type_ == "number":
                worths = sorted(
                    (
                        int(each.stands_for.partition("=")[2])
                        for pile in box.piles
                        if key in pile.marks
                        for each in pile.pieces
                    ),
                    reverse=True,
                )
                for worth in worths:
                    count, value = divmod(abs(value), worth)
                    needed[f"{key}={worth}"] += count
            elif type_.removeprefix("list of ") in ("switch", "number", *sight.catalogue.choices):
                needed.update(f"{key}={each}" for each in (value if isinstance(value, list) else [value]))
    return needed


@pytest.mark.parametrize("name", [*BUNDLED_SETS, *TRIAL_SETS])
def test_all_that_lies_on_the_table_in_random_games_is_in_the_box(name):
    box, held = box_for(folder := (BUNDLED_SETS | TRIAL_SETS)[name]), Counter()
    for piece in (piece for pile in box.piles for piece in pile.pieces):
        held[piece.stands_for] += piece.copies
        held.update(cell["entry"] for cell in piece.front.get("cells", ()))
    # The box's own games have other seeds, and choose their moves in another way.
    for seed, facts in enumerate([Facts(usual_scenario(folder)), *box.edition.scenarios], 100):
        game = facts.scenario.start(seed)
        for number, (_, seat) in zip(range(300), walk(game, seed), strict=False):
            if number % 3 == 0:
                assert lying(Sight(box.words, game.view(seat), facts.options.variants), box) - held == Counter()
