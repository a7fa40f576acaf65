"""Saying back what a caller's words were taken to mean, in any language."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol, runtime_checkable

from agent.dialogue.domain import Domain
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message

_MEANT = 0.4


@runtime_checkable
class Paraphrases(Protocol):
    def paraphrase(self, acts: Sequence[Act], now: datetime) -> Sequence[Message]:
        """The domain's own acts as the caller might have put them. A slot has one value at most."""


def paraphrase(domain: Domain | None, acts: Sequence[Act], now: datetime) -> list[Message]:
    """Of the likeliest reading."""
    ranked = sorted((act for act in acts if act.p >= _MEANT), key=lambda act: -act.p)
    best: dict[tuple[str, ...], Act] = {}
    for act in ranked:
        best.setdefault(
            ("value", act.slot) if act.type in ("inform", "unknown") else (act.type, act.slot, act.value), act
        )
    meant = list(best.values())
    messages = [Message(f"meta.said_{act.type}") for act in of_type(meant, "affirm", "negate")[:1]]
    if own := of_type(meant, "inform", "deny", "unknown", "query"):
        values = {"values": [act.value for act in own]}
        messages += (
            domain.paraphrase(own, now) if isinstance(domain, Paraphrases) else [Message("meta.said_values", values)]
        )
    return messages + [Message("meta.said_command", {"command": act.value}) for act in of_type(meant, "command")[:1]]
