"""A real `vlastovka serve` on loopback, and ways to talk to it."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from support.games import ROOT
from support.sets import PROGRAM

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
SETTINGS = "Library/Application Support" if sys.platform == "darwin" else ""
# The tests' --lan stays on loopback: it is given that as its network, and listens nowhere else.
ON_LOOPBACK = (
    "import socket, vlastovka.runtime.app.guard as guard; guard.lan_addresses = lambda: ['127.0.0.1'];"
    "listen = socket.create_server; socket.create_server = lambda address: listen(('127.0.0.1', address[1]));"
)


class Answering:
    """A host of games, given its `post`."""

    def ask(self, path, **body):
        status, answer = self.post(path, **body)
        assert status == 200, answer
        return answer

    def start(self, **choices):
        return Client(self, self.ask("start", **{"language": "en"} | choices)["token"])


class Served(Answering):
    def __init__(self, home, *args, port=0, command="serve"):
        variables = os.environ | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), str(home))
        line = [*PROGRAM[:2], ON_LOOPBACK * ("--lan" in args) + PROGRAM[2], command, *map(str, ["--port", port, *args])]
        self.process = subprocess.Popen(line, stdout=subprocess.PIPE, env=variables, encoding="utf-8")
        self.url, port, self.key = re.search(
            r"http://127.0.0.1:(\d+)/(?:#key=(\S+))?", self.process.stdout.readline()
        ).group(0, 1, 2)
        self.port, self.saves = int(port), home / SETTINGS / "vlastovka" / "saves"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
            response = connection.getresponse()
            return response.status, response.read(), response.headers
        finally:
            connection.close()

    def post(self, path, **body):
        status, raw, _ = self.request(
            "POST", f"/api/{path}", json.dumps(body), Content_Type="application/json", X_Key=self.key or ""
        )
        return status, json.loads(raw)


class Client:
    """One device, without a browser."""

    def __init__(self, served, token):
        self.served, self.token, self.seats = served, token, []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.served.port}/#game={self.token}"

    def post(self, name, /, **body):
        return self.served.post(f"games/{self.token}/{name}", **{"seats": self.seats} | body)

    def ask(self, name, /, **body):
        return self.served.ask(f"games/{self.token}/{name}", **{"seats": self.seats} | body)

    def change(self, name, **body):
        return self.ask(name, version=self.ask("scene")["version"], **body)

    def play(self, move, seat=1):
        return self.change("play", moves=[{"move": move, "seat": seat}], sure=True)

    def wait(self, scene):
        """For the next one."""
        deadline = time.monotonic() + 60
        while "version" not in (later := self.ask("scene", after=scene["news"])):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return later

    def seated(self):
        return [Client(self.served, link["url"].partition("#game=")[2]) for link in self.ask("links")["links"]]


@contextmanager
def serving(home, *args, **more):
    served = Served(home, *args, **more)
    try:
        yield served
    finally:
        served.kill()


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM)
