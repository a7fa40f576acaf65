"""The turn manager for what works anywhere: greeting, commands, silence and nonsense."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Domains
from agent.dialogue.state import DialogueState, Discourse, Message, Question, ReplyFrame, Topic
from agent.understanding.acts import Act, mass, of_type

Outcome = tuple[DialogueState, ReplyFrame | None]
_SURE_ENOUGH = 0.5
_FAINT = 0.15


@dataclass(frozen=True)
class MetaManager:
    domains: Domains
    settings: DialogueSettings

    def greet(self, now: datetime) -> tuple[DialogueState, ReplyFrame]:
        state = DialogueState(self._fresh())
        notices = [notice for domain in self.domains.values() for notice in domain.notices(now)]
        return state, ReplyFrame((Message("meta.welcome"), *notices, self._question(state)))

    def intercept(self, state: DialogueState, heard: Sequence[Act], domain: str | None, silence: bool) -> Outcome:
        """The next state, with a reply unless the turn is for the domain."""
        if state.ended:
            return state, ReplyFrame((Message("meta.ended"),), ends_call=True)
        content = [act for act in heard if act.type != "command"]
        substance = [act for act in content if act.type not in ("affirm", "negate") and act.p >= _SURE_ENOUGH]
        command = self._command(state, heard)
        if command in ("start_over", "scratch") and substance:
            # "Start over, from Oakland": the rest of the sentence belongs to the new state.
            return self._commands[command](replace(state, failures=0))[0], None
        if command:
            return self._commands[command](replace(state, failures=0))
        if domain is None or sum(act.p for act in content) < _FAINT:
            return self._fail(state, silence)
        return replace(state, failures=0), None

    def _command(self, state: DialogueState, heard: Sequence[Act]) -> str | None:
        best = next(iter(of_type(heard, "command")), None)
        if best is None or best.p < _SURE_ENOUGH:
            return None
        if best.value in ("thanks", "hello"):
            answers = mass(heard, "affirm") + mass(heard, "negate") >= _SURE_ENOUGH
            if answers and of_type(state.discourse.topic().asked, "confirm", "choose", "offer"):
                return None
            if best.value == "thanks" and mass(heard, "negate") >= _SURE_ENOUGH:
                return "goodbye"
        return best.value

    @property
    def _commands(self) -> dict[str, Callable[[DialogueState], Outcome]]:
        return {
            "hello": lambda state: self._aside(state, Message("meta.hello")),
            "thanks": lambda state: self._aside(state, Message("meta.thanked")),
            "wait": lambda state: (state, ReplyFrame((Message("meta.waiting"),), repeatable=False)),
            "person": lambda state: self._aside(state, Message("meta.no_person"), *self._each(state, "contact")),
            "help": self._help,
            "repeat": lambda state: (state, ReplyFrame(state.last_said)),
            "goodbye": lambda state: (state, ReplyFrame((Message("meta.goodbye"),), ends_call=True)),
            "start_over": self._start_over,
            "scratch": self._scratch,
        }

    def _aside(self, state: DialogueState, *messages: Message, level: int = 0) -> Outcome:
        """Say something, then ask again what was being asked."""
        return state, ReplyFrame((*messages, self._question(state, level)), repeatable=False)

    def _help(self, state: DialogueState) -> Outcome:
        if state.discourse.domain is None:
            return self._aside(state, Message("meta.help"), level=1)
        return self._aside(state, *self._each(state, "help"), Message("meta.help"))

    def _start_over(self, state: DialogueState) -> Outcome:
        state = state.moved_to(self._fresh())
        reminder = [state.done] if state.done else []
        return state, ReplyFrame((Message("meta.starting_over"), *reminder, self._question(state)))

    def _scratch(self, state: DialogueState) -> Outcome:
        if not state.history:
            reasons = (
                [Message("meta.cannot_scratch"), state.done] if state.done else [Message("meta.nothing_to_scratch")]
            )
            return self._aside(state, *reasons)
        before = state.history[-1]
        state = replace(state, discourse=before.discourse, history=state.history[:-1])
        said = before.last_said if before.discourse.topic().belief.slots else (self._question(state),)
        state = replace(state, last_said=said)
        return state, ReplyFrame((Message("meta.scratched"), *said), repeatable=False)

    def _fail(self, state: DialogueState, silence: bool) -> Outcome:
        state = replace(state, failures=state.failures + 1)
        if state.failures >= self.settings.most_failures:
            return state, self.give_up(state, silence)
        apology = Message("meta.silence" if silence else "meta.not_understood", level=state.failures - 1)
        way_out = [Message("meta.way_out")] if state.failures == self.settings.most_failures - 1 else []
        return self._aside(state, apology, *way_out, level=state.failures)

    def give_up(self, state: DialogueState, silence: bool = False) -> ReplyFrame:
        sorry = Message("meta.giving_up_on_silence" if silence else "meta.giving_up")
        return ReplyFrame((sorry, *self._each(state, "contact"), Message("meta.goodbye")), ends_call=True)

    def _fresh(self) -> Discourse:
        if len(self.domains) != 1:
            return Discourse()
        (name,) = self.domains
        return Discourse().with_topic(name, Topic(question=Question(Message(f"{name}.opening"))))

    def _question(self, state: DialogueState, simpler_by: int = 0) -> Message:
        question = state.discourse.topic().question
        message = question.message if question else Message("meta.opening", {"domains": list(self.domains)})
        return replace(message, level=message.level + simpler_by)

    def _each(self, state: DialogueState, key: str) -> list[Message]:
        """The active domain's prompt of that name, or every domain's if none is active."""
        names = [state.discourse.domain] if state.discourse.domain else list(self.domains)
        return [Message(f"{name}.{key}") for name in names]
