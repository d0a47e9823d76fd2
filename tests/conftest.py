import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from support.expected import expected_failures

# As in the command line. The tests keep many linked games, and looking through them for cycles is slow.
gc.set_threshold(100_000)

# A background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    reasons = expected_failures()
    for item in items:
        if reason := reasons.get(item.name):
            item.add_marker(pytest.mark.xfail(reason=reason, raises=AssertionError, strict=True))


def with_skips_forbidden(report):
    """Another machine may lack a program or a system that a test needs. The one that runs `.ci/run` may not."""
    is_expected_failure = hasattr(report, "wasxfail")
    if report.skipped and not is_expected_failure and os.environ.get("TESTS_MAY_NOT_SKIP"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped here: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return with_skips_forbidden((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return with_skips_forbidden((yield))


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Games that are saved unasked must not land in the real user's folder."""
    home = tmp_path_factory.getbasetemp() / "home"
    for name in ("HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def scenario(request):
    """See `support.games.on_games`."""
    return request.param()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    from support.app import launch

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, launch(playwright) as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    """Opens an address on a device of its own. No page may raise an error."""
    errors, devices = [], []

    def opened(url=None, viewport=None, device=None):
        devices.append(device or browser.new_context(locale="en", viewport=viewport or {"width": 1024, "height": 768}))
        page = devices[-1].new_page()
        page.on("pageerror", errors.append)
        if url:
            page.goto(url)
        return page

    yield opened
    for each in devices:
        each.close()
    assert errors == []
