"""What the language server offers, without the protocol. `‸` marks the cursor."""

import re
import shutil
import unicodedata

import pytest

from support.games import ROOT
from support.sets import ISLANDS, card, diagnostics, islands, own_rules, run, write
from vlastovka.compiler.editor.analysis import declared_at
from vlastovka.compiler.editor.completion import complete
from vlastovka.compiler.editor.fixes import fixes
from vlastovka.compiler.editor.hover import hover
from vlastovka.compiler.editor.places import Cursor
from vlastovka.compiler.editor.renaming import Refusal, rename
from vlastovka.compiler.editor.workspace import Workspace

STORM = "situations:\n  storm:\n    name: Storm\n"
STEPS = "examples:\n  one:\n    steps:\n      - "


def opened(path, text):
    before = text.partition("‸")[0].split("\n")
    workspace = Workspace()
    workspace.edit(path, text.replace("‸", ""))
    return workspace, Cursor(path.resolve(), len(before), len(before[-1]) + 1)


def renamed(path, old, new, roots=()):
    """Renames the first `old` of a file, and saves all that this changes."""
    workspace, cursor = opened(path, re.sub(rf"\b{old}\b", f"‸{old}", path.read_text("utf-8"), count=1))
    workspace.roots = list(roots)
    for at in reversed(rename(workspace, cursor, new)):
        file = path.parent / at.source.path
        lines = file.read_text("utf-8").split("\n")
        lines[at.line - 1] = lines[at.line - 1][: at.column - 1] + new + lines[at.line - 1][at.end_column - 1 :]
        file.write_text("\n".join(lines), "utf-8")


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        ("sit‸", "situations examples", "ada"),
        (STORM + "    ‸", "type needs effort rules", "name ada"),
        (STORM + "    eff‸\n    type: threat", "effort", "type"),
        ("situations:\n  storm: {name: Storm, ‸", "type needs", "name"),
        (STORM + "    type: ‸", "threat path opportunity", "sailing"),
        (STORM + "    needs: [repair, sa‸", "sailing", "ada threat"),
        (STORM + "    places:\n      - ‸", "home rock port", "ada"),
        ("texts:\n  cs:\n    locations:\n      ‸", "home rock port", "ada"),
        (card("‸"), "forbid waive modify on before", "ada put"),
        (card("forbid ‸"), "sail move", "ada resolved"),
        (card("forbid sail ‸"), "when", "ada sail"),
        (card("waive ‸ of sail"), "piloted in_range", "sail"),
        (card("forbid sail when count(this.‸"), "effort place", "ada count"),
        (card("forbid sail when any who in characters where wh‸"), "who this to count not", "put"),
        (card("forbid sail when any who in characters where who.ability == ‸"), "sailing repair", "ada"),
        (card("on resolved(this)\n  if team.‸\n  stop"), "effort round", "ada"),
        (card("on resolved(this)\n  ‸"), "put let team", "piloted"),
        (card("on resolved(this) do put this.‸"), "place", "ada"),
        (STEPS + "play: ‸", "sail move", "ada"),
        (STEPS + "play: [board ada, 1 move ada ‸", "home rock", "bo"),
        ("a: [\n" + STORM + "    needs: ‸", "sailing", "?"),
        ("# about ‸", "", "situations"),
    ],
)
def test_completion(tmp_path, text, wanted, unwanted):
    names = {each.name for each in complete(*opened(islands(tmp_path) / "extra.yaml", text))}
    assert set(wanted.split()) <= names
    assert not names.intersection(unwanted.split())


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (card("forbid sail when any who in characters where w‸ho == cy"), "who: character"),
        (card("forbid sail when any who in characters where who == c‸y"), "character.cy\n```\n\n**Čeněk**"),
        (card("forbid sa‸il"), "actions.sail(to: location)"),
        (card("forbid sail when this.eff‸ort > 1"), "situation.effort: number"),
        (card("forbid sail when co‸unt(characters) > 1"), "count(list)"),
        (STORM + "    needs: [sai‸ling, ", "ability.sailing"),
        ("examples:\n  one:\n    se‸ed: 1\n", "By default 0."),
    ],
)
def test_hover(tmp_path, text, told):
    assert told in hover(*opened(islands(tmp_path) / "extra.yaml", text), "en")


