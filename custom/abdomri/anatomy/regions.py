"""The size, place and shape of each organ in a mask. Axes are the patient's: right, anterior, superior, in mm."""

from dataclasses import dataclass

import numpy as np
from nibabel.orientations import io_orientation

from abdomri.anatomy.voxels import Foreground, at_edge, box_of
from abdomri.organs import ORGANS
from abdomri.scans.scan import Scan

_TUBE_MARGIN_MM = 50


@dataclass(frozen=True, eq=False)
class Region:
    ml: float
    centre: np.ndarray
    reach: np.ndarray
    """Distances (2, 3) from the centre to its low and its high end along each axis."""
    cut: np.ndarray
    """Whether the scan's edge is at each of those ends (2, 3)."""
    solidity: float
    """Its volume over that of the ellipsoid with its second moments: 1 at most, and less with holes or leaks."""

    @property
    def extent(self) -> np.ndarray:
        return self.reach.sum(axis=0)

    def inverted(self) -> "Region":
        """Mirrored along all three axes."""
        return Region(self.ml, -self.centre, self.reach[::-1], self.cut[::-1], self.solidity)

    def whole_centre(self, reach: np.ndarray) -> np.ndarray:
        """Its centre if no edge had cut it, going by the ends that are in view and the whole organ's usual `reach`."""
        unseen = (reach - self.reach).clip(0)
        return (
            self.centre + np.where(self.cut[1] & ~self.cut[0], unseen[0], 0) - (self.cut[0] & ~self.cut[1]) * unseen[1]
        )


def regions_of(mask: Scan) -> dict[str, Region]:
    """Each organ that has a voxel in `mask`.

    Tubular organs are measured at the level of the other organs, so that a scan's length does not move their centers.
    """
    voxels, axes, origin = Foreground(mask.array), mask.affine[:3, :3], mask.affine[:3, 3]
    voxel_mm3, half_voxel = abs(np.linalg.det(axes)), np.abs(axes).max(axis=1) / 2
    nearest_axes, signs = io_orientation(mask.affine).T
    regions: dict[str, Region] = {}
    low_mm, high_mm = np.inf, -np.inf
    for organ in sorted(ORGANS, key=lambda organ: organ.tubular):
        indices = voxels.indices(voxels.ids == organ.id)
        if indices.size:
            edges = at_edge(box_of(indices), voxels.shape)
            offsets = axes @ indices.astype(float)
            if not organ.tubular:
                low_mm, high_mm = min(low_mm, offsets[2].min()), max(high_mm, offsets[2].max())
            elif (is_level := (offsets[2] > low_mm - _TUBE_MARGIN_MM) & (offsets[2] < high_mm + _TUBE_MARGIN_MM)).any():
                offsets = offsets[:, is_level]
            count = offsets.shape[1]
            centre = offsets.mean(axis=1)
            offsets -= centre[:, None]
            moments = offsets @ offsets.T / count + axes @ axes.T / 12  # a voxel is a box, not a point
            ellipsoid_mm3 = 4 / 3 * np.pi * np.sqrt(np.linalg.det(5 * moments))  # a radius r gives a moment r² / 5
            regions[organ.name] = Region(
                ml=float(count * voxel_mm3 / 1000),
                centre=centre + origin,
                reach=np.abs(box_of(offsets)) + half_voxel,
                cut=np.where(signs > 0, edges, edges[::-1])[:, np.argsort(nearest_axes)],
                solidity=float(count * voxel_mm3 / ellipsoid_mm3),
            )
    return {organ.name: regions[organ.name] for organ in ORGANS if organ.name in regions}
