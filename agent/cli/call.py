"""`wayline call`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, configure

if TYPE_CHECKING:
    from agent.dialer.ear import Reply
    from agent.dialer.script import Step
    from agent.speech.recognizer import Recognizer
    from agent.speech.settings import SpeechSettings

_PLAIN_ENDINGS = ("caller hung up", "connection closed")


def call(
    target: Annotated[str, typer.Argument(help="sip:USER@HOST:PORT, or the HOST:PORT of an AudioSocket line.")],
    script: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A step on each line: words to say, `keys: 1#`, `audio: FILE` or `wait: 2`."),
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save both sides, as .wav or .flac.")] = None,
    config: ConfigOption = None,
) -> None:
    """Dial a line, with the microphone or a script, and print what it says and how soon."""
    import asyncio

    from agent.errors import WaylineError
    from agent.speech.audio import Audio, write_audio
    from agent.speech.recognizer import load_recognizer
    from telephony.addresses import split_address
    from telephony.sound_devices import sound_problem

    if not target.lower().startswith(("sip:", "sips:")):
        try:
            split_address(target)
        except ValueError as error:
            raise typer.BadParameter(f"{error}, or sip:USER@HOST:PORT", param_hint="TARGET") from error
    speech = configure(config).speech
    if not script and (problem := sound_problem()):
        raise WaylineError(f"{problem} To call with no microphone, give --script.")
    steps = _voiced_steps(script, speech) if script else None
    if record and not record.exists():  # so that a bad name is known before the call, not after it
        write_audio(Audio(b"", 8000), record)
        record.unlink()
    asyncio.run(_hold_call(target, steps, load_recognizer(speech), record))


def _voiced_steps(script: Path, speech: "SpeechSettings") -> "list[Step]":
    from contextlib import closing

    from agent.dialer.script import Say, read_script
    from agent.speech.voices.voice import load_voice

    steps = read_script(script)
    unvoiced = {step.text for step in steps if isinstance(step, Say) and not step.audio}
    if not unvoiced:
        return steps
    with closing(load_voice(speech)) as voice:
        return [Say(s.text, s.audio or voice.speak(s.text)) if isinstance(s, Say) else s for s in steps]


async def _hold_call(target: str, steps: "list[Step] | None", recognizer: "Recognizer", record: Path | None) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from agent.cli.display import messages
    from agent.dialer.caller import PATIENCE_S, Caller, dial
    from agent.dialer.recording import Recording
    from agent.errors import WaylineError
    from agent.speech.audio import write_audio

    line = await dial(target)
    recording = Recording() if record else None
    if steps is None:
        messages.print("Connected. Type keys and Enter to press them, and Ctrl-C to hang up.")
    try:
        with ThreadPoolExecutor(1) as printer:  # one thread keeps the order, and the call need not wait for it
            caller = Caller(line, lambda note: printer.submit(_show, note, recognizer), recording)
            cause = await caller.hold(caller.use_microphone() if steps is None else caller.follow_script(steps))
    finally:
        if record and recording:
            write_audio(recording.mixed(), record)
    ending = "the line hung up" if cause in _PLAIN_ENDINGS else f"the call ended ({cause})" if cause else "we hung up"
    if not caller.ear.replies:
        raise WaylineError(f"nothing was heard before {ending}.")
    if caller.steps_left:
        raise WaylineError(f"{ending} with {caller.steps_left} of the script's steps still to take.")
    if caller.unanswered:
        raise WaylineError(f"{caller.unanswered} of the turns got no reply within {PATIENCE_S} s.")
    messages.print(f"{ending.capitalize()}.")


def _show(note: "Reply | str", recognizer: "Recognizer") -> None:
    from agent.speech.hypothesis import Priming

    if isinstance(note, str):
        print(f"You: {note}", flush=True)
        return
    nbest = recognizer.recognize(note.audio, Priming())
    gap = "" if note.gap_s is None else f" (after {note.gap_s:.2f} s)"
    print(f"Line{gap}: {nbest[0].text if nbest else '(sound with no words)'}", flush=True)
