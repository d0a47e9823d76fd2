"""A published site beside `serve`, the studio beside `validate`, and every bundled game beside CPython.

PYTHONPATH=tests python tests/benchmarks/sites.py [times] [studio] [games]
"""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from support.app import Client, launch, serving
from support.games import ROOT
from support.repositories import edit
from support.screens import press, start
from support.sets import PROGRAM
from support.sites import InPage, file_server, play_out, publish
from support.sittings import Hosted

PIRATES = "cerna-vlastovka"
LONGEST_FRAME = """() => {
  window.longest = 0;
  let last = performance.now();
  setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); }, 10);
}"""


def timed(work):
    begun = perf_counter()
    work()
    return perf_counter() - begun


def to_the_first_move(page, address):
    page.goto("about:blank")
    page.goto(address)
    start(page)
    press(page, "Let's go!")


def taps_and_bots(page):
    host = InPage(page)
    alone, taps = Client(host, host.ask("start")["token"]), []
    for move in ("board nela", "leave nela") * 4:
        body = {"version": alone.ask("scene")["version"], "moves": [{"seat": 1, "move": move}]}
        taps.append(timed(lambda: alone.ask("play", **body)))
    page.evaluate(LONGEST_FRAME)
    begun, bots = perf_counter(), Client(host, host.ask("start", players=2, bots=[2])["token"])
    scene = bots.ask("scene")
    while scene["thinking"]:
        scene = bots.wait(scene)
    moves = len(bots.ask("history")["account"]) - 1
    return median(taps), (perf_counter() - begun) / moves, page.evaluate("longest") / 1000


def times(browser, scratch):
    publish(PIRATES, scratch / "www/game", "--seed", 3, "--lang", "en")
    with file_server(scratch / "www") as files, serving(scratch, PIRATES, "--seed", 3, "--lang", "en") as served:
        for name, address in ("site", f"{files}/game/"), ("serve", served.url):
            page = browser.new_context(locale="en").new_page()
            cold, warm = (timed(lambda: to_the_first_move(page, address)) for _ in range(2))
            figures = cold, warm, *taps_and_bots(page)
            print(
                name,
                "cold {:.2f} s, warm {:.2f} s, tap {:.3f} s, bot {:.2f} s, longest pause {:.3f} s".format(*figures),
            )


def studio(browser, scratch):
    for name in (PIRATES, "fellowship", "tic-tac-toe"):
        folder = shutil.copytree(ROOT / "content" / name, scratch / name)
        cold = median(
            timed(lambda: subprocess.run([*PROGRAM, "validate", folder], capture_output=True)) for _ in range(3)
        )
        with serving(scratch, folder, "--seed", 1, command="studio") as served:
            client, page = served.start(language=""), browser.new_page()
            for _ in range(6):
                client.play(**{key: client.ask("scene")["moves"][0][key] for key in ("move", "seat")})
            page.goto(client.url)
            page.wait_for_selector("#studio")

            def redraw(number):
                title = page.title().partition(" · ")[0]
                edit(folder / "set.yaml", title, f"V{number} {title}")
                page.wait_for_function(f"() => document.title.startsWith('V{number}')")

            warm = median(timed(lambda: redraw(number)) for number in range(3))
            page.close()
        print(f"{name}: redrawn in {warm:.2f} s, validate {cold:.2f} s, ratio {warm / cold:.2f}")


def games(browser, scratch):
    publish(ROOT / "content", scratch / "all/a/b", "--seed", 7)
    with file_server(scratch / "all") as files:
        page = browser.new_page()
        page.goto(f"{files}/a/b/")
        page.wait_for_selector("a.box", timeout=120_000)
        for index, path in enumerate(sorted((ROOT / "content").glob("*/set.yaml"))):
            is_same = play_out(InPage(page), set=index) == play_out(Hosted(scratch / str(index), path.parent, 7))
            print(path.parent.name, "the same" if is_same else "DIFFERS", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright, launch(playwright) as chromium:
        for part in (times, studio, games):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(chromium, Path(folder))
