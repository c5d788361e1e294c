"""Moving images and labels from one grid to another."""

from collections.abc import Sequence

import numpy as np
from nibabel.affines import from_matvec
from nibabel.orientations import io_orientation

from abdomri.scans.scan import Grid, Scan

MAX_TILT_DEGREES = 20


def working_grid(grid: Grid, spacing: Sequence[float], *, in_plane: int | None = None) -> Grid:
    """A grid of `spacing` over the same volume, whose axes run right, anterior and superior.

    A scan that is tilted by up to `MAX_TILT_DEGREES` keeps its own axes, so that its slices are not mixed and no
    empty wedge appears; any other is set upright. `in_plane` fixes the size of the first two axes, about the centre.
    """
    axes, extent = _own_axes(grid)
    if np.degrees(np.arccos(axes.diagonal().min().clip(max=1))) > MAX_TILT_DEGREES + 0.5:
        axes, extent = np.eye(3), np.abs(axes) @ extent
    across = np.abs(np.linalg.qr(axes).R.diagonal())  # under shear, slices lie closer than the step between them
    return _centred(grid, axes / across, extent * across, np.array(spacing, float), in_plane)


def resample_image(scan: Scan, grid: Grid) -> Scan:
    """Interpolate linearly, averaging where `grid` is coarser. Outside the scan lies its lowest value."""
    scan, low = scan.ordered_like(grid.affine), float(scan.array.min())
    if not _separable(np.linalg.inv(scan.affine) @ grid.affine, grid):
        scan = interpolated(scan, _along(scan.grid, np.maximum(grid.spacing, scan.grid.spacing)), outside=low)
    return interpolated(scan, grid, outside=low)


def interpolated(scan: Scan, grid: Grid, *, outside: float) -> Scan:
    """Linearly. If each axis of `grid` runs along the scan's, it also averages where `grid` is coarser."""
    mapping = np.linalg.inv(scan.affine) @ grid.affine
    if not _separable(mapping, grid):
        return _warped(scan, grid, order=1, outside=outside)
    weights = _weights(mapping, scan.array.shape, grid.shape)
    array = _weighted(scan.array, weights)
    for axis, matrix in enumerate(weights):
        np.moveaxis(array, axis, 0)[~matrix.any(axis=1)] = outside
    return Scan(array, grid.affine)


def resample_labels(scan: Scan, grid: Grid) -> Scan:
    """Take the nearest voxel's label. Outside the scan lies background."""
    return _warped(scan.ordered_like(grid.affine), grid, order=0, outside=0)


def _own_axes(grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """The grid's unit axes (as columns) and its extents, flipped and swapped to lie nearest to R, A, S."""
    orientation = io_orientation(grid.affine)
    order = np.argsort(orientation[:, 0])
    return (grid.affine[:3, :3] / grid.spacing * orientation[:, 1])[:, order], grid.extent[order]


def _centred(
    grid: Grid, axes: np.ndarray, extent: np.ndarray, spacing: np.ndarray, in_plane: int | None = None
) -> Grid:
    shape = np.maximum(1, np.ceil(extent / spacing - 1e-3)).astype(int)
    if in_plane:
        shape[:2] = in_plane
    matrix = axes * spacing
    return Grid(tuple(shape.tolist()), from_matvec(matrix, grid.centre - matrix @ (shape - 1) / 2))


def _along(grid: Grid, spacing: np.ndarray) -> Grid:
    """The same volume and axes at another spacing."""
    return _centred(grid, grid.affine[:3, :3] / grid.spacing, grid.extent, spacing)


def _separable(mapping: np.ndarray, grid: Grid) -> bool:
    """Whether each source index depends on one target index alone, to a hundredth of a voxel."""
    return bool((np.abs(mapping[:3, :3] * (1 - np.eye(3))) @ grid.shape).max() < 0.01)


def _weights(mapping: np.ndarray, source: tuple[int, ...], target: tuple[int, ...]) -> list[np.ndarray]:
    """For each axis, a matrix (target, source) of triangle weights; rows outside the source are zero."""
    matrices = []
    for axis in range(3):
        step = mapping[axis, axis]
        centres = step * np.arange(target[axis]) + mapping[axis, 3]
        inside = np.abs(centres - (source[axis] - 1) / 2) <= source[axis] / 2 + 1e-3
        # Half a step plus half a voxel: linear interpolation at equal spacing, an area average when much coarser.
        radius = max(1.0, (step + 1) / 2)
        matrix = np.clip(radius - np.abs(centres[:, None] - np.arange(source[axis])), 0, 1)
        matrices.append((matrix * inside[:, None] / matrix.sum(axis=1, keepdims=True).clip(1e-9)).astype(np.float32))
    return matrices


def _weighted(array: np.ndarray, weights: Sequence[np.ndarray]) -> np.ndarray:
    """Apply one matrix along each axis, a plane at a time so that a large or flipped view is never copied whole."""
    outer = int(np.argmax(np.abs(array.strides)))
    rows, columns = (weights[axis] for axis in range(3) if axis != outer)
    planes = np.stack([rows @ np.ascontiguousarray(plane) @ columns.T for plane in np.moveaxis(array, outer, 0)])
    return np.ascontiguousarray(np.moveaxis(np.tensordot(weights[outer], planes, axes=1), 0, outer))


def _warped(scan: Scan, grid: Grid, *, order: int, outside: float) -> Scan:
    import SimpleITK as sitk

    if order:
        # One layer of repeated voxels preserves the full width of the edge voxels; the next one blends to `outside`.
        array, offset = np.pad(np.pad(scan.array, 1, mode="edge"), 1, constant_values=outside), 2.0
    else:
        array, offset = scan.array, 1e-4  # so that rounding errors do not decide ties between labels
    mapping = from_matvec(np.eye(3), [offset] * 3) @ np.linalg.inv(scan.affine) @ grid.affine
    # ITK indexes the axes of a NumPy array in reverse order.
    transform = sitk.AffineTransform(mapping[2::-1, 2::-1].ravel().tolist(), mapping[2::-1, 3].tolist())
    image = sitk.Resample(
        sitk.GetImageFromArray(array),
        size=[int(length) for length in grid.shape[::-1]],
        transform=transform,
        interpolator=sitk.sitkLinear if order else sitk.sitkNearestNeighbor,
        defaultPixelValue=outside,
    )
    return Scan(sitk.GetArrayFromImage(image), grid.affine)
