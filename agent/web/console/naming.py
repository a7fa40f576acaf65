"""Finding what the data calls a thing, by asking the domains' own parsers."""

from agent.dialogue.domain import Domain
from agent.dialogue.screen import screen_of
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from agent.runtime.system import System
from agent.understanding.context import Context
from agent.understanding.words import words_of

_MOST_NAMES = 6
_WORTH_OFFERING = 0.02
_LIKELY = 0.5


def known_names(system: System, like: str) -> list[str]:
    """The names that those words could be, the likeliest first. The words themselves, if they are one."""
    found: dict[str, float] = {}
    for domain in system.domains.values():
        for act, p in _informs(system, domain, like):
            if p >= _WORTH_OFFERING and (name := name_of(system, domain.name, act.slot, act.value)):
                found[name] = max(p, found.get(name, 0))
    names = sorted(found, key=lambda name: (words_of(name) != words_of(like), -found[name]))
    return names[:_MOST_NAMES]


def name_of(system: System, domain_name: str, slot: str, value: str) -> str | None:
    """Words that the domain reads as that value. A value may be a code, which a caption spells out."""
    if not (domain := system.domains.get(domain_name)):
        return None

    def is_read_back(words: str) -> bool:
        return any(act.value == value and act.p >= _LIKELY for act, _ in _informs(system, domain, words))

    try:
        caption = screen_of(domain).caption(slot, value, system.clock().date(), system.generator)
    except (LookupError, ValueError):  # the value is from a label, or from data that has been replaced
        return None
    return next(filter(is_read_back, dict.fromkeys([caption.value if caption else value, value])), None)


def _informs(system: System, domain: Domain, words: str) -> list[tuple[Act, float]]:
    parse = domain.parse(words, Context(system.clock(), Topic(), typed=True, active=domain.name))
    return [(act, act.p * parse.fit) for act in of_type(parse.acts, "inform")]
