"""`print`, by reading back what it makes."""

import json
import os
import shutil
import subprocess
from collections import Counter
from itertools import pairwise

import pdfplumber
import pytest
import yaml
from PIL import Image

from support.games import ROOT
from support.repositories import commit, edit
from support.sets import PROGRAM, diagnostics, islands, own_rules, run, write

MM = 72 / 25.4
STORM = """\
situations:
  storm:
    name: Storm
    type: threat
    needs: sailing
    effort: 1
    copies: 4
    text: Wet.
"""


def printed(tmp_path, name, *options):
    result = run("print", name, "-o", tmp_path / "box.pdf", *options)
    assert result.exit_code == 0, result.output
    return tmp_path / "box.pdf"


def cards_on(page):
    """The text inside each rectangle of 63 by 88 mm, by its upper left corner in mm."""
    boxes = {
        (round(each["x0"] / MM, 1), round(each["top"] / MM, 1)): (each["x0"], each["top"], each["x1"], each["bottom"])
        for each in page.rects
        if (round(each["width"] / MM, 1), round(each["height"] / MM, 1)) == (63, 88)
    }
    return {corner: " ".join(page.within_bbox(box).extract_text().split()) for corner, box in boxes.items()}


def cards_in(path):
    """The front of each card, and what lies behind it when the sheet is turned over its long edge."""
    with pdfplumber.open(path) as pdf:
        sheets = [cards_on(page) for page in pdf.pages]
        found, width = [], pdf.pages[0].width / MM

    def behind(x, y, backs):
        (text,) = (text for corner, text in backs.items() if corner == pytest.approx((width - x - 63, y), abs=0.11))
        return text

    for fronts, backs in zip(sheets[0::2], [*sheets[1::2], {}], strict=False):
        assert len(fronts) == len(backs)
        found += [(text, behind(x, y, backs)) for (x, y), text in fronts.items()]
    return found


def text_of(path):
    with pdfplumber.open(path) as pdf:
        return [" ".join(page.extract_text(use_text_flow=True).split()) for page in pdf.pages]


@pytest.mark.parametrize("paper", ["a4", pytest.param("letter", marks=pytest.mark.slow)])
def test_each_card_is_there_with_its_copies_and_its_own_back(tmp_path, paper):
    more = "scenarios: {home: {name: Homeward, based_on: trip, intro: Turn about.}}\n"
    cards = cards_in(printed(tmp_path, islands(tmp_path / "set", STORM + more), "--paper", paper))
    # Two scenarios with their goals, three places with their placements, three characters, a ship, five situations.
    assert len(cards) == 4 + 6 + 3 + 1 + 5
    assert len(cards) % 3
    assert sum("Storm" in front for front, _ in cards) == 4
    assert {back for front, back in cards if "SITUATION" in front} == {"Islands SITUATIONS"}
    assert {back for front, back in cards if "PLACEMENT" in front} == {"Islands PLACEMENT"}
    assert [back for front, back in cards if "SCENARIO Homeward" in front] == ["Homeward Turn about."]


@pytest.mark.slow
def test_each_deck_has_its_list_and_one_back(tmp_path):
    decks = yaml.safe_load((ROOT / "content/fellowship/talie.yaml").read_bytes())["decks"]
    written = [yaml.safe_load(path.read_bytes()) for path in (ROOT / "content/fellowship").glob("[kp]*[yd]/*.yaml")]
    names = {id_: each.get("name") for file in written for section in file.values() for id_, each in section.items()}
    cards = cards_in(printed(tmp_path, "fellowship", "--set", "deck_2=zelin"))
    own = [(front, back) for front, back in cards if front.endswith(decks["zelin"]["name"])]
    titles = Counter(
        min(
            (name for name in names.values() if name and name in front),
            key=lambda name: (front.index(name), -len(name)),
        )
        for front, _ in own
    )
    assert titles == {names[id_]: copies for id_, copies in decks["zelin"]["cards"].items()}
    assert {back for _, back in own} == {"The Fellowship"}
    assert len(cards) == 62 + 1


def test_crop_marks_are_a_card_apart_and_the_bleed_runs_past_them(tmp_path):
    with pdfplumber.open(printed(tmp_path, islands(tmp_path / "set"), "--bleed")) as pdf:
        page = next(page for page in pdf.pages if len(page.lines) == 20)
        cuts = [
            sorted({round(line[start] / MM, 1) for line in page.lines if line[start] == line[end]})
            for start, end in (("x0", "x1"), ("top", "bottom"))
        ]
        areas = {
            (round(each["x0"] / MM, 1), round(each["width"] / MM), round(each["height"] / MM)) for each in page.rects
        }
    assert [[round(after - before, 1) for before, after in pairwise(each)] for each in cuts] == [
        [63, 6, 63],
        [88, 6, 88, 6, 88],
    ]
    assert (cuts[0][0] - 3, 69, 94) in areas