def test_a_local_is_declared_by_the_nearest_let(tmp_path):
    text = card("on resolved(this)\n  let n = 1\n  let n = n + 1\n  team.effort += ‸n")
    workspace, cursor = opened(islands(tmp_path) / "extra.yaml", text)
    assert declared_at(workspace.meaning_at(cursor)[1])[1:3] == (10, 13)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (card("forbid sial"), card("forbid sail")),
        (card("forbid sail when this.efort > 1"), card("forbid sail when this.effort > 1")),
        ("locations: {bay: {name: Bay, lnks: [home]}}", "locations: {bay: {name: Bay, links: [home]}}"),
        ('locations: {bay: {name: Bay, links: ["hme"]}}', 'locations: {bay: {name: Bay, links: ["home"]}}'),
        (
            "kinds: {team: {changing: {seen_at: list of locaton}}}",
            "kinds: {team: {changing: {seen_at: list of location}}}",
        ),
    ],
)
def test_a_quick_fix_replaces_only_the_word(tmp_path, wrong, right):
    (found,) = diagnostics(islands(tmp_path, wrong))
    (fix,) = fixes(found)
    lines = wrong.split("\n")
    lines[found.line - 1] = (
        lines[found.line - 1][: fix.column - 1] + fix.text + lines[found.line - 1][fix.end_column - 1 :]
    )
    assert "\n".join(lines) == right


def test_a_rename_reaches_every_sort_of_use_and_no_namesake(tmp_path):
    files = {
        "set.yaml": ISLANDS.replace("rock", "@").replace("gull", "rock"),
        "cards.yaml": card("forbid sail when to == @ and location.@ in locations  # rock"),
        "locations.csv": 'id;name;links\nbay;rock; home, @\ncape;Cape;"@; port"\n',
        "cs.yaml": "texts:\n  cs:\n    locations: {@: {name: rock}}\n"
        "    locations.@.text: Skála\n    vehicles: {rock: {name: Racek}}",
        "examples.yaml": STEPS + "play: [1 move ada @]\n      - expect: ada.place == @\n    with: {start: {bo: @}}",
        "addon/set.yaml": "format: 1\nname: More\nextends: ..\nlocations: {reef: {name: Reef, links: @}}",
    }
    write(tmp_path, {name: text.replace("@", "rock") for name, text in files.items()})
    renamed(tmp_path / "cards.yaml", "rock", "skála")
    assert {name: (tmp_path / name).read_text("utf-8") for name in files} == {
        name: text.replace("@", "skála") for name, text in files.items()
    }


def test_a_rename_in_own_rules_reaches_their_set(tmp_path):
    own_rules(tmp_path, "flow: {players: 1, round: end game}\nvalues: {size: 2}")
    write(tmp_path, {"more.yaml": "scenarios: {big: {name: Big, rules: modify size by 1}}"})
    renamed(tmp_path / "rules" / "ruleset.yaml", "size", "width")
    assert "modify width by 1" in (tmp_path / "more.yaml").read_text()


@pytest.mark.parametrize(
    ("rule", "old", "new", "refusal"),
    [
        ("forbid sail when to == rock", "rock", "port", "The name `port` is taken"),
        ("forbid sail when to == rock", "rock", "to", "The name `to` is taken"),  # the parameter would hide it
        ("forbid sail when to == rock", "rock", "big rock", "cannot be used here"),
        ("forbid sail when to == rock", "rock", "1st", "cannot be used here"),
        ("forbid sail when rock == to", "rock", "not", "This would break"),
        ("forbid sail when to == rock", "sail", "row", "declared outside this set"),
        ("forbid sail when to == rock and", "rock", "stone", "First mend"),
    ],
)
def test_a_rename_is_refused(tmp_path, rule, old, new, refusal):
    with pytest.raises(Refusal, match=refusal):
        renamed(islands(tmp_path, card(rule)) / "extra.yaml", old, new)


SHEET = "id;name;links\nbay;Žlutá zátoka;rock\n"


