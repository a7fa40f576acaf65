"""The languages that can be told apart, by the shortest ISO 639 code of each."""

from collections.abc import Iterable

from agent.errors import WaylineError

ENGLISH, SPANISH, MANDARIN, CANTONESE = "en", "es", "cmn", "yue"
HAN = "\u3400-\u9fff"
"""Chinese characters, for a set in a pattern."""

# In the order of Whisper's tokens. It has none for Cantonese, which the back end alone tells from Mandarin.
_WHISPER = """en cmn de es ru ko fr ja pt tr pl ca nl ar sv it id hi fi vi he uk el ms cs ro da hu ta no th ur hr bg
lt la mi ml cy sk te fa lv bn sr az sl kn et mk br eu is hy ne mn bs kk sq sw gl mr pa si km sn yo so af oc ka be tg sd
gu am yi lo uz fo ht ps tk nn mt sa lb my bo tl mg as tt haw ln ha ba jv su"""
WHISPER_LANGUAGES = tuple(_WHISPER.split())
LANGUAGES = (*WHISPER_LANGUAGES, CANTONESE)

# Dari is heard as Farsi, and Indian English as English.
_LRE09 = "am bs cmn en es fa fr ha hi hr ht ka ko ps pt ru tr uk ur vi yue"
LRE09_TARGETS = tuple(_LRE09.split())


def known_languages(codes: Iterable[str]) -> tuple[str, ...]:
    """The codes in lower case, once each. An unknown one is an error that lists the known."""
    languages = tuple(dict.fromkeys(code.strip().lower() for code in codes if code.strip()))
    if unknown := [code for code in languages if code not in LANGUAGES]:
        raise WaylineError(
            f"Unknown language code: {', '.join(unknown)}. Mandarin is cmn. "
            f"The known codes are {', '.join(sorted(LANGUAGES))}."
        )
    return languages


def whisper_token(language: str) -> str:
    return f"<|{ {MANDARIN: 'zh', CANTONESE: 'zh', 'jv': 'jw'}.get(language, language) }|>"
