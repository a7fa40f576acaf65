"""`wayline serve`"""

from typing import Annotated, Any

import typer

from agent.cli.options import (
    ConfigOption,
    DbOption,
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
from agent.runtime.defaults import logs_folder, system_clock


def _address(help: str) -> Any:
    return typer.Option(metavar="HOST:PORT", help=help, callback=_checked)


def _checked(address: str | None) -> str | None:
    from telephony.addresses import join_address, split_address

    try:
        return None if address is None else join_address(*split_address(address))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error


def serve(
    audiosocket: Annotated[str | None, _address("Take calls from Asterisk's AudioSocket here.")] = None,
    sip: Annotated[str | None, _address("Take SIP calls here.")] = None,
    twilio: Annotated[str | None, _address("Take Twilio's webhooks and streams here, behind an HTTPS proxy.")] = None,
    web: Annotated[bool, typer.Option("--web", help="Serve the web page and the API, on loopback by default.")] = False,
    web_port: Annotated[int | None, typer.Option(min=0, max=65535, help="Their port, if not 8080.")] = None,
    monitor: Annotated[str | None, _address("Serve /health, /ready and /metrics here.")] = None,
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
    script: ScriptOption = None,
    recognizer: RecognizerOption = None,
    vosk_model: VoskModelOption = None,
    voice: VoiceOption = None,
    now: NowOption = None,
    languages: LanguagesOption = None,
) -> None:
    """Take calls, by phone or on the web. SIGTERM or Ctrl-C lets those under way finish; a second one ends them."""
    import asyncio
    import logging
    import signal
    import sys
    from concurrent.futures import ThreadPoolExecutor

    from agent.calls.agenda import SPARE_THREADS
    from agent.cli.data import warn_about_data
    from agent.errors import WaylineError
    from agent.runtime.forgetting import expire_files
    from agent.runtime.right_of_way import SWITCH_INTERVAL_S
    from agent.service.service import Service, line_servers
    from agent.turnlog.masking import NumberlessFormatter
    from db.disk import is_full

    addresses = {
        "audiosocket.listen": audiosocket,
        "sip.listen": sip,
        "twilio.listen": twilio,
        "serve.monitor": monitor,
    }
    settings = configure(config, db, logs, recognizer, vosk_model, voice, languages=languages, **addresses)
    if web or web_port is not None:
        settings = settings.model_copy(update={"web": settings.web.turned_on(web_port)})
    if not (servers := line_servers(settings)) and not settings.web.listen:
        raise WaylineError(
            "no line is on. Give --web, --sip, --audiosocket or --twilio, or set `listen` for a line in the config."
        )
    workers, threads = settings.calls.workers, settings.calls.workers + SPARE_THREADS
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    for package in ("agent", "telephony"):
        logging.getLogger(package).setLevel(logging.INFO)
    for handler in logging.getLogger().handlers:
        handler.setFormatter(NumberlessFormatter())
    if (keep_days := settings.privacy.keep_days) and is_full(logs_folder(settings)):
        expire_files(logs_folder(settings), keep_days, system_clock())
    with running_system(settings, "talk", script, now, workers) as system, ThreadPoolExecutor(threads) as pool:
        warn_about_data(system)
        system.warm_up()
        service = Service(system, servers, pool)

        async def until_stopped() -> None:
            signals = asyncio.Queue[object]()
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, number)
            await service.run(signals)

        asyncio.run(until_stopped())
