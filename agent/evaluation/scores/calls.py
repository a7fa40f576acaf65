"""What can be said of calls with no labels at all: completion, turns, repairs, hang-up points and delay."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from agent.discourse.acts import DICTATION, mass, of_type
from agent.evaluation.scores.spread import Spread
from agent.turnlog.reader import Session
from agent.turnlog.records import TurnRecord

Ending = Literal["goodbye", "transferred", "we gave up", "caller left", "fault", "cut off"]
Repair = Literal["not understood", "silence", "corrected", "asked again", "repeat", "start over", "fault"]
FUNNEL = ("called", "spoke", "understood", "answered")
WHOLE_TURN = "whole turn"
GAP = "gap"
"""From the caller's last sound until the reply was ready. Only live calls have it."""
_MEANT = 0.5


def prompts_of(record: TurnRecord) -> list[str]:
    return [message.key for message in record.frame.messages] if record.frame else []


def task_turns(session: Session) -> tuple[TurnRecord, ...]:
    """From the greeting to the turn that closes the conversation. Answering the rating question is no cost."""
    return session.turns[: next((number for number, each in enumerate(session.turns, 1) if _closes(each)), None)]


def _closes(record: TurnRecord) -> bool:
    return record.ended or "meta.ask_rating" in prompts_of(record)


def repair_of(before: TurnRecord, record: TurnRecord) -> Repair | None:
    """Why this turn mended the conversation instead of moving it on, if it did."""
    prompts = set(prompts_of(record))
    if record.error:
        return "fault"
    if record.is_dictated:
        return None
    if prompts & {"meta.silence", "meta.giving_up_on_silence"}:
        return "silence"
    if prompts & {"meta.not_understood", "meta.off_topic", "meta.giving_up"}:
        return "not understood"
    if commanded(record, "start_over"):
        return "start over"
    if commanded(record, "repeat"):
        return "repeat"
    said_back = of_type(before.system_acts, "confirm", "echo", "choose")
    # "No" to "anything else?" declines an offer, and corrects nothing.
    declined = of_type(before.system_acts, "offer") and mass(record.acts, "inform") < _MEANT
    objected = said_back and not declined and not _closes(record) and mass(record.acts, "negate") >= _MEANT
    if objected or commanded(record, "scratch") or mass(record.acts, "deny") >= _MEANT:
        return "corrected"
    requests = of_type(record.system_acts, "request")
    is_aside = (
        mass(record.acts, "command") >= _MEANT or record.answer is not None or believed(record) != believed(before)
    )
    return "asked again" if requests and requests == of_type(before.system_acts, "request") and not is_aside else None


def is_answer(record: TurnRecord) -> bool:
    """An operator's own words to the caller count, unless they are a question."""
    words = (record.is_callers and record.wizard and record.wizard.reply) or ""
    return record.answer is not None or words[-1:] not in "?？"


def gave_up(record: TurnRecord) -> bool:
    return any(key.startswith("meta.giving_up") for key in prompts_of(record))


def commanded(record: TurnRecord, command: str) -> bool:
    return mass(record.acts, "command", value=command) >= _MEANT


def believed(record: TurnRecord) -> dict[str, str]:
    """Each slot's top value, where that is likelier than "none of these"."""
    return {
        slot: ranked[0]["value"]
        for slot, ranked in record.belief.items()
        if ranked and ranked[0]["p"] > 1 - sum(each["p"] for each in ranked)
    }


@dataclass(frozen=True)
class CallMeasures:
    call: str
    """The session's folder, by name."""
    reached: str
    """The furthest step of the funnel."""
    ending: Ending
    last_prompt: str
    """What the caller last heard, by its key."""
    turns: int
    """The caller's; the greeting is not one."""
    turns_to_answer: int | None
    repairs: dict[int, Repair]
    """By turn."""
    confirmations: int
    barge_ins: int
    seconds: float
    """From the greeting to the last turn, on the logged clock."""
    needed_a_person: bool
    """An operator had a hand in it, or it was transferred, or a message was left."""

    @property
    def completed(self) -> bool:
        """The caller got an answer, if only "there are none". Whether it was the right one takes labels."""
        return self.reached == FUNNEL[-1]

    @property
    def is_self_served(self) -> bool:
        return self.completed and not self.needed_a_person and self.ending not in ("we gave up", "fault")


