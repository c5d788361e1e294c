"""One translation per organ after rigid registration, since organs move independently between breath-holds."""

import numpy as np
from nibabel.affines import from_matvec
from scipy import fft, ndimage

from abdomri.organs import IGNORE_ID
from abdomri.scans.resampling import interpolated, resample_labels
from abdomri.scans.scan import Box, Scan, label_boxes
from abdomri.selection.overlap import compute_edge_vectors

_SEARCH_RADIUS_MM = (16, 20, 36)
"""Along the right, anterior and superior axes."""
_MARGIN_VOXELS = 2
_MIN_REGION_VOXELS = 1500
"""The region of a smaller organ is dilated further, so that its surroundings constrain the search."""
_MAX_MARGIN_VOXELS = 6
_SPATIAL_AXES = (-3, -2, -1)


def register_organs(source: Scan, labels: Scan, target: Scan) -> dict[int, np.ndarray]:
    """Return the translation (4, 4) of each organ id in `labels`, found by exhaustive search on the images alone.

    Args:
        source: a rigidly aligned image, scaled to [0, 1].
        labels: the source's label map, on any grid.
        target: an image on a coarse grid whose axes run right, anterior and superior, scaled to [0, 1].
    """
    resampled = interpolated(source, target.grid, outside=-1).array
    if min(resampled.shape) < 2 or resampled.max() <= 0:
        return {}
    radius = np.ceil(_SEARCH_RADIUS_MM / target.grid.spacing - 1e-3).astype(int)
    padding = [(width, width) for width in radius + _MAX_MARGIN_VOXELS]
    source_features, target_features = (
        np.pad(_compute_orientation_features(image), [(0, 0), *padding]) for image in (resampled, target.array)
    )
    is_valid = np.pad(resampled >= 0, padding)
    organ_ids = np.pad(resample_labels(labels, target.grid).array, padding)
    translations = {}
    for organ_id, organ_box in label_boxes(organ_ids).items():
        box = _expand_box(organ_box, np.full(3, _MAX_MARGIN_VOXELS))
        region = _dilate_region(organ_ids[box] == organ_id) & is_valid[box]
        if organ_id != IGNORE_ID and region.any():
            scores = _correlate(source_features[:, *box], region, target_features[:, *_expand_box(box, radius)])
            offset_mm = target.affine[:3, :3] @ (_find_peak(scores) - radius) if scores.max() > 0 else np.zeros(3)
            translations[organ_id] = from_matvec(np.eye(3), offset_mm)
    return translations


def _compute_orientation_features(image: np.ndarray) -> np.ndarray:
    """Return the 6 distinct terms of g gᵀ for edge vectors g, and 0 where `image` is negative or ends.

    The dot product of two such features is (g₁ · g₂)², which does not depend on which side of an edge is brighter.
    """
    x, y, z = compute_edge_vectors(image, image > image.clip(0).mean() / 2) * ndimage.binary_erosion(image >= 0)
    return np.stack([x * x, y * y, z * z, 2**0.5 * x * y, 2**0.5 * x * z, 2**0.5 * y * z])


def _expand_box(box: Box, margins: np.ndarray) -> Box:
    return tuple(slice(side.start - margin, side.stop + margin) for side, margin in zip(box, margins, strict=True))


def _dilate_region(organ: np.ndarray) -> np.ndarray:
    region = ndimage.binary_dilation(organ, iterations=_MARGIN_VOXELS)
    for _ in range(_MAX_MARGIN_VOXELS - _MARGIN_VOXELS):
        if np.count_nonzero(region) < _MIN_REGION_VOXELS:
            region = ndimage.binary_dilation(region)
    return region


def _correlate(template: np.ndarray, region: np.ndarray, window: np.ndarray) -> np.ndarray:
    """Return the normalized cross-correlation of `template` within `region`, at each offset inside `window`."""
    fft_shape = [fft.next_fast_len(length, real=True) for length in window.shape[1:]]
    offsets = tuple(slice(outer - inner + 1) for outer, inner in zip(window.shape[1:], region.shape, strict=True))

    def compute_spectrum(array: np.ndarray) -> np.ndarray:
        return fft.rfftn(array.astype(np.float32, copy=False), fft_shape, axes=_SPATIAL_AXES)

    def invert_spectrum(spectrum: np.ndarray) -> np.ndarray:
        return fft.irfftn(spectrum, fft_shape, axes=_SPATIAL_AXES)[..., *offsets]

    centered = (template - template[:, region].mean(axis=1).reshape(-1, 1, 1, 1)) * region
    window_spectrum, region_spectrum = compute_spectrum(window), compute_spectrum(region).conj()
    covariance = invert_spectrum((window_spectrum * compute_spectrum(centered).conj()).sum(axis=0))
    squared_sums = (invert_spectrum(window_spectrum * region_spectrum) ** 2).sum(axis=0)
    variance = (
        invert_spectrum(compute_spectrum((window**2).sum(axis=0)) * region_spectrum) - squared_sums / region.sum()
    )
    return covariance / np.sqrt(variance.clip(1e-3) * (centered**2).sum().clip(1e-3))


def _find_peak(scores: np.ndarray) -> np.ndarray:
    """Return the fractional index (3,) of the interior maximum, from a parabola along each axis."""
    interior = scores[1:-1, 1:-1, 1:-1]
    peak, steps = np.array(np.unravel_index(interior.argmax(), interior.shape)) + 1, np.eye(3, dtype=int)
    before, after = scores[*(peak - steps).T], scores[*(peak + steps).T]
    curvature = np.maximum(2 * scores[*peak] - before - after, 1e-9)
    return peak + np.clip((after - before) / (2 * curvature), -0.5, 0.5)
