"""`wayline places`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, configure

if TYPE_CHECKING:
    from agent.dialogue.domain import PlaceName

_SHOWN = 15


def places(
    phrases: Annotated[list[str] | None, typer.Argument(metavar="[PHRASE]...", show_default=False)] = None,
    spoken: Annotated[bool, typer.Option("--spoken", help="Match as loosely as recognized speech is.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="List every hard name, not only the busiest.")] = False,
    vosk_model: Annotated[Path | None, typer.Option(metavar="DIR", help="Check the names against this model.")] = None,
    db: DbOption = None,
    config: ConfigOption = None,
) -> None:
    """List the place names that callers will find hard, or show which place each phrase names, and why."""
    from agent.dialogue.domain import KnowsPlaces, open_domains
    from agent.errors import WaylineError
    from db.engine import open_database

    settings = configure(config, db, vosk_model=vosk_model)
    domains = {name: it for name, it in open_domains(open_database(settings.db)).items() if isinstance(it, KnowsPlaces)}
    if not domains:
        raise WaylineError("There are no places yet. Import a timetable, a street map or a list of places.")
    for name, domain in domains.items():
        for phrase in phrases or ():
            print(f'{name}: "{phrase}"', *domain.explain_place(phrase, spoken), "", sep="\n")
        if not phrases:
            names = list(domain.place_names())
            print(f"{name}: {len(names):,} names")
            for heading, lines in _hard(names, settings.speech.vosk_model).items():
                shown = lines if everything else lines[:_SHOWN]
                more = [f"and {len(lines) - len(shown):,} more; see --all"] * (len(shown) < len(lines))
                print(f"  {heading}: {len(lines):,}", *shown, *more, sep="\n    ")


def _hard(names: "Sequence[PlaceName]", vosk_model: Path | None) -> dict[str, list[str]]:
    from agent.understanding.plain_english import is_english
    from agent.understanding.words import words_of

    first_in = {word: each.name for each in reversed(names) for word in words_of(each.name) if word.isalpha()}
    words = list(dict.fromkeys(word for each in names for word in words_of(each.name) if word in first_in))
    if vosk_model:
        from agent.speech.vosk.recognizer import unhearable_names

        heading, unknown = "Words that the Vosk model cannot hear", set(unhearable_names(vosk_model, words))
    else:
        heading = "Rare words, which the recognizer may misspell"
        unknown = {word for word in words if not is_english(word)}
    return {
        "Names that far-apart places share": [f"{it.name}: {'; '.join(it.namesakes)}" for it in names if it.namesakes],
        "Names that cannot be said": [f"{it.name}: {it.why_unsayable}" for it in names if it.why_unsayable],
        heading: [f"{word}, as in {first_in[word]}" for word in words if word in unknown],
    }
