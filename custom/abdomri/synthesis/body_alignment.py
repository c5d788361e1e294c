"""Resampling slices onto a coarse grid that spans the body, where different patients' organs roughly coincide."""

import torch
from torch.nn.functional import avg_pool2d, grid_sample

_GRID_SIZE, _OVERSAMPLING = 32, 2
_EXTENT = 2.0  # in standard deviations of the body's coordinates: an ellipse's radius


def resample_to_body_grid(slices: torch.Tensor, body: torch.Tensor) -> torch.Tensor:
    """Return `slices` (batch, 1, x, y) as (batch, 1, 32, 32), centered on and scaled to the square mask `body`."""
    coordinates = torch.linspace(-1, 1, slices.shape[2], device=slices.device)
    profiles = torch.cat([body.sum(3), body.sum(2)], dim=1) + 1e-6  # (batch, axis, size)
    profiles = profiles / profiles.sum(2, keepdim=True)
    center = (profiles * coordinates).sum(2, keepdim=True)
    deviation = (profiles * (coordinates - center).square()).sum(2, keepdim=True).sqrt()
    steps = torch.linspace(-_EXTENT, _EXTENT, _GRID_SIZE * _OVERSAMPLING, device=slices.device)
    x, y = (center + deviation * steps).unbind(1)
    grid = torch.stack(torch.broadcast_tensors(y[:, None, :], x[:, :, None]), dim=3)
    return avg_pool2d(grid_sample(slices, grid, padding_mode="border", align_corners=True), _OVERSAMPLING)
