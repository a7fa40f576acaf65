"""Operators' aliases and pronunciations."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from pydantic import BaseModel

from agent.runtime.system import System
from agent.turnlog.index import CallIndex
from agent.understanding.lexicon import sound_alike, vocabulary_of
from agent.understanding.words import words_of
from agent.web.console.chores import Chores
from agent.web.console.fields import Name
from agent.web.console.naming import known_names
from agent.web.console.needs import names_needed
from agent.web.console.pages import counted, page
from agent.web.console.sound import as_wav
from db import names as store

_MOST_SUGGESTIONS = 3
_MOST_WORDS = 8


class NewName(BaseModel):
    kind: store.Kind
    said: Name
    name: Name = ""


def names_router(system: System, index: CallIndex, chores: Chores) -> APIRouter:
    router = APIRouter()

    def listing(request: Request) -> Response:
        entries = store.load_names(system.engine)
        vocabulary = vocabulary_of(system.hub.refresh().domains, system.clock())
        doubtful = (entry for entry in entries if entry.kind == "alias" and words_of(entry.name) not in vocabulary)
        lost = {entry.id for entry in doubtful if not _is_known(system, entry.name)}
        return page(request, "names", entries=entries, lost=lost, caught=names_needed(index, entries)[0])

    @router.get("/names")
    async def names(request: Request) -> Response:
        chores.keep_up()
        return await asyncio.to_thread(listing, request)

    @router.get("/names/known")
    def known(like: Annotated[Name, Query()]) -> list[str]:
        return known_names(system, like)

    @router.get("/names/sound")
    def sound(words: Annotated[Name, Query()]) -> Response:
        return as_wav(system.voice().speak(words))

    @router.post("/names")
    def add(request: Request, new: NewName) -> dict[str, str]:
        said, name = " ".join(new.said.split()), " ".join(new.name.split())
        if new.kind != "ignored":
            _check(system, new.kind, said, name)
            _refuse_a_clash(store.load_names(system.engine), said, name)
        if not store.add_name(system.engine, new.kind, said, name, request.user):
            raise HTTPException(409, "That has an entry already. Remove it first.")
        system.hub.refresh()
        done = {"alias": f"now means {name}", "pronunciation": f"is now how {name} is said", "ignored": "is ignored"}
        entries = store.load_names(system.engine)
        caught = names_needed(index, entries)[0].get(next(each.id for each in entries if each.said == said))
        helped = len(caught.calls) if caught and new.kind != "ignored" else 0
        past = f" It would have helped {counted(helped, 'past call')}, listed under Names." if helped else ""
        return {"done": f"“{said}” {done[new.kind]}.{past}"}

    @router.delete("/names/{id}")
    def remove(id: Annotated[int, Path(ge=0, lt=2**31)]) -> dict[str, str]:
        store.remove_name(system.engine, id)
        system.hub.refresh()
        return {"done": "Removed."}

    return router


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
    if not (_is_known(system, name) or (kind == "pronunciation" and _is_part_of_a_name(system, name))):
        near = " or ".join(known_names(system, name)[:_MOST_SUGGESTIONS])
        raise HTTPException(422, f"The data has nothing called “{name}”." + (f" Do you mean {near}?" if near else ""))


def _is_part_of_a_name(system: System, name: str) -> bool:
    words = f" {' '.join(words_of(name))} "
    return any(words in f" {' '.join(phrase)} " for phrase in vocabulary_of(system.domains, system.clock()))


def _refuse_a_clash(entries: Sequence[store.OperatorName], said: str, name: str) -> None:
    rivals = [each for each in entries if each.kind != "ignored" and words_of(each.name) != words_of(name)]
    alike = sound_alike([*(each.said for each in rivals), said])
    for at, rival in enumerate(rivals):
        if alike[at, -1] or alike[-1, at]:
            raise HTTPException(
                409, f"“{said}” sounds like “{rival.said}”, which means {rival.name}. Remove that first."
            )
