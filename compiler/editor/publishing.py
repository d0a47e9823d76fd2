"""Decides when to compile, so that typing never waits for the rules' checks."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path

from vlastovka.runtime.own_faults import in_words

from ..collector import collect_if_grown
from ..diagnostics import Diagnostic, source_line
from .analysis import Analysis
from .buffers import Home
from .places import Cursor
from .workspace import Workspace

# Long enough for messages that are already on their way to come in, and cancel the work.
BREATH = 0.003


class Publisher:
    def __init__(self, workspace: Workspace, send: Callable[[list[Diagnostic], bool], None]) -> None:
        self._workspace, self._send = workspace, send
        self._task: asyncio.Task[None] | None = None
        self._drafted: dict[Home, list[Diagnostic]] = {}
        self._checked: dict[Home, list[Diagnostic]] = {}

    def refresh(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = asyncio.get_running_loop().create_task(self._run())

    async def _run(self) -> None:
        homes = list(dict.fromkeys(reversed(self._workspace.homes.values())))
        self._drafted = {home: found for home, found in self._drafted.items() if home in homes}
        if not homes:
            self._publish()
        for stage in (self._draft, self._check):
            for home in homes:
                await asyncio.sleep(BREATH)
                try:
                    await stage(self._workspace.analysis(home))
                except Exception as problem:  # a fault of the compiler's on one text must not end the service
                    logging.getLogger(__name__).error("Cannot compile %s. %s", home[0], in_words(problem))
        # Now that the author has paused, or a later keystroke would have to wait for it.
        await asyncio.sleep(BREATH)
        collect_if_grown(1.3)

    async def _draft(self, analysis: Analysis) -> None:
        # Until the checks have run again, what they found stays on lines that are unchanged, and so does not flicker.
        standing = [each for each in self._checked.get(analysis.home, []) if self._still_stands(each)]
        self._checked[analysis.home] = standing if analysis.checked is None else analysis.checked
        self._drafted[analysis.home] = analysis.report.diagnostics
        self._publish(is_final=analysis.checked is not None)

    async def _check(self, analysis: Analysis) -> None:
        if analysis.checked is None:
            for _ in analysis.checks():
                await asyncio.sleep(BREATH)
            await self._draft(analysis)

    def _still_stands(self, found: Diagnostic) -> bool:
        return self._workspace.line(Cursor(Path(found.file), found.line, 1)) == source_line(found)

    def _publish(self, is_final: bool = True) -> None:
        found = (each for home, drafted in self._drafted.items() for each in (*drafted, *self._checked[home]))
        self._send(list(dict.fromkeys(found)), is_final)
