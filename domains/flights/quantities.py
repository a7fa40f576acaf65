"""Numbers and codes, told apart by the words around them: prices, stops, travellers, flights, aircraft, fare codes."""

from collections.abc import Iterator, Sequence

from agent.understanding.chart import Piece
from agent.understanding.when.people import MOST_TRAVELLERS, age_pieces, company_pieces, party_pieces
from agent.understanding.when.spans import matches
from agent.understanding.words import Words
from domains.flights.catalog import Catalog

_MONEY = {"dollars", "dollar", "bucks", "usd"}
_STOPS = {"stop", "stops", "stopover", "stopovers", "layover", "layovers"}
_SEATS = {"tickets", "ticket", "seats", "seat", "reservations"}
_CLOCK_WORDS = {"am", "pm", "oclock", "noon", "hours", "minutes"}
_DIGITS = {"one": "1", "oh": "0", "o": "0"}
_BUDGET = (
    r"(?:(?:my |our )?budgets?(?: is| of)?|can (?:only )?(?:afford|spend|pay))(?: about| around| only| like| up to)?"
    r" (?P<dollars>\d{2,5})(?: dollars| bucks)?"
)
_LOWEST_FARE = 20
_LONGEST_CODE = 4
_BEFORE_CODE = {"code", "codes", "class", "abbreviation", "restriction", "fare", "fair", "explain", "define", "airline"}
_AFTER_CODE = {"mean", "means", "stand", "stands"}
_AFTER_CODE_NOUN = {"code", "restriction", "fare", "fares"}


def quantity_pieces(words: Words, known: Sequence[Piece], asked_for: set[str]) -> Iterator[Piece]:
    """Pieces labelled `price`, `stops`, `passengers` and `flight_number`."""
    limits = {piece.end: piece for piece in sorted(known, key=lambda piece: -piece.start) if piece.label == "less"}
    kinds_of_ticket = {piece.start: piece.end for piece in known if piece.label in ("cabin", "trip")}
    after_airline = {piece.end for piece in known if piece.label == "airline"}
    yield from (*party_pieces(words), *company_pieces(words), *age_pieces(words))
    for budget in matches(_BUDGET, words):
        yield Piece(*budget.span(), "price", f"<={budget['dollars']}", 1.01)
    for at, word in enumerate(words):
        if not (word.isdigit() or word == "one"):
            continue
        number, following, limit = int(_DIGITS.get(word, word)), _word(words, at + 1), limits.get(at)
        start, relation = (limit.start, limit.value) if limit else (at, "")
        if following in _STOPS:
            yield Piece(start, at + 2, "stops", f"{relation}{number}", 0.89 if not limit else 1.0)
        elif following in _MONEY and words[at + 2 : at + 4] in (("or", "less"), ("or", "under")):
            yield Piece(at, at + 4, "price", f"<={number}")
        elif number >= _LOWEST_FARE and (following in _MONEY or (limit and following not in _CLOCK_WORDS)):
            yield Piece(start, at + 1 + (following in _MONEY), "price", f"{relation or '='}{number}")
        elif 0 < number <= MOST_TRAVELLERS and _counts_travellers(words, at, kinds_of_ticket, asked_for):
            yield Piece(at, at + 1, "passengers", str(number))
        elif (
            at in after_airline
            or _word(words, at - 1) == "flight"
            or (_word(words, at - 1) == "number" and (at - 1 in after_airline or _word(words, at - 2) == "flight"))
        ):
            yield from _flight_number(words, at)


def _word(words: Words, at: int) -> str:
    return words[at] if 0 <= at < len(words) else ""


def _counts_travellers(words: Words, at: int, kinds_of_ticket: dict[int, int], asked_for: set[str]) -> bool:
    after = at + 1
    while after in kinds_of_ticket:
        after = kinds_of_ticket[after]
    if at in kinds_of_ticket:
        return False
    after += _word(words, after) in ("flight", "plane", "airline")
    if _word(words, after) in _SEATS or (after > at + 1 and any(party_pieces((words[at], _word(words, after))))):
        return True
    return "passengers" in asked_for or (
        _word(words, at - 1) == "for" and _word(words, at + 1) in ("", "please", "from")
    )


def _flight_number(words: Words, start: int) -> Iterator[Piece]:
    """Said whole, in pairs or digit by digit."""
    digits = ""
    for end in range(start + 1, len(words) + 1):
        digits += _DIGITS.get(words[end - 1], words[end - 1])
        if not digits.isdigit() or len(digits) > _LONGEST_CODE or _word(words, end) in {"way", *_CLOCK_WORDS}:
            return
        if words[start:end] != ("one",):
            yield Piece(start, end, "flight_number", str(int(digits)), 0.96)


def code_pieces(words: Words, known: Sequence[Piece], catalog: Catalog) -> Iterator[Piece]:
    """Pieces labelled `aircraft` (its name) and `code` (its kinds and spellings)."""
    plain = {at for piece in known if piece.label not in ("place", "airline") for at in range(piece.start, piece.end)}
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST_CODE) + 1):
            said = words[start:end]
            key = "".join(word for word in said if word not in ("slash", "dash"))
            before, is_plain = _word(words, start - 1), not plain.isdisjoint(range(start, end))
            is_cued = before in _BEFORE_CODE or _word(words, end) in _AFTER_CODE | _AFTER_CODE_NOUN
            is_all_that_is_asked = end == len(words) and before in ("is", "whats", "airline", "code") and start <= 3
            if key in catalog.aircraft and not (is_plain and len(key) <= _LONGEST_CODE):
                is_bare_number = key.isdigit() and before not in ("a", "an")
                yield Piece(start, end, "aircraft", catalog.aircraft[key][0], 0.7 if is_bare_number else 0.97)
            if said[0] in ("slash", "dash") or (
                key.isalpha() and _word(words, end).isdigit() and before in _BEFORE_CODE
            ):
                continue
            if key not in catalog.codes:
                is_named = before in ("code", "restriction") or _word(words, end) in _AFTER_CODE or is_all_that_is_asked
                if is_named and not is_plain and len(key) <= _LONGEST_CODE and not key.isdigit():
                    yield Piece(start, end, "code", {"unknown": key.upper()}, 0.6)
                continue
            if is_all_that_is_asked or (is_cued and (not is_plain or _word(words, end) in _AFTER_CODE)):
                yield Piece(start, end, "code", catalog.codes[key], 1.01)
            elif not is_plain and not key.isdigit():
                yield Piece(start, end, "code", catalog.codes[key], 0.9 if len(key) > 1 else 0.5)
