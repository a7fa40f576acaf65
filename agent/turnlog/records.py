"""The log format. A session is a folder: `turns.jsonl` holds a header, its turns and an end; audio lies beside it."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from agent.dialogue.pointing import Selection, Tap
from agent.discourse.acts import Act, Parse
from agent.discourse.state import Occasion, ReplyFrame
from agent.speech.hypothesis import Hypothesis

FORMAT = 1
FILE_NAME = "turns.jsonl"
SIMULATED = "simulated"
"""The line of a call whose caller is a program."""


class Header(BaseModel):
    kind: Literal["session"] = "session"
    format: int = FORMAT
    session: str
    started: datetime
    script: str
    config: dict[str, Any]
    line: str | None = None
    """The kind of line, for a live call."""
    can_transfer: bool = False
    can_put_through: bool = False
    """The line can transfer, whether or not there is an operator to transfer to."""
    occasion: Occasion | None = None
    """Why we called, if the call was ours. The other party's number is never logged."""
    caller: str | None = None
    """A keyed hash of the other party's number, if the line gave it."""
    identity: str | None = None
    """The name that the session's folder was given, and that its turns knew it by, even if it has been renamed."""
    replayed_from: str | None = None
    """Where each turn was started from, if this is the log of a replay."""


class Interruption(BaseModel):
    """How much of our last reply the caller heard before they cut in."""

    heard_s: float
    heard_text: str
    """The start of the reply, up to the last word that was played."""


class Input(BaseModel):
    """What the caller gave. All are empty for the greeting, and for a turn that came as an N-best list."""

    text: str | None = None
    keys: str | None = None
    audio: str | None = None
    """A file in the session's folder."""
    silence: bool = False
    interruption: Interruption | None = None
    tap: Tap | None = None
    pointing: tuple[Selection, ...] = ()
    """What was selected on the caller's screen, then the places nearest to them. Their position is never kept."""


class Wizard(BaseModel):
    """With neither a transcript nor a reply, the operator let Wayline's own reply through."""

    operator: str
    transcript: str | None = None
    """What the caller really said. The turn goes on from this, in place of the N-best list."""
    reply: str | None = None
    """Words to say in place of the turn manager's. Empty, with no ending, if the turn was never answered."""
    ending: Literal["goodbye", "transfer"] | None = None


class TurnRecord(BaseModel):
    """Turn 0 is the greeting. A script may log keys of its own, which are kept."""

    model_config = ConfigDict(extra="allow")

    kind: Literal["turn"] = "turn"
    format: int = FORMAT
    session: str | None = None
    turn: int | None = None
    now: datetime | None = None
    input: Input = Input()
    nbest: list[Hypothesis] = []
    parses: list[Parse] = []
    acts: list[Act] = []
    domain: str | None = None
    belief: dict[str, list[dict[str, Any]]] = {}
    joint: list[dict[str, Any]] = []
    queries: list[dict[str, Any]] = []
    answer: list[dict[str, Any]] | None = None
    system_acts: list[Act] = []
    frame: ReplyFrame | None = None
    reply: str = ""
    language_scores: dict[str, float] | None = None
    """Log-likelihoods from the sound, on a line with several languages. The reply's language is in the frame."""
    english: dict[str, str] | None = None
    """In another language: a paraphrase of what was `heard`, and the `reply`."""
    wizard: Wizard | None = None
    """What an operator did, if one had taken the call over."""
    ended: bool = False
    error: str | None = None
    timings_ms: dict[str, float] = {}
    versions: dict[str, str] = {}
    masked: bool = False
    """A number of the caller's was left out, so the turn cannot be run again as it was."""
    comparable: bool = True
    """False in a replay if the caller's words answered some other reply, or the audio or transcript was missing."""

    @property
    def is_dictated(self) -> bool:
        """An operator, and not Wayline, chose the reply's words."""
        return self.wizard is not None and self.wizard.reply is not None

    @property
    def is_callers(self) -> bool:
        """False for the greeting, and for words that an operator said out of turn."""
        return bool(self.turn) and not (self.is_dictated and self.input.silence)

    @property
    def heard(self) -> str:
        """The caller's turn in a few words: the top hypothesis, or what came in its place."""
        if self.input.keys:
            return f"(keys {self.input.keys})"
        if self.input.silence:
            return "(silence)"
        return self.input.text or (self.nbest[0].text if self.nbest else "(noise)" if self.turn else "")


class End(BaseModel):
    kind: Literal["end"] = "end"
    cause: str
