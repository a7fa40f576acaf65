"""`wayline paraphrase`"""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, NowOption, configure, running_system


def paraphrase(
    words: Annotated[str, typer.Argument(metavar="WORDS")],
    to: Annotated[str | None, typer.Option(metavar="en,es,cmn", help="By default, every language.")] = None,
    db: DbOption = None,
    config: ConfigOption = None,
    now: NowOption = None,
) -> None:
    """Say back what a typed sentence is taken to mean, in other languages."""
    from agent.dialogue.paraphrase import paraphrase as messages_for
    from agent.errors import WaylineError
    from agent.evaluation.replay.call import NoLog
    from agent.runtime.conversation import Conversation
    from agent.understanding.languages.language import known_codes
    from db.rehearsal import rehearsing

    every = ",".join(("en", *known_codes()))
    targets = configure(config, languages=to or every).languages.served
    with running_system(configure(config, db, languages=every), "chat", None, now) as system, rehearsing({}):
        conversation = Conversation(system, "paraphrase", log=NoLog(Path("paraphrase")))
        conversation.greet()
        record = conversation.turn(text=words)
        if not (messages := messages_for(system.domains.get(record.domain or ""), record.acts, system.clock())):
            raise WaylineError("Nothing in those words was understood.")
        for code in targets:
            print(f"{code}: {system.generator.in_language(code).generate(messages)}")
