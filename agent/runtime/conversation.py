"""One conversation: its session state, its log, and the hub runs that make its turns."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, Protocol

from pydantic import BaseModel

from agent.dialogue.generation import joined
from agent.dialogue.pointing import Selection, Tap
from agent.discourse.acts import Parse
from agent.discourse.state import DialogueState, Message, Occasion, ReplyFrame
from agent.errors import WaylineError
from agent.hub.hub import Run
from agent.hub.operations import Token
from agent.runtime.recording_notice import add_notice, notice_for
from agent.runtime.system import System
from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.callers import hash_for_the_log
from agent.turnlog.masking import MASK, Masker, without_numbers
from agent.turnlog.records import End, Header, Input, Interruption, TurnRecord, Wizard
from agent.turnlog.writer import SessionWriter
from db.transactions import NotWrittenError, UnavailableError, in_a_hurry

logger = logging.getLogger(__name__)
_MOST_FAULTS_IN_A_ROW = 3
_LOCAL_DIGITS = 7


class Log(Protocol):
    folder: Path

    def append(self, record: BaseModel) -> None: ...

    def replace_last(self, records: Sequence[TurnRecord]) -> None: ...

    def save_audio(self, turn: int, audio: Audio) -> str: ...


@dataclass(frozen=True)
class Draft:
    """A turn that has been worked out. The conversation stays as it was until it is committed."""

    record: TurnRecord
    run: Run
    audio: Audio | None = None


class Conversation:
    def __init__(
        self,
        system: System,
        session: str,
        fixed_time: datetime | None = None,
        *,
        line: str | None = None,
        can_transfer: bool = False,
        can_put_through: bool = False,
        log: Log | None = None,
        caller: str | None = None,
        can_call_back: bool = False,
        occasion: Occasion | None = None,
    ) -> None:
        self.fixed_time = fixed_time
        self.pointing: tuple[Selection, ...] = ()
        """What "here" and "this one" mean for now."""
        self.is_muted = False
        """The replies are read, so none is voiced."""
        self.watchers: list[Callable[[TurnRecord], None]] = []
        """Each is given every turn once it is logged, on the thread that committed it."""
        privacy = system.config.privacy
        # On a line, someone is waiting, and the words are not the operator's own.
        self._is_live = line not in (None, "simulated")
        self._is_on_phone = line in ("sip", "audiosocket", "twilio")
        self._has_keypad = line != "web"
        self._masker = Masker(privacy.mask_digits if self._is_live else 0)
        self._notice = notice_for(privacy, on_screen=line in ("web", "api")) if self._is_live else None
        if caller and len(caller) >= _LOCAL_DIGITS:  # some exchanges make a call's id from its number
            session = session.replace(caller[-_LOCAL_DIGITS:], MASK)
        self._system, self._session, self._can_transfer = system, session, can_transfer
        self._can_put_through, self._occasion = can_put_through, occasion
        self._caller, self._can_call_back = caller, can_call_back
        self._stored: Token = {}
        self._turns = self._faults = 0
        # A reply is voiced before it is committed, and may be in more than one language.
        self._lately_worded: deque[tuple[str, str]] = deque(maxlen=8)
        self._last_drafted: DialogueState | None = None
        header = Header(
            session=session,
            started=system.local_now(),
            script=system.hub.script.name,
            config=system.config.behaviour(),
            line=line,
            can_transfer=can_transfer,
            can_put_through=can_put_through,
            occasion=occasion,
            caller=hash_for_the_log(caller, privacy) if caller else None,
        )
        self.log: Log = log or SessionWriter(system.logs, header, system.backlog if self._is_live else None)
        # Two callers may give one session name, but no two share a folder. A replay sets the original's here.
        self.identity = self.log.folder.name

    def greet(self) -> TurnRecord:
        return self.commit(self.draft_greeting())

    def turn(self, **given: Any) -> TurnRecord:
        """Take one turn. The arguments are those of `draft`."""
        return self.commit(self.draft(**given))

    def draft_greeting(self) -> Draft:
        return self._draft("greet", self._start({"occasion": self._occasion}, None), Input())

    def draft(
        self,
        *,
        text: str | None = None,
        nbest: list[Hypothesis] | None = None,
        audio: Audio | None = None,
        keys: str | None = None,
        parses: list[Parse] | None = None,
        typed: bool = False,
        tap: Tap | None = None,
        interruption: Interruption | None = None,
        wizard: Wizard | None = None,
        language_scores: dict[str, float] | None = None,
    ) -> Draft:
        """Work out a turn from one kind of input; `parses` go with an `nbest`. With none, the caller was silent."""
        silence = not (text and text.strip()) and nbest is None and audio is None and not keys and not tap
        token = {"text": text, "nbest": nbest, "audio": audio, "keys": keys, "parses": parses, "typed": typed}
        others = {"silence": silence, "tap": tap, "wizard": wizard, "language_scores": language_scores}
        run = self._start(token | others, interruption)
        return self._draft("turn", run, Input(text=text, keys=keys, silence=silence, interruption=interruption), audio)

    def listen(self, audio: Audio, interruption: Interruption | None = None) -> Run:
        """Understand what has been said so far. It changes nothing, so it may run beside any other method."""
        run = self._start({"audio": audio}, interruption)
        with in_a_hurry(self._is_live):
            self._system.hub.run("listen", run)
        return run

    def draft_answer(self, heard: Run, interruption: Interruption | None = None, wizard: Wizard | None = None) -> Draft:
        """The rest of a turn that `listen` began."""
        kept = ("now", "nbest", "parses", "pointing", "language_scores")
        run = self._start({key: heard.token.get(key) for key in kept}, interruption)
        run.token["wizard"] = wizard
        run.logged, run.timings_ms = dict(heard.logged), dict(heard.timings_ms)
        return self._draft("turn", run, Input(interruption=interruption), heard.token["audio"])

    def commit(self, draft: Draft, **noted: object) -> TurnRecord:
        record = draft.record.model_copy(update=noted)
        (*earlier, logged), may_keep_audio = self._masker.for_the_log(record)
        if earlier:
            self.log.replace_last(earlier)
        if draft.audio and draft.audio.pcm and may_keep_audio and self._system.config.privacy.keep_audio:
            name = self.log.save_audio(self._turns, draft.audio) or None
            for each in (record, logged):
                each.input = each.input.model_copy(update={"audio": name})
        self.log.append(logged)
        self._turns += 1
        self._faults = self._faults + 1 if record.error else 0
        if not record.error:
            self._stored = draft.run.stored
        for watcher in self.watchers:
            watcher(record)
        return record

    def has_acted(self, draft: Draft) -> bool:
        """It changed something outside the conversation, so it must be committed."""
        before, after = self._stored.get("state"), draft.run.stored.get("state")
        return bool(before and after and after.done is not None and after.done != before.done)

    def voice(self, phrase: str) -> Audio:
        run = Run({"phrase": phrase, "language": self.language_of(phrase)}, {})
        self._system.hub.run("speak", run)
        sound: Audio = run.token["sound"]
        if (state := self._last_drafted) and (state.slower or state.louder):
            from agent.speech.voices.clearer import louder, slower

            sound = slower(sound, state.slower) if state.slower else sound
            sound = louder(sound, state.louder) if state.louder else sound
        return sound

    @property
    def state(self) -> DialogueState | None:
        return self._stored.get("state")

    @property
    def language(self) -> str:
        return self.state.language.code if self.state else self._system.config.languages.served[0]

    def language_of(self, phrase: str) -> str:
        return next((code for code, words in list(self._lately_worded) if phrase in words), self.language)

    def wording(self, key: str) -> str:
        return self._system.generator.in_language(self.language).generate([Message(key)])

    def close(self, cause: str) -> None:
        self.log.append(End(cause=without_numbers(cause)))

    def _start(self, token: Token, interruption: Interruption | None) -> Run:
        setting = {
            "now": self.fixed_time or self._system.clock(),
            "identity": f"{self.identity}/{self._turns}",
            "can_transfer": self._can_transfer,
            "can_put_through": self._can_put_through,
            "on_phone": self._is_on_phone,
            "caller": self._caller,
            "can_call_back": self._can_call_back,
            "pointing": self.pointing,
            "has_keypad": self._has_keypad,
            "is_behind": self._system.is_behind(),
            "muted": self.is_muted,
            "heard_text": interruption.heard_text if interruption else None,
        }
        return Run(setting | token, dict(self._stored))

    def _draft(self, program: str, run: Run, given: Input, audio: Audio | None = None) -> Draft:
        try:
            with in_a_hurry(self._is_live):
                self._system.hub.run(program, run)
            if self._notice:
                add_notice(run, self._notice, self._system.generator)
        except WaylineError:
            raise
        except Exception as error:
            if isinstance(error, UnavailableError) and program != "greet":
                self._system.alarms.sound("database", str(error))
                frame = self._try_again(error)
            else:
                logger.exception("turn %d of session %s failed", self._turns, self.log.folder.name)
                frame = self._apology(can_go_on=program != "greet")
            frame = replace(frame, language=self.language)
            run.logged |= {"error": f"{type(error).__name__}: {error}", "answer": None, "ended": frame.ends_call}
            run.logged |= {
                "frame": frame,
                "reply": self._system.generator.in_language(self.language).generate(frame.messages),
            }
        self._last_drafted = run.stored.get("state")
        if parts := run.token.get("parts"):
            runs = [(code, joined(words for _, words in each)) for code, each in groupby(parts, itemgetter(0))]
            self._lately_worded.extendleft(runs)
        given = given.model_copy(update={"tap": run.token.get("tap"), "pointing": run.token["pointing"]})
        facts = {"session": self._session, "turn": self._turns, "now": run.token["now"], "input": given}
        measures = {"timings_ms": run.timings_ms, "versions": self._system.versions()}
        return Draft(TurnRecord.model_validate(run.logged | facts | measures), run, audio)

    def _try_again(self, error: UnavailableError) -> ReplyFrame:
        """The state is as it was, so the question that stood is put again."""
        if not isinstance(error, NotWrittenError):
            return ReplyFrame((Message("meta.fault"),))
        state = self._stored.get("state")
        question = state and state.discourse.topic().question
        return ReplyFrame((Message("meta.not_saved"), *([question.message] if question else [])))

    def _apology(self, can_go_on: bool) -> ReplyFrame:
        if self._can_transfer:
            return ReplyFrame((Message("meta.fault_transfer"),), ends_call=True, transfers=True)
        if can_go_on and self._faults + 1 < _MOST_FAULTS_IN_A_ROW:
            return ReplyFrame((Message("meta.fault"),))
        return ReplyFrame((Message("meta.fault_goodbye"),), ends_call=True)
