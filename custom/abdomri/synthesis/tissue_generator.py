"""A generator that assigns MR signals to the tissues of a labelled CT, and therefore cannot move an organ."""

from collections.abc import Sequence

import torch
from torch import nn
from torch.nn.functional import avg_pool2d

from abdomri.synthesis.blocks import SLOPE
from abdomri.synthesis.contrast_style import ContrastStyleEncoder
from abdomri.synthesis.tissue_maps import ORGAN_MAP_COUNT, POSITION_MAP_COUNT, WATER_MAP_COUNT, TissueMaps

_HIDDEN_WIDTH = 64


class TissueGenerator(nn.Module):
    """Render CT slices in MR styles with a two-component signal model whose coefficients an MLP reads from the style.

    The logarithms of the water and fat signals are linear in the `TissueMaps`. The two add in phase and cancel in
    opposed phase. A small convolutional network adds texture, as a bounded factor.

    Args:
        ct_window: the Hounsfield units that -1 and 1 stand for.
        pixel_size: the in-plane spacing in mm.
        width: the number of channels in the texture network.
        clusters: the number of styles that `forward` renders.
    """

    typical_styles: torch.Tensor

    def __init__(
        self, *, ct_window: Sequence[float], pixel_size: float, width: int = 32, style_size: int = 8, clusters: int = 8
    ) -> None:
        super().__init__()
        self.tissue_maps = TissueMaps(ct_window=ct_window, pixel_size=pixel_size)
        self.mr_style_encoder = ContrastStyleEncoder(pixel_size=pixel_size, style_size=style_size)
        # The coefficients of: water, fat, the gain, the texture channels, and phase, blur and noise floor.
        self.coefficient_counts = [WATER_MAP_COUNT, POSITION_MAP_COUNT, 1, width, 3]
        output_layer = nn.Linear(_HIDDEN_WIDTH, sum(self.coefficient_counts))
        nn.init.normal_(output_layer.weight, std=0.005)
        nn.init.zeros_(output_layer.bias)
        self.mlp = nn.Sequential(nn.Linear(style_size, _HIDDEN_WIDTH), nn.LeakyReLU(SLOPE), output_layer)
        self.texture = nn.Sequential(
            nn.Conv2d(3, width, 3, padding=1),
            nn.LeakyReLU(SLOPE),
            nn.Conv2d(width, width, 3, padding=1),
            nn.LeakyReLU(SLOPE),
        )
        self.register_buffer("typical_styles", torch.zeros(clusters, style_size))

    def render_styles(self, ct: torch.Tensor, labels: torch.Tensor, styles: torch.Tensor) -> torch.Tensor:
        """Render `ct` with `labels`, both (batch, 1, x, y), in `styles` (batch, n, style_size), as (batch, n, x, y)."""
        fractions, water_maps, position = self.tissue_maps(ct, labels)
        texture_maps = self.texture(torch.cat([fractions, 3 * ct], dim=1))
        water_weights, fat_weights, log_gain, texture_weights, scalars = (
            self.mlp(styles).float().split(self.coefficient_counts, dim=2)
        )
        phase, blur, floor = scalars[..., None, None].unbind(2)

        water = fractions[:, :1] * combine_maps(water_maps, water_weights).exp()
        fat = fractions[:, 1:] * combine_maps(position, fat_weights).exp()
        signal = torch.lerp(water + fat, (water - fat).abs(), (3 * phase).sigmoid())
        log_gain = log_gain[..., None] + 0.4 * combine_maps(texture_maps, texture_weights).tanh()
        signal = 0.4 * signal * log_gain.exp()
        signal = torch.lerp(signal, avg_pool2d(signal, 3, stride=1, padding=1), blur.sigmoid())
        return 2 * (signal + 0.02 * floor.sigmoid()).tanh() - 1

    def compute_organ_coefficients(self, styles: torch.Tensor) -> torch.Tensor:
        """Return the organs' log signals and density slopes (batch, `ORGAN_MAP_COUNT`) for (batch, style_size)."""
        return self.mlp(styles)[:, :ORGAN_MAP_COUNT]

    def in_styles(self, ct: torch.Tensor, styles: torch.Tensor, labels: torch.Tensor | None = None) -> torch.Tensor:
        """Render every slice in each of `styles` (n, style_size). Without `labels`, organs differ only by density."""
        return self.render_styles(
            ct, torch.zeros_like(ct) if labels is None else labels, styles.expand(ct.shape[0], -1, -1)
        )

    def forward(self, ct: torch.Tensor, labels: torch.Tensor | None = None) -> torch.Tensor:
        """Render `ct` in the cluster centers."""
        return self.in_styles(ct, self.typical_styles, labels)


def combine_maps(maps: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """Return the sums (batch, n, x, y) of `maps` (batch, channels, x, y) under `weights` (batch, n, channels)."""
    return (weights @ maps.flatten(2).float()).unflatten(2, maps.shape[2:]).float()
