"""`wayline chat`"""

import contextlib
import io
import sys
import threading
import uuid
from typing import TYPE_CHECKING

from agent.cli.options import (
    ConfigOption,
    DbOption,
    DebugOption,
    LanguagesOption,
    LogsOption,
    NowOption,
    ScriptOption,
    configure,
    running_system,
)

if TYPE_CHECKING:
    from agent.runtime.system import System


def chat(
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
    script: ScriptOption = None,
    now: NowOption = None,
    debug: DebugOption = False,
    languages: LanguagesOption = None,
) -> None:
    """Hold a typed conversation."""
    with running_system(configure(config, db, logs, languages=languages), "chat", script, now) as system:
        hold_chat(system, debug)


def hold_chat(system: "System", debug: bool) -> None:
    from agent.cli.data import warn_about_data
    from agent.cli.display import messages, show_reply, show_table, show_workings
    from agent.runtime.conversation import Conversation
    from agent.runtime.turn_input import LONGEST_TEXT

    warn_about_data(system)
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  (gives input() line editing and history)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    conversation = Conversation(system, uuid.uuid4().hex)
    cause = "interrupted"
    try:
        record = conversation.greet()
        show_reply(record)
        if sys.stdin.isatty():  # they load while the first question is being typed
            threading.Thread(target=system.warm_parsers).start()
        while not record.ended:
            text = input("You: " if sys.stdin.isatty() else "").strip()
            if len(text) > LONGEST_TEXT:
                messages.print(f"That is longer than {LONGEST_TEXT} characters. Please say it more briefly.")
            elif text:
                record = conversation.turn(text=text)
                if debug:
                    show_workings(record)
                show_reply(record)
                show_table(record)
        cause = "goodbye"
    except EOFError:
        cause = "end of input"
    finally:
        conversation.close(cause)
