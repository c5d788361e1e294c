"""How much of two masks' surfaces lie within a tolerance of each other, without a distance transform."""

from functools import lru_cache

import numpy as np
from surface_distance.lookup_tables import create_table_neighbour_code_to_surface_area

_areas_by_code = lru_cache(maxsize=1)(create_table_neighbour_code_to_surface_area)


def surface_dice(
    first: np.ndarray, second: np.ndarray, *, spacing: np.ndarray, tolerance_mm: float, scored: np.ndarray | None = None
) -> float:
    """The share of both surfaces' area that is within `tolerance_mm` of the other. One mask at least is not empty.

    With the mask `scored`, only the surface elements that touch one of its voxels count.
    """
    spacing = spacing.astype(np.float32).astype(float)  # as NIfTI stores it, which settles distances on the limit
    area_by_code = _areas_by_code(tuple(spacing))
    codes = [_corner_codes(mask).T for mask in (first, second)]
    surfaces = [(code != 0) & (code != 255) for code in codes]
    is_counted = None if scored is None else _corner_codes(scored).T != 0
    near = whole = 0.0
    for code, own, other in zip(codes, surfaces, reversed(surfaces), strict=True):
        elements = np.flatnonzero(own if is_counted is None else own & is_counted)
        areas = area_by_code[code.take(elements)]
        near += areas[_dilated(other, spacing[::-1], tolerance_mm).take(elements)].sum()
        whole += areas.sum()
    return float(near / whole) if whole else 1.0


def _corner_codes(mask: np.ndarray) -> np.ndarray:
    """For each voxel corner, which of its 8 voxels are inside: a byte, in the bit order of the table of areas."""
    code = np.pad(np.asfortranarray(mask).T, 1).T.view(np.uint8)
    code = code[:, :, :-1] * 2 + code[:, :, 1:]
    code = code[:, :-1] * 4 + code[:, 1:]
    return code[:-1] * 16 + code[1:]


def _dilated(points: np.ndarray, spacing: np.ndarray, radius: float) -> np.ndarray:
    """Every grid point within `radius` of one of `points`.

    A ball is a bundle of rods along the last axis. The points are drawn out to each rod's length in turn, and laid
    down at the offsets of the rods that long, as one shift of the flat array; a rim keeps the shifts from wrapping.
    """
    reach = np.minimum(radius // spacing + 1, np.array(points.shape) - 1).astype(int)
    offsets = np.moveaxis(np.indices(reach + 1), 0, -1) * spacing
    lengths = (np.sqrt((offsets**2).sum(axis=-1)) <= radius).sum(axis=-1)
    rimmed = np.zeros(points.shape + reach, bool)
    inner = tuple(slice(size) for size in points.shape)
    rimmed[inner] = points
    rods, ball = rimmed.flatten(), np.zeros(rimmed.size, bool)
    for length in range(1, lengths.max() + 1):
        _lay(rods, rimmed.ravel(), length - 1)
        for i, j in np.argwhere(lengths == length):
            for shift in {abs(i * rimmed.strides[0] + side * j * rimmed.strides[1]) for side in (1, -1)}:
                _lay(ball, rods, shift)
    return ball.reshape(rimmed.shape)[inner]


def _lay(onto: np.ndarray, points: np.ndarray, shift: int) -> None:
    """Add `points`, shifted both ways."""
    onto[shift:] |= points[: len(points) - shift]
    onto[: len(points) - shift] |= points[shift:]
