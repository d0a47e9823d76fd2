"""How long the language server takes to answer a keystroke, beside a cold `validate`, in one run.

    python -m pip install ".[test]"
    python tests/benchmarks/keystrokes.py

Each figure is a median of times on the clock. A keystroke is timed in a client, over stdio, from sending the text to
getting its diagnostics. Every text is new to the server, and the kinds of run take turns, so that they share any load.
"""

import asyncio
import compileall
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

SET = Path(__file__).absolute().parents[2] / "content" / "cerna-vlastovka"
FILE = SET / "scenare" / "1_prvni_hra.yaml"
PROGRAM = [sys.executable, "-c", "from vlastovka.compiler.cli import run; run()"]
ROUNDS = 15
COLD = "cold validate"
# What is replaced, by what, and the publication that is waited for: the second follows the rules' checks.
KEYSTROKES = {
    "a misspelt id": ("base: paseracka_zatoka", "base: paseracka_zatok", 1),
    "an unknown field": ("rounds: 5", "round: 5", 1),
    "half a line of DSL": ("rounds: 5", "rounds: 5\n    rules: forbid sail when", 1),
    "a sound edit": ("rounds: 5", "rounds: 6", 1),
    "a sound edit, with the rules' checks": ("rounds: 5", "rounds: 6", 2),
}


async def measure():
    client, published, times = LanguageClient("benchmark", "1"), asyncio.Queue(), defaultdict(list)
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io(*PROGRAM, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    uri, text, version = FILE.as_uri(), FILE.read_text("utf-8"), 0
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "yaml", 0, text)))

    async def answer():
        while (found := await asyncio.wait_for(published.get(), 60)).version != version:
            pass
        return found.diagnostics

    await answer(), await answer()
    for _ in range(ROUNDS):
        start = time.perf_counter()
        subprocess.run([*PROGRAM, "validate", SET], check=True, stdout=subprocess.DEVNULL)
        times[COLD].append(time.perf_counter() - start)
        for name, (old, new, publications) in KEYSTROKES.items():
            version += 1
            change = types.TextDocumentContentChangeWholeDocument(f"{text.replace(old, new)}# {version}\n")
            document, start = types.VersionedTextDocumentIdentifier(version, uri), time.perf_counter()
            client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
            found = [await answer() for _ in range(publications)][-1]
            times[name].append(time.perf_counter() - start)
            assert bool(found) != ("sound" in name), found
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return {name: statistics.median(each) for name, each in times.items()}


if __name__ == "__main__":
    # Without bytecode, which an installed package has, the cold runs would be slower than a user's.
    for package in ("compiler", "runtime"):
        compileall.compile_dir(SET.parents[1] / package, quiet=1)
    medians = asyncio.run(measure())
    for name, seconds in medians.items():
        print(f"{name:<40}{seconds * 1000:>7.0f} ms{seconds / medians[COLD]:>7.2f}")
