"""Who may talk to the server: only its own page, under one of its own addresses."""

from dataclasses import dataclass, field
from ipaddress import ip_address

import ifaddr
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .room import new_secret

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def lan_addresses() -> list[str]:
    """Those of a home network first."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [each for each in found if not ip_address(each).is_loopback and not ip_address(each).is_link_local]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


@dataclass
class Access:
    port: int
    lan: list[str]  # the addresses under which other devices reach it, if they may
    key: str = field(default_factory=new_secret)  # on a network, it opens the start page
    is_private: bool = False  # so does the key on this computer, which other people may use too

    @property
    def has_key(self) -> bool:
        return bool(self.lan) or self.is_private

    @property
    def origin(self) -> str:
        return f"http://{self.lan[0] if self.lan else '127.0.0.1'}:{self.port}"

    def start_page(self) -> str:
        return f"{self.origin}/#key={self.key}" if self.has_key else f"{self.origin}/"

    def admits(self, headers: Headers, path: str) -> bool:
        """A foreign Host is how another site's page would get in, by pointing its own name here."""
        host = headers.get("host", "")
        names = ["127.0.0.1", "localhost", *self.lan]
        is_ours = host in [f"{name}:{self.port}" for name in names] or (self.port == 80 and host in names)
        from_elsewhere = path != "/" and headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        return is_ours and not from_elsewhere and headers.get("origin", f"http://{host}") == f"http://{host}"


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app, self.access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        app = self.app
        if scope["type"] == "http" and not self.access.admits(Headers(scope=scope), scope["path"]):
            app = JSONResponse({"problem": "Open the address that `vlastovka serve` printed."}, 403)
        await app(scope, receive, with_headers)
