"""Disks that fill."""

import resource
import shutil
import subprocess
from contextlib import contextmanager
from subprocess import PIPE

import pytest


@contextmanager
def full_disk(most_bytes=0):
    """The kernel refuses to write any file past this size."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def small_disk(folder, megabytes):
    """A real file system, mounted on the folder for one process alone. Yields the words that run a command there."""
    mount = f'mount -t tmpfs -o size={megabytes}m small "$0" && echo mounted && read -r _'
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("util-linux is not installed")
    with subprocess.Popen(["unshare", "-rm", "sh", "-c", mount, folder], stdin=PIPE, stdout=PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("this user may not make a mount namespace")
        yield ["nsenter", "--target", str(holder.pid), "--user", "--mount", "--preserve-credentials"]
