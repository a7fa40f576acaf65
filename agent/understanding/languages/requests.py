"""Asking for a language by its name, in any language."""

import functools

from agent.understanding.grammar import expand
from agent.understanding.languages.forms.common import plain, split
from agent.understanding.languages.language import known_codes, language


def requested_language(text: str) -> str | None:
    """Only a whole utterance counts, so that Spanish Village stays a stop."""
    return _requests().get(_key(text))


@functools.cache
def _requests() -> dict[str, str]:
    languages = [language(code) for code in known_codes()]
    names = {name: code for each in languages for code, names in each.names.items() for name in names}
    carriers = {sentence for each in languages for template in each.requests for sentence in expand(template)}
    keys = {_key(name): code for name, code in names.items()}
    implied = {_key(said): each.code for each in languages for form in each.own_requests for said in expand(form)}
    return implied | {form.replace("*", name): code for form in map(_key, carriers) for name, code in keys.items()}


def _key(text: str) -> str:
    return "".join(split(plain(text)))
