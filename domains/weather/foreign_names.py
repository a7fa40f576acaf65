"""Cities, states, countries and airports as speakers of another language call them."""

from pathlib import Path

import yaml
from babel import Locale

from agent.understanding.languages.language import language as facts_of
from agent.understanding.languages.names import Names
from domains.shared.air import foreign_names as of_flights
from domains.shared.air.vocabulary import Vocabulary
from domains.shared.cities import countries, key_of, table_key
from domains.shared.city_names import city_names

_TABLE = Path(__file__).parent / "data" / "foreign_names.yaml"


def names_in(vocabulary: Vocabulary, language: str) -> Names:
    """The table of cities stays unread. A name that is both a city's and a state's is said as the city's."""
    table = yaml.load(_TABLE.read_text(encoding="utf-8-sig"), yaml.CBaseLoader).get(language)
    if table is None:
        return Names()
    territories = Locale.parse(facts_of(language).locale).territories
    regions = {name: [territories[code]] for code, name in countries().items() if code in territories}
    regions |= {name: [each.strip() for each in said.split("/")] for name, said in table["regions"].items()}
    cities, airports = city_names(language), of_flights.names_in(vocabulary, language)
    heard = {
        **airports.heard,
        **{short: name for name, said in regions.items() for short in map(_without_state, said)},
        **{each: name for name, said in regions.items() for each in said},
        **{each: name for name, said in cities.items() for each in said},
        **{name: name for name in table["kept_whole"]},
    }
    spoken = {key_of(name): said[0] for name, said in regions.items()}
    spoken |= {table_key(name): said[0] for name, said in cities.items()}

    def say(text: str) -> str:
        is_code = text.islower() or text.isupper()
        return (not is_code and spoken.get(table_key(text))) or airports.said(text)

    return Names(heard, say)


def _without_state(name: str) -> str:
    """佛罗里达州 is also 佛罗里达, but 加州 is never 加."""
    return name.removesuffix("州") if len(name) > 2 else name
