"""Which of a domain's settings go into the logs. Text may be a secret or someone's own, so by default none does."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from agent.errors import WaylineError
from agent.installed import load


@dataclass(frozen=True)
class Logged:
    """In a field's `Annotated` type: a replay needs it. `cut` leaves of its JSON value what may be kept."""

    cut: Callable[[Any], Any] = lambda value: value


def only_the_host(address: str) -> str:
    """A key to a service may be anywhere else in a URL. A replay asks only whether there was an address."""
    found = re.match(r"(\w+://)(?:.*@)?([\w.:\[\]-]*)", address)
    return "".join(found.groups()) if found else address and "withheld"


def logged_tables(tables: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    return {name: _logged_table(name, dict(table)) for name, table in tables.items()}


def _logged_table(name: str, table: dict[str, Any]) -> dict[str, Any]:
    switch = {"enabled": table.pop("enabled")} if "enabled" in table else {}
    try:
        return switch | _logged(load(name).Settings.model_validate(table)) if table else switch
    except (WaylineError, AttributeError, ValueError):  # opening the domain says what is wrong, if it is on
        return switch


def _logged(settings: BaseModel) -> dict[str, Any]:
    logged = {}
    for name, plain in settings.model_dump(mode="json", exclude_unset=True).items():
        if not (field := type(settings).model_fields.get(name)):
            continue
        value, kinds = getattr(settings, name), (field.annotation, *get_args(field.annotation))
        if mark := next((each for each in field.metadata if isinstance(each, Logged)), None):
            logged[name] = mark.cut(plain)
        elif isinstance(value, int | float) or any(get_origin(kind) is Literal for kind in kinds):
            logged[name] = plain
        elif isinstance(value, BaseModel):
            logged[name] = _logged(value)
        elif isinstance(value, list | tuple) and value and isinstance(value[0], BaseModel):
            logged[name] = [_logged(each) for each in value]
        elif isinstance(value, dict) and value and all(isinstance(each, BaseModel) for each in value.values()):
            logged[name] = {key: _logged(each) for key, each in value.items()}
    return logged
