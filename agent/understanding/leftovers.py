"""What to make of the words that a cover leaves over: a name that we lack, or a constraint that we missed."""

import re
from collections.abc import Iterator, Sequence

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.plain_english import has_content, is_rare
from agent.understanding.slots import Mention, Slot
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.words import Words, words_of

_LONGEST_NAME = 5
LEADS_TO_A_CONDITION = {"without", "avoid", "avoiding", "except", "unless", "via", "through", "before", "after"}
LEADS_TO_A_CONDITION |= {"until", "under", "within", "than", "not", "no"}
_TELLS = {"im", "am", "is", "its", "are", "was", "were", "hes", "shes", "thats", "do", "does", "have", "got"}
_IN_A_CORRECTION = ("negate", "correction", "filler", "command")
_DETERMINERS = {"the", "a", "an", "my", "our", "any", "that", "this"}


def skipped_runs(reading: Reading) -> Iterator[range]:
    """Each stretch of words that no piece explains, if it has any content."""
    words, gaps = reading.utterance.words, reading.cover.gaps
    for start in gaps:
        if start - 1 not in gaps:
            run = range(start, next(at for at in range(start, len(words) + 1) if at not in gaps))
            if any(has_content(words[at]) for at in run):
                yield run


def leftover_acts(reading: Reading, slots: Sequence[Slot]) -> list[Act]:
    utterance, acts = reading.utterance, list[Act]()
    filled = {act.slot for act in reading.acts if act.type != "query"}
    for run in skipped_runs(reading):
        said, start = utterance.words[run.start : run.stop], run.start
        while start and utterance.words[start - 1] in _DETERMINERS:
            start -= 1
        lead = next((piece for piece in reading.pieces if start <= piece.end <= run.start), None)
        slot = next((slot for slot in slots if lead and slot.reads and lead.label in slot.cues), None)
        if (corrected := _slot_corrected(reading, start)) and _looks_like_a_name(run, utterance):
            reading.acts[:] = [act for act in reading.acts if act.slot != corrected]
            acts.append(Act("unknown", corrected, " ".join(said)))
        elif slot and lead and slot.name not in filled and len(said) <= _LONGEST_NAME:
            if _looks_like_a_name(run, utterance):
                acts.append(Act("unknown", slot.name, " ".join(said)))
            # After a verb, plain words are as often an adverb: "will it leave soon".
            elif has_content(utterance.words[lead.end - 1]):
                continue
            elif run.start == start and (run.stop == len(utterance.words) or _has_both_ends(reading, lead, slots)):
                acts.append(Act("unknown", slot.name))
            filled |= {act.slot for act in acts}
        elif _is_the_question(reading) or (lead and lead.label == "aside" and LEADS_TO_A_CONDITION.isdisjoint(said)):
            continue
        elif limits := [at for at in range(max(0, start - 1), run.stop) if _leads_a_condition(utterance.words, at)]:
            whole = _condition(reading, range(limits[0], run.stop))
            # In "without a long wait", the first word was a run by itself.
            acts = [act for act in acts if not whole or act.value != utterance.words[limits[0]]] + whole
    return acts + [Act("unexplained", value=" ".join(each.value.words)) for each in _names_left_out(reading)]


def _is_the_question(reading: Reading) -> bool:
    """The words that no phrase explains are what a question was found in, by meaning: "I'd rather not change"."""
    phrased = {name for piece in reading.pieces if piece.label == "query" for name in piece.value.split("+")}
    return not reading.named and any(act.type == "query" and act.value not in phrased for act in reading.acts)


def _slot_corrected(reading: Reading, start: int) -> str | None:
    """In "to Dallas, I mean Houston", Dallas is taken back even if we lack Houston."""
    is_edited = False
    for piece in reversed([piece for piece in reading.pieces if piece.end <= start]):
        if piece.end != start or not (isinstance(piece.value, Mention) or piece.label in _IN_A_CORRECTION):
            return None
        if isinstance(piece.value, Mention):
            slots = (slot for slot, said in reading.roles.said.items() if piece.value in said)
            return next(slots, None) if is_edited else None
        is_edited |= piece.label in ("negate", "correction") or reading.utterance.said(piece) == ("sorry",)
        start = piece.start
    return None


def _leads_a_condition(words: Words, at: int) -> bool:
    """After a subject or its verb, "not" only tells of something: "I'm not driving"."""
    return words[at] in LEADS_TO_A_CONDITION and not (words[at] in ("not", "no") and at and words[at - 1] in _TELLS)


def _names_left_out(reading: Reading) -> Iterator[Piece]:
    """Those with no slot that were cued or listed. Any other is talk: "my daughter in Monroeville"."""
    words = reading.utterance.words
    for piece in reading.pieces:
        if piece.value in reading.roles.unplaced and not piece.value.distance:
            beside = {*words[max(0, piece.start - 1) : piece.start], *words[piece.end : piece.end + 1]}
            if beside & {"and", "or"} or words[piece.start - 1] in ("from", "to", *LEADS_TO_A_CONDITION):
                yield piece


def _condition(reading: Reading, span: range) -> list[Act]:
    """With the name that it is about, if one follows: "avoiding the tunnel"."""
    end = span.stop
    for piece in reading.pieces:
        if piece.start == end and (piece.label == "filler" or piece.value in reading.roles.unplaced):
            end = piece.end
    said = reading.utterance.words[span.start : end]
    while said and not has_content(said[-1]):
        said = said[:-1]
    return [Act("unexplained", value=" ".join(said))] if said else []


def _looks_like_a_name(run: range, utterance: Utterance) -> bool:
    """Plain words after "to" are as often a verb, and are never read back as a name."""
    words, said = utterance.words, utterance.words[run.start : run.stop]
    capitalized = words_of(" ".join(re.findall(r"(?<=[\w,] )[A-Z][\w']+", utterance.text)))
    has_an_object = not _DETERMINERS.isdisjoint(words[run.stop : run.stop + 1]) and said[0] not in capitalized
    is_owned = words[run.start - 1] in ("my", "our") and said[0] not in capitalized
    if has_an_object or is_owned or not (all(map(has_content, said)) or said[-1] in capitalized):
        return False
    is_a_noun = words[max(0, run.start - 2) : run.start] in (("to", "the"), ("from", "the"))
    return is_a_noun or any(is_rare(word) or word in capitalized or word.isdigit() for word in said)


def _has_both_ends(reading: Reading, lead: Piece, slots: Sequence[Slot]) -> bool:
    """In "from work to the zoo", something is named."""
    return any(slot.name in reading.roles.said and slot.cues and lead.label not in slot.cues for slot in slots)
