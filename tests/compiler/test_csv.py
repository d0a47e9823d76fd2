"""Cards from a spreadsheet."""

import unicodedata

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


def named(encoding):
    return "language: en", f"language: en\nencoding: {encoding}"


def texts(folder, key):
    return {language: found[key] for language, found in compile_set(folder)["texts"].items() if key in found}


def faults(folder):
    return [found for found in diagnostics(folder) if found.code != "untranslated"]


@pytest.fixture(scope="module")
def from_yaml(tmp_path_factory):
    return without_positions(compile_set(islands(tmp_path_factory.mktemp("yaml"), YAML)))


@pytest.mark.slow
@pytest.mark.parametrize("form", SAME)
def test_the_same_table_as_from_yaml(tmp_path, from_yaml, form):
    folder = write(islands(tmp_path, edit=named("windows-1250")), {"situations.csv": SAME[form]})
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
    (found,) = diagnostics(folder)
    assert (found.severity, found.code) == ("error", "encoding")
    assert "`encoding: windows-1252`" in found.help


def test_an_assumed_encoding_is_shown_by_a_word_that_would_be_wrong_in_the_west(tmp_path):
    write(islands(tmp_path), {"vehicles.csv": "id;name\nraft;Café\ncart;Big Piñata\n".encode("cp1252")})
    (found,) = diagnostics(tmp_path)
    assert (found.severity, found.code, found.line, found.column) == ("warning", "encoding", 3, 10)
    assert "“Pińata”" in found.message
    assert f"`encoding: windows-1250` to {tmp_path.as_posix()}/set.yaml" in found.help
    assert texts(tmp_path, "vehicles.cart.name") == {"en": "Big Pińata"}


@pytest.mark.parametrize(
    ("encoding", "saved_as", "name"),
    [
        ("windows-1252", "cp1252", "Piñata £2"),
        ("1251", "cp1251", "Плот"),
        ("Shift_JIS", "shift_jis", "いかだ"),
        ("macintosh", "mac-roman", "Crème"),
        ("windows-1252", "utf-8", "Říční vor"),
        ("windows-1252", "utf-8-sig", "Říční vor"),
        ("windows-1252", "utf-16", "Říční vor"),
    ],
)
def test_a_named_encoding_is_that_of_the_files_that_are_not_in_unicode(tmp_path, encoding, saved_as, name):
    write(islands(tmp_path, edit=named(encoding)), {"vehicles.csv": f"id;name\nraft;{name}\n".encode(saved_as)})
    assert diagnostics(tmp_path) == []
    assert texts(tmp_path, "vehicles.raft.name") == {"en": name}


@pytest.mark.parametrize(
    "encoding", ["czech", "ANSI", "hex", "rot13", "zlib", "unicode_escape", "punycode", "utf-7", '"a\\0"', "", "[a]"]
)
def test_what_is_no_encoding_of_files_is_one_error_where_it_is_named(tmp_path, encoding):
    write(islands(tmp_path, edit=named(encoding)), {"vehicles.csv": "id;name\nraft;Vor\n"})
    (found,) = diagnostics(tmp_path)
    assert (found.severity, found.file.endswith("set.yaml"), found.line) == ("error", True, 5)
    assert "windows-1250" in found.help


def test_a_set_that_names_utf_8_assumes_nothing_else(tmp_path):
    write(islands(tmp_path, edit=named("utf-8")), {"vehicles.csv": "id;name\nraft;Člun\n".encode("cp1250")})
    (found,) = diagnostics(tmp_path)
    assert (found.severity, found.code, found.line, found.column) == ("error", "encoding", 2, 6)


@pytest.mark.parametrize(("line", "warned"), [("encoding: windows-1250", []), ("", ["addon/vehicles.csv"])])
def test_a_host_and_its_add_on_each_have_their_own_encoding(tmp_path, line, warned):
    islands(tmp_path / "host", edit=named("windows-1252"))
    files = {
        "host/vehicles.csv": "id;name\ncart;Crème\n".encode("cp1252"),
        "addon/set.yaml": f"format: 1\nname: More\nextends: ../host\n{line}",
        "addon/vehicles.csv": "id;name\nraft;Kočár\n".encode("cp1250"),
    }
    addon = write(tmp_path, files) / "addon"
    assert [found.file for found in diagnostics(addon)] == [(tmp_path / name).as_posix() for name in warned]
    assert texts(addon, "vehicles.cart.name") == {"en": "Crème"}
    assert texts(addon, "vehicles.raft.name") == {"en": "Kočár"}


