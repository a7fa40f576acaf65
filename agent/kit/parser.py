"""From the words of one hypothesis to a table domain's dialogue acts."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from agent.dialogue.domain import Context
from agent.kit.files import FileError, grammar_errors, read_entries
from agent.kit.names import Names
from agent.kit.table import Table
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.common import common_acts
from agent.understanding.grammar import Grammar, expand
from agent.understanding.when.dates import date_pieces
from agent.understanding.words import Words, words_of

_SHARED = Path(__file__).parent / "grammar" / "en.yaml"
_LONGEST_UTTERANCE, _LONGEST_PHRASE, _LONGEST_UNKNOWN = 60, 8, 3
# With no cue, words that are left over may well be another domain's.
_UNCUED = {"full": 1.0, "robust": 0.5, "spotted": 0.25, "none": 0.25}
_UNCUED_NEW_SUBJECT = 0.9
# A whole sentence with a cue and a question loses little by its filler words.
_PLAINLY_OURS = 0.25
_LEADS_TO_A_NAME = {"about", "at", "on", "in", "for", "and", "the", "is", "does", "my", "a", "an", "of", "some"}
_AFTER_A_CUE = {"on", "for", "at", "in"}
_PRONOUNS = {"it", "its", "they", "their", "them"}


def read_grammar(file: Path) -> dict[str, set[Words]]:
    """The phrases of each label. A question's label is `query.NAME`."""
    entries = read_entries(file)
    for error in grammar_errors(file, entries):
        raise error
    for label, entry in entries.items():
        if label not in ("cue", "filler") and not (label.startswith("query.") and label[6:].isidentifier()):
            raise FileError(file, entry.line, f"{label} is no label. Use cue, filler or query.NAME.")
    if "cue" not in entries or not any(label.startswith("query.") for label in entries):
        raise FileError(file, None, "a grammar needs a `cue` and at least one `query.NAME`.")
    return {
        label: {words_of(sentence) for _, template in entry.texts for sentence in expand(template) if sentence}
        for label, entry in entries.items()
    }


