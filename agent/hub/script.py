"""Hub scripts: read from TOML, and refused at load if any rule could not work."""

import functools
import hashlib
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from agent.errors import WaylineError, explain
from agent.hub.conditions import Condition
from agent.hub.operations import operations_of

SHIPPED = Path(__file__).parent / "scripts"
DEEPEST = 12
"""Of files that include files, and of programs that run programs."""


class Rule(BaseModel):
    """One step of a program: an operation of a server, or another program to `run`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    when: str = "True"
    operation: str = ""
    run: str = ""
    takes: tuple[str, ...] = Field((), alias="in")
    out: tuple[str, ...] = ()
    retrieve: tuple[str, ...] = ()
    store: tuple[str, ...] = ()
    log: tuple[str, ...] = ()

    @functools.cached_property
    def condition(self) -> Condition:
        return Condition(self.when)


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    include: list[str] = []
    servers: list[str] = []
    inputs: list[str] = []
    programs: dict[str, list[dict[str, Any]]] = {}


@dataclass(frozen=True)
class Script:
    name: str
    digest: str
    servers: frozenset[str]
    programs: Mapping[str, tuple[Rule, ...]]


def load_script(path: Path, servers: Mapping[str, type]) -> Script:
    """Read a script and what it includes, and check every rule against the servers' classes."""
    files = list(_read_with_includes(path, ()))
    programs = {
        program: tuple(_rule(source, program, fields) for fields in rules)
        for source, file in files
        for program, rules in file.programs.items()
    }
    listed = frozenset(server for _, file in files for server in file.servers)
    if unknown := sorted(listed - servers.keys()):
        raise WaylineError(f"{path}: there is no server {unknown[0]!r}; the servers are {', '.join(sorted(servers))}")
    known_keys = {key for _, file in files for key in file.inputs}
    known_keys |= {key for rules in programs.values() for rule in rules for key in rule.out}
    for program, rules in programs.items():
        for rule in rules:
            try:
                _check_keys(rule, known_keys)
                if rule.run:
                    _check_call(rule, programs, (program,))
                else:
                    _check_operation(rule, {name: servers[name] for name in listed})
            except ValueError as error:
                raise WaylineError(f"{path}: rule {rule.name!r} of program {program!r}: {error}") from error
    content = "".join(file.model_dump_json() for _, file in files)
    return Script(path.stem, hashlib.sha256(content.encode()).hexdigest()[:12], listed, programs)


def _read_with_includes(path: Path, including: tuple[Path, ...]) -> Iterator[tuple[Path, _File]]:
    if len(including) > DEEPEST:
        raise WaylineError(f"{including[0]}: its includes are nested more than {DEEPEST} deep")
    try:
        if path.resolve() in including:
            raise WaylineError(f"{path} includes itself")
        file = _File.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, RuntimeError) as error:
        raise WaylineError(f"{path}: {explain(error)}") from error
    for name in file.include:
        included = path.parent / name if name.endswith(".toml") else SHIPPED / f"{name}.toml"
        yield from _read_with_includes(included, (*including, path.resolve()))
    yield path, file


def _rule(source: Path, program: str, fields: dict[str, Any]) -> Rule:
    try:
        return Rule.model_validate(fields)
    except ValidationError as error:
        name = fields.get("name", "without a name")
        raise WaylineError(f"{source}: rule {name!r} of program {program!r}: {explain(error)}") from error


def _check_keys(rule: Rule, known: set[str]) -> None:
    if bool(rule.operation) == bool(rule.run):
        raise ValueError("it needs exactly one of `operation` and `run`")
    if unknown := sorted(rule.condition.keys.union(rule.takes, rule.retrieve, rule.store, rule.log) - known):
        raise ValueError(f"no input or rule gives the key {unknown[0]!r}")


def _check_call(rule: Rule, programs: Mapping[str, tuple[Rule, ...]], callers: tuple[str, ...]) -> None:
    if rule.run not in programs:
        raise ValueError(f"there is no program {rule.run!r}")
    if rule.run in callers:
        raise ValueError(f"program {rule.run!r} would run itself")
    if len(callers) > DEEPEST:
        raise ValueError(f"programs run one another more than {DEEPEST} deep")
    for inner in {inner.run: inner for inner in programs[rule.run] if inner.run}.values():
        _check_call(inner, programs, (*callers, rule.run))


def _check_operation(rule: Rule, servers: Mapping[str, type]) -> None:
    server, _, name = rule.operation.partition(".")
    if server not in servers:
        raise ValueError(f"the script lists no server {server!r}")
    signature = operations_of(servers[server]).get(name)
    if signature is None:
        raise ValueError(f"server {server!r} has no operation {name!r}")
    for problem, keys in (
        ("does not take", set(rule.takes) - signature.takes),
        ("needs", signature.needs - set(rule.takes)),
        ("does not give", set(rule.out) - signature.gives),
    ):
        if keys:
            raise ValueError(f"{rule.operation} {problem} {min(keys)!r}")
