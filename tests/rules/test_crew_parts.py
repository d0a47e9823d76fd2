"""The ready parts are data to an author, and leave alone those who do not use them. Their rules have examples."""

import pytest
import yaml

from support.games import ADD_ONS, ROOT, TWINS, table_of
from support.sets import diagnostics, islands, run
from vlastovka.compiler import compile_set

CREW_IDEAS = sorted(ADD_ONS - {"any-number", "token-creature"})
PARTS = sorted(path.stem for path in (ROOT / "rules" / "crew" / "parts").glob("*.yaml"))


@pytest.mark.parametrize("idea", CREW_IDEAS)
def test_each_idea_has_a_twin_of_ten_lines_that_declares_nothing(idea):
    (path,) = TWINS[idea].iterdir()
    text = path.read_text("utf-8")
    assert len(text.splitlines()) <= 10
    assert not yaml.safe_load(text).keys() & {"kinds", "events", "actions", "procedures", "values", "variants"}


def test_a_set_that_names_no_part_has_none():
    assert not table_of("polar-post")["variants"].keys() & PARTS


def test_a_set_keeps_the_names_that_a_part_uses(tmp_path):
    own = "variants: {market: {name: Fair, kinds: {team: {changing: {gold: number}}}}}\n"
    folder = islands(tmp_path, own, ("paths: 1", "paths: 1\n    variants: [market]"))
    assert (diagnostics(folder), "buy" in compile_set(folder)["actions"]) == ([], False)


def test_a_field_of_a_part_that_is_off_says_which_part_it_is(tmp_path):
    (error,) = diagnostics(islands(tmp_path, edit=("effort: 2", "effort: 2, test: 9")))
    assert "`dice_tests`" in error.help


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "cs", "pl"])
def test_the_overview_tells_of_each_part(language):
    folder = ROOT / "rules" / "crew" / "examples" / "parts"
    texts = table_of(folder)["texts"][language]
    told = " ".join(run("rules", folder, "--lang", language, *(f"--variant={each}" for each in PARTS)).output.split())
    assert [
        each for each in PARTS if f"variants.{each}.text" in texts and texts[f"variants.{each}.name"] not in told
    ] == []
