"""Finding the stretches of an utterance that may name a place."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Scores
from agent.understanding.plain_english import has_content, is_rare
from agent.understanding.slots import Mention
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.words import Words
from domains.shared.places.channel import channel_of
from domains.shared.places.geocoder import CLEAR, Found, Geocoder
from domains.shared.places.place import Place
from domains.shared.places.street_words import GENERIC, HEADS, TYPE_WORDS, spelled_out

TRUST_LOST = 1.25
_LONGEST_PLACE, _LONGEST_PLAIN, _MOST_VALUES = 11, 3, 5
_NEGLIGIBLE = 0.01
_MOST_EVIDENCE = 80
# Callers name an area far more often than any one corner.
_SURPRISAL = {"area": 4.0, "landmark": 5.0, "street": 8.0, "corner": 8.0, "address": 8.0}
_A_SHOP = 11.0
_HALF_A_CORNER, _AN_ADDRESS, _AN_UNKNOWN_NAME = 0.5, 0.95, 0.6
_ORDINARY_WORDS, _NO_CORNER, _OUT_OF_PLACE = -6.0, -3.0, 0.7
# Low enough to be confirmed, and high enough to be worth it.
_DOUBTED = 0.6

_ENDS_A_NAME = HEADS | TYPE_WORDS | {"lake", "hill", "hills", "cove", "island", "point", "valley", "gardens"}
_ENDS_A_NAME |= {"district", "township", "county"}
_LOCATES, _LONGEST_LINK, _LOCATED = ("at", "on", "in", "near", "by"), 3, 0.99

Span = tuple[int, int]


@dataclass(frozen=True, eq=False, kw_only=True)
class WeighedMention(Mention):
    odds: Scores
    """For each thing, how many times better it explains the words than a name that we do not know."""
    stand_ins: Mapping[int, Place] = field(default_factory=dict)
    place: Place | None = None
    """The likeliest."""
    is_sure: bool = True


def weighed(words: Words, odds: Scores, names: Sequence[str], distance: float, surprisal: float) -> WeighedMention:
    return WeighedMention(words, likeliest(odds / (len(odds) + odds.sum()), names), distance, surprisal, odds=odds)


def likeliest(shares: Scores, names: Sequence[str], stand_ins: Mapping[int, Place] = {}) -> list[tuple[str, float]]:
    numbers = sorted(np.flatnonzero(shares >= _NEGLIGIBLE).tolist(), key=lambda number: -shares[number])
    return [(stand_ins[n].name if n in stand_ins else names[n], float(shares[n])) for n in numbers[:_MOST_VALUES]]


def ordinary_positions(known: Sequence[Piece]) -> set[int]:
    """Where the words that the grammar knows stand. A number is not among them: it may be part of a name."""
    return {at for piece in known if piece.label != "clock" for at in range(piece.start, piece.end)}


def read_places(
    geocoder: Geocoder, utterance: Utterance, known: Sequence[Piece], cued: set[int], about: Sequence[Place] = ()
) -> Iterator[Piece]:
    """`known` are the pieces of ordinary words, `cued` where a place is due, and `about` what was asked about."""
    words, ordinary = utterance.words, ordinary_positions(known)
    cued = cued | {at + 1 for at in cued if words[at : at + 1] == ("the",)}
    # Neither "Homestead, school" nor the end of "I'm due in court at ten" is a name.
    overruns = {at + 1 for at in _heads_after_commas(utterance)}
    overruns |= {piece.end for piece in known if piece.label == "clock" and piece.value.event}
    spans = {
        (start, end): is_plain
        for (start, end), is_plain in _spans(words, known, ordinary, utterance.context.typed)
        if end not in overruns or end - start == 1
    }
    found = _look_up(geocoder, utterance, spans, ordinary, about)
    for start, end in list(_unknown_names(words, ordinary, found, utterance.after_commas)):
        found = {span: each for span, each in found.items() if not _is_part(span, (start, end))}
        nothing = weighed(words[start:end], np.zeros(len(geocoder.all)), (), 0.0, _SURPRISAL["corner"])
        yield Piece(start, end, "place", nothing, _AN_UNKNOWN_NAME)
    # After "I'm in Halifax", a place in it says more, and is no second place.
    cities = {
        geocoder.names[each.hits.numbers[0]] for (a, b), each in found.items() if geocoder.is_a_container(words[a:b])
    }
    # "The dentist at ten" is not on Tenth Street.
    times = {(piece.start, piece.end) for piece in known if piece.label == "clock"}
    for (start, end), each in found.items():
        number, trust, scores = int(each.hits.numbers[0]), 1 - TRUST_LOST * each.wrong, each.scores
        place = each.stand_ins.get(number, geocoder.all[number])
        if ordinary.issuperset(range(start, end)):
            trust, scores = (0.95, scores) if start in cued else (_OUT_OF_PLACE, scores + _ORDINARY_WORDS)
        # Half of a corner is a street, but the whole corner is the better reading even if a little misheard.
        if place.kind == "street" and "and" in (*words[1:start][-1:], *words[end:-1][:1]):
            trust, scores = trust * _HALF_A_CORNER, scores + _NO_CORNER
        # The number may be a route's.
        trust *= 1 if place.kind != "address" else _AN_ADDRESS if start in cued else _OUT_OF_PLACE
        odds = np.zeros(len(geocoder.all))
        odds[each.hits.numbers] = np.exp(scores - max(0, scores[0] - _MOST_EVIDENCE))
        mention = WeighedMention(
            words[start:end],
            likeliest(odds / (len(odds) + odds.sum()), geocoder.names, each.stand_ins),
            float(each.hits.distances.min()),
            _A_SHOP if place.is_minor else _SURPRISAL[place.kind],
            frozenset(cities - {place.name}),
            odds=odds,
            stand_ins=each.stand_ins,
            place=place,
            is_sure=each.is_sure(0, place, words[start:end], channel_of(utterance)),
        )
        yield Piece(start, end, "place", mention, trust)
        is_a_site = each.wrong <= CLEAR and (start, end) not in times
        first = _what_it_locates(words, start, ordinary, cued) if is_a_site else None
        if first is not None and not any(a == first and other.wrong <= CLEAR for (a, _), other in found.items()):
            is_exact = mention.is_sure and place.kind == "corner"
            yield Piece(first, end, "place", replace(mention, is_sure=is_exact), _LOCATED * trust)


def _look_up(
    geocoder: Geocoder, utterance: Utterance, spans: Mapping[Span, bool], ordinary: set[int], about: Sequence[Place]
) -> dict[Span, Found]:
    """Exact names first: the words of one name are not several, so no stretch that cuts into one is tried."""
    words, channel, whole = utterance.words, channel_of(utterance), list[Span]()
    for span in sorted(spans, key=lambda span: span[0] - span[1]):
        if ordinary.isdisjoint((span[0], span[1] - 1)) and not any(_is_part(span, other) for other in whole):
            found = geocoder.look_up(words[span[0] : span[1]], channel, exactly=True)
            whole += [span] if found and found.is_exact else []
    inside = {at for start, end in whole for at in range(start + 1, end)}
    settled = ordinary | {at for span in whole for at in range(*span)} if utterance.context.typed else set()
    tried = {
        (start, end): is_plain or (not about and settled.issuperset(range(start, end)))
        for (start, end), is_plain in spans.items()
        if ((start, end) in whole or inside.isdisjoint((start, end))) and not _ends_a_name(words, start, end, ordinary)
    }
    geocoder.index.prepare(words[start:end] for (start, end), is_plain in tried.items() if not is_plain)
    return {
        (start, end): found
        for (start, end), is_plain in tried.items()
        if (found := geocoder.look_up(words[start:end], channel, exactly=is_plain, about=about))
    }


def _ends_a_name(words: Words, start: int, end: int, ordinary: set[int]) -> bool:
    """The last word of "Exeter University" is no second place."""
    return start > 0 and start - 1 not in ordinary and words[start - 1].isalpha() and HEADS.issuperset(words[start:end])


def _heads_after_commas(utterance: Utterance) -> set[int]:
    return {at for at in utterance.after_commas if not HEADS.isdisjoint(utterance.words[at : at + 1])}


def _is_part(span: Span, of: Span) -> bool:
    return span != of and of[0] <= span[0] and span[1] <= of[1]


def _what_it_locates(words: Words, start: int, ordinary: set[int], cued: set[int]) -> int | None:
    """In "to the dentist at Elm and Main", the corner says where the dentist is."""
    if start < 2 or words[start - 1] not in _LOCATES:
        return None
    end = start - 1
    while end and end - 1 in ordinary and start - end < _LONGEST_LINK:
        end -= 1
    first = end
    while first and first - 1 not in ordinary and words[first - 1].isalpha():
        first -= 1
    return first if first < end and (first in cued or (first - 1 in cued and words[first - 1] in ("my", "a"))) else None


def _spans(words: Words, known: Sequence[Piece], ordinary: set[int], is_typed: bool) -> Iterator[tuple[Span, bool]]:
    """The stretches worth matching, and whether each is too plain to be a misheard name."""
    walls = {piece.start for piece in known if piece.label in ("from", "to", "now") and piece.end - piece.start > 1}
    for start in range(len(words)):
        if words[start] == "the" and start + 1 in ordinary:
            continue
        for end in range(start + 1, min(len(words), start + _LONGEST_PLACE) + 1):
            if end - 1 in walls and end - 1 > start:
                break
            if end - start > _LONGEST_PLAIN and ordinary.issuperset(range(end - _LONGEST_PLAIN - 1, end)):
                break
            strange = [at for at in range(start, end) if at not in ordinary]
            # A misheard name may begin or end with an ordinary word ("a kerley"), but not with a run of them.
            may_be_misheard = strange and strange[0] - start <= 2 and end - strange[-1] <= 3
            has_a_cue = "from" in words[start:end] or (is_typed and "to" in words[start:end])
            yield (start, end), not may_be_misheard or has_a_cue


def _unknown_names(words: Words, ordinary: set[int], found: Mapping[Span, Found], commas: set[int]) -> Iterator[Span]:
    """Words that end as a name does, and are none of ours. "Victoria General Hospital" is not Victoria Road."""
    clear = [(start, end) for (start, end), each in found.items() if each.wrong <= CLEAR]
    is_head = [not _ENDS_A_NAME.isdisjoint(spelled_out((word,))[-1:]) for word in words] + [False]
    is_plain = [at in ordinary or not has_content(word) for at, word in enumerate(words)] + [True, True]
    for head in (at for at in range(len(words)) if is_head[at] and (at + 1 in commas or not is_head[at + 1])):
        start = last = head
        while start and start not in commas and not is_plain[start - 1]:
            start -= 1
        # "The University of Exeter"
        if words[head + 1 : head + 2] == ("of",) and words[head] not in TYPE_WORDS and not is_plain[head + 2]:
            last = is_plain.index(True, head + 2) - 1
        is_known = any(
            first <= head <= last < end
            and (first <= start or (first < head and not GENERIC.issuperset(words[first:end])))
            for first, end in clear
        )
        if start < last and not is_known:
            yield start, last + 1


def _may_be_a_town(utterance: Utterance, at: int) -> bool:
    return at < len(utterance.words) and (
        is_rare(utterance.words[at]) or f", {utterance.words[at].title()}" in utterance.text
    )


def with_doubt(reading: Reading, mention: WeighedMention, shares: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """A name that is only a part of what was said, or of what the place is called, is confirmed."""
    piece = next(piece for piece in reading.pieces if piece.value is mention)
    words, place = reading.utterance.words, mention.place
    if not shares or not place or place.is_long_street:
        return shares
    # A lone letter is a bay's.
    strays = {at for at in reading.cover.gaps if has_content(words[at]) and not re.fullmatch("[a-z]", words[at])}
    strays -= _heads_after_commas(reading.utterance)
    names = {at for each in reading.pieces if each.label == piece.label for at in (each.start, each.end - 1)}
    links = ("in", "and") if place.kind == "street" else ("in",)
    # A typed comma ends a name, unless a rare word follows, which may be its town. A recognizer's commas are guesses.
    commas = reading.utterance.after_commas if reading.utterance.context.typed else set()
    beside = {piece.start - 1} if piece.start not in commas else set()
    beside |= {piece.end} if piece.end not in commas or _may_be_a_town(reading.utterance, piece.end) else set()
    is_part = not strays.isdisjoint(beside) or any(
        0 <= link < len(words) and words[link] in links and beyond in strays | names
        for link, beyond in ((piece.end, piece.end + 1), (piece.start - 1, piece.start - 2))
    )
    scale = min(1.0, _DOUBTED / shares[0][1]) if is_part or not mention.is_sure else 1.0
    return [(value, share * scale) for value, share in shares]
