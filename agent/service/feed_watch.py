"""Keeps the timetables alive: fetches those that are followed, drops lapsed versions, and warns before one runs out."""

import asyncio
import contextlib
import logging
import os
import sys
import time
from datetime import date
from subprocess import DEVNULL, PIPE

from agent.runtime.system import System
from db.errors import DataError
from db.feeds import Feed, by_series, drop_lapsed, followed_feeds, load_feeds, shortfall
from db.transactions import in_a_hurry, reading

log = logging.getLogger(__name__)

EVERY_S, FETCH_AGAIN_S, LONGEST_UPDATE_S = 30, 900, 3600


class FeedWatch:
    def __init__(self, system: System) -> None:
        self._system = system
        self._next_fetch = 0.0
        self._followed: list[Feed] = []

    async def follow(self) -> None:
        while True:
            await self.look()
            await asyncio.sleep(EVERY_S)

    async def look(self) -> None:
        every_s, alarms = self._system.config.serve.fetch_feeds_every_s, self._system.alarms
        try:
            followed = await asyncio.to_thread(self._review)
        except DataError:  # it has an alarm of its own
            return
        if followed != self._followed:  # whatever failed has since been imported or removed
            self._followed = followed
            alarms.clear("feed_update")
        if followed and every_s and time.monotonic() >= self._next_fetch:
            cause = await self._update()
            self._next_fetch = time.monotonic() + (min(every_s, FETCH_AGAIN_S) if cause else every_s)
            with contextlib.suppress(DataError):
                self._followed = await asyncio.to_thread(self._review)
            if cause:
                alarms.sound("feed_update", cause)
            else:
                alarms.clear("feed_update")

    def _review(self) -> list[Feed]:
        """Returns the feeds that are followed."""
        system, today = self._system, self._system.clock().date()
        with reading(system.engine) as connection:
            feeds, followed = load_feeds(connection), followed_feeds(connection)
        troubles = [
            f"{versions[-1].name} {trouble}"
            for versions in by_series(feed for feed in feeds if not feed.is_sample)
            if (trouble := shortfall(versions, today))
        ]
        if troubles:
            system.alarms.sound("timetable", f"{'; '.join(troubles)}. Import a current feed.")
        else:
            system.alarms.clear("timetable")
        # A pretended date in the future must not drop the version that is in force.
        with contextlib.suppress(DataError), in_a_hurry():
            for feed in drop_lapsed(system.engine, min(today, date.today())):
                log.info("Dropped the version of %s that began on %s, which has lapsed.", feed.name, feed.first_day)
        return followed

    async def _update(self) -> str | None:
        """Why it failed. It has a process of its own, since an import would take the calls' CPU and keep its memory."""
        # In the environment, a database's password is hidden from other users.
        variables = os.environ | {"WAYLINE_DB": self._system.engine.url.render_as_string(hide_password=False)}
        command = sys.executable, "-P", "-m", "agent.cli", "feeds", "update"
        try:
            process = await asyncio.create_subprocess_exec(
                *command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, env=variables
            )
        except OSError as error:
            return f"the update could not be started: {error.strerror}"
        try:
            output, errors = await asyncio.wait_for(process.communicate(), LONGEST_UPDATE_S)
        except TimeoutError:
            return f"the update had not ended after {LONGEST_UPDATE_S} s."
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if summary := output.decode(errors="replace").strip():
            log.info("%s", summary)
        cause = errors.decode(errors="replace").strip().removeprefix("wayline: ")
        return (cause or f"the update ended with status {process.returncode}.") if process.returncode else None
