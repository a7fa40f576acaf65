"""Giving an answer, handing over to a person, taking a message, and going back to the caller's trip."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Engine

from agent.dialogue.turn import Turn
from agent.discourse.acts import DICTATION, Act, mass, of_type
from agent.discourse.belief import Belief
from agent.discourse.state import Message, Topic
from agent.runtime.settings.desks import DeskSettings
from agent.turnlog.masking import masked
from agent.understanding.router import EMERGENCY
from agent.understanding.taught import TAUGHT
from db.answers import Answer
from db.messages import LeftMessage, add_to_message
from db.recording import recorded_queries
from db.rehearsal import stand_ins

_SURE, _LIKELY, _A_RIVAL = 0.8, 0.55, 0.25
_AN_ALARM = 0.25
_MOST_PARTS = 8
_SHORTEST_CARD_NUMBER = 13


@dataclass(frozen=True)
class Agency:
    engine: Engine
    settings: DeskSettings
    answers: Mapping[str, Answer]
    """By their questions."""


class Memory(BaseModel):
    back_to: str | None = None
    """The domain that was interrupted."""
    about: str = ""
    desk: str = ""
    """Empty for the person at `calls.transfer_to`."""
    message_turns: list[int] = []


class Exchange:
    """One turn."""

    def __init__(self, agency: Agency, turn: Turn, now: datetime) -> None:
        self._agency, self._turn, self._now = agency, turn, now
        self._memory = Memory(back_to=turn.previous) if turn.is_resumed else Memory.model_validate(turn.memory)
        self._asked = () if turn.is_resumed else turn.before.asked

    def respond(self) -> None:
        turn = self._turn
        informs = {act.slot: act.value for act in reversed(of_type(turn.heard, "inform"))}
        if DICTATION.slot in informs:
            self._keep(informs[DICTATION.slot])
        elif TAUGHT in informs:
            self._answer(informs[TAUGHT])
        elif queries := of_type(turn.heard, "query"):
            self._take_up(queries)
        elif turn.said("negate"):
            self._declined()
        elif turn.said("affirm"):
            self._accepted()
        else:
            self._ask_again()
        turn.memory, turn.belief = self._memory.model_dump(), Belief()

    def _take_up(self, queries: list[Act]) -> None:
        best, rivals = queries[0], [act.value for act in queries[:2] if act.p >= _A_RIVAL]
        was_offered = any(act.value == best.value for act in of_type(self._asked, "choose", "confirm"))
        if best.slot != TAUGHT:
            self._untaught(best.value)
        elif best.p >= _SURE or was_offered:
            self._answer(best.value)
        elif best.p >= _LIKELY:
            self._turn.say("closest", question=best.value)
            self._answer(best.value)
        elif len(rivals) > 1:
            self._turn.ask("choose", [Act("choose", TAUGHT, each) for each in rivals], questions=rivals)
        else:
            self._turn.ask("confirm", [Act("confirm", TAUGHT, best.value)], question=best.value)

    def _answer(self, question: str) -> None:
        answer = self._agency.answers.get(question)
        if not (answer and answer.is_in_force(self._now.date())):
            return self._untaught("other")
        if answer.source_id:
            self._turn.say("sample")
        self._turn.say("text", texts=answer.texts)
        self._turn.answer = [{"question": answer.question, "answer": next(iter(answer.texts.values()))}]
        if answer.desk not in self._agency.settings.desks:
            return self._go_back()
        self._memory.about, self._memory.desk = answer.question, answer.desk
        self._hand_over()

    def _untaught(self, matter: str) -> None:
        desks = self._agency.settings.desks
        self._memory.about = matter.replace("_", " ")
        self._memory.desk = next((name for name, desk in desks.items() if matter in desk.topics), "")
        if matter != "person":
            self._turn.say("cannot", matter=matter, is_unsupported=True)
        self._hand_over(is_asked_for=matter == "person")

    def _hand_over(self, is_asked_for: bool = False) -> None:
        turn, settings, name = self._turn, self._agency.settings, self._memory.desk
        desk = settings.desks.get(name)
        opens = (desk or settings).next_open(self._now)
        if opens == self._now and (turn.can_put_through if desk else turn.can_transfer):
            if not is_asked_for:
                return turn.ask("offer_transfer", [Act("offer", value="transfer")], desk=name)
            turn.say("transferring", desk=name)
            turn.transfers, turn.transfer_to = True, desk.dialled if desk else None
            return None
        if opens != self._now:
            days = opens and (opens.date() - self._now.date()).days
            turn.say("closed", desk=name, opens=opens and opens.isoformat(), days=days)
        elif is_asked_for:
            turn.messages.append(Message("meta.no_person"))
        if desk and not desk.is_sip:
            turn.say("number", desk=name, number=desk.number)
        elif opens == self._now:
            turn.messages += turn.contacts
        if settings.take_messages:
            return turn.ask("offer_message", [Act("offer", value="message")])
        return self._go_back()

    def _accepted(self) -> None:
        turn = self._turn
        if confirmed := of_type(self._asked, "confirm"):
            self._answer(confirmed[0].value)
        elif turn.was_offered("transfer"):
            self._hand_over(is_asked_for=True)
        elif turn.was_offered("message"):
            self._memory.message_turns = []
            turn.ask("dictate", [DICTATION])
        elif turn.was_offered("as_it_is"):
            turn.say("passed_on")
            self._go_back()
        else:
            self._ask_again()

    def _declined(self) -> None:
        if self._turn.was_offered("as_it_is"):
            self._turn.ask("add", [DICTATION])
        elif of_type(self._asked, "confirm", "choose"):
            self._untaught("other")
        else:
            self._turn.messages.append(Message("meta.noted"))
            self._go_back()

    def _ask_again(self) -> None:
        if self._asked:
            self._turn.question = self._turn.before.question
        else:
            self._go_back()

    def _keep(self, words: str) -> None:
        """Each part is stored at once, since callers hang up as soon as they have spoken."""
        turn, memory = self._turn, self._memory
        conversation, _, number = turn.identity.rpartition("/")
        words = masked(words, _SHORTEST_CARD_NUMBER)
        memory.message_turns.append(int(number))
        first = memory.message_turns[0]
        message = LeftMessage(conversation, memory.about, memory.desk, turn.caller, {number: words}, first, self._now)
        if stand_ins() is None:
            with recorded_queries():  # the caller's number must stay out of the log
                add_to_message(self._agency.engine, message)
        if mass(turn.heard, "query", value=EMERGENCY) >= _AN_ALARM:
            facts = {"number": turn.settings.emergency_number, "can_transfer": turn.can_transfer}
            turn.messages.append(Message("meta.emergency", facts))
        turn.done = Message(f"{turn.domain}.kept", {"turn": int(number)})
        turn.say("read_back", words=words.rstrip(".。 "), is_more=len(memory.message_turns) > 1)
        if len(memory.message_turns) < _MOST_PARTS:
            turn.ask("as_it_is", [Act("offer", value="as_it_is"), DICTATION])
        else:
            turn.say("passed_on")
            self._go_back()

    def _go_back(self) -> None:
        """A question that the trip was waiting on is put again. What was said back in it is no longer fresh."""
        turn = self._turn
        name = self._memory.back_to if self._memory.back_to in turn.topics else None
        topic = turn.topics[name] if name else Topic()
        if topic.question and any(act.type != "echo" for act in topic.asked):
            turn.say("back")
            turn.messages.append(topic.question.message)
        else:
            turn.say("what_else")
            topic = replace(topic, question=topic.question and replace(topic.question, acts=()))
        turn.returns_to = name, topic
