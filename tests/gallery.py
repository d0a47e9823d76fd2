"""Draws the bundled and the trial sets as the app shows them and as they are printed. See docs/developing.md."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pdfplumber
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from support.app import launch
from support.games import BUNDLED_SETS, ROOT, TRIAL_SETS, TWINS, label
from support.sets import PROGRAM
from support.sittings import SCREENS, any_game, device_at, moments, page_of, resize

SETS = BUNDLED_SETS | TRIAL_SETS | {label(folder): folder for folder in TWINS.values()}
SHEETS, SHEET_DPI = 9, 100
# Of a contact sheet, in pixels.
WIDTH, ROW, GAP, CAPTION = 2120, 480, 12, 20


def draw_app(browser, served, folder, into):
    games = moments(folder)
    for moment, game in games.items():
        with page_of(browser, device_at(served, game)) as page:
            for screen, viewport in SCREENS.items():
                resize(page, viewport)
                page.screenshot(path=into / f"{screen}-{moment}.png")
    return [into / f"{screen}-{moment}.png" for screen in SCREENS for moment in games]


def draw_box(folder, into):
    """The front of each of the first sheets. The PDF beside them has the rest."""
    subprocess.run([*PROGRAM, "print", folder, "-o", into / "box.pdf"], stdout=subprocess.DEVNULL, check=True)
    pictures = []
    with pdfplumber.open(into / "box.pdf") as pdf:
        for page in pdf.pages[::2][:SHEETS]:
            pictures.append(into / f"page-{page.page_number:02}.png")
            page.to_image(resolution=SHEET_DPI, antialias=True).original.save(pictures[-1])
    return pictures


def contact_sheet(paths):
    """The pictures at one height, in rows, each under its name."""
    laid, x, y = [], GAP, GAP
    for path in paths:
        with Image.open(path) as whole:
            small = whole.resize((whole.width * ROW // whole.height, ROW), Image.Resampling.LANCZOS)
        if x + small.width > WIDTH:
            x, y = GAP, y + CAPTION + ROW + GAP
        laid.append((f"{path.parent.name}/{path.name}", small, x, y))
        x += small.width + GAP
    sheet = Image.new("RGB", (WIDTH, y + CAPTION + ROW + GAP), "dimgray")
    for name, small, x, y in laid:
        ImageDraw.Draw(sheet).text((x, y), name, fill="white", font_size=14)
        sheet.paste(small, (x, y + CAPTION))
    return sheet


@click.command()
@click.argument("names", metavar="[SET]...", nargs=-1, type=click.Choice(list(SETS)))
@click.option("-o", "--output", type=click.Path(file_okay=False, path_type=Path), default=ROOT / "gallery")
def gallery(names, output):
    """Write a contact sheet SET.png for each set, or for those named, and its full-size pictures to a folder SET."""
    with (
        TemporaryDirectory() as home,
        any_game(Path(home)) as served,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for name in names or SETS:
            into = output / name
            into.mkdir(parents=True, exist_ok=True)
            for outdated in into.glob("page-*.png"):
                outdated.unlink()
            pictures = draw_app(browser, served, SETS[name], into) + draw_box(SETS[name], into)
            contact_sheet(pictures).save(output / f"{name}.png")
            click.echo(output / f"{name}.png")


if __name__ == "__main__":
    gallery()
