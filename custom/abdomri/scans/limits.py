"""Limits that a header must satisfy before any voxel is read. They lie well above real scans."""

import math

import numpy as np

from abdomri.errors import InputError
from abdomri.scans.resampling import working_grid
from abdomri.scans.scan import Grid

MAX_VOXELS = 2**30
MAX_AXIS_LENGTH = 8192
MAX_VOLUME_COUNT = 1024
MAX_EXTENT_MM = 3000
MAX_VOLUME_LITRES = 1250
MIN_EXTENT_MM = 2
MAX_UNPACKED_BYTES = 8 * 2**30
MAX_DEFLATE_RATIO = 1032
"""The largest compression ratio that the deflate format can represent."""

_MAX_EXPANSION_RATIO = 100
_EXPANSION_THRESHOLD = 2**26
"""Up to this many voxels or bytes, any compression ratio is accepted."""
_MIN_BYTES_PER_LITRE = 2500
_FIELD_OF_VIEW_THRESHOLD_LITRES = 300
"""Up to this field of view, any file size is accepted."""


def split_shape(shape: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
    """Return the three spatial lengths of `shape`, and the number of volumes along its remaining axes."""
    if len(shape) < 3 or min(shape[:3]) < 2:
        raise InputError(f"is a 2D image of shape {shape}; a volume is needed")
    volume_count = math.prod(shape[3:])
    if not 1 <= volume_count <= MAX_VOLUME_COUNT:
        raise InputError(f"is a 4D series of {volume_count:,} volumes; the limit is {MAX_VOLUME_COUNT:,}")
    return shape[:3], volume_count


def validate_grid(grid: Grid) -> Grid:
    """Return `grid`, or raise `InputError` if no patient's scan could have it."""
    if math.prod(grid.shape) > MAX_VOXELS:
        raise InputError(f"has {math.prod(grid.shape):,} voxels; the limit is {MAX_VOXELS:,}")
    if max(grid.shape) > MAX_AXIS_LENGTH:
        raise InputError(f"has {max(grid.shape):,} voxels along one axis; the limit is {MAX_AXIS_LENGTH:,}")
    voxel_volume = abs(np.linalg.det(grid.affine)) if np.isfinite(grid.affine).all() else 0
    if not voxel_volume > 0.01 * grid.spacing.prod():
        raise InputError("has a singular affine, so its voxels have no position in the patient")
    extent = grid.extent
    if extent.min() < MIN_EXTENT_MM or extent.max() > MAX_EXTENT_MM or _compute_litres(grid) > MAX_VOLUME_LITRES:
        raise InputError(
            f"spans {_format_extent(grid)}; the limits are {MIN_EXTENT_MM} to {MAX_EXTENT_MM} mm a side and "
            f"{MAX_VOLUME_LITRES} litres. Check the header's spacing and units"
        )
    return grid


def validate_image_size(grid: Grid, stored_bytes: int, volume_count: int = 1) -> None:
    """Reject an image whose decoding or resampling would need memory out of proportion to its `stored_bytes`.

    This does not apply to label maps, which compress by a factor of 1000.
    """
    validate_voxel_count(math.prod(grid.shape) * volume_count, stored_bytes)
    litres = _compute_litres(grid)
    if litres > max(_FIELD_OF_VIEW_THRESHOLD_LITRES, stored_bytes / volume_count / _MIN_BYTES_PER_LITRE):
        raise InputError(
            f"spans {_format_extent(grid)} in only {stored_bytes:,} bytes; above {_FIELD_OF_VIEW_THRESHOLD_LITRES} "
            f"litres, the limit is {_MIN_BYTES_PER_LITRE:,} bytes per litre. Check the header's spacing and units"
        )


def validate_voxel_count(voxel_count: int, stored_bytes: int) -> None:
    """Reject more voxels than a real image of `stored_bytes` can have."""
    limit = get_expansion_limit(stored_bytes)
    if voxel_count > limit:
        raise InputError(f"declares {voxel_count:,} voxels in {stored_bytes:,} bytes; the limit is {limit:,} voxels")


def get_expansion_limit(stored_bytes: int) -> int:
    """Return the number of voxels or bytes that `stored_bytes` of compressed image data may expand to."""
    return min(MAX_UNPACKED_BYTES, max(_EXPANSION_THRESHOLD, _MAX_EXPANSION_RATIO * stored_bytes))


def validate_unpacked_size(unpacked_bytes: int, limit: int = MAX_UNPACKED_BYTES) -> None:
    if unpacked_bytes > limit:
        raise InputError(f"unpacks to {unpacked_bytes:,} bytes; the limit is {limit:,}")


def validate_stored_size(unpacked_bytes: int, stored_bytes: int, max_compression_ratio: float) -> None:
    """Reject a file of `stored_bytes` whose encoding cannot hold the `unpacked_bytes` that its header declares."""
    validate_unpacked_size(unpacked_bytes)
    if unpacked_bytes > stored_bytes * max_compression_ratio:
        raise InputError("is cut short: it is too small for the voxels that its header declares")


def _compute_litres(grid: Grid) -> float:
    """Return the volume of the working grid, which for a steeply oblique `grid` is its upright bounding box."""
    return math.prod(working_grid(grid, (1, 1, 1)).shape) / 1e6


def _format_extent(grid: Grid) -> str:
    return f"{' × '.join(f'{length:.4g}' for length in grid.extent)} mm"
