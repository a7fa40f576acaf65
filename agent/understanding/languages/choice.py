"""Which language a call is in. Evidence adds up over turns, and only what is against the present language is kept."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from agent.discourse.state import Language
from agent.understanding.languages.settings import LanguageSettings

OTHER = "other"
# Each turn's evidence loses this much, so that a long run of faint signs never adds up to a switch.
_DOUBT = 1.0
_MEMORY = 0.8
# Once a call is under way, no one spoken turn is enough: it may be a long foreign name.
_SHARE_OF_ONE_TURN = 0.7
# A caller who has asked for a language may speak it with any accent.
_AFTER_A_REQUEST = 3.0
_ODDS_AGAINST_OTHERS = 4.0


def among(scores: Mapping[str, float], served: Iterable[str]) -> dict[str, float]:
    """The served languages' log-likelihoods, and one for all the rest."""
    kept = {code: scores[code] for code in served if code in scores}
    if others := [score for code, score in scores.items() if code not in kept]:
        kept[OTHER] = max(others) + math.log(sum(math.exp(each - max(others)) for each in others))
    return {code: round(score, 2) for code, score in kept.items()}


def weighed(
    language: Language, scores: Mapping[str, float], settings: LanguageSettings, *, is_spoken: bool
) -> Language:
    """After a turn with these log-likelihoods."""
    if language.code not in scores:
        return language
    needed = _needed(language, settings, is_spoken)
    most = _SHARE_OF_ONE_TURN * needed if is_spoken and (language.is_established or language.is_requested) else math.inf
    ratios = {code: score - scores[language.code] for code, score in scores.items()}
    if OTHER in ratios:
        # Galician is near Spanish, so the rest must beat every served language, and not only the present one.
        ratios[OTHER] -= max(ratio for code, ratio in ratios.items() if code != OTHER) + _ODDS_AGAINST_OTHERS
    totals = {
        code: _MEMORY * language.rivals.get(code, 0) + min(most, ratio - _DOUBT) for code, ratio in ratios.items()
    }
    rivals = {code: round(total, 2) for code, total in totals.items() if total > 0}
    best = max(rivals, key=lambda code: (rivals[code], ratios[code]), default=OTHER)
    is_switch = rivals.get(best, 0) >= needed > rivals.get(OTHER, 0)
    return Language(best) if is_switch else replace(language, rivals=rivals)


def is_unserved(language: Language, settings: LanguageSettings) -> bool:
    return language.rivals.get(OTHER, 0) >= _needed(language, settings)


def _needed(language: Language, settings: LanguageSettings, is_spoken: bool = True) -> float:
    if language.is_requested:
        return settings.later_evidence * (_AFTER_A_REQUEST if is_spoken else 1)
    return settings.later_evidence if language.is_established else settings.opening_evidence
