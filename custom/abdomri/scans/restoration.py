"""Putting a predicted mask back on its scan's grid."""

import numpy as np
from nibabel.affines import apply_affine

from abdomri.scans.resampling import interpolated
from abdomri.scans.scan import Box, Grid, Scan, label_boxes

_SLAB_VOXELS = 2**23


def restore_mask(labels: Scan, confidence: np.ndarray, grid: Grid) -> Scan:
    """`labels` on `grid`. `confidence` is 255 × the probability of each voxel's label.

    An organ lies where its interpolated probability is over a half. In the voxels that another class won, its
    probability is taken to be all that the winner left, which is exact wherever just two classes meet. Each organ is
    done in its own box, a slab at a time, so no float array has the scan's size.
    """
    mask = Scan(np.zeros(grid.shape, np.uint8, order="F"), grid.affine)
    view = mask.ordered_like(labels.affine)
    for label, box in label_boxes(labels.array).items():
        box = tuple(slice(max(0, side.start - 2), side.stop + 2) for side in box)
        own = labels.cropped(box)
        lead = np.maximum(confidence[box].astype(np.float32) - 127.5, 2)
        leads = Scan(np.negative(lead, where=own.array != label, out=lead), own.affine)
        target = view.cropped(_covering(own.grid, view.grid))
        thickness = max(1, _SLAB_VOXELS // max(1, target.array[..., :1].size))
        for start in range(0, target.array.shape[2] if target.array.size else 0, thickness):
            slab = target.cropped((slice(None), slice(None), slice(start, start + thickness)))
            np.copyto(slab.array, np.uint8(label), where=interpolated(leads, slab.grid, outside=-1).array > 0)
    return mask


def _covering(part: Grid, grid: Grid) -> Box:
    """The voxels of `grid` that may lie in `part`."""
    corners = np.array(list(np.ndindex(2, 2, 2))) * part.shape - 0.5
    corners = apply_affine(np.linalg.inv(grid.affine) @ part.affine, corners)
    start, stop = (
        np.floor(corners.min(axis=0)).clip(0, grid.shape),
        np.ceil(corners.max(axis=0) + 1).clip(0, grid.shape),
    )
    return tuple(map(slice, start.astype(int).tolist(), stop.astype(int).tolist()))
