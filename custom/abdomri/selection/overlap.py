"""Where two aligned scans overlap, and how well they agree there."""

import numpy as np
from nibabel.affines import apply_affine
from scipy import ndimage

from abdomri.scans.resampling import resample_image, resample_labels
from abdomri.scans.scan import Grid, Scan

_MIN_LABELLED_SHARE = 1 / 3
_MARGIN_VOXELS = 3


def within(scan: Scan, field: Grid) -> Scan | None:
    """`scan` trimmed, a plane at a time, until all its voxels lie in `field`; `None` if none is left."""
    while scan.array.size:
        mapping = np.linalg.inv(field.affine) @ scan.affine
        offsets = apply_affine(np.linalg.inv(field.affine), scan.grid.corners) - (np.array(field.shape) - 1) / 2
        beyond_mm = np.abs(offsets) * field.spacing - field.extent / 2
        if beyond_mm.max() < 0:
            return scan
        corner, side = np.unravel_index(beyond_mm.argmax(), beyond_mm.shape)
        outwards = np.sign(offsets[corner, side]) * mapping[side, :3] / scan.grid.spacing
        axis = np.abs(outwards).argmax()
        rest = slice(None, -1) if outwards[axis] > 0 else slice(1, None)
        scan = scan.cropped(tuple(rest if other == axis else slice(None) for other in range(3)))
    return None


def edge_agreement(source: Scan, labels: Scan, target: Scan) -> float:
    """How parallel the two scans' edges run, in and around the source's `labels`: 0 by chance, and 1 at best.

    It is the mean squared cosine between the gradients, so either side of an edge may be the bright one. It is 0 if
    the target holds under a third of what is labelled, since a sliver can agree by luck.
    """
    shared = within(target, source.grid)
    if shared is None or min(shared.array.shape) < 2:
        return 0.0
    organs = resample_labels(labels, shared.grid)
    if _volume(organs) <= _MIN_LABELLED_SHARE * _volume(labels):
        return 0.0
    region = ndimage.binary_dilation(organs.array, iterations=_MARGIN_VOXELS)
    images = resample_image(source, shared.grid).array, shared.array
    first, second = (compute_edge_vectors(image, region)[:, region].astype(float) for image in images)
    strengths = (first**2).sum(axis=0), (second**2).sum(axis=0)
    if not strengths[0] @ strengths[1]:
        return 0.0
    found = ((first * second).sum(axis=0) ** 2).sum() / (strengths[0] @ strengths[1])
    # The same over all pairs of places: thick slices alone make edges parallel.
    chance = ((first @ first.T) * (second @ second.T)).sum() / (strengths[0].sum() * strengths[1].sum())
    return max(0.0, float((found - chance) / max(1 - chance, 1e-6)))


def _volume(labels: Scan) -> float:
    return float(np.count_nonzero(labels.array) * labels.grid.spacing.prod())


def compute_edge_vectors(image: np.ndarray, region: np.ndarray) -> np.ndarray:
    """Return gradients (3, x, y, z) of nearly unit length at an edge, and shorter at the noise level of `region`."""
    gradients = np.stack(np.gradient(image))
    lengths = np.linalg.norm(gradients, axis=0)
    return gradients / np.hypot(lengths, np.median(lengths[region]) + 1e-6)
