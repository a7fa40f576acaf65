"""What a running service does for itself: it gets over faults, and deletes what has been kept long enough."""

import asyncio
import contextlib
import logging
import stat
from datetime import UTC, datetime
from pathlib import Path

from agent.errors import explain
from agent.runtime.system import System
from db.disk import database_folder, free_bytes, is_low, keep_reserve
from db.errors import DataError
from db.migrations import try_writing
from db.transactions import in_a_hurry
from db.watches import forget_the_finished

log = logging.getLogger(__name__)

EVERY_S, TIDY_EVERY_S, TIDY_AGAIN_S = 2, 3600, 60


class Caretaker:
    def __init__(self, system: System) -> None:
        self._system = system

    async def follow(self) -> None:
        await asyncio.gather(self._keep_recovering(), self._keep_tidying())

    def recover(self) -> None:
        system = self._system
        system.backlog.write_out()
        if "database" in system.alarms.raised:
            with contextlib.suppress(DataError), in_a_hurry():
                try_writing(system.engine)
                system.alarms.clear("database")

    def watch_disks(self) -> None:
        system = self._system
        database = database_folder(system.engine.url)
        if low := next((folder for folder in (system.logs, database) if folder and is_low(folder)), None):
            left = f"{free_bytes(low) / 2**20:,.0f} MB are left on the disk that holds {low}"
            system.alarms.sound("disk", f"{left}. Make room, as with `wayline expire --days N`.")
        else:
            system.alarms.clear("disk")
        if database:
            keep_reserve(database)

    def tidy(self) -> bool:
        """Whether all was done. Age goes by the real clock, whatever `--now` pretends."""
        system, now = self._system, datetime.now(UTC)
        try:
            with in_a_hurry():
                if keep_days := system.config.privacy.keep_days:
                    from agent.runtime.forgetting import expire

                    done = expire(lambda: contextlib.nullcontext(system.engine), system.logs, keep_days, now)
                    if done.sessions:
                        log.info("Deleted %d calls that were over %d days old.", done.sessions, keep_days)
                elif abs(system.clock().timestamp() - now.timestamp()) < TIDY_EVERY_S:
                    forget_the_finished(system.engine, now)
        except Exception as error:
            system.alarms.sound("retention", f"what is due to be deleted is still there: {explain(error)}")
            return False
        system.alarms.clear("retention")
        return True

    async def _keep_recovering(self) -> None:
        while True:
            with contextlib.suppress(OSError):  # a disk that cannot be looked at raises the other alarms
                await asyncio.to_thread(self.watch_disks)
            await asyncio.sleep(EVERY_S)
            if self._system.alarms.raised:
                await asyncio.to_thread(self.recover)

    async def _keep_tidying(self) -> None:
        while True:
            await asyncio.sleep(TIDY_EVERY_S if await asyncio.to_thread(self.tidy) else TIDY_AGAIN_S)


def keep_database_private(system: System) -> None:
    """It holds callers' numbers, so a file that anyone may read is closed to all but its owner and group."""
    database = system.engine.url.database if system.engine.dialect.name == "sqlite" else None
    for path in (Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm") if database):
        try:
            if path.is_file() and (mode := path.stat().st_mode) & stat.S_IRWXO:
                path.chmod(stat.S_IMODE(mode) & ~stat.S_IRWXO)
                log.info("%s was open to every user of this machine, and no longer is.", path)
        except OSError as error:
            log.warning("Any user of this machine may read %s, and that cannot be changed: %s", path, explain(error))
