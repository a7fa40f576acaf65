"""All that a domain of your own needs, if its data is one table. Only these names are public."""

from agent.kit.domain import TableDomain
from agent.kit.lookup import Lookup
from agent.kit.rules import (
    Rule,
    ask,
    asked,
    assume,
    confirm,
    doubtful,
    missing,
    narrow,
    nothing_found,
    say,
    several_found,
    tell,
)

__all__ = [
    "Lookup",
    "Rule",
    "TableDomain",
    "ask",
    "asked",
    "assume",
    "confirm",
    "doubtful",
    "missing",
    "narrow",
    "nothing_found",
    "say",
    "several_found",
    "tell",
]
