"""Rewrite Piper's graph so that it makes the same sound in less time: the large convolutions work in 8 bits.

The range of each one's input and output is measured here, on a few sentences.
"""

import json
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import onnx
import piper
from numpy.typing import NDArray

from agent.speech.onnx_graph import quantized
from agent.speech.onnx_session import open_session
from agent.speech.phonemes import ESPEAK_LOCK, start_espeak
from agent.speech.voices.piper import NOISE_SCALE
from agent.speech.voices.vits import Floats, Layer, Tensor, Vits, convolve

SENTENCES = (
    "The quick brown fox jumps over the lazy dog, she said, at six fifty?",
    "Please choose a usual voyage through the north, or join us.",
    "Okay.",
    "Why should both flights be changed on Thursday, August the twelfth!",
)
# Rare peaks are clipped, which leaves finer steps for everything else.
CLIPPED_SHARE = 1e-3
# In the decoder a few channels are ten times the rest, and one scale for all would be heard as hiss.
SCALED_BY_CHANNEL = ("dec/resblocks", "dec/ups.1", "dec/ups.2")
# The decoder's values for any one frame fill a whole number of rows as long as this.
ROW = 1024
# As in SmoothQuant, only part of the inputs' unevenness is moved into the weights, which are rounded too.
SHARE_MOVED = 0.7


class Spread(NamedTuple):
    """Of each channel."""

    low: Floats
    high: Floats
    mean: Floats

    @property
    def reach(self) -> Floats:
        return np.maximum(-self.low, self.high)

    def over(self, scales: Floats) -> "Spread":
        return Spread(self.low / scales, self.high / scales, self.mean / scales)


def convert(files: Mapping[str, Path], folder: Path) -> None:
    [name] = (name for name in files if name.endswith(".onnx"))
    config = shutil.copyfile(files[f"{name}.json"], folder / f"{name}.json")
    published = onnx.load(files[name]).graph
    spreads = _measure(published, piper.PiperConfig.from_dict(json.loads(config.read_bytes())))
    voice = Vits(
        published, lambda x, layer: _in_8_bits(x, layer, spreads[layer.name, "in"], spreads[layer.name, "out"])
    )
    voice.graph.save(folder / name, {"output": voice.sound})


def _measure(published: onnx.GraphProto, config: piper.PiperConfig) -> dict[tuple[str, str], Spread]:
    watched: dict[tuple[str, str], Tensor] = {}

    def watch(x: Tensor, layer: Layer) -> Tensor:
        y = convolve(x, layer)
        watched.update({(layer.name, "in"): x, (layer.name, "out"): y})
        return y

    graph = Vits(published, watch, seed=0).graph
    with TemporaryDirectory() as scratch:
        graph.save(path := Path(scratch, "watched.onnx"), {" ".join(key): value for key, value in watched.items()})
        session = open_session(path)
        runs = [[_spread(rows[0]) for rows in session.run(None, inputs)] for inputs in _inputs(config)]
    by_value = (np.array(each) for each in zip(*runs, strict=True))
    return {
        key: Spread(each[:, 0].min(0), each[:, 1].max(0), each[:, 2].mean(0))
        for key, each in zip(watched, by_value, strict=True)
    }


def _inputs(config: piper.PiperConfig) -> Iterator[dict[str, NDArray[np.generic]]]:
    for sentence in SENTENCES:
        with ESPEAK_LOCK:
            [phonemes] = start_espeak().phonemize(config.espeak_voice, sentence)
        ids = piper.phoneme_ids.phonemes_to_ids(phonemes, config.phoneme_id_map)
        scales = np.array([NOISE_SCALE, config.length_scale, config.noise_w_scale], np.float32)
        yield {"input": np.array([ids]), "input_lengths": np.array([len(ids)]), "scales": scales}


def _spread(rows: Floats) -> Spread:
    ordered, clipped = np.sort(rows.T.copy()), int(CLIPPED_SHARE * len(rows))
    return Spread(ordered[:, clipped].copy(), ordered[:, -1 - clipped].copy(), rows.mean(0))


def _in_8_bits(x: Tensor, layer: Layer, given: Spread, made: Spread) -> Tensor:
    if not layer.name.startswith(SCALED_BY_CHANNEL):
        return _quantized(x, layer, given, made)
    before, after = given.reach ** np.float32(SHARE_MOVED), made.reach
    layer = layer._replace(kernel=layer.kernel * before[:, None] / after[:, None, None], bias=layer.bias / after)
    return _scaled(_quantized(_scaled(x, np.reciprocal(before)), layer, given.over(before), made.over(after)), after)


def _scaled(x: Tensor, scales: Floats) -> Tensor:
    """The runtime is slow over short rows."""
    tiled = np.tile(scales, ROW // len(scales))
    return (x("Reshape", [-1, len(tiled)]) * tiled)("Reshape", [1, -1, len(scales)])


def _quantized(x: Tensor, layer: Layer, given: Spread, made: Spread) -> Tensor:
    rows, scales = quantized(layer.kernel.reshape(len(layer.kernel), -1))
    kernel, before, after = rows.reshape(layer.kernel.shape), _steps(given), _steps(made)
    # What rounding the weights takes from the mean, the bias gives back.
    bias = layer.bias + (layer.kernel - kernel * scales[:, None, None]).sum(axis=2) @ given.mean
    weights = kernel, scales, np.zeros(len(kernel), np.int8)
    whole_bias = np.rint(bias / scales / before[0]).astype(np.int32)
    # The runtime removes both transpositions. It guards only the standard operator from overflow on old processors.
    whole = x("QuantizeLinear", *before).transposed(0, 2, 1)
    y = whole("QLinearConv", *before, *weights, *after, whole_bias, **layer.attributes).transposed(0, 2, 1)
    return y("DequantizeLinear", *after)


def _steps(spread: Spread) -> tuple[Floats, NDArray[np.uint8]]:
    """The size of a step, and the step that is zero."""
    low, high = min(0.0, spread.low.min()), max(0.0, spread.high.max())
    step = (high - low) / 255
    return np.array(step, np.float32), np.array(round(-low / step), np.uint8)
