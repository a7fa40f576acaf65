"""The optional parts and the system's libraries, and how to install one that is missing."""

import json
import re
import shlex
import sys
from importlib.metadata import distribution
from importlib.util import find_spec
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname


class Extra(NamedTuple):
    module: str
    purpose: str


EXTRAS = {
    "nats": Extra("nats", "Working across several machines"),
    "postgres": Extra("psycopg", "A PostgreSQL database"),
    "reports": Extra("matplotlib", "A report or a plot"),
    "sip": Extra("baresip", "A SIP call"),
    "system-voice": Extra("pyttsx3", "The system voice"),
    "twilio": Extra("twilio", "A Twilio line"),
    "vosk": Extra("vosk", "The Vosk recognizer"),
}
# What the packages' wheels load from the system, by the Debian package that has it.
_DEBIAN_PACKAGES = {"libexpat": "libexpat1", "libstdc++": "libstdc++6", "libz": "zlib1g"}


def is_installed(extra: str) -> bool:
    return find_spec(EXTRAS[extra].module) is not None


def needs(extra: str) -> str:
    return f"{EXTRAS[extra].purpose} needs the `{extra}` extra. Install it with: {install_command(extra)}"


def missing_extra(error: BaseException | None) -> str | None:
    """What to install, if this error or one of its causes is the lack of an extra."""
    while error:
        if isinstance(error, ModuleNotFoundError):
            package = (error.name or "").partition(".")[0]
            return next((needs(name) for name, extra in EXTRAS.items() if extra.module == package), None)
        error = error.__cause__
    return None


def missing_library(error: BaseException | None) -> str | None:
    """What to install, if this error or one of its causes is the lack of a shared library."""
    while error:
        if found := re.search(r"((lib[\w+-]+)\.so[\d.]*): cannot open shared object file", str(error)):
            package = _DEBIAN_PACKAGES.get(found[2])
            hint = f": on Debian or Ubuntu, `apt-get install {package}`" if package else ""
            return f"the system library {found[1]} is missing. Install the package that has it{hint}."
        error = error.__cause__
    return None


def install_command(extra: str) -> str:
    """Names the place that this copy came from: on PyPI, the bare name is not ours."""
    installed = distribution("wayline")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if "url" not in origin:
        wanted = [f"PATH/TO/wayline[{extra}]"]
    elif vcs := origin.get("vcs_info"):
        wanted = [f"wayline[{extra}] @ {vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"]
    elif origin.get("dir_info", {}).get("editable"):
        wanted = ["--editable", f"{url2pathname(urlsplit(origin['url']).path)}[{extra}]"]
    else:
        wanted = [f"wayline[{extra}] @ {origin['url']}"]
    # An environment that uv made has no pip.
    if (installed.read_text("INSTALLER") or "").strip() == "uv":
        return shlex.join(["uv", "pip", "install", "--python", sys.executable, *wanted])
    return shlex.join([sys.executable, "-m", "pip", "install", *wanted])