@pytest.mark.slow
def test_the_pirate_box_in_czech_with_no_fonts_installed(tmp_path):
    nowhere = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "FONTCONFIG_FILE"), str(tmp_path))
    subprocess.run(
        [*PROGRAM, "print", "cerna-vlastovka", "-o", tmp_path / "box.pdf"], env=os.environ | nowhere, check=True
    )
    with pdfplumber.open(tmp_path / "box.pdf") as pdf:
        assert {each["fontname"].partition("+")[2].partition("-")[0] for each in pdf.pages[0].chars} == {
            "LibertinusSerif"
        }
    pages = text_of(tmp_path / "box.pdf")
    keeper = next(number for number, page in enumerate(pages) if "Jen pro správce" in page)
    assert "Po výhře:" in pages[keeper]
    for players_read in ("Příprava", "Večerní úklid", "Skrytá mapa", "Papoušek v kleci", "Přehled"):
        assert any(players_read in page for page in pages[:keeper])
    assert keeper % 2 == 0
    assert "Po výhře:" not in "".join(pages[:keeper])
    # The book's own numbers: twelve signal tokens, and the order of a situation's parts.
    assert "Žetony signálu: 12" in pages[0]
    assert "Situace · cesta Mapa z vraku Potřebuje pátrání opravy Úsilí 2" in "".join(pages)
    assert all(word in "".join(pages).replace(" ", "") for word in ("NALÉHAVÁ", "POŠKOZENÁ", "NEFUNKČNÍ"))


@pytest.mark.slow
def test_a_scenario_and_its_variants_choose_the_pieces(tmp_path):
    first = run("print", "cerna-vlastovka", "-o", tmp_path / "a.pdf", "--lang", "en", "--scenario", "prvni_hra").output
    exploring = run(
        "print", "cerna-vlastovka", "-o", tmp_path / "a.pdf", "--lang", "en", "--variant", "exploration"
    ).output
    assert ("Places: 6" in first, "Signal" in first) == (True, False)
    assert "Signal tokens: 12\nTokens for unexplored places: 5\n" in exploring


@pytest.mark.slow
def test_only_the_keeper_has_the_links_of_a_hidden_map(tmp_path):
    pages = text_of(printed(tmp_path, islands(tmp_path / "set"), "--variant", "hidden_map"))
    (notes,) = (page for page in pages if "Leads to" in page)
    assert ("For the keeper only" in notes, "Rock: Leads to: Home, Port" in notes) == (True, True)
    assert not any(page.startswith("Map") for page in pages)


@pytest.mark.slow
def test_the_booklet_teaches(tmp_path):
    example = "examples: {off: {steps: [{play: [board ada, sail rock]}]}}"
    book = " ".join(text_of(printed(tmp_path, islands(tmp_path / "set", example))))
    chapters = (
        "In the box",
        "Laying the table",
        "You all win or lose",
        "An example of play",
        "Keywords",
        "How to be the keeper",
    )
    assert sorted(chapters, key=book.index) == [*chapters]
    assert ("Stand Ada at Home." in book, "2. Travel" in book, "(easier)" in book, "Exploration" in book) == (
        True,
        True,
        True,
        False,
    )


def test_cards_that_are_shuffled_together_have_one_back(tmp_path):
    rules = """
    kinds:
      card: {copies: yes}
      gem: {is: card, section: gems}
      trap: {is: card, section: traps}
      table: {single: yes, zones: {deck: {type: card, seen: face_down}}}
    box: {gems: {name: Gems, of: gem}, traps: {name: Traps, of: trap}}
    flow: {players: 1, round: end game}
    """
    folder = write(
        own_rules(tmp_path / "set", rules), {"a.yaml": "gems: {ruby: {name: Ruby}}\ntraps: {pit: {name: Pit}}"}
    )
    (_, one), (_, other) = cards_in(printed(tmp_path, folder))
    assert one == other


@pytest.mark.slow
def test_a_board_is_whole_over_its_sheets(tmp_path):
    sheets = [page for page in text_of(printed(tmp_path, "reversi")) if page.startswith("Board · ")]
    assert [page.split()[2] for page in sheets] == ["A1", "B1"]
    assert "Disc: 128" in text_of(tmp_path / "box.pdf")[0]


