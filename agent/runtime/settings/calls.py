"""The timers and caps of a call."""

from pydantic import BaseModel, ConfigDict, Field


class CallSettings(BaseModel):
    """The `[calls]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    end_of_turn_silence_s: float = Field(default=0.5, ge=0.1, le=5)
    """A pause this long ends the caller's turn. The reply may begin sooner, and is withdrawn if they go on."""
    answered_silence_s: float = Field(default=0.36, ge=0.1, le=5)
    """The same, once the words give the very thing that was asked for."""
    unfinished_silence_s: float = Field(default=1.1, ge=0.1, le=5)
    """The same, after digits, a word such as "and", or words that mean nothing yet."""
    barge_in: bool = True
    """Speech may stop a prompt. A key always does."""
    no_input_timeout_s: float = Field(default=7.0, gt=0)
    """How long after a prompt the caller has to start speaking."""
    unhurried_timeout_s: float = Field(default=180.0, gt=0)
    """The same, when the caller has something to do first, such as walk to the next corner."""
    key_timeout_s: float = Field(default=2.0, gt=0)
    """A pause this long ends a run of keys, as # does."""
    longest_utterance_s: float = Field(default=20.0, ge=1, le=300)
    longest_call_s: float = Field(default=1800.0, gt=0)
    dead_peer_timeout_s: float = Field(default=30.0, gt=0)
    """A phone line that sends nothing at all for this long is dropped."""
    transfer_to: str | None = None
    """The number or SIP address of a person."""
    workers: int = Field(default=2, ge=1)
    """How many callers are recognized at once."""
