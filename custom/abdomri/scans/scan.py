"""A volume and its place in the patient."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from nibabel import orientations
from nibabel.affines import apply_affine, from_matvec, voxel_sizes

Box = tuple[slice, ...]

LPS_TO_RAS = np.diag([-1.0, -1.0, 1.0, 1.0])


@dataclass(frozen=True, eq=False)
class Grid:
    """Where voxels lie: `affine` (4, 4) takes an index (i, j, k) to millimetres right, anterior and superior."""

    shape: tuple[int, ...]
    affine: np.ndarray

    @property
    def spacing(self) -> np.ndarray:
        return voxel_sizes(self.affine)

    @property
    def extent(self) -> np.ndarray:
        """Length along each array axis, in millimetres."""
        return self.spacing * self.shape

    @property
    def centre(self) -> np.ndarray:
        return apply_affine(self.affine, (np.array(self.shape) - 1) / 2)

    @property
    def corners(self) -> np.ndarray:
        """World positions (8, 3) of the corner voxels."""
        return apply_affine(self.affine, np.array(list(np.ndindex(2, 2, 2))) * (np.array(self.shape) - 1))

    def matches(self, other: Self) -> bool:
        """Whether every voxel lies within a tenth of a voxel of the other grid's voxel of the same index."""
        return self.shape == other.shape and np.allclose(self.corners, other.corners, 0, 0.1 * self.spacing.min())

    def __str__(self) -> str:
        shape, spacing = " × ".join(map(str, self.shape)), " × ".join(f"{mm:.3g}" for mm in self.spacing)
        return f"{shape} voxels of {spacing} mm from ({', '.join(f'{mm:.1f}' for mm in self.affine[:3, 3])})"


@dataclass(frozen=True, eq=False)
class Scan:
    """A three-dimensional image or label map, with the affine of its `Grid`."""

    array: np.ndarray
    affine: np.ndarray

    @property
    def grid(self) -> Grid:
        return Grid(self.array.shape, self.affine)

    def cropped(self, box: Box) -> "Scan":
        """A view of the voxels in `box`, still in their place."""
        start = [edge.indices(length)[0] for edge, length in zip(box, self.array.shape, strict=True)]
        return Scan(self.array[box], self.affine @ from_matvec(np.eye(3), start))

    def ordered_like(self, affine: np.ndarray) -> "Scan":
        """A view with the axes flipped and swapped to run as those of `affine` do; the identity gives R, A, S."""
        change = orientations.io_orientation(np.linalg.inv(affine) @ self.affine)
        array = orientations.apply_orientation(self.array, change)
        return Scan(array, self.affine @ orientations.inv_ornt_aff(change, self.array.shape))

    def canonical(self) -> "Scan":
        return self.ordered_like(np.eye(4))


def bounding_box(mask: np.ndarray) -> Box | None:
    """The smallest box that holds every non-zero voxel, or `None` if there is none."""
    used = [np.flatnonzero(mask.any(axis=others)) for others in ((1, 2), (0, 2), (0, 1))]
    return tuple(slice(planes[0], planes[-1] + 1) for planes in used) if used[0].size else None


def label_boxes(labels: np.ndarray) -> dict[int, Box]:
    """The bounding box of each id from 1 to 15 that `labels` holds. It takes one pass, in which an id is a bit."""
    outer = int(np.argmax(np.abs(labels.strides)))
    planes = np.moveaxis(labels, outer, 0)
    along, across = np.zeros(len(planes), np.uint16), np.zeros(planes.shape[1:], np.uint16)
    for index, plane in enumerate(planes):
        bits = np.left_shift(1, plane, dtype=np.uint16, casting="unsafe")
        along[index] = np.bitwise_or.reduce(bits, axis=None)
        across |= bits
    profiles = [np.bitwise_or.reduce(across, axis=axis) for axis in (1, 0)]
    profiles.insert(outer, along)
    used = {label: [np.flatnonzero(profile >> label & 1) for profile in profiles] for label in range(1, 16)}
    return {label: tuple(slice(at[0], at[-1] + 1) for at in axes) for label, axes in used.items() if axes[0].size}
