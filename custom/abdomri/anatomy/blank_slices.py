"""Finding slices without signal that pass through the predicted organs."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from abdomri.organs import ORGANS
from abdomri.scans.scan import Scan, label_boxes

_CONSTANT_RATIO, _NOISE_RATIO = 0.002, 0.05
"""Fractions of the highest standard deviation on each side, below which any plane, or a slice, is blank."""
_ATTENUATED_RATIO, _NEIGHBORHOOD_MM = 0.7, 10
"""Resampling blends a single blank slice with its neighbors, which leaves it below this fraction of theirs."""
_ORGAN_MARGIN_MM = 8
_SAMPLE_STEP_MM = 6


def find_organs_with_blank_slices(image: Scan, labels: np.ndarray, source_spacing: np.ndarray) -> set[str]:
    """Return the organs that a blank plane of `image` crosses or borders.

    Args:
        image: the preprocessed scan, with axes right, anterior and superior. Its fill value may be any constant.
        labels: the predicted organ ids on the grid of `image`, before the removal of islands.
        source_spacing: the scan's own spacing along those axes. Its coarsest axis is the slice axis.
    """
    slice_axis = int(np.flatnonzero(source_spacing > 0.99 * source_spacing.max())[-1])
    organ_names = set()
    for axis in range(3):
        indices = _find_blank_planes(image, axis, is_slice_axis=axis == slice_axis)
        if indices.size:
            margin = np.ceil(_ORGAN_MARGIN_MM / image.grid.spacing[axis]) if axis == slice_axis else 0
            organ_names |= {
                ORGANS[organ_id - 1].name
                for organ_id, box in label_boxes(labels).items()
                if ((indices >= box[axis].start - margin) & (indices < box[axis].stop + margin)).any()
            }
    return organ_names


def _find_blank_planes(image: Scan, axis: int, *, is_slice_axis: bool) -> np.ndarray:
    """Return the indices along `axis` of the blank planes that have signal on both sides."""
    spacing = image.grid.spacing
    steps = np.where(np.arange(3) == axis, 1, np.ceil(_SAMPLE_STEP_MM / spacing)).astype(int)
    deviations = np.moveaxis(image.array[:: steps[0], :: steps[1], :: steps[2]], axis, 0).std(axis=(1, 2))
    limits = (_NOISE_RATIO if is_slice_axis else _CONSTANT_RATIO) * _compute_envelope(deviations, len(deviations))
    if is_slice_axis:
        radius = int(np.ceil(_NEIGHBORHOOD_MM / spacing[axis]))
        limits = np.maximum(limits, _ATTENUATED_RATIO * _compute_envelope(deviations, radius))
    return np.flatnonzero(deviations < limits)


def _compute_envelope(profile: np.ndarray, radius: int) -> np.ndarray:
    """Return, for each index, the lower of the maxima of `profile` within `radius` before and after it."""
    maxima = sliding_window_view(np.pad(profile, radius), radius + 1).max(axis=1)
    return np.minimum(maxima[:-radius], maxima[radius:])
