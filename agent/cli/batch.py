"""`wayline batch`"""

import codecs
import sys
from typing import TYPE_CHECKING

from agent.cli.options import (
    ConfigOption,
    DbOption,
    LanguagesOption,
    LogsOption,
    RecognizerOption,
    ScriptOption,
    VoskModelOption,
    configure,
    running_system,
)

if TYPE_CHECKING:
    from agent.runtime.conversation import Conversation
    from agent.runtime.system import System
    from agent.turnlog.records import TurnRecord


def batch(
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
    script: ScriptOption = None,
    recognizer: RecognizerOption = None,
    vosk_model: VoskModelOption = None,
    languages: LanguagesOption = None,
) -> None:
    """Read turns as JSON lines, and write one turn record for each."""
    settings = configure(config, db, logs, recognizer, vosk_model, languages=languages)
    with running_system(settings, "batch", script) as system:
        conversations: dict[str, Conversation] = {}
        cause = "interrupted"
        try:
            for number, line in enumerate(sys.stdin.buffer, 1):
                if line := line.removeprefix(codecs.BOM_UTF8).strip():
                    record = _take_turn(system, conversations, line, number)
                    sys.stdout.buffer.write(record.model_dump_json().encode() + b"\n")
                    sys.stdout.buffer.flush()
            cause = "end of input"
        finally:
            for conversation in conversations.values():
                conversation.close(cause)


def _take_turn(system: "System", conversations: "dict[str, Conversation]", line: bytes, number: int) -> "TurnRecord":
    from agent.errors import WaylineError, explain
    from agent.runtime.conversation import Conversation
    from agent.runtime.turn_input import TurnInput
    from agent.speech.audio import read_audio
    from agent.turnlog.records import TurnRecord

    given = None
    try:
        given = TurnInput.model_validate_json(line)
        audio = read_audio(given.audio) if given.audio else None
    except (ValueError, WaylineError) as error:
        problem = f"line {number}: {explain(error)}"
        print(problem, file=sys.stderr)
        return TurnRecord(session=given.session if given else None, error=problem)
    if given.session not in conversations:
        conversations[given.session] = Conversation(system, given.session, given.now)
        conversations[given.session].greet()
    conversation = conversations[given.session]
    # A session that was given a time stays at it until it is given another.
    conversation.fixed_time = given.now or conversation.fixed_time
    return conversation.turn(text=given.text, nbest=given.hypotheses(), audio=audio, keys=given.keys)
