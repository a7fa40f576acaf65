"""Work over many logs. It has a process of its own, at low priority, so that no call's audio waits for it."""

import asyncio
import contextlib
import json
import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from agent.errors import WaylineError
from agent.turnlog.index import CallIndex, Days
from db.zones import in_zone

SWEEP_EVERY_S = 60


class Chores:
    def __init__(self, index: CallIndex) -> None:
        self._index = index
        self._sweep: asyncio.Task[None] | None = None
        self._swept_at = 0.0
        self._reporting = asyncio.Lock()
        self._running: set[asyncio.subprocess.Process] = set()
        self._is_closed = False
        self.refusals: list[str] = []
        """Why the last sweep could not read some logs."""

    @property
    def is_sweeping(self) -> bool:
        return bool(self._sweep and not self._sweep.done())

    def keep_up(self, *, at_once: bool = False) -> None:
        """Our own calls are indexed as they end. This finds what other commands have logged, labelled or deleted."""
        is_stale = asyncio.get_running_loop().time() - self._swept_at > SWEEP_EVERY_S
        if not self.is_sweeping and (at_once or is_stale or not self._sweep or not self._index.exists):
            self._sweep = asyncio.create_task(self._sweep_once())

    async def swept(self, patience_s: float) -> None:
        if self._sweep:
            await asyncio.wait([self._sweep], timeout=patience_s)

    async def report(self, days: Days) -> str:
        async with self._reporting:
            return str(await self._run("report", days.model_dump_json()))

    async def close(self) -> None:
        self._is_closed = True
        for process in self._running:
            _kill(process)
        await self.swept(SWEEP_EVERY_S)

    async def _sweep_once(self) -> None:
        try:
            self.refusals = await self._run("sweep")
        except (WaylineError, OSError) as error:
            self.refusals = [str(error)]
        self._swept_at = asyncio.get_running_loop().time()

    async def _run(self, *arguments: str) -> Any:
        zone = str(self._index.zone() or "")
        command = [sys.executable, "-P", "-m", __name__, str(self._index.logs), zone, *arguments]
        # In a session of its own, Ctrl-C does not reach it.
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, start_new_session=True)
        self._running.add(process)
        try:
            if self._is_closed:
                _kill(process)
            output, _ = await process.communicate()
        finally:
            self._running.discard(process)
            _kill(process)
        if self._is_closed:
            raise WaylineError("The server is stopping.")
        if process.returncode:
            raise WaylineError("The logs could not be read. The server's own log says why.")
        outcome = json.loads(output)
        if "problem" in outcome:
            raise WaylineError(outcome["problem"])
        return outcome["result"]


def _kill(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        process.kill()


def _report(index: CallIndex, days: Days) -> str:
    from agent.evaluation.report.figures import gather_figures
    from agent.evaluation.report.page import render_page
    from agent.turnlog.reader import LogReader, Session

    def localized(session: Session) -> Session:
        started = in_zone(session.header.started, index.zone())
        return replace(session, header=session.header.model_copy(update={"started": started}))

    reader = LogReader()
    figures = gather_figures(map(localized, reader.read(index.folders(days))))
    if not figures.totals.calls:
        raise WaylineError("No call was logged on those days.")
    return render_page(figures, index.logs.absolute().name, reader.refused)


def _main(logs: str, zone: str, chore: str, days: str = "{}") -> None:
    from agent.web.console.indexing import sweep

    index = CallIndex(Path(logs), lambda: ZoneInfo(zone) if zone else None)
    try:
        outcome = {"result": sweep(index) if chore == "sweep" else _report(index, Days.model_validate_json(days))}
    except WaylineError as error:
        outcome = {"problem": str(error)}
    json.dump(outcome, sys.stdout)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    _main(*sys.argv[1:])
