"""Hearing and speaking: endpointing, recognizers and voices."""

import os

# Wayline works offline, and ONNX Runtime reports usage unless it is told this before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
