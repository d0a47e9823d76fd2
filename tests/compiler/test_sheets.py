"""An author's own spreadsheet gives the same cards as a clean file, however it is kept and saved."""

import csv
import io
import shutil

import pytest

from support.games import TRIAL_SETS, table_of
from support.sets import cell_of, diagnostics, islands, run, without_positions, write
from support.workbooks import write_workbook
from vlastovka.compiler import compile_set

DUTCHMAN = TRIAL_SETS["dutchman"]
HEADINGS = ["Název", "Druh", "Potřebuje", "Úsilí", "Počet", "Místa", "Odměna", "Dává", "Text", "Poznámky"]
CARDS = [
    ["Zlatá mince", "Cesta", "Plavba", 2, 2, "", "", "", "Leskne se na dně.", "ok"],
    ["Lodní deník", "Cesta", "Tesařina, Šerm", 3, 1, "Vrak Santa Clary", "", "",
     "Truhla je zamčená, hlídá ji kostlivec.", ""],
    ["Zpověď ducha", "CESTA", "Léčení", 2, 1, "Zhaslý maják, Mangrovy", "", "", "Duch si chce povídat.", ""],
    ["Souboj", "Cesta", "Šerm", 3, 2, "", "", "", "Kdo s koho.", "moc silné?"],
    ["Černá perla", "Cesta", "Plavba, Léčení", 7, 1, "", "", "", "Příliš hluboko.", ""],
    ["Šavle", "Příležitost", "Tesařina", 1, 1, "", "Předmět", "Šerm", "Rezavá, ale ostrá.", ""],
    ["Lékárna", "Příležitost", "Šerm", 1, 1, "", "Předmět", "Léčení", "", ""],
    ["Starý lodivod", "Příležitost", "Léčení", 2, 1, "", "Dovednost", "Plavba", "Naučí tě číst hvězdy.", ""],
    ["Kraken", "Hrozba", "Šerm, Plavba", 3, 1, "", "", "", "Chapadla všude.", ""],
    ["Kurděje", "Hrozba", "Léčení", 2, 2, "", "", "", "Došly citróny.", ""],
    ["Červotoč", "Hrozba", "Tesařina", 1, 2, "", "", "", "Chroupe.", ""],
]  # fmt: skip
TITLE = [["Bludný Holanďan – karty v0.3"], []]
SHEET = [*TITLE, HEADINGS, *CARDS]


def save(path, rows, separator=";", encoding="utf-8", **dialect):
    if path.suffix.lower() in (".xlsx", ".ods"):
        write_workbook(path, {"Karty": rows})
    else:
        csv.writer(text := io.StringIO(), delimiter="\t" if path.suffix == ".tsv" else separator, **dialect).writerows(
            rows
        )
        path.write_bytes(text.getvalue().encode(encoding))


def dutchman_with(folder, name, rows, more="", **how):
    (folder / "set.yaml").write_text((DUTCHMAN / "set.yaml").read_text("utf-8") + more, "utf-8")
    save(folder / name, rows, **how)
    return folder


def cards_by_name(table):
    texts = table["texts"]["cs"]
    return {
        texts[f"situations.{id_}.name"]: {"copies": 1, "text": texts.get(f"situations.{id_}.text")} | card
        for id_, card in table["entries"]["situation"].items()
    }


def assert_same_cards(folder):
    assert cards_by_name(compile_set(folder)) == cards_by_name(table_of(DUTCHMAN))


def told(folder):
    return [(each.severity, each.code, cell_of(each)) for each in diagnostics(folder)]


def with_cells(change):
    return [HEADINGS, *([change(heading, cell) for heading, cell in zip(HEADINGS, row, strict=True)] for row in CARDS)]


def under(*headings):
    return [[*headings, *HEADINGS[len(headings) :]], *CARDS]


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("karty.xlsx", {}),
        ("Moje hra.XLSX", {}),
        ("karty.ods", {}),
        ("karty.tsv", {}),
        ("karty.tsv", {"encoding": "utf-16"}),
        ("karty.csv", {"encoding": "utf-8-sig"}),
        ("Holanďan - List 1.csv", {"separator": ",", "lineterminator": "\n"}),
        ("karty.csv", {"quoting": csv.QUOTE_ALL}),
        ("karty.csv", {"encoding": "cp1250"}),
    ],
)
def test_a_czech_sheet_with_no_ids_has_the_clean_files_cards_and_one_warning_for_its_notes(tmp_path, name, how):
    more = "encoding: windows-1250\n" * (how.get("encoding") == "cp1250")
    assert_same_cards(dutchman_with(tmp_path, name, SHEET, more, **how))
    assert [(severity, code, cell[-2:]) for severity, code, cell in told(tmp_path)] == [
        ("warning", "unknown-column", "J3")
    ]


