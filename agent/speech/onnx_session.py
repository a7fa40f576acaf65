"""Running an ONNX graph on one core."""

from pathlib import Path

import onnxruntime


def open_session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the worker pool decides how many cores are used
    options.enable_mem_pattern = False  # it would keep a plan for every shape of input
    # On a processor without VNNI, the quick 8-bit product overflows.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
