"""The GitHub action, the pre-commit hook and `new --repository`."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from support.games import ROOT
from support.repositories import commit, edit, git
from support.sets import islands, run
from vlastovka.compiler.exports import content_repository

ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
WITH_OUR_PROGRAMS = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


@pytest.fixture
def started(tmp_path):
    result = run("new", tmp_path / "ours", "--rules", "tic-tac-toe", "--repository")
    assert "replace OWNER" in result.output or content_repository.installed_action()
    return commit(tmp_path / "ours")


def test_a_new_repository_passes_its_own_check(started, monkeypatch):
    monkeypatch.chdir(started)
    edit(started / "sets/ours/set.yaml", "Ours", "Mine")
    result = run("check", "--base", "main")
    assert (result.exit_code, "Ours → Mine" in result.output) == (0, True)


def test_a_new_repository_uses_the_action_that_was_installed(monkeypatch):
    origin = {"url": "https://github.com/example/vlastovka.git", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}
    installed = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr(content_repository, "distribution", lambda name: installed)
    assert "uses: example/vlastovka@abc123\n" in content_repository.repository_files()[content_repository.WORKFLOW]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflows_pass_actionlint_and_can_write_nothing(started):
    for folder in (ROOT, started):
        (workflow,) = (folder / ".github/workflows").iterdir()
        linted = subprocess.run(["actionlint", workflow], cwd=folder, capture_output=True, text=True, check=False)
        assert (linted.returncode, linted.stdout) == (0, "")
        parsed = yaml.load(workflow.read_bytes(), yaml.BaseLoader)
        assert (parsed["on"], parsed["permissions"]) == ("pull_request", {"contents": "read"})
        assert "secrets." not in workflow.read_text("utf-8")


@pytest.mark.skipif(os.name == "nt", reason="needs bash")
def test_the_actions_steps_review_a_shallow_checkout(tmp_path):
    origin = commit(islands(tmp_path / "origin" / "my sets" / "islands").parents[1])
    base = git(origin, "rev-parse", "HEAD").strip()
    edit(origin / "my sets/islands/set.yaml", "goal: port", "goal: prot")
    git(tmp_path, "clone", "--depth=1", commit(origin).as_uri(), "checkout")
    given = {f"inputs.{name}": each["default"] for name, each in ACTION["inputs"].items()}
    given |= {"inputs.base": base, "inputs.games": "2", "steps.python.outputs.python-path": sys.executable}
    runner = {"RUNNER_TEMP": tmp_path, "GITHUB_ACTION_PATH": ROOT, "GITHUB_STEP_SUMMARY": tmp_path / "summary.md"}
    # pip finds all that it needs among the tests' own libraries.
    runner |= {"PYTHONPATH": sysconfig.get_path("purelib"), "PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    results = []
    for step in (each for each in ACTION["runs"]["steps"] if "run" in each):
        assert "${{" not in step["run"]
        own = {
            name: re.sub(r"\$\{\{ (.*) }}", lambda found: given[found[1]], each) for name, each in step["env"].items()
        }
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        variables = os.environ | runner | own | {"GITHUB_ACTIONS": "true"}
        results.append(
            subprocess.run(
                command, cwd=tmp_path / "checkout", env=variables, capture_output=True, text=True, check=False
            )
        )
    assert [each.returncode for each in results] == [0, 1], [each.stderr for each in results]
    assert "::error file=my sets/islands/set.yaml,line=26," in results[1].stdout
    assert "Did you mean" in (tmp_path / "summary.md").read_text("utf-8")


@pytest.mark.parametrize("hook", ["written by new", "published"])
def test_the_hook_stops_a_commit_that_deletes_what_a_set_needs(started, tmp_path, hook):
    if hook == "published":
        (tmp_path / "hooks").mkdir()
        shutil.copy(ROOT / ".pre-commit-hooks.yaml", tmp_path / "hooks")
        revision = git(commit(tmp_path / "hooks"), "rev-parse", "HEAD").strip()
        # As a system hook it needs no download.
        source = {
            "repo": str(tmp_path / "hooks"),
            "rev": revision,
            "hooks": [{"id": "vlastovka", "language": "system"}],
        }
        (started / ".pre-commit-config.yaml").write_text(json.dumps({"repos": [source]}))
        commit(started)

    def pre_commit():
        command = [sys.executable, "-m", "pre_commit", "run"]
        variables = os.environ | WITH_OUR_PROGRAMS | {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
        return subprocess.run(command, cwd=started, env=variables, capture_output=True, text=True, check=False)

    assert pre_commit().returncode == 0
    git(started, "rm", "sets/ours/set.yaml")
    assert (result := pre_commit()).returncode == 1
    assert "There is no set here." in result.stdout
