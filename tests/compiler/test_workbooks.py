"""What only a workbook has: formulas, dates, merged cells, hidden sheets, and a size that it unpacks to."""

import datetime
import shutil
import subprocess
import zipfile

import openpyxl
import pytest
import xlsxwriter

from support.sets import cell_of, diagnostics, islands, write
from support.workbooks import write_workbook
from vlastovka.compiler import compile_set

HEADINGS = ["Name", "Type", "Needs", "Effort"]
both_formats = pytest.mark.parametrize("suffix", ["xlsx", "ods"])


def with_cards(folder, suffix, *rows):
    write_workbook(path := islands(folder) / f"cards.{suffix}", {"Cards": [HEADINGS, *rows]})
    return path


def told(folder):
    return [(each.code, cell_of(each)) for each in diagnostics(folder)]


def cards(folder):
    return compile_set(folder)["entries"]["situation"]


def with_formula(folder, stored):
    with xlsxwriter.Workbook(islands(folder) / "cards.xlsx") as book:
        sheet = book.add_worksheet("Cards")
        sheet.write_row(0, 0, HEADINGS)
        sheet.write_row(1, 0, ["Reef", "Threat", "Sailing"])
        sheet.write_formula(1, 3, "=1+2", value=stored)
    return folder


def repacked(path, part, change):
    with zipfile.ZipFile(path) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    changed = change(parts[part])
    assert changed != parts[part]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in (parts | {part: changed}).items():
            packed.writestr(name, content)


def test_a_formula_gives_its_stored_value(tmp_path):
    assert cards(with_formula(tmp_path, 3))["reef"]["effort"] == 3


def test_a_formula_whose_result_is_an_error_is_one(tmp_path):
    assert told(with_formula(tmp_path, "#DIV/0!")) == [("bad-cell", "Cards!D2")]


@both_formats
def test_a_formula_with_no_stored_value_is_an_error(tmp_path, suffix):
    with_cards(tmp_path, suffix, ["Reef", "Threat", "Sailing", "=1+2"])
    assert told(tmp_path) == [("bad-cell", "Cards!D2")]


@both_formats
def test_a_formula_in_a_row_of_totals_does_no_harm(tmp_path, suffix):
    with_cards(tmp_path, suffix, ["Reef", "Threat", "Sailing", 1], ["Total", "", "", "=SUM(D2:D2)"])
    assert (told(tmp_path), set(cards(tmp_path))) == ([], {"chart", "reef"})


def test_what_a_spreadsheet_has_turned_into_a_date_is_an_error(tmp_path):
    with_cards(tmp_path, "xlsx", ["Reef", "Threat", "Sailing", datetime.date(2024, 1, 2)])
    assert told(tmp_path) == [("bad-cell", "Cards!D2")]


@both_formats
def test_a_number_as_a_name_stays_as_it_is_shown(tmp_path, suffix):
    with_cards(tmp_path, suffix, [1984, "Threat", "Sailing", 1])
    assert compile_set(tmp_path)["texts"]["en"]["situations.situation_1984.name"] == "1984"


def test_a_merged_cell_holds_for_each_of_its_rows_and_a_hidden_sheet_is_not_read(tmp_path):
    path = with_cards(tmp_path, "xlsx", ["Reef", "Threat", "Sailing", 1], ["Fog", "", "Sailing", 2])
    book = openpyxl.load_workbook(path)
    book.active.merge_cells("B2:B3")
    book.copy_worksheet(book.active).sheet_state = "hidden"
    book.save(path)
    assert (told(tmp_path), cards(tmp_path)["fog"]["type"]) == ([], "threat")


@both_formats
@pytest.mark.parametrize("damage", [lambda raw: b"", lambda raw: raw[: len(raw) // 2], lambda raw: b"Name;Type\n"])
def test_a_damaged_workbook_is_one_error(tmp_path, suffix, damage):
    path = with_cards(tmp_path, suffix)
    assert told(write(tmp_path, {path.name: damage(path.read_bytes())})) == [("unreadable", None)]


SHEET, CONTENT = "xl/worksheets/sheet1.xml", "content.xml"
FAR_CELL = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
ENTITY = b'<!DOCTYPE worksheet [<!ENTITY a "aaaaaaaaaa">]><worksheet'


@pytest.mark.parametrize(
    ("part", "change"),
    [
        (SHEET, lambda xml: xml + b" " * 2**26),
        (SHEET, lambda xml: xml.replace(b"</sheetData>", FAR_CELL)),
        (SHEET, lambda xml: xml.replace(b"<worksheet", ENTITY)),
        (
            CONTENT,
            lambda xml: xml.replace(b"<table:table-row", b'<table:table-row table:number-rows-repeated="999999"'),
        ),
        (CONTENT, lambda xml: xml.replace(b"Name", b'<text:s text:c="999999999"/>')),
    ],
)
def test_the_limits_hold_for_what_a_small_file_unpacks_to(tmp_path, part, change):
    repacked(path := with_cards(tmp_path, "xlsx" if part == SHEET else "ods"), part, change)
    assert path.stat().st_size < 2**20
    assert told(tmp_path) == [("limit", None)]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@both_formats
def test_a_workbook_that_libreoffice_has_saved(tmp_path, suffix):
    """It computes the formulas, and pads each sheet with empty cells."""
    rows = [[*HEADINGS, "Text"], ["Reef", "Threat", "Sailing", "=1+2", '=IF(1>2,"Never","")']]
    write_workbook(source := tmp_path / "cards.xlsx", {"Cards": rows})
    folder, profile = islands(tmp_path / "set"), f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", folder, source], check=True)
    assert (told(folder), cards(folder)["reef"]["effort"]) == ([], 3)
