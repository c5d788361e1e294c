"""The generator. Slices are (batch, 1, x, y) in [-1, 1]; the paper's networks have a `width` of 32."""

from itertools import pairwise

import torch
from torch import nn

from abdomri.synthesis.blocks import AdaIN, Residual, StyledResidual, StyledUpsampling, conv, initialise, normed
from abdomri.synthesis.fast_convolutions import OutputConv

_MLP_WIDTHS = (128, 256)


def _shrinking(widths: list[int]) -> list[nn.Module]:
    return [normed(conv(1, widths[0], 7)), *(normed(conv(a, b, 4, 2)) for a, b in pairwise(widths))]


class ContentEncoder(nn.Sequential):
    """Anatomy, at a quarter of the slice's size. One serves both CT and MR."""

    def __init__(self, *, width: int = 32) -> None:
        super().__init__(*_shrinking([width, 2 * width, 4 * width]), *(Residual(4 * width) for _ in range(4)))


class StyleEncoder(nn.Sequential):
    """Appearance, as `style_size` learned numbers."""

    def __init__(self, *, width: int = 32, style_size: int = 8) -> None:
        layers = _shrinking([width, 2 * width, *[4 * width] * 4])
        super().__init__(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(4 * width, style_size))


class HistogramStyle(nn.Module):
    """Appearance, as the shares of the body that are brighter than each of `style_size` levels, scaled to ±1.

    A learned encoder can meet the style loss by giving every slice one code. With this one, the decoder must meet it.
    """

    def __init__(self, *, style_size: int = 8) -> None:
        super().__init__()
        self.style_size = style_size
        self.air, self.softness = 0.02, 0.04  # on a scale from 0 to 1

    def forward(self, slices: torch.Tensor) -> torch.Tensor:
        values = (slices.float().flatten(1)[..., None] + 1) / 2
        body = ((values - values.amin(dim=1, keepdim=True)).detach() / self.air - 1).clamp(0, 1)
        levels = torch.linspace(0.3, 0.9, self.style_size, device=slices.device) ** 2
        brighter = torch.sigmoid((values - levels) / self.softness)
        return 2 * (brighter * body).sum(dim=1) / body.sum(dim=1).clamp_min(1) - 1


class Decoder(nn.Module):
    """Draws a content in a style. One serves both CT and MR."""

    def __init__(self, *, width: int = 32, style_size: int = 8) -> None:
        super().__init__()
        hidden, style = _MLP_WIDTHS
        self.mlp = nn.Sequential(nn.Linear(style_size, hidden), nn.ReLU(), nn.Linear(hidden, style), nn.ReLU())
        residuals = [StyledResidual(4 * width, style) for _ in range(4)]
        upsampling = [StyledUpsampling(channels, style) for channels in (4 * width, 2 * width)]
        self.layers = nn.ModuleList([*residuals, AdaIN(4 * width, style), *upsampling])
        self.output = nn.Sequential(OutputConv(width), nn.Tanh())

    def forward(self, content: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        style = self.mlp(style)
        for layer in self.layers:
            content = layer(content, style)
        return self.output(content)


class Generator(nn.Module):
    """Called on CT slices, it draws each in the `clusters` typical MR styles, one a channel."""

    typical_styles: torch.Tensor

    def __init__(
        self,
        *,
        content_encoder: nn.Module,
        ct_style_encoder: nn.Module,
        mr_style_encoder: nn.Module,
        decoder: nn.Module,
        clusters: int = 8,
        style_size: int = 8,
    ) -> None:
        super().__init__()
        self.content_encoder = content_encoder
        self.ct_style_encoder = ct_style_encoder
        self.mr_style_encoder = mr_style_encoder
        self.decoder = decoder
        self.register_buffer("typical_styles", torch.zeros(clusters, style_size))
        self.apply(initialise)

    def in_styles(self, ct: torch.Tensor, styles: torch.Tensor, labels: torch.Tensor | None = None) -> torch.Tensor:
        """Render slices (batch, 1, x, y) in each of `styles` (n, style_size), as (batch, n, x, y), without `labels`."""
        content = self.content_encoder(ct)
        return torch.cat([self.decoder(content, style.expand(len(ct), -1)) for style in styles], dim=1)

    def forward(self, ct: torch.Tensor) -> torch.Tensor:
        return self.in_styles(ct, self.typical_styles)
