"""NIST `trn` files: on each line, an utterance's words and then its id in brackets."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from agent.errors import WaylineError
from agent.files import write_output
from db.importers.source import local_file
from db.importers.tabular import read_text

_LINE = re.compile(r"(.*)\(\s*([^()\s][^()]*?)\s*\)")


def read_trn(path: Path) -> dict[str, str]:
    """Each utterance's text, by its id in lower case."""
    texts: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, read_text(local_file(path)).split("\n")), 1):
        if not line or line.startswith(";;"):
            continue
        where = f"{path}, line {number}"
        if not (match := _LINE.fullmatch(line)):
            raise WaylineError(f"{where}: a trn line ends with its id in brackets, as in: next bus please (anna-001)")
        if re.search(r"\{.*/.*\}", match[1]):
            raise WaylineError(f"{where}: alternatives such as {{ a / b }} are not supported; choose one wording")
        if (name := match[2].lower()) in texts:
            raise WaylineError(f"{where}: the id {match[2]} appears twice")
        texts[name] = " ".join(match[1].split())
    if not texts:
        raise WaylineError(f"{path} holds no utterances")
    return texts


def trn_line(name: str, words: Sequence[str]) -> str:
    return " ".join([*words, f"({name})"]) + "\n"


def write_trn(utterances: Iterable[tuple[str, Sequence[str]]], path: Path) -> None:
    write_output(path, "".join(trn_line(*each) for each in utterances), private=True)


def utterance_id(call: str, turn: int) -> str:
    """Its only hyphen follows the call, so that sclite takes each call for a speaker."""
    return f"{call_id(call)}-{turn:03}"


def call_id(call: str) -> str:
    return re.sub(r"\W", "_", call.lower())


def speaker_of(name: str) -> str:
    """As sclite reads an id: up to the first hyphen, or failing that the first underscore."""
    return name.partition("-" if "-" in name else "_")[0]
