"""What a question asks for."""

from collections.abc import Sequence

from agent.understanding.chart import Piece
from agent.understanding.words import Words

ON_THE_GROUND = ("ground", "ground fares", "distance")
ABOUT_PLACES = (*ON_THE_GROUND, "airports", "cities")
_ASKS_FOR_A_LIST = {"what", "which", "whats", "list", "show", "me", "the", "all", "many", "of", "smallest", "largest"}
_YES_OR_NO = {"does", "do", "is", "will", "are"}


def subject_of(words: Words, pieces: Sequence[Piece]) -> str | None:
    """None if the words only add constraints."""
    labels = {piece.label for piece in pieces}
    asks = [piece.value for piece in pieces if piece.label == "ask"]
    nouns = [piece for piece in pieces if piece.label == "noun"]
    kinds = [noun.value for noun in nouns]
    is_by_air = "flights" in kinds or "fly" in labels
    if subject := _on_the_ground(pieces, labels, asks, kinds, is_by_air):
        return subject
    if _asks_what_a_code_means(pieces, labels, asks, is_by_air):
        return "codes"
    if "tally" in labels and ("airlines" in (*asks, *kinds) or "each" in words):
        return "tally"
    if "capacity" in asks:
        return "aircraft"
    if asks and not (asks[0] == "times" and "define" in labels):
        return str(asks[0])
    if _asks_about_meals(words, pieces):
        return "meals"
    for noun in nouns:
        if _is_asked_for(words, pieces, noun):
            return {"tickets": "flights", "codes": "fare codes"}.get(noun.value, str(noun.value))
    if is_by_air:
        return "flights"
    return "aircraft" if labels & {"aircraft"} and "place" not in labels and words[0] != "on" else None


def _on_the_ground(
    pieces: Sequence[Piece], labels: set[str], asks: list[str], kinds: list[str], is_by_air: bool
) -> str | None:
    is_local = not is_by_air and ("downtown" in labels or "airports" in kinds or "transportation" in labels)
    if any(piece.label == "rank" and piece.value == "closest" for piece in pieces) and not is_by_air:
        return "airports"
    is_ground = "transport" in labels or (
        "ground" in asks
        and not (
            "flights" in kinds and kinds[0] == "flights" and pieces[0].label != "ask" and _flights_come_first(pieces)
        )
    )
    if "distance" in asks or ("duration" in asks and (is_local or is_ground)):
        return "distance"
    places = {piece.value.best for piece in pieces if piece.label == "place"}
    is_a_ride = "downtown" in labels or ("transportation" in labels and (len(places) < 2 or "airports" in kinds))
    if is_ground or (is_a_ride and not is_by_air):
        return "ground fares" if "fares" in (*asks, *kinds) else "ground"
    return None


def _flights_come_first(pieces: Sequence[Piece]) -> bool:
    return [piece.value for piece in pieces if piece.value in ("flights", "ground")][:1] == ["flights"]


def _asks_what_a_code_means(pieces: Sequence[Piece], labels: set[str], asks: list[str], is_by_air: bool) -> bool:
    if "code" not in labels or labels & {"count", "from", "to", "flight_number"} or "cities" in asks:
        return False
    is_cued = any(piece.label == "code" and piece.trust > 1 for piece in pieces)
    return "define" in labels or (is_cued and not is_by_air and "airline" not in labels)


def _asks_about_meals(words: Words, pieces: Sequence[Piece]) -> bool:
    """ "What meals are served" and "does it serve lunch" ask. "Flights that serve lunch" only narrows."""
    meal = next((piece for piece in pieces if piece.label == "meal"), None)
    if meal is None:
        return False
    is_one_flight = any(piece.label in ("flight_number", "pick") or piece.value == "it" for piece in pieces)
    flights = next((piece for piece in pieces if piece.label == "fly" or piece.value == "flights"), None)
    comes_first = flights is None or meal.end < flights.start
    is_question = words[0] in _YES_OR_NO or words[meal.start - 1] in _ASKS_FOR_A_LIST
    return (is_one_flight and is_question) or (
        comes_first and is_question and (meal.value == "meal" or flights is None) and "which" not in words
    )


def _is_asked_for(words: Words, pieces: Sequence[Piece], noun: Piece) -> bool:
    following = next((piece for piece in pieces if piece.start == noun.end), None)
    before = words[noun.start - 1] if noun.start else "the"
    if following and following.label == "noun" and noun.value in ("flights", "airlines", "fares", "tickets"):
        # In "airline flights" the last noun is the one asked for.
        return False
    if noun.value == "fares" and words[noun.end : noun.end + 2] == ("and", "flights"):
        return False
    if noun.value in ("airlines", "airports", "cities", "codes"):
        is_a_place_in_passing = words[noun.start : noun.end] == ("airport",) and any(
            p.label in ("from", "to", "fly") or p.value == "flights" for p in pieces
        )
        return (
            not is_a_place_in_passing
            and (before in _ASKS_FOR_A_LIST or words[noun.start].endswith("s"))
            and before not in ("on", "with")
        )
    return True
