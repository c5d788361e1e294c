"""The shipped model's verdicts on faulty copies of a real scan."""

import nibabel
import numpy as np
import pytest

from abdomri import Segmenter
from abdomri.models.root import BUNDLES
from abdomri.pipeline.by_bundle import LoadedBundle
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan


@pytest.fixture(scope="module")
def scan(real_data):
    return read_image(real_data / "mr_validation/imagesVal/chaos_t1_01_0000.nii.gz").canonical()


def compute_verdict(scan):
    return Segmenter(device="cpu").segment(nibabel.Nifti1Image(scan.array, scan.affine)).verdict


def test_unit_spacing_and_blank_slices_are_named_by_both_paths(scan):
    array = scan.array.copy()
    array[..., 16:21] = 0
    faulty = Scan(array, scan.affine @ np.diag([*1 / scan.grid.spacing, 1]))
    verdict = compute_verdict(faulty)
    assert "Blank slices pass through" in verdict.reason
    assert "the voxel spacing is exactly 1 mm" in verdict.reason
    bundle = LoadedBundle(BUNDLES / "seg_small", device="cpu")
    bundle_verdict = bundle.segment({"name": "scan", "image": "", "scan": faulty}).verdict
    assert (bundle_verdict.reason, bundle_verdict.doubtful_organs) == (verdict.reason, verdict.doubtful_organs)
