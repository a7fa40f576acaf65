"""Gathering what callers are likely to say, from the domains' examples, grammars and names, for the recognizer."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

import yaml
from num2words import num2words

from agent.errors import WaylineError, explain
from agent.speech.corpus import NUMBER, START, Classes, Corpus, spelled
from agent.speech.languages import ENGLISH
from agent.understanding.domain import DomainParsers
from agent.understanding.grammar import COMMON, Grammar, expand
from agent.understanding.languages.interpreter import grammars_of
from agent.understanding.languages.names import names_of, speaking
from agent.understanding.plain_english import surprisal
from agent.understanding.when.dates import MONTHS, WEEKDAYS
from agent.understanding.wordings import OWN_FOLDER, read_folder

_OTHER_NAME, _ORDINAL = "<name>", "<ordinal>"
_CAPITALIZED = re.compile(r"\b([A-Z][\w.']*(?: [A-Z][\w.']*)*)")
_NTH = re.compile(r"\b(\d{1,2}) (?:st|nd|rd|th)\b")
_SURPRISAL_OF_A_NAME = 9.5
_SHORT_FORMS = {"saint ": "st ", "mount ": "mt ", "fort ": "ft "}


def corpus_of(
    domains: DomainParsers, language: str, aliases: Iterable[str] = (), transcripts: Iterable[str] = ()
) -> Corpus:
    """`aliases` are the operator's own names for things, and `transcripts` what its callers have said."""
    classes: dict[str, dict[str, float]] = {}
    sentences: list[str] = []
    files: list[Path] = []
    likely: list[str] = []
    others = list(aliases)
    for domain in speaking(domains, language).values():
        own = {name: _spellings(members) for name, members in domain.spoken_names().items()}
        classes |= {name: classes.get(name, {}) | members for name, members in own.items()}
        files += grammars_of(domain, language)
        likely += _likely(domain.prompts.parent / "likely" / f"{language}.yaml")
        if language == ENGLISH:
            sentences += (_with_classes(text, own) for each in domain.examples().values() for text in each.examples)
        else:
            others += names_of(domain, language).heard
    classes[_OTHER_NAME] = _spellings(dict.fromkeys(others, 1.0))
    if language == ENGLISH:
        sentences += _any_callers_sentences()
        classes |= {name: {**members, **classes.get(name, {})} for name, members in _english_classes().items()}
    classes = {name: members for name, members in classes.items() if any(members.values())}
    sentences += (_with_numbers(" ".join(_tagged(_plain(text).split(), classes, _is_a_name))) for text in transcripts)
    phrases = _english_phrases(*files) if language == ENGLISH else _phrases(COMMON.with_stem(language), *files)
    return Corpus(tuple(sentences), (*phrases, *likely), classes)


def read_transcripts(file: Path | None) -> list[str]:
    """A sentence a line. In a `.trn` file each ends with its turn's name in brackets."""
    try:
        lines = file.read_text(encoding="utf-8-sig").splitlines() if file else []
    except (OSError, UnicodeError) as error:
        raise WaylineError(f"speech.transcripts: cannot read {file} as UTF-8 text: {explain(error)}") from None
    return [text for line in lines if (text := re.sub(r"\([^()]*\)\s*$", "", line).strip())]


def _plain(text: str) -> str:
    return spelled(text).strip()


def _spellings(names: Mapping[str, float]) -> dict[str, float]:
    """A recognizer may write "5th" or "Fifth", and "Saint" or "St."."""
    found: dict[str, float] = {}
    for name, weight in names.items():
        ways = [text := _plain(name), _NTH.sub(lambda match: _ordinal(int(match[1])), text)]
        ways += [text.replace(long, short) for long, short in _SHORT_FORMS.items() if long in text]
        for way in dict.fromkeys(filter(None, ways)):
            found[way] = found.get(way, 0.0) + weight
    return found


@functools.cache
def _ordinal(number: int) -> str:
    return _plain(num2words(number, to="ordinal"))


@functools.cache
def _english_classes() -> Classes:
    """ "One", "first" and "second" have other uses, and stay words."""
    members = {
        NUMBER: [_plain(num2words(number)) for number in (0, *range(2, 20), *range(20, 100, 10))],
        _ORDINAL: [*map(_ordinal, range(3, 32)), *(_plain(num2words(day, to="ordinal_num")) for day in range(1, 32))],
        "<weekday>": list(WEEKDAYS),
        "<month>": list(MONTHS),
    }
    return {name: dict.fromkeys(words, 1 / len(words)) for name, words in members.items()}


def _with_classes(example: str, classes: Classes) -> str:
    """Examples write names with capitals, which tells a street called "Way" from the word."""
    parts = [_plain(part) for part in _CAPITALIZED.split(example)]
    for at in range(1, len(parts), 2):
        parts[at] = " ".join(_tagged(parts[at].split(), {**_english_classes(), **classes}))
    return _with_numbers(" ".join(parts))


def _is_a_name(run: str) -> bool:
    """For text with no capitals to tell."""
    return max(surprisal((word,)) for word in run.split()) > _SURPRISAL_OF_A_NAME


def _tagged(words: list[str], classes: Classes, is_a_name: Callable[[str], bool] = bool) -> Iterator[str]:
    while words:
        runs = ((size, " ".join(words[:size])) for size in range(len(words), 0, -1))
        named = (
            (size, name) for size, run in runs for name, members in classes.items() if run in members and is_a_name(run)
        )
        size, word = next(named, (1, words[0]))
        yield word
        words = words[size:]


def _with_numbers(text: str) -> str:
    numbers, ordinals = _english_classes()[NUMBER], _english_classes()[_ORDINAL]
    return " ".join(
        NUMBER if word.isdigit() or word in numbers else _ORDINAL if word in ordinals else word
        for word in _NTH.sub(_ORDINAL, text).split()
    )


@functools.cache
def _any_callers_sentences() -> tuple[str, ...]:
    """Commands, emergencies and other talk, so that these are not bent towards the line's subjects."""
    return tuple(_with_classes(text, {}) for each in read_folder(OWN_FOLDER).values() for text in each.examples)


@functools.cache
def _likely(file: Path) -> tuple[str, ...]:
    """A list of templates, which may hold classes, and `^` for the start of a sentence."""
    templates = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader) if file.is_file() else []
    texts = (text.replace("^", START).split() for template in templates for text in expand(template))
    return tuple(" ".join(word if word[0] == "<" else _plain(word) for word in words) for words in texts)


@functools.cache
def _english_phrases(*files: Path) -> tuple[str, ...]:
    return tuple(_with_numbers(_plain(phrase)) for phrase in Grammar(*files).vocabulary)


@functools.cache
def _phrases(*files: Path) -> tuple[str, ...]:
    """Another language's grammars have `*` for a name or a time."""
    labels = (yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader) for file in files)
    texts = (text for each in labels for templates in each.values() for one in templates for text in expand(one))
    return tuple(dict.fromkeys(_plain(part) for text in texts for part in text.split("*")))
