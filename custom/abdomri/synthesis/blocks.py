"""The layers that the GAN's networks share."""

import math

import torch
from torch import nn

from abdomri.bundle.norm import InstanceNorm, instance_norm
from abdomri.synthesis.fast_convolutions import UpsamplingConv

SLOPE = 0.2


def conv(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Conv2d:
    """Keeps the size, or halves it at stride 2. Wide kernels reflect at the edge, where zeros would draw a frame."""
    return nn.Conv2d(
        inputs, outputs, kernel, stride, (kernel - 1) // 2, padding_mode="reflect" if kernel > 5 else "zeros"
    )


def normed(convolution: nn.Conv2d) -> nn.Sequential:
    return nn.Sequential(convolution, InstanceNorm(convolution.out_channels), nn.LeakyReLU(SLOPE, inplace=True))


def initialise(module: nn.Module) -> None:
    if isinstance(module, nn.Conv2d | nn.Linear):
        nn.init.kaiming_normal_(module.weight)
        if module.bias is not None:
            nn.init.zeros_(module.bias)


class Residual(nn.Module):
    """A pre-activation residual block. Dividing the sum by √2 keeps its variance."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        halves = [(InstanceNorm(channels), nn.LeakyReLU(SLOPE), conv(channels, channels, 3)) for _ in range(2)]
        self.branch = nn.Sequential(*halves[0], *halves[1])

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return (features + self.branch(features)) / math.sqrt(2)


class AdaIN(nn.Module):
    """Instance norm whose scale and shift come from the style, then the activation."""

    def __init__(self, channels: int, style_width: int) -> None:
        super().__init__()
        self.modulation = nn.Linear(style_width, 2 * channels)
        self.activation = nn.LeakyReLU(SLOPE, inplace=True)

    def forward(self, features: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        gamma, beta = self.modulation(style).chunk(2, dim=1)
        return self.activation(instance_norm(features, 1 + gamma, beta))


class StyledResidual(nn.Module):
    """`Residual` with AdaIN for its norms."""

    def __init__(self, channels: int, style_width: int) -> None:
        super().__init__()
        self.norm1, self.conv1 = AdaIN(channels, style_width), conv(channels, channels, 3)
        self.norm2, self.conv2 = AdaIN(channels, style_width), conv(channels, channels, 3)

    def forward(self, features: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        branch = self.conv2(self.norm2(self.conv1(self.norm1(features, style)), style))
        return (features + branch) / math.sqrt(2)


class StyledUpsampling(nn.Module):
    """Doubles the size and halves the channels."""

    def __init__(self, channels: int, style_width: int) -> None:
        super().__init__()
        self.conv = UpsamplingConv(channels, channels // 2)
        self.norm = AdaIN(channels // 2, style_width)

    def forward(self, features: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        return self.norm(self.conv(features), style)
