"""Runs the examples in the docs. `.ci/run` runs the README's two commands, which install the project."""

import re
import shlex
import subprocess
import sys
from threading import Timer

import openpyxl
import pytest
import yaml

from support.app import serving
from support.games import ROOT, finish, scenario_of
from support.repositories import git
from support.sets import PROGRAM, run, write
from support.sites import PYODIDE, needs_pyodide

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SLOW_PAGES = ("commands", "fellowship-cards", "layouts", "parts", "publishing", "recipes", "tutorial")
RULESETS = sorted(path.parent.name for path in (ROOT / "rules").glob("*/ruleset.yaml"))
BLOCK = re.compile(r"^([^\n]*)\n\n```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# A table that the reader is to type into the sheet that is named in bold.
ROWS = re.compile(r"^([^\n]*\*\*\w+\*\*[^\n]*:)\n\n(\|)(.*?)\n\n", re.MULTILINE | re.DOTALL)


def blocks(page):
    text = page.read_text("utf-8")
    found = [BLOCK.match(text, text.rfind("\n", 0, fence.start()) + 1) for fence in re.finditer(r"\n\n```\w", text)]
    assert len(found) * 2 == text.count("```")
    return [each.groups() for each in sorted([*found, *ROWS.finditer(text)], key=re.Match.start)]


def type_into(workbook, title, table):
    """As the reader does: what the workbook lacks is added, be it a sheet, a column or a row of that name."""
    headings, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    book = openpyxl.load_workbook(workbook)
    sheet = book[title] if title in book else book.create_sheet(title)

    def place(cells, text):
        filled = [cell.value for cell in cells if cell.value]
        return [*filled, text].index(text) + 1

    columns = [sheet.cell(1, place(sheet[1], each), each).column for each in headings]
    for row in rows:
        number = place(sheet["A"], row[0])
        for column, text in zip(columns, row, strict=True):
            sheet.cell(number, column, int(text) if text.isdigit() else text or None)
    book.save(workbook)


def file_name(lead):
    return re.findall(r"`(\S+\.(?:yaml|csv))`", lead)[-1]


def example_set():
    return {"islands/set.yaml": blocks(ROOT / "docs" / "sets.md")[0][2]}


def watch(arguments, shown):
    """Runs a command that never ends, until it has printed these lines."""
    with subprocess.Popen([*PROGRAM, *arguments], stdout=subprocess.PIPE, encoding="utf-8") as process:
        deadline = Timer(60, process.kill)
        deadline.start()
        try:
            printed = (line.rstrip("\n") for line in process.stdout)
            assert all(line in printed for line in shown.splitlines()) if shown else "http://" in next(printed), shown
        finally:
            deadline.cancel()
            process.kill()


def run_console(block):
    """Each `$` line must succeed, and print the lines that are shown under it."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
        feed, _, program = command.rpartition(" | ")
        moves = shlex.split(feed)[1].replace("\\n", "\n") if feed else ""
        arguments = shlex.split(program)[1:]
        if program.startswith("git "):
            git(".", *arguments)
            continue
        if "publish" in arguments:
            arguments += ["--runtime", PYODIDE]
        if {"--watch", "serve", "studio"} & set(arguments):
            watch(arguments, shown)
            continue
        result = run(*arguments, input=moves)
        assert result.exit_code == (1 if re.search("(?i)error:|`\\?$", shown) else 0), result.output
        assert [line for line in shown.splitlines() if line not in result.output.splitlines()] == []


@pytest.mark.parametrize(
    "page",
    [pytest.param(page, id=page.name, marks=[pytest.mark.slow] * (page.name.startswith(SLOW_PAGES))) for page in PAGES],
)
def test_examples_and_links(page, tmp_path, monkeypatch):
    if "$ vlastovka publish" in page.read_text("utf-8") and not PYODIDE.exists():
        pytest.skip("needs `npm install` for Pyodide")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", page.stem.partition(".")[2] or "en")
    # Other pages add their files to the set that this one starts with.
    write(tmp_path, example_set())
    for lead, language, block in blocks(page):
        if language == "|":
            type_into(next(tmp_path.glob("*/*.xlsx")), re.search(r"\*\*(\w+)", lead)[1], f"|{block}")
        elif language in ("yaml", "csv"):
            write(tmp_path, {file_name(lead): block})
            if not re.search("mistake|unfinished", lead):
                # Each recipe of a part has its own scenarios, which lack the other parts.
                result = run("validate", *["--strict"] * (page.name != "parts.md"))
                assert result.exit_code == 0, result.output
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


RECIPES, PARTS = (
    {file_name(lead): block for lead, kind, block in blocks(ROOT / "docs" / page) if kind == "yaml"}
    for page in ("recipes.md", "parts.md")
)


@pytest.mark.slow
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_needs_no_other(name, tmp_path):
    write(tmp_path, example_set() | {name: RECIPES[name]})
    assert run("validate", "--strict", tmp_path).exit_code == 0
    assert run("test", tmp_path).output == "1 passed, 0 failed\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", PARTS)
def test_the_recipe_of_a_part_needs_no_other_and_is_played(name, tmp_path):
    folder = write(tmp_path, example_set() | {name: PARTS[name]}) / "islands"
    assert run("validate", "--strict", folder).exit_code == 0
    for scenario in yaml.safe_load(PARTS[name]).get("scenarios", ["crossing"]):
        assert finish(scenario_of(folder, scenario).start(0), 0)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_reference_is_up_to_date(rules, request):
    result = run("schema", rules, "--format", "markdown", "--lang", "en")
    assert result.exit_code == 0, result.output
    page = ROOT / "docs" / "reference" / f"{rules}.md"
    if request.config.getoption("--snapshot-update"):
        write(page.parent, {page.name: result.output.encode()})
    assert page.read_text("utf-8") == result.output, "run `pytest tests/test_docs.py --snapshot-update`"


@pytest.mark.slow
@needs_pyodide
def test_the_readmes_steps(tmp_path, monkeypatch):
    readme = PAGES[0].read_text("utf-8")
    assert all((ROOT / path).is_file() for path in re.findall(r'src="(.*?)"', readme))
    monkeypatch.chdir(tmp_path)
    few = ["--games", 1, "--bot", "random", "--jobs", 1]
    more = {"simulate": few, "balance": few, "publish": ["--runtime", PYODIDE]}
    commands = [command.split() for command in re.findall(r"`vlastovka (\w+ my-game[^`]*)`", readme)]
    assert len(commands) == 7
    for arguments in commands:
        if arguments[0] in ("studio", "serve"):
            with serving(tmp_path, *arguments[1:], command=arguments[0]) as served:
                assert served.start().ask("scene")["moves"]
        else:
            assert run(*arguments, *more.get(arguments[0], ())).exit_code == 0
