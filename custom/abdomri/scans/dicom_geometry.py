"""Placing a stack of parallel DICOM frames on one regular grid."""

from collections.abc import Sequence

import numpy as np
from nibabel.affines import apply_affine, from_matvec

from abdomri.errors import InputError
from abdomri.scans.dicom_frames import Frame
from abdomri.scans.limits import split_shape, validate_grid
from abdomri.scans.resampling import interpolated
from abdomri.scans.scan import LPS_TO_RAS, Grid, Scan

_POSITION_TOLERANCE_VOXELS = np.array([0.25, 0.25, 0.1])  # scanners round positions to as little as 0.1 mm
_MAX_GAP_RATIO = 1.5
_NEIGHBOR_GAP_COUNT = 5


def validate_slice_gaps(frames: Sequence[Frame]) -> None:
    """Raise `InputError` if a gap between `frames`, sorted by height, is larger than the spacing on both its sides.

    That is a missing slice. A spacing that changes and then stays changed is not.
    """
    gaps = np.diff([frame.height for frame in frames])
    for index in np.flatnonzero(gaps > _MAX_GAP_RATIO * np.quantile(gaps, 0.5, method="lower")).tolist():
        sides = (gaps[max(0, index - _NEIGHBOR_GAP_COUNT) : index], gaps[index + 1 : index + 1 + _NEIGHBOR_GAP_COUNT])
        spacings = [np.quantile(side, 0.5, method="lower") for side in sides if side.size]
        if gaps[index] > _MAX_GAP_RATIO * max(spacings):
            raise InputError(
                f"has missing DICOM slices: {frames[index].member.name} and {frames[index + 1].member.name} are "
                f"{gaps[index]:.3g} mm apart, where the slice spacing is {max(spacings):.3g} mm"
            )


def compute_grid(frames: Sequence[Frame]) -> Grid:
    """Return the grid for `frames`, which are sorted by height.

    If they are evenly spaced along a line, it is their own grid, including any gantry tilt. Otherwise it is the
    orthogonal grid that covers all of them, with their pixel spacing and approximately their smaller slice spacing.
    """
    first, last = frames[0], frames[-1]
    shape, _ = split_shape((*first.shape, len(frames)))
    grid = Grid(shape, _build_affine(first, np.subtract(last.position, first.position) / (len(frames) - 1)))
    if is_on_grid(frames, grid):
        return validate_grid(grid)
    length = last.height - first.height
    gap_count = round(length / np.quantile(np.diff([frame.height for frame in frames]), 0.25, method="higher"))
    normal = np.cross(first.steps[:3], first.steps[3:])
    affine = _build_affine(first, normal / np.linalg.norm(normal) * length / gap_count)
    offsets = locate_frames(frames, affine)[:, :2].round()
    columns, rows = (int(size) for size in first.shape + np.ptp(offsets, axis=0))
    return validate_grid(Grid((columns, rows, gap_count + 1), affine @ from_matvec(np.eye(3), [*offsets.min(0), 0])))


def locate_frames(frames: Sequence[Frame], affine: np.ndarray) -> np.ndarray:
    """Return the continuous voxel index (frames, 3) of each frame's first pixel under the RAS `affine`."""
    return apply_affine(np.linalg.inv(affine) @ LPS_TO_RAS, [frame.position for frame in frames])


def is_on_grid(frames: Sequence[Frame], grid: Grid) -> bool:
    """Whether frame `k` is slice `k` of `grid`."""
    errors = locate_frames(frames, grid.affine) - np.outer(np.arange(len(frames)), [0, 0, 1])
    return grid.shape == (*frames[0].shape, len(frames)) and bool((np.abs(errors) <= _POSITION_TOLERANCE_VOXELS).all())


def resample_frames(planes: np.ndarray, frames: Sequence[Frame], grid: Grid) -> np.ndarray:
    """Interpolate `planes` (columns, rows, frames) linearly onto `grid`, each from the position of its frame."""
    if is_on_grid(frames, grid):
        return planes
    locations, background = locate_frames(frames, grid.affine), float(planes.min())
    plane_grid = Grid((*grid.shape[:2], 1), np.eye(4))
    array = np.zeros(grid.shape, np.float32, order="F")
    for index, (column, row, _) in enumerate(locations):
        plane = planes[..., index : index + 1]
        if plane.shape != plane_grid.shape or max(abs(column), abs(row)) > 0.01:
            shifted = Scan(plane, from_matvec(np.eye(3), [column, row, 0]))
            plane = interpolated(shifted, plane_grid, outside=background).array
        # The triangle function that is 1 at this frame and 0 at its neighbors.
        weights = np.interp(np.arange(grid.shape[2]), locations[:, 2], np.arange(len(frames)) == index)
        for slice_index in np.flatnonzero(weights):
            array[..., slice_index] += np.float32(weights[slice_index]) * plane[..., 0]
    return array


def sample_at_frames(labels: Scan, frames: Sequence[Frame]) -> np.ndarray:
    """Return the nearest label (frames, rows, columns) for each pixel of `frames`, whose grid `labels` lies on."""
    columns, rows = frames[0].shape
    starts = locate_frames(frames, labels.affine).round().astype(int)
    starts = starts.clip(0, np.subtract(labels.array.shape, (columns, rows, 1)))
    return np.stack([labels.array[i : i + columns, j : j + rows, k].T for i, j, k in starts])


def _build_affine(first: Frame, slice_step: np.ndarray) -> np.ndarray:
    return LPS_TO_RAS @ from_matvec(np.column_stack([first.steps[:3], first.steps[3:], slice_step]), first.position)
