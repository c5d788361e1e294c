"""Binary morphology with box-shaped structuring elements, sized in millimetres."""

import numpy as np
from scipy import ndimage


def remove_thin_regions(mask: np.ndarray, spacing: np.ndarray, thickness_mm: float) -> np.ndarray:
    """Return the opening of `mask` by a cube of side `thickness_mm`, which is at least one voxel along each axis."""
    size = np.maximum(1, np.rint(thickness_mm / spacing)).astype(int)
    eroded = ndimage.minimum_filter(mask, size)
    return ndimage.maximum_filter(eroded, size, origin=size % 2 - 1)  # an even window is off center, so reflect it


def erode_mask(mask: np.ndarray, spacing: np.ndarray, radius_mm: float) -> np.ndarray:
    """Return the voxels of `mask` that are at least `radius_mm` inside it along each axis."""
    return ndimage.minimum_filter(mask, 2 * np.rint(radius_mm / spacing).astype(int) + 1)
