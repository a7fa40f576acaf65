"""Real servers on loopback, each of which can be stopped and started again on its port."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.sip_phone import free_port

PATIENCE_S = 90


def program(name, package, *folders):
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, folders)])
    return shutil.which(name, path=path) or pytest.skip(f"no {name}; the Debian package is {package}")


class Server:
    """A process, with what it writes kept in a file. Use it with `with`."""

    STOP = signal.SIGTERM

    def __init__(self, command, log, ready_when, **options):
        self._command, self._log, self._ready_when, self._options = list(map(str, command)), log, ready_when, options
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def launch(self):
        with self._log.open("w") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + PATIENCE_S
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                pytest.fail(f"{self._command[0]} did not start:\n{self.messages()}")
            time.sleep(0.02)
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def is_ready(self):
        return self._ready_when in self.messages()

    def stop(self, how=None):
        if self.process:
            self.process.send_signal(how or self.STOP)
            try:
                return self.process.wait(PATIENCE_S)
            finally:
                self.process.kill()

    def messages(self):
        return self._log.read_text()


class Nats(Server):
    PASSWORD = "c0rrect@h/orse"

    def __init__(self, folder, max_payload="1MB"):
        port, config = free_port(), folder / "nats.conf"
        self.url = f"nats://wayline:c0rrect%40h%2Forse@127.0.0.1:{port}"
        config.write_text(
            f"listen: 127.0.0.1:{port}\nmax_payload: {max_payload}\n"
            f'authorization {{ user: wayline, password: "{self.PASSWORD}" }}\n'
        )
        super().__init__([program("nats-server", "nats-server"), "-c", config], folder / "nats.log", "Server is ready")


def _in_memory():
    """A database is hundreds of files, which a disk is slow to make and delete. In a container there is no room."""
    folder = Path("/dev/shm")
    return folder if os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > 2**32 else None


class Postgres(Server):
    STOP = signal.SIGINT
    PASSWORD = "battery-staple"

    def __init__(self):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb, postgres = (program(name, "postgresql", *installed) for name in ("initdb", "postgres"))
        # PostgreSQL refuses to run as root, and no other user can enter pytest's folders.
        self._folder = Path(tempfile.mkdtemp(prefix="wayline-pg-", dir=_in_memory()))
        self._port, self._numbers = free_port(), count()
        options = {"cwd": self._folder}
        if os.getuid() == 0:
            shutil.chown(self._folder, "nobody")
            options["user"] = "nobody"
        # A language's order of words, as on most servers: it differs from SQLite's.
        locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"]
        create = [initdb, "--no-sync", "--auth=trust", "--username=wayline", *locale, "data"]
        subprocess.run(create, check=True, stdout=subprocess.DEVNULL, **options)
        settings = f"listen_addresses=127.0.0.1 port={self._port} unix_socket_directories= fsync=off"
        settings += " synchronous_commit=off full_page_writes=off lc_messages=C"
        command = [postgres, "-D", "data", *(f"--{setting}" for setting in settings.split())]
        super().__init__(command, self._folder / "log", "ready to accept connections", **options)

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self._folder)

    def new_database(self, copy_of=None):
        """Its URL. Nothing may be connected to the one that is copied."""
        name, template = f"test{next(self._numbers)}", copy_of.rpartition("/")[2] if copy_of else "template1"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"postgresql+psycopg://wayline:{self.PASSWORD}@127.0.0.1:{self._port}/{name}"

    def drop(self, url):
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, statement):
        with psycopg.connect(f"postgresql://wayline@127.0.0.1:{self._port}/postgres", autocommit=True) as connection:
            connection.execute(statement)


class Kamailio(Server):
    """With the shipped configuration, spreading calls over these ports."""

    def __init__(self, folder, front_ends, trunk=None):
        self.port, listed = free_port(), folder / "dispatcher.list"
        listed.write_text("".join(f"1 sip:127.0.0.1:{port}\n" for port in front_ends))
        config = Path(__file__).parents[1] / "deploy/kamailio/kamailio.cfg"
        command = [program("kamailio", "kamailio"), "-DD", "-E", "-f", config, "-Y", folder, "-w", folder]
        command += ["-l", f"127.0.0.1:{self.port}", "-A", f'FRONT_ENDS="{listed}"']
        command += ["-A", f'TRUNK="{trunk}"'] if trunk else []
        super().__init__(command, folder / "kamailio.log", "")

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
