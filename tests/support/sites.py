"""Published sites on a plain file server, and whole games through the requests of their page."""

import random
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from support.app import Client
from support.games import ROOT
from support.sets import run

PYODIDE = ROOT / "node_modules" / "pyodide"
needs_pyodide = pytest.mark.skipif(not PYODIDE.exists(), reason="needs `npm install` for Pyodide")


def publish(name, output, *options):
    return run("publish", name, "-o", output, "--runtime", PYODIDE, *options)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@contextmanager
def file_server(folder, port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class InPage:
    """Sends requests as the page does."""

    def __init__(self, page):
        self.page = page

    def ask(self, path, /, **body):
        script = "async ([path, body]) => (await import('./transport.js')).send(path, body)"
        status, answer = self.page.evaluate(script, [path, body])
        assert status == 200, answer
        return answer

    def let_bots_move(self):
        """They do so by themselves."""


def play_out(host, seats=2, **choices):
    """Seat 1 moves at random, and bots have the others. Gives the result, and the game as it was saved."""
    players = host.ask("choices", **choices)["players"]
    seats = seats if seats in players else players[0]
    client = Client(host, host.ask("start", players=seats, bots=[*range(2, seats + 1)], **choices)["token"])
    rng = random.Random(0)
    while not (scene := client.ask("scene"))["outcome"]:
        assert not scene["fault"]
        if scene["thinking"]:
            host.let_bots_move()
        else:
            client.ask("play", version=scene["version"], moves=[rng.choice(scene["moves"])], sure=True)
    newest = host.ask("sets")["saves"][0]["file"]
    return scene["outcome"], host.ask("export", file=newest)["text"]
