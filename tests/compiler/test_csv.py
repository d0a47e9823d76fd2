"""Cards from a spreadsheet."""

import pytest

from support.sets import diagnostics, islands, without_positions, write
from vlastovka.compiler import compile_set

YAML = """\
situations:
  bouře: {name: "Bouře; \\"černá\\", zlá", type: threat, needs: [sailing, repair], effort: 2}
  mlha:
    name: Mlha
    text: Nic není vidět.
    type: path
    needs: [sailing]
    effort: 10
    rules: |
      forbid sail when to == this.place
      on resolved(this) do team.effort += 1
"""
CSV = """\
id;name;text;type;needs;effort;rules
bouře;"Bouře; ""černá"", zlá";;threat;sailing, repair;2;
mlha;Mlha;Nic není vidět.;path;sailing;10;"forbid sail when to == this.place
on resolved(this) do team.effort += 1"
"""
COMMAS = CSV.replace(";", ",").replace("Bouře,", "Bouře;").replace("sailing, repair", '"sailing, repair"')
SAME = {
    "semicolons": CSV.encode(),
    "commas": COMMAS.encode(),
    "tabs in UTF-16": CSV.replace(";", "\t").replace("Bouře\t", "Bouře;").encode("utf-16"),
    "cp1250 and CRLF": CSV.replace("\n", "\r\n").encode("cp1250"),
    "BOM": COMMAS.encode("utf-8-sig"),
    "a title and empty rows": (
        "Moje karty;;;;;;\n;;;;;;\n\n" + CSV.replace("\nmlha", "\n;;;;;;\nmlha") + ";;;;;;\n"
    ).encode(),
    "sep line": f"sep=;\n{CSV}".encode(),
    "headings in another case": CSV.replace("id;name;text;type", "ID; Name ;TEXT;Type").encode(),
    "empty columns": CSV.replace("rules\n", "rules;;\n").replace("2;\n", "2;;;\n").encode(),
    "a short row": CSV.replace("2;\n", "2\n").rstrip().encode(),
    "the language in the heading": CSV.replace("name;text", "Name (en);text.en").encode(),
}


@pytest.fixture(scope="module")
def from_yaml(tmp_path_factory):
    return without_positions(compile_set(islands(tmp_path_factory.mktemp("yaml"), YAML)))


@pytest.mark.parametrize("form", SAME)
def test_the_same_table_as_from_yaml(tmp_path, from_yaml, form):
    folder = write(islands(tmp_path), {"situations.csv": SAME[form]})
    assert without_positions(compile_set(folder)) == from_yaml
    assert diagnostics(folder) == []


@pytest.mark.parametrize("name", ["karty.CSV", "more/Situations - List1.csv"])
def test_the_section_comes_from_the_name_or_the_columns(tmp_path, from_yaml, name):
    assert without_positions(compile_set(write(islands(tmp_path), {name: CSV.encode()}))) == from_yaml


@pytest.mark.parametrize(
    ("old", "new", "line", "column", "words"),
    [
        (";2;", ";1,5;", 2, 55, "Cell F2: `effort` must be a whole number"),
        (";10;", ";;", 3, 1, "Cell A3: `mlha` has no `effort`"),
        ("sailing, repair", "sailing, repiar", 2, 48, "Cell E2: There is no ability `repiar`. Did you mean `repair`?"),
        ("team.effort", "team.efort", 4, 27, "Cell G3: There is no field"),
        (";effort;", ";efort;", 1, 25, "Cell F1: `efort` means nothing here. Did you mean `effort`?"),
        ("\nmlha;", "\n;", 3, 2, "has no `id`"),
        ("\nmlha;", "\nbouře;", 3, 1, "twice"),
        ("\nmlha;", "\nchart;", 3, 1, "twice"),
        (";2;\n", ";2;;stray\n", 2, 58, "Cell H2: This stands under no heading."),
        ('+= 1"', "+= 1", 3, 43, "quote is not closed"),
    ],
)
def test_an_error_names_its_row_and_column(tmp_path, old, new, line, column, words):
    (found,) = diagnostics(write(islands(tmp_path), {"situations.csv": CSV.replace(old, new).encode()}))
    assert words in f"{found.message} {found.help}"
    assert (found.line, found.column) == (line, column)


def test_a_table_that_lists_no_entries_or_could_list_several_sorts(tmp_path):
    (found,) = diagnostics(write(islands(tmp_path), {"notes.csv": "todo;when\nplay;soon\n"}))
    assert (found.severity, found.code) == ("warning", "skipped-file")
    (found,) = diagnostics(write(islands(tmp_path), {"notes.csv": "id;name\nraft;Raft\n"}))
    assert found.code == "csv-section"


def test_an_old_encoding_is_not_guessed_for_a_language_that_does_not_use_it(tmp_path):
    folder = write(
        islands(tmp_path, edit=("language: en", "language: fr")),
        {"vehicles.csv": "id;name\nraft;Très\n".encode("cp1252")},
    )
    assert [found.code for found in diagnostics(folder)] == ["encoding"]


def test_a_column_of_notes_is_not_read(tmp_path):
    folder = write(islands(tmp_path), {"vehicles.csv": "id;# notes;name\nraft;too weak?;Raft\n;think of more;\n"})
    assert diagnostics(folder) == []
    assert "raft" in compile_set(folder)["entries"]["vehicle"]
