"""What other people's programs can rely on. `python -m tests.compatibility.surface` pins whatever is new."""

import inspect
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest import mock

import typer
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from pydantic import BaseModel

import agent.api
import agent.kit
from agent.cli.main import app
from agent.runtime.config import Config
from agent.service.metrics import Metrics
from agent.service.monitor import monitor_app
from agent.web.server import WebServer
from telephony.audiosocket_server import AudioSocketServer
from telephony.twilio_server import TwilioServer
from tests.systems import system_over

PINNED = Path(__file__).with_name("surface.json")
REQUIRED = "requires "
_MADE_BY_US = ("Session", "Lookup")


def surface(system):
    """For each public thing, what it offers and what it requires."""
    parts = [*_python(agent.api), *_python(agent.kit), *_commands(typer.main.get_command(app)), *_routes(system)]
    return {name: sorted(facts) for name, facts in parts}


def breaks(pinned, now):
    """Whatever was offered and is gone, and whatever is newly required."""
    for name, facts in pinned.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        yield from (f"{name} lost {fact}" for fact in facts if fact not in now[name] and not fact.startswith(REQUIRED))
        yield from (f"{name} now {fact}" for fact in now[name] if fact not in facts and fact.startswith(REQUIRED))


def _python(module):
    for name in module.__all__:
        thing, title = getattr(module, name), f"{module.__name__}.{name}"
        if not inspect.isclass(thing):
            yield title, _parameters(thing) if inspect.isfunction(thing) else []
        elif issubclass(thing, BaseModel):
            yield title, thing.model_fields
        else:
            yield title, getattr(thing, "__annotations__", {}).keys() - {key for key in dir(thing) if key[0] == "_"}
            # What a TableDomain's methods do is between it and the engine.
            for key, member in vars(thing).items() if name != "TableDomain" else ():
                if not key.startswith("_") or key == "__enter__" or (key == "__init__" and name not in _MADE_BY_US):
                    yield f"{title}.{key}", _parameters(member) if inspect.isfunction(member) else []


def _parameters(function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield "*" if each.kind is each.VAR_POSITIONAL else "**"
            continue
        yield f"{each.name}="
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{place}: {each.name}"
        if each.default is each.empty:
            yield REQUIRED + each.name


def _commands(command, title="wayline"):
    facts, arguments = [], 0
    for each in command.params:
        if each.param_type_name == "argument":
            arguments += 1
            names = [f"argument {arguments}"]
        else:
            names = [name if each.is_flag else f"{name} VALUE" for name in each.opts + each.secondary_opts]
        facts += names + [REQUIRED + names[0]] * each.required
    yield title, facts
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        yield from _commands(command.get_command(None, name), f"{title} {name}")


def _routes(system):
    twilio = {"listen": "127.0.0.1:0", "public_url": "https://bus.example.org", "auth_token": "token"}
    # The servers keep their applications to themselves, so they are noted as they are made.
    with mock.patch.object(FastAPI, "setup", autospec=True, side_effect=FastAPI.setup) as made:
        with ThreadPoolExecutor(1) as pool:
            WebServer(system, pool)
        monitor_app(list, Metrics(), AudioSocketServer(Config().audiosocket, 1))
        TwilioServer(Config(twilio=twilio).twilio, 1)
    for server, call in zip(("web", "console", "monitor", "twilio"), made.call_args_list, strict=True):
        if server == "console":  # only its own pages use its routes
            continue
        for context in iter_route_contexts(call.args[0].routes):
            route = getattr(context, "starlette_route", None) or context
            query = getattr(getattr(route, "dependant", None), "query_params", ())
            facts = [f"?{each.alias}" for each in query]
            facts += [REQUIRED + each.alias for each in query if each.field_info.is_required()]
            for method in getattr(route, "methods", None) or ["*"]:
                yield f"{server}: {method} {route.path}", facts


def web_system(logs):
    return closing(system_over(None, logs, "talk", web={"listen": "127.0.0.1:0"}))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as logs, web_system(Path(logs)) as system:
        now = surface(system)
    if PINNED.exists() and (broken := list(breaks(json.loads(PINNED.read_text()), now))):
        raise SystemExit("\n".join(broken))
    lines = (f"{json.dumps(name)}: {json.dumps(facts)}" for name, facts in sorted(now.items()))
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
