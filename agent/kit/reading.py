"""What the shared parser needs for a table domain: readers of its days and names, and the kit's own questions."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from agent.discourse.acts import Act, of_type
from agent.kit.examples import SUBJECT
from agent.kit.names import Names
from agent.kit.table import Table, label_of
from agent.understanding.chart import Piece
from agent.understanding.grammar import Grammar
from agent.understanding.leftovers import skipped_runs
from agent.understanding.parser import Parser
from agent.understanding.plain_english import is_rare
from agent.understanding.slots import Mention
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.when.dates import date_pieces
from agent.understanding.words import words_of

_SHARED = Path(__file__).parent / "grammar" / "en.yaml"
_LONGEST_UNKNOWN = 3
_LEADS_TO_A_NAME = {"about", "at", "on", "in", "for", "and", "the", "is", "does", "my", "a", "an", "of", "some"}
_PRONOUNS = {"it", "its", "they", "their", "them"}


def parser_over(domain: str, file: Path, table: Table, names: Names, questions: Sequence[str]) -> Parser:
    grammar = Grammar(_SHARED, file)
    return Parser(
        domain,
        grammar,
        table.slots,
        readers=[
            partial(_read_plurals, grammar),
            partial(_read_headings, table),
            partial(_read_days, table),
            names.read,
        ],
        semantics=[partial(_questions, questions), partial(_about_the_table, table), partial(_unlisted, table)],
        words_in=words_of,
    )


def _read_plurals(grammar: Grammar, utterance: Utterance) -> Iterator[Piece]:
    """ "The library's hours" has the cue "library"."""
    singular = tuple(word.removesuffix("s") for word in utterance.words)
    if singular != utterance.words:
        yield from (piece for piece in grammar.pieces(singular) if piece.label in ("cue", "query"))


def _read_headings(table: Table, utterance: Utterance) -> Iterator[Piece]:
    for key in table.keys:
        for heading in {words_of(key.replace("_", " ") + end) for end in ("s", "es", "")} - {()}:
            starts = (at for at in range(len(utterance.words)) if utterance.words[at : at + len(heading)] == heading)
            yield from (Piece(at, at + len(heading), "heading", key, 0.85) for at in starts)


def _read_days(table: Table, utterance: Utterance) -> Iterator[Piece]:
    today = utterance.now.date()
    same_days = (replace(piece, label="date", value=today) for piece in utterance.labelled("same_day"))
    for piece in (*same_days, *date_pieces(utterance.words, today)):
        if table.day:
            piece = _in_the_past(piece, utterance, table.last_date) if piece.label == "date" else piece
            shares = [(piece.value.isoformat(), 1.0)] if piece.label == "date" else []
            # A day is never ordinary words.
            mention = Mention(utterance.said(piece), shares, surprisal=-math.inf)
            piece = replace(piece, label=label_of(table.day), value=mention)
        yield replace(piece, trust=0.97)


def _in_the_past(piece: Piece, utterance: Utterance, last_date: str | None) -> Piece:
    """In a table of days gone by, "Monday" is last Monday."""
    words, today, day = utterance.words, utterance.now.date(), piece.value
    is_last = piece.start > 0 and words[piece.start - 1] == "last"
    is_past = is_last or (last_date and last_date <= today.isoformat() and "tomorrow" not in words)
    if not is_past or not (day > today or (is_last and day == today)):
        return piece
    back = day - timedelta(7) if (day - today).days <= 7 else date(day.year - 1, day.month, 1) + timedelta(day.day - 1)
    return replace(piece, start=piece.start - is_last, value=back)


def _questions(questions: Sequence[str], reading: Reading) -> list[Act]:
    """Two need an "and" between them. Otherwise the longest phrase has it: "look up the phone number"."""
    utterance, cues = reading.utterance, [piece for piece in reading.pieces if piece.label == "cue"]
    asked = [act.value for act in of_type(reading.acts, "query") if act.value in questions]
    phrases = sorted(utterance.labelled("query"), key=lambda piece: piece.start - piece.end)
    # A cue may have a question's words inside it: "I lost".
    asked = asked or [each.value for each in phrases for cue in cues if cue.start <= each.start < cue.end][:1]
    longest = [name for name in dict.fromkeys([*(each.value for each in phrases), *asked]) if name in asked]
    kept = longest[: 1 + utterance.words[1:].count("and")]
    reading.acts = [act for act in reading.acts if act.type != "query" or act.value not in questions]
    return [Act("query", value=name) for name in [name for name in asked if name in kept] or [SUBJECT] * bool(cues)]


def _about_the_table(table: Table, reading: Reading) -> Iterator[Act]:
    """ "Another branch", "which branches are there" and "go on"."""
    labels = [piece.label for piece in reading.pieces]
    is_bare = reading.cover.level == "full" and not reading.roles.said
    if "another" in labels:
        named = [piece.value for piece in reading.pieces[labels.index("another") :] if piece.label == "heading"]
        yield Act("query", named[0] if named else table.keys[0], "another")
    elif is_bare and "heading" in labels and {"query", "unsure"}.isdisjoint(labels):
        yield Act("query", reading.pieces[labels.index("heading")].value, "examples")
    if reading.cover.level == "full" and "more" in labels:
        yield Act("query", "rows", "more")


def _unlisted(table: Table, reading: Reading) -> Iterator[Act]:
    """Words that stand where a name should, and match none. The last name must not answer for them."""
    utterance, words = reading.utterance, reading.utterance.words
    requests = of_type(utterance.asked, "request")
    column = requests[0].slot if requests else table.keys[0]
    is_spoken_for = column == table.day or column in reading.roles.said
    if is_spoken_for or (not reading.roles.said and reading.labels & {"affirm", "command", "ordinal", "unsure"}):
        return
    is_known = utterance.topic.belief.top(column)[0] and not _PRONOUNS.isdisjoint(words)
    for run in (run for run in skipped_runs(reading) if len(run) <= _LONGEST_UNKNOWN):
        is_led = run.start > 0 and words[run.start - 1] in _LEADS_TO_A_NAME
        is_led |= run.start in utterance.after(*map(label_of, table.keys)) and is_rare(words[run.start])
        is_answer = requests and not reading.roles.said and len(reading.cover.skipped) == len(run)
        if is_answer or run.stop in utterance.before("cue", "heading") or (is_led and not is_known):
            yield Act("unknown", column, " ".join(words[run.start : run.stop]))
            return
