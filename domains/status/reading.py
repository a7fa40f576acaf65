"""What the shared parser needs to read a question about a flight: its readers, and what their pieces mean together."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.grammar import Grammar
from agent.understanding.parser import Parser
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.when.people import age_pieces, party_pieces
from agent.understanding.when.reader import unknown_day_pieces, when_pieces
from domains.shared.air.mentions import SPOKEN, TYPED, name_pieces
from domains.shared.air.vocabulary import Vocabulary
from domains.status.numbers import read_numbers
from domains.status.other_airlines import read_other_airlines
from domains.status.slots import ENDS, SLOTS
from domains.status.when import when_acts


def parser_over(vocabulary: Vocabulary) -> Parser:
    return Parser(
        "status",
        Grammar(Path(__file__).parent / "grammar" / "en.yaml"),
        SLOTS,
        readers=[partial(_read_names_and_times, vocabulary)],
        semantics=[_when, _ends],
        prior=partial(_place_a_lone_name, vocabulary),
    )


def _read_names_and_times(vocabulary: Vocabulary, utterance: Utterance) -> list[Piece]:
    """Clock times come last, so that a flight's number has the words that could be either."""
    words, now, wants_time = utterance.words, utterance.now, bool(utterance.in_question & {"time", "leg"})
    times = when_pieces(words, utterance.pieces, now.date(), str(now.tzinfo), is_asked=wants_time)
    utterance.pieces += [piece for piece in times if piece.label != "clock"]
    utterance.pieces += [*unknown_day_pieces(words, utterance.pieces), *age_pieces(words)]
    utterance.pieces += [replace(piece, label="aside") for piece in party_pieces(words)]
    channel, wants_place = TYPED if utterance.context.typed else SPOKEN, bool(utterance.in_question & set(ENDS))
    utterance.pieces += name_pieces(words, utterance.pieces, vocabulary, channel, wants_place)
    utterance.pieces += list(read_other_airlines(vocabulary, utterance))
    utterance.pieces += [
        Piece(at, at + 1, "flight") for at in utterance.after("airline") if words[at : at + 1] == ("number",)
    ]
    # "Landed 303 from United" has no time in it.
    before_airline = utterance.before("airline")
    of_an_airline = {each.start for each in utterance.labelled("from") if each.end in before_airline}
    clocks = [each for each in times if each.label == "clock" and (each.value.marked or each.end not in of_an_airline)]
    return [*read_numbers(utterance, wants_time), *clocks]


def _place_a_lone_name(vocabulary: Vocabulary, reading: Reading) -> None:
    """ "The Denver flight" goes there, unless it is being met. "O'Hare" makes "from Chicago" more exact."""
    said, utterance = reading.roles.said, reading.utterance
    named = [end for end in ENDS if end in said]
    if len(named) == 1 and reading.roles.guessed and not (utterance.in_question & set(ENDS) or reading.roles.denied):
        mentions, origin = said.pop(named[0]), utterance.topic.belief.top("origin")[0]
        airports = vocabulary.airports(mention.best for mention in mentions if mention.best)
        refines = utterance.in_question and origin and vocabulary.airports([origin]) & airports
        is_met = any((piece.label, piece.value) == ("query", "arrival") for piece in reading.pieces)
        said["origin" if refines or is_met else "destination"] = mentions


def _when(reading: Reading) -> list[Act]:
    return when_acts(reading.utterance.words, reading.pieces, reading.utterance.now.date())


def _ends(reading: Reading) -> list[Act]:
    """The verbs that lead to a place also say which end of the flight is asked about."""
    return [Act("query", value=piece.value) for piece in reading.pieces if piece.label in ("leave", "arrive")]
