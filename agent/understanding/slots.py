"""Slots, as a domain declares them, and the mentions of names that fill them."""

from collections.abc import Sequence
from dataclasses import dataclass

from agent.discourse.acts import Act
from agent.understanding.words import Words

_NEGLIGIBLE = 0.01


@dataclass(frozen=True)
class Slot:
    name: str
    reads: str = ""
    """The label of the pieces that fill it, whose values are Mentions. With none, the domain's semantics fill it."""
    cues: tuple[str, ...] = ()
    """The grammar's labels that lead to it."""
    weak_cues: tuple[str, ...] = ()
    """Those that lead to it only if no other slot of its kind has been named, or asked for: "at"."""
    followed_by: tuple[str, ...] = ()
    """The labels that make the words before them likelier a name: "the Denver flight"."""
    far_cues: tuple[str, ...] = ()
    """Those that lead to it across other phrases: "arriving by noon in Dallas"."""
    is_waypoint: bool = False
    """It lies between the others of its kind. Without a cue, it takes only the middle one of three names."""
    takes_several: bool = False
    """ "A or B" is one value, "A|B". Otherwise the caller is asked which."""
    carries_over: bool = True
    """False if it is forgotten when the caller names a whole new subject."""
    is_optional: bool = False
    """A value that is not known is only remarked on. The slot is asked for only by a question that needs it."""


@dataclass(frozen=True, eq=False)
class Mention:
    """Words that may be a name."""

    words: Words
    shares: Sequence[tuple[str, float]]
    """Values and their probabilities, likeliest first. The rest is a name that the database lacks."""
    distance: float = 0.0
    """How many sounds the words are from the likeliest value."""
    surprisal: float = 8.0
    """Minus the log probability that a caller means that value, of all names: 8 is one in 3,000."""
    inside: frozenset[str] = frozenset()
    """The values that hold the likeliest one, as a city does its airport. Naming one of them too adds nothing."""

    @property
    def best(self) -> str:
        return self.shares[0][0] if self.shares else ""


def mention_acts(slot: Slot, mentions: Sequence[Mention], p: float = 1.0) -> list[Act]:
    """Several mentions are alternatives. `p` is the probability that the words are a name at all."""
    first, *others = mentions
    if others and not slot.takes_several:
        return [act for mention in mentions for act in mention_acts(slot, [mention], p / len(mentions))]
    rest = [mention.best for mention in others if mention.best]
    acts = [
        Act("inform", slot.name, "|".join(dict.fromkeys([value, *rest])), p * share) for value, share in first.shares
    ]
    unknown = 1 - sum(share for _, share in first.shares)
    return acts + ([Act("unknown", slot.name, " ".join(first.words), p * unknown)] if unknown >= _NEGLIGIBLE else [])
