"""Diagnostics for CI, in other languages, and on each save."""

import json
import os
import re
import subprocess

import jsonschema
import pytest

from support.games import ROOT
from support.sets import PROGRAM, islands, run, write

HOSTILE = 'characters:\n  "di": {name: Di, ability: "::error::100%\\n##[group]{x}"}\n'


@pytest.fixture
def repository(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    write(
        islands(tmp_path / "sets" / "tůň, 50%"), {"a:b.yaml": "vehicles:\n  gull: {name: Žluva}\n", "c.yaml": HOSTILE}
    )
    monkeypatch.chdir(tmp_path / "sets")


@pytest.mark.skipif(os.name == "nt", reason="needs a colon in a file's name")
def test_github_annotations(repository):
    result = run("validate", "--format", "github")
    twice, hostile, summary = result.output.splitlines()
    assert result.exit_code == 1
    assert twice.startswith(
        "::error file=sets/tůň%2C 50%25/a%3Ab.yaml,line=2,col=3,endLine=2,endColumn=7,title=duplicate::`gull`"
    )
    assert "100%25%0A" in hostile
    assert "##[" not in result.output
    assert summary.startswith("1 folder checked")


@pytest.mark.skipif(os.name == "nt", reason="needs a colon in a file's name")
def test_sarif(repository):
    output = run("validate", "--format", "sarif").output
    (found,) = json.loads(output)["runs"]
    twice, hostile = found["results"]
    published = json.loads((ROOT / "tests" / "published" / "sarif-schema-2.1.0.json").read_bytes())
    jsonschema.validate(json.loads(output), published)
    assert found["columnKind"] == "unicodeCodePoints"
    assert twice["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "sets/t%C5%AF%C5%88%2C%2050%25/a%3Ab.yaml"},
        "region": {"startLine": 2, "startColumn": 3, "endLine": 2, "endColumn": 7},
    }
    assert twice["relatedLocations"][0]["physicalLocation"]["region"]["startLine"] == 17
    assert "{{x}}" in hostile["message"]["text"]
    assert "##[" not in output
    for result in found["results"]:
        rule = found["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert rule["id"] == result["ruleId"]
        assert all(" " in rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))


def test_errors_come_before_warnings(tmp_path):
    write(islands(tmp_path / "a"), {"x.yaml.txt": ""})
    islands(tmp_path / "b", edit=("paths: 1", "paths: 2"))
    assert re.findall(r"^::(\w+)", run("validate", tmp_path, "--format", "github").output, re.MULTILINE) == [
        "error",
        "warning",
    ]


def test_watch_checks_again_after_a_save(tmp_path):
    folder = islands(tmp_path)
    command = [*PROGRAM, "validate", "--watch", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as process:
        try:

            def until_it_waits():
                lines = []
                while "Waiting" not in (line := process.stdout.readline()):
                    assert line
                    lines.append(line)
                return "".join(lines)

            assert "0 errors" in until_it_waits()
            write(folder, {"new.yaml": "vehicles: {raft: {nmae: Raft}}"})
            assert "Did you mean `name`?" in until_it_waits()
            (folder / "new.yaml").unlink()
            assert "0 errors" in until_it_waits()
        finally:
            process.kill()
