"""Servers between the caller's acts and the words of the reply."""

from dataclasses import dataclass, replace
from datetime import datetime

from agent.dialogue import barge_in, rating
from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Domains
from agent.dialogue.generation import Generator, joined
from agent.dialogue.meta import MetaManager, owed
from agent.dialogue.mishearings import without_mishearings, without_the_overruled
from agent.dialogue.tracking.tracker import Tracker
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.state import Delivery, DialogueState, Discourse, Message, Occasion, ReplyFrame
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis
from db.recording import recorded_queries

_LIKELY, _SAFE_TO_QUOTE = 0.5, 0.75


@dataclass(frozen=True)
class MetaServer:
    manager: MetaManager

    @operation("state", "frame")
    def greet(self, now: datetime, occasion: Occasion | None = None) -> Token:
        state, frame = _opening_for(occasion) if occasion else self.manager.greet(now)
        return {"state": state, "frame": frame}

    @operation("can_transfer")
    def check_hours(self, now: datetime) -> Token:
        desk = self.manager.front_desk
        return {"can_transfer": not desk or desk.is_staffed(now)}

    @operation("state", "frame", "rating", "domain", "acts")
    def intercept(
        self,
        state: DialogueState,
        acts: tuple[Act, ...] = (),
        domain: str | None = None,
        silence: bool = False,
        keys: str | None = None,
        nbest: list[Hypothesis] | None = None,
        can_transfer: bool = False,
        glossed: list[Hypothesis] | None = None,
    ) -> Token:
        state = replace(state, can_transfer=can_transfer)
        is_elsewhere = mass(acts, "command", value="repeat") + can_transfer * mass(acts, "command", value="person")
        if rating.is_asked(state) and not state.ended and is_elsewhere < _LIKELY:
            given = rating.rating_in(glossed or nbest or [])
            is_declined = silence or mass(acts, "negate") + mass(acts, "command", value="goodbye") >= _LIKELY
            state, last = rating.reply(state, given, is_declined)
            return {"state": state, "frame": last} | ({"rating": given} if given else {})
        matter, desk = self.manager.for_the_desk(state, acts), self.manager.front_desk
        state, frame = self.manager.intercept(state, acts, domain, silence, bool(keys))
        if desk and matter:
            return {"state": state, "frame": frame, "domain": desk.name, "acts": (Act("query", value=matter),)}
        return {"state": state, "frame": frame}

    @operation("state", "frame")
    def close(self, state: DialogueState, frame: ReplyFrame) -> Token:
        if frame.ends_call and self.manager.settings.ask_rating:
            state, frame = rating.ask_before_goodbye(state, frame)
        return {"state": state, "frame": frame}


def _opening_for(occasion: Occasion) -> tuple[DialogueState, ReplyFrame]:
    """People talk as they pick up, so the news is owed until it has been heard."""
    topic = occasion.topic
    messages = (*occasion.introduction, occasion.news, *([topic.question.message] if topic.question else []))
    discourse = Discourse(trip=occasion.trip).with_topic(occasion.domain, topic)
    delivery = Delivery(messages, discourse, topic, is_new_subject=True, reports=occasion.news)
    return DialogueState(discourse, delivery=delivery), ReplyFrame(messages)


@dataclass(frozen=True)
class TrackerServer:
    tracker: Tracker
    settings: DialogueSettings

    @operation("state", "acts")
    def track(self, state: DialogueState, domain: str, acts: tuple[Act, ...]) -> Token:
        topic = state.discourse.topic(domain)
        acts = without_mishearings(topic, acts, self.settings)
        topic = replace(topic, belief=self.tracker.update(without_the_overruled(topic, acts), topic.asked, acts))
        return {"state": state.moved_to(state.discourse.with_topic(domain, topic)), "acts": acts}


