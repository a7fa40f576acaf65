"""A domain that has prompts in a language must have all of them, and a grammar."""

from collections.abc import Iterator, Mapping

from agent.evaluation.checking.problem import Problem
from agent.evaluation.checking.subject import Subject
from agent.languages.language import known_codes
from agent.speech.languages import ENGLISH


def missing_translations(subject: Subject, known: Mapping[str, set[str] | None]) -> Iterator[Problem]:
    codes = {file.stem.removesuffix("-keypad") for file in subject.files} - {ENGLISH}
    for code in sorted(codes):
        if code not in known_codes():
            yield Problem("unknown language", f"{code}; there are {', '.join(known_codes())}", subject.prompts)
            continue
        if subject.name != "meta" and not (grammar := subject.folder / "grammar" / f"{code}.yaml").is_file():
            yield Problem("missing translation", "there are prompts in this language, but no grammar", grammar)
        for ending in (".yaml", "-keypad.yaml"):
            file = subject.prompts / f"{code}{ending}"
            english = subject.keys() if ending == ".yaml" else subject.files.get(subject.prompts / f"{ENGLISH}{ending}")
            for key in sorted(set(english or ()) - set(subject.files.get(file, ())) - _NOT_WORDS):
                yield Problem("missing translation", f"{subject.name}.{key}", file)


# A language may word the time with a `clock` prompt in their place.
_NOT_WORDS = {"format_clock", "format_whole_hour"}
