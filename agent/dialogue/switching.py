"""What is said when the caller asks for a language, or speaks one that the line does not."""

from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.generation import INVITATION
from agent.dialogue.meta import MetaManager, Outcome, transfer
from agent.discourse.state import DialogueState, Message, ReplyFrame

SWITCHED = "meta.language_switched"
LANGUAGE_KEY = "8"
"""Steps through the languages."""


def next_language(state: DialogueState, served: Sequence[str]) -> str | None:
    return served[(served.index(state.language.code) + 1) % len(served)] if len(served) > 1 else None


def in_new_language(meta: MetaManager, state: DialogueState, by_key: bool) -> Outcome:
    """The last reply is said again, since it may not have been understood."""
    moved = replace(meta.within_language(state), failures=0, delivery=None)
    has_talked = state.history and moved.discourse.domain == state.discourse.domain
    again = state.last_said if has_talked else (meta.question(moved),)
    following = next_language(state, meta.languages)
    offer = (
        [Message(INVITATION, {"language": following, "by_key": True})]
        if by_key and following != meta.languages[0]
        else []
    )
    return replace(moved, last_said=again), ReplyFrame(
        (Message(SWITCHED, {"code": state.language.code}), *offer, *again), repeatable=False
    )


def turned_away(meta: MetaManager, state: DialogueState, transfers: bool) -> Outcome:
    sorry = Message("meta.other_language", {"languages": list(meta.languages)})
    if transfers:
        return state, transfer(state, sorry)
    state = replace(state, failures=state.failures + 1)
    if state.failures >= meta.settings.most_failures:
        return state, meta.give_up(state)
    return state, ReplyFrame((sorry, meta.question(state)), repeatable=False)