WAYS = {
    "capitals": [[each.upper() for each in HEADINGS], *CARDS],
    "no accents": under("nazev", "druh", "potrebuje", "usili", "pocet", "mista", "odmena", "dava"),
    "english headings": under("Name", "Type", "Needs", "Effort", "Qty", "Places", "Reward", "Grants", "Description"),
    "polish headings": under("Nazwa", "Rodzaj", "Wymaga", "Wysiłek", "Ilość"),
    "remarks in headings": under("Název", "Druh", "Potřebuje", "Úsilí (1-7)", "Počet:"),
    "a margin": [[], *(["", *row] for row in SHEET)],
    "empty rows": [HEADINGS, *(row for card in CARDS for row in ([], card))],
    "headings again": [HEADINGS, *CARDS[:5], HEADINGS, *CARDS[5:]],
    "titles between": [HEADINGS, ["# Cesty"], *CARDS[:5], ["# Ostatní"], *CARDS[5:]],
    "totals": [HEADINGS, *CARDS, [], ["Celkem", "", "", 27, 15]],
    "totals with no name": [HEADINGS, *CARDS, ["", "", "", 27, 15]],
    "numbers as ids": [["Č.", *HEADINGS], *([number, *row] for number, row in enumerate(CARDS, 1))],
    "codes as ids": [["ID", *HEADINGS], *([f"K-{number:03}", *row] for number, row in enumerate(CARDS, 1))],
    "decimals": with_cells(lambda _, cell: f"{cell}.0" if isinstance(cell, int) else cell),
    "counts with a sign": with_cells(lambda heading, cell: f"{cell}x" if heading == "Počet" else cell),
    "dashes for nothing": with_cells(lambda heading, cell: cell or "-" * (heading in ("Odměna", "Dává"))),
    "spaces": with_cells(lambda _, cell: f" {cell}\N{NO-BREAK SPACE}"),
    "lists in lines": with_cells(lambda heading, cell: cell.replace(", ", "\n") if heading == "Potřebuje" else cell),
    "lists with plus": with_cells(lambda heading, cell: cell.replace(",", " +") if heading == "Potřebuje" else cell),
    "a column for each item": [
        [*HEADINGS[:2], "Potřebuje 1", "Potřebuje 2", *HEADINGS[3:]],
        *([*row[:2], *[*row[2].split(", "), ""][:2], *row[3:]] for row in CARDS),
    ],
}


@pytest.mark.parametrize("suffix", ["xlsx", *(pytest.param(each, marks=pytest.mark.slow) for each in ("ods", "csv"))])
@pytest.mark.parametrize("way", WAYS)
def test_the_ways_in_which_designers_keep_a_sheet(tmp_path, way, suffix):
    assert_same_cards(dutchman_with(tmp_path, f"karty.{suffix}", WAYS[way], "headings: {Poznámky: nothing}\n"))
    assert told(tmp_path) == []


def test_with_the_same_ids_it_is_the_same_table(tmp_path):
    ids = [line.partition(";")[0] for line in (DUTCHMAN / "karty.csv").read_text("utf-8-sig").splitlines()[3:]]
    rows = [["id", *HEADINGS[:-1]], *([id_, *card[:-1]] for id_, card in zip(ids, CARDS, strict=True))]
    (folder := tmp_path / "dutchman").mkdir()
    assert without_positions(compile_set(dutchman_with(folder, "karty.xlsx", rows))) == without_positions(
        table_of(DUTCHMAN)
    )


def test_a_set_maps_a_heading_of_its_own_in_the_line_that_the_error_offers(tmp_path):
    rows = [row[:-1] for row in under("Název", "Druh", "Potřebuje", "Námaha")]
    (error,) = diagnostics(dutchman_with(tmp_path, "karty.xlsx", rows))
    assert "`headings: {Námaha: Úsilí}`" in error.help
    assert_same_cards(dutchman_with(tmp_path, "karty.xlsx", rows, "headings: {Námaha: Úsilí}\n"))