@pytest.mark.parametrize(
    ("saved", "opened_as", "new", "is_safe"),
    [
        (SHEET.encode("cp1250"), None, "stone", False),
        (SHEET.encode("cp1250"), "utf-8", "stone", False),
        (SHEET.encode("cp1250"), "cp1252", "útes", False),
        (SHEET.replace("\n", "\r").encode(), None, "stone", False),
        (SHEET.encode("cp1250"), "cp1250", "stone", True),
        (SHEET.encode("utf-16"), None, "útes", True),
        (SHEET.replace("\n", "\r\n").encode("utf-8-sig"), None, "útes", True),
    ],
    ids=["closed", "accents lost", "new accents", "CR", "open and whole", "UTF-16", "UTF-8"],
)
def test_a_rename_leaves_alone_a_sheet_that_the_editor_may_misread(tmp_path, saved, opened_as, new, is_safe):
    write(islands(tmp_path), {"locations.csv": saved})
    workspace, cursor = opened(tmp_path / "set.yaml", ISLANDS.replace("rock:", "‸rock:"))
    if opened_as:
        workspace.edit(tmp_path / "locations.csv", saved.decode(opened_as, "replace"))
    if is_safe:
        assert [at.cell for at in rename(workspace, cursor, new) if at.cell] == ["C2"]
    else:
        with pytest.raises(Refusal, match=r"could damage .*locations\.csv"):
            rename(workspace, cursor, new)


def test_a_quick_fix_puts_the_whole_path_of_a_picture(tmp_path):
    line = 'vehicles: {raft: {name: Raft, art: "my art/raft.png"}}'
    (found,) = diagnostics(write(islands(tmp_path, line), {"pictures/raft.png": b""}))
    (fix,) = fixes(found)
    assert line[: fix.column - 1] + fix.text + line[fix.end_column - 1 :] == line.replace("my art", "pictures")


def test_an_open_file_stands_for_the_one_on_the_disk_whose_name_is_decomposed(tmp_path):
    write(islands(tmp_path), {unicodedata.normalize("NFD", "čluny.yaml"): "vehicles: {raft: {nmae: Raft}}"})
    workspace, _ = opened(tmp_path / "čluny.yaml", "vehicles: {raft: {name: Raft}}")
    assert workspace.analysis((tmp_path, "set")).report.diagnostics == []


@pytest.mark.parametrize("old", ["tokens", "token"])
def test_a_kind_and_its_section_are_not_renamed(tmp_path, old):
    own_rules(tmp_path, "flow: {players: count(tokens), round: end game}\nkinds: {token: {section: tokens}}")
    with pytest.raises(Refusal, match="cannot be renamed safely"):
        renamed(tmp_path / "rules" / "ruleset.yaml", old, "coin")


def test_an_answer_that_may_mean_a_namesake_stops_a_rename(tmp_path):
    islands(tmp_path, STEPS + "play: pick rock", ("gull: {name: Gull}", "gull: {name: Gull}\n  rock: {name: Rock}"))
    with pytest.raises(Refusal, match=r"because of its use at .*extra.yaml:4"):
        renamed(tmp_path / "set.yaml", "rock", "stone")


@pytest.mark.slow
def test_a_bundled_set_passes_its_examples_after_a_rename(tmp_path):
    folder = shutil.copytree(ROOT / "content" / "cerna-vlastovka", tmp_path / "set")
    renamed(folder / "posadka.yaml", "nela", "nelinka")
    assert "board nelinka" in (folder / "priklady" / "prvni_den.yaml").read_text("utf-8")
    assert run("test", folder).exit_code == 0


def test_what_is_kept_between_keystrokes_changes_no_diagnostic(tmp_path):
    extra = "kinds: {team: {changing: {luck: number}}}\nname: Stray\nlocations: {bay: {name: Bay, lnks: [home]}}"
    path = islands(tmp_path, extra, ("language", "langage")) / "empty.yaml"
    workspace, expected = Workspace(), diagnostics(tmp_path)
    assert len(expected) == 3
    for text in ("", "#", "# a"):
        workspace.edit(path, text)
        assert workspace.analysis((tmp_path, "set")).report.diagnostics == expected
