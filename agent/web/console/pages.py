"""Filling in the console's templates. Every value is escaped."""

from pathlib import Path
from typing import Any

from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import HTTPConnection

from agent.evaluation.report.numbers import duration, share
from agent.runtime.system import System

HOME = "/console"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters.update(
    zip=zip,
    share=share,
    duration=duration,
    number="{:,}".format,
    of=counted,
)


def fragment(name: str, /, **values: Any) -> str:
    return _templates.get_template(f"{name}.html").render(values)


def page(request: HTTPConnection, name: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(fragment(name, operator=request.scope.get("user"), **values), status)


def zone_name(system: System) -> str:
    return system.zone.key.replace("_", " ") if system.zone else f"the server's zone, {system.local_now():%Z}"


def go_to(path: str) -> RedirectResponse:
    """By path alone: behind a proxy, our own scheme and host are not the browser's."""
    return RedirectResponse(HOME + path, 303)
