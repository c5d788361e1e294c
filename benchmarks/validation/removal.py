"""Simulating the surgical removal of an organ in a labelled MR."""

import numpy as np
from scipy import ndimage

from abdomri.scans.scan import Scan

_MARGIN_MM = 4.0
"""In-plane margin around a label, which covers its partial-volume voxels and its chemical-shift border."""


def remove_organ(image: Scan, labels: np.ndarray, organ_id: int) -> Scan:
    """Replace the organ `organ_id` with the unlabelled tissue around it, reflected at the organ's border.

    The last array axis must be the slice axis. One more slice is replaced at each end of the organ. Other labelled
    organs are neither changed nor copied.
    """
    spacing = image.grid.spacing[:2]
    organ = labels == organ_id
    extended_organ = ndimage.binary_dilation(organ, np.ones((1, 1, 3)))
    result = image.array.copy()
    for index in np.flatnonzero(extended_organ.any(axis=(0, 1))):
        replaced = _dilate_mask(extended_organ[..., index], spacing) & np.isin(labels[..., index], (0, organ_id))
        excluded = replaced | _dilate_mask(labels[..., index] > 0, spacing)
        nearest = ndimage.distance_transform_edt(excluded, spacing, return_distances=False, return_indices=True)
        reflected = 2 * nearest[:, replaced] - np.array(np.nonzero(replaced))
        rows, columns = reflected.clip(0, np.array(replaced.shape)[:, None] - 1)
        result[replaced, index] = image.array[*nearest[:, rows, columns], index]
    return Scan(result, image.affine)


def _dilate_mask(mask: np.ndarray, spacing: np.ndarray) -> np.ndarray:
    return ndimage.distance_transform_edt(~mask, spacing) <= _MARGIN_MM if mask.any() else mask
