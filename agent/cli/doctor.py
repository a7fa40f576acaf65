"""`wayline doctor`"""

import tempfile
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import (
    ConfigOption,
    DbOption,
    LanguagesOption,
    LogsOption,
    RecognizerOption,
    VoiceOption,
    VoskModelOption,
    configure,
)
from agent.runtime.defaults import logs_folder, system_clock

if TYPE_CHECKING:
    from agent.dialogue.domain import Finding
    from agent.runtime.config import Config


def doctor(
    fetch: Annotated[bool, typer.Option("--fetch", help="First download any model that is missing.")] = False,
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
    recognizer: RecognizerOption = None,
    vosk_model: VoskModelOption = None,
    voice: VoiceOption = None,
    languages: LanguagesOption = None,
) -> None:
    """Check the sound devices, models, data and logs, and say how to mend each. Exits 1 if any needs it."""
    from agent.speech.models import fetch_models
    from agent.understanding.understander import Understander

    settings = configure(config, db, logs, recognizer, vosk_model, voice, languages=languages)
    if fetch:
        fetch_models(settings.speech.for_languages(settings.languages.served))
        for code in ("en", *settings.languages.served):
            Understander({}).meanings(code).scores("hello")
    healthy = True
    for check in (_sound, _extras, _models, _data, _logs):
        for finding in check(settings):
            print(f"{'FIX' if finding.remedy else 'ok':4}{finding.subject}: {finding.detail}")
            if finding.remedy:
                print(f"    {finding.remedy}")
                healthy = False
    raise typer.Exit(0 if healthy else 1)


def _sound(config: "Config") -> Iterator["Finding"]:
    from agent.dialogue.domain import Finding
    from telephony.microphone import describe_devices, sound_problem

    if problem := sound_problem():
        yield Finding("Sound", "no usable device, which only `talk` needs", problem)
    else:
        yield from (Finding("Sound", device) for device in describe_devices())


def _extras(config: "Config") -> Iterator["Finding"]:
    from agent.dialogue.domain import Finding
    from agent.extras import EXTRAS, is_installed, needs

    yield Finding("Extras", ", ".join(filter(is_installed, EXTRAS)) or "none installed")
    for extra in _extras_lacking(config):
        yield Finding("Extras", f"the settings need {extra}", needs(extra))


def _extras_lacking(config: "Config") -> list[str]:
    from agent.extras import is_installed

    wanted = {
        "nats": config.nats,
        "sip": config.sip.listen,
        "system-voice": config.speech.voice == "system",
        "twilio": config.twilio.listen,
        "vosk": config.speech.recognizer == "vosk",
    }
    return [extra for extra, is_wanted in wanted.items() if is_wanted and not is_installed(extra)]


def _models(config: "Config") -> Iterator["Finding"]:
    from agent.dialogue.domain import Finding
    from agent.errors import WaylineError
    from agent.speech.models import model_status
    from agent.speech.recognizer import load_recognizer
    from agent.speech.voices.voice import load_voice
    from agent.understanding.encoder import models_for

    speech = config.speech.for_languages(config.languages.served)
    encoders = [(each.name, each.folder.is_dir(), each.folder) for each in models_for(config.languages.served)]
    status = [*model_status(speech), *encoders]
    for name, present, path in status:
        remedy = "Run `wayline doctor --fetch`, or for Vosk give an unpacked model with --vosk-model."
        yield Finding(name, str(path)) if present else Finding(name, f"not at {path}", remedy)
    if not all(present for _, present, _ in status) or {"vosk", "system-voice"} & set(_extras_lacking(config)):
        return
    from agent.speech.hypothesis import Priming

    try:
        voice = load_voice(speech)
        try:
            sound = voice.speak("When is the next bus?")
            for code in config.languages.served:
                voice.speak("1", code)
        finally:
            voice.close()
        heard = load_recognizer(speech).recognize(sound, Priming())
        yield Finding("Speech", f"said “When is the next bus?” and heard “{heard[0].text if heard else ''}”")
    except WaylineError as error:
        yield Finding("Speech", "the voice or the recognizer does not run", str(error))


def _data(config: "Config") -> Iterator["Finding"]:
    from agent.dialogue.domain import Finding, open_domains
    from agent.extras import missing_extra
    from db.engine import open_database
    from db.errors import DataError

    try:
        domains = open_domains(open_database(config.db), settings=config.domains)
    except DataError as error:
        yield Finding("Database", "cannot be opened", missing_extra(error) or str(error))
        return
    if not domains:
        yield Finding("Database", "empty", "Load a timetable with `wayline import gtfs FEED.zip`.")
    for domain in domains.values():
        yield from domain.findings(system_clock())


def _logs(config: "Config") -> Iterator["Finding"]:
    from agent.dialogue.domain import Finding

    folder = logs_folder(config)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        yield Finding("Logs", str(folder))
    except OSError as error:
        yield Finding("Logs", f"cannot write to {folder}: {error.strerror}", "Choose another folder with --logs.")
