"""Running an ONNX graph on one core."""

from pathlib import Path

import numpy as np
import onnxruntime

# NumPy's names for the generations of processor that have AVX-512 VNNI.
_WITH_VNNI = {"AVX512_CLX", "AVX512_ICL", "AVX512_SPR"}


def open_session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the worker pool decides how many cores are used
    options.enable_mem_pattern = False  # it would keep a plan for every shape of input
    # Without VNNI the quick 8-bit product overflows. With it, the runtime would take the slow one all the same.
    if _WITH_VNNI.isdisjoint(np.show_config(mode="dicts")["SIMD Extensions"].get("found", ())):
        options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
