"""From the words of one hypothesis to the flight domain's dialogue acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise
from pathlib import Path

from agent.dialogue.domain import Context
from agent.dialogue.state import Topic
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.common import common_acts
from agent.understanding.grammar import Grammar
from agent.understanding.slots import Mention
from agent.understanding.words import Words, words_of
from domains.flights.catalog import Catalog
from domains.flights.constraints import constraint_acts
from domains.flights.direction import settle_direction
from domains.flights.fit import aptness, has_a_gap, is_anothers_follow_up, is_for_us
from domains.flights.meaning import ANY
from domains.flights.mentions import SPOKEN, TYPED, name_pieces
from domains.flights.quantities import code_pieces, quantity_pieces
from domains.flights.repair import Repairer
from domains.flights.roles import ENDS, ROLE_OF_CUE, assign_roles, end_in_question
from domains.flights.subjects import ABOUT_PLACES, ON_THE_GROUND, checks_as_questions, subject_of
from domains.flights.vocabulary import Vocabulary
from domains.flights.when import when_acts, with_times

_LONGEST_UTTERANCE = 60
_LONGEST_UNKNOWN_NAME = 3
_BEFORE_A_VERB = {"me", "you", "us", "time", "ready", "okay", "ok", "vacation", "holiday", "continue", "way", "how"}
_BEFORE_A_VERB |= {"want", "wanted", "need", "like", "love", "wish", "plan", "forgot", "decide", "where", "able"}
_POINTERS = {(word, "one", *rest) for word in ("that", "this") for rest in ((), ("please",))}
_NEGLIGIBLE = 0.02
_FIT_OF_A_REPAIR = 0.8


class FlightParser:
    def __init__(self, vocabulary: Vocabulary, catalog: Catalog) -> None:
        self.grammar = Grammar(Path(__file__).parent / "grammar" / "en.yaml")
        self._vocabulary, self._catalog = vocabulary, catalog
        self._repairer = Repairer(catalog.codes)

    def parse(self, text: str, context: Context, now: datetime) -> Parse:
        words, topic, today = words_of(text)[:_LONGEST_UTTERANCE], context.topic, now.date()
        if words in _POINTERS and topic.question and not topic.question.is_heard:
            # Over a list, it takes the last flight that was heard.
            return Parse(text, "flights", "full", 1.0, (Act("affirm"),))
        words, cover = self._cover(words, context, today)
        pieces, returning = settle_direction(checks_as_questions(words, cover.pieces), topic)
        subject = subject_of(words, pieces)
        acts = self._place_acts(words, pieces, topic, subject)
        acts += constraint_acts(words, pieces, subject, context.typed)
        if subject not in ON_THE_GROUND:
            acts += when_acts(words, pieces, today, topic, returning)
        acts += [Act("inform", "subject", subject)] if subject else []
        acts += _next_departure(words, acts, now) or _queries(words, pieces, topic)
        if not is_for_us(cover, acts, topic) or is_anothers_follow_up(words, pieces, context):
            acts = []
        elif not context.typed and has_a_gap(words, cover):
            acts.append(Act("query", value="garbled"))
        acts += common_acts(cover, [act for act in acts if act.type != "query" or act.value != "it"], topic.asked)
        if of_type(acts, "command") and not [act for act in acts if act.slot not in ("", "subject")]:
            acts = of_type(acts, "command", "affirm", "negate")
        return Parse(text, "flights", cover.level, round(cover.fit * aptness(words, pieces, context), 6), tuple(acts))

    def _cover(self, words: Words, context: Context, today: date) -> tuple[Words, Cover]:
        """The words, with misheard key phrases put back, and the pieces that explain them best."""
        pieces = self._pieces(words, context, today)
        repaired = self._repairer.repaired(words, pieces, TYPED if context.typed else SPOKEN)
        if repaired == words:
            return words, best_cover(words, pieces)
        cover = best_cover(repaired, self._pieces(repaired, context, today))
        return repaired, replace(cover, fit=cover.fit * _FIT_OF_A_REPAIR)

    def _pieces(self, words: Words, context: Context, today: date) -> list[Piece]:
        topic = context.topic
        unwanted = {"pick" if of_type(topic.asked, "choose") or not topic.memory.get("answered") else "ordinal"}
        unwanted |= set() if of_type(topic.asked, "choose") else {"ordinal"}
        pieces = [
            replace(piece, trust=0.92) if piece.label in ("pick", "ordinal") else piece
            for piece in self.grammar.pieces(words)
            if piece.label not in unwanted and (piece.label != "alone" or piece.end - piece.start == len(words))
        ]
        # "The first flight", "the first class fare"
        pieces = [p for p in pieces if p.label != "pick" or words[p.end - 1] != "1st" or p.end == len(words)]
        asked_for = {act.slot for act in of_type(topic.asked, "request")}
        pieces = with_times(words, pieces, today, self._vocabulary.home_zone, asked_for)
        channel = TYPED if context.typed else SPOKEN
        pieces += name_pieces(words, pieces, self._vocabulary, channel, bool(end_in_question(topic)))
        return [*pieces, *quantity_pieces(words, pieces, asked_for), *code_pieces(words, pieces, self._catalog)]

    def _place_acts(self, words: Words, pieces: Sequence[Piece], topic: Topic, subject: str | None) -> list[Act]:
        mentions = [piece.value for piece in pieces if piece.label == "place"]
        labels = {piece.label for piece in pieces}
        is_a_route = bool(labels & {"fly", "flight_number"}) or any(
            first.value == "flights" or (first.label in ("from", "to") and second.label == "place")
            for first, second in pairwise([*pieces, *pieces[:1]])
        )
        standing = subject or topic.belief.top("subject")[0]
        if subject in ON_THE_GROUND or (standing in ABOUT_PLACES and not is_a_route):
            unknown = _unknown_after(words, pieces, {"in": "place", "to": "place", "from": "place"})
            return _informs("place", mentions) if mentions else list(unknown.values())
        roles = assign_roles(pieces, topic, self._vocabulary.places)
        if subject == "airlines" and len(mentions) == 1 and not labels & ROLE_OF_CUE.keys():
            roles.said = {"destination": mentions}
        acts = [act for slot, said in roles.said.items() for act in _informs(slot, said)]
        for role, mention in roles.refused:
            believed = [end for end in ENDS if topic.belief.top(end)[0] == mention.best and role != "via"]
            acts += [Act("deny", end, mention.best) for end in believed]
            acts += [Act("inform", "via", f"!{mention.best}")] if role == "via" and mention.best else []
        for cue, piece in pairwise(pieces):
            if piece.label == "anywhere" and (end := ROLE_OF_CUE.get(cue.label)) in ENDS and end not in roles.said:
                acts.append(Act("inform", str(end), ANY))
        unknown = _unknown_after(words, pieces, {"from": "origin", "to": "destination", "via": "via"})
        if (end := end_in_question(topic)) and not pieces and len(words) <= _LONGEST_UNKNOWN_NAME and words:
            unknown[end] = Act("unknown", end, " ".join(words))
        return acts + [act for slot, act in unknown.items() if not any(other.slot == slot for other in acts)]


def _next_departure(words: Words, acts: Sequence[Act], now: datetime) -> list[Act]:
    """ "The next flight to Chicago", with no day or time, is the earliest from now."""
    named = {act.slot for act in acts}
    if ("next", "flight") not in pairwise(words) or "destination" not in named or named & {"date", "depart", "arrive"}:
        return []
    slots = {"rank": "earliest", "date": f"{now:%Y-%m-%d}", "depart": f"after {now:%H:%M}"}
    return [Act("inform", slot, value) for slot, value in slots.items()]


def _informs(slot: str, alternatives: Sequence[Mention]) -> list[Act]:
    """The first name's doubt is carried in full. The others count by their likeliest readings."""
    first, *others = alternatives
    rest = [mention.best for mention in others if mention.best]
    acts = [Act("inform", slot, "|".join(dict.fromkeys([value, *rest])), p) for value, p in first.shares]
    unknown = round(1 - sum(act.p for act in acts), 4)
    return acts + ([Act("unknown", slot, " ".join(first.words), unknown)] if unknown >= _NEGLIGIBLE else [])


