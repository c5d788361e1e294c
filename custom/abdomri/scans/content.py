"""Recognizing images that are not anatomical scans from their voxels, since most formats have no field for it."""

import numpy as np

from abdomri.errors import SkippedInputError

LABEL_MAP_REASON = "is a label map, not an anatomical scan"
_SAMPLE_VOXELS = 2**15
_MAX_LABEL_COUNT = 200
_MIN_EQUAL_NEIGHBOR_FRACTION = 0.7
_PHASE_LIMITS = (np.pi, 4096)  # radians, and the rescaled range of Siemens phase images


def validate_anatomical_content(array: np.ndarray, minimum: float, maximum: float) -> None:
    """Raise `SkippedInputError` if `array`, with values from `minimum` to `maximum`, is a label map or phase image."""
    if any(np.allclose([-minimum, maximum], limit, rtol=2e-3) for limit in _PHASE_LIMITS):
        raise SkippedInputError(f"is a phase image (values from {minimum:g} to {maximum:g}), not an anatomical scan")
    if minimum >= 0 and is_label_map(array):
        raise SkippedInputError(LABEL_MAP_REASON)


def is_label_map(array: np.ndarray) -> bool:
    """Whether `array` has few values, all integers, and its foreground is piecewise constant along two axes."""
    stride = max(1, round((array.size / _SAMPLE_VOXELS) ** (1 / 3)))
    values = np.unique(array[::stride, ::stride, ::stride])
    if len(values) > _MAX_LABEL_COUNT or np.abs(values - np.rint(values)).max() > 1e-2:
        return False
    foreground = array > array.min()
    fractions = []
    for axis in range(3):
        planes, is_foreground = np.moveaxis(array, axis, 0), np.moveaxis(foreground, axis, 0)
        pairs = is_foreground[1:] & is_foreground[:-1]
        pair_count = np.count_nonzero(pairs)
        fractions.append(np.count_nonzero(pairs & (planes[1:] == planes[:-1])) / pair_count if pair_count else 1)
    return bool(np.median(fractions) > _MIN_EQUAL_NEIGHBOR_FRACTION)