class TableParser:
    def __init__(self, domain: str, file: Path, table: Table) -> None:
        self._domain, self._table = domain, table
        labels = read_grammar(file)
        self.questions = [label.removeprefix("query.") for label in labels if label.startswith("query.")]
        self._cues = labels["cue"]
        self._queries = {phrase for name in self.questions for phrase in labels[f"query.{name}"]}
        self._headings = {words_of(key.replace("_", " ") + end): key for key in table.keys for end in ("s", "es", "")}
        self.grammar = Grammar(_SHARED, file)

    @functools.cached_property
    def names(self) -> Names:
        return Names(self._table.names)

    def warm_up(self) -> None:
        words = ("hello", "there")
        self.grammar.pieces(words)
        self.names.pieces(words, (), False, None)

    def parse(self, text: str, context: Context) -> Parse:
        words, is_active = words_of(text)[:_LONGEST_UTTERANCE], context.active == self._domain
        phrases = {words[at : at + size] for at in range(len(words)) for size in range(1, _LONGEST_PHRASE + 1)}
        has_cue, has_query = not self._cues.isdisjoint(phrases), not self._queries.isdisjoint(phrases)
        # "The library" may be the answer to another domain's question, but "the library on Main" hardly.
        is_phrase = has_cue and any(phrase[-1] in _AFTER_A_CUE and phrase[:-1] in self._cues for phrase in phrases)
        is_cued = has_cue and (has_query or is_phrase or context.active in (None, self._domain))
        if not (is_active or is_cued or (has_query and (context.topic.question or self.names.any_in(words)))):
            return Parse(text, self._domain, "none", 0.0, ())
        asked = context.topic.asked if is_active else ()
        column = next((act.slot for act in of_type(asked, "request", "confirm", "choose")), None)
        cover = best_cover(words, self._pieces(words, context, asked, column))
        acts = [*self._values(words, cover, column), *self._asks(words, cover, has_cue)]
        if not (is_active or is_cued or (cover.level == "full" and of_type(acts, "inform"))):
            acts = []
        common = common_acts(cover, acts, asked)
        if (is_cued or is_active) and not common:
            acts += self._unknown(words, cover, acts, of_type(asked, "request"), context)
        acts += common
        if of_type(acts, "command") and not of_type(acts, "inform"):
            acts = of_type(acts, "command", "affirm", "negate")
        trust = 1.0 if has_cue else _UNCUED[cover.level] * (1 if is_active else _UNCUED_NEW_SUBJECT)
        fit = cover.fit**_PLAINLY_OURS if has_cue and has_query and cover.level == "full" else cover.fit * trust
        return Parse(text, self._domain, cover.level, round(fit, 6), tuple(acts))

    def _pieces(self, words: Words, context: Context, asked: Sequence[Act], column: str | None) -> list[Piece]:
        today = context.now.date()
        pieces = [
            replace(piece, trust=1.0) if piece.label in ("query", "cue") else piece
            for piece in self.grammar.pieces(words)
            if (piece.label != "ordinal" or of_type(asked, "choose"))
            and (piece.label != "alone" or piece.end - piece.start == len(words))
        ]
        pieces = [replace(p, label="date", value=today) if p.label == "same_day" else p for p in pieces]
        pieces += [
            Piece(at, at + len(heading), "heading", key, 0.85)
            for heading, key in self._headings.items()
            for at in range(len(words))
            if heading and words[at : at + len(heading)] == heading
        ]
        pieces += [self._dated(piece, words, today) for piece in date_pieces(words, today)]
        return [*pieces, *self.names.pieces(words, pieces, context.typed, column)]

    def _dated(self, piece: Piece, words: Words, today: date) -> Piece:
        """In a table of days gone by, "Monday" is last Monday."""
        last, start = self._table.last_date, piece.start
        is_last = words[start - 1 : start] == ("last",) and start > 0
        is_past = is_last or (last and last <= today.isoformat() and "tomorrow" not in words)
        if piece.label == "date" and is_past and (piece.value > today or (is_last and piece.value == today)):
            day = piece.value
            back = (
                day - timedelta(7)
                if (day - today).days <= 7
                else date(day.year - 1, day.month, 1) + timedelta(day.day - 1)
            )
            piece = replace(piece, start=start - is_last, value=back)
        return replace(piece, trust=0.97)

    def _values(self, words: Words, cover: Cover, asked: str | None) -> list[Act]:
        """A name that two columns have goes to the one asked about, or else to the first that is still free."""
        informs: dict[str, list[Act]] = {}
        denials, is_denied = [], False
        for piece in cover.pieces:
            shares: dict[tuple[str, str], float] = piece.value if piece.label == "name" else {}
            if self._table.day and piece.label == "date":
                shares = {(self._table.day, piece.value.isoformat()): 1.0}
            elif self._table.day and piece.label == "bad_date":
                informs[self._table.day] = [Act("unknown", self._table.day, piece.value)]
            elif piece.label == "unlisted":
                informs.setdefault(piece.value, [Act("unknown", piece.value)])
            if shares:
                best, value = max(shares, key=lambda name: (name[0] not in informs, name[0] == asked, shares[name]))
                if is_denied:
                    denials.append(Act("deny", best, value))
                else:
                    named = [Act("inform", c, v, round(p, 4)) for (c, v), p in shares.items() if c == best]
                    if best in informs and words[piece.start - 1] in ("or", "and"):
                        named = [replace(act, p=act.p / 2) for act in (*informs[best], *named)]
                    informs[best] = named
            is_denied = piece.label == "not" or (is_denied and piece.label == "filler")
        return [*denials, *(act for acts in informs.values() for act in acts)]

    def _asks(self, words: Words, cover: Cover, has_cue: bool) -> Iterator[Act]:
        """The domain's questions are queries with the slot `question`. The kit's own have none, or a column."""
        labels = [piece.label for piece in cover.pieces]
        # A cue may have a question's words inside it: "I lost".
        cues = [words[piece.start : piece.end] for piece in cover.pieces if piece.label == "cue"]
        queries = [piece for piece in cover.pieces if piece.label == "query"]
        if queries := queries or [
            piece for cue in cues for piece in self.grammar.pieces(cue) if piece.label == "query"
        ]:
            yield Act("query", "question", max(queries, key=lambda piece: piece.end - piece.start).value)
        elif has_cue:
            yield Act("query", value="subject")
        if "another" in labels:
            named = [piece.value for piece in cover.pieces[labels.index("another") :] if piece.label == "heading"]
            yield Act("query", named[0] if named else self._table.keys[0], "another")
        elif cover.level == "full" and not queries and {"name", "date", "unsure"}.isdisjoint(labels):
            yield from [Act("query", p.value, "examples") for p in cover.pieces if p.label == "heading"][:1]
        if cover.level == "full":
            yield from (Act("query", value=label) for label in ("more", "unsure") if label in labels)

    def _unknown(
        self, words: Words, cover: Cover, acts: Sequence[Act], requests: Sequence[Act], context: Context
    ) -> list[Act]:
        """Words that stand where a name should, and match none."""
        column = requests[0].slot if requests else self._table.keys[0]
        covered = {at for piece in cover.pieces for at in range(piece.start, piece.end)}
        left = [at for at in range(len(words)) if at not in covered]
        is_one_run = 0 < len(left) <= _LONGEST_UNKNOWN and left[-1] - left[0] == len(left) - 1
        if not is_one_run or column == self._table.day or any(act.slot == column for act in acts):
            return []
        if requests:
            is_name = not of_type(acts, "inform")
        else:
            is_beside = any(p.start == left[-1] + 1 and p.label in ("cue", "heading") for p in cover.pieces)
            is_led = left[0] > 0 and words[left[0] - 1] in _LEADS_TO_A_NAME
            is_led |= any(p.end == left[0] and p.label == "name" for p in cover.pieces)
            is_known = context.topic.belief.top(column)[0] and not _PRONOUNS.isdisjoint(words)
            is_name = is_beside or (is_led and not is_known)
        return [Act("unknown", column, " ".join(cover.skipped))] if is_name else []
