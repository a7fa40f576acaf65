"""What a traveller rules out: "any airline but United", "I can't do mornings", "I can't leave before three"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.discourse.acts import Act, of_type
from agent.understanding.chart import Piece
from agent.understanding.utterance import Reading
from agent.understanding.when.clock_times import DAY_MINUTES, clock
from agent.understanding.words import Words
from domains.flights.meaning import ANY
from domains.shared.air.windows import OVERNIGHT, Window

_VERB = "fly|flying|do|take|use|leave|leaving|depart|go|travel|arrive|arriving|land|get (?:in|there|up|away)|make|book"
_NEGATION = (
    r"(?<!why )(?<!if )(?<!there )(?<!or )(?:not|nothing)|neither|nor|never|except|avoid|avoiding|other than"
    rf"|(?:cant|cannot|wont|dont|do not|unable to|refuse to)(?: really)? (?:{_VERB}|like|want|stand|wanna)"
    r"|hate|dislike|(?:sick|tired|fan) of|any(?:thing|one|body) but"
)
_BETWEEN = rf"(?: (?:{_VERB}|a|an|the|any|on|in|at|with|to|for|too|able|want|have|flight|flights|anything|much of))*"
_PARTS = ("part", "edge", "half")
# "Any airline but in the morning" rules nothing out.
_OF_ITS_KIND = {
    "airline": "(?:any|every|all)(?: other)? (?:airline|carrier)s?(?: at all| is fine| is ok| is okay)? but",
    "date": "(?:any|every) da(?:y|te) but",
    "cabin": "any (?:class|cabin) but",
    **dict.fromkeys(_PARTS, "any ?time(?: of day)? but"),
    **dict.fromkeys(("relation", "until", "stops", "pick"), "(?!)"),
}
# Elsewhere "no" begins a correction: "no, the morning".
_AFTER_NO = re.compile(r"red ?eyes?|overnight|(?:early )?(?:morning|afternoon|evening|night)s")
_UNWANTED = re.compile(
    r"(?:(?:is|are|would be) (?:a bit |way )?(?:too (?:early|late)|no good|bad|impossible)"
    r"|(?:doesnt|dont|wont|does not|do not|will not) (?:work|suit))\b"
)
_PAST_THE_TIME: dict[Words, str] = {("too", "early"): "after", ("too", "late"): "before"}
_OPPOSITES = {"before": "since", "after": "by", "until": "since"}
_RED_EYES = "between 21:00 05:00"
# A part of the day that ends this late leaves no later flights to speak of.
_LATE = 22 * 60


def with_refusals(words: Words, pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces, with what is ruled out put as what is wanted, or else labelled `refused`."""
    pieces = _with_a_bound(words, [_as_an_edge(words, piece) for piece in pieces])
    refused: list[Piece] = []
    negating: set[int] = set()
    for piece in (each for each in pieces if each.label in _OF_ITS_KIND):
        last = refused[-1] if refused else None
        if last and last.label == piece.label and words[last.end : piece.start] in (("or",), ("or", "the")):
            refused.append(piece)
        elif span := _negation(words, piece):
            refused.append(piece)
            negating.update(span)
        elif piece.label in ("airline", "date", "part") and _UNWANTED.match(" ".join(words[piece.end :])):
            refused.append(piece)
    kept = [p for p in pieces if p.start not in negating or p.label not in ("negate", "any", "correction", "unsure")]
    parts = [piece for piece in refused if piece.label in _PARTS]
    has_a_part = any(piece.label in (*_PARTS, "today") and piece not in parts for piece in kept)
    rest = _rest_of_the_day([piece.value for piece in parts]) if parts and not has_a_part else ""
    if rest != "pm" and any(piece.label in ("clock", "hour") for piece in kept):
        rest = ""
    return [
        each
        for piece in kept
        for each in (_instead(piece, rest if piece in parts[:1] else "") if piece in refused else [piece])
    ]


