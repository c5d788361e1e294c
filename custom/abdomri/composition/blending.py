"""Repainting a deformed CT wherever its organs still differ from the label map. Tensors are (x, y, z)."""

from collections.abc import Sequence

import torch
from torch.nn.functional import avg_pool2d, pad

from abdomri.organs import CLASSES, FLARE_IDS

_HOLLOW_IDS = [FLARE_IDS[name] for name in ("stomach", "duodenum", "esophagus")]
_LIVER = FLARE_IDS["liver"]
_FAT_HU, _SOFT_TISSUE_HU, _VESSEL_CONTRAST_HU, _NOISE_HU = -95, 70, 55, 9
_WALL_MM, _INPAINTING_MM, _VESSEL_MM = 3, (1.5, 3, 6), 7


def blend_ct(
    ct: torch.Tensor,
    ct_labels: torch.Tensor,
    labels: torch.Tensor,
    *,
    unlabelled_ids: Sequence[int],
    spacing: Sequence[float],
    generator: torch.Generator,
) -> torch.Tensor:
    """A CT in Hounsfield units whose organs are exactly `labels`.

    Where `ct_labels` agrees with `labels`, `ct` is kept. Elsewhere an organ gets its median density, a hollow organ a
    wall and a lumen, and background is inpainted from its surroundings, or with fat.

    Args:
        unlabelled_ids: organs that `ct_labels` omits. Soft tissue of `ct` that lies in one of them is taken to be it.
        spacing: the voxel size in mm.
        generator: of the noise in repainted voxels.
    """

    def average(values: torch.Tensor, radius_mm: float) -> torch.Tensor:
        return _average_in_plane(values, max(1, round(radius_mm / spacing[0])))

    for organ_id in unlabelled_ids:
        ct_labels = ct_labels.masked_fill((labels == organ_id) & (ct_labels == 0) & (ct > -10), organ_id)
    medians = ct.new_tensor([_compute_median(ct[ct_labels == organ_id]) for organ_id in range(1, CLASSES)])
    painted = pad(medians, (1, 0), value=_FAT_HU)[labels.long()]
    for organ_id in _HOLLOW_IDS:
        lumen, ct_lumen = (average(ids == organ_id, _WALL_MM) > 0.99 for ids in (labels, ct_labels))
        painted[labels == organ_id] = _compute_median(ct[(ct_labels == organ_id) & ~ct_lumen & (ct > 0)])
        painted = torch.where(lumen, torch.where(ct_lumen, ct, _compute_median(ct[ct_lumen])), painted)

    is_background = average(ct_labels > 0, 0) == 0  # without the partial-volume layer around organs
    for radius_mm in reversed(_INPAINTING_MM):
        coverage = average(is_background, radius_mm)
        estimate = average(ct * is_background, radius_mm) / coverage.clamp_min(1e-6)
        painted = torch.where((labels == 0) & (coverage > 0.01), estimate, painted)
    is_vessel = (labels == 0) & (ct_labels == _LIVER) & (average(labels == _LIVER, _VESSEL_MM) > 0.6)
    painted[is_vessel] = medians[_LIVER - 1] + _VESSEL_CONTRAST_HU

    repaint = average(ct_labels != labels, 0) > 0
    noise = _NOISE_HU * torch.randn(ct.shape, generator=generator, device=ct.device)
    blended = torch.where(repaint, painted + noise * (painted > ct.min() + 10), ct)
    partial_volume = min(1, 1.5 / spacing[0]) * 0.8
    return blended.lerp(average(blended, 0), repaint * partial_volume).clamp_min(ct.min())


def _average_in_plane(values: torch.Tensor, radius: int) -> torch.Tensor:
    """The mean over a square of `2 * radius + 1` voxels in each axial slice."""
    slices = pad(values.float().permute(2, 0, 1), [radius] * 4, mode="replicate")
    for kernel_size in ((2 * radius + 1, 1), (1, 2 * radius + 1)):
        slices = avg_pool2d(slices, kernel_size, stride=1)
    return slices.permute(1, 2, 0)


def _compute_median(densities: torch.Tensor) -> float:
    return float(densities.median()) if len(densities) else _SOFT_TISSUE_HU
