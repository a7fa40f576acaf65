"""What a question asks for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from agent.understanding.chart import Piece
from agent.understanding.words import Words

ON_THE_GROUND = ("ground", "ground fares", "distance")
ABOUT_PLACES = (*ON_THE_GROUND, "airports", "cities")
OF_ONE_FLIGHT = ("times", "schedule", "duration", "stops", "meals", "days", "restrictions")
STAND_ALONE = ("tally", "classes", "fare codes")
SUBJECTS = ("flights", "fares", "airlines", "aircraft", "codes", *ABOUT_PLACES, *OF_ONE_FLIGHT, *STAND_ALONE)
_LEADS_TO_THING_ASKED = {"what", "which", "whats", "list", "show", "me", "the", "all", "many", "of", "other"}
_OPENS_A_QUESTION = {"does", "do", "is", "will", "are", "what", "whats", "show", "list"}
_CHECKS = {"is", "are", "does", "do", "will", "would", "if", "whether"}
_THE_FLIGHT = {"it", "this", "that", "the", "they", "those", "these"}
_IS_IT = {("is", "it"), ("is", "this"), ("is", "that"), ("are", "these"), ("are", "those"), ("if", "this")}
_IS_THE_TICKET = {("is", "the", "ticket"), ("is", "my", "ticket"), ("are", "the", "tickets")}
_REACH = 7
_SUBJECT_OF_CHECK = {"refundable": "restrictions", "stops": "stops"}


class _Question:
    """An utterance's pieces, indexed for the tests below."""

    def __init__(self, words: Words, pieces: Sequence[Piece]) -> None:
        self.words, self.pieces = words, pieces
        self.labels = {piece.label for piece in pieces}
        self.asks, self.nouns, self.ranks = (self.values(label) for label in ("ask", "noun", "rank"))
        self.places = {name for piece in pieces if piece.label == "place" for name in piece.value.best.split("|")}
        self.air_travel = next((p for p in pieces if p.label == "fly" or p.value == "flights"), None)

    def values(self, label: str) -> list[str]:
        return [piece.value for piece in self.pieces if piece.label == label]


def checks_as_questions(words: Words, pieces: Sequence[Piece]) -> list[Piece]:
    """ "Is that a red-eye?" asks about a flight, and does not ask for red-eyes."""
    pieces = _without_checked_fares(words, pieces)
    opener = next(
        (at for at, pair in enumerate(pairwise(words)) if pair[0] in _CHECKS and pair[1] in _THE_FLIGHT), None
    )
    if opener is None or "possible" in words or any(piece.label == "place" for piece in pieces):
        return list(pieces)

    def as_question(piece: Piece) -> Piece:
        subject = _SUBJECT_OF_CHECK.get(piece.label, "times" if piece.value == "overnight" else None)
        return replace(piece, label="ask", value=subject) if subject and piece.start > opener else piece

    is_choosing = any(piece.label == "rank" for piece in pieces) or words[0] in ("which", "what", "whats")
    return list(pieces if is_choosing else map(as_question, pieces))


def _without_checked_fares(words: Words, pieces: Sequence[Piece]) -> list[Piece]:
    """ "Is that economy?" and "is it for two people?" change nothing. "How much is it in economy?" does."""
    openers = [at for at in range(len(words)) if words[at : at + 2] in _IS_IT or words[at : at + 3] in _IS_THE_TICKET]
    wants_a_price = any(piece.label in ("ask", "noun") and piece.value == "fares" for piece in pieces)
    if wants_a_price or "possible" in words or any(piece.label in ("place", "rank") for piece in pieces):
        return list(pieces)

    def as_question(piece: Piece) -> Piece:
        if piece.label not in ("cabin", "passengers") or not any(0 < piece.start - at <= _REACH for at in openers):
            return piece
        return replace(piece, label="ask", value="classes" if piece.label == "cabin" else "fares")

    return list(map(as_question, pieces))


def subject_of(words: Words, pieces: Sequence[Piece]) -> str | None:
    """None if the words only add constraints."""
    question = _Question(words, [replace(p, label="place") if p.label == "site" else p for p in pieces])
    tests = (_on_the_ground, _a_code, _asked_outright, _meals, _first_noun, _implied)
    return next(filter(None, (test(question) for test in tests)), None)


