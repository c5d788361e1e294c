"""A mask's compressed size, in KB. Failed pseudo-labels are mostly under-segmented, and so compress well."""

import tempfile
import zlib
from pathlib import Path

import numpy as np

from abdomri.scans.resampling import resample_labels, working_grid
from abdomri.scans.scan import Scan, bounding_box

KB = 1024
COMMON_SPACING = (1.5, 1.5, 3.0)


def as_written(mask: Scan) -> float:
    """The size of the `.nii.gz` that SimpleITK writes, as nnU-Net did for the paper. It depends on the grid."""
    import SimpleITK as sitk

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mask.nii.gz")
        sitk.WriteImage(sitk.GetImageFromArray(np.ascontiguousarray(mask.array.T, np.uint8)), str(path))
        return path.stat().st_size / KB


def on_common_grid(mask: Scan) -> float:
    """The size of the organs' bounding box at `COMMON_SPACING`, whatever the scan's grid.

    Each axial slice is compressed alone; otherwise the copies of a thick slice would cost nothing.
    """
    box = bounding_box(mask.array)
    if box is None:
        return 0.0
    organs = mask.cropped(box)
    common = resample_labels(organs, working_grid(organs.grid, COMMON_SPACING)).array.astype(np.uint8)
    return sum(len(zlib.compress(plane.tobytes())) for plane in common.T if plane.any()) / KB