@pytest.mark.parametrize(
    ("column", "typed", "code", "fix"),
    [
        (1, "Hrozby", "unknown-option", "hrozba"),
        (2, "Plavba, Šerrm", "unknown-name", "šerm"),
        (3, "dvě", "wrong-type", ""),
        (3, 1.5, "wrong-type", ""),
        (5, "Vrak Santa Klary", "unknown-name", "Vrak Santa Clary"),
        (0, "Kraken", "duplicate", ""),
    ],
)
def test_a_wrong_cell_is_one_error_that_names_its_sheet_and_offers_the_authors_word(tmp_path, column, typed, code, fix):
    rows = [row[:-1] for row in (HEADINGS, *CARDS)]
    rows[11][column] = typed
    (error,) = diagnostics(dutchman_with(tmp_path, "karty.xlsx", rows))
    assert (error.code, cell_of(error)) == (code, f"Karty!{'ABCDEF'[column]}12")
    assert fix.lower() in error.help.lower()


def test_a_name_stands_for_an_id_in_yaml_too(tmp_path):
    named = islands(tmp_path / "a" / "set", edit=("crew: [ada, bo, cy]", "crew: [Ada, Bo, Čeněk]"))
    assert compile_set(named)["entries"] == compile_set(islands(tmp_path / "b" / "set"))["entries"]


def test_a_name_that_two_entries_have_is_refused(tmp_path):
    islands(
        tmp_path,
        "locations: {reef: {name: Cove, links: home}, bay: {name: Cove, links: home}}",
        ("goal: port", "goal: Cove"),
    )
    (error,) = diagnostics(tmp_path)
    assert all(id_ in error.message + error.help for id_ in ("reef", "bay"))


@pytest.mark.parametrize("lines", ["2x Chart", "2 Chart", "Chart x2", "Chart, Chart"])
def test_a_list_may_be_lines_of_count_and_name(tmp_path, lines):
    edit = ("effort: 2}", "effort: 2, copies: 2}")
    islands(tmp_path, f"scenarios: {{two: {{name: Two, based_on: trip, stack: {{situations: [{lines}]}}}}}}", edit)
    assert compile_set(tmp_path)["entries"]["scenario"]["two"]["stack.situations"] == ["situation.chart"] * 2


def test_each_sheet_is_a_section_and_notes_are_left_alone(tmp_path):
    sheets = {
        "Places": [["Name", "Links"], ["Seal Bay", "Home"]],
        "Scenarios": [["Name", "Based on", "Goal", "Parts"], ["Wet feet", "Trip", "Seal Bay", "Flood"]],
        "# Ideas": [["Name", "Effort"], ["Whale?", "lots"]],
    }
    write_workbook(islands(tmp_path) / "game.xlsx", sheets)
    assert told(tmp_path) == []
    scenario = compile_set(tmp_path)["entries"]["scenario"]["wet_feet"]
    assert (scenario["goal"], scenario["variants"]) == ("location.seal_bay", ["flood"])


def test_a_sheet_that_lists_nothing_known_gets_a_warning(tmp_path):
    write_workbook(islands(tmp_path) / "game.xlsx", {"Shopping": [["Glue", 2], ["Card stock", 10]]})
    (warning,) = diagnostics(tmp_path)
    assert (warning.severity, warning.code, "Shopping" in warning.message) == ("warning", "skipped-file", True)


@pytest.mark.parametrize("name", ["cards.xls", "cards.numbers", "cards.xlsx.txt"])
def test_a_file_that_looks_like_content_and_is_not_read_gets_a_warning(tmp_path, name):
    (warning,) = diagnostics(write(islands(tmp_path), {name: "{}"}))
    assert (warning.code, warning.file.endswith(name)) == ("skipped-file", True)


def test_the_lock_of_an_open_workbook_is_no_content(tmp_path):
    assert told(write(islands(tmp_path), {"~$cards.xlsx": b"\x05Owner", ".~lock.cards.ods#": "Owner"})) == []


def test_a_workbook_beside_its_own_export_is_not_read_twice(tmp_path):
    shutil.copytree(DUTCHMAN, folder := tmp_path / "set")
    save(folder / "karty.xlsx", SHEET)
    assert_same_cards(folder)
    assert [code for _, code, _ in told(folder)] == ["skipped-file"]


def test_a_czech_author_is_told_in_czech(tmp_path, snapshot, monkeypatch):
    rows = [[*row] for row in SHEET]
    rows[3][1], rows[4][2], rows[5][3], rows[8][6] = "Cesty", "Tesařna", "dvě", ""
    monkeypatch.chdir(dutchman_with(tmp_path, "karty.xlsx", rows))
    assert run("validate", "--lang", "cs").output == snapshot
