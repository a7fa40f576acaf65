"""What the shared parser needs to read a question about the weather: its readers, and what their pieces mean."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.grammar import Grammar
from agent.understanding.leftovers import skipped_runs
from agent.understanding.parser import Parser
from agent.understanding.plain_english import is_rare
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.when.reader import unknown_day_pieces, when_pieces
from agent.understanding.when.tense import is_past
from domains.weather.mentions import PlaceReader, Town
from domains.weather.slots import SLOTS
from domains.weather.surroundings import Surroundings
from domains.weather.when import when_acts

_IDLE = {"filler", "at", "toward"}


def parser_over(surroundings: Surroundings) -> Parser:
    return Parser(
        "weather",
        Grammar(Path(__file__).parent / "grammar" / "en.yaml"),
        SLOTS,
        readers=[_in_context, partial(_read_when, surroundings), PlaceReader(surroundings)],
        semantics=[_keep_the_question, _places, _when, _strange_day, _steering],
        prior=_first_of_two_places,
    )


def _in_context(utterance: Utterance) -> list[Piece]:
    """ "Is there rain" points nowhere, but "how cold it is there" does."""
    asks_from = min(utterance.before("query"), default=len(utterance.words))
    utterance.pieces = [
        replace(piece, label="query") if piece.label == "elliptical" and utterance.is_active else piece
        for piece in utterance.pieces
        if piece.label != "existential" or piece.start < asks_from or utterance.said(piece)[-1] != "there"
    ]
    return []


def _read_when(surroundings: Surroundings, utterance: Utterance) -> list[Piece]:
    """To a traveller "the weekend" is one day. Here it is both."""
    pieces = when_pieces(utterance.words, utterance.pieces, utterance.now.date(), surroundings.zone)
    pieces += unknown_day_pieces(utterance.words, [*utterance.pieces, *pieces])
    return [piece for piece in pieces if piece.label != "date" or piece.end not in utterance.after("days")]


def _pair(reading: Reading) -> list[Town]:
    """Two places that are named in one breath, with no word of taking the first back."""
    told = [piece for piece in reading.pieces if piece.label not in (*_IDLE, "date")]
    at = next((at for at, piece in enumerate(told) if piece.label == "place"), len(told))
    towns = [piece.value for piece in told[at : at + 2] if piece.label == "place" and not piece.value.distance]
    return towns if len({town.best for town in towns} - {""}) == 2 and "not" not in reading.labels else []


def _first_of_two_places(reading: Reading) -> None:
    """The first is answered for, and the second is offered next. Other names are said in passing."""
    reading.roles.unplaced = []
    if _ends_at_home(reading):
        reading.roles.said.pop("place", None)
    elif (pair := _pair(reading)) and "there" in reading.labels and "to" in reading.utterance.words:
        # "From Pittsburgh to Cleveland, what's it like there?"
        reading.roles.said["place"] = [pair[1]]
    elif pair:
        reading.roles.said["place"] = [pair[0]]


def _ends_at_home(reading: Reading) -> bool:
    """ "It's snowing in Denver, what's the weather here?" """
    pieces = [piece for piece in reading.pieces if piece.label in ("place", "query", "here")]
    is_last = [piece.label for piece in pieces[-2:]] == ["query", "here"]
    is_second = sum(piece.label == "query" for piece in pieces) > 1
    return is_last and is_second and reading.utterance.said(pieces[-1])[-1] in ("here", "home")


def _keep_the_question(reading: Reading) -> list[Act]:
    """ "And the rest of the week" asks the last question again, whatever it would mean by itself."""
    if reading.utterance.is_active and reading.cover.level == "full" and reading.labels - _IDLE:
        phrased = [name for piece in reading.pieces if piece.label == "query" for name in piece.value.split("+")]
        reading.acts = [act for act in reading.acts if act.type != "query"]
        return [Act("query", value=name) for name in phrased]
    return []


def _places(reading: Reading) -> Iterator[Act]:
    said, labels = reading.roles.said, reading.labels
    for town in (piece.value for piece in reading.pieces if piece.label == "place" and piece.value.region):
        if town in said.get("place", ())[:1]:
            yield Act("inform", "region", town.region)
        elif (denial := Act("deny", "place", town.best)) in reading.acts:
            reading.acts.remove(denial)
            yield Act("deny", "region", town.region)
    if (pair := _pair(reading)) and pair[0] in said.get("place", ()):
        yield Act("query", "also", pair[1].best)
    if not said and labels & {"there", "arrival", "here", "airport"}:
        yield Act("query", value="there" if labels & {"there", "arrival"} else "here")


def _when(reading: Reading) -> list[Act]:
    return when_acts(reading.utterance.words, reading.cover, reading.utterance.now.date())


def _strange_day(reading: Reading) -> list[Act]:
    """A rare word after "on" that is no place is likely a holiday."""
    words = reading.utterance.words
    runs = (run for run in skipped_runs(reading) if words[: run.start][-1:] == ("on",))
    is_strange = any(is_rare(words[run.stop - 1]) for run in runs)
    return [Act("unknown", "date")] * (is_strange and bool(reading.acts) and "date" not in reading.named)


def _steering(reading: Reading) -> list[Act]:
    """These say which time is meant, and ask nothing by themselves."""
    labels = reading.labels & {"ahead", "onset", "arrival"} | ({"past"} if is_past(reading.utterance.words) else set())
    asks = any(act.type == "query" and not act.slot for act in reading.acts)
    return [Act("query", value=label) for label in sorted(labels) if asks or (label == "past" and reading.acts)]
