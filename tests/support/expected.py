"""Reads the table of what the tools cannot yet do for the trial sets."""

import tomllib
from pathlib import Path

TABLE = Path(__file__).parents[1] / "sets" / "expected-failures.toml"


def expected_failures():
    """The reasons, by the name that pytest gives each case."""
    tests = tomllib.loads(TABLE.read_text("utf-8"))
    return {f"{test}[{case}]": reason for test, cases in tests.items() for case, reason in cases.items()}
