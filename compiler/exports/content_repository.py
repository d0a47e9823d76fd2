"""Writes what makes a folder a repository of sets: workflows, a hook and a README."""

import json
import re
import subprocess
from contextlib import suppress
from importlib import resources
from importlib.metadata import distribution
from pathlib import Path

from vlastovka.runtime.translation import say

WORKFLOW = ".github/workflows/check.yml"
UNKNOWN_ACTION = "OWNER/vlastovka@main"


def _readme() -> str:
    jobs = {
        "vlastovka validate": say("checks every set"),
        "vlastovka play sets/NAME": say("plays one; `studio`, `simulate`, `publish` and `print` take it too"),
        "vlastovka new sets/NAME --rules RULES": say("adds a set"),
        "vlastovka check --base main": say(
            "reviews your change, as a pull request's check will. Make a first commit before"
        ),
        "pre-commit install": say("validates before each commit from now on"),
    }
    paragraphs = (
        say("Sets for Vlaštovka, each in a folder under `sets/`."),
        "\n".join(f"- `{command}` {job}." for command, job in jobs.items()),
        say("The hook needs `pip install pre-commit`, and `vlastovka` on the path of the program that commits."),
    )
    return "\n\n".join(paragraphs) + "\n"


def installed_action() -> str | None:
    """The action of the repository and the commit that pip installed this from, if that was on GitHub."""
    origin = json.loads(distribution("vlastovka").read_text("direct_url.json") or "{}")
    found = re.search(r"[/@]github\.com/([\w.-]+/[\w.-]+?)(\.git)?/?$", origin.get("url", ""))
    return f"{found[1]}@{origin['vcs_info']['commit_id']}" if found and "vcs_info" in origin else None


def repository_files() -> dict[str, str]:
    templates = resources.files(__package__) / "repository"

    def workflow(name: str) -> str:
        return (templates / name).read_text("utf-8").replace(UNKNOWN_ACTION, installed_action() or UNKNOWN_ACTION)

    return {
        WORKFLOW: workflow("workflow.yaml"),
        ".github/workflows/site.yml": workflow("site.yaml"),
        ".pre-commit-config.yaml": (templates / "hooks.yaml").read_text("utf-8"),
        "README.md": _readme(),
    }


def start_git(folder: Path) -> None:
    if not (folder / ".git").exists():
        with suppress(OSError):  # without git the files can still be uploaded
            subprocess.run(["git", "init", "--quiet", "--initial-branch=main"], cwd=folder, check=False)
