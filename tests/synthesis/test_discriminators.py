import pytest
import torch

from abdomri.synthesis.discriminators import ImageDiscriminator


@pytest.mark.parametrize("style_size", [0, 8])
def test_scores_depend_on_style_only_when_conditioned(style_size):
    discriminator = ImageDiscriminator(width=2, layers=2, scales=1, style_size=style_size)
    slices = torch.rand(1, 1, 16, 16)
    [first], [second] = (discriminator(slices, style) for style in torch.randn(2, 1, 8))
    assert first.shape == (1, 1, 4, 4)
    assert torch.equal(first, second) == (style_size == 0)


def test_conditioned_discriminator_requires_style():
    with pytest.raises(ValueError, match="style_size=8"):
        ImageDiscriminator(width=2, layers=2, scales=1, style_size=8)(torch.rand(1, 1, 16, 16))
