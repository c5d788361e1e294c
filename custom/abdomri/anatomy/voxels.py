"""A label map's foreground as a list of voxels, so that each pass costs the organs' size and not the scan's."""

from typing import Literal

import numpy as np

from abdomri.organs import CLASSES, ORGANS
from abdomri.scans.scan import Scan


class Foreground:
    """The non-zero voxels of `array`, in the order in which memory holds them."""

    def __init__(self, array: np.ndarray) -> None:
        self.shape = array.shape
        self.order: Literal["C", "F"] = "F" if abs(array.strides[0]) < abs(array.strides[-1]) else "C"
        self.array = np.asarray(array, order=self.order)
        self.places = np.flatnonzero(self.array.ravel(self.order) != 0)
        self.ids = self.values(self.array)

    def values(self, array: np.ndarray) -> np.ndarray:
        """What an `array` of the same shape holds at each voxel."""
        return array.ravel(self.order)[self.places]

    def indices(self, chosen: np.ndarray) -> np.ndarray:
        """Array indices (3, n) of the `chosen` voxels."""
        return np.stack(np.unravel_index(self.places[chosen], self.shape, self.order))

    def without(self, chosen: np.ndarray) -> np.ndarray:
        """A copy of the array, with the `chosen` voxels as background."""
        flat = self.array.flatten(self.order)
        flat[self.places[chosen]] = 0
        return flat.reshape(self.shape, order=self.order)


def box_of(indices: np.ndarray) -> np.ndarray:
    """The lowest and the highest (2, 3) of points (3, n)."""
    return np.stack([indices.min(axis=1), indices.max(axis=1)])


def at_edge(box: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Whether a box of indices reaches the first and the last plane (2, 3) of each array axis."""
    return box == [(0, 0, 0), np.subtract(shape, 1)]


def organ_dice(first: Scan, second: Scan) -> dict[str, float]:
    """The Dice of each organ that either mask has. Both have our ids and one grid."""
    pairs = first.array.astype(np.uint8) * np.uint8(CLASSES) + second.array.astype(np.uint8)
    counts = np.bincount(Foreground(pairs).ids, minlength=CLASSES**2).reshape(CLASSES, CLASSES)
    sizes = counts.sum(axis=0) + counts.sum(axis=1)
    return {organ.name: float(2 * counts[organ.id, organ.id] / sizes[organ.id]) for organ in ORGANS if sizes[organ.id]}
