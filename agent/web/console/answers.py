"""The editor of an agency's own answers, and its name, greeting and bulletin."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from pydantic import BaseModel, BeforeValidator, Field

from agent.dialogue.domain import FrontDesk
from agent.discourse.acts import Parse, of_type
from agent.discourse.state import Discourse, Message
from agent.runtime.announcing import announce
from agent.runtime.settings.desks import DeskSettings
from agent.runtime.system import System
from agent.understanding.taught import TAUGHT
from agent.understanding.understander import Heard, Understander
from agent.understanding.wordings import ENGINE
from agent.web.console.pages import page, zone_name
from db import answers as store
from db.answers import Answer
from db.zones import in_zone

_LANGUAGES = {"en": "English", "es": "Spanish", "cmn": "Mandarin"}
_BLANK_IS_NONE = BeforeValidator(lambda value: value or None)
Id = Annotated[int, Path(ge=0, lt=2**31)]
Texts = dict[Literal["en", "es", "cmn"], str]


class Draft(BaseModel):
    id: Annotated[int | None, _BLANK_IS_NONE] = None
    question: str
    also: str = ""
    """One wording a line."""
    texts: Texts
    first_day: Annotated[date | None, _BLANK_IS_NONE] = None
    last_day: Annotated[date | None, _BLANK_IS_NONE] = None
    desk: str = ""
    sentence: str = Field("", max_length=store.LONGEST_WORDING)

    def answer(self) -> Answer:
        texts, also = {str(code): text for code, text in self.texts.items()}, tuple(self.also.splitlines())
        return Answer(self.question, texts, also, self.first_day, self.last_day, self.desk, id=self.id)


class Announcing(BaseModel):
    texts: Texts
    until: Annotated[datetime | None, _BLANK_IS_NONE] = None


def answers_router(system: System) -> APIRouter:
    router = APIRouter()

    def languages(*written: store.Texts) -> dict[str, str]:
        """A text in a language that is not served just now must still survive an edit."""
        wanted = {*system.config.languages.served, *(code for texts in written for code in texts)}
        return {code: name for code, name in _LANGUAGES.items() if code in wanted}

    def editor(request: Request, answer: Answer) -> Response:
        desks = DeskSettings.among(system.config.domains).desks
        return page(request, "answer", answer=answer, desks=desks, languages=languages(answer.texts))

    @router.get("/answers")
    def listing(request: Request) -> Response:
        now, said = system.local_now(), store.load_announcements(system.engine)
        said = {kind: each for kind, each in said.items() if each.is_in_force(now)}
        ends_at = said["bulletin"].ends_at if "bulletin" in said else None
        return page(
            request,
            "answers",
            answers=sorted(store.load_answers(system.engine), key=lambda each: each.question.casefold()),
            today=now.date(),
            said=said,
            until=f"{in_zone(ends_at, system.zone):%Y-%m-%dT%H:%M}" if ends_at else "",
            zone=zone_name(system),
            languages=languages(*(each.texts for each in said.values())),
        )

    @router.get("/answers/new")
    def new(request: Request, question: Annotated[str, Query(max_length=store.LONGEST_WORDING)] = "") -> Response:
        return editor(request, Answer(question, {}))

    @router.get("/answers/{id}")
    def edit(request: Request, id: Id) -> Response:
        if not (answer := next((each for each in store.load_answers(system.engine) if each.id == id), None)):
            raise HTTPException(404, "That answer has been changed or removed. Open it from the list of answers.")
        return editor(request, answer)

    @router.post("/answers")
    def save(request: Request, draft: Draft) -> dict[str, str]:
        desk = DeskSettings.among(system.config.domains).desk_of(draft.desk)
        store.save_answer(system.engine, replace(draft.answer(), desk=desk, operator=request.user))
        system.hub.refresh()
        return {"done": "Saved."}

    @router.delete("/answers/{id}")
    def remove(id: Id) -> dict[str, str]:
        store.remove_answer(system.engine, id)
        system.hub.refresh()
        return {"done": "Removed."}

    @router.post("/answers/trial")
    def trial(draft: Draft) -> dict[str, str | list[str]]:
        tried = _Trial(system, store.checked(replace(draft.answer(), texts={"en": "Not needed yet."})))
        return {
            "outcome": tried.outcome(draft.sentence) if draft.sentence.strip() else "",
            "clashes": [*tried.clashes()],
        }

    @router.put("/announcements/{kind}")
    def put_announcement(kind: store.Kind, new: Announcing) -> dict[str, str]:
        texts = {str(code): text for code, text in new.texts.items()}
        done = announce(system.engine, kind, texts, new.until, system.clock())
        system.hub.refresh()
        return {"done": done}

    return router


class _Trial:
    """How the first words of a call would be taken, with a draft and without it."""

    def __init__(self, system: System, draft: Answer) -> None:
        self._system, self._draft = system, replace(draft, first_day=None, last_day=None)
        domains = system.hub.refresh().domains
        if not (desk := next((each for each in domains.values() if isinstance(each, FrontDesk)), None)):
            raise HTTPException(422, "Own answers are switched off, by domains.answers.enabled.")
        others = [each for each in store.load_answers(system.engine) if each.id != draft.id]
        self._is_taken = any(each.key == draft.key for each in others)
        self._without, self._with = (
            Understander({**domains, desk.name: desk.with_answers(answers)})
            for answers in (others, [*others, self._draft])
        )

    def outcome(self, sentence: str) -> str:
        best = self._best(self._with, sentence)
        questions = self._questions(best)
        if len(questions) > 1:
            return f"The caller is asked which is meant: “{questions[0]}” or “{questions[1]}”."
        if questions == [self._draft.question]:
            is_asked = best.acts[0].p <= 0.5
            return "The caller is asked whether this is the question." if is_asked else "It gets this answer."
        return f"It goes to {taker}." if (taker := self._taker(best)) else "It gets no answer. Add it as a wording."

    def clashes(self) -> Iterator[str]:
        if self._is_taken:
            yield "There is an answer to that question already."
            return
        for wording in self._draft.wordings:
            best, before = self._best(self._with, wording), self._best(self._without, wording)
            if self._questions(best) != [self._draft.question]:
                yield f"“{wording}”: {self.outcome(wording)}"
            elif (taker := self._taker(before)) and before.acts[0].p > 0.5:
                yield f"“{wording}” goes to {taker} today. This answer would take it over."

    def _best(self, understander: Understander, sentence: str) -> Parse:
        heard = Heard(sentence, self._system.clock(), Discourse(), True, understander.domains)
        return max(understander.understand(heard), key=lambda parse: parse.p)

    @staticmethod
    def _questions(parse: Parse) -> list[str]:
        return [act.value for act in of_type(parse.acts, "query") if act.slot == TAUGHT]

    def _taker(self, parse: Parse) -> str | None:
        if questions := self._questions(parse):
            return f"the answer “{questions[0]}”"
        if parse.domain != ENGINE:
            return self._system.generator.generate([Message(f"{parse.domain}.subject")])
        commands = [
            act.value for act in of_type(parse.acts, "command") if act.value not in ("off_topic", "unavailable")
        ]
        return f"the line's own “{commands[0].replace('_', ' ')}”" if commands else None
