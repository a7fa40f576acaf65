"""Turn a sentence encoder's published weights, a small BERT's, into an int8 ONNX graph, with no torch."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from agent.speech.onnx_graph import Graph, quantized

_HEADS, _HEAD_SIZE = 12, 32


def convert(layers: int, files: Mapping[str, Path], folder: Path) -> None:
    weights, node = load_file(files["model.safetensors"]), Graph()

    def norm(rows: str, name: str) -> str:
        return node("LayerNormalization", rows, weights[f"{name}.weight"], weights[f"{name}.bias"], epsilon=1e-12)

    def linears(rows: str, *names: str) -> list[str]:
        products = node.products(rows, *(weights[f"{name}.weight"] for name in names))
        return [node("Add", product, weights[f"{name}.bias"]) for name, product in zip(names, products, strict=True)]

    def by_head(rows: str, order: list[int]) -> str:
        return node("Transpose", node("Reshape", rows, [-1, _HEADS, _HEAD_SIZE]), perm=order)

    def added(x: str, rows: str, name: str) -> str:
        return norm(node("Add", x, *linears(rows, f"{name}.dense")), f"{name}.LayerNorm")

    tokens = node.input("tokens", [None], np.int64)
    whole, scales = quantized(weights["embeddings.word_embeddings.weight"])
    x = node("Mul", node("Cast", node("Gather", whole, tokens), to=1), node("Gather", scales[:, None], tokens))
    places = weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
    x = norm(node("Add", x, node("Slice", places, [0], node("Shape", tokens))), "embeddings.LayerNorm")
    for at in (f"encoder.layer.{layer}" for layer in range(layers)):
        queries, keys, values = linears(x, *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        scores = node("FusedMatMul", by_head(queries, [1, 0, 2]), by_head(keys, [1, 2, 0]), alpha=_HEAD_SIZE**-0.5)
        mixed = node("Transpose", node("MatMul", node("Softmax", scores), by_head(values, [1, 0, 2])), perm=[1, 0, 2])
        x = added(x, node("Reshape", mixed, [-1, _HEADS * _HEAD_SIZE]), f"{at}.attention.output")
        [wide] = node.products(x, weights[f"{at}.intermediate.dense.weight"])
        x = added(x, node("BiasGelu", wide, weights[f"{at}.intermediate.dense.bias"]), f"{at}.output")
    node.save(folder / "encoder.onnx", {"states": x})
    shutil.copyfile(files["tokenizer.json"], folder / "tokenizer.json")
