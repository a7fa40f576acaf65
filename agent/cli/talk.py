"""`wayline talk`"""

import uuid
from typing import TYPE_CHECKING

from agent.cli.chat import hold_chat
from agent.cli.options import (
    ConfigOption,
    DbOption,
    DebugOption,
    LanguagesOption,
    LogsOption,
    NowOption,
    RecognizerOption,
    ScriptOption,
    VoiceOption,
    VoskModelOption,
    configure,
    running_system,
)

if TYPE_CHECKING:
    from agent.turnlog.records import TurnRecord


def talk(
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
    script: ScriptOption = None,
    recognizer: RecognizerOption = None,
    vosk_model: VoskModelOption = None,
    voice: VoiceOption = None,
    now: NowOption = None,
    debug: DebugOption = False,
    languages: LanguagesOption = None,
) -> None:
    """Talk through the microphone and speaker. With no sound device, chat instead."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from agent.calls.conversation_partner import CallPartner
    from agent.calls.microphone import talk_on_microphone
    from agent.cli.data import warn_about_data
    from agent.cli.display import messages, show_heard, show_reply, show_workings
    from agent.runtime.conversation import Conversation
    from telephony.microphone import sound_problem

    def show(record: "TurnRecord") -> None:
        show_heard(record)
        if debug:
            show_workings(record)
        show_reply(record)

    settings = configure(config, db, logs, recognizer, vosk_model, voice, languages=languages)
    if problem := sound_problem():
        messages.print(f"No sound device: {problem}\nGoing on as a typed chat.", soft_wrap=True)
        with running_system(settings, "chat", script, now) as system:
            hold_chat(system, debug)
        return
    with running_system(settings, "talk", script, now) as system, ThreadPoolExecutor(1) as pool:
        warn_about_data(system)
        system.warm_up()
        messages.print("Listening. Say goodbye, or press Ctrl-C, to stop.")
        partner = CallPartner(Conversation(system, uuid.uuid4().hex, line="talk"), show)
        asyncio.run(talk_on_microphone(partner, settings.calls, pool))
