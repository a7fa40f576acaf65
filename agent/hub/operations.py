"""How a server offers operations to the hub."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

Token = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., Token])


def operation(*gives: str) -> Callable[[Method], Method]:
    """Mark a method as an operation. Its parameters are the keys it takes; `gives` are those it may return."""

    def mark(method: Method) -> Method:
        method.gives = frozenset(gives)  # type: ignore[attr-defined]
        return method

    return mark


@dataclass(frozen=True)
class Signature:
    takes: frozenset[str]
    needs: frozenset[str]
    gives: frozenset[str]


def operations_of(server: type) -> dict[str, Signature]:
    """A server's operations, read from its class so that a script is checked before any model loads."""
    found = {}
    for name, method in inspect.getmembers(server, lambda member: hasattr(member, "gives")):
        parameters = list(inspect.signature(method).parameters.values())[1:]
        found[name] = Signature(
            takes=frozenset(parameter.name for parameter in parameters),
            needs=frozenset(parameter.name for parameter in parameters if parameter.default is parameter.empty),
            gives=method.gives,
        )
    return found
