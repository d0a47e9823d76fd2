"""The routes. They are the page's own, and no part of the public interface."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import resources
from pathlib import Path
from socket import socket
from time import monotonic

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ..command_line import Failure, user_folder
from ..engine.errors import EngineFault, IllegalMove, OptionError, RuleFault, TableError
from ..engine.table.types import Json
from ..files import FileError, WriteError
from ..own_faults import in_words
from ..showing.icons import sprite
from ..showing.looks import COLOURS, PICTURE_TYPES
from .guard import Access, Guard, matches
from .library import Library
from .phrases import Refused, phrases
from .requests import Host, Player, given
from .rooms import Device, Rooms
from .scene import news_of, picture_names

LARGEST_REQUEST = 16_384
SECONDS_A_WAIT = 20
SECONDS_BETWEEN_LOOKS = 0.05
OF_HOST = ("sets", "choices", "start", "resume")
OF_PLAYER = ("scene", "play", "undo", "answer", "why", "hint", "private", "rules", "links", "restart")
PAGE_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
Endpoint = Callable[[Request], Awaitable[Response]]


def _as_json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")


async def _body(request: Request) -> Json:
    raw = b""
    async for chunk in request.stream():
        if len(raw := raw + chunk) > LARGEST_REQUEST:
            raise Refused(413, "bad_request")
    try:
        body = json.loads(raw)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or request.headers.get("content-type") != "application/json":
        raise Refused(400, "bad_request")
    return body


class Server:
    def __init__(self, host: Host, access: Access, is_stopping: Callable[[], bool]) -> None:
        self.host, self.access, self.is_stopping = host, access, is_stopping
        folder = resources.files(__package__) / "page"
        self.files = {
            each.name: each.read_text("utf-8") for each in folder.iterdir() if Path(each.name).suffix in PAGE_TYPES
        }
        self.files["icons.svg"] = sprite()
        self.files["colours.css"] = "".join(f".{name}{{--colour:{value}}}" for name, value in COLOURS.items())

    async def page(self, request: Request) -> Response:
        if (name := request.path_params.get("name", "index.html")) not in self.files:
            raise Refused(404, "no_game")
        return Response(
            self.files[name], media_type=PAGE_TYPES[Path(name).suffix], headers={"Cache-Control": "no-cache"}
        )

    async def words(self, request: Request) -> Response:
        language = request.path_params["language"]
        return _as_json(phrases(language if len(language) == 2 else "en"))

    async def of_host(self, request: Request) -> Response:
        if self.access.lan and not matches(request.headers.get("x-key", ""), self.access.key):
            raise Refused(403, "no_key")
        if (name := request.path_params["name"]) not in OF_HOST:
            raise Refused(404, "bad_request")
        return _as_json(await run_in_threadpool(getattr(self.host, name), await _body(request)))

    async def of_player(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in OF_PLAYER:
            raise Refused(404, "bad_request")
        body = await _body(request)
        device = await run_in_threadpool(self.host.rooms.device, request.path_params["token"])
        if after := given(body, "after", str):
            await self._wait(request, device, after)
        try:
            return _as_json(await run_in_threadpool(self._answer, device, name, body))
        except (Refused, IllegalMove, OptionError):
            raise
        except Exception as problem:
            if not device.seat:
                raise
            _log_if_ours(problem)  # only the console is told, as the words may name a hidden card
            raise Refused(500, "unsaved" if isinstance(problem, WriteError) else "fault") from None

    def _answer(self, device: Device, name: str, body: Json) -> Json:
        player = Player(self.host, self.access, device, body)
        if name == "hint":
            return player.hint()
        with device.room.lock:
            device.room.catch_up()
            answer: Json = getattr(player, name)()
        return answer

    async def _wait(self, request: Request, device: Device, after: str) -> None:
        """The page asks again after each answer, so it needs nothing more to recover from sleep or a restart."""
        library, name, deadline = self.host.library, device.room.setup.set, monotonic() + SECONDS_A_WAIT
        while news_of(device, library) == after and monotonic() < deadline:
            if self.is_stopping() or await request.is_disconnected():
                return
            if name and not device.seat and library.is_due(name):
                await run_in_threadpool(library.fresh, name)
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def picture(self, request: Request) -> Response:
        return await run_in_threadpool(self._picture, request)

    def _picture(self, request: Request) -> Response:
        device = self.host.rooms.device(request.path_params["token"])
        path = dict(picture_names(device, self.host.library).values()).get(request.path_params["name"])
        if not path or path.suffix.lower() not in PICTURE_TYPES or not path.is_file() or path.resolve() != path:
            raise Refused(404, "no_game")
        # The sandbox keeps a picture's scripts from running even when it is opened on its own.
        headers = {"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
        headers["Cache-Control"] = "private, max-age=60"
        return Response(path.read_bytes(), media_type=PICTURE_TYPES[path.suffix.lower()], headers=headers)


def _answering(endpoint: Endpoint) -> Endpoint:
    """Whatever goes wrong becomes an answer. Starlette's own handler of any exception would raise it again."""

    async def answer(request: Request) -> Response:
        try:
            return await endpoint(request)
        except Refused as refusal:
            return _as_json({"key": refusal.key, "problem": refusal.text}, refusal.status)
        except (IllegalMove, OptionError, ClientDisconnect) as problem:
            return _as_json({"problem": str(problem)}, 400)
        except Exception as problem:
            _log_if_ours(problem)
            return _as_json({"problem": in_words(problem) if _is_ours(problem) else str(problem)}, 500)

    return answer


def _is_ours(problem: Exception) -> bool:
    return isinstance(problem, EngineFault) or not isinstance(problem, RuleFault | FileError | TableError)


def _log_if_ours(problem: Exception) -> None:
    if _is_ours(problem):
        Failure(in_words(problem)).show()


def run(listener: socket, library: Library, access: Access, proposed: Json, seed: int | None) -> None:
    """Serves until Ctrl-C."""
    server = Server(Host(library, Rooms(user_folder("saves")), proposed, seed), access, lambda: running.should_exit)
    routes = [
        Route("/", _answering(server.page)),
        Route("/{name}", _answering(server.page)),
        Route("/api/words/{language}", _answering(server.words)),
        Route("/api/{name}", _answering(server.of_host), methods=["POST"]),
        Route("/api/games/{token}/{name}", _answering(server.of_player), methods=["POST"]),
        Route("/api/games/{token}/pictures/{name}", _answering(server.picture)),
    ]
    app = Guard(Starlette(routes=routes), access)
    running: uvicorn.Server = uvicorn.Server(
        uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False)
    )
    with suppress(KeyboardInterrupt):
        running.run([listener])
