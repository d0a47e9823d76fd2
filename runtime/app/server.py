"""The routes, and the threads in which bots think. The routes are the page's own, and not public."""

import json
from contextlib import suppress
from pathlib import Path
from socket import socket
from threading import Lock, Thread
from time import sleep

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ..engine.table.types import Json
from ..files import LARGEST_FILE, FileError
from ..showing.looks import FILE_TYPES
from .guard import Access, Guard
from .host import Host
from .page_files import PAGE_TYPES
from .refusal import Refused
from .room import Room, matches

LARGEST_REQUEST = 16_384
SECONDS_BETWEEN_SAVES = 1.0  # while they fail


def _as_json(status: int, data: object) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")


async def _body(request: Request, largest: int) -> Json:
    raw = bytearray()
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > largest:
            raise Refused(413, "bad_request")
    try:
        body = json.loads(raw)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or request.headers.get("content-type") != "application/json":
        raise Refused(400, "bad_request")
    return body


class BotThreads:
    """One for each game in which it is a bot's turn."""

    def __init__(self) -> None:
        self._busy, self._lock = set[Room](), Lock()

    def wake(self, room: Room) -> None:
        with room.lock, self._lock:
            if room.is_thinking and room not in self._busy:
                self._busy.add(room)
                Thread(target=self._run, args=[room], daemon=True).start()

    def _run(self, room: Room) -> None:
        while True:
            room.let_a_bot_move()
            with room.lock, self._lock:
                if not room.is_thinking:
                    self._busy.remove(room)
                    return
            sleep(SECONDS_BETWEEN_SAVES if room.unsaved else 0)


class Server:
    def __init__(self, host: Host, access: Access, files: dict[str, str]) -> None:
        self.host, self.access, self.files, self.bots = host, access, files, BotThreads()

    async def page(self, request: Request) -> Response:
        if (name := request.path_params["name"] or "index.html") not in self.files:
            return _as_json(404, {"key": "no_game"})
        return Response(
            self.files[name], media_type=PAGE_TYPES[Path(name).suffix], headers={"Cache-Control": "no-cache"}
        )

    async def ask(self, request: Request) -> Response:
        path = request.path_params["path"]
        try:
            if (
                self.access.has_key
                and "/" not in path
                and not matches(request.headers.get("x-key", ""), self.access.key)
            ):
                raise Refused(403, "no_key")
            body = await _body(request, 2 * LARGEST_FILE if path == "add" else LARGEST_REQUEST)
        except Refused as refusal:
            return _as_json(refusal.status, {"key": refusal.key})
        except ClientDisconnect:
            return _as_json(400, {"key": "bad_request"})
        return _as_json(*await run_in_threadpool(self._answer, path, body))

    def _answer(self, path: str, body: Json) -> tuple[int, Json]:
        answer = self.host.answer(path, body)
        if room := self.host.rooms.named_in(path):
            self.bots.wake(room)
        return answer

    def picture(self, request: Request) -> Response:
        path = None
        with suppress(Refused, FileError):
            path = self.host.library.picture(
                self.host.rooms.device(request.path_params["token"]), request.path_params["name"]
            )
        if not path or path.suffix.lower() not in FILE_TYPES or not path.is_file() or path.resolve() != path:
            return _as_json(404, {"key": "no_game"})
        # The sandbox keeps a picture's scripts from running even when it is opened on its own.
        headers = {"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
        headers["Cache-Control"] = "private, max-age=60"
        return Response(path.read_bytes(), media_type=FILE_TYPES[path.suffix.lower()], headers=headers)


def run(listener: socket, host: Host, access: Access, files: dict[str, str]) -> None:
    """Serves until Ctrl-C."""
    server = Server(host, access, files)
    routes = [
        Route("/api/games/{token}/pictures/{name}", server.picture),
        Route("/api/{path:path}", server.ask, methods=["POST"]),
        Route("/{name:path}", server.page),
    ]
    config = uvicorn.Config(
        Guard(Starlette(routes=routes), access), log_level="warning", access_log=False, proxy_headers=False
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