def _with_a_bound(words: Words, pieces: list[Piece]) -> list[Piece]:
    """ "The 8:10 is too early" asks for what leaves after it."""
    clocks = [piece for piece in pieces if piece.label == "clock"]
    for piece in pieces if len(clocks) == 1 and all(each.label != "relation" for each in pieces) else ():
        if (relation := _PAST_THE_TIME.get(words[piece.start : piece.end])) and clocks[0].end <= piece.start:
            at = pieces.index(clocks[0])
            return [*pieces[:at], Piece(clocks[0].start, clocks[0].start, "relation", relation), *pieces[at:]]
    return pieces


def _as_an_edge(words: Words, piece: Piece) -> Piece:
    """ "Too early" asks for later flights, but "not too early" is a part of the day."""
    edge = replace(piece, label="edge", value=words[piece.end - 1])
    is_too = piece.label == "query" and words[piece.start] == "too"
    return edge if is_too and _negation(words, edge) else piece


def _negation(words: Words, piece: Piece) -> range:
    """Where the words stand that rule the piece out."""
    lead = "|no" if _AFTER_NO.fullmatch(" ".join(words[piece.start : piece.end])) else ""
    pattern = rf"\b(?:{_NEGATION}|{_OF_ITS_KIND[piece.label]}{lead}){_BETWEEN}$"
    match = re.search(pattern, " ".join(words[: piece.start]))
    return range(piece.start - len(match[0].split()) if match else piece.start, piece.start)


def _instead(piece: Piece, rest_of_the_day: str) -> list[Piece]:
    if piece.label == "airline":
        return [Piece(piece.start, piece.start, "not"), piece]
    if piece.label in ("relation", "until"):
        opposite = _OPPOSITES.get(piece.value or piece.label)
        return [replace(piece, label="relation", value=opposite) if opposite else piece]
    if piece.label == "pick":
        return []
    if piece.label == "stops":
        return [replace(piece, value={">=1": "0", "connecting": "direct", "0": ">=1"}.get(piece.value, piece.value))]
    if piece.label in _PARTS:
        return [replace(piece, label="part", value=rest_of_the_day)] if rest_of_the_day else []
    if piece.label == "cabin" and piece.value in ("first", "business"):
        # The lowest fare is quoted anyway.
        return [replace(piece, label="any", value="cabin")]
    return [replace(piece, label="refused", value=(piece.label, str(piece.value)))]


def _rest_of_the_day(parts: Sequence[str]) -> str:
    named = ({"am": "morning", OVERNIGHT: _RED_EYES}.get(part, part) for part in parts)
    free, start = [], 0
    for first, last in sorted(Window.read("|".join(named)).spans):
        free += [(start, first)] * (start < first)
        start = max(start, last)
    free += [(start, DAY_MINUTES)] * (start < _LATE)
    return "|".join(_term(*span) for span in free)


def _term(start: int, end: int) -> str:
    if end == DAY_MINUTES:
        return "pm" if start == DAY_MINUTES // 2 else f"since {clock(start)}"
    return f"between {clock(start)} {clock(end)}" if start else f"before {clock(end)}"


def refusal_acts(reading: Reading) -> Iterator[Act]:
    """A search cannot leave out one day or class. Unless another is named, the caller is told so."""
    for piece in reading.pieces:
        if piece.label == "refused" and piece.value[0] not in reading.named:
            slot, value = piece.value
            believed = reading.utterance.topic.belief.top(slot)[0]
            if believed == value:
                yield Act("deny", slot, value)
            elif reading.utterance.words[: piece.start] == ("not",) and of_type(reading.utterance.asked, "offer"):
                # Nobody proposed that day, so it was "no, Friday".
                yield Act("inform", slot, value)
            elif believed in (None, ANY):
                yield Act("unexplained", value=" ".join(("not", *reading.utterance.said(piece))))