@dataclass(frozen=True)
class ManagerServer:
    domains: Domains
    meta: MetaManager
    settings: DialogueSettings

    @operation("state", "frame", "answer", "queries")
    def take_turn(
        self,
        state: DialogueState,
        acts: tuple[Act, ...],
        now: datetime,
        identity: str,
        can_put_through: bool = False,
        caller: str | None = None,
        can_call_back: bool = False,
    ) -> Token:
        """Let the active domain's turn manager reply, unless it has asked the same thing too often."""
        name = state.discourse.domain
        assert name is not None
        before = state.history[-1].discourse.topic(name)
        left_out, acts = of_type(acts, "unexplained"), tuple(act for act in acts if act.type != "unexplained")
        turn = Turn(name, now, acts, before, state.discourse.topic().belief, self.settings, dict(before.memory))
        turn.trip, turn.is_resumed = state.discourse.trip, state.history[-1].discourse.domain != name
        turn.identity, turn.on_keypad = identity, state.manner.on_keypad
        turn.can_put_through, turn.caller, turn.can_call_back = can_put_through, caller, can_call_back
        turn.topics, turn.previous = state.discourse.topics, state.history[-1].discourse.domain
        turn.can_transfer = state.can_transfer
        turn.contacts = self.meta.contacts(replace(state, discourse=state.history[-1].discourse))[:1]
        with recorded_queries() as queries:
            self.domains[name].take_turn(turn)
        topic = turn.topic()
        state = replace(state, discourse=replace(state.discourse.with_topic(name, topic), trip=turn.trip))
        if turn.returns_to:
            state, before = replace(state, discourse=state.discourse.with_topic(*turn.returns_to)), turn.returns_to[1]
        if turn.done:
            state = replace(state, done=turn.done, history=())
        frame = turn.frame()
        frame = replace(frame, messages=(*owed(state), *_left_out(left_out), *frame.messages))
        state = replace(state, delivery=Delivery(frame.messages, state.discourse, before, turn.is_resumed, turn.done))
        if max(topic.attempts.values(), default=0) > self.settings.most_attempts:
            frame = self.meta.give_up(state)
        return {"state": state, "frame": frame, "answer": turn.answer, "queries": queries}


def _left_out(acts: list[Act]) -> list[Message]:
    """A condition that was not understood is never dropped in silence."""
    if sum(act.p for act in acts) < _LIKELY:
        return []
    if acts[0].slot:
        return [Message("meta.one_at_a_time", {"domain": acts[0].slot})]
    return [Message("meta.left_out", {"words": acts[0].value if acts[0].p >= _SAFE_TO_QUOTE else ""})]


@dataclass(frozen=True)
class DiscourseServer:
    meta: MetaManager
    generator: Generator

    @operation("state")
    def cut_short(self, state: DialogueState, heard_text: str, keys: str | None = None) -> Token:
        return {"state": barge_in.cut_short(state, heard_text, bool(keys), self.meta.domains, self.generator)}

    @operation(
        "state", "frame", "domain", "belief", "joint", "system_acts", "ended", "expect", "one_key", "is_unhurried"
    )
    def remember(
        self, state: DialogueState, frame: ReplyFrame, on_phone: bool = False, has_keypad: bool = True
    ) -> Token:
        """Note what we are about to say, and set out where the conversation stands."""
        if on_phone:
            frame = replace(frame, messages=self._by_phone(frame.messages))
            if delivery := state.delivery:
                state = replace(state, delivery=replace(delivery, messages=self._by_phone(delivery.messages)))
        state = replace(state, last_said=frame.messages if frame.repeatable else state.last_said, ended=frame.ends_call)
        on_keypad, topic, keypad = state.manner.on_keypad, state.discourse.topic(), self.meta.keypad(state)
        frame = replace(frame, by_keys=on_keypad, language=state.language.code)
        if not has_keypad:
            frame = replace(frame, messages=tuple(map(self.generator.without_keys, frame.messages)))
        is_closed = bool(of_type(topic.asked, "confirm", "offer", "choose")) or rating.is_asked(state)
        wants_digits = keypad.asks_for_digits or (on_keypad and keypad.asks_for_entry)
        return {
            "state": replace(state, last_frame=frame),
            "frame": frame,
            "domain": state.discourse.domain,
            "belief": {
                slot: [{"value": value, "p": p} for value, p in topic.belief.ranked(slot)]
                for slot in topic.belief.slots
            },
            "joint": [{"goal": goal, "p": round(p, 4)} for goal, p in topic.belief.joint()],
            "system_acts": () if state.ended else topic.asked,
            "ended": state.ended,
            "expect": "yes-no" if of_type(topic.asked, "confirm", "offer") else "digits" if wants_digits else None,
            "is_unhurried": bool(topic.question and topic.question.is_unhurried),
            "one_key": is_closed or (on_keypad and not keypad.asks_for_entry),
        }

    def _by_phone(self, messages: tuple[Message, ...]) -> tuple[Message, ...]:
        values = {name: domain.values_by_phone for name, domain in self.meta.domains.items()}
        return tuple(
            replace(each, values={**each.values, **values.get(each.key.partition(".")[0], {})}) for each in messages
        )


@dataclass(frozen=True)
class GeneratorServer:
    generator: Generator

    @operation("reply", "parts")
    def generate(self, frame: ReplyFrame) -> Token:
        parts = self.generator.in_language(frame.language).parts(frame.messages, frame.by_keys)
        return {"reply": joined(words for _, words in parts), "parts": parts}
