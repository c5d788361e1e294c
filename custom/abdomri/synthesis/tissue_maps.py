"""The content of a labelled CT slice: where fat, water and each organ are."""

from collections.abc import Sequence

import torch
from torch import nn
from torch.nn.functional import avg_pool2d, max_pool2d

from abdomri.organs import ORGANS
from abdomri.synthesis.contrast_features import compute_mask_depth

_ORGAN_KINDS = [organ.name.removeprefix("left ").removeprefix("right ") for organ in ORGANS]
_DISTINCT_KINDS = list(dict.fromkeys(_ORGAN_KINDS))
_DENSITY_KNOTS_HU = (0.0, 60.0, 120.0, 180.0, 240.0)

POSITION_MAP_COUNT = 3
ORGAN_MAP_COUNT = 2 * len(_DISTINCT_KINDS)
WATER_MAP_COUNT = ORGAN_MAP_COUNT + len(_DENSITY_KNOTS_HU)


class TissueMaps(nn.Module):
    """Decompose CT slices into maps that do not depend on the style. It has no parameters.

    Args:
        ct_window: the Hounsfield units that -1 and 1 stand for.
        pixel_size: the in-plane spacing in mm.
    """

    kind_table: torch.Tensor
    knots: torch.Tensor

    def __init__(self, *, ct_window: Sequence[float], pixel_size: float) -> None:
        super().__init__()
        self.window_center, self.window_radius = (ct_window[0] + ct_window[1]) / 2, (ct_window[1] - ct_window[0]) / 2
        self.pixel_size = float(pixel_size)
        self.opening_radius = max(1, round(4 / pixel_size))
        self.knot_distance = _DENSITY_KNOTS_HU[1] - _DENSITY_KNOTS_HU[0]
        kind_table = torch.zeros(256, len(_DISTINCT_KINDS))  # paired organs share a column
        kind_table[[organ.id for organ in ORGANS], [_DISTINCT_KINDS.index(kind) for kind in _ORGAN_KINDS]] = 1
        self.register_buffer("kind_table", kind_table, persistent=False)
        self.register_buffer("knots", torch.tensor(_DENSITY_KNOTS_HU).view(1, -1, 1, 1), persistent=False)

    def forward(self, ct: torch.Tensor, labels: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Return the maps of `ct` in [-1, 1] and its organ ids `labels`, both (batch, 1, x, y).

        Returns:
            The fractions of water and of fat (batch, 2, x, y), which sum to 0 in air; the maps on which the water
            signal depends (batch, `WATER_MAP_COUNT`, x, y), the organs' first; and the functions of depth on which the
            fat signal depends (batch, `POSITION_MAP_COUNT`, x, y).
        """
        density = ct.float() * self.window_radius + self.window_center
        organs = self.kind_table[labels[:, 0].long()].permute(0, 3, 1, 2)
        tissue, depth = self.find_tissue(density)
        fat = ((20 - density) / 110).clamp(0, 1)  # pure fat at -90 HU, none from 20 HU

        organs = (organs + avg_pool2d(organs, 3, stride=1, padding=1)) / 2
        enhancement = ((density - 100) / 100).clamp(-1, 1)
        distances = density.clamp(self.knots[:, :1], self.knots[:, -1:]) - self.knots
        unlabelled = (1 - distances.abs() / self.knot_distance).clamp_min(0) * (1 - organs.sum(1, keepdim=True))
        water_maps = torch.cat([organs, organs * enhancement / 2, unlabelled], dim=1)

        position = torch.cat([torch.ones_like(depth), (-depth / 15).exp(), (-depth / 60).exp()], dim=1)
        return torch.cat([1 - fat, fat], dim=1) * tissue, water_maps, position

    def find_tissue(self, density: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Return the fraction of each pixel that is tissue, without the table, and its depth below the skin in mm."""
        floor = density.amin((2, 3), keepdim=True)  # exports that clip at a soft-tissue window put air just below fat
        is_clipped = floor > -200
        clipped_tissue = (avg_pool2d(density - floor, 3, stride=1, padding=1) - 2) / 6
        tissue = torch.where(is_clipped, clipped_tissue, (density + 300) / 150).clamp(0, 1)
        radius, width = self.opening_radius, 2 * self.opening_radius + 1
        eroded = -max_pool2d(-(tissue > 0.5).float(), width, stride=1, padding=radius)
        body = max_pool2d(eroded, width, stride=1, padding=radius)
        depth = compute_mask_depth(body)
        return tissue * avg_pool2d(depth.clamp(max=1), 3, stride=1, padding=1), depth * self.pixel_size
