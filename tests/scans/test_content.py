import numpy as np
import pytest

from abdomri.datasets.phantoms import phantom
from abdomri.errors import SkippedInputError
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan
from tests.support.volumes import save

MR, LABELS = phantom("MR", 0)
PHASE = np.random.default_rng(0).uniform(-np.pi, np.pi, MR.array.shape)
SKIPPED = {
    "labels": (LABELS.array, "is a label map"),
    "binary_mask": (255.0 * (LABELS.array == 1), "is a label map"),
    "phase_in_radians": (PHASE, "is a phase image"),
    "siemens_phase": (PHASE * 4096 / np.pi, "is a phase image"),
}
ACCEPTED = {
    "six_bit": np.rint(MR.array / MR.array.max() * 63),
    "masked": np.rint(MR.array / MR.array.max() * 127) * (LABELS.array > 0),
    "repeated_slices": np.repeat(np.rint(MR.array[..., ::6] / MR.array.max() * 127), 6, axis=2),
}


@pytest.mark.parametrize("name", SKIPPED)
def test_non_anatomical_image_is_skipped(tmp_path, name):
    array, reason = SKIPPED[name]
    with pytest.raises(SkippedInputError, match=rf"scan\.nii: {reason}"):
        read_image(save(tmp_path / "scan.nii", Scan(array, MR.affine)))


@pytest.mark.parametrize("name", ACCEPTED)
def test_anatomical_image_with_few_values_is_read(tmp_path, name):
    scan = read_image(save(tmp_path / "scan.nii", Scan(ACCEPTED[name], MR.affine)))
    np.testing.assert_array_equal(scan.array, ACCEPTED[name])
