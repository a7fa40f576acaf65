"""The turn manager for what works anywhere: greeting, commands, silence and nonsense."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from agent.dialogue import rating
from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import BuildsOnOthers, Domains, FrontDesk
from agent.dialogue.generation import INVITATION
from agent.dialogue.keypad import Keypad, domain_menu, with_answers
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.state import DialogueState, Discourse, Language, Manner, Message, OpenQuestion, ReplyFrame, Topic
from agent.speech.languages import ENGLISH
from agent.understanding.languages.names import speaking

Outcome = tuple[DialogueState, ReplyFrame | None]
_SURE_ENOUGH = 0.5
_SURE_ENOUGH_ALONE = 0.4
_ENDS_THE_CALL = ("goodbye", "person")
_FAINT = 0.15
_STRUGGLING = 2
_LEADING_DOMAINS = 3
_MOST_STEPS = 2


@dataclass(frozen=True)
class MetaManager:
    domains: Domains
    settings: DialogueSettings
    languages: tuple[str, ...] = (ENGLISH,)

    def offered(self, language: Language) -> Domains:
        return speaking(self.domains, language.code)

    def subjects(self, language: Language) -> list[str]:
        """The domains that callers are told of."""
        offered = self.offered(language)
        return [name for name, domain in offered.items() if domain.is_in_menus] or list(offered)

    @property
    def front_desk(self) -> FrontDesk | None:
        return next((domain for domain in self.domains.values() if isinstance(domain, FrontDesk)), None)

    def for_the_desk(self, state: DialogueState, heard: Sequence[Act]) -> str | None:
        """The matter that the front desk takes up: a person who cannot simply be had, or what no domain answers."""
        if not (desk := self.front_desk) or state.ended:
            return None
        command = self._command(state, heard)
        if command == "person" and not state.can_transfer:
            return command
        matter = of_type(heard, "command")[0].slot if command == "off_topic" else None
        return matter if matter in desk.matters else None

    def within_language(self, state: DialogueState) -> DialogueState:
        """A topic that cannot go on in this language waits until the caller switches back."""
        if state.discourse.domain in (None, *self.offered(state.language)):
            return state
        return replace(state, discourse=replace(state.discourse, domain=None), delivery=None)

    def leaves_free(self, state: DialogueState, key: str) -> bool:
        keypad = self.keypad(state)
        is_entry = keypad.asks_for_digits or (keypad.asks_for_entry and state.manner.on_keypad)
        return key not in keypad.menu and not is_entry

    def greet(self, now: datetime) -> tuple[DialogueState, ReplyFrame]:
        language = Language(self.languages[0])
        state = DialogueState(self._fresh(language), language=language)
        bulletin_first = sorted(self.offered(language).values(), key=lambda domain: domain.is_in_menus)
        notices = [notice for domain in bulletin_first for notice in domain.notices(now)]
        welcome = desk.welcome() if (desk := self.front_desk) else Message("meta.welcome")
        return state, ReplyFrame((welcome, *notices, self.question(state)))

    def keypad(self, state: DialogueState) -> Keypad:
        name, topic = state.discourse.domain, state.discourse.topic()
        if name is None:
            return with_answers(Keypad(domain_menu(self.subjects(state.language))), None)
        if rating.is_asked(state):
            return rating.KEYPAD
        # 1 is still yes to a question that was cut off, though that yes will only bring the rest of it.
        question = (state.delivery.discourse.topic() if state.delivery and state.delivery.is_cut else topic).question
        return with_answers(self.domains[name].keypad(topic), question)

    def intercept(
        self, state: DialogueState, heard: Sequence[Act], domain: str | None, silence: bool, by_keys: bool = False
    ) -> Outcome:
        """The next state, with a reply unless the turn is for the domain."""
        if state.ended:
            return state, ReplyFrame((Message("meta.ended"),), ends_call=True)
        if state.delivery and not state.delivery.is_cut:
            state = replace(state, delivery=None)
        if by_keys:
            tries = max(state.discourse.topic().attempts.values(), default=0)
            state = replace(state, manner=state.manner.after_keys(state.failures > 0 or tries > _STRUGGLING))
        state, frame = self._respond(state, heard, domain, silence)
        if not by_keys and not state.failures:
            state = replace(state, manner=Manner(has_spoken=True))
        return state, frame

    def _respond(self, state: DialogueState, heard: Sequence[Act], domain: str | None, silence: bool) -> Outcome:
        content = [act for act in heard if act.type not in ("command", "unexplained")]
        substance = [act for act in content if act.type not in ("affirm", "negate") and act.p >= _SURE_ENOUGH]
        command = self._command(state, heard)
        if self.for_the_desk(state, heard):
            return replace(state, failures=0), None
        if command in ("start_over", "scratch") and substance:
            # "Start over, from Oakland": the rest of the sentence belongs to the new state.
            return self._commands[command](replace(state, failures=0))[0], None
        if command == "open":
            return self._open(replace(state, failures=0), of_type(heard, "command")[0].slot)
        if command == "off_topic":
            return self._off_topic(state, of_type(heard, "command")[0].slot)
        if command == "unavailable" and of_type(heard, "command")[0].slot in self.domains:
            return self._aside(replace(state, failures=0), Message("meta.english_only"))
        if command:
            return self._commands[command](replace(state, failures=0))
        if domain is None or sum(act.p for act in content) < _FAINT:
            return self._fail(state, silence)
        state = replace(state, failures=0)
        return self._aside(state) if not substance and _answers_nothing(state, heard) else (state, None)

    def _command(self, state: DialogueState, heard: Sequence[Act]) -> str | None:
        best = next(iter(of_type(heard, "command")), None)
        if best is None:
            return None
        is_alone = best.value not in _ENDS_THE_CALL and all(act.p < _FAINT for act in heard if act.type != "command")
        if best.p < (_SURE_ENOUGH_ALONE if is_alone else _SURE_ENOUGH):
            return None
        if best.value == "off_topic" and best.slot in ("slower", "louder"):
            return best.slot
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
            "unavailable": lambda state: self._aside(state, Message("meta.unavailable")),
            "emergency": self._emergency,
            "person": self._person,
            "help": self._help,
            "repeat": lambda state: (_resumed(state, 0), ReplyFrame(state.last_said)),
            "slower": lambda state: _again(state, "slower", replace(state, slower=min(state.slower + 1, _MOST_STEPS))),
            "louder": lambda state: _again(state, "louder", replace(state, louder=min(state.louder + 1, _MOST_STEPS))),
            "spell": self._spell,
            "goodbye": lambda state: (state, ReplyFrame((*owed(state), Message("meta.goodbye")), ends_call=True)),
            "start_over": self._start_over,
            "scratch": self._scratch,
        }

    def _aside(self, state: DialogueState, *messages: Message, level: int = 0) -> Outcome:
        """Say something, then ask again what was being asked. A reply that was cut off goes on from there."""
        if delivery := state.delivery:
            rest = delivery.messages[delivery.heard :]
            return _resumed(state, delivery.heard), ReplyFrame((*messages, *rest), repeatable=False)
        return state, ReplyFrame((*messages, self.question(state, level)), repeatable=False)

    def _open(self, state: DialogueState, name: str) -> Outcome:
        state = state.moved_to(state.discourse.with_topic(name, opening(name)))
        return state, ReplyFrame((self.question(state),))

    def _person(self, state: DialogueState) -> Outcome:
        if state.can_transfer:
            return state, transfer(state)
        return self._aside(state, Message("meta.no_person"), *self.contacts(state))

    def _off_topic(self, state: DialogueState, kind: str) -> Outcome:
        """The trip stays as it was. Such turns count as failures, or a radio could hold the line."""
        state = replace(state, failures=state.failures + 1)
        if state.failures >= self.settings.most_failures:
            return state, self.give_up(state)
        if kind == "remark" and state.discourse.topic().belief.slots and not state.discourse.topic().attempts:
            return self._aside(state, Message("meta.noted"), *self._ways_out(state, False))
        scope = Message("meta.off_topic", {"domains": self.subjects(state.language)[:_LEADING_DOMAINS]})
        contact = self._each(state, "contact") if kind not in ("", "off_topic", "remark", "insult") else []
        return self._aside(state, scope, *contact, *self._invitations(state), *self._ways_out(state, False))

    def _spell(self, state: DialogueState) -> Outcome:
        question = self.question(state).key
        told = [each for each in state.last_said if each.key != question] or state.last_said
        return self._aside(state, Message("meta.spelled", {"said": [asdict(each) for each in told]}))

    def _emergency(self, state: DialogueState) -> Outcome:
        facts = {"number": self.settings.emergency_number, "can_transfer": state.can_transfer}
        return state, ReplyFrame((Message("meta.emergency", facts),))

    def _help(self, state: DialogueState) -> Outcome:
        commands = Message("meta.help", {"can_transfer": state.can_transfer})
        if state.discourse.domain is None:
            return self._aside(state, commands, level=1)
        return self._aside(state, *self._each(state, "help"), commands)

    def _start_over(self, state: DialogueState) -> Outcome:
        state = replace(state.moved_to(self._fresh(state.language)), delivery=None)
        reminder = [state.done] if state.done else []
        return state, ReplyFrame((Message("meta.starting_over"), *reminder, self.question(state)))

    def _scratch(self, state: DialogueState) -> Outcome:
        if not state.history:
            reasons = (
                [Message("meta.cannot_scratch"), state.done] if state.done else [Message("meta.nothing_to_scratch")]
            )
            return self._aside(state, *reasons)
        before = state.history[-1]
        state = replace(state, discourse=before.discourse, history=state.history[:-1], delivery=None)
        said = before.last_said if before.discourse.topic().belief.slots else (self.question(state),)
        state = replace(state, last_said=said)
        return state, ReplyFrame((Message("meta.scratched"), *said), repeatable=False)

    def _fail(self, state: DialogueState, silence: bool) -> Outcome:
        state = replace(state, failures=state.failures + 1)
        if state.failures >= self.settings.most_failures:
            return state, self.give_up(state, silence)
        apology = Message("meta.silence" if silence else "meta.not_understood", level=state.failures - 1)
        ways_out = [*self._invitations(state), *self._ways_out(state, silence)]
        return self._aside(state, apology, *ways_out, level=state.failures)

    def _invitations(self, state: DialogueState) -> list[Message]:
        """A caller whom we have yet to understand may speak another of our languages."""
        if state.failures > 1 or state.language.is_established or state.language.is_requested:
            return []
        at = self.languages.index(state.language.code)
        others = (*self.languages[at + 1 :], *self.languages[:at])
        return [Message(INVITATION, {"language": code, "by_key": code == others[0]}) for code in others]

    def _ways_out(self, state: DialogueState, silence: bool) -> list[Message]:
        if state.failures == self.settings.most_failures - 1:
            facts = {"can_transfer": state.can_transfer, "is_entry": self.keypad(state).asks_for_entry}
            return [Message("meta.way_out", facts)]
        # A caller who has yet to say a word may be unable to.
        is_mute = silence and not state.manner.has_spoken
        return [Message("meta.try_keypad")] if state.failures == (1 if is_mute else _STRUGGLING) else []

    def give_up(self, state: DialogueState, silence: bool = False) -> ReplyFrame:
        sorry = Message("meta.giving_up_on_silence" if silence else "meta.giving_up")
        if state.can_transfer and not silence:
            return transfer(state, sorry)
        return ReplyFrame((*owed(state), sorry, *self.contacts(state), Message("meta.goodbye")), ends_call=True)

    def _fresh(self, language: Language) -> Discourse:
        subjects = [name for name, domain in self.offered(language).items() if not isinstance(domain, BuildsOnOthers)]
        if len(subjects) != 1:
            return Discourse()
        (name,) = subjects
        return Discourse().with_topic(name, opening(name))

    def question(self, state: DialogueState, simpler_by: int = 0) -> Message:
        question = state.discourse.topic().question
        message = question.message if question else Message("meta.opening", {"domains": self.subjects(state.language)})
        return replace(message, level=message.level + simpler_by)

    def contacts(self, state: DialogueState) -> list[Message]:
        if name := state.discourse.domain:
            return [Message(f"{name}.contact", self.domains[name].contact(state.discourse.topic()))]
        return self._each(state, "contact")

    def _each(self, state: DialogueState, key: str) -> list[Message]:
        """The active domain's prompt of that name, or the leading domains' if none is active."""
        names = [state.discourse.domain] if state.discourse.domain else self.subjects(state.language)[:_LEADING_DOMAINS]
        return [Message(f"{name}.{key}") for name in names]


def owed(state: DialogueState) -> tuple[Message, ...]:
    return state.delivery.owed if state.delivery else ()


def opening(name: str) -> Topic:
    return Topic(question=OpenQuestion(Message(f"{name}.opening")))


def transfer(state: DialogueState, *reasons: Message) -> ReplyFrame:
    return ReplyFrame((*owed(state), *reasons, Message("meta.transferring")), ends_call=True, transfers=True)


def _again(before: DialogueState, how: str, state: DialogueState) -> Outcome:
    """The last reply, in the voice that was asked for."""
    note = Message(f"meta.{how}", {"is_at_limit": state == before})
    return _resumed(state, 0), ReplyFrame((note, *state.last_said), repeatable=False)


def _resumed(state: DialogueState, at: int) -> DialogueState:
    """The reply that was cut off is to be played again, from that message on."""
    if state.delivery is None:
        return state
    delivery = replace(state.delivery, resumed_at=at, is_cut=False)
    return replace(state, discourse=delivery.discourse, delivery=delivery)


def _answers_nothing(state: DialogueState, heard: Sequence[Act]) -> bool:
    """A yes or a no over a reply whose question was never put. A no may still object to what was told."""
    topic, delivery = state.discourse.topic(), state.delivery
    if delivery is None or of_type(topic.asked, "confirm", "choose", "offer"):
        return False
    if topic.question and topic.question.is_heard and not delivery.is_unheard:
        return False
    if mass(heard, "negate") < _SURE_ENOUGH:
        return mass(heard, "affirm") >= _SURE_ENOUGH
    return delivery.is_unheard or bool(of_type(delivery.discourse.topic().asked, "confirm", "choose"))
