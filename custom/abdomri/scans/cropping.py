"""Cutting away what is not the patient, so that padding and field of view do not change a scan's statistics."""

import numpy as np

from abdomri.scans.intensity import robust_range, sample
from abdomri.scans.scan import Scan, bounding_box

_OTHER_AXES = ((1, 2), (0, 2), (0, 1))


def without_padding(scan: Scan) -> Scan:
    """Drop constant planes from every side."""
    while True:
        varied = [np.flatnonzero(scan.array.min(axis=axes) < scan.array.max(axis=axes)) for axes in _OTHER_AXES]
        box = tuple(slice(planes[0], planes[-1] + 1) if planes.size else slice(None) for planes in varied)
        if scan.array[box].shape == scan.array.shape:
            return scan
        scan = scan.cropped(box)


def around_body(scan: Scan, *, margin_mm: float) -> Scan:
    """Keep the planes in which over 1% of the voxels are brighter than half the mean, and `margin_mm` around them."""
    scan = without_padding(scan)
    low, high = robust_range(scan)
    body = scan.array > (low + float(sample(scan).clip(low, high).mean(dtype=float))) / 2
    box = []
    for axes, spacing in zip(_OTHER_AXES, scan.grid.spacing, strict=True):
        planes, margin = np.flatnonzero(body.mean(axis=axes) > 0.01), int(margin_mm / spacing + 0.51)
        box.append(slice(max(0, planes[0] - margin), planes[-1] + 1 + margin) if planes.size else slice(None))
    return scan.cropped(tuple(box))


def around_labelled_slices(scan: Scan, labels: Scan, *, margin: int) -> Scan:
    """Keep the axial slices that have a label, and `margin` more at each end. Both share one grid."""
    box = bounding_box(labels.array)
    if box is None:
        return scan
    axial = int(np.argmax(np.abs(scan.affine[2, :3]) / scan.grid.spacing))
    kept = slice(max(0, box[axial].start - margin), box[axial].stop + margin)
    return scan.cropped(tuple(kept if axis == axial else slice(None) for axis in range(3)))
