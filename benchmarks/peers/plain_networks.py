"""The GAN's networks from stock layers, as one first writes them. They share no code with ours, which may change."""

import math
from itertools import pairwise
from typing import Any

import torch
from torch import nn

_STYLE_WIDTH = 256


def conv(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Conv2d:
    mode = "reflect" if kernel > 5 else "zeros"
    return nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, padding_mode=mode)


def activated(channels: int) -> list[nn.Module]:
    return [nn.InstanceNorm2d(channels, affine=True), nn.LeakyReLU(0.2, inplace=True)]


def halving(widths: list[int]) -> list[nn.Module]:
    return [layer for a, b in pairwise(widths) for layer in (conv(a, b, 4, 2), *activated(b))]


def encoding(widths: list[int]) -> list[nn.Module]:
    return [conv(1, widths[0], 7), *activated(widths[0]), *halving(widths)]


class AdaIN(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.norm, self.modulation = nn.InstanceNorm2d(channels), nn.Linear(_STYLE_WIDTH, 2 * channels)

    def forward(self, features: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        gamma, beta = self.modulation(style)[:, :, None, None].chunk(2, dim=1)
        return nn.functional.leaky_relu(self.norm(features) * (1 + gamma) + beta, 0.2, inplace=True)


class Chain(nn.Sequential):
    """Hands the style to the layers that take one."""

    def forward(self, features: torch.Tensor, style: torch.Tensor | None = None) -> torch.Tensor:
        for layer in self:
            features = layer(features, style) if isinstance(layer, AdaIN | Chain) else layer(features)
        return features


class Residual(Chain):
    def forward(self, features: torch.Tensor, style: torch.Tensor | None = None) -> torch.Tensor:
        return (features + super().forward(features, style)) / math.sqrt(2)


class Generator(nn.Module):
    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__()
        width, style, wide = settings["width"], settings["style_size"], 4 * settings["width"]
        blocks = [
            Residual(*activated(wide), conv(wide, wide, 3), *activated(wide), conv(wide, wide, 3)) for _ in range(4)
        ]
        self.content = Chain(*encoding([width, 2 * width, wide]), *blocks)
        self.ct_style, self.mr_style = (
            Chain(
                *encoding([width, 2 * width, *[wide] * 4]),
                nn.AdaptiveAvgPool2d(1),
                nn.Flatten(),
                nn.Linear(wide, style),
            )
            for _ in range(2)
        )
        self.mlp = nn.Sequential(nn.Linear(style, 128), nn.ReLU(), nn.Linear(128, _STYLE_WIDTH), nn.ReLU())
        blocks = [Residual(AdaIN(wide), conv(wide, wide, 3), AdaIN(wide), conv(wide, wide, 3)) for _ in range(4)]
        doubling = [Chain(nn.Upsample(scale_factor=2), conv(2 * c, c, 5), AdaIN(c)) for c in (2 * width, width)]
        self.decoder = Chain(*blocks, AdaIN(wide), *doubling, conv(width, 1, 7), nn.Tanh())

    def decode(self, content: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        return self.decoder(content, self.mlp(style))


class Discriminator(nn.ModuleList):
    """Each member sees the input at half the size that the one before saw."""

    def forward(self, inputs: torch.Tensor, verdict: float) -> torch.Tensor:
        """The least-squares distance of the scores from `verdict`, summed over the scales."""
        loss = (self[0](inputs) - verdict).square().mean()
        for scale in list(self)[1:]:
            inputs = nn.functional.avg_pool2d(inputs, 3, 2, 1, count_include_pad=False)
            loss = loss + (scale(inputs) - verdict).square().mean()
        return loss


def discriminators(settings: dict[str, Any]) -> nn.ModuleDict:
    width, wide = settings["width"], 4 * settings["width"]
    widths = [width * min(2**layer, 8) for layer in range(settings["discriminator_layers"])]
    ct, mr = (
        Discriminator(
            nn.Sequential(
                conv(1, width, 4, 2), nn.LeakyReLU(0.2, inplace=True), *halving(widths), conv(widths[-1], 1, 1)
            )
            for _ in range(settings["discriminator_scales"])
        )
        for _ in range(2)
    )
    shrinking = (
        Chain(nn.Conv2d(wide, wide, 7, 2), *activated(wide)) for _ in range(settings["content_discriminator_layers"])
    )
    return nn.ModuleDict({"ct": ct, "mr": mr, "content": Discriminator([Chain(*shrinking, nn.Conv2d(wide, 1, 3))])})
