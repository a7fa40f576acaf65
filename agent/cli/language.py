"""`wayline language`: which language is spoken in each audio file."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

_SHOWN = 3


class Model(StrEnum):
    base = "base"
    small = "small"


def language(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Audio at any rate: WAV, FLAC, Ogg or MP3.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each file.")] = False,
    as_trials: Annotated[bool, typer.Option("--trials", help="NIST LRE trials, for `score language`.")] = False,
    among: Annotated[
        str | None, typer.Option(metavar="CODES", help="The targets, such as en,es,cmn. By default, LRE 2009's.")
    ] = None,
    open_set: Annotated[bool, typer.Option("--open-set", help="The language may be none of the targets.")] = False,
    model: Annotated[Model, typer.Option(help="small is better, four times slower, and 970 MB to fetch.")] = Model.base,
) -> None:
    """Tell which language is spoken in audio files. A score is a log-likelihood ratio: above 0 means yes."""
    from agent.errors import WaylineError
    from agent.evaluation.scores.detection import OPEN_SET_UNKNOWN_SHARE
    from agent.evaluation.scores.lre_files import check_distinct, condition_name, trial_line
    from agent.speech.audio import read_audio
    from agent.speech.language_back_end import likelihood_ratios
    from agent.speech.languages import LRE09_TARGETS, known_languages
    from agent.speech.recognizer import load_recognizer
    from agent.speech.settings import SpeechSettings

    targets = LRE09_TARGETS if among is None else known_languages(among.replace(",", " ").split())
    if len(targets) < (1 if open_set else 2):
        raise WaylineError("--among needs two languages or more, as in --among en,es; or one, with --open-set.")
    if as_json and as_trials:
        raise WaylineError("Choose --json or --trials, not both.")
    if as_trials:
        check_distinct(map(Path, files))
    engine, failures = load_recognizer(SpeechSettings(whisper_model=model.value)), 0
    for file in files:
        try:
            likelihoods = engine.identify(read_audio(file))
        except WaylineError as error:
            failures += 1
            record = json.dumps({"file": file, "language": None, "scores": {}, "error": str(error)})
            print(record if as_json else error, file=sys.stdout if as_json else sys.stderr, flush=True)
            continue
        ratios = likelihood_ratios(likelihoods, targets, OPEN_SET_UNKNOWN_SHARE if open_set else 0)
        scores = {code: round(ratio, 3) for code, ratio in ratios.items()}
        ranked = sorted(scores, key=lambda code: -scores[code])
        best = ranked[0] if scores[ranked[0]] > 0 else None
        if as_json:
            lines = [json.dumps({"file": file, "language": best, "scores": scores, "speech": bool(likelihoods)})]
        elif as_trials:
            lines = [trial_line(condition_name(targets, open_set), code, file, scores[code]) for code in targets]
        elif likelihoods:
            lines = [file, *([] if best else ["  none of these"])]
            lines += [f"  {scores[code]:+6.1f}  {code:3}  {_name(code)}" for code in ranked[:_SHOWN]]
        else:
            lines = [file, "  no speech"]
        print(*lines, sep="\n", flush=True)
    # In JSON a bad file has its own record, like a bad line of `batch`.
    if failures and not as_json:
        raise typer.Exit(1)


def _name(code: str) -> str:
    from babel import Locale

    return str({"cmn": "Mandarin", "tl": "Tagalog"}.get(code) or Locale("en").languages.get(code, ""))