def test_signs_and_letters_print_as_typed(tmp_path):
    typed = r'#let $x$ *b* _i_ @ref <a> ] [ \ \n // -- "q" ěščřžůďťň ąćęłńśźż'
    folder = islands(
        tmp_path / "set",
        STORM.replace("Wet.", json.dumps(typed)),
        ("name: Trip", f"name: Trip\n    text: {json.dumps(typed)}"),
    )
    pages = text_of(printed(tmp_path, folder))
    assert (
        "".join(pages).replace(" ", "").count(typed.replace(" ", "")) == 4 + 2 + 1
    )  # the last is the small card in the list of contents


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("Wet.", "Wet 🌊", "U+1F30A"),
        ("Wet.", "Very wet. " * 120, "does not fit"),
        ("Wet.", "W" * 45, "does not fit"),
        ("name: Storm", "name: " + "W" * 25, "does not fit"),
        ("copies: 4", "art: broken.png", "cannot be printed"),
        ("copies: 4", "art: peeking.svg", "cannot be printed"),
    ],
    ids=lambda each: each[:12],
)
def test_what_would_be_lost_is_an_error_at_the_cards_line(tmp_path, old, new, told):
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    peeking = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="{tmp_path}/outside.png"/></svg>'
    )
    folder = write(
        islands(tmp_path / "set", STORM.replace(old, new)), {"broken.png": b"\x89PNG", "peeking.svg": peeking}
    )
    result = run("print", folder, "-o", tmp_path / "box.pdf")
    (line,) = result.output.splitlines()
    assert (result.exit_code, (tmp_path / "box.pdf").exists()) == (1, False)
    assert "extra.yaml:2: error: " in line
    assert told in line


def test_the_errors_are_in_the_authors_language(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "cs")
    result = run("print", islands(tmp_path, STORM.replace("Wet.", "W" * 45)), "-o", tmp_path / "box.pdf")
    assert "„Storm“ se v čitelné velikosti nevejde." in result.output


