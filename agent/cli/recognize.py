"""`wayline recognize`: the N-best list of each audio file."""

import json
import sys
from dataclasses import asdict, replace
from enum import StrEnum
from typing import Annotated

import typer

from agent.cli.options import ConfigOption, RecognizerOption, VoskModelOption, configure


class Expected(StrEnum):
    yes_no = "yes-no"
    digits = "digits"


def recognize(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Audio at any rate: WAV, FLAC, Ogg or MP3.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each file.")] = False,
    expect: Annotated[Expected | None, typer.Option(help="Listen as after a question with such an answer.")] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help="The language spoken, such as es or cmn.")] = "en",
    config: ConfigOption = None,
    recognizer: RecognizerOption = None,
    vosk_model: VoskModelOption = None,
) -> None:
    """Show what is heard in audio files, as a list of wordings with probabilities."""
    from agent.errors import WaylineError
    from agent.speech.audio import read_audio
    from agent.speech.hypothesis import Hypothesis, Priming
    from agent.speech.languages import known_languages
    from agent.speech.recognizer import load_recognizer

    [language] = known_languages([language]) or ["en"]
    primings = {None: Priming(), Expected.yes_no: Priming("yes-no"), Expected.digits: Priming("digits")}
    priming = replace(primings[expect], language=language)
    speech = configure(config, recognizer=recognizer, vosk_model=vosk_model).speech
    engine = load_recognizer(speech, languages=[language])
    failures = 0
    for file in files:
        nbest: list[Hypothesis] = []
        problem = {}
        try:
            nbest = engine.recognize(read_audio(file), priming)
        except WaylineError as error:
            problem = {"error": str(error)}
            failures += 1
        if as_json:
            print(json.dumps({"file": file, "nbest": [asdict(guess) for guess in nbest], **problem}), flush=True)
        elif problem:
            print(problem["error"], file=sys.stderr)
        else:
            lines = [f"  {guess.p:.2f}  {guess.text}" for guess in nbest] or ["  no speech"]
            print(file, *lines, sep="\n", flush=True)
    # In JSON a bad file has its own record, like a bad line of `batch`.
    if failures and not as_json:
        raise typer.Exit(1)
