"""A domain that has prompts in a language must have all of them, and a grammar."""

from collections.abc import Iterator

from agent.evaluation.checking.problem import Known, Problem
from agent.evaluation.checking.subject import KEYPAD, Subject
from agent.speech.languages import ENGLISH
from agent.understanding.languages.language import known_codes

# A language may word the time with a `clock` prompt in their place.
_NOT_WORDS = {"format_clock", "format_whole_hour"}


def missing_translations(subject: Subject, known: Known) -> Iterator[Problem]:
    files = {sheet.language.removesuffix(KEYPAD): sheet.file for sheet in subject.sheets if not subject.unreadable}
    for code in sorted(files.keys() - {ENGLISH}):
        if code not in known_codes():
            yield Problem("unknown language", f"{code}; there are {', '.join(known_codes())}", files[code])
            continue
        if subject.name != "meta" and not (grammar := subject.folder / "grammar" / f"{code}.yaml").is_file():
            yield Problem("missing translation", "there are prompts in this language, but no grammar", grammar)
        for ending in ("", KEYPAD):
            english = subject.keys_in(ENGLISH + ending) if ending else subject.keys() or set()
            beside = {
                key: (sheet.file, entry.line)
                for sheet in subject.sheets
                if sheet.language == ENGLISH + ending and sheet.file.parent != subject.prompts
                for key, entry in sheet.entries.items()
            }
            for key in sorted(english - subject.keys_in(code + ending) - _NOT_WORDS):
                file, line = beside.get(key, (subject.prompts / f"{code}{ending}.yaml", None))
                yield Problem("missing translation", f"{subject.name}.{key}" + f" in {code}" * bool(line), file, line)
