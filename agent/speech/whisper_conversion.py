"""Turn Whisper's published weights into an int8 CTranslate2 model, with numpy alone."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file

Weights = Mapping[str, NDArray[np.float32]]


def convert(files: Mapping[str, Path], folder: Path) -> None:
    """Write the converted model and its tokenizer into `folder`."""
    shape, generation, tokenizer = (
        json.loads(files[name].read_bytes()) for name in ("config.json", "generation_config.json", "tokenizer.json")
    )
    weights = load_file(files["model.safetensors"])
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    _set_linear(spec.encoder.conv1, weights, "model.encoder.conv1")
    _set_linear(spec.encoder.conv2, weights, "model.encoder.conv2")
    _set_stack(spec.encoder, weights, "model.encoder")
    _set_stack(spec.decoder, weights, "model.decoder")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]

    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    shutil.copyfile(files["tokenizer.json"], folder / "tokenizer.json")


def _set_stack(stack: Any, weights: Weights, prefix: str) -> None:
    stack.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
    _set_norm(stack.layer_norm, weights, f"{prefix}.layer_norm")
    for number, layer in enumerate(stack.layer):
        at = f"{prefix}.layers.{number}"
        _set_attention(layer.self_attention, weights, f"{at}.self_attn", fused=("qkv",))
        if prefix.endswith("decoder"):
            _set_attention(layer.attention, weights, f"{at}.encoder_attn", fused=("q", "kv"))
        _set_linear(layer.ffn.linear_0, weights, f"{at}.fc1")
        _set_linear(layer.ffn.linear_1, weights, f"{at}.fc2")
        _set_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")


def _set_attention(attention: Any, weights: Weights, prefix: str, fused: tuple[str, ...]) -> None:
    """CTranslate2 stacks the projections that share an input. Whisper's key projection has no bias."""
    no_bias = np.zeros_like(weights[f"{prefix}.q_proj.bias"])
    for linear, parts in zip(attention.linear[:-1], fused, strict=True):
        linear.weight = np.concatenate([weights[f"{prefix}.{part}_proj.weight"] for part in parts])
        linear.bias = np.concatenate([weights.get(f"{prefix}.{part}_proj.bias", no_bias) for part in parts])
    _set_linear(attention.linear[-1], weights, f"{prefix}.out_proj")
    _set_norm(attention.layer_norm, weights, f"{prefix}_layer_norm")


def _set_linear(linear: Any, weights: Weights, prefix: str) -> None:
    linear.weight, linear.bias = weights[f"{prefix}.weight"], weights[f"{prefix}.bias"]


def _set_norm(norm: Any, weights: Weights, prefix: str) -> None:
    norm.gamma, norm.beta = weights[f"{prefix}.weight"], weights[f"{prefix}.bias"]
