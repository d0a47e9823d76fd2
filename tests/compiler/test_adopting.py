"""The workflows, the pre-commit hook and `new --repository`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from support.games import ROOT
from support.repositories import commit, edit, git
from support.sets import run
from vlastovka.compiler.exports import content_repository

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
    for folder, name in ((ROOT, "content.yml"), (started, "check.yml")):
        workflow = folder / ".github/workflows" / name
        linted = subprocess.run(
            ["actionlint", workflow], cwd=folder, capture_output=True, encoding="utf-8", check=False
        )
        assert (linted.returncode, linted.stdout) == (0, "")
        parsed = yaml.load(workflow.read_bytes(), yaml.BaseLoader)
        assert (parsed["on"], parsed["permissions"]) == ("pull_request", {"contents": "read"})
        assert "secrets." not in workflow.read_text("utf-8")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_site_is_deployed_only_from_a_push_by_a_job_that_runs_nothing_of_the_repository(started):
    workflow = started / ".github/workflows/site.yml"
    subprocess.run(["actionlint", workflow], cwd=started, check=True)
    parsed = yaml.load(workflow.read_bytes(), yaml.BaseLoader)
    assert (list(parsed["on"]), parsed["permissions"]) == (["pull_request", "push"], {"contents": "read"})
    (writing,) = (job for job in parsed["jobs"].values() if "permissions" in job)
    assert writing["if"] == "github.event_name == 'push'"
    assert [step["uses"].partition("@")[0] for step in writing["steps"]] == ["actions/deploy-pages"]


@pytest.mark.slow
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
        return subprocess.run(command, cwd=started, env=variables, capture_output=True, encoding="utf-8", check=False)

    assert pre_commit().returncode == 0
    git(started, "rm", "sets/ours/set.yaml")
    assert (result := pre_commit()).returncode == 1
    assert "There is no set here." in result.stdout
