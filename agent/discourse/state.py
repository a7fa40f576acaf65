"""Everything that a conversation remembers between turns. Servers keep none of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from agent.discourse.acts import Act
from agent.discourse.belief import Belief

_MOST_HISTORY = 10


@dataclass(frozen=True)
class Message:
    """A prompt, by its key, and the plain JSON values that fill it. A higher `level` picks a simpler wording."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)
    level: int = 0


@dataclass(frozen=True)
class OpenQuestion:
    """How our last turn ended, and so what the caller's next words answer."""

    message: Message
    acts: tuple[Act, ...] = ()
    is_heard: bool = True
    """False if the caller cut in before it was put. `acts` then holds only what they did hear."""
    is_unhurried: bool = False
    """The caller has something to do before answering, such as walking to the next corner."""


@dataclass(frozen=True)
class Topic:
    """Where the conversation stands in one domain."""

    belief: Belief = field(default_factory=Belief)
    memory: Mapping[str, Any] = field(default_factory=dict)
    """The turn manager's own notes, as JSON."""
    question: OpenQuestion | None = None
    attempts: Mapping[str, int] = field(default_factory=dict)
    """How often each unsettled slot has been asked about."""
    pending: tuple[str, ...] = ()
    """The caller's questions that wait for a slot."""

    @property
    def asked(self) -> tuple[Act, ...]:
        return self.question.acts if self.question else ()


@dataclass(frozen=True)
class Waypoint:
    """Somewhere that the caller will be. The date, if known, and the clock time are ISO and local to it."""

    name: str
    lat: float
    lon: float
    date: str | None
    clock: str
    margin_minutes: int
    """How long to allow there, before setting off or after arriving."""


@dataclass(frozen=True)
class Trip:
    """A journey that one domain has found, and that another may connect with."""

    name: str
    """What the caller would call it, which another domain's parser can read."""
    start: Waypoint
    end: Waypoint


@dataclass(frozen=True)
class Discourse:
    domain: str | None = None
    topics: Mapping[str, Topic] = field(default_factory=dict)
    trip: Trip | None = None

    def topic(self, domain: str | None = None) -> Topic:
        """That domain's topic, or the active one's."""
        return self.topics.get(domain or self.domain or "", Topic())

    def with_topic(self, domain: str | None, topic: Topic) -> "Discourse":
        return replace(self, domain=domain, topics={**self.topics, domain: topic} if domain else self.topics)


@dataclass(frozen=True)
class Occasion:
    """Why we are the one who calls. It takes the greeting's place, and the talk goes on from its topic's question."""

    introduction: tuple[Message, ...]
    news: Message
    domain: str
    topic: Topic
    trip: Trip | None = None


@dataclass(frozen=True)
class Snapshot:
    discourse: Discourse
    last_said: tuple[Message, ...]


@dataclass(frozen=True)
class ReplyFrame:
    messages: tuple[Message, ...]
    ends_call: bool = False
    repeatable: bool = True
    """False for an apology or a new prompt, so that "repeat" still gives the reply that mattered."""
    transfers: bool = False
    """Once this is said, put the caller through to a person."""
    by_keys: bool = False
    """Worded for a caller on the keypad."""
    transfer_to: str | None = None
    """The number to transfer to, if it is not the operator's."""
    language: str = "en"


@dataclass(frozen=True)
class Delivery:
    """A domain's latest reply, kept until the caller has heard it out or moved on."""

    messages: tuple[Message, ...]
    discourse: Discourse
    """As the whole reply leaves it."""
    before: Topic
    is_new_subject: bool = False
    reports: Message | None = None
    """Something done outside the conversation, which the caller must not leave without hearing of."""
    heard: int = 0
    """How many of the messages have been heard to their end."""
    resumed_at: int = 0
    """The message from which it was last played."""
    is_cut: bool = False
    is_unheard: bool = False

    @property
    def owed(self) -> tuple[Message, ...]:
        return (self.reports,) if self.reports and self.is_cut and self.heard < len(self.messages) - 1 else ()


@dataclass(frozen=True)
class Manner:
    """How the caller has been talking to us."""

    has_spoken: bool = False
    has_just_keyed: bool = False
    on_keypad: bool = False

    def after_keys(self, is_struggling: bool) -> "Manner":
        """One key among speech is only a short cut."""
        return Manner(self.has_spoken, True, not self.has_spoken or self.has_just_keyed or is_struggling)


@dataclass(frozen=True)
class Language:
    """The language that a call is in."""

    code: str = "en"
    rivals: Mapping[str, float] = field(default_factory=dict)
    """The log-likelihood ratio for each other language, so far."""
    is_established: bool = False
    """Something has been understood in it."""
    is_requested: bool = False


@dataclass(frozen=True)
class DialogueState:
    discourse: Discourse = field(default_factory=Discourse)
    history: tuple[Snapshot, ...] = ()
    """How things stood before each of the latest turns, for "scratch that"."""
    last_said: tuple[Message, ...] = ()
    failures: int = 0
    ended: bool = False
    done: Message | None = None
    """The latest thing done outside the conversation, which neither "scratch that" nor "start over" undoes."""
    last_frame: ReplyFrame | None = None
    delivery: Delivery | None = None
    manner: Manner = Manner()
    can_transfer: bool = False
    language: Language = field(default_factory=Language)
    slower: int = 0
    louder: int = 0
    """How many times the caller has asked for each."""

    def moved_to(self, discourse: Discourse) -> "DialogueState":
        history = (*self.history, Snapshot(self.discourse, self.last_said))
        return replace(self, discourse=discourse, history=history[-_MOST_HISTORY:])