def _on_the_ground(q: _Question) -> str | None:
    ground = next((piece for piece in q.pieces if piece.label == "transport" or piece.value == "ground"), None)
    if q.air_travel and not (ground and ground.start < q.air_travel.start):
        return None
    if "closest" in q.ranks:
        return "airports"
    is_local = bool(ground) or "downtown" in q.labels or "airports" in q.nouns
    if "distance" in q.asks or ("duration" in q.asks and is_local):
        return "distance"
    if ground or "downtown" in q.labels or ("transportation" in q.labels and (is_local or len(q.places) < 2)):
        return "ground fares" if "fares" in (*q.asks, *q.nouns) else "ground"
    return None


def _a_code(q: _Question) -> str | None:
    codes = [piece for piece in q.pieces if piece.label == "code"]
    if not codes or q.labels & {"count", "from", "flight_number"} or {"cities", "airports"} & {*q.asks}:
        return None
    is_cued = (
        any(code.trust > 1 or "unknown" in code.value for code in codes)
        and not q.air_travel
        and not q.labels & {"airline", "place"}
    )
    return "codes" if "define" in q.labels or is_cued else None


def _asked_outright(q: _Question) -> str | None:
    if "tally" in q.labels and ("airlines" in (*q.asks, *q.nouns) or "each" in q.words):
        return "tally"
    for subject, meant in (("flights", "flights"), ("capacity", "aircraft")):
        if subject in q.asks:
            return meant
    return next((ask for ask in q.asks if ask != "ground"), None)


def _meals(q: _Question) -> str | None:
    """ "What meals are served" and "does it serve lunch" ask. "Flights that serve lunch" only narrows."""
    meal = next((piece for piece in q.pieces if piece.label == "meal"), None)
    if meal is None or q.words[0] not in _OPENS_A_QUESTION or "same" in q.values("query"):
        return None
    is_one_flight = bool(q.labels & {"flight_number", "pick"}) or "it" in q.values("query")
    follows_route = any(piece.label == "place" and piece.start < meal.start for piece in q.pieces)
    comes_first = not follows_route and (not q.air_travel or (meal.end < q.air_travel.start and meal.value == "meal"))
    return "meals" if comes_first or (is_one_flight and q.words[0] not in ("show", "list")) else None


def _first_noun(q: _Question) -> str | None:
    noun = next((piece for piece in q.pieces if piece.label == "noun" and _is_asked_for(q, piece)), None)
    if noun is None:
        return None
    if noun.value == "tickets":
        asks_a_price = q.words[0] in ("what", "whats") and {"cheapest", "dearest"} & {*q.ranks}
        return "fares" if asks_a_price else "flights"
    if noun.value == "codes":
        return "airlines" if "airline" in q.labels or "airlines" in q.nouns else "fare codes"
    return str(noun.value)


def _is_asked_for(q: _Question, noun: Piece) -> bool:
    before = q.words[noun.start - 1] if noun.start else "the"
    is_modifier = any(piece.label == "noun" and piece.start == noun.end for piece in q.pieces)
    if is_modifier and noun.value in ("flights", "airlines", "fares", "tickets"):
        return False
    if noun.value == "fares":
        return q.words[noun.end : noun.end + 2] != ("and", "flights")
    if q.words[noun.start : noun.end] == ("airport",) and (q.air_travel or q.labels & {"from", "to"}):
        return False
    if noun.value in ("airlines", "airports", "cities", "codes"):
        is_a_constraint = not {"on", "with"}.isdisjoint(q.words[max(0, noun.start - 3) : noun.start])
        is_plural = q.words[noun.end - 1].endswith("s")
        return (before in _LEADS_TO_THING_ASKED or is_plural) and not is_a_constraint
    return True


def _implied(q: _Question) -> str | None:
    if q.air_travel:
        return "flights"
    if "aircraft" in q.labels and not q.places and q.words[0] != "on":
        return "aircraft"
    describes = "define" in q.labels or not {"information", "tell"}.isdisjoint(q.words)
    return "airports" if describes and len(q.places) == 1 and q.words[-1] == "airport" else None
