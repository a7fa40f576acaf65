"""Who is meant, given everything that the caller has said of them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from domains.directory.roster import NAME_SLOTS, Roster, honorific_of

# Andrew may be Andrea's nickname, and Dan sounds like Ann. A name that is not the listed one is at most this likely.
NOT_AS_LISTED = 0.92
# Even a clue that was plainly heard may be the caller's mistake.
_MISTAKEN = 0.02
# How well a clue that was misheard fits any one listed person, against somebody unlisted.
_BY_CHANCE = 0.1
# Many share a department or a title, so a match says less about whether the person is listed at all.
_SHARED = 0.15
_HONORIFIC_UNLISTED, _OTHER_HONORIFIC = 0.3, 0.04
_IN_THE_RUNNING = 0.04
_FIRM = 0.6


class Clue(BaseModel):
    slot: str
    values: dict[str, float]
    """What they lack of 1 is the chance that it was something else."""

    @property
    def is_firm(self) -> bool:
        return sum(self.values.values()) > _FIRM

    def plainly_names(self, roster: Roster, key: str) -> bool:
        p = sum(p for value, p in self.values.items() if key in roster.holding(self.slot, value))
        return round(p, 3) > NOT_AS_LISTED

    @property
    def is_certain(self) -> bool:
        return max(self.values.values(), default=0.0) > 1 - _MISTAKEN / 2


@dataclass(frozen=True)
class Ranking:
    candidates: dict[str, float]
    """Entries' keys, likeliest first. What they lack of 1 is "none of these"."""
    misfit: Clue | None = None
    """What the caller plainly said, and is not true of the likeliest."""


def rank(roster: Roster, clues: Sequence[Clue], rejected: Collection[str]) -> Ranking:
    honorifics = [max(clue.values, key=clue.values.__getitem__) for clue in clues if clue.slot == "honorific"]
    clues = [clue for clue in clues if clue.slot == "person"][-1:] or clues
    fits = [(clue, _fits(roster, clue)) for clue in clues if clue.slot != "honorific"]
    naming = [fit for clue, fit in fits if clue.slot in NAME_SLOTS]
    # With no name, the department counts for more than the title: its staff will know who is meant.
    surnames = [fit for clue, fit in fits if clue.slot in ("family", "spelled", "keys") and clue.is_firm]
    pools = surnames or naming or [fit for clue, fit in fits if clue.slot == "department"] or [fit for _, fit in fits]
    scores, nobody = {key: 1.0 for pool in pools for key in pool if key not in rejected}, 1.0
    for clue, fit in fits:
        doubt = max(0.0, 1 - sum(clue.values.values())) + _MISTAKEN
        nobody *= doubt + (_SHARED if naming and clue.slot not in NAME_SLOTS else 0)
        for key in scores:
            scores[key] *= fit.get(key, _BY_CHANCE * doubt)
    if honorifics and scores:
        suits = {key: _suits(honorifics[-1], honorific_of(roster.entries[key])) for key in scores}
        most = max(suits.values())
        scores = {key: score * suits[key] / most for key, score in scores.items()}
    ranked = sorted(scores, key=lambda key: -scores[key])
    if not ranked:
        return Ranking({})
    unmet = (clue for clue, fit in reversed(fits) if ranked[0] not in fit)
    misfit = next((clue for clue in unmet if clue.is_firm), None)
    if misfit:
        # Somebody who fits all but that is still worth offering.
        nobody *= _BY_CHANCE * _MISTAKEN / (_MISTAKEN + _SHARED)
    total, least = sum(scores.values()) + nobody, _IN_THE_RUNNING * scores[ranked[0]]
    return Ranking({key: scores[key] / total for key in ranked if scores[key] >= least}, misfit)


def _fits(roster: Roster, clue: Clue) -> dict[str, float]:
    fits: dict[str, float] = defaultdict(float)
    is_whole_name = clue.slot == "name" and " " in max(clue.values, key=clue.values.__getitem__, default="")
    for value, p in clue.values.items():
        keys = roster.holding(clue.slot, value)
        # A faint "Michael" beside a clear "Michael Joseph" must not count once for every Michael.
        share = p / len(keys) if is_whole_name and keys and " " not in value else p
        for key in keys:
            fits[key] += share
    return dict(fits)


def _suits(said: str, listed: str) -> float:
    if said == listed:
        return 1.0
    return _HONORIFIC_UNLISTED if not listed or listed == "doctor" else _OTHER_HONORIFIC