def measure_call(session: Session) -> CallMeasures:
    records = task_turns(session)
    turns = [record for record in records if record.is_callers]
    repairs = {now.turn or 0: kind for before, now in pairwise(records) if (kind := repair_of(before, now))}
    answered = next((number for number, record in enumerate(turns, 1) if is_answer(record)), None)
    steps = (
        True,
        any(not record.input.silence for record in turns),
        any(believed(record) or mass(record.acts, "query") >= _MEANT for record in turns),
        answered is not None,
    )
    times = [record.now.timestamp() for record in records if record.now]
    return CallMeasures(
        call=session.folder.name,
        reached=[name for name, passed in zip(FUNNEL, steps, strict=True) if passed][-1],
        ending=_ending(session),
        last_prompt=next((keys[-1] for record in reversed(records) if (keys := prompts_of(record))), "nothing"),
        turns=len(turns),
        turns_to_answer=answered,
        repairs=repairs,
        confirmations=sum(bool(of_type(record.system_acts, "confirm", "choose")) for record in turns),
        barge_ins=sum(record.input.interruption is not None for record in turns),
        seconds=max(0.0, times[-1] - times[0]) if times else 0.0,
        needed_a_person=any(map(_takes_a_person, session.turns)),
    )


def _takes_a_person(record: TurnRecord) -> bool:
    is_a_message = mass(record.acts, "inform", slot=DICTATION.slot) >= _MEANT
    return bool(record.wizard or is_a_message or (record.frame and record.frame.transfers))


def _ending(session: Session) -> Ending:
    if any(record.frame and record.frame.transfers for record in session.turns):
        return "transferred"
    if last := next((record for record in session.turns if _closes(record)), None):
        return "fault" if last.error else "we gave up" if gave_up(last) else "goodbye"
    if session.end is None or session.end.cause in ("interrupted", "call too long"):
        return "cut off"
    return "fault" if session.end.cause.startswith("fault") else "caller left"


@dataclass
class CallTotals:
    """Running totals, in memory that does not grow with the number of calls."""

    calls: int = 0
    self_served: int = 0
    funnel: dict[str, int] = field(default_factory=lambda: dict.fromkeys(FUNNEL, 0))
    """How many calls got at least that far."""
    endings: Counter[str] = field(default_factory=Counter)
    hang_ups: Counter[str] = field(default_factory=Counter)
    """The last prompt of each caller who left with no answer."""
    turns: Spread = field(default_factory=Spread)
    turns_to_answer: Spread = field(default_factory=Spread)
    repairs: Counter[str] = field(default_factory=Counter)
    confirmations: int = 0
    barge_ins: int = 0
    delay_ms: defaultdict[str, Spread] = field(default_factory=lambda: defaultdict(Spread))
    """By hub rule, with WHOLE_TURN and GAP."""

    def add(self, session: Session) -> CallMeasures:
        call = measure_call(session)
        self.calls += 1
        self.self_served += call.is_self_served
        for step in FUNNEL[: FUNNEL.index(call.reached) + 1]:
            self.funnel[step] += 1
        self.endings[call.ending] += 1
        if call.ending == "caller left" and not call.completed:
            self.hang_ups[call.last_prompt] += 1
        self.turns.add(call.turns)
        if call.turns_to_answer is not None:
            self.turns_to_answer.add(call.turns_to_answer)
        self.repairs.update(call.repairs.values())
        self.confirmations += call.confirmations
        self.barge_ins += call.barge_ins
        for record in session.turns[1:]:
            for stage, ms in delays_ms(record).items():
                self.delay_ms[stage].add(ms)
        return call

    @property
    def completion(self) -> float | None:
        return self.funnel[FUNNEL[-1]] / self.calls if self.calls else None

    @property
    def repair_rate(self) -> float | None:
        """The share of callers' turns that were repairs."""
        return self.repairs.total() / self.turns.total if self.turns.total else None


def delays_ms(record: TurnRecord) -> dict[str, float]:
    delays = record.timings_ms | ({WHOLE_TURN: sum(record.timings_ms.values())} if record.timings_ms else {})
    gap = getattr(record, "gap_ms", None)
    return delays if gap is None else delays | {GAP: gap}
