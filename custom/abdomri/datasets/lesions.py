"""Assigning the lesions whose label names no organ, such as `tumor`, to the organ around them."""

import numpy as np
from scipy import ndimage

from abdomri.organs import IGNORE_ID
from abdomri.scans.scan import bounding_box


def assign_lesions(organs: np.ndarray, is_lesion: np.ndarray) -> None:
    """Set each connected component of `is_lesion` in `organs` to the organ that has over half of its voxels.

    For a component that no organ overlaps, the voxels that border it count. Without such an organ it is `IGNORE_ID`.
    """
    if (box := bounding_box(is_lesion)) is None:
        return
    box = _pad_box(box)
    organs, components = organs[box], ndimage.label(is_lesion[box])[0]
    for index, own_box in enumerate(map(_pad_box, ndimage.find_objects(components)), start=1):
        region, component = organs[own_box], components[own_box] == index
        voters = component if region[component].any() else ndimage.binary_dilation(component) & ~component
        counts = np.bincount(region[voters & (region != IGNORE_ID)], minlength=1)
        has_majority = counts.argmax() > 0 and 2 * counts.max() > counts.sum()
        region[component & (region == 0)] = counts.argmax() if has_majority else IGNORE_ID


def _pad_box(box: tuple[slice, ...]) -> tuple[slice, ...]:
    return tuple(slice(max(0, side.start - 1), side.stop + 1) for side in box)
