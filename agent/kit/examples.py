"""Example sentences for a table domain's questions, made from its grammar and the names in its sample."""

import functools
from collections.abc import Mapping, Sequence
from itertools import cycle, islice, product
from pathlib import Path

from agent.errors import WaylineError
from agent.kit.files import read_grammar
from agent.understanding.masking import PLACE
from agent.understanding.plain_english import surprisal
from agent.understanding.wordings import OWN_FOLDER, Wording, Wordings, read_file, read_folder
from agent.understanding.words import Words, words_of
from db.errors import DataError
from db.importers.records import Layout, read_table

SUBJECT = "subject"
"""The question that every table domain has: the caller names the subject, and asks nothing in particular."""
# A phrase may be a noun or a verb. Each frame has a cue or a name, or it would draw other domains' sentences.
_ASKING = (
    "{cue} {phrase}",
    "when is the {name} {cue} {phrase}",
    "what's the {phrase} for {name}",
    "can you tell me the {cue} {phrase} please",
    "is {name} {phrase} {other}",
    "{cue} {phrase} for {name} {other}",
    "I'd like to know about the {phrase} at the {name} {cue}",
    "when does {name} {phrase}",
    "what are the {cue} {phrase} {other}",
    "I need the {name} {phrase}",
    "does the {cue} {phrase} {other}",
)
_NAMING = (
    "I'm calling about the {cue}",
    "{cue}, {name} {other}",
    "I have a question about {cue}",
    "when are the {cue} on {name}",
    "do you have anything on {other} {cue} at {name}",
    "the {name} {cue}",
)
_DAYS = ("today", "on Saturday", "tomorrow", "")
_MOST_NAMES, _FEWEST_EXAMPLES, _MOST_EXAMPLES = 6, 22, 60


@functools.cache
def _sample_names(sample: Path, domain: str, keys: tuple[str, ...], *kinds: tuple[str, str]) -> dict[str, list[str]]:
    try:
        records = read_table(Layout(domain, keys, dict(kinds), sample), sample)
    except DataError as error:
        raise WaylineError(str(error)) from error
    found: dict[str, set[str]] = {key: set() for key in keys if key not in dict(kinds)}
    for record, key in product(records, found):
        found[key].update(way for name, aliases in record.keys[key].items() for way in (name, *aliases) if way)
    return {key: sorted(names, key=_commonness)[:_MOST_NAMES] or [PLACE] for key, names in found.items()}


def _commonness(name: str) -> tuple[float, str]:
    return -max((surprisal((word,)) for word in words_of(name)), default=0), name


def sample_names(layout: Layout) -> Mapping[str, Sequence[str]]:
    """A few for each key that holds names. The first is the least like plain English, and stands in for them all."""
    return _sample_names(layout.sample, layout.domain, layout.keys, *layout.kinds.items())


def examples_of(folder: Path, layout: Layout) -> Wordings:
    """The made ones come after any that are written in questions/."""
    labels, written = read_grammar(folder / "grammar" / "en.yaml"), read_folder(folder / "questions")
    main, *rest = (*sample_names(layout).values(), ("",))
    others = [name for names in rest for name in names] + list(_DAYS) * any(key in layout.kinds for key in layout.keys)
    # A name that another domain knows too reaches the encoder as that domain's stand-in.
    fillers = {"cue": _spelled(labels["cue"]), "name": [main[0], *main, PLACE], "other": others}
    made = {SUBJECT: (*fillers["cue"], *_filled(_NAMING, fillers), *_taken_over([layout.domain, *fillers["cue"]]))} | {
        label.removeprefix("query."): _filled(_ASKING, fillers | {"phrase": _spelled(phrases)})
        for label, phrases in labels.items()
        if label.startswith("query.")
    }
    return {
        name: own.model_copy(update={"examples": own.examples + examples})
        if (own := written.get(name))
        else Wording(examples=examples)
        for name, examples in made.items()
    }


def _taken_over(names: Sequence[str]) -> list[str]:
    """The examples of a matter that the line otherwise turns away, such as lost property, if the domain is about it."""
    subjects = {name.replace(" ", "_").removesuffix("s") for name in names}
    matters = read_file(OWN_FOLDER / "agency_matters.yaml")
    return [each for name in matters if name.removesuffix("s") in subjects for each in matters[name].examples]


def _spelled(phrases: set[Words]) -> list[str]:
    return [" ".join(phrase) for phrase in sorted(phrases, key=lambda phrase: (len(phrase), phrase))] or [""]


def _filled(frames: Sequence[str], fillers: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
    count = min(_MOST_EXAMPLES, max(_FEWEST_EXAMPLES, *map(len, fillers.values())))
    rows = islice(zip(cycle(frames), *map(cycle, fillers.values())), count)
    sentences = (frame.format(**dict(zip(fillers, words, strict=True))) for frame, *words in rows)
    return tuple(dict.fromkeys(" ".join(sentence.split()) for sentence in sentences))
