"""`check`, on real git repositories."""

import json
import os
import random
import re
import shutil
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unicodedata import normalize

import pytest
import yaml
from markdown_it import MarkdownIt

from support.games import ROOT
from support.repositories import commit, edit, git
from support.sets import ISLANDS, card, islands, own_rules, run, write
from vlastovka.compiler.reading import folders
from vlastovka.compiler.review import reviewing
from vlastovka.runtime import command_line
from vlastovka.runtime.playtest import batches
from vlastovka.runtime.playtest.paired import difference

# With 3 effort a round, the chart and the voyage take more than one round.
TRIP = ("rounds: 3", "rounds: 2\n    effort: 2")
ADD_ON = "format: 1\nname: More\nextends: ../islands\n"
STORM = card("on resolved(this) do team.effort += 1") + "    text: Gain 1 effort.\n"
HOSTILE = "::error::x ##[group] a|b <script>alert(1)</script> @name [link](http://example.invalid)\n::warning::y **z**"


@pytest.fixture
def repository(tmp_path, monkeypatch):
    islands(tmp_path / "repository" / "islands", edit=TRIP)
    monkeypatch.chdir(commit(tmp_path / "repository"))
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)
    return Path.cwd()


@pytest.fixture
def summary(repository, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    return tmp_path / "summary.md"


def check(*more, games=0):
    return run("check", "--base", "main", "--games", games, "--jobs", 1, *more)


def reviewed(*more, games=0):
    result = check("--format", "json", *more, games=games)
    found = json.loads(result.stdout)
    assert result.exit_code == (0 if found["passed"] else 1)
    return found


def statuses(found):
    return {each["path"]: each["status"] for each in found["sets"]}


def codes(found):
    return [each["code"] for each in found["diagnostics"]]


def test_a_typo_fails_with_an_annotation_on_its_line(repository, summary):
    edit(repository / "islands/set.yaml", "goal: port", "goal: prot")
    result = check()
    line = ISLANDS.splitlines().index("    goal: port") + 1
    assert result.exit_code == 1
    assert f"\n::error file=islands/set.yaml,line={line},col=11," in result.stdout
    assert summary.read_text("utf-8").startswith("## ❌ Failed: 1 error, 0 warnings.")


@pytest.mark.slow
def test_half_the_rounds_is_a_drop(repository, snapshot):
    edit(repository / "islands/set.yaml", "rounds: 2", "rounds: 1")
    (found,) = reviewed(games=8)["sets"]
    (trip,) = found["scenarios"]
    assert found["changes"][0]["fields"] == [{"field": "rounds", "before": "2", "after": "1"}]
    assert trip["after"]["rate"] == 0
    assert trip["difference"]["verdict"] == "drop"
    assert trip["difference"]["high"] < 0
    assert check(games=8).output.split("\n", 1)[1] == snapshot


@pytest.mark.slow
def test_a_band_fails_only_when_it_is_clearly_missed(repository):
    edit(repository / "islands/set.yaml", "rounds: 2", "rounds: 1\n    win_rate: {min: 60}")
    assert reviewed(games=1)["passed"]
    assert codes(reviewed(games=6)) == ["win-rate"]


COIN = """
flow: {players: 1, round: offer turn to seats}
phases: {turn: {}}
actions:
  toss:
    does: |
      if random(1..2) == 1 then win me
      end game
"""


@pytest.mark.parametrize(("states", "games"), [(0, 8), (2399, 16), (2400, 24), (10**6, 100)])
def test_the_default_games_are_bounded_by_a_count(repository, monkeypatch, states, games):
    """A game is one forced move, so it costs 100 states."""
    own_rules(repository / "coin", COIN)
    monkeypatch.setattr(reviewing, "STATES", states)
    found = json.loads(run("check", "--base", "main", "--jobs", 1, "--format", "json").stdout)
    assert [each["games"] for one in found["sets"] for each in one["scenarios"]] == [games]


def test_neither_the_clock_nor_the_jobs_change_a_review(repository, monkeypatch):
    own_rules(repository / "coin", COIN + "  pass: {does: end game}\n")
    monkeypatch.setattr(reviewing, "STATES", 150_000)
    usual = run("check", "--base", "main", "--jobs", 2).stdout
    assert 8 < int(re.search(r"in (\d+) games", usual)[1]) < 100
    hours = count(step=3600)
    for module in (time, batches):
        monkeypatch.setattr(module, "monotonic", lambda: next(hours))
    assert run("check", "--base", "main", "--jobs", 1).stdout == usual


DEFAULTS = """
kinds:
  card:
    section: cards
    copies: yes
    printed:
      cost: {type: number, default: 3}
      worth: {type: number, default: this.cost + 1}
      suit: {type: suit, default: red}
      rare: optional switch
      beats: optional list of card
choices: {suit: [red, black]}
"""


@pytest.mark.parametrize(
    ("field", "written", "default"),
    [
        ("copies", "2", "1"),
        ("cost", "0", "3"),
        ("worth", "9", "this.cost + 1"),
        ("suit", "black", "red"),
        ("rare", "yes", "no"),
        ("beats", "[ace]", "[]"),
    ],
)
def test_a_field_that_is_left_out_shows_its_default(repository, field, written, default):
    def changes(fields):
        write(repository, {"coin/cards.yaml": f"cards:\n  ace: {{name: Ace{fields}}}\n"})
        return [each["fields"] for one in reviewed()["sets"] for each in one["changes"]]

    own_rules(repository / "coin", COIN + DEFAULTS)
    changes("")
    commit(repository)
    if field != "worth":
        assert changes(f", {field}: {default}") == []
    assert changes(f", {field}: {written}") == [[{"field": field, "before": default, "after": written}]]
    commit(repository)
    assert changes("") == [[{"field": field, "before": written, "after": default}]]


def test_defaults_in_rules_and_in_the_box_are_shown(repository):
    rules = own_rules(repository / "coin", COIN + DEFAULTS + "box: {gold: {name: Gold, as: tokens, count: 4}}\n")
    commit(repository)
    for old, new in ((", count: 4", ""), ("default: 3", "default: 2"), ("    copies: yes\n", "")):
        edit(rules / "rules/ruleset.yaml", old, new)
    lines = [line.strip() for line in check().output.splitlines()]
    assert {"count: 4 → 1", "default: 3 → 2", "copies: yes → no"} <= set(lines)


def test_a_band_must_be_in_order(repository):
    edit(repository / "islands/set.yaml", "rounds: 2", "rounds: 2\n    win_rate: {min: 60, max: 50}")
    assert codes(reviewed()) == ["bad-value"]


def test_moving_and_reformatting_changes_nothing_and_plays_no_games(repository):
    commit(write(repository, {"islands/storm.yaml": STORM}))
    sections = yaml.safe_load((repository / "islands/set.yaml").read_bytes())
    moved = {f"islands/cards/{name}.yml": yaml.dump({name: sections.pop(name)}) for name in ("situations", "locations")}
    write(repository, moved | {"islands/set.yaml": yaml.dump(sections)})
    edit(repository / "islands/storm.yaml", " do team.effort += 1", "\n        team.effort+=1  # a reward")
    for path in ("islands", "isles"):
        (repository / "islands").rename(repository / path)
        (found,) = reviewed(games=50)["sets"]
        assert (found["path"], found["status"], found["changes"], found["scenarios"]) == (path, "same", [], [])


@pytest.mark.slow
def test_only_the_scenarios_that_can_differ_are_played(repository):
    other = "scenarios:\n  other: {name: Other, based_on: trip, deck: [chart]}\n"
    commit(write(repository, {"islands/other.yaml": other, "islands/storm.yaml": STORM}))
    edit(repository / "islands/set.yaml", "name: Chart", "name: Old Chart")
    assert reviewed(games=1)["sets"][0]["scenarios"] == []
    edit(repository / "islands/storm.yaml", "effort: 1", "effort: 2")
    assert [each["id"] for each in reviewed(games=1)["sets"][0]["scenarios"]] == ["trip"]


def test_a_changed_rule_checks_every_set_that_uses_it(repository):
    shutil.copytree(ROOT / "rules/tic-tac-toe", repository / "noughts", ignore=shutil.ignore_patterns("starter"))
    shutil.copytree(ROOT / "content/tic-tac-toe", repository / "board")
    edit(repository / "board/set.yaml", "rules: tic-tac-toe", "rules: ../noughts")
    commit(write(repository, {"guest/set.yaml": ADD_ON.replace("islands", "board")}))
    edit(repository / "noughts/ruleset.yaml", "win me", "end game")
    found = reviewed()
    assert statuses(found) == {"noughts": "rules", "board": "changed", "guest": "changed"}
    assert [each["id"] for each in found["sets"][2]["changes"]] == ["actions.mark"]
    assert set(codes(found)) == {"example-failed"}
    assert statuses(reviewed("guest")) == {"guest": "changed"}


def test_bundled_rules_that_are_under_review_are_compared_too(repository, monkeypatch):
    shutil.copytree(
        ROOT / "rules/crew", repository / "rules/crew", ignore=shutil.ignore_patterns("starter", "examples")
    )
    really = folders.resources.files
    monkeypatch.setattr(
        folders.resources, "files", lambda name: repository / "rules" if name == "vlastovka.rules" else really(name)
    )
    commit(repository)
    edit(repository / "rules/crew/scenario.yaml", "default: 5", "default: 4")
    assert statuses(reviewed()) == {"rules/crew": "rules", "islands": "changed"}


@pytest.mark.slow
def test_lost_ids_are_told_and_break_add_ons(repository):
    guest = ADD_ON + "scenarios:\n  short: {name: Short, based_on: trip, deck: [chart, storm]}\n"
    commit(write(repository, {"guest/set.yaml": guest, "islands/storm.yaml": STORM}))
    edit(repository / "islands/set.yaml", "  chart:", "  sea_chart:")
    (repository / "islands/storm.yaml").unlink()
    found = reviewed()
    assert [(each["change"], each["id"], each["was"]) for each in found["sets"][1]["changes"]] == [
        ("renamed", "situations.sea_chart", "situations.chart"),
        ("removed", "situations.storm", None),
    ]
    assert codes(found) == ["unknown-name", "removed-id", "removed-id"]


@pytest.mark.slow
def test_new_rules_need_an_example_in_which_they_apply(repository):
    example = "examples:\n  calm:\n    steps:\n      - given: put storm in home.situations\n"
    write(repository, {"islands/storm.yaml": STORM, "islands/examples.yaml": example})
    assert codes(reviewed()) == ["unexercised"]
    write(repository, {"islands/examples.yaml": example + "      - play: resolve storm\n"})
    assert codes(reviewed()) == []


def test_a_fault_fails_with_its_line_and_a_replay(repository, tmp_path):
    rule = "on round_began when round == 2 do team.effort = 1 / (round - 2)"
    edit(repository / "islands/set.yaml", "    paths: 1\n", f"    paths: 1\n    text: Odd.\n    rules: {rule}\n")
    found = reviewed("--replays", tmp_path / "replays", games=1)
    assert codes(found) == ["rule-fault"]
    (error,), (fault,) = found["diagnostics"], found["sets"][0]["scenarios"][0]["faults"]
    assert (error["code"], error["line"]) == ("rule-fault", len(ISLANDS.splitlines()) + 3)
    assert "divided by zero" in run("play", "--load", fault["replay"], input="end_round\n").output


def test_a_fault_is_told_once(repository):
    own_rules(repository / "coin", COIN.replace("random(1..2)", "1 / (random(1..2) / 3)"))
    output = check(games=3).output
    assert output.count("divided by zero") == 1
    assert re.findall(r"Seed (\d) does not end. Replay: .*json", output) == ["0", "1", "2"]


def test_the_command_that_meets_a_fault_again_can_be_pasted_into_cmd(repository, monkeypatch):
    own_rules(repository / "my coin", COIN.replace("random(1..2)", "1 / (random(1..2) / 3)"))
    monkeypatch.setattr(command_line, "sys", SimpleNamespace(platform="win32", stdin=None, stdout=None, stderr=None))
    assert 'vlastovka simulate "my coin" --scenario only --seed 0 --games 1' in check(games=1).output


def test_an_authors_text_stays_text(repository, summary):
    write(repository, {"islands/storm.yaml": STORM.replace("Storm", json.dumps(HOSTILE))})
    edit(repository / "islands/set.yaml", "name: Trip", f"name: {json.dumps(HOSTILE)}")
    for form in ("text", "markdown", "json"):
        output = check("--format", form, games=1).output
        commands = [line for line in output.splitlines() if line.lstrip().startswith("::")]
        assert [line.split(",")[0] for line in commands] == ["::warning file=islands/storm.yaml"]
        assert "##[" not in output
    tokens = MarkdownIt("gfm-like", {"linkify": False}).parse(summary.read_text("utf-8"))
    inline = [part for token in tokens for part in token.children or ()]
    assert {part.type for part in inline} == {"text", "code_inline", "strong_open", "strong_close"}
    assert not {token.type for token in tokens} & {"html_block", "table_open"}
    shown = "".join(part.content for part in inline)
    assert "@name" not in shown
    assert " ".join(HOSTILE.split()) in shown.replace("\u2060", "")


def test_the_summary_stays_under_githubs_limit(repository, summary):
    summary.write_text("x" * 999_950 + "\n")
    write(repository, {"islands/storm.yaml": STORM})
    check()
    assert 999_951 < summary.stat().st_size <= 1_000_010


def test_the_tree_and_the_index_stay_as_they_are(repository):
    write(repository, {"islands/storm.yaml": STORM})
    git(repository, "add", ".")
    edit(repository / "islands/set.yaml", "rounds: 2", "rounds: 1")

    def everything():
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in repository.rglob("*") if path.is_file()}

    before = everything()
    assert statuses(reviewed(games=1)) == {"islands": "changed"}
    assert everything() == before


