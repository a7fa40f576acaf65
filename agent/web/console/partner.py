"""Our side of a live call that an operator can watch and take over.

While it is taken over, a caller's turn is held: the call is given an empty reply, and goes on listening. The decision
comes back as an entry on the call, so no thread waits for a person.
"""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

from agent.calls.conversation_partner import CallPartner
from agent.calls.partner import Answer, Hearing, Utterance
from agent.evaluation.scores.calls import believed, prompts_of
from agent.runtime.conversation import Conversation, Draft
from agent.speech.audio import Audio
from agent.speech.voices.phrases import split_phrases
from agent.turnlog.records import Interruption, TurnRecord, Wizard
from db.rehearsal import Records, first_found, rehearsing

DECISION = "decision"
_MOST_RIVALS = 4


class Drafting(Protocol):
    def __call__(self, *, wizard: Wizard | None) -> Draft: ...


@dataclass(frozen=True)
class Held:
    """A caller's turn that waits for the operator."""

    number: int
    operator: str
    draft: Drafting
    proposed: TurnRecord
    rivals: list[TurnRecord]
    """The other replies that the N-best list would bring."""
    audio: Audio | None


@dataclass(frozen=True)
class Decision:
    number: int | None
    """Of the held turn. None speaks out of turn."""
    wizard: Wizard | None
    """None lets Wayline reply, unmarked."""


class Overseer(Protocol):
    """Any thread may use it."""

    operator: str | None

    def attach(self, enter: Callable[[Mapping[str, Any]], None]) -> None: ...

    def hold(self, held: Held) -> None: ...

    def end(self, cause: str) -> None: ...


class OverseenPartner(CallPartner):
    def __init__(self, conversation: Conversation, on_turn: Callable[[TurnRecord], None], overseer: Overseer) -> None:
        super().__init__(conversation, on_turn)
        self._overseer, self._numbers = overseer, itertools.count(1)
        self._held: Held | None = None
        self._asked = Utterance(())
        self._found: Records = {}
        self.attach, self.close = overseer.attach, self._close

    def hear(self, audio: Audio, interruption: Interruption | None) -> Hearing:
        if not self._is_overseen:
            return super().hear(audio, interruption)
        interruption = self._cutting_in(interruption)
        try:
            heard = self._conversation.listen(audio, interruption)
        except Exception:  # the ordinary way tries again, and apologizes
            return Hearing("complete", lambda: self._hold(self._given(audio=audio, interruption=interruption)))
        draft = partial(self._conversation.draft_answer, heard, interruption)
        return Hearing(heard.token["completeness"], lambda: self._hold(draft), heard.token["takes_floor"])

    def hear_keys(self, keys: str, interruption: Interruption | None) -> Answer:
        if not self._is_overseen:
            return super().hear_keys(keys, interruption)
        return self._hold(self._given(keys=keys, interruption=self._cutting_in(interruption)))

    def hear_entry(self, given: Mapping[str, Any], interruption: Interruption | None) -> Answer:
        if isinstance(decision := given.get(DECISION), Decision):
            return self._carry_out(decision, interruption)
        if not self._is_overseen:
            return super().hear_entry(given, interruption)
        return self._hold(
            self._given(**given, interruption=self._cutting_in(interruption) if "audio" in given else None)
        )

    def hear_silence(self) -> Answer:
        if self._held:
            return self._aside(
                "" if self._held.proposed.input.silence else self._conversation.wording("meta.one_moment")
            )
        return self._hold(self._given()) if self._is_overseen else super().hear_silence()

    @property
    def _is_overseen(self) -> bool:
        """Turns stay in order: none overtakes one that is still held."""
        return bool(self._overseer.operator or self._held)

    def _given(self, **given: Any) -> Drafting:
        return partial(self._conversation.draft, **given)

    def _hold(self, draft: Drafting) -> Answer:
        operator = self._overseer.operator or (self._held.operator if self._held else "")
        tried: dict[object, Draft] = {}
        for each in self._possible_turns(draft, operator):
            if self._asked.expect != "yes-no" and self._conversation.has_acted(each):
                return self._answer(each)
            tried.setdefault((*believed(each.record).items(), *prompts_of(each.record)), each)
        proposed, *rivals = tried.values()
        held = Held(
            next(self._numbers), operator, draft, proposed.record, [each.record for each in rivals], proposed.audio
        )

        def commit(gap_s: float | None) -> None:
            self._log_unanswered()
            self._held = held
            self._overseer.hold(held)

        return replace(self._aside(""), commit=commit)

    def _possible_turns(self, draft: Drafting, operator: str) -> Iterator[Draft]:
        """Wayline's own, then one for each of the likeliest hypotheses as if it were certain."""
        yield (own := self._tried(draft, None))
        # Given as its list, the speech is not recognized again.
        as_heard = self._given(nbest=own.record.nbest, interruption=own.record.input.interruption)
        for each in own.record.nbest[:_MOST_RIVALS] if own.audio else ():
            yield self._tried(as_heard, Wizard(operator=operator, transcript=each.text))

    def _tried(self, draft: Drafting, wizard: Wizard | None) -> Draft:
        """Only the answer to a yes-or-no question can change anything outside the call, so that is only rehearsed."""
        with rehearsing(dict(self._found)) if self._asked.expect == "yes-no" else contextlib.nullcontext():
            return draft(wizard=wizard)

    def _cutting_in(self, interruption: Interruption | None) -> Interruption | None:
        """While a turn is held, only "one moment" can be playing, and that is no reply."""
        return None if self._held else interruption

    def _carry_out(self, decision: Decision, interruption: Interruption | None) -> Answer:
        held = self._held
        if decision.number not in (None, held and held.number):
            return self._aside("")  # the caller has said more meanwhile, and that is held in its turn
        draft = held.draft if held else self._given(interruption=interruption)
        return self._answer(draft(wizard=decision.wizard))

    def _answer(self, draft: Draft) -> Answer:
        answer = super()._answer(draft)

        def commit(gap_s: float | None) -> None:
            self._asked, self._held = answer.reply, None
            self._found |= first_found(draft.record.queries)
            answer.commit(gap_s)

        return replace(answer, commit=commit)

    def _aside(self, words: str) -> Answer:
        """It is no turn, so the question that was asked still stands."""
        return Answer(replace(self._asked, phrases=tuple(split_phrases(words))), lambda gap_s: None)

    def _log_unanswered(self) -> None:
        held, self._held = self._held, None
        if held and not held.proposed.input.silence:
            self._on_turn(self._conversation.commit(held.draft(wizard=Wizard(operator=held.operator, reply=""))))

    def _close(self, cause: str) -> None:
        try:
            self._log_unanswered()
        finally:
            try:
                self._conversation.close(cause)
            finally:
                self._overseer.end(cause)
