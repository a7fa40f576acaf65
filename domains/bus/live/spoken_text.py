"""An alert's text, made fit to be heard."""

import html
import re
import textwrap

from domains.bus.live.snapshot import Proto
from domains.shared.places.street_words import STREET_TYPES

_BREAK = re.compile(r"[\r\n]+|<br ?/?>|</(?:p|li|div)>", re.IGNORECASE)
_UNSPOKEN = re.compile(r"</?[a-z][^<>]*>|\b(?:https?://|www\.)\S+|\(\d+\)|[\x00-\x1f\u2063]", re.IGNORECASE)
# After a name, "St" and "Dr" are no saint or doctor.
_STREET_TYPE = re.compile(rf"\b([A-Z0-9][\w']*) ((?i:{'|'.join(STREET_TYPES)}))\b(?:\.(?= [a-z]))?")
_NO_NAMES = {"at", "on", "to", "from", "of", "the", "and", "near", "before", "after", "opposite", "via"}


def translations(written: Proto, for_speech: Proto, longest: int) -> dict[str, str]:
    """By language, and under "" the one for any other. The agency's own text for speech is preferred."""
    texts: dict[str, str] = {}
    for each in (*for_speech.translation, *written.translation):
        language = _decoded(each.language).lower().replace("_", "-").partition("-")[0]
        if text := _plain(_decoded(each.text)):
            texts.setdefault(language, _cut(_in_full(text) if language in ("", "en") else text, longest))
    return {"": next(iter(texts.values())), **texts} if texts else {}


def _decoded(text: str | bytes) -> str:
    """The bindings give bytes for what is not UTF-8."""
    return text if isinstance(text, str) else text.decode(errors="ignore")


def _plain(text: str) -> str:
    lines = (" ".join(_UNSPOKEN.sub(" ", line).split()) for line in _BREAK.split(html.unescape(text)))
    return " ".join(line if line[-1] in ".!?:,;。！？：，；" else f"{line}." for line in lines if line)


def _in_full(text: str) -> str:
    def street(match: re.Match[str]) -> str:
        return match[0] if match[1].lower() in _NO_NAMES else f"{match[1]} {STREET_TYPES[match[2].lower()].title()}"

    return _STREET_TYPE.sub(street, text)


def _cut(text: str, longest: int) -> str:
    """At the end of a sentence, if there is one in reach."""
    if len(text) <= longest:
        return text
    end = max(text.rfind(mark, 0, longest) for mark in (". ", "。"))
    return text[: end + 1] if end > 0 else textwrap.wrap(text, longest)[0] + "."
