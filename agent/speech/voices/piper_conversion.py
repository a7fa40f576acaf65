"""Rewrite Piper's graph so that it makes the same sound in less time.

ONNX Runtime has quick kernels for two-dimensional convolutions alone, so the sound is made as an image one row high.
"""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from agent.speech.onnx_graph import Value

# The waveform's decoder is rewritten whole. Of the rest, only the wide convolutions are worth it.
DECODER, WIDE = "/dec/", "/in_layers."
ONE_ROW = [2]


def convert(files: Mapping[str, Path], folder: Path) -> None:
    for name, path in files.items():
        if name.endswith(".onnx"):
            onnx.save(quickened(onnx.load(path)), folder / name)
        else:
            shutil.copyfile(path, folder / name)


def quickened(model: onnx.ModelProto) -> onnx.ModelProto:
    nodes = list(_Rewriter(model.graph).nodes())
    used = {name for node in nodes for name in node.input}
    constants = [each for each in model.graph.initializer if each.name in used]
    graph = helper.make_graph(nodes, model.graph.name, model.graph.input, model.graph.output, constants)
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)


class _Rewriter:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self._graph = graph
        self._weights = {each.name: numpy_helper.to_array(each) for each in graph.initializer}

    def nodes(self) -> Iterator[onnx.NodeProto]:
        decoder = [node.name for node in self._graph.node if node.name.startswith(DECODER)]
        for node in self._graph.node:
            is_wide = node.op_type == "Conv" and WIDE in node.name
            y = node.output[0]
            if is_wide or node.name == decoder[0]:
                yield self._node("Unsqueeze", f"{y}.row", node.input[0], ONE_ROW)
                node.input[0] = f"{y}.row"
            if is_wide or node.name == decoder[-1]:
                node.output[0] = f"{y}.image"
            if node.op_type == "ConvTranspose" and node.name in decoder:
                yield from self._upsampling(node)
            elif node.op_type == "Conv" and (is_wide or node.name in decoder):
                yield self._convolution(node)
            else:
                yield node
            if node.output[0] != y:
                yield self._node("Squeeze", y, node.output[0], ONE_ROW)

    def _convolution(self, node: onnx.NodeProto) -> onnx.NodeProto:
        x, weights, *bias = node.input
        (before, after), [dilation] = (helper.get_node_attr_value(node, name) for name in ("pads", "dilations"))
        kernel = self._weights[weights][:, :, None]
        return self._node("Conv", node.output[0], x, kernel, *bias, pads=[0, before, 0, after], dilations=[1, dilation])

    def _upsampling(self, node: onnx.NodeProto) -> Iterator[onnx.NodeProto]:
        """Each of the samples between two frames is a plain convolution of three frames. They are then interleaved."""
        (x, weights, bias), [y] = node.input, node.output
        [stride], (pad, _) = (helper.get_node_attr_value(node, name) for name in ("strides", "pads"))
        sources, channels, _ = self._weights[weights].shape
        taps = np.pad(self._weights[weights], [(0, 0), (0, 0), (stride - pad,) * 2]).reshape(sources, channels, 3, -1)
        kernel = taps[:, :, ::-1].transpose(1, 3, 0, 2).reshape(-1, sources, 1, 3)
        yield self._node("Conv", f"{y}.all", x, kernel, self._weights[bias].repeat(stride), pads=[0, 1, 0, 1])
        yield self._node("Reshape", f"{y}.apart", f"{y}.all", [1, channels, stride, -1])
        yield self._node("Transpose", f"{y}.in_turn", f"{y}.apart", perm=[0, 1, 3, 2])
        yield self._node("Reshape", y, f"{y}.in_turn", [1, channels, 1, -1])

    def _node(self, operator: str, output: str, *inputs: Value, **attributes: list[int]) -> onnx.NodeProto:
        names = [each if isinstance(each, str) else f"{output}.{number}" for number, each in enumerate(inputs)]
        self._graph.initializer.extend(
            numpy_helper.from_array(np.asarray(each), name)
            for name, each in zip(names, inputs, strict=True)
            if not isinstance(each, str)
        )
        node = helper.make_node(operator, names, [output])
        node.attribute.extend(helper.make_attribute(*each) for each in attributes.items())
        return node
