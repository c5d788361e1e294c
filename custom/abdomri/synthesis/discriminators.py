"""The discriminators. Each returns a list of score maps, as MONAI's `PatchAdversarialLoss` takes them."""

import math
from itertools import pairwise

import torch
from torch import nn
from torch.nn.functional import pad

from abdomri.synthesis.blocks import SLOPE, conv, initialise, normed


class ImageDiscriminator(nn.Module):
    """Tells one domain's real slices from translated ones, at `scales` resolutions, each half the one before.

    Args:
        style_size: if not 0, the score is conditioned on a style code of that length, by projection (Miyato and Koyama,
            2018): the last layer has one more channel for each element of the code, which weights it.
    """

    def __init__(self, *, width: int = 32, layers: int = 5, scales: int = 3, style_size: int = 0) -> None:
        super().__init__()
        widths = [width * min(2**layer, 8) for layer in range(layers)]
        self.scales = nn.ModuleList(
            nn.Sequential(
                conv(1, width, 4, 2),
                nn.LeakyReLU(SLOPE, inplace=True),
                *(normed(conv(a, b, 4, 2)) for a, b in pairwise(widths)),
                conv(widths[-1], 1 + style_size, 1),
            )
            for _ in range(scales)
        )
        self.halve = nn.AvgPool2d(3, stride=2, padding=1, count_include_pad=False)
        self.style_size = style_size
        self.apply(initialise)

    def forward(self, slices: torch.Tensor, style: torch.Tensor | None = None) -> list[torch.Tensor]:
        """`style` is (batch, style_size). An unconditional discriminator ignores it."""
        scores = []
        for scale in self.scales:
            scores.append(scale(slices))
            slices = self.halve(slices)
        if not self.style_size:
            return scores
        if style is None:
            raise ValueError(f"style is required, because the discriminator has style_size={self.style_size}")
        channel_weights = pad(style / math.sqrt(self.style_size), (1, 0), value=1.0)[..., None, None]
        return [(channels * channel_weights).sum(dim=1, keepdim=True) for channels in scores]


class ContentDiscriminator(nn.Module):
    """Tells an MR's content code from a CT's. It does not pad: four `layers` need slices of 512, and two of 128."""

    def __init__(self, *, width: int = 32, layers: int = 4) -> None:
        super().__init__()
        channels = 4 * width
        shrinking = (normed(nn.Conv2d(channels, channels, 7, 2)) for _ in range(layers))
        self.layers = nn.Sequential(*shrinking, nn.Conv2d(channels, 1, 3))
        self.apply(initialise)

    def forward(self, content: torch.Tensor) -> list[torch.Tensor]:
        return [self.layers(content)]


class Discriminators(nn.Module):
    def __init__(self, *, ct: nn.Module, mr: nn.Module, content: nn.Module) -> None:
        super().__init__()
        self.ct = ct
        self.mr = mr
        self.content = content
