"""Whisper's published weights in faster-whisper's format, for the peer of benchmarks/gap.py.

CTranslate2's own converter needs torch. This runs in the peer's environment: python pipecat_model.py FROM TO
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def specification(weights, shape):
    sizes = (shape[f"{half}_{size}"] for half in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    spec = WhisperSpec(*sizes)

    def linear(part, *names):
        part.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        part.bias = np.concatenate([weights.get(f"{name}.bias", np.zeros(shape["d_model"], "f")) for name in names])

    def norm(part, name):
        part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(part, name, groups):
        for each, group in zip(part.linear, [*groups, ["out"]], strict=True):
            linear(each, *(f"{name}.{letter}_proj" for letter in group))
        norm(part.layer_norm, f"{name}_layer_norm")

    for half, name in (spec.encoder, "model.encoder"), (spec.decoder, "model.decoder"):
        half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        norm(half.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(half.layer):
            at = f"{name}.layers.{number}"
            attention(layer.self_attention, f"{at}.self_attn", ["qkv"])
            if half is spec.decoder:
                attention(layer.attention, f"{at}.encoder_attn", ["q", "kv"])
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]
    return spec


def main(source: Path, folder: Path):
    shape, generation = (json.loads((source / f"{name}.json").read_bytes()) for name in ("config", "generation_config"))
    spec = specification(load_file(source / "model.safetensors"), shape)
    tokenizer = Tokenizer.from_file(str(shutil.copy(source / "tokenizer.json", folder)))
    spec.register_vocabulary([tokenizer.id_to_token(number) for number in range(shape["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids, spec.config.alignment_heads = [], generation["alignment_heads"]
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
