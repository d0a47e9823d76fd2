"""The steps of the GitHub action, run as a runner would, on real repositories."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
import yaml

from support.games import ROOT
from support.repositories import commit, edit, git
from support.sets import islands, write
from support.sites import PYODIDE, needs_pyodide
from vlastovka.runtime.publishing import pyodide

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs bash")

ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
STEPS = {each["name"]: each for each in ACTION["runs"]["steps"] if "run" in each}
TOKEN = "the-jobs-token"


class Runner:
    def __init__(self, folder):
        self.folder, self.checkout = folder, folder / "checkout"
        self.context = {f"inputs.{name}": each["default"] for name, each in ACTION["inputs"].items()}
        self.context |= {"github.token": TOKEN, "github.event.repository.default_branch": "main"}
        self.variables = {"RUNNER_OS": "Linux", "RUNNER_TEMP": folder, "GITHUB_ACTION_PATH": ROOT}
        self.variables |= {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": folder / "summary.md"}

    def check_out(self, origin, branch, ref=None, shallow=True):
        git(self.folder, "clone", *["--depth=1"] * shallow, "--branch", branch, origin.as_uri(), self.checkout)
        self.variables |= {"GITHUB_REF": ref or f"refs/heads/{branch}", "GITHUB_SHA": sha(self.checkout, "HEAD")}

    def evaluated(self, value):
        expression = re.fullmatch(r"\$\{\{ (.*) }}", value)
        return next(filter(None, map(self.context.get, expression[1].split(" || "))), "") if expression else value

    def run(self, name):
        step, outputs = STEPS[name], self.folder / "outputs"
        outputs.write_text("")
        own = {name: self.evaluated(each) for name, each in step["env"].items()} | {"GITHUB_OUTPUT": outputs}
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        variables = os.environ | self.variables | own
        done = subprocess.run(
            command, cwd=self.checkout, env=variables, capture_output=True, encoding="utf-8", check=False
        )
        for key, _, value in (line.partition("=") for line in outputs.read_text().splitlines()):
            self.context[f"steps.{step['id']}.outputs.{key}"] = value
        return done

    def base(self):
        done = self.run("Find the base")
        assert done.returncode == 0, done.stderr
        return sha(self.checkout, self.context["steps.base.outputs.ref"])


def sha(folder, ref):
    return git(folder, "rev-parse", ref).strip()


@pytest.fixture
def runner(tmp_path):
    return Runner(tmp_path)


@pytest.fixture
def origin(tmp_path):
    """`mine` has a typo, and left `main` one commit ago. `merge` is what GitHub makes of their pull request."""
    origin = commit(islands(tmp_path / "origin" / "my sets" / "islands").parents[1])
    git(origin, "checkout", "-b", "mine")
    edit(origin / "my sets/islands/set.yaml", "goal: port", "goal: prot")
    git(commit(origin), "checkout", "main")
    git(commit(write(origin, {"README.md": "Ours"})), "checkout", "-b", "merge")
    git(origin, "merge", "--no-ff", "--message=parent of nothing", "mine")
    return origin


@pytest.fixture
def private(origin):
    """The address of a server that gives `origin` only for the job's token."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.answer("advertisement", b"001e# service=git-upload-pack\n0000", "--advertise-refs")

        def do_POST(self):
            self.answer("result", b"")

        def answer(self, type_, opening, *options):
            if self.headers["Authorization"] != "Basic " + b64encode(f"x-access-token:{TOKEN}".encode()).decode():
                return self.send_error(401)
            asked = self.rfile.read(int(self.headers["Content-Length"] or 0))
            command = ["git", "upload-pack", "--stateless-rpc", *options, origin]
            self.send_response(200)
            self.send_header("Content-Type", f"application/x-git-upload-pack-{type_}")
            self.end_headers()
            return self.wfile.write(opening + subprocess.run(command, input=asked, capture_output=True).stdout)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_no_input_is_pasted_into_a_script():
    assert [name for name, step in STEPS.items() if "${{" in step["run"]] == []


@pytest.mark.slow
def test_the_steps_review_a_shallow_checkout(runner, origin):
    runner.check_out(origin, "merge", "refs/pull/1/merge")
    runner.context |= {"inputs.games": "2", "steps.python.outputs.python-path": sys.executable}
    # pip finds all that it needs among the tests' own libraries.
    runner.variables |= {
        "PYTHONPATH": sysconfig.get_path("purelib"),
        "PIP_NO_INDEX": "1",
        "PIP_NO_BUILD_ISOLATION": "0",
    }
    results = [runner.run(name) for name in STEPS if name != "Publish"]
    assert [each.returncode for each in results] == [0, 0, 1], [each.stderr for each in results]
    assert "::error file=my sets/islands/set.yaml,line=26," in results[-1].stdout
    assert "Did you mean" in (runner.folder / "summary.md").read_text("utf-8")


