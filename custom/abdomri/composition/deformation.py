"""Deformable registration of one label map to another, by gradient descent on blurred one-hot labels."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.functional import affine_grid, avg_pool3d, grid_sample, interpolate

_LEVELS = ((14, 42, 40, 2.5), (7, 20, 30, 1.0))
"""Voxel size in mm, knot distance in mm, step count, and learning rate in mm."""
_STIFFNESS = 1.6


def register_labels(
    moving: torch.Tensor, fixed: torch.Tensor, slice_masks: dict[int, torch.Tensor], spacing: Sequence[float]
) -> torch.Tensor:
    """The sampling grid (1, x, y, z, 3) on which `grid_sample` deforms `moving` onto `fixed`.

    Args:
        moving: organ ids (x', y', z'), covering the same field of view as `fixed`.
        fixed: organ ids (x, y, z).
        slice_masks: for each organ id to align, the slices (z,) of `fixed` in which it is compared.
        spacing: the voxel size of `fixed` in mm.
    """
    extent = np.multiply(fixed.shape, spacing)
    mm_to_grid = torch.tensor(2 / extent[::-1], dtype=torch.float32, device=fixed.device)
    identity = torch.eye(3, 4, device=fixed.device)[None]

    def compute_grid(base: torch.Tensor, displacement: torch.Tensor) -> torch.Tensor:
        return base + _resize(displacement, base.shape[1:4]).movedim(1, -1) * mm_to_grid

    displacement = mm_to_grid.new_zeros(1, 3, 2, 2, 2)  # in mm along z, y, x, the order that `grid_sample` takes
    for voxel_mm, knot_mm, step_count, learning_rate in _LEVELS:
        shape = np.maximum(2, np.rint(extent / voxel_mm)).astype(int).tolist()
        source, target = (_encode_one_hot(labels, list(slice_masks), shape) for labels in (moving, fixed))
        masks = interpolate(torch.stack(list(slice_masks.values())).float()[None], shape[2])[:, :, None, None]
        weights = masks / (1 + ((source.square() + target.square()) * masks).sum(dim=(2, 3, 4), keepdim=True))
        base = affine_grid(identity, [1, 1, *shape], align_corners=False)
        displacement = _resize(displacement.detach(), np.ceil(extent / knot_mm).astype(int) + 1).requires_grad_()
        optimizer = torch.optim.Adam([displacement], learning_rate, betas=(0.8, 0.9), eps=1e-6)
        for _ in range(step_count):
            warped = grid_sample(source, compute_grid(base, displacement), padding_mode="border", align_corners=False)
            mismatch = ((warped - target).square() * weights).sum() / len(slice_masks)
            strain = sum(displacement.diff(dim=axis).square().mean() for axis in (2, 3, 4)) / knot_mm**2
            optimizer.zero_grad()
            (mismatch + _STIFFNESS * strain).backward()
            optimizer.step()
    return compute_grid(affine_grid(identity, [1, 1, *fixed.shape], align_corners=False), displacement.detach())


def _resize(field: torch.Tensor, shape: Sequence[int] | np.ndarray) -> torch.Tensor:
    return interpolate(field, [int(length) for length in shape], mode="trilinear", align_corners=True)


def _encode_one_hot(labels: torch.Tensor, organ_ids: Sequence[int], shape: Sequence[int]) -> torch.Tensor:
    """Each organ's volume fraction (1, organ, *shape), slightly blurred so that its gradient reaches further."""
    fine = interpolate(labels[None, None], [2 * length for length in shape], mode="nearest-exact")
    fractions = avg_pool3d((fine == labels.new_tensor(organ_ids).view(1, -1, 1, 1, 1)).float(), 2)
    return fractions.lerp(avg_pool3d(torch.nn.functional.pad(fractions, [1] * 6, mode="replicate"), 3, stride=1), 0.6)
