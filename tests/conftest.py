import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

# As in the command line. The tests keep many linked games, and looking through them for cycles is slow.
gc.set_threshold(100_000)

# A background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A user's machine may lack a program that a test needs. CI may not."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Games that are saved unasked must not land in the real user's folder."""
    home = tmp_path_factory.getbasetemp() / "home"
    for name in ("HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("LANGUAGE", "en")
