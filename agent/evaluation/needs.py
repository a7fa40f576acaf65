"""What callers asked for and did not get: names that the data lacks, and questions that went unanswered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from agent.discourse.acts import Act, mass, of_type
from agent.evaluation.scores.calls import believed, commanded, gave_up, prompts_of
from agent.turnlog.records import TurnRecord
from agent.understanding.plain_english import has_content
from agent.understanding.words import words_of

_MEANT, _FAINT = 0.4, 0.05
_TURNS_TO_SAY_IT_ANOTHER_WAY = 3
_REFUSALS = {"meta.off_topic", "meta.unavailable", "meta.english_only", "meta.not_understood", "answers.cannot"}


@dataclass(frozen=True)
class UnknownName:
    turn: int
    said: str
    domain: str
    slot: str
    meant: str | None
    """The value that the caller or an operator put in its place."""


def unknown_names(turns: Sequence[TurnRecord]) -> Iterator[UnknownName]:
    for at, record in enumerate(turns):
        # A turn that an operator answers is routed, but moves the call to no domain.
        routed = max(record.parses, key=lambda parse: parse.p).domain if record.parses else None
        if not (domain := routed if record.is_dictated else record.domain):
            continue
        later = turns[at + 1 :][:_TURNS_TO_SAY_IT_ANOTHER_WAY]
        found = _strange(record.acts, _refused_slots(record, later[0].acts if later else []))
        for slot, said in found.items():
            yield UnknownName(record.turn or 0, said, domain, slot, _put_in_its_place(record, later, slot))
        if record.wizard and record.wizard.transcript and record.nbest:
            # The turn's acts are those of the operator's correction.
            as_heard = (each for each in record.parses if (each.text, each.domain) == (record.heard, domain))
            for slot, said in _strange([act for parse in as_heard for act in parse.acts], set()).items():
                if slot not in found:
                    yield UnknownName(record.turn or 0, said, domain, slot, _given(record, slot))


def unanswered_words(record: TurnRecord) -> str | None:
    """What the caller said, if the line turned it away, could not follow it, or left it to an operator."""
    if not (record.nbest and record.frame) or record.input.keys or record.input.tap or record.error or record.masked:
        return None
    is_refused = _REFUSALS.intersection(prompts_of(record)) or gave_up(record)
    is_handed_on = record.is_dictated and not commanded(record, "person")
    is_unsupported = any(message.values.get("is_unsupported") for message in record.frame.messages)
    if not (is_unsupported or (record.answer is None and (is_refused or is_handed_on))):
        return None
    said = (record.wizard and record.wizard.transcript) or record.heard
    is_insult = mass(record.acts, "command", slot="insult") >= _MEANT
    return said if any(map(has_content, words_of(said))) and not is_insult else None


def _strange(acts: Sequence[Act], refused: set[str]) -> dict[str, str]:
    """By slot. Every hypothesis spells a strange name in its own way, so the likeliest stands for all.

    A spoken one shares its probability with the known names that it sounds like. It counts if it beats each of them,
    or if the caller refused the one that won.
    """
    spellings = {act.slot: act.value for act in sorted(of_type(acts, "unknown"), key=lambda act: act.p)}

    def least(slot: str) -> float:
        rivals = [act.p for act in of_type(acts, "inform") if act.slot == slot and slot not in refused]
        return min(_MEANT, max([_FAINT, *rivals]))

    return {slot: said for slot, said in spellings.items() if mass(acts, "unknown", slot=slot) >= least(slot)}


def _refused_slots(record: TurnRecord, reaction: Sequence[Act]) -> set[str]:
    """A guess that was put as a question is refused by anything but a yes, such as hanging up."""
    said_back = of_type(record.system_acts, "confirm", "choose", "echo")
    if mass(reaction, "negate") >= _MEANT:
        return {act.slot for act in said_back}
    return set() if mass(reaction, "affirm") >= _MEANT else {act.slot for act in of_type(said_back, "confirm")}


def _put_in_its_place(record: TurnRecord, later: Sequence[TurnRecord], slot: str) -> str | None:
    """Not once an operator has spoken or the caller has started over, for then the talk may be of another trip."""
    goes_on = takewhile(lambda each: not (each.is_dictated or commanded(each, "start_over")), (record, *later))
    given = (_given(each, slot) for each in list(goes_on)[1:] if each.domain == record.domain)
    return next(filter(None, given), None)


def _given(record: TurnRecord, slot: str) -> str | None:
    """A value that is only left over from an earlier turn was not given in this one."""
    value = believed(record).get(slot)
    is_agreed = mass(record.acts, "affirm") >= _MEANT
    return value if value and (is_agreed or mass(record.acts, "inform", slot=slot, value=value) >= _MEANT) else None
