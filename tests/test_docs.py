"""Runs the examples in the docs. `.ci/run` runs the README's two commands, which install the project."""

import re
import shlex
import subprocess
import sys

import pytest

from support.games import ROOT
from support.sets import run, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^([^\n]*)\n\n```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page):
    text = page.read_text("utf-8")
    found = [BLOCK.match(text, text.rfind("\n", 0, fence.start()) + 1) for fence in re.finditer(r"\n\n```\w", text)]
    assert len(found) * 2 == text.count("```")
    return [each.groups() for each in found]


def run_console(block):
    """Each `$` line must succeed, and print the lines that are shown under it."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
        feed, _, program = command.rpartition(" | ")
        moves = shlex.split(feed)[1].replace("\\n", "\n") if feed else ""
        result = run(*shlex.split(program)[1:], input=moves)
        assert result.exit_code == (1 if "error:" in shown.lower() else 0), result.output
        assert [line for line in shown.splitlines() if line not in result.output.splitlines()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_and_links(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Other pages add their files to the set that this one starts with.
    write(tmp_path, {"islands/set.yaml": blocks(ROOT / "docs" / "sets.md")[0][2]})
    for lead, language, block in blocks(page):
        if language == "yaml":
            write(tmp_path, {re.findall(r"`(\S+\.yaml)`", lead)[-1]: block})
            if "mistake" not in lead:
                assert run("validate", "--strict").output.endswith("0 errors, 0 warnings.\n")
        elif language == "console":
            run_console(block)
        elif language == "python":
            subprocess.run([sys.executable, "-c", block], check=True)
        else:
            assert language in ("sh", "text")

    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
