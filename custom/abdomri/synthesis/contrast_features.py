"""Differentiable features of an MR slice's contrast that do not depend on its gain."""

import torch
from torch import nn
from torch.nn.functional import avg_pool2d, max_pool2d

_ZONE_LIMITS_MM = (0.0, 12.0, 30.0, 1e4)  # depth below the skin: subcutaneous fat, body wall, viscera
_INTENSITY_LEVELS = (0.4, 0.7, 1.0, 1.4, 2.0)  # relative to the mean intensity of the body
_LEVEL_SOFTNESS = 0.12
_BODY_THRESHOLD = 0.12
_RIDGE_OFFSET = 0.2  # keeps noise in dark regions from counting as ridges
_TEXTURE_FLOOR = 2e-3
_EPSILON = 1e-6

FEATURE_COUNT = (len(_ZONE_LIMITS_MM) - 1) * (len(_INTENSITY_LEVELS) + 4)


def compute_body_depth(intensities: torch.Tensor, threshold: float = _BODY_THRESHOLD) -> torch.Tensor:
    """Return each pixel's distance to the body's outline along x or y, in pixels; 0 outside the body.

    Args:
        intensities: non-negative slices (batch, 1, x, y).
        threshold: the lowest intensity of the outline, relative to the intensity-weighted mean of the slice.
    """
    smoothed = avg_pool2d(intensities, 3, stride=1, padding=1)
    weighted_mean = smoothed.square().mean((2, 3), keepdim=True) / (smoothed.mean((2, 3), keepdim=True) + _EPSILON)
    return compute_mask_depth((smoothed > threshold * weighted_mean).float())


def compute_mask_depth(foreground: torch.Tensor) -> torch.Tensor:
    """Return the depth in pixels within the outline of `foreground`, a float mask (batch, 1, x, y)."""
    body = _count_to_nearest_edge(foreground).clamp(max=1)  # fills lungs, gas and other enclosed dark regions
    return _count_to_nearest_edge(body) * body


def _count_to_nearest_edge(mask: torch.Tensor) -> torch.Tensor:
    """Return the smallest count of `mask` pixels from each pixel, inclusive, to one of the slice's four edges."""
    along_x, along_y = mask.cumsum(2), mask.cumsum(3)
    reverse_x, reverse_y = along_x[:, :, -1:] - along_x + mask, along_y[..., -1:] - along_y + mask
    return torch.stack([along_x, along_y, reverse_x, reverse_y]).amin(0)


class ContrastFeatures(nn.Module):
    """Map slices (batch, 1, x, y) in [-1, 1] to features (batch, `FEATURE_COUNT`).

    Each of three depth zones contributes its mean intensity, its cumulative histogram, and the logarithm of its
    dark-ridge, bright-ridge and edge energy. Intensities are divided by the body's mean.

    Args:
        pixel_size: the in-plane spacing in mm.
    """

    zone_limits: torch.Tensor
    levels: torch.Tensor

    def __init__(self, *, pixel_size: float) -> None:
        super().__init__()
        self.ridge_width = 2 * max(1, round(2.5 / pixel_size)) + 1
        zone_limits = torch.tensor(_ZONE_LIMITS_MM) / pixel_size
        self.register_buffer("zone_limits", zone_limits.view(1, -1, 1, 1), persistent=False)
        self.register_buffer("levels", torch.tensor(_INTENSITY_LEVELS).view(1, -1, 1, 1), persistent=False)

    @torch.jit.unused  # synthesis does not call it, and TorchScript cannot compile it
    def forward(self, slices: torch.Tensor) -> torch.Tensor:
        intensities = (slices.float() + 1) / 2
        is_deeper = (compute_body_depth(intensities.detach()) > self.zone_limits).float()
        body, zones = is_deeper[:, :1], is_deeper[:, :-1] - is_deeper[:, 1:]
        body_mean = (intensities * body).sum((2, 3), keepdim=True) / body.sum((2, 3), keepdim=True).clamp_min(1)
        relative = intensities / body_mean.clamp_min(0.01)

        # Morphology on the image and its negative at once: closing - image, image - opening, dilation - erosion.
        signed = torch.cat([relative, -relative], dim=1)
        dilated = self._dilate(signed)
        ridges, edges = -self._dilate(-dilated) - signed, dilated.sum(1, keepdim=True)
        ridges = (2 * ridges / (dilated[:, :1] + _RIDGE_OFFSET)).square()  # relative to the local maximum
        histogram = torch.sigmoid((relative - self.levels) / _LEVEL_SOFTNESS)

        maps = torch.cat([ridges, edges, relative, histogram], dim=1)
        means = maps.flatten(2) @ zones.flatten(2).mT / zones.sum((2, 3)).clamp_min(1)[:, None]
        return torch.cat([(means[:, :3] + _TEXTURE_FLOOR).log(), means[:, 3:]], dim=1).flatten(1)

    def _dilate(self, images: torch.Tensor) -> torch.Tensor:
        return max_pool2d(images, self.ridge_width, stride=1, padding=self.ridge_width // 2)