def _unknown_after(words: Words, pieces: Sequence[Piece], slots: dict[str, str]) -> dict[str, Act]:
    """Words that stand where a place should, and match none."""
    covered = {at for piece in pieces for at in range(piece.start, piece.end)}
    unknown = {}
    for piece in pieces:
        end = piece.end
        while end < min(len(words), piece.end + _LONGEST_UNKNOWN_NAME) and end not in covered:
            end += 1
        is_infinitive = words[piece.start : piece.end] == ("to",) and words[piece.start - 1] in _BEFORE_A_VERB
        if piece.label in slots and end > piece.end and not is_infinitive:
            unknown[slots[piece.label]] = Act("unknown", slots[piece.label], " ".join(words[piece.end : end]))
    return unknown


def _queries(words: Words, pieces: Sequence[Piece], topic: Topic) -> Iterator[Act]:
    names = [piece.value for piece in pieces if piece.label == "query"]
    names += ["it" for pair in pairwise(words) if pair in (("the", "flight"), ("the", "ticket"))]
    names += [piece.label for piece in pieces if piece.label in ("back", "count")]
    names += ["unsure" for piece in pieces if piece.label in ("unsure", "anywhere") and topic.asked]
    names += ["capacity" for piece in pieces if piece.label == "ask" and piece.value == "capacity"]
    yield from (Act("query", value=name) for name in dict.fromkeys(names))
    yield from [Act("query", "pick", piece.value) for piece in pieces if piece.label == "pick"][:1]
