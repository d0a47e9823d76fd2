import pytest

from support.games import HARBOUR_RUN, all_variants, table_of
from support.sets import card, islands, run

EVERY_VARIANT = [word for name in all_variants(HARBOUR_RUN) for word in ("--variant", name)]


def overview(*arguments):
    result = run("rules", *arguments)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


def test_the_whole_overview(snapshot):
    arguments = ("--scenario", "in_the_fog", *EVERY_VARIANT, "--difficulty", "harder", "--format", "markdown")
    assert run("rules", HARBOUR_RUN, *arguments).output == snapshot


def test_nothing_that_is_off_is_told():
    texts, plain, full = (
        table_of(HARBOUR_RUN)["texts"]["en"],
        overview(HARBOUR_RUN),
        overview(HARBOUR_RUN, *EVERY_VARIANT),
    )
    names = [texts[f"variants.{name}.name"] for name in all_variants(HARBOUR_RUN)]
    for words in (*names, "Scan", "Survey", "Retire", "signal", "Each threat moves"):
        assert words in full
        assert words not in plain


def test_costs_follow_the_variants_and_the_scenario_but_not_the_cards(tmp_path):
    assert "Scan for signals (1 effort)" in overview(HARBOUR_RUN, "--variant", "exploration")
    assert "Scan for signals (0 or 1 effort)" in overview(HARBOUR_RUN, "--variant", "free_scan")
    steep = islands(
        tmp_path, card("modify cost of sail by 5"), ("paths: 1", "paths: 1\n    rules: modify cost of move by 2")
    )
    assert "Walk (3 effort)" in overview(steep)
    assert "Travel (1 or 2 effort)" in overview(steep)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--set rounds=9", "when round 9 ends"),
        ("--difficulty easier", "when round 6 ends"),
        ("--difficulty harder", "when round 4 ends"),
        ("--difficulty harder --difficulty harder", "has 9 effort"),
        ("--difficulty more_effort --set effort=3", "has 4 effort"),
        ("--difficulty less_effort", "has 9 effort"),
        ("--difficulty fewer_paths --difficulty fewer_rounds", "Resolve 2 path cards"),
        ("--difficulty smaller_crew", "The crew is Ada, Bo, Cy, Di."),
        ("--difficulty smaller_crew --set absent=bo", "The crew is Ada, Cy, Di, Eli."),
    ],
)
def test_settings_and_steps_of_difficulty(options, told):
    assert told in overview(HARBOUR_RUN, *options.split())


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--difficulty easy", "Did you mean easier?"),
        ("--difficulty exploration", "no difficulty"),
        ("--difficulty smaller_crew", "smaller_crew cannot be played with this scenario"),
        ("--difficulty harder --set rounds=1", "fewer_rounds cannot be played"),
    ],
)
def test_a_step_that_is_not_offered(tmp_path, options, told):
    result = run("rules", islands(tmp_path), *options.split())
    assert (result.exit_code, told in result.output) == (2, True)


def test_a_name_stays_text_in_markdown(tmp_path):
    folder = islands(tmp_path, edit=("name: Ada", 'name: "<script>[x](y) *z* @name"'))
    assert r"&lt;script&gt;\[x\](y) \*z\* \@&#8288;name" in overview(folder, "--format", "markdown")


@pytest.mark.parametrize("name", ["tic-tac-toe", "connect-four", "kuhn-poker"])
def test_every_game_has_a_goal_and_actions(name):
    assert "Goal" in overview(name)
    assert "Actions" in overview(name)
