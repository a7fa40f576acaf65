"""The real `wayline serve --sip` on loopback, over the sample timetable."""

import os
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from agent.turnlog.reader import read_session
from agent.turnlog.records import FILE_NAME
from tests.sip_phone import free_port
from tests.systems import WAYLINE


@dataclass
class Service:
    port: int
    pid: int
    folder: Path

    def messages(self):
        return (self.folder / "stderr").read_text()

    def session(self):
        """The log that was written to last."""
        return read_session(max((self.folder / "logs").glob(f"*/{FILE_NAME}"), key=os.path.getmtime).parent)


@contextmanager
def serving(folder, config=""):
    port = free_port()
    (folder / "wayline.toml").write_text(config)
    command = [WAYLINE, "serve", "--sip", f"127.0.0.1:{port}", "--config", folder / "wayline.toml"]
    command += ["--logs", folder / "logs", "--now", "2026-03-02T08:00"]
    with (folder / "stderr").open("w") as stderr, subprocess.Popen(command, stderr=stderr) as process:
        service = Service(port, process.pid, folder)
        try:
            while "Listening" not in service.messages():
                assert process.poll() is None, service.messages()
                time.sleep(0.1)
            yield service
            process.terminate()
            assert process.wait(90) == 0
            assert "Traceback" not in service.messages(), service.messages()
        finally:
            process.kill()
