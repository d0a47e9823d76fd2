"""How long `validate` takes, beside check-jsonschema and beside importing its libraries, in one run.

    python -m pip install ".[benchmark]"
    python tests/benchmarks/validating.py

Each figure is a whole process: the median of its processor times, and the most memory that it held.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import xlsxwriter
import yaml

import vlastovka.compiler
import vlastovka.runtime

BIN = Path(sys.executable).parent
HARBOUR_RUN = Path(__file__).parents[1] / "sets" / "harbour-run"
ABILITIES = ["sailing", "medicine", "carpentry", "lookout", "parley"]
PLACES = ["cove", "cliffs", "reef", "lighthouse", "market", "harbour"]


def card(number):
    type_ = ["path", "path", "threat", "opportunity"][number % 4]
    lines = [
        f"name: Card {number}",
        f"text: This is what card {number} says.",
        f"type: {type_}",
        f"effort: {1 + number % 5}",
    ]
    lines += [f"needs: [{ABILITIES[number % 5]}, {ABILITIES[(number + 2) % 5]}]", f"places: [{PLACES[number % 6]}]"]
    lines += ["reward: item", f"grants: {ABILITIES[number % 5]}"] if type_ == "opportunity" else []
    lines += ["rules: modify this.effort by -1 when this.urgent"] if number % 50 == 0 else []
    return f"  card_{number}:\n" + "".join(f"    {line}\n" for line in lines)


def large_set(folder, cards):
    """Harbour Run with more cards, one in fifty of them with a rule."""
    folder.mkdir()
    (folder / "set.yaml").write_bytes((HARBOUR_RUN / "set.yaml").read_bytes())
    (folder / "cards.yaml").write_text("situations:\n" + "".join(map(card, range(cards))), "utf-8")
    return folder


def as_workbook(folder, source):
    """The same cards, as an author keeps them: with names for ids."""
    folder.mkdir()
    (folder / "set.yaml").write_bytes((HARBOUR_RUN / "set.yaml").read_bytes())
    known = yaml.safe_load((folder / "set.yaml").read_bytes())
    names = {id_: each["name"] for section in ("abilities", "locations") for id_, each in known[section].items()}
    keys = ["name", "text", "type", "effort", "needs", "places", "reward", "grants", "rules"]
    with xlsxwriter.Workbook(folder / "cards.xlsx") as book:
        sheet = book.add_worksheet("Situations")
        sheet.write_row(0, 0, [key.title() for key in keys])
        for row, entry in enumerate(yaml.safe_load(source.read_bytes())["situations"].values(), 1):
            cells = (entry.get(key, "") for key in keys)
            sheet.write_row(
                row, 0, [", ".join(map(names.get, each)) if isinstance(each, list) else each for each in cells]
            )
    return folder


def once(command):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measured(commands, runs):
    """The commands take turns, so that a slow moment of the machine hits them alike."""
    results = [[once(command) for command in commands] for _ in range(runs)]
    return [
        (statistics.median(time for time, _ in own), max(size for _, size in own)) for own in zip(*results, strict=True)
    ]


def main():
    # An installed package has its bytecode, and so have the libraries that it is compared with.
    for package in (vlastovka.compiler, vlastovka.runtime):
        compileall.compile_dir(package.__path__[0], quiet=1)
    validate = [BIN / "vlastovka", "validate"]
    once([*validate, HARBOUR_RUN])
    (small, _), (imports, _) = measured(
        [[*validate, HARBOUR_RUN], [sys.executable, "-c", "import yaml, jsonschema, lark, click"]], 11
    )

    with tempfile.TemporaryDirectory() as name:
        schema, tenth, whole = (
            Path(name, "set.json"),
            large_set(Path(name, "tenth"), 1000),
            large_set(Path(name, "whole"), 10_000),
        )
        schema.write_text(json.dumps(json.loads(subprocess.check_output([BIN / "vlastovka", "schema", "crew"]))))
        rival = [BIN / "check-jsonschema", "--schemafile", schema, whole / "set.yaml", whole / "cards.yaml"]
        sheets = as_workbook(Path(name, "sheets"), whole / "cards.yaml")
        commands = [[*validate, tenth], [*validate, whole], [*validate, sheets], rival]
        (less, _), (ours, memory), (workbook, _), (theirs, _) = measured(commands, 3)

    rows = [
        ("Harbour Run", small, "importing the libraries", imports, f"{small / imports:.1f} times as long"),
        ("10,000 cards", ours, "`check-jsonschema`", theirs, f"{theirs / ours:.1f} times as fast, in {memory:.0f} MB"),
        ("10,000 cards", ours, "1,000 cards", less, f"{ours / less:.1f} times as long"),
        ("10,000 cards in `.xlsx`", workbook, "the same in YAML", ours, f"{workbook / ours:.2f} times as long"),
    ]
    print("| set | `validate` | beside | | ratio |\n|---|---|---|---|---|")
    for row in rows:
        print("| {} | {:.2f} s | {} | {:.2f} s | {} |".format(*row))


if __name__ == "__main__":
    main()
