"""One conversation: its session state, its log, and the hub runs that make its turns."""

import logging
from collections.abc import Callable
from datetime import datetime

from agent.calls.partner import Utterance
from agent.dialogue.state import Message
from agent.errors import WaylineError
from agent.hub.hub import Run
from agent.hub.operations import Token
from agent.speech.audio import Audio
from agent.speech.hypothesis import Expectation, Hypothesis
from agent.speech.phrases import split_phrases
from agent.system import System
from agent.turnlog.records import End, Header, Input, Interruption, TurnRecord
from agent.turnlog.writer import SessionWriter

logger = logging.getLogger(__name__)


class Conversation:
    def __init__(
        self,
        system: System,
        session: str,
        fixed_time: datetime | None = None,
        *,
        line: str | None = None,
        can_transfer: bool = False,
    ) -> None:
        self.fixed_time = fixed_time
        self._can_transfer = can_transfer
        self._system = system
        self._session = session
        self._stored: Token = {}
        self._turns = 0
        self.expect: Expectation | None = None
        header = Header(
            session=session,
            started=system.clock(),
            script=system.hub.script.name,
            config=system.config.behaviour(),
            line=line,
            can_transfer=can_transfer,
        )
        self.log = SessionWriter(system.logs, header)
        # Two callers may give one session name, but no two share a folder. A replay sets the original's here.
        self.identity = self.log.folder.name

    def greet(self) -> TurnRecord:
        return self._run("greet", {}, Input())

    def turn(
        self,
        *,
        text: str | None = None,
        nbest: list[Hypothesis] | None = None,
        audio: Audio | None = None,
        keys: str | None = None,
        interruption: Interruption | None = None,
    ) -> TurnRecord:
        """Take one turn from one kind of input. With none, the caller was silent."""
        silence = not (text and text.strip()) and nbest is None and audio is None and not keys
        saved = self.log.save_audio(self._turns, audio) if audio and audio.pcm else None
        token: Token = {"text": text, "nbest": nbest, "audio": audio, "keys": keys, "silence": silence}
        token["heard_text"] = interruption.heard_text if interruption else None
        given = Input(text=text, keys=keys, audio=saved, silence=silence, interruption=interruption)
        return self._run("turn", token, given)

    def voice(self, phrase: str) -> Audio:
        run = Run({"phrase": phrase}, {})
        self._system.hub.run("speak", run)
        sound: Audio = run.token["sound"]
        return sound

    def close(self, cause: str) -> None:
        self.log.append(End(cause=cause))

    def _run(self, program: str, token: Token, given: Input) -> TurnRecord:
        now = self.fixed_time or self._system.clock()
        setting = {"now": now, "identity": f"{self.identity}/{self._turns}", "can_transfer": self._can_transfer}
        run = Run(token | setting, dict(self._stored))
        try:
            self._system.hub.run(program, run)
            self._stored, self.expect = run.stored, run.token.get("expect")
        except WaylineError:
            raise
        except Exception as error:
            logger.exception("turn %d of session %s failed", self._turns, self.log.folder.name)
            apology = self._system.generator.generate([Message("meta.fault")])
            run.logged |= {"error": f"{type(error).__name__}: {error}", "reply": apology, "answer": None}
        facts = {"session": self._session, "turn": self._turns, "now": now, "input": given}
        measures = {"timings_ms": run.timings_ms, "versions": self._system.versions()}
        record = TurnRecord.model_validate(run.logged | facts | measures)
        self.log.append(record)
        self._turns += 1
        return record


class CallPartner:
    """A conversation as a live call sees it."""

    def __init__(self, conversation: Conversation, on_turn: Callable[[TurnRecord], None] = lambda record: None) -> None:
        self._conversation = conversation
        self._on_turn = on_turn
        self.voice = conversation.voice
        self.close = conversation.close

    def greet(self) -> Utterance:
        return self._utterance(self._conversation.greet())

    def hear(self, audio: Audio) -> Utterance:
        return self._utterance(self._conversation.turn(audio=audio))

    def hear_keys(self, keys: str) -> Utterance:
        return self._utterance(self._conversation.turn(keys=keys))

    def hear_silence(self) -> Utterance:
        return self._utterance(self._conversation.turn())

    def _utterance(self, record: TurnRecord) -> Utterance:
        self._on_turn(record)
        transfers = record.frame is not None and record.frame.transfers
        return Utterance(tuple(split_phrases(record.reply)), record.ended, self._conversation.expect, transfers)
