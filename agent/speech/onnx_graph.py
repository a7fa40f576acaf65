"""Writes ONNX graphs, with 8-bit matrix products."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Value = str | NDArray[Any] | float | int | list[int]
"""The name of a value in the graph, or a constant."""

RUNTIME_DOMAIN = "com.microsoft"
RUNTIME_OPERATORS = {"MatMulIntegerToFloat", "FusedMatMul", "BiasGelu", "Gelu"}
INT8_MOST, UINT8_ZERO = 127, np.array(128, np.uint8)


def quantized(rows: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and the scale of each row."""
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-12) / INT8_MOST
    return np.rint(rows / scales[:, None]).astype(np.int8), scales.astype(np.float32)


class Graph:
    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, shape: Sequence[int | None], kind: type = np.float32) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), shape))
        return name

    def __call__(self, operator: str, *inputs: Value, **attributes: Any) -> str:
        """Add a node, and name its result."""
        name, domain = f"{operator}{len(self._nodes)}", RUNTIME_DOMAIN if operator in RUNTIME_OPERATORS else None
        names = [self._named(each) for each in inputs]
        self._nodes.append(helper.make_node(operator, names, [name], domain=domain, **attributes))
        return name

    def products(self, rows: str, *matrices: NDArray[np.float32]) -> list[str]:
        """The rows times each matrix, transposed.

        Each row has a scale of its own. The runtime's one scale for all would let a few huge rows flatten the rest.
        """
        scales = self("Max", self("ReduceMax", self("Abs", rows), axes=[1]), 1e-6)
        whole = self("QuantizeLinear", self("Div", rows, scales), 1 / INT8_MOST, UINT8_ZERO)
        return [
            self("Mul", self("MatMulIntegerToFloat", whole, weights.T, 1 / INT8_MOST, columns, UINT8_ZERO), scales)
            for weights, columns in map(quantized, matrices)
        ]

    def save(self, path: Path, outputs: Mapping[str, str]) -> None:
        """The outputs are floats, by their public names."""
        self._nodes += [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        results = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _named(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        name = f"constant{len(self._constants)}"
        array = np.array(value, np.float32) if isinstance(value, float) else np.asarray(value)
        self._constants.append(numpy_helper.from_array(array, name))
        return name
