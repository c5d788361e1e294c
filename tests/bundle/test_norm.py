import pytest
import torch
from torch.nn import functional

from abdomri.bundle.norm import instance_norm


@pytest.mark.parametrize("shape", [(1, 3, 5, 4), (2, 3, 5, 4), (2, 3, 4, 3, 2)])
@pytest.mark.parametrize(
    "norm", [instance_norm, torch.compile(instance_norm, backend="eager")], ids=["plain", "traced"]
)
def test_values_and_gradients_are_those_of_pytorch_s_own(shape, norm):
    torch.manual_seed(0)
    inputs = [torch.randn(size, requires_grad=True) for size in (shape, shape[:2], shape[:2])]
    scale, shift = (vector.view(*shape[:2], *[1] * len(shape[2:])) for vector in inputs[1:])
    found, expected, upstream = norm(*inputs), functional.instance_norm(inputs[0]) * scale + shift, torch.randn(shape)
    torch.testing.assert_close(found, expected)
    torch.testing.assert_close(*(torch.autograd.grad(output, inputs, upstream) for output in (found, expected)))


def test_scripted_instance_norm_matches_eager():
    """MONAI's `ckpt_export` scripts the GAN's generator."""
    inputs = torch.randn(2, 3, 5, 4), torch.randn(2, 3), torch.randn(2, 3)
    torch.testing.assert_close(torch.jit.script(instance_norm)(*inputs), instance_norm(*inputs))
