import numpy as np
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper

from agent.speech.voices.piper_conversion import quickened


def run(model, frames):
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"frames": frames})[0]


@pytest.mark.parametrize(("stride", "frames"), [(8, 1), (8, 23), (4, 50)])
def test_a_rewritten_decoder_makes_the_same_sound(stride, frames):
    chance = np.random.default_rng(0)
    shapes = {"wide": (16, 16, 5), "up": (16, 8, 2 * stride), "bias": (8,), "last": (1, 8, 3)}
    weights = [numpy_helper.from_array(chance.standard_normal(shape, "f"), name) for name, shape in shapes.items()]
    nodes = [
        helper.make_node("Conv", ["frames", "wide"], ["a"], "/flow/in_layers.0", pads=[2, 2], dilations=[1]),
        helper.make_node("LeakyRelu", ["a"], ["b"], "/dec/first"),
        helper.make_node(
            "ConvTranspose", ["b", "up", "bias"], ["c"], "/dec/up", pads=[stride // 2] * 2, strides=[stride]
        ),
        helper.make_node("Conv", ["c", "last"], ["sound"], "/dec/last", pads=[3, 3], dilations=[3]),
    ]
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in ("frames", "sound")]
    graph = helper.make_graph(nodes, "voice", *ends, weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 15)], ir_version=8)
    given = chance.standard_normal((1, 16, frames), "f")
    expected = run(model, given)
    np.testing.assert_allclose(run(quickened(model), given), expected, atol=1e-3)
