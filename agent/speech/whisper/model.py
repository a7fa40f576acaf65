"""Runs Whisper's encoder and decoder at a cost that follows the length of the speech.

Whisper was trained on 30 s windows, and it loops or mishears in a short one. So only the speech is encoded, but it
attends to the rest of the window: silence that was encoded once, at installation, and averaged in blocks.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from agent.speech.onnx_session import open_session
from agent.speech.whisper.log_mel import BANDS, HOP_SAMPLES, log_mel

Floats = NDArray[np.float32]

PLACE_SAMPLES, WINDOW_PLACES, BLOCK_PLACES, MARGIN_PLACES = 2 * HOP_SAMPLES, 1500, 15, 10
# What padding comes to in the features of speech at the usual level.
SILENT_FEATURE = -0.7
# How many places a block of silence counts for. At its full weight, it drowns a word that is said alone.
BLOCK_WEIGHT_PER_PLACE, MOST_BLOCK_WEIGHT = 1 / 30, 8
LEAD_SAMPLES = 15 * PLACE_SAMPLES
SILENCE_FILE = "silence.npz"
USUAL_BLOCKS = 25
UNSEEN = -1e9


@dataclass(frozen=True)
class Memory:
    """What attention looks at. For each layer: keys (heads, size, places), then values (heads, places, size)."""

    arrays: Sequence[Floats]

    def __len__(self) -> int:
        return int(self.arrays[0].shape[2])

    def __add__(self, other: "Memory") -> "Memory":
        pairs = enumerate(zip(self.arrays, other.arrays, strict=True))
        return Memory([np.concatenate(pair, axis=2 - number % 2) for number, pair in pairs])

    def after(self, place: int) -> "Memory":
        return Memory(
            [each[:, place:] if number % 2 else each[:, :, place:] for number, each in enumerate(self.arrays)]
        )

    def in_blocks(self) -> "Memory":
        def means(array: Floats, axis: int) -> Floats:
            return np.stack([block.mean(axis) for block in np.split(array, len(self) // BLOCK_PLACES, axis)], axis)

        return Memory([means(each, 2 - number % 2) for number, each in enumerate(self.arrays)])

    def named(self, name: str) -> dict[str, Floats]:
        return dict(zip(_names(name, len(self.arrays) // 2), self.arrays, strict=True))


class WhisperModel:
    """Any number of threads may use it at once."""

    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = open_session(folder / "encoder.onnx"), open_session(folder / "decoder.onnx")
        with np.load(folder / SILENCE_FILE) as file:
            self._silence, self._heard_silence = _halves(list(file.values()))

    def encode(self, samples: Floats) -> dict[str, Floats]:
        """What the decoder needs to know of 16 kHz audio that leaves some of the window free."""
        samples = np.pad(samples, (LEAD_SAMPLES, 0))
        blocks = math.ceil((len(samples) / PLACE_SAMPLES + MARGIN_PLACES) / BLOCK_PLACES)
        features, silence = log_mel(samples, blocks * BLOCK_PLACES * PLACE_SAMPLES), self._silence.after(blocks)
        inputs = _encoder_inputs(features, silence)
        options = onnxruntime.RunOptions()
        if blocks > USUAL_BLOCKS:  # or one long utterance would keep its working memory for good
            options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        speech = Memory(self._encoder.run(_names("heard", len(silence.arrays) // 2), inputs, options))
        return (self._heard_silence.after(blocks) + speech).named("heard") | {"heard_bias": inputs["bias"]}

    def decoding(self, heard: dict[str, Floats]) -> "Decoding":
        return Decoding(self._decoder, heard, self._silence.after(len(self._silence)))


class Decoding:
    """A growing tree of tokens. Each sees its ancestors alone, so beams share a prompt and nothing is reordered."""

    def __init__(self, decoder: onnxruntime.InferenceSession, heard: dict[str, Floats], nothing: Memory) -> None:
        self._decoder, self._heard, self._memory = decoder, heard, nothing
        self._outputs = ["log_p", *_names("all", len(nothing.arrays) // 2)]
        self._paths: list[list[int]] = []
        self._waiting: list[int] = []

    def add(self, tokens: Sequence[int], after: int | None = None) -> int:
        """Hang a run of tokens on a node, or start afresh. It gives the last one's node."""
        for token in tokens:
            ancestors, after = [] if after is None else self._paths[after], len(self._paths)
            self._paths.append([*ancestors, after])
            self._waiting.append(token)
        return len(self._paths) - 1

    def predict(self, nodes: Sequence[int]) -> Floats:
        """Run all that was added since the last time. For these nodes of it, each next token's log-probability."""
        paths = self._paths[len(self._memory) :]
        bias = np.full((len(paths), len(self._paths)), UNSEEN, np.float32)
        for row, path in zip(bias, paths, strict=True):
            row[path] = 0
        numbers = {
            "tokens": self._waiting,
            "places": [len(path) - 1 for path in paths],
            "asked": [node - len(self._memory) for node in nodes],
        }
        inputs = {name: np.array(each, np.int64) for name, each in numbers.items()}
        log_p, *arrays = self._decoder.run(
            self._outputs, inputs | {"bias": bias} | self._memory.named("given") | self._heard
        )
        self._memory, self._waiting = Memory(arrays), []
        return np.asarray(log_p)


def encode_silence(folder: Path) -> None:
    encoder = open_session(folder / "encoder.onnx")
    shapes = [each.shape for each in encoder.get_inputs() if each.name.startswith("given")]
    nothing = Memory([np.zeros([size or 0 for size in shape], np.float32) for shape in shapes])
    features = np.full((1, BANDS, 2 * WINDOW_PLACES), SILENT_FEATURE, np.float32)
    outputs = [*_names("all", len(shapes) // 2), *_names("heard", len(shapes) // 2)]
    np.savez(
        folder / SILENCE_FILE, *Memory(encoder.run(outputs, _encoder_inputs(features, nothing))).in_blocks().arrays
    )


def _encoder_inputs(features: Floats, silence: Memory) -> dict[str, NDArray[Any]]:
    places = features.shape[2] // 2
    weight = min(places * BLOCK_WEIGHT_PER_PLACE, MOST_BLOCK_WEIGHT)
    bias = np.repeat(np.array([math.log(weight), 0], np.float32), [len(silence), places])
    return {"features": features, "places": np.arange(places, dtype=np.int64), "bias": bias, **silence.named("given")}


def _halves(arrays: list[Floats]) -> tuple[Memory, Memory]:
    return Memory(arrays[: len(arrays) // 2]), Memory(arrays[len(arrays) // 2 :])


def _names(name: str, layers: int) -> list[str]:
    return [f"{name}_{part}{layer}" for layer in range(layers) for part in ("keys", "values")]
