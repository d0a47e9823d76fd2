"""Layouts, fonts and pictures on paper, for a print shop, for Tabletop Simulator and in the app."""

import json
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageFont
from playwright.sync_api import expect

from support.app import serving
from support.screens import needs_a_browser, press
from support.sets import diagnostics, islands, run, write
from vlastovka.runtime.engine.table.outline import SIZES

MM = 72 / 25.4
RED, BLUE = (255, 0, 0), (0, 0, 255)
STYLED = """\
situations:
  storm:
    name: Storm
    text: "{*Wet*} {icon game:galleon} sails. {_So it goes._}"
    type: threat
    needs: sailing
    effort: 7
    places: home
looks:
  kinds.situation: {layout: mine, back: emblem}
  layouts.mine:
    extends: plain
    size: mini
    boxes:
      name: {font: Own}
      footer: {size: [0, 0]}
      price: {at: [34, 58], size: [10, 10], show: [effort], fill: "#ff0000", when: {type: threat}}
"""


def styled(folder):
    return write(islands(folder, STYLED), {"fonts/Own.otf": ImageFont.load_default().font_bytes})


def is_near(pixel, colour):
    return all(abs(one - other) < 40 for one, other in zip(pixel, colour, strict=True))


@pytest.mark.slow
def test_a_layout_places_fields_fonts_and_styles_on_a_print_shops_pages(tmp_path):
    result = run("print", styled(tmp_path / "set"), "-o", tmp_path / "box.pdf", "--paper", "cards", "--bleed")
    assert result.exit_code == 0, result.output
    with pdfplumber.open(tmp_path / "box.pdf") as pdf:
        storm, chart = (next(page for page in pdf.pages if name in page.extract_text()) for name in ("Storm", "Chart"))
        assert [round(each / MM) for each in storm.page_obj.attrs["TrimBox"]] == [3, 3, 47, 71]
        fonts = {each["text"]: each["fontname"] for each in storm.extract_words(extra_attrs=["fontname"])}
        assert ("Aileron" in fonts["Storm"], "Bold" in fonts["Wet"], "Italic" in fonts["goes."]) == (True, True, True)
        # It touches the right edge, and so runs into the bleed.
        red = [[each for each in page.rects if each["non_stroking_color"] == (1, 0, 0)] for page in (storm, chart)]
        assert [[round(each["x1"] / MM) for each in own] for own in red] == [[3 + 44 + 3], []]
        assert "Islands" not in storm.extract_text()


@pytest.mark.slow
def test_the_large_set_of_icons_gets_its_credit(tmp_path):
    run("print", styled(tmp_path / "set"), "-o", tmp_path / "box.pdf")
    with pdfplumber.open(tmp_path / "box.pdf") as pdf:
        assert any("game-icons.net" in page.extract_text() for page in pdf.pages[:4])


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["classic", "poster", "plain"])
def test_each_style_prints_in_each_size(tmp_path, layout):
    box = {size: {"of": "situation"} for size in SIZES}
    looks = {f"box.{size}": {"layout": layout, "size": size} for size in SIZES}
    folder = islands(tmp_path / "set", json.dumps({"box": box, "looks": looks}))
    assert run("print", folder, "-o", tmp_path / "box.pdf", "--paper", "cards").exit_code == 0
    with pdfplumber.open(tmp_path / "box.pdf") as pdf:
        sizes = {
            (round(page.width / MM), round(page.height / MM)) for page in pdf.pages if "Chart" in page.extract_text()
        }
    assert sizes == set(SIZES.values())


