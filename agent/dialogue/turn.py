"""The frame that a turn manager works on, and the rule tables that drive it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from agent.dialogue.confirmation import DialogueSettings, Standing, rivals, standing
from agent.discourse.acts import Act, ActType, mass, of_type
from agent.discourse.belief import Belief
from agent.discourse.state import Message, OpenQuestion, ReplyFrame, Topic, Trip

Row = dict[str, Any]
_MOST_RESTARTS = 20
_PROBABLY = 0.4


@dataclass
class Turn:
    domain: str
    now: datetime
    heard: tuple[Act, ...]
    before: Topic
    """The topic as the last turn left it."""
    belief: Belief
    settings: DialogueSettings
    memory: dict[str, Any] = field(default_factory=dict)
    messages: list[Message] = field(default_factory=list)
    echoes: list[Act] = field(default_factory=list)
    question: OpenQuestion | None = None
    answer: list[Row] | None = None
    pending: tuple[str, ...] = ()
    """The caller's questions that have yet to be answered."""
    ends_call: bool = False
    is_resumed: bool = False
    """The last turn was another domain's."""
    trip: Trip | None = None
    """Shared by all domains: a manager may read it, or put its own there."""
    on_keypad: bool = False
    """The caller is using keys alone, so a question must be one that keys can answer."""
    identity: str = ""
    """Unique to this turn of this conversation, and the same whenever the turn is run again."""
    done: Message | None = None
    """Set by a turn that changed something outside the conversation: what to say if asked to take it back."""
    can_put_through: bool = False
    """The line can transfer the caller."""
    can_transfer: bool = False
    """It also has a person to transfer to, who is there now."""
    transfers: bool = False
    """Set to put the caller through to that person."""
    contacts: Sequence[Message] = ()
    """Whom else the caller might ring."""
    transfer_to: str | None = None
    """Set to put the caller through to this number, once the reply has been said."""
    topics: Mapping[str, Topic] = field(default_factory=dict)
    """Where the conversation stands in every domain that it has touched."""
    previous: str | None = None
    """The domain that had the last turn."""
    caller: str | None = None
    """The other party's number, as the line gave it. It is not logged, and a replay has none: see `observed`."""
    can_call_back: bool = False
    """This process can place calls. A replay cannot."""
    returns_to: tuple[str | None, Topic] | None = None
    """Set when a side errand is over: the domain that has the talk from here on, and its topic."""

    def standing(self, slot: str) -> Standing:
        return standing(self.belief, slot, self.settings, self.before.attempts.get(slot, 0) // 2)

    def value(self, slot: str) -> str | None:
        """The value to act on, if any is likely enough to be worth a question."""
        return None if self.standing(slot) is Standing.MISSING else self.belief.top(slot)[0]

    def said(self, act_type: ActType, *, slot: str | None = None, value: str | None = None) -> bool:
        return mass(self.heard, act_type, slot=slot, value=value) >= _PROBABLY

    def best_heard(self, act_type: ActType) -> Act | None:
        return next((act for act in of_type(self.heard, act_type) if self.said(act_type, slot=act.slot)), None)

    def was_offered(self, name: str) -> bool:
        return Act("offer", value=name) in self.before.asked

    def insists_on(self, slot: str) -> bool:
        """The caller gave this slot as a correction, or has had to be asked for it more than once."""
        return self.before.attempts.get(slot, 0) > 1 or (self.said("negate") and self.said("inform", slot=slot))

    def settle(self, slot: str, value: str) -> None:
        self.belief = self.belief.with_slot(slot, {value: 1.0})

    def forget(self, *slots: str) -> None:
        self.belief = self.belief.without(*slots)

    def start_afresh(self, slot: str) -> None:
        """Forget a slot, but not what the caller has denied."""
        self.belief = self.belief.tracked(slot, {}, self.belief.denied.get(slot, ()), {})

    def say(self, key: str, **values: Any) -> None:
        self.messages.append(Message(f"{self.domain}.{key}", values))

    def say_goodbye(self) -> None:
        self.messages.append(Message("meta.goodbye"))
        self.ends_call = True

    def echo(self, *slots: str) -> None:
        """Note that the reply states these slots' values, so that a "no" is aimed at them."""
        self.echoes += [Act("echo", slot, value) for slot in slots if (value := self.value(slot))]

    def ask(self, key: str, acts: Sequence[Act] = (), *, level: int = 0, **values: Any) -> None:
        self.question = OpenQuestion(Message(f"{self.domain}.{key}", values, level), (*self.echoes, *acts))

    def allow_time(self) -> None:
        """Silence after this question is expected, and may go on for minutes."""
        self.question = self.question and replace(self.question, is_unhurried=True)

    def request(self, slot: str, key: str = "", **values: Any) -> None:
        """Ask for a slot, more simply each time."""
        self.ask(key or f"ask_{slot}", [Act("request", slot)], level=self.failed_tries(slot), **values)

    def failed_tries(self, slot: str) -> int:
        return self._attempts().get(slot, 0)

    def confirm(self, slots: Sequence[str], describe: Callable[[str, str], Any] = lambda slot, value: value) -> None:
        """Ask about doubtful slots: a choice between close rivals, or yes-or-no on all at once, then one by one."""
        # "Yes" is no answer to "this or that?", but it is one to "this?".
        took_it_for_yes_no = of_type(self.before.asked, "choose") and self.said("affirm")
        for slot in () if took_it_for_yes_no else slots:
            if len(values := rivals(self.belief, slot, self.settings)) > 1:
                choices = [Act("choose", slot, value) for value in values]
                self.ask("choose", choices, slot=slot, options=[describe(slot, value) for value in values])
                return
        if of_type(self.before.asked, "confirm") or self.said("negate"):
            slots = [min(slots, key=lambda slot: self.belief.top(slot)[1])]
        acts = [Act("confirm", slot, self.belief.ranked(slot)[0][0]) for slot in slots]
        self.ask("confirm", acts, goal={act.slot: describe(act.slot, act.value) for act in acts})

    def frame(self) -> ReplyFrame:
        messages = (*self.messages, *([self.question.message] if self.question else []))
        if self.transfer_to or self.transfers:
            return ReplyFrame(messages, ends_call=True, transfers=True, transfer_to=self.transfer_to)
        return ReplyFrame(messages, self.ends_call)

    def topic(self) -> Topic:
        """The topic as this turn leaves it. Any progress clears the count of attempts."""
        questioned = (
            {act.slot for act in self.question.acts if act.type != "echo" and act.slot} if self.question else ()
        )
        attempts = self._attempts()
        attempts |= {slot: attempts.get(slot, 0) + 1 for slot in sorted(questioned)}
        return Topic(self.belief, self.memory, self.question, attempts, self.pending)

    def _attempts(self) -> dict[str, int]:
        settled = [slot for slot in self.belief.slots if self.standing(slot) in (Standing.SURE, Standing.LIKELY)]
        has_progress = bool(self.answer) or any(map(self._is_new, settled))
        return {} if has_progress else dict(self.before.attempts)

    def _is_new(self, slot: str) -> bool:
        was_settled = standing(self.before.belief, slot, self.settings) in (Standing.SURE, Standing.LIKELY)
        return not was_settled or self.before.belief.top(slot)[0] != self.value(slot)


class Move(Enum):
    CONTINUE = auto()
    STOP = auto()
    RESTART = auto()


Frame = TypeVar("Frame")


@dataclass(frozen=True, kw_only=True)
class Rule(Generic[Frame]):
    when: Callable[[Frame], object] = lambda frame: True
    do: Callable[[Frame], Move]


def run_rules(rules: Sequence[Rule[Frame]], frame: Frame) -> None:
    """Fire each rule whose condition holds, in order, until one says to stop."""
    for _ in range(_MOST_RESTARTS):
        for rule in rules:
            move = rule.do(frame) if rule.when(frame) else Move.CONTINUE
            if move is Move.STOP:
                return
            if move is Move.RESTART:
                break
        else:
            return
    raise RuntimeError("a turn manager's rules keep restarting")
