"""A composite: the CT of one patient, deformed and repainted to show the organs of another patient's label map."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from nibabel.affines import apply_affine, from_matvec
from torch.nn.functional import grid_sample

from abdomri.anatomy.regions import regions_of
from abdomri.bundle.device import Device
from abdomri.composition.blending import blend_ct
from abdomri.composition.deformation import register_labels
from abdomri.composition.matching import fit_axes
from abdomri.datasets.labels import clear_ignored
from abdomri.organs import IGNORE_ID, ORGANS
from abdomri.scans.cropping import around_body
from abdomri.scans.resampling import resample_image, resample_labels, working_grid
from abdomri.scans.restoration import restore_mask
from abdomri.scans.scan import Grid, Scan

_TRUNCATED_AREA_MM2 = 1000


@dataclass(frozen=True)
class BodyCT:
    """A CT and its labels on one grid, with the names of the organs that its dataset labels."""

    image: Scan
    labels: Scan
    organs: Collection[str]

    @classmethod
    def resample(cls, image: Scan, labels: Scan, organs: Collection[str], spacing: Sequence[float]) -> Self:
        """Crop to the body, and resample to `spacing` (x, y, z) in mm."""
        body = around_body(image, margin_mm=25)
        grid = working_grid(body.grid, spacing)
        return cls(resample_image(body, grid), resample_labels(labels, grid), organs)


def compose_ct(
    label_map: Scan, organs: Collection[str], ct: BodyCT, *, seed: int, device: Device = "cpu"
) -> tuple[Scan, Scan]:
    """The composite's image in Hounsfield units and its labels, at the spacing of `ct`.

    Where `label_map` has `IGNORE_ID`, the CT is not repainted. Those voxels are ignored in the composite, as are the
    ignored voxels of `ct` outside the organs of `label_map`.

    Args:
        label_map: organ ids. It must have a solid organ in common with `ct`.
        organs: the names that `label_map` labels. The composite keeps the other organs of `ct`, and also the parts of
            the aorta, vena cava and esophagus above and below those of `label_map`.
        seed: of the noise in repainted voxels.
    """
    grid = _compute_grid(label_map, ct)
    resampled = restore_mask(label_map, np.broadcast_to(np.uint8(255), label_map.array.shape), grid)
    labels, ct_labels, image = (
        torch.from_numpy(np.ascontiguousarray(scan.array)).to(device) for scan in (resampled, ct.labels, ct.image)
    )
    is_map_ignored = labels == IGNORE_ID
    labels = labels * ~is_map_ignored
    slice_masks = {}
    for organ in ORGANS:
        has_organ = (labels == organ.id).flatten(0, 1).any(dim=0)
        slice_masks[organ.id] = (has_organ | (not organ.tubular)) & (organ.name in organs)
    common = {id_: mask for id_, mask in slice_masks.items() if (labels == id_).any() and (ct_labels == id_).any()}
    sampling_grid = register_labels(ct_labels * (ct_labels != IGNORE_ID), labels, common, grid.spacing.tolist())
    image, ct_labels = (
        grid_sample(volume.float()[None, None], sampling_grid, mode, "border", align_corners=False)[0, 0]
        for volume, mode in ((image, "bilinear"), (ct_labels, "nearest"))
    )
    is_ct_ignored = ct_labels == IGNORE_ID
    ct_labels = ct_labels.to(torch.uint8) * ~is_ct_ignored
    labels = torch.where(is_map_ignored, ct_labels, labels)
    for organ_id, mask in slice_masks.items():
        labels.masked_fill_((labels == 0) & (ct_labels == organ_id) & ~mask, organ_id)
    image = blend_ct(
        image,
        ct_labels,
        labels,
        unlabelled_ids=[organ.id for organ in ORGANS if organ.name not in ct.organs],
        spacing=grid.spacing.tolist(),
        generator=torch.Generator(device).manual_seed(seed),
    )
    labels.masked_fill_(is_map_ignored | (is_ct_ignored & (labels == 0)), IGNORE_ID)
    box = (slice(None), slice(None), _find_covered_slices(label_map, grid))
    image_array, label_array = image.round().short().cpu().numpy(), labels.cpu().numpy()
    return Scan(image_array, grid.affine).cropped(box), Scan(label_array, grid.affine).cropped(box)


def _compute_grid(label_map: Scan, ct: BodyCT) -> Grid:
    """The field of view of `ct`, scaled and shifted into the coordinates of `label_map`."""
    fit, ct_grid = fit_axes(regions_of(clear_ignored(label_map)), regions_of(clear_ignored(ct.labels))), ct.image.grid
    assert fit is not None
    shape = np.maximum(2, np.rint(np.array(ct_grid.shape) / fit.scale)).astype(int)
    axes = ct_grid.affine[:3, :3]
    origin = (ct_grid.centre - fit.shift) / fit.scale - axes @ (shape - 1) / 2
    return Grid(tuple(shape.tolist()), from_matvec(axes, origin))


def _find_covered_slices(label_map: Scan, grid: Grid) -> slice:
    """The slices of `grid` to keep. Where the scan's edge truncated an organ of `label_map`, the composite ends too."""
    canonical = label_map.canonical()
    solid_ids = [organ.id for organ in ORGANS if not organ.tubular]
    limits = [0, grid.shape[2]]
    for side, index in enumerate((0, canonical.array.shape[2] - 1)):
        area = np.isin(canonical.array[..., index], solid_ids).sum() * canonical.grid.spacing[:2].prod()
        if area > _TRUNCATED_AREA_MM2:
            center = [*np.divide(canonical.array.shape[:2], 2), index]
            position = apply_affine(np.linalg.inv(grid.affine) @ canonical.affine, center)[2]
            limits[side] = int(np.clip(np.floor(position) + 1, 0, grid.shape[2]))
    return slice(*limits)
