"""The acts for everything that narrows a search other than places and times."""

from collections.abc import Iterator, Sequence

from agent.discourse.acts import Act, of_type
from agent.understanding.chart import Piece
from agent.understanding.utterance import Reading
from agent.understanding.when.people import SEVERAL
from agent.understanding.words import Words
from domains.flights.meaning import ANY, LISTED
from domains.shared.air.mentions import CARRIER_WORDS

_AS_SAID = ("trip", "price", "passengers", "flight_number", "aircraft", "propulsion")
_AFTER_CARRIER = {"fly", "have", "has", "serve"}
_KIND_OF_CODE = {"fare codes": "fare", "fares": "fare", "classes": "fare", "restrictions": "restriction"}
_KIND_OF_CODE |= {"airlines": "airline", "airports": "airport", "aircraft": "aircraft", "meal": "meal"}
_BY_ARRIVAL = {"earliest": "earliest arrival", "latest": "latest arrival"}


def constraint_acts(reading: Reading, subject: str | None) -> list[Act]:
    words, pieces, typed = reading.utterance.words, reading.pieces, reading.utterance.context.typed
    vaguest_first = sorted(pieces, key=lambda piece: piece.value != SEVERAL)
    values = {piece.label: piece.value for piece in vaguest_first if piece.label in _AS_SAID}
    for slot in ("cabin", "meal", "transport", "stops"):
        if said := [piece.value for piece in pieces if piece.label == slot]:
            is_choice = slot != "stops" and (slot == "transport" or "or" in words)
            values[slot] = "|".join(dict.fromkeys(said)) if is_choice else said[0 if slot == "cabin" else -1]
    labels = {piece.label for piece in pieces}
    if subject == "meals" or (values.get("stops") in (">=1", "connecting") and "via" in labels):
        values.pop("meal" if subject == "meals" else "stops", None)
    values |= _ranks(words, pieces)
    if subject == "flights" and any(p.label == "noun" and p.value == "fares" for p in pieces) and "rank" not in values:
        values.setdefault("price", LISTED)
    values |= {"refundable": "yes"} if "refundable" in labels else {}
    values |= {"passengers": "1"} if "alone_traveller" in labels and "passengers" not in values else {}
    values |= _codes(pieces, subject)
    if not typed and values.get("code", "").startswith("unknown:"):
        # Letters are easily misheard, so a strange code is no proof that there is none such.
        return [Act("unknown", "code", "")]
    _settle_refusals(reading)
    airline = [] if "airline" in labels else list(_unknown_airline(words, pieces, typed))
    dropped = {
        p.value: ANY
        for p in pieces
        if p.label == "any" and not (p.value == "airline" and (airline or "airline" in labels))
    }
    if "relation" in labels or "part" in labels:
        dropped.pop("depart", None)
    return [Act("inform", slot, value) for slot, value in (dropped | values).items()] + airline


def _settle_refusals(reading: Reading) -> None:
    """ "Not Delta" and "not through Chicago" are constraints themselves, unless another is named in their place."""
    for slot in ("airline", "via"):
        refused = [act for act in of_type(reading.acts, "deny") if act.slot == slot]
        reading.acts = [act for act in reading.acts if act not in refused]
        if refused and slot not in reading.named:
            reading.acts.append(Act("inform", slot, "!" + "|".join(dict.fromkeys(act.value for act in refused))))


def _unknown_airline(words: Words, pieces: Sequence[Piece], typed: bool) -> Iterator[Act]:
    """A word that nothing explains, standing where only an airline could."""
    covered = {at for piece in pieces for at in range(piece.start, piece.end)}
    for at, word in enumerate(words):
        before, after = words[max(0, at - 1) : at], (*words[at + 1 : at + 3], "", "")
        is_numbered = (after[0] == "flight" and after[1].isdigit()) or (before == ("flight",) and after[0].isdigit())
        is_placed = (
            is_numbered or after[0] == "flies" or (before in (("does",), ("that",)) and after[0] in _AFTER_CARRIER)
        )
        if at not in covered and before == ("on",) and after[1] == "airlines":
            yield Act("unknown", "airline", f"{word} {after[0]}")
            return
        if at not in covered and word.isalpha() and (after[0] in CARRIER_WORDS or (typed and is_placed)):
            yield Act("unknown", "airline", word)
            return


def _ranks(words: Words, pieces: Sequence[Piece]) -> dict[str, str]:
    """ "The first flight out and the last one back" ranks each way by itself."""
    ranks = [p for p in pieces if p.label == "rank" and words[p.start : p.end + 1] not in (("1st", "i"), ("1st", "id"))]
    if len(ranks) == 2 and ranks[0].value != ranks[1].value and any(piece.label == "back" for piece in pieces):
        return {"rank": _rank(ranks[:1], pieces), "return_rank": _rank(ranks[1:], pieces)}
    return {"rank": _rank(ranks, pieces)} if ranks else {}


def _rank(ranks: Sequence[Piece], pieces: Sequence[Piece]) -> str:
    rank = next((piece for piece in ranks if piece.value == "cheapest"), ranks[0])
    travel = [p for p in pieces if p.label in ("from", "to", "leave", "arrive", "place")]
    after = next((p for p in travel if p.start >= rank.end), None)
    before = next((p for p in reversed(travel) if p.end <= rank.start and p.label != "place"), None)
    is_of_arrival = (after and after.label == "arrive" and after.start - rank.end <= 2) or (
        before and before.label == "arrive" and rank.start - before.end <= 2
    )
    return _BY_ARRIVAL.get(rank.value, rank.value) if is_of_arrival else str(rank.value)


def _codes(pieces: Sequence[Piece], subject: str | None) -> dict[str, str]:
    """A code is either asked about, as "kind:spelling", or it narrows the fares."""
    codes = [piece for piece in pieces if piece.label == "code"]
    hinted = [_KIND_OF_CODE[p.value] for p in pieces if p.label in ("noun", "ask", "meal") and p.value in _KIND_OF_CODE]
    if subject == "codes":
        kinds = [next((kind for kind in hinted if kind in code.value), next(iter(code.value))) for code in codes]
        asked = [f"{kind}:{code.value[kind]}" for kind, code in zip(kinds, codes, strict=True) if kind == kinds[0]]
        return {"code": "|".join(dict.fromkeys(asked))}
    if subject in ("cities", "airports") and (
        airports := [code.value["airport"] for code in codes if "airport" in code.value]
    ):
        return {"place": "|".join(airports)}
    fares = [
        code.value["fare"]
        for code in codes
        if "fare" in code.value and (code.trust > 1 or ("fare" in hinted and code.trust > 0.5))
    ]
    return {"fare_code": "|".join(dict.fromkeys(fares))} if fares else {}