def test_new_deleted_untouched_and_mended_sets(repository):
    assert "touches no set" in check().output
    commit(write(repository, {"broken/set.yaml": ISLANDS + "oops", "old/set.yaml": ISLANDS.replace("Islands", "Old")}))
    shutil.rmtree(repository / "old")
    write(repository, {"broken/set.yaml": ISLANDS, "nová sada/set.yaml": ADD_ON})
    found = reviewed(games=1)
    assert statuses(found) == {"broken": "invalid_before", "nová sada": "new", "old": "deleted"}
    assert found["passed"]
    assert [each["before"] for one in found["sets"] for each in one["scenarios"]] == [None, None]


def test_a_set_that_lost_only_its_manifest_fails(repository):
    git(repository, "mv", "islands/set.yaml", "islands/game.yaml")
    assert codes(reviewed()) == ["no-set"]


def test_changed_rules_are_shown_by_line(repository):
    commit(write(repository, {"islands/storm.yaml": STORM.replace("+= 1\n", "+= 1\n      forbid sail\n")}))
    edit(repository / "islands/storm.yaml", "forbid sail", "forbid move  # on foot")
    assert [line.strip() for line in check().output.splitlines() if "rules:" in line] == [
        "rules: − forbid sail",
        "rules: + forbid move",
    ]


