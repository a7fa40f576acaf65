"""The operator's choices of recognizer and voice."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from agent.files import UserPath

WhisperModel = Literal["base.en", "base", "small"]


class SpeechSettings(BaseModel):
    """The `[speech]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    recognizer: Literal["whisper", "vosk"] = "whisper"
    whisper_model: WhisperModel = "base.en"
    vosk_model: UserPath | None = None
    """The folder of an unpacked Vosk model."""
    transcripts: UserPath | None = None
    """A file of what this line's callers have said, a sentence a line, for the language model."""
    beam_size: int = Field(default=5, ge=1, le=20)
    """The width of Whisper's search, and the longest N-best list of either recognizer."""
    voice: Literal["piper", "system"] = "piper"
    piper_voices: dict[str, UserPath] = {}
    """For a language other than English, a Piper voice's .onnx file, to use in place of eSpeak NG."""
    speaking_rate: float = Field(default=1.0, ge=0.5, le=2.0)
    """1 is the voice's own pace; more is faster."""
    phrase_cache_mb: int = Field(default=32, ge=0)
    phrase_disk_mb: int = Field(default=256, ge=0)
    system_voice_timeout_s: float = Field(default=10.0, gt=0)

    def for_languages(self, languages: Iterable[str]) -> "SpeechSettings":
        """With the multilingual model, if a language needs it and the operator has chosen none."""
        if set(languages) <= {"en"} or "whisper_model" in self.model_fields_set:
            return self
        return self.model_copy(update={"whisper_model": "base"})
