"""Files as authors really save them."""

import unicodedata

import pytest

from support.sets import ISLANDS, card, diagnostics, islands, own_rules, without_positions, write
from vlastovka.compiler import compile_set
from vlastovka.compiler.diagnostics import in_language
from vlastovka.compiler.sources import SetSources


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
    "no-break space after a key": ("vehicles:\n  raft:\n    name:\xa0Raft\n    text: Slow\n", 3, "no-break space"),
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


@pytest.mark.parametrize(
    ("art", "fix"),
    [
        ("raft.png", "Did you mean `pictures/raft.jpg`?"),
        ("picture/Raft.jpg", "Did you mean `pictures/raft.jpg`?"),
        ("pictures/owl.jpg", "Save the picture as @/pictures/owl.jpg, or remove `art`."),
        ("empty/set.png", "Save the picture as @/empty/set.png, or remove `art`."),
    ],
)
def test_a_missing_picture_is_sought_among_the_pictures_alone(tmp_path, art, fix):
    write(tmp_path, {"pictures/raft.jpg": b"", "empty/.keep": b""})
    (found,) = diagnostics(islands(tmp_path, f"vehicles: {{raft: {{name: Raft, art: {art}}}}}"))
    assert (found.code, found.message) == ("missing-file", f"The set has no picture `{art}`.")
    assert found.help == fix.replace("@", tmp_path.as_posix())


def accented(folder, form):
    """An add-on, its host and their rules, with the names of their files in one of Unicode's forms."""
    files = {
        "můj/set.yaml": "format: 1\nname: More\nextends: ../základ",
        "můj/č.yaml": "scenarios: {storm: {name: Storm, art: obrázky/bouře.svg}}",
        "můj/d.yaml": "scenarios: {calm: {name: Calm}}",
        "můj/obrázky/bouře.svg": "<svg/>",
        "základ/set.yaml": "format: 1\nname: Host\nlanguage: en\nrules: řád",
        "základ/řád/ruleset.yaml": "format: 1\nname: Rules\nlanguage: en\nflow: {players: 1, round: end game}",
    }
    write(folder, {unicodedata.normalize(form, name): text for name, text in files.items()})
    return folder / unicodedata.normalize(form, "můj")


def test_decomposed_file_names_give_the_same_table(tmp_path):
    table = compile_set(accented(tmp_path / "mac", "NFD"))
    assert table == compile_set(accented(tmp_path / "other", "NFC"))
    assert table["entries"]["scenario"]["storm"]["art"] == "obrázky/bouře.svg"


def test_the_app_and_the_printer_get_a_picture_whose_name_is_decomposed(tmp_path):
    compiled = SetSources().compiled(str(accented(tmp_path, "NFD")))
    assert compiled.pictures["scenarios.storm"].read_text() == "<svg/>"


def test_rules_may_call_a_section_encoding(tmp_path):
    own_rules(tmp_path, "flow: {players: 1, round: end game}\nkinds: {cipher: {section: encoding}}")
    with (tmp_path / "set.yaml").open("a") as file:
        file.write("encoding: {morse: {name: Morse}}")
    write(tmp_path, {"a.yaml": "encoding: {flags: {name: Flags}}", "encoding.csv": "id;name\nsmoke;Smoke"})
    assert list(compile_set(tmp_path)["entries"]["cipher"]) == ["flags", "morse", "smoke"]


@pytest.mark.parametrize(
    "repeat",
    [
        "scenarios: {trip: {rounds: 5}}",
        "situations: {chart: {effort: 1}}",
        "locations: {rock: {name: Reef, links: [nowhere]}}",
        "characters: {ada: }",
        "variants: {hard: {name: Hard, values: {toll: 2}}}",
    ],
)
def test_an_id_that_an_add_on_repeats_is_one_error_in_the_add_on(tmp_path, repeat):
    islands(tmp_path / "host", "variants: {hard: {name: Hard, values: {toll: 1}}}")
    write(tmp_path, {"addon/set.yaml": f"format: 1\nname: More\nextends: ../host\n{repeat}"})
    (found,) = [each for each in diagnostics(tmp_path / "addon") if each.severity == "error"]
    assert (found.code, found.file.endswith("addon/set.yaml"), found.line) == ("duplicate", True, 4)
    assert "/host/" in found.related[0].file


@pytest.mark.parametrize(
    ("name", "texts", "czech"),
    [
        (", name: {en: Coin, cs: Zlatá mince}", "", "zlatá mince"),
        ("", "texts: {cs: {kinds: {coin: {name: Mince}}}}", "mince"),
        ("", "texts: {cs: {kinds.coin.name: EURO}}", "EURO"),
        (", name: Money", "", "coin"),
    ],
)
def test_a_message_calls_a_kind_by_the_word_that_the_rules_have_in_its_language(tmp_path, name, texts, czech):
    kinds = f"kinds: {{coin: {{section: coins, printed: {{beats: coin}}{name}}}}}"
    own_rules(tmp_path, f"flow: {{players: 1, round: end game}}\n{kinds}\n{texts}")
    wrong, lacking = diagnostics(write(tmp_path, {"a.yaml": "coins:\n  a: {name: A, beats: z}\n  b: {name: B}"}))
    assert wrong.message == "There is no coin `z`."
    assert in_language(wrong, "cs").message == f"Neexistuje {czech} `z`."
    assert f"id ({czech})" in in_language(lacking, "cs").help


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
