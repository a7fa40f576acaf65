"""Whether each day and time in an utterance is of the way out or of the way back."""

from collections.abc import Sequence
from datetime import date

from agent.discourse.acts import of_type
from agent.discourse.state import Topic
from agent.understanding.chart import Piece
from agent.understanding.words import Words

_DAYS = ("date", "bad_date", "period", "days", "shift")
_TIMES = ("clock", "hour", "part", "today", "edge", "half")
_WITHIN_A_PHRASE = (*_DAYS, *_TIMES, "relation")
_LEADS_TO_A_LEG = {(word, owner) for word in ("for", "on") for owner in ("the", "my", "our")}


def with_legs_marked(words: Words, pieces: Sequence[Piece], topic: Topic, returning: bool) -> list[tuple[Piece, bool]]:
    """Each piece, and whether it is of the way back. `returning` is what holds until the words say otherwise."""
    asked = {act.slot for act in of_type(topic.asked, "request")}
    marks = _by_cues(pieces, returning and "date" not in asked and not _speaks_of_both(pieces))
    if not any(_leg_named(piece) is not None for piece in pieces):
        _answer_the_question(pieces, marks, asked)
    for at, piece in enumerate(pieces):
        leg = _leg_named(piece)
        is_led_to = words[max(0, piece.start - 2) : piece.start] in _LEADS_TO_A_LEG
        if leg is not None and (is_led_to or _is_described(words, pieces, at)):
            _reach_back(pieces, marks, at, leg)
        elif _ends_a_stay(pieces, at, asked):
            marks[at] = True
    return list(zip(pieces, marks, strict=True))


def _leg_named(piece: Piece) -> bool | None:
    if piece.label == "query" and piece.value == "out":
        return False
    return True if piece.label == "back" else None


def _speaks_of_both(pieces: Sequence[Piece]) -> bool:
    """ "The 5th, and back on the 9th" starts on the way out, whatever was being talked about."""
    labels = [piece.label for piece in pieces if piece.label in ("date", "clock", "back")]
    return "back" in labels and labels.index("back") > 0 and "date" in labels[labels.index("back") :]


def _by_cues(pieces: Sequence[Piece], returning: bool) -> list[bool]:
    marks: list[bool] = []
    return_day: date | None = None
    is_revised = False
    for at, piece in enumerate(pieces):
        if (leg := _leg_named(piece)) is not None:
            returning = leg
        elif return_day and not is_revised and _is_before_the_return(pieces[at:], return_day):
            returning = False
        if returning and piece.label == "date":
            return_day, is_revised = piece.value, False
        is_revised |= piece.label in ("or", "not", "negate", "correction")
        marks.append(returning)
    return marks


def _is_before_the_return(rest: Sequence[Piece], return_day: date) -> bool:
    """ "Back on the 9th, leaving on the 5th" turns to the way out at "leaving", or failing that at the earlier day."""
    if rest[0].label == "leave":
        return any(piece.label == "date" for piece in rest[:4])
    return rest[0].label == "date" and rest[0].value < return_day


def _answer_the_question(pieces: Sequence[Piece], marks: list[bool], asked: set[str]) -> None:
    """With no leg named, a day or a time is of the leg that was asked about. If both were, the way out comes first."""
    for slot, labels in (("date", ("date", "bad_date", "period")), ("depart", _TIMES)):
        said = [at for at, piece in enumerate(pieces) if piece.label in labels]
        is_a_choice = bool(said) and any(piece.label == "or" for piece in pieces[said[0] : said[-1]])
        if slot == "date" and "return_date" in asked and len(said) == 2 and not is_a_choice:
            marks[said[0]], marks[said[1]] = False, True
        elif (slot in asked) != (f"return_{slot}" in asked):
            for at in said:
                marks[at] = slot not in asked


def _is_described(words: Words, pieces: Sequence[Piece], cue: int) -> bool:
    """ "With a Monday morning return"."""
    first = cue
    while first and pieces[first - 1].label in (*_DAYS, *_TIMES) and pieces[first - 1].end == pieces[first].start:
        first -= 1
    return first < cue and words[pieces[first].start - 1] in ("a", "an") and words[pieces[cue].start] == "return"


def _reach_back(pieces: Sequence[Piece], marks: list[bool], cue: int, leg: bool) -> None:
    """In "around six for the return", the leg is named after its time. In "for the return, six" it is not."""
    before = cue - 1
    while before >= 0 and pieces[before].label == "filler" and pieces[cue].start - pieces[before].start <= 3:
        before -= 1
    following = next((piece.label for piece in pieces[cue + 1 :] if piece.label not in ("filler", "noun")), "")
    has_its_own = following in (*_WITHIN_A_PHRASE, "leave")
    is_first_leg_named = not any(_leg_named(piece) is not None for piece in pieces[:cue])
    names_another = any(_leg_named(piece) is not None for piece in pieces[cue + 1 :])
    if has_its_own and is_first_leg_named and not names_another:
        return
    while before >= 0 and pieces[before].label in _WITHIN_A_PHRASE:
        marks[before] = leg
        before -= 1


def _ends_a_stay(pieces: Sequence[Piece], at: int, asked: set[str]) -> bool:
    """ "From the 5th until the 9th" is how long the caller is away."""
    links = ("until", "to") if "return_date" in asked or any(p.value == "round trip" for p in pieces) else ("until",)
    return at >= 2 and pieces[at].label == pieces[at - 2].label == "date" and pieces[at - 1].label in links
