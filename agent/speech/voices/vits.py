"""Piper's network, VITS (Kim, Kong and Son, 2021), written again as a small ONNX graph.

The published graph has 6,000 nodes, most of them for batches and shapes. This one speaks a single sentence, and
keeps time down the rows and channels across, which is the layout of ONNX Runtime's 8-bit convolution.
"""

from collections.abc import Callable
from functools import reduce
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from agent.speech.onnx_graph import Graph, Value

Floats = NDArray[Any]

WIDTH, HEADS, LAYERS, WINDOW = 192, 2, 6, 4
SPLINE_BINS, SPLINE_BOUND, SPLINE_LEAST = 10, 5.0, 1e-3
STAGE_CHANNELS, BLOCKS = (128, 64, 32), 3
END = 2**31


class Tensor(str):
    """The name of a value in a graph. Arithmetic on it adds nodes."""

    graph: Graph

    def __call__(self, operator: str, *others: Value, **attributes: Any) -> "Tensor":
        return named(self.graph, self.graph(operator, self, *others, **attributes))

    def __add__(self, other: Value) -> "Tensor":
        return self("Add", other)

    def __sub__(self, other: Value) -> "Tensor":
        return self("Sub", other)

    def __mul__(self, other: Value) -> "Tensor":  # type: ignore[override]
        return self("Mul", other)

    def __truediv__(self, other: Value) -> "Tensor":
        return self("Div", other)

    def part(self, start: int, end: int = END) -> "Tensor":
        """Of the last axis."""
        return self("Slice", [start], [end], [-1])

    def transposed(self, *axes: int) -> "Tensor":
        return self("Transpose", perm=axes)


def named(graph: Graph, name: str) -> Tensor:
    tensor = Tensor(name)
    tensor.graph = graph
    return tensor


