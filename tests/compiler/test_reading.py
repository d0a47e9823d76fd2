"""Files as authors really save them."""

import unicodedata

import pytest

from support.sets import ISLANDS, card, diagnostics, islands, without_positions, write
from vlastovka.compiler import compile_set


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return without_positions(compile_set(islands(tmp_path_factory.mktemp("clean"))))


SAME = {
    "bom": ISLANDS.encode("utf-8-sig"),
    "crlf": ISLANDS.replace("\n", "\r\n").encode(),
    "utf-16": ISLANDS.encode("utf-16"),
    "no final newline": ISLANDS.rstrip(),
    "document markers": f"---\n{ISLANDS}...\n",
    "trailing spaces": ISLANDS.replace("\n", "  \n"),
    "decomposed accents": unicodedata.normalize("NFD", ISLANDS),
    "quoted number": ISLANDS.replace("effort: 2", 'effort: "2"'),
    "leading zero": ISLANDS.replace("effort: 2", "effort: 02"),
    "one item for a list": ISLANDS.replace("[sailing]", "sailing"),
    "link on the other end": ISLANDS.replace(", links: [port]", "").replace("name: Port", "name: Port, links: rock"),
    "anchor and merge": ISLANDS.replace("bo: {", "bo: &bo {").replace("Čeněk, ability: repair", "Čeněk, <<: *bo"),
    "empty section": ISLANDS + "examples:\n",
}


@pytest.mark.parametrize("form", SAME)
def test_the_same_table(tmp_path, clean, form):
    assert without_positions(compile_set(write(tmp_path, {"set.yaml": SAME[form]}))) == clean


def test_any_file_may_hold_any_section(tmp_path, clean):
    head, _, rest = ISLANDS.partition("  bo: {name: Bo, ability: repair}\n")
    files = {
        "set.yml": head,
        "deep/er/rest.YAML": "characters:\n" + rest,
        "a.yaml": "characters: {bo: {name: Bo, ability: repair}}",
    }
    skipped = {
        ".hidden.yaml": "[",
        ".git/x.yaml": "[",
        "house/ruleset.yaml": "[",
        "notes.md": "[",
        "empty.yaml": "# soon",
    }
    assert without_positions(compile_set(write(tmp_path, files | skipped))) == clean


@pytest.mark.parametrize("name", ["No", "1984", "2024-13-45", "2:1", "null", "010", "~"])
def test_a_name_stays_as_typed(tmp_path, name):
    table = compile_set(islands(tmp_path, f"vehicles:\n  on:\n    name: {name}\n"))
    assert table["texts"]["en"]["vehicles.on.name"] == name


UNREADABLE = {
    "cp1250": ("vehicles:\n  raft:\n    name: Říční vor\n".encode("cp1250"), 3, "UTF-8"),
    "tab": ("vehicles:\n  raft:\n\tname: Raft\n", 3, "a tab"),
    "no-break space": ("vehicles:\n\xa0\xa0raft: {name: Raft}\n", 2, "no-break space"),
    "colon in text": ("vehicles:\n  raft:\n    name: Warning: a raft\n", 3, 'name: "Warning: a raft"'),
    "brace in text": ("vehicles:\n  raft:\n    name: {n} rafts\n", 3, 'name: "{n} rafts"'),
    "comma in text": ("vehicles:\n  raft: {name: Bell, Book and Candle}\n", 2, "quotes"),
    "open bracket": ("vehicles:\n  raft: {name: Raft\n  boat: {name: Boat}\n", 2, "not closed"),
    "no colon": ("vehicles:\n  raft:\n    name: Raft\n    text Floats\n  boat: {name: Boat}\n", 4, "no colon"),
    "key twice": ("vehicles:\n  raft: {name: A}\n  raft: {name: B}\n", 3, "extra.yaml:2"),
    "id in two files": ("vehicles:\n  gull: {name: A}\n", 2, "set.yaml:17"),
    "no mapping": ("- one\n- two\n", 1, "sections"),
    "two documents": ("vehicles: {}\n---\nlocations: {}\n", 3, "second document"),
    "unknown alias": ("vehicles: *boats\n", 1, "&boats"),
    "alias to itself": ("vehicles: &a {raft: *a}\n", 1, "&a"),
    "escape character": ("vehicles:\n  raft: {name: \x1b[31m}\n", 2, "U+001B"),
    "escaped escape": ('vehicles:\n  raft: {name: "\\e[31m"}\n', 2, "control character"),
    "deep brackets": ("vehicles: " + "[" * 100_000, 1, "nested"),
    "deep brackets in the DSL": (card("forbid sail when " + "[" * 20_000 + "]" * 20_000), 7, "nested"),
    "multiplying aliases": (
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(9)),
        7,
        "aliases",
    ),
}


@pytest.mark.parametrize("fault", UNREADABLE)
def test_one_error_at_the_right_line(tmp_path, fault):
    content, line, words = UNREADABLE[fault]
    (found,) = diagnostics(islands(tmp_path, content))
    assert (found.file.endswith("extra.yaml"), found.line) == (True, line)
    assert words in f"{found.message} {found.help}"
    assert "\x1b" not in str(found)


def test_what_an_unreadable_file_declares_is_not_reported_again(tmp_path):
    folder = islands(tmp_path, "vehicles:\n  raft: {name: Raft\n", edit=("vehicle: gull", "vehicle: raft"))
    assert [found.code for found in diagnostics(folder)] == ["yaml-syntax"]


def test_a_typo_in_a_block_of_a_crlf_file_has_its_true_place(tmp_path):
    content = card("forbid repair\n\nforbid sail when vehicle.plcae == home").replace("\n", "\r\n").encode()
    (found,) = diagnostics(islands(tmp_path, content))
    assert (found.line, found.column, found.end_line, found.end_column) == (10, 32, 10, 37)


def test_a_file_with_a_hidden_suffix_gets_a_warning(tmp_path):
    (found,) = diagnostics(write(islands(tmp_path), {"extra.yaml.txt": ""}))
    assert (found.severity, found.help) == ("warning", "Rename it to extra.yaml.")


@pytest.mark.parametrize(
    ("art", "words"), [("Raft.png", "`raft.png`"), ("../secret.png", "out of the set"), ("/raft.png", "out of the set")]
)
def test_art_must_be_in_the_set_and_spelt_exactly(tmp_path, art, words):
    write(tmp_path, {"secret.png": b"", "set/raft.png": b""})
    (found,) = diagnostics(islands(tmp_path / "set", f"vehicles: {{raft: {{name: Raft, art: {art}}}}}"))
    assert words in f"{found.message} {found.help}"


def test_a_link_out_of_the_set_is_not_followed(tmp_path):
    write(tmp_path, {"outside.yaml": "secret: words"})
    folder = islands(tmp_path / "set")
    try:
        (folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    except OSError:
        pytest.skip("needs symbolic links")
    (found,) = diagnostics(folder)
    assert found.code == "outside-set"
    assert "secret" not in str(found)
