"""What is far too large gets a clear error, in 1 GB of memory and 10 seconds. docs/limits.md lists the limits."""

import shutil
import subprocess
import sys

import pytest

from support.games import ROOT
from support.sets import OWN_FAULT, PROGRAM, card, islands, own_rules, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a limit on memory.")
SECONDS = 10
TURN = "flow: {players: 1, round: offer turn to seats}\nphases: {turn: {}}\n"


def confined(*args, cwd, seconds=SECONDS):
    """Processor time is what is capped, so that a busy machine fails no test."""

    def confine():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (1_000_000 * 1024,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    done = subprocess.run(
        [*PROGRAM, *args], cwd=cwd, input="", capture_output=True, text=True, preexec_fn=confine, timeout=12 * SECONDS
    )
    assert (done.returncode, "Traceback" in done.stderr, OWN_FAULT in done.stderr) == (1, False, False), done.stderr[
        -2000:
    ]
    return done.stdout + done.stderr


def aliases(levels):
    lines = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}' if n else 'x'] * 10)}]\n" for n in range(levels))
    return "".join(lines)


def cards(count, copies):
    lines = (f"  c{n}: {{name: C, type: path, needs: [], effort: 1, copies: {copies}}}\n" for n in range(count))
    return "situations:\n" + "".join(lines)


def at_setup(loop):
    return f"scenarios:\n  long: {{based_on: trip, name: Long, rules: on setup do {loop} do team.effort = 1}}\n"


def aliased_faults():
    steps = ", ".join(["*s"] * 900)
    return f"examples:\n  a: &e {{steps: [&s {{wrong: 1}}, {steps}]}}\n" + "".join(f"  e{n}: *e\n" for n in range(300))


# A second file of the set, and words of its error.
FILES = {
    "open brackets": (lambda: "vehicles: " + "[" * 100_000, "nested more than 40"),
    "brackets": (lambda: "vehicles: " + "[" * 100_000 + "]" * 100_000, "nested more than 40"),
    "braces": (lambda: "vehicles: " + "{a: " * 100_000 + "}" * 100_000, "nested more than 40"),
    "dashes": (lambda: "vehicles:\n" + "- " * 100_000, "nested more than 40"),
    "DSL brackets": (lambda: card("forbid sail when " + "(" * 100_000 + "yes" + ")" * 100_000), "50,000 characters"),
    "fewer DSL brackets": (lambda: card("forbid sail when " + "[" * 24_000 + "]" * 24_000), "nested more than 60"),
    "a billion by aliases": (lambda: aliases(9), "1,000,000 values"),
    "faults by aliases": (aliased_faults, "`wrong` means nothing"),
    "unknown keys": (lambda: "".join(f"k{n}: 1\n" for n in range(50_000)), "`k0` means nothing"),
    "a large file": (lambda: "# " + "x" * 2**24, "16 MiB"),
    "a long word": (lambda: "x" * 200_000 + " y: [\n", "yaml-syntax"),
    "a long gap": (lambda: "a: b" + " " * 200_000 + "c: d\n", "yaml-syntax"),
    "doubled keys": (lambda: "".join(f"k{n}: 1\n" for n in range(30_000)) + "k29999: 1\n" * 15_000, "given twice"),
    "copies": (lambda: cards(1, 999_999_999), "at most 1000"),
    "pieces": (lambda: cards(1000, 1000), "100,000 pieces"),
    "steps": (lambda: at_setup("repeat 999999999 times"), "too many steps"),
    "steps in steps": (lambda: at_setup("repeat 9999 times do repeat 9999 times"), "too many steps"),
}
RULES = {
    "moves": (TURN + "actions: {go: {params: {a: &n {type: number, from: 1..999}, b: *n, c: *n}}}", "20,000 moves"),
    "a long range of moves": (TURN + "actions: {go: {params: {a: {type: number, from: 1..30000}}}}", "20,000 moves"),
    "a huge range of moves": (TURN + "actions: {go: {params: {a: {type: number, from: 1..999999999}}}}", "too many"),
    "players": (TURN.replace("players: 1", "players: 1..999999999"), "too many steps"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", FILES)
def test_a_file_of_a_set(tmp_path, case):
    text, words = FILES[case]
    assert words in confined("validate", cwd=write(islands(tmp_path), {"extra.yaml": text().encode()}))


@pytest.mark.parametrize("case", RULES)
def test_rules(tmp_path, case):
    rules, words = RULES[case]
    assert words in confined("validate", cwd=own_rules(tmp_path, rules))


@pytest.mark.slow
@pytest.mark.parametrize(("number", "words"), [(999_999_999, "too many steps"), (500_000, "100,000 pieces")])
def test_a_huge_number_in_a_deck_list(tmp_path, number, words):
    folder = shutil.copytree(ROOT / "content/fellowship", tmp_path / "set")
    text = (folder / "talie.yaml").read_text("utf-8")
    write(folder, {"talie.yaml": text.replace("bandyci: 3", f"bandyci: {number}", 1)})
    assert words in confined("validate", cwd=folder)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "start"), [("extra.yaml", b"vehicles: ["), ("vehicles.csv", b"id,name\n")])
def test_too_many_values_or_cells(tmp_path, name, start):
    """A million are read before the refusal, so this gets more time."""
    folder = write(islands(tmp_path), {name: start + b"a," * 8_000_000})
    assert "more than 1,000,000" in confined("validate", cwd=folder, seconds=3 * SECONDS)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["play", "replay"])
@pytest.mark.parametrize(
    ("part", "times", "words"), [(b"[", 100_000, "damaged"), (b"{},", 22_000_000, "memory"), (b" ", 2**26, "64 MiB")]
)
def test_a_table_or_a_save(tmp_path, command, part, times, words):
    write(tmp_path, {"file.json": b"[" + part * times})
    assert words in confined(command, "file.json", cwd=tmp_path)
    (tmp_path / "file.json").unlink()


@pytest.mark.parametrize("headings", [",".join(f"h{n}" for n in range(50_000)), "a" + " (" * 100_000], ids=len)
def test_too_many_headings_or_a_long_one(headings, tmp_path):
    write(islands(tmp_path), {"situations.csv": f"id,{headings}\n"})
    assert "at most 500 headings" in confined("validate", cwd=tmp_path)
