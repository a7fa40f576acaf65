"""`wayline serve`"""

from typing import Annotated

import typer

from agent.cli.options import (
    ConfigOption,
    DbOption,
    LogsOption,
    NowOption,
    RecognizerOption,
    ScriptOption,
    VoiceOption,
    VoskModelOption,
    configure,
    running_system,
)


def serve(
    audiosocket: Annotated[str, typer.Option(metavar="HOST:PORT", help="Take calls from Asterisk's AudioSocket here.")],
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
    script: ScriptOption = None,
    recognizer: RecognizerOption = None,
    vosk_model: VoskModelOption = None,
    voice: VoiceOption = None,
    now: NowOption = None,
) -> None:
    """Take phone calls until SIGTERM or Ctrl-C."""
    import asyncio
    import logging
    import signal
    from concurrent.futures import ThreadPoolExecutor

    from agent.calls.serving import serve_audiosocket
    from agent.cli.data import warn_about_data
    from agent.conversation import CallPartner, Conversation

    host, port = _address(audiosocket)
    settings = configure(config, db, logs, recognizer, vosk_model, voice)
    workers = settings.calls.workers
    logging.getLogger("agent").setLevel(logging.INFO)
    with running_system(settings, "talk", script, now, workers) as system, ThreadPoolExecutor(workers) as pool:
        warn_about_data(system)
        system.warm_up()

        async def until_stopped() -> None:
            stop = asyncio.Event()
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
            await serve_audiosocket(
                host, port, lambda call: CallPartner(Conversation(system, call)), settings.calls, pool, stop
            )

        asyncio.run(until_stopped())


def _address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not port.isdecimal() or not 0 < int(port) < 65536:
        raise typer.BadParameter("give HOST:PORT, such as 127.0.0.1:9092", param_hint="--audiosocket")
    return host.strip("[]") or "127.0.0.1", int(port)
