"""The names that callers said and the data lacks, and the aliases and pronunciations made of them."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from pydantic import BaseModel, StringConstraints

from agent.runtime.system import System
from agent.turnlog.index import CallIndex
from agent.understanding.lexicon import vocabulary_of
from agent.understanding.words import words_of
from agent.web.console.chores import Chores
from agent.web.console.naming import known_names, name_of
from agent.web.console.pages import page
from agent.web.console.sound import as_wav
from db import names as store

_MOST_SHOWN = 50
_MOST_SUGGESTIONS = 3
_MOST_WORDS = 8
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100, pattern=r"^[^\x00-\x1f]*$")]


class NewName(BaseModel):
    kind: store.Kind
    said: Text
    name: Text = ""


@dataclass
class Unknown:
    said: str
    key: str
    turn: int
    latest: str
    times: int = 0
    slots: set[str] = field(default_factory=set)
    meant: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By domain, slot and value."""


def names_router(system: System, index: CallIndex, chores: Chores) -> APIRouter:
    router = APIRouter()

    def suggested(unknown: Unknown) -> list[str]:
        meant = (name_of(system, *each) for each, _ in unknown.meant.most_common(_MOST_SUGGESTIONS))
        return list(dict.fromkeys(filter(None, meant)))

    def listing(request: Request) -> Response:
        entries = store.load_names(system.engine)
        vocabulary = vocabulary_of(system.hub.refresh().domains, system.clock())
        settled = {words_of(entry.said) for entry in entries} | vocabulary
        waiting = [each for each in _unknown(index) if words_of(each.said) not in settled]
        shown = [(each, suggested(each)) for each in waiting[:_MOST_SHOWN]]
        doubtful = (entry for entry in entries if entry.kind == "alias" and words_of(entry.name) not in vocabulary)
        lost = {entry.id for entry in doubtful if not _is_known(system, entry.name)}
        return page(request, "names", unknown=shown, more=len(waiting) - len(shown), entries=entries, lost=lost)

    @router.get("/names")
    async def names(request: Request) -> Response:
        chores.keep_up()
        return await asyncio.to_thread(listing, request)

    @router.get("/names/known")
    def known(like: Annotated[Text, Query()]) -> list[str]:
        return known_names(system, like)

    @router.get("/names/sound")
    def sound(words: Annotated[Text, Query()]) -> Response:
        return as_wav(system.voice().speak(words))

    @router.post("/names")
    def add(request: Request, new: NewName) -> dict[str, str]:
        said, name = " ".join(new.said.split()), " ".join(new.name.split())
        if new.kind != "ignored":
            _check(system, new.kind, said, name)
        if not store.add_name(system.engine, new.kind, said, name, request.user):
            raise HTTPException(409, "That has an entry already. Remove it first.")
        system.hub.refresh()
        done = {"alias": f"now means {name}", "pronunciation": f"is now how {name} is said", "ignored": "is ignored"}
        return {"done": f"“{said}” {done[new.kind]}."}

    @router.delete("/names/{id}")
    def remove(id: Annotated[int, Path(ge=0, lt=2**31)]) -> dict[str, str]:
        store.remove_name(system.engine, id)
        system.hub.refresh()
        return {"done": "Removed."}

    return router


def _unknown(index: CallIndex) -> list[Unknown]:
    """The commonest first, and among equals the latest."""
    found: dict[str, Unknown] = {}
    for row in index.unknown_names():
        unknown = found.setdefault(row["said"], Unknown(row["said"], row["key"], row["turn"], row["latest"]))
        unknown.times += row["times"]
        unknown.slots.add(row["slot"])
        if row["meant"]:
            unknown.meant[row["domain"], row["slot"], row["meant"]] += row["times"]
    return sorted(found.values(), key=lambda each: -each.times)


def _is_known(system: System, name: str) -> bool:
    return words_of(name) in map(words_of, known_names(system, name))


def _check(system: System, kind: store.Kind, said: str, name: str) -> None:
    words = words_of(said)
    if not any(map(str.isalpha, "".join(words))) or len(words) > _MOST_WORDS:
        raise HTTPException(422, f"Give what callers say, in 1 to {_MOST_WORDS} words.")
    if not words_of(name):
        raise HTTPException(422, "Give the name that it stands for.")
    if kind == "alias" and words in vocabulary_of(system.domains, system.clock()):
        raise HTTPException(422, f"“{said}” means something already, so it cannot be an alias.")
    if kind == "alias" and not _is_known(system, name):
        near = " or ".join(known_names(system, name)[:_MOST_SUGGESTIONS])
        raise HTTPException(422, f"The data has nothing called “{name}”." + (f" Do you mean {near}?" if near else ""))
