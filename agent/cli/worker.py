"""`wayline worker`"""

from enum import StrEnum
from typing import Annotated

import typer

from agent.cli.options import ConfigOption, LanguagesOption, RecognizerOption, VoiceOption, VoskModelOption, configure


class Only(StrEnum):
    recognizer = "recognizer"
    voice = "voice"


def worker(
    only: Annotated[Only | None, typer.Option(help="Do one kind of job. By default, both.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Jobs of each kind at once. By default, one for each core.")
    ] = None,
    config: ConfigOption = None,
    recognizer: RecognizerOption = None,
    vosk_model: VoskModelOption = None,
    voice: VoiceOption = None,
    languages: LanguagesOption = None,
) -> None:
    """Recognize and speak for the front ends at WAYLINE_NATS. SIGTERM or Ctrl-C lets the jobs under way finish."""
    import asyncio
    import contextlib
    import logging
    import os
    import signal

    from agent.errors import WaylineError
    from agent.hub.remote.link import Link
    from agent.hub.remote.worker import Worker, recognizing, speaking
    from agent.speech.recognizer import load_recognizer
    from agent.speech.voices.voice import load_voice

    settings = configure(config, recognizer=recognizer, vosk_model=vosk_model, voice=voice, languages=languages)
    if not settings.nats:
        raise WaylineError("a worker needs a NATS server. Set WAYLINE_NATS=nats://HOST:4222, or `nats` in the config.")
    link, speech, hands = Link(settings.nats), settings.speech, jobs or os.cpu_count() or 1
    logging.getLogger("agent").setLevel(logging.INFO)
    with contextlib.ExitStack() as stack:
        trades = []
        if only != Only.voice:
            engine = load_recognizer(speech, hands, settings.languages.served)
            trades.append(recognizing(engine, needs_vocabulary=speech.recognizer == "vosk"))
        if only != Only.recognizer:
            trades.append(speaking(stack.enter_context(contextlib.closing(load_voice(speech)))))

        async def until_stopped() -> None:
            working = asyncio.create_task(Worker(link, trades, hands).run())
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, working.cancel)
            with contextlib.suppress(asyncio.CancelledError):
                await working

        asyncio.run(until_stopped())