def test_what_came_to_the_base_later_is_no_part_of_the_change(repository):
    git(repository, "branch", "mine")
    commit(write(repository, {"islands/storm.yaml": STORM}))
    git(repository, "checkout", "mine")
    assert reviewed()["sets"] == []


def test_a_shallow_clone(repository, tmp_path, monkeypatch):
    git(repository, "checkout", "-b", "mine")
    commit(write(repository, {"islands/storm.yaml": STORM}))
    git(tmp_path, "clone", "--depth=1", repository.as_uri(), "shallow")
    monkeypatch.chdir(tmp_path / "shallow")
    assert check().exit_code == 2
    assert "fetch-depth: 0" in check().output
    git(Path.cwd(), "fetch", "--depth=1", "origin", "main:main")
    assert "Added situations.storm" in check().output
    assert "lacks the history" in check().output


@pytest.mark.parametrize("by", ["autocrlf", "attributes"])
def test_line_ends_that_git_converts_are_no_change(repository, tmp_path, monkeypatch, by):
    edit(repository / "islands/set.yaml", "name: Gull", "name: Gull, art: gull.svg")
    write(repository, {"islands/gull.svg": '<svg xmlns="http://www.w3.org/2000/svg">\n</svg>\n'})
    commit(write(repository, {".gitattributes": "* text eol=crlf\n" if by == "attributes" else ""}))
    git(tmp_path, "clone", f"--config=core.autocrlf={by == 'autocrlf'}", repository, "clone")
    monkeypatch.chdir(clone := tmp_path / "clone")
    assert b"\r\n" in (clone / "islands/gull.svg").read_bytes()
    assert reviewed()["sets"] == []
    edit(clone / "islands/set.yaml", "rounds: 2", "rounds: 1")
    (clone / "islands").rename(clone / "isles")
    assert [each["id"] for each in reviewed()["sets"][0]["changes"]] == ["scenarios.trip"]
    edit(clone / "isles/gull.svg", "</svg>", "<g/></svg>")
    assert [each["id"] for each in reviewed()["sets"][0]["changes"]] == ["scenarios.trip", "vehicles.gull"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such names")
def test_odd_file_names_are_no_change(repository):
    commit(write(repository / "islands", dict.fromkeys(['"a".md', "b\\c.md", "d\ne.md", "f\r"], "Notes")).parent)
    assert reviewed()["sets"] == []


def test_a_path_may_have_backslashes_and_decomposed_accents(repository):
    islands(repository / "sady" / "bouře")
    for path in ("sady\\bouře", normalize("NFD", "sady/bouře")):
        assert statuses(reviewed(path)) == {"sady/bouře": "new"}


def test_a_folder_whose_accents_were_decomposed_is_the_same_set(repository):
    commit(islands(repository / "bouře").parent)
    (repository / "bouře").rename(renamed := repository / normalize("NFD", "bouře"))
    edit(renamed / "set.yaml", "name: Islands", "name: Isles")
    assert list(statuses(reviewed("bouře")).values()) == ["changed"]


def test_a_repository_of_another_user_is_told_as_that(repository, monkeypatch):
    for name in ("GIT_TEST_ASSUME_DIFFERENT_OWNER", "GIT_CONFIG_NOSYSTEM"):
        monkeypatch.setenv(name, "1")
    result = check()
    assert (result.exit_code, "belongs to another user" in result.output) == (2, True)
    assert command_line.pasteable(["--add", "safe.directory", repository.as_posix()]) in result.output


@pytest.mark.parametrize(("file", "reason"), [("index", "index file"), ("config", "bad config line")])
def test_gits_other_refusals_are_told_in_its_words(repository, file, reason):
    (repository / ".git" / file).write_text("[damaged")
    result = check()
    assert (result.exit_code, "Git has failed" in result.output, reason in result.output) == (2, True, True)


def test_a_branch_with_no_commit_yet_is_compared_with_the_base_itself(repository):
    git(repository, "checkout", "--orphan", "fresh")
    assert "lacks the history" in check().output


def test_a_repository_with_no_commit(tmp_path, monkeypatch):
    git(islands(tmp_path), "init")
    monkeypatch.chdir(tmp_path)
    result = run("check", "--base", "main")
    assert (result.exit_code, "`git commit` first" in result.output) == (2, True)


def test_wrong_usage(repository, tmp_path, monkeypatch):
    for ref in ("nowhere", "--output=x"):
        result = run("check", f"--base={ref}")
        assert (result.exit_code, "There is no branch" in result.output) == (2, True)
    assert (check("ilands").exit_code, "Did you mean `islands`?" in check("ilands").output) == (2, True)
    monkeypatch.chdir(tmp_path)
    assert "not in a git repository" in check().output


def test_the_interval_agrees_with_a_published_one():
    """Agresti, Categorical Data Analysis, section 10.1: of 1,600 people 150 turned against, and 86 in favour."""
    found = difference(gained=86, lost=150, games=1600)
    assert [round(found[key], 2) for key in ("low", "rate", "high")] == [-0.06, -0.04, -0.02]


@pytest.mark.parametrize("games", [8, 30, 100])
def test_noise_is_rarely_called_a_change(games):
    rng, verdicts = random.Random(games), []
    for _ in range(1000):
        turns = [(rng.random() < 0.5) - (rng.random() < 0.5) for _ in range(games)]
        verdicts.append(difference(turns.count(1), turns.count(-1), games)["verdict"])
    assert verdicts.count("unclear") >= 950


@pytest.mark.parametrize(("games", "smallest"), [(5, 1), (8, 0.75), (100, 0.06)])
def test_the_smallest_change_that_could_be_seen(games, smallest):
    """Six turned seeds are the fewest that the sign test takes for more than chance: 2 / 2**6 is under 5%."""
    assert difference(0, 0, games)["smallest"] == smallest


def test_a_part_of_the_rules_is_not_told_field_by_field(repository):
    write(repository, {"islands/more.yaml": "scenarios: {errand: {name: Errand, based_on: trip, variants: [stories]}}"})
    changed = [each["id"] for one in reviewed()["sets"] for each in one["changes"]]
    assert "variants.stories" in changed
    assert "fields.location.story_told" not in changed
