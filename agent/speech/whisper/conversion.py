"""Turn Whisper's published weights into two int8 ONNX graphs, with no torch.

Keys are shaped (heads, head size, places) and values (heads, places, head size). A bias is added to attention's scores.
"""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from agent.speech.onnx_graph import Graph, quantized
from agent.speech.whisper.log_mel import BANDS
from agent.speech.whisper.model import encode_silence

Weights = Mapping[str, NDArray[np.float32]]
HEAD_SIZE = 64


def convert(files: Mapping[str, Path], folder: Path) -> None:
    """Write the graphs, the encoded silence and the tokenizer into `folder`."""
    shape = json.loads(files["config.json"].read_bytes())
    weights = {name.removeprefix("model."): each for name, each in load_file(files["model.safetensors"]).items()}
    _Transformer(weights, shape).write_encoder(folder / "encoder.onnx")
    _Transformer(weights, shape).write_decoder(folder / "decoder.onnx")
    encode_silence(folder)
    for name in ("tokenizer.json", "generation_config.json"):
        shutil.copyfile(files[name], folder / name)


class _Transformer:
    def __init__(self, weights: Weights, shape: Mapping[str, int]) -> None:
        self._weights, self._graph = weights, Graph()
        self._width, self._layers = shape["d_model"], range(shape["encoder_layers"])
        self._heads = self._width // HEAD_SIZE
        self._outputs: dict[str, str] = {}

    def write_encoder(self, path: Path) -> None:
        """From features to what each layer of the decoder attends to. The frames also attend to given others."""
        node, weights = self._graph, self._weights
        x = node.input("features", [1, BANDS, None])
        places, bias = node.input("places", [None], np.int64), node.input("bias", [None])
        for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
            x = node("Conv", x, weights[f"{name}.weight"], pads=[1, 1], strides=[stride])
            x = node("Transpose", x, perm=[0, 2, 1])
            x = node("BiasGelu", x, weights[f"{name}.bias"])
            x = node("Transpose", x, perm=[0, 2, 1]) if stride == 1 else node("Squeeze", x, [0])
        x = node("Add", x, node("Gather", weights["encoder.embed_positions.weight"], places))
        for layer in self._layers:
            x = self._feed_forward(self._self_attention(x, "encoder", layer, bias), f"encoder.layers.{layer}")
        names = [f"decoder.layers.{layer}.encoder_attn.{part}_proj" for layer in self._layers for part in "kv"]
        heard = self._linears(self._norm(x, "encoder.layer_norm"), *names)
        for layer in self._layers:
            self._outputs[f"heard_keys{layer}"] = self._by_head(heard[2 * layer], as_keys=True)
            self._outputs[f"heard_values{layer}"] = self._by_head(heard[2 * layer + 1])
        node.save(path, self._outputs)

    def write_decoder(self, path: Path) -> None:
        """From any number of new tokens to the log-probabilities of what follows the `asked` ones."""
        node, embeddings = self._graph, self._weights["decoder.embed_tokens.weight"]
        tokens, places, asked = (node.input(name, [None], np.int64) for name in ("tokens", "places", "asked"))
        bias, heard_bias = node.input("bias", [None, None]), node.input("heard_bias", [None])
        whole, scales = quantized(embeddings)
        x = node("Mul", node("Cast", node("Gather", whole, tokens), to=1), node("Gather", scales[:, None], tokens))
        x = node("Add", x, node("Gather", self._weights["decoder.embed_positions.weight"], places))
        for layer in self._layers:
            at = f"decoder.layers.{layer}"
            x = self._self_attention(x, "decoder", layer, bias)
            [queries] = self._linears(self._norm(x, f"{at}.encoder_attn_layer_norm"), f"{at}.encoder_attn.q_proj")
            x = self._attend(x, f"{at}.encoder_attn", queries, *self._given("heard", layer), heard_bias)
            x = self._feed_forward(x, at)
        [logits] = node.products(self._norm(node("Gather", x, asked), "decoder.layer_norm"), embeddings)
        node.save(path, {"log_p": node("LogSoftmax", logits), **self._outputs})

    def _self_attention(self, x: str, stack: str, layer: int, bias: str) -> str:
        node, at = self._graph, f"{stack}.layers.{layer}.self_attn"
        queries, keys, values = self._linears(self._norm(x, f"{at}_layer_norm"), *(f"{at}.{p}_proj" for p in "qkv"))
        given_keys, given_values = self._given("given", layer)
        keys = self._outputs[f"all_keys{layer}"] = node("Concat", given_keys, self._by_head(keys, as_keys=True), axis=2)
        values = self._outputs[f"all_values{layer}"] = node("Concat", given_values, self._by_head(values), axis=1)
        return self._attend(x, at, queries, keys, values, bias)

    def _given(self, name: str, layer: int) -> tuple[str, str]:
        return (
            self._graph.input(f"{name}_keys{layer}", [self._heads, HEAD_SIZE, None]),
            self._graph.input(f"{name}_values{layer}", [self._heads, None, HEAD_SIZE]),
        )

    def _attend(self, x: str, at: str, queries: str, keys: str, values: str, bias: str) -> str:
        node = self._graph
        scores = node("Add", node("FusedMatMul", self._by_head(queries), keys, alpha=HEAD_SIZE**-0.5), bias)
        mixed = node("Transpose", node("MatMul", node("Softmax", scores), values), perm=[1, 0, 2])
        return node("Add", x, *self._linears(node("Reshape", mixed, [-1, self._width]), f"{at}.out_proj"))

    def _feed_forward(self, x: str, at: str) -> str:
        node = self._graph
        [wide] = node.products(self._norm(x, f"{at}.final_layer_norm"), self._weights[f"{at}.fc1.weight"])
        return node("Add", x, *self._linears(node("BiasGelu", wide, self._weights[f"{at}.fc1.bias"]), f"{at}.fc2"))

    def _by_head(self, rows: str, as_keys: bool = False) -> str:
        split = self._graph("Reshape", rows, [-1, self._heads, HEAD_SIZE])
        return self._graph("Transpose", split, perm=[1, 2, 0] if as_keys else [1, 0, 2])

    def _linears(self, rows: str, *names: str) -> list[str]:
        """Whisper's key projections have no bias."""
        products = self._graph.products(rows, *(self._weights[f"{name}.weight"] for name in names))
        return [
            self._graph("Add", product, self._weights[f"{name}.bias"]) if f"{name}.bias" in self._weights else product
            for name, product in zip(names, products, strict=True)
        ]

    def _norm(self, rows: str, name: str) -> str:
        return self._graph("LayerNormalization", rows, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])
