"""A conversation as a live call sees it."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from agent.calls.partner import Answer, Hearing, Notice, Utterance
from agent.errors import WaylineError
from agent.runtime.conversation import Conversation, Draft
from agent.speech.audio import Audio
from agent.speech.voices.phrases import split_phrases
from agent.turnlog.records import Interruption, TurnRecord

log = logging.getLogger(__name__)


class CallPartner:
    def __init__(self, conversation: Conversation, on_turn: Callable[[TurnRecord], None] = lambda record: None) -> None:
        self._conversation = conversation
        self._on_turn = on_turn
        self.voice = conversation.voice
        self.close = conversation.close

    def greet(self) -> Answer:
        return self._answer(self._conversation.draft_greeting())

    def hear(self, audio: Audio, interruption: Interruption | None) -> Hearing:
        conversation = self._conversation
        try:
            heard = conversation.listen(audio, interruption)
        except WaylineError:
            raise
        except Exception as error:
            # Taken as a whole turn, it is tried once more, and a second failure is logged and apologized for.
            log.warning("Hearing failed: %s", error)
            return Hearing("complete", lambda: self._answer(conversation.draft(audio=audio, interruption=interruption)))
        return Hearing(
            heard.token["completeness"],
            lambda: self._answer(conversation.draft_answer(heard, interruption)),
            heard.token["takes_floor"],
        )

    def hear_keys(self, keys: str, interruption: Interruption | None) -> Answer:
        return self._answer(self._conversation.draft(keys=keys, interruption=interruption))

    def hear_entry(self, given: Mapping[str, Any], interruption: Interruption | None) -> Answer:
        """Whoever types or taps has the whole reply before them, however little of it was said."""
        return self._answer(self._conversation.draft(**given, interruption=interruption if "audio" in given else None))

    def hear_silence(self) -> Answer:
        return self._answer(self._conversation.draft())

    def notice(self, name: Notice) -> Utterance:
        return Utterance(tuple(split_phrases(self._conversation.wording(f"meta.{name}"))), ends_call=True)

    def _answer(self, draft: Draft) -> Answer:
        def commit(gap_s: float | None) -> None:
            noted = {} if gap_s is None else {"gap_ms": round(1000 * gap_s)}
            self._on_turn(self._conversation.commit(draft, **noted))

        record, token = draft.record, draft.run.token
        reply = Utterance(
            () if token.get("muted") else tuple(split_phrases(record.reply)),
            ends_call=record.ended,
            expect=token.get("expect"),
            one_key=token.get("one_key", False),
            is_unhurried=token.get("is_unhurried", False),
            transfers=record.frame is not None and record.frame.transfers,
            transfer_to=record.frame.transfer_to if record.frame else None,
        )
        return Answer(reply, commit, self._conversation.has_acted(draft))
