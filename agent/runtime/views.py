"""A turn as a page or a program is given it: all that a traveller may see, and nothing of the operator's."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from pydantic import BaseModel

from agent.dialogue.display import Display, Tappable
from agent.dialogue.pointing import Tap, Target
from agent.dialogue.screen import Screen, screen_of
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message
from agent.runtime.system import System
from agent.speech.languages import ENGLISH
from agent.turnlog.records import TurnRecord

_WORTH_SHOWING, _WORTH_OFFERING, _SURE = 0.15, 0.01, 0.75
_MOST_RIVALS = 5


class Slot(BaseModel):
    """One thing that is believed."""

    slot: str
    name: str
    value: str
    is_sure: bool
    options: list[Tappable]
    """The values that it may have, likeliest first. Tapping one settles it."""
    lead_in: str
    """Words that, put before a typed value, aim it at this slot."""


class TurnView(BaseModel):
    turn: int
    """0 is the greeting."""
    heard: str
    """The words as typed or recognized."""
    reply: str
    ended: bool
    domain: str | None
    belief: dict[str, list[dict[str, Any]]]
    """For each slot, its values with their `p`, likeliest first."""
    answer: list[dict[str, Any]] | None
    """The rows that answer this turn's question. Null if none was answered."""
    slots: list[Slot]
    choices: list[Tappable]
    """Answers to the reply's question."""
    display: Display | None
    """The answer, for the eye."""
    language: str = "en"
    """The reply's: en, es or cmn."""

    def taps(self) -> Iterator[Target]:
        yield from (*self.choices, *(option for slot in self.slots for option in slot.options))


def view_of(record: TurnRecord, system: System) -> TurnView:
    domain = system.domains.get(record.domain or "")
    language = record.frame.language if record.frame else ENGLISH
    captions = _Captions(screen_of(domain, language), record, system) if domain else None
    # It is all in the reply, and the domain is by now the one that it interrupted.
    is_own_answer = record.frame and any(each.key == "answers.text" for each in record.frame.messages)
    return TurnView(
        turn=record.turn or 0,
        heard=record.input.text or record.input.keys or (record.nbest[0].text if record.nbest else ""),
        reply=record.reply,
        ended=record.ended,
        language=language,
        domain=record.domain,
        belief=record.belief,
        answer=record.answer,
        slots=list(captions.slots()) if captions else [],
        choices=captions.choices() if captions else [],
        display=captions.screen.display(record.answer) if captions and record.answer and not is_own_answer else None,
    )


class _Captions:
    def __init__(self, screen: Screen, record: TurnRecord, system: System) -> None:
        self.screen, self._record, self._generator = screen, record, system.generator.in_language(screen.language)
        self._today = record.now.date() if record.now else date.min

    def slots(self) -> Iterator[Slot]:
        say = self.screen.say
        for slot, ranked in self._record.belief.items():
            if not ranked or ranked[0]["p"] < _WORTH_SHOWING:
                continue
            if caption := self.screen.caption(slot, ranked[0]["value"], self._today, self._generator):
                is_sure = ranked[0]["p"] >= _SURE
                values = [each["value"] for each in ranked[is_sure:_MOST_RIVALS] if each["p"] >= _WORTH_OFFERING]
                options = [tap for value in values if (tap := self._naming(slot, value))]
                others = self.screen.alternatives(slot).items()
                options += [
                    self._tap(say(label), act)
                    for label, act in others
                    if act.value not in (ranked[0]["value"], *values)
                ]
                facts = {"name": say(caption.name), "value": say(caption.value), "lead_in": caption.lead_in}
                yield Slot(slot=slot, is_sure=is_sure, options=options, **facts)

    def choices(self) -> list[Tap]:
        asked = self._record.system_acts
        if of_type(asked, "confirm", "offer"):
            generator = self._generator
            answers = (Act("affirm"), Act("negate"))
            return [self._tap(generator.generate([Message(f"meta.said_{act.type}")])[:-1], act) for act in answers]
        return [tap for act in of_type(asked, "choose") if (tap := self._naming(act.slot, act.value))]

    def _naming(self, slot: str, value: str) -> Tap | None:
        if not (caption := self.screen.caption(slot, value, self._today, self._generator)):
            return None
        lead_in = caption.lead_in if self.screen.language == ENGLISH else ""
        return self._tap(f"{lead_in} {self.screen.say(caption.value)}".strip(), Act("inform", slot, value))

    def _tap(self, label: str, act: Act) -> Tap:
        return Tap(domain=self.screen.domain.name, label=label, acts=(act,))