class Layer(NamedTuple):
    """A convolution that keeps the length."""

    name: str
    kernel: Floats
    """By output channel, input channel and tap."""
    bias: Floats
    dilation: int

    @property
    def attributes(self) -> dict[str, list[int]]:
        return {"dilations": [self.dilation], "pads": [self.dilation * (self.kernel.shape[2] // 2)] * 2}


Convolving = Callable[[Tensor, Layer], Tensor]


def convolve(x: Tensor, layer: Layer, group: int = 1) -> Tensor:
    if layer.kernel.shape[2] == 1:
        return x("MatMul", layer.kernel[:, :, 0].T) + layer.bias
    return x.transposed(0, 2, 1)("Conv", layer.kernel, layer.bias, group=group, **layer.attributes).transposed(0, 2, 1)


class Vits:
    """The graph has the published one's inputs. `heavy` writes the convolutions that take the time."""

    def __init__(self, published: onnx.GraphProto, heavy: Convolving, seed: int | None = None) -> None:
        self._weights = {each.name: numpy_helper.to_array(each) for each in published.initializer}
        self._nodes, self._heavy = {node.name: node for node in published.node}, heavy
        self._seed = {} if seed is None else {"seed": float(seed)}
        self.graph = graph = Graph()
        phonemes = named(graph, graph.input("input", [1, None], np.int64))
        graph.input("input_lengths", [1], np.int64)
        scales = named(graph, graph.input("scales", [3]))
        noise, slowness, length_noise = (scales("Gather", number) for number in range(3))

        text = self._encode(phonemes)
        ends = (self._log_lengths(text, length_noise)("Exp") * slowness)("Ceil")("Reshape", [1, -1])("CumSum", 1)
        frames = self._constant(0.0)("Range", ends("ReduceMax", keepdims=0), 1.0)("Unsqueeze", [1])
        prior = self._conv(text, "enc_p/proj")("Gather", _count(frames("GreaterOrEqual", ends), keepdims=0), axis=1)
        mean, spread = prior.part(0, WIDTH), prior.part(WIDTH)("Exp")
        self.sound = self._decode(self._flow(mean + self._noise(mean) * spread * noise))

    def _encode(self, phonemes: Tensor) -> Tensor:
        x = self._constant(self._weights["sid"] * np.float32(sqrt(WIDTH)))("Gather", phonemes)
        places = self._constant(0)("Range", phonemes("Size"), 1)
        rows, offsets = places("Unsqueeze", [1]), np.arange(2 * WINDOW + 1)
        # Where each pair of phonemes is among the offsets, with one more at each end for "too far"; and the reverse.
        pairs = (places - rows)("Clip", -WINDOW - 1, WINDOW + 1) + (WINDOW + 1)
        by_pair, by_offset = (each("Expand", [HEADS, 1, 1]) for each in (pairs, rows + offsets))
        for number in range(LAYERS):
            attended = self._attend(x, f"enc_p/encoder/attn_layers.{number}", by_pair, by_offset)
            x = self._norm(x + attended, f"enc_p/encoder/norm_layers_1.{number}")
            wide = self._conv(x, f"enc_p/encoder/ffn_layers.{number}/conv_1")("Relu")
            fed = self._conv(wide, f"enc_p/encoder/ffn_layers.{number}/conv_2")
            x = self._norm(x + fed, f"enc_p/encoder/norm_layers_2.{number}")
        return x

    def _attend(self, x: Tensor, name: str, by_pair: Tensor, by_offset: Tensor) -> Tensor:
        """With relative positions (Shaw, Uszkoreit and Vaswani, 2018)."""
        size = WIDTH // HEADS
        query, key, value = (
            convolve(x, self._layer(f"{name}/conv_{each}"))("Reshape", [-1, HEADS, size]).transposed(1, 0, 2)
            for each in "qkv"
        )
        near_keys = np.pad(self._weight(f"{name}/emb_rel_k")[0].T, [(0, 0), (1, 1)])
        near = query("MatMul", near_keys)("GatherElements", by_pair, axis=2)
        weights = ((query("MatMul", key.transposed(0, 2, 1)) + near) / sqrt(size))("Softmax")
        near = weights("Pad", [0, 0, WINDOW] * 2)("GatherElements", by_offset, axis=2)
        mixed = weights("MatMul", value) + near("MatMul", self._weight(f"{name}/emb_rel_v")[0])
        return convolve(mixed.transposed(1, 0, 2)("Reshape", [1, -1, WIDTH]), self._layer(f"{name}/conv_o"))

    def _log_lengths(self, text: Tensor, noise: Tensor) -> Tensor:
        """The stochastic duration predictor, run backwards."""
        text = convolve(self._separable(convolve(text, self._layer("dp/pre")), "dp/convs"), self._layer("dp/proj"))
        drawn = self._noise(text.part(0, 2)) * noise
        kept, changed = drawn.part(0, 1), drawn.part(1)
        for name in ("dp/flows.7", "dp/flows.5", "dp/flows.3"):
            hidden = self._separable(convolve(kept, self._layer(f"{name}/pre")) + text, f"{name}/convs")
            kept, changed = _inverse_spline(changed, convolve(hidden, self._layer(f"{name}/proj"))), kept
        scale: Floats = np.exp(self._weights[self._nodes["/dp/flows.0/Exp"].input[0]][0])
        return (kept - self._weight("dp/flows.0/m")[:1, 0]) * scale

    def _separable(self, x: Tensor, name: str) -> Tensor:
        for number in range(3):
            y = convolve(x, self._layer(f"{name}/convs_sep.{number}"), group=WIDTH)
            y = convolve(self._norm(y, f"{name}/norms_1.{number}")("Gelu"), self._layer(f"{name}/convs_1x1.{number}"))
            x += self._norm(y, f"{name}/norms_2.{number}")("Gelu")
        return x

    def _flow(self, z: Tensor) -> Tensor:
        """Four coupling layers, run backwards."""
        for name in (f"flow/flows.{number}" for number in (6, 4, 2, 0)):
            z = z("Slice", [-1], [-END], [-1], [-1])
            kept = z.part(0, WIDTH // 2)
            x, skips = convolve(kept, self._layer(f"{name}/pre")), []
            for number in range(4):
                gates = self._conv(x, f"{name}/enc/in_layers.{number}")
                gated = gates.part(0, WIDTH)("Tanh") * gates.part(WIDTH)("Sigmoid")
                both = self._conv(gated, f"{name}/enc/res_skip_layers.{number}")
                skips.append(both.part(-WIDTH))
                x = x + both.part(0, WIDTH) if number < 3 else x
            shift = convolve(reduce(Tensor.__add__, skips), self._layer(f"{name}/post"))
            z = kept("Concat", z.part(WIDTH // 2) - shift, axis=-1)
        return z

    def _decode(self, z: Tensor) -> Tensor:
        """HiFi-GAN."""
        x = self._conv(z, "dec/conv_pre")
        for stage, channels in enumerate(STAGE_CHANNELS):
            layer = self._of_a_sum(f"dec/ups.{stage}") if stage else self._layer("dec/ups.0")
            x = self._heavy(_leaky(x), layer)("Reshape", [1, -1, channels])
            rectified, blocks = _leaky(x), []
            for name in (f"dec/resblocks.{BLOCKS * stage + block}" for block in range(BLOCKS)):
                y = x + self._conv(rectified, f"{name}/convs.0")
                blocks.append(y + self._conv(_leaky(y), f"{name}/convs.1"))
            x = reduce(Tensor.__add__, blocks)
        # With one channel out, it is quickest to take every tap's product at once, and then add them out of step.
        [last] = self._of_a_sum("dec/conv_post").kernel
        taps = last.shape[1]
        products = x("LeakyRelu", alpha=0.01)("MatMul", last).transposed(0, 2, 1)("Pad", [0, 0, taps // 2] * 2)
        in_step = (products("Slice", [tap, tap], [tap + 1, tap + 1 - taps or END], [1, 2]) for tap in range(taps))
        return reduce(Tensor.__add__, in_step)("Tanh")("Unsqueeze", [0])

    def _of_a_sum(self, name: str) -> Layer:
        """The layer that follows the blocks' mean, made to take their sum."""
        layer = self._layer(name)
        return layer._replace(kernel=layer.kernel / np.float32(BLOCKS))

    def _conv(self, x: Tensor, name: str) -> Tensor:
        return self._heavy(x, self._layer(name))

    def _noise(self, like: Tensor) -> Tensor:
        return like("RandomNormalLike", **self._seed)

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return x("LayerNormalization", self._weight(f"{name}/gamma"), self._weight(f"{name}/beta"))

    def _layer(self, name: str) -> Layer:
        node = self._nodes.get(f"/{name}/Conv") or self._nodes[f"/{name}/ConvTranspose"]
        kernel, *rest = (self._weights[each] for each in node.input[1:])
        bias = rest[0] if rest else np.zeros(len(kernel), np.float32)
        if node.op_type == "Conv":
            return Layer(name, kernel, bias, helper.get_node_attr_value(node, "dilations")[0])
        # Each of the samples between two frames is a plain convolution of three frames. They come side by side.
        [stride], (pad, _) = (helper.get_node_attr_value(node, each) for each in ("strides", "pads"))
        taps = np.pad(kernel, [(0, 0), (0, 0), (stride - pad,) * 2]).reshape(*kernel.shape[:2], 3, stride)
        return Layer(name, taps[:, :, ::-1].transpose(3, 1, 0, 2).reshape(-1, len(kernel), 3), np.tile(bias, stride), 1)

    def _weight(self, name: str) -> Floats:
        return self._weights[name.replace("/", ".")]

    def _constant(self, value: Value) -> Tensor:
        return named(self.graph, self.graph("Identity", value))


def _leaky(x: Tensor) -> Tensor:
    return x("LeakyRelu", alpha=0.1)


def _count(truths: Tensor, keepdims: int = 1) -> Tensor:
    return truths("Cast", to=onnx.TensorProto.INT64)("ReduceSum", [-1], keepdims=keepdims)


def _inverse_spline(y: Tensor, shape: Tensor) -> Tensor:
    """Of a rational-quadratic spline with straight tails (Durkan and others, 2019)."""

    def knots(sizes: Tensor) -> Tensor:
        shares = (sizes / sqrt(WIDTH))("Softmax") * (1 - SPLINE_BINS * SPLINE_LEAST) + SPLINE_LEAST
        return shares("CumSum", -1)("Pad", [0, 0, 1, 0, 0, 0]) * (2 * SPLINE_BOUND) - SPLINE_BOUND

    xs, ys = knots(shape.part(0, SPLINE_BINS)), knots(shape.part(SPLINE_BINS, 2 * SPLINE_BINS))
    slopes = (shape.part(2 * SPLINE_BINS)("Softplus") + SPLINE_LEAST)("Pad", [0, 0, 1] * 2, 1.0)
    inside = y("Clip", -SPLINE_BOUND, SPLINE_BOUND)
    bins = _count(inside("GreaterOrEqual", ys.part(1, -1)))
    x0, y0, slope0, x1, y1, slope1 = (
        each("GatherElements", at, axis=-1) for at in (bins, bins + 1) for each in (xs, ys, slopes)
    )
    width, height, rise = x1 - x0, y1 - y0, inside - y0
    slope = height / width
    b = height * slope0 - rise * (slope0 + slope1 - slope * 2.0)
    a, c = height * slope - b, slope * rise
    root = c * 2.0 / (b + (b * b + a * c * 4.0)("Relu")("Sqrt"))
    return x0 + root * width + (y - inside)
