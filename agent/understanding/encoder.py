"""Sentence encoders: a sentence's meaning as a vector."""

import functools
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agent.errors import WaylineError
from agent.speech.languages import ENGLISH
from agent.speech.models import Model, ensure_model

Vector = NDArray[np.float32]
_MOST_TOKENS = 96


def _convert(layers: int, files: Mapping[str, Path], folder: Path) -> None:
    from agent.understanding.encoder_conversion import convert

    convert(layers, files, folder)


# Its last three layers serve search, and tell our examples apart less well than the ninth does.
FOR_ENGLISH = Model(
    "e5-small-v2-9-layers-int8",
    "intfloat/e5-small-v2",
    "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    {
        "tokenizer.json": "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
        "model.safetensors": "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1",
    },
    functools.partial(_convert, 9),
)
FOR_OTHER_LANGUAGES = Model(
    "paraphrase-multilingual-MiniLM-L12-v2-int8",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    {
        "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
    functools.partial(_convert, 12),
)


def model_for(language: str) -> Model:
    """The multilingual model is four times the size, so an English line does without it."""
    return FOR_ENGLISH if language == ENGLISH else FOR_OTHER_LANGUAGES


def fetched(model: Model) -> Path:
    try:
        return ensure_model(model)
    except WaylineError as error:
        raise WaylineError(
            f"The sentence encoder is not in the cache. {error} With no network here, run `wayline doctor --fetch` "
            f"on a machine that has one, and copy its {model.folder.name} folder into {model.folder.parent}."
        ) from error


def models_for(languages: Iterable[str]) -> list[Model]:
    """English is among them on every line, since other languages are glossed in it."""
    return list({model.name: model for model in map(model_for, (ENGLISH, *languages))}.values())


class Encoder:
    """Any number of threads may use it at once."""

    def __init__(self, model: Model) -> None:
        from tokenizers import Tokenizer

        from agent.speech.onnx_session import open_session

        folder = fetched(model)
        self.version = model.version
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._session = open_session(folder / "encoder.onnx")

    def encode(self, sentence: str) -> Vector:
        ids = np.array(self._tokenizer.encode(sentence).ids[:_MOST_TOKENS], np.int64)
        (states,) = self._session.run(None, {"tokens": ids})
        mean: Vector = states.mean(axis=0)
        return mean


@functools.cache
def _open(name: str) -> Encoder:
    return Encoder(FOR_ENGLISH if name == FOR_ENGLISH.name else FOR_OTHER_LANGUAGES)


def encoder_for(language: str) -> Encoder:
    return _open(model_for(language).name)