@pytest.mark.slow
def test_pictures_are_read_as_they_were_saved_and_cropped_to_their_focus(tmp_path):
    tall = Image.new("RGB", (700, 2100), BLUE)
    tall.paste(RED, (0, 0, 700, 700))
    (turned := Image.Exif())[0x0112] = 6  # to be turned to the right
    folder = islands(tmp_path / "set")
    tall.rotate(90, expand=True).save(folder / "camera.JPG", exif=turned)
    tall.convert("CMYK").save(folder / "press.tif")
    tall.quantize(2).save(folder / "drawn.png")
    tall.save(folder / "phone.avif")
    tall.resize((20, 60)).save(folder / "small.bmp")
    files = sorted(path.name for path in folder.glob("*") if path.name != "set.yaml")
    cards = {
        name[:-4].strip("."): {"name": "A", "type": "path", "needs": "sailing", "effort": 1, "art": name}
        for name in files
    }
    looks = {"set": {"focus": [50, 0]}, "situations.drawn": {"focus": [50, 100]}}
    write(folder, {"art.yaml": json.dumps({"situations": cards, "looks": looks})})
    result = run("print", folder, "--pictures", tmp_path / "out")
    (warning,) = (line for line in result.output.splitlines() if "blurred" in line)
    assert ("art.yaml:1: warning: `small.bmp`" in warning, result.exit_code) == (True, 0)
    for name in cards:
        pixel = Image.open(tmp_path / f"out/situations/situation-{name}.png").getpixel((372, 450))
        assert is_near(pixel, BLUE if name == "drawn" else RED), name


@pytest.mark.slow
def test_single_pictures_have_their_bleed_and_the_saved_object_has_every_piece(tmp_path):
    result = run("print", islands(tmp_path / "set"), "--pictures", tmp_path / "out", "--bleed")
    with Image.open(tmp_path / "out/situations/situation-chart.png") as card:
        # 69 by 94 mm at 300 dpi.
        assert (card.size, card.mode, round(card.info["dpi"][0])) == ((815, 1110), "RGB", 300)
    things = json.loads((tmp_path / "out/tabletop-simulator.json").read_bytes())["ObjectStates"]
    told = [int(line.rpartition(": ")[2]) for line in result.output.splitlines() if not line.startswith("Left out")]
    assert [len(each.get("ContainedObjects", [each])) for each in things] == told
    for piece in (piece for each in things for piece in each.get("ContainedObjects", [each])):
        # The hundreds of a card's id name its sheet.
        parts = piece["CustomDeck"][str(piece["CardID"] // 100)] if piece["Name"] == "Card" else piece["CustomImage"]
        for url in (url for key, url in parts.items() if key.endswith("URL")):
            with Image.open(Path(tmp_path.anchor) / url.removeprefix("file:///")) as picture:
                assert (picture.mode, max(picture.size) <= 4096) == ("RGB", True)


@pytest.mark.slow
@needs_a_browser
def test_the_app_draws_the_same_face(tmp_path, open_page):
    with serving(tmp_path, styled(tmp_path / "set"), "--seed", 1) as served:
        page = open_page(served.start().url)
        press(page, "Let's go!")
        page.evaluate("document.querySelector('[data-key=\"situation.storm\"]').click()")
        price, card = page.locator(".face-box").last, page.locator(".face")
        expect(price).to_have_text("7")
        expect(price).to_have_css("background-color", "rgb(255, 0, 0)")
        assert price.bounding_box()["width"] / card.bounding_box()["width"] == pytest.approx(10 / 44, abs=0.01)
        assert page.evaluate("document.fonts.ready.then((fonts) => [...fonts].map((it) => it.status))") == ["loaded"]
        expect(page.locator('symbol[id="game:galleon"] path')).to_have_count(1)


@pytest.mark.parametrize(
    ("looks", "code"),
    [
        ("set: {layout: clasic}", "unknown-name"),
        ("set: {icon: 'game:galeon'}", "unknown-name"),
        ("set: {font: Arial}", "missing-file"),
        ("set: {extends: plain}", "unknown-key"),
        ("layouts.a: {icon: compass}", "unknown-key"),
        ("layouts.a: {extends: a}", "cycle"),
        ("layouts.a: {boxes: {b: {at: [1, 1]}}}", "missing-field"),
        ("layouts.a: {boxes: {b: {at: [60, 1], size: [9, 9]}}}", "bad-value"),
        ("layouts.a: {extends: plain, boxes: {name: {show: [efort]}}}", "unknown-name"),
        ("layouts.a: {extends: plain, boxes: {name: {when: {type: treat}}}}", "unknown-name"),
        ("layouts.a: {extends: plain, boxes: {name: {art: ../a.png}}}", "outside-set"),
        ("layouts.a: {extends: plain, boxes: {name: {fill: golden}}}", "bad-value"),
    ],
)
def test_mistakes_in_a_layout(tmp_path, looks, code):
    assert [each.code for each in diagnostics(islands(tmp_path, f"looks: {{{looks}}}"))] == [code]
