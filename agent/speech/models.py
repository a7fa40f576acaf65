"""The speech models: fetched once, checked, and kept in the user's cache."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from agent.errors import WaylineError
from agent.files import user_path
from agent.speech.settings import SpeechSettings, WhisperModel


def cache_folder() -> Path:
    return user_path(os.environ.get("WAYLINE_CACHE") or user_cache_path("wayline"))


def models_folder() -> Path:
    return cache_folder() / "models"


def copy_files(files: Mapping[str, Path], folder: Path) -> None:
    for name, path in files.items():
        shutil.copyfile(path, folder / name)


def convert_whisper(files: Mapping[str, Path], folder: Path) -> None:
    from agent.speech.whisper.conversion import convert

    convert(files, folder)


def convert_piper(files: Mapping[str, Path], folder: Path) -> None:
    from agent.speech.voices.piper_conversion import convert

    convert(files, folder)


@dataclass(frozen=True)
class Model:
    """Files of one revision on the hub, and how they become a folder in the cache."""

    name: str
    repository: str
    revision: str
    sha256: Mapping[str, str]
    """By the file's path in the repository."""
    install: Callable[[Mapping[str, Path], Path], None] = copy_files

    @property
    def version(self) -> str:
        return f"{self.name}-{self.revision[:8]}"

    @property
    def folder(self) -> Path:
        return models_folder() / self.version


def _whisper(size: str, revision: str, sha256: Mapping[str, str]) -> Model:
    return Model(f"whisper-{size}-onnx-int8", f"openai/whisper-{size}", revision, sha256, convert_whisper)


WHISPERS: dict[WhisperModel, Model] = {
    "base.en": _whisper(
        "base.en",
        "911407f4214e0e1d82085af863093ec0b66f9cd6",
        {
            "config.json": "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76",
            "generation_config.json": "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f",
            "tokenizer.json": "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
            "model.safetensors": "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5",
        },
    ),
    "base": _whisper(
        "base",
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        {
            "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
            "generation_config.json": "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4",
            "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
            "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        },
    ),
    "small": _whisper(
        "small",
        "973afd24965f72e36ca33b3055d56a652f456b4d",
        {
            "config.json": "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
            "generation_config.json": "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53",
            "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
            "model.safetensors": "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
        },
    ),
}
PIPER_VOICE = "en_US-ljspeech-medium"
_VOICE = f"en/en_US/ljspeech/medium/{PIPER_VOICE}"
PIPER = Model(
    f"{PIPER_VOICE}-int8",
    "rhasspy/piper-voices",
    "v1.0.0",
    {
        f"{_VOICE}.onnx.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        f"{_VOICE}.onnx": "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    },
    convert_piper,
)


class ModelStatus(NamedTuple):
    name: str
    present: bool
    path: Path | None
    """None when Vosk is chosen and no model is named."""


def model_status(settings: SpeechSettings) -> list[ModelStatus]:
    """Every model that these settings need, and whether it is on disk."""
    statuses = [ModelStatus(model.name, model.folder.is_dir(), model.folder) for model in _hub_models(settings)]
    if settings.recognizer == "vosk":
        statuses.insert(0, ModelStatus("vosk", is_vosk_model(settings.vosk_model), settings.vosk_model))
    return statuses


def fetch_models(settings: SpeechSettings) -> None:
    """Fetch whatever these settings need and the cache lacks. A Vosk model is the user's to download."""
    for model in _hub_models(settings):
        ensure_model(model)


def is_vosk_model(folder: Path | None) -> bool:
    """Vosk has two layouts: the acoustic model is under am/, or at the top in older models."""
    return folder is not None and any((folder / name).is_file() for name in ("am/final.mdl", "final.mdl"))


def ensure_model(model: Model) -> Path:
    """The model's folder. It appears by one rename, so if it exists it is whole."""
    if model.folder.is_dir():
        return model.folder
    from filelock import FileLock

    try:
        model.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(model.folder.parent / ".lock"):
            if not model.folder.is_dir():
                _install(model)
    except OSError as error:
        raise WaylineError(
            f"Cannot store {model.name} in {model.folder.parent}: {error.strerror or error}. "
            "Set WAYLINE_CACHE to a writable folder with 2 GB free."
        ) from error
    return model.folder


def _hub_models(settings: SpeechSettings) -> list[Model]:
    recognizer = [WHISPERS[settings.whisper_model]] if settings.recognizer == "whisper" else []
    return recognizer + ([PIPER] if settings.voice == "piper" else [])


def _install(model: Model) -> None:
    # A fixed name, so that what a killed process left is swept away by the next attempt.
    scratch = model.folder.parent / ".partial"
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        (scratch / "model").mkdir(parents=True)
        print(f"Fetching {model.name} from {model.repository}. This happens once.", file=sys.stderr)
        files = {Path(name).name: _download(model, name, scratch / "hub") for name in model.sha256}
        print(f"Installing it in {model.folder}", file=sys.stderr)
        model.install(files, scratch / "model")
        (scratch / "model").rename(model.folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _download(model: Model, name: str, scratch: Path) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

    try:
        try:
            path = Path(hf_hub_download(model.repository, name, revision=model.revision, cache_dir=scratch))
        except (HfHubHTTPError, LocalEntryNotFoundError):
            # A mirror may carry only the main branch. The hash below guards the content either way.
            path = Path(hf_hub_download(model.repository, name, cache_dir=scratch))
    except Exception as error:  # the hub's client lets the errors of its several transports through
        cause = (str(error.__cause__ or error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
        raise WaylineError(
            f"Cannot download {name} of {model.repository}: {cause}. Check the network and the disk, and run again."
        ) from error
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != model.sha256[name]:
            raise WaylineError(f"{name} of {model.repository} arrived damaged (wrong SHA-256). Run again to retry.")
    return path
