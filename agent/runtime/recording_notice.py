"""Telling a caller that the call is recorded."""

from dataclasses import replace

from agent.dialogue.generation import Generator, joined
from agent.discourse.state import Message
from agent.hub.hub import Run
from agent.turnlog.privacy import PrivacySettings

_TOLD = "told_of_recording"


def notice_for(settings: PrivacySettings, *, on_screen: bool = False) -> Message | None:
    if not settings.notice:
        return None
    if not settings.keep_audio:
        return Message("meta.transcribed")
    return Message("meta.recorded_on_screen" if on_screen else "meta.recorded")


def add_notice(run: Run, notice: Message, generator: Generator) -> None:
    """Once in each language that the call is in, and once more if the caller cut in before its end."""
    frame, state = run.logged.get("frame"), run.stored.get("state")
    if not (frame and frame.messages and state) or frame.ends_call:
        return
    generator = generator.in_language(frame.language)
    told, is_fresh = run.stored.get(_TOLD, ((), False))
    heard = run.token["heard_text"]
    was_missed = is_fresh and heard is not None and _letters(generator.generate([notice])) not in _letters(heard)
    is_new = frame.language not in told
    run.stored[_TOLD] = ((*told, frame.language) if is_new else told, is_new)
    if is_new or was_missed:
        at = sum(message.key in ("meta.welcome", "meta.language_switched") for message in frame.messages[:1])
        frame = replace(frame, messages=(*frame.messages[:at], notice, *frame.messages[at:]))
        # A barge-in is reckoned against the frame that was played.
        run.stored["state"] = replace(state, last_frame=frame)
        run.token["parts"] = parts = generator.parts(frame.messages, frame.by_keys)
        run.logged |= {"frame": frame, "reply": joined(words for _, words in parts)}


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))
