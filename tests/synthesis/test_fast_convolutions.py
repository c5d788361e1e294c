import torch
from hypothesis import given, strategies
from torch.nn.functional import conv2d, interpolate, pad

from abdomri.synthesis.fast_convolutions import OutputConv, UpsamplingConv


@given(strategies.integers(1, 7), strategies.integers(1, 7))
def test_the_fused_upsampling_is_doubling_and_then_a_convolution(width, height):
    torch.manual_seed(0)
    layer, features = UpsamplingConv(3, 2), torch.randn(2, 3, width, height)
    expected = conv2d(interpolate(features, scale_factor=2), layer.weight, layer.bias, padding=2)
    torch.testing.assert_close(layer(features), expected, atol=1e-5, rtol=0)


@given(strategies.integers(4, 9), strategies.integers(4, 9))
def test_the_output_is_a_plain_reflecting_convolution(width, height):
    torch.manual_seed(0)
    layer, features = OutputConv(3), torch.randn(2, 3, width, height)
    expected = conv2d(pad(features, [3] * 4, "reflect"), layer.weight, layer.bias)
    torch.testing.assert_close(layer(features), expected, atol=1e-5, rtol=0)
