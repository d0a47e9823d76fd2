"""The files of a site, by their address."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from importlib import resources
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..app import lobby
from ..app.page_files import page_files
from ..engine.table.types import Json
from ..files import as_text
from ..showing.looks import FILE_TYPES
from ..sources import Compiled

# It lists the site's files. A folder or an archive that has it was written by us.
INDEX, MAKER = "site.json", "vlastovka"
RUNTIME = Path(str(resources.files(__name__.rpartition(".publishing")[0])))
# What a worker never imports or reads.
NOT_IN_A_BROWSER = ("terminal", "printing", "playtest", "locale", "page", "__pycache__")
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'"


def zipped(files: dict[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, raw in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, raw, ZIP_DEFLATED)
    return buffer.getvalue()


def site_files(
    sets: dict[str, Compiled], pyodide: dict[str, bytes], proposed: Json, seed: int | None
) -> dict[str, bytes]:
    files = {name: text.encode() for name, text in page_files(__name__.rpartition(".")[0]).items()}
    # Some hosts do not know that .mjs is a script.
    files |= {f"pyodide/{name.replace('.mjs', '.js')}": raw for name, raw in pyodide.items()}
    files["licences.txt"] = (resources.files(__package__) / "licences.txt").read_bytes()
    files["engine.zip"] = zipped(dict(_engine()))
    offered = {
        name: {"table": each.table, "addresses": {key: _address(path, files) for key, path in each.files.items()}}
        for name, each in sets.items()
    }
    files["sets.json"] = as_text({"sets": offered, "proposed": proposed, "seed": seed}).encode()
    covers = [lobby.cover(lobby.words_of(each.table, proposed["language"])) for each in sets.values() if each.table]
    title = " · ".join(each["name"] for each in covers)
    files["manifest.webmanifest"] = json.dumps(_manifest(title)).encode()
    files["index.html"] = _start_page(files["index.html"].decode(), title).encode()
    version = hashlib.sha256(b"".join(name.encode() + raw for name, raw in sorted(files.items()))).hexdigest()[:16]
    # A browser notices a new version by this script's bytes.
    files["offline.js"] += f"// {version}\n".encode()
    sizes = {name: len(raw) for name, raw in sorted(files.items())}
    index = {"made_by": MAKER, "version": version, "store": "+".join(sets), "files": sizes}
    return files | {INDEX: json.dumps(index, indent=1).encode()}


def _engine() -> Iterator[tuple[str, bytes]]:
    for path in RUNTIME.rglob("*"):
        inside = path.relative_to(RUNTIME)
        if path.suffix in (".py", ".json", ".svg") and set(inside.parts).isdisjoint(NOT_IN_A_BROWSER):
            yield f"vlastovka/runtime/{inside.as_posix()}", path.read_bytes()


def _address(picture: Path, files: dict[str, bytes]) -> str | None:
    """An SVG gets no file. Opened on its own, it could run a script, and no header forbids that here."""
    if (suffix := picture.suffix.lower()) not in FILE_TYPES or not picture.is_file():
        return None
    raw = picture.read_bytes()
    if suffix == ".svg":
        return f"data:image/svg+xml;base64,{b64encode(raw).decode()}"
    files[name := f"pictures/{hashlib.sha256(raw).hexdigest()[:20]}{suffix}"] = raw
    return name


def _manifest(title: str) -> Json:
    return {
        "name": title,
        "start_url": "./",
        "display": "standalone",
        "background_color": "#12304a",
        "theme_color": "#12304a",
        "icons": [{"src": "favicon.svg", "sizes": "any", "type": "image/svg+xml"}],
    }


def _start_page(page: str, title: str) -> str:
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        f'<link rel="manifest" href="manifest.webmanifest"><title>{escape(title)}</title>'
    )
    # The page's scripts take this away, and they do not run in a file that is opened from the disk.
    note = "<p>To play from a folder, run <code>python3 -m http.server</code> in it.</p>"
    waiting = f'<div id="loading"><h1>{escape(title)}</h1><progress aria-label="…"></progress>{note}</div>'
    return page.replace('<div id="root">', waiting + '<div id="root">').replace("<title>Vlaštovka</title>", head, 1)
