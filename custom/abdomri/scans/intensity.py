"""Bringing intensities of any scale into the range that a network saw in training."""

import numpy as np

from abdomri.scans.scan import Box, Scan

_SAMPLE_VOXELS = 2**21


def sample(scan: Scan) -> np.ndarray:
    """Evenly spread voxels, for statistics: the same ones whatever the order in which the axes are stored."""
    stride = int(np.ceil((scan.array.size / _SAMPLE_VOXELS) ** 0.5))
    return scan.canonical().array[::stride, ::stride]


def robust_range(scan: Scan) -> tuple[float, float]:
    """The 0.1th and 99.9th percentiles, which a spike does not move; the full range if those are equal."""
    low, high = np.percentile(sample(scan), [0.1, 99.9])
    return (float(low), float(high)) if low < high else (float(scan.array.min()), float(scan.array.max()))


def rescaled(scan: Scan, window: tuple[float, float] | None = None) -> Scan:
    """Clip to `window`, by default the robust range, and map it to [0, 1]."""
    low, high = window or robust_range(scan)
    array = np.clip(scan.array, low, high)
    array -= low
    array /= (high - low) or 1
    return Scan(array, scan.affine)


def z_scored(scan: Scan) -> Scan:
    mean, deviation = float(scan.array.mean(dtype=float)), float(scan.array.std(dtype=float))
    return Scan((scan.array - mean) / (deviation or 1), scan.affine)


def normalize_by_region(image: Scan, box: Box) -> Scan:
    """Clip `image` to the robust range of the voxels in `box`, and give those its mean and standard deviation.

    For an image that was rescaled and z-scored as a whole, `box` then looks as if it had been preprocessed alone.
    """
    array = np.clip(image.array, *robust_range(image.cropped(box)))
    array -= float(array[box].mean(dtype=float))
    array *= float(image.array.std(dtype=float)) / (float(array[box].std(dtype=float)) or 1)
    array += float(image.array.mean(dtype=float))
    return Scan(array, image.affine)
