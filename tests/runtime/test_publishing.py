"""`publish`, and its sites in a real Chromium."""

import gzip
import json
import shutil
import tarfile
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from support.games import ROOT
from support.repositories import edit
from support.screens import barriers, needs_a_browser, press, settle, start, tap
from support.sets import islands, run, write
from support.sites import PYODIDE, InPage, file_server, needs_pyodide, play_out, publish
from support.sittings import Hosted
from vlastovka.runtime.publishing import pyodide

pytestmark = [pytest.mark.slow, needs_pyodide]


def test_only_an_earlier_site_is_written_over(tmp_path):
    folder, site = islands(tmp_path / "set"), tmp_path / "site"
    write(folder, {"a.png": b"one", "b.svg": "<svg><script/></svg>"})
    edit(folder / "set.yaml", "{name: Home,", "{name: Home, art: a.png,")
    edit(folder / "set.yaml", "{name: Port}", "{name: Port, art: b.svg}")
    for theirs in (folder, write(tmp_path, {"mine.zip": "mine"}) / "mine.zip"):
        assert "has not written" in publish(folder, theirs).output
    assert publish(folder, site).exit_code == 0
    write(site, {"CNAME": "mine"})
    write(folder, {"a.png": b"two"})
    assert publish(folder, site).exit_code == 0
    assert ([each.read_bytes() for each in site.glob("pictures/*")], (site / "CNAME").exists()) == ([b"two"], True)
    assert "Mozilla Public License Version 2.0" in (site / "licences.txt").read_text("utf-8")
    index = json.loads((site / "site.json").read_bytes())
    write(site, {"site.json": json.dumps(index | {"files": {"../mine.zip": 4}})})
    assert ("leads out" in publish(folder, site).output, (tmp_path / "mine.zip").exists()) == (True, True)
    edit(folder / "set.yaml", "goal: port", "goal: prot")
    assert (publish(folder, tmp_path / "other").exit_code, (tmp_path / "other").exists()) == (1, False)


def test_the_pirate_game_is_under_8_mb(tmp_path):
    assert publish("cerna-vlastovka", tmp_path / "site.zip").exit_code == 0
    assert (tmp_path / "site.zip").stat().st_size < 8_000_000
    assert "index.html" in ZipFile(tmp_path / "site.zip").namelist()


def test_pyodide_is_fetched_once_and_checked(tmp_path, monkeypatch):
    def packed(folder):
        path = tmp_path / "registry/pyodide/-" / f"pyodide-{pyodide.VERSION}.tgz"
        path.parent.mkdir(parents=True, exist_ok=True)
        with tarfile.open(path, "w:gz", compresslevel=0) as package:
            package.add(folder, "package")

    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home"))
    altered = write(shutil.copytree(PYODIDE, tmp_path / "altered"), {"pyodide.mjs": "other"})
    arguments = "publish", "tic-tac-toe", "-o", tmp_path / "site"
    assert "pyodide.mjs is missing, or is not" in run(*arguments, "--runtime", altered).output
    with file_server(tmp_path / "registry") as address:
        monkeypatch.setenv("npm_config_registry", address)
        assert "404" in run(*arguments).output
        packed(altered)
        assert "not the expected ones" in run(*arguments).output
        packed(PYODIDE)
        assert run(*arguments).exit_code == 0
    assert run(*arguments).exit_code == 0


@needs_a_browser
def test_games_go_as_on_cpython(tmp_path, open_page):
    """The benchmark plays the long games too."""
    names = ["cerna-vlastovka", "kuhn-poker", "windfall"]
    for name in names:
        shutil.copytree(ROOT / "content" / name, tmp_path / "sets" / name)
    assert publish(tmp_path / "sets", tmp_path / "www/a/b", "--seed", 7).exit_code == 0
    with file_server(tmp_path / "www") as address:
        page = open_page(f"{address}/a/b/")
        expect(page.locator("a.box")).to_have_count(3, timeout=45_000)
        for index, name in enumerate(names):
            assert play_out(InPage(page), 1, set=index) == play_out(
                Hosted(tmp_path / name, tmp_path / "sets" / name, 7), 1
            )


@needs_a_browser
def test_a_game_goes_on_offline_in_the_terminal_and_in_a_new_version(tmp_path, open_page):
    folder, site, asked = (
        shutil.copytree(ROOT / "content/tic-tac-toe", tmp_path / "set"),
        tmp_path / "www/my game",
        set(),
    )
    publish(folder, site)
    page = open_page()
    page.set_default_timeout(45_000)
    page.context.on("request", lambda request: asked.add(request.url.partition("/my%20game/")[0]))
    with file_server(tmp_path / "www") as address:
        page.goto(f"{address}/my%20game/")
        expect(page.locator("#loading progress")).to_be_visible()
        start(page)
        press(page, "Let's go!")
        tap(page, "square.a1")
        settle(page)
        page.evaluate("navigator.serviceWorker.ready")
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    page.reload()
    tap(page, "square.b1")
    expect(page.locator(".disc")).to_have_count(2)
    press(page, "Menu")
    press(page, "Games")
    assert (barriers(page), asked) == ([], {address})
    with page.expect_download() as download:
        press(page, "Save as a file")
    download.value.save_as(save := tmp_path / "game.json")
    assert run("play", "--load", save, input="mark c1\n").exit_code == 0
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files(save)
    expect(page.locator(".save")).to_have_count(2)

    edit(folder / "set.yaml", "name: Tic-tac-toe", "name: Noughts")
    publish(folder.rename(tmp_path / "renamed"), site)
    with file_server(tmp_path / "www", int(address.rpartition(":")[2])):
        other = open_page(page.url, device=page.context)
        expect(page.locator("#loading")).to_contain_text("another tab")
        expect(other.locator("a.box")).to_contain_text("Noughts", timeout=45_000)
        other.locator(".save .box").first.click()
        expect(other.locator(".disc")).to_have_count(3)

        full = "() => { throw new DOMException('', 'QuotaExceededError') }"
        other.workers[-1].evaluate(f"IDBObjectStore.prototype.put = {full}; 0")
        tap(other, "square.a2")
        expect(other.get_by_role("alert")).to_contain_text("cannot store")
        expect(other.locator(".disc")).to_have_count(4)


@needs_a_browser
def test_what_a_released_site_has_stored_in_a_browser_opens(tmp_path, browser, open_page):
    stored = json.loads(gzip.decompress((ROOT / "tests/released/format-1/browser-storage.json.gz").read_bytes()))
    publish("tic-tac-toe", tmp_path / "www")
    with file_server(tmp_path / "www") as address:
        stored["origins"][0]["origin"] = address
        page = open_page(address, device=browser.new_context(locale="en", storage_state=stored))
        page.locator(".save .box").click(timeout=60_000)
        expect(page.locator(".disc")).to_have_count(2)
