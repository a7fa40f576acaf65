"""Word and utterance error."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from agent.errors import WaylineError
from agent.evaluation.scores.alignment import CORRECT, DELETED, INSERTED, SUBSTITUTED, align, errors_in
from agent.evaluation.scores.labelled import ALL, NOT_COMPARABLE, UNKNOWN, LabelledCall
from agent.evaluation.scores.trn import read_trn, speaker_of, utterance_id
from agent.turnlog.records import TurnRecord
from agent.understanding.words import Words, words_of

_NOISE_TAG = re.compile(r"\[[^\]]*\]|<[^>]*>")


@dataclass(frozen=True)
class Utterance:
    name: str
    reference: Words
    hypothesis: Words
    groups: Mapping[str, str]

    @cached_property
    def steps(self) -> str:
        return align(self.reference, self.hypothesis)


@dataclass
class WordErrors:
    steps: Counter[str] = field(default_factory=Counter)
    utterances: int = 0
    wrong_utterances: int = 0

    def add(self, steps: str) -> None:
        self.steps.update(steps)
        self.utterances += 1
        self.wrong_utterances += errors_in(steps) > 0

    def summary(self) -> dict[str, float | None]:
        words, errors = self.steps.total() - self.steps[INSERTED], self.steps.total() - self.steps[CORRECT]
        return {
            "utterances": self.utterances,
            "words": words,
            "correct": self.steps[CORRECT],
            "substituted": self.steps[SUBSTITUTED],
            "deleted": self.steps[DELETED],
            "inserted": self.steps[INSERTED],
            "word_error": percent(errors, words),
            "utterance_error": percent(self.wrong_utterances, self.utterances),
        }


def percent(part: float, whole: float) -> float | None:
    return 100 * part / whole if whole else None


def spoken_words(text: str) -> Words:
    """One spelling for both sides, so that "Sixty-one C" for "61C" is no error. Tags such as [noise] are not words."""
    return words_of(_NOISE_TAG.sub(" ", text))


def was_heard(record: TurnRecord) -> bool:
    """The words came from a recognizer, as audio or as its list."""
    given = record.input
    return bool(record.turn) and given.text is None and not given.keys and not given.silence


def utterance_of(call: LabelledCall, record: TurnRecord, keys: Sequence[str] = ()) -> Utterance | None:
    """None unless the turn was heard and has a transcript. A replay from the transcript recognized nothing."""
    transcript = call.of(record).transcript
    if transcript is None or not was_heard(record) or call.session.header.replayed_from == "transcript":
        return None
    heard = spoken_words(record.nbest[0].text) if record.nbest else ()
    groups = {key: call.group(key, record) for key in keys}
    return Utterance(utterance_id(call.name, record.turn or 0), spoken_words(transcript), heard, groups)


def trn_utterances(reference: Path, hypotheses: Path, missing: Counter[str]) -> Iterator[Utterance]:
    """Words are compared as written, but for case. An utterance that the recognizer left out is all deletions."""
    said, heard = read_trn(reference), read_trn(hypotheses)
    if said.keys().isdisjoint(heard):
        raise WaylineError(f"{reference} and {hypotheses} have no utterance id in common")
    missing.update(f"utterances of {hypotheses.name} with no reference" for _ in heard.keys() - said.keys())
    missing.update(f"utterances absent from {hypotheses.name}, scored as deleted" for _ in said.keys() - heard.keys())
    for name, text in said.items():
        words = tuple(text.lower().split()), tuple(heard.get(name, "").lower().split())
        yield Utterance(name, *words, {"speaker": speaker_of(name)})


class WordScores:
    def __init__(self, by: Sequence[str] = (), keep: bool = False) -> None:
        self.kept: list[Utterance] = []
        self._keep = keep
        self._keys = list(dict.fromkeys(["class", *by]))
        self._all = WordErrors()
        self._groups: dict[str, dict[str, WordErrors]] = {key: defaultdict(WordErrors) for key in self._keys}
        self.missing: Counter[str] = Counter()

    def add(self, call: LabelledCall) -> None:
        for record in filter(was_heard, call.session.turns):
            if record.input.audio and not call.session.audio_of(record):
                self.missing["turns whose audio is gone, though their logged words stand"] += 1
            if not record.comparable:
                self.missing[NOT_COMPARABLE] += 1
            elif utterance := utterance_of(call, record, self._keys):
                self.add_utterance(utterance)
            elif call.session.header.replayed_from == "transcript":
                self.missing["turns replayed from the transcript"] += 1
            else:
                self.missing["spoken turns with no transcript"] += 1

    def add_utterance(self, utterance: Utterance) -> None:
        self._all.add(utterance.steps)
        if self._keep:
            self.kept.append(utterance)
        for key, groups in self._groups.items():
            group = utterance.groups.get(key, UNKNOWN)
            groups[group].add(utterance.steps)
            if key == "class" and group in ("A", "D"):
                groups["A+D"].add(utterance.steps)

    def result(self) -> dict[str, Any]:
        by = {
            key: {name: groups[name].summary() for name in sorted(groups)}
            for key, groups in self._groups.items()
            if key != "class" or groups.keys() - {UNKNOWN}
        }
        return {"scored": self._all.utterances, ALL: self._all.summary(), "by": by, "missing": dict(self.missing)}
