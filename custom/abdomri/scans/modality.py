"""Recognizing a CT by its voxel values, for formats whose header states no modality."""

import numpy as np

from abdomri.scans.intensity import robust_range, sample
from abdomri.scans.scan import Scan


def is_in_hounsfield_units(scan: Scan) -> bool:
    # Fat lies near -100 HU and air at -1000; a window may have cut off the air. Filtering leaves an MR with a few
    # negative voxels at most, and a subtraction image has them spread evenly about zero.
    if np.mean(sample(scan) < -50) <= 0.03:
        return False
    low, high = robust_range(scan)
    return low <= -80 and 100 <= high < 32000


def is_ct(scan: Scan) -> bool:
    """Return whether the scan is in Hounsfield units, with a tenth of its voxels as air or at a window's minimum."""
    if not is_in_hounsfield_units(scan):
        return False
    voxels, minimum = sample(scan), robust_range(scan)[0]
    return bool(np.mean((voxels > -1100) & (voxels < -900)) > 0.1 or np.mean(voxels == minimum) > 0.1)