@pytest.mark.parametrize("table", ["name;name.cs\nraft;Raft;Vor", "Name (cs);NAME\nraft;Vor;Raft"])
def test_a_text_and_its_translation_both_count(tmp_path, table):
    write(islands(tmp_path), {"vehicles.csv": f"id;{table}"})
    assert faults(tmp_path) == []
    assert texts(tmp_path, "vehicles.raft.name") == {"en": "Raft", "cs": "Vor"}


@pytest.mark.parametrize(
    ("table", "severity", "here", "there"),
    [
        ("name;NAME\nraft;Raft;Float", "error", "C1", "B1"),
        ("name.en;Name (EN)\nraft;Raft;Float", "error", "C1", "B1"),
        ("name;Id\nraft;Raft;float", "error", "C1", "A1"),
        ("name\nraft;Raft\nraft;Float", "error", "A3", "A2"),
        ("name;name.en\nraft;Raft;Float", "warning", "C2", "B2"),
        ("Name (en);name\nraft;Raft;Float", "warning", "C2", "B2"),
        ("name;Name (old)\nraft;Raft;Float", "warning", "C2", "B2"),
    ],
)
def test_what_is_given_twice_is_told_once_with_both_cells(tmp_path, table, severity, here, there):
    (found,) = diagnostics(write(islands(tmp_path), {"vehicles.csv": f"id;{table}"}))
    assert (found.severity, found.code, len(found.related)) == (severity, "duplicate", 1)
    assert found.message.startswith(f"Cell {here}:")
    assert found.message.endswith(f"in cell {there}.")
    if severity == "warning":
        assert texts(tmp_path, "vehicles.raft.name") == {"en": "Raft"}


@pytest.mark.parametrize(
    ("columns", "start", "warnings"),
    [
        ("start.ada;start\n@;rock;bo: port", {"ada": "rock", "bo": "port"}, 0),
        ("start;start.ada\n@;ada: rock;port", {"ada": "rock"}, 1),
        ("start\n@;ada: rock, ada: port", {"ada": "port"}, 1),
    ],
)
def test_a_map_may_be_spread_over_columns(tmp_path, columns, start, warnings):
    write(islands(tmp_path), {"scenarios.csv": "id;name;based_on;" + columns.replace("@", "apart;Apart;trip")})
    assert [found.code for found in diagnostics(tmp_path)] == ["duplicate"] * warnings
    assert compile_set(tmp_path)["entries"]["scenario"]["apart"]["start"] == [
        [f"character.{who}", f"location.{where}"] for who, where in start.items()
    ]


def test_a_translation_in_a_sheet_and_under_texts_still_compiles(tmp_path):
    islands(tmp_path, "texts: {cs: {vehicles.raft.name: Prám}}")
    (found,) = faults(write(tmp_path, {"vehicles.csv": "id;name;name.cs\nraft;Raft;Vor"}))
    assert (found.severity, found.code, found.related[0].line) == ("warning", "duplicate", 2)
    assert texts(tmp_path, "vehicles.raft.name") == {"en": "Raft", "cs": "Prám"}


@pytest.mark.parametrize(("again", "lines"), [("ID;Name;Text", []), ("id;text;name", [3])])
def test_a_header_that_comes_again_in_another_order_is_told(tmp_path, again, lines):
    write(islands(tmp_path), {"vehicles.csv": f"id;name;text\nraft;Raft;Slow.\n{again}\ncart;Dry.;Cart"})
    assert [found.line for found in diagnostics(tmp_path)] == lines


def test_a_decomposed_file_name_names_its_section(tmp_path):
    islands(tmp_path, "kinds: {boat: {section: čluny}}")
    write(tmp_path, {unicodedata.normalize("NFD", "čluny.csv"): "id;name\nraft;Raft"})
    assert list(compile_set(tmp_path)["entries"]["boat"]) == ["raft"]


def test_a_column_of_notes_is_not_read(tmp_path):
    folder = write(islands(tmp_path), {"vehicles.csv": "id;# notes;name\nraft;too weak?;Raft\n;think of more;\n"})
    assert diagnostics(folder) == []
    assert "raft" in compile_set(folder)["entries"]["vehicle"]


@pytest.mark.parametrize(
    ("name", "saved_as", "warned"),
    [
        ("Výběrčí", "cp1252", True),
        ("Čert", "cp1252", True),
        ("Qué? Sí?", "cp1252", False),
        ("Výb?r?í", "utf-8", False),
    ],
)
def test_a_letter_that_the_code_page_lacks(tmp_path, name, saved_as, warned):
    sheet = f"id;name;type;needs;effort\ntax;{name};threat;sailing;1\n".encode(saved_as, "replace")
    islands(tmp_path, edit=("language: en", "language: en\nencoding: windows-1252"))
    found = diagnostics(write(tmp_path, {"situations.csv": sheet}))
    assert [(each.code, each.line, "CSV UTF-8" in each.help) for each in found] == [("encoding", 2, True)] * warned