def test_on_windows_the_programs_are_in_scripts(runner):
    """This Python lays out an environment as on Windows. What its pip installs only tells its arguments."""
    python = """\
        #!/bin/bash
        if [ "$3" = venv ]; then mkdir -p "$4/Scripts" && cp "$0" "$4/Scripts/python"; fi
        if [ "$3" = pip ]; then cp "$0" "$(dirname "$0")/vlastovka"; fi
        echo "$@"
    """
    (write(runner.checkout, {"python": python}) / "python").chmod(0o755)
    runner.context |= {"steps.python.outputs.python-path": "./python", "steps.base.outputs.ref": "main"}
    runner.variables["RUNNER_OS"] = "Windows"
    assert runner.run("Install").returncode == 0
    assert runner.run("Check").stdout.startswith("check --base=main ")


@pytest.mark.parametrize("shallow", [True, False])
def test_a_pull_request_is_compared_with_what_it_was_merged_into(runner, origin, shallow):
    runner.check_out(origin, "merge", "refs/pull/1/merge", shallow)
    runner.context["github.event.pull_request.base.sha"] = sha(origin, "main^")
    assert runner.base() == sha(origin, "main")


def test_a_checkout_of_the_pull_requests_own_branch_is_compared_with_the_events_base(runner, origin):
    runner.check_out(origin, "merge", "refs/pull/1/merge")
    runner.variables["GITHUB_SHA"] = "1" * 40
    runner.context["github.event.pull_request.base.sha"] = sha(origin, "main^")
    assert runner.base() == sha(origin, "main^")


def test_a_push_is_compared_with_the_commit_before_it(runner, origin):
    runner.check_out(origin, "merge")
    runner.context["github.event.before"] = sha(origin, "main^")
    assert runner.base() == sha(origin, "main^")


@pytest.mark.parametrize("before", ["0" * 40, ""])
def test_a_new_branch_is_compared_with_the_default_one(runner, origin, before):
    runner.check_out(origin, "mine")
    runner.context["github.event.before"] = before
    assert runner.base() == sha(origin, "main")


def test_the_first_push_is_compared_with_nothing(runner, origin):
    runner.check_out(origin, "main")
    runner.context["github.event.before"] = "0" * 40
    assert git(runner.checkout, "ls-tree", runner.base()) == ""


def test_a_whole_checkout_needs_no_fetch(runner, origin):
    runner.check_out(origin, "mine", shallow=False)
    git(runner.checkout, "remote", "set-url", "origin", runner.folder / "nowhere")
    runner.context["inputs.base"] = "main"
    assert runner.base() == sha(origin, "main")


def test_a_private_base_is_fetched_with_the_jobs_token(runner, origin, private):
    runner.check_out(origin, "mine")
    git(runner.checkout, "remote", "set-url", "origin", f"{private}/ours/sets")
    runner.variables |= {"GITHUB_SERVER_URL": private, "no_proxy": "127.0.0.1"}
    runner.context |= {"inputs.base": "main", "github.token": "one-that-may-not-read"}
    refused = runner.run("Find the base")
    assert (refused.returncode, "contents: read" in refused.stdout) == (2, True)
    runner.context["github.token"] = TOKEN
    assert runner.base() == sha(origin, "main")
    assert "Authorization" not in (runner.checkout / ".git/config").read_text()


@pytest.mark.slow
@needs_pyodide
def test_the_action_publishes_every_set(runner, origin):
    shutil.copytree(PYODIDE, runner.folder / "home" / "vlastovka" / f"pyodide-{pyodide.VERSION}")
    runner.check_out(origin, "main")
    runner.variables["XDG_CONFIG_HOME"] = runner.folder / "home"
    runner.context |= {"inputs.site": str(runner.folder / "site"), "inputs.paths": "my sets"}
    runner.context["steps.install.outputs.program"] = shutil.which("vlastovka", path=sysconfig.get_path("scripts"))
    done = runner.run("Publish")
    assert done.returncode == 0, done.stderr
    assert "<title>Islands</title>" in (runner.folder / "site" / "index.html").read_text("utf-8")