def test_a_style_reads_nothing_outside_the_set(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    folder = islands(tmp_path / "set", "box: {situations: {art: ../outside.png}}")
    assert "[outside-set]" in run("print", folder, "-o", tmp_path / "box.pdf").output
    shutil.copy(tmp_path / "outside.png", folder / "back.png")
    edit(folder / "extra.yaml", "../outside", "back")
    with pdfplumber.open(printed(tmp_path, folder)) as pdf:
        assert sum(len(page.images) for page in pdf.pages) == 1


def test_the_same_content_gives_the_same_bytes(tmp_path):
    first = printed(tmp_path, islands(tmp_path / "one", STORM)).read_bytes()
    (islands(tmp_path / "two", STORM) / "extra.yaml").rename(tmp_path / "two" / "a.yml")
    subprocess.run([*PROGRAM, "print", "two", "-o", "again.pdf"], cwd=tmp_path, check=True)
    assert (tmp_path / "again.pdf").read_bytes() == first


def test_only_what_has_changed_since_a_commit(tmp_path):
    folder = commit(islands(tmp_path / "set", STORM))
    assert "No card differs" in run("print", folder, "-o", tmp_path / "box.pdf", "--changed-since", "main").output
    edit(folder / "extra.yaml", "copies: 4", "copies: 6")
    edit(folder / "set.yaml", "effort: 2", "effort: 3")
    cards = cards_in(printed(tmp_path, folder, "--changed-since", "main"))
    assert [("Chart" in front, "Storm" in front) for front, _ in sorted(cards)] == [
        (True, False),
        (False, True),
        (False, True),
    ]
    assert run("print", folder, "-o", tmp_path / "box.pdf", "--changed-since", "nowhere").exit_code == 2


@pytest.mark.slow
def test_a_kind_without_a_layout_shows_its_fields_and_goes_to_a_virtual_tabletop(tmp_path):
    rules = (
        "kinds: {gem: {section: gems, copies: yes, printed: {worth: number}}}\nflow: {players: 1, round: end game}\n"
    )
    folder = write(
        own_rules(tmp_path / "set", rules), {"gems.yaml": "gems: {ruby: {name: Ruby, worth: 7, copies: 71}}"}
    )
    assert run("print", folder, "--pictures", tmp_path / "out", "-o", tmp_path / "box.pdf").exit_code == 0
    assert "GEM Ruby R Worth 7" in text_of(tmp_path / "box.pdf")[2]
    sizes = {
        path.relative_to(tmp_path / "out").as_posix(): Image.open(path).size
        for path in (tmp_path / "out").rglob("*.png")
    }
    assert sizes == {
        "gem/gem-ruby.png": (744, 1039),
        "gem-back.png": (744, 1039),
        "gem-sheet-back.png": (744, 1039),
        "gem-sheet-1-with-69-cards.png": (4000, 3911),
        "gem-sheet-2-with-2-cards.png": (4000, 3911),
    }
    sheet = Image.open(tmp_path / "out/gem-sheet-2-with-2-cards.png").convert("RGB")
    used = [
        slot
        for slot in range(70)
        if sheet.getpixel((slot % 10 * 400 + 8, round(slot // 10 * 558.7) + 8)) != (255, 255, 255)
    ]
    assert used == [0, 1, 69]


@pytest.mark.parametrize(
    "name",
    [pytest.param("polar-post", marks=pytest.mark.slow), "tic-tac-toe", "connect-four", "kuhn-poker", "windfall"],
)
def test_the_other_sets_print_and_can_save_ink(tmp_path, name):
    with pdfplumber.open(printed(tmp_path, name, "--save-ink")) as pdf:
        areas = [each for page in pdf.pages for each in page.rects if each["fill"] and each["width"] > 60 * MM]
    assert {each["non_stroking_color"] for each in areas} == {1}


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("box: {situations: {face: [neds]}}", "unknown-name"),
        ("box: {situations: {sides: effort}}", "unknown-name"),
        ("box: {coins: {count: 3}}", "missing-field"),
        ("box: {coins: {as: tokens, face: [needs]}}", "unknown-key"),
        ("box: {coins: {as: tokens, count: home}}", "wrong-type"),
        ("looks: {situations.chart: {icon: compas}}", "unknown-name"),
        ("looks: {situations.chrat: {icon: compass}}", "unknown-name"),
        ("looks: {situations.chart: {turned: urgent}}", "unknown-key"),
        ("looks: {kinds.situation: {corner: needs}}", "unknown-name"),
    ],
)
def test_mistakes_in_a_style(tmp_path, written, code):
    assert [each.code for each in diagnostics(islands(tmp_path, written))] == [code]


@pytest.mark.slow
def test_a_cell_of_a_board_shows_what_is_printed_on_it(tmp_path):
    rules = (
        "choices: {crop: [carrot, bean]}\nkinds: {bed: {section: beds, grid: 2x2, printed: {crop: optional crop}}}\n"
    )
    folder = own_rules(tmp_path / "set", rules + "flow: {players: 1, round: end game}")
    pages = text_of(printed(tmp_path, write(folder, {"beds.yaml": "beds: {b1: {crop: carrot}}"})))
    assert "B1 carrot" in pages[-1]


@pytest.mark.slow
def test_each_scenario_has_its_own_goal_and_a_campaign_is_in_the_booklet(tmp_path):
    more = """
    scenarios: {errand: {name: Errand, based_on: trip, variants: [mission]}}
    campaigns: {year: {name: A Year, scenarios: [errand, trip], lives: 2}}
    """
    folder = islands(tmp_path / "set", more, ("language: en", "language: en\ndefault_scenario: errand"))
    goals = [front for front, _ in cards_in(printed(tmp_path, folder)) if front.startswith("GOAL")]
    assert ["bring everyone to Port" in each for each in goals] == [False, True]
    book = " ".join(text_of(tmp_path / "box.pdf"))
    assert ("In order: Errand → Trip" in book, "Losses that end it: 2" in book) == (True, True)


@pytest.mark.slow
def test_a_later_scenario_may_use_a_part_that_the_first_lacks(tmp_path):
    more = "scenarios: {errand: {name: Errand, based_on: trip, variants: [mission]}}"
    assert "You need not reach any place to win" in " ".join(
        text_of(printed(tmp_path, islands(tmp_path / "set", more)))
    )


@pytest.mark.slow
def test_players_stand_in_the_drawing_and_turn_order_needs_no_tokens(tmp_path):
    rules = """\
    kinds: {square: {section: squares, grid: 2x2}, seat: {changing: {place: square}}}
    flow: {players: 2, turns: yes, setup: "first(seats).place = cell_at(2, 1)", round: end game}
    """
    pages = text_of(printed(tmp_path, own_rules(tmp_path / "set", rules)))
    assert pages[0].count("Player 1") > pages[0].count("Player 2")
    assert not {"Owed", "Order", "Active", "Out"} & set(" ".join(pages).replace(":", "").split())
