"""What registered label maps say about each organ, on another scan's grid."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from nibabel.affines import apply_affine

from abdomri.organs import FLARE_IDS, IGNORE_ID
from abdomri.scans.resampling import interpolated
from abdomri.scans.scan import Box, Grid, Scan, label_boxes


@dataclass(frozen=True, eq=False)
class RegisteredLabels:
    """A source scan's label map, in the coordinates of a target scan."""

    labels: Scan
    """Rigidly aligned. It has our ids and `IGNORE_ID`, and its grid is the source's field of view."""
    organ_names: Collection[str]
    """The organs that it labels."""
    transforms: Mapping[int, np.ndarray]
    """The further transform (4, 4) of each organ id that has one."""

    @cached_property
    def _boxes(self) -> dict[int, Box]:
        return label_boxes(self.labels.array)

    def get_organ_grid(self, organ_id: int) -> Grid | None:
        """Return the grid of the registered organ's bounding box, or `None` if the organ is absent."""
        return self._move_labels(organ_id).cropped(self._boxes[organ_id]).grid if organ_id in self._boxes else None

    def compute_votes(self, organ_id: int, grid: Grid) -> np.ndarray:
        """Return votes on `grid`, linearly interpolated: 1 in the organ, -1 elsewhere, 0 if ignored or out of view."""
        moved = self._move_labels(organ_id)
        part = moved.cropped(_find_covering_box([grid], moved.grid))
        if not part.array.size:
            return np.zeros(grid.shape, np.float32)
        votes = np.where(part.array == organ_id, np.float32(1), np.float32(-1)) * (part.array != IGNORE_ID)
        return interpolated(Scan(votes, part.affine).ordered_like(grid.affine), grid, outside=0).array

    def _move_labels(self, organ_id: int) -> Scan:
        return Scan(self.labels.array, self.transforms.get(organ_id, np.eye(4)) @ self.labels.affine)


class OrganVotes(NamedTuple):
    box: Box
    """Of the target's grid. It holds the target's own organ and every propagated one."""
    is_organ: np.ndarray
    is_other: np.ndarray

    @property
    def is_known(self) -> np.ndarray:
        return self.is_organ | self.is_other


def collect_votes(
    labels: Scan, organ_names: Sequence[str], sources: Sequence[RegisteredLabels]
) -> dict[str, OrganVotes]:
    """Return the majority of `sources` for each organ that one of them labels, and that any map contains."""
    own_boxes, organ_votes = label_boxes(labels.array), {}
    for name in organ_names:
        organ_id, voters = FLARE_IDS[name], [source for source in sources if name in source.organ_names]
        grids = [grid for source in voters if (grid := source.get_organ_grid(organ_id))]
        if voters and organ_id in own_boxes:
            grids.append(labels.cropped(own_boxes[organ_id]).grid)
        if grids and (part := labels.cropped(box := _find_covering_box(grids, labels.grid))).array.size:
            total = np.sum([source.compute_votes(organ_id, part.grid) for source in voters], axis=0)
            organ_votes[name] = OrganVotes(box, total > 0, total < 0)
    return organ_votes


def _find_covering_box(parts: Sequence[Grid], grid: Grid) -> Box:
    """Return the box of `grid` that holds all voxels of `parts`, with a margin for interpolation."""
    corner_offsets = np.array(list(np.ndindex(2, 2, 2)))
    corners = np.concatenate(
        [apply_affine(np.linalg.inv(grid.affine) @ part.affine, corner_offsets * part.shape - 0.5) for part in parts]
    )
    start, stop = np.floor(corners.min(axis=0)), np.ceil(corners.max(axis=0)) + 1
    return tuple(map(slice, *(ends.clip(0, grid.shape).astype(int).tolist() for ends in (start, stop))))
