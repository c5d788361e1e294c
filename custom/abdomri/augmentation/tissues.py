"""A labelled CT as tissue codes, from which one table look-up draws it in any contrast."""

import numpy as np
from monai.transforms import Transform
from scipy import ndimage

from abdomri.bundle.transforms import Item, scan_of
from abdomri.organs import CLASSES, FLARE_IDS, IGNORE_ID

HOUNSFIELD = np.linspace(-125, 275, 64)
AIR, BONE, RIM, FLUID = range(CLASSES, CLASSES + 4)
REGIONS = CLASSES + 4
"""Unlabelled tissue, the organs, air, bone, the partial-volume layer between an organ and fat, and free fluid."""

_IN_PLANE = np.ones((3, 3, 1), bool)
_HAS_RIM = ~np.isin(np.arange(256), [0, FLARE_IDS["esophagus"], FLARE_IDS["duodenum"]])


def encode_tissue(region: int, hounsfield: float) -> int:
    """The code of a voxel of `region` whose density is `hounsfield`."""
    return region * len(HOUNSFIELD) + int(np.abs(HOUNSFIELD - hounsfield).argmin())


class ToTissueCodesd(Transform):
    """Replaces a CT's `image` by `region × len(HOUNSFIELD) + density`, and adds each region's `median_hu`."""

    def __call__(self, data: Item) -> Item:
        ct = scan_of(data["image"])
        labels = scan_of(data["label"]).array
        regions = find_regions(ct.array, labels * (labels != IGNORE_ID), ct.grid.spacing)
        density = np.rint(np.interp(ct.array, HOUNSFIELD, np.arange(len(HOUNSFIELD)))).astype(np.int16)
        codes = regions.astype(np.int16) * len(HOUNSFIELD) + density
        below = np.bincount(codes.ravel(), minlength=REGIONS * len(HOUNSFIELD)).reshape(REGIONS, -1).cumsum(axis=1)
        return {**data, "image": codes[None], "median_hu": HOUNSFIELD[(2 * below >= below[:, -1:]).argmax(axis=1)]}


def find_regions(ct: np.ndarray, labels: np.ndarray, spacing: np.ndarray) -> np.ndarray:
    smooth = ndimage.gaussian_filter(ct, (1.2 / spacing[0], 1.2 / spacing[1], 0))
    # In a CT that was clipped to a soft-tissue window, air differs from fat only by lying flat on the lower limit.
    solid = smooth > max(ct.min() + 5, -400)
    solid &= ndimage.binary_opening(solid, _IN_PLANE, max(1, round(2 / spacing[0])), border_value=1)  # the table goes
    cortex = ndimage.binary_closing(smooth > 215, _IN_PLANE, max(1, round(4 / spacing[0])))
    regions = np.where((labels == 0) & ndimage.binary_fill_holes(cortex, _IN_PLANE), BONE, labels)
    near_organ = ndimage.maximum_filter(_HAS_RIM[labels], 3)
    regions[(regions == 0) & near_organ & ndimage.maximum_filter(smooth < -40, (3, 3, 1))] = RIM
    return np.where(solid, regions, AIR)
